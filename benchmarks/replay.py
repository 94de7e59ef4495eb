"""Replay the example protocols over many seeds, through the real operations.

    ARMWISE_TRIAL_DATA=FOLDER python benchmarks/replay.py [colon|ist|anorexia ...] [--seeds N]

The folder holds colon.csv, ist.csv and anorexia.csv, as examples/README.md describes them.
"""

import argparse
import math
import os
import sys
import time
from pathlib import Path
from statistics import fmean, stdev

from armwise.protocol import read_protocol
from armwise.rehearsal.run import rehearse
from armwise.rehearsal.sources import read_source
from armwise.rehearsal.trial import RehearsalConfig

EXAMPLES = Path(__file__).parent.parent / "examples"
SEEDS = {"colon": 300, "ist": 15, "anorexia": 200}
COLON_REGRET = 52


def mean_and_error(values):
    return fmean(values), stdev(values) / math.sqrt(len(values))


def measure(name, folder, seeds):
    """Print one example's figures, and say whether it met its target."""
    protocol = read_protocol(next(EXAMPLES.glob(f"{name}.*")))
    population = read_source(protocol, folder / f"{name}.csv", None, None)
    began = time.process_time()
    runs = [rehearse(RehearsalConfig(protocol, population, seed)) for seed in range(1, seeds + 1)]
    seconds = (time.process_time() - began) / seeds
    best = max(range(len(protocol.arms)), key=lambda arm: protocol.outcome.sign * population.means[arm])
    dropped = [[arm.status == "dropped" for arm in run.arms] for run in runs]
    only_best_left = [sum(arms) == len(arms) - 1 and not arms[best] for arms in dropped]
    regrets = [run.regret for run in runs]
    print(f"{name}: {seeds} seeds, {seconds:.2f} s of CPU each, {sum(run.verified for run in runs)} verified")
    print(f"  {'regret of fixed equal allocation':34}{runs[0].fixed_equal_regret:10.3f}")
    for label, values in {
        "regret": regrets,
        "participants": [run.participants for run in runs],
        "best arm selected": [run.selected == protocol.arm_ids[best] for run in runs],
        "best arm dropped": [arms[best] for arms in dropped],
        "every other arm dropped": only_best_left,
    }.items():
        print("  {:34}{:10.3f} ± {:.3f}".format(label, *mean_and_error([*map(float, values)])))
    regret, error = mean_and_error(regrets)
    on_target = name != "colon" or (fmean(only_best_left) > 0.5 and regret < COLON_REGRET + 3 * error)
    return on_target and all(run.verified for run in runs)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("examples", nargs="*", default=list(SEEDS))
    parser.add_argument("--seeds", type=int)
    options = parser.parse_args()
    if not (folder := os.environ.get("ARMWISE_TRIAL_DATA")):
        parser.error("Set ARMWISE_TRIAL_DATA to the folder of the trials' data.")
    met = [measure(name, Path(folder), options.seeds or SEEDS[name]) for name in options.examples]
    sys.exit(0 if all(met) else "A target was missed.")


if __name__ == "__main__":
    main()
