"""Drawing the outcomes of a stretch of participants."""

from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.random import Generator

from armwise.methods.numerics.arrays import Floats, Integers
from armwise.methods.outcomes.cells import Cells
from armwise.methods.outcomes.interface import kind_of, null_difference
from armwise.planning.simulation.participants.eligible import compared_means
from armwise.planning.simulation.scenario import Scenario
from armwise.protocol import Protocol

NO_MORE_THAN_ROUNDING = 1e-12


def working_arms(protocol: Protocol, scenario: Scenario) -> list[str]:
    """The ids of those that truly beat the control, or are within the margin of it."""
    if protocol.control_index is None:
        return []
    means = compared_means(protocol, scenario)
    works = means - means[protocol.control_index] > null_difference(protocol) + NO_MORE_THAN_ROUNDING
    return [
        arm for arm, does in zip(protocol.arm_ids, works, strict=True) if does and arm != protocol.control
    ]


class Outcomes:
    """Places the participants on the scenario's drift. The kind of outcome does the drawing."""

    def __init__(self, protocol: Protocol, scenario: Scenario) -> None:
        self.kind, self.scenario = kind_of(protocol), scenario
        self._protocol = protocol
        self._drift_each = scenario.drift / (protocol.sample_size - 1)

    @cached_property
    def true_means(self) -> Floats:
        return self.kind.true_means(self.scenario)

    @cached_property
    def compared_means(self) -> Floats:
        return compared_means(self._protocol, self.scenario)

    def draw(self, random: Generator, n: Floats, start: int, stop: int) -> Cells:
        """For `n` outcomes, by replicate and arm, among the participants from `start` up to `stop`."""
        shift = self._drift_each * (start + stop - 1) / 2
        return self.kind.draw_cells(
            random, self.scenario, n, shift, abs(self._drift_each) * (stop - start - 1)
        )

    def expected(self, means: Floats, places: Integers) -> Floats:
        """By replicate, participant and arm: their own means at these places, on the scale of comparison."""
        drifted: Any = means + self._drift_each * places[:, None]
        return self.kind.true_means(replace(self.scenario, truth=drifted, drift=0))

    def singly(self, random: Generator, means: Floats, arm: Integers, start: int) -> Floats:
        """Recorded values, by replicate, for the participants from `start` on, each with their own mean."""
        drifted = means + self._drift_each * (start + np.arange(means.shape[1]))
        return self.kind.draw_values(random, self.scenario, drifted, arm)
