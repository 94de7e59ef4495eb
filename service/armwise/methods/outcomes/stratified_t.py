"""The stratified t comparison of each pair of arms, with plan periods as the strata."""

from dataclasses import dataclass

import numpy as np

from armwise.methods.numerics.arrays import Floats, Sums, ratio
from armwise.methods.numerics.pairs import Pairs
from armwise.methods.numerics.student import normal_equivalent
from armwise.methods.outcomes.cells import Cells, Totals
from armwise.methods.outcomes.skew_allowance import skew_allowance


@dataclass(frozen=True)
class ContinuousComparison(Sums):
    # By pair. The score's variance is `first_load` times the first arm's, plus the same for the second.
    score: Floats
    first_load: Floats
    second_load: Floats
    # By arm, inside periods. Squares over freedom estimate the variance, and likewise for cubes.
    totals: Totals
    squares: Floats
    df: Floats
    cubes: Floats
    cube_df: Floats

    @classmethod
    def of(cls, cells: Cells, pairs: Pairs) -> "ContinuousComparison":
        assert cells.squares is not None and cells.cubes is not None
        n, other_n = pairs.sides(cells.n)
        mean, other_mean = pairs.sides(cells.mean)
        part = ratio(n, n + other_n)
        weight = part * other_n
        df = np.maximum(cells.n - 1, 0)
        return cls(
            score=weight * (mean - other_mean),
            first_load=weight * (1 - part),
            second_load=weight * part,
            totals=Totals.of(cells),
            squares=cells.squares,
            df=df,
            cubes=cells.cubes,
            cube_df=ratio(df * (df - 1), cells.n),
        )

    def z(self, pairs: Pairs) -> Floats:
        """By pair: the first arm's lead by the more cautious of the pooled and the Welch t, or NaN."""
        df, other_df = pairs.sides(np.maximum(self.df, 1))
        squares, other_squares = pairs.sides(self.squares)
        both = df + other_df
        pooled = (squares + other_squares) / both * (self.first_load + self.second_load)
        own = squares / df * self.first_load
        welch = own + other_squares / other_df * self.second_load
        spread = welch > 0
        pooled, welch = np.where(spread, pooled, 1), np.where(spread, welch, 1)
        welch_df = 1 / ((own / welch) ** 2 / df + (1 - own / welch) ** 2 / other_df)
        size = np.minimum(
            normal_equivalent(np.abs(self.score) / np.sqrt(pooled), both),
            normal_equivalent(np.abs(self.score) / np.sqrt(welch), welch_df),
        )
        # With no spread t is infinite. A permutation test of two constant arms gives about this.
        size = np.where(spread, size, np.sqrt(2 * np.minimum(df, other_df)))
        comparable = (np.minimum(*pairs.sides(self.df)) > 0) & (self.first_load > 0)
        return np.where(comparable, np.sign(self.score) * size, np.nan)

    def allowance(self, bound: float, pairs: Pairs) -> Floats:
        """By rival: how much of its lead is put down to skewness."""
        variance = ratio(self.squares, self.df)
        cubes = self.cubes * (self.cube_df > 0)
        skewness = ratio(cubes, self.cube_df * variance * np.sqrt(variance))
        return skew_allowance(skewness, variance, np.maximum(self.totals.n, 1), bound, pairs)

    def beliefs(self) -> tuple[Floats, Floats]:
        """By arm: its mean and that mean's variance, with a small arm's spread drawn toward the others'."""
        df = self.df.sum(axis=1, keepdims=True)
        common = np.where(df > 0, ratio(self.squares.sum(axis=1, keepdims=True), df), np.inf)
        variance = (self.squares + 2 * common) / (self.df + 2)
        return self.totals.mean, np.where(self.totals.n > 0, variance / np.maximum(self.totals.n, 1), np.inf)
