"""When a trial's stages closed, how it ended, and the bounds that follow from both."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import lru_cache

import numpy as np
from scipy.special import log_ndtr, ndtri

from armwise.methods.analysis.efficacy import Spending, spending_bounds
from armwise.methods.numerics.arrays import Floats
from armwise.methods.versions import Method
from armwise.protocol import Protocol

# The probits of the levels at which bounds are tabulated, from a p-value of 0.5 to one of 1e-15.
_PROBITS = np.concatenate([np.arange(0, 4, 0.2), np.arange(4, 8.1, 0.5)])


class End(Enum):
    """How a trial under the cumulative test ended."""

    BLIND = auto()  # at its sample size, or by someone who had not seen results. It spends all that is left.
    AT_A_LOOK = auto()  # on what its last stage showed
    BETWEEN_LOOKS = auto()  # by someone who could see results, and its last stage was cut short


def is_cumulative(protocol: Protocol, method: Method) -> bool:
    return (protocol.analysis.test or method.usual_test) == "cumulative"


def information_at(protocol: Protocol, method: Method, boundary: int, outcomes: int) -> float:
    """The fraction of the trial that a look stands for. No outcome's value affects it.

    A late look stands for what it counted. Otherwise the few outcomes after it would carry a full weight.
    """
    if protocol.schedule.by_date:
        return outcomes / protocol.sample_size
    span = protocol.boundaries[boundary - 1 : boundary + 1]
    late = outcomes > span[0] + method.late_look * (span[-1] - span[0])
    return (outcomes if late else span[0]) / protocol.sample_size


def information_at_the_end(protocol: Protocol, reached: float, earlier: int, left: int) -> float | None:
    """Under the cumulative test, the `left` outcomes of a last stage weigh as much each as the `earlier`.

    None if they are too few to be a stage. Only their number decides that, since their arms follow results.
    """
    if not reached:
        return min(left / protocol.sample_size, 1) or None
    if left < 2 * len(protocol.arms):
        return None
    return min(
        round(reached * (earlier + left) / earlier, 12) if earlier else reached + left / protocol.sample_size,
        1,
    )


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


@dataclass(frozen=True)
class Monitoring:
    planned: tuple[float, ...]  # the fractions at which alpha is spent
    reached: tuple[float, ...]  # those of the stages
    end: End | None
    sure_to_cross: float

    @classmethod
    def of(
        cls, protocol: Protocol, method: Method, reached: tuple[float, ...], end: End | None = None
    ) -> "Monitoring":
        looked = reached[:-1] if end in (End.BLIND, End.BETWEEN_LOOKS) else reached
        planned = planned_information(protocol, looked)
        if end is End.BLIND:
            planned = (*(each for each in planned if each <= max(looked, default=0)), reached[-1])
        return cls(planned, reached, end, method.sure_to_cross)

    def bounds(self, spending: Spending) -> Floats:
        """By stage.

        A stage that was cut short passes only if it was all but sure to reach the next planned bound even
        with no further effect (stochastic curtailment), so little is gained by choosing the moment.
        """
        bounds = np.array(spending_bounds(spending, self.planned, self.end is End.BLIND))
        places = np.searchsorted(self.planned, self.reached)
        found: Floats = bounds[places]
        if self.end is End.BETWEEN_LOOKS:
            now, due = self.reached[-1], self.planned[places[-1]]
            margin = ndtri(self.sure_to_cross) * math.sqrt(due - now)
            found[-1] = (found[-1] * math.sqrt(due) + margin) / math.sqrt(now)
        return found

    def probits(self, spending: Spending, z: Floats) -> Floats:
        """For statistics by stage: −Φ⁻¹ of the least alpha whose bound they reach, and 0 past one half."""
        table = _bounds_by_level(self, replace(spending, alpha=0.5))
        return np.array(
            [
                np.interp(row, bounds, _PROBITS) if np.isfinite(bounds[0]) else np.zeros_like(row)
                for bounds, row in zip(table, z, strict=True)
            ]
        )


@lru_cache(maxsize=64)
def _bounds_by_level(monitoring: Monitoring, spending: Spending) -> Floats:
    levels = np.exp(log_ndtr(-_PROBITS)).tolist()
    return np.array([monitoring.bounds(replace(spending, alpha=level)) for level in levels]).T
