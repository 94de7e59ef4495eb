"""The analysis of a trial without a control, by arm and replicate, on the scale of comparison."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from armwise.methods.analysis import intervals
from armwise.methods.analysis.combination import combine
from armwise.methods.analysis.comparisons import bounds_at
from armwise.methods.analysis.efficacy import Spending
from armwise.methods.analysis.selection import shrink
from armwise.methods.numerics.arrays import Flags, Floats
from armwise.methods.outcomes.interface import kind_of
from armwise.methods.outcomes.stages import Contrast, Measure, Stage
from armwise.methods.versions import Method
from armwise.protocol import Protocol


@dataclass(frozen=True)
class Ranking:
    protocol: Protocol
    method: Method
    information: tuple[float, ...]
    stages: tuple[Stage[Any], ...]

    @cached_property
    def _means(self) -> Sequence[Measure]:
        return self.stages[0].arm_means(self.stages)

    def _bounds(self, alpha: float) -> list[float]:
        return bounds_at(
            self.protocol, Spending(self.method.spending_without_control, alpha), self.information
        )

    def estimates(self, remaining: Flags) -> tuple[Floats, Floats, Floats]:
        """The raw mean, its standard error, and the mean corrected for selection."""
        n = np.sum([mean.weight for mean in self._means], axis=0)
        n = np.where(n > 0, n, np.nan)
        raw = np.sum([mean.score for mean in self._means], axis=0) / n
        variance = self.stages[0].common_variance(self.stages) / n
        return raw, np.sqrt(variance), shrink(raw, variance, remaining)

    def intervals(self, raw: Floats, error: Floats) -> Floats:
        """Of one replicate."""
        possible = kind_of(self.protocol).possible(differences=False)
        return intervals.limits(self._means, self.information, self._interval_bounds(), raw, error, possible)

    def covers(self, truth: Floats) -> Flags:
        return ~(np.abs(intervals.excess(self._means, self.information, self._interval_bounds(), truth)) > 1)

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
            z = contrasts[0].to_combine([each.test()[0] for each in contrasts], contrasts, self.information)
            present = np.array([each.present for each in contrasts])
            return np.asarray((combine(z, present, self.information) >= bounds).any(axis=(0, 1)))

        ruled_out = np.array([beaten(arm) for arm in range(arms)])
        # Comparisons made at different times can run in a circle, and some arm is best.
        could_be: Flags = ~ruled_out | ruled_out.all(axis=0)
        return could_be
