"""The guard against a long tail that a sample has yet to show.

A sample that misses a long upper tail has both a low mean and a low variance, so its arm seems to trail with
confidence. Its own skewness is no warning, since that is too low as well. So each arm is given the longest
tails that its outcomes leave plausible, and t is transformed as that skewness requires.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from armwise.methods.numerics.arrays import Flags, Floats, Integers, Sums, ratio
from armwise.methods.outcomes.cells import MeasuredCells
from armwise.methods.outcomes.skewness import CentralSums
from armwise.methods.versions import Method

_LARGEST_VARIATION = 3.0
_CUT_BY_A_LIMIT = 3  # a limit that lies r SDs away on the tail's own side takes this over r off its variation


class Support(NamedTuple):
    """Where values can lie."""

    low: float = -np.inf
    high: float = np.inf
    may_end_at_zero: bool = True  # zero is a limit, unless values are seen on both sides of it


class Tail(NamedTuple):
    """What an arm's moments would be with the longest tail that is plausible in one direction."""

    variance: Floats  # as a multiple of the sample's
    third_moment: Floats  # in that direction, as a multiple of the sample's SD cubed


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

    @classmethod
    def beside(cls, cells: MeasuredCells, own: Integers, other: Integers) -> "Shapes":
        """By pair and replicate: the first arm's, in the strata that have the second.

        Elsewhere it has other kinds of participant, whose spread may well be smaller.
        """
        shared = cells.n[:, other] > 0
        return cls(*((part[:, own] * shared).sum(axis=0) for part in vars(cls.of(cells)).values()))

    @property
    def central(self) -> CentralSums:
        return CentralSums(self.squares, self.df, self.cubes, self.cube_df)

    def tails(self, support: Support, method: Method, arm_axis: int) -> tuple[Tail, Tail]:
        """Upward and downward. Each is a lognormal's, which is longer than a gamma's or a Weibull's.

        Its coefficient of variation c is the SD over the distance to a limit. Skewness which that does not
        explain adds to it. Such a tail gives the SD a relative standard error of 2c/√n, by which the SD and
        c are raised, and by more in a small sample. Exact zeros rule out all those shapes, so as more are
        seen, as in counts and scores, a multiple of the arm's own skewness takes over.
        """
        (upward, downward), size = self._variation_by_limits(support, arm_axis), np.maximum(self.cube_df, 1)
        own, df = self.central.skewness, np.maximum(self.df, 1)
        # Less what chance gives a normal sample (James and Stein).
        skewness = own * np.maximum(1 - method.tail_skewness_noise / (size * own * own + 1e-12), 0)
        by_skewness = 2 * np.sinh(np.arcsinh(skewness / 2) / 3)
        error = 2 * method.tail_standard_errors * (1 + method.small_sample / df) / np.sqrt(df)

        def toward(direction: int, behind: Floats, ahead: Floats) -> Tail:
            c = behind + method.tail_understatement * np.maximum(direction * by_skewness - behind, 0)
            c = np.maximum(c - _CUT_BY_A_LIMIT * ahead, 0)
            raised = 1 + error * c
            c = np.minimum(c * raised, _LARGEST_VARIATION)
            opposite = 3 * np.maximum(ahead - _CUT_BY_A_LIMIT * behind, 0)
            lognormal = Tail(raised * raised, c * (3 + c * c) * raised * raised * raised - opposite)
            if not zeros.any():
                return lognormal
            seen = Tail(np.ones(1), np.maximum(method.skewness_with_zeros * direction * own, direction * own))
            kept = np.exp(-zeros / method.zeros_for_doubt)
            return Tail(*(near + kept * (far - near) for near, far in zip(seen, lognormal, strict=True)))

        zeros = self.n - self.positives - self.negatives
        return toward(1, upward, downward), toward(-1, downward, upward)

    def _variation_by_limits(self, support: Support, arm_axis: int) -> tuple[Floats, Floats]:
        """The SD over the mean's distance from the lower limit, and from the upper one."""
        mean, sd = ratio(self.total, self.n), np.sqrt(self.central.variance)
        none_below, none_above = (
            support.may_end_at_zero & ~side.any(axis=arm_axis, keepdims=True)
            for side in (self.negatives, self.positives)
        )
        low = np.where(none_below, max(support.low, 0), support.low)
        high = np.where(none_above, min(support.high, 0), support.high)
        above, below = (
            np.minimum(sd / np.maximum(room, 1e-150), _LARGEST_VARIATION)
            for room in (mean - low, high - mean)
        )
        return above, below


class Side(NamedTuple):
    """One arm's part in a score."""

    variance: Floats
    cubed: Floats  # what multiplies its skewness in the score's third moment
    upward: Tail
    downward: Tail

    def toward(self, upward: Flags) -> tuple[Floats, Floats]:
        """Its part in the score's variance and third moment, with that tail."""
        variance, third = (
            down + upward * (up - down) for up, down in zip(self.upward, self.downward, strict=True)
        )
        return variance * self.variance, third * self.cubed


def guarded(score: Floats, first: Side, second: Side, least_df: Floats, method: Method) -> Floats:
    """The score of one arm less another, shrunk so that its t may be read as if outcomes were normal.

    Each side has the tail that would tell against the result. The transformation is the monotone,
    logarithmic form of Johnson's corrected t. It rests on a series that overstates the far tail, so what it
    takes off is capped, and a plain difference is found however skewed the outcomes.
    """
    bend, spread, cap = _transformation(score, first, second, least_df, method)
    t = np.abs(score) / spread
    size = np.maximum(np.log1p(2 * bend * t) / (2 * bend) - bend / 2, t - cap)
    return np.asarray(np.copysign(spread * np.maximum(size, 0), score))


def before_guarding(score: Floats, first: Side, second: Side, least_df: Floats, method: Method) -> Floats:
    """The score that `guarded` shrinks to this one."""
    bend, spread, cap = _transformation(score, first, second, least_df, method)
    size = np.abs(score) / spread
    with np.errstate(over="ignore"):
        t = np.minimum(np.expm1(bend * (2 * size + bend)) / (2 * bend), size + cap)
    return np.asarray(np.copysign(spread * t, score))


def _transformation(
    score: Floats, first: Side, second: Side, least_df: Floats, method: Method
) -> tuple[Floats, Floats, Floats]:
    """For a score of this sign: a third of its skewness, its standard error, and the most that t may lose."""
    (variance, third), (other_variance, other_third) = first.toward(score < 0), second.toward(score > 0)
    both = variance + other_variance + 1e-150
    bend = np.maximum(third + other_third, 0) / (3 * both * np.sqrt(both)) + 1e-12
    spread = np.sqrt(first.variance + second.variance) + 1e-150
    return bend, spread, method.largest_tail_discount * np.maximum(method.small_for_a_discount / least_df, 1)
