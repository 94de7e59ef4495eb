"""Unplanned steps for safety: pausing, suspending an arm, and stopping. Each binds the next enrolment."""

from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialTransaction, changing
from armwise.runtime.service import Service
from armwise.runtime.views import PlanView, TrialView, plan_view, trial_view
from armwise.trial import events


def pause(service: Service, actor: Actor, trial_id: str, reason: str, site: str | None = None) -> TrialView:
    """Looks and outcomes go on during a pause."""
    with changing(service, actor, trial_id, Right.HOLD) as transaction:
        by_committee = transaction.access.may(Right.DECIDE)
        if not transaction.trial.is_paused(site, by_committee):
            transaction.apply(events.Paused(site, by_committee, _explanation(transaction, reason)))
    return trial_view(transaction)


def resume(service: Service, actor: Actor, trial_id: str, reason: str, site: str | None = None) -> TrialView:
    with changing(service, actor, trial_id, Right.HOLD) as transaction:
        by_committee = transaction.access.may(Right.DECIDE)
        if transaction.trial.shut_by_restore and not site and transaction.access.may(Right.MANAGE_TRIAL):
            transaction.apply(events.ResumedAfterRestore(_explanation(transaction, reason)))
        else:
            transaction.apply(events.Resumed(site, by_committee, _explanation(transaction, reason)))
    return trial_view(transaction)


def stop(service: Service, actor: Actor, trial_id: str, reason: str) -> TrialView:
    """End enrolment for good. Follow-up goes on, still blind."""
    with changing(service, actor, trial_id, Right.HOLD) as transaction:
        transaction.apply(events.Stopped(_explanation(transaction, reason)))
    return trial_view(transaction)


def set_suspended(
    service: Service, actor: Actor, trial_id: str, arm: str, reason: str, suspend: bool
) -> PlanView:
    """Publishes a plan at once. If that leaves no choice of arm, enrolment pauses."""
    with changing(service, actor, trial_id, Right.DECIDE) as transaction:
        policy_state = transaction.policy_state_after(transaction.trial.looks_in_force)
        (published,) = transaction.apply(events.SuspensionChanged(arm, suspend, reason, policy_state))
    return plan_view(transaction, published)


def _explanation(transaction: TrialTransaction, reason: str) -> events.Reason:
    return events.Reason(reason, informed=transaction.access.may(Right.READ_LOOKS))
