"""When a trial's stages closed, how it ended, and the bounds that follow from both."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from scipy.special import log_ndtr, ndtri

from armwise.methods.analysis.efficacy import Spending, spending_bounds
from armwise.methods.numerics.arrays import Floats
from armwise.methods.versions import Method
from armwise.protocol import Protocol

# The probits of the levels at which bounds are tabulated, from a p-value of 0.5 to one of 1e-15.
_PROBITS = np.concatenate([np.arange(0, 4, 0.2), np.arange(4, 8.1, 0.5)])


_STILL_TO_COME = 1.1  # once events have outrun those expected, the end is taken to be this multiple of them


class End(Enum):
    """How a trial ended. The stagewise test asks only if a review may have chosen the end."""

    BLIND = auto()  # at its sample size, or by someone who had not seen results. It spends all that is left.
    AT_A_LOOK = auto()  # on what its last stage showed
    BETWEEN_LOOKS = auto()  # by someone who could see results, and its last stage was cut short


def is_cumulative(protocol: Protocol, method: Method) -> bool:
    return (protocol.analysis.test or method.usual_test) == "cumulative"


def planned_in_advance(protocol: Protocol) -> bool:
    """Whether a boundary says how many of the main outcomes its look will have."""
    return protocol.schedule.by_enrolment and not (protocol.outcome.timed or protocol.early_outcome)


def outcomes_expected(protocol: Protocol) -> int:
    schedule = protocol.schedule
    counts_them = schedule.by_events == protocol.outcome.timed
    return (counts_them and schedule.final) or protocol.analysis.expected_events or protocol.sample_size


def measuring_arm(protocol: Protocol) -> int | None:
    """The control, if information is measured by its outcomes alone."""
    schedule = protocol.schedule
    on_the_control = schedule.on_the_control and schedule.by_events == protocol.outcome.timed
    return protocol.control_index if on_the_control else None


def information_at(protocol: Protocol, method: Method, boundary: int, outcomes: int) -> float:
    """The fraction of the trial that a look stands for. No outcome's value affects it.

    A late look stands for what it counted. Otherwise the few outcomes after it would carry a full weight.
    Of a time to event, `outcomes` are the events on all arms together, which may outrun those expected.
    """
    if not planned_in_advance(protocol):
        return outcomes / outcomes_expected(protocol)
    span = protocol.boundaries[boundary - 1 : boundary + 1]
    late = outcomes > span[0] + method.late_look * (span[-1] - span[0])
    return (outcomes if late else span[0]) / protocol.sample_size


class Extent(NamedTuple):
    """How far an arm with a size of its own has come, by its last stage."""

    scale: float = 1  # what each outcome since it opened counts for
    # Whether it stayed open until it or the trial was full. A leading arm fills sooner, so the number of
    # outcomes by then must not set the weight.
    complete: bool = False


def information_at_the_end(
    protocol: Protocol, reached: float, earlier: int, left: int, extent: Extent | None = None
) -> float | None:
    """Under the cumulative test, the `left` outcomes of a last stage weigh as much each as the `earlier`.

    None if they are too few to be a stage. Only their number decides that, since their arms follow results.
    """
    scale, complete = extent or Extent()
    if protocol.outcome.timed:
        information = scale * (earlier + left) / outcomes_expected(protocol)
        if information > reached:
            return information
        return _STILL_TO_COME * reached if complete and left > 0 else None
    if not reached:
        return 1.0 if complete and left else min(scale * left / outcomes_expected(protocol), 1) or None
    if left < 2 * (len(protocol.arms) if measuring_arm(protocol) is None else 1):
        return None
    if complete:
        return 1.0
    return min(
        round(reached * (earlier + left) / earlier, 12)
        if earlier
        else reached + left / outcomes_expected(protocol),
        1,
    )


def obstacle_to_an_informed_rise(protocol: Protocol) -> str | None:
    """Why a rise in the sample size that results prompted could raise the error, if it could.

    Frozen weights keep it (Cui, Hung and Wang) only if a look tells nothing of the outcomes still to come,
    and the stages are those that there would have been without the rise.
    """
    if protocol.early_outcome:
        return "The early outcome foretells main outcomes that no stage has counted yet"
    if not protocol.schedule.by_enrolment:
        return "Under this schedule a rise can change the looks and the weights of their stages"
    return None


def leaves_a_last_stage(protocol: Protocol, information: float) -> bool:
    """Of an interim look. After a rise in the sample size, its outcomes may outnumber those planned in all.

    They then wait for the last stage, which keeps its frozen weight.
    """
    return protocol.outcome.timed or information < 1


def adds_a_stage(information: float, reached: Sequence[float]) -> bool:
    """A look that brings no new information closes no stage."""
    return information > max(reached, default=0)


def planned_information(protocol: Protocol, reached: tuple[float, ...]) -> tuple[float, ...]:
    """The fractions at which alpha is spent, given those of the stages that there have been.

    A skipped look's alpha is not reused, since the skip may have followed a sight of the results.
    """
    if not planned_in_advance(protocol) or reached == (1.0,):
        ends = max(reached, default=0) >= 1 and not protocol.outcome.timed
        return (
            reached
            if ends
            else (*reached, max(1.0, _STILL_TO_COME * max(reached, default=0) * protocol.outcome.timed))
        )
    return tuple(sorted({*reached, *(boundary / protocol.sample_size for boundary in protocol.boundaries)}))


@dataclass(frozen=True)
class Monitoring:
    planned: tuple[float, ...]  # the fractions at which alpha is spent
    reached: tuple[float, ...]  # those of the stages
    end: End | None
    sure_to_cross: float
    latest_interim: float = 1

    @property
    def whole(self) -> float:
        """The information at which a stage is the last in any case. Events have no such limit."""
        return 1 if self.latest_interim == 1 else math.inf

    @classmethod
    def of(
        cls, protocol: Protocol, method: Method, reached: tuple[float, ...], end: End | None = None
    ) -> "Monitoring":
        looked = reached[:-1] if end in (End.BLIND, End.BETWEEN_LOOKS) else reached
        planned = planned_information(protocol, looked)
        if end is End.BETWEEN_LOOKS and reached[-1] > planned[-1]:
            planned = (*planned[:-1], reached[-1] * _STILL_TO_COME)
        if end is End.BLIND:
            planned = (*(each for each in planned if each <= max(looked, default=0)), reached[-1])
        latest_interim = method.latest_interim_spending if protocol.outcome.timed else 1
        return cls(planned, reached, end, method.sure_to_cross, latest_interim)

    def bounds(self, spending: Spending) -> Floats:
        """By stage.

        A stage that was cut short passes only if it was all but sure to reach the next planned bound even
        with no further effect (stochastic curtailment), so little is gained by choosing the moment.
        """
        spending, planned = replace(spending, latest_interim=self.latest_interim), self.planned
        bounds = np.array(spending_bounds(spending, planned, self.end is End.BLIND or self.whole > 1))
        places = np.searchsorted(self.planned, self.reached)
        found: Floats = bounds[places]
        if self.end is End.BETWEEN_LOOKS:
            found[-1] = self._curtailed(found[-1], self.planned[places[-1]])
        return found

    def own_bounds(self, listed: Sequence[float | None], boundaries: Sequence[int | None]) -> Floats:
        """By stage, from a protocol's list. A blind end has the last, whenever it comes."""
        found = np.array([listed[(boundary or len(listed)) - 1] or math.inf for boundary in boundaries])
        if self.end is End.BLIND:
            found[-1] = min(found[-1], listed[-1] or math.inf)  # it undoes no look's success
        elif self.end is End.BETWEEN_LOOKS:
            found[-1] = self._curtailed(found[-1], self.planned[-1])
        return found

    def own_design(
        self, listed: Sequence[float | None], boundaries: Sequence[int | None], protocol: Protocol
    ) -> tuple[tuple[float, float], ...]:
        """The information and the bound of each test: those that were made, and those that were to come."""
        made = tuple(zip(self.reached, self.own_bounds(listed, boundaries).tolist(), strict=True))
        if self.end is End.BLIND:
            return made
        made = made[:-1] if self.end is End.BETWEEN_LOOKS else made
        now, passed = (made[-1][0], boundaries[len(made) - 1] or len(listed)) if made else (0.0, 0)
        places = range(len(listed) + 1) if protocol.schedule.by_date else (0, *protocol.boundaries)
        ahead = np.interp(places[passed + 1 :], (places[passed], places[-1]), (now, self.planned[-1]))
        return (*made, *zip(ahead.tolist(), (bound or math.inf for bound in listed[passed:]), strict=True))

    def _curtailed(self, bound: float, due: float) -> float:
        now = self.reached[-1]
        return float(bound * math.sqrt(due) + ndtri(self.sure_to_cross) * math.sqrt(due - now)) / math.sqrt(
            now
        )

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
