"""What every chunk of virtual trials of a batch policy does, however its outcomes are drawn."""

from abc import ABC, abstractmethod
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from armwise.methods.analysis.comparisons import Comparisons
from armwise.methods.analysis.substudies import AddedComparison
from armwise.methods.numerics.arrays import Flags, Sums
from armwise.methods.outcomes.arm_effects import ArmEffects
from armwise.methods.policies.interface import Policy
from armwise.methods.policies.state import Decision, LookContext, State
from armwise.methods.step import take_step
from armwise.planning.simulation.conclusions import Tests
from armwise.planning.simulation.outcomes import Outcomes
from armwise.planning.simulation.regret import gaps_to_best
from armwise.planning.simulation.selection import selected_arms
from armwise.planning.simulation.timeline import Stop


class TrialsInStep(ABC):
    """Call `enrol` and `look` for each look of the timeline, then `finish`."""

    def __init__(self, policy: Policy[Any], outcomes: Outcomes, random: Generator, replicates: int) -> None:
        self.policy, self.outcomes, self.random = policy, outcomes, random
        self.available = np.ones(policy.arms, dtype=bool)
        self.state = policy.first_state(replicates)
        self.shares = policy.shares(self.state, self.available)
        self.enrolling = np.ones(replicates, dtype=bool)  # until a look ends the trial
        self._closed = np.zeros_like(self.state.remaining)  # for efficacy
        self.endings: dict[str, Flags] = {}
        self.wins = np.zeros(replicates, dtype=bool)  # even where the efficacy test ended it at the same look
        self.assigned = np.zeros((replicates, policy.arms), order="F")
        self._added: list[AddedComparison] = []  # at the look in hand
        self.analysed = policy.protocol.control is not None and not policy.protocol.analysis_obstacle

    @abstractmethod
    def enrol(self, until: Stop) -> None:
        """One plan period."""

    @abstractmethod
    def look(self, number: int, at: Stop) -> Decision: ...

    @abstractmethod
    def finish(self, end: Stop) -> None: ...

    @property
    @abstractmethod
    def comparisons(self) -> Comparisons | None:
        """Of the stages so far, if the trial is `analysed`."""

    @property
    def tests(self) -> Tests | None:
        """Of every arm, once the trial is finished."""
        return self.comparisons

    @abstractmethod
    def _effects(self) -> ArmEffects:
        """Of every outcome, once the trial is finished."""

    def share_equally(self) -> None:
        """Or in the protocol's ratios. Until the first look, whatever the policy."""
        ratios = self.policy.protocol.ratios
        self.shares = np.full_like(self.shares, np.divide(ratios, sum(ratios)))

    def _step(self, summary: Sums, look: LookContext, looking: Flags) -> Decision:
        """What the look makes of a trial that is not `looking` is ignored."""
        step = take_step(self.policy, self._still_to_judge(), summary, look, self.comparisons, self._added)
        dropped_at = np.where(looking[:, None], step.decision.state.dropped_at, self.state.dropped_at)
        self.state = replace(step.decision.state, dropped_at=dropped_at)
        self._closed = self._closed | (step.closed & looking[:, None])
        self.wins |= step.endings.get("winner", False) & looking
        for reason, ends in step.endings.items():
            self._end(reason, ends & looking)
        shares = self.policy.shares(self.state, self.available)
        self.shares = np.where(looking[:, None], shares, self.shares) * self.enrolling[:, None]
        return step.decision

    def _end(self, reason: str, ends: Flags) -> None:
        self.endings[reason] = self.endings.get(reason, False) | (ends & self.enrolling)
        self.enrolling = self.enrolling & ~ends

    def _still_to_judge(self) -> State:
        """A trial that has ended is shown with the control alone, which spares it the efficacy test."""
        if not self.analysed:
            return self.state
        others = np.arange(self.policy.arms) != self.policy.protocol.control_index
        return replace(self.state, dropped_at=self.state.dropped_at + np.outer(others, ~self.enrolling).T)

    @property
    def kept(self) -> Flags:
        """Not dropped, though perhaps closed for efficacy."""
        return self.state.remaining | self._closed

    @property
    def _tested(self) -> Flags:
        return self.state.remaining & self.enrolling[:, None]

    def results(self) -> dict[str, NDArray[Any]]:
        """By replicate. After an early stop, the rest count as given the selected arm."""
        gaps = gaps_to_best(self.policy.protocol, self.outcomes.scenario)
        selected = selected_arms(self.policy, self._effects(), self.kept)
        enrolled, dropped = self.assigned.sum(axis=1), ~self.kept
        participants = self.assigned + selected * (self.policy.protocol.sample_size - enrolled)[:, None]
        # A control is never dropped, so averaging it in would understate the risk.
        at_risk = (gaps == 0) & (np.arange(len(gaps)) != self.policy.protocol.control_index)
        winner = {"winner": self.wins} if self.policy.names_a_winner else {}
        return {
            **winner,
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
