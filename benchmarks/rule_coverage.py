"""The analysis of a learned rule: python -m benchmarks.rule_coverage [coverage at_random watched ...]"""

import math
import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import numpy as np
from scipy.special import expit

from armwise import simulate
from armwise.features.participants import enrolment, outcomes
from armwise.features.participants.review import Report
from armwise.features.results.analysis import get_analysis
from armwise.features.scheduling import due_looks
from armwise.features.trials import lifecycle
from armwise.protocol import load_protocol
from armwise.protocol.participant import Participant
from armwise.rehearsal.trial import ACTOR
from armwise.runtime.service import Service
from armwise.storage.home import Home
from tests.support.linear import COVARIATE_POLICIES, with_numbers
from tests.support.protocols import BINARY
from tests.support.rule_cases import CASES, CONTROL, missed_while_watched, simulated

RUNS, LEVEL = 2000, 0.95
LOWEST = LEVEL - 3 * math.sqrt(LEVEL * (1 - LEVEL) / RUNS)


def cell(found, name):
    return f"{100 * found[name]:.1f} ({100 * found[f'{name}_se']:.1f})"


def coverage():
    missed = False
    for name in CASES:
        found = [simulated(name, policy, RUNS, seed=1) for policy in COVARIATE_POLICIES]
        worst = max(found, key=lambda each: each["family_wise_error"])
        without = max(own["no_interval"] for each in found for own in each["rule"]["comparisons"])
        cells = [*(cell(each, "simultaneous_coverage") for each in found), cell(worst, "family_wise_error")]
        print(f"| {name} | {' | '.join(cells)} | {100 * without:.0f} |", flush=True)
        missed |= any(each["simultaneous_coverage"] < LOWEST for each in found)
    return missed


def at_random():
    """Designs and truths that nobody chose, with either rule and the least equal part among them."""
    random, found = np.random.default_rng(0), []
    for seed in range(60):
        arms, numbers, size = (
            int(random.choice(among)) for among in ((2, 3, 5), (1, 3, 6), (100, 300, 1000))
        )
        rule, part = random.choice(["calibrated"] * 3 + ["textbook"]), random.choice([0.03, 0.1, 0.1, 0.3])
        trial = with_numbers(COVARIATE_POLICIES[seed % 3], arms, numbers, size, rule=rule, equal_part=part)
        trial |= {"outcome": BINARY} | (CONTROL if seed % 2 else {})
        people = random.uniform(-1, 1, (500, numbers))
        slopes = random.normal(0, random.choice([0, 0.5, 2]), (numbers + 1, arms))
        means = expit(random.normal(0, 1.5) + slopes[0] / 2 + people @ slopes[1:])
        participants = [{f"x{n}": x for n, x in enumerate(row)} for row in people.tolist()]
        done = simulate(trial, participants=participants, means=means, runs=1000, seed=seed, compare=False)
        found.append(done.to_json())
    found.sort(key=lambda each: each["simultaneous_coverage"])
    least, middle, most = (cell(found[at], "simultaneous_coverage") for at in (0, len(found) // 2, -1))
    worst = max(found, key=lambda each: each["family_wise_error"])
    print(f"Least {least}, median {middle}, most {most}; largest error {cell(worst, 'family_wise_error')}")
    return found[0]["simultaneous_coverage"] < LEVEL - 3 * math.sqrt(LEVEL * (1 - LEVEL) / 1000)


def watched():
    missed = False
    for name in list(CASES)[:3]:
        for policy in COVARIATE_POLICIES:
            ours, nominal = missed_while_watched(name, policy, RUNS, readings=20)
            errors = [math.sqrt(share * (1 - share) / RUNS) for share in (ours, nominal)]
            print(f"{name}, {policy}: {ours:.3f} ({errors[0]:.3f}); nominal {nominal:.3f} ({errors[1]:.3f})")
            missed |= 1 - ours < LOWEST
    return missed


def power():
    for policy in COVARIATE_POLICIES:
        for control, settings in ((CONTROL, {}), ({}, {}), ({}, {"equal_part": 0.5, "exploration": 3})):
            trial = with_numbers(policy, 2, 2, 1000, **settings) | control
            found = simulate(trial, [0, 0], effects={"x0": [0, 0.8]}, runs=RUNS, seed=1).to_json()
            own, shown = found["rule"]["comparisons"][0], (found["rule"], found["fixed_equal"]["rule"])
            print(
                f"{policy} {control | settings}: shown in {cell(shown[0], 'all_rejected')}, "
                f"with equal shares in {cell(shown[1], 'all_rejected')}; true gain {own['true_gain']:.3f} "
                f"({own['true_gain_se']:.4f}), of the final rule {own['final_rule_gain']:.3f}",
                flush=True,
            )


def shapes():
    """What the allowance for skewness leaves of the power, beside an ordinary trial with equal shares."""
    lognormal = {"truth": [1, 1.35], "distribution": "lognormal"}
    for changes, scenario in (
        ({}, {"truth": [0, 0.35]}),
        ({"outcome": BINARY}, {"truth": [0.3, 0.47]}),
        ({}, lognormal | {"sd": [1]}),
        ({}, lognormal | {"sd": [2, 0.5]}),
    ):
        trial, fixed = (with_numbers(policy, 2, 1, 300) | CONTROL | changes for policy in ("linucb", "fixed"))
        del fixed["covariates"]
        ours, ordinary = (
            simulate(each, runs=RUNS, seed=1, compare=False, **scenario).to_json() for each in (trial, fixed)
        )
        print(f"{scenario}: {cell(ours['rule'], 'all_rejected')}; ordinary {cell(ordinary, 'power')}")


def speed():
    chance, enrolled = Random(0), 0
    with TemporaryDirectory() as folder, closing(service := Service.open(Home(Path(folder)))):
        lifecycle.register(service, ACTOR, load_protocol(with_numbers("linucb", 5, 10, 200_000)))
        lifecycle.activate(service, ACTOR, "t")
        for size in (10_000, 50_000, 100_000):
            for first in range(enrolled, size, 1000):
                cohort = [
                    Participant(f"p{number}", covariates={f"x{n}": chance.uniform(-1, 1) for n in range(10)})
                    for number in range(first, first + 1000)
                ]
                enrolment.enrol_cohort(service, ACTOR, "t", cohort)
                outcomes.record_outcomes(
                    service, ACTOR, "t", [Report(who.id, chance.gauss()) for who in cohort]
                )
                due_looks.advance(service, "t")
            enrolled, times = size, []
            for _ in range(5):
                started = time.process_time()
                get_analysis(service, ACTOR, "t")
                times.append(time.process_time() - started)
            print(f"At {size:>7,}: {min(times):.2f} to {max(times):.2f} s", flush=True)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (coverage, at_random, watched, power, shapes, speed)}
    results = [parts[name]() for name in sys.argv[1:] or parts]
    raise SystemExit(any(results))
