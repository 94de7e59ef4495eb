"""Batched successive elimination, calibrated to spend the protocol's risk."""

import math

import numpy as np

from armwise.methods.numerics.arrays import Flags, Floats, Json
from armwise.methods.numerics.pairs import pairs_of
from armwise.methods.outcomes.cells import Cells
from armwise.methods.outcomes.mantel_haenszel import BinaryComparison
from armwise.methods.outcomes.stratified_t import ContinuousComparison
from armwise.methods.policies.dropping import drop_trailing
from armwise.methods.policies.interface import Decision, LookContext, Policy, State
from armwise.methods.policies.spending import plan_spending, spend
from armwise.methods.policies.weighting import chance_of_leading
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

    def decide(self, state: State, summary: Comparison, moment: LookContext) -> Decision:
        """Drop an arm when an open arm leads it by more than the look's bound."""
        bound, spending = spend(self.protocol, self.constants, state.shared, moment)
        leads, allowances = self._leads(summary, bound, state.remaining & moment.available)
        statistic = np.fmax.reduce(leads - allowances, axis=2)
        dropped_at = drop_trailing(state, statistic - bound, moment, self.protocol.control_index)
        preference = None
        if self.protocol.policy.allocation == "weighted":
            chance = chance_of_leading(*summary.beliefs(), (dropped_at == 0) & moment.available)
            preference = chance ** self.protocol.policy.exponent_after(moment.boundary)
        return Decision(State(dropped_at, preference, shared=spending), statistic, bound)

    def _leads(self, summary: Comparison, bound: float, is_open: Flags) -> tuple[Floats, Floats]:
        """By rival: its lead, NaN unless it is open and comparable, and the allowance to take off that."""
        pairs = pairs_of(self.arms)
        z = summary.z(pairs)
        leads = pairs.by_rival(z, -z) + np.where(is_open, 0, np.nan)[:, pairs.rivals]
        return leads, summary.allowance(bound if math.isfinite(bound) else 0, pairs)

    def reasons(self, summary: Comparison, decision: Decision, moment: LookContext) -> list[str]:
        bound = float(np.max(decision.bound))
        was_open = np.isin(decision.state.dropped_at, (0, moment.number)) & moment.available
        return explain_leads(self.protocol, *self._leads(summary, bound, was_open), bound)


def explain_leads(protocol: Protocol, leads: Floats, allowances: Floats, bound: float) -> list[str]:
    """For each arm of the first replicate."""
    return [
        _explain(protocol, arm, leads[0, arm], allowances[0, arm], bound) for arm in range(len(protocol.arms))
    ]


def _explain(protocol: Protocol, arm: int, leads: Floats, allowances: Floats, bound: float) -> str:
    if np.isnan(leads).all():
        return "its outcomes so far allow no comparison with another open arm"
    if np.nanmax(leads) <= 0:
        return "no open arm leads it"
    strongest = np.nanargmax(np.where(leads > 0, leads - allowances, np.nan))
    lead, allowance = leads[strongest], allowances[strongest]
    rival = protocol.arms[pairs_of(len(protocol.arms)).rivals[arm, strongest]].name
    found = f"{rival} leads it by {lead:.2f} standard errors"
    if f"{lead:.2f}" != f"{lead - allowance:.2f}":
        found += f" ({lead - allowance:.2f} after allowing for few or skewed outcomes)"
    if math.isinf(bound):
        return f"{found}, but this look spends no risk and so drops no arm"
    return f"{found}, {'beyond' if lead - allowance > bound else 'within'} the bound of {bound:.2f}"
