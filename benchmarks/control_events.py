"""The error of trials of equal arms whose looks count the control's events.

Run it as `python -m benchmarks.control_events [RUNS]`.
"""

import sys

from benchmarks.platform_errors import with_its_error
from tests.support.participant_cases import error_by_control_events

# The ratios with the control's first, the final count, and the looks with the last.
DESIGNS = [
    *((ratios, final, 4) for final in (30, 80) for ratios in ((1, 1), (1, 2), (2, 1))),
    ((1, 1), 400, 4),
    ((1, 2), 80, 2),
    ((1, 1, 1), 80, 4),
]
# Which event is better, and the control's participants for each of its events.
WORLDS = [("later", 1.25), ("later", 4), ("sooner", 1.25)]


def main(runs):
    for ratios, final, looks in DESIGNS:
        own = runs // 2 if final > 100 else runs
        cells = (with_its_error(error_by_control_events(ratios, final, looks, own, *w), own) for w in WORLDS)
        print(f"| {':'.join(map(str, ratios))} | {final} | {looks} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 20_000)
