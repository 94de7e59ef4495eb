"""The analysis of a trial without a control, by arm and replicate, on the scale of comparison."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from armwise.methods.analysis import intervals
from armwise.methods.analysis.combination import allowing_for_skewness, combine
from armwise.methods.analysis.comparisons import bounds_at
from armwise.methods.analysis.efficacy import Spending
from armwise.methods.analysis.selection import shrink
from armwise.methods.numerics.arrays import Flags, Floats
from armwise.methods.outcomes.stages import ArmMeanTest, Contrast, Stage, common_variance, skewness_in
from armwise.protocol import Protocol

# Such a trial often drops an arm or ends at an early look, so alpha is spent early too.
_SHAPE = "pocock"


@dataclass(frozen=True)
class Ranking:
    protocol: Protocol
    information: tuple[float, ...]
    stages: tuple[Stage, ...]

    @cached_property
    def _levels(self) -> list[ArmMeanTest]:
        skewness = skewness_in(self.stages)
        return [ArmMeanTest(stage, skewness) for stage in self.stages]

    def _bounds(self, alpha: float) -> list[float]:
        return bounds_at(self.protocol, Spending(_SHAPE, alpha), self.information)

    def estimates(self, remaining: Flags) -> tuple[Floats, Floats, Floats]:
        """The raw mean, its standard error, and the mean corrected for selection."""
        n = np.sum([level.weight for level in self._levels], axis=0)
        n = np.where(n > 0, n, np.nan)
        raw = np.sum([level.score for level in self._levels], axis=0) / n
        variance = common_variance(self.stages) / n
        return raw, np.sqrt(variance), shrink(raw, variance, remaining)

    def intervals(self, raw: Floats, error: Floats) -> Floats:
        """Of one replicate."""
        possible = (0.0, 1.0) if self.protocol.outcome.binary else (-np.inf, np.inf)
        return intervals.limits(self._levels, self.information, self._interval_bounds(), raw, error, possible)

    def covers(self, truth: Floats) -> Flags:
        return ~(np.abs(intervals.excess(self._levels, self.information, self._interval_bounds(), truth)) > 1)

    def _interval_bounds(self) -> list[float]:
        return self._bounds(self.protocol.analysis.alpha / len(self.protocol.arms))

    def could_be_best(self) -> Flags:
        """No rival has led the arm by a bound that all of them together reach with chance 2·alpha."""
        arms = len(self.protocol.arms)
        bounds = np.array(self._bounds(2 * self.protocol.analysis.alpha / (arms - 1)))[:, None, None]

        def beaten(arm: int) -> Flags:
            contrasts: list[Contrast] = []
            for stage in self.stages:
                contrasts.append(stage.against(arm, contrasts))
            z = allowing_for_skewness([each.test()[0] for each in contrasts], contrasts, self.information)
            present = np.array([each.present for each in contrasts])
            return np.asarray((combine(z, present, self.information) >= bounds).any(axis=(0, 1)))

        ruled_out = np.array([beaten(arm) for arm in range(arms)])
        # Comparisons made at different times can run in a circle, and some arm is best.
        could_be: Flags = ~ruled_out | ruled_out.all(axis=0)
        return could_be
