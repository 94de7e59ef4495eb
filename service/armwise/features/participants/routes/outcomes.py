"""The routes for one participant's outcome."""

from typing import Any

from armwise.features.participants.outcomes import record_outcome
from armwise.features.participants.review import Report
from armwise.features.participants.schemas import OutcomeQuery, OutcomeReportSchema, ParticipantSchema
from armwise.features.participants.views import ParticipantView
from armwise.runtime.access import Actor, Right
from armwise.runtime.service import Service
from armwise.web.endpoint import PARTICIPANT, Endpoint


def _record_one(
    service: Service,
    actor: Actor,
    trial_id: str,
    participant_id: str,
    reason: str | None = None,
    approval_reference: str | None = None,
    outcome: str | None = None,
    **said: Any,
) -> ParticipantView:
    report = Report(participant_id, **said)
    return record_outcome(service, actor, trial_id, report, reason, approval_reference, outcome=outcome)


ENDPOINTS = [
    Endpoint(
        "PUT",
        f"{PARTICIPANT}/outcome",
        Right.RECORD_OUTCOMES,
        _record_one,
        "Record or correct one outcome",
        ParticipantSchema(),
        query=OutcomeQuery(),
        body=OutcomeReportSchema(),
    ),
]
