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
    def _z(self, summary: Summary, bound: float) -> tuple[Floats, Floats]:
        """By rival: its lead, NaN unless it is comparable, and the allowance to take off that."""

    def _leads(self, summary: Summary, bound: float, is_open: Flags) -> tuple[Floats, Floats]:
        leads, allowances = self._z(summary, bound if math.isfinite(bound) else 0)
        return leads + np.where(is_open, 0, np.nan)[:, pairs_of(self.arms).rivals], allowances

    def decide(self, state: State, summary: Summary, look: LookContext) -> Decision:
        bound, spending = spend(self.protocol, self.method, self.constants, state.shared, look)
        if math.isfinite(bound):
            comparison = self.outcome.comparison_type
            bound = comparison.bound_for(self.arms, spending["outcomes"], spending["bounds"], self.method)
        leads, allowances = self._leads(summary, bound, state.remaining & look.available)
        statistic = np.fmax.reduce(leads - allowances, axis=2)
        dropped_at = drop_trailing(state, statistic - bound, look, self.protocol.control_index)
        return Decision(State(dropped_at, shared=spending), statistic, bound)

    def reasons(self, summary: Summary, decision: Decision, look: LookContext) -> list[str]:
        bound = float(np.max(decision.bound))
        was_open = np.isin(decision.state.dropped_at, (0, look.number)) & look.available
        leads, allowances = self._leads(summary, bound, was_open)
        return [
            _explain(self.protocol, arm, leads[0, arm], allowances[0, arm], bound) for arm in range(self.arms)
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
