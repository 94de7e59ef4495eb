"""Simulating Bayesian designs beside adaptr, each on one core: python -m benchmarks.bayesian_speed

The comparison needs an Rscript with adaptr on the PATH. Exits with 1 if the target is missed, or if the two
disagree by more than four standard errors.
"""

import shutil
import subprocess
import sys
from pathlib import Path

import armwise
from benchmarks.regret import least_cpu_seconds

RUNS, THEIR_RUNS, LEAST_TIMES_ADAPTR = 40_000, 500, 500
RATES, MEANS = [0.3, 0.3, 0.35, 0.4], [0, 0, 0.1, 0.25]
POLICY = {
    "type": "bayesian",
    "superiority": 0.99,
    "inferiority": 0.01,
    "exponents": [0.5],
    "equal_part": 0.03,
}
# Each has the kind of outcome, the truth, and further settings.
DESIGNS = {
    "rates": ("binary", RATES, {}),
    "means": ("continuous", MEANS, {}),
    "floors": ("binary", RATES, {"min_share": 0.15}),
    "equivalence": ("binary", RATES, {"equivalence": 0.9, "equivalence_difference": 0.12}),
}


def compare(name, kind, truth, settings):
    protocol = {
        "id": name,
        "arms": [{"id": id} for id in "abcd"],
        "sample_size": 1000,
        "outcome": {"type": kind, "better": "higher", "follow_up_days": 0},
        "schedule": {"type": "even", "batches": 5},
        "policy": POLICY | settings,
    }
    found = []
    rate = RUNS / least_cpu_seconds(
        lambda: found.append(armwise.simulate(protocol, truth, runs=RUNS, workers=1, compare=False))
    )
    wins, size = (float(found[0].figures[figure].mean) for figure in ("winner", "enrolled"))
    print(f"{name}: {rate:,.0f} a second, a winner in {wins:.3f}, mean size {size:.0f}")
    if not shutil.which("Rscript"):
        return True
    command = ["Rscript", Path(__file__).with_suffix(".R"), name, str(THEIR_RUNS)]
    printed = subprocess.run(command, capture_output=True, check=True).stdout
    their_rate, their_wins, their_size, spread = map(float, printed.split())
    print(
        f"  adaptr: {their_rate:,.0f} a second, a winner in {their_wins:.3f}, mean size {their_size:.0f}. "
        f"Ratio {rate / their_rate:,.0f}"
    )
    gaps = abs(wins - their_wins) / (wins * (1 - wins)) ** 0.5, abs(size - their_size) / spread
    agrees = max(gaps) * THEIR_RUNS**0.5 < 4
    return agrees and rate >= LEAST_TIMES_ADAPTR * their_rate


if __name__ == "__main__":
    met = [compare(name, *design) for name, design in DESIGNS.items()]
    sys.exit(not all(met))
