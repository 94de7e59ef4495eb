"""Locking the data for a blind review, and unlocking them to correct what it finds."""

from datetime import datetime
from typing import Annotated

from armwise.errors import Conflict
from armwise.features.oversight.closing import recorded
from armwise.ledger import records
from armwise.ledger.entry import readable
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, changing, reading
from armwise.runtime.disclosure import disclose, sees
from armwise.runtime.outcome_statuses import pending_at_closure, roster_by_groups
from armwise.runtime.results import Open, Result, Reveals
from armwise.runtime.service import Service
from armwise.runtime.views import TrialView, trial_view
from armwise.trial import events
from armwise.trial.follow_up import still_followed, why_unsettled


class LockChange(Result, frozen=True):
    locked: Annotated[bool, Reveals.TRIAL_STATUS]
    by: Open[str]
    at: Open[datetime]


def lock(service: Service, actor: Actor, trial_id: str, reason: str, advised: bool = False) -> TrialView:
    """It ends enrolment first, as closure does. A retry changes nothing."""
    with changing(service, actor, trial_id, Right.MANAGE_TRIAL) as transaction:
        trial = transaction.trial
        trial.require_activated()
        trial.require_not_closed()
        if not trial.locked:
            _require_known_to_be_complete(transaction)
            pending, why = pending_at_closure(transaction), _reason(transaction, reason, advised)
            if trial.recruiting:
                transaction.apply(events.Stopped(why))
            followed = still_followed(transaction.protocol, transaction.roster(), transaction.now)
            transaction.apply(events.Locked(why, pending, followed and not trial.first_locked_at))
    return trial_view(transaction)


def check_lock(service: Service, actor: Actor, trial_id: str) -> None:
    """So that nobody signs for a lock that pending outcomes would refuse."""
    with reading(service, actor, trial_id, Right.MANAGE_TRIAL) as context:
        if not (context.trial.locked or context.access.closed):
            _require_known_to_be_complete(context)
            _require_none_seen_pending(context)


def check_closure(service: Service, actor: Actor, trial_id: str) -> None:
    """The same, for closing."""
    with reading(service, actor, trial_id, Right.MANAGE_TRIAL) as context:
        if not context.access.closed:
            _require_none_seen_pending(context)


def _require_none_seen_pending(context: TrialContext) -> None:
    """A check that passed would tell a blind reader of events, and commit them to nothing."""
    if sees(context.access, Reveals.EXACT_OUTCOME_COUNT) and (pending := pending_at_closure(context)):
        raise Conflict(why_unsettled(context.protocol, str(pending)), pending=pending)


def unlock(service: Service, actor: Actor, trial_id: str, reason: str) -> TrialView:
    """A retry changes nothing."""
    with changing(service, actor, trial_id, Right.MANAGE_TRIAL) as transaction:
        trial = transaction.trial
        trial.require_not_closed()
        if trial.locked or not trial.first_locked_at:
            transaction.apply(events.Unlocked(_reason(transaction, reason)))
    return trial_view(transaction)


def lock_history(service: Service, actor: Actor, trial_id: str) -> list[LockChange]:
    with reading(service, actor, trial_id, Right.HOLD) as context:
        found = [*recorded(context, records.LOCKED), *recorded(context, records.UNLOCKED)]
        made = (readable(each, ()) for each in sorted(found, key=lambda each: each.sequence))
        changes = [LockChange(each.action == records.LOCKED, each.actor, each.at) for each in made]
        return disclose(context, changes, "trial")


def _reason(context: TrialContext, text: str, advised: bool = False) -> events.Reason:
    return events.Reason(text, informed=advised or context.access.may(Right.READ_LOOKS))


def _require_known_to_be_complete(context: TrialContext) -> None:
    """A lock that succeeded during follow-up would tell a blind reader that those in it had had the event."""
    outcome = context.protocol.outcome
    if outcome.timed or not outcome.events_come_early or sees(context.access, Reveals.EXACT_OUTCOME_COUNT):
        return
    if most := roster_by_groups(context).pending:
        raise Conflict(why_unsettled(context.protocol, f"up to {most}"), pending=most)
