"""A stage's outcomes, and what they say on their own about each arm.

A stage holds the outcomes that first counted at one look, so no decision taken before it has seen any of
them. Arrays end in the axes arm and replicate. Higher is better, and a binary outcome is 1 for a success.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import add

import numpy as np
from numpy.typing import NDArray
from scipy.special import betainc, ndtri

from armwise.methods.numerics.crossing import Floats
from armwise.methods.numerics.fourfold_tables import mid_p_z, table_variance, variance_at
from armwise.methods.numerics.student import normal_equivalent
from armwise.methods.outcomes import tails
from armwise.methods.outcomes.means import Difference

Flags = NDArray[np.bool_]
TINY = 1e-300


@dataclass(frozen=True)
class Stage:
    """By plan period, arm and replicate."""

    n: Floats
    mean: Floats
    squares: Floats | None  # around each cell's mean; None for a binary outcome
    cubes: Floats | None = None  # likewise; without them outcomes are taken as symmetric

    def of_arms(self, kept: Flags) -> "Stage":
        squares, cubes = (None if part is None else part * kept for part in (self.squares, self.cubes))
        return Stage(self.n * kept, self.mean, squares, cubes)

    @cached_property
    def moments(self) -> Floats | None:
        if self.squares is None:
            return None
        return tails.moments(self.n, self.squares, self.squares * 0 if self.cubes is None else self.cubes)

    def against(self, reference: int, earlier: Sequence["Contrast"] = ()) -> "Contrast":
        if self.squares is None:
            return RateContrast(self, reference)
        return MeanContrast(self, reference, earlier[-1].so_far if earlier else None)


def skewness_in(stages: Sequence[Stage]) -> tails.Skewness | None:
    known = [stage.moments for stage in stages if stage.moments is not None]
    return tails.skewness(reduce(add, known)) if known else None


class Measure(ABC):
    """One stage's evidence on a quantity, by arm and replicate."""

    present: Flags  # whether the stage can test it at all
    weight: Floats
    score: Floats  # the stage's estimate, times its weight
    so_far: Difference | None = None  # for a difference in means: this stage and the earlier ones, as one

    @abstractmethod
    def z_at(self, value: Floats) -> Floats:
        """The evidence that the quantity is above this value."""


class Contrast(Measure):
    """Each other arm less the reference arm, compared only inside a plan period."""

    def __init__(self, stage: Stage, reference: int) -> None:
        self.others = np.delete(np.arange(stage.n.shape[1]), reference)
        self.n, self.reference_n = stage.n[:, self.others], stage.n[:, [reference]]
        self.mean, self.reference_mean = stage.mean[:, self.others], stage.mean[:, [reference]]
        self.part = self.n / (self.n + self.reference_n + TINY)
        self.weights = self.part * self.reference_n
        self.weight = self.weights.sum(axis=0)
        self.score = (self.weights * (self.mean - self.reference_mean)).sum(axis=0)
        # The score's variance is each side's load times the variance of one of its outcomes.
        self.reference_load = (self.weights * self.part).sum(axis=0)
        self.load = self.weight - self.reference_load

    @abstractmethod
    def test(self) -> tuple[Floats, Floats]:
        """The z of no difference, and its loading on the error that all arms' comparisons share."""


class RateContrast(Contrast):
    def __init__(self, stage: Stage, reference: int) -> None:
        super().__init__(stage, reference)
        self.present = self.weight > 0

    def test(self) -> tuple[Floats, Floats]:
        """Each period's exact z, weighted as in the Cochran-Mantel-Haenszel test."""
        successes, reference_successes = (
            np.rint(self.n * self.mean),
            np.rint(self.reference_n * self.reference_mean),
        )
        table = np.broadcast_arrays(successes, self.n, reference_successes, self.reference_n)
        variance = table_variance(*table)
        z = (np.sqrt(variance) * mid_p_z(*table)).sum(axis=0) / np.sqrt(variance.sum(axis=0) + TINY)
        return z, np.sqrt(self.weight / (self.reference_n.sum(axis=0) + TINY))

    def z_at(self, value: Floats) -> Floats:
        n, reference_n = np.maximum(self.n, 1), np.maximum(self.reference_n, 1)
        variance = self.weights**2 * variance_at(value, self.mean, n, self.reference_mean, reference_n)
        z: Floats = (self.score - value * self.weight) / np.sqrt(variance.sum(axis=0) + 1e-14)
        return z


