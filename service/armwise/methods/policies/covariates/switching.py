"""LinUCB and SupLinUCB with frozen estimates, each refreshed only when its determinant has doubled."""

import math
from dataclasses import replace

import numpy as np

from armwise.methods.numerics.arrays import Flags, Floats, Json
from armwise.methods.outcomes.interface import kind_of
from armwise.methods.policies.cache import ParticipantCache
from armwise.methods.policies.covariates.changes import Arrays, changes_between, with_changes
from armwise.methods.policies.covariates.choosing import highest, not_ruled_out, within
from armwise.methods.policies.covariates.contexts import WatchedContexts
from armwise.methods.policies.covariates.interface import ArmChoice, CovariatePolicy
from armwise.methods.policies.covariates.packed import pack
from armwise.methods.policies.covariates.ridge import Moments, Rows, information, predictions
from armwise.methods.policies.state import Decision, LookContext, State
from armwise.methods.versions import Method
from armwise.protocol import Protocol

# One participant can double the determinant exactly, and rounding must not decide that case.
_DOUBLED = 1 + 1e-7
_SMALL_RULE = 1000  # numbers; such a rule is recorded whole, which is easier to read


class RarelySwitching(CovariatePolicy[Moments]):
    """The rule's arrays are by replicate and layer, but for `reach`."""

    usual_schedule = "regular"
    switches_rarely = True

    @classmethod
    def smallest_batch(cls, protocol: Protocol) -> int:
        return 1

    @classmethod
    def looks_only_to_switch(cls, protocol: Protocol) -> bool:
        """Switches thin out as one arm takes over, so a blinded trial publishes at every boundary."""
        return not protocol.blinded

    def participant_cache(self) -> ParticipantCache:
        def is_stale(state: State, gram: Floats) -> bool:
            return bool(self.stale(state, self.doublings(gram)).any())

        if not self.protocol.looks_only_to_switch:
            return super().participant_cache()
        return WatchedContexts(self.encoding, self.summarise, is_stale)

    def decided_besides_arms(self, findings: Json) -> object:
        return [layer["refreshed"] for layer in findings["layers"]]

    @property
    def layers(self) -> int:
        return 1

    def first_state(self, replicates: int) -> State:
        blocks = replicates, self.layers, self.arms
        rule = {
            "estimate": np.zeros((*blocks, self.size)),
            "inverse": np.tile(pack(np.eye(self.size) / self.ridge), (*blocks, 1)),
            "doublings": np.zeros(blocks[:2]),
            "reach": np.full(replicates, self.constants["reach"] or 1.0),
        }
        return replace(super().first_state(replicates), arrays=rule, shared={"look": 0})

    def summarise(self, rows: Rows) -> Moments:
        return Moments.of(rows, self.layers, self.arms)

    def doublings(self, gram: Floats) -> Floats:
        """By replicate and layer: log₂ of the growth of det U. No outcome's value affects it."""
        logs = np.linalg.slogdet(information(gram / self.ridge, 1)).logabsdet
        return np.asarray(logs.sum(axis=-1) / math.log(2))

    def stale(self, state: State, doublings: Floats) -> Flags:
        """By replicate and layer: whether det U has more than doubled since its estimate was frozen."""
        return doublings - state.arrays["doublings"] > _DOUBLED

    def decide(self, state: State, summary: Moments, look: LookContext) -> Decision:
        doublings = self.doublings(summary.gram)
        stale, rule = self.stale(state, doublings), state.arrays
        switched = np.asarray(stale.any(axis=1))
        if switched.any():
            rule = {name: array.copy() for name, array in rule.items()}
            centred = self._centred(summary.among(switched))
            inverse = np.linalg.inv(information(summary.gram[stale], self.ridge))
            rule["estimate"][stale] = (inverse @ centred.score[stale[switched]][..., None])[..., 0]
            rule["inverse"][stale], rule["doublings"][stale] = pack(inverse), doublings[stale]
            rule["reach"][switched] = self._width_multiplier(centred)
        return replace(self._with_rule(state, rule, look), switched=switched)

    def rule_changes(self, before: State, after: State) -> Json | None:
        is_small = after.arrays["inverse"].size <= _SMALL_RULE
        return None if is_small else changes_between(before.arrays, after.arrays)

    def changed_rule(self, before: Arrays, changes: Json) -> Arrays:
        return with_changes(before, changes)

    def findings(self, summary: Moments, before: State, decision: Decision) -> tuple[Json, list[Json]]:
        doublings = self.doublings(summary.gram)
        layers = zip(
            (doublings - before.arrays["doublings"])[0], self.stale(before, doublings)[0], strict=True
        )
        return {"layers": [{"doublings": float(grown), "refreshed": bool(due)} for grown, due in layers]}, []


