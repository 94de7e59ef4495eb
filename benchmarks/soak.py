"""A long mixed load on a real server, watching its memory: python -m benchmarks.soak

Four sites enrol, record and correct outcomes and read plans, in one trial after another, while the scheduler
runs looks and a reader opens lists, reports and bundles. At the end every trial is closed, compared with what
was acknowledged, and verified. Memory is flat if the last fifth of the run is within 5% of the second.
"""

import argparse
import time
from itertools import cycle
from statistics import mean

from benchmarks.homes import add_database_option, scratch_home
from benchmarks.pressure import cpu_seconds
from benchmarks.sides import memory
from tests.support.client import Client, add_operator
from tests.support.load import Load
from tests.support.processes import serving

MOST_GROWTH = 1.05
_READS = ("participants", "looks", "audit", "worklist", "plans", "codes", "participants.csv", "audit/bundle")


class PacedLoad(Load):
    def __init__(self, server, token, pause):
        super().__init__([server], token)
        self._pause = pause

    def _visit(self, *arguments):
        time.sleep(self._pause)
        return super()._visit(*arguments)


def soak(server, token, options):
    reader, reads, samples = Client(server, token), cycle(_READS), []
    deadline = time.monotonic() + 60 * options.minutes
    with PacedLoad(server, token, options.pause) as load:
        while time.monotonic() < deadline:
            time.sleep(0.5)
            if load.enrolled:
                reply = reader.send("GET", f"/trials/{list(load.trials)[-1]}/{next(reads)}")
                assert reply.status_code == 200, reply.text
            samples.append(sum(memory(pid, "VmRSS") for pid in server.members()))
    busy = cpu_seconds(server) / (60 * options.minutes)
    fifths = [mean(samples[len(samples) * n // 5 : len(samples) * (n + 1) // 5]) for n in range(5)]
    growth, tally = fifths[-1] / fifths[1], load.audit()
    print(
        f"  MB by fifths: {', '.join(f'{each:.1f}' for each in fifths)}; growth {growth:.3f}; "
        f"the target is {'met' if growth <= MOST_GROWTH else 'MISSED'}\n"
        f"  verified: {', '.join(f'{number:,} {name}' for name, number in tally.items())}\n"
        f"  retried: {sum(each.cut_off + each.unavailable for each in load.clients)}; "
        f"the server used {busy:.0%} of a core"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--pause", type=float, default=0.3, help="Seconds between a site's visits.")
    add_database_option(parser)
    options = parser.parse_args()
    for database in options.database:
        with scratch_home(database) as home:
            token = add_operator(home)
            with serving(home) as server:
                print(database, flush=True)
                soak(server, token, options)


if __name__ == "__main__":
    main()
