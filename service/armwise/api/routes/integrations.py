from marshmallow import Schema, fields

from armwise.api.endpoint import TRIAL, Endpoint
from armwise.api.routes.common import NamedPageQuery, PageQuery, Time, described
from armwise.exchange.redcap import check_connection
from armwise.operations import destinations, redcap
from armwise.operations.access import Right
from armwise.protocol.fields import Choice, Count, Strict

_DESTINATION = "/destinations/<slug:name>"
_REDCAP = f"{TRIAL}/redcap"


class DestinationSchema(Schema):
    name = fields.String(required=True)
    webhook = fields.Dict()
    email = fields.Dict()
    events = fields.List(fields.String())
    trials = fields.List(fields.String())
    secret = fields.String(**described("A webhook's signing secret, shown only when it is new."))
    waiting = fields.Integer(required=True, **described("Messages not yet delivered."))
    waiting_since = Time(allow_none=True)
    failure = fields.String(allow_none=True)


class MessageSchema(Schema):
    body = fields.Dict(required=True)
    attempts = fields.Integer(required=True)
    due_at = Time(allow_none=True, **described("The next attempt."))
    delivered_at = Time(allow_none=True)
    failure = fields.String(allow_none=True)


class ErrandSchema(Schema):
    succeeded_at = Time(allow_none=True)
    failure = fields.String(allow_none=True, **described("Why the latest attempt failed, if it did."))
    failures = fields.Integer(required=True, **described("In a row."))


class RedcapHealthSchema(Schema):
    approved = fields.Boolean(required=True)
    pull = fields.Nested(ErrandSchema, required=True)
    write = fields.Nested(ErrandSchema, required=True)
    findings = fields.Integer(**described("On the worklist only: how many records need attention."))


class RedcapConnectionSchema(RedcapHealthSchema):
    version = fields.Integer(required=True, **described("What a manager approves."))
    settings = fields.Dict(required=True)
    sends = fields.String(
        required=True, **described("What the server at that address is told of participants.")
    )


class RedcapApprovalSchema(Strict):
    version = Count(1, 2**31 - 1, required=True)


class RedcapCheckSchema(Schema):
    ok = fields.Boolean(required=True)
    problem = fields.String(allow_none=True)
    project_id = fields.Integer()
    project_title = fields.String()


class FindingSchema(Schema):
    record = fields.String(required=True)
    kind = Choice(*redcap.PULL_FINDINGS, *redcap.WRITE_FINDINGS, required=True)
    explanation = fields.String(required=True)
    site = fields.String(allow_none=True)
    since = Time(required=True)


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
        body=destinations.DestinationSettingsSchema(),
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
    Endpoint(
        "PUT",
        _REDCAP,
        _ADMIN,
        redcap.connect,
        "Set the connection to REDCap, for a manager to approve",
        RedcapConnectionSchema(),
        body=redcap.RedcapSettingsSchema(),
        body_name="settings",
    ),
    Endpoint(
        "GET",
        _REDCAP,
        Right.INSPECT_REDCAP,
        redcap.get_connection,
        "Read the connection to REDCap",
        RedcapConnectionSchema(),
    ),
    Endpoint(
        "DELETE",
        _REDCAP,
        _ADMIN,
        redcap.disconnect,
        "Remove the connection to REDCap",
        RedcapConnectionSchema(),
    ),
    Endpoint(
        "POST",
        f"{_REDCAP}/check",
        Right.INSPECT_REDCAP,
        check_connection,
        "Try the address, the token and the fields, without reading a record",
        RedcapCheckSchema(),
    ),
    Endpoint(
        "POST",
        f"{_REDCAP}/approve",
        Right.MANAGE_TRIAL,
        redcap.approve,
        "Let the connection be used",
        RedcapConnectionSchema(),
        body=RedcapApprovalSchema(),
    ),
    Endpoint(
        "POST",
        f"{_REDCAP}/pull",
        Right.PULL,
        redcap.ask_for_pull,
        "Have the scheduler pull now",
        RedcapHealthSchema(),
        statuses=(202,),
    ),
    Endpoint(
        "GET",
        f"{TRIAL}/worklist/redcap",
        Right.READ_PARTICIPANTS,
        redcap.list_findings,
        "List the REDCap records at your sites that need attention",
        FindingSchema(),
        paged=True,
        query=PageQuery(),
    ),
]
