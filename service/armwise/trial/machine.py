"""The one state machine. Operations and the verifier change a trial only through `apply`."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from functools import singledispatch
from itertools import islice
from typing import NamedTuple

from armwise.errors import Conflict, Invalid
from armwise.methods.numerics.arrays import Json
from armwise.methods.plan import Plan
from armwise.trial import events, holds
from armwise.trial.clock_corrections import ClockCorrection
from armwise.trial.committee import (
    overridden,
    plan_on_reopening,
    plan_under,
    plan_with_hold,
    plan_with_suspension,
)
from armwise.trial.facts import Assignment, Fact, Incident, OutcomeVersion, PublishedPlan, TakenLook
from armwise.trial.follow_up import why_unsettled
from armwise.trial.incidents import EMERGENCY, LOST, require_well_formed
from armwise.trial.looks import Look, first_state, plan_from
from armwise.trial.platforms.changes import PLATFORM_CHANGES
from armwise.trial.platforms.rules import after_releasing, amend_platform, refusals_in, require_possible_arms
from armwise.trial.progress.look_ends import LookEnd
from armwise.trial.proposals.rules import after_deciding, after_proposing
from armwise.trial.recovery import REDRAWN, SOURCES, Restore
from armwise.trial.state import CLOSED, DRAFT, ENROLLING, FOLLOW_UP, TrialState

# The edition of these rules. Raise it when one becomes stricter, and apply that one only where the stamp's
# edition is as high, so that an honest history still verifies. Add its action to `records.REVISED_ACTIONS`.
# 2: UCB shares a batch among the open arms alone. See `take_look`.
EDITION = 2
# A meeting's date is local, and the service's is in UTC.
_TIME_ZONES = timedelta(days=1)


class Stamp(NamedTuple):
    """The ledger entry that records an event."""

    entry: int
    at: datetime
    actor: str
    edition: int


class Applied(NamedTuple):
    facts: Sequence[Fact] = ()  # to be stored with the entry
    then: Sequence[events.Event] = ()  # what must come next, in the same transaction
    skipped: Sequence[int] = ()  # the boundaries that will now never have their look


def apply(state: TrialState, event: events.Event, stamp: Stamp) -> Applied:
    """Change the state in place, or raise a Refusal and leave it as it was.

    It is called once for each entry, in the ledger's order, by whoever holds the trial's lock or replays its
    history. It has every rule that the state and the event can settle. The caller answers for the rest: who
    may act, that a draw or a look was worked out rightly, and `admission` for each participant and value.
    """
    return _apply.registry[type(event)](event, state, stamp) or Applied()


@singledispatch
def _apply(event: events.Event, state: TrialState, stamp: Stamp) -> Applied | None:
    raise NotImplementedError(type(event))


@_apply.register
def _registered(event: events.Registered, state: TrialState, stamp: Stamp) -> None:
    state.adopt(event.protocol, None)


@_apply.register
def _edited(event: events.Edited, state: TrialState, stamp: Stamp) -> None:
    if event.protocol.id != (trial_id := state.protocol.id):
        raise Invalid({"id": [f"A trial keeps its id, {trial_id!r}. Register a new trial instead."]})
    if state.status != DRAFT:
        raise Conflict("The protocol was frozen when the trial was activated.")
    state.adopt(event.protocol, None)


@_apply.register
def _activated(event: events.Activated, state: TrialState, stamp: Stamp) -> Applied:
    rules, schedule = event.rules, state.protocol.schedule
    if state.status != DRAFT:
        raise Conflict("This trial has finished enrolling, and cannot be activated again.")
    if rules.protocol != state.protocol:
        raise Conflict("The draft was edited just now. Check it, then activate again.")
    if any(date <= stamp.at for date in islice(schedule.dates(), 1)):
        raise Conflict(f"The first date in schedule.at, {schedule.at[0]}, has passed. Edit the draft.")
    state.adopt(rules.protocol, rules)
    state.status, state.controls = ENROLLING, None if event.assignments_withheld else 0
    return Applied(then=[events.PlanPublished(plan_from(rules, first_state(rules)), look=None)])


@_apply.register
def _plan_published(event: events.PlanPublished, state: TrialState, stamp: Stamp) -> Applied:
    state.plan_number, state.plan = state.plan_number + 1, event.plan
    plan = event.plan or Plan.unseen(len(state.arms))
    return Applied([PublishedPlan(state.plan_number, plan, event.look, stamp.at, stamp.entry)])


@_apply.register
def _enrolled(event: events.Enrolled, state: TrialState, stamp: Stamp) -> Applied:
    state.require_places([each.site for each in event.assignments], stamp.at)
    require_possible_arms(state, event.assignments)
    return _joined(state, event.assignments, event.assignments)


@_apply.register
def _refused(event: events.Refused, state: TrialState, stamp: Stamp) -> Applied:
    refusals = refusals_in(state, event, stamp.at, stamp.actor, stamp.entry)
    state.refusals += len(refusals)
    return Applied(refusals)


@_apply.register
def _refusal_released(event: events.RefusalReleased, state: TrialState, stamp: Stamp) -> None:
    state.released_refusals = after_releasing(state, event)


@_apply.register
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


@_apply.register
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


@_apply.register
def _incident_recorded(event: events.IncidentRecorded, state: TrialState, stamp: Stamp) -> Applied:
    require_well_formed(state.protocol, event.kind, event.details)
    state.require_not_closed()
    _require_given(reason=event.reason)
    return Applied([_incident(event.sequence, event.kind, event.details, event.reason, stamp)])


def _incident(sequence: int, kind: str, details: Json, reason: str, stamp: Stamp) -> Incident:
    return Incident(stamp.entry, sequence, kind, details, reason, stamp.at, stamp.actor)


@_apply.register
def _look_taken(event: events.LookTaken, state: TrialState, stamp: Stamp) -> Applied:
    skipped, look = _pass(state, event.boundary), event.look or Look({}, {}, None)
    state.looks += 1
    taken = TakenLook(
        state.looks,
        event.boundary,
        *event.snapshot,
        look.report,
        look.state,
        look.ending,
        stamp.at,
        stamp.entry,
    )
    if state.protocol.approval == "committee":
        state.awaiting_committee_since = stamp.at
        return Applied([taken], skipped=skipped)
    return Applied(
        [taken], _after_look(state, look.state if event.look else None, bool(look.ending)), skipped
    )


@_apply.register
def _rule_kept(event: events.RuleKept, state: TrialState, stamp: Stamp) -> Applied:
    if not state.protocol.looks_only_to_switch:
        raise Conflict("This trial takes a look at every boundary.")
    return Applied(skipped=_pass(state, event.boundary))


def _pass(state: TrialState, boundary: int) -> range:
    """Note that this boundary has been dealt with, and return the earlier ones that it skips."""
    if not state.may_look or boundary <= state.boundaries_passed:
        raise Conflict("No look can run at that boundary now.")
    skipped, state.boundaries_passed = range(state.boundaries_passed + 1, boundary), boundary
    return skipped


def _after_look(state: TrialState, policy_state: Json | None, ends: bool) -> list[events.Event]:
    plan = plan_under(state, policy_state, state.plan.suspended) if policy_state and state.plan else None
    end = events.EnrolmentEnded("look") if state.recruiting else events.LooksEnded()
    # No alpha is left after the final look, so not even an override goes on from it.
    return [events.PlanPublished(plan, state.looks), *([end] if ends or state.past_final_boundary else [])]


@_apply.register
def _look_overdue(event: events.LookOverdue, state: TrialState, stamp: Stamp) -> None:
    state.overdue_boundary = event.boundary


@_apply.register
def _short_data_approved(event: events.ShortDataApproved, state: TrialState, stamp: Stamp) -> None:
    if not state.look_overdue:
        raise Conflict("No look is overdue, so there is nothing to approve.")
    state.short_data_boundary = state.overdue_boundary


@_apply.register
def _decided(event: events.Decided, state: TrialState, stamp: Stamp) -> Applied:
    rules, look, taken_at = state.rules, event.look, state.awaiting_committee_since
    if taken_at is None or event.number != state.looks:
        raise Conflict(f"Look {event.number} is not waiting for a decision.")
    if not (taken_at - _TIME_ZONES).date() <= event.meeting_date <= (stamp.at + _TIME_ZONES).date():
        raise Invalid({"meeting_date": [f"Must be between the look, on {taken_at:%Y-%m-%d}, and today."]})
    policy_state, ends = (look.state, look.ending is not None) if look else (None, False)
    if look and event.override:
        policy_state = overridden(state, look.state, event.override.keep_arms)
        one_left = len(set(event.override.keep_arms)) == 1 and rules.protocol.policy.on_winner == "stop"
        ends = one_left or event.override.end_enrolment
    state.awaiting_committee_since = None
    return Applied(then=_after_look(state, policy_state, ends))


@_apply.register
def _proposed(event: events.Proposed, state: TrialState, stamp: Stamp) -> None:
    state.proposals = after_proposing(state, event, stamp.actor)


@_apply.register
def _proposal_decided(event: events.ProposalDecided, state: TrialState, stamp: Stamp) -> Applied:
    if event.meeting_date and event.meeting_date > (stamp.at + _TIME_ZONES).date():
        raise Invalid({"meeting_date": ["Must not be after today."]})
    state.proposals, plan = after_deciding(state, event, stamp.actor)
    return Applied(then=[events.PlanPublished(plan, look=None)] if event.approved else [])


@_apply.register
def _amended(event: events.Amended, state: TrialState, stamp: Stamp) -> Applied:
    state.require_recruiting()
    _require_given(approval_reference=event.approval_reference)
    if event.reason.text is not None:
        _require_given(reason=event.reason.text)
    if len(event.change) == 1 and event.change.keys() <= PLATFORM_CHANGES:
        return Applied(then=amend_platform(state, event, stamp.entry))
    state.amendments = state.amendments.amended(state.protocol, event.change, stamp.at)
    return Applied()


@_apply.register
def _paused(event: events.Paused, state: TrialState, stamp: Stamp) -> Applied:
    _require_place(state, event.site)
    then, suspends = plan_with_hold(state, event), bool(event.new_plan and event.new_plan.arm)
    state.pauses += 1
    made = event.site, stamp.actor, event.by_committee, stamp.at, suspends
    state.holds += (holds.Hold(state.pauses, stamp.entry, *made),)
    state.ever_suspended |= suspends
    return Applied(then=then)


@_apply.register
def _resumed(event: events.Resumed, state: TrialState, stamp: Stamp) -> Applied:
    _require_place(state, event.site)
    if not (event.site or holds.holds_at(state.holds, None)) and (obstacle := state.obstacle(stamp.at)):
        if state.lacks_arms:
            also = " or an arm is added" * bool(state.amendments.platform.closed or state.protocol.added)
            raise Conflict(f"Enrolment is paused until the committee acts{also}.")
        raise Conflict(f"{holds.nobody_paused(None)} {obstacle}")
    left = holds.without(state.holds, event.site, event.holds, event.by_committee)
    then, state.holds = plan_with_hold(state, event), left
    return Applied(then=then)


def _require_place(state: TrialState, site: str | None) -> None:
    state.require_recruiting()
    if site:
        state.amendments.require_site(state.protocol, site, "site")


@_apply.register
def _clock_corrected(event: events.ClockCorrected, state: TrialState, stamp: Stamp) -> None:
    state.clock_corrections += (ClockCorrection(stamp.entry, state.enrolled, stamp.at),)
    state.recovery = state.recovery.put_back(stamp.at)
    if state.awaiting_committee_since:
        state.awaiting_committee_since = min(state.awaiting_committee_since, stamp.at)
    # A look that really is overdue will be reported again.
    state.overdue_boundary = min(state.overdue_boundary, state.boundaries_passed)


@_apply.register
def _stopped(event: events.Stopped, state: TrialState, stamp: Stamp) -> Applied:
    state.require_recruiting()
    return Applied(then=[events.EnrolmentEnded("stopped")])


@_apply.register
def _suspension_changed(event: events.SuspensionChanged, state: TrialState, stamp: Stamp) -> Applied:
    state.require_recruiting()
    plan = None
    if state.plan and event.arm is not None:
        plan = plan_with_suspension(state, event.policy_state, event.arm, event.suspended)
    state.ever_suspended = True
    return Applied(then=[events.PlanPublished(plan, look=None)])


@_apply.register
def _enrolment_ended(event: events.EnrolmentEnded, state: TrialState, stamp: Stamp) -> Applied:
    state.require_recruiting()
    skipped = state.boundaries_reached(stamp.at)
    if event.cause == "look":
        state.look_end = LookEnd(state.boundaries_passed, state.holds)
    state.status, state.holds = FOLLOW_UP, ()
    if event.cause == "look" or not state.counting_events:
        _end_looks(state)
    return Applied(skipped=skipped)


@_apply.register
def _looks_ended(event: events.LooksEnded, state: TrialState, stamp: Stamp) -> None:
    if state.status != FOLLOW_UP or state.final_boundary is None:
        raise Conflict("Only looks by events outlast enrolment.")
    state.look_end = LookEnd(state.boundaries_passed, ended_enrolment=False)
    _end_looks(state)


def _end_looks(state: TrialState) -> None:
    state.awaiting_committee_since = None
    if final := state.final_boundary:
        state.boundaries_passed = final.number


@_apply.register
def _reopened(event: events.Reopened, state: TrialState, stamp: Stamp) -> Applied:
    """A plan follows, changed or not, so that blind roles cannot tell why the look had ended the trial."""
    if obstacle := state.obstacle_to_reopening:
        raise Conflict(obstacle)
    assert state.look_end is not None
    plan, end, state.look_end = plan_on_reopening(state, event), state.look_end, None
    state.status = ENROLLING if end.ended_enrolment else FOLLOW_UP
    state.boundaries_passed, state.holds = end.boundary, end.holds
    return Applied(then=[events.PlanPublished(plan, look=None)])


@_apply.register
def _restored(event: events.Restored, state: TrialState, stamp: Stamp) -> None:
    if bool(event.secret_commitment) != state.under_way:
        raise Conflict("A restore commits to a new secret if the trial is under way, and only then.")
    restore = Restore(stamp.entry, stamp.at, event.backup_ends_at, state.enrolled, event.secret_commitment)
    state.recovery = state.recovery.restored(restore, state.recruiting, state.plan_number)
    if state.counting_events:
        state.recovery = replace(state.recovery, shut=True)


@_apply.register
def _lost_entered(event: events.LostEntered, state: TrialState, stamp: Stamp) -> Applied:
    """They happened, so no pause or sample size refuses them."""
    state.require_activated()
    state.require_not_closed()
    pairs, why = list(zip(event.assignments, event.originals, strict=True)), SOURCES[event.source]
    require_possible_arms(state, (each for each, original in pairs if original.way == REDRAWN))
    state.recovery = state.recovery.with_entered(event.originals, state.plan_number)
    incidents = [_incident(each.sequence, LOST, original.to_json(), why, stamp) for each, original in pairs]
    return _joined(state, event.assignments, [*event.assignments, *incidents])


@_apply.register
def _resumed_after_restore(event: events.ResumedAfterRestore, state: TrialState, stamp: Stamp) -> None:
    if not state.counting_events:
        state.require_recruiting()
    state.recovery, state.holds = state.recovery.resumed(), holds.outlasting(state.holds, None)


@_apply.register
def _closed(event: events.Closed, state: TrialState, stamp: Stamp) -> None:
    if state.status != FOLLOW_UP:
        raise Conflict("A trial is closed once, after its enrolment has ended.")
    if pending := event.pending:
        raise Conflict(why_unsettled(state.protocol, str(pending)), pending=pending)
    if len(event.later_secrets) != len(state.recovery.later_commitments):
        raise Conflict("Closure reveals the secret of every restore, and no other.")
    state.status, state.awaiting_committee_since = CLOSED, None


def _require_given(**texts: str) -> None:
    if missing := [name for name, text in texts.items() if not text]:
        raise Invalid({name: ["Required."] for name in missing})
