"""The analysis' family-wise error, coverage and bias: `python -m benchmarks.analysis_errors [RUNS]`."""

import math
import sys

import armwise
from tests.support.virtual import CLOSE_ARMS, NULLS, OVERRIDES, TOO_SKEWED, design, overridden

ALPHA = 0.025
_BIAS_COLUMNS = "{raw_bias:9.4f}{bias:9.4f} ({bias_se:.4f}){raw_rmse:10.4f}{rmse:8.4f}"
FAR_APART = {"one arm far ahead": (design(4, 2000), [0.3, 0.3, 0.35, 0.45], {})}


def simulated(protocol, truth, scenario, runs):
    return armwise.simulate(protocol, truth, runs=runs, compare=False, workers=1, **scenario).to_json()


def main(runs):
    found = {name: simulated(*case, runs) for name, case in (NULLS | TOO_SKEWED).items()}
    found |= {name: overridden(*case, runs) for name, case in OVERRIDES.items()}
    met = True
    print(f"{'':38}{'error (se)':>17}{'coverage (se)':>17}")
    for name, figures in found.items():
        error, coverage = figures["family_wise_error"], figures["simultaneous_coverage"]
        error_se, coverage_se = (math.sqrt(chance * (1 - chance) / runs) for chance in (error, coverage))
        holds = error <= ALPHA + 3 * error_se and coverage >= 1 - 2 * ALPHA - 3 * coverage_se
        met &= holds or name in TOO_SKEWED
        print(f"{name:38}{error:8.4f} ({error_se:.4f}){coverage:8.4f} ({coverage_se:.4f})")
    print(f"\n{'The selected arm':32}{'raw bias':>9}{'bias (se)':>18}{'raw RMSE':>10}{'RMSE':>8}")
    for name, case in (CLOSE_ARMS | FAR_APART).items():
        of = simulated(*case, runs)["selected_estimate"]
        met &= name in FAR_APART or abs(of["bias"]) <= of["raw_bias"] / 2
        print(f"{name:32}{_BIAS_COLUMNS.format_map(of)}")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if len(sys.argv) > 1 else 100_000))
