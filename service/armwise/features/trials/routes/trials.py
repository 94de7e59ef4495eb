"""The routes for a trial's life."""

from armwise.features.trials import lifecycle
from armwise.features.trials.schemas import CopySchema, DraftQuery, EndSchema, RegistrationQuery, TrialSchema
from armwise.protocol.trial import ProtocolSchema
from armwise.runtime.access import Right
from armwise.web.endpoint import TRIAL, Endpoint
from armwise.web.schemas import NamedPageQuery

ENDPOINTS = [
    Endpoint(
        "POST",
        "/trials",
        Right.MANAGE_TRIAL,
        lifecycle.register,
        "Register a protocol as a draft trial",
        TrialSchema(),
        query=RegistrationQuery(),
        body=ProtocolSchema(),
        body_name="protocol",
        statuses=(201,),
    ),
    Endpoint(
        "POST",
        f"{TRIAL}/copy",
        Right.MANAGE_TRIAL,
        lifecycle.copy,
        "Copy the protocol to a new draft, into or out of practice",
        TrialSchema(),
        body=CopySchema(),
        statuses=(201,),
    ),
    Endpoint(
        "GET",
        "/trials",
        Right.READ_TRIAL,
        lifecycle.list_trials,
        "List your trials",
        TrialSchema(),
        paged=True,
        query=NamedPageQuery(),
    ),
    Endpoint("GET", TRIAL, Right.READ_TRIAL, lifecycle.get, "Read a trial", TrialSchema()),
    Endpoint(
        "PUT",
        TRIAL,
        Right.MANAGE_TRIAL,
        lifecycle.edit,
        "Replace a draft's protocol",
        TrialSchema(),
        query=DraftQuery(),
        body=ProtocolSchema(),
        body_name="protocol",
    ),
    Endpoint(
        "POST",
        f"{TRIAL}/activate",
        Right.MANAGE_TRIAL,
        lifecycle.activate,
        "Freeze the protocol and publish plan 1",
        TrialSchema(),
        query=DraftQuery(),
    ),
    Endpoint(
        "POST",
        f"{TRIAL}/close",
        Right.MANAGE_TRIAL,
        lifecycle.close,
        "Lock the data, unblind, and reveal the randomisation secret",
        TrialSchema(),
        body=EndSchema(),
    ),
]
