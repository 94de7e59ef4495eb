"""The analysis of a trial without a control, by arm and replicate, on the scale of comparison."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial, reduce
from operator import add
from typing import Any

import numpy as np

from armwise.methods.analysis import intervals
from armwise.methods.analysis.arm_effects import ArmEffects
from armwise.methods.analysis.combination import combine
from armwise.methods.analysis.cumulative import RunningScore
from armwise.methods.analysis.efficacy import Spending
from armwise.methods.analysis.estimates import Estimates
from armwise.methods.analysis.monitoring import End, Monitoring, is_cumulative
from armwise.methods.numerics.arrays import Flags, Floats, ratio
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
    end: End | None = None

    @cached_property
    def _means(self) -> Sequence[Measure]:
        return self.stages[0].arm_means(self.stages)

    def _bounds(self, alpha: float) -> Floats:
        monitoring = Monitoring.of(self.protocol, self.method, self.information, self.end)
        return monitoring.bounds(Spending(self.method.spending_without_control, alpha))

    def estimates(self) -> Estimates:
        """Each arm's own mean."""
        n = np.sum([mean.weight for mean in self._means], axis=0)
        n = np.where(n > 0, n, np.nan)
        raw = np.sum([mean.score for mean in self._means], axis=0) / n
        squares, df = self.stages[0].spreads(self.stages)
        variance = ratio(squares.sum(axis=0), df.sum(axis=0)) / n
        return Estimates(raw, np.sqrt(variance), raw, variance)

    def merits(self) -> Floats:
        """By which the leading arm is chosen. NaN for an arm without outcomes."""
        cells = self.stages[0].joined(self.stages).cells
        periods = (
            type(cells)(*(part.T for part in period)) for period in zip(*vars(cells).values(), strict=True)
        )
        return np.where(cells.n.any(axis=0), reduce(add, map(ArmEffects.of, periods)).solved().T, np.nan)

    def intervals(self, estimates: Estimates) -> Floats:
        """Of one replicate."""
        possible = kind_of(self.protocol).possible(differences=False)
        excess = partial(intervals.excess, self._means, self.information, self._interval_bounds())
        return intervals.limits(excess, estimates.raw, estimates.error, possible)

    def covers(self, truth: Floats) -> Flags:
        return ~(np.abs(intervals.excess(self._means, self.information, self._interval_bounds(), truth)) > 1)

    def _interval_bounds(self) -> Floats:
        return self._bounds(self.protocol.analysis.alpha / len(self.protocol.arms))

    def could_be_best(self) -> Flags:
        """No rival has led the arm by a bound that all of them together reach with chance 2·alpha."""
        arms = len(self.protocol.arms)
        bounds = self._bounds(2 * self.protocol.analysis.alpha / (arms - 1))[:, None, None]
        ruled_out = np.array([(self._leads_over(arm) >= bounds).any(axis=(0, 1)) for arm in range(arms)])
        # Comparisons made at different times can run in a circle, and some arm is best.
        could_be: Flags = ~ruled_out | ruled_out.all(axis=0)
        return could_be

    def _leads_over(self, arm: int) -> Floats:
        """By stage, rival and replicate."""
        contrasts: list[Contrast] = []
        for stage in self.stages:
            contrasts.append(stage.against(arm, contrasts))
        if is_cumulative(self.protocol, self.method):
            leads, running = [], None
            for contrast, information in zip(contrasts, self.information, strict=True):
                leads.append((running := RunningScore.after(running, contrast, information)).z)
            return np.array(leads)
        z = contrasts[0].to_combine([each.test()[0] for each in contrasts], contrasts, self.information)
        return combine(z, np.array([each.present for each in contrasts]), self.information)
