"""A chunk of virtual trials of a covariate policy, run in step, one participant after another."""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from armwise.methods.numerics.arrays import Flags, Floats, Integers, Sums
from armwise.methods.policies.covariates.interface import CovariatePolicy
from armwise.methods.policies.covariates.ridge import NUMBERS_AT_ONCE, Rows
from armwise.methods.policies.covariates.scores import NEVER, Draws, compared_arms, gain_over
from armwise.methods.policies.state import Decision, LookContext
from armwise.methods.step import take_step
from armwise.planning.simulation.outcomes import Outcomes
from armwise.planning.simulation.regret import shortfalls
from armwise.planning.simulation.rule_conclusions import gains_and_truth, rule_conclusions
from armwise.planning.simulation.timeline import Stop, Timeline, known_from

_SHARES_FROM, _SELECTION_FROM = 20, 500  # fresh participants in each replicate
_NUMBERS_IN_A_CHUNK = 2**23
_MOST_REPLICATES = 100


class CovariateTrials:
    """Used as `Trials` is. A boundary at which a replicate keeps its rule is no look for that replicate."""

    comparisons = None

    def __init__(
        self,
        policy: CovariatePolicy[Any],
        timeline: Timeline,
        outcomes: Outcomes,
        random: Generator,
        replicates: int,
    ) -> None:
        assert outcomes.scenario.population is not None
        self.policy, self.outcomes, self.random = policy, outcomes, random
        self.population = outcomes.scenario.population
        self.available, self.enrolling = np.ones(policy.arms, dtype=bool), np.ones(replicates, dtype=bool)
        self.state = policy.first_state(replicates)
        self.endings: dict[str, Flags] = {}
        self.assigned, self.plans = np.zeros((replicates, policy.arms)), np.ones(replicates)
        size = policy.protocol.sample_size
        self._person, self._arm, self._layer = np.zeros((3, replicates, size), dtype=np.int64)
        self._value = np.zeros((replicates, size))
        self._chances = np.zeros((replicates, size, policy.arms))
        # Participants are drawn alike, so the same places may lose their outcomes in every replicate.
        self._known = np.diff(np.floor(outcomes.scenario.missing * np.arange(size + 1) + 0.5)) == 0
        self._known_from = np.where(
            self._known, known_from(policy.protocol, outcomes.scenario, timeline), NEVER
        )
        self._enrolled = self._followed_up = self._counted = 0
        self._summary: Sums = policy.summarise(self._rows(0, 0))

    @staticmethod
    def chunk_size(policy: CovariatePolicy[Any], timeline: Timeline) -> int:
        """A replicate holds its participants, and a rule with up to a few matrices for each coefficient."""
        rule = policy.constants["dimension"] ** 2 * policy.size
        participants = policy.protocol.sample_size * max(policy.size, policy.arms)
        return min(max(_NUMBERS_IN_A_CHUNK // (participants + rule), 1), _MOST_REPLICATES)

    @property
    def kept(self) -> Flags:
        return self.state.remaining

    def share_equally(self) -> None:
        """A first rule does so already."""

    def enrol(self, until: Stop) -> None:
        step = max(NUMBERS_AT_ONCE // sum(array.size // array.shape[-1] for array in self._matrices()), 1)
        for start in range(self._enrolled, until.enrolled, step):
            these = slice(start, min(start + step, until.enrolled))
            person = self._people(these.stop - start)
            shares, layer = self.policy.offer(self.state, self.population.contexts[person], self.available)
            edges = shares.cumsum(axis=2)
            arm = (edges <= self.random.random((*person.shape, 1)) * edges[..., -1:]).sum(axis=2)
            values = self.outcomes.singly(self.random, self.population.means[person, arm], arm, start)
            self._person[:, these], self._arm[:, these], self._layer[:, these] = person, arm, layer
            self._chances[:, these] = shares
            self._value[:, these] = self.policy.scored(values, self.outcomes.scenario.truth[0])
            self.assigned = self.assigned + (arm[..., None] == np.arange(self.policy.arms)).sum(axis=1)
        self._enrolled = until.enrolled

    def _matrices(self) -> list[Floats]:
        """What a participant's shares are worked out from, and the xxᵀ that each is applied to."""
        return [*self.state.arrays.values(), np.empty((len(self.plans), self.policy.size**2 // 2, 1))]

    def look(self, number: int, at: Stop) -> Decision:
        rows = self._rows(self._followed_up, at.followed_up)
        self._summary += self.policy.summarise(rows)
        self._followed_up, self._counted = at.followed_up, self._counted + len(rows.sequence)
        look = LookContext(number, at.boundary, at.enrolled, self._counted, self.available)
        decision = take_step(self.policy, self.state, self._summary, look, None).decision
        self.state = decision.state
        every_time = not self.policy.protocol.looks_only_to_switch
        self.plans += 1 if every_time or decision.switched is None else decision.switched
        vars(self).pop("shares", None)
        return decision

    def finish(self, end: Stop) -> None:
        self.enrol(end)

    @cached_property
    def shares(self) -> Floats:
        """Of the next batch, averaged over a sample of participants."""
        contexts = self.population.contexts[self._people(_SHARES_FROM)]
        return np.asarray(self.policy.offer(self.state, contexts, self.available).shares.mean(axis=1))

    def results(self) -> dict[str, NDArray[Any]]:
        """By replicate. The best arm and the selected arm are each participant's own."""
        gaps = shortfalls(self.policy.protocol, self.population.means)
        lost, later = gaps[self._person, self._arm], self._people(_SELECTION_FROM)
        selected, never = self._selected(later), np.zeros(len(lost))
        return {
            "regret": lost.sum(axis=1),
            "enrolled": self.assigned.sum(axis=1),
            "best_assigned": (lost == 0).mean(axis=1),
            "best_selected": (selected * (gaps[later] == 0)).sum(axis=2).mean(axis=1),
            "best_dropped": never,
            "any_dropped": never,
            "plans": self.plans,
            "participants": self.assigned,
            "arm enrolled": self.assigned,
            "dropped": ~self.state.remaining,
            "selected": selected.mean(axis=1),
            **self._conclusions(later, selected),
        }

    def draws(self) -> Draws:
        """Of everyone enrolled so far."""
        so_far = slice(self._enrolled)
        return Draws(
            np.arange(self._enrolled) + 1,
            self._known_from[so_far],
            self.population.contexts[self._person[:, so_far]],
            self._chances[:, so_far],
            self._arm[:, so_far],
            self._value[:, so_far],
            self.policy.encoding["scale"],
            self.policy.origin(self.outcomes.scenario.truth[0]),
        )

    def true_means(self, rows: slice) -> Floats:
        means = self.population.means[self._person[:, rows]]
        return self.outcomes.expected(means, np.arange(rows.start, rows.stop))

    def _conclusions(self, later: Integers, selected: Floats) -> dict[str, NDArray[Any]]:
        means = self.outcomes.expected(self.population.means[later], np.array([self._enrolled - 1]))
        final_gain = gain_over(selected, means, compared_arms(self.policy.protocol)).mean(axis=1)
        return rule_conclusions(*gains_and_truth(self.policy, self.draws(), self.true_means), final_gain)

    def _selected(self, people: Integers) -> Floats:
        """The arm that a fit to all of the trial's outcomes favours. Tied arms split the credit."""
        step = max(NUMBERS_AT_ONCE // (len(people) * self.policy.size), 1)
        blocks = (self._rows(start, start + step, pooled=True) for start in range(0, self._enrolled, step))
        return self.policy.favoured(blocks, self.population.contexts[people])

    def _people(self, count: int) -> Integers:
        return self.random.integers(len(self.population.means), size=(len(self.plans), count))

    def _rows(self, start: int, stop: int, pooled: bool = False) -> Rows:
        rows = start + np.flatnonzero(self._known[start:stop])
        contexts, layer = self.population.contexts[self._person[:, rows]], self._layer[:, rows] * (not pooled)
        return Rows(rows + 1, contexts, self._arm[:, rows], layer, self._value[:, rows])
