"""G-optimal elimination on one batch's data, with the threshold γ·√(g·ln(KT)), g the largest xᵀV⁻¹x."""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np

from armwise.methods.numerics.arrays import Flags, Floats, Json
from armwise.methods.numerics.optimal.rounding import rounded_up
from armwise.methods.outcomes.cells import Cells
from armwise.methods.policies.dropping import drop_trailing
from armwise.methods.policies.features.design import ByDesign, design_among, frozen_features
from armwise.methods.policies.features.regression import Fit, Regression
from armwise.methods.policies.state import Decision, LookContext, State
from armwise.methods.policies.textbook import TextbookElimination, explain_gap
from armwise.methods.versions import Method
from armwise.protocol import PolicySettings, Protocol


@dataclass(frozen=True)
class LatestBatch(Regression):
    def __add__(self, later: Self) -> Self:
        """A period that has barely begun to report does not yet replace the one before it."""
        ready = 2 * later.n.sum(axis=1) >= self.n.sum(axis=1)
        return type(self)(
            **{name: np.where(ready, getattr(later, name).T, mine.T).T for name, mine in vars(self).items()}
        )


class TextbookGOptimal(ByDesign[LatestBatch]):
    tunable_shares = False

    @classmethod
    def has_textbook_constant(cls, settings: PolicySettings) -> bool:
        return True

    @classmethod
    def boundaries(cls, protocol: Protocol) -> tuple[int, ...]:
        return protocol.schedule.counts(1, protocol.sample_size, protocol.smallest_batch, fewer_by=1)

    @classmethod
    def calibrate(cls, protocol: Protocol, method: Method) -> Json:
        return {"features": frozen_features(protocol), **TextbookElimination.calibrate(protocol, method)}

    def summarise(self, cells: Cells) -> LatestBatch:
        return LatestBatch(**vars(Regression.of(cells, self.features, self.outcome.fixed_dispersion)))

    def decide(self, state: State, summary: LatestBatch, look: LookContext) -> Decision:
        """Drop an arm when an open arm's fitted mean exceeds its own by more than the threshold."""
        fit, is_open = Fit(summary, self.features), state.remaining & look.available
        leverage = fit.leverage()
        known = is_open & np.isfinite(leverage)
        largest = np.maximum(np.where(known, leverage, 0).max(axis=1, keepdims=True), leverage)
        bound = self.constants["constant"] * np.sqrt(self.constants["log_term"] * largest)
        statistic = np.fmax.reduce(fit.lead + np.where(known, 0, np.nan)[:, None], axis=2)
        statistic = np.where(np.isfinite(bound), statistic, np.nan)
        dropped_at = drop_trailing(state, statistic - bound, look, self.protocol.control_index)
        return Decision(State(dropped_at, shared={"boundary": look.boundary}), statistic, bound)

    def preference(self, state: State, is_open: Flags) -> Floats:
        """In whole participants, so that every point of the design's support is tried."""
        weights, passed = design_among(self.features, is_open), state.shared.get("boundary", 0)
        if self.protocol.schedule.by_date:
            return weights
        ends = (0, *self.protocol.boundaries, math.inf)
        batch = int(min(ends[passed + 1] - ends[passed], self.protocol.sample_size))
        return rounded_up(weights * (weights > self.method.least_design_weight), batch)

    def reasons(self, summary: LatestBatch, decision: Decision, look: LookContext) -> list[str]:
        gaps = map(explain_gap, decision.statistic[0], np.asarray(decision.bound)[0])
        return [f"in the fitted model, {reason}" for reason in gaps]
