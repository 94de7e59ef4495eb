"""Some of a trial's participants, as a roster of their own."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from armwise.methods.numerics.arrays import Flags
from armwise.trial.clock_corrections import ClockCorrection, as_corrected
from armwise.trial.roster import OutcomeColumns, Roster

_OF_ASSIGNMENT = ("arm", "plan", "assigned_at", "randomised", "eligibility_group")
_OF_OUTCOME = ("status", "value", "days")


@dataclass(frozen=True)
class Excerpt:
    """Its roster numbers them from 1, in order. It is not for analysis: it has no baseline or `reports`."""

    sequences: NDArray[np.int64]
    roster: Roster

    @classmethod
    def of_everyone(cls, roster: Roster) -> "Excerpt":
        return cls(np.arange(1, len(roster) + 1), roster)

    def __len__(self) -> int:
        return len(self.sequences)

    def __getitem__(self, rows: slice | Flags) -> "Excerpt":
        return _combined([self], lambda columns: columns[0][rows])

    def updated(self, newer: "Excerpt") -> "Excerpt":
        """With everyone in `newer`, as they are there."""
        stay = ~np.isin(self.sequences, newer.sequences)
        before = np.searchsorted(self.sequences[stay], newer.sequences)
        return _combined([self, newer], lambda columns: np.insert(columns[0][stay], before, columns[1]))

    def corrected(self, corrections: Sequence[ClockCorrection], position: int) -> "Excerpt":
        among_these = [
            replace(each, enrolled=int(np.searchsorted(self.sequences, each.enrolled, side="right")))
            for each in corrections
        ]
        return Excerpt(self.sequences, as_corrected(among_these, self.roster, position))


class Outstanding(NamedTuple):
    """An excerpt with everyone who could be overdue at `since` or later, as the trial stood at `position`."""

    excerpt: Excerpt
    position: int
    enrolled: int
    since: datetime
    clock_corrections: Sequence[ClockCorrection]


def _combined(parts: Sequence[Excerpt], combine: Callable[[list[NDArray[Any]]], NDArray[Any]]) -> Excerpt:
    rosters = [each.roster for each in parts]

    def columns(names: Sequence[str], index: int = 0) -> dict[str, Any]:
        own = [each.for_outcome(index) for each in rosters]
        return {name: combine([getattr(each, name) for each in own]) for name in names}

    no_reports = np.zeros((0, 4))
    further = {
        index: OutcomeColumns(**columns(_OF_OUTCOME, index), reports=no_reports)
        for index in {index for each in rosters for index in each.further}
    }
    main = columns(_OF_ASSIGNMENT + _OF_OUTCOME)
    roster = Roster(**main, reports=no_reports, further=further, baseline=np.zeros((0, 0)))
    return Excerpt(combine([each.sequences for each in parts]), roster)
