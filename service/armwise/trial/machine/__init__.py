"""The one state machine. Operations and the verifier change a trial only through `apply`."""

from armwise.trial import events
from armwise.trial.machine import adaptation, interventions, lifecycle, participants  # noqa: F401
from armwise.trial.machine.dispatch import Applied, Stamp, rule
from armwise.trial.progress import locks
from armwise.trial.state import TrialState

__all__ = ["EDITION", "Applied", "Stamp", "apply"]

# The edition of these rules. Raise it when one becomes stricter, and apply that one only where the stamp's
# edition is as high, so that an honest history still verifies. Add its action to `records.REVISED_ACTIONS`.
# 2: UCB shares a batch among the open arms alone. See `take_look`.
EDITION = 2


def apply(state: TrialState, event: events.Event, stamp: Stamp) -> Applied:
    """Change the state in place, or raise a Refusal and leave it as it was.

    It is called once for each entry, in the ledger's order, by whoever holds the trial's lock or replays its
    history. It has every rule that the state and the event can settle. The caller answers for the rest: who
    may act, that a draw or a look was worked out rightly, and `admission` for each participant and value.
    """
    locks.require_allowed(state, event)
    return rule.registry[type(event)](event, state, stamp) or Applied()
