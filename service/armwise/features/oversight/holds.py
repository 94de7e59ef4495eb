"""Unplanned steps for safety: pausing and stopping. Each binds the next enrolment."""

from collections.abc import Sequence
from typing import Any

from armwise.errors import Conflict
from armwise.ledger.entry import PARTS, readable
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialTransaction, changing
from armwise.runtime.service import Service
from armwise.runtime.views import TrialView, trial_view
from armwise.storage import entries
from armwise.trial import events
from armwise.trial.holds import Hold, holds_at, meant_by


def pause(service: Service, actor: Actor, trial_id: str, reason: str, site: str | None = None) -> TrialView:
    """Looks and outcomes go on during a pause. The same person's same reason again is a retry."""
    with changing(service, actor, trial_id, Right.HOLD) as transaction:
        own = (hold for hold in holds_at(transaction.trial.holds, site) if hold.by == actor.name)
        if not any(_reason_for(transaction, hold) == reason and not hold.for_suspension for hold in own):
            add_hold(transaction, site, reason)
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
        lifted = meant_by(
            holds_at(trial.holds, site), transaction.actor.name, transaction.access.may(Right.DECIDE)
        )
    elif lifted := [each for each in trial.holds if each.number == hold and site in (None, each.site)]:
        site = lifted[0].site
    else:
        raise Conflict(f"No pause with the number {hold} is in force there.")
    halted = trial.lacks_arms and not site and all(each.for_suspension for each in lifted)
    if halted and transaction.access.may(Right.DECIDE):
        raise Conflict("A suspended arm has halted enrolment. Reinstate it, or stop the trial.")
    lifted = [each for each in lifted if not (each.for_suspension and trial.lacks_arms)] or lifted
    lift_holds(transaction, lifted, site, reason)


def stop(service: Service, actor: Actor, trial_id: str, reason: str, advised: bool = False) -> TrialView:
    """End enrolment for good. Follow-up goes on, still blind, and so do looks by events.

    A stop that was `advised` by someone who had seen results is tested as if they had made it.
    """
    with changing(service, actor, trial_id, Right.HOLD) as transaction:
        transaction.apply(events.Stopped(explanation(transaction, reason, advised)))
    return trial_view(transaction)


def explanation(transaction: TrialTransaction, reason: str, advised: bool = False) -> events.Reason:
    return events.Reason(reason, informed=advised or transaction.access.may(Right.READ_LOOKS))


def add_hold(
    transaction: TrialTransaction, site: str | None, reason: str, arm: str | None = None
) -> Sequence[Any]:
    by_committee, said = transaction.access.may(Right.DECIDE), explanation(transaction, reason)
    return transaction.apply(events.Paused(site, by_committee, said, _new_plan(transaction, site, arm)))


def lift_holds(
    transaction: TrialTransaction, lifted: list[Hold], site: str | None, reason: str, arm: str | None = None
) -> Sequence[Any]:
    by_committee, said = transaction.access.may(Right.DECIDE), explanation(transaction, reason)
    some = None if lifted == holds_at(transaction.trial.holds, site) else [hold.entry for hold in lifted]
    return transaction.apply(
        events.Resumed(site, by_committee, said, _new_plan(transaction, site, arm), some)
    )


def _new_plan(transaction: TrialTransaction, site: str | None, arm: str | None) -> events.NewPlan | None:
    if site or not (transaction.access.may(Right.DECIDE) and transaction.protocol.blinded):
        return None
    return events.NewPlan(arm, transaction.policy_state_after(transaction.trial.looks_in_force))


def _reason_for(transaction: TrialTransaction, hold: Hold) -> str:
    (entry,) = entries.page(transaction.connection, transaction.trial.id, hold.entry - 1, hold.entry, 1)
    return str(readable(entry, PARTS).details["reason"])
