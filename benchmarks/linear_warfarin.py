"""Right doses in replays of the warfarin cohort. Set ARMWISE_TRIAL_DATA, and name any policies."""

import json
import os
import subprocess
import sys
from pathlib import Path
from statistics import fmean, stdev
from tempfile import TemporaryDirectory

EXAMPLE = Path(__file__).parents[1] / "examples/warfarin.toml"
SEEDS = range(1, 11)
LEAST = {"linucb": 0.645, "distributional": 0.625, "suplinucb": 0.635}


def replay(protocol, seed):
    data = Path(os.environ["ARMWISE_TRIAL_DATA"]) / "warfarin_iwpc.csv"
    options = "--correct-arm", "correct_arm", "--seed", str(seed), "--json"
    command = sys.executable, "-m", "armwise", "replay", protocol, data, *options
    return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)


def main():
    missed = False
    for policy in sys.argv[1:] or LEAST:
        with TemporaryDirectory() as folder:
            protocol = Path(folder) / "warfarin.toml"
            protocol.write_text(EXAMPLE.read_text().replace('type = "linucb"', f'type = "{policy}"'))
            runs = [replay(protocol, seed) for seed in SEEDS]
        right, plans = ([run[name] for run in runs] for name in ("mean_outcome", "plans"))
        se = stdev(right) / len(runs) ** 0.5
        print(f"{policy}: {fmean(right):.4f} ({se:.4f}) in {min(plans)} to {max(plans)} plans")
        missed |= fmean(right) < LEAST[policy]
    return missed


if __name__ == "__main__":
    raise SystemExit(main())
