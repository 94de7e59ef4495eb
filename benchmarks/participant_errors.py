"""Error rates for times to event, ordinal and early outcomes, and adjustment.

Run as python -m benchmarks.participant_errors. Exits with 1 if any is three standard errors too high.
"""

import argparse

from tests.support.participant_cases import CASES, excess, promises


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=40_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", default="", help="Cases whose name holds this.")
    options, worst = parser.parse_args(), 0
    for name, case in CASES.items():
        if options.only in name:
            found = promises(case, options.runs, options.seed)
            over = {figure: excess(*each, options.runs) for figure, each in found.items()}
            shown = (
                f"{figure} {found[figure][0]:.4f}{'!' if by > 3 else ' '}" for figure, by in over.items()
            )
            print(f"{name:34}", *shown, flush=True)
            worst = max(worst, *over.values())
    return bool(worst > 3)


if __name__ == "__main__":
    raise SystemExit(main())
