"""What a stored trial's next look is waiting for."""

from datetime import datetime
from functools import cache

from armwise.ledger.entry import read_public
from armwise.runtime.context import TrialContext
from armwise.storage import entries
from armwise.trial.progress.due import Readiness, readiness
from armwise.trial.roster import Roster


def readiness_of(context: TrialContext, roster: Roster | None = None) -> Readiness:
    trial = context.trial

    @cache
    def time_of(sequence: int) -> datetime:
        """Whatever was dated after a later correction of the clock had happened by then."""
        (entry,) = entries.page(context.connection, trial.id, sequence - 1, sequence, 1)
        corrections = (each.at for each in trial.clock_corrections if each.entry > sequence)
        return min([read_public(entry.text).at, *corrections])

    return readiness(trial, context.roster() if roster is None else roster, context.now, time_of)
