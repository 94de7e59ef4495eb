"""A chunk of virtual trials, run in step."""

from collections import deque
from dataclasses import replace
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.random import Generator

from armwise.methods.analysis.comparisons import information_at
from armwise.methods.numerics.arrays import Flags, Floats, Sums, proportions
from armwise.methods.outcomes.cells import Cells, Totals
from armwise.methods.policies.interface import Decision, LookContext, Policy, State
from armwise.methods.step import take_step
from armwise.planning.simulation.outcomes import Outcomes
from armwise.planning.simulation.stages import Stages
from armwise.planning.simulation.timeline import Stop, Timeline, missing_among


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
        self.enrolling = np.ones(replicates, dtype=bool)
        self.endings: dict[str, Flags] = {}
        self.assigned = nothing
        self.totals = Totals(nothing, nothing)  # of every outcome, counted yet or not
        # Participants are drawn in stretches that no plan or look divides.
        cuts = {0, timeline.end.enrolled}.union(*((at.enrolled, at.followed_up) for at in timeline.looks))
        self._stretches = deque(pairwise(sorted(cuts)))
        self._in_follow_up: deque[tuple[int, bool, Cells]] = deque()
        self._whole_periods: Sums | None = None
        self._part_period: Cells | None = None
        self._no_outcomes = Cells(nothing, nothing, nothing, nothing)
        protocol = policy.protocol
        analysed = protocol.control is not None and not protocol.analysis_obstacle
        self.stages = Stages(protocol, self._no_outcomes) if analysed else None

    def enrol(self, until: Stop) -> None:
        """One plan period."""
        while self._stretches and self._stretches[0][1] <= until.enrolled:
            start, stop = self._stretches.popleft()
            shares = self.shares if start else _as_the_urn_strays(self.random, self.shares, stop)
            n = apportion(self.random, shares, stop - start)
            self.assigned = self.assigned + n
            scenario = self.outcomes.scenario
            if lost := missing_among(scenario, stop) - missing_among(scenario, start):
                n = _without(self.random, n, lost)
            cells = self.outcomes.draw(self.random, n, start, stop)
            self.totals += Totals.of(cells)
            self._in_follow_up.append((stop, stop == until.enrolled, cells))

    def look(self, number: int, at: Stop) -> Decision:
        counted = at.followed_up - missing_among(self.outcomes.scenario, at.followed_up)
        moment = LookContext(number, at.boundary, at.enrolled, counted, self.available)
        summary = self._summary(at.followed_up)
        self._close_stage(information_at(self.policy.protocol, at.boundary, counted))
        step = take_step(
            self.policy,
            self._still_to_judge(),
            summary,
            moment,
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
        """A trial that has ended is shown with the control alone, which spares it the closed test."""
        if not self.stages:
            return self.state
        others = np.arange(self.policy.arms) != self.policy.protocol.control_index
        return replace(self.state, dropped_at=self.state.dropped_at + np.outer(others, ~self.enrolling).T)

    def finish(self, end: Stop) -> None:
        self.enrol(end)
        if self.stages:
            for _, ends_period, cells in self._in_follow_up:
                self.stages.add(cells, ends_period)
            self._close_stage(1.0)

    def _close_stage(self, information: float) -> None:
        if self.stages:
            self.stages.close(information, self.state.remaining & self.enrolling[:, None])

    def selected(self) -> Floats:
        """The open arm with the best mean. Tied arms split the credit."""
        unknown = np.where(self.state.remaining, -1e300, -np.inf)
        merits = self.policy.merits(self.totals)
        mean = np.where(self.state.remaining & ~np.isnan(merits), merits, unknown)
        best = mean.max(axis=1, keepdims=True)
        return proportions((mean >= best - 1e-12 * np.abs(best)).astype(float))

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


def apportion(random: Generator, shares: Floats, participants: int) -> Floats:
    """Each arm's target, rounded up or down at random without bias."""
    counts = np.empty_like(shares)
    reached, given = random.random(len(shares)), np.zeros(len(shares))
    for arm in range(shares.shape[1]):
        reached += shares[:, arm] * participants
        edge = np.floor(reached)
        counts[:, arm], given = edge - given, edge
    return counts


def _as_the_urn_strays(random: Generator, shares: Floats, participants: int) -> Floats:
    """The urn leaves an equal share's count about 1 from its target, rounding included.

    That matters only in the first batch: exactly equal counts would keep binary scores on a lattice.
    """
    arms = shares.shape[1]
    settled = 1 - (1 - 1 / (2 * arms)) ** (2 * (participants - 1))
    stray = random.standard_normal(shares.T.shape).T * np.sqrt(0.85 * settled * arms * shares)
    stray -= stray.sum(axis=1, keepdims=True) * shares
    return proportions(np.maximum(shares * participants + stray, 0))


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
