"""How fast a bundle verifies, and the server's memory while exporting one: python -m benchmarks.ledger"""

import argparse
import hashlib
import io
import json
import random
import re
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from sqlalchemy import insert

import armwise
from armwise import scheduler
from armwise.features.audit import history
from armwise.features.participants import enrolment
from armwise.features.participants.outcomes import record_outcomes
from armwise.features.participants.review import Report
from armwise.features.trials import lifecycle
from armwise.ledger.entry import seal
from armwise.ledger.event_records import record_of
from armwise.protocol import load_protocol
from armwise.protocol.participant import Participant
from armwise.runtime.access import system_actor
from armwise.runtime.context import changing
from armwise.runtime.service import Service
from armwise.storage import entries, tables
from armwise.trial.allocation import Allocator
from armwise.trial.events import Enrolled
from armwise.trial.machine import Applied
from benchmarks.homes import add_database_option, scratch_home
from benchmarks.pressure import STRATA, cpu_seconds
from tests.support.client import add_operator
from tests.support.processes import serving, session
from tests.support.protocols import protocol

TARGET = 10_000  # entries a second
_ACTOR = system_actor("benchmark", "statistician", "coordinator")
_BATCH = 500


def start_trial(service, sample_size, **changes):
    design = protocol(sample_size=sample_size, strata=STRATA, schedule={}, **changes)
    lifecycle.register(service, _ACTOR, load_protocol(design))
    lifecycle.activate(service, _ACTOR, "t")


def participant(number):
    return Participant(f"p{number}", strata={"sex": "fm"[number % 2]})


def closed_bundle(enrolments, blinding):
    """A whole trial through the real operations, with an entry for each enrolment."""
    chance = random.Random(1)
    with scratch_home("sqlite") as home, closing(Service.open(home, rehearsal_secret=b"\1" * 32)) as service:
        # The arms are alike, and at this risk no winner ends the trial early.
        start_trial(service, enrolments, blinding=blinding, policy={"risk": 0.0001})
        for first in range(0, enrolments, _BATCH):
            batch = [participant(number) for number in range(first, min(first + _BATCH, enrolments))]
            for each in batch:
                enrolment.enrol(service, _ACTOR, "t", each)
            record_outcomes(service, _ACTOR, "t", [Report(each.id, chance.randrange(2)) for each in batch])
            scheduler.tick(service)
        lifecycle.close(service, _ACTOR, "t", "Complete.")
        return b"".join(history.export_bundle(service, _ACTOR, "t"))


def time_verifying(enrolments, blinding):
    bundle, seconds, floors = closed_bundle(enrolments, blinding), [], []
    for _ in range(5):
        started = time.process_time()
        verification = armwise.verify(io.BytesIO(bundle))
        seconds.append(time.process_time() - started)
        started = time.process_time()
        for line in io.BytesIO(bundle):
            json.loads(line), hashlib.sha256(line).digest()
        floors.append(time.process_time() - started)
        assert verification and any("drawn again" in line for line in verification.proved), verification
    rate = verification.entries / median(seconds)
    print(
        f"{blinding}: {verification.entries:,} entries verify at {rate:,.0f} a second of CPU, in "
        f"{median(seconds) / median(floors):.1f} times as long as parsing and hashing each line; "
        f"the target of {TARGET:,} is {'met' if rate >= TARGET else 'MISSED'}",
        flush=True,
    )


def grow_ledger(service, length):
    """Single enrolments, written to the ledger alone and many to a commit: an export reads nothing else."""
    while True:
        with changing(service, _ACTOR, "t", None) as change:
            trial, secrets, now, rows = change.trial, change.secrets, change.now, []
            allocator = Allocator(change.randomiser(trial.plan), trial.plan_number, trial.plan)
            for number in range(change.next_entry, min(length, trial.ledger_length + 5000) + 1):
                drawn = allocator.draw_cohort(secrets, number, [participant(number)], now, number)
                record = record_of(trial, Enrolled(drawn), Applied())
                entry = seal(record, number, trial.ledger_head, now, _ACTOR.name)
                rows.append({"trial_id": "t", **entry._asdict(), **entries.filters(record, now, _ACTOR.name)})
                trial.ledger_length, trial.ledger_head = number, entry.hash
            if not rows:
                return
            change.connection.execute(insert(tables.ledger), rows)


def mebibytes(pid, field):
    return int(re.search(rf"{field}:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024


def measure_export(home, token, length):
    with serving(home, "--no-scheduler") as server:
        (worker,) = set(server.members()) - {server.process.pid}
        before, cpu, lines, size = mebibytes(worker, "VmRSS"), cpu_seconds(server), 0, 0
        with session(token).get(f"{server.api}/trials/t/audit/bundle", stream=True) as response:
            for chunk in response.iter_content(None):
                lines, size = lines + chunk.count(b"\n"), size + len(chunk)
        assert lines > length, "The bundle is not whole."
        spent = cpu_seconds(server) - cpu
        return (
            f"{length:,} entries ({size / 2**20:,.0f} MiB) export in {spent:.1f} s of CPU; "
            f"the worker holds {before:.1f} MiB before and {mebibytes(worker, 'VmHWM'):.1f} MiB at its peak"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--enrolments", type=int, default=10_000, help="To verify. 0 leaves this out.")
    parser.add_argument(
        "--export", type=int, nargs="*", default=[10_000, 100_000, 1_000_000], help="Lengths."
    )
    add_database_option(parser)
    options = parser.parse_args()
    for blinding in ("open", "blinded") if options.enrolments else ():
        time_verifying(options.enrolments, blinding)
    for database in options.database if options.export else ():
        with scratch_home(database) as home:
            token = add_operator(home)
            with closing(Service.open(home)) as service:
                start_trial(service, max(options.export))
                for length in sorted(options.export):
                    grow_ledger(service, length)
                    print(f"{database}: {measure_export(home, token, length)}", flush=True)


if __name__ == "__main__":
    main()
