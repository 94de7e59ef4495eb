"""Hard kills, a full disk and a database that goes away."""

import os
import resource
import signal
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import psycopg
import pytest
import requests

from armwise.storage import database
from armwise.storage.home import Home, postgresql_url
from tests.support.client import Client, add_operator, at_once
from tests.support.crashes import survive_kills
from tests.support.load import Load
from tests.support.postgres import Postgres
from tests.support.processes import Process, command, eventually, serving, session

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit a running process.")
BATCH = [f"p{number}" for number in range(30)]


def test_hard_kills_lose_nothing_acknowledged_and_repeat_nothing(either_home):
    tally = survive_kills(either_home, kills=4)
    assert tally["cut_off"] > 0 and tally["participants"] > 4


def assert_told_to_retry(reply):
    assert (reply.status_code, reply.headers["Retry-After"]) == (503, "1"), reply.text
    assert "Send the same request again" in reply.json["detail"]


@contextmanager
def disk_full(process, largest_file=2**15):
    """The process cannot write past `largest_file` bytes of any file. Its log fits, but no commit does."""
    members = process.members()
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    for pid in members:
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (largest_file, before[1]))
    yield
    for pid in members:
        resource.prlimit(pid, resource.RLIMIT_FSIZE, before)


@on_linux
def test_a_full_disk_gives_503_and_the_service_recovers_with_its_scheduler(home, token):
    with serving(home, warm=True) as server, serving(home, "--no-scheduler", warm=True) as other:
        client = Client(server, token)
        client.start()
        with disk_full(server):
            assert_told_to_retry(client.send("POST", "/trials/t/participants", {"id": "refused"}))
            assert client.get("/trials/t")["enrolled"] == 0
            # A look falls due, through a server that still has room.
            Client(other, token).enrol_with_outcomes(BATCH)
            failures = server.log.count("the scheduler failed")
            eventually(lambda: server.log.count("the scheduler failed") > failures)
            assert client.plan_number() == 1
        eventually(lambda: client.plan_number() == 2)
        assert client.post("/trials/t/participants", {"id": "refused"}, expect=201)["sequence"] == 31
        assert "refused" not in server.log
    command(home, "check")


@on_linux
def test_a_log_that_is_on_the_full_disk_too_stops_nothing(home, token):
    with serving(home, warm=True) as server, serving(home, "--no-scheduler", warm=True) as other:
        client = Client(server, token)
        client.start()
        with disk_full(server, largest_file=0):
            assert_told_to_retry(client.send("POST", "/trials/t/participants", {"id": "refused"}))
            Client(other, token).enrol_with_outcomes(BATCH)
        eventually(lambda: client.plan_number() == 2)


@on_linux
def test_a_disk_that_fills_in_mid_commit_under_load_loses_nothing(home, token):
    with serving(home, warm=True) as server:
        with Load([server], token) as load:
            eventually(lambda: load.enrolled > 10)
            room = home.sqlite_file.with_name("armwise.db-wal").stat().st_size + 100_000
            with disk_full(server, room):
                eventually(lambda: all(client.unavailable for client in load.clients))
            before = load.enrolled
            eventually(lambda: load.enrolled > before + 10)
        load.audit()
    command(home, "check")


@on_linux
@pytest.mark.parametrize("room", [-1, 100_000], ids=["past the limit", "reaching it"])
def test_the_service_is_not_ready_while_a_file_size_limit_fails_its_writes(home, token, room):
    with serving(home, "--no-scheduler", warm=True) as server:
        client = Client(server, token)
        client.start()
        with disk_full(server, home.sqlite_file.with_name("armwise.db-wal").stat().st_size + room):
            replies = (client.send("POST", "/trials/t/participants", {"id": id}) for id in BATCH)
            assert_told_to_retry(next(reply for reply in replies if reply.status_code != 201))
            refusal = requests.get(f"{server.url}/readyz", timeout=30)
            assert (refusal.status_code, refusal.json()["detail"]) == (
                503,
                "The database cannot be written to.",
            )
            assert "limit on the size of a file" in server.log and server.is_up()
        assert requests.get(f"{server.url}/readyz", timeout=30).ok


def limit_files():
    resource.setrlimit(resource.RLIMIT_FSIZE, (2**16, 2**16))


def test_a_backup_that_cannot_be_written_says_so_in_one_line_and_leaves_nothing(home, token, tmp_path):
    (folder := tmp_path / "backups").mkdir()
    said = Process(home, "backup", folder / "copy.zip", warm=True, prepare=limit_files).finish(expect=2)
    assert said.startswith("armwise: No backup was made") and said.count("\n") == 1
    assert list(folder.iterdir()) == []


