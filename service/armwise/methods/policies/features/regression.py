"""Least squares on the arms' features, with a level of its own for each plan period so that drift cancels."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.special import chdtrc, fdtrc

from armwise.methods.numerics.arrays import Flags, Floats, Json, Sums, proportions, ratio
from armwise.methods.outcomes.cells import Cells

_NEGLIGIBLE = 1e-9


@dataclass(frozen=True)
class Regression(Sums):
    """By replicate and arm. Outcomes and features are measured from their period's mean."""

    n: Floats
    score: Floats  # the sum of the arm's outcomes
    load: Floats  # the arm's part of the information on the coefficients
    overlap: Floats  # the information if each arm had a coefficient to itself
    squares: Floats  # inside cells
    df: Floats
    cubes: Floats
    # By replicate alone, as if the arms did not differ.
    all_squares: Floats
    all_df: Floats

    @classmethod
    def of(cls, cells: Cells, features: Floats, fixed_dispersion: bool) -> "Regression":
        n, mean = np.ascontiguousarray(cells.n), np.ascontiguousarray(cells.mean)
        part = proportions(n)
        gap = mean - (part * mean).sum(axis=1, keepdims=True)
        centred = features - (part @ features)[:, None]
        squares, cubes = cells.central_sums()
        if fixed_dispersion:  # scored as if the arms were equal, and so about the period's mean
            cubes = cubes + gap * (3 * squares + n * gap**2)
        return cls(
            n=n,
            score=n * gap,
            load=(n[..., None] * centred)[..., None] * centred[:, :, None],
            overlap=n[..., None] * (np.eye(len(features)) - part[:, None]),
            squares=squares,
            df=np.maximum(n - 1, 0),
            cubes=cubes,
            all_squares=(squares + n * gap**2).sum(axis=1),
            all_df=np.maximum(n.sum(axis=1) - 1, 0),
        )


class Fit:
    """Arrays "by difference" have the axes replicate, arm and other arm."""

    def __init__(self, summary: Regression, features: Floats) -> None:
        self.summary, self.features = summary, features
        self._inverse, self._unseen = _pseudo_inverse(summary.load.sum(axis=1))
        self._solved = features @ self._inverse
        self.effect: Floats = (self._solved @ (summary.score @ features)[..., None])[..., 0]

    @cached_property
    def lead(self) -> Floats:
        """By difference: how far the other arm leads. NaN where the arms tried so far cannot tell."""
        known: Flags = _of_differences(self.features @ self._unseen @ self.features.T) < _NEGLIGIBLE
        return np.where(known & (self.variance > 0), self.effect[:, None] - self.effect[:, :, None], np.nan)

    @cached_property
    def variance(self) -> Floats:
        """By difference, for outcomes of variance 1. It is exactly zero for arms with the same features."""
        apart = _of_differences((self.features @ self.features.T)[None]) > _NEGLIGIBLE
        return _of_differences(self._solved @ self.features.T) * apart

    def variance_given(self, by_arm: Floats) -> Floats:
        """By difference, if each arm's outcomes have a variance of their own."""
        middle = np.einsum("rk,rkij->rij", by_arm, self.summary.load)
        return _of_differences(self._solved @ middle @ self._solved.mT)

    def leverage(self) -> Floats:
        """By arm: xᵀV⁻¹x, the variance of its fitted mean. Infinite outside the span of the arms tried."""
        centred = self.features - (proportions(self.summary.n) @ self.features)[:, None]
        outside = ((centred @ self._unseen) * centred).sum(axis=2) > _NEGLIGIBLE
        level = 1 / np.maximum(self.summary.n.sum(axis=1, keepdims=True), 1)
        return np.where(outside, np.inf, level + ((centred @ self._inverse) * centred).sum(axis=2))

    def lack_of_fit(self, fixed_dispersion: bool) -> Json | None:
        """Of the first replicate: the model against a mean for each arm. None if the data cannot tell."""
        summary = self.summary
        inverse, unseen = _pseudo_inverse(summary.overlap[:1])
        tested = round(
            len(self.features) - np.trace(unseen[0]) - self.features.shape[1] + np.trace(self._unseen[0])
        )
        df = int(summary.all_df[0] if fixed_dispersion else summary.df[0].sum())
        squares = summary.all_squares[0] if fixed_dispersion else summary.squares[0].sum()
        if tested < 1 or not df or not summary.all_squares[0]:
            return None
        missed = summary.score[0] @ (inverse[0] @ summary.score[0] - self.effect[0])
        missed *= missed > _NEGLIGIBLE * summary.all_squares[0]
        statistic = float(abs(missed) * df / max(squares, _NEGLIGIBLE * summary.all_squares[0]))
        p_value = chdtrc(tested, statistic) if fixed_dispersion else fdtrc(tested, df, statistic / tested)
        return {"statistic": statistic, "freedom": tested, "p_value": float(p_value)}


def _pseudo_inverse(matrices: Floats) -> tuple[Floats, Floats]:
    """Also the projection on the directions in which there is no information."""
    sizes, axes = np.linalg.eigh(matrices)
    seen = sizes > _NEGLIGIBLE * np.maximum(sizes[:, -1:], 1)
    return (axes * ratio(seen * 1.0, np.abs(sizes))[:, None]) @ axes.mT, (axes * ~seen[:, None]) @ axes.mT


def _of_differences(covariance: Floats) -> Floats:
    own = np.diagonal(covariance, axis1=1, axis2=2)
    return np.maximum(own[:, None] + own[:, :, None] - 2 * covariance, 0)
