"""An address that lists several PostgreSQL servers."""

import socket
from contextlib import closing

import psycopg
import pytest
from psycopg.conninfo import conninfo_to_dict

from armwise.errors import Misconfigured, Unavailable
from armwise.storage.home import Home, postgresql_url
from tests.support.clinic import Clinic
from tests.support.postgres import Postgres


@pytest.fixture
def refusing_ports():
    """Held, so that nothing else can answer on them."""
    with socket.socket() as first, socket.socket() as second:
        for each in (first, second):
            each.bind(("127.0.0.1", 0))
        yield first.getsockname()[1], second.getsockname()[1]


@pytest.mark.parametrize(
    "address",
    [
        "postgresql://u:p@one:5432,two:5433/d",
        "postgres://u:p%40,x@one,two:5433,three/d?sslmode=require&target_session_attrs=primary",
        "postgresql://one,two/d",
        "postgresql://u@one:1,two:2",
        "postgresql://u@one:1,two:2?dbname=d&application_name=a,b",
        "postgresql://u@[::1]:5432,[2001:db8::2]:5433/d",
        "postgresql://u@%2Fvar%2Frun%2Fpostgresql:5432,two:5433/d",
        "postgresql://u@/d?host=one,two&port=1,2",
        "postgresql://u:a,b@one:5432/d,e",
    ],
)
def test_an_address_means_what_it_does_to_libpq(address):
    url = postgresql_url(address)
    _, given = url.get_dialect()().create_connect_args(url)
    given = {name: str(value) for name, value in given.items() if name != "context" and value != ","}
    assert given == {name: value for name, value in conninfo_to_dict(address).items() if value != ","}


def test_one_port_serves_every_host():
    for address in ("postgresql:///d?host=one,two&port=6432", "postgresql://one,two/d?port=6432"):
        assert postgresql_url(address).query == {"host": "one,two", "port": "6432,6432"}


@pytest.mark.parametrize(
    "address", ["postgresql://u:hidden@one:x,two/d", "postgresql://u:hidden@/d?host=a,b,c&port=1,2"]
)
def test_a_malformed_list_is_refused_without_quoting_the_password(address):
    with pytest.raises(Misconfigured, match="several hosts") as refusal:
        postgresql_url(address)
    assert "hidden" not in str(refusal.value)


def test_when_no_host_answers_each_is_named(home, refusing_ports):
    ports = refusing_ports
    home = Home(home.folder, postgresql_url("postgresql://u@127.0.0.1:{},127.0.0.1:{}/d".format(*ports)))
    assert home.whereabouts == "the PostgreSQL database d at 127.0.0.1,127.0.0.1"
    with pytest.raises(Misconfigured, match="port {} failed.*port {} failed".format(*ports)):
        home.open()


def test_enrolment_goes_to_the_primary_and_follows_a_failover(home, postgres, refusing_ports):
    primary = Postgres()
    url = primary.new_database()
    standby = Postgres(standby_of=primary)
    try:
        hosts = ",".join(f"127.0.0.1:{port}" for port in (refusing_ports[0], standby.port, primary.port))
        home = Home(home.folder, postgresql_url(url.replace(f"127.0.0.1:{primary.port}", hosts)))
        home.upgrade()
        with closing((clinic := Clinic(home)).service):
            clinic.start()
            first = clinic.coordinator.post("/trials/t/participants", {"id": "p1"}, expect=201)
            primary.stop("fast")  # which lets the standby catch up
            with psycopg.connect(standby.url("postgres"), autocommit=True) as admin:
                admin.execute("SELECT pg_promote()")
            assert clinic.coordinator.post("/trials/t/participants", {"id": "p1"}, expect=200) == first
            clinic.coordinator.post("/trials/t/participants", {"id": "p2"}, expect=201)
            clinic.assert_history_holds()
    finally:
        standby.remove()
        primary.remove()


def test_connections_to_a_host_that_has_become_read_only_are_given_up(home, postgres):
    with closing(Home(home.folder, postgresql_url(postgres.new_database())).database()) as database:
        with database.read() as connection:
            connection.exec_driver_sql("SET default_transaction_read_only = on")
        with pytest.raises(Unavailable), database.write() as connection:
            connection.exec_driver_sql("CREATE TABLE kept ()")
        with database.write() as connection:
            assert connection.exec_driver_sql("SHOW transaction_read_only").scalar() == "off"
