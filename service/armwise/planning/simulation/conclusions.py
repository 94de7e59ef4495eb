"""How the analysis at the decision fares in each virtual trial, against the truth."""

import typing
from typing import Any

import numpy as np
from numpy.typing import NDArray

from armwise.methods.analysis.estimates import Estimates
from armwise.methods.analysis.selection import leading, selected_estimate
from armwise.methods.numerics.arrays import Flags, Floats
from armwise.planning.simulation.outcomes import NO_MORE_THAN_ROUNDING
from armwise.protocol import Protocol

POWERS = ("power", "power_all")  # for any of the arms that work, and for all of them
CHANCES = ("any_rejected", "family_wise_error", *POWERS, "simultaneous_coverage")
SELECTED = ("bias", "raw_bias", "rmse", "raw_rmse")
BY_COMPARISON = ("rejected", "coverage", "estimated", *SELECTED)


class Tests(typing.Protocol):
    """As much of `Comparisons` as is measured."""

    @property
    def protocol(self) -> Protocol: ...
    @property
    def arms(self) -> list[int]: ...
    @property
    def null(self) -> float: ...
    def rejected(self) -> Flags: ...
    def covers(self, truth: Floats, rejected: Flags) -> Flags: ...
    def estimates(self) -> Estimates: ...


def conclusions(comparisons: Tests, remaining: Flags, means: Floats) -> dict[str, NDArray[Any]]:
    """By replicate, and then by arm other than the control. An `rmse` is still a squared error here."""
    truth = (means[comparisons.arms] - means[comparisons.protocol.control_index])[:, None]
    effective, remains = (
        truth[:, 0] > comparisons.null + NO_MORE_THAN_ROUNDING,
        remaining[:, comparisons.arms].T,
    )
    rejected = comparisons.rejected()
    at_the_null = np.abs(truth - comparisons.null) <= NO_MORE_THAN_ROUNDING
    covered = comparisons.covers(np.where(at_the_null, comparisons.null, truth), rejected)
    estimates = comparisons.estimates()
    leader = leading(estimates.raw, remains)
    picked = leader, np.arange(len(leader))
    errors = _errors(estimates.corrected, estimates.raw, truth)
    selected = _errors(selected_estimate(estimates, leader, remains), estimates.raw[picked], truth[leader, 0])
    chances: tuple[Any, ...] = (
        rejected.any(axis=0),
        rejected[~effective].any(axis=0),
        rejected[effective].any(axis=0),
        rejected[effective].all(axis=0) & effective.any(),
        covered.all(axis=0),
    )
    return {
        **dict(zip(CHANCES, chances, strict=True)),
        "registered_arms_error": (rejected & ~effective[:, None])[
            : len(comparisons.protocol.registered.arms) - 1
        ].any(axis=0),
        "rejected": rejected.T,
        "coverage": covered.T,
        **{name: values.T for name, values in errors.items()},
        **{f"selected {name}": values for name, values in selected.items()},
    }


def _errors(corrected: Floats, raw: Floats, truth: Floats) -> dict[str, NDArray[Any]]:
    """An arm that could never be compared has no estimate. Its errors are 0 here, and `estimated` says so."""
    estimated = np.isfinite(corrected) & np.isfinite(raw)
    error, raw_error = (np.where(estimated, each - truth, 0) for each in (corrected, raw))
    errors = zip(SELECTED, (error, raw_error, error**2, raw_error**2), strict=True)
    return {"estimated": estimated, **dict(errors)}
