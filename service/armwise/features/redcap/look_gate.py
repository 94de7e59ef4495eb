"""In a trial that is connected to REDCap, a look waits for a pull that began after it fell due."""

from datetime import timedelta

from armwise.features.redcap import queries
from armwise.features.redcap.queries import RedcapConnection
from armwise.ledger import records
from armwise.runtime.context import TrialContext, TrialTransaction

_FRESH_FOR = timedelta(minutes=10)


def is_open(context: TrialContext) -> bool:
    link = queries.find(context.connection, context.trial.id)
    if link is None:
        return True
    if link.pulls.served is None:
        return False
    look, entry, at = link.pulls.served
    # A pull that ended after the trial's row was read is not in this visit's snapshot.
    return (
        look == context.trial.looks + 1
        and entry <= context.trial.ledger_length
        and context.now < at + _FRESH_FOR
    )


def ask_for_pull(transaction: TrialTransaction, look_is_due: bool) -> list[str]:
    """For a look that has not run. The pull wakes the trial when it succeeds."""
    link = queries.find(transaction.connection, transaction.trial.id)
    if link is None:
        return []
    look = transaction.trial.looks + 1 if look_is_due else 0
    if look and link.pulls.awaited_by != look:
        link.pulls.due_at = transaction.now
    link.pulls.awaited_by, link.pulls.served = look, None
    events = [] if link.approved else hold(transaction, link)
    queries.save(transaction.connection, link)
    return events


def awaiting_look(context: TrialContext, link: RedcapConnection) -> int | None:
    look = context.trial.looks + 1
    return look if context.trial.may_look and link.pulls.awaited_by == look else None


def hold(transaction: TrialTransaction, link: RedcapConnection) -> list[str]:
    """Record, once for each look, that it is waiting for a pull that cannot be made."""
    look = awaiting_look(transaction, link)
    if look is None or look == link.pulls.held_look:
        return []
    link.pulls.held_look = look
    transaction.record(records.look_held(look, link.approved))
    return [f"look {look} is held until REDCap can be read"]
