"""Unplanned steps for safety: pausing, suspending an arm, and stopping. Each binds the next enrolment."""

from armwise.errors import Conflict, Forbidden
from armwise.features.trials.lifecycle import end_enrolment
from armwise.features.trials.plans import publish, state_in_force
from armwise.ledger import records
from armwise.methods.rules import Json
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialTransaction, changing
from armwise.runtime.service import Service
from armwise.runtime.views import plan_view, trial_view
from armwise.trial.committee import plan_with_suspension
from armwise.trial.state import WHOLE_TRIAL


def pause(service: Service, actor: Actor, trial_id: str, reason: str, site: str | None = None) -> Json:
    """Looks and outcomes go on during a pause."""
    with changing(service, actor, trial_id, Right.HOLD) as transaction:
        trial, place, by_committee = (
            transaction.trial,
            _place(transaction, site),
            transaction.access.may(Right.DECIDE),
        )
        if place not in trial.holds or (by_committee and not trial.holds[place]):
            trial.holds = trial.holds | {place: by_committee}
            transaction.record(
                records.held(records.PAUSED, site, by_committee, _explanation(transaction, reason))
            )
    return trial_view(transaction)


def resume(service: Service, actor: Actor, trial_id: str, reason: str, site: str | None = None) -> Json:
    with changing(service, actor, trial_id, Right.HOLD) as transaction:
        trial, place, by_committee = (
            transaction.trial,
            _place(transaction, site),
            transaction.access.may(Right.DECIDE),
        )
        if place not in trial.holds:
            waiting = None if site else trial.obstacle(transaction.rules, transaction.now)
            raise Conflict(f"Nobody has paused {site or 'the trial'}. {waiting or ''}".rstrip())
        if trial.holds[place] and not by_committee:
            raise Forbidden("The committee paused this, so only the committee may resume it.")
        trial.holds = {held: by for held, by in trial.holds.items() if held != place}
        transaction.record(
            records.held(records.RESUMED, site, by_committee, _explanation(transaction, reason))
        )
    return trial_view(transaction)


def stop(service: Service, actor: Actor, trial_id: str, reason: str) -> Json:
    """End enrolment for good. Follow-up goes on, still blind."""
    with changing(service, actor, trial_id, Right.HOLD) as transaction:
        transaction.require_recruiting()
        transaction.record(records.stopped(_explanation(transaction, reason)))
        end_enrolment(transaction, "stopped")
    return trial_view(transaction)


def set_suspended(
    service: Service, actor: Actor, trial_id: str, arm: str, reason: str, suspend: bool
) -> Json:
    """Publishes a plan at once. If that leaves no choice of arm, enrolment pauses."""
    with changing(service, actor, trial_id, Right.DECIDE) as transaction:
        transaction.require_recruiting()
        plan = plan_with_suspension(
            transaction.rules, transaction.plan, state_in_force(transaction), arm, suspend
        )
        transaction.record(
            records.suspension(records.SUSPENDED if suspend else records.REINSTATED, arm, reason)
        )
        published = publish(transaction, plan, look=None)
    return plan_view(transaction, published)


def _place(transaction: TrialTransaction, site: str | None) -> str:
    transaction.require_recruiting()
    if site:
        transaction.trial.amendments.require_site(transaction.protocol, site, "site")
    return site or WHOLE_TRIAL


def _explanation(transaction: TrialTransaction, reason: str) -> records.Reason:
    return records.Reason(reason, informed=transaction.access.may(Right.READ_LOOKS))
