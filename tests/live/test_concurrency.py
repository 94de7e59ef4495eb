"""Many clients, servers, schedulers and commands at the same moment."""

import random
import threading
from collections import Counter, defaultdict
from contextlib import ExitStack

import psycopg
import pytest

from tests.support.client import CLIENTS, Client, add_operator, at_once
from tests.support.load import Load
from tests.support.processes import Process, command, eventually, serving


@pytest.fixture
def clients(either_home, either_token):
    """Two workers, so that the database's own locks are what keeps order."""
    with serving(either_home, "--workers", 2, warm=True) as server:
        yield [Client(server, either_token) for _ in range(CLIENTS)]
    command(either_home, "check")


def race(clients, requests):
    """Client n sends `requests(n)`, starting together with the others. Returns each status with its body."""
    start = threading.Barrier(len(clients))

    def send(number):
        start.wait()
        return [clients[number].send("POST", f"/trials/t/{route}", body) for route, body in requests(number)]

    return [(reply.status_code, reply.json) for replies in at_once(send) for reply in replies]


def one(id):
    return "participants", {"id": id}


def cohort(*ids):
    return "cohorts", {"participants": [{"id": id} for id in ids]}


def stored(client):
    found = client.items("/trials/t/participants?limit=1000")
    assert [each["sequence"] for each in found] == [*range(1, len(found) + 1)]
    return {each["id"]: each for each in found}


def test_sixteen_clients_with_retries_get_one_assignment_each_across_a_look(clients):
    first = clients[0]
    first.start(sample_size=200, schedule={"type": "counts", "at": [60]}, policy={"on_winner": "continue"})
    first.enrol_with_outcomes([f"early{number}" for number in range(58)], succeed=("alder", "birch"))

    def send_wave(wave):
        """Each participant is sent by two clients at once, and again by one of them."""

        def requests(number):
            ids = [f"w{wave}-{number // 2}-{turn}" for turn in range(6)]
            return [*map(one, ids), *map(one, random.Random(number).sample(ids, 3))]

        return race(clients, requests)

    replies = send_wave(1)
    eventually(lambda: first.plan_number() == 2)
    replies += send_wave(2)
    statuses, found = defaultdict(list), stored(first)
    for status, assignment in replies:
        assert status in (200, 201), assignment
        assert assignment.items() <= found[assignment["id"]].items()
        statuses[assignment["id"]].append(status)
    assert len(found) == 58 + len(statuses) == 58 + 96
    assert all(seen.count(201) == 1 for seen in statuses.values())
    plans = [each["plan"] for each in found.values()]
    assert plans == sorted(plans)
    assert {each["arm"] for each in found.values() if each["plan"] == 2} == {"alder", "birch"}


def test_a_boundary_that_pauses_and_the_sample_size_each_give_their_last_place_to_one_client(clients):
    first = clients[0]
    first.start(sample_size=60, schedule={"type": "counts", "at": [30], "while_waiting": "pause"})
    for limit in (30, 60):
        first.post("/trials/t/cohorts", cohort(*(f"before{limit}-{number}" for number in range(29)))[1])

        def requests(number, limit=limit):
            id = f"racer{limit}-{number}"
            return [cohort(f"{id}a", f"{id}b"), one(id), one(id)]

        replies = race(clients, requests)
        assert Counter(status for status, _ in replies) == {201: 1, 200: 1, 409: 3 * CLIENTS - 2}
        winner, retry = (body for status, body in replies if status != 409)
        found = stored(first)
        assert winner == retry and winner["sequence"] == len(found) == limit
        first.post("/trials/t/outcomes", {"outcomes": [{"participant": id, "value": 1} for id in found]})
        eventually(lambda: first.plan_number() == 2)


def test_two_servers_and_two_schedulers_run_each_look_exactly_once(postgres_home):
    home, token, trials = postgres_home, add_operator(postgres_home), ("a", "b", "c")
    with ExitStack() as running:
        servers = [running.enter_context(serving(home, "--no-scheduler", warm=True)) for _ in range(2)]
        schedulers = [running.enter_context(Process(home, "scheduler", warm=True)) for _ in range(2)]
        clients = [Client(server, token) for server in servers]
        for trial in trials:
            clients[0].start(id=trial, schedule={"type": "counts", "at": [20, 40, 60, 80]})
        url = home.postgresql_url.set(drivername="postgresql").render_as_string()
        database = running.enter_context(psycopg.connect(url, autocommit=True))
        for batch in range(4):
            # While this table is locked, each scheduler finds each look due and then waits, so all are raced.
            with database.transaction():
                database.execute("LOCK looks IN SHARE MODE")
                for trial in trials:
                    ids = [f"p{batch}-{number}" for number in range(20)]
                    clients[batch % 2].enrol_with_outcomes(ids, trial=trial)
                eventually(lambda: waiting(database) == len(schedulers) * len(trials))
            eventually(lambda batch=batch: all(clients[1].plan_number(t) == batch + 2 for t in trials))
        for trial in trials:
            assert [look["boundary"] for look in clients[0].items(f"/trials/{trial}/looks")] == [1, 2, 3, 4]

        def log():
            return "".join(scheduler.log for scheduler in schedulers)

        eventually(lambda: log().count("was published") == 4 * len(trials))
        with Load(servers, token) as load:
            eventually(lambda: load.enrolled > 150)
        load.audit()
        assert '"error"' not in log()
    command(home, "check")


def waiting(database):
    return database.execute("SELECT count(*) FROM pg_locks WHERE NOT granted").fetchone()[0]


def test_commands_that_meet_a_new_home_together_share_one_database_and_one_key(home):
    commands = [("user", "add", f"user{number}", "--role", "auditor") for number in range(4)]
    commands += [("db", "upgrade"), ("db", "upgrade"), ("tick",), ("public-key",)]
    said = [each.finish() for each in [Process(home, *arguments, warm=True) for arguments in commands]]
    assert said[-1] == command(home, "public-key")
    assert all(f"user{number}" in command(home, "user", "list") for number in range(4))
    command(home, "check")
    assert not list(home.folder.glob(".*"))


def test_upgrades_of_a_new_postgresql_database_may_run_together(postgres_home):
    for upgrade in [Process(postgres_home, "db", "upgrade", warm=True) for _ in range(3)]:
        assert "The database is at schema" in upgrade.finish()
    command(postgres_home, "check")
