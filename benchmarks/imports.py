"""Importing 100,000 outcomes over HTTP while another trial enrols: python -m benchmarks.imports

The target is under ten seconds for each kind of file. The other trial's pace is given as a share of its pace
on the idle server.
"""

import argparse
import io
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count

import openpyxl

from armwise.features.participants.enrolment import enrol_cohort
from armwise.protocol.participant import Participant
from armwise.runtime.access import system_actor
from armwise.runtime.service import Service
from benchmarks.homes import add_database_option, scratch_home
from tests.support.client import Client, add_operator
from tests.support.processes import serving, session

OUTCOMES = 100_000
TARGET_SECONDS = 10
_LARGE = {"sample_size": 1_000_000, "schedule": {"type": "counts", "at": [900_000]}}
_IDS = [f"{number:07}" for number in range(OUTCOMES)]
_ROWS = [("Participant ID", "Responded"), *((id, ("No", "Yes")[int(id) % 3 == 0]) for id in _IDS)]


def as_csv():
    return "\r\n".join(";".join(row) for row in _ROWS).encode("utf-8-sig")


def as_xlsx():
    book, saved = openpyxl.Workbook(write_only=True), io.BytesIO()
    sheet = book.create_sheet()
    for row in _ROWS:
        sheet.append(row)
    book.save(saved)
    return saved.getvalue()


def enrol_during(work, client, ids):
    """What `work` returns, the seconds that it took, and how long each enrolment made meanwhile took."""
    with ThreadPoolExecutor(1) as pool:
        began, waits, running = time.perf_counter(), [], pool.submit(work)
        while not running.done():
            asked = time.perf_counter()
            client.post("/trials/other/participants", {"id": f"p{next(ids)}"})
            waits.append(time.perf_counter() - asked)
        return running.result(), time.perf_counter() - began, waits


def measure(database, kind, content):
    with scratch_home(database) as home:
        token = add_operator(home)
        with serving(home) as server:
            client, ids = Client(server, token), count()
            client.start(id="other", **_LARGE)
            client.start(**_LARGE)
            with closing(Service.open(home)) as service:
                enrol_cohort(
                    service, system_actor("benchmark", "coordinator"), "t", [*map(Participant, _IDS)]
                )
            _, idle_seconds, idle = enrol_during(lambda: time.sleep(1), client, ids)
            tally, seconds, waits = enrol_during(
                lambda: session(token).post(f"{server.api}/trials/t/outcomes", content).json(), client, ids
            )
    assert tally.get("recorded") == OUTCOMES, tally
    pace = len(waits) / seconds / (len(idle) / idle_seconds)
    print(
        f"{database:10} {kind:4} {seconds:5.1f} s. The other trial enrolled {len(waits):,}, "
        f"at {pace:.2f} of its idle pace, and waited at most {max(waits):.2f} s."
    )
    return seconds


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    add_database_option(parser)
    files, databases = {"csv": as_csv(), "xlsx": as_xlsx()}, parser.parse_args().database
    times = [measure(database, *file) for database in databases for file in files.items()]
    sys.exit(max(times) >= TARGET_SECONDS)
