"""The guard against a long tail that a sample has yet to show.

A sample that misses a long upper tail has both a low mean and a low variance, so its arm seems to trail with
confidence. Its own skewness is no warning, since that is too low as well. So each arm is given the longest
tails that its outcomes leave plausible, and t is transformed as that skewness requires.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from armwise.methods.numerics.arrays import TINY, Floats, Sums, ratio
from armwise.methods.outcomes.cells import MeasuredCells
from armwise.methods.outcomes.skewness import CentralSums
from armwise.methods.versions import Method

_LARGEST_VARIATION = 3.0


class Support(NamedTuple):
    """Where values can lie."""

    low: float = -np.inf
    high: float = np.inf
    may_end_at_zero: bool = True  # zero is a limit, unless values are seen on both sides of it


class Tails(NamedTuple):
    """The most skewness that each arm may have, upward and downward. Neither is negative."""

    upper: Floats
    lower: Floats


@dataclass(frozen=True)
class Shapes(Sums):
    """By arm: the `CentralSums` of its outcomes, and where they lie against zero."""

    n: Floats
    total: Floats
    positives: Floats
    negatives: Floats
    squares: Floats
    df: Floats
    cubes: Floats
    cube_df: Floats

    @classmethod
    def of(cls, cells: MeasuredCells) -> "Shapes":
        return cls(cells.n, cells.total, cells.positives, cells.negatives, *CentralSums.of(cells))

    @property
    def central(self) -> CentralSums:
        return CentralSums(self.squares, self.df, self.cubes, self.cube_df)

    def tails(self, support: Support, method: Method, arm_axis: int) -> Tails:
        """Those of a lognormal, which is more skewed than a gamma or a Weibull of the same variation.

        Its coefficient of variation is the larger of two: the SD over the distance to a limit, and the one
        that gives the sample's skewness. That is raised by its standard error.
        """
        mean, sd, n = ratio(self.total, self.n), np.sqrt(self.central.variance), np.maximum(self.n, 1)
        none_below, none_above = (
            support.may_end_at_zero & ~side.any(axis=arm_axis, keepdims=True)
            for side in (self.negatives, self.positives)
        )
        low = np.where(none_below, max(support.low, 0), support.low)
        high = np.where(none_above, min(support.high, 0), support.high)
        # A limit on the other side shortens the tail, as it does a beta distribution's.
        by_limits = _variation(sd, mean - low) - _variation(sd, high - mean)
        skewness = self.central.skewness
        # Less what chance gives a normal sample (James and Stein).
        skewness *= np.maximum(1 - method.normal_skewness_noise / (n * skewness**2 + TINY**0.5), 0)
        by_skewness = 2 * np.sinh(np.arcsinh(skewness / 2) / 3)

        def longest(direction: int) -> Floats:
            c = np.maximum(np.maximum(direction * by_limits, direction * by_skewness), 0)
            c *= 1 + method.tail_standard_errors * np.sqrt((0.5 + 2 * c * c) / n)
            return np.asarray(c * (3 + c * c))

        return Tails(longest(1), longest(-1))


def _variation(sd: Floats, distance: Floats) -> Floats:
    return np.asarray(np.minimum(sd / np.maximum(distance, TINY**0.5), _LARGEST_VARIATION))


def guarded(
    score: Floats, variance: Floats, own: Tails, other: Tails, cubed: tuple[Floats, Floats]
) -> Floats:
    """The score of one arm less another, shrunk so that its t may be read as if outcomes were normal.

    `cubed` is what multiplies each side's skewness in the score's third moment. Only a tail that would tell
    against the result counts. The transformation is the monotone, logarithmic form of Johnson's corrected t.
    """
    spread, ahead = np.sqrt(variance), score > 0
    third = (
        np.where(ahead, own.lower, own.upper) * cubed[0]
        + np.where(ahead, other.upper, other.lower) * cubed[1]
    )
    bend = third / (3 * variance * spread) + 1e-12
    t = np.log1p(2 * bend * np.abs(score) / spread) / (2 * bend) - bend / 2
    return np.asarray(np.copysign(np.maximum(t, 0) * spread, score))