class LinUcb(RarelySwitching):
    usual_exploration = 1.0

    @staticmethod
    def matrices_in_a_rule(arms: int, size: int) -> int:
        return 1

    @staticmethod
    def _textbook_constants(protocol: Protocol, dimension: int) -> tuple[float, float]:
        return 1.0, 1 + math.sqrt(dimension * math.log((1 + protocol.sample_size) / protocol.policy.risk))

    def _choose(self, rule: dict[str, Floats], contexts: Floats, is_open: Flags) -> ArmChoice:
        predicted = predictions(contexts, rule["estimate"], rule["inverse"])
        mean, spread = (part[:, :, 0] for part in predicted)
        width = rule["reach"][:, None, None] * spread
        preferred = highest(mean + width, is_open, width)
        layer = np.zeros(contexts.shape[:2], dtype=np.int64)
        return ArmChoice(preferred.astype(float), not_ruled_out(mean, width, is_open), predicted, layer)


class SupLinUcb(RarelySwitching):
    usual_exploration = 0.5

    @staticmethod
    def matrices_in_a_rule(arms: int, size: int) -> int:
        return math.ceil(math.log2(arms * size)) + 1

    @classmethod
    def calibrate(cls, protocol: Protocol, method: Method) -> Json:
        """`targets` are in units of the width multiplier, one for each layer but the last."""
        constants = super().calibrate(protocol, method)
        dimension = constants["dimension"]
        first = dimension**1.5 / math.sqrt(protocol.sample_size)
        if constants["centre"] is not None:
            first *= kind_of(protocol).span / 2 / constants["reach"]
        return constants | {"targets": [first / 2**layer for layer in range(math.ceil(math.log2(dimension)))]}

    @staticmethod
    def _textbook_constants(protocol: Protocol, dimension: int) -> tuple[float, float]:
        return 1.0, layered_width_multiplier(protocol, dimension)

    @property
    def layers(self) -> int:
        """Of estimates. Keeping outcomes apart serves the proof, and leaves each layer too few to learn."""
        shared = self.method.layers_share_outcomes and self.protocol.policy.rule != "textbook"
        return 1 if shared else len(self.constants["targets"]) + 1

    def _choose(self, rule: dict[str, Floats], contexts: Floats, is_open: Flags) -> ArmChoice:
        """Where each layer has its own estimate, that never steers who joins it, so it stays independent."""
        predicted, deepest = (
            predictions(contexts, rule["estimate"], rule["inverse"]),
            len(self.constants["targets"]),
        )
        mean, spread = (
            np.broadcast_to(part, (*contexts.shape[:2], deepest + 1, self.arms)) for part in predicted
        )
        width_multiplier = rule["reach"][:, None, None]
        # The first layer's data depend on its own filter, so its bounds must hold in every direction at once.
        wary = width_multiplier * math.sqrt(self.constants["dimension"]) * spread[:, :, 0]
        eligible = not_ruled_out(mean[:, :, 0], wary, is_open)
        layer, preferred = np.zeros(contexts.shape[:2], dtype=np.int64), np.zeros_like(eligible)
        for number, target in enumerate(self.constants["targets"]):
            own, here = spread[:, :, number], (layer == number)[..., None]
            wide = here & eligible & (own > target)
            descends = here & ~wide.any(axis=2, keepdims=True)
            preferred |= highest(own, wide, own)
            eligible = eligible & (
                ~descends | within(mean[:, :, number], eligible, 2 * width_multiplier * target)
            )
            layer += descends[..., 0]
        width, last = width_multiplier * spread[:, :, -1], (layer == deepest)[..., None]
        preferred |= last & highest(mean[:, :, -1] + width, eligible, width)
        return ArmChoice(preferred.astype(float), eligible, predicted, np.minimum(layer, self.layers - 1))


def layered_width_multiplier(protocol: Protocol, dimension: int) -> float:
    """10·√ln(2dKT/δ), for outcomes that are independent of who was chosen."""
    return 10 * math.sqrt(
        math.log(2 * dimension * len(protocol.arms) * protocol.sample_size / protocol.policy.risk)
    )
