"""Unplanned steps for safety: pausing, suspending an arm, and stopping. Each binds the next enrolment."""

from armwise.conduct.committee import plan_with_suspension
from armwise.conduct.progress import WHOLE_TRIAL
from armwise.conduct.rules import Json
from armwise.errors import Conflict, Forbidden
from armwise.ledger import records
from armwise.operations.access import Actor, Right
from armwise.operations.plans import publish, state_in_force
from armwise.operations.service import Service
from armwise.operations.trials import end_enrolment
from armwise.operations.views import plan_view, trial_view
from armwise.operations.visit import Change, changing


def pause(service: Service, actor: Actor, trial_id: str, reason: str, site: str | None = None) -> Json:
    """Looks and outcomes go on during a pause."""
    with changing(service, actor, trial_id, Right.HOLD) as change:
        trial, place, by_committee = change.trial, _place(change, site), change.access.may(Right.DECIDE)
        if place not in trial.holds or (by_committee and not trial.holds[place]):
            trial.holds = trial.holds | {place: by_committee}
            change.record(records.held(records.PAUSED, site, by_committee, _explanation(change, reason)))
    return trial_view(change)


def resume(service: Service, actor: Actor, trial_id: str, reason: str, site: str | None = None) -> Json:
    with changing(service, actor, trial_id, Right.HOLD) as change:
        trial, place, by_committee = change.trial, _place(change, site), change.access.may(Right.DECIDE)
        if place not in trial.holds:
            waiting = None if site else trial.obstacle(change.rules, change.now)
            raise Conflict(f"Nobody has paused {site or 'the trial'}. {waiting or ''}".rstrip())
        if trial.holds[place] and not by_committee:
            raise Forbidden("The committee paused this, so only the committee may resume it.")
        trial.holds = {held: by for held, by in trial.holds.items() if held != place}
        change.record(records.held(records.RESUMED, site, by_committee, _explanation(change, reason)))
    return trial_view(change)


def stop(service: Service, actor: Actor, trial_id: str, reason: str) -> Json:
    """End enrolment for good. Follow-up goes on, still blind."""
    with changing(service, actor, trial_id, Right.HOLD) as change:
        change.require_recruiting()
        change.record(records.stopped(_explanation(change, reason)))
        end_enrolment(change, "stopped")
    return trial_view(change)


def set_suspended(
    service: Service, actor: Actor, trial_id: str, arm: str, reason: str, suspend: bool
) -> Json:
    """Publishes a plan at once. If that leaves no choice of arm, enrolment pauses."""
    with changing(service, actor, trial_id, Right.DECIDE) as change:
        change.require_recruiting()
        plan = plan_with_suspension(change.rules, change.plan, state_in_force(change), arm, suspend)
        change.record(records.suspension(records.SUSPENDED if suspend else records.REINSTATED, arm, reason))
        published = publish(change, plan, look=None)
    return plan_view(change, published)


def _place(change: Change, site: str | None) -> str:
    change.require_recruiting()
    if site:
        change.trial.amendments.require_site(change.protocol, site, "site")
    return site or WHOLE_TRIAL


def _explanation(change: Change, reason: str) -> records.Reason:
    return records.Reason(reason, informed=change.access.may(Right.READ_LOOKS))
