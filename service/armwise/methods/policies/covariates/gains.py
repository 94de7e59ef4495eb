"""From the scores to the rule's gain over each compared arm, with its interval and test."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.special import ndtr, ndtri, stdtr, stdtrit

from armwise.methods.numerics.arrays import Flags, Floats, Sums, ratio
from armwise.methods.outcomes.interface import kind_of
from armwise.methods.policies.covariates.scores import Draws, Scored, compared_arms
from armwise.methods.policies.covariates.sides import SideSums, SkewedTest, skewed_test
from armwise.methods.versions import Method
from armwise.protocol import Protocol

_NOMINAL_TAIL = 0.025
_ROUNDING = 1e-20  # of the squared outcomes; residuals that are smaller show no spread


@dataclass(frozen=True)
class ScoreSums(Sums):
    """By replicate and compared arm. All but the first are of those for whom the rule chose another arm."""

    n: Floats  # who were scored, and could have been given the arm
    differing: Floats
    weight: Floats
    information: Floats  # about one for each participant, since the weights stabilise the variance
    total: Floats
    size: Floats  # the squared outcomes, weighted as in the next
    pooled: Floats  # the variance of `total` over the draws, if residuals did not depend on the arm
    squares: Floats  # that variance as it was seen
    fourths: Floats
    sides: SideSums

    @classmethod
    def of(cls, part: Scored, value: Floats, origin: float, used: Flags) -> "ScoreSums":
        """`value` and `used` are of all the draws."""
        counts = used[part.rows, None]
        own = np.where(counts, value[:, part.rows, None], 0)
        weight, residual = part.weight * counts, own - part.expected[..., None]
        error, information, differs = weight * part.balance * residual, weight**2 * part.variance, weight > 0
        square = error * error
        terms = (
            part.possible & counts,
            differs,
            weight,
            information,
            weight * part.predicted_gain + error,
            information * own**2,
            information * residual**2,
            square,
            square * square,
        )
        sides = SideSums.of(weight * part.balance, own + origin, residual)
        return cls(*(term.sum(axis=1, dtype=float) for term in terms), sides=sides)  # type: ignore[misc]

    @classmethod
    def none(cls, replicates: int, compared: int) -> "ScoreSums":
        zeros = np.zeros((len(cls.__dataclass_fields__) - 1, replicates, compared))
        return cls(*zeros, sides=SideSums.none(replicates, compared))  # type: ignore[misc]


@dataclass(frozen=True)
class Gains:
    """By replicate and compared arm, on the scale of comparison. A figure that is not known is NaN.

    The gain is the share of participants for whom the rule chose another arm, times the weighted mean of what
    they would gain by its choice.
    """

    protocol: Protocol
    method: Method
    sums: ScoreSums
    # By compared arm: someone who could see results chose, or can yet choose, where its scores end.
    watched: Flags

    @classmethod
    def of(
        cls,
        protocol: Protocol,
        method: Method,
        draws: Draws,
        scores: Iterable[Scored],
        watched: Flags,
        filled: Floats | None = None,
    ) -> "Gains":
        """`filled` has a value for the missing too, who are otherwise left out."""
        value, used = (draws.value, draws.observed) if filled is None else (filled, draws.sequence > 0)
        nothing = ScoreSums.none(len(value), len(compared_arms(protocol)))
        sums = sum((ScoreSums.of(part, value, draws.origin, used) for part in scores), nothing)
        return cls(protocol, method, sums, watched)

    def per_participant(self, weighted_total: Floats) -> Floats:
        sums = self.sums
        mean = ratio(weighted_total, sums.weight) * ratio(sums.differing, sums.n)
        return np.where(sums.n > 0, mean, np.nan)

    @property
    def estimate(self) -> Floats:
        return self._within_reach(self.per_participant(self.sums.total))

    @cached_property
    def testable(self) -> Flags:
        sums, method = self.sums, self.method
        return np.asarray(
            (sums.differing >= method.outcomes_for_a_fit)
            & (sums.sides.n.min(axis=0) >= method.least_on_a_side)
            & (sums.squares > _ROUNDING * sums.size)
        )

    def limits(self, nominal: bool = False) -> Floats:
        """Lower and upper, along a first axis. The nominal ones are 95%, and allow for nothing."""
        tail = _NOMINAL_TAIL if nominal else self._tail
        pooled, seen = self._standard_errors
        z = -ndtri(tail)
        # The seen variance alone is far too small when a seldom drawn arm has yet to show its rare outcomes.
        even = np.maximum(z * pooled, -stdtrit(self._df, tail) * seen)
        below, above = (np.maximum(even, self._skewed.distance(z, sign)) for sign in (1, -1))
        total = self.sums.total
        return self._within_reach(self.per_participant(np.stack([total - below, total + above])))

    @cached_property
    def statistic(self) -> Floats:
        """The most cautious of the three tests, as a z."""
        size, (pooled, seen) = np.abs(self.sums.total), self._standard_errors
        z = np.minimum(size / pooled, -ndtri(stdtr(self._df, -size / seen)))
        return np.asarray(np.copysign(np.minimum(z, self._skewed.z(self.sums.total)), self.sums.total))

    @property
    def p_value(self) -> Floats:
        """One-sided, and at most alpha just where the lower limit is at least 0."""
        z, (spread, shrinkage) = np.maximum(self.statistic, 0), self._mixture
        tail = np.where(self.watched, spread * np.exp(-z * z * shrinkage / 2) / 2, ndtr(-z))
        return np.asarray(np.minimum(tail / self._part_of_alpha, 0.5))

    @property
    def rejected(self) -> Flags:
        return self.p_value <= self.protocol.analysis.alpha

    @property
    def _part_of_alpha(self) -> Floats:
        """Bonferroni's for each arm. A little is kept for watching, so the planned end has the rest."""
        kept = self.method.kept_for_an_early_end
        return np.where(self.watched, kept, 1 - kept) / len(self.watched)

    @property
    def _tail(self) -> Floats:
        """The normal tail beyond each limit."""
        alpha, (spread, shrinkage) = self.protocol.analysis.alpha * self._part_of_alpha, self._mixture
        at_any_time = np.sqrt(2 * np.log(spread / (2 * alpha)) / shrinkage)
        return np.where(self.watched, ndtr(-at_any_time), alpha)

    @cached_property
    def _mixture(self) -> tuple[Floats, Floats]:
        """Of Robbins's normal mixture, whose likelihood ratio is exp(z²·shrinkage/2) / spread.

        Its prior makes the confidence sequence narrowest at about half the planned size.
        """
        evidence = -2 * math.log(2 * self.protocol.analysis.alpha * self.method.kept_for_an_early_end)
        prior = self.protocol.sample_size / 2 / (evidence + math.log1p(evidence))
        information = np.where(self.testable, self.sums.information, np.nan)
        return np.sqrt(1 + information / prior), information / (information + prior)

    @cached_property
    def _skewed(self) -> SkewedTest:
        return skewed_test(self.sums.sides, kind_of(self.protocol), self.method)

    @cached_property
    def _standard_errors(self) -> Floats:
        return np.sqrt(np.where(self.testable, [self.sums.pooled, self.sums.squares], np.nan))

    @cached_property
    def _df(self) -> Floats:
        """Satterthwaite's. A normal term's fourth moment is three times its squared variance."""
        return np.where(self.testable, 3 * ratio(self.sums.squares**2, self.sums.fourths), np.nan)

    def _within_reach(self, gains: Floats) -> Floats:
        return np.clip(gains, *kind_of(self.protocol).possible(differences=True))
