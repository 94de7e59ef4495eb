"""Dropping an arm when an open arm leads it by a bound that spends the protocol's risk."""

import math
from abc import abstractmethod

import numpy as np

from armwise.methods.numerics.arrays import Flags, Floats
from armwise.methods.numerics.pairs import pairs_of
from armwise.methods.policies.dropping import drop_trailing
from armwise.methods.policies.interface import Policy, Summary
from armwise.methods.policies.spending import spend
from armwise.methods.policies.state import Decision, LookContext, State
from armwise.protocol import Protocol


class Calibrated(Policy[Summary]):
    by_period = drops_arms = spends_risk = True

    @abstractmethod
    def _leads(self, summary: Summary) -> Floats:
        """By rival: its lead in standard errors, or NaN if it cannot be compared."""

    @abstractmethod
    def _net_leads(self, summary: Summary, bound: float) -> Floats:
        """The same, less the allowance for few or skewed outcomes."""

    def _of_open_rivals(self, summary: Summary, bound: float, is_open: Flags) -> Floats:
        leads = self._net_leads(summary, bound if math.isfinite(bound) else 0)
        return leads + np.where(is_open, 0, np.nan)[:, pairs_of(self.arms).rivals]

    def decide(self, state: State, summary: Summary, look: LookContext) -> Decision:
        bound, spending = spend(self.protocol, self.method, self.constants, state.shared, look)
        if math.isfinite(bound):
            comparison = self.outcome.comparison_type
            arms = look.platform.arms if look.platform else len(self.protocol.registered.arms)
            bound = comparison.bound_for(arms, spending["outcomes"], spending["bounds"], self.method)
        leads = self._of_open_rivals(summary, bound, state.remaining & look.available)
        statistic = np.fmax.reduce(leads, axis=2)
        dropped_at = drop_trailing(state, statistic - bound, look, self.protocol.control_index)
        return Decision(State(dropped_at, shared=spending), statistic, bound)

    def reasons(self, summary: Summary, decision: Decision, look: LookContext) -> list[str]:
        bound = float(np.max(decision.bound))
        was_open = np.isin(decision.state.dropped_at, (0, look.number)) & look.available
        net = self._of_open_rivals(summary, bound, was_open)[0]
        leads = np.where(np.isnan(net), np.nan, self._leads(summary)[0])
        return [_explain(self.protocol, arm, leads[arm], net[arm], bound) for arm in range(self.arms)]


def _explain(protocol: Protocol, arm: int, leads: Floats, net_leads: Floats, bound: float) -> str:
    if np.isnan(leads).all():
        return "its outcomes so far allow no comparison with another open arm"
    if np.nanmax(leads) <= 0:
        return "no open arm leads it" + " by more than the margin" * bool(protocol.analysis.margin)
    strongest = np.nanargmax(np.where(leads > 0, net_leads, np.nan))
    lead, net = leads[strongest], net_leads[strongest]
    rival = protocol.arms[pairs_of(len(protocol.arms)).rivals[arm, strongest]].name
    found = f"{rival} leads it by {lead:.2f} standard errors" + " over the margin" * bool(
        protocol.analysis.margin
    )
    if f"{lead:.2f}" != f"{net:.2f}":
        found += f" ({net:.2f} after allowing for few or skewed outcomes)"
    if math.isinf(bound):
        return f"{found}, but this look spends no risk and so drops no arm"
    return f"{found}, {'beyond' if net > bound else 'within'} the bound of {bound:.2f}"
