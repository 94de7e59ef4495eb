"""Locking a trial's data before it is unblinded, and what may happen while they are locked."""

from datetime import datetime

from armwise.errors import Conflict
from armwise.trial import events
from armwise.trial.follow_up import why_unsettled
from armwise.trial.state import FOLLOW_UP, TrialState

# Whatever is not listed is refused, so that a new event cannot change locked data by oversight.
_WHILE_LOCKED = (events.Unlocked, events.Closed, events.Restored, events.KeyReplaced, events.ClockCorrected)


def require_allowed(state: TrialState, event: events.Event) -> None:
    if state.locked and not isinstance(event, _WHILE_LOCKED):
        state.require_unlocked()


def require_settled(state: TrialState, event: events.Locked | events.Closed) -> None:
    if pending := event.pending:
        raise Conflict(why_unsettled(state.protocol, str(pending)), pending=pending)
    if event.cuts_short and state.first_locked_at:
        raise Conflict("Follow-up ended at the first lock, so nothing later cuts it short.")


def lock(state: TrialState, event: events.Locked, at: datetime) -> None:
    state.require_unlocked()
    if state.status != FOLLOW_UP:
        raise Conflict("The data are locked only after enrolment has ended.")
    require_settled(state, event)
    state.locked, state.awaiting_committee_since = True, None
    state.first_locked_at = state.first_locked_at or at


def unlock(state: TrialState) -> None:
    """Follow-up and looks stay ended. Otherwise the end could be chosen again, in sight of the final test."""
    state.require_not_closed()
    if not state.locked:
        raise Conflict("The data are not locked.")
    state.locked = False
