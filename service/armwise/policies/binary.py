"""The Cochran-Mantel-Haenszel comparison of each pair of arms, with plan periods as the strata."""

from dataclasses import dataclass

import numpy as np

from armwise.policies.arrays import Floats, Sums, ratio
from armwise.policies.cells import Cells, Totals
from armwise.policies.pairs import Pairs


@dataclass(frozen=True)
class BinaryComparison(Sums):
    """By pair: the first arm's successes less those expected, and its hypergeometric moments."""

    score: Floats
    variance: Floats
    third_moment: Floats
    totals: Totals

    @classmethod
    def of(cls, cells: Cells, pairs: Pairs) -> "BinaryComparison":
        n, other_n = pairs.sides(cells.n)
        rate, other_rate = pairs.sides(cells.mean)
        both, gap = n + other_n, rate - other_rate
        part = ratio(n, both)
        weight = part * other_n
        pooled = other_rate + part * gap
        variance = weight * pooled * (1 - pooled) * both / np.maximum(both - 1, 1)
        third_moment = variance * (other_n - n) * (1 - 2 * pooled) / np.maximum(both - 2, 1)
        return cls(weight * gap, variance, third_moment, Totals.of(cells))

    def leads(self, bound: float, pairs: Pairs) -> Floats:
        """By rival: z, less the amount by which its skewness fattens the tail at the bound."""
        variance = np.where(self.variance > 0, self.variance, np.nan)
        spread = np.sqrt(variance)
        z, skewness = self.score / spread, self.third_moment / (variance * spread)
        allowance = skewness * (max(bound * bound - 1, 0) / 6)
        return pairs.by_rival(z - np.maximum(allowance, 0), np.minimum(allowance, 0) - z)

    def beliefs(self) -> tuple[Floats, Floats]:
        """By arm: the posterior mean and variance of its rate, from a uniform prior."""
        rate = (self.totals.total + 1) / (self.totals.n + 2)
        return rate, rate * (1 - rate) / (self.totals.n + 3)
