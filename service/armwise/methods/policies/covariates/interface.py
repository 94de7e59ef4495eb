"""What a covariate policy adds to a policy: its state is a rule that gives each participant their shares."""

import hashlib
import math
from abc import abstractmethod
from collections.abc import Iterable
from functools import partial, reduce
from operator import add
from typing import NamedTuple

import numpy as np

from armwise.methods.numerics.arrays import Flags, Floats, Integers, Json
from armwise.methods.outcomes.counted import Counted
from armwise.methods.outcomes.interface import kind_of
from armwise.methods.plan import RuleName
from armwise.methods.policies.cache import ParticipantCache
from armwise.methods.policies.covariates.choosing import not_far_behind
from armwise.methods.policies.covariates.contexts import Contexts
from armwise.methods.policies.covariates.description import CovariateDescription
from armwise.methods.policies.covariates.encoding import freeze_encoding
from armwise.methods.policies.covariates.ridge import Moments, Rows
from armwise.methods.policies.covariates.rule import CovariateRule
from armwise.methods.policies.covariates.scores import best_of
from armwise.methods.policies.interface import Policy, Summary
from armwise.methods.policies.shares import shares_from
from armwise.methods.policies.state import Decision, LookContext, State
from armwise.methods.randomisers.interface import Randomiser
from armwise.methods.rules import Rules
from armwise.methods.versions import Method
from armwise.protocol import Protocol


class ArmChoice(NamedTuple):
    """By replicate, participant and arm."""

    preference: Floats
    contending: Flags  # by the bounds that steer the preference
    predicted: tuple[Floats, Floats]  # the rule's `predictions`
    layer: Integers  # by replicate and participant: where the outcome will count


class Offer(NamedTuple):
    shares: Floats  # by replicate, participant and arm
    layer: Integers


class CovariatePolicy(CovariateDescription, Policy[Summary]):
    """`summarise` takes `Rows`. No arm is dropped for everyone, and `shares` only tells which are open."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self._exploration: float | None = rules.protocol.policy.own.get("exploration")
        self.encoding: Json = self.constants["encoding"]
        self.size = 1 + len(self.encoding["columns"])
        self.ridge: float = self.constants["ridge"]

    @classmethod
    def steps_for_participants(cls, protocol: Protocol, columns: int, batches: int) -> int:
        """Each participant meets every matrix of the rule, and each boundary factorises those that change."""
        arms = len(protocol.arms)
        matrices = cls.matrices_in_a_rule(arms, columns)
        return matrices * arms * (1 + columns**2 // 200) * (protocol.sample_size + 30 * batches)

    @classmethod
    def calibrate(cls, protocol: Protocol, method: Method) -> Json:
        """`reach` is the width multiplier of √(xᵀU⁻¹x). It or `centre` is None if the data decide it."""
        encoding, outcome = freeze_encoding(protocol.covariates), kind_of(protocol)
        dimension = len(protocol.arms) * (1 + len(encoding["columns"]))
        constants = {"encoding": encoding, "dimension": dimension, "centre": None, "reach": None}
        if protocol.policy.rule != "textbook":
            many_looks = cls.switches_rarely
            constants["evidence"] = (
                method.strong_evidence_at_many_looks if many_looks else method.strong_evidence
            )
            # As strong as one participant, before the context was scaled down.
            return constants | {"ridge": encoding["scale"] ** 2}
        ridge, half_ranges = cls._textbook_constants(protocol, dimension)
        if outcome.limits:
            centre = float(outcome.compared(np.array(outcome.limits)).mean())
            constants |= {"centre": centre, "reach": half_ranges * (outcome.span / 2)}
        return constants | {"ridge": ridge, "reach": protocol.policy.constant or constants["reach"]}

    @staticmethod
    @abstractmethod
    def matrices_in_a_rule(arms: int, size: int) -> int:
        """About how many each arm has, for contexts of this length."""

    @staticmethod
    @abstractmethod
    def _textbook_constants(protocol: Protocol, dimension: int) -> tuple[float, float]:
        """The ridge, and the width multiplier for an outcome from −1 to 1."""

    @abstractmethod
    def _choose(self, rule: dict[str, Floats], contexts: Floats, is_open: Flags) -> ArmChoice: ...

    def offer(self, state: State, contexts: Floats, available: Flags) -> Offer:
        """The arms that are eligible for a participant, and an open control, share the equal part."""
        is_open = np.broadcast_to((state.remaining & available)[:, None], (*contexts.shape[:2], self.arms))
        preference, eligible, (mean, spread), layer = self._choose(state.arrays, contexts, is_open)
        if (exploration := self._exploration) is not None:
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
        return self.outcome.compared(values) - self.origin(typical)

    def origin(self, typical: float) -> float:
        """From which `scored` values are measured, on the scale of comparison."""
        centre = self.constants["centre"]
        return float(self.outcome.compared(np.array(typical)) if centre is None else centre)

    def read(self, counted: Counted) -> tuple[Summary, Json]:
        assert counted.contexts is not None and counted.layer is not None
        value = self.scored(counted.value, counted.value[0] if len(counted.value) else 1.0)
        rows = Rows(
            counted.sequence, counted.contexts[None], counted.arm[None], counted.layer[None], value[None]
        )
        return self.summarise(rows), {"n": np.bincount(counted.arm, minlength=self.arms).tolist()}

    def reasons(self, summary: Summary, decision: Decision, look: LookContext) -> list[str]:
        return ["its share depends on each participant's covariates"] * self.arms

    def headline(self, decision: Decision) -> str:
        kept = decision.switched is not None and not decision.switched[0]
        return f"{'keeps the' if kept else 'freezes a new'} rule from covariates to shares"

    def rule_name(self, state: State) -> RuleName:
        digest = hashlib.sha256()
        for name, array in sorted(state.arrays.items()):
            digest.update(name.encode() + array.astype("<f8").tobytes())
        return RuleName(state.shared["look"], digest.hexdigest())

    def rule_details(self, state: State) -> Json:
        arrays = {name: array[0].tolist() for name, array in state.arrays.items()}
        return {"encoding": self.encoding, "arrays": arrays}

    def randomiser(self, state: State) -> Randomiser:
        # Which arms are open is the plan's to say, since one rule may serve several plans.
        rule = State(np.zeros_like(state.dropped_at), arrays=state.arrays)
        return CovariateRule(self.protocol, self.method, self.encoding, partial(self.offer, rule))

    def participant_cache(self) -> ParticipantCache:
        return Contexts(self.encoding)

    def favoured(self, blocks: Iterable[Rows], contexts: Floats) -> Floats:
        """By replicate, context and arm: the choice of one ridge fit to all these rows."""
        moments = reduce(add, (Moments.of(rows, 1, self.arms) for rows in blocks))
        fitted = contexts @ moments.pooled_estimate(self.encoding["scale"]).mT
        return best_of(fitted, np.ones(self.arms, dtype=bool))

    def _centred(self, moments: Moments) -> Moments:
        fixed = self.constants["centre"] is not None
        return moments if fixed else moments.about_the_mean(self.encoding["scale"])

    def _width_multiplier(self, centred: Moments) -> Floats:
        if (exploration := self._exploration) is None:
            return np.full(len(centred.n), self.constants["reach"])
        return exploration * centred.noise(self.ridge)

    def _with_rule(
        self, state: State, rule: dict[str, Floats], look: LookContext, **shared: object
    ) -> Decision:
        after = State(state.dropped_at, arrays=rule, shared={"look": look.number, **shared})
        return Decision(after, np.full(state.dropped_at.shape, np.nan), math.inf)
