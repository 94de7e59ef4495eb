"""Student's t on the normal scale."""

from collections.abc import Sequence

import numpy as np
from scipy.special import ndtri, stdtr

from armwise.methods.numerics.arrays import Floats

_LEAST_DF_FOR_THE_SERIES = 4


def normal_equivalent(t: Floats, df: Floats) -> Floats:
    """The z with the same tail area as t, by Hill's series where that is accurate.

    Going through the tail area itself is much slower, and underflows for a large t.
    """
    a = df - 0.5
    b = 48 * a * a
    y = a * np.log1p(t * t / df)
    correction = (((0.4 * y + 3.3) * y + 24) * y + 85.5) / (0.8 * y * y + 100 + b)
    size = (1 + (y + 3 - correction) / b) * np.sqrt(y)
    if (few := df < _LEAST_DF_FOR_THE_SERIES).any():
        few, df = np.broadcast_to(few, t.shape), np.broadcast_to(df, t.shape)
        size[few] = -ndtri(stdtr(df[few], -np.abs(t[few])) + 1e-300)
    z: Floats = np.copysign(size, t)
    return z


class CautiousT:
    """The more cautious of the pooled and the Welch t test, for a score that compares two arms.

    Each side has its sum of squares, its degrees of freedom, and its load: what multiplies that arm's
    variance in the score's.

    Welch's test is liberal far out when the wider arm is small, since a low variance there also raises its
    degrees of freedom. They are found with the ratio of the variances moved by `doubt` standard errors.
    """

    def __init__(
        self, squares: Sequence[Floats], df: Sequence[Floats], loads: Sequence[Floats], doubt: float = 0
    ) -> None:
        self.testable = (loads[0] + loads[1] > 0) & (df[0] > 0) & (df[1] > 0)
        own, theirs = np.maximum(df[0], 1), np.maximum(df[1], 1)
        self.variances = squares[0] / own, squares[1] / theirs
        mine = self.variances[0] * loads[0]
        welch = mine + self.variances[1] * loads[1]
        self._spread = welch > 0
        self.welch = np.where(self._spread, welch, 1)
        part = mine / self.welch
        if doubt:
            odds = np.exp(
                np.copysign(doubt * np.sqrt(2 / own + 2 / theirs), part * theirs - (1 - part) * own)
            )
            part = part * odds / (part * odds + 1 - part)
        self._welch_df, self._df = 1 / (part**2 / own + (1 - part) ** 2 / theirs), own + theirs
        self._pooled = np.where(self._spread, (squares[0] + squares[1]) / self._df * (loads[0] + loads[1]), 1)
        self.least_df = np.minimum(own, theirs)
        # With no spread t is infinite. A permutation test of two constant arms gives about this.
        self._without_spread = np.sqrt(2 * self.least_df)

    def z(self, score: Floats) -> Floats:
        size = np.minimum(
            normal_equivalent(np.abs(score) / np.sqrt(self._pooled), self._df),
            normal_equivalent(np.abs(score) / np.sqrt(self.welch), self._welch_df),
        )
        return np.asarray(np.sign(score) * np.where(self._spread, size, self._without_spread))
