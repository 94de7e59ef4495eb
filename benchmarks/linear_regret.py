"""The linear policies' regret and risk: python -m benchmarks.linear_regret [growth forced design ...]"""

import math
import os
import sys
import tomllib
from dataclasses import replace
from itertools import product
from pathlib import Path
from unittest.mock import patch

import numpy as np

from armwise import simulate
from armwise.methods.policies.covariates.softmax import even, learn
from armwise.methods.versions import METHODS, current_method
from armwise.protocol import load_protocol
from armwise.rehearsal.sources import read_source
from benchmarks.linear_warfarin import EXAMPLE
from tests.support.linear import (
    COVARIATE_POLICIES,
    COVARIATES,
    forced_share,
    g_value,
    rare_arms,
    regrets_of_fifty_arms,
    with_features,
    with_numbers,
)
from tests.support.protocols import BINARY

SIZES = (1000, 4000, 16_000, 64_000)
# The hard instance at each size is the one with the most regret. A policy that did not learn would grow as T.
GAPS = [2.0**-power for power in range(7)]


def mean_and_se(values):
    return np.mean(values), np.std(values, ddof=1) / len(values) ** 0.5


def hard_regret(policy, size, gap):
    if policy == "g_optimal":
        corners = np.array(list(product((-1, 1), repeat=3)))
        return simulate(
            with_features(corners, size), corners.sum(axis=1) * gap / 4, runs=1000, compare=False
        ).regret
    trial = with_numbers(policy, 3, 2, size)
    if policy != "distributional":
        trial["schedule"] = {"type": "geometric", "batches": 200}
    effects = {"x0": [gap, -gap / 2, -gap / 2], "x1": [0, gap, -gap]}
    return simulate(trial, [0, 0, 0], effects=effects, runs=40, compare=False).regret


def growth():
    for policy in ("g_optimal", "linucb", "suplinucb", "distributional"):
        worst = [max(hard_regret(policy, size, gap) for gap in GAPS) for size in SIZES]
        spread = np.log(SIZES) - np.log(SIZES).mean()
        weights = spread / (spread @ spread)
        slope = weights @ np.log([each.mean for each in worst])
        se = math.hypot(*(weights * [each.se / each.mean for each in worst]))
        cells = " | ".join(f"{each.mean:,.0f} ({each.se:.0f})" for each in worst)
        print(f"| `{policy}` | {cells} | {slope:.3f} ({se:.3f}) |", flush=True)


def layers():
    """Regret on random linear truths, with the layers' outcomes apart as in method 1, and shared."""
    apart = replace(current_method(), layers_share_outcomes=False)
    for arms, numbers, size, spread in (
        (2, 2, 300, 0.5),
        (3, 5, 1000, 0.3),
        (5, 10, 3000, 0.2),
        (4, 3, 2000, 0.1),
    ):
        cells = []
        for policy, method in (("suplinucb", apart), ("suplinucb", current_method()), ("linucb", apart)):
            regrets = []
            for seed in range(20):
                truth, *slopes = np.random.default_rng(seed).normal(0, spread, (numbers + 1, arms))
                effects = {f"x{number}": own for number, own in enumerate(slopes)}
                with patch.dict(METHODS, {method.number: method}):
                    trial = with_numbers(policy, arms, numbers, size)
                    done = simulate(trial, truth, effects=effects, runs=10, seed=seed, compare=False)
                regrets.append(100 * done.regret.mean / done.fixed_equal_regret)
            cells.append("{:.1f} ({:.1f})".format(*mean_and_se(regrets)))
        print(f"| {arms} | {numbers} | {size:,} | {spread} | {' | '.join(cells)} |", flush=True)


def forced():
    cases = [(2, 0.4, 1000), (3, 0.4, 1000), (2, 0.05, 1000), (2, 0.4, 100), (2, 0.4, 10_000)]
    for policy in COVARIATE_POLICIES:
        cells = []
        for arms, rate, size in cases:
            trial = with_numbers(policy, arms, 0, size) | {"covariates": COVARIATES, "outcome": BINARY}
            shares = [100 * forced_share(trial, [rate] * arms, runs=50, seed=seed) for seed in range(8)]
            cells.append("{:.1f} ({:.1f})".format(*mean_and_se(shares)))
        print(f"| `{policy}` | {' | '.join(cells)} |", flush=True)


def warfarin():
    if not (folder := os.environ.get("ARMWISE_TRIAL_DATA")):
        return
    trial = tomllib.loads(EXAMPLE.read_text())
    real = read_source(load_protocol(trial), Path(folder) / "warfarin_iwpc.csv", None, "correct_arm")
    people = {"participants": real.covariates, "means": real.means_by_row}
    for policy in COVARIATE_POLICIES:
        share = forced_share(trial | {"policy": {"type": policy}}, runs=12, **people)
        print(f"{policy}: {share:.0%} forced", flush=True)


def design():
    for common in (4, 8, 16, 32):
        dimension, values = 2 * common, []
        for seed in range(10):
            random = np.random.default_rng(seed)
            learned = learn(*rare_arms(random, common, 2000), 1e-4, dimension**3)
            fresh = rare_arms(random, common, 2000)
            values.append([g_value(*fresh, weights) for weights in (even(fresh[1]), learned.weights(*fresh))])
        cells = " | ".join("{:,.2f} ({:.2f})".format(*mean_and_se(each)) for each in np.transpose(values))
        print(f"| {dimension} | {cells} | {dimension * math.log(dimension):.0f} |", flush=True)


def features():
    by_design, plain = regrets_of_fifty_arms(200)
    ratio = by_design.mean() / plain.mean()
    print(
        "g_optimal {:.0f} ({:.0f}); elimination {:.0f} ({:.0f})".format(
            *mean_and_se(by_design), *mean_and_se(plain)
        )
    )
    print(f"ratio {ratio:.3f} ({mean_and_se(by_design - ratio * plain)[1] / plain.mean():.3f})")


def risk():
    doses = np.array([0, 2.5, 5, 10, 20, 50, 100, 200])
    layouts = {
        "Two arms": np.array([[0], [1]]),
        "Eight doses, linear": doses[:, None],
        "Eight doses, linear and Emax": np.stack([doses, doses / (20 + doses)], axis=1),
        "2×2×2 factorial": np.array(list(product((0, 1), repeat=3))),
    }
    for name, arms in layouts.items():
        uneven = [3] + [1] * (len(arms) - 1)
        cases = [
            ("binary", 0.5, {}),
            ("binary", 0.03, {}),
            ("binary", 0.3, {"drift": 0.4}),
            ("continuous", 0, {}),
            ("continuous", 0, {"sd": uneven}),
            ("continuous", 1, {"sd": uneven, "distribution": "lognormal"}),
        ]
        cells = []
        for kind, mean, scenario in cases:
            done = simulate(
                with_features(arms, 1000, kind), [mean] * len(arms), runs=20_000, compare=False, **scenario
            )
            cells.append("{:.3f} ({:.3f})".format(*max(done.by_arm("dropped"))))
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (growth, layers, forced, warfarin, design, features, risk)}
    for name in sys.argv[1:] or parts:
        parts[name]()
