"""The Cochran-Mantel-Haenszel comparison of each pair of arms, with plan periods as the strata."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from armwise.methods.numerics.arrays import Floats, ratio
from armwise.methods.numerics.pairs import Pairs
from armwise.methods.outcomes.binary.exact_bound import exact_bound
from armwise.methods.outcomes.binary.fourfold_tables import hypergeometric_moments, rates_at
from armwise.methods.outcomes.cells import Cells, Totals
from armwise.methods.outcomes.comparison import PairComparison
from armwise.methods.outcomes.skewness import cornish_fisher_allowance
from armwise.methods.versions import Method
from armwise.protocol import Protocol


@dataclass(frozen=True)
class MantelHaenszel(PairComparison):
    """By pair: the first arm's successes less those expected, and its hypergeometric moments."""

    variance: Floats
    third_moment: Floats
    totals: Totals

    @classmethod
    def of(cls, cells: Cells, pairs: Pairs) -> "MantelHaenszel":
        n, other_n = pairs.sides(cells.n)
        rate, other_rate = pairs.sides(cells.mean)
        return cls(*hypergeometric_moments(rate, n, other_rate, other_n), Totals.of(cells))

    def z(self, pairs: Pairs) -> Floats:
        """By pair: how far the first arm leads. NaN while the two cannot be compared."""
        return self.score / np.sqrt(np.where(self.variance > 0, self.variance, np.nan))

    def allowance(self, bound: float, pairs: Pairs, method: Method) -> Floats:
        """By rival: how much of its lead is put down to the tail being fatter than a normal one."""
        spread = np.sqrt(self.variance)
        skewness = ratio(self.third_moment, self.variance * spread)
        allowance = cornish_fisher_allowance(skewness, bound, pairs)
        if len(pairs.first) == 1 and not method.exact_binary_bounds:
            # Two arms stay so evenly matched that near a rate of ½ the score moves in whole steps.
            rate = ratio(self.totals.total.sum(axis=1), self.totals.n.sum(axis=1))
            nearness = np.maximum(1 - np.abs(rate - 0.5) / method.continuity_within, 0)
            allowance += (method.continuity * nearness / np.maximum(spread[:, 0], 0.1))[:, None, None]
        return allowance

    @staticmethod
    def bound_for(arms: int, outcomes: list[int], bounds: list[float], method: Method) -> float:
        return exact_bound(arms, outcomes, bounds) if method.exact_binary_bounds else bounds[-1]

    def slope(self, pairs: Pairs) -> Floats:
        """From the pooled counts. Where shares have moved that is too steep, which only delays a drop."""
        n, other_n = pairs.sides(self.totals.n)
        return ratio(n * other_n, n + other_n)

    def less(self, difference: float, pairs: Pairs) -> Self:
        """With the moments of Miettinen and Nurminen's rates, since the arms then differ in variance."""
        n, other_n = pairs.sides(np.maximum(self.totals.n, 1))
        rate, other_rate = pairs.sides(self.totals.mean)
        own, other = rates_at(np.asarray(difference), rate, n, other_rate, other_n)
        mine, theirs = np.maximum(own * (1 - own), 0) / n, np.maximum(other * (1 - other), 0) / other_n
        slope = self.slope(pairs)
        return replace(
            super().less(difference, pairs),
            variance=slope**2 * (mine + theirs) * (n + other_n) / (n + other_n - 1),
            third_moment=slope**3 * (mine * (1 - 2 * own) / n - theirs * (1 - 2 * other) / other_n),
        )

    def beliefs(self) -> tuple[Floats, Floats]:
        """By arm: the posterior mean and variance of its rate, from a uniform prior."""
        rate = (self.totals.total + 1) / (self.totals.n + 2)
        return rate, rate * (1 - rate) / (self.totals.n + 3)

    @staticmethod
    def enough_outcomes(protocol: Protocol, method: Method) -> float:
        """Fewer could hardly reach the bound, so the risk is kept for a later look, if there is one."""
        last_look = max(protocol.boundaries[-2:-1], default=protocol.sample_size / 2)
        return min(method.enough_events * protocol.dimension, last_look)
