"""Unplanned steps for safety: pausing, suspending an arm, and stopping. Each binds the next enrolment."""

from collections.abc import Sequence
from typing import Any

from armwise.errors import Conflict
from armwise.ledger import records
from armwise.ledger.entry import PARTS, readable
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialTransaction, changing
from armwise.runtime.service import Service
from armwise.runtime.views import PlanView, TrialView, plan_view, trial_view
from armwise.storage import entries
from armwise.trial import events
from armwise.trial.committee import plan_with_suspension
from armwise.trial.holds import Hold, holds_at, meant_by, which_hold


def pause(service: Service, actor: Actor, trial_id: str, reason: str, site: str | None = None) -> TrialView:
    """Looks and outcomes go on during a pause. The same person's same reason again is a retry."""
    with changing(service, actor, trial_id, Right.HOLD) as transaction:
        own = (hold for hold in holds_at(transaction.trial.holds, site) if hold.by == actor.name)
        if not any(_reason_for(transaction, hold) == reason and not hold.for_suspension for hold in own):
            transaction.apply(events.Paused(*_told(transaction, site, reason)))
    return trial_view(transaction)


def resume(
    service: Service,
    actor: Actor,
    trial_id: str,
    reason: str,
    site: str | None = None,
    hold: int | None = None,
) -> TrialView:
    """Lifts the `hold` with that number, or else the caller's own at that place. A restore's comes first."""
    with changing(service, actor, trial_id, Right.HOLD) as transaction:
        trial = transaction.trial
        if trial.shut_by_restore and not (site or hold) and transaction.access.may(Right.MANAGE_TRIAL):
            transaction.apply(events.ResumedAfterRestore(explanation(transaction, reason)))
        else:
            _resume(transaction, reason, site, hold)
    return trial_view(transaction)


def _resume(transaction: TrialTransaction, reason: str, site: str | None, hold: int | None) -> None:
    trial = transaction.trial
    if hold is None:
        lifted = _meant(transaction, holds_at(trial.holds, site))
    elif lifted := [each for each in trial.holds if each.number == hold and site in (None, each.site)]:
        site = lifted[0].site
    else:
        raise Conflict(f"No pause with the number {hold} is in force there.")
    halted = trial.lacks_arms and not site and all(each.for_suspension for each in lifted)
    if halted and transaction.access.may(Right.DECIDE):
        raise Conflict("A suspended arm has halted enrolment. Reinstate it, or stop the trial.")
    lifted = [each for each in lifted if not (each.for_suspension and trial.lacks_arms)] or lifted
    _lift(transaction, lifted, site, reason)


def stop(service: Service, actor: Actor, trial_id: str, reason: str, advised: bool = False) -> TrialView:
    """End enrolment for good. Follow-up goes on, still blind.

    A stop that was `advised` by someone who had seen results is tested as if they had made it.
    """
    with changing(service, actor, trial_id, Right.HOLD) as transaction:
        said = events.Reason(reason, informed=True) if advised else explanation(transaction, reason)
        transaction.apply(events.Stopped(said))
    return trial_view(transaction)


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
        if protocol.blinded and halts and not trial.lacks_arms:
            (published,) = transaction.apply(events.Paused(*_told(transaction, None, reason, arm)))
        elif made_for_it and not (halts or suspend):
            (published,) = _lift(transaction, made_for_it, None, reason, arm)
        else:
            (published,) = transaction.apply(events.SuspensionChanged(arm, suspend, reason, policy_state))
        # A recorded read of the plan would tell such a pause or resume from any other.
        transaction.records_its_own_read = bool(made_for_it) != any(
            each.for_suspension for each in trial.holds
        )
        return plan_view(transaction, published)


def explanation(transaction: TrialTransaction, reason: str) -> events.Reason:
    return events.Reason(reason, informed=transaction.access.may(Right.READ_LOOKS))


def _told(
    transaction: TrialTransaction, site: str | None, reason: str, arm: str | None = None
) -> tuple[str | None, bool, events.Reason, events.NewPlan | None]:
    """What a pause and a resume have in common."""
    trial, by_committee, new_plan = transaction.trial, transaction.access.may(Right.DECIDE), None
    if by_committee and transaction.protocol.blinded and not site:
        new_plan = events.NewPlan(arm, transaction.policy_state_after(trial.looks_in_force))
    return site, by_committee, explanation(transaction, reason), new_plan


def _lift(
    transaction: TrialTransaction, lifted: list[Hold], site: str | None, reason: str, arm: str | None = None
) -> Sequence[Any]:
    lifts_all = lifted == holds_at(transaction.trial.holds, site)
    numbers = None if lifts_all else [hold.number for hold in lifted]
    return transaction.apply(events.Resumed(*_told(transaction, site, reason, arm), numbers))


def _meant(transaction: TrialTransaction, here: list[Hold]) -> list[Hold]:
    """A resume that is sent twice must not go on to lift somebody else's hold."""
    name, trial = transaction.actor.name, transaction.trial
    meant = meant_by(here, name, transaction.access.may(Right.DECIDE))
    if meant and meant[0].by != name and (transaction.access.may(Right.DECIDE) or not meant[0].by_committee):
        own_resumes = entries.Filter(actor=name, action=records.RESUMED)
        since = entries.page(
            transaction.connection,
            trial.id,
            meant[0].number,
            trial.ledger_length,
            trial.ledger_length,
            own_resumes,
        )
        if any(readable(entry, ()).details["site"] == meant[0].site for entry in since):
            raise which_hold(here)
    return meant


def _reason_for(transaction: TrialTransaction, hold: Hold) -> str:
    (entry,) = entries.page(transaction.connection, transaction.trial.id, hold.number - 1, hold.number, 1)
    return str(readable(entry, PARTS).details["reason"])
