"""G-optimal elimination that standardises each fitted difference, and spends the protocol's risk."""

import numpy as np

from armwise.methods.numerics.arrays import Floats, Json, ratio
from armwise.methods.numerics.pairs import pairs_of
from armwise.methods.numerics.student import normal_equivalent
from armwise.methods.outcomes.cells import Cells
from armwise.methods.outcomes.skewness import cornish_fisher_allowance, skew_allowance
from armwise.methods.policies.calibrated import Calibrated
from armwise.methods.policies.features.design import ByDesign, contrasts, frozen_features
from armwise.methods.policies.features.regression import Fit, Regression
from armwise.methods.policies.spending import plan_spending
from armwise.methods.policies.state import Decision, LookContext
from armwise.methods.versions import Method
from armwise.protocol import Protocol


class CalibratedGOptimal(ByDesign[Regression], Calibrated[Regression]):
    @classmethod
    def calibrate(cls, protocol: Protocol, method: Method) -> Json:
        features = frozen_features(protocol)
        directions = _most_directions(contrasts(features))
        return {"features": features, "directions": directions, **plan_spending(protocol, method, directions)}

    def summarise(self, cells: Cells) -> Regression:
        return Regression.of(cells, self.features, self.outcome.fixed_dispersion)

    def reasons(self, summary: Regression, decision: Decision, look: LookContext) -> list[str]:
        return [f"in the fitted model, {reason}" for reason in super().reasons(summary, decision, look)]

    def _leads(self, summary: Regression) -> Floats:
        return self._by_rival(summary, Fit(summary, self.features))

    def _net_leads(self, summary: Regression, bound: float) -> Floats:
        fit = Fit(summary, self.features)
        return self._by_rival(summary, fit) - self._allowance(summary, fit, bound)

    def _by_rival(self, summary: Regression, fit: Fit) -> Floats:
        return self._standardised(summary, fit)[:, np.arange(self.arms)[:, None], pairs_of(self.arms).rivals]

    def _standardised(self, summary: Regression, fit: Fit) -> Floats:
        """By the larger of two variances: one that the arms share, and one from each arm's own spread."""
        squares, df = summary.squares.sum(axis=1), summary.df.sum(axis=1)
        # As if the arms were equal, where the mean decides the variance or nothing varies inside an arm.
        as_equal = self.outcome.fixed_dispersion | (squares == 0)
        df = np.where(as_equal, summary.all_df, df)
        pooled = ratio(np.where(as_equal, summary.all_squares, squares), df)[:, None]
        own = (summary.squares + self.method.prior_df * pooled) / (summary.df + self.method.prior_df)
        variance = np.maximum(pooled[..., None] * fit.variance, fit.variance_given(own))
        t = fit.lead / np.sqrt(np.where(variance > 0, variance, np.nan))
        if self.outcome.fixed_dispersion:
            return np.asarray(t)
        return normal_equivalent(t, np.broadcast_to(np.maximum(df, 1)[:, None, None], t.shape))

    def _allowance(self, summary: Regression, fit: Fit, bound: float) -> Floats:
        """As in plain elimination, with each arm counted as the outcomes that its fitted mean is worth."""
        pairs, worth = pairs_of(self.arms), np.maximum(1 / fit.leverage(), 1)
        fixed = self.outcome.fixed_dispersion
        squares = summary.all_squares if fixed else summary.squares.sum(axis=1)
        df = summary.all_df if fixed else summary.df.sum(axis=1)
        variance = ratio(squares, df)
        skewness = (ratio(summary.cubes.sum(axis=1), squares * np.sqrt(variance)) * (squares > 0))[:, None]
        if not fixed:
            by_arm = np.ones_like(worth)
            return skew_allowance(skewness * by_arm, by_arm, worth, bound, pairs, self.method)
        error, other = pairs.sides(1 / worth)
        return cornish_fisher_allowance(skewness * (error - other) / np.sqrt(error + other), bound, pairs)


def _most_directions(features: Floats) -> int:
    """The most rivals that an arm has. Those in one direction from it share a statistic, and count once."""
    most = 1
    for own in features:
        apart = features - own
        length = np.linalg.norm(apart, axis=1)
        unit = apart[length > 1e-6] / length[length > 1e-6, None]
        most = max(most, int(np.count_nonzero(~np.tril(unit @ unit.T > 1 - 1e-10, -1).any(axis=1))))
    return most
