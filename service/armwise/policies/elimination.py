"""Batched successive elimination, calibrated to spend the protocol's risk."""

import math

import numpy as np

from armwise.policies.arrays import Flags, Floats, Json
from armwise.policies.binary import BinaryComparison
from armwise.policies.cells import Cells
from armwise.policies.continuous import ContinuousComparison
from armwise.policies.dropping import drop_trailing
from armwise.policies.interface import Decision, Moment, Policy, State
from armwise.policies.pairs import pairs_of
from armwise.policies.spending import plan_spending, spend
from armwise.policies.weighting import chance_of_leading
from armwise.protocol import Protocol

Comparison = BinaryComparison | ContinuousComparison


class CalibratedElimination(Policy[Comparison]):
    by_period = True

    @classmethod
    def calibrate(cls, protocol: Protocol) -> Json:
        return plan_spending(protocol)

    def summarise(self, cells: Cells) -> Comparison:
        kind = BinaryComparison if self.protocol.outcome.binary else ContinuousComparison
        return kind.of(cells, pairs_of(self.arms))

    def decide(self, state: State, summary: Comparison, moment: Moment) -> Decision:
        """Drop an arm when an open arm leads it by more than the look's bound."""
        bound, spending = spend(self.protocol, self.constants, state.shared, moment)
        statistic = np.fmax.reduce(self._leads(summary, bound, state.remaining & moment.available), axis=2)
        dropped_at = drop_trailing(state, statistic - bound, moment, self.protocol.control_index)
        preference = None
        if self.protocol.policy.allocation == "weighted":
            chance = chance_of_leading(*summary.beliefs(), (dropped_at == 0) & moment.available)
            preference = chance ** self.protocol.policy.exponent_after(moment.boundary)
        return Decision(State(dropped_at, preference, shared=spending), statistic, bound)

    def _leads(self, summary: Comparison, bound: float, is_open: Flags) -> Floats:
        """By rival. NaN where the rival is not open, or the two cannot be compared."""
        pairs = pairs_of(self.arms)
        leads = summary.leads(bound if math.isfinite(bound) else 0, pairs)
        return leads + np.where(is_open, 0, np.nan)[:, pairs.rivals]

    def reasons(self, summary: Comparison, decision: Decision, moment: Moment) -> list[str]:
        pairs, bound = pairs_of(self.arms), float(np.max(decision.bound))
        was_open = np.isin(decision.state.dropped_at, (0, moment.number)) & moment.available
        leads = self._leads(summary, bound, was_open)[0]
        skewed = np.zeros(self.arms, dtype=bool)
        if isinstance(summary, ContinuousComparison):
            waiting = summary.too_skewed(pairs).astype(float)
            skewed = (pairs.by_rival(waiting, waiting) * pairs.open_rivals(was_open))[0].any(axis=1)
        return [self._reason(arm, leads[arm], bound, skewed[arm]) for arm in range(self.arms)]

    def _reason(self, arm: int, leads: Floats, bound: float, skewed: bool) -> str:
        if np.isnan(leads).all():
            if skewed:
                return "the outcomes are too skewed to compare it with another open arm on so few"
            return "its outcomes so far allow no comparison with another open arm"
        lead = np.nanmax(leads)
        rival = self.protocol.arms[pairs_of(self.arms).rivals[arm, np.nanargmax(leads)]].name
        others = " that can be compared with it" if skewed else ""
        if lead <= 0:
            return f"no open arm{others} leads it"
        found = f"{rival} leads it by {lead:.2f} standard errors"
        if math.isinf(bound):
            return f"{found}, but this look spends no risk and so drops no arm"
        return f"{found}, {'beyond' if lead > bound else 'within'} the bound of {bound:.2f}"
