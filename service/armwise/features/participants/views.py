"""What a reader is told of a participant. These are built in full, for an operation to disclose."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Annotated, Any, ClassVar, Self

from armwise.methods.numerics.arrays import Json
from armwise.protocol import Protocol
from armwise.runtime.context import TrialContext
from armwise.runtime.results import ABSENT, Absent, Open, Result, Reveals
from armwise.trial.facts import PENDING, Assignment, Incident, OutcomeVersion
from armwise.trial.incidents import EMERGENCY, forbids_data_use, true_strata, withdrawn_from
from armwise.trial.state import TrialState


class AssignmentView(Result, frozen=True):
    id: Annotated[str, Reveals.PARTICIPANT]
    sequence: Annotated[int, Reveals.ENROLMENT_COUNT]
    plan: Open[int]
    assigned_at: Annotated[datetime, Reveals.PARTICIPANT]
    site: Annotated[str | None, Reveals.PARTICIPANT]
    strata: Annotated[Mapping[str, str], Reveals.PARTICIPANT]
    covariates: Annotated[Mapping[str, Any] | Absent, Reveals.PARTICIPANT]
    code: Annotated[str | Absent, Reveals.PARTICIPANT]
    arm: Annotated[str | Absent, Reveals.ARM]
    randomised: Annotated[bool | Absent, Reveals.WHETHER_DRAWN]

    @classmethod
    def of(cls, trial: TrialState, assignment: Assignment, **more: Any) -> Self:
        """`more` are a subclass's own fields."""
        return cls(
            assignment.id,
            assignment.sequence,
            assignment.plan,
            assignment.assigned_at,
            assignment.site,
            assignment.strata,
            assignment.covariates or ABSENT,
            assignment.code or ABSENT,
            trial.arm_ids[assignment.arm],
            assignment.left_to_chance,
            **more,
        )


class OutcomeView(Result, frozen=True):
    status: Annotated[str, Reveals.OUTCOME_STATUS]
    recorded_at: Annotated[datetime | Absent, Reveals.OUTCOME_DATE]
    recorded_by: Annotated[str | Absent, Reveals.OUTCOME_DATE]
    after_unblinding: Open[bool | Absent]
    approval_reference: Annotated[str | Absent, Reveals.STAFF_TEXT]
    reason: Annotated[str | Absent | None, Reveals.OUTCOME_TEXT]
    value: Annotated[float | str | Absent, Reveals.OUTCOME_VALUE]


class OwnOutcome(OutcomeView, frozen=True):
    """As the reader has just recorded it, so seeing it is no read."""

    value: Annotated[float | str | Absent, Reveals.OWN_VALUE]


class EarlierOutcome(OutcomeView, frozen=True):
    presence_reveals: ClassVar[Reveals] = Reveals.EARLIER_OUTCOME


class IncidentView(Result, frozen=True):
    kind: Annotated[str, Reveals.PARTICIPANT]
    details: Annotated[Json, Reveals.PARTICIPANT]
    reason: Annotated[str | Absent, Reveals.STAFF_TEXT]
    recorded_at: Annotated[datetime, Reveals.PARTICIPANT]
    recorded_by: Open[str]


class EmergencyAllocationView(IncidentView, frozen=True):
    reason: Annotated[str | Absent, Reveals.EMERGENCY_TEXT]


class ParticipantView(AssignmentView, frozen=True):
    outcome: Annotated[OutcomeView | None, Reveals.OUTCOME_STATUS]  # None while it is pending
    probabilities: Annotated[dict[str, float] | Absent, Reveals.RESULTS]
    incidents: Annotated[list[IncidentView] | Absent, Reveals.PARTICIPANT]
    withdrawn_from: Annotated[str | Absent, Reveals.PARTICIPANT]
    true_strata: Annotated[Mapping[str, str] | Absent, Reveals.PARTICIPANT]
    outcome_history: Annotated[list[OutcomeView] | Absent, Reveals.OUTCOME_STATUS]


def participant_view(
    context: TrialContext,
    assignment: Assignment,
    outcome: OutcomeVersion | None,
    incidents: Sequence[Incident] | None = None,
    history: Sequence[OutcomeVersion] | None = None,
    kind: type[OutcomeView] = OutcomeView,
) -> ParticipantView:
    """The view lacks the incidents, or the outcome's history, unless they are given."""
    protocol = context.protocol
    corrected = true_strata(assignment, incidents) if incidents else assignment.strata
    return ParticipantView.of(
        context.trial,
        assignment,
        outcome=_outcome_view(kind, protocol, outcome) if outcome and outcome.status != PENDING else None,
        probabilities=probabilities(context.trial, assignment),
        incidents=ABSENT if incidents is None else [*map(_incident_view, incidents)],
        true_strata=ABSENT if corrected == assignment.strata else corrected,
        withdrawn_from=withdrawn_from(incidents or ()) or ABSENT,
        outcome_history=ABSENT if history is None else _history(protocol, history, incidents or ()),
    )


def probabilities(trial: TrialState, assignment: Assignment) -> dict[str, float]:
    arms = trial.arm_ids
    masses = assignment.masses or [int(index == assignment.arm) for index in range(len(arms))]
    total = sum(masses)
    return {arm: mass / total for arm, mass in zip(arms, masses, strict=True)}


def _history(
    protocol: Protocol, versions: Sequence[OutcomeVersion], incidents: Sequence[Incident]
) -> list[OutcomeView]:
    """Data whose use was withdrawn are left to the ledger. Even a date or a reason can tell a value."""
    earlier = () if forbids_data_use(incidents) else versions[:-1]
    return [
        *(_outcome_view(EarlierOutcome, protocol, each) for each in earlier),
        *(_outcome_view(OutcomeView, protocol, each) for each in versions[-1:]),
    ]


def _outcome_view(kind: type[OutcomeView], protocol: Protocol, version: OutcomeVersion) -> OutcomeView:
    value = version.value
    return kind(
        status=version.status,
        recorded_at=version.recorded_at,
        recorded_by=version.recorded_by,
        after_unblinding=True if version.approval_reference else ABSENT,
        approval_reference=version.approval_reference or ABSENT,
        reason=version.reason,
        value=ABSENT if value is None else protocol.outcome.written(value),
    )


def _incident_view(incident: Incident) -> IncidentView:
    kind = EmergencyAllocationView if incident.kind == EMERGENCY else IncidentView
    return kind(incident.kind, incident.details, incident.reason, incident.recorded_at, incident.recorded_by)
