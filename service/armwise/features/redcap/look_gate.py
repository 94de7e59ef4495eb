"""In a trial that is connected to REDCap, a look waits for a pull that began after it fell due."""

from datetime import timedelta

from armwise.features.redcap import queries
from armwise.features.redcap.queries import RedcapConnection
from armwise.ledger import records
from armwise.runtime.context import TrialContext, TrialTransaction

_FRESH_FOR = timedelta(minutes=10)


def is_open(context: TrialContext) -> bool:
    redcap = queries.find(context.connection, context.trial.id)
    if redcap is None:
        return True
    if redcap.pulls.served is None:
        return False
    look, entry, at = redcap.pulls.served
    # A pull that ended after the trial's row was read is not in this transaction's snapshot.
    return (
        look == context.trial.looks + 1
        and entry <= context.trial.ledger_length
        and context.now < at + _FRESH_FOR
    )


def ask_for_pull(transaction: TrialTransaction, look_is_due: bool) -> list[str]:
    """For a look that has not run. The pull wakes the trial when it succeeds."""
    redcap = queries.find(transaction.connection, transaction.trial.id)
    if redcap is None:
        return []
    look = transaction.trial.looks + 1 if look_is_due else 0
    if look and redcap.pulls.awaited_by != look:
        redcap.pulls.due_at = transaction.now
    redcap.pulls.awaited_by, redcap.pulls.served = look, None
    events = [] if redcap.approved else hold(transaction, redcap)
    queries.save(transaction.connection, redcap)
    return events


def awaiting_look(context: TrialContext, redcap: RedcapConnection) -> int | None:
    look = context.trial.looks + 1
    return look if context.trial.may_look and redcap.pulls.awaited_by == look else None


def hold(transaction: TrialTransaction, redcap: RedcapConnection) -> list[str]:
    """Record, once for each look, that it is waiting for a pull that cannot be made."""
    look = awaiting_look(transaction, redcap)
    if look is None or look == redcap.pulls.held_look:
        return []
    redcap.pulls.held_look = look
    transaction.record(records.look_held(look, redcap.approved))
    return [f"look {look} is held until REDCap can be read"]
