"""Whole rows of a finished trial: several outcomes, their days, and what was known at enrolment."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np

from armwise.methods.numerics.arrays import Floats
from armwise.methods.outcomes.interface import kind_of
from armwise.methods.outcomes.model import OutcomeModel
from armwise.protocol import Protocol
from armwise.protocol.outcome import Observation

Fate = Mapping[int, Observation]  # by index into the protocol's outcomes
_SWEEPS = 20


class RealRow(NamedTuple):
    fate: Fate  # it has the main and any early outcome, and may lack the others
    baseline: Mapping[str, Any]  # by the name of a term; None where it is unknown


def merits_of(protocol: Protocol, by_arm: Sequence[Sequence[Observation]]) -> Floats:
    """Of the main outcome, in the units of regret. Higher is better."""
    kind = kind_of(protocol)
    values = tuple(np.array([each.value for each in own], float) for own in by_arm)
    days = tuple(np.array([each.days for each in own], float) for own in by_arm)
    means = tuple(float(own.mean()) for own in values)
    return kind.merits(OutcomeModel(means, data=values, data_days=days))


def mean_of(protocol: Protocol, seen: Sequence[Observation]) -> float:
    """The mean value or, of a time to event, Kaplan and Meier's chance of it by the end of follow-up."""
    if protocol.outcome.timed:
        return 1 - abs(float(merits_of(protocol, [seen])[0]))
    return fmean(each.value for each in seen)


@dataclass(frozen=True)
class RealRows:
    """Each participant's outcomes are those of a real one on the same arm, drawn with replacement.

    Strata are needed before the arm is known. So a participant is a rank in prognosis, which picks a row on
    every arm. One of those rows gives the strata and covariates, and the assigned arm's gives the outcomes.
    """

    protocol: Protocol
    by_arm: Sequence[Sequence[RealRow]]
    left_out: int = 0  # rows with no outcome
    notes: Sequence[str] = ()

    @property
    def size(self) -> int:
        return sum(map(len, self.by_arm))

    @property
    def main_outcomes(self) -> list[list[Observation]]:
        return [[row.fate[0] for row in rows] for rows in self.by_arm]

    @property
    def means(self) -> Sequence[float]:
        return [mean_of(self.protocol, own) for own in self.main_outcomes]

    def baseline_at(self, rank: float, chance: Random) -> Mapping[str, Any]:
        (arm,) = chance.choices(range(len(self.by_arm)), list(map(len, self.by_arm)))
        return self._at(arm, rank).baseline

    def fate_at(self, arm: int, rank: float) -> Fate:
        return self._at(arm, rank).fate

    def _at(self, arm: int, rank: float) -> RealRow:
        return self._ranked[arm][int(rank * len(self.by_arm[arm]))]

    @cached_property
    def _ranked(self) -> list[list[RealRow]]:
        """Rows that are alike at baseline stand together, in an order that owes nothing to their outcomes."""
        prognosis, chance = iter(self._prognosis().tolist()), Random(0)
        keyed = [
            [(next(prognosis), repr(row.baseline), chance.random(), row) for row in rows]
            for rows in self.by_arm
        ]
        return [[each[-1] for each in sorted(own, key=lambda each: each[:-1])] for own in keyed]

    def _prognosis(self) -> Floats:
        """Least squares of the main outcome on the arm and the terms, by backfitting, less the arm's part."""
        rows, kind = [row for own in self.by_arm for row in own], kind_of(self.protocol)
        left, days = np.array([row.fate[0] for row in rows], float).T
        if kind.timed:
            left = kind.observed(left, days, np.array(np.inf))[1].astype(float)
        arm = np.repeat(np.arange(len(self.by_arm)), list(map(len, self.by_arm)))
        groupings, slopes = [arm], []
        for term in (each for each in self.protocol.terms if each.name in rows[0].baseline):
            cells = [row.baseline[term.name] for row in rows]
            if term.levels:
                groupings.append(np.unique([each or "" for each in cells], return_inverse=True)[1])
            elif (known := ~np.isnan(numbers := np.array(cells, float))).any():
                groupings.append(np.unique(known, return_inverse=True)[1])
                slopes.append(np.where(known, numbers - numbers[known].mean(), 0))
        prognosis = np.zeros(len(rows))
        for _ in range(_SWEEPS):
            for group in groupings:
                fitted = (np.bincount(group, left) / np.bincount(group))[group]
                left, prognosis = left - fitted, prognosis + (group is not arm) * fitted
            for number in (each for each in slopes if each.any()):
                fitted = number * (number @ left) / (number @ number)
                left, prognosis = left - fitted, prognosis + fitted
        return prognosis

    def columns(self) -> list[dict[str, list[Any]]]:
        """By arm, as the simulator takes them."""
        deciding = self.protocol.outcomes[: self.protocol.steering_index + 1]

        def of_an_arm(rows: Sequence[RealRow]) -> dict[str, list[Any]]:
            found = {name: [row.baseline[name] for row in rows] for name in rows[0].baseline}
            for index, outcome in enumerate(deciding):
                found[outcome.name] = [row.fate[index].value for row in rows]
                if outcome.timed:
                    found[f"{outcome.name}_days"] = [row.fate[index].days for row in rows]
            return found

        return list(map(of_an_arm, self.by_arm))
