"""Batched elimination for each participant, exploring among their arms by a learned distributional design."""

import math
from dataclasses import replace
from itertools import pairwise

import numpy as np

from armwise.methods.numerics.arrays import Flags, Floats, Json
from armwise.methods.policies.covariates.choosing import not_ruled_out
from armwise.methods.policies.covariates.interface import ArmChoice, CovariatePolicy
from armwise.methods.policies.covariates.packed import pack, products
from armwise.methods.policies.covariates.ridge import Moments, Rows, information, predictions
from armwise.methods.policies.covariates.softmax import MixedSoftmax, learn
from armwise.methods.policies.covariates.switching import layered_width_multiplier
from armwise.methods.policies.state import Decision, LookContext, State
from armwise.methods.versions import Method
from armwise.protocol import PolicySettings, Protocol
from armwise.protocol.policy import MOST_CALIBRATED_LOOKS


class Distributional(CovariatePolicy[Rows]):
    """The rule has the mixed softmax and, for each filter, its `estimate`, `inverse` and `reach`.

    The last is the width multiplier, under the name that stored trials have for it.
    """

    usual_exploration = 0.35

    @classmethod
    def most_batches(cls, settings: PolicySettings) -> tuple[int, str]:
        return MOST_CALIBRATED_LOOKS, "The distributional policy"

    @staticmethod
    def matrices_in_a_rule(arms: int, size: int) -> int:
        return arms * size

    @classmethod
    def calibrate(cls, protocol: Protocol, method: Method) -> Json:
        constants = super().calibrate(protocol, method)
        power = 6 if protocol.policy.rule == "textbook" else 3
        dimension = constants["dimension"]
        # det U doubles about 2d times, and each stage keeps a matrix for every arm.
        numbers = dimension**2 * (dimension // len(protocol.arms) + 1)
        doublings = math.ceil(numbers / method.numbers_in_a_rule)
        return constants | {"extreme": float(dimension**power), "doublings_in_a_stage": doublings}

    @staticmethod
    def _textbook_constants(protocol: Protocol, dimension: int) -> tuple[float, float]:
        ridge = 32 * math.log(2 * dimension * protocol.sample_size / protocol.policy.risk)
        return ridge, layered_width_multiplier(protocol, dimension)

    def first_state(self, replicates: int) -> State:
        """A filter that passes every arm, and a softmax that is even."""
        alike = np.tile(pack(np.eye(self.size)), (replicates, 1, self.arms, 1))
        rule = {
            "estimate": np.zeros((replicates, 1, self.arms, self.size)),
            "inverse": alike,
            "reach": np.ones((replicates, 1)),
            "stages": alike,
            "lengths": np.ones((replicates, 1)),
        }
        return replace(super().first_state(replicates), arrays=rule, shared={"look": 0, "ends": [0]})

    def summarise(self, rows: Rows) -> Rows:
        return rows

    def decide(self, state: State, summary: Rows, look: LookContext) -> Decision:
        """`ends` has the last participant of each batch. An outcome that comes late joins its own batch."""
        ends, rule = state.shared["ends"], state.arrays
        if len(summary.sequence) < 2:
            return self._with_rule(state, rule, look, ends=ends)
        if len((batch := summary.only(summary.sequence > ends[-1])).sequence) >= 2:
            ends = [*ends, int(batch.sequence[-1])]
        else:
            batch = summary  # a later participant reported first, so the news is among the earlier ones
        if self.protocol.policy.rule == "textbook":
            filters = self._filters_by_batch(summary, ends, rule)
        else:
            # One estimate from every outcome so far is sharper than all the batches' own together.
            filters = self._filter(summary)
        training = batch.contexts[:, 1::2][:, -self.method.most_training_contexts :]
        predicted = predictions(training, filters["estimate"], filters["inverse"])
        eligible = _filtered(predicted, filters["reach"], (state.remaining & look.available)[:, None])
        design = learn(
            products(training),
            eligible,
            1 / self.protocol.sample_size,
            self.constants["extreme"],
            self.constants["doublings_in_a_stage"],
        )
        return self._with_rule(state, filters | design._asdict(), look, ends=ends)

    def _filters_by_batch(self, rows: Rows, ends: list[int], rule: dict[str, Floats]) -> dict[str, Floats]:
        """After the one that passes every arm. Each is fitted anew, to every other outcome of its batch."""
        edges = np.searchsorted(rows.sequence, ends, side="right")
        fitted = [self._filter(rows.only(slice(start, stop, 2))) for start, stop in pairwise(edges)]
        return {
            name: np.concatenate([rule[name][:, :1], *(each[name] for each in fitted)], axis=1)
            for name in fitted[0]
        }

    def _filter(self, rows: Rows) -> dict[str, Floats]:
        centred = self._centred(Moments.of(rows, 1, self.arms))
        inverse = np.linalg.inv(information(centred.gram, self.ridge))
        estimate = (inverse @ centred.score[..., None])[..., 0]
        return {
            "estimate": estimate,
            "inverse": pack(inverse),
            "reach": self._width_multiplier(centred)[:, None],
        }

    def _choose(self, rule: dict[str, Floats], contexts: Floats, is_open: Flags) -> ArmChoice:
        predicted = predictions(contexts, rule["estimate"], rule["inverse"])
        eligible = _filtered(predicted, rule["reach"], is_open)
        preference = MixedSoftmax(rule["stages"], rule["lengths"]).weights(products(contexts), eligible)
        return ArmChoice(preference, eligible, predicted, np.zeros(contexts.shape[:2], dtype=np.int64))

    def findings(self, summary: Rows, before: State, decision: Decision) -> tuple[Json, list[Json]]:
        return {"stages": int(np.count_nonzero(decision.state.arrays["lengths"][0]))}, []


def _filtered(predicted: tuple[Floats, Floats], width_multipliers: Floats, eligible: Flags) -> Flags:
    mean, spread = predicted
    for batch, width_multiplier in enumerate(width_multipliers.T):
        eligible = not_ruled_out(
            mean[:, :, batch], width_multiplier[:, None, None] * spread[:, :, batch], eligible
        )
    return eligible
