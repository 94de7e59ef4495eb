"""The routes for the connection to REDCap."""

from armwise.features.redcap import connections, settings
from armwise.features.redcap.schemas import (
    FindingSchema,
    RedcapApprovalSchema,
    RedcapCheckSchema,
    RedcapConnectionSchema,
    RedcapHealthSchema,
)
from armwise.features.redcap.sync import check_connection
from armwise.runtime.access import Right
from armwise.web.endpoint import TRIAL, Endpoint
from armwise.web.schemas import PageQuery

_REDCAP = f"{TRIAL}/redcap"


_ADMIN = Right.MANAGE_INTEGRATIONS
ENDPOINTS = [
    Endpoint(
        "PUT",
        _REDCAP,
        _ADMIN,
        connections.connect,
        "Set the connection to REDCap, for a manager to approve",
        RedcapConnectionSchema(),
        body=settings.RedcapSettingsSchema(),
        body_name="settings",
    ),
    Endpoint(
        "GET",
        _REDCAP,
        Right.INSPECT_REDCAP,
        connections.get_connection,
        "Read the connection to REDCap",
        RedcapConnectionSchema(),
    ),
    Endpoint(
        "DELETE",
        _REDCAP,
        _ADMIN,
        connections.disconnect,
        "Remove the connection to REDCap",
        RedcapConnectionSchema(),
    ),
    Endpoint(
        "POST",
        f"{_REDCAP}/check",
        Right.INSPECT_REDCAP,
        check_connection,
        "Try the address, the token, its rights and the fields, and record nothing",
        RedcapCheckSchema(),
    ),
    Endpoint(
        "POST",
        f"{_REDCAP}/approve",
        Right.MANAGE_TRIAL,
        connections.approve,
        "Let the connection be used",
        RedcapConnectionSchema(),
        body=RedcapApprovalSchema(),
    ),
    Endpoint(
        "POST",
        f"{_REDCAP}/pull",
        Right.PULL,
        connections.ask_for_pull,
        "Have the scheduler pull now",
        RedcapHealthSchema(),
        statuses=(202,),
    ),
    Endpoint(
        "GET",
        f"{TRIAL}/worklist/redcap",
        Right.READ_PARTICIPANTS,
        connections.list_findings,
        "List the REDCap records at your sites that need attention",
        FindingSchema(),
        paged=True,
        query=PageQuery(),
    ),
]
