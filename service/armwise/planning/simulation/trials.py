"""A chunk of virtual trials, run in step."""

from bisect import bisect_right
from collections import deque
from dataclasses import replace
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from armwise.methods.analysis.monitoring import information_at
from armwise.methods.numerics.arrays import Flags, Floats, Sums
from armwise.methods.outcomes.arm_effects import ArmEffects
from armwise.methods.outcomes.cells import Cells
from armwise.methods.policies.interface import Policy
from armwise.methods.policies.state import Decision, LookContext, State
from armwise.methods.step import take_step
from armwise.planning.simulation.outcomes import Outcomes
from armwise.planning.simulation.regret import gaps_to_best
from armwise.planning.simulation.selection import selected_arms
from armwise.planning.simulation.stages import Stages
from armwise.planning.simulation.timeline import Stop, Timeline, missing_among

_NUMBERS_IN_A_CHUNK = 2**17


class Trials:
    """Call `enrol` and `look` for each look of the timeline, then `finish`."""

    def __init__(
        self, policy: Policy[Any], timeline: Timeline, outcomes: Outcomes, random: Generator, replicates: int
    ) -> None:
        self.policy, self.outcomes, self.random = policy, outcomes, random
        nothing = np.zeros((replicates, policy.arms), order="F")
        self.available = np.ones(policy.arms, dtype=bool)
        self.state = policy.first_state(replicates)
        self.shares = policy.shares(self.state, self.available)
        self._draw_arms = policy.randomiser(self.state).batch_draw(random, replicates)
        self.enrolling = np.ones(replicates, dtype=bool)
        self.endings: dict[str, Flags] = {}
        self.assigned = nothing
        self._effects: ArmEffects | None = None  # of every outcome, counted yet or not
        # Participants are drawn in stretches that no plan or look divides.
        cuts = {0, timeline.end.enrolled}.union(*((at.enrolled, at.followed_up) for at in timeline.looks))
        self._stretches = deque(pairwise(sorted(cuts)))
        self._in_follow_up: deque[tuple[int, bool, Cells]] = deque()
        self._whole_periods: Sums | None = None
        self._part_period: Cells | None = None
        self._no_outcomes = policy.outcome.cells_type.empty(nothing)
        protocol = policy.protocol
        analysed = protocol.control is not None and not protocol.analysis_obstacle
        self.stages = Stages(policy, self._no_outcomes) if analysed else None

    @staticmethod
    def chunk_size(policy: Policy[Any], timeline: Timeline) -> int:
        """Small enough to stay in the processor's cache. It depends on the design, never on the machine."""
        arms, enrolled = policy.arms, [at.enrolled for at in timeline.looks]
        periods_in_follow_up = max(
            (number - bisect_right(enrolled, at.followed_up) for number, at in enumerate(timeline.looks, 1)),
            default=0,
        )
        return max(_NUMBERS_IN_A_CHUNK // (arms * max(arms, periods_in_follow_up // 4)), 8)

    def share_equally(self) -> None:
        """Until the first look, whatever the policy."""
        self.shares = np.full_like(self.shares, 1 / self.policy.arms)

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
            self._effects = self._effects + effects if self._effects else effects

    def look(self, number: int, at: Stop) -> Decision:
        counted = at.followed_up - missing_among(self.outcomes.scenario, at.followed_up)
        look = LookContext(number, at.boundary, at.enrolled, counted, self.available)
        summary = self._summary(at.followed_up)
        if self.stages:
            information = information_at(self.policy.protocol, self.policy.method, at.boundary, counted)
            self.stages.close(information, counted, self._tested)
        step = take_step(
            self.policy,
            self._still_to_judge(),
            summary,
            look,
            self.stages.comparisons if self.stages else None,
        )
        # A trial that has ended takes no more looks, so what this one made of it is ignored.
        dropped_at = np.where(self.enrolling[:, None], step.decision.state.dropped_at, self.state.dropped_at)
        self.state = replace(step.decision.state, dropped_at=dropped_at)
        for reason, ends in step.endings.items():
            self.endings[reason] = self.endings.get(reason, False) | (ends & self.enrolling)
            self.enrolling = self.enrolling & ~ends
        self.shares = self.policy.shares(self.state, self.available) * self.enrolling[:, None]
        return step.decision

    def _still_to_judge(self) -> State:
        """A trial that has ended is shown with the control alone, which spares it the efficacy test."""
        if not self.stages:
            return self.state
        others = np.arange(self.policy.arms) != self.policy.protocol.control_index
        return replace(self.state, dropped_at=self.state.dropped_at + np.outer(others, ~self.enrolling).T)

    def finish(self, end: Stop) -> None:
        self.enrol(end)
        if self.stages:
            for _, ends_period, cells in self._in_follow_up:
                self.stages.add(cells, ends_period)
            self.stages.finish(
                end.enrolled - missing_among(self.outcomes.scenario, end.enrolled), self._tested
            )

    @property
    def _tested(self) -> Flags:
        return self.state.remaining & self.enrolling[:, None]

    def results(self) -> dict[str, NDArray[Any]]:
        """By replicate. After an early stop, the rest count as given the selected arm."""
        gaps = gaps_to_best(self.policy.protocol, self.outcomes.scenario)
        assert self._effects
        selected = selected_arms(self.policy, self._effects, self.state.remaining)
        enrolled, dropped = self.assigned.sum(axis=1), ~self.state.remaining
        participants = self.assigned + selected * (self.policy.protocol.sample_size - enrolled)[:, None]
        # A control is never dropped, so averaging it in would understate the risk.
        at_risk = (gaps == 0) & (np.arange(len(gaps)) != self.policy.protocol.control_index)
        return {
            "regret": (participants * gaps).sum(axis=1),
            "enrolled": enrolled,
            "best_selected": selected[:, gaps == 0].sum(axis=1),
            "best_dropped": dropped[:, at_risk].sum(axis=1) / max(at_risk.sum(), 1),
            "any_dropped": dropped.any(axis=1),
            "participants": participants,
            "arm enrolled": self.assigned,
            "dropped": dropped,
            "selected": selected,
        } | {f"ending {reason}": ended for reason, ended in self.endings.items()}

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
