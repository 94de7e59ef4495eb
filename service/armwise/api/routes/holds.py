from functools import partial
from typing import Any

from marshmallow import fields

from armwise.api.endpoint import TRIAL, Endpoint
from armwise.api.routes.audit import EntrySchema
from armwise.api.routes.common import PageQuery, ReasonSchema, Time, described
from armwise.api.routes.looks import LOOK
from armwise.api.routes.plans import PlanSchema
from armwise.api.routes.trials import TrialSchema
from armwise.conduct.rules import Json
from armwise.ledger.records import time_text
from armwise.operations import amendments, decisions, holds
from armwise.operations.access import Actor, Right
from armwise.operations.service import Service
from armwise.protocol.fields import Count, Flag, Items, Label, Strict, Text, distinct
from armwise.protocol.trial import MOST_ARMS

_ARM = f"{TRIAL}/arms/<label:arm>"


class HoldSchema(ReasonSchema):
    site = Label(**described("Only this site. Without it, the whole trial."))


class MoveSchema(Strict):
    boundary = Count(1, 1000, required=True, **described("Which date, from 1."))
    to = Time(required=True)


class AmendmentSchema(ReasonSchema):
    approval_reference = Text(200, required=True, **described("Such as the ethics committee's letter."))
    add_site = Label()
    close_site = Label()
    move_look = fields.Nested(MoveSchema)


class ApprovalSchema(ReasonSchema):
    meeting_date = fields.Date(required=True, error_messages={"invalid": "Give a date such as 2030-01-31."})


class OverrideSchema(ApprovalSchema):
    keep_arms = Items(
        Label(), 1, MOST_ARMS, required=True, validate=distinct, **described("The rest are dropped.")
    )
    end = Flag(data_key="end_enrolment", **described("Without this, enrolment goes on if two arms remain."))


def amend(
    service: Service, actor: Actor, trial_id: str, reason: str, approval_reference: str, **change: Any
) -> Json:
    if move := change.get("move_look"):
        move["to"] = time_text(move["to"])
    return amendments.amend(service, actor, trial_id, reason, approval_reference, change)


def _post(path: str, right: Right, handler: Any, summary: str, answer: Any, body: Strict) -> Endpoint:
    return Endpoint("POST", path, right, handler, summary, answer, body=body)


ENDPOINTS = [
    _post(
        f"{TRIAL}/pause", Right.HOLD, holds.pause, "Pause the trial or a site", TrialSchema(), HoldSchema()
    ),
    _post(f"{TRIAL}/resume", Right.HOLD, holds.resume, "Lift a pause", TrialSchema(), HoldSchema()),
    _post(f"{TRIAL}/stop", Right.HOLD, holds.stop, "End enrolment early", TrialSchema(), ReasonSchema()),
    _post(
        f"{_ARM}/suspend",
        Right.DECIDE,
        partial(holds.set_suspended, suspend=True),
        "Suspend an arm",
        PlanSchema(),
        ReasonSchema(),
    ),
    _post(
        f"{_ARM}/reinstate",
        Right.DECIDE,
        partial(holds.set_suspended, suspend=False),
        "Reinstate a suspended arm",
        PlanSchema(),
        ReasonSchema(),
    ),
    _post(
        f"{LOOK}/approve",
        Right.DECIDE,
        decisions.decide,
        "Publish a waiting look's plan",
        PlanSchema(),
        ApprovalSchema(),
    ),
    _post(
        f"{LOOK}/override",
        Right.DECIDE,
        decisions.decide,
        "Publish another plan in place of a waiting look's",
        PlanSchema(),
        OverrideSchema(),
    ),
    _post(
        f"{TRIAL}/amendments",
        Right.MANAGE_TRIAL,
        amend,
        "Add a site, close one, or move a future look",
        TrialSchema(),
        AmendmentSchema(),
    ),
    Endpoint(
        "GET",
        f"{TRIAL}/amendments",
        Right.READ_TRIAL,
        amendments.list_amendments,
        "List the amendments",
        EntrySchema(),
        paged=True,
        query=PageQuery(),
    ),
]
