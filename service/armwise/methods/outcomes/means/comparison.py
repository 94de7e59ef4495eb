"""The stratified t comparison of each pair of arms, with plan periods as the strata."""

from dataclasses import dataclass

import numpy as np

from armwise.methods.numerics.arrays import Floats, ratio
from armwise.methods.numerics.pairs import Pairs
from armwise.methods.numerics.student import CautiousT
from armwise.methods.outcomes.cells import MomentCells, Totals
from armwise.methods.outcomes.comparison import PairComparison
from armwise.methods.outcomes.skewness import CentralSums, skew_allowance
from armwise.methods.versions import Method
from armwise.protocol import Protocol


@dataclass(frozen=True)
class StratifiedT(PairComparison):
    # By pair. The score's variance is `first_load` times the first arm's, plus the same for the second.
    score: Floats
    first_load: Floats
    second_load: Floats
    # By arm, inside periods. All but the totals are those of `CentralSums`.
    totals: Totals
    squares: Floats
    df: Floats
    cubes: Floats
    cube_df: Floats

    @classmethod
    def of(cls, cells: MomentCells, pairs: Pairs) -> "StratifiedT":
        n, other_n = pairs.sides(cells.n)
        mean, other_mean = pairs.sides(cells.mean)
        part = ratio(n, n + other_n)
        weight = part * other_n
        return cls(
            score=weight * (mean - other_mean),
            first_load=weight * (1 - part),
            second_load=weight * part,
            totals=Totals.of(cells),
            **CentralSums.of(cells)._asdict(),
        )

    def z(self, pairs: Pairs) -> Floats:
        test = CautiousT(pairs.sides(self.squares), pairs.sides(self.df), (self.first_load, self.second_load))
        return np.where(test.testable, test.z(self.score), np.nan)

    def allowance(self, bound: float, pairs: Pairs, method: Method) -> Floats:
        moments, n = (
            CentralSums(self.squares, self.df, self.cubes, self.cube_df),
            np.maximum(self.totals.n, 1),
        )
        return skew_allowance(moments.skewness, moments.variance, n, bound, pairs, method)

    def beliefs(self) -> tuple[Floats, Floats]:
        """By arm: its mean and that mean's variance, with a small arm's spread drawn toward the others'."""
        df = self.df.sum(axis=1, keepdims=True)
        common = np.where(df > 0, ratio(self.squares.sum(axis=1, keepdims=True), df), np.inf)
        variance = (self.squares + 2 * common) / (self.df + 2)
        return self.totals.mean, np.where(self.totals.n > 0, variance / np.maximum(self.totals.n, 1), np.inf)

    @staticmethod
    def enough_outcomes(protocol: Protocol, method: Method) -> float:
        """Fewer may not show the skewness that would mislead a t test."""
        return method.enough_measurements * protocol.dimension
