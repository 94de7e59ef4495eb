from marshmallow import Schema, fields

from armwise.api.endpoint import TRIAL, Endpoint
from armwise.api.routes.common import NamedPageQuery, ReasonSchema, described
from armwise.conduct.progress import TRIAL_STATUSES
from armwise.operations import trials
from armwise.operations.access import Right
from armwise.protocol.fields import Choice
from armwise.protocol.trial import ProtocolSchema


class SiteSchema(Schema):
    id = fields.String(required=True)
    status = Choice("open", "paused", "closed", required=True)


class TrialSchema(Schema):
    id = fields.String(required=True)
    status = Choice(*TRIAL_STATUSES, required=True)
    paused_because = fields.String(allow_none=True)
    sites = fields.List(fields.Nested(SiteSchema), **described("As amended."))
    awaiting_committee = fields.Boolean(**described("The latest look's plan waits for a decision."))
    protocol = fields.Dict(required=True, **described("As registered, with every default written out."))
    protocol_sha256 = fields.String(required=True)
    enrolled = fields.Integer(required=True)
    boundaries = fields.List(fields.Raw(), required=True, **described("Enrolment counts, or times in UTC."))
    plan = fields.Integer(allow_none=True, **described("The number of the plan in force."))
    looks = fields.Integer(**described("How many have run."))
    warnings = fields.List(
        fields.String(), **described("On registering or editing: what the design cannot do.")
    )
    look_overdue = fields.Boolean(
        **described("A look has waited for its outcomes longer than max_wait_days.")
    )
    scheduler_failing = fields.Boolean(**described("The scheduler's last attempt on this trial failed."))


ENDPOINTS = [
    Endpoint(
        "POST",
        "/trials",
        Right.MANAGE_TRIAL,
        trials.register,
        "Register a protocol as a draft trial",
        TrialSchema(),
        body=ProtocolSchema(),
        body_name="protocol",
        statuses=(201,),
    ),
    Endpoint(
        "GET",
        "/trials",
        Right.READ_TRIAL,
        trials.list_trials,
        "List your trials",
        TrialSchema(),
        paged=True,
        query=NamedPageQuery(),
    ),
    Endpoint("GET", TRIAL, Right.READ_TRIAL, trials.get, "Read a trial", TrialSchema()),
    Endpoint(
        "PUT",
        TRIAL,
        Right.MANAGE_TRIAL,
        trials.edit,
        "Replace a draft's protocol",
        TrialSchema(),
        body=ProtocolSchema(),
        body_name="protocol",
    ),
    Endpoint(
        "POST",
        f"{TRIAL}/activate",
        Right.MANAGE_TRIAL,
        trials.activate,
        "Freeze the protocol and publish plan 1",
        TrialSchema(),
    ),
    Endpoint(
        "POST",
        f"{TRIAL}/close",
        Right.MANAGE_TRIAL,
        trials.close,
        "Lock the data, unblind, and reveal the randomisation secret",
        TrialSchema(),
        body=ReasonSchema(),
    ),
]
