"""The frozen rule behind a covariate policy's plan, and the odds that it gives each participant."""

import hashlib
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from armwise.methods.plan import Plan, RuleName
from armwise.methods.policies.covariates.encoding import encode
from armwise.methods.policies.covariates.interface import CovariatePolicy
from armwise.methods.policies.interface import State
from armwise.methods.rules import Json, Rules
from armwise.methods.step import policy_of

TOTAL_MASS = 1_000_000
# Shares come from floating point, so another machine may round one of them the other way.
MASS_TOLERANCE = 1


class DrawWeights(NamedTuple):
    masses: tuple[int, ...]
    layer: int  # where the participant's outcome will count

    def admit(self, recorded: Sequence[Any]) -> bool:
        """Whether recorded masses are these, but for rounding. No arm may gain or lose its chance."""
        return len(recorded) == len(self.masses) and all(
            type(theirs) is int and abs(theirs - mine) <= MASS_TOLERANCE * bool(mine)
            for theirs, mine in zip(recorded, self.masses, strict=True)
        )


def covariate_policy(rules: Rules) -> CovariatePolicy[Any]:
    policy = policy_of(rules)
    assert isinstance(policy, CovariatePolicy)
    return policy


def name_of_rule(state: State) -> RuleName:
    digest = hashlib.sha256()
    for name, array in sorted(state.arrays.items()):
        digest.update(name.encode() + array.astype("<f8").tobytes())
    return RuleName(state.shared["look"], digest.hexdigest())


class FrozenRule:
    def __init__(self, rules: Rules, state: Json) -> None:
        self._policy, standing = covariate_policy(rules), State.from_json(state)
        self.name = name_of_rule(standing)
        # Which arms are open is the plan's to say, since one rule may serve several plans.
        self._state = State(np.zeros_like(standing.dropped_at), arrays=standing.arrays)

    def odds(self, plan: Plan, covariates: Sequence[Mapping[str, Any]]) -> list[DrawWeights]:
        is_open = np.array([status == "open" for status in plan.statuses])
        shares, layer = self._policy.offer(
            self._state, encode(self._policy.encoding, covariates)[None], is_open
        )
        masses = np.rint(shares[0] * TOTAL_MASS).astype(np.int64).tolist()
        return list(map(DrawWeights, map(tuple, masses), layer[0].tolist()))

    def to_json(self) -> Json:
        arrays = {name: array[0].tolist() for name, array in self._state.arrays.items()}
        return {**vars(self.name), "encoding": self._policy.encoding, "arrays": arrays}
