"""A chunk of virtual trials whose looks fall on each replicate's own day.

Each replicate has its own data and statistics. Bounds take too long to solve for each, so they share those
of the median replicate's count of outcomes, and its weights too unless an early outcome times the looks.
A chunk of one is exactly a live trial.
"""

from typing import Any, ClassVar

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from armwise.methods.analysis.comparisons import Comparisons
from armwise.methods.analysis.monitoring import (
    information_at,
    measuring_arm,
)
from armwise.methods.numerics.arrays import Flags, Floats, Integers
from armwise.methods.outcomes.arm_effects import ArmEffects
from armwise.methods.outcomes.sample import Sample
from armwise.methods.policies.interface import Policy
from armwise.methods.policies.state import Decision, LookContext
from armwise.planning.simulation.in_step import TrialsInStep
from armwise.planning.simulation.outcomes import Outcomes
from armwise.planning.simulation.participants.cohort import Cohort
from armwise.planning.simulation.participants.stages import SampledStages, outcomes_in, typical
from armwise.planning.simulation.timeline import Stop, Timeline, awaited_by, wait_for_an_outcome
from armwise.protocol.adjustment import columns_of

_NUMBERS_IN_A_CHUNK = 2**20


class ParticipantTrials(TrialsInStep):
    cohort_type: ClassVar[type[Cohort]] = Cohort

    def __init__(
        self, policy: Policy[Any], timeline: Timeline, outcomes: Outcomes, random: Generator, replicates: int
    ) -> None:
        super().__init__(policy, outcomes, random, replicates)
        self._protocol, self._cohort = (
            policy.protocol,
            self.cohort_type(policy.protocol, outcomes.scenario, random, replicates),
        )
        self._enrolled, self._day = np.zeros(replicates, np.int64), np.zeros(replicates)
        self._assigned_by = np.zeros_like(
            self.shares
        )  # the shares that those still to come hold their arms by
        self._looking = self.enrolling
        self._stages = None
        if self.analysed:
            self._stages = SampledStages(policy.protocol.registered, policy.method, self._cohort.arm.shape)
        self._last_day = self._day
        self._measured: dict[str, NDArray[Any]] = {}

    @staticmethod
    def chunk_size(policy: Policy[Any], timeline: Timeline) -> int:
        protocol, stages = policy.protocol, len(timeline.looks) + 1
        columns = columns_of(protocol.terms)
        kept = policy.arms**2 * stages + columns * (columns + policy.arms * stages)
        return max(
            _NUMBERS_IN_A_CHUNK // (protocol.sample_size * (1 + len(protocol.terms)) + kept * stages // 2), 1
        )

    @property
    def comparisons(self) -> Comparisons | None:
        return self._stages.comparisons if self._stages else None

    def enrol(self, until: Stop) -> None:
        self._follow_the_plan()
        day = self._day_of(until)
        self._looking = self.enrolling & (day < self._end_of_looks())
        self._move_to(np.where(self._looking, day, self._day))

    def _end_of_looks(self) -> Floats | float:
        protocol, final = self._protocol, self._protocol.schedule.final
        if not (protocol.schedule.by_events and final):
            return self._cohort.entry_of(self._enrolled_at(protocol.boundaries[-1]))
        return self._cohort.day_of_event(0, final) if protocol.early_outcome else np.inf

    def _enrolled_at(self, count: int) -> Integers:
        """When a count of participants, or of the control's, is reached."""
        if self._protocol.schedule.on_the_control:
            return self._cohort.enrolled_with_controls(count)
        return np.full(len(self._day), count)

    def _follow_the_plan(self) -> None:
        changed = self.enrolling & (self.shares != self._assigned_by).any(axis=1)
        if (changed := changed & (self._enrolled < self._protocol.sample_size)).any():
            self._cohort.assign(changed, self._plan(), self._enrolled)
        self._assigned_by = self.shares

    def _plan(self) -> Floats:
        """As the cohort takes it."""
        return self.shares

    def _day_of(self, look: Stop) -> Floats:
        protocol, cohort, scenario = self._protocol, self._cohort, self.outcomes.scenario
        if protocol.schedule.by_date:
            return np.full(len(self._day), look.day)
        at = protocol.boundaries[look.boundary - 1]
        if protocol.schedule.by_events:
            return cohort.day_of_event(protocol.steering_index, at)
        group = self._enrolled_at(at)
        sizes, which = np.unique(group, return_inverse=True)
        awaited = np.array([awaited_by(protocol, scenario, size) for size in sizes.tolist()])[which]
        reached = np.where(self.enrolling, cohort.entry_of(group), 0)
        day = np.maximum(
            reached, np.where(self.enrolling, cohort.entry_of(awaited), 0) + wait_for_an_outcome(protocol)
        )
        if scenario.accrual is None:
            day = reached + cohort.longest_follow_up
        if scenario.accrual is None or protocol.schedule.while_waiting == "pause":
            cohort.pause(group, (day - reached) * self.enrolling)
        return day

    def _move_to(self, day: Floats) -> None:
        self._day, self._enrolled = day, self._cohort.enrolled_by(day)

    def _sample(self, index: int, at_visits: bool = True) -> Sample:
        return self._cohort.sample(index, self._day, int(self._enrolled.max()), at_visits)

    def _typical(self, counts: NDArray[Any]) -> int:
        return typical(counts, self._looking)

    def look(self, number: int, at: Stop) -> Decision:
        protocol, steering = self._protocol, self._sample(self._protocol.steering_index)
        main = self._sample(0) if protocol.early_outcome and self.analysed else steering
        counts = outcomes_in(steering)
        tested = self._typical(self._measuring(main))
        look = LookContext(
            number, at.boundary, self._typical(self._enrolled), self._typical(counts), self.available
        )
        look = self._close_stages(main, steering, look, tested)
        self._count_arms(steering)
        figures = {
            "ran": 1,
            "day": self._day,
            "enrolled": self._enrolled,
            "outcomes": counts,
            "tested": tested,
        }
        self._measured |= {
            f"{name} at {number}": self._looking * each * 1.0 for name, each in figures.items()
        }

        was_enrolling, decision = (
            self.enrolling,
            self._step(self.policy.compare(steering), look, self._looking),
        )
        ended = was_enrolling & ~self.enrolling
        self._last_day = np.where(ended, self._day, self._last_day)
        self._cohort.stop_enrolling(ended, self._enrolled)
        self._cohort.begin_a_period(np.where(self._looking, self._enrolled, protocol.sample_size))
        return decision

    def _count_arms(self, sample: Sample) -> None:
        enrolled = (
            sample.counted
            if sample.days is not None
            else np.arange(sample.arm.shape[1]) < self._enrolled[:, None]
        )
        others = [
            np.count_nonzero((sample.arm == arm) & enrolled, axis=1) for arm in range(1, self.policy.arms)
        ]
        self.assigned = np.array([self._enrolled - sum(others), *others], dtype=float).T

    def _close_stages(self, main: Sample, steering: Sample, look: LookContext, outcomes: int) -> LookContext:
        """Returns the look as the policy is to see it."""
        if self._stages and self._looking.any():
            information = information_at(self._protocol, self.policy.method, look.boundary, outcomes)
            counts = self._measuring(main)
            self._stages.close(*self._of_registered_arms(main), information, outcomes, look.boundary, counts)
        return look

    def _of_registered_arms(self, sample: Sample) -> tuple[Sample, Flags]:
        """With the arms that a stage would test."""
        return sample, self._tested

    def _size(self) -> Integers:
        """At which enrolment ends, unless a look ends it."""
        if self._protocol.schedule.by_events:
            return np.full(len(self._day), self._protocol.sample_size)
        return self._enrolled_at(self._protocol.boundaries[-1])

    def finish(self, end: Stop) -> None:
        protocol, cohort = self._protocol, self._cohort
        final = protocol.schedule.final if protocol.schedule.by_events else None
        self._follow_the_plan()
        self._looking = self.enrolling
        size = self._size()
        cohort.stop_enrolling(self.enrolling & (size < protocol.sample_size), size)
        followed_up = (
            np.where(self.enrolling, cohort.entry_of(size), self._day) + protocol.outcome.follow_up_days
        )
        counted_out = cohort.day_of_event(0, final) if final else np.inf
        self._move_to(np.minimum(counted_out, followed_up + 1))
        self._last_day = np.where(self.enrolling, np.minimum(counted_out, followed_up), self._last_day)
        self._whole = self._sample(0, at_visits=bool(final))
        self._count_arms(self._whole)
        if final:
            self.endings["final"] = self.enrolling & (counted_out <= self._day)
        self._close_the_last_stages()

    def _close_the_last_stages(self) -> None:
        if self._stages:
            counts, any_went_on = self._measuring(self._whole), bool(self.enrolling.any())
            outcomes = self._typical(counts)
            self._stages.finish(*self._of_registered_arms(self._whole), outcomes, counts, any_went_on)
            self._measured["tested at the end"] = self.enrolling * float(outcomes)
            self._measured["ran at the end"] = self.enrolling

    def _measuring(self, sample: Sample) -> Integers:
        """The outcomes by which information is measured."""
        return outcomes_in(sample, measuring_arm(self._protocol))

    def _effects(self) -> ArmEffects:
        stage = self.outcomes.kind.stage_from(self._whole, 0, self.policy.method)
        return stage.effects([stage])

    def results(self) -> dict[str, NDArray[Any]]:
        results = super().results() | self._measured
        if self.outcomes.scenario.accrual:
            results |= {"enrolment_days": self._cohort.entry_of(self._enrolled), "trial_days": self._last_day}
        return results
