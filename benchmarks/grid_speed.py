"""A grid of 20 scenarios with its report, beside rpact: python -m benchmarks.grid_speed [RSCRIPT [RUNS]]

Armwise's time is that of the whole command, which also simulates the null and a fixed trial for each
scenario. RSCRIPT has rpact. It makes RUNS runs a scenario, 500 unless given, and its time is scaled up to
10,000. Exits with 1 if a command takes 30 seconds, or if rpact is not at least twice as slow.
"""

import csv
import json
import math
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import armwise

RUNS, LONGEST_SECONDS = 10_000, 30
RATES = [0.31 + 0.01 * step for step in range(20)]
TRUTH = "0.3,0.3,0.305:0.4:0.005,0.31:0.5:0.01"
DEFAULT = armwise.template("multi-arm").changed(sample_size=840)
DESIGNS = {
    "default": DEFAULT,
    "weighted": DEFAULT.changed(policy={"allocation": "weighted"}),
    "as rpact's": DEFAULT.changed(schedule={"at": [280, 560]}, policy={"type": "fixed"}),
}


def run_the_command(protocol):
    """Its seconds by the clock, and each scenario's power."""
    with TemporaryDirectory() as name:
        (Path(name) / "p.json").write_text(json.dumps(protocol.to_json()))
        line = f"simulate p.json --truth {TRUTH} --runs {RUNS} --report r.html --csv t.csv"
        started = time.perf_counter()
        subprocess.run(
            [sys.executable, "-m", "armwise", *line.split()], cwd=name, check=True, capture_output=True
        )
        seconds = time.perf_counter() - started
        rows = csv.DictReader((Path(name) / "t.csv").read_text("utf-8-sig").splitlines())
        return seconds, [float(row["power"]) for row in rows if row["power"]]


def main(rscript="Rscript", their_runs="500"):
    met = True
    for name, protocol in DESIGNS.items():
        seconds, power = run_the_command(protocol)
        met &= seconds < LONGEST_SECONDS
        print(f"{name}: {seconds:.1f} s", flush=True)
    command = [rscript, Path(__file__).with_suffix(".R"), their_runs, *map(str, RATES)]
    printed = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    measured, *theirs = map(float, printed.split())
    scaled = measured * RUNS / int(their_runs)
    gaps = [ours - other for ours, other in zip(power, theirs, strict=True)]
    error = math.sqrt(sum(each * (1 - each) for each in power) * (1 / RUNS + 1 / int(their_runs))) / len(gaps)
    print(
        f"rpact: {measured:.0f} s for {their_runs} runs, so {scaled:.0f} s: {scaled / seconds:.0f} times as "
        "long"
    )
    print(f"Armwise's power less rpact's, over the grid: {sum(gaps) / len(gaps):+.4f} ({error:.4f})")
    return 0 if met and scaled >= 2 * seconds else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
