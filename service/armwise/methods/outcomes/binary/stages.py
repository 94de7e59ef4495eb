"""The exact tests of one stage's successes and failures."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.special import betainc, ndtri

from armwise.methods.numerics.arrays import TINY, Floats
from armwise.methods.outcomes.binary.fourfold_tables import mid_p_z, table_variance, variance_at
from armwise.methods.outcomes.cells import Cells
from armwise.methods.outcomes.stages import ArmMeanTest, Contrast, Measure, Stage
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
        return RateContrast(self.cells, reference, self.method)

    @classmethod
    def arm_means(cls, stages: Sequence[Self]) -> Sequence[Measure]:
        return [BinomialTest(stage.cells) for stage in stages]

    @classmethod
    def common_variance(cls, stages: Sequence[Self]) -> Floats:
        n = np.concatenate([stage.cells.n for stage in stages])
        successes = np.sum([(stage.cells.n * stage.cells.mean).sum(axis=0) for stage in stages], axis=0)
        rate = (successes + 0.5) / (n.sum(axis=0) + 1)
        return np.asarray((n.sum(axis=0) * rate * (1 - rate)).sum(axis=0) / (n.sum(axis=(0, 1)) + TINY))


class RateContrast(Contrast):
    def __init__(self, cells: Cells, reference: int, method: Method) -> None:
        super().__init__(cells, reference)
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
        n, reference_n = np.maximum(self.n, 1), np.maximum(self.reference_n, 1)
        variance = self.weights**2 * variance_at(value, self.mean, n, self.reference_mean, reference_n)
        z: Floats = (self.score - value * self.weight) / np.sqrt(variance.sum(axis=0) + 1e-14)
        return z


class BinomialTest(ArmMeanTest):
    def z_at(self, value: Floats) -> Floats:
        n, successes = self.weight, np.rint(self.score)
        above, below = _binomial_mid_p(successes, n, value), _binomial_mid_p(n - successes, n, 1 - value)
        return np.asarray(ndtri(np.maximum(np.minimum(above, below), TINY)) * np.where(above < below, -1, 1))


def _binomial_mid_p(successes: Floats, n: Floats, rate: Floats) -> Floats:
    at_least = np.where(successes > 0, betainc(np.maximum(successes, 1), n - successes + 1, rate), 1)
    more = np.where(successes < n, betainc(successes + 1, np.maximum(n - successes, 1), rate), 0)
    return np.asarray((at_least + more) / 2)
