"""Minimisation's balance and speed: python -m benchmarks.minimisation

The design has eight arms at 2:1:…:1, three factors and 50 sites. The targets are every arm within 3 of its
target in 99% of trials of 1,800, enrolment at 0.5 of a bare handler's rate, and a cost that is flat in size.
"""

import argparse
import json
import random
from functools import partial
from statistics import median

import numpy as np

from armwise.methods.plan import Plan
from armwise.methods.versions import current_method
from armwise.protocol import load_protocol
from armwise.protocol.participant import Participant
from armwise.trial.allocation import Allocator
from benchmarks.enrolment import compare, measure, serve_bare
from benchmarks.homes import add_database_option, scratch_home
from tests.support.client import Client, add_operator
from tests.support.postgres import free_port
from tests.support.processes import serving
from tests.support.protocols import protocol

RATIOS = (2, 1, 1, 1, 1, 1, 1, 1)
DESIGN = {
    "arms": [{"id": f"a{arm}", "ratio": ratio} for arm, ratio in enumerate(RATIOS)],
    "strata": {"sex": ["f", "m"], "smoker": ["no", "yes"], "age": ["young", "middle", "old"]},
    "sites": [f"s{number}" for number in range(50)],
    "stratify_by_site": True,
    "randomisation": {"method": "minimisation"},
    "sample_size": 10**6,
    "schedule": {},
}
SIZE, COHORT = 1800, 1000


def someone(chance):
    strata = {name: chance.choice(levels) for name, levels in DESIGN["strata"].items()}
    return {"site": chance.choice(DESIGN["sites"]), "strata": strata}


def largest_gap(design, chance):
    plan = Plan(("open",) * len(RATIOS), RATIOS)
    allocator = Allocator(design.randomising.kind(design, current_method()), 1, plan)
    cohort = [Participant("", **someone(chance)) for _ in range(SIZE)]
    arms = [each.arm for each in allocator.draw_cohort([chance.randbytes(32)], 1, cohort, None, 0)]
    return np.abs(np.bincount(arms) - SIZE * np.array(plan.shares)).max()


def balance(runs):
    for method in ("minimisation", "urn"):
        design = load_protocol(protocol(**DESIGN | {"randomisation": {"method": method}}))
        chance = random.Random(1)
        gaps = np.array([largest_gap(design, chance) for _ in range(runs)])
        print(
            f"{method}: every arm within 3 in {np.mean(gaps <= 3):.1%} of {runs} trials; "
            f"the largest gap has a median of {np.median(gaps):.0f}, and is at most {gaps.max():.0f}"
        )


def speed(database, options):
    chance = random.Random(2)
    people = [json.dumps(someone(chance))[1:-1] for _ in range(5000)]
    with scratch_home(database) as home:
        token, port = add_operator(home), free_port()
        with (
            serving(home, warm=True, port=port, prepare=partial(serve_bare, home, token, port)) as bare,
            serving(home, warm=True) as armwise,
        ):
            client = Client(armwise, token)
            client.start(**DESIGN)
            for clients in options.clients:
                for server in (armwise, bare):
                    measure(server, token, clients, options.seconds, people)
                print(f"{database}, clients: {clients}")
                compare(armwise, bare, token, clients, options, people, target=0.5)
            for trial, size in (("small", COHORT), ("large", options.large)):
                client.start(id=trial, **DESIGN)
                for first in range(0, size, COHORT):
                    cohort = [{"id": f"p{first + row}", **someone(chance)} for row in range(COHORT)]
                    client.post(f"/trials/{trial}/cohorts", {"participants": cohort})
            cost = partial(measure, armwise, token, 1, options.seconds, people)
            growth = median(cost("large").cpu / cost("small").cpu for _ in range(options.rounds))
            print(f"  CPU at {options.large:,} participants, over that at {COHORT:,}: {growth:.2f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=1000)
    parser.add_argument("--large", type=int, default=100_000)
    parser.add_argument("--clients", type=int, nargs="+", default=[1, 16])
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--seconds", type=float, default=1)
    add_database_option(parser)
    options = parser.parse_args()
    for database in options.database:
        speed(database, options)
    balance(options.runs)


if __name__ == "__main__":
    main()
