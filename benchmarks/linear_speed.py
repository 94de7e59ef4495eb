"""Decisions a second of simulated LinUCB, and the scheduler's time at a boundary without a switch.

Run it on one core: python -m benchmarks.linear_speed [a Python that has MABWiser, to compare with]
"""

import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import fmean, median, stdev
from tempfile import TemporaryDirectory

from armwise import simulate
from armwise.features.participants import enrolment, outcomes
from armwise.features.participants.review import Report
from armwise.features.scheduling import due_looks
from armwise.features.trials import lifecycle
from armwise.protocol import load_protocol
from armwise.protocol.participant import Participant
from armwise.rehearsal.trial import ACTOR
from armwise.runtime.service import Service
from armwise.storage.home import Home
from tests.support.linear import with_numbers

ARMS, NUMBERS, SIZE, REPEATS = 5, 10, 2000, 5
LEAST_RATIO = 20
MABWISER = f"""
import time
import numpy as np
from mabwiser.mab import MAB, LearningPolicy

random = np.random.default_rng(0)
contexts, theta = random.uniform(-1, 1, ({SIZE}, {NUMBERS})), random.normal(0, 0.3, ({ARMS}, {NUMBERS}))
bandit = MAB(list(range({ARMS})), LearningPolicy.LinUCB(alpha=1))
bandit.fit(list(range({ARMS})), [0.0] * {ARMS}, contexts[:{ARMS}])
started = time.process_time()
for context in contexts:
    arm = bandit.predict(context[None])
    bandit.partial_fit([arm], [theta[arm] @ context + random.normal()], context[None])
print({SIZE} / (time.process_time() - started))
"""


def simulated(runs):
    chance = Random(0)
    effects = {f"x{number}": [chance.gauss(0, 0.3) for _ in range(ARMS)] for number in range(NUMBERS)}
    trial, started = with_numbers("linucb", ARMS, NUMBERS, SIZE), time.process_time()
    simulate(trial, [0] * ARMS, effects=effects, runs=runs, compare=False, workers=1)
    return runs * SIZE / (time.process_time() - started)


def summary(values):
    return f"{fmean(values):,.0f} ({stdev(values) / len(values) ** 0.5:,.0f})"


def decisions(python):
    ours, theirs = [], []
    for _ in range(REPEATS):
        ours.append(simulated(runs=200))
        if python:
            theirs.append(
                float(subprocess.run([python, "-c", MABWISER], check=True, capture_output=True).stdout)
            )
    print(f"Armwise: {summary(ours)} decisions a second")
    if not python:
        return False
    ratios = [one / other for one, other in zip(ours, theirs, strict=True)]
    print(f"MABWiser: {summary(theirs)}; ratio {summary(ratios)}")
    return fmean(ratios) < LEAST_RATIO


def boundaries():
    chance, enrolled = Random(0), 0

    def treat(count):
        nonlocal enrolled
        ids = [f"p{number}" for number in range(enrolled, enrolled + count)]
        enrolled += count
        cohort = [
            Participant(id, covariates={f"x{n}": chance.uniform(-1, 1) for n in range(NUMBERS)}) for id in ids
        ]
        started = time.process_time()
        enrolment.enrol_cohort(service, ACTOR, "t", cohort)
        enrolling = time.process_time() - started
        outcomes.record_outcomes(service, ACTOR, "t", [Report(id, chance.gauss(0, 1)) for id in ids])
        started = time.process_time()
        events = due_looks.advance(service, "t")
        return enrolling, time.process_time() - started, "no switch" in "".join(events)

    with TemporaryDirectory() as folder, closing(service := Service.open(Home(Path(folder)))):
        lifecycle.register(service, ACTOR, load_protocol(with_numbers("linucb", ARMS, NUMBERS, 200_000)))
        lifecycle.activate(service, ACTOR, "t")
        for size in (2000, 20_000, 100_000):
            while enrolled < size:
                treat(1000)
            times = [treat(1) for _ in range(300)]
            enrolling = median(each for each, _, _ in times)
            passing = median(each for _, each, kept in times if kept)
            print(f"At {size:>7,}: enrolment {1000 * enrolling:.1f} ms, boundary {1000 * passing:.1f} ms")


if __name__ == "__main__":
    missed = decisions(sys.argv[1] if sys.argv[1:] else None)
    boundaries()
    raise SystemExit(missed)
