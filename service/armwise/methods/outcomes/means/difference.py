"""The t test of each arm against a reference arm, from sums that add up over stages."""

from functools import cached_property

import numpy as np

from armwise.methods.numerics.arrays import Floats
from armwise.methods.numerics.student import CautiousT
from armwise.methods.outcomes.skewness import CentralSums, Skewness, discounted
from armwise.methods.versions import Method


class Difference:
    """Results are by arm other than the reference, and by replicate.

    `sums` holds the score, then what multiplies the arm's and the reference's variance in the score's
    variance, then the same for their third moments. `moments` stacks those of `CentralSums`, for every arm.
    """

    def __init__(self, sums: Floats, moments: Floats, reference: int, method: Method) -> None:
        self._sums, self._moments, self._reference, self._method = sums, moments, reference, method
        self._others = np.delete(np.arange(moments.shape[1]), reference)
        self._score, self._load, self._reference_load = sums[:3]
        squares, df = ((part[self._others], part[reference]) for part in moments[:2])
        self._test = CautiousT(squares, df, (self._load, self._reference_load))
        self._variance, self._reference_variance = self._test.variances
        self.testable = self._test.testable

    def joined(self, other: "Difference") -> "Difference":
        sums, moments = self._sums + other._sums, self._moments + other._moments
        return Difference(sums, moments, self._reference, self._method)

    def z_at(self, value: Floats) -> Floats:
        return self._test.z(self._score - value * (self._load + self._reference_load))

    def discounted_at(self, value: Floats) -> Floats:
        skewness, cubed = self._skewness.by_arm, self._test.welch * np.sqrt(self._test.welch)
        own = skewness[self._others] * self._variance * np.sqrt(self._variance) * self._sums[3]
        theirs = skewness[self._reference] * self._reference_variance**1.5 * self._sums[4]
        return discounted(self.z_at(value), self._method, own / cubed, -theirs / cubed)

    @cached_property
    def discounted_at_zero(self) -> Floats:
        return self.discounted_at(np.zeros(1))

    @property
    def plainly_skewed(self) -> Floats:
        return self._skewness.plain

    def reference_part(self, stage: "Difference") -> Floats:
        """The reference's standard deviation over that of a stage's score, by these variances."""
        variance = self._variance * stage._load + self._reference_variance * stage._reference_load
        return np.asarray(np.sqrt(self._reference_variance / np.where(variance > 0, variance, 1)))

    @cached_property
    def _skewness(self) -> Skewness:
        return Skewness.of(CentralSums(*self._moments), self._method)
