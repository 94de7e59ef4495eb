"""Every route, page, command and public function, small against large: python -m benchmarks.everything

Each figure is the median CPU time of calls made on the two sides in turn. The worst gap comes first.
Most calls should cost the same at any size. One that must read every participant or every trial is held to
linear growth instead, and so is every call in the number of arms. Needs Linux.

The exit status is 1 if anything has no case, or is refused or fails, and each such is named.
"""

import argparse
import os
import re
import sys
import time
from contextlib import ExitStack, closing, redirect_stderr
from pathlib import Path
from statistics import median
from typing import NamedTuple

from armwise.runtime.network import ALLOW_LIST
from benchmarks.everything_commands import LOOKS, command_cases, offered
from benchmarks.everything_routes import route_cases, served
from benchmarks.homes import add_database_option
from benchmarks.installations import Cache, Size
from benchmarks.sides import Side

TARGET, PAGE_TARGET = 1.2, 1.5
_AXES = ("participants", "linear", "arms", "trials")


class Row(NamedTuple):
    gap: float  # the ratio over its target
    line: str


class Untimed(NamedTuple):
    line: str


def _sizes(axis, large):
    return {
        "participants": (Size(), Size(large)),
        "linear": (Size(max(large // 10, Size().participants)), Size(large)),  # so fixed costs hide nothing
        "arms": (Size(), Size(arms=50)),
        "trials": (Size(), Size(trials=1000)),
    }[axis]


def _target(case, axis, small, large):
    """None if the case belongs to the other comparison of participants."""
    flat = PAGE_TARGET if case.name.startswith("page") else TARGET
    if axis == "arms":
        return large.arms / small.arms
    if axis == "trials":
        return flat * (large.trials / small.trials if "trials" in case.reads_every else 1)
    if ("participants" in case.reads_every) != (axis == "linear"):
        return None
    return TARGET * large.participants / small.participants if axis == "linear" else flat


def _measure(case, sides, options):
    costs, deadline = {side: [] for side in sides}, time.monotonic() + options.seconds
    for number in range(min(options.rounds, case.most_rounds)):
        for side in sides[:: -1 if number % 2 else 1]:
            costs[side].append(side.cost(case.prepare(side)))
        # The first round fills caches, so it stands alone only for work that takes a good while anyway.
        if time.monotonic() > deadline and (number >= 3 or min(costs[side][0].cpu for side in sides) > 0.5):
            break
    return [costs[side] for side in sides]


def _row(case, label, target, small, large):
    skip = len(small) > 1
    times = [median(cost.cpu for cost in costs[skip:]) for costs in (small, large)]
    peaks = [max(cost.peak for cost in costs) for costs in (small, large)]
    ratio = median(b.cpu / a.cpu for a, b in zip(small[skip:], large[skip:], strict=True))
    return Row(
        ratio / target,
        f"{ratio / target:6.2f}{ratio:8.2f}{target:8.1f}{times[0] * 1e3:9.1f}{times[1] * 1e3:9.1f}"
        f"{peaks[0]:6.0f}{peaks[1]:6.0f}{len(small):4}  {label}  {case.name}",
    )


def _compare(cache, database, axis, options):
    sizes = _sizes(axis, options.participants)
    with ExitStack() as stack:
        sides = [stack.enter_context(Side(cache, size)) for size in sizes]
        reads, changes, endings = route_cases(sides[0])
        cases, label = (
            [*reads, *LOOKS, *command_cases(database), *changes, *endings],
            f"{database:10} {axis:12}",
        )
        for name in sorted(
            {*served(sides[0].clinic.app), *offered(database)} - {case.name for case in cases}
        ):
            yield Untimed(f"NOT TIMED  {label}  {name}: it has no case")
        for case in cases:
            wanted = re.search(options.only, case.name) and not re.search(options.skip, case.name)
            if wanted and (target := _target(case, axis, *sizes)):
                try:
                    yield _row(case, label, target, *_measure(case, sides, options))
                except Exception as error:  # one call must not cost the rest of a long pass
                    yield Untimed(f"NOT TIMED  {label}  {case.name}: {type(error).__name__}: {error}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cache", type=Path, required=True, help="A folder to keep the built trials in.")
    parser.add_argument("--participants", type=int, default=500_000, help="In the large trial.")
    parser.add_argument("--compare", nargs="+", choices=_AXES, default=_AXES)
    parser.add_argument("--only", default="", help="A pattern that the calls' names must match.")
    parser.add_argument("--skip", default="^$", help="A pattern that they must not.")
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--seconds", type=float, default=1, help="After this, a call gets few more rounds.")
    add_database_option(parser)
    options, rows, untimed = parser.parse_args(), [], []
    os.environ[ALLOW_LIST] = "127.0.0.1"  # where each side has its own REDCap and webhook
    with Path(os.devnull).open("w") as nowhere, redirect_stderr(nowhere):  # the service's log
        for database in options.database:
            with closing(Cache(options.cache.absolute(), database)) as cache:
                for axis in options.compare:
                    for row in _compare(cache, database, axis, options):
                        (untimed if isinstance(row, Untimed) else rows).append(row)
                        print(row.line, flush=True)
    print("\nWorst first. A gap over 1 misses its target. MB is a command's peak, or what a call adds.")
    print("   gap   ratio  target  ms small    large    MB large   n")
    print(*(row.line for row in sorted(rows, reverse=True)), sep="\n")
    print(f"{sum(row.gap <= 1 for row in rows)} of {len(rows)} meet their targets.")
    print(*(row.line for row in untimed), f"{len(untimed)} not timed.", sep="\n")
    sys.exit(bool(untimed))


if __name__ == "__main__":
    main()
