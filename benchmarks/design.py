"""What `armwise design` gains, and how long it takes: python -m benchmarks.design

Every figure is measured again with a seed that the search never used. Exits with 1 if a target is missed.
"""

import json
import os
import subprocess
import sys
import tempfile
import time

import armwise
from benchmarks.regret import ROWS, design
from tests.support.processes import ARMWISE

MOST_REGRET, LEAST_SELECTION, RISK, MOST_SECONDS = 38, 0.99, 0.05, 10
# For the design that was tuned to the first row.
UNSEEN = [
    [0.30, 0.30, 0.30, 0.40],
    [0.20, 0.30, 0.40, 0.50],
    [0.60, 0.60, 0.65, 0.75],
    [0.05, 0.05, 0.08, 0.15],
]


def tune(protocol, truth):
    with tempfile.NamedTemporaryFile("w", suffix=".json") as file:
        json.dump(protocol, file)
        file.flush()
        line = [*ARMWISE, "design", file.name, "--truth", ",".join(map(str, truth)), "--json"]
        started, before = time.perf_counter(), os.times()
        found = json.loads(subprocess.run(line, stdout=subprocess.PIPE, check=True).stdout)
    cpu = sum(os.times()[2:4]) - sum(before[2:4])
    return found["protocol"], time.perf_counter() - started, cpu


def afresh(protocol, truth):
    return armwise.simulate(protocol, truth, runs=100_000, seed=2024, compare=False)


def cell(simulation):
    return f"{simulation.regret.mean:.1f} ({simulation.regret.se:.1f}); {simulation.best_selected.mean:.2%}"


def weighted(arms, size):
    return design(arms, size, policy={"allocation": "weighted"})


def main():
    met, protocols = [], []
    print("| Means | T | Weighted defaults | Tuned | Risk | Seconds | CPU seconds |")
    for truth, size, *_ in ROWS:
        protocol, seconds, cpu = tune(design(len(truth), size, schedule={"batches": 5}), truth)
        tuned, risk = afresh(protocol, truth), afresh(protocol, [max(truth)] * len(truth)).best_dropped.mean
        cells = [cell(afresh(weighted(len(truth), size), truth)), cell(tuned), f"{risk:.3f}"]
        print(f"| {truth} | {size:,} | {' | '.join(cells)} | {seconds:.1f} | {cpu:.1f} |", flush=True)
        met += [seconds <= MOST_SECONDS, risk <= RISK]
        if not protocols:
            met += [tuned.regret.mean <= MOST_REGRET, tuned.best_selected.mean >= LEAST_SELECTION]
        protocols.append(protocol)
    first = protocols[0]
    print(f"The first row's design, {first['schedule']['at']} and {first['policy']}, on other means:")
    for truth in UNSEEN:
        print(f"| {truth} | {cell(afresh(weighted(4, ROWS[0][1]), truth))} | {cell(afresh(first, truth))} |")
    print(f"{sum(met)} of {len(met)} targets met")
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
