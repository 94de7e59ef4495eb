"""The stratified t comparison of each pair of arms, with plan periods as the strata."""

from dataclasses import dataclass

import numpy as np

from armwise.inference.student import normal_equivalent
from armwise.policies.arrays import Floats, Sums, ratio
from armwise.policies.cells import Cells, Totals
from armwise.policies.pairs import Pairs
from armwise.policies.skewness import skew_allowance


@dataclass(frozen=True)
class ContinuousComparison(Sums):
    # By pair. The score's variance is `first_load` times the first arm's, plus the same for the second.
    score: Floats
    first_load: Floats
    second_load: Floats
    # By arm, inside periods. Squares over freedom estimate the variance, and likewise for cubes.
    totals: Totals
    squares: Floats
    freedom: Floats
    cubes: Floats
    cube_freedom: Floats

    @classmethod
    def of(cls, cells: Cells, pairs: Pairs) -> "ContinuousComparison":
        assert cells.squares is not None and cells.cubes is not None
        n, other_n = pairs.sides(cells.n)
        mean, other_mean = pairs.sides(cells.mean)
        part = ratio(n, n + other_n)
        weight = part * other_n
        freedom = np.maximum(cells.n - 1, 0)
        return cls(
            score=weight * (mean - other_mean),
            first_load=weight * (1 - part),
            second_load=weight * part,
            totals=Totals.of(cells),
            squares=cells.squares,
            freedom=freedom,
            cubes=cells.cubes,
            cube_freedom=ratio(freedom * (freedom - 1), cells.n),
        )

    def z(self, pairs: Pairs) -> Floats:
        """By pair: the first arm's lead by the more cautious of the pooled and the Welch t, or NaN."""
        freedom, other_freedom = pairs.sides(np.maximum(self.freedom, 1))
        squares, other_squares = pairs.sides(self.squares)
        both = freedom + other_freedom
        pooled = (squares + other_squares) / both * (self.first_load + self.second_load)
        own = squares / freedom * self.first_load
        welch = own + other_squares / other_freedom * self.second_load
        spread = welch > 0
        pooled, welch = np.where(spread, pooled, 1), np.where(spread, welch, 1)
        welch_freedom = 1 / ((own / welch) ** 2 / freedom + (1 - own / welch) ** 2 / other_freedom)
        size = np.minimum(
            normal_equivalent(np.abs(self.score) / np.sqrt(pooled), both),
            normal_equivalent(np.abs(self.score) / np.sqrt(welch), welch_freedom),
        )
        # With no spread t is infinite. A permutation test of two constant arms gives about this.
        size = np.where(spread, size, np.sqrt(2 * np.minimum(freedom, other_freedom)))
        comparable = (np.minimum(*pairs.sides(self.freedom)) > 0) & (self.first_load > 0)
        return np.where(comparable, np.sign(self.score) * size, np.nan)

    def allowance(self, bound: float, pairs: Pairs) -> Floats:
        """By rival: how much of its lead is put down to skewness."""
        variance = ratio(self.squares, self.freedom)
        cubes = self.cubes * (self.cube_freedom > 0)
        skewness = ratio(cubes, self.cube_freedom * variance * np.sqrt(variance))
        return skew_allowance(skewness, variance, np.maximum(self.totals.n, 1), bound, pairs)

    def beliefs(self) -> tuple[Floats, Floats]:
        """By arm: its mean and that mean's variance, with a small arm's spread drawn toward the others'."""
        freedom = self.freedom.sum(axis=1, keepdims=True)
        common = np.where(freedom > 0, ratio(self.squares.sum(axis=1, keepdims=True), freedom), np.inf)
        variance = (self.squares + 2 * common) / (self.freedom + 2)
        return self.totals.mean, np.where(self.totals.n > 0, variance / np.maximum(self.totals.n, 1), np.inf)
