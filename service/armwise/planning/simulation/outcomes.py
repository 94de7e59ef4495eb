"""Drawing the outcomes of a stretch of participants, as sufficient statistics wherever that is exact."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.random import Generator

from armwise.methods.numerics.arrays import Floats, Integers, ratio
from armwise.methods.outcomes.cells import Cells, compared
from armwise.planning.simulation.scenario import Scenario
from armwise.protocol import Protocol

_VALUES_AT_ONCE = 2**16
_FEWEST_FOR_JOHNSON = 8


class Outcomes:
    """Draws on the scale of comparison. Continuous values are measured from the first arm's mean."""

    def __init__(self, protocol: Protocol, scenario: Scenario) -> None:
        self.outcome, self.scenario = protocol.outcome, scenario
        self.truth, self.sd = np.array(scenario.truth), np.array(scenario.sd)
        self.drift_each = scenario.drift / (protocol.sample_size - 1)
        self.origin = 0.0 if self.outcome.binary else compared(self.truth, self.outcome)[0]
        self.data = [compared(values, self.outcome) - self.origin for values in scenario.data]

    def true_means(self) -> Floats:
        """On the scale of comparison, halfway through any drift."""
        if self.data:
            return np.array([values.mean() for values in self.data])
        means = self.truth + self.scenario.drift / 2
        if self.outcome.scale == "log":
            return np.asarray(self.outcome.sign * _log_moments(means, self.sd**2)[0])
        return compared(means, self.outcome)

    def draw(self, random: Generator, n: Floats, start: int, stop: int) -> Cells:
        """For `n` outcomes, by replicate and arm, among the participants from `start` up to `stop`."""
        shift = self.drift_each * (start + stop - 1) / 2
        width = abs(self.drift_each) * (stop - start - 1)
        means, sign = self.truth + shift, self.outcome.sign
        if self.outcome.binary:
            rates = compared(np.clip(means, 0, 1), self.outcome)
            successes = random.binomial(n.T.astype(np.int64), rates[:, None]).T
            return Cells(n, ratio(successes.astype(float), n))
        # Drift inside the stretch adds the variance of a uniform shift.
        variance = self.sd**2 + width**2 / 12
        if self.scenario.distribution == "normal":
            return _normal(random, n, sign * means - self.origin, np.sqrt(variance))
        if self.outcome.scale == "log" and not self.data:
            centre, spread = _log_moments(means, variance)
            return _normal(random, n, sign * centre - self.origin, spread)

        def values(arm: int, count: int) -> Floats:
            moved = sign * (shift + width * (random.random(count) - 0.5)) if self.drift_each else 0.0
            return self._undrifted(random, arm, count) + moved

        return _stack([_one_by_one(n[:, arm], arm, values) for arm in range(n.shape[1])])

    def singly(self, random: Generator, means: Floats, arm: Integers, start: int) -> Floats:
        """Recorded values, by replicate, for the participants from `start` on, each with their own mean."""
        means = means + self.drift_each * (start + np.arange(means.shape[1]))
        if self.outcome.binary:
            return (random.random(means.shape) < means).astype(float)
        noise = random.standard_normal(means.shape)
        if self.scenario.distribution == "normal":
            return np.asarray(means + self.sd[arm] * noise)
        centre, spread = _log_moments(means, self.sd[arm] ** 2)
        return np.asarray(np.exp(centre + spread * noise))

    def _undrifted(self, random: Generator, arm: int, count: int) -> Floats:
        if self.data:
            return random.choice(self.data[arm], count)
        centre, spread = _log_moments(self.truth[arm], self.sd[arm] ** 2)
        values: Floats = self.outcome.sign * np.exp(random.normal(centre, spread, count)) - self.origin
        return values


def _log_moments(mean: Any, variance: Any) -> tuple[Any, Any]:
    """The mean and SD of the log of a lognormal outcome."""
    log_variance = np.log1p(variance / mean**2)
    return np.log(mean) - log_variance / 2, np.sqrt(log_variance)


def _normal(random: Generator, n: Floats, means: Floats, sd: Floats) -> Cells:
    """A normal sample's mean, variance and skewness are independent, so each is drawn by itself."""
    mean = (means + sd * random.standard_normal(n.T.shape).T / np.sqrt(np.maximum(n, 1))) * (n > 0)
    squares = 2 * sd**2 * random.standard_gamma(np.maximum(n.T - 1, 0) / 2).T
    return Cells(n, mean, squares, normal_skewness(random, n) * squares * np.sqrt(ratio(squares, n)))


def normal_skewness(random: Generator, n: Floats) -> Floats:
    """The skewness of normal samples: a Johnson curve with its exact variance and kurtosis, or drawn."""
    size = np.maximum(n, _FEWEST_FOR_JOHNSON)
    variance = 6 * (size - 2) / ((size + 1) * (size + 3))
    excess = 36 * (size - 7) * (size * (size + 2) - 5) / ((size - 2) * (size + 5) * (size + 7) * (size + 9))
    stretch = np.sqrt(4 + 2 * excess) - 2
    curve = np.sinh(random.standard_normal(n.T.shape).T * np.sqrt(np.log1p(stretch) / 2))
    skewness: Floats = np.sqrt(2 * variance / stretch) * curve * (n >= _FEWEST_FOR_JOHNSON)
    if (few := (n > 2) & (n < _FEWEST_FOR_JOHNSON)).any():
        count, _, squares, cubes = _one_by_one(n[few], 0, lambda _, count: random.standard_normal(count))
        skewness[few] = cubes / (squares * np.sqrt(squares / count))
    return skewness


def _one_by_one(n: Floats, arm: int, values: Callable[[int, int], Floats]) -> Floats:
    """The four statistics of each replicate's cell, as rows, from single values drawn a block at a time."""
    counts: Integers = n.astype(np.int64)
    rows = max(_VALUES_AT_ONCE // max(int(counts.max()), 1), 1)
    blocks = []
    for first in range(0, len(counts), rows):
        block = counts[first : first + rows]
        cell = np.repeat(np.arange(len(block)), block)
        blocks.append(np.vstack(list(vars(Cells.of(values(arm, len(cell)), cell, (1, len(block)))).values())))
    return np.hstack(blocks)


def _stack(by_arm: list[Floats]) -> Cells:
    return Cells(*(statistic.T for statistic in np.stack(by_arm, axis=1)))
