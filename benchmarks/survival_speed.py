"""Simulating a time to event beside rpact, and a live look at 100,000: python -m benchmarks.survival_speed

The comparison needs an Rscript with rpact on the PATH. Exits with 1 if a target is missed.
"""

import shutil
import subprocess
from pathlib import Path

import numpy as np

import armwise
from armwise.methods.policies.interface import freeze
from armwise.trial.looks import first_state, take_look
from benchmarks.regret import least_cpu_seconds
from tests.support.one_batch import LONG_AFTER, TIME, one_batch, roster_of

RUNS, LEAST_TIMES_RPACT, MOST_SECONDS_FOR_A_LOOK = 20_000, 5, 1
BY_EVENTS = {"counting": "events", "at": [90, 180, 270, 360], "final": 450}


def simulation():
    protocol = one_batch(TIME | {"follow_up_days": 4000}, 2, 929, schedule=BY_EVENTS)
    for ratio in (1, 0.75):
        found = []

        def simulate(ratio=ratio, found=found):
            truth = [1000, 1000 / ratio]
            found.append(armwise.simulate(protocol, truth, accrual=0.7, runs=RUNS, workers=1, compare=False))

        rate = RUNS / least_cpu_seconds(simulate)
        ours = found[0].figures["any_rejected"].mean
        print(f"Hazard ratio {ratio}: {rate:,.0f} a second, rejecting in {ours:.3f}")
        if shutil.which("Rscript"):
            command = ["Rscript", Path(__file__).with_suffix(".R"), str(ratio)]
            theirs, rejects = map(
                float, subprocess.run(command, capture_output=True, check=True).stdout.split()
            )
            print(f"  rpact: {theirs:,.0f} a second, rejecting in {rejects:.3f}. Ratio {rate / theirs:.1f}")
            yield rate >= LEAST_TIMES_RPACT * theirs


def looks(size=100_000):
    """The fifth, which tests all five stages again."""
    random = np.random.default_rng(0)
    covariates = {name: {"type": "number", "range": [-9, 9]} for name in "abc"}
    people = [dict(zip("abc", row, strict=True)) for row in random.standard_normal((size, 3)).tolist()]
    days, arm = np.ceil(random.exponential(900, size)), random.integers(5, size=size)
    for terms in ([], list(covariates)):
        at = [size * number // 5 for number in range(1, 6)]
        analysis = {"adjust_for": terms, "expected_events": size}
        protocol = one_batch(
            TIME, 5, size + 1000, schedule={"at": at}, covariates=covariates, analysis=analysis
        )
        rules = freeze(protocol)
        state = first_state(rules)
        for number, count in enumerate(at, 1):
            period = np.arange(count) // at[0]
            roster = roster_of(
                protocol,
                arm[:count],
                days[:count] < 1000,
                days[:count].clip(max=1000),
                people[:count],
                period,
            )

            def look(roster=roster, state=state, number=number, rules=rules):
                counted = roster.counted(rules.protocol.outcome, LONG_AFTER)
                return take_look(rules, state, counted, number, number, len(roster))

            state = look().state
        seconds = least_cpu_seconds(look)
        print(f"A look at {size:,} on 5 arms, adjusted for {len(terms)} covariates: {seconds:.2f} s")
        yield seconds < MOST_SECONDS_FOR_A_LOOK


if __name__ == "__main__":
    raise SystemExit(not all([*simulation(), *looks()]))
