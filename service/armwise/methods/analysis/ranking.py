"""The analysis of a trial without a control, by arm and replicate, on the scale of comparison."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import numpy as np

from armwise.methods.analysis import intervals
from armwise.methods.analysis.combination import combine, latest
from armwise.methods.analysis.cumulative import RunningScore
from armwise.methods.analysis.efficacy import Spending
from armwise.methods.analysis.estimates import Estimates, estimate_differences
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
        effects = self.stages[0].effects(self.stages)
        return np.where(effects.n > 0, effects.solved().T, np.nan)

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

    def _contrasts(self, arm: int) -> list[Contrast]:
        return self.stages[0].contrasts(self.stages, arm)

    def _running(self, arm: int) -> list[RunningScore]:
        running: list[RunningScore] = []
        for contrast, information in zip(self._contrasts(arm), self.information, strict=True):
            running.append(RunningScore.after(running[-1] if running else None, contrast, information))
        return running

    def _leads_over(self, arm: int) -> Floats:
        """By stage, rival and replicate."""
        if is_cumulative(self.protocol, self.method):
            return np.array([each.z for each in self._running(arm)])
        contrasts = self._contrasts(arm)
        z = contrasts[0].to_combine([each.test()[0] for each in contrasts], contrasts, self.information)
        return combine(z, np.array([each.present for each in contrasts]), self.information)


class RatioRanking(Ranking):
    """For a kind that has only ratios. Each is to the first arm, whose own is no difference."""

    def estimates(self) -> Estimates:
        monitoring = Monitoring.of(self.protocol, self.method, self.information, self.end)
        raw, error, _, own = estimate_differences(self.stages, self._contrasts(0), monitoring, self.protocol)
        shared = np.fmin.reduce(error * error - own, axis=0, keepdims=True)
        raw, error = (np.insert(part, 0, 0, axis=0) for part in (raw, error))
        return Estimates(raw, error, raw, np.concatenate([shared, own]))

    @cached_property
    def _excess(self) -> Callable[[Floats], Floats]:
        running = self._running(0)
        bounds = self._bounds(self.protocol.analysis.alpha / (len(self.protocol.arms) - 1))[:, None, None]
        bound = latest(bounds, np.array([each.z > -np.inf for each in running]))
        return lambda value: running[-1].score.z(value) / bound

    def intervals(self, estimates: Estimates) -> Floats:
        limits = intervals.limits(self._excess, estimates.raw[1:], estimates.error[1:], (-np.inf, np.inf))
        return np.insert(limits, 0, np.nan, axis=0)

    def covers(self, truth: Floats) -> Flags:
        return np.insert(~(np.abs(self._excess(truth[1:] - truth[0])) > 1), 0, True, axis=0)


def ranking_type(protocol: Protocol) -> type[Ranking]:
    return RatioRanking if kind_of(protocol).only_ratios else Ranking
