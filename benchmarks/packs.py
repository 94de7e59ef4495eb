"""How far the analysis pack's scripts are from Armwise, over every kind of outcome and many designs.

Run it as `python -m benchmarks.packs [--rscript PATH] [--seeds FIRST LAST]`.
It exits with 1 if any script does.
"""

import argparse
import sys
import tempfile
from collections import defaultdict
from contextlib import closing, redirect_stderr
from io import StringIO
from pathlib import Path

from armwise.storage.home import Home
from tests.support.clinic import Clinic
from tests.support.packs import CASES, figures, run_script, run_trial, unpack


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rscript", help="R's Rscript, with jsonlite. Without it only Python is run.")
    parser.add_argument("--seeds", nargs=2, type=int, default=(1, 1))
    options = parser.parse_args()
    languages = {"Python": None} | ({"R": options.rscript} if options.rscript else {})
    largest, failures, runs = defaultdict(lambda: defaultdict(float)), 0, 0
    for seed in range(options.seeds[0], options.seeds[1] + 1):
        for kind, design in CASES:
            with tempfile.TemporaryDirectory() as folder:
                with redirect_stderr(StringIO()):
                    clinic = Clinic(Home(Path(folder, "home")), secret=bytes([seed]) * 32)
                    with closing(clinic.service):
                        run_trial(clinic, kind, design, seed)
                        pack = unpack(clinic.statistician, Path(folder, "pack"))
                for language, program in languages.items():
                    runs += 1
                    if (done := run_script(pack, program)).returncode:
                        failures += 1
                        print(kind, design, seed, language, done.stdout, done.stderr, flush=True)
                    if (written := pack / "recomputed.csv").exists():
                        found, own = figures(written), largest[kind, language]
                        for key, value in figures(pack / "armwise_results.csv").items():
                            own[key[1]] = max(own[key[1]], abs(found.get(key, float("inf")) - value))
                        written.unlink()
    for case, own in largest.items():
        print(*case, *(f"{name} {gap:.1e}" for name, gap in own.items()))
    print(f"{runs} runs, of which {failures} failed")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
