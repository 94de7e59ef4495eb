"""Discounting a t statistic where outcomes are plainly skewed. Arrays are by arm and replicate.

A sample that misses a long tail has a misleading mean and too small a variance. The constants are
set by simulation.
"""

from typing import NamedTuple

import numpy as np

from armwise.methods.numerics.crossing import Floats

# Squared skewness times n. A normal sample's averages 6, so normal outcomes are seldom discounted.
_PLAINLY_SKEWED = 20
_ONE_ARM_AMONG_SEVERAL = 2.5
_UNDERSTATEMENT = 3.5  # the samples that mislead are those that show the least of their skewness
_LARGEST_DISCOUNT = 2
_HARMLESS = 0.05  # the skewness of an arm's mean, below which the t test hardly errs


def moments(n: Floats, squares: Floats, cubes: Floats) -> Floats:
    """From cells by period: sums that add up over stages, for `skewness`."""
    df = np.maximum(n - 1, 0)
    parts = squares, df, cubes * (n > 2), df * np.maximum(n - 2, 0) / np.maximum(n, 1)
    return np.array([part.sum(axis=0) for part in parts])


class Skewness(NamedTuple):
    by_arm: Floats
    plain: Floats  # by replicate: from 0, where chance could explain it, to 1
    size: Floats  # about the number of outcomes behind each arm's

    def may_mislead(self) -> bool:
        """In any replicate."""
        return bool(((self.plain > 0) & (np.abs(self.by_arm) > _HARMLESS * np.sqrt(self.size))).any())


def skewness(summed: Floats) -> Skewness:
    squares, df, cubes, size = summed
    variance = squares / np.maximum(df, 1)
    own = cubes / (size * variance * np.sqrt(variance) + 1e-300)
    common = (own * size).sum(axis=0) ** 2 / (size.sum(axis=0) + 1e-300)
    evidence = np.maximum(common, (own * own * size).max(axis=0) / _ONE_ARM_AMONG_SEVERAL)
    return Skewness(own, np.clip(evidence / _PLAINLY_SKEWED - 1, 0, 1), size)


def discounted(z: Floats, *skew_terms: Floats) -> Floats:
    """Hall's transformation, given each arm's part in the estimate's skewness.

    Only a part that weakens the evidence counts. In the samples that mislead, one arm shows so little of its
    tail that the other's would cancel it.
    """
    size = np.abs(z)
    toward = _UNDERSTATEMENT * np.sum(
        [np.minimum(skew_term * np.sign(z), 0) for skew_term in skew_terms], axis=0
    )
    transformed = size * (1 + toward * size / 3 + (toward * size) ** 2 / 27) + toward / 6
    return np.asarray(np.sign(z) * np.clip(transformed, np.maximum(size - _LARGEST_DISCOUNT, 0), size))
