"""The routes for destinations and their messages."""

from armwise.features.notifications import destinations, schemas
from armwise.features.notifications.schemas import DestinationSchema, MessageSchema
from armwise.runtime.access import Right
from armwise.web.endpoint import Endpoint
from armwise.web.schemas import NamedPageQuery, PageQuery

_DESTINATION = "/destinations/<slug:name>"
_ADMIN = Right.MANAGE_INTEGRATIONS

ENDPOINTS = [
    Endpoint(
        "GET",
        "/destinations",
        _ADMIN,
        destinations.list_destinations,
        "List where notifications go",
        DestinationSchema(),
        paged=True,
        query=NamedPageQuery(),
    ),
    Endpoint(
        "PUT",
        _DESTINATION,
        _ADMIN,
        destinations.set_destination,
        "Set a webhook or an email destination",
        DestinationSchema(),
        body=schemas.DestinationSettingsSchema(),
        body_name="settings",
    ),
    Endpoint(
        "DELETE",
        _DESTINATION,
        _ADMIN,
        destinations.remove_destination,
        "Remove a destination, with its messages",
        DestinationSchema(),
    ),
    Endpoint(
        "POST",
        f"{_DESTINATION}/test",
        _ADMIN,
        destinations.send_test,
        "Queue a test message",
        DestinationSchema(),
        statuses=(202,),
    ),
    Endpoint(
        "GET",
        f"{_DESTINATION}/messages",
        _ADMIN,
        destinations.list_messages,
        "List a destination's messages, newest first",
        MessageSchema(),
        paged=True,
        query=PageQuery(),
    ),
]
