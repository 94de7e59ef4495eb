"""What a reader is told of a participant. These are built in full, for an operation to disclose."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime
from typing import Annotated, Any, ClassVar, Self

from armwise.methods.numerics.arrays import Json
from armwise.protocol.covariates import tidy_covariates
from armwise.protocol.outcome import COMPETING_DEATH, EVENT
from armwise.runtime.context import TrialContext
from armwise.runtime.results import ABSENT, Absent, Open, Result, Reveals
from armwise.trial.admission import date_of_day
from armwise.trial.facts import PENDING, Assignment, Incident, OutcomeVersion
from armwise.trial.incidents import EMERGENCY, forbids_data_use, true_covariates, true_strata, withdrawn_from
from armwise.trial.state import TrialState


class AssignmentView(Result, frozen=True):
    id: Annotated[str, Reveals.PARTICIPANT]
    practice: Open[bool | Absent]
    sequence: Annotated[int, Reveals.ENROLMENT_COUNT]
    plan: Open[int]
    assigned_at: Annotated[datetime, Reveals.PARTICIPANT]
    site: Annotated[str | None, Reveals.PARTICIPANT]
    strata: Annotated[Mapping[str, str], Reveals.PARTICIPANT]
    covariates: Annotated[Mapping[str, Any] | Absent, Reveals.PARTICIPANT]
    exclude_arms: Annotated[list[str] | Absent, Reveals.PARTICIPANT]
    code: Annotated[str | Absent, Reveals.PARTICIPANT]
    kit: Annotated[str | Absent, Reveals.PARTICIPANT]
    arm: Annotated[str | Absent, Reveals.ARM]
    randomised: Annotated[bool | Absent, Reveals.WHETHER_DRAWN]

    @classmethod
    def of(cls, trial: TrialState, assignment: Assignment, kit: str | None = None, **more: Any) -> Self:
        """`more` are a subclass's own fields."""
        return cls(
            assignment.id,
            trial.practice or ABSENT,
            assignment.sequence,
            assignment.plan,
            assignment.assigned_at,
            assignment.site,
            assignment.strata,
            assignment.covariates or ABSENT,
            list(assignment.exclude_arms) or ABSENT,
            assignment.code or ABSENT,
            kit or ABSENT,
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
    event: Annotated[bool | Absent, Reveals.OUTCOME_VALUE]
    competing: Annotated[bool | Absent, Reveals.OUTCOME_VALUE]
    days: Annotated[float | Absent, Reveals.OUTCOME_VALUE]
    on: Annotated[date | Absent, Reveals.OUTCOME_VALUE]


class OwnOutcome(OutcomeView, frozen=True):
    """As the reader has just recorded it, so seeing it is no read."""

    value: Annotated[float | str | Absent, Reveals.OWN_VALUE]
    event: Annotated[bool | Absent, Reveals.OWN_VALUE]
    competing: Annotated[bool | Absent, Reveals.OWN_VALUE]
    days: Annotated[float | Absent, Reveals.OWN_VALUE]
    on: Annotated[date | Absent, Reveals.OWN_VALUE]


class EarlierOutcome(OutcomeView, frozen=True):
    presence_reveals: ClassVar[Reveals] = Reveals.EARLIER_OUTCOME


class FurtherOutcome(Result, frozen=True):
    """An early, secondary or safety outcome. That one is in at all can tell of an event."""

    name: Open[str]
    outcome: Annotated[OutcomeView | None, Reveals.OUTCOME_STATUS]  # None while it is pending
    outcome_history: Annotated[list[OutcomeView] | Absent, Reveals.OUTCOME_STATUS]


class IncidentView(Result, frozen=True):
    kind: Annotated[str, Reveals.PARTICIPANT]
    details: Annotated[Json, Reveals.PARTICIPANT]
    reason: Annotated[str | Absent, Reveals.STAFF_TEXT]
    recorded_at: Annotated[datetime, Reveals.PARTICIPANT]
    recorded_by: Open[str]


class EmergencyAllocationView(IncidentView, frozen=True):
    reason: Annotated[str | Absent, Reveals.EMERGENCY_TEXT]


class ParticipantView(AssignmentView, frozen=True):
    outcome: Annotated[OutcomeView | Absent | None, Reveals.OUTCOME_STATUS]  # None while it is pending
    probabilities: Annotated[dict[str, float] | Absent, Reveals.RESULTS]
    incidents: Annotated[list[IncidentView] | Absent, Reveals.PARTICIPANT]
    withdrawn_from: Annotated[str | Absent, Reveals.PARTICIPANT]
    true_strata: Annotated[Mapping[str, str] | Absent, Reveals.PARTICIPANT]
    true_covariates: Annotated[Mapping[str, Any] | Absent, Reveals.PARTICIPANT]
    outcome_history: Annotated[list[OutcomeView] | Absent, Reveals.OUTCOME_STATUS]
    further_outcomes: Annotated[list[FurtherOutcome] | Absent, Reveals.FURTHER_OUTCOMES]


class OwnReport(ParticipantView, frozen=True):
    """With only the further outcome that the reader has just recorded."""

    further_outcomes: Annotated[list[FurtherOutcome] | Absent, Reveals.OWN_VALUE]


def participant_view(
    context: TrialContext,
    assignment: Assignment,
    versions: Sequence[OutcomeVersion],
    incidents: Sequence[Incident],
    with_history: bool = False,
) -> ParticipantView:
    """`versions` are of all the participant's outcomes, oldest first."""
    by_outcome: list[list[OutcomeVersion]] = [[] for _ in context.protocol.outcomes]
    for each in versions:
        by_outcome[each.outcome].append(each)
    main, *further = (
        FurtherOutcome(
            outcome.name,
            _current(OutcomeView, context, assignment, own[-1] if own else None),
            _history(context, assignment, own, incidents) if with_history else ABSENT,
        )
        for outcome, own in zip(context.protocol.outcomes, by_outcome, strict=True)
    )
    strata, covariates = assignment.strata, None
    if incidents:
        strata, covariates = true_strata(assignment, incidents), true_covariates(assignment, incidents)
    return ParticipantView.of(
        context.trial,
        assignment,
        outcome=main.outcome,
        probabilities=probabilities(context.trial, assignment),
        incidents=[*map(_incident_view, incidents)],
        true_strata=ABSENT if strata == assignment.strata else strata,
        true_covariates=(
            ABSENT
            if covariates is None or covariates == tidy_covariates(assignment.covariates)
            else covariates
        ),
        withdrawn_from=withdrawn_from(incidents) or ABSENT,
        outcome_history=main.outcome_history,
        further_outcomes=further or ABSENT,
    )


def reported_view(
    context: TrialContext, assignment: Assignment, index: int, version: OutcomeVersion | None, is_new: bool
) -> ParticipantView:
    """The answer to a report, which tells of that one outcome and of no other."""
    # The days that a missing participant keeps were not in the report.
    is_own = is_new and version is not None and (version.value is not None or version.days is None)
    shown = _current(OwnOutcome if is_own else OutcomeView, context, assignment, version)
    return OwnReport.of(
        context.trial,
        assignment,
        outcome=ABSENT if index else shown,
        probabilities=probabilities(context.trial, assignment),
        further_outcomes=[FurtherOutcome(context.protocol.outcomes[index].name, shown, ABSENT)]
        if index
        else ABSENT,
        kit=None,
        **dict.fromkeys(
            ("incidents", "true_strata", "true_covariates", "withdrawn_from", "outcome_history"), ABSENT
        ),
    )


def probabilities(trial: TrialState, assignment: Assignment) -> dict[str, float]:
    """An arm that was added after a draw is left out of it."""
    arms = trial.arm_ids
    masses = assignment.masses or [int(index == assignment.arm) for index in range(len(arms))]
    total = sum(masses)
    return {arm: mass / total for arm, mass in zip(arms[: len(masses)], masses, strict=True)}


def _history(
    context: TrialContext,
    assignment: Assignment,
    versions: Sequence[OutcomeVersion],
    incidents: Sequence[Incident],
) -> list[OutcomeView]:
    """Data whose use was withdrawn are left to the ledger. Even a date or a reason can tell a value."""
    earlier = () if forbids_data_use(incidents) else versions[:-1]
    return [
        *(_outcome_view(EarlierOutcome, context, assignment, each) for each in earlier),
        *(_outcome_view(OutcomeView, context, assignment, each) for each in versions[-1:]),
    ]


def _current(
    kind: type[OutcomeView], context: TrialContext, assignment: Assignment, version: OutcomeVersion | None
) -> OutcomeView | None:
    return (
        _outcome_view(kind, context, assignment, version) if version and version.status != PENDING else None
    )


def _outcome_view(
    kind: type[OutcomeView], context: TrialContext, assignment: Assignment, version: OutcomeVersion
) -> OutcomeView:
    outcome, value, days = context.protocol.outcomes[version.outcome], version.value, version.days
    on: date | Absent = ABSENT
    if days is not None:
        began = context.trial.followed_from(assignment.sequence, assignment.assigned_at)
        on = date_of_day(context.protocol, began, days)
    is_timed = outcome.timed and value is not None
    return kind(
        status=version.status,
        recorded_at=version.recorded_at,
        recorded_by=version.recorded_by,
        after_unblinding=True if version.approval_reference else ABSENT,
        approval_reference=version.approval_reference or ABSENT,
        reason=version.reason,
        value=ABSENT if value is None or is_timed else outcome.written(value),
        event=value == EVENT if is_timed else ABSENT,
        competing=value == COMPETING_DEATH if is_timed else ABSENT,
        days=ABSENT if days is None else int(days) if days.is_integer() else days,
        on=on,
    )


def _incident_view(incident: Incident) -> IncidentView:
    kind = EmergencyAllocationView if incident.kind == EMERGENCY else IncidentView
    return kind(incident.kind, incident.details, incident.reason, incident.recorded_at, incident.recorded_by)
