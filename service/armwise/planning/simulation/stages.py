"""Gathering virtual trials' outcomes into the stages of the analysis."""

import numpy as np

from armwise.methods.analysis.comparisons import Comparisons
from armwise.methods.numerics.arrays import Flags
from armwise.methods.outcomes.cells import Cells
from armwise.methods.outcomes.stages import Stage
from armwise.protocol import Protocol


class Stages:
    def __init__(self, protocol: Protocol, no_outcomes: Cells) -> None:
        self.comparisons = Comparisons(protocol)
        self._no_outcomes = no_outcomes
        self._periods: list[Cells] = []
        self._inside_period = False

    def add(self, cells: Cells, ends_period: bool) -> None:
        """Outcomes that have come to count, in order."""
        self._periods.append(self._periods.pop().merged(cells) if self._inside_period else cells)
        self._inside_period = not ends_period

    def close(self, information: float, tested: Flags) -> None:
        """As in a live trial, a look that adds no information adds no stage."""
        if information > max(self.comparisons.information, default=0):
            self.comparisons = self.comparisons.then(self._take().of_arms(tested.T), information)

    def _take(self) -> Stage:
        periods, self._periods, self._inside_period = self._periods or [self._no_outcomes], [], False
        n, mean = np.array([cells.n.T for cells in periods]), np.array([cells.mean.T for cells in periods])
        if self.comparisons.protocol.outcome.binary:
            return Stage(n, mean, None)
        squares = np.array([np.asarray(cells.squares).T for cells in periods])
        return Stage(n, mean, squares, np.array([np.asarray(cells.cubes).T for cells in periods]))
