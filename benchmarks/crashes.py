"""Hard kills of the server and the scheduler under load: python -m benchmarks.crashes"""

import argparse
import time

from benchmarks.homes import add_database_option, scratch_home
from tests.support.crashes import survive_kills


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    add_database_option(parser)
    options = parser.parse_args()
    for database in options.database:
        started = time.monotonic()
        with scratch_home(database) as home:
            tally = survive_kills(home, options.kills, options.seed)
        counts = ", ".join(f"{name.replace('_', ' ')} {number:,}" for name, number in tally.items())
        print(
            f"{database}: nothing lost or repeated in {time.monotonic() - started:.0f} s: {counts}",
            flush=True,
        )


if __name__ == "__main__":
    main()
