"""A large import runs in another process, and a stream of small ones leaves room for enrolment."""

import io
import json
import os
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from armwise.errors import Unavailable
from armwise.features.imports import outcome_files, routes, separate_process
from armwise.features.imports.separate_process import LARGE_BYTES, run_import
from armwise.features.participants.outcomes import record_outcomes
from armwise.features.participants.pacing import Pacing
from armwise.features.participants.review import Report
from armwise.runtime.access import system_actor
from armwise.runtime.context import changing
from armwise.runtime.service import wall_clock
from armwise.storage import facts
from armwise.trial import events
from armwise.trial.facts import RECORDED, Said
from tests.support.clinic import Clinic
from tests.support.visitor import visitor

pytestmark = pytest.mark.slow

OUTCOMES, STAFF = "/trials/t/outcomes", system_actor("tests", "coordinator")
PADDING = b" " * LARGE_BYTES


def in_real_time(home):
    clinic = Clinic(home)
    clinic.service.clock = wall_clock
    clinic.start()
    clinic.enrol(4)
    return clinic


@pytest.fixture
def real(home):
    with closing((clinic := in_real_time(home)).service):
        yield clinic


def large_file(*rows):
    return "\n".join(["id,responded,note", *(f"{row},{'x' * 30_000}" for row in rows * 5)]).encode()


def stored(clinic):
    with clinic.service.database.read() as connection:
        return {each.sequence: each.value for each in facts.outcomes.page(connection, "t", 0, None)}


def test_another_process_records_all_of_a_large_body_or_refuses_it_in_the_same_words(
    either_home, monkeypatch
):
    def send(rows, padding, expect):
        body = json.dumps({"outcomes": [{"participant": id, "value": value} for id, value in rows]}).encode()
        return clinic.coordinator.post(OUTCOMES, data=body + padding, expect=expect)

    with closing((clinic := in_real_time(either_home)).service):
        refusal = send(wrong := [("p1", 1), ("nobody", 0)], b"", 422)
        monkeypatch.delattr(routes, "record_outcomes")  # so this process could not do it
        assert send(wrong, PADDING, 422)["errors"] == refusal["errors"]
        assert stored(clinic) == {}
        assert send([("p1", 1), ("p2", 0)], PADDING, 200)["recorded"] == 2
        assert stored(clinic) == {1: 1, 2: 0}
        clinic.assert_history_holds()


def test_a_large_files_preview_hides_and_records_what_a_small_ones_does(real, monkeypatch):
    def preview(content):
        answer = real.coordinator.post(f"{OUTCOMES}?dry_run=true&reason=Checked", data=content)
        return answer["preview"], real.auditor.items("/trials/t/audit")[-1]

    record_outcomes(real.service, STAFF, "t", [Report("p1", 0)])
    small, small_read = preview(b"id,responded\np1,1\np2,1")
    monkeypatch.delattr(outcome_files, "read_table")
    large, large_read = preview(content := large_file("p1,1", "p2,1"))
    assert large == small
    assert "stored_value" not in large["overwrites"][0]
    assert (large_read["action"], large_read["sequence"]) == (
        small_read["action"],
        small_read["sequence"] + 1,
    )
    form = {"kind": "outcomes", "reason": "Checked.", "fingerprint": large["fingerprint"]}
    visitor(real, "coordinator").submit(
        "/trials/t/upload", "record", form | {"file": (io.BytesIO(content), "a")}
    )
    assert stored(real) == {1: 1, 2: 1}


def test_a_large_import_is_turned_away_at_once_while_too_many_are_under_way(real):
    with ExitStack() as others:
        for _ in range(separate_process.MOST_ADMITTED):
            others.enter_context(separate_process._PLACES)
        real.coordinator.post(OUTCOMES, data=large_file("p1,1"), expect=429)
        real.coordinator.post(OUTCOMES, data=b"id,responded\np2,1")
    assert stored(real) == {2: 1}


def stop_halfway(service, actor, trial_id, content, server=None):
    with changing(service, actor, trial_id, None) as transaction:
        transaction.apply(events.OutcomesRecorded({1: Said(RECORDED, 1.0)}, (), None, None))
        if server is None:
            raise ValueError(f"p1 had {'alder'}")
        os.kill(server, signal.SIGKILL)
        time.sleep(60)


def test_an_import_whose_process_fails_stores_nothing_and_logs_no_data(real, capfd, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(Path(__file__).parents[3]), *sys.path]))
    with pytest.raises(Unavailable, match="Send it again"):
        run_import(stop_halfway, real.service, STAFF, "t", PADDING)
    assert stored(real) == {}
    assert "ValueError" in (logged := capfd.readouterr().err)
    assert "alder" not in logged


def test_an_import_does_not_outlive_a_server_that_is_killed(real):
    server = (
        f"from {__name__} import *; from armwise.runtime.service import Service;"
        f"from armwise.storage.home import Home;"
        f"service = Service.open(Home(Path({str(real.home.folder)!r})));"
        f"run_import(stop_halfway, service, STAFF, 't', PADDING, server=os.getpid())"
    )
    variables = os.environ | {"PYTHONPATH": os.pathsep.join([str(Path(__file__).parents[3]), *sys.path])}
    assert subprocess.run([sys.executable, "-c", server], env=variables).returncode == -signal.SIGKILL
    real.enrol(1)  # which would be refused if the lock were still held
    assert stored(real) == {}


def test_a_bulk_request_waits_only_where_someone_has_enrolled_since_the_last_began():
    pacing = Pacing((waits := []).append)

    def bulk():
        with pacing.bulk():
            began = time.thread_time()
            while time.thread_time() < began + 0.3:
                pass

    pacing.note_enrolment()
    bulk()
    bulk()
    assert waits == []
    pacing.note_enrolment()
    bulk()
    assert len(waits) == 1
