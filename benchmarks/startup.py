"""How soon the command answers: python -m benchmarks.startup

`armwise --help` should take at most twice as long as importing click and rich, and the demo ten seconds.
"""

import resource
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

HELP_TARGET, DEMO_SECONDS = 2, 10
_ARMWISE = Path(sys.executable).with_name("armwise")


def seconds(*line):
    """By the clock, and of CPU."""
    started, cpu = time.perf_counter(), sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run(line, check=True, capture_output=True)
    return time.perf_counter() - started, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - cpu


def main():
    for imports in ("click, rich", "click, rich.console"):
        pairs = [
            (seconds(_ARMWISE, "--help")[1], seconds(sys.executable, "-c", f"import {imports}")[1])
            for _ in range(21)
        ]
        ours, theirs = map(median, zip(*pairs, strict=True))
        print(
            f"armwise --help: {ours * 1e3:.0f} ms of CPU against {theirs * 1e3:.0f} for `import {imports}`, "
            f"ratio {ours / theirs:.2f}; the target is {'met' if ours / theirs <= HELP_TARGET else 'MISSED'}"
        )
    clock, cpu = map(median, zip(*(seconds(_ARMWISE, "demo") for _ in range(3)), strict=True))
    print(
        f"armwise demo: {clock:.1f} s, {cpu:.1f} s of CPU; "
        f"the target is {'met' if clock <= DEMO_SECONDS else 'MISSED'}"
    )


if __name__ == "__main__":
    main()
