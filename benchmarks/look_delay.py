"""How soon a due look starts, on an idle server and under load: python -m benchmarks.look_delay

The times are the service's own: from the outcomes that make a look due, to the look's `as_of` (its start)
and its `taken_at` (its plan's publication). The target is a start within two seconds.
"""

import argparse
import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext
from datetime import datetime
from itertools import product
from statistics import median

from benchmarks.homes import add_database_option, scratch_home
from benchmarks.pressure import STRATA, enrol_while
from tests.support.client import Client, add_operator
from tests.support.processes import Process, eventually, serving

TARGET_SECONDS = 2
_BATCH = 100


@contextmanager
def pressed(server, token, clients):
    stop = threading.Event()
    with ThreadPoolExecutor(1) as pool:
        pressure = pool.submit(enrol_while, lambda: not stop.is_set(), server.port, token, "busy", clients)
        try:
            yield
        finally:
            stop.set()
        pressure.result()


def delays_of_next_look(client):
    trial = client.get("/trials/t")
    ids = [f"p{trial['enrolled'] + number}" for number in range(_BATCH)]
    # A random pause keeps the looks out of step with the scheduler's reading of the schedule.
    time.sleep(random.uniform(0, 0.25))
    client.enrol_with_outcomes(ids)
    eventually(lambda: client.plan_number() > trial["plan"], seconds=300)
    due = datetime.fromisoformat(client.get(f"/trials/t/participants/{ids[-1]}")["outcome"]["recorded_at"])
    (look,) = client.items(f"/trials/t/looks?after={trial['plan'] - 1}")
    return [(datetime.fromisoformat(look[name]) - due).total_seconds() for name in ("as_of", "taken_at")]


def prepare_trials(home, token, thousands, looks):
    boundaries = [thousands * 1000 + _BATCH * number for number in range(1, looks + 1)]
    with serving(home, warm=True) as server:
        client = Client(server, token)
        client.start(id="busy", sample_size=10**6, strata=STRATA, schedule={})
        client.start(
            sample_size=2 * boundaries[-1], schedule={"type": "counts", "at": boundaries, "min_outcomes": 1}
        )
        for thousand in range(thousands):
            client.enrol_with_outcomes([f"early{thousand}-{number}" for number in range(1000)])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--thousands", type=int, default=20, help="Participants in the trial, in thousands.")
    parser.add_argument("--looks", type=int, default=8)
    add_database_option(parser)
    options = parser.parse_args()
    cases = list(product(("inside", "alone"), (0, 16)))
    for database in options.database:
        with scratch_home(database) as home:
            token = add_operator(home)
            prepare_trials(home, token, options.thousands, options.looks * len(cases))
            for place, clients in cases:
                alone = place == "alone"
                with (
                    serving(home, *["--no-scheduler"] * alone, warm=True) as server,
                    Process(home, "scheduler", warm=True) if alone else nullcontext(),
                    pressed(server, token, clients),
                ):
                    delays = [delays_of_next_look(Client(server, token)) for _ in range(options.looks)]
                starts, plans = zip(*delays, strict=True)
                print(
                    f"{database}, scheduler {place}, {clients} clients: starts after {median(starts):.2f} s "
                    f"(worst {max(starts):.2f}), publishes after {median(plans):.2f} s "
                    f"(worst {max(plans):.2f}); "
                    f"the target is {'met' if max(starts) <= TARGET_SECONDS else 'MISSED'}",
                    flush=True,
                )


if __name__ == "__main__":
    main()
