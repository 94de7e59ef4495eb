"""The stages of virtual trials whose participants are drawn one by one."""

from dataclasses import replace
from typing import Any

import numpy as np

from armwise.methods.analysis.choice import comparisons_for
from armwise.methods.analysis.cumulative import Cumulative
from armwise.methods.analysis.monitoring import (
    End,
    Extent,
    adds_a_stage,
    information_at_the_end,
    is_cumulative,
    measuring_arm,
)
from armwise.methods.analysis.substudies import Substudy
from armwise.methods.numerics.arrays import Flags, Integers
from armwise.methods.outcomes.interface import kind_of
from armwise.methods.outcomes.sample import Sample
from armwise.methods.versions import Method
from armwise.protocol import Protocol

_NOT_YET, _NEVER = 30_000, 30_001  # in place of a stage


class SampledStages:
    """`tested` is by replicate and arm, and `outcomes` are those that measure the typical replicate."""

    def __init__(self, protocol: Protocol, method: Method, shape: tuple[int, ...]) -> None:
        self._protocol, self._method, self._kind = protocol, method, kind_of(protocol)
        self.comparisons = comparisons_for(protocol, method)
        self._stage = None if self._kind.timed else np.full(shape, _NOT_YET, np.int16)
        self._in_stages = 0

    def close(
        self,
        sample: Sample,
        tested: Flags,
        information: float | None,
        outcomes: int,
        boundary: int | None,
        counts: Integers | None,
    ) -> None:
        """`counts` are each replicate's own `outcomes`, if its information is in proportion to them."""
        if not (information and adds_a_stage(information, self.comparisons.information)):
            return
        kind, method, number = self._kind, self._method, len(self.comparisons.stages)
        if self._stage is None:
            stage = kind.stage_from(sample, 0, method).of_arms(tested.T)
        else:
            stages = self._stage[:, : sample.arm.shape[1]]
            own = np.take_along_axis(tested, sample.arm.astype(np.int64), axis=1)
            np.copyto(stages, np.where(own, number, _NEVER), "unsafe", sample.counted & (stages == _NOT_YET))
            stage = kind.stage_from(*sample.staged(stages.astype(np.int64), number), method)
        earlier, self._in_stages = self.comparisons, outcomes
        # Looks that another outcome times find such different counts that shared weights would lose power.
        if (
            self._protocol.early_outcome
            and counts is not None
            and outcomes
            and isinstance(earlier, Cumulative)
        ):
            self.comparisons = earlier.then(stage, information, boundary, information * (counts / outcomes))
        else:
            self.comparisons = earlier.then(stage, information, boundary)

    def finish(
        self,
        sample: Sample,
        tested: Flags,
        outcomes: int,
        counts: Integers | None,
        any_went_on: bool,
        extent: Extent | None = None,
    ) -> None:
        if not is_cumulative(self._protocol, self._method):
            self.close(sample, tested, 1.0, outcomes, None, None)
            return
        reached, left = max(self.comparisons.information, default=0), self._left_of(outcomes)
        earlier = outcomes - left if extent else self._in_stages
        information = information_at_the_end(self._protocol, reached, earlier, left, extent)
        self.close(sample, tested, information, outcomes, None, counts)
        # Where every trial has stopped, the last stage is a look's, and keeps its own bound.
        self.comparisons = replace(self.comparisons, end=End.BLIND if any_went_on else End.AT_A_LOOK)

    def _left_of(self, outcomes: int) -> int:
        return max(outcomes - self._in_stages, 1)

    def forget_the_correlation(self) -> None:
        """From the next stage on, as a live trial does once an arm has been closed or excluded."""
        if self.comparisons.suspended_from is None:
            self.comparisons = replace(self.comparisons, suspended_from=len(self.comparisons.stages))


class OwnStages(SampledStages):
    """Of one arm, which fills or closes before a look in some replicates and after it in others.

    Where it misses a look, its outcomes wait for its last stage. `own` is from `Substudy.sample_while_open`.
    """

    def __init__(self, study: Substudy, method: Method, shape: tuple[int, ...]) -> None:
        super().__init__(study.protocol, method, shape)
        self._study, self._arm = study, measuring_arm(study.protocol)
        self._seen: Sample | None = None  # by each replicate's latest stage
        self._left = 1

    def at_a_look(self, own: Sample, tested: Flags, information: float, boundary: int) -> None:
        if adds_a_stage(information, self.comparisons.information):
            self._seen = _unchanged_unless(tested, own, self._seen)
            outcomes = typical(outcomes_in(own, self._arm), tested)
            compared = self._study.sample_compared(self._seen)
            self.close(compared, np.c_[tested, tested], information, outcomes, boundary, self._counts(own))

    def at_the_end(self, own: Sample, tested: Flags, extent: Extent | None) -> None:
        outcomes = outcomes_in(own, self._arm)
        left = outcomes - (outcomes_in(self._seen, self._arm) if self._seen else 0)
        self._left = max(typical(left, tested & (left > 0)), 1)
        compared = self._study.sample_compared(own)
        counts, any_went_on = self._counts(own), bool(tested.any())
        self.finish(compared, np.c_[tested, tested], typical(outcomes, tested), counts, any_went_on, extent)

    def _counts(self, own: Sample) -> Integers | None:
        """None for an arm with a size of its own, whose information goes by when it fills as well."""
        return None if self._study.added and self._study.added.sample_size else outcomes_in(own, self._arm)

    def _left_of(self, outcomes: int) -> int:
        return self._left


def _unchanged_unless(tested: Flags, now: Sample, before: Sample | None) -> Sample:
    """With nothing learned since `before` in the other replicates."""
    if before is None or tested.all():
        return now.only(tested[:, None])
    later = (0, 0), (0, now.arm.shape[1] - before.arm.shape[1])
    parts: dict[str, Any] = {
        name: np.where(tested[:, None], part, np.pad(getattr(before, name), later))
        for name in ("counted", "value", "days", "elapsed")
        if (part := getattr(now, name)) is not None
    }
    return replace(now, **parts)


def outcomes_in(sample: Sample, arm: int | None = None) -> Integers:
    outcomes = sample.counted if sample.days is None else sample.value
    return np.asarray(np.count_nonzero(outcomes if arm is None else outcomes & (sample.arm == arm), axis=1))


def typical(counts: Integers, among: Flags) -> int:
    return int(np.median(counts[among])) if among.any() else 0
