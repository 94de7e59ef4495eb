"""The participants of virtual platform trials, each of whom has their own set of possible arms."""

import math
from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from scipy.special import ndtri

from armwise.methods.numerics.arrays import Flags, Floats, Integers
from armwise.planning.simulation.participants.cohort import Cohort
from armwise.planning.simulation.participants.luck import draw_luck
from armwise.planning.simulation.scenario import Scenario
from armwise.protocol import Protocol

_FEWEST_SUBSTITUTES = 100_000  # so that one seldom comes twice to the same trial


class PlatformCohort(Cohort):
    """Its shares are by replicate, by stretch between the timetable's `changes`, and by arm.

    Someone who would have fewer than two arms is refused, and someone without exclusions takes their place.
    """

    def __init__(self, protocol: Protocol, scenario: Scenario, random: Generator, replicates: int) -> None:
        super().__init__(protocol, scenario, random, replicates)
        size = protocol.sample_size
        self.changes = sorted({0, *(each["at"] for each in scenario.timetable)})
        self._stretch = np.searchsorted(self.changes, self._places, side="right") - 1
        self._sizes = {arm: each.sample_size for arm, each in protocol.added_arms.items() if each.sample_size}
        self._excluded = {
            protocol.arm_ids.index(arm): self._exclusions(rate, self._fates[0].luck)
            for arm, rate in scenario.exclusions.items()
        }
        self._outlooks = self._with_substitutes() if self._excluded and scenario.exclusion_correlation else []
        self._limited = sorted({*self._sizes, *self._excluded})
        self.group = np.zeros(self.arm.shape, np.int32)  # a bit for each limited arm that was withheld
        # By replicate and arm: the participants by when it is full, or more than there are.
        self.full_at = np.full((replicates, len(protocol.arms)), size + 1)
        self.room = np.full(replicates, size)  # for how many there are at least two arms

    def _exclusions(self, rate: float, luck: Floats) -> Flags:
        """By a normal copula with the quantile of the main outcome."""
        correlation, own = (
            self._scenario.exclusion_correlation or 0,
            self._random.standard_normal(luck.shape),
        )
        if correlation:
            own = correlation * ndtri(luck) + math.sqrt(1 - correlation**2) * own
        return np.asarray(own < ndtri(rate))

    def _with_substitutes(self) -> list[tuple[Floats, Floats, Floats]]:
        """For each quantile and baseline term: the array in use, as it was drawn, and the substitutes'.

        Exclusions go with the outlook, so whoever takes a refused place must bring their own.
        """
        pool = 1, max(self.arm.size, _FEWEST_SUBSTITUTES)
        lucks, baseline = draw_luck(self._random, self._scenario, self._protocol.terms, pool)
        excluded = [self._exclusions(rate, lucks[0])[0] for rate in self._scenario.exclusions.values()]
        if not len(unrestricted := np.flatnonzero(~np.any(excluded, axis=0))):
            return []
        chosen = self._random.choice(unrestricted, self.arm.shape)
        pairs = list(zip((each.luck for each in self._fates), lucks, strict=False))
        if baseline is not None and self._baseline is not None:
            pairs += zip(self._baseline, baseline, strict=True)
        return [(in_use, in_use.copy(), spare[0, chosen]) for in_use, spare in pairs]

    def _arms_at(self, turn: NDArray[Any], shares: Floats, rows: Flags, enrolled: Integers) -> NDArray[Any]:
        """An arm that fills up changes every later draw, so arms are found full one at a time."""
        size, first = len(self._places), len(self._places) - turn.shape[1]
        to_come, whole = self._places[first:] >= enrolled[:, None], self.arm[rows]
        full_at = np.where(self.full_at[rows] <= enrolled[:, None], self.full_at[rows], size + 1)
        for _ in range(len(self._sizes) + 1):
            arm, group, too_few, refused = self._draw(turn, shares, rows, full_at)
            whole[:, first:] = np.where(to_come, arm, whole[:, first:])
            fills = np.full_like(full_at, size + 1)
            for own, places in self._sizes.items():
                fills[:, own] = np.count_nonzero((whole == own).cumsum(axis=1) < places, axis=1) + 1
            fills[full_at <= size] = size + 1
            if fills.min() > size:
                break
            full_at = np.where(fills == fills.min(axis=1, keepdims=True), np.minimum(fills, full_at), full_at)
        too_few &= to_come
        self.full_at[rows] = full_at
        self.room[rows] = np.where(too_few.any(axis=1), first + too_few.argmax(axis=1), size)
        self.group[rows, first:] = np.where(to_come, group, self.group[rows, first:])
        for in_use, drawn, spare in self._outlooks:
            now = np.where(refused, spare[rows, first:], drawn[rows, first:])
            in_use[rows, first:] = np.where(to_come, now, in_use[rows, first:])
        return arm

    def _draw(
        self, turn: NDArray[Any], shares: Floats, rows: Flags, full_at: Integers
    ) -> tuple[NDArray[Any], NDArray[Any], Flags, Flags]:
        """Each participant's arm and group, whether arms are too few for anyone, and whether for them."""
        first = len(self._places) - turn.shape[1]
        planned = shares.astype(np.float32).transpose(2, 0, 1)[:, :, self._stretch[first:]]
        possible = planned > 0
        for arm in self._sizes:
            possible[arm] &= self._places[first:] < full_at[:, [arm]]
        left, own = possible.sum(axis=0), possible.copy()
        for arm, excluded in self._excluded.items():
            own[arm] &= ~excluded[rows, first:]
        refused = own.sum(axis=0) < 2
        possible = np.where(refused, possible, own)
        group = np.zeros(turn.shape, np.int32)
        for bit, arm in enumerate(self._limited):
            group |= ((planned[arm] > 0) & ~possible[arm]).astype(np.int32) << bit
        edges = (planned * possible).cumsum(axis=0)
        passed = (edges[:-1] <= turn * edges[-1]) & (edges[:-1] < edges[-1])
        return passed.sum(axis=0, dtype=np.uint8), group, left < 2, refused

    def _strata(self, through: int) -> tuple[int, NDArray[Any]]:
        plan = self.period[:, :through].astype(np.int64) * len(self.changes) + self._stretch[:through]
        codes, stratum = np.unique(plan << len(self._limited) | self.group[:, :through], return_inverse=True)
        return max(len(codes), 1), stratum.reshape(plan.shape)
