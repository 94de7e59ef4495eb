"""Gathering virtual trials' outcomes into the stages of the analysis."""

from typing import Any

from armwise.methods.analysis.comparisons import Comparisons, adds_a_stage
from armwise.methods.numerics.arrays import Flags
from armwise.methods.outcomes.cells import Cells
from armwise.methods.policies.interface import Policy


class Stages:
    def __init__(self, policy: Policy[Any], no_outcomes: Cells) -> None:
        self.comparisons = Comparisons(policy.protocol, policy.method)
        self._outcome, self._no_outcomes = policy.outcome, no_outcomes
        self._periods: list[Cells] = []
        self._inside_period = False

    def add(self, cells: Cells, ends_period: bool) -> None:
        """Outcomes that have come to count, in order."""
        self._periods.append(self._periods.pop().merged(cells) if self._inside_period else cells)
        self._inside_period = not ends_period

    def close(self, information: float, tested: Flags) -> None:
        if adds_a_stage(information, self.comparisons.information):
            stage = self._outcome.stage(self._periods or [self._no_outcomes], self.comparisons.method)
            self.comparisons = self.comparisons.then(stage.of_arms(tested.T), information)
            self._periods, self._inside_period = [], False
