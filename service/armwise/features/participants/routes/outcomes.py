"""The routes for one participant's outcome."""

from armwise.features.participants.outcomes import record_outcome
from armwise.features.participants.review import Report
from armwise.features.participants.schemas import OutcomeReportSchema, ParticipantSchema
from armwise.features.participants.views import ParticipantView
from armwise.runtime.access import Actor, Right
from armwise.runtime.service import Service
from armwise.web.endpoint import PARTICIPANT, Endpoint


def _record_one(
    service: Service,
    actor: Actor,
    trial_id: str,
    participant_id: str,
    value: float | None = None,
    status: str | None = None,
    **why: str,
) -> ParticipantView:
    return record_outcome(service, actor, trial_id, Report(participant_id, value, status), **why)


ENDPOINTS = [
    Endpoint(
        "PUT",
        f"{PARTICIPANT}/outcome",
        Right.RECORD_OUTCOMES,
        _record_one,
        "Record or correct one outcome",
        ParticipantSchema(),
        body=OutcomeReportSchema(),
    ),
]
