"""A live trial's outcomes, divided into the stages of its analysis."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np

from armwise.methods.analysis.choice import comparisons_for
from armwise.methods.analysis.comparisons import Comparisons
from armwise.methods.numerics.arrays import Flags, Floats, Integers
from armwise.methods.outcomes.counted import Counted, Cut, by_participant, is_uneven, sample_of
from armwise.methods.outcomes.interface import kind_of
from armwise.methods.outcomes.stages import Stage
from armwise.methods.versions import Method
from armwise.protocol import Protocol
from armwise.protocol.outcome import EVENT, EVENT_FREE
from armwise.trial.analysis.stages import Staging
from armwise.trial.facts import MISSING, WITHDRAWN
from armwise.trial.roster import Roster


@dataclass(frozen=True)
class Staged(ABC):
    """It leaves out what came after the decision on an arm, or after the last stage, unless `later_data`."""

    protocol: Protocol
    method: Method
    staging: Staging
    counted: Counted
    later_data: bool = False  # which then joins the last stage

    @staticmethod
    def of(protocol: Protocol, method: Method, staging: Staging, counted: Counted) -> "Staged":
        return (StagedByTime if protocol.outcome.timed else StagedByParticipant)(
            protocol, method, staging, counted
        )

    @cached_property
    def _tested(self) -> Flags:
        """By stage, with one more for what follows the last, and by arm."""
        arms = len(self.protocol.arms)
        tested = np.zeros((len(self.staging.closed) + 1, arms), dtype=bool)
        for number, stage in enumerate(self.staging.closed):
            tested[number] = ~np.isin(np.arange(arms), stage.dropped)
        return tested | self.later_data

    @property
    @abstractmethod
    def outcomes(self) -> Integers:
        """By stage and arm. Of a time to event, the events."""

    @property
    def participants(self) -> Integers:
        """By arm."""
        return np.asarray(self.outcomes.sum(axis=0))

    @property
    def controls(self) -> Integers:
        """By arm: the controls that it is compared with, who share a stratum with any of its own."""
        if not self.staging.closed:
            return np.zeros(len(self.protocol.arms), dtype=np.int64)
        return self._controls()

    @abstractmethod
    def _controls(self) -> Integers: ...

    def _controls_beside(self, arm: Integers, stratum: Integers) -> Integers:
        strata, row = np.unique(stratum, return_inverse=True)
        arms = len(self.protocol.arms)
        n = np.bincount(row * arms + arm, minlength=len(strata) * arms).reshape(-1, arms)
        return np.asarray(n[:, self.protocol.control_index or 0] @ (n > 0))

    @property
    @abstractmethod
    def stages(self) -> list[Stage[Any]]: ...

    @property
    @abstractmethod
    def members(self) -> list[Counted]:
        """By stage: those who count in it. Of a time to event, everyone as its look saw them."""

    @abstractmethod
    def imputed(self, roster: Roster, direction: Floats, followed_up: int) -> tuple[Self, int]:
        """With each arm's missing outcomes taken as poor (−1) or as good (1), and how many those are."""

    def comparisons(self) -> Comparisons:
        staging = self.staging
        comparisons = comparisons_for(self.protocol, self.method, staging.end, staging.suspended_from)
        for stage, closed in zip(self.stages, staging.closed, strict=True):
            comparisons = comparisons.then(stage, closed.information, closed.boundary)
        return comparisons


def _unknown(roster: Roster) -> Flags:
    return (roster.has(MISSING) | roster.has(WITHDRAWN)) & roster.randomised


