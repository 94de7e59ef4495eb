"""What both g_optimal rules share: the arms' features, and each batch's G-optimal shares."""

from functools import cached_property
from typing import TypeVar

import numpy as np

from armwise.methods.numerics.arrays import Flags, Floats, Json
from armwise.methods.numerics.optimal.interior import central_weights
from armwise.methods.numerics.optimal.span import in_their_span
from armwise.methods.outcomes.cells import Cells, Totals
from armwise.methods.policies.features.regression import Fit, Regression
from armwise.methods.policies.interface import Decision, Policy, State
from armwise.methods.policies.shares import shares_from
from armwise.protocol import Protocol
from armwise.protocol.arms import feature_columns

_GAP = 1e-6
_DIGITS = 9  # so that arms which the design treats alike get exactly the same share
_DOUBTFUL_FIT = 0.05

Summary = TypeVar("Summary", bound=Regression)


def frozen_features(protocol: Protocol) -> list[list[float]]:
    """A row for each arm."""
    return [list(row) for row in zip(*feature_columns(protocol.arms, protocol.policy), strict=True)]


def contrasts(features: list[list[float]]) -> Floats:
    """The features from their mean, in as many well-scaled columns as their rank."""
    given = np.array(features)
    # Measured from one arm first, a constant column is exactly zero and a large offset does no harm.
    shifted = given - given[0]
    return np.asarray(in_their_span(shifted - shifted.mean(axis=0)) * np.sqrt(len(given)))


def design_among(features: Floats, is_open: Flags) -> Floats:
    """By replicate and arm: the G-optimal weights of the open arms, in a model with an intercept."""
    points = np.hstack([np.ones((len(features), 1)), features])
    packed = np.ascontiguousarray(np.packbits(is_open, axis=1))
    _, first, which = np.unique(
        packed.view(f"V{packed.shape[1]}")[:, 0], return_index=True, return_inverse=True
    )
    sets = is_open[first]
    weights, sizes = np.zeros(sets.shape), sets.sum(axis=1)
    for size in np.unique(sizes[sizes > 0]):
        rows = np.flatnonzero(sizes == size)
        members = np.nonzero(sets[rows])[1].reshape(-1, size)
        weights[rows[:, None], members] = central_weights(points[members], _GAP)
    return np.asarray(weights.round(_DIGITS)[which])


class ByDesign(Policy[Summary]):
    by_period = True

    @cached_property
    def features(self) -> Floats:
        return contrasts(self.constants["features"])

    def shares(self, state: State, available: Flags) -> Floats:
        """A suspension changes the design too, so it is worked out here and is no part of the state."""
        is_open = state.remaining & available
        return shares_from(self._preference(state, is_open), is_open, self.protocol)

    def _preference(self, state: State, is_open: Flags) -> Floats:
        return design_among(self.features, is_open)

    def merits(self, totals: Totals) -> Floats:
        """From the fit, since the design leaves some arms with hardly any outcomes of their own."""
        fit = Fit(Regression.of(Cells(totals.n, totals.mean), self.features), self.features)
        return np.where(np.isfinite(fit.leverage()), fit.effect, np.nan)

    def findings(self, summary: Summary, before: State, decision: Decision) -> tuple[Json, list[Json]]:
        test = Fit(summary, self.features).lack_of_fit(self.protocol.outcome.binary)
        alerts = []
        if test and test["p_value"] < _DOUBTFUL_FIT:
            doubt = (
                f"The arms' means stray from the linear model (p = {test['p_value']:.2g}). "
                "If the model is wrong, the best arm may be dropped more often than the protocol's risk."
            )
            alerts.append({"code": "lack_of_fit", "explanation": doubt})
        return {"lack_of_fit": test}, alerts
