"""The state machine's rules for platforms."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime

from armwise.errors import Conflict, NotFound
from armwise.methods.versions import method_numbered
from armwise.trial import events
from armwise.trial.committee import plan_under, state_under
from armwise.trial.facts import Assignment, RefusedEnrolment
from armwise.trial.platforms.changes import CHANGES_TO_ARMS, Progress
from armwise.trial.platforms.eligibility import kept_from, require_two_arms
from armwise.trial.state import TrialState


def amend_platform(trial: TrialState, event: events.Amended, entry: int) -> list[events.Event]:
    """A plan follows each change to the arms, so closing a dropped arm looks like closing an open one."""
    change, amendments, had = event.change, trial.amendments, len(trial.arms)
    of_arms = not CHANGES_TO_ARMS.isdisjoint(change)
    if of_arms and trial.awaiting_committee_since:
        raise Conflict(
            f"Look {trial.looks} is waiting for the committee. Change the arms once it has decided."
        )
    if "site_arms" in change:
        amendments.require_site(trial.protocol, change["site_arms"]["site"], "site_arms")
    method = method_numbered(trial.rules.method)
    now = Progress(trial.enrolled, trial.looks, entry, trial.intake.full)
    platform = amendments.platform.changed(trial.protocol, method, change, now)
    trial.amendments = replace(amendments, platform=platform)
    trial.adopt(trial.protocol, trial.frozen)
    if not of_arms:
        return []
    plan = None
    if trial.plan and event.policy_state is not None:
        remaining = {*trial.plan.remaining, *range(had, len(trial.arms))} - trial.closed_arms.keys()
        in_force = state_under(trial, event.policy_state, remaining, trial.looks)
        plan = plan_under(trial, in_force, trial.plan.suspended)
    return [events.PlanPublished(plan, look=None)]


def require_possible_arms(trial: TrialState, drawn: Iterable[Assignment]) -> None:
    platform, knows_arms = trial.amendments.platform, trial.controls is not None
    for each in drawn:
        if trial.plan and trial.plan.statuses[each.arm] != "open":
            raise Conflict(f"Participant number {each.sequence} cannot be given an arm that is not open.")
        limited = knows_arms and (each.exclude_arms or platform.site_arms or trial.intake.full)
        if limited and each.arm in {*kept_from(trial.protocol, platform, each), *trial.intake.full}:
            raise Conflict(
                f"Participant number {each.sequence} cannot be given an arm that they may not have."
            )


def refusals_in(
    trial: TrialState, event: events.Refused, at: datetime, actor: str, entry: int
) -> list[RefusedEnrolment]:
    trial.require_recruiting()
    if not (trial.protocol.blinded and 0 < len(event.participants) <= event.cohort):
        raise Conflict("Only a blinded trial records a refusal, and only of those who were in the request.")
    platform, refusals = trial.amendments.platform, []
    made = len(trial.arms), event.cohort, trial.plan_number, at, actor, entry
    for number, who in enumerate(event.participants, trial.refusals + 1):
        # A refusal that the protocol and its amendments would give tells nothing, and is not recorded.
        require_two_arms(trial.protocol, platform, who, platform.not_closed(trial.protocol))
        site_arms = tuple(trial.arm_ids[arm] for arm in platform.site_arms.get(who.site or "", ()))
        refusals.append(RefusedEnrolment(number, who.id, who.site, site_arms, who.exclude_arms, *made))
    return refusals


def after_releasing(trial: TrialState, event: events.RefusalReleased) -> tuple[int, ...]:
    trial.require_recruiting()
    if not 0 < event.number <= trial.refusals:
        raise NotFound(f"There is no refusal {event.number}.")
    if event.number in trial.released_refusals:
        raise Conflict(f"Refusal {event.number} has been released already.")
    return (*trial.released_refusals, event.number)
