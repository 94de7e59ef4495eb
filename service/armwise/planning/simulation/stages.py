"""Gathering virtual trials' outcomes into the stages of the analysis."""

from dataclasses import replace
from typing import Any

from armwise.methods.analysis.choice import comparisons_for
from armwise.methods.analysis.monitoring import End, adds_a_stage, information_at_the_end, is_cumulative
from armwise.methods.numerics.arrays import Flags
from armwise.methods.outcomes.cells import Cells
from armwise.methods.policies.interface import Policy


class Stages:
    def __init__(self, policy: Policy[Any], no_outcomes: Cells) -> None:
        self.comparisons = comparisons_for(policy.protocol, policy.method)
        self._outcome, self._no_outcomes = policy.outcome, no_outcomes
        self._periods: list[Cells] = []
        self._inside_period = False
        self._outcomes = 0  # in the stages closed

    def add(self, cells: Cells, ends_period: bool) -> None:
        """Outcomes that have come to count, in order."""
        self._periods.append(self._periods.pop().merged(cells) if self._inside_period else cells)
        self._inside_period = not ends_period

    def close(self, information: float, outcomes: int, tested: Flags, boundary: int | None = None) -> None:
        """`outcomes` counts those of every stage so far."""
        if adds_a_stage(information, self.comparisons.information):
            stage = self._outcome.stage(self._periods or [self._no_outcomes], self.comparisons.method)
            self.comparisons = self.comparisons.then(stage.of_arms(tested.T), information, boundary)
            self._periods, self._inside_period, self._outcomes = [], False, outcomes

    def finish(self, outcomes: int, tested: Flags) -> None:
        """At the sample size."""
        protocol, reached = self.comparisons.protocol, max(self.comparisons.information, default=0)
        if not is_cumulative(protocol, self.comparisons.method):
            return self.close(1.0, outcomes, tested)
        left = max(outcomes - self._outcomes, 1)
        if information := information_at_the_end(protocol, reached, self._outcomes, left):
            self.close(information, outcomes, tested)
        self.comparisons = replace(self.comparisons, end=End.BLIND)
        return None