class MeanContrast(Contrast):
    def __init__(self, stage: Stage, reference: int, earlier: Difference | None) -> None:
        super().__init__(stage, reference)
        assert stage.moments is not None
        cubed = (self.weights * (1 - self.part) ** 2).sum(axis=0), (self.weights * self.part**2).sum(axis=0)
        sums = np.array([self.score, self.load, self.reference_load, *cubed])
        self._own = Difference(sums, stage.moments, reference)
        self.so_far = earlier.joined(self._own) if earlier else self._own
        self.present = self._own.testable

    def test(self) -> tuple[Floats, Floats]:
        own, so_far = self._own, self.so_far
        assert so_far is not None
        # A skewed stage's own variances are too erratic to say how much its comparisons share.
        shared = own.reference_part(own)
        shared = shared + so_far.plainly_skewed * (so_far.reference_part(own) - shared)
        return self.z_at(np.zeros(1)), shared * self.weight / np.sqrt(self.reference_n.sum(axis=0) + TINY)

    def z_at(self, value: Floats) -> Floats:
        return self._own.z_at(value)


class ArmMeanTest(Measure):
    """Each arm's own mean, for a trial without a control."""

    def __init__(self, stage: Stage, skewness: tails.Skewness | None) -> None:
        self.weight, self.score = stage.n.sum(axis=0), (stage.n * stage.mean).sum(axis=0)
        self._mean = self.score / (self.weight + TINY)
        self._skew_term = np.zeros(1)
        if skewness is not None:
            self._skew_term = skewness.plain * skewness.by_arm / np.sqrt(np.maximum(self.weight, 1))
        self._squares = None
        if stage.squares is not None:
            self._squares = (stage.squares + stage.n * (stage.mean - self._mean) ** 2).sum(axis=0)
        self.present = self.weight > (0 if stage.squares is None else 1)

    def z_at(self, value: Floats) -> Floats:
        n = self.weight
        if self._squares is None:
            successes = np.rint(self.score)
            above, below = _binomial_mid_p(successes, n, value), _binomial_mid_p(n - successes, n, 1 - value)
            z: Floats = ndtri(np.maximum(np.minimum(above, below), TINY)) * np.where(above < below, -1, 1)
            return z
        df, lead = np.maximum(n - 1, 1), self._mean - value
        error = np.sqrt(np.where(self._squares > 0, self._squares, 1) / (df * np.maximum(n, 1)))
        return np.where(
            self._squares > 0,
            tails.discounted(normal_equivalent(lead / error, df), self._skew_term),
            np.sign(lead) * np.sqrt(n),
        )


def _binomial_mid_p(successes: Floats, n: Floats, rate: Floats) -> Floats:
    at_least = np.where(successes > 0, betainc(np.maximum(successes, 1), n - successes + 1, rate), 1)
    more = np.where(successes < n, betainc(successes + 1, np.maximum(n - successes, 1), rate), 0)
    return np.asarray((at_least + more) / 2)


def common_variance(stages: Sequence[Stage]) -> Floats:
    """By replicate: of one outcome, as if it were the same on every arm."""
    n = np.concatenate([stage.n for stage in stages])
    if stages[0].squares is None:
        successes = np.sum([(stage.n * stage.mean).sum(axis=0) for stage in stages], axis=0)
        rate = (successes + 0.5) / (n.sum(axis=0) + 1)
        variance: Floats = (n.sum(axis=0) * rate * (1 - rate)).sum(axis=0) / (n.sum(axis=(0, 1)) + TINY)
        return variance
    squares = np.sum([np.sum(np.asarray(stage.squares), axis=(0, 1)) for stage in stages], axis=0)
    return np.asarray(squares / np.maximum(np.maximum(n - 1, 0).sum(axis=(0, 1)), 1))
