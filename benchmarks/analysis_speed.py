"""The analysis' speed and power, beside rpact's: python -m benchmarks.analysis_speed [RSCRIPT]

RSCRIPT is an Rscript that has rpact. Times are CPU seconds on one core. Exits with 1 if a target is missed.
"""

import math
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import scipy.optimize.elementwise  # noqa: F401 (loaded once in a server's life, so not timed)

import armwise
from armwise.methods.analysis import monitoring
from armwise.methods.analysis.efficacy import spending_bounds, stopping_bias
from armwise.methods.analysis.monitoring import End
from armwise.methods.versions import current_method
from armwise.protocol import load_protocol
from armwise.trial.analysis.conclusion import Analyst
from armwise.trial.analysis.stages import ClosedStage, Staging
from armwise.trial.roster import STATUS_CODES, Roster
from tests.support.virtual import LIKE_RPACT, design, even

RUNS, RPACT_RUNS = 200_000, 40_000


def timed(work, *given, **options):
    started = time.process_time()
    return work(*given, **options), time.process_time() - started


def fifty_arms_by_fifty_batches(kind):
    """Every arm works, to a different degree, and nothing has been worked out before."""
    size, random = 51 * 50 * 8, np.random.default_rng(0)
    protocol = load_protocol(design(51, size, kind, schedule=even(50)))
    sequence = np.arange(1, size + 1)
    arm, period = sequence % 51, (sequence - 1) // (size // 50)
    values = (random.random(size) < np.r_[0.3, np.linspace(0.4, 0.5, 50)][arm]) + random.normal(
        0, 0.1 * (kind != "binary"), size
    )
    roster = Roster.of(
        np.c_[arm, period + 1, sequence, sequence > 0, 0 * sequence],
        np.c_[sequence, np.full(size, STATUS_CODES["recorded"]), values],
    )
    stages = tuple(ClosedStage(look, look / 50, look * size // 50, [], []) for look in range(1, 51))
    analyst = Analyst(
        protocol, current_method(), Staging(stages, end=End.BLIND), np.ones(51, dtype=bool), size
    )
    for cached in (spending_bounds, stopping_bias, monitoring._bounds_by_level):
        cached.cache_clear()
    return timed(analyst.conclude, roster, roster.recorded_among(sequence - 1))[1]


def error_of(chance, runs):
    return math.sqrt(chance * (1 - chance) / runs)


def main(rscript):
    met = True
    for kind, truth in (("binary", [0.3] + [0.42] * 20), ("continuous", [0] + [0.3] * 20)):
        seconds = fifty_arms_by_fifty_batches(kind)
        rate = (
            20_000
            / timed(armwise.simulate, design(21, 4200, kind), truth, runs=20_000, compare=False, workers=1)[1]
        )
        print(
            f"{kind}: 50 arms by 50 batches in {seconds:.2f} s; 20 working arms, {rate:,.0f} trials a second"
        )
        met &= seconds < 1 and rate >= 5000
    command = [rscript, Path(__file__).with_name("analysis_rpact.R"), str(RPACT_RUNS)]
    for line in subprocess.run(command, check=True, capture_output=True, text=True).stdout.splitlines():
        name, _, their_seconds, their_power = line.split()
        simulation, seconds = timed(armwise.simulate, *LIKE_RPACT[name], runs=RUNS, compare=False, workers=1)
        power, theirs = simulation.to_json()["any_rejected"], float(their_power)
        protocol, truth = LIKE_RPACT[name]
        dropping = armwise.simulate(protocol | {"policy": {}}, truth, runs=RUNS, compare=False, workers=1)
        rate, their_rate = RUNS / seconds, RPACT_RUNS / float(their_seconds)
        by_default = dropping.to_json()["any_rejected"]
        met &= by_default >= theirs - 0.02 and rate >= 300 * their_rate
        print(
            f"{name:7} power {power:.4f} ({error_of(power, RUNS):.4f}), "
            f"or {by_default:.4f} with the default dropping rule, "
            f"rpact {theirs:.4f} ({error_of(theirs, RPACT_RUNS):.4f}); "
            f"{rate:,.0f} trials a second, rpact {their_rate:,.0f}: {rate / their_rate:.0f} times"
        )
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1] if len(sys.argv) > 1 else "Rscript"))
