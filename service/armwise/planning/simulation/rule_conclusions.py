"""How the final analysis of a covariate policy's rule fares in each virtual trial, against the truth."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from armwise.methods.numerics.arrays import Floats, Json
from armwise.methods.outcomes.interface import kind_of
from armwise.methods.policies.covariates.gains import Gains, ScoreSums
from armwise.methods.policies.covariates.interface import CovariatePolicy
from armwise.methods.policies.covariates.scores import Draws, compared_arms, gain_over, score
from armwise.planning.simulation.outcomes import NO_MORE_THAN_ROUNDING
from armwise.protocol import Protocol

if TYPE_CHECKING:
    from armwise.planning.simulation.figures import Figures

_GAINS = ("true_gain", "final_rule_gain", "bias")  # which have a direction
_BY_COMPARISON = (*_GAINS, "rmse", "estimated", "rejected", "coverage", "no_interval", "n")
_OF_AN_ESTIMATE = ("true_gain", "bias", "rmse")  # averaged over the trials that have one
_OVERALL = ("simultaneous_coverage", "family_wise_error")


def gains_and_truth(
    policy: CovariatePolicy[Any], draws: Draws, true_means: Callable[[slice], Floats], watched: bool = False
) -> tuple[Gains, Floats]:
    """The analysis, and what it estimates. `true_means` are of some draws, on the scale of comparison."""
    compared, seen = compared_arms(policy.protocol), draws.observed
    sums = ScoreSums.none(len(draws.value), len(compared))
    truth = 0 * sums.total
    for part in score(draws, compared, policy.method):
        sums += ScoreSums.of(part, draws.value, draws.origin, seen)
        gain = gain_over(part.rule, true_means(part.rows), compared)
        truth += (part.weight * seen[part.rows, None] * gain).sum(axis=1)
    gains = Gains(policy.protocol, policy.method, sums, np.full(len(compared), watched))
    return gains, np.nan_to_num(gains.per_participant(truth))


def rule_conclusions(gains: Gains, truth: Floats, final_gain: Floats) -> dict[str, NDArray[Any]]:
    """By replicate, and then by compared arm. No interval excludes nothing, and `rmse` is still squared."""
    (low, high), error = gains.limits(), np.nan_to_num(gains.estimate - truth)
    estimated = np.isfinite(gains.estimate)
    covered, rejected = ~((truth < low) | (truth > high)), gains.rejected
    figures = {
        "estimated": estimated,
        "true_gain": truth * estimated,
        "final_rule_gain": final_gain,
        "bias": error,
        "rmse": error**2,
        "rejected": rejected,
        "coverage": covered,
        "no_interval": ~gains.testable,
        "n": gains.sums.n,
        "all_rejected": rejected.all(axis=1),
        "simultaneous_coverage": covered.all(axis=1),
        "family_wise_error": (rejected & (truth <= NO_MORE_THAN_ROUNDING)).any(axis=1),
    }
    return {f"rule {name}": values for name, values in figures.items()}


def rule_json(protocol: Protocol, figures: "Figures") -> Json:
    """Empty under any other policy. Gains are in the outcome's own direction."""
    if "rule coverage" not in figures:
        return {}

    def figure(name: str, index: int | tuple[()] = ()) -> Json:
        measured = figures[f"rule {name}"]
        means, errors = measured.mean, measured.se
        if name in _OF_AN_ESTIMATE:
            means, errors = measured.among(figures["rule estimated"])
        mean, se = float(means[index]), float(errors[index])
        if np.isnan(mean):
            return {name: None, f"{name}_se": None}
        if name == "rmse":
            mean, se = mean**0.5, se / (2 * mean**0.5) if mean else 0.0
        return {name: kind_of(protocol).sign * mean + 0.0 if name in _GAINS else mean, f"{name}_se": se}

    comparisons = [
        {"id": protocol.arm_ids[arm]}
        | {key: value for name in _BY_COMPARISON for key, value in figure(name, at).items()}
        for at, arm in enumerate(compared_arms(protocol))
    ]
    overall = {key: value for name in _OVERALL for key, value in figure(name).items()}
    return overall | {"rule": figure("all_rejected") | {"comparisons": comparisons}}
