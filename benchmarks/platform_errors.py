"""Error, risk and coverage in platforms of equal arms, beside a comparison with every control."""

import sys

from tests.support.platform_cases import CASES, error_with_all_controls, simulated

NAIVE_RUNS = 2000


def with_its_error(chance, runs):
    return "" if chance is None else f"{chance:.4f} ({(chance * (1 - chance) / runs) ** 0.5:.4f})"


def main(runs, names):
    print("| Case | Error of the protocol's arms | Of an added arm | Risk | Coverage | With all controls |")
    print("|---|---|---|---|---|---|")
    for name, case in CASES.items():
        if names and not any(each in name for each in names):
            continue
        found = simulated(case, runs, seed=20, workers=1).to_json()
        arms, added = found["arms"][1:], found["arms"][case.arms :]
        naive = (
            error_with_all_controls(case, NAIVE_RUNS)
            if case.outcome["type"] in ("binary", "continuous")
            else None
        )
        figures = [
            found["registered_arms_error"],
            max((arm["rejected"] for arm in added), default=None),
            max(arm["dropped"] for arm in arms),
            min(arm["coverage"] for arm in arms),
            naive,
        ]
        cells = map(with_its_error, figures, [runs] * 4 + [NAIVE_RUNS])
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 20_000, sys.argv[2:])
