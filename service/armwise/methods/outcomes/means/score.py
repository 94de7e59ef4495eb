"""The stages' differences in means as one t statistic, guarded against long tails."""

from functools import cached_property

import numpy as np

from armwise.methods.numerics.arrays import TINY, Flags, Floats
from armwise.methods.numerics.student import CautiousT
from armwise.methods.outcomes.stages import Score
from armwise.methods.outcomes.tails import Shapes, Support, Tails, guarded
from armwise.methods.versions import Method


class MeanScore(Score):
    """`sums` holds the score and its slope in the true difference. Then come what multiplies the arm's and
    the reference's variance in the score's, and the same for their third moments.
    """

    def __init__(
        self, added: Flags, sums: Floats, shapes: Shapes, reference: int, support: Support, method: Method
    ) -> None:
        self.sums, self.shapes, self._support, self._method = sums, shapes, support, method
        self._sides = np.delete(np.arange(len(shapes.n)), reference), reference
        squares, df = ([part[side] for side in self._sides] for part in (shapes.squares, shapes.df))
        self._test = CautiousT(squares, df, (sums[2], sums[3]))
        self.present = added & self._test.testable

    @property
    def own_variance(self) -> Floats:
        """The arm's part in the sum of its variance and the reference's, drawn toward a half while few."""
        own, theirs = self._test.variances
        df = np.minimum(*(self.shapes.df[side] for side in self._sides))
        return np.asarray(0.5 + (own - theirs) / (2 * (own + theirs) + TINY) * df / (df + 10))

    def z(self, value: Floats | None = None) -> Floats:
        score = self.sums[0] if value is None else self.sums[0] - value * self.sums[1]
        return self._test.z(guarded(score, self._test.welch, *self._tails))

    @cached_property
    def _tails(self) -> tuple[Tails, Tails, tuple[Floats, Floats]]:
        upper, lower = self.shapes.tails(self._support, self._method, arm_axis=0)
        own, other = (Tails(upper[side], lower[side]) for side in self._sides)
        mine, theirs = self._test.variances
        return own, other, (mine * np.sqrt(mine) * self.sums[4], theirs * np.sqrt(theirs) * self.sums[5])
