"""The rules for amendments, holds, stops and suspensions."""

from armwise.errors import Conflict
from armwise.trial import events, holds
from armwise.trial.committee import (
    plan_with_hold,
    plan_with_suspension,
)
from armwise.trial.machine.dispatch import Applied, Stamp, require_given, rule
from armwise.trial.platforms.changes import PLATFORM_CHANGES
from armwise.trial.platforms.rules import amend_platform
from armwise.trial.state import TrialState


@rule.register
def _amended(event: events.Amended, state: TrialState, stamp: Stamp) -> Applied:
    state.require_recruiting()
    require_given(approval_reference=event.approval_reference)
    if event.reason.text is not None:
        require_given(reason=event.reason.text)
    if len(event.change) == 1 and event.change.keys() <= PLATFORM_CHANGES:
        return Applied(then=amend_platform(state, event, stamp.entry))
    state.amendments = state.amendments.amended(state.protocol, event.change, stamp.at)
    return Applied()


@rule.register
def _paused(event: events.Paused, state: TrialState, stamp: Stamp) -> Applied:
    _require_place(state, event.site)
    then, suspends = plan_with_hold(state, event), bool(event.new_plan and event.new_plan.arm)
    state.pauses += 1
    made = event.site, stamp.actor, event.by_committee, stamp.at, suspends
    state.holds += (holds.Hold(state.pauses, stamp.entry, *made),)
    state.ever_suspended |= suspends
    return Applied(then=then)


@rule.register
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


@rule.register
def _stopped(event: events.Stopped, state: TrialState, stamp: Stamp) -> Applied:
    state.require_recruiting()
    return Applied(then=[events.EnrolmentEnded("stopped")])


@rule.register
def _suspension_changed(event: events.SuspensionChanged, state: TrialState, stamp: Stamp) -> Applied:
    state.require_recruiting()
    plan = None
    if state.plan and event.arm is not None:
        plan = plan_with_suspension(state, event.policy_state, event.arm, event.suspended)
    state.ever_suspended = True
    return Applied(then=[events.PlanPublished(plan, look=None)])
