"""Trials on which the intervals for a covariate policy's rule are measured."""

from dataclasses import replace
from unittest.mock import patch

import numpy as np

from armwise import simulate
from armwise.planning.simulation.covariate_trials import CovariateTrials
from armwise.planning.simulation.rule_conclusions import gains_and_truth
from tests.support.linear import COVARIATES, with_numbers
from tests.support.protocols import BINARY

CONTROL = {"control": "arm0"}
RATE = {"outcome": BINARY}
CONTINUOUS = BINARY | {"type": "continuous"}
_POINTS = np.linspace(-1, 1, 201)
# The better arm changes twice along x0, which no linear model can follow.
_CURVED = {
    "participants": [{"x0": x, "x1": (37 * at % 201) / 100 - 1} for at, x in enumerate(_POINTS.tolist())],
    "means": np.c_[np.sin(4 * _POINTS), 2 * _POINTS**2 - 0.6],
}
_SKEWED = {"distribution": "lognormal", "sd": [1.5]}


def _long_tailed(*sd):
    return {"truth": [1, 1], "distribution": "lognormal", "sd": list(sd)}


# By name: the arms, the size, changes to the protocol, and the scenario.
CASES = {
    "Two identical arms, one a control": (2, 1000, CONTROL, {"truth": [0, 0]}),
    "Three identical arms, rate 0.4": (3, 1000, RATE, {"truth": [0.4] * 3}),
    "Three identical arms and a control, rate 0.05": (4, 1000, RATE | CONTROL, {"truth": [0.05] * 4}),
    "Two identical arms, rate 0.05": (2, 600, RATE, {"truth": [0.05] * 2}),
    "Two identical arms, lognormal": (2, 600, {}, {"truth": [1, 1], **_SKEWED}),
    "Identical, with a control and T = 60": (2, 60, RATE | CONTROL, {"truth": [0.3] * 2}),
    "Identical, rate drifts from 0.2 to 0.6": (3, 600, RATE | CONTROL, {"truth": [0.2] * 3, "drift": 0.4}),
    "The best of three depends on x, with a control": (
        3,
        1000,
        CONTROL,
        {"truth": [0, 0, 0], "effects": {"x0": [0, 0.6, -0.6], "x1": [0.5, 0.5, 0.5]}},
    ),
    "Rates cross from 0.1 to 0.9": (2, 1000, RATE, {"truth": [0.5, 0.5], "effects": {"x0": [0.4, -0.4]}}),
    "Failure rates of 0.12 and 0.04": (
        2,
        800,
        {"outcome": BINARY | {"better": "lower"}},
        {"truth": [0.12, 0.04]},
    ),
    "The control is best for everyone": (2, 600, CONTROL, {"truth": [0.3, 0]}),
    "SDs of 3 and 1": (2, 600, {}, {"truth": [0, 0.2], "sd": [3, 1]}),
    "Lognormal, with a control and an effect": (
        2,
        600,
        CONTROL,
        {"truth": [1, 1.2], "effects": {"x0": [0, 0.6]}, **_SKEWED},
    ),
    "The linear model is wrong": (2, 1000, CONTROL, _CURVED),
    "20% missing, and outcomes 100 participants late": (
        3,
        800,
        CONTROL | {"outcome": BINARY | {"follow_up_days": 50}, "covariates": COVARIATES},
        {"truth": [0.4] * 3, "effects": {"age": [0, 0.005, -0.005]}, "missing": 0.2, "accrual": 2},
    ),
    "Log scale, lower is better, T = 150": (
        2,
        150,
        CONTROL | {"outcome": CONTINUOUS | {"scale": "log", "better": "lower"}},
        {"truth": [3, 3], "effects": {"x0": [0, 1.5]}, "sd": [1]},
    ),
    "Equal means, lognormal SDs of 1.5 (control) and 0.5, T = 100": (2, 100, CONTROL, _long_tailed(1.5, 0.5)),
    "Equal means, lognormal SDs of 4 (control) and 0.1, T = 300": (2, 300, CONTROL, _long_tailed(4, 0.1)),
    "Lower is better, lognormal SDs of 0.4 (control) and 2, T = 200": (
        2,
        200,
        CONTROL | {"outcome": CONTINUOUS | {"better": "lower"}},
        _long_tailed(0.4, 2),
    ),
    "Rates of 0.97 (control) and 0.999, T = 300": (2, 300, RATE | CONTROL, {"truth": [0.97, 0.999]}),
}


def simulated(name, policy, runs, seed=0):
    arms, size, changes, scenario = CASES[name]
    trial = with_numbers(policy, arms, 2, size) | changes
    return simulate(trial, runs=runs, seed=seed, compare=False, workers=1, **scenario).to_json()


def missed_while_watched(name, policy, runs, readings):
    """How often some interval misses, of all the interim ones and the final one; and some nominal one."""
    results, missed = CovariateTrials.results, []

    def watched(trials):
        draws, misses = trials.draws(), []
        size = len(draws.sequence)
        for count in np.linspace(size / readings, size, readings).astype(int):
            by_then = {part: getattr(draws, part)[:count] for part in ("sequence", "known_from")}
            by_then |= {
                part: getattr(draws, part)[:, :count] for part in ("contexts", "chances", "arm", "value")
            }
            gains, truth = gains_and_truth(
                trials.policy, replace(draws, **by_then), trials.true_means, count < size
            )
            both = gains.limits(), gains.limits(nominal=True)
            misses.append([((truth < low) | (truth > high)).any(axis=1) for low, high in both])
        missed.append(np.any(misses, axis=0))
        return results(trials)

    with patch.object(CovariateTrials, "results", watched):
        simulated(name, policy, runs, seed=2)
    return np.concatenate(missed, axis=1).mean(axis=1).tolist()
