"""Virtual platform trials. Their protocol has every arm, and each counts as closed until it is added."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from armwise.methods.analysis.comparisons import Comparisons
from armwise.methods.analysis.estimates import Estimates
from armwise.methods.analysis.monitoring import information_at, leaves_a_last_stage, measuring_arm
from armwise.methods.analysis.substudies import AddedComparison, Substudy
from armwise.methods.numerics.arrays import Flags, Floats, Integers
from armwise.methods.outcomes.sample import Sample
from armwise.methods.policies.interface import Policy
from armwise.methods.policies.state import CLOSED_UNJUDGED, LookContext, PlatformCounts, State
from armwise.planning.simulation.conclusions import Tests
from armwise.planning.simulation.outcomes import Outcomes
from armwise.planning.simulation.participants.platform_cohort import PlatformCohort
from armwise.planning.simulation.participants.stages import OwnStages, outcomes_in, typical
from armwise.planning.simulation.participants.trials import ParticipantTrials
from armwise.planning.simulation.timeline import Timeline
from armwise.protocol import Protocol

PROFILE_PARTS = 50  # of the sample size, in each of which the arms' shares are measured
_SLOWER_BY = 4  # since each participant has shares of their own


class PlatformTrials(ParticipantTrials):
    cohort_type = PlatformCohort
    _cohort: PlatformCohort

    def __init__(
        self, policy: Policy[Any], timeline: Timeline, outcomes: Outcomes, random: Generator, replicates: int
    ) -> None:
        super().__init__(policy, timeline, outcomes, random, replicates)
        protocol, platform = self._protocol, outcomes.scenario.platform
        # By arm: the participants before it opens, and those by when an amendment closes it.
        self._opens, self._closes = (
            np.zeros(policy.arms, np.int64),
            np.full(policy.arms, protocol.sample_size + 1),
        )
        self._opens[list(protocol.added_arms)] = [each.after for each in platform.added]
        self._closes[[each.arm for each in platform.closed]] = [each.after for each in platform.closed]
        self.state = self._with_the_arms_of(np.zeros(replicates, np.int64))
        self.shares = policy.shares(self.state, self.available)
        # By arm other than the control, and replicate: whether the family had rejected it at its latest look.
        self._had_succeeded = np.zeros((len(protocol.registered.arms) - 1, replicates), bool)
        self._own: dict[int, tuple[Substudy, OwnStages]] = {}
        for arm in sorted({*protocol.added_arms, *platform.closed_by_amendment}) if self.analysed else ():
            study = (Substudy.of_added_arm if arm in protocol.added_arms else Substudy.of_closed_arm)(
                protocol, arm
            )
            self._own[arm] = study, OwnStages(study, policy.method, self._cohort.arm.shape)

    @staticmethod
    def chunk_size(policy: Policy[Any], timeline: Timeline) -> int:
        return max(ParticipantTrials.chunk_size(policy, timeline) // _SLOWER_BY, 1)

    def _with_the_arms_of(self, place: Integers, full: Flags | bool = False) -> State:
        """As they stand for each replicate's participant at this place, from 0. A look's drops stay."""
        is_open = (self._opens <= place[:, None]) & (place[:, None] < self._closes) & ~np.asarray(full)
        dropped_at = self.state.dropped_at
        return replace(
            self.state, dropped_at=np.where(dropped_at > 0, dropped_at, CLOSED_UNJUDGED * ~is_open)
        )

    def _catch_up(self, among: Flags) -> None:
        """A look comes before a change that is due at the same count."""
        now = self._with_the_arms_of(np.maximum(self._enrolled - 1, 0), self._is_full())
        self.state = replace(now, dropped_at=np.where(among[:, None], now.dropped_at, self.state.dropped_at))

    def _is_full(self) -> Flags:
        return self._cohort.full_at <= self._enrolled[:, None]

    def _plan(self) -> Floats:
        places = (np.full(len(self._day), at) for at in self._cohort.changes)
        states = (self._with_the_arms_of(place, self._is_full()) for place in places)
        return np.stack([self.policy.shares(state, self.available) for state in states], axis=1)

    def _end_of_looks(self) -> Floats | float:
        room = self._cohort.room
        out_of_arms = np.where(room < self._protocol.sample_size, self._cohort.entry_of(room), np.inf)
        return np.asarray(np.minimum(super()._end_of_looks(), out_of_arms))

    def _size(self) -> Integers:
        size = super()._size()
        self.endings["closures"] = self.enrolling & (self._cohort.room < size)
        return np.asarray(np.minimum(size, self._cohort.room))

    def _of_registered_arms(self, sample: Sample) -> tuple[Sample, Flags]:
        study = Substudy.of_registered_arms(self._protocol)
        own = study.sample_compared(study.sample_while_open(sample, self._enrolled))
        return own, self._tested[:, study.arms]

    def _anyone_was_kept_from_an_arm(self, among: Flags) -> bool:
        enrolled = np.arange(self._protocol.sample_size) < self._enrolled[among, None]
        return bool(self._cohort.group[among][enrolled].any())

    def _note_uneven_arms(self, among: Flags) -> None:
        opened = self._opens < self._enrolled[:, None]
        any_closed = ((self.state.dropped_at == CLOSED_UNJUDGED) & opened)[among].any()
        if self._stages and (any_closed or self._anyone_was_kept_from_an_arm(among)):
            self._stages.forget_the_correlation()

    def _close_stages(self, main: Sample, steering: Sample, look: LookContext, outcomes: int) -> LookContext:
        self._catch_up(self._looking)
        self._note_uneven_arms(self._looking)
        super()._close_stages(main, steering, look, outcomes)
        self._note_successes()
        self._added = []
        for arm, (study, stages) in self._own.items():
            if not (tested := self._looking & self.state.remaining[:, arm]).any():
                continue
            own = study.sample_while_open(main, self._enrolled)
            count = _measured(study, own, tested)
            information = information_at(study.protocol, self.policy.method, look.boundary, count)
            if leaves_a_last_stage(study.protocol, information):
                stages.at_a_look(own, tested, information, look.boundary)
            if arm in self._protocol.added_arms:
                since = study.sample_while_open(self._scheduled(steering, look.boundary), self._enrolled)
                count = _measured(study, since, tested, self._as_the_schedule_counts)
                self._added.append(AddedComparison.of(self._protocol, arm, stages.comparisons, count))

        def outcomes_after(after: int) -> int:
            return self._typical(outcomes_in(steering.only(np.arange(steering.arm.shape[1]) >= after)))

        uneven = self._anyone_was_kept_from_an_arm(self._looking)
        return replace(look, platform=PlatformCounts.of(self._protocol, uneven, outcomes_after))

    def _note_successes(self) -> None:
        family = self.comparisons
        if family and family.stages and not self._own.keys().isdisjoint(family.arms):
            tested = self.state.remaining[:, family.arms].T & self._looking
            self._had_succeeded = np.where(tested, family.rejected(), self._had_succeeded)

    def _scheduled(self, steering: Sample, boundary: int) -> Sample:
        """As `participants_due`. A time to event counts everyone who is enrolled already."""
        protocol, outcome = self._protocol, self._protocol.steering_outcome
        if outcome.timed:
            return steering
        due = self._cohort.enrolled_by(self._day - outcome.follow_up_days)
        if not protocol.schedule.by_date:
            due = np.maximum(due, self._enrolled_at(protocol.boundaries[boundary - 1]))
        return replace(steering, counted=np.arange(steering.arm.shape[1]) < due[:, None])

    def _as_the_schedule_counts(self, own: Sample) -> Integers:
        own = own.only(own.arm == 0) if self._protocol.schedule.on_the_control else own
        return outcomes_in(own) if self._protocol.schedule.by_events else own.counted.sum(axis=1)

    def _close_the_last_stages(self) -> None:
        self._catch_up(self.enrolling)
        self._note_uneven_arms(self.enrolling)
        super()._close_the_last_stages()
        through = np.minimum(np.minimum(self._closes, self._cohort.full_at), self._enrolled[:, None])
        for arm, (study, stages) in self._own.items():
            # Where a look ends the trial, a closed arm's times to event are cut short, and pass only by far.
            closed = (self.state.dropped_at[:, arm] == CLOSED_UNJUDGED) & (through[:, arm] > study.after)
            tested = self._tested[:, arm] | (closed & (self.enrolling | (not self.outcomes.kind.timed)))
            own = study.sample_while_open(self._whole, through[:, arm])
            ran_out = through[:, arm] >= np.minimum(self._cohort.full_at[:, arm], self._protocol.sample_size)
            extent = study.extent(
                typical(outcomes_in(own, measuring_arm(study.protocol)), tested),
                _measured(study, own, tested),
                typical(through[:, arm] - study.after, tested),
                bool(typical(ran_out * 1, tested)),
            )
            stages.at_the_end(own, tested, extent)

    @property
    def kept(self) -> Flags:
        return np.asarray((self.state.dropped_at <= 0) | self._closed)

    @property
    def tests(self) -> Tests | None:
        own = {arm: stages.comparisons for arm, (_, stages) in self._own.items()}
        if not (family := self.comparisons):
            return None
        closed = self.state.dropped_at[:, family.arms].T == CLOSED_UNJUDGED
        stands = np.where(closed, self._had_succeeded, family.rejected())
        return _PlatformTests(self._protocol, family, own, stands)

    def results(self) -> dict[str, NDArray[Any]]:
        size, (replicates, arms) = self._protocol.sample_size, self.assigned.shape
        part, parts = np.arange(size) * min(PROFILE_PARTS, size) // size, min(PROFILE_PARTS, size)
        cell = (np.arange(replicates)[:, None] * parts + part) * arms + self._cohort.arm
        given = np.bincount(
            cell[np.arange(size) < self._enrolled[:, None]], minlength=replicates * parts * arms
        )
        return super().results() | {
            "profile": given.reshape(replicates, parts, arms) / np.bincount(part)[:, None]
        }


def _measured(
    study: Substudy, own: Sample, among: Flags, count: Callable[[Sample], Integers] | None = None
) -> int:
    """`Substudy.measured`, of the typical replicate."""
    count = count or partial(outcomes_in, arm=measuring_arm(study.protocol))
    return study.towards_its_span(
        *(typical(count(each), among) for each in (own, study.sample_eligible(own)))
    )


@dataclass(frozen=True)
class _PlatformTests:
    """An added or closed arm's own test takes the place of the family's, unless that had rejected already."""

    protocol: Protocol
    shared: Comparisons
    own: dict[int, Comparisons]
    stands: Flags  # by arm of `shared`: whether that had rejected it before any closure

    @property
    def arms(self) -> list[int]:
        return [arm for arm in range(len(self.protocol.arms)) if arm != self.protocol.control_index]

    @property
    def null(self) -> float:
        return self.shared.null

    def _joined(self, shared: NDArray[Any], own: Sequence[NDArray[Any]]) -> NDArray[Any]:
        rows = dict(zip(self.shared.arms, shared, strict=True))
        for arm, (row,) in zip(self.own, own, strict=True):
            rows[arm] = np.where(self.stands[self.arms.index(arm)], rows[arm], row) if arm in rows else row
        return np.array([rows[arm] for arm in self.arms])

    def rejected(self) -> Flags:
        return self._joined(self.shared.rejected(), [each.rejected() for each in self.own.values()])

    def covers(self, truth: Floats, rejected: Flags) -> Flags:
        own = [each.covers(truth[[self.arms.index(arm)]], each.rejected()) for arm, each in self.own.items()]
        return self._joined(self.shared.covers(truth[: len(self.shared.arms)], self.shared.rejected()), own)

    def estimates(self) -> Estimates:
        by_field = zip(
            self.shared.estimates(), *(each.estimates() for each in self.own.values()), strict=True
        )
        return Estimates(*(self._joined(shared, own) for shared, *own in by_field))
