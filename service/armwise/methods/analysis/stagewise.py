"""The `stagewise` test: Dunnett's test inside each stage, and then the inverse-normal combination."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np
from scipy.special import ndtr

from armwise.methods.analysis import closed, intervals
from armwise.methods.analysis.comparisons import Comparisons
from armwise.methods.analysis.efficacy import Spending
from armwise.methods.numerics.arrays import Flags, Floats
from armwise.methods.outcomes.stages import Stage


@dataclass(frozen=True)
class Stagewise(Comparisons):
    own_z: tuple[Floats, ...] = ()  # before any correction by the earlier stages
    z: tuple[Floats, ...] = ()
    loading: tuple[Floats, ...] = ()

    def then(self, stage: Stage[Any], information: float, boundary: int | None = None) -> Self:
        longer = super().then(stage, information, boundary)
        z, loading = (contrast := longer.contrasts[-1]).test()
        own_z = (*self.own_z, z)
        z = np.where(
            contrast.present, contrast.to_combine(own_z, longer.contrasts, longer.information)[-1], -np.inf
        )
        return replace(longer, own_z=own_z, z=(*self.z, z), loading=(*self.loading, loading))

    @cached_property
    def evidence(self) -> closed.Evidence:
        return closed.Evidence(np.array(self.z), np.array(self.loading), self.information)

    @property
    def stage_z(self) -> Floats:
        return self.evidence.z

    @cached_property
    def combined(self) -> Floats:
        return self.evidence.own()

    @property
    def _spending(self) -> Spending:
        return Spending(self.protocol.analysis.spending, self.protocol.analysis.alpha)

    @cached_property
    def bounds(self) -> Floats:
        return self.monitoring.bounds(self._spending)

    def rejected(self, among: Flags | bool = True) -> Flags:
        return closed.rejections(self.evidence, self.bounds.tolist(), among)

    def _adjusted_p(self) -> Floats:
        def strength(combined: Floats) -> Floats:
            return np.asarray(self.monitoring.probits(self._spending, combined).max(axis=0))

        return np.asarray(ndtr(-closed.weakest(self.evidence, strength)))

    def _excess(self, value: Floats) -> Floats:
        return intervals.excess(
            self.contrasts, self.information, self._interval_bounds(len(self.arms)), value
        )
