"""PostgreSQL as hosts set it up: with other defaults, behind PgBouncer, quick to drop idle connections."""

from contextlib import closing, contextmanager

import psycopg
import pytest

from armwise.errors import Misconfigured, Unavailable
from armwise.storage.database import Database
from armwise.storage.home import Home, postgresql_url
from tests.support.client import Client, add_operator, at_once
from tests.support.clinic import Clinic
from tests.support.postgres import Proxy
from tests.support.processes import command, eventually, serving

UNHELPFUL = {
    "extra_float_digits": "0",
    "synchronous_commit": "off",
    "lock_timeout": "0",
    "statement_timeout": "10s",
    "idle_in_transaction_session_timeout": "0",
    "default_transaction_isolation": "serializable",
    "client_encoding": "LATIN1",
}
NEEDED = {
    "extra_float_digits": "3",
    "synchronous_commit": "on",
    "lock_timeout": "25s",
    "statement_timeout": "0",
    "idle_in_transaction_session_timeout": "2min",
    "client_encoding": "UTF8",
}
SCORE = {"name": "score", "type": "continuous", "better": "higher", "follow_up_days": 0}
OTHERS = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"


def opened(url):
    return closing(Database(postgresql_url(url)))


@contextmanager
def clinic_at(home, url):
    home = Home(home.folder, postgresql_url(url))
    home.upgrade()
    with closing((clinic := Clinic(home)).service):
        yield clinic


def test_every_statement_runs_under_armwises_settings_whatever_the_roles_are(postgres, reach):
    with opened(reach(postgres, postgres.new_database(**UNHELPFUL))) as database:
        for way in (database.read, database.snapshot, database.write, database.long_write) * 3:
            with way() as connection:
                assert {
                    name: connection.exec_driver_sql(f"SHOW {name}").scalar() for name in NEEDED
                } == NEEDED


def test_a_stricter_kind_of_commit_is_left_as_it_is(postgres, reach):
    url = reach(postgres, postgres.new_database(synchronous_commit="remote_apply"))
    with opened(url) as database, database.write() as connection:
        assert connection.exec_driver_sql("SHOW synchronous_commit").scalar() == "remote_apply"


def test_values_and_ids_come_back_exactly_so_a_retry_and_the_check_pass(home, postgres, reach):
    with clinic_at(home, reach(postgres, postgres.new_database(**UNHELPFUL))) as clinic:
        clinic.start(outcome=SCORE)
        clinic.coordinator.post("/trials/t/participants", {"id": "患者"}, expect=201)
        for _ in range(2):
            answer = clinic.coordinator.put("/trials/t/participants/患者/outcome", {"value": 0.1 + 0.2})
            assert answer["outcome"]["value"] == 0.30000000000000004
        clinic.assert_history_holds()


@pytest.mark.slow
@pytest.mark.parametrize("way", ["read", "write"])
def test_a_wait_for_a_lock_ends_when_armwise_says_and_no_sooner(postgres, reach, monkeypatch, way):
    monkeypatch.setattr("armwise.storage.database._PATIENCE_SECONDS", 0.8)
    url = postgres.new_database(lock_timeout=0, statement_timeout="500ms")
    with opened(reach(postgres, url)) as database, psycopg.connect(url) as other:
        other.execute("SET statement_timeout = 0; CREATE TABLE kept (); COMMIT; BEGIN; LOCK kept")
        with pytest.raises(Unavailable) as refusal, getattr(database, way)() as connection:
            connection.exec_driver_sql("SELECT count(*) FROM kept")
        assert "lock timeout" in refusal.value.cause
        other.rollback()
        with getattr(database, way)() as connection:
            assert connection.exec_driver_sql("SELECT count(*) FROM kept").scalar() == 0


def test_nothing_is_left_in_a_session_that_the_pooler_lends_to_others(home, postgres, pgbouncer):
    url = pgbouncer(postgres, sessions=1).before(postgres.new_database(**UNHELPFUL))
    with clinic_at(home, url) as clinic, psycopg.connect(url, autocommit=True) as other:
        clinic.start()
        for _ in range(8):
            clinic.record(clinic.enrol(2))
        # PgBouncer itself sets the encoding for each client.
        left = other.execute("""
            SELECT name FROM pg_prepared_statements
            UNION SELECT name FROM pg_settings WHERE source = 'session' AND name !~ '^transaction|encoding'
            UNION SELECT locktype FROM pg_locks WHERE locktype = 'advisory' AND pid = pg_backend_pid()""")
        assert left.fetchall() == []


