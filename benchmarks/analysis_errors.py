"""The analysis' power, errors, coverage and bias: `python -m benchmarks.analysis_errors [RUNS] [PART...]`.

Exits with 1 if a promise is missed by more than three standard errors.
"""

import math
import sys
from itertools import product

import armwise
from tests.support.skewed import counts_and_scores, plain_power, rates_with_a_long_tail
from tests.support.virtual import (
    CLOSE_ARMS,
    HARDER_NULLS,
    NULLS,
    OVERRIDES,
    POWERS,
    WEIGHTED,
    design,
    even,
    overridden,
    with_test,
)

ALPHA = 0.025
_BIAS_COLUMNS = "{raw_bias:9.4f}{bias:9.4f} ({bias_se:.4f}){raw_rmse:10.4f}{rmse:8.4f}"
FAR_APART = {"one arm far ahead": (design(4, 2000), [0.3, 0.3, 0.35, 0.45], {})}
# The arms' coefficients of variation, the sample size, and changes to the design.
TAILS = [
    ((1.5, 0.5), 40, {}),
    ((1.5, 0.9), 40, {}),
    ((0.8, 0.1), 40, {}),
    ((1.5, 0.4, 0.4, 0.4), 40, {}),
    ((0.2, 1.5, 1.5, 1.5), 40, {"better": "lower"}),
    ((1.2, 0.6), 90, {"schedule": even(1)}),
    ((1.5, 0.5), 120, {}),
    ((1.3, 0.3, 0.7), 200, {"policy": WEIGHTED}),
    ((1.5, 0.5), 600, {}),
]


def simulated(protocol, truth, scenario, runs, compare=False):
    return armwise.simulate(protocol, truth, runs=runs, compare=compare, workers=1, **scenario).to_json()


def within(found, promised, runs):
    return found <= promised + 3 * math.sqrt(promised * (1 - promised) / runs)


def power(runs):
    print(f"{'':24}{'cumulative':>11}{'stagewise':>10}{'fixed':>7}{'approx.':>8}{'bias/SD':>8}{'MSE/raw':>8}")
    for name, (protocol, truth, approximated) in POWERS.items():
        found = simulated(protocol, truth, {}, runs, compare=True)
        ours, fixed, arms = found["any_rejected"], found["fixed_equal"]["any_rejected"], found["arms"][1:]
        stagewise = simulated(with_test(protocol, "stagewise"), truth, {}, runs)["any_rejected"]
        bias = max(abs(arm["bias"]) / math.sqrt(arm["rmse"] ** 2 - arm["bias"] ** 2) for arm in arms)
        error = max(arm["rmse"] / arm["raw_rmse"] for arm in arms) ** 2
        print(f"{name:24}{ours:11.3f}{stagewise:10.3f}{fixed:7.3f}{approximated:8.3f}{bias:8.2f}{error:8.2f}")
        yield ours >= max(approximated - 0.025, fixed) and bias <= 0.5 and error <= 1.2
    by_batches = {
        batches: round(
            simulated(design(2, 400, schedule=even(batches)), [0.4, 0.54], {}, runs)["any_rejected"], 3
        )
        for batches in (1, 5, 20, 50)
    }
    print(f"Rates of .40 and .54, 400 participants, by batches: {by_batches}")
    yield by_batches[1] - by_batches[50] <= 0.05


def errors(runs):
    print(f"{'':38}{'error':>8}{'coverage':>9}")
    for name, case in (NULLS | HARDER_NULLS | OVERRIDES).items():
        found = overridden(*case, runs) if name in OVERRIDES else simulated(*case, runs)
        error, coverage = found["family_wise_error"], found["simultaneous_coverage"]
        print(f"{name:38}{error:8.4f}{coverage:9.4f}")
        yield within(error, ALPHA, runs) and within(1 - coverage, 2 * ALPHA, runs)


def tails(runs):
    print(f"{'':42}{'error':>8}{'dropped':>8}{'ruled out':>10}")
    for shape, (variations, size, changes) in product(["lognormal", "gamma", "weibull"], TAILS):
        found = rates_with_a_long_tail(shape, variations, size, runs // 4, seed=7, **changes)
        print(
            f"{shape:10}{variations!s:24}{size:8}"
            + "{error:8.4f}{dropped:8.4f}{ruled_out:10.4f}".format_map(found)
        )
        yield found["error"] <= 0.035 and max(found["dropped"], found["ruled_out"]) <= 0.06
    for name, data in counts_and_scores().items():
        trial, (control, treated) = design(2, 200, "continuous", better="lower"), data
        ours = simulated(trial, None, {"data": data}, runs // 10)["any_rejected"]
        print(
            f"{name}: power {ours:.3f}, and {plain_power(treated, control, 100, runs // 10):.3f} by a t test"
        )
    for size, effect, limits in ((200, 0.4, None), (40, 0.9, [0, 10]), (40, 0.9, None)):
        plain, positive = design(2, size, "continuous"), design(2, size, "continuous")
        positive["outcome"]["range"] = limits
        free, guarded = (
            simulated(each, [mean, mean + effect], {}, runs)["any_rejected"]
            for each, mean in ((plain, 0), (positive, 4))
        )
        print(f"Normal, T = {size}, range {limits}: power {free:.3f} about zero, {guarded:.3f} at 4 SD above")
        yield free - guarded <= 0.03 or (size, limits) == (40, None)


def selection(runs):
    print(f"{'The selected arm':32}{'raw bias':>9}{'bias (se)':>18}{'raw RMSE':>10}{'RMSE':>8}")
    for name, case in (CLOSE_ARMS | FAR_APART).items():
        of = simulated(*case, runs)["selected_estimate"]
        print(f"{name:32}{_BIAS_COLUMNS.format_map(of)}")
        yield name in FAR_APART or abs(of["bias"]) <= of["raw_bias"] / 2


if __name__ == "__main__":
    parts = {part.__name__: part for part in (power, errors, tails, selection)}
    size = int(sys.argv[1]) if len(sys.argv) > 1 else 100_000
    met = [result for name in sys.argv[2:] or parts for result in parts[name](size)]
    print(f"{sum(met)} of {len(met)} promises met")
    sys.exit(not all(met))
