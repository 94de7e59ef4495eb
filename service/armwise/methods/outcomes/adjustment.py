"""Adjusting a comparison for baseline terms, by analysis of covariance.

Each participant's outcome, rank score or martingale residual is regressed on the terms, inside the cells of
arm and period. Chance imbalance in the terms, times their coefficients, is taken off a pair's score. The
effect stays marginal, and the variance falls by R² whether or not the model is right.
"""

from dataclasses import dataclass
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from armwise.methods.numerics.arrays import Flags, Floats, Integers, ratio
from armwise.methods.outcomes.sample import Baseline, Sample
from armwise.methods.versions import Method

_COLLINEAR = 1e-9  # an eigenvalue, on the scale of correlations


class Adjustment(NamedTuple):
    """Of a score, by pair and replicate."""

    shift: Floats  # the part that imbalance explains
    variance: Floats  # of the rest, as a multiple of the whole score's
    lost_df: Floats  # by how much the reciprocal of the degrees of freedom rises

    def rescaled(self, score: Floats) -> Floats:
        """The unadjusted score that would be the same evidence, so that a kind's own test can read it."""
        return np.asarray((score - self.shift) / np.sqrt(self.variance))

    def at_ratio(self, value: Floats) -> "Adjustment":
        """For a log ratio. The fit describes the score at no difference, and less so the further from it."""
        kept = faded(value)
        return self._replace(shift=self.shift * kept, variance=1 - (1 - self.variance) * kept * kept)

    def studentised(self, z: Floats) -> Floats:
        """The first term of Fisher's expansion of Student's t, for the degrees of freedom that were used."""
        return np.asarray(z / np.sqrt(1 + self.lost_df * (z * z + 1) / 2))


def faded(value: Floats) -> Floats:
    """The root of a logistic score's variance at this log ratio, over that at none."""
    return np.asarray(1 / np.cosh(np.clip(value, -40, 40) / 2))


@dataclass(frozen=True)
class Fit:
    """Arrays by cell are as `Sample.shape` says. Where a replicate is not `used`, nothing is adjusted."""

    used: Flags
    n: Floats
    means: Floats  # of the columns, by cell and column
    coefficients: Floats  # by replicate and column
    covariance: Floats  # of those
    spread: Floats  # by cell: the variance of one participant's score
    residual_spread: Floats
    lost_df: Floats
    residuals: Floats  # by replicate and participant
    least_variance: float = _COLLINEAR  # that an adjustment may claim, as a multiple of the unadjusted one

    @classmethod
    def of(cls, sample: Sample, scores: Floats, baseline: Baseline, events: Floats, method: Method) -> "Fit":
        """`events` is by replicate: the outcomes of the rarer sort, on which the regression really rests."""
        n, rows = sample.n, np.arange(len(scores))[:, None]
        values = baseline.value * sample.counted
        centred = _within_cells(sample, scores)
        sums = sum(map(sample.tally, baseline.column, [baseline.width] * len(values), values), np.zeros(1))
        means = ratio(sums, n[..., None])
        inverse, rank = _inverse_within_cells(baseline.column, values, sums, means)

        df = np.maximum(n - 1, 0).sum(axis=(0, 1))
        used = (rank > 0) & (np.minimum(df - rank, events) >= method.spare_for_adjustment + rank)
        used &= baseline.asked_for | (df >= method.each_for_a_default_term * rank)
        inverse, rank = inverse * used[:, None, None], rank * used
        place = rows * baseline.width + baseline.column
        products = np.bincount(place.ravel(), (values * centred).ravel(), len(rows) * baseline.width)
        coefficients = np.einsum("rij,rj->ri", inverse, products.reshape(len(rows), -1))
        residuals = centred - _within_cells(sample, (coefficients.ravel()[place] * values).sum(axis=0))

        left, in_cell = np.maximum(df - rank, 1), np.maximum(n - 1, 1)
        squares = sample.by_cell(residuals * residuals)
        return cls(
            used,
            n,
            means,
            coefficients,
            inverse * (squares.sum(axis=(0, 1)) / left)[:, None, None],
            sample.by_cell(centred * centred) / in_cell,
            squares / in_cell * (df / left),
            1 / left - 1 / np.maximum(df, 1),
            residuals,
        )

    def pair_weights(self, first: Integers, second: Integers) -> Floats:
        """Cochran's, by stratum, pair and replicate."""
        return ratio(self.n[:, first] * self.n[:, second], self.n[:, first] + self.n[:, second])

    def adjustment(self, weights: Floats, first: Integers, second: Integers) -> Adjustment:
        """For the score that gives these weights to the differences in means of the last so many strata."""
        last = slice(len(self.n) - len(weights), None)
        means, n = self.means[last], self.n[last]
        imbalance = np.einsum("spr,sprc->rpc", weights, means[:, first] - means[:, second])

        def variance(spread: Floats) -> Floats:
            of_means = ratio(spread[last], n)
            return np.asarray((weights * weights * (of_means[:, first] + of_means[:, second])).sum(axis=0))

        # The coefficients' own error counts too, which is what residualising the arm's indicator does.
        error = np.einsum("rpc,rpc->pr", imbalance @ self.covariance, imbalance)
        before, after = variance(self.spread), variance(self.residual_spread) + error
        usable = self.used & (before > 0)
        return Adjustment(
            np.einsum("rpc,rc->pr", imbalance, self.coefficients) * usable,
            np.where(usable, np.maximum(ratio(after * usable, before), self.least_variance), 1),
            self.lost_df * usable,
        )

    @property
    def predicted(self) -> Floats:
        """By cell: the part of its mean that its participants' terms explain, from an arbitrary origin."""
        return np.asarray(np.einsum("sarc,rc->sar", self.means, self.coefficients))

    @property
    def unexplained(self) -> Floats:
        """By replicate: 1 − R²."""
        before, after = ((self.n * each).sum(axis=(0, 1)) for each in (self.spread, self.residual_spread))
        return np.where(before > 0, np.maximum(ratio(after * (before > 0), before), self.least_variance), 1)


def _within_cells(sample: Sample, values: Floats) -> Floats:
    means = ratio(sample.by_cell(values), sample.n)
    return np.where(sample.counted, values - sample.of_own_cell(means), 0)


def _inverse_within_cells(
    column: Integers, values: Floats, sums: Floats, means: Floats
) -> tuple[Floats, Integers]:
    """By replicate: the pseudo-inverse of the columns' sums of products inside cells, and its rank."""
    replicates, width = sums.shape[-2:]
    products, corner = np.zeros(replicates * width * width), np.arange(replicates)[:, None] * width * width
    for one, other in combinations_with_replacement(range(len(column)), 2):
        place, both = corner + column[one] * width + column[other], values[one] * values[other]
        products += np.bincount(place.ravel(), both.ravel(), len(products)) / (1 + (one == other))
    whole = products.reshape(replicates, width, width)
    whole = whole + whole.transpose(0, 2, 1)
    by_cell = (each.reshape(-1, replicates, width).transpose(1, 2, 0) for each in (sums, means))
    within = whole - next(by_cell) @ next(by_cell).transpose(0, 2, 1)
    size = np.sqrt(np.einsum("rcc->rc", whole))
    unit = 1 / np.where(size > 0, size, 1)
    roots, vectors = np.linalg.eigh(within * unit[:, :, None] * unit[:, None, :])
    kept, vectors = roots > _COLLINEAR, vectors * unit[:, :, None]
    return (vectors * (kept / np.where(kept, roots, 1))[:, None]) @ vectors.transpose(0, 2, 1), kept.sum(
        axis=1
    )
