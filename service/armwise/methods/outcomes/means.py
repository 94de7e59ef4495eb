"""The t test of each arm against a reference arm, from sums that add up over stages."""

from functools import cached_property

import numpy as np

from armwise.methods.numerics.crossing import Floats
from armwise.methods.numerics.student import normal_equivalent
from armwise.methods.outcomes import tails


class Difference:
    """Results are by arm other than the reference, and by replicate.

    `sums` holds the score, then what multiplies the arm's and the reference's variance in the score's
    variance, then the same for their third moments. `moments` are those of `tails`, for every arm.
    """

    def __init__(self, sums: Floats, moments: Floats, reference: int) -> None:
        self._sums, self._moments, self._reference = sums, moments, reference
        self._others = np.delete(np.arange(moments.shape[1]), reference)
        self._score, self._load, self._reference_load = sums[:3]
        self._weight = self._load + self._reference_load
        squares, df = moments[:2]
        self.testable = (self._weight > 0) & (df[self._others] > 0) & (df[reference] > 0)
        df = np.maximum(df, 1)
        own, theirs = df[self._others], df[reference]
        self._variance, self._reference_variance = squares[self._others] / own, squares[reference] / theirs
        welch = self._variance_of(self)
        self._spread = welch > 0
        self._welch = np.where(self._spread, welch, 1)
        mine = self._variance * self._load / self._welch
        self._welch_df = 1 / (mine**2 / own + (1 - mine) ** 2 / theirs)
        self._df = own + theirs
        pooled = (squares[self._others] + squares[reference]) / self._df * self._weight
        self._pooled = np.where(self._spread, pooled, 1)
        # With no spread t is infinite. A permutation test of two constant arms gives about this.
        self._without_spread = np.sqrt(2 * np.minimum(own, theirs))

    def joined(self, other: "Difference") -> "Difference":
        return Difference(self._sums + other._sums, self._moments + other._moments, self._reference)

    def z_at(self, value: Floats) -> Floats:
        """By the more cautious of the pooled and the Welch t."""
        lead = self._score - value * self._weight
        size = np.minimum(
            normal_equivalent(np.abs(lead) / np.sqrt(self._pooled), self._df),
            normal_equivalent(np.abs(lead) / np.sqrt(self._welch), self._welch_df),
        )
        return np.asarray(np.sign(lead) * np.where(self._spread, size, self._without_spread))

    def discounted_at(self, value: Floats) -> Floats:
        skewness, cubed = self._skewness.by_arm, self._welch * np.sqrt(self._welch)
        own = skewness[self._others] * self._variance * np.sqrt(self._variance) * self._sums[3]
        theirs = skewness[self._reference] * self._reference_variance**1.5 * self._sums[4]
        return tails.discounted(self.z_at(value), own / cubed, -theirs / cubed)

    @cached_property
    def discounted_at_zero(self) -> Floats:
        return self.discounted_at(np.zeros(1))

    @property
    def plainly_skewed(self) -> Floats:
        return self._skewness.plain

    def reference_part(self, stage: "Difference") -> Floats:
        """The reference's standard deviation over that of a stage's score, by these variances."""
        variance = self._variance_of(stage)
        return np.asarray(np.sqrt(self._reference_variance / np.where(variance > 0, variance, 1)))

    @cached_property
    def _skewness(self) -> tails.Skewness:
        return tails.skewness(self._moments)

    def _variance_of(self, stage: "Difference") -> Floats:
        return np.asarray(self._variance * stage._load + self._reference_variance * stage._reference_load)
