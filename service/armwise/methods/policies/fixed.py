"""No arm is dropped, and no share moves, but by the protocol's own rules."""

import numpy as np

from armwise.methods.outcomes.comparison import PairComparison
from armwise.methods.policies.pairwise import ComparesPairs
from armwise.methods.policies.state import Decision, LookContext, State
from armwise.protocol import Protocol


class Fixed(ComparesPairs):
    allocations = ("equal",)
    tunable_shares = False

    @classmethod
    def warnings(cls, protocol: Protocol) -> list[str]:
        return []

    @classmethod
    def how_it_decides(cls, protocol: Protocol) -> list[str]:
        return ["No arm is dropped for trailing another."]

    @classmethod
    def what_looks_did(cls, protocol: Protocol) -> str:
        return "Looks applied only the protocol's own rules."

    def decide(self, state: State, summary: PairComparison, look: LookContext) -> Decision:
        return Decision(state, np.full(state.dropped_at.shape, np.nan), np.inf)

    def reasons(self, summary: PairComparison, decision: Decision, look: LookContext) -> list[str]:
        return ["no rule of the protocol drops it"] * self.arms
