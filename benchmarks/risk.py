"""The chance that a best arm is dropped when all arms are equal, against its limits.

    python benchmarks/risk.py [--runs N] [GROUP ...]

Exits with status 1 if a figure is more than three standard errors past a limit.
"""

import argparse
import sys
from itertools import product

from armwise.planning.simulation import simulate

RISK = 0.05
WEIGHTED = {"allocation": "weighted"}
GREEDY = {"allocation": "weighted", "equal_part": 0.03, "exponents": [1.5, 2, 2.5, 3]}
LEAST_USED = {"binary": 0.8, "continuous": 0.7}
TYPES = tuple(LEAST_USED)
SIZES = [(2, 60), (2, 245), (3, 72), (3, 929), (5, 500), (10, 60), (10, 1000), (2, 50_000), (10, 50_000)]
MIDDLING = [(2, 400), (4, 800), (10, 2000)]


def case(arms, size, kind="binary", mean=0.5, floor=False, outcome=None, policy=None, schedule=None, **world):
    """A protocol, its scenario, and the least risk that it should use."""
    protocol = {
        "id": "risk",
        "arms": [{"id": f"arm{arm}"} for arm in range(arms)],
        "outcome": {"type": kind, "better": "higher", "follow_up_days": 0, **(outcome or {})},
        "sample_size": size,
        "policy": policy or {},
        "schedule": schedule or {},
    }
    least = LEAST_USED[kind] * RISK if floor and size >= 100 * arms else 0
    return protocol, {"truth": [mean] * arms, **world}, least


def calendar(*dates, **more):
    return {"type": "calendar", "at": [f"{date}T09:00" for date in dates], "timezone": "UTC", **more}


def unequal_variances():
    for (arms, size), policy in product(SIZES, ({}, WEIGHTED)):
        for first, rest in ((1, 3), (3, 1)):
            yield case(arms, size, "continuous", policy=policy, sd=[first] + [rest] * (arms - 1))


def rare_events():
    for (arms, size), rate, policy in product(SIZES[2:], (0.03, 0.97), ({}, WEIGHTED)):
        yield case(arms, size, mean=rate, policy=policy)
    yield case(2, 4000, mean=0.03, policy=WEIGHTED, schedule={"type": "even", "batches": 20})


def late_outcomes():
    for (arms, size), kind, days in product(MIDDLING, TYPES, (30, 180, 365)):
        yield case(arms, size, kind, floor=True, outcome={"follow_up_days": days}, accrual=size / 730)


def calendar_looks():
    schedules = [
        (calendar("2030-02-01", every_months=1), 0),
        (calendar("2030-07-01", every_months=6), 500),
        (calendar("2030-02-01", "2030-03-01", "2031-06-01", "2031-06-15"), 0),
        (calendar("2030-01-10", "2030-02-01", "2030-06-01", "2031-12-01"), 0),
    ]
    for (arms, size), kind, (schedule, ramp) in product(MIDDLING, TYPES, schedules):
        accrual = {"accrual": size / 730, "ramp_days": ramp, "start": "2030-01-01"}
        yield case(arms, size, kind, floor=True, schedule=schedule, **accrual)


def small_binary():
    """Single looks, where the score's steps matter most, and then several looks."""
    for arms, look, rate in product((2, 3, 5), (7, 10, 15, 20, 25, 34, 57, 97), (0.3, 0.5, 0.8)):
        if look >= 2 * arms:
            yield case(arms, look + 30, mean=rate, schedule={"type": "counts", "at": [look]})
    schedules = ({}, {"type": "even", "batches": 3}, {"every": 12})
    for arms, size, schedule, policy, rate in product(
        (2, 3, 6), (44, 90), schedules, ({}, WEIGHTED), (0.15, 0.5)
    ):
        yield case(arms, size, mean=rate, schedule=schedule, policy=policy)


def late_calendar_looks():
    """Enrolment that speeds up for a year outruns the forecast."""
    for (arms, size), (days, months), ramp in product(MIDDLING, ((0, 9), (120, 5), (300, 4)), (0, 365)):
        schedule = calendar(f"2030-{months + 1:02}-01", every_months=months)
        accrual = {"accrual": size / 800, "ramp_days": ramp, "start": "2030-01-01"}
        yield case(arms, size, floor=True, outcome={"follow_up_days": days}, schedule=schedule, **accrual)


def lognormal():
    sizes = [(2, 60), (3, 72), (2, 200), (2, 600), (5, 1000), (3, 3000)]
    for (arms, size), sd in product(sizes, (0.1, 0.33, 0.5, 1)):
        skewed = {"kind": "continuous", "mean": 1, "distribution": "lognormal"}
        yield case(arms, size, **skewed, policy=WEIGHTED, sd=[3 * sd] + [sd] * (arms - 1))
        yield case(arms, size, **skewed, outcome={"better": "lower"}, sd=[sd] + [3 * sd] * (arms - 1))


GROUPS = {
    "binary": lambda: (case(*size, mean=rate, floor=True) for size in SIZES for rate in (0.3, 0.5, 0.7)),
    "small-binary": small_binary,
    "normal": lambda: (case(*size, "continuous", floor=True) for size in SIZES),
    "unequal-variances": unequal_variances,
    "rare-events": rare_events,
    "weighted": lambda: (
        case(*size, kind, policy=policy) for size, kind, policy in product(SIZES, TYPES, (WEIGHTED, GREEDY))
    ),
    "weighted-drift": lambda: (
        case(*size, kind, policy=WEIGHTED, drift=drift)
        for size, kind, drift in product([*MIDDLING, (2, 50_000)], TYPES, (-0.3, 0.3))
    ),
    "missing": lambda: (case(*size, kind, floor=True, missing=0.2) for size in MIDDLING for kind in TYPES),
    "late-outcomes": late_outcomes,
    "calendar": calendar_looks,
    "late-calendar": late_calendar_looks,
    "lognormal": lognormal,
}


def measure(protocol, world, runs):
    """For the first arm if it differs from the rest, and otherwise averaged over the arms."""
    simulation = simulate(protocol, runs=runs, seed=1, compare=False, **world)
    return simulation.by_arm("dropped")[0] if "sd" in world else simulation.best_dropped


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=", ".join(GROUPS))
    parser.add_argument("--runs", type=int, default=40_000)
    options = parser.parse_args()
    if unknown := set(options.groups) - set(GROUPS):
        parser.error(f"no group is called {unknown.pop()}")
    failed = False
    print("| Group | Cases | Highest risk (SE) | Lowest with 100 or more an arm (SE) |\n|---|---|---|---|")
    for group in options.groups or GROUPS:
        found = []
        for protocol, world, least in GROUPS[group]():
            risk = measure(protocol, world, options.runs)
            found.append((risk, least))
            if not least - 3 * risk.se <= risk.mean <= RISK + 3 * risk.se:
                failed = True
                print(f"Outside {least:.3f} to {RISK}: {risk} for {protocol} {world}", file=sys.stderr)
        highest, lowest = max(found)[0], min((risk for risk, least in found if least), default=None)
        figures = [f"{risk.mean:.4f} ({risk.se:.4f})" if risk else "" for risk in (highest, lowest)]
        print(f"| {group} | {len(found)} | {' | '.join(figures)} |", flush=True)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
