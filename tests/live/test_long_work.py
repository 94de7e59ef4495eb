"""Long requests at a real server."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from armwise.app.server import THREADS
from armwise.ledger import records
from armwise.runtime.background import MOST_AT_ONCE
from tests.support.client import Client
from tests.support.held_work import holding
from tests.support.processes import eventually

T = "/trials/t"


def has_ended(pid):
    with suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "Z"
    return True


def test_past_the_limit_long_requests_are_turned_away_unrecorded_and_enrolment_goes_on(clinic, tmp_path):
    clinic.now = datetime.now(UTC)
    clinic.start()
    clinic.record(clinic.enrol(10))
    token, others = clinic.statistician.token, ["analysis", "participants.csv", "analysis/pack"]
    with holding(clinic.home, tmp_path / "gate") as (server, gate), ThreadPoolExecutor(2 * THREADS) as pool:

        def ask(path):
            return Client(server, token).send("GET", f"{T}/{path}")

        admitted = [pool.submit(ask, "participants.xlsx") for _ in range(MOST_AT_ONCE)]
        eventually(lambda: len(gate.arrivals()) == MOST_AT_ONCE, 100)
        refused = list(pool.map(ask, others * THREADS))
        Client(server, clinic.coordinator.token).post(f"{T}/participants", {"id": "meanwhile"}, expect=201)
        gate.open()
        assert [each.result().status_code for each in admitted] == [200] * MOST_AT_ONCE
        assert {(each.status_code, each.headers["Retry-After"]) for each in refused} == {(429, "5")}
        assert len(clinic.auditor.items(f"{T}/audit?action={records.READ}")) == MOST_AT_ONCE
        assert [ask("participants.csv").text.count("\n") for _ in range(MOST_AT_ONCE + 1)] == [12] * 7
        assert not any(arm in server.log for arm in ("alder", "birch", "cedar"))


def test_a_job_does_not_outlive_a_worker_that_is_killed(clinic, tmp_path):
    clinic.now = datetime.now(UTC)
    clinic.start()
    with holding(clinic.home, tmp_path / "gate") as (server, gate), ThreadPoolExecutor(1) as pool:
        asked = pool.submit(Client(server, clinic.statistician.token).send, "GET", f"{T}/analysis/report")
        (job,) = eventually(gate.arrivals)
        (worker,) = set(server.members()) - {server.process.pid, job}
        os.kill(worker, signal.SIGKILL)
        eventually(lambda: has_ended(job), 30)
        assert isinstance(asked.exception(), ConnectionError)
