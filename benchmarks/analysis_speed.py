"""The analysis' speed and power, beside rpact's: python -m benchmarks.analysis_speed [RSCRIPT]

RSCRIPT is an Rscript that has rpact. Times are CPU seconds on one core. Exits with 1 if a target is missed.
"""

import math
import subprocess
import sys
import time
from pathlib import Path

import numpy as np

import armwise
from armwise.methods.analysis.comparisons import Comparisons
from armwise.methods.numerics.dunnett import dunnett_z
from armwise.methods.versions import current_method
from armwise.protocol import load_protocol
from tests.support.virtual import LIKE_RPACT, design, even, stage_of

RUNS, RPACT_RUNS = 200_000, 40_000


def timed(work, *given, **options):
    started = time.process_time()
    return work(*given, **options), time.process_time() - started


def bounds_for_four_arms():
    """The spending bounds, and the z that the best of four arms needs to reach each within one stage."""
    protocol = load_protocol(design(5, 750, schedule=even(3)))
    bounds, z = bounds_at(protocol, efficacy_spending(protocol), (1 / 3, 2 / 3, 1.0)), np.linspace(0, 6, 601)
    adjusted = dunnett_z(z, np.full((4, len(z)), math.sqrt(0.5)), np.ones((4, len(z)), dtype=bool))
    return np.round(bounds, 3), np.interp(bounds, adjusted, z).round(3)


def p_values_for(arms):
    """Every arm works, to a different degree, which leaves the most sets to search."""
    comparisons = Comparisons(
        load_protocol(design(arms + 1, 200 * (arms + 1), "continuous", schedule=even(5))), current_method()
    )
    random, n = np.random.default_rng(0), np.full((1, arms + 1, 1), 40.0)
    for stage in range(1, 6):
        mean = random.normal(np.r_[0, np.linspace(0.2, 0.45, arms)][None, :, None], n**-0.5)
        comparisons = comparisons.then(stage_of(n, mean, random.chisquare(n - 1)), stage / 5)
    return comparisons.p_values(comparisons.rejected())


def error_of(chance, runs):
    return math.sqrt(chance * (1 - chance) / runs)


def main(rscript):
    (bounds, needed), seconds = timed(bounds_for_four_arms)
    print(f"Four arms, three stages: bounds {bounds}, or {needed} before adjustment, in {seconds:.3f} s")
    met = seconds < 1
    print(f"Twenty arms, five stages: every adjusted p-value in {timed(p_values_for, 20)[1]:.2f} s")
    command = [rscript, Path(__file__).with_name("analysis_rpact.R"), str(RPACT_RUNS)]
    for line in subprocess.run(command, check=True, capture_output=True, text=True).stdout.splitlines():
        name, _, their_seconds, their_power = line.split()
        simulation, seconds = timed(armwise.simulate, *LIKE_RPACT[name], runs=RUNS, compare=False, workers=1)
        power, theirs = simulation.to_json()["any_rejected"], float(their_power)
        protocol, truth = LIKE_RPACT[name]
        dropping = armwise.simulate(protocol | {"policy": {}}, truth, runs=RUNS, compare=False, workers=1)
        rate, their_rate = RUNS / seconds, RPACT_RUNS / float(their_seconds)
        by_default = dropping.to_json()["any_rejected"]
        met &= by_default >= theirs - 0.02 and rate >= 100 * their_rate
        print(
            f"{name:7} power {power:.4f} ({error_of(power, RUNS):.4f}), "
            f"or {by_default:.4f} with the default dropping rule, "
            f"rpact {theirs:.4f} ({error_of(theirs, RPACT_RUNS):.4f}); "
            f"{rate:,.0f} trials a second, rpact {their_rate:,.0f}: {rate / their_rate:.0f} times"
        )
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1] if len(sys.argv) > 1 else "Rscript"))