@pytest.mark.slow
@pytest.mark.parametrize("sessions", [1, 4])
def test_many_sites_run_a_trial_through_a_pooler_with_few_sessions(home, postgres, pgbouncer, sessions):
    url = pgbouncer(postgres, sessions=sessions).before(postgres.new_database(**UNHELPFUL))
    home = Home(home.folder, postgresql_url(url))
    token = add_operator(home)
    with serving(home, "--workers", 2, warm=True) as server:
        client = Client(server, token)
        client.start(sample_size=200, schedule={"type": "counts", "at": [30]})

        def site(number):
            """Two sites send each participant."""
            own, ids = Client(server, token), [f"p{number // 2}-{each}" for each in range(8)]
            replies = [own.send("POST", "/trials/t/participants", {"id": id}) for id in ids]
            replies += [own.send("PUT", f"/trials/t/participants/{id}/outcome", {"value": 1}) for id in ids]
            return [reply.status_code for reply in replies]

        statuses = [status for some in at_once(site) for status in some]
        assert sorted(statuses) == [200] * 192 + [201] * 64
        eventually(lambda: client.plan_number() == 2)
        assert [each["sequence"] for each in client.items("/trials/t/participants")] == [*range(1, 65)]
        assert client.send("GET", "/trials/t/audit/bundle").status_code == 200
        assert client.get("/trials/t/audit/check")["ok"]
        assert "a request failed" not in server.log
    command(home, "check")


@pytest.mark.parametrize("encoding", ["LATIN1", "SQL_ASCII"])
def test_a_database_that_is_not_utf8_is_refused_before_anything_is_made(home, postgres, reach, encoding):
    url = postgres.new_database(f"ENCODING {encoding} LOCALE 'C' TEMPLATE template0")
    home = Home(home.folder, postgresql_url(reach(postgres, url)))
    for use in (home.upgrade, home.open):
        with pytest.raises(Misconfigured, match=f"encoding is {encoding}, and Armwise needs UTF8"):
            use()
    with psycopg.connect(url) as connection:
        assert connection.execute("SELECT 1 FROM pg_tables WHERE schemaname = 'public'").fetchall() == []
    assert not home.key_file.exists()


def test_the_first_request_after_the_server_hung_up_on_an_idle_connection_succeeds(home, postgres):
    url = postgres.new_database()
    with clinic_at(home, url) as clinic, psycopg.connect(url, autocommit=True) as admin:
        clinic.start()
        assert admin.execute(f"SELECT pg_terminate_backend(pid) {OTHERS}").fetchall()
        eventually(lambda: not admin.execute(f"SELECT 1 {OTHERS}").fetchall())
        clinic.coordinator.post("/trials/t/participants", {"id": "p1"}, expect=201)


def test_the_first_request_after_the_pooler_hung_up_on_an_idle_connection_succeeds(home, postgres, pgbouncer):
    pooler = pgbouncer(postgres, client_idle_timeout=1)
    with clinic_at(home, pooler.before(postgres.new_database())) as clinic:
        clinic.start()
        before = pooler.log.count("closing because: client_idle_timeout")
        eventually(lambda: pooler.log.count("closing because: client_idle_timeout") > before)
        clinic.coordinator.post("/trials/t/participants", {"id": "p1"}, expect=201)


def test_the_first_request_after_an_idle_connection_was_dropped_in_silence_succeeds(
    home, postgres, monkeypatch
):
    with Proxy(postgres) as proxy:
        url = postgres.new_database().replace(f":{postgres.port}/", f":{proxy.port}/")
        with clinic_at(home, url) as clinic:
            clinic.start()
            proxy.forget_connections()
            monkeypatch.setattr("armwise.storage.postgresql.stalls._LONG_IDLE_SECONDS", 0)
            clinic.coordinator.post("/trials/t/participants", {"id": "p1"}, expect=201)
