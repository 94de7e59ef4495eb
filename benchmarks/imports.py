"""Large imports over HTTP while another trial enrols: python -m benchmarks.imports

One server process takes 100,000 outcomes as CSV, xlsx or JSON, or 20 files of 1,000 participants one after
another. The other trial's pace over the whole import is given as a share of its pace on the idle server, just
before and after. That should be above half, and each import should take under ten seconds.
"""

import argparse
import io
import json
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

import openpyxl

from armwise.features.participants.enrolment import LARGEST_COHORT, enrol_cohort
from armwise.protocol.participant import Participant
from armwise.runtime.access import system_actor
from armwise.runtime.service import Service
from benchmarks.homes import add_database_option, scratch_home
from benchmarks.pressure import STRATA, enrol_while
from tests.support.client import Client, add_operator
from tests.support.processes import serving, session

OUTCOMES, COHORTS = 100_000, 20
TARGET_SECONDS, TARGET_PACE = 10, 0.5
_LARGE = {"sample_size": 1_000_000, "schedule": {"type": "counts", "at": [900_000]}}
_IDS = [f"{number:07}" for number in range(OUTCOMES)]
_ROWS = [("Participant ID", "Responded"), *((id, ("No", "Yes")[int(id) % 3 == 0]) for id in _IDS)]


def as_csv():
    return ["\r\n".join(";".join(row) for row in _ROWS).encode("utf-8-sig")]


def as_xlsx():
    book, saved = openpyxl.Workbook(write_only=True), io.BytesIO()
    sheet = book.create_sheet()
    for row in _ROWS:
        sheet.append(row)
    book.save(saved)
    return [saved.getvalue()]


def as_json():
    rows = [{"participant": id, "value": int(said == "Yes")} for id, said in _ROWS[1:]]
    return [json.dumps({"outcomes": rows}).encode()]


def as_cohorts():
    starts = range(0, COHORTS * LARGEST_COHORT, LARGEST_COHORT)
    return ["\n".join(["id", *_IDS[start : start + LARGEST_COHORT]]).encode() for start in starts]


KINDS = {"csv": as_csv, "xlsx": as_xlsx, "json": as_json, "cohorts": as_cohorts}


def enrol_during(work, server, token, clients):
    """The seconds that `work` took, and how long each enrolment made meanwhile took."""
    with ThreadPoolExecutor(1) as pool:
        began, running = time.perf_counter(), pool.submit(work)
        waits = enrol_while(lambda: not running.done(), server.port, token, "other", clients)
        running.result()
        return time.perf_counter() - began, waits


def send(server, token, kind, bodies):
    route, count = ("cohorts", LARGEST_COHORT) if kind == "cohorts" else ("outcomes", OUTCOMES)
    for body in bodies:
        answer = session(token).post(f"{server.api}/trials/t/{route}", body).json()
        assert (len(answer.get("items", ())) or answer.get("recorded")) == count, answer


def measure(database, kind, bodies, clients):
    """Returns whether the targets are met."""
    with scratch_home(database) as home:
        token = add_operator(home)
        with serving(home) as server:
            client = Client(server, token)
            client.start(id="other", strata=STRATA, **_LARGE)
            client.start(**_LARGE)
            if kind != "cohorts":
                with closing(Service.open(home)) as service:
                    everyone = [*map(Participant, _IDS)]
                    enrol_cohort(service, system_actor("benchmark", "coordinator"), "t", everyone)
            idle, importing = partial(time.sleep, 1.5), partial(send, server, token, kind, bodies)
            _, before, (seconds, waits), after = (
                enrol_during(work, server, token, clients) for work in (idle, idle, importing, idle)
            )
    idle_rate = (len(before[1]) + len(after[1])) / (before[0] + after[0])
    pace = len(waits) / seconds / idle_rate
    print(
        f"{database:10} {kind:7} {seconds:5.1f} s. The other trial enrolled at {pace:.2f} of its idle "
        f"{idle_rate:,.0f} a second, and waited at most {max(waits):.2f} s.",
        flush=True,
    )
    return seconds / len(bodies) < TARGET_SECONDS and pace > TARGET_PACE


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=[*KINDS])
    parser.add_argument("--clients", type=int, default=1, help="That enrol in the other trial.")
    add_database_option(parser)
    options = parser.parse_args()
    files = {kind: KINDS[kind]() for kind in options.kinds}
    met = [
        measure(database, *each, options.clients) for database in options.database for each in files.items()
    ]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
