"""In a trial that is connected to REDCap, a look waits for a pull that began after it fell due."""

from datetime import timedelta

from armwise.ledger import records
from armwise.operations.visit import Change, Visit
from armwise.storage import redcap
from armwise.storage.redcap import Link

_FRESH_FOR = timedelta(minutes=10)


def is_open(visit: Visit) -> bool:
    link = redcap.find(visit.connection, visit.trial.id)
    if link is None:
        return True
    if link.pulls.served is None:
        return False
    look, entry, at = link.pulls.served
    # A pull that ended after the trial's row was read is not in this visit's snapshot.
    return (
        look == visit.trial.looks + 1 and entry <= visit.trial.ledger_length and visit.now < at + _FRESH_FOR
    )


def ask_for_pull(change: Change, look_is_due: bool) -> list[str]:
    """For a look that has not run. The pull wakes the trial when it succeeds."""
    link = redcap.find(change.connection, change.trial.id)
    if link is None:
        return []
    look = change.trial.looks + 1 if look_is_due else 0
    if look and link.pulls.awaited_by != look:
        link.pulls.due_at = change.now
    link.pulls.awaited_by, link.pulls.served = look, None
    events = [] if link.approved else hold(change, link)
    redcap.save(change.connection, link)
    return events


def awaiting_look(visit: Visit, link: Link) -> int | None:
    look = visit.trial.looks + 1
    return look if visit.trial.may_look and link.pulls.awaited_by == look else None


def hold(change: Change, link: Link) -> list[str]:
    """Record, once for each look, that it is waiting for a pull that cannot be made."""
    look = awaiting_look(change, link)
    if look is None or look == link.pulls.held_look:
        return []
    link.pulls.held_look = look
    change.record(records.look_held(look, link.approved))
    return [f"look {look} is held until REDCap can be read"]
