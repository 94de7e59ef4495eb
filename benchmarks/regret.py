"""Regret against its targets, and the simulator's speed against NumPy's draws alone.

    python benchmarks/regret.py [--runs N]

Exits with status 1 if a target is missed.
"""

import argparse
import sys
import time

import numpy as np

from armwise.planning.simulation import simulate

# Means, sample size, and the regret to stay within 3% of with equal and with weighted shares.
ROWS = [
    ([0.30, 0.30, 0.35, 0.45], 2_000, 105, 52),
    ([0.20, 0.20, 0.20, 0.40], 400, 44, 21),
    ([0.50, 0.65], 600, 21, 11),
    ([0.30, 0.35, 0.40, 0.45, 0.50, 0.55], 3_000, 182, 91),
    ([0.85, 0.88, 0.90], 10_000, 107, 55),
    ([0.50, 0.50, 0.60], 50_000, 256, 113),
]
POLICIES = {
    "Textbook": {"rule": "textbook"},
    "Calibrated": {},
    "Weighted": {"allocation": "weighted"},
    "UCB": {"type": "ucb"},
}
GAO_ET_AL = [({"type": "counts", "at": [484, 10_658]}, 661), ({"type": "even", "batches": 3}, 1_111)]
TOLERANCE = 0.03
MOST_TIMES_THE_DRAWS = 3


def design(arms, size, kind="binary", **sections):
    outcome = {"type": kind, "better": "higher", "follow_up_days": 0}
    ids = [{"id": f"arm{arm}"} for arm in range(arms)]
    return {"id": "regret", "arms": ids, "outcome": outcome, "sample_size": size, **sections}


def regret_table(runs):
    print(f"| Means | T | Fixed equal | {' | '.join(POLICIES)} |\n{'|---' * (len(POLICIES) + 3)}|")
    for means, size, calibrated, weighted in ROWS:
        found = {
            name: simulate(design(len(means), size, policy=policy), means, runs=runs)
            for name, policy in POLICIES.items()
        }
        fixed = found["Calibrated"].to_json()["fixed_equal"]
        cells = [f"{fixed['regret']['mean']:.0f}; {fixed['best_selected']['mean']:.1%}"]
        cells += [
            f"{s.regret.mean:.1f} ({s.regret.se:.2f}); {s.best_selected.mean:.1%}" for s in found.values()
        ]
        print(f"| {' '.join(map(str, means))} | {size:,} | {' | '.join(cells)} |")
        yield found["Calibrated"].regret.mean <= calibrated * (1 + TOLERANCE)
        yield found["Weighted"].regret.mean <= weighted * (1 + TOLERANCE)


def published_setting(runs):
    policy = {"rule": "textbook", "constant": 0.70711}
    for schedule, target in GAO_ET_AL:
        protocol = design(3, 50_000, "continuous", schedule=schedule, policy=policy)
        regret = simulate(protocol, [0.6, 0.5, 0.5], sd=1, runs=runs).regret
        print(
            f"Gao et al.'s setting, {schedule['type']}: {regret.mean:.1f} ({regret.se:.1f}), target {target}"
        )
        yield abs(regret.mean / target - 1) <= TOLERANCE


def least_cpu_seconds(work):
    seconds = []
    for _ in range(3):
        started = time.process_time()
        work()
        seconds.append(time.process_time() - started)
    return min(seconds)


def speed(runs):
    means, size, *_ = ROWS[0]
    random = np.random.default_rng(0)
    batches = np.diff([0, *simulate(design(4, size), means, runs=1).rules.boundaries]) // len(means)
    draws = least_cpu_seconds(lambda: [random.binomial(n, rate, runs) for n in batches for rate in means])
    for name in ("Calibrated", "Weighted"):
        protocol = design(4, size, policy=POLICIES[name])
        seconds = least_cpu_seconds(lambda p=protocol: simulate(p, means, runs=runs, workers=1))
        print(f"{name}: {runs / seconds:,.0f} trials a second, {seconds / draws:.1f} times the draws alone")
        yield seconds <= MOST_TIMES_THE_DRAWS * draws


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=200_000)
    runs = parser.parse_args().runs
    met = [*regret_table(runs), *published_setting(runs), *speed(runs)]
    print(f"{sum(met)} of {len(met)} targets met")
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
