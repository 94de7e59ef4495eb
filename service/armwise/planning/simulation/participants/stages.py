"""The stages of virtual trials whose participants are drawn one by one."""

from dataclasses import replace

import numpy as np

from armwise.methods.analysis.choice import comparisons_for
from armwise.methods.analysis.monitoring import End, adds_a_stage, information_at_the_end, is_cumulative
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
        self, sample: Sample, tested: Flags, information: float | None, outcomes: int, boundary: int | None
    ) -> None:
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
        self.comparisons, self._in_stages = self.comparisons.then(stage, information, boundary), outcomes

    def finish(self, sample: Sample, tested: Flags, outcomes: int, any_went_on: bool) -> None:
        if not is_cumulative(self._protocol, self._method):
            self.close(sample, tested, 1.0, outcomes, None)
            return
        reached, left = max(self.comparisons.information, default=0), max(outcomes - self._in_stages, 1)
        self.close(
            sample,
            tested,
            information_at_the_end(self._protocol, reached, self._in_stages, left),
            outcomes,
            None,
        )
        # Where every trial has stopped, the last stage is a look's, and keeps its own bound.
        self.comparisons = replace(self.comparisons, end=End.BLIND if any_went_on else End.AT_A_LOOK)

    def forget_the_correlation(self) -> None:
        """From the next stage on, as a live trial does once an arm has been closed or excluded."""
        if self.comparisons.suspended_from is None:
            self.comparisons = replace(self.comparisons, suspended_from=len(self.comparisons.stages))


def outcomes_in(sample: Sample, arm: int | None = None) -> Integers:
    outcomes = sample.counted if sample.days is None else sample.value
    return np.asarray(np.count_nonzero(outcomes if arm is None else outcomes & (sample.arm == arm), axis=1))


def typical(counts: Integers, among: Flags) -> int:
    return int(np.median(counts[among])) if among.any() else 0
