"""Which stage each of a live trial's outcomes belongs to: that of the look at which it first counted.

The state records membership and never values, so a correction reaches every later test.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from armwise.methods.analysis.monitoring import End, adds_a_stage, is_cumulative
from armwise.methods.numerics.arrays import Integers, Json
from armwise.methods.outcomes.counted import Counted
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
    cut: Sequence[int] | None = None  # of a time to event, whose stages are spans of time: see `Cut`
    boundary: int | None = None  # of its look, where the protocol lists its own bounds


@dataclass(frozen=True)
class Staging:
    closed: tuple[ClosedStage, ...] = ()
    waiting: Sequence[int] = ()  # those who were passed over and have not counted since, as gaps
    suspended_from: int | None = None  # the first stage, from 0, by which an arm had been suspended
    end: End | None = None  # known only to the final analysis, or to a look that is the last by design
    after: int = 0  # of an added arm: the participants before it, who are in none of its stages

    @classmethod
    def of(cls, state: Json) -> "Staging":
        return cls._from_json(state.get("stages"))

    @classmethod
    def of_added_arm(cls, state: Json, arm: int, after: int) -> "Staging":
        return replace(cls._from_json(state.get("added_stages", {}).get(str(arm))), after=after)

    @classmethod
    def _from_json(cls, kept: Json | None) -> "Staging":
        kept = kept or {"closed": (), "waiting": ()}
        return cls(
            tuple(ClosedStage(**stage) for stage in kept["closed"]),
            kept["waiting"],
            kept.get("suspended_from"),
            End.BLIND if kept.get("complete") else None,
        )

    def to_json(self) -> Json:
        closed = [
            {
                name: part
                for name, part in stage._asdict().items()
                if part or name not in stage._field_defaults
            }
            for stage in self.closed
        ]
        kept = {"closed": closed, "waiting": list(self.waiting), **({"complete": True} if self.end else {})}
        return kept if self.suspended_from is None else {**kept, "suspended_from": self.suspended_from}

    def after_a_suspension(self, protocol: Protocol, method: Method) -> "Staging":
        """From the next stage on, the cumulative test no longer knows how the arms' tests are correlated."""
        if self.suspended_from is not None or not is_cumulative(protocol, method):
            return self
        return replace(self, suspended_from=len(self.closed))

    def until_it_left(self, arm: int) -> "Staging":
        """As it stood after the last stage that tested this arm."""
        kept = tuple(stage for stage in self.closed if arm not in stage.dropped)
        later = [*(stage.late for stage in self.closed[len(kept) :]), self.waiting]
        waiting = np.sort(np.concatenate([np.cumsum(gaps, dtype=np.int64) for gaps in later]))
        return Staging(
            kept, _gaps(waiting[waiting <= (kept[-1].through if kept else 0)]), self.suspended_from
        )

    def while_tested(self, arm: int) -> "Staging":
        """Likewise, for comparing it alone with the control."""
        then = self.until_it_left(arm)
        return Staging(tuple(stage._replace(dropped=[]) for stage in then.closed), then.waiting)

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
        self,
        look: int | None,
        information: float,
        counted: Counted,
        dropped: list[int],
        boundary: int | None = None,
    ) -> "Staging":
        """With one more stage, given all outcomes that count. A look without new information adds none."""
        if not adds_a_stage(information, self.information):
            return self
        if cut := counted.cut:
            stage = ClosedStage(look, information, cut.enrolled, [], dropped, list(cut), boundary)
            return replace(self, closed=(*self.closed, stage))
        sequence = counted.sequence
        before = self.closed[-1].through if self.closed else self.after
        through = max(before, int(sequence.max(initial=0)))
        earlier = np.cumsum(self.waiting, dtype=np.int64)
        arrived, since = np.isin(earlier, sequence), np.arange(before + 1, through + 1)
        waiting = np.concatenate([earlier[~arrived], since[~np.isin(since, sequence)]])
        stage = ClosedStage(look, information, through, _gaps(earlier[arrived]), dropped, None, boundary)
        return replace(self, closed=(*self.closed, stage), waiting=_gaps(waiting))


def _gaps(sequences: Integers) -> list[int]:
    gaps: list[int] = np.diff(sequences, prepend=0).tolist()
    return gaps
