"""The simulator's speed and memory, and what it costs an enrolment: python -m benchmarks.simulation_speed

Needs Linux, and for the comparison with rpact an Rscript on the PATH. Exits with 1 if a target is missed.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path

import numpy as np

import armwise
from benchmarks.homes import scratch_home
from benchmarks.regret import ROWS, design, least_cpu_seconds
from tests.support.client import Client, add_operator
from tests.support.processes import ARMWISE, serving

TRUTH, SIZE = ROWS[0][:2]
RUNS = 300_000
LEAST_TIMES_RPACT, MOST_TIMES_THE_DRAWS, MOST_MEGABYTES, MOST_SLOWDOWN = 500, 3, 500, 1.2


def rpact_rate(test):
    if shutil.which("Rscript") is None:
        print("rpact: skipped, as there is no Rscript on the PATH")
        return None
    script = Path(__file__).with_suffix(".R")
    rate = float(subprocess.run(["Rscript", script, test], stdout=subprocess.PIPE, check=True).stdout)
    print(f"rpact with {test}'s test: {rate:,.0f} trials a second")
    return rate


def speed():
    """The target is against rpact's default test. Its cheapest is shown too."""
    rpact_rate("Bonferroni")
    rpact, random = rpact_rate("Dunnett"), np.random.default_rng(0)
    boundaries = armwise.simulate(design(len(TRUTH), SIZE), TRUTH, runs=1).rules.boundaries
    each = np.diff([0, *boundaries]) // len(TRUTH)
    draws = least_cpu_seconds(lambda: [random.binomial(n, rate, RUNS) for n in each for rate in TRUTH])
    for allocation in ("equal", "weighted"):
        trial = design(len(TRUTH), SIZE, policy={"allocation": allocation})
        seconds = least_cpu_seconds(lambda t=trial: armwise.simulate(t, TRUTH, runs=RUNS, workers=1))
        against = f", {RUNS / seconds / rpact:,.0f} times rpact" if rpact else ""
        print(f"{allocation}: {RUNS / seconds:,.0f} a second{against}, {seconds / draws:.1f} times the draws")
        yield seconds <= MOST_TIMES_THE_DRAWS * draws
        if rpact:
            yield RUNS / seconds >= LEAST_TIMES_RPACT * rpact


def memory():
    with tempfile.NamedTemporaryFile("w", suffix=".json") as file:
        json.dump(design(len(TRUTH), SIZE), file)
        file.flush()
        line = ["simulate", file.name, "--truth", ",".join(map(str, TRUTH)), "--runs", "10000000", "--json"]
        command = subprocess.Popen([*ARMWISE, *line], stdout=subprocess.DEVNULL)
        _, status, used = os.wait4(command.pid, 0)
    megabytes = used.ru_maxrss * 1024 / 1e6
    print(f"Ten million runs: {megabytes:.0f} MB, {used.ru_utime + used.ru_stime:.0f} s of CPU")
    yield status == 0 and megabytes <= MOST_MEGABYTES


def enrolment():
    """Quiet and busy spells alternate, so that whatever else the machine does falls on both."""
    with scratch_home("sqlite") as home:
        token = add_operator(home)
        with serving(home) as server, ThreadPoolExecutor(1) as pool:
            site, statistician, ids = Client(server, token), Client(server, token), map(str, count())
            site.start(sample_size=10**6, schedule={"batches": 1})
            body = {"protocol": design(len(TRUTH), SIZE), "truth": TRUTH, "runs": 200_000}

            def enrol():
                started = time.perf_counter()
                site.post("/trials/t/participants", {"id": next(ids)})
                return 1000 * (time.perf_counter() - started)

            quiet, busy = [], []
            for _ in range(4):
                quiet += [enrol() for _ in range(1000)]
                asking = pool.submit(statistician.send, "POST", "/simulations/report", body)
                while not asking.done():
                    busy.append(enrol())
                assert asking.result().status_code == 200, asking.result().text
    for name, times in (("alone", quiet), ("beside a simulation", busy)):
        print(f"Enrolment {name}: median {np.median(times):.2f} ms, p99 {np.percentile(times, 99):.1f} ms")
    yield np.median(busy) <= MOST_SLOWDOWN * np.median(quiet)


def main():
    parts = {part.__name__: part for part in (memory, speed, enrolment)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    met = [result for name in parser.parse_args().only for result in parts[name]()]
    print(f"{sum(met)} of {len(met)} targets met")
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
