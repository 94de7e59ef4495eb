"""The rules for looks, plans, the committee's decisions, and the ends that follow."""

from datetime import timedelta

from armwise.errors import Conflict, Invalid
from armwise.methods.numerics.arrays import Json
from armwise.methods.plan import Plan
from armwise.trial import events
from armwise.trial.committee import (
    overridden,
    plan_on_reopening,
    plan_under,
)
from armwise.trial.facts import PublishedPlan, TakenLook
from armwise.trial.looks import Look
from armwise.trial.machine.dispatch import Applied, Stamp, rule
from armwise.trial.progress.look_ends import LookEnd
from armwise.trial.proposals.rules import after_deciding, after_proposing
from armwise.trial.state import ENROLLING, FOLLOW_UP, TrialState

# A meeting's date is local, and the service's is in UTC.
_TIME_ZONES = timedelta(days=1)


@rule.register
def _plan_published(event: events.PlanPublished, state: TrialState, stamp: Stamp) -> Applied:
    state.plan_number, state.plan = state.plan_number + 1, event.plan
    plan = event.plan or Plan.unseen(len(state.arms))
    return Applied([PublishedPlan(state.plan_number, plan, event.look, stamp.at, stamp.entry)])


@rule.register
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


@rule.register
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


@rule.register
def _look_overdue(event: events.LookOverdue, state: TrialState, stamp: Stamp) -> None:
    state.overdue_boundary = event.boundary


@rule.register
def _short_data_approved(event: events.ShortDataApproved, state: TrialState, stamp: Stamp) -> None:
    if not state.look_overdue:
        raise Conflict("No look is overdue, so there is nothing to approve.")
    state.short_data_boundary = state.overdue_boundary


@rule.register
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


@rule.register
def _proposed(event: events.Proposed, state: TrialState, stamp: Stamp) -> None:
    state.proposals = after_proposing(state, event, stamp.actor)


@rule.register
def _proposal_decided(event: events.ProposalDecided, state: TrialState, stamp: Stamp) -> Applied:
    if event.meeting_date and event.meeting_date > (stamp.at + _TIME_ZONES).date():
        raise Invalid({"meeting_date": ["Must not be after today."]})
    state.proposals, plan = after_deciding(state, event, stamp.actor)
    return Applied(then=[events.PlanPublished(plan, look=None)] if event.approved else [])


@rule.register
def _enrolment_ended(event: events.EnrolmentEnded, state: TrialState, stamp: Stamp) -> Applied:
    state.require_recruiting()
    skipped = state.boundaries_reached(stamp.at)
    if event.cause == "look":
        state.look_end = LookEnd(state.boundaries_passed, state.holds)
    state.status, state.holds = FOLLOW_UP, ()
    if event.cause == "look" or not state.counting_events:
        _end_looks(state)
    return Applied(skipped=skipped)


@rule.register
def _looks_ended(event: events.LooksEnded, state: TrialState, stamp: Stamp) -> None:
    if state.status != FOLLOW_UP or state.final_boundary is None:
        raise Conflict("Only looks by events outlast enrolment.")
    state.look_end = LookEnd(state.boundaries_passed, ended_enrolment=False)
    _end_looks(state)


def _end_looks(state: TrialState) -> None:
    state.awaiting_committee_since = None
    if final := state.final_boundary:
        state.boundaries_passed = final.number


@rule.register
def _reopened(event: events.Reopened, state: TrialState, stamp: Stamp) -> Applied:
    """A plan follows, changed or not, so that blind roles cannot tell why the look had ended the trial."""
    if obstacle := state.obstacle_to_reopening:
        raise Conflict(obstacle)
    assert state.look_end is not None
    plan, end, state.look_end = plan_on_reopening(state, event), state.look_end, None
    state.status = ENROLLING if end.ended_enrolment else FOLLOW_UP
    state.boundaries_passed, state.holds = end.boundary, end.holds
    return Applied(then=[events.PlanPublished(plan, look=None)])
