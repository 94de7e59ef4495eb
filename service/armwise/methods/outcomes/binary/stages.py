"""The tests of successes and failures, in one stage and over the stages so far."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from scipy.special import betainc, ndtri

from armwise.methods.numerics.arrays import TINY, Flags, Floats
from armwise.methods.outcomes.adjustment import Fit
from armwise.methods.outcomes.binary.fourfold_tables import (
    hypergeometric_moments,
    mid_p_z,
    rates_at,
    table_variance,
)
from armwise.methods.outcomes.cells import Cells
from armwise.methods.outcomes.skewness import wilson_hilferty
from armwise.methods.outcomes.stages import ArmMeanTest, Contrast, Measure, Rescaling, Score, Stage
from armwise.methods.versions import Method


@dataclass(frozen=True)
class RateCells(Cells):
    """The mean is the rate of the better result, and decides every other moment."""

    def central_sums(self) -> tuple[Floats, Floats]:
        squares = self.n * self.mean * (1 - self.mean)
        return squares, squares * (1 - 2 * self.mean)


@dataclass(frozen=True)
class RateStage(Stage[RateCells]):
    def against(self, reference: int, earlier: Sequence[Contrast] = ()) -> Contrast:
        return RateContrast(self.cells, reference, self.method, self.fit)

    @classmethod
    def arm_means(cls, stages: Sequence[Self]) -> Sequence[Measure]:
        return [BinomialTest(stage.cells) for stage in stages]

    @classmethod
    def spreads(cls, stages: Sequence[Self]) -> tuple[Floats, Floats]:
        n = np.sum([stage.cells.n.sum(axis=0) for stage in stages], axis=0)
        successes = np.sum([(stage.cells.n * stage.cells.mean).sum(axis=0) for stage in stages], axis=0)
        rate = (successes + 0.5) / (n + 1)
        return n * rate * (1 - rate), n


class RateContrast(Contrast):
    def __init__(self, cells: Cells, reference: int, method: Method, fit: Fit | None = None) -> None:
        super().__init__(cells, reference, fit)
        self._exact_up_to = method.exact_up_to_variance
        self.present = self.weight > 0

    def test(self) -> tuple[Floats, Floats]:
        """Each period's exact z, weighted as in the Cochran-Mantel-Haenszel test."""
        successes, reference_successes = (
            np.rint(self.n * self.mean),
            np.rint(self.reference_n * self.reference_mean),
        )
        table = np.broadcast_arrays(successes, self.n, reference_successes, self.reference_n)
        variance = table_variance(*table)
        exact = mid_p_z(table[0], table[1], table[2], table[3], self._exact_up_to)
        z = (np.sqrt(variance) * exact).sum(axis=0) / np.sqrt(variance.sum(axis=0) + TINY)
        return z, np.sqrt(self.weight / (self.reference_n.sum(axis=0) + TINY))

    def z_at(self, value: Floats) -> Floats:
        return self.rescaled_z_at(value, lambda score: score)

    def rescaled_z_at(self, value: Floats, rescaled: Rescaling) -> Floats:
        return _score_z(self.tables(np.ones(1)), value, rescaled)

    def tables(self, scale: Floats) -> Floats:
        """Stacked, by period, arm and replicate: the scaled weight, then each side's rate and number."""
        sides = self.mean, np.maximum(self.n, 1), self.reference_mean, np.maximum(self.reference_n, 1)
        return np.array(np.broadcast_arrays(scale * self.weights, *sides))

    def added_to(self, earlier: "RateScore | None", information: Floats) -> Score:
        scale = self.scale(information)
        _, variance, third = hypergeometric_moments(self.mean, self.n, self.reference_mean, self.reference_n)
        squared = scale * scale
        sums = np.array(
            [scale * self.score, squared * variance.sum(axis=0), squared * scale * third.sum(axis=0)]
        )
        if earlier is None:
            return RateScore(self.present, sums, ((self, scale),))
        return RateScore(self.present, earlier.sums + sums, (*earlier.stages, (self, scale)))


@dataclass
class RateScore(Score):
    """The Cochran-Mantel-Haenszel score, and Miettinen and Nurminen's for any other difference."""

    present: Flags
    sums: Floats  # the score, and its exact variance and third moment given each table's margins
    stages: tuple[tuple[RateContrast, Floats], ...]  # each with its scale

    def __post_init__(self) -> None:
        self.scale = self.stages[-1][1]

    def z(self, value: Floats | None = None) -> Floats:
        if value is not None:
            return self._studentised(_score_z(self._tables, value, self._rescaled, skewed=True))
        score, variance, third = self.sums
        spread = np.sqrt(variance + 1e-14)
        return self._studentised(
            wilson_hilferty(self._rescaled(score) / spread, third / (spread * spread * spread))
        )

    @cached_property
    def _tables(self) -> Floats:
        return np.concatenate([contrast.tables(scale) for contrast, scale in self.stages], axis=1)


def _score_z(tables: Floats, value: Floats, rescaled: Rescaling, skewed: bool = False) -> Floats:
    weight, rate, n, other_rate, other_n = tables
    own, other = rates_at(value, rate, n, other_rate, other_n)
    mine, theirs = np.maximum(own * (1 - own), 0) / n, np.maximum(other * (1 - other), 0) / other_n
    squared = weight * weight * (n + other_n) / (n + other_n - 1)
    spread = np.sqrt((squared * (mine + theirs)).sum(axis=0) + 1e-14)
    z: Floats = rescaled((weight * (rate - other_rate - value)).sum(axis=0)) / spread
    if not skewed:
        return z
    third = squared * weight * (mine * (1 - 2 * own) / n - theirs * (1 - 2 * other) / other_n)
    return wilson_hilferty(z, third.sum(axis=0) / (spread * spread * spread))


class BinomialTest(ArmMeanTest):
    def z_at(self, value: Floats) -> Floats:
        n, successes = self.weight, np.rint(self.score)
        above, below = _binomial_mid_p(successes, n, value), _binomial_mid_p(n - successes, n, 1 - value)
        return np.asarray(ndtri(np.maximum(np.minimum(above, below), TINY)) * np.where(above < below, -1, 1))


def _binomial_mid_p(successes: Floats, n: Floats, rate: Floats) -> Floats:
    at_least = np.where(successes > 0, betainc(np.maximum(successes, 1), n - successes + 1, rate), 1)
    more = np.where(successes < n, betainc(successes + 1, np.maximum(n - successes, 1), rate), 0)
    return np.asarray((at_least + more) / 2)
