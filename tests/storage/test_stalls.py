"""Telling a PostgreSQL that has stalled from one that is busy."""

import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest

from armwise.errors import Unavailable
from armwise.storage.database import Database, on_driver
from armwise.storage.home import postgresql_url
from tests.support.postgres import Postgres, Proxy
from tests.support.processes import eventually

pytestmark = pytest.mark.slow

STALL_SECONDS = 2
LONGER = 2 * STALL_SECONDS


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr("armwise.storage.postgresql.stalls._STALL_SECONDS", STALL_SECONDS)


def opened(url, **changes):
    return closing(Database(postgresql_url(url).set(**changes)))


@pytest.mark.parametrize("rows", [1, 1000])
def test_a_connection_that_a_proxy_has_forgotten_is_given_up_with_its_transaction(postgres, rows):
    with Proxy(postgres) as proxy, opened(postgres.new_database(), port=proxy.port) as database:
        with database.write() as connection:
            connection.exec_driver_sql("CREATE TABLE kept (number integer)")
        with pytest.raises(Unavailable) as refusal, database.write() as connection:
            connection.exec_driver_sql("INSERT INTO kept VALUES (0)")
            proxy.forget_connections()
            on_driver(connection, "INSERT INTO kept VALUES (%s)", *[(1,)] * rows)
        assert "stalled" in refusal.value.cause
        with database.read() as connection:
            assert connection.exec_driver_sql("SELECT count(*) FROM kept").scalar() == 0


def test_long_statements_and_those_that_wait_their_turn_are_not_cut_off(postgres, reach):
    computing = f"""DO $$ BEGIN
        WHILE clock_timestamp() < statement_timestamp() + interval '{LONGER}s' LOOP END LOOP; END $$"""
    in_turn = f"SELECT pg_advisory_xact_lock(1), pg_sleep({LONGER})"
    with opened(reach(postgres, postgres.new_database())) as database, ThreadPoolExecutor() as pool:

        def run(statement):
            with database.write() as connection:
                connection.exec_driver_sql(statement)
                return connection.exec_driver_sql("SELECT 'done'").scalar()

        assert list(pool.map(run, [computing, in_turn, in_turn])) == ["done"] * 3


def test_a_long_read_is_found_in_whichever_session_the_pooler_lent_it(postgres, pgbouncer):
    url = pgbouncer(postgres).before(postgres.new_database())
    with opened(url) as database, database.read() as connection, psycopg.connect(url) as other:
        # Another client takes the one session that Armwise has used so far.
        ((taken,),) = other.execute("SELECT pg_backend_pid()")
        assert connection.exec_driver_sql(f"SELECT pg_backend_pid(), pg_sleep({LONGER})").scalar() != taken


def test_another_clients_work_in_the_same_session_is_no_sign_of_life(postgres, pgbouncer):
    """The commit goes through and its answer is lost. The pooler then lends the session to someone else."""
    pooler, url = pgbouncer(postgres, server_round_robin=0), postgres.new_database()
    with (
        Proxy(pooler) as proxy,
        opened(url, port=proxy.port) as database,
        psycopg.connect(url, autocommit=True) as admin,
        psycopg.connect(pooler.before(url), autocommit=True) as other,
        ThreadPoolExecutor() as pool,
    ):

        def keep_busy(session):
            eventually(lambda: admin.execute("SELECT to_regclass('kept')").fetchone()[0])
            with other.transaction():
                assert other.execute("SELECT pg_backend_pid()").fetchone() == (session,)
                other.execute("SELECT pg_sleep(30)")

        with pytest.raises(Unavailable), database.write() as connection:
            connection.exec_driver_sql("CREATE TABLE kept ()")
            session = connection.exec_driver_sql("SELECT pg_backend_pid()").scalar()
            busy = pool.submit(keep_busy, session)
            proxy.lose_answers()
        admin.execute("SELECT pg_cancel_backend(%s)", [session])
        assert isinstance(busy.exception(), psycopg.errors.QueryCanceled)


@pytest.mark.skipif(sys.platform != "linux", reason="It finds the server's processes in /proc.")
def test_a_server_that_stalls_behind_a_pooler_keeps_no_queue_of_requests_waiting(postgres, pgbouncer):
    url = pgbouncer(postgres).before(postgres.new_database()) + "?connect_timeout=2"
    with opened(url) as database, ThreadPoolExecutor(4) as pool:

        def ask(_=None):
            try:
                with database.read() as connection:
                    return connection.exec_driver_sql("SELECT 'answered'").scalar()
            except Unavailable as refusal:
                return refusal.cause

        assert ask() == "answered"
        with postgres.stalled():
            causes = list(pool.map(ask, range(40)))
        assert all("PostgreSQL has stalled" in cause for cause in causes)
        assert sum("does not answer new connections" in cause for cause in causes) > 25
        assert ask() == "answered"


def test_a_commit_that_the_server_holds_up_is_given_up_unless_it_is_a_migrations(postgres, reach):
    server = Postgres()
    url = server.new_database()
    try:
        with (
            opened(reach(server, url)) as database,
            psycopg.connect(url, autocommit=True) as admin,
            ThreadPoolExecutor() as pool,
        ):

            def require_standby(name):
                admin.execute(f"ALTER SYSTEM SET synchronous_standby_names = '{name}'")
                admin.execute("SELECT pg_reload_conf(), pg_sleep(1)")

            def create(table, transaction):
                with transaction() as connection:
                    connection.exec_driver_sql(f"CREATE TABLE {table} ()")

            require_standby("absent")
            try:
                migration = pool.submit(create, "migrated", database.long_write)
                waiting = "SELECT 1 FROM pg_stat_activity WHERE wait_event = 'SyncRep'"
                eventually(lambda: admin.execute(waiting).fetchone())
                for table in ("first", "second"):
                    with pytest.raises(Unavailable):
                        create(table, database.write)
            finally:
                require_standby("")
            migration.result()
    finally:
        server.remove()


@pytest.mark.parametrize("either_home", ["postgresql"], indirect=True)
def test_an_import_that_keeps_the_server_busy_for_longer_than_a_stall_is_recorded(either_clinic):
    clinic = either_clinic
    clinic.start()
    ids = clinic.enrol(40)
    with clinic.service.database.read() as connection:
        connection.exec_driver_sql(f"""
            CREATE FUNCTION slowly() RETURNS trigger LANGUAGE plpgsql
                AS 'BEGIN PERFORM pg_sleep({LONGER / len(ids)}); RETURN NEW; END';
            CREATE TRIGGER slowly BEFORE INSERT ON outcomes FOR EACH ROW EXECUTE FUNCTION slowly()""")
    assert clinic.record(ids)["recorded"] == 40
