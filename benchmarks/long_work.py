"""Whether long work holds up another trial's enrolment: python -m benchmarks.long_work

Four clients enrol as fast as one server process answers, first alone and then while one reader asks for the
same slow thing again and again. The figure is the median ratio of the two paces. The target is above 0.5.

It also sets the processor time of a wide xlsx export against a floor: that of only compressing its XML.
"""

import argparse
import io
import random
import threading
import time
import zlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime
from statistics import median
from zipfile import ZipFile

from benchmarks.homes import add_database_option, scratch_home
from benchmarks.pressure import STRATA, enrol_while, for_seconds
from tests.support.client import Client
from tests.support.clinic import Clinic
from tests.support.processes import serving

TARGET = 0.5
CLIENTS = 4
WORK = {
    "analysis of 200 arms": "/trials/wide/analysis",
    "final report of 200 arms": "/trials/wide/analysis/report",
    "xlsx of 200 arms": "/trials/wide/participants.xlsx",
    "final report of 30,000": "/trials/long/analysis/report",
    "open report of 30,000": "/trials/long/looks/1/open-report",
    "CSV of 30,000": "/trials/long/participants.csv",
    "pack of 30,000": "/trials/long/analysis/pack",
    "analysis of a rule, of 20,000": "/trials/rule/analysis",
    "final report of 300": "/trials/small/analysis/report",
}


def set_up(home):
    home.upgrade()
    return Clinic(home)


def build(clinic):
    clinic.now, chance = datetime.now(UTC), random.Random(0)
    clinic.start(id="busy", sample_size=10**6, strata=STRATA, schedule={})

    def fill(trial, size, fields):
        for done in range(0, size, 1000):
            ids = clinic.enrol(min(1000, size - done), trial, **fields())
            rows = [{"participant": each, "value": int(chance.random() < 0.4)} for each in ids]
            clinic.coordinator.post(f"/trials/{trial}/outcomes", {"outcomes": rows})
        clinic.tick()

    for id, arms, size in (("wide", 200, 8000), ("long", 3, 30_000), ("small", 3, 300)):
        design = {"arms": [{"id": f"a{arm}"} for arm in range(arms)], "control": "a0", "strata": STRATA}
        clinic.start(id=id, sample_size=2 * size, schedule={"type": "counts", "at": [size]}, **design)
        fill(id, size, lambda: {"strata": {"sex": chance.choice("fm")}})
    design = {"covariates": {"age": {"type": "number", "range": [18, 90]}}, "policy": {"type": "linucb"}}
    clinic.start(id="rule", sample_size=40_000, schedule={"type": "counts", "at": [20_000]}, **design)
    fill("rule", 20_000, lambda: {"covariates": {"age": chance.randint(18, 90)}})


def processor_time(call):
    started = time.process_time()
    result = call()
    return time.process_time() - started, result


def time_the_workbook(clinic):
    seconds, answer = processor_time(lambda: clinic.statistician.send("GET", WORK["xlsx of 200 arms"]))
    with ZipFile(io.BytesIO(answer.data)) as archive:
        sheet = archive.read("xl/worksheets/sheet1.xml")
    floor, _ = processor_time(lambda: zlib.compress(sheet))
    print(
        f"  xlsx, 200 arms by 8,000: {seconds:.2f} s, {seconds / floor:.1f} times the floor of {floor:.2f} s"
    )


def pace(server, token, seconds):
    started = time.monotonic()
    enrolled = len(enrol_while(for_seconds(seconds), server.port, token, "busy", CLIENTS))
    return enrolled / (time.monotonic() - started)


def pace_beside(reader, path, *enrolling):
    """The pace, and the seconds that each of the reader's requests took."""
    stop = threading.Event()

    def ask():
        waits = []
        while not stop.is_set():
            started, reply = time.monotonic(), reader.send("GET", path)
            assert reply.status_code == 200, reply.text
            waits.append(time.monotonic() - started)
        return waits

    with ThreadPoolExecutor(1) as pool:
        asking = pool.submit(ask)
        try:
            found = pace(*enrolling)
        finally:
            stop.set()
        return found, asking.result()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=2, help="How long each pace is measured for.")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--only", default="", help="Part of a name, such as xlsx.")
    add_database_option(parser)
    options = parser.parse_args()
    for database in options.database:
        print(database, flush=True)
        with scratch_home(database) as home, closing((clinic := set_up(home)).service):
            build(clinic)
            time_the_workbook(clinic)
            with serving(home, warm=True) as server:
                reader = Client(server, clinic.statistician.token)
                enrolling = server, clinic.coordinator.token, options.seconds
                pace(*enrolling)
                for name in (name for name in WORK if options.only in name):
                    ratios, waits = [], []
                    for _ in range(options.rounds):
                        alone, (beside, own) = pace(*enrolling), pace_beside(reader, WORK[name], *enrolling)
                        ratios, waits = [*ratios, beside / alone], waits + own
                    print(
                        f"  {name}: {median(ratios):.2f} of the pace alone ({min(ratios):.2f} to "
                        f"{max(ratios):.2f}), each answer in {median(waits):.2f} s; "
                        f"the target is {'met' if median(ratios) > TARGET else 'MISSED'}",
                        flush=True,
                    )


if __name__ == "__main__":
    main()
