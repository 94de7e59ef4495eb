"""Discounting a stage's t statistic where outcomes are plainly skewed. Arrays are by arm and replicate.

A sample that misses a long tail has a misleading mean and too small a variance. That biases every stage's t
the same way, so combining stages adds the biases up. The constants are set by simulation.
"""

import numpy as np

from armwise.inference.crossing import Floats

# Squared skewness times n. A normal sample's averages 6, so normal outcomes are seldom discounted.
_PLAINLY_SKEWED = 20
_ONE_ARM_AMONG_SEVERAL = 2.5
_UNDERSTATEMENT = 4  # the samples that mislead are those that show the least of their skewness
_LARGEST_DISCOUNT = 2


def moments(n: Floats, squares: Floats, cubes: Floats) -> Floats:
    """From cells by period: sums that add up over stages, for `skewness`."""
    freedom = np.maximum(n - 1, 0)
    parts = squares, freedom, cubes * (n > 2), freedom * np.maximum(n - 2, 0) / np.maximum(n, 1)
    return np.array([part.sum(axis=0) for part in parts])


def skewness(summed: Floats) -> Floats:
    """Each arm's, scaled up for its understatement. It fades to 0 unless some skewness is plain."""
    squares, freedom, cubes, size = summed
    variance = squares / np.maximum(freedom, 1)
    own = cubes / (size * variance * np.sqrt(variance) + 1e-300)
    common = (own * size).sum(axis=0) ** 2 / (size.sum(axis=0) + 1e-300)
    evidence = np.maximum(common, (own * own * size).max(axis=0) / _ONE_ARM_AMONG_SEVERAL)
    return np.asarray(_UNDERSTATEMENT * own * np.clip(evidence / _PLAINLY_SKEWED - 1, 0, 1))


def discounted(z: Floats, lean: Floats) -> Floats:
    """Hall's transformation, given the estimate's skewness, but only where it weakens the evidence."""
    size, toward = np.abs(z), lean * np.sign(z)
    transformed = size * (1 + toward * size / 3 + (toward * size) ** 2 / 27) + toward / 6
    return np.asarray(np.sign(z) * np.clip(transformed, np.maximum(size - _LARGEST_DISCOUNT, 0), size))
