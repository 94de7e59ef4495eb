"""What follows once a ledger's time has been put back.

An assignment that was dated in the future had been made by the time of the correction. Its follow-up is timed
from then, so that no outcome counts too soon.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

import numpy as np

from armwise.trial.roster import Roster, to_microseconds


@dataclass(frozen=True)
class ClockCorrection:
    entry: int
    enrolled: int
    at: datetime


def followed_from(corrections: Sequence[ClockCorrection], sequence: int, assigned_at: datetime) -> datetime:
    return min([assigned_at, *(each.at for each in corrections if sequence <= each.enrolled)])


def as_corrected(corrections: Sequence[ClockCorrection], roster: Roster, position: int) -> Roster:
    """`followed_from` for everyone, by the corrections that had been made at this point in the ledger."""
    for each in corrections:
        if each.entry <= position:
            times = roster.assigned_at.copy()
            np.minimum(times[: each.enrolled], to_microseconds(each.at), out=times[: each.enrolled])
            roster = replace(roster, assigned_at=times)
    return roster
