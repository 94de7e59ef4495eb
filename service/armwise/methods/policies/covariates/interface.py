"""What a covariate policy adds to a policy: its state is a rule that gives each participant their shares."""

import math
from abc import abstractmethod
from typing import NamedTuple

import numpy as np

from armwise.methods.numerics.arrays import Flags, Floats, Integers, Json
from armwise.methods.outcomes.cells import compared
from armwise.methods.outcomes.counted import Counted
from armwise.methods.policies.covariates.choosing import not_far_behind
from armwise.methods.policies.covariates.encoding import freeze_encoding
from armwise.methods.policies.covariates.ridge import Moments, Rows
from armwise.methods.policies.interface import Decision, LookContext, Policy, State, Summary
from armwise.methods.policies.shares import shares_from
from armwise.protocol import Outcome, Protocol

# The standard errors by which an arm must trail before it loses its floor for a participant.
_STRONG_EVIDENCE = 2.5
_STRONG_EVIDENCE_AT_MANY_LOOKS = 2.75  # each look is another chance to be unlucky


class Choice(NamedTuple):
    """By replicate, participant and arm."""

    preference: Floats
    contending: Flags  # by the bounds that steer the preference
    predicted: tuple[Floats, Floats]  # the rule's `predictions`
    layer: Integers  # by replicate and participant: where the outcome will count


class Offer(NamedTuple):
    shares: Floats  # by replicate, participant and arm
    layer: Integers


def half_range(outcome: Outcome) -> float:
    """On the scale of comparison. The textbook constants are for outcomes from −1 to 1."""
    return float(np.ptp(compared(np.array(outcome.limits), outcome))) / 2


class CovariatePolicy(Policy[Summary]):
    """`summarise` takes `Rows`. No arm is dropped for everyone, and `shares` only tells which are open."""

    def __init__(self, protocol: Protocol, constants: Json) -> None:
        super().__init__(protocol, constants)
        self.encoding: Json = constants["encoding"]
        self.size = 1 + len(self.encoding["columns"])
        self.ridge: float = constants["ridge"]

    @classmethod
    def calibrate(cls, protocol: Protocol) -> Json:
        """`reach` turns √(xᵀU⁻¹x) into a width. Where it or `centre` is None, the data decide it."""
        encoding, outcome = freeze_encoding(protocol.covariates), protocol.outcome
        dimension = len(protocol.arms) * (1 + len(encoding["columns"]))
        constants = {"encoding": encoding, "dimension": dimension, "centre": None, "reach": None}
        if protocol.policy.rule != "textbook":
            many_looks = protocol.policy.type != "distributional"
            constants["evidence"] = _STRONG_EVIDENCE_AT_MANY_LOOKS if many_looks else _STRONG_EVIDENCE
            # As strong as one participant, before the context was scaled down.
            return constants | {"ridge": encoding["scale"] ** 2}
        ridge, half_ranges = cls._textbook_constants(protocol, dimension)
        if outcome.limits:
            centre = float(compared(np.array(outcome.limits), outcome).mean())
            constants |= {"centre": centre, "reach": half_ranges * half_range(outcome)}
        return constants | {"ridge": ridge, "reach": protocol.policy.constant or constants["reach"]}

    @staticmethod
    @abstractmethod
    def _textbook_constants(protocol: Protocol, dimension: int) -> tuple[float, float]:
        """The ridge, and the reach for an outcome from −1 to 1."""

    @abstractmethod
    def _choose(self, rule: dict[str, Floats], contexts: Floats, is_open: Flags) -> Choice: ...

    def offer(self, state: State, contexts: Floats, available: Flags) -> Offer:
        """The arms that are eligible for a participant, and an open control, share the equal part."""
        is_open = np.broadcast_to((state.remaining & available)[:, None], (*contexts.shape[:2], self.arms))
        preference, eligible, (mean, spread), layer = self._choose(state.arrays, contexts, is_open)
        if (exploration := self.protocol.policy.exploration) is not None:
            # The default bounds are narrow, to steer. They are too weak a ground for ending randomisation.
            noise = state.arrays["reach"].reshape(len(contexts), 1, -1, 1) / exploration
            margin = self.constants["evidence"] * noise * spread
            eligible = eligible | not_far_behind(mean, margin, is_open[:, :, None]).all(axis=2)
        if (control := self.protocol.control_index) is not None:
            eligible = eligible | (is_open & (np.arange(self.arms) == control))
        shares = shares_from(
            preference.reshape(-1, self.arms), eligible.reshape(-1, self.arms), self.protocol
        )
        return Offer(shares.reshape(is_open.shape), layer)

    def scored(self, values: Floats, typical: float) -> Floats:
        """Recorded values as `Rows` holds them. A large offset would otherwise swamp their variance."""
        outcome, centre = self.protocol.outcome, self.constants["centre"]
        return compared(values, outcome) - (
            compared(np.array(typical), outcome) if centre is None else centre
        )

    def read(self, counted: Counted) -> tuple[Summary, Json]:
        assert counted.contexts is not None and counted.layer is not None
        value = self.scored(counted.value, counted.value[0] if len(counted.value) else 1.0)
        rows = Rows(
            counted.sequence, counted.contexts[None], counted.arm[None], counted.layer[None], value[None]
        )
        return self.summarise(rows), {"n": np.bincount(counted.arm, minlength=self.arms).tolist()}

    def reasons(self, summary: Summary, decision: Decision, moment: LookContext) -> list[str]:
        return ["its share depends on each participant's covariates"] * self.arms

    def _centred(self, moments: Moments) -> Moments:
        fixed = self.constants["centre"] is not None
        return moments if fixed else moments.about_the_mean(self.encoding["scale"])

    def _width_multiplier(self, centred: Moments) -> Floats:
        if (exploration := self.protocol.policy.exploration) is None:
            return np.full(len(centred.n), self.constants["reach"])
        return exploration * centred.noise(self.ridge)

    def _with_rule(
        self, state: State, rule: dict[str, Floats], moment: LookContext, **shared: object
    ) -> Decision:
        after = State(state.dropped_at, arrays=rule, shared={"look": moment.number, **shared})
        return Decision(after, np.full(state.dropped_at.shape, np.nan), math.inf)
