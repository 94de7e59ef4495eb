"""What a policy is. The service, the verifier and the simulator all call it through this class."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from functools import reduce
from operator import add
from typing import Any, ClassVar, Generic, TypeVar

import numpy as np

from armwise.methods.numerics.arrays import Flags, Floats, Integers, Json, Sums
from armwise.methods.outcomes.cells import Totals, tabulate
from armwise.methods.outcomes.counted import Counted
from armwise.methods.policies.shares import shares_from
from armwise.protocol import Protocol

Summary = TypeVar("Summary", bound=Sums)


@dataclass(frozen=True)
class State:
    """What a policy carries from one look to the next."""

    dropped_at: Integers  # by replicate and arm: the number of the look, or 0
    preference: Floats | None = None  # by replicate and arm: how to share the next batch; None for equally
    arrays: dict[str, Floats] = field(default_factory=dict)  # the policy's own, by replicate
    shared: Json = field(default_factory=dict)  # the policy's own, the same for every replicate

    @property
    def remaining(self) -> Flags:
        remaining: Flags = self.dropped_at == 0
        return remaining

    def to_json(self) -> Json:
        """Of the first replicate."""
        return {
            "dropped_at": self.dropped_at[0].tolist(),
            "preference": None if self.preference is None else self.preference[0].tolist(),
            "arrays": {name: array[0].tolist() for name, array in self.arrays.items()},
            "shared": self.shared,
        }

    @classmethod
    def from_json(cls, state: Json) -> "State":
        return cls(
            np.array([state["dropped_at"]], dtype=np.int64),
            None if state["preference"] is None else np.array([state["preference"]], dtype=float),
            {name: np.array([array], dtype=float) for name, array in state["arrays"].items()},
            state["shared"],
        )


@dataclass(frozen=True)
class LookContext:
    """Where the trial stands at a look. Replicates run in step, so they share it."""

    number: int  # of the looks that ran, from 1
    boundary: int  # the look's boundary, from 1
    enrolled: int
    outcomes: int  # that count, on all arms together
    available: Flags  # by arm: not suspended


@dataclass(frozen=True)
class Decision:
    """A look's result by replicate and arm. A statistic or bound that is not finite means there is none."""

    state: State
    statistic: Floats
    bound: Floats | float
    switched: Flags | None = None  # by replicate, for a policy that may leave its rule as it was

    @property
    def beyond_bound(self) -> Flags:
        return self.statistic > self.bound


class Policy(ABC, Generic[Summary]):
    """Maps the previous state and a summary of the counted outcomes to a decision."""

    by_period: ClassVar[bool] = False  # whether the summary keeps plan periods apart

    def __init__(self, protocol: Protocol, constants: Json) -> None:
        self.protocol = protocol
        self.constants = constants
        self.arms = len(protocol.arms)

    @classmethod
    @abstractmethod
    def calibrate(cls, protocol: Protocol) -> Json:
        """The constants to freeze at activation."""

    def first_state(self, replicates: int) -> State:
        return State(np.zeros((replicates, self.arms), dtype=np.int64, order="F"))

    @abstractmethod
    def summarise(self, period: Any, /) -> Summary:
        """Of one period's `Cells`, or its `Rows` under a covariate policy. The summaries are added up."""

    def read(self, counted: Counted) -> tuple[Summary, Json]:
        """A live trial's summary, and the snapshot to record. Override it to use more of each row."""
        periods, snapshot = tabulate(counted, self.protocol.outcome, self.arms, self.by_period)
        return reduce(add, map(self.summarise, periods)), snapshot

    @abstractmethod
    def decide(self, state: State, summary: Summary, moment: LookContext) -> Decision:
        """Called once at each look that runs."""

    @abstractmethod
    def reasons(self, summary: Summary, decision: Decision, moment: LookContext) -> list[str]:
        """For each arm of the first replicate, a clause that gives the evidence on it."""

    def findings(self, summary: Summary, before: State, decision: Decision) -> tuple[Json, list[Json]]:
        """Of the first replicate: what a look reports of the policy's model, and any alerts."""
        return {}, []

    def merits(self, totals: Totals) -> Floats:
        """By replicate and arm: the means by which an arm is selected at the end. NaN where there is none."""
        return np.where(totals.n > 0, totals.mean, np.nan)

    def shares(self, state: State, available: Flags) -> Floats:
        """Of the next batch, by replicate and arm."""
        return shares_from(state.preference, state.remaining & available, self.protocol)