@pytest.fixture
def own_postgres(postgres):
    """A server of its own, since it will be stopped."""
    server = Postgres()
    yield server
    server.remove()


@on_linux
def test_a_stalled_postgresql_gives_503_and_a_log_line_however_many_are_waiting(home, own_postgres):
    home = Home(home.folder, postgresql_url(own_postgres.new_database()))
    token = add_operator(home)
    with serving(home, warm=True) as server, Process(home, "scheduler", warm=True) as scheduler:
        client = Client(server, token)
        client.start()
        eventually(lambda: "has started" in scheduler.log)

        def ask(number):
            method, path = [
                ("GET", "/healthz"),
                ("GET", "/readyz"),
                ("POST", "/api/v1/trials/t/participants"),
            ][number % 3]
            with session(token) as caller:
                return caller.request(method, server.url + path, json={"id": "p0"}, timeout=30).status_code

        # Far more than the server has threads.
        with own_postgres.stalled(), ThreadPoolExecutor(120) as pool:
            assert set(pool.map(ask, range(120))) == {503}
            eventually(lambda: all("will keep trying" in each.log for each in (server, scheduler)), 30)
        assert all("PostgreSQL has stalled" in each.log for each in (server, scheduler))
        assert server.log.count("a request failed") == 120
        eventually(server.is_up)
        client.enrol_with_outcomes(BATCH)
        eventually(lambda: client.plan_number() == 2)
    command(home, "check")


def test_a_postgresql_crash_gives_503_and_the_service_recovers_with_its_schedulers(home, own_postgres):
    url = own_postgres.new_database()
    # Armwise must keep its promises on a server that was set up to break them.
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute("ALTER ROLE armwise SET synchronous_commit = off")
        connection.execute("ALTER ROLE armwise SET default_transaction_isolation = serializable")
    home = Home(home.folder, postgresql_url(url))
    token = add_operator(home)
    with serving(home, warm=True) as server, Process(home, "scheduler", warm=True) as scheduler:
        client = Client(server, token)
        client.start()
        with Load([server], token) as load:
            eventually(lambda: load.enrolled > 30)
            assert not any(each.unavailable for each in load.clients)
            own_postgres.stop()
            try:
                assert_told_to_retry(client.send("POST", "/trials/t/participants", {"id": "refused"}))
                assert not server.is_up()
                eventually(lambda: all("will keep trying" in each.log for each in (server, scheduler)))
            finally:
                own_postgres.start()
            before = load.enrolled
            eventually(lambda: load.enrolled > before + 10)
        load.audit()
        # Each scheduler is then shown to be alive, with the other out of the way.
        for other, ids, plan in ((scheduler, BATCH, 2), (server, [f"{id}b" for id in BATCH], 3)):
            with serving(home, "--no-scheduler", warm=True) as spare, frozen(other):
                client = Client(spare, token)
                client.enrol_with_outcomes(ids)
                eventually(lambda client=client, plan=plan: client.plan_number() == plan)
    command(home, "check")


@contextmanager
def frozen(process):
    os.killpg(process.process.pid, signal.SIGSTOP)
    yield
    os.killpg(process.process.pid, signal.SIGCONT)


def be_impatient():
    database._PATIENCE_SECONDS = 0.5


def test_a_process_that_stalls_in_mid_write_gives_503_until_it_lets_go(home, token):
    with serving(home, "--no-scheduler", warm=True, prepare=be_impatient) as server:
        client = Client(server, token)
        client.start()
        with closing(home.database()) as stalled, stalled.write() as connection:
            # The turn outlasts SQLite's own lock, so that nobody writes during a commit's checkpoint.
            connection.exec_driver_sql("COMMIT")
            assert_told_to_retry(client.send("POST", "/trials/t/participants", {"id": "p0"}))
            connection.exec_driver_sql("BEGIN")
        client.post("/trials/t/participants", {"id": "p0"}, expect=201)


def test_a_database_that_another_program_keeps_locked_gives_503_and_can_still_be_read(home, token):
    with serving(home, "--no-scheduler", warm=True, prepare=be_impatient) as server:
        client = Client(server, token)
        client.start()
        with closing(sqlite3.connect(home.sqlite_file)) as other:
            other.execute("BEGIN IMMEDIATE")
            for reply in at_once(
                lambda n: Client(server, token).send("POST", "/trials/t/participants", {"id": f"p{n}"})
            ):
                assert_told_to_retry(reply)
            assert client.get("/trials/t")["enrolled"] == 0
        client.post("/trials/t/participants", {"id": "p0"}, expect=201)
