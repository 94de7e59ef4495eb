"""A chunk of virtual trials, for which only each arm's sums are drawn."""

from bisect import bisect_right
from collections import deque
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.random import Generator

from armwise.methods.analysis.comparisons import Comparisons
from armwise.methods.analysis.monitoring import information_at
from armwise.methods.numerics.arrays import Floats, Sums
from armwise.methods.outcomes.arm_effects import ArmEffects
from armwise.methods.outcomes.cells import Cells
from armwise.methods.policies.interface import Policy
from armwise.methods.policies.state import Decision, LookContext
from armwise.planning.simulation.in_step import TrialsInStep
from armwise.planning.simulation.outcomes import Outcomes
from armwise.planning.simulation.stages import Stages
from armwise.planning.simulation.timeline import Stop, Timeline, missing_among

_NUMBERS_IN_A_CHUNK = 2**17


class Trials(TrialsInStep):
    def __init__(
        self, policy: Policy[Any], timeline: Timeline, outcomes: Outcomes, random: Generator, replicates: int
    ) -> None:
        super().__init__(policy, outcomes, random, replicates)
        self._draw_arms = policy.randomiser(self.state).batch_draw(random, replicates)
        self._all_effects: ArmEffects | None = None  # of every outcome, counted yet or not
        # Participants are drawn in stretches that no plan or look divides.
        cuts = {0, timeline.end.enrolled}.union(*((at.enrolled, at.followed_up) for at in timeline.looks))
        self._stretches = deque(pairwise(sorted(cuts)))
        self._in_follow_up: deque[tuple[int, bool, Cells]] = deque()
        self._whole_periods: Sums | None = None
        self._part_period: Cells | None = None
        self._no_outcomes = policy.outcome.cells_type.empty(self.assigned)
        self.stages = Stages(policy, self._no_outcomes) if self.analysed else None

    @staticmethod
    def chunk_size(policy: Policy[Any], timeline: Timeline) -> int:
        """Small enough to stay in the processor's cache. It depends on the design, never on the machine."""
        arms, enrolled = policy.arms, [at.enrolled for at in timeline.looks]
        periods_in_follow_up = max(
            (number - bisect_right(enrolled, at.followed_up) for number, at in enumerate(timeline.looks, 1)),
            default=0,
        )
        return max(_NUMBERS_IN_A_CHUNK // (arms * max(arms, periods_in_follow_up // 4)), 8)

    def enrol(self, until: Stop) -> None:
        """One plan period."""
        period: Cells | None = None
        while self._stretches and self._stretches[0][1] <= until.enrolled:
            start, stop = self._stretches.popleft()
            n = self._draw_arms(self.shares, start, stop)
            self.assigned = self.assigned + n
            scenario = self.outcomes.scenario
            if lost := missing_among(scenario, stop) - missing_among(scenario, start):
                n = _without(self.random, n, lost)
            cells = self.outcomes.draw(self.random, n, start, stop)
            period = period.merged(cells) if period else cells
            self._in_follow_up.append((stop, stop == until.enrolled, cells))
        if period:
            effects = ArmEffects.of(period)
            self._all_effects = self._all_effects + effects if self._all_effects else effects

    def look(self, number: int, at: Stop) -> Decision:
        counted = at.followed_up - missing_among(self.outcomes.scenario, at.followed_up)
        look = LookContext(number, at.boundary, at.enrolled, counted, self.available)
        summary = self._summary(at.followed_up)
        if self.stages:
            information = information_at(self.policy.protocol, self.policy.method, at.boundary, counted)
            self.stages.close(information, counted, self._tested, at.boundary)
        return self._step(summary, look, self.enrolling)

    @property
    def comparisons(self) -> Comparisons | None:
        return self.stages.comparisons if self.stages else None

    def _effects(self) -> ArmEffects:
        assert self._all_effects
        return self._all_effects

    def finish(self, end: Stop) -> None:
        self.enrol(end)
        if self.policy.names_a_winner:
            self.wins |= self.policy.wins_at_the_end(self._summary_of_all(), self._tested)
        if self.stages:
            for _, ends_period, cells in self._in_follow_up:
                self.stages.add(cells, ends_period)
            self.stages.finish(
                end.enrolled - missing_among(self.outcomes.scenario, end.enrolled), self._tested
            )

    def _summary(self, followed_up: int) -> Sums:
        while self._in_follow_up and self._in_follow_up[0][0] <= followed_up:
            _, ends_period, cells = self._in_follow_up.popleft()
            if self.stages:
                self.stages.add(cells, ends_period)
            self._part_period = self._part_period.merged(cells) if self._part_period else cells
            if ends_period:
                self._whole_periods, self._part_period = self._with(self._part_period), None
        if self._whole_periods and not self._part_period:
            return self._whole_periods
        return self._with(self._part_period or self._no_outcomes)

    def _summary_of_all(self) -> Sums:
        later = (self.policy.summarise(cells) for *_, cells in self._in_follow_up)
        return sum(later, self._with(self._part_period or self._no_outcomes))

    def _with(self, period: Cells) -> Sums:
        summary: Sums = self.policy.summarise(period)
        return self._whole_periods + summary if self._whole_periods else summary


def _without(random: Generator, n: Floats, lost: int) -> Floats:
    """Less that many participants of each replicate, chosen at random."""
    kept = n.astype(np.int64)
    others = kept.sum(axis=1)
    to_lose = np.minimum(lost, others)
    for arm in range(n.shape[1]):
        others = others - kept[:, arm]
        here = random.hypergeometric(kept[:, arm], others, to_lose)
        kept[:, arm] -= here
        to_lose = to_lose - here
    return kept.astype(float)
