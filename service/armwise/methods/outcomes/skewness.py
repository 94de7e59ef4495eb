"""How far to distrust a statistic of skewed outcomes.

A sample that misses a long upper tail has both a low mean and a low variance, so its arm seems to trail with
confidence. The same sample also understates its skewness, so the usual corrections fall short. The method's
constants make up for that. They are set by simulation, and `benchmarks/risk.py` checks them.
"""

from typing import NamedTuple

import numpy as np

from armwise.methods.numerics.arrays import TINY, Floats
from armwise.methods.numerics.pairs import Pairs
from armwise.methods.outcomes.cells import MomentCells
from armwise.methods.versions import Method

_HARMLESS = 0.05  # the skewness of an arm's mean, below which the t test hardly errs


class CentralSums(NamedTuple):
    """Sums inside cells, which add up over periods and stages."""

    squares: Floats
    df: Floats
    cubes: Floats
    cube_df: Floats  # about the number of outcomes

    @classmethod
    def of(cls, cells: MomentCells) -> "CentralSums":
        df = np.maximum(cells.n - 1, 0)
        cube_df = df * np.maximum(cells.n - 2, 0) / np.maximum(cells.n, 1)
        return cls(cells.squares, df, cells.cubes * (cells.n > 2), cube_df)

    @property
    def variance(self) -> Floats:
        return self.squares / np.maximum(self.df, 1)

    @property
    def skewness(self) -> Floats:
        variance = self.variance
        return self.cubes / (self.cube_df * variance * np.sqrt(variance) + TINY)


def cornish_fisher_allowance(skewness: Floats, bound: float, pairs: Pairs) -> Floats:
    """By rival: the shift of a quantile, given by pair the skewness of a score whose variance is known."""
    shift = skewness * (max(bound * bound - 1, 0) / 6)
    return np.maximum(pairs.by_rival(shift, -shift), 0)


def wilson_hilferty(x: Floats, skewness: Floats) -> Floats:
    """The z of a standardised score of known skewness, by the gamma's cube root. It is never further out."""
    size, toward = np.abs(x), np.maximum(skewness * np.sign(x), 0)
    root = np.cbrt(1 + toward * size / 2)
    z: Floats = np.copysign(np.minimum(3 * size / (1 + root * (1 + root)) + toward / 6, size), x)
    return z


def skew_allowance(
    skewness: Floats, variance: Floats, n: Floats, bound: float, pairs: Pairs, method: Method
) -> Floats:
    """By rival, for a t statistic on the scale of z. The arguments are by replicate and arm."""
    everyone = n.sum(axis=1, keepdims=True)
    common = (n * skewness).sum(axis=1, keepdims=True) / everyone

    # Cornish and Fisher's shift of the t quantile, if all arms have the same shape.
    error = variance / n
    both = np.add(*pairs.sides(error)) + 1e-200
    skew_term = common * np.subtract(*pairs.sides(error * np.sqrt(variance) / n)) / (both * np.sqrt(both))
    shift = skew_term * (method.skew_understatement * (2 * bound * bound + 1) / 6)
    lopsided = np.maximum(pairs.by_rival(-shift, shift), 0)

    # A tail may be hiding outcomes: above for the arm that trails, below for its rival.
    in_common = np.maximum(common**2 - method.normal_skewness_noise / everyone, 0)
    in_own = skewness**2 - method.normal_skewness_noise / n
    above = np.maximum(in_own * (skewness > 0), in_common) / n
    below = np.maximum(in_own * (skewness < 0), in_common) / n
    hidden = np.maximum(above[:, :, None], below[:, pairs.rivals])

    allowance: Floats = np.minimum(lopsided + method.long_tail_weight * hidden, method.largest_skew_allowance)
    return allowance


class Skewness(NamedTuple):
    by_arm: Floats
    plain: Floats  # by replicate: from 0, where chance could explain it, to 1
    size: Floats  # about the number of outcomes behind each arm's

    @classmethod
    def of(cls, moments: CentralSums, method: Method) -> "Skewness":
        """From moments by arm and replicate."""
        own, size = moments.skewness, moments.cube_df
        common = (own * size).sum(axis=0) ** 2 / (size.sum(axis=0) + TINY)
        evidence = np.maximum(common, (own * own * size).max(axis=0) / method.one_arm_among_several)
        return cls(own, np.clip(evidence / method.plainly_skewed - 1, 0, 1), size)

    def may_mislead(self) -> bool:
        """In any replicate."""
        return bool(((self.plain > 0) & (np.abs(self.by_arm) > _HARMLESS * np.sqrt(self.size))).any())


def discounted(z: Floats, method: Method, *skew_terms: Floats) -> Floats:
    """Hall's transformation, given each arm's part in the estimate's skewness.

    Only a part that weakens the evidence counts. In the samples that mislead, one arm shows so little of its
    tail that the other's would cancel it.
    """
    size = np.abs(z)
    toward = method.hall_understatement * np.sum(
        [np.minimum(skew_term * np.sign(z), 0) for skew_term in skew_terms], axis=0
    )
    transformed = size * (1 + toward * size / 3 + (toward * size) ** 2 / 27) + toward / 6
    return np.asarray(np.sign(z) * np.clip(transformed, np.maximum(size - method.largest_discount, 0), size))
