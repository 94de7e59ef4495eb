"""The stages' differences in means as one t statistic, guarded against long tails."""

from functools import cached_property

import numpy as np

from armwise.methods.numerics.arrays import TINY, Flags, Floats, Integers
from armwise.methods.numerics.student import CautiousT
from armwise.methods.outcomes.stages import Score
from armwise.methods.outcomes.tails import Shapes, Side, Support, Tail, guarded
from armwise.methods.versions import Method


class MeanScore(Score):
    """`sums` holds the score and its slope in the true difference. Then come what multiplies the arm's and
    the reference's variance in the score's, and the same for their third moments.

    `sides` says which of `shapes` are the arms', and which is the reference's or, if each has its own, are.
    """

    def __init__(
        self,
        added: Flags,
        sums: Floats,
        shapes: Shapes,
        sides: tuple[Integers, Integers],
        support: Support,
        method: Method,
    ) -> None:
        self.sums, self.shapes, self._support, self._method = sums, shapes, support, method
        self._sides = sides
        squares, df = ([part[side] for side in self._sides] for part in (shapes.squares, shapes.df))
        self._test = CautiousT(squares, df, (sums[2], sums[3]), method.variance_ratio_doubt)
        self.present = added & self._test.testable

    @property
    def own_variance(self) -> Floats:
        """The arm's part in the sum of its variance and the reference's, drawn toward a half while few."""
        own, theirs = self._test.variances
        df = np.minimum(*(self.shapes.df[side] for side in self._sides))
        return np.asarray(0.5 + (own - theirs) / (2 * (own + theirs) + TINY) * df / (df + 10))

    def z(self, value: Floats | None = None) -> Floats:
        score = self.sums[0] if value is None else self.sums[0] - value * self.sums[1]
        score = guarded(self._rescaled(score), *self._parts, self._test.least_df, self._method)
        return self._studentised(self._test.z(score))

    @cached_property
    def _parts(self) -> tuple[Side, Side]:
        tails = self.shapes.tails(self._support, self._method, arm_axis=0)
        by_side = zip(self._sides, self._test.variances, self.sums[2:4], self.sums[4:6], strict=True)
        own, theirs = (
            Side(
                variance * load,
                variance * np.sqrt(variance) * cubed,
                *(Tail(each.variance[arms], each.third_moment[arms]) for each in tails),
            )
            for arms, variance, load, cubed in by_side
        )
        return own, theirs
