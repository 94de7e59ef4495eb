"""Each pair's score for a log ratio of 0, as a policy reads it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np

from armwise.methods.numerics.arrays import Floats, ratio
from armwise.methods.numerics.pairs import Pairs, pairs_of
from armwise.methods.outcomes.adjustment import Adjustment, Fit
from armwise.methods.outcomes.arm_effects import ArmEffects
from armwise.methods.outcomes.comparison import PairComparison
from armwise.methods.outcomes.skewness import cornish_fisher_allowance
from armwise.methods.versions import Method
from armwise.protocol import Protocol

_PRIOR_INFORMATION = 1.0  # on each arm's log ratio, so that the first few outcomes do not swing the shares
_SMALL_STEP = 0.01  # in the log ratio


class ScoreAt(NamedTuple):
    score: Floats
    slope: Floats  # how fast it falls as the log ratio rises
    variance: Floats


def third_moment_at(score_at: Callable[[Floats], ScoreAt], value: Floats) -> Floats:
    """It is how fast the score's information rises with the log ratio."""
    return (score_at(value + _SMALL_STEP).slope - score_at(value - _SMALL_STEP).slope) / (2 * _SMALL_STEP)


@dataclass(frozen=True)
class RatioComparison(PairComparison):
    # By pair: the score's moments, given who was at risk or the pooled levels.
    variance: Floats
    third_moment: Floats
    information: Floats  # by arm, on its own log hazard or log odds
    score_at: Callable[[Floats], ScoreAt]  # of any log ratio, by pair and then by replicate

    def z(self, pairs: Pairs) -> Floats:
        return self.score / np.sqrt(np.where(self.variance > 0, self.variance, np.nan))

    def allowance(self, bound: float, pairs: Pairs, method: Method) -> Floats:
        skewness = ratio(self.third_moment, self.variance * np.sqrt(self.variance))
        return cornish_fisher_allowance(skewness, bound, pairs)

    def slope(self, pairs: Pairs) -> Floats:
        return self.variance

    def less(self, difference: float, pairs: Pairs) -> Self:
        """The moments move too, most of all between arms of unequal size."""
        value = np.full_like(self.score.T, difference)
        score, _, variance = self.score_at(value)
        caution = np.maximum(self.variance - self.score_at(0 * value).variance.T, 0)
        third = third_moment_at(self.score_at, value)
        return replace(self, score=score.T, variance=variance.T + caution, third_moment=third.T)

    def effects(self, prior: float = 0) -> ArmEffects:
        """Weighted least squares on the pairs' one-step estimates."""
        pairs = pairs_of(self.information.shape[1])
        lead = pairs.by_rival(-self.score, self.score).sum(axis=2)
        return ArmEffects(self.variance.T + prior, lead.T, self.information.T + _PRIOR_INFORMATION)

    def beliefs(self) -> tuple[Floats, Floats]:
        return self.effects(_PRIOR_INFORMATION / 2).solved(), 1 / (self.information + _PRIOR_INFORMATION)

    def adjusted_beliefs(self, fit: Fit, adjustment: Adjustment) -> tuple[Floats, Floats]:
        mean, variance = replace(self, score=self.score - adjustment.shift).beliefs()
        return mean, variance * fit.unexplained[:, None]

    @staticmethod
    def enough_outcomes(protocol: Protocol, method: Method) -> float:
        """Fewer could hardly reach the bound, so the risk is kept for a later look, if there is one."""
        each = method.enough_times if protocol.steering_outcome.timed else method.enough_events
        return min(
            each * protocol.dimension, max(protocol.boundaries[-2:-1], default=protocol.sample_size / 2)
        )
