"""The participants of a chunk of virtual trials. Arrays are by replicate and participant, in order."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from armwise.methods.numerics.arrays import Flags, Floats, Integers
from armwise.methods.outcomes.interface import OutcomeKind, kind_of
from armwise.methods.outcomes.model import OutcomeModel
from armwise.methods.outcomes.sample import Baseline, Sample
from armwise.planning.simulation.participants.luck import draw_luck
from armwise.planning.simulation.scenario import Scenario
from armwise.planning.simulation.timeline import INSTANT, enrolment_days
from armwise.protocol import Protocol
from armwise.trial.progress.tallies import end_of_group

# Stepping round a circle by the golden ratio keeps every arm within about one of its share, as the urn does.
GOLDEN = (math.sqrt(5) - 1) / 2
_AT_ONCE = 1e-6  # days between participants, where there is no accrual and enrolment waits for each look
_ROUNDING = 2e-3  # of a day, which times in single precision may be out by


@dataclass
class _Fates:
    """What would in the end be known of one outcome."""

    kind: OutcomeKind
    model: OutcomeModel
    luck: Floats
    value: NDArray[Any]  # on the scale of comparison
    days: NDArray[Any] | None


class Cohort:
    """Those who are not yet enrolled hold an arm too, since a look by events depends on what they get."""

    def __init__(self, protocol: Protocol, scenario: Scenario, random: Generator, replicates: int) -> None:
        self._protocol, self._scenario, self._random = protocol, scenario, random
        size = protocol.sample_size
        shape = replicates, size
        self.entry = self._arrivals(shape)
        self.arm, self.period = np.zeros(shape, np.uint8), np.zeros(shape, np.int16)
        self.periods = 1
        self._places = np.arange(size, dtype=np.int32)
        self._known = np.diff(np.floor(scenario.missing * np.arange(size + 1) + 0.5)) == 0
        lucks, self._baseline = draw_luck(random, scenario, protocol.terms, shape)
        if scenario.rows and scenario.has_baseline:
            self._baseline = np.zeros((len(protocol.terms), *shape))
        self._staying = random.standard_exponential(shape, np.float32) if scenario.loss else None
        self._fates = [
            _Fates(
                kind,
                model,
                luck,
                np.zeros(shape, bool if kind.timed else float),
                np.zeros(shape, np.float32) if kind.timed else None,
            )
            for index, (model, luck) in enumerate(zip((scenario, scenario.early), lucks, strict=False))
            if model and (kind := kind_of(protocol, index))
        ]

    def _arrivals(self, shape: tuple[int, int]) -> Floats:
        scenario = self._scenario
        if scenario.accrual is None:
            return np.tile(np.arange(shape[1]) * _AT_ONCE, (shape[0], 1))
        if scenario.arrivals == "random":
            arrived = self._random.standard_exponential(shape).cumsum(axis=1)
            return enrolment_days(arrived, scenario.accrual, scenario.ramp_days)
        return np.tile(
            enrolment_days(np.arange(1.0, shape[1] + 1), scenario.accrual, scenario.ramp_days), (shape[0], 1)
        )

    @property
    def longest_follow_up(self) -> float:
        return max(self._protocol.outcome.follow_up_days, self._protocol.steering_outcome.follow_up_days)

    def set_luck(self, luck: Floats) -> None:
        """Each participant's quantile of the main outcome, in place of the one that was drawn."""
        self._fates[0].luck = luck

    def enrolled_by(self, day: Floats) -> Integers:
        return np.asarray(np.count_nonzero(self.entry <= day[:, None] + INSTANT, axis=1))

    def begin_a_period(self, enrolled: Integers) -> None:
        self.period[:, enrolled.min() :] += self._places[enrolled.min() :] >= enrolled[:, None]
        self.periods += 1

    def stop_enrolling(self, ended: Flags, enrolled: Integers) -> None:
        self.entry[ended] = np.where(self._places < enrolled[ended, None], self.entry[ended], np.inf)

    def assign(self, rows: Flags, shares: Floats, enrolled: Integers) -> None:
        """New arms, and the outcomes that follow, for everyone in these replicates who is still to come."""
        first = int(enrolled[rows].min())
        places, part = self._places[first:], (slice(None) if rows.all() else rows, slice(first, None))
        to_come = None if enrolled[rows].max() == first else places >= enrolled[rows, None]

        def put(whole: NDArray[Any], new: NDArray[Any]) -> None:
            whole[part] = new if to_come is None else np.where(to_come, new, whole[part])

        turn = (places * GOLDEN % 1).astype(np.float32) + self._random.random((rows.sum(), 1), np.float32)
        turn -= turn >= 1
        arm = self._arms_at(turn, shares[rows], rows, enrolled[rows])
        put(self.arm, arm)
        real = self._real_rows(self._fates[0].luck[part], arm) if self._scenario.rows else None
        if real is not None and self._baseline is not None:
            columns = np.hstack([each.baseline for each in self._scenario.rows if each.baseline is not None])
            for known, column in zip(self._baseline, columns, strict=True):
                put(known, column[real])
        for fates in self._fates:
            value, days = self._outcomes(fates, part, arm, real)
            put(fates.value, value)
            if fates.days is not None and days is not None:
                put(fates.days, days)

    def _arms_at(self, turn: NDArray[Any], shares: Floats, rows: Flags, enrolled: Integers) -> NDArray[Any]:
        """`turn` is a point from 0 to 1 for each of the last so many participants of these replicates."""
        arm = np.zeros(turn.shape, np.uint8)
        later = shares[:, ::-1].cumsum(axis=1)[:, ::-1][:, 1:]
        for edge in np.where(later > 0, shares.cumsum(axis=1)[:, :-1], 2).astype(np.float32).T:
            arm += turn >= edge[:, None]
        return arm

    def _strata(self, through: int) -> tuple[int, NDArray[Any]]:
        """How many there are, and each participant's."""
        return self.periods, self.period[:, :through]

    def _real_rows(self, luck: Floats, arm: NDArray[Any]) -> Integers:
        sizes = np.array([len(values) for values in self._scenario.data])
        return np.asarray((sizes.cumsum() - sizes)[arm] + (luck * sizes[arm]).astype(np.int64))

    def _outcomes(
        self, fates: _Fates, part: tuple[Any, slice], arm: NDArray[Any], real: Integers | None
    ) -> tuple[NDArray[Any], NDArray[Any] | None]:
        kind, model = fates.kind, fates.model
        progress = self._places[part[1]] / (len(self._places) - 1)
        if real is None:
            drawn = kind.values_at(model, fates.luck[part], arm, progress)
            if not kind.timed:
                return kind.compared(drawn), None
            event, days = drawn <= kind.follow_up_days, np.minimum(drawn, kind.follow_up_days)
        elif kind.timed:
            days, event = kind.observed(
                np.concatenate(model.data), np.concatenate(model.data_days), np.array(np.inf)
            )
            days, event = days.astype(np.float32)[real], event[real]
        else:
            return kind.drifted(
                self._random,
                np.concatenate(model.data)[real],
                model.drift * progress,
                np.array(model.truth)[arm],
            ), None
        if self._staying is not None:
            lost_on = self._staying[part] * (
                self._protocol.outcome.follow_up_days / -math.log1p(-(self._scenario.loss or 0))
            )
            event, days = event & (days <= lost_on), np.minimum(days, lost_on)
        if self._scenario.missing:
            event, days = event & self._known[part[1]], days * self._known[part[1]]
        return event, days

    def day_of_event(self, index: int, count: int) -> Floats:
        """On which so many events of this outcome have happened. It is infinite if they never do."""
        fates = self._fates[index]
        if fates.days is None or count > len(self._places):
            return np.full(len(self.entry), np.inf)
        with np.errstate(divide="ignore"):
            days = (self.entry.astype(np.float32) + fates.days + _ROUNDING) / fates.value
        if self._protocol.schedule.on_the_control:
            return self._in_a_whole_group(days, count)
        days.partition(count - 1, axis=1)
        return np.asarray(days[:, count - 1], dtype=float)

    def _in_a_whole_group(self, days: NDArray[Any], count: int) -> Floats:
        on_the_control = np.where(self.arm == self._protocol.control_index, days, np.inf)
        reached = np.partition(on_the_control, count - 1, axis=1)[:, count - 1]
        group = self._rounded_up(np.count_nonzero(days <= reached[:, None], axis=1))
        whole = np.take_along_axis(np.sort(days, axis=1), group[:, None] - 1, axis=1)[:, 0]
        return np.where(np.isfinite(whole) & np.isfinite(reached), whole, reached).astype(float)

    def _rounded_up(self, total: Integers) -> Integers:
        return np.minimum(end_of_group(total), len(self._places))

    def enrolled_with_controls(self, count: int) -> Integers:
        """How many are enrolled when that count of controls takes effect, or else the sample size."""
        controls = (self.arm == self._protocol.control_index).cumsum(axis=1, dtype=np.int32)
        return self._rounded_up(np.count_nonzero(controls < count, axis=1) + 1)

    def entry_of(self, number: Integers) -> Floats:
        """By replicate, of the participant with this number, counted from 1."""
        return np.take_along_axis(self.entry, np.maximum(number - 1, 0)[:, None], axis=1)[:, 0]

    def pause(self, after: Integers, days: Floats) -> None:
        self.entry += (self._places >= after[:, None]) * days[:, None]

    def sample(self, index: int, day: Floats, through: int, at_visits: bool) -> Sample:
        """One outcome of the first so many participants, as it is known on each replicate's day."""
        fates, first = self._fates[index], (slice(None), slice(through))
        baseline, named = None, bool(self._protocol.analysis.adjust_for)
        if self._baseline is not None:
            baseline = Baseline.of(self._protocol.terms, self._baseline[:, *first], named)
        strata, stratum = self._strata(through)
        shared = len(self._protocol.arms), strata, self.arm[first], stratum
        if fates.days is None:
            followed_up = self.entry[first] <= (day - fates.kind.follow_up_days + INSTANT)[:, None]
            counted = followed_up & self._known[:through]
            return Sample(*shared, counted, fates.value[first], baseline, uneven=self._scenario.is_platform)
        elapsed = np.subtract(
            (day + INSTANT)[:, None], self.entry[first], out=np.empty(shared[2].shape, np.float32)
        )
        counted, event = elapsed >= 0, fates.value[first] & (fates.days[first] <= elapsed)
        days = np.minimum(fates.days[first], elapsed.clip(0, None, out=elapsed))
        if at_visits and (gap := self._scenario.visit_days):
            followed = counted & (fates.days[first] > elapsed)
            days = fates.kind.carried_forward(
                np.where(followed, days // gap * gap, days), event, followed, elapsed
            )
        return Sample(*shared, counted, event, baseline, days, elapsed, bool(self._scenario.visit_days))
