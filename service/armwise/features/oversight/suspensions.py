"""Suspending an arm and reinstating it. `events.NewPlan` says why some are recorded as pauses."""

from armwise.features.oversight.holds import add_hold, lift_holds
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import changing
from armwise.runtime.service import Service
from armwise.runtime.views import PlanView, plan_view
from armwise.trial import events
from armwise.trial.committee import plan_with_suspension


def set_suspended(
    service: Service, actor: Actor, trial_id: str, arm: str, reason: str, suspend: bool
) -> PlanView:
    """Publishes a plan at once. If that leaves no choice of arm, enrolment pauses."""
    with changing(service, actor, trial_id, Right.DECIDE) as transaction:
        trial, protocol = transaction.trial, transaction.protocol
        trial.require_recruiting()
        policy_state = transaction.policy_state_after(trial.looks_in_force)
        halts = plan_with_suspension(trial, policy_state, arm, suspend).lacks_arms(protocol.control_index)
        made_for_it = [hold for hold in trial.holds if hold.for_suspension]
        as_pause = protocol.blinded and halts and not trial.lacks_arms
        as_resume = bool(made_for_it) and not (halts or suspend)
        if as_pause:
            (published,) = add_hold(transaction, None, reason, arm)
        elif as_resume:
            (published,) = lift_holds(transaction, made_for_it, None, reason, arm)
        else:
            (published,) = transaction.apply(events.SuspensionChanged(arm, suspend, reason, policy_state))
        # A recorded read of the plan would tell such a pause or resume from any other.
        transaction.records_its_own_read = as_pause or as_resume
        return plan_view(transaction, published)
