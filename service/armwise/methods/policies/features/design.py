"""What both g_optimal rules share: the arms' features, and each batch's G-optimal shares."""

from collections.abc import Mapping
from functools import cached_property
from typing import ClassVar, TypeVar

import numpy as np
from marshmallow import validate

from armwise.methods.numerics.arrays import Flags, Floats, Json
from armwise.methods.numerics.optimal.interior import central_weights
from armwise.methods.numerics.optimal.span import in_their_span
from armwise.methods.outcomes.cells import MomentCells, Totals
from armwise.methods.policies.features.columns import feature_columns, feature_problems
from armwise.methods.policies.features.regression import Fit, Regression
from armwise.methods.policies.interface import Policy
from armwise.methods.policies.state import Decision, State
from armwise.protocol import PolicySettings, Protocol
from armwise.protocol.arms import description_problems
from armwise.protocol.fields import Choice, Items, Label, Number, Problems, distinct
from armwise.protocol.policy_kind import Setting

_STEPS_TO_SOLVE_A_DESIGN = 10  # for each pair of arms
_ONLY_HERE = "Only g_optimal models the arms. Remove this, or set type to g_optimal."
_GAP = 1e-6
_DIGITS = 9  # so that arms which the design treats alike get exactly the same share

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
    own_settings: ClassVar[Mapping[str, Setting]] = {
        "dose_terms": Setting(
            Items(Choice("linear", "quadratic", "log", "emax"), 1, 4, validate=distinct), _ONLY_HERE
        ),
        "ed50": Setting(Number(validate=validate.Range(0, min_inclusive=False)), _ONLY_HERE),
        "interactions": Setting(Items(Items(Label(), 2, 2, validate=distinct), 0, 50), _ONLY_HERE),
    }
    by_period = drops_arms = True
    equal_at_first = False

    @classmethod
    def setting_problems(cls, settings: PolicySettings) -> Problems:
        yield from super().setting_problems(settings)
        if "ed50" in settings.own and "emax" not in settings.own.get("dose_terms", ["emax"]):
            yield "ed50", "Only the emax term has this. Add that to dose_terms, or remove this."

    @classmethod
    def conflicts(cls, protocol: Protocol) -> Problems:
        yield from super().conflicts(protocol)
        yield from feature_problems(protocol.arms, protocol.policy)

    @classmethod
    def dimension(cls, protocol: Protocol) -> int:
        """An intercept, and a coefficient for each feature."""
        arms, settings = protocol.arms, protocol.policy
        if any(description_problems(arms)) or any(feature_problems(arms, settings)):
            return len(arms)
        return min(1 + len(feature_columns(arms, settings)), len(arms))

    @classmethod
    def smallest_batch(cls, protocol: Protocol) -> int:
        """An optimal design needs at most d(d+1)/2 of the arms."""
        return 2 * min(len(protocol.arms), protocol.dimension * (protocol.dimension + 1) // 2)

    @classmethod
    def how_it_decides(cls, protocol: Protocol) -> list[str]:
        model = "Arms are compared by a linear model of their features, taken to be right."
        return [model, *super().how_it_decides(protocol)]

    @classmethod
    def how_it_shares(cls, protocol: Protocol, favoured: str = "") -> str:
        favoured = "Participants go mostly to the arms that tell the most about that model."
        return super().how_it_shares(protocol, favoured)

    @classmethod
    def what_open_arms_had(cls, protocol: Protocol) -> str:
        return "the shares of an optimal design"

    @classmethod
    def steps_in_a_batch(cls, protocol: Protocol) -> int:
        return len(protocol.arms) * (_STEPS_TO_SOLVE_A_DESIGN * len(protocol.arms) + protocol.dimension**2)

    @classmethod
    def with_equal_shares(cls, settings: PolicySettings) -> PolicySettings:
        return PolicySettings(risk=settings.risk)

    @cached_property
    def features(self) -> Floats:
        return contrasts(self.constants["features"])

    def preference(self, state: State, is_open: Flags) -> Floats:
        """A suspension changes the design too, so it is worked out here and is no part of the state."""
        return design_among(self.features, is_open)

    def merits(self, totals: Totals) -> Floats:
        """From the fit, since the design leaves some arms with hardly any outcomes of their own."""
        means = MomentCells(totals.n, totals.mean, 0 * totals.n, 0 * totals.n)
        fit = Fit(Regression.of(means, self.features, fixed_dispersion=False), self.features)
        return np.where(np.isfinite(fit.leverage()), fit.effect, np.nan)

    def findings(self, summary: Summary, before: State, decision: Decision) -> tuple[Json, list[Json]]:
        test = Fit(summary, self.features).lack_of_fit(self.outcome.fixed_dispersion)
        alerts = []
        if test and test["p_value"] < self.method.doubtful_fit:
            doubt = (
                f"The arms' means stray from the linear model (p = {test['p_value']:.2g}). "
                "If the model is wrong, the best arm may be dropped more often than the protocol's risk."
            )
            alerts.append({"code": "lack_of_fit", "explanation": doubt})
        return {"lack_of_fit": test}, alerts
