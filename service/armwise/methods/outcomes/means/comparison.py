"""The stratified t comparison of each pair of arms, with plan periods as the strata."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from armwise.methods.numerics.arrays import Floats, ratio
from armwise.methods.numerics.pairs import Pairs
from armwise.methods.numerics.student import CautiousT
from armwise.methods.outcomes.cells import MeasuredCells, Totals
from armwise.methods.outcomes.comparison import PairComparison
from armwise.methods.outcomes.skewness import skew_allowance
from armwise.methods.outcomes.tails import Shapes, Side, Support, Tail, guarded
from armwise.methods.versions import Method
from armwise.protocol import Protocol


@dataclass(frozen=True)
class StratifiedT(PairComparison):
    # By pair. The score's variance is `first_load` times the first arm's, plus the same for the second.
    first_load: Floats
    second_load: Floats
    # By arm.
    totals: Totals
    shapes: Shapes

    @classmethod
    def of(cls, cells: MeasuredCells, pairs: Pairs) -> "StratifiedT":
        n, other_n = pairs.sides(cells.n)
        mean, other_mean = pairs.sides(cells.mean)
        part = ratio(n, n + other_n)
        weight = part * other_n
        return cls(
            weight * (mean - other_mean),
            weight * (1 - part),
            weight * part,
            Totals.of(cells),
            Shapes.of(cells),
        )

    def in_shared_strata(self, cells: MeasuredCells, pairs: Pairs) -> "StratifiedT":
        sides = (
            Shapes.beside(cells, pairs.first, pairs.second),
            Shapes.beside(cells, pairs.second, pairs.first),
        )
        first, second = (Shapes(*(part.T for part in vars(side).values())) for side in sides)
        return _InSharedStrata(**vars(self), sides=(first, second))

    def _test(self, pairs: Pairs) -> CautiousT:
        squares, df = pairs.sides(self.shapes.squares), pairs.sides(self.shapes.df)
        return CautiousT(squares, df, (self.first_load, self.second_load))

    def _tails(self, pairs: Pairs, method: Method, support: Support) -> Iterable[Iterable[Tail]]:
        """Upward and downward, each for the first side and the second."""
        return (map(Tail, *map(pairs.sides, each)) for each in self.shapes.tails(support, method, arm_axis=1))

    def z(self, pairs: Pairs) -> Floats:
        test = self._test(pairs)
        return np.where(test.testable, test.z(self.score), np.nan)

    def net_leads(self, bound: float, pairs: Pairs, method: Method, support: Support) -> Floats:
        if not method.guards_against_tails:
            return super().net_leads(bound, pairs, method, support)
        test, weight = self._test(pairs), self.first_load + self.second_load
        upward, downward = self._tails(pairs, method, support)
        by_side = zip(test.variances, (self.first_load, self.second_load), upward, downward, strict=True)
        # The third moment is taken as if the pair's shares had been the same in every period.
        first, second = (
            Side(variance * load, variance * np.sqrt(variance) * ratio(load * load, weight), up, down)
            for variance, load, up, down in by_side
        )
        z = np.where(test.testable, test.z(guarded(self.score, first, second, test.least_df, method)), np.nan)
        return pairs.by_rival(z, -z)

    def allowance(self, bound: float, pairs: Pairs, method: Method) -> Floats:
        moments, n = self.shapes.central, np.maximum(self.totals.n, 1)
        return skew_allowance(moments.skewness, moments.variance, n, bound, pairs, method)

    def slope(self, pairs: Pairs) -> Floats:
        return self.first_load + self.second_load

    def beliefs(self) -> tuple[Floats, Floats]:
        """By arm: its mean and that mean's variance, with a small arm's spread drawn toward the others'."""
        squares, df = self.shapes.squares, self.shapes.df
        all_df = df.sum(axis=1, keepdims=True)
        common = np.where(all_df > 0, ratio(squares.sum(axis=1, keepdims=True), all_df), np.inf)
        variance = (squares + 2 * common) / (df + 2)
        return self.totals.mean, np.where(self.totals.n > 0, variance / np.maximum(self.totals.n, 1), np.inf)

    @staticmethod
    def enough_outcomes(protocol: Protocol, method: Method) -> float:
        """Fewer may not show the skewness that would mislead a t test."""
        return method.enough_measurements * protocol.dimension


@dataclass(frozen=True)
class _InSharedStrata(StratifiedT):
    sides: tuple[Shapes, Shapes]  # by pair

    def _test(self, pairs: Pairs) -> CautiousT:
        squares, df = [side.squares for side in self.sides], [side.df for side in self.sides]
        return CautiousT(squares, df, (self.first_load, self.second_load))

    def _tails(self, pairs: Pairs, method: Method, support: Support) -> Iterable[Iterable[Tail]]:
        return zip(*(side.tails(support, method, arm_axis=1) for side in self.sides), strict=True)