@dataclass(frozen=True)
class StagedByParticipant(Staged):
    """An outcome is in the stage of the look at which it first counted."""

    filled: tuple[Counted, Integers] | None = None  # imputed on the scale of comparison, with their stages

    @cached_property
    def _rows(self) -> tuple[Counted, Integers]:
        """On the scale of comparison, with their stages."""
        counted = replace(self.counted, value=kind_of(self.protocol).compared(self.counted.value))
        stage = self.staging.stage_of(counted.sequence)
        if self.filled:
            counted, stage = counted.followed_by(self.filled[0]), np.concatenate([stage, self.filled[1]])
        kept = self._tested[stage, counted.arm]
        return counted.among(kept), np.minimum(stage[kept], len(self.staging.closed) - 1)

    @property
    def outcomes(self) -> Integers:
        (counted, stage), shape = self._rows, self._tested[:-1].shape
        return np.bincount(stage * shape[1] + counted.arm, minlength=shape[0] * shape[1]).reshape(shape)

    @property
    def members(self) -> list[Counted]:
        counted, stage = self._rows
        return [counted.among(stage == number) for number in range(len(self.staging.closed))]

    def _controls(self) -> Integers:
        counted, stage = self._rows
        return self._controls_beside(counted.arm, counted.period * len(self._tested) + stage)

    @cached_property
    def stages(self) -> list[Stage[Any]]:
        (counted, stage), outcome, count = self._rows, kind_of(self.protocol), len(self.staging.closed)
        if by_participant(self.protocol, outcome, self.method) or is_uneven(self.protocol, counted):
            sample = sample_of(counted, counted.value, self.protocol, self.method)
            return [
                outcome.stage_from(*sample.staged(stage[None], last), self.method) for last in range(count)
            ]
        periods, arms = int(counted.period.max(initial=0)) + 1, len(self.protocol.arms)
        strata, row = np.unique(stage * periods + counted.period, return_inverse=True)
        # The last row stays empty, and stands for a stage that has no outcomes.
        cells = outcome.cells_type.of(counted.value, row * arms + counted.arm, (len(strata) + 1, arms))
        rows = (np.flatnonzero(strata // periods == number).tolist() or [-1] for number in range(count))
        return [outcome.stage(list(map(cells.row, own)), self.method) for own in rows]

    def imputed(self, roster: Roster, direction: Floats, followed_up: int) -> tuple[Self, int]:
        rows, (known, _) = np.flatnonzero(_unknown(roster)), self._rows
        stage = self.staging.in_order(rows + 1)
        # A stage ends with its last known outcome, and those after it may all be missing.
        stage[(stage == len(self.staging.closed)) & (stage > 0) & (rows < followed_up)] -= 1
        count = int(self._tested[stage, roster.arm[rows]].sum())
        if not count or not len(known.value):
            return self, 0
        by_arm = kind_of(self.protocol).imputed(known.value, known.arm, direction)
        return replace(
            self, filled=(replace(roster.rows(rows), value=by_arm[roster.arm[rows]]), stage)
        ), count


@dataclass(frozen=True)
class StagedByTime(Staged):
    """A stage is what was learned of everyone between two looks."""

    def _seen(self) -> Iterator[Counted]:
        """By the end of each stage."""
        assert self.counted.as_seen_at
        for stage in self.staging.closed:
            assert stage.cut
            is_now = Cut(*stage.cut) == self.counted.cut or (
                self.later_data and stage is self.staging.closed[-1]
            )
            yield self.counted if is_now else self.counted.as_seen_at(Cut(*stage.cut))

    @property
    def members(self) -> list[Counted]:
        return list(self._seen())

    @cached_property
    def _totals(self) -> Integers:
        """By stage: the participants and the events so far, each by arm."""
        arms = len(self.protocol.arms)
        found = [
            [np.bincount(among, minlength=arms) for among in (seen.arm, seen.arm[seen.event])]
            for seen in self._seen()
        ]
        return np.array(found, dtype=np.int64).reshape(-1, 2, arms)

    @property
    def outcomes(self) -> Integers:
        return np.asarray(np.diff(self._totals[:, 1], axis=0, prepend=0) * self._tested[:-1])

    @property
    def participants(self) -> Integers:
        return np.asarray((self._totals[:, 0] * self._tested[:-1]).max(axis=0, initial=0))

    def _controls(self) -> Integers:
        by_stage = np.array([self._controls_beside(seen.arm, seen.period) for seen in self._seen()])
        return np.asarray((by_stage * self._tested[:-1]).max(axis=0))

    @cached_property
    def stages(self) -> list[Stage[Any]]:
        outcome, samples = (
            kind_of(self.protocol),
            (sample_of(each, each.value, self.protocol, self.method) for each in self._seen()),
        )
        return [
            outcome.stage_from(sample, 0, self.method).of_arms(tested[:, None])
            for sample, tested in zip(samples, self._tested, strict=False)
        ]

    def imputed(self, roster: Roster, direction: Floats, followed_up: int) -> tuple[Self, int]:
        """Someone who was lost has the event at their last contact, or never has it."""
        outcome, cut = self.protocol.outcome, self.counted.cut
        lost = _unknown(roster) & ~(roster.days >= outcome.follow_up_days)
        if not (
            cut and self.staging.closed and (count := int(lost[: self.staging.closed[-1].through].sum()))
        ):
            return self, 0
        happens, rows = outcome.sign * direction[roster.arm] < 0, np.flatnonzero(lost)
        filled = replace(
            roster,
            value=np.where(lost, np.where(happens, EVENT, EVENT_FREE), roster.value),
            days=np.where(
                lost, np.where(happens, np.nan_to_num(roster.days), outcome.follow_up_days), roster.days
            ),
            reports=np.r_[roster.reports, np.c_[rows + 1, np.tile([0, np.inf, 0], (len(rows), 1))]],
        )
        return replace(self, counted=filled.followed(outcome, cut)), count
