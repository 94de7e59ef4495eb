"""Drawing the sufficient statistics of normal samples."""

from typing import Any

import numpy as np
from numpy.random import Generator
from scipy.special import ndtr

from armwise.methods.numerics.arrays import TINY, Floats, ratio
from armwise.methods.outcomes.cells import MeasuredCells, MomentCells
from armwise.methods.outcomes.interface import one_by_one

_FEWEST_FOR_JOHNSON = 8


def log_moments(mean: Any, variance: Any) -> tuple[Any, Any]:
    """The mean and SD of the log of a lognormal outcome."""
    log_variance = np.log1p(variance / mean**2)
    return np.log(mean) - log_variance / 2, np.sqrt(log_variance)


def normal_cells(random: Generator, n: Floats, means: Floats, sd: Floats, origin: float = 0) -> MeasuredCells:
    """A normal sample's mean, variance and skewness are independent, so each is drawn by itself.

    So is the number below zero. It is not quite independent, but all that matters is whether there are any.
    """
    mean = (means - origin + sd * random.standard_normal(n.T.shape).T / np.sqrt(np.maximum(n, 1))) * (n > 0)
    squares = 2 * sd**2 * random.standard_gamma(np.maximum(n.T - 1, 0) / 2).T
    cubes = normal_skewness(random, n) * squares * np.sqrt(ratio(squares, n))
    below = np.floor(n * ndtr(-means / (sd + TINY)) + random.random(n.T.shape).T)
    return MeasuredCells(n, mean, squares, cubes, n * (mean + origin), n - below, below)


def normal_skewness(random: Generator, n: Floats) -> Floats:
    """The skewness of normal samples: a Johnson curve with its exact variance and kurtosis, or drawn."""
    size = np.maximum(n, _FEWEST_FOR_JOHNSON)
    variance = 6 * (size - 2) / ((size + 1) * (size + 3))
    excess = 36 * (size - 7) * (size * (size + 2) - 5) / ((size - 2) * (size + 5) * (size + 7) * (size + 9))
    stretch = np.sqrt(4 + 2 * excess) - 2
    curve = np.sinh(random.standard_normal(n.T.shape).T * np.sqrt(np.log1p(stretch) / 2))
    skewness: Floats = np.sqrt(2 * variance / stretch) * curve * (n >= _FEWEST_FOR_JOHNSON)
    if (few := (n > 2) & (n < _FEWEST_FOR_JOHNSON)).any():
        drawn = one_by_one(MomentCells, n[few][:, None], lambda _, count: random.standard_normal(count))
        skewness[few] = (drawn.cubes / (drawn.squares * np.sqrt(drawn.squares / drawn.n)))[:, 0]
    return skewness
