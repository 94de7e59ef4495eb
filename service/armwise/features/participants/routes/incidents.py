"""The routes for mistakes and withdrawals."""

from datetime import datetime
from functools import partial
from typing import Any

from armwise.features.participants import incidents
from armwise.features.participants.schemas import (
    AssignmentSchema,
    EmergencyAllocationSchema,
    ParticipantSchema,
    TakingBackSchema,
    WithdrawalSchema,
    WrongCovariateSchema,
    WrongStratumSchema,
)
from armwise.features.participants.views import ParticipantView
from armwise.protocol.fields import Strict
from armwise.protocol.participant import Participant
from armwise.runtime.access import Actor, Right
from armwise.runtime.service import Service
from armwise.trial.incidents import (
    DEVIATION,
    IN_ERROR,
    TAKEN_BACK,
    WITHDRAWAL,
    WRONG_COVARIATE,
    WRONG_STRATUM,
)
from armwise.web.endpoint import PARTICIPANT, TRIAL, Answer, Endpoint
from armwise.web.schemas import ReasonSchema


def _record(
    kind: str, service: Service, actor: Actor, trial_id: str, participant_id: str, reason: str, **details: Any
) -> ParticipantView:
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
    _incident("protocol-deviation", DEVIATION, "Record a major departure from the protocol", ReasonSchema()),
    _incident("wrong-stratum", WRONG_STRATUM, "Record a participant's right strata", WrongStratumSchema()),
    _incident(
        "wrong-covariate", WRONG_COVARIATE, "Correct a participant's covariates", WrongCovariateSchema()
    ),
    _incident("withdraw", WITHDRAWAL, "Record a withdrawal", WithdrawalSchema()),
    _incident("take-back-withdrawal", TAKEN_BACK, "Take back the latest withdrawal", TakingBackSchema()),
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
]
