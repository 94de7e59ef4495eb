"""Which stage each of a live trial's outcomes belongs to: that of the look at which it first counted.

The state records membership and never values, so a correction reaches every later test.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from armwise.methods.analysis.choice import comparisons_for
from armwise.methods.analysis.comparisons import Comparisons
from armwise.methods.analysis.monitoring import End, adds_a_stage, is_cumulative
from armwise.methods.numerics.arrays import Floats, Integers, Json
from armwise.methods.outcomes.counted import Counted
from armwise.methods.outcomes.interface import kind_of
from armwise.methods.outcomes.stages import Stage
from armwise.methods.versions import Method
from armwise.protocol import Protocol


def name_of_test(protocol: Protocol, method: Method) -> str:
    """As `analysis.test` gives it, also for a protocol from before there was that field."""
    return "cumulative" if is_cumulative(protocol, method) else "stagewise"


class ClosedStage(NamedTuple):
    look: int | None  # None for the stage that follows the last look
    information: float
    through: int  # the highest sequence that had counted by then
    late: list[int]  # those of its participants whom an earlier look passed over, as gaps between sequences
    dropped: list[int]  # the arms that had been dropped before it


@dataclass(frozen=True)
class Staging:
    closed: tuple[ClosedStage, ...] = ()
    waiting: Sequence[int] = ()  # those who were passed over and have not counted since, as gaps
    suspended_from: int | None = None  # the first stage, from 0, by which an arm had been suspended
    end: End | None = None  # known only to the final analysis, and never recorded

    @classmethod
    def of(cls, state: Json) -> "Staging":
        kept = state.get("stages", {"closed": (), "waiting": ()})
        return cls(
            tuple(ClosedStage(**stage) for stage in kept["closed"]),
            kept["waiting"],
            kept.get("suspended_from"),
        )

    def to_json(self) -> Json:
        kept = {"closed": [stage._asdict() for stage in self.closed], "waiting": list(self.waiting)}
        return kept if self.suspended_from is None else {**kept, "suspended_from": self.suspended_from}

    def after_a_suspension(self, protocol: Protocol, method: Method) -> "Staging":
        """From the next stage on, the cumulative test no longer knows how the arms' tests are correlated."""
        if self.suspended_from is not None or not is_cumulative(protocol, method):
            return self
        return replace(self, suspended_from=len(self.closed))

    @property
    def information(self) -> tuple[float, ...]:
        return tuple(stage.information for stage in self.closed)

    def in_order(self, sequence: Integers) -> Integers:
        """The stage that these participants would be in if no outcome came late."""
        return np.searchsorted(np.array([stage.through for stage in self.closed], dtype=np.int64), sequence)

    def stage_of(self, sequence: Integers) -> Integers:
        """From 0. An outcome that no look has counted is in the stage after the last."""
        stage = self.in_order(sequence)
        for number, gaps in enumerate([*(closed.late for closed in self.closed), self.waiting]):
            if gaps:
                stage[np.isin(sequence, np.cumsum(gaps))] = number
        return stage

    def closing(
        self, look: int | None, information: float, sequence: Integers, dropped: list[int]
    ) -> "Staging":
        """With one more stage, given all outcomes that count. A look without new information adds none."""
        if not adds_a_stage(information, self.information):
            return self
        before = self.closed[-1].through if self.closed else 0
        through = max(before, int(sequence.max(initial=0)))
        earlier = np.cumsum(self.waiting, dtype=np.int64)
        arrived, since = np.isin(earlier, sequence), np.arange(before + 1, through + 1)
        waiting = np.concatenate([earlier[~arrived], since[~np.isin(since, sequence)]])
        stage = ClosedStage(look, information, through, _gaps(earlier[arrived]), dropped)
        return replace(self, closed=(*self.closed, stage), waiting=_gaps(waiting))


def _gaps(sequences: Integers) -> list[int]:
    gaps: list[int] = np.diff(sequences, prepend=0).tolist()
    return gaps


class Staged(NamedTuple):
    """Outcomes that enter an analysis, each with its stage."""

    stage: Integers
    arm: Integers
    period: Integers
    value: Floats  # on the scale of comparison

    @classmethod
    def of(cls, protocol: Protocol, staging: Staging, counted: Counted) -> "Staged":
        values = kind_of(protocol).compared(counted.value)
        return cls(staging.stage_of(counted.sequence), counted.arm, counted.period, values)

    def at_decision(self, staging: Staging, arms: int) -> "Staged":
        """Without the outcomes that first counted after their arm was dropped, or after the last stage."""
        tested = np.zeros((len(staging.closed) + 1, arms), dtype=bool)
        for number, stage in enumerate(staging.closed):
            tested[number] = ~np.isin(np.arange(arms), stage.dropped)
        kept = tested[self.stage, self.arm]
        return Staged._make(column[kept] for column in self)

    def with_later_data(self, staging: Staging) -> "Staged":
        """Every outcome. Those that came after the last stage join it."""
        return self._replace(stage=np.minimum(self.stage, len(staging.closed) - 1))

    def stages(self, protocol: Protocol, method: Method, count: int) -> list[Stage[Any]]:
        periods, arms, outcome = int(self.period.max(initial=0)) + 1, len(protocol.arms), kind_of(protocol)
        strata, row = np.unique(self.stage * periods + self.period, return_inverse=True)
        # The last row stays empty, and stands for a stage that has no outcomes.
        cells = outcome.cells_type.of(self.value, row * arms + self.arm, (len(strata) + 1, arms))
        rows = (np.flatnonzero(strata // periods == stage).tolist() or [-1] for stage in range(count))
        return [outcome.stage(list(map(cells.row, own)), method) for own in rows]

    def comparisons(self, protocol: Protocol, method: Method, staging: Staging) -> Comparisons:
        comparisons = comparisons_for(protocol, method, staging.end, staging.suspended_from)
        for stage, fraction in zip(
            self.stages(protocol, method, len(staging.closed)), staging.information, strict=True
        ):
            comparisons = comparisons.then(stage, fraction)
        return comparisons
