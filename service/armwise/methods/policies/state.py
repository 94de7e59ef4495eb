"""What a policy is given at a look, and what it gives back."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from armwise.methods.numerics.arrays import Flags, Floats, Integers, Json
from armwise.protocol import Protocol

CLOSED_UNJUDGED = -1  # in `dropped_at`: by an amendment or by its own sample size, and not by a look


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


class PlatformCounts(NamedTuple):
    """Where arms have been added, or kept from some participants."""

    arms: int  # that can be compared so far, which are the first so many
    outcomes: int  # on all arms, of the participants since the newest of those opened

    @classmethod
    def of(
        cls, protocol: Protocol, has_exclusions: bool, outcomes_after: Callable[[int], int]
    ) -> "PlatformCounts | None":
        for arm, added in reversed(protocol.added_arms.items()):
            if (outcomes := outcomes_after(added.after)) >= 2 * (arm + 1):
                return cls(arm + 1, outcomes)
        return cls(len(protocol.registered.arms), outcomes_after(0)) if has_exclusions else None


@dataclass(frozen=True)
class LookContext:
    """Where the trial stands at a look. Replicates run in step, so they share it."""

    number: int  # of the looks that ran, from 1
    boundary: int  # the look's boundary, from 1
    enrolled: int
    outcomes: int  # that count, on all arms together. Of a time to event, the events.
    available: Flags  # by arm: not suspended
    ucb_counts_dropped_arms: bool = False  # only to repeat a look taken under the first edition of the rules
    platform: PlatformCounts | None = None


@dataclass(frozen=True)
class Decision:
    """A look's result by replicate and arm. A statistic or bound that is not finite means there is none."""

    state: State
    statistic: Floats
    bound: Floats | float
    switched: Flags | None = None  # by replicate, for a policy that may leave its rule as it was
    # The policy's own reasons for ending enrolment, each with the replicates that it ends.
    endings: dict[str, Flags] = field(default_factory=dict)

    @property
    def beyond_bound(self) -> Flags:
        return self.statistic > self.bound
