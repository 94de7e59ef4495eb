"""The rules for enrolments, outcomes and incidents."""

from collections.abc import Sequence

from armwise.errors import Conflict
from armwise.methods.numerics.arrays import Json
from armwise.trial import events
from armwise.trial.facts import Assignment, Fact, Incident, OutcomeVersion
from armwise.trial.incidents import EMERGENCY, LOST, require_well_formed
from armwise.trial.machine.dispatch import Applied, Stamp, require_given, rule
from armwise.trial.platforms.rules import after_releasing, refusals_in, require_possible_arms
from armwise.trial.recovery import REDRAWN, SOURCES
from armwise.trial.state import TrialState


@rule.register
def _enrolled(event: events.Enrolled, state: TrialState, stamp: Stamp) -> Applied:
    state.require_places([each.site for each in event.assignments], stamp.at)
    require_possible_arms(state, event.assignments)
    return _joined(state, event.assignments, event.assignments)


@rule.register
def _refused(event: events.Refused, state: TrialState, stamp: Stamp) -> Applied:
    refusals = refusals_in(state, event, stamp.at, stamp.actor, stamp.entry)
    state.refusals += len(refusals)
    return Applied(refusals)


@rule.register
def _refusal_released(event: events.RefusalReleased, state: TrialState, stamp: Stamp) -> None:
    state.released_refusals = after_releasing(state, event)


@rule.register
def _allocated_by_hand(event: events.AllocatedByHand, state: TrialState, stamp: Stamp) -> Applied:
    """It happened, so no pause or plan refuses it."""
    state.require_not_closed()
    assignment, details = event.assignment, {"allocated_at": event.allocated_at}
    incident = _incident(assignment.sequence, EMERGENCY, details, event.reason, stamp)
    return _joined(state, [assignment], [assignment, incident])


def _joined(state: TrialState, assignments: Sequence[Assignment], facts: Sequence[Fact]) -> Applied:
    state.require_activated()
    state.controls, is_full = state.controls_with(assignments)
    state.enrolled += len(assignments)
    if state.protocol.added and state.plan and state.controls is not None:
        state.intake = state.intake.after_cohort(state.protocol, state.plan, assignments)
    return Applied(facts, [events.EnrolmentEnded("sample_size")] if is_full and state.recruiting else [])


@rule.register
def _outcomes_recorded(event: events.OutcomesRecorded, state: TrialState, stamp: Stamp) -> Applied:
    reason, approval = event.reason, event.approval_reference
    state.require_approval_if_closed(approval)
    if event.corrected and not reason:
        raise Conflict("Give a `reason` for the correction.")
    state.outcome_changes += len(event.changes)
    made = stamp.at, stamp.actor, reason, approval
    return Applied(
        [
            OutcomeVersion(stamp.entry, sequence, status, value, *made, days, event.outcome)
            for sequence, (status, value, days) in event.changes.items()
        ]
    )


@rule.register
def _incident_recorded(event: events.IncidentRecorded, state: TrialState, stamp: Stamp) -> Applied:
    require_well_formed(state.protocol, event.kind, event.details)
    state.require_not_closed()
    require_given(reason=event.reason)
    return Applied([_incident(event.sequence, event.kind, event.details, event.reason, stamp)])


def _incident(sequence: int, kind: str, details: Json, reason: str, stamp: Stamp) -> Incident:
    return Incident(stamp.entry, sequence, kind, details, reason, stamp.at, stamp.actor)


@rule.register
def _lost_entered(event: events.LostEntered, state: TrialState, stamp: Stamp) -> Applied:
    """They happened, so no pause or sample size refuses them."""
    state.require_activated()
    state.require_not_closed()
    pairs, why = list(zip(event.assignments, event.originals, strict=True)), SOURCES[event.source]
    require_possible_arms(state, (each for each, original in pairs if original.way == REDRAWN))
    state.recovery = state.recovery.with_entered(event.originals, state.plan_number)
    incidents = [_incident(each.sequence, LOST, original.to_json(), why, stamp) for each, original in pairs]
    return _joined(state, event.assignments, [*event.assignments, *incidents])
