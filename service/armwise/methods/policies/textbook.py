"""Batched successive elimination with the Hoeffding threshold c·√(ln(KT)/N)."""

import math

import numpy as np

from armwise.methods.numerics.arrays import Json
from armwise.methods.numerics.pairs import pairs_of
from armwise.methods.outcomes.cells import Cells, Totals
from armwise.methods.policies.dropping import drop_trailing, dropped_by
from armwise.methods.policies.hoeffding import hoeffding_constant
from armwise.methods.policies.interface import Policy
from armwise.methods.policies.prospects import dropping_warnings
from armwise.methods.policies.state import Decision, LookContext, State
from armwise.methods.versions import Method
from armwise.protocol import PolicySettings, Protocol
from armwise.protocol.fields import Problems


class TextbookElimination(Policy[Totals]):
    allocations = ("equal",)
    drops_arms = True
    tunable_shares = False

    @classmethod
    def has_textbook_constant(cls, settings: PolicySettings) -> bool:
        return True

    @classmethod
    def setting_problems(cls, settings: PolicySettings) -> Problems:
        if settings.allocation == "weighted":
            yield "allocation", "Weighted shares need the calibrated rule, which allows for changing shares."

    @classmethod
    def warnings(cls, protocol: Protocol) -> list[str]:
        return dropping_warnings(protocol)

    @classmethod
    def what_looks_did(cls, protocol: Protocol) -> str:
        return dropped_by(protocol, "the Hoeffding threshold")

    @classmethod
    def calibrate(cls, protocol: Protocol, method: Method) -> Json:
        log_term = math.log(len(protocol.arms) * protocol.sample_size)
        return {"constant": hoeffding_constant(protocol), "log_term": log_term}

    def summarise(self, cells: Cells) -> Totals:
        return Totals.of(cells)

    def decide(self, state: State, summary: Totals, look: LookContext) -> Decision:
        """Drop an arm when an open arm's mean exceeds its own by more than the threshold."""
        pairs = pairs_of(self.arms)
        n = np.where(summary.n > 0, summary.n, np.nan)
        rival_n = np.where(state.remaining & look.available, n, np.nan)[:, pairs.rivals]
        # N is the harmonic mean of the two counts, for which Hoeffding's inequality reads as with equal ones.
        one_over_n = (1 / n[:, :, None] + 1 / rival_n) / 2
        threshold = self.constants["constant"] * np.sqrt(self.constants["log_term"] * one_over_n)
        gap = summary.mean[:, pairs.rivals] - summary.mean[:, :, None]
        closest = np.nan_to_num(gap / threshold, nan=-np.inf).argmax(axis=2)[:, :, None]
        bound = np.take_along_axis(threshold, closest, 2)[:, :, 0]
        statistic = np.where(np.isnan(bound), np.nan, np.take_along_axis(gap, closest, 2)[:, :, 0])
        dropped_at = drop_trailing(state, statistic - bound, look, self.protocol.control_index)
        return Decision(State(dropped_at), statistic, bound)

    def reasons(self, summary: Totals, decision: Decision, look: LookContext) -> list[str]:
        return list(map(explain_gap, decision.statistic[0], np.asarray(decision.bound)[0]))


def explain_gap(gap: float, threshold: float) -> str:
    if math.isnan(gap):
        return "its outcomes so far allow no comparison with another open arm"
    if gap <= 0:
        return "no open arm leads it"
    side = "beyond" if gap > threshold else "within"
    return f"its mean trails an open arm's by {gap:.3g}, {side} the threshold of {threshold:.3g}"
