"""Many clients at once, and cohorts against single calls: python -m benchmarks.load

With 16 clients enrolling as fast as they are answered, none may get an error, and p99 should be within three
times p50. Cohorts should enrol twenty times as many participants a second as single calls.
"""

import argparse
import time
from itertools import count
from statistics import median, quantiles

from benchmarks.homes import add_database_option, scratch_home
from benchmarks.pressure import STRATA, cpu_seconds, enrol_while, for_seconds
from tests.support.client import CLIENTS, Client, add_operator
from tests.support.processes import serving

TAIL_TARGET, COHORT_TARGET = 3, 20
_COHORT = 1000


def report_tail(server, token, options):
    rounds = [
        enrol_while(for_seconds(options.seconds), server.port, token, "t", CLIENTS)
        for _ in range(options.rounds)
    ]
    p50, p99 = _middle_and_tail([wait for waits in rounds for wait in waits])
    ratios = [tail / middle for middle, tail in map(_middle_and_tail, rounds)]
    print(
        f"  {CLIENTS} clients: {sum(map(len, rounds)):,} enrolments, no error; p50 {p50 * 1e3:.0f} ms, "
        f"p99 {p99 * 1e3:.0f} ms, ratio {p99 / p50:.1f} (rounds {min(ratios):.1f} to {max(ratios):.1f}, "
        f"median {median(ratios):.1f}); {_verdict(p99 / p50 <= TAIL_TARGET)}"
    )


def _middle_and_tail(waits):
    return median(waits), quantiles(waits, n=100)[-1]


def report_cohorts(server, token, options):
    client, numbers = Client(server, token), count()

    def singly():
        return len(enrol_while(for_seconds(options.seconds), server.port, token, "t", 1))

    def in_cohorts():
        keep_going, enrolled = for_seconds(options.seconds), 0
        while keep_going():
            cohort = [{"id": f"c{next(numbers)}", "strata": {"sex": "fm"[n % 2]}} for n in range(_COHORT)]
            enrolled += len(client.post("/trials/t/cohorts", {"participants": cohort})["items"])
        return enrolled

    def rates(enrol):
        cpu, started = cpu_seconds(server), time.perf_counter()
        enrolled = enrol()
        return enrolled / (time.perf_counter() - started), enrolled / (cpu_seconds(server) - cpu)

    pairs = [(rates(singly), rates(in_cohorts)) for _ in range(options.rounds)]
    single, cohort = (median(pair[side][0] for pair in pairs) for side in (0, 1))
    ratio, by_cpu = (median(many[way] / one[way] for one, many in pairs) for way in (0, 1))
    print(
        f"  cohorts of {_COHORT:,}: {cohort:,.0f} participants a second against {single:,.0f}, "
        f"ratio {ratio:.0f} (by CPU {by_cpu:.0f}); {_verdict(ratio >= COHORT_TARGET)}"
    )


def _verdict(met):
    return f"the target is {'met' if met else 'MISSED'}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--seconds", type=float, default=1.5)
    add_database_option(parser)
    options = parser.parse_args()
    for database in options.database:
        with scratch_home(database) as home:
            token = add_operator(home)
            with serving(home, warm=True) as server:
                Client(server, token).start(sample_size=10**6, strata=STRATA, schedule={})
                enrol_while(for_seconds(1), server.port, token, "t", CLIENTS)  # to open connections
                print(database, flush=True)
                report_tail(server, token, options)
                report_cohorts(server, token, options)


if __name__ == "__main__":
    main()
