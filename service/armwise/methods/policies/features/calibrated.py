"""G-optimal elimination that standardises each fitted difference, and spends the protocol's risk."""

import math

import numpy as np

from armwise.methods.numerics.arrays import Flags, Floats, Json, ratio
from armwise.methods.numerics.pairs import pairs_of
from armwise.methods.numerics.student import normal_equivalent
from armwise.methods.outcomes.cells import Cells
from armwise.methods.outcomes.skew_allowance import skew_allowance
from armwise.methods.policies.dropping import drop_trailing
from armwise.methods.policies.elimination import explain_leads
from armwise.methods.policies.features.design import ByDesign, contrasts, frozen_features
from armwise.methods.policies.features.regression import Fit, Regression
from armwise.methods.policies.interface import Decision, LookContext, State
from armwise.methods.policies.spending import plan_spending, spend
from armwise.protocol import Protocol

_PRIOR_DF = 2  # with which an arm's variance is drawn toward the pooled one


class CalibratedGOptimal(ByDesign[Regression]):
    @classmethod
    def calibrate(cls, protocol: Protocol) -> Json:
        features = frozen_features(protocol)
        directions = _most_directions(contrasts(features))
        return {"features": features, "directions": directions, **plan_spending(protocol, directions)}

    def summarise(self, cells: Cells) -> Regression:
        return Regression.of(cells, self.features)

    def decide(self, state: State, summary: Regression, moment: LookContext) -> Decision:
        """Drop an arm when the fit has an open arm leading it by more than the look's bound."""
        bound, spending = spend(self.protocol, self.constants, state.shared, moment)
        leads, allowances = self._leads(summary, bound, state.remaining & moment.available)
        statistic = np.fmax.reduce(leads - allowances, axis=2)
        dropped_at = drop_trailing(state, statistic - bound, moment, self.protocol.control_index)
        return Decision(State(dropped_at, shared=spending), statistic, bound)

    def reasons(self, summary: Regression, decision: Decision, moment: LookContext) -> list[str]:
        bound = float(np.max(decision.bound))
        was_open = np.isin(decision.state.dropped_at, (0, moment.number)) & moment.available
        reasons = explain_leads(self.protocol, *self._leads(summary, bound, was_open), bound)
        return [f"in the fitted model, {reason}" for reason in reasons]

    def _leads(self, summary: Regression, bound: float, is_open: Flags) -> tuple[Floats, Floats]:
        """By rival: its lead, NaN unless it is open and comparable, and the allowance to take off that."""
        fit, rivals = Fit(summary, self.features), pairs_of(self.arms).rivals
        z = self._standardised(summary, fit) + np.where(is_open, 0, np.nan)[:, None]
        allowance = self._allowance(summary, fit, bound if math.isfinite(bound) else 0)
        return z[:, np.arange(self.arms)[:, None], rivals], allowance

    def _standardised(self, summary: Regression, fit: Fit) -> Floats:
        """By the larger of two variances: one that the arms share, and one from each arm's own spread."""
        squares, df = summary.squares.sum(axis=1), summary.df.sum(axis=1)
        # A binary outcome is scored as if the arms were equal. So is one that never varies inside an arm.
        as_equal = self.protocol.outcome.binary | (squares == 0)
        df = np.where(as_equal, summary.all_df, df)
        pooled = ratio(np.where(as_equal, summary.all_squares, squares), df)[:, None]
        own = (summary.squares + _PRIOR_DF * pooled) / (summary.df + _PRIOR_DF)
        variance = np.maximum(pooled[..., None] * fit.variance, fit.variance_given(own))
        t = fit.lead / np.sqrt(np.where(variance > 0, variance, np.nan))
        if self.protocol.outcome.binary:
            return np.asarray(t)
        return normal_equivalent(t, np.broadcast_to(np.maximum(df, 1)[:, None, None], t.shape))

    def _allowance(self, summary: Regression, fit: Fit, bound: float) -> Floats:
        """As in plain elimination, with each arm counted as the outcomes that its fitted mean is worth."""
        pairs, worth = pairs_of(self.arms), np.maximum(1 / fit.leverage(), 1)
        binary = self.protocol.outcome.binary
        squares = summary.all_squares if binary else summary.squares.sum(axis=1)
        df = summary.all_df if binary else summary.df.sum(axis=1)
        variance = ratio(squares, df)
        skewness = (ratio(summary.cubes.sum(axis=1), squares * np.sqrt(variance)) * (squares > 0))[:, None]
        if not binary:
            by_arm = np.ones_like(worth)
            return skew_allowance(skewness * by_arm, by_arm, worth, bound, pairs)
        error, other = pairs.sides(1 / worth)
        shift = skewness * (error - other) / np.sqrt(error + other) * (max(bound * bound - 1, 0) / 6)
        return np.maximum(pairs.by_rival(shift, -shift), 0)


def _most_directions(features: Floats) -> int:
    """The most rivals that an arm has. Those in one direction from it share a statistic, and count once."""
    most = 1
    for own in features:
        apart = features - own
        length = np.linalg.norm(apart, axis=1)
        unit = apart[length > 1e-6] / length[length > 1e-6, None]
        most = max(most, int(np.count_nonzero(~np.tril(unit @ unit.T > 1 - 1e-10, -1).any(axis=1))))
    return most
