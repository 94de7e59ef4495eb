"""Each arm against the control, over the stages so far, for any number of replicates.

Looks, the final analysis and simulations all ask their questions here. Results are by arm other than the
control, and by replicate, on the scale of comparison.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np

from armwise.methods.analysis import intervals
from armwise.methods.analysis.combination import latest
from armwise.methods.analysis.efficacy import Spending
from armwise.methods.analysis.estimates import Estimates, estimate_differences
from armwise.methods.analysis.monitoring import End, Monitoring, measuring_arm
from armwise.methods.numerics.arrays import Flags, Floats
from armwise.methods.outcomes.interface import kind_of, null_difference
from armwise.methods.outcomes.stages import Contrast, Stage
from armwise.methods.versions import Method
from armwise.protocol import Protocol


@dataclass(frozen=True)
class Comparisons(ABC):
    """A subclass is a value of `analysis.test`. Start from `choice.comparisons_for`, and add each stage."""

    protocol: Protocol
    method: Method
    end: End | None = None
    suspended_from: int | None = None  # the first stage, from 0, by which an arm had been suspended
    information: tuple[float, ...] = ()
    stages: tuple[Stage[Any], ...] = ()
    contrasts: tuple[Contrast, ...] = ()
    boundaries: tuple[int | None, ...] = ()  # of each stage's look, where the protocol lists its own bounds

    def then(self, stage: Stage[Any], information: float, boundary: int | None = None) -> Self:
        assert self.protocol.control_index is not None
        weighed = stage if measuring_arm(self.protocol) is None else stage.weighed_by_the_control()
        return replace(
            self,
            information=(*self.information, information),
            boundaries=(*self.boundaries, boundary),
            stages=(*self.stages, stage),
            contrasts=(*self.contrasts, weighed.against(self.protocol.control_index, self.contrasts)),
        )

    @cached_property
    def arms(self) -> list[int]:
        return [arm for arm in range(len(self.protocol.arms)) if arm != self.protocol.control_index]

    @cached_property
    def null(self) -> float:
        return null_difference(self.protocol)

    @cached_property
    def monitoring(self) -> Monitoring:
        return Monitoring.of(self.protocol, self.method, self.information, self.end)

    @property
    @abstractmethod
    def stage_z(self) -> Floats:
        """By stage: its own evidence. It is −∞ for an arm that the stage cannot compare."""

    @property
    @abstractmethod
    def combined(self) -> Floats:
        """By stage: the arm's own evidence so far, with no allowance for other arms. Likewise −∞."""

    @property
    @abstractmethod
    def bounds(self) -> Floats:
        """By stage: the efficacy bound for the set of all arms. It is infinite where no test is made."""

    def step_down_bounds(self, rejected: int) -> list[Floats]:
        """The lower bounds that came into use as so many arms were rejected, where the test has any."""
        return []

    @abstractmethod
    def rejected(self, among: Flags | bool = True) -> Flags: ...

    @abstractmethod
    def _adjusted_p(self) -> Floats:
        """The least alpha at which the arm would have been rejected by now, by interpolation."""

    @abstractmethod
    def _excess(self, value: Floats) -> Floats:
        """As `intervals.limits` asks."""

    def statistic(self) -> Floats:
        """The arm's own combined z at its last stage, or NaN."""
        return latest(self.combined, self.combined > -np.inf)

    def p_values(self, rejected: Flags) -> Floats:
        """Up to one half. NaN for an arm that no stage tested."""
        alpha, p = self.protocol.analysis.alpha, np.minimum(self._adjusted_p(), 0.5)
        if not self.protocol.analysis.efficacy:  # these are interpolated, and the decision is not
            p = np.where(rejected, np.minimum(p, alpha), np.maximum(p, np.nextafter(alpha, 1)))
        return np.where((self.combined[np.isfinite(self.bounds)] > -np.inf).any(axis=0), p, np.nan)

    def estimates(self) -> Estimates:
        found = estimate_differences(self.stages, self.contrasts, self.monitoring, self.protocol)
        return found._replace(corrected=np.clip(found.corrected, *self._possible))

    def intervals(self, rejected: Flags, estimates: Estimates) -> Floats:
        """Of one replicate. A lower limit is held at `null` unless the test rejects that."""
        ends = intervals.limits(self._excess, estimates.raw, estimates.error, self._possible)
        ends[:, 0] = np.where(rejected[:, 0], ends[:, 0], np.minimum(ends[:, 0], self.null))
        return ends

    def covers(self, truth: Floats, rejected: Flags) -> Flags:
        """Whether `intervals` would hold these differences, which takes no search for the limits."""
        excess = self._excess(truth)
        return ~((excess < -1) | ((excess > 1) & (rejected | (truth < self.null))))

    @property
    def _possible(self) -> tuple[float, float]:
        return kind_of(self.protocol).possible(differences=True)

    def _interval_bounds(self, parts: int) -> Floats:
        settings = self.protocol.analysis
        spending = Spending(settings.spending, settings.alpha / parts, self.method.intervals_spend_evenly)
        return self.monitoring.bounds(spending)
