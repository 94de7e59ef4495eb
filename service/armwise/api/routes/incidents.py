from datetime import datetime
from functools import partial
from typing import Any

from marshmallow import Schema, fields

from armwise.api.endpoint import TRIAL, Answer, Endpoint
from armwise.api.routes.common import PageQuery, ReasonSchema, Time, described
from armwise.api.routes.integrations import RedcapHealthSchema
from armwise.api.routes.participants import PARTICIPANT, AssignmentSchema, EnrolmentSchema, ParticipantSchema
from armwise.conduct.facts import Participant
from armwise.conduct.incidents import IN_ERROR, WITHDRAWAL, WITHDRAWAL_SCOPES, WRONG_STRATUM
from armwise.conduct.rules import Json
from armwise.operations import incidents, worklist
from armwise.operations.access import Actor, Right
from armwise.operations.service import Service
from armwise.protocol.fields import Choice, Label, Named, Strict


class WrongStratumSchema(ReasonSchema):
    strata = Named(Label(), 100, required=True, **described("The right level of every stratum."))


class WithdrawalSchema(ReasonSchema):
    scope = Choice(*WITHDRAWAL_SCOPES, data_key="from", attribute="from", required=True)


class EmergencyAllocationSchema(ReasonSchema):
    participant = fields.Nested(EnrolmentSchema, required=True)
    arm = Label(required=True)
    allocated_at = Time(required=True)


class NextLookSchema(Schema):
    boundary = fields.Integer(required=True)
    at = fields.Raw(required=True, **described("An enrolment count, or a time."))
    waiting_for = fields.String(
        required=True, **described("enrolment, date, outcomes, follow_up, committee, redcap or scheduler.")
    )
    explanation = fields.String(required=True)
    expected_at = Time(
        allow_none=True, **described("At the recent pace of enrolment, if outcomes come on time.")
    )
    overdue = fields.Boolean(required=True)


class WorklistSchema(Schema):
    pending_outcomes = fields.Integer(required=True)
    overdue_outcomes = fields.Integer(required=True, **described("Pending although follow-up has ended."))
    next_look = fields.Nested(NextLookSchema, allow_none=True)
    awaiting_committee_since = Time(allow_none=True)
    redcap = fields.Nested(RedcapHealthSchema, allow_none=True, **described("Null without a connection."))


class OverdueOutcomeSchema(Schema):
    id = fields.String(required=True)
    sequence = fields.Integer(required=True)
    site = fields.String(allow_none=True)
    due_at = Time(required=True)


def _record(
    kind: str, service: Service, actor: Actor, trial_id: str, participant_id: str, reason: str, **details: Any
) -> Json:
    return incidents.record_incident(service, actor, trial_id, participant_id, kind, reason, details)


def _incident(path: str, kind: str, summary: str, body: Strict) -> Endpoint:
    handler = partial(_record, kind)
    return Endpoint(
        "POST",
        f"{PARTICIPANT}/{path}",
        Right.RECORD_OUTCOMES,
        handler,
        summary,
        ParticipantSchema(),
        body=body,
    )


def _emergency(
    service: Service,
    actor: Actor,
    trial_id: str,
    participant: Participant,
    arm: str,
    allocated_at: datetime,
    reason: str,
) -> Answer:
    done = incidents.record_emergency_allocation(
        service, actor, trial_id, participant, arm, allocated_at, reason
    )
    return Answer(done.assignments[0], 201 if done.new else 200)


ENDPOINTS = [
    _incident(
        "randomised-in-error",
        IN_ERROR,
        "Record that a participant should not have been randomised",
        ReasonSchema(),
    ),
    _incident("wrong-stratum", WRONG_STRATUM, "Record a participant's right strata", WrongStratumSchema()),
    _incident("withdraw", WITHDRAWAL, "Record a withdrawal", WithdrawalSchema()),
    Endpoint(
        "POST",
        f"{TRIAL}/emergency-allocations",
        Right.RECORD_EMERGENCY,
        _emergency,
        "Enter an allocation that was made by hand during an outage",
        AssignmentSchema(),
        body=EmergencyAllocationSchema(),
        statuses=(201, 200),
    ),
    Endpoint(
        "GET",
        f"{TRIAL}/worklist",
        Right.READ_WORKLIST,
        worklist.worklist,
        "Read what the trial is waiting for",
        WorklistSchema(),
    ),
    Endpoint(
        "GET",
        f"{TRIAL}/worklist/overdue-outcomes",
        Right.READ_PARTICIPANTS,
        worklist.list_overdue_outcomes,
        "List the overdue outcomes at your sites",
        OverdueOutcomeSchema(),
        paged=True,
        query=PageQuery(),
    ),
]
