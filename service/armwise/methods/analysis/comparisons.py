"""Each arm against the control, over the stages so far, for any number of replicates.

Looks, the final analysis and simulations all ask their questions here. Results are by arm other than the
control, and by replicate, on the scale of comparison.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from scipy.special import ndtr

from armwise.methods.analysis import closed, intervals
from armwise.methods.analysis.combination import latest
from armwise.methods.analysis.efficacy import Spending, repeated_probits, spending_bounds, stopping_bias
from armwise.methods.analysis.selection import shrink
from armwise.methods.numerics.arrays import Flags, Floats, ratio
from armwise.methods.outcomes.interface import kind_of
from armwise.methods.outcomes.stages import Contrast, Stage
from armwise.methods.versions import Method
from armwise.protocol import Protocol


def information_at(protocol: Protocol, method: Method, boundary: int, outcomes: int) -> float:
    """The fraction of the trial that a look stands for. No outcome's value affects it.

    A late look stands for what it counted. Otherwise the few outcomes after it would carry a full weight.
    """
    if protocol.schedule.by_date:
        return outcomes / protocol.sample_size
    span = protocol.boundaries[boundary - 1 : boundary + 1]
    late = outcomes > span[0] + method.late_look * (span[-1] - span[0])
    return (outcomes if late else span[0]) / protocol.sample_size


def adds_a_stage(information: float, reached: Sequence[float]) -> bool:
    """A look that brings no new information closes no stage."""
    return information > max(reached, default=0)


def planned_information(protocol: Protocol, reached: tuple[float, ...]) -> tuple[float, ...]:
    """The fractions at which alpha is spent, given those of the stages that there have been.

    A skipped look's alpha is not reused, since the skip may have followed a sight of the results.
    """
    if protocol.schedule.by_date or reached == (1.0,):
        return reached if 1.0 in reached else (*reached, 1.0)
    return tuple(sorted({*reached, *(boundary / protocol.sample_size for boundary in protocol.boundaries)}))


def bounds_at(protocol: Protocol, spending: Spending, reached: tuple[float, ...]) -> list[float]:
    planned = planned_information(protocol, reached)
    by_fraction = dict(zip(planned, spending_bounds(spending, planned), strict=True))
    return [by_fraction[fraction] for fraction in reached]


def efficacy_spending(protocol: Protocol) -> Spending:
    return Spending(protocol.analysis.spending, protocol.analysis.alpha)


@dataclass(frozen=True)
class Comparisons:
    protocol: Protocol
    method: Method
    information: tuple[float, ...] = ()
    stages: tuple[Stage[Any], ...] = ()
    contrasts: tuple[Contrast, ...] = ()
    own_z: tuple[Floats, ...] = ()  # before any correction by the earlier stages
    z: tuple[Floats, ...] = ()  # −∞ for an arm that the stage cannot compare
    loading: tuple[Floats, ...] = ()

    def then(self, stage: Stage[Any], information: float) -> "Comparisons":
        assert self.protocol.control_index is not None
        contrast = stage.against(self.protocol.control_index, self.contrasts)
        z, loading = contrast.test()
        contrasts, own_z = (*self.contrasts, contrast), (*self.own_z, z)
        z = contrast.to_combine(own_z, contrasts, (*self.information, information))[-1]
        return replace(
            self,
            information=(*self.information, information),
            stages=(*self.stages, stage),
            contrasts=contrasts,
            own_z=own_z,
            z=(*self.z, np.where(contrast.present, z, -np.inf)),
            loading=(*self.loading, loading),
        )

    @cached_property
    def arms(self) -> list[int]:
        return [arm for arm in range(len(self.protocol.arms)) if arm != self.protocol.control_index]

    @cached_property
    def evidence(self) -> closed.Evidence:
        return closed.Evidence(np.array(self.z), np.array(self.loading), self.information)

    @cached_property
    def bounds(self) -> list[float]:
        return bounds_at(self.protocol, efficacy_spending(self.protocol), self.information)

    def statistic(self) -> Floats:
        """The arm's own combined z at its last stage, or NaN."""
        return latest(self.evidence.own(), self.evidence.z > -np.inf)

    def rejected(self, among: Flags | bool = True) -> Flags:
        return closed.rejections(self.evidence, self.bounds, among)

    def p_values(self, rejected: Flags) -> Floats:
        """The least alpha at which the closed test would have rejected by now, up to one half."""
        settings, planned = self.protocol.analysis, planned_information(self.protocol, self.information)
        places = [planned.index(fraction) for fraction in self.information]

        def strength(combined: Floats) -> Floats:
            strongest: Floats = repeated_probits(settings.spending, planned, places, combined).max(axis=0)
            return strongest

        p = ndtr(-closed.weakest(self.evidence, strength))
        # These are interpolated, and the decision is not.
        p = np.where(rejected, np.minimum(p, settings.alpha), np.maximum(p, np.nextafter(settings.alpha, 1)))
        return np.asarray(p)

    def estimates(self, remaining: Flags) -> tuple[Floats, Floats, Floats]:
        """The raw difference, its standard error, and the difference corrected for selection and stopping."""
        weight = np.sum([contrast.weight for contrast in self.contrasts], axis=0)
        weight = np.where(weight > 0, weight, np.nan)
        raw = np.sum([contrast.score for contrast in self.contrasts], axis=0) / weight
        variance = self.stages[0].common_variance(self.stages)
        error = np.sqrt(variance / weight)
        shared = np.sum([contrast.reference_load for contrast in self.contrasts], axis=0) / weight**2
        shrunk = shrink(raw, variance * (1 / weight - np.fmin.reduce(shared, axis=0)), remaining)
        reached = latest(np.array(self.information)[:, None, None], self.evidence.z > -np.inf)
        unit = np.nan_to_num(error * np.sqrt(reached))
        planned = planned_information(self.protocol, self.information)
        bias = np.interp(
            ratio(shrunk * (unit > 0), unit), *stopping_bias(efficacy_spending(self.protocol), planned)
        )
        return raw, error, np.clip(shrunk - bias * unit, *self._possible)

    def intervals(self, rejected: Flags, raw: Floats, error: Floats) -> Floats:
        """Of one replicate. A lower limit is held at no difference unless the closed test rejects that."""
        ends = intervals.limits(
            self.contrasts, self.information, self._interval_bounds(), raw, error, self._possible
        )
        ends[:, 0] = np.where(rejected[:, 0], ends[:, 0], np.minimum(ends[:, 0], 0))
        return ends

    def covers(self, truth: Floats, rejected: Flags) -> Flags:
        """Whether `intervals` would hold these differences, which takes no search for the limits."""
        excess = intervals.excess(self.contrasts, self.information, self._interval_bounds(), truth)
        return ~((excess < -1) | ((excess > 1) & (rejected | (truth < 0))))

    @property
    def _possible(self) -> tuple[float, float]:
        return kind_of(self.protocol).possible(differences=True)

    def _interval_bounds(self) -> list[float]:
        settings = self.protocol.analysis
        spending = Spending(
            settings.spending, settings.alpha / len(self.arms), self.method.intervals_spend_evenly
        )
        return bounds_at(self.protocol, spending, self.information)
