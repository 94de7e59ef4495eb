"""Connections and transactions, alike for SQLite and PostgreSQL."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import DBAPIError, InterfaceError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from armwise.errors import Unavailable

_PATIENCE_SECONDS = 30
_READ_ONLY = "25006"  # what a PostgreSQL standby answers, and a hosted server whose disk is full
# Statements run outside any transaction until one is begun by name, so a lone read costs one round trip.
# Parameters are hidden because an error's text must not carry an arm or an outcome into a log.
_ENGINE_OPTIONS: dict[str, Any] = {
    "isolation_level": "AUTOCOMMIT",
    "hide_parameters": True,
    "pool_size": 20,
    "max_overflow": 10,
    "pool_use_lifo": True,
    "pool_timeout": _PATIENCE_SECONDS,
}


class Database:
    def __init__(self, url: URL) -> None:
        self.url = url
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self.engine = _sqlite_engine(url) if self.is_sqlite else _postgresql_engine(url)
        # SQLite's own waiting sleeps and polls. Threads queue far more fairly on a lock.
        self._one_writer = threading.Lock()

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """Each statement sees all that was committed before it."""
        try:
            with self.engine.connect() as connection:
                yield connection
        except PoolTimeout:
            raise _unavailable("every connection stayed busy") from None
        except DBAPIError as error:
            if not _is_outage(error):
                raise
            raise _unavailable(str(error.orig).partition("\n")[0]) from None

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """Every statement sees the database as it was at the first."""
        with self.read() as connection:
            connection.exec_driver_sql("BEGIN" if self.is_sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ")
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """A transaction that commits if the block ends normally, and otherwise leaves nothing behind."""
        with self._turn_to_write() if self.is_sqlite else nullcontext(), self.read() as connection:
            # SQLite has no FOR UPDATE, and refuses to turn a reader into a writer once another has written.
            # In PostgreSQL, whoever waited for a lock must then see what its holder wrote.
            connection.exec_driver_sql(
                "BEGIN IMMEDIATE" if self.is_sqlite else "BEGIN ISOLATION LEVEL READ COMMITTED"
            )
            yield connection
            connection.commit()

    @contextmanager
    def _turn_to_write(self) -> Iterator[None]:
        if not self._one_writer.acquire(timeout=_PATIENCE_SECONDS):
            raise _unavailable("another write held the database for too long")
        try:
            yield
        finally:
            self._one_writer.release()

    def close(self) -> None:
        self.engine.dispose()


def _is_outage(error: DBAPIError) -> bool:
    return (
        isinstance(error, OperationalError | InterfaceError)
        or error.connection_invalidated
        or getattr(error.orig, "sqlstate", None) == _READ_ONLY
    )


def _unavailable(cause: str) -> Unavailable:
    return Unavailable("The database is not available. Send the same request again.", cause=cause)


def _sqlite_engine(url: URL) -> Engine:
    engine = create_engine(url, connect_args={"timeout": _PATIENCE_SECONDS}, **_ENGINE_OPTIONS)

    @event.listens_for(engine, "connect")
    def make_durable(connection: sqlite3.Connection, record: Any) -> None:
        # On macOS only `fullfsync` reaches the disk itself.
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgresql_engine(url: URL) -> Engine:
    # Left to the system, a server that vanished without a word would be waited for for hours.
    limits = {
        "connect_timeout": 5,
        "keepalives_idle": 10,
        "keepalives_interval": 5,
        "tcp_user_timeout": 30_000,
    }
    unstated = {name: value for name, value in limits.items() if name not in url.query}
    engine = create_engine(url, connect_args=unstated, **_ENGINE_OPTIONS)

    @event.listens_for(engine, "connect")
    def set_up_session(connection: Any, record: Any) -> None:
        connection.execute(f"SET lock_timeout = '{_PATIENCE_SECONDS}s'")
        # A replica that vanishes in mid-transaction must not hold a trial's lock for ever.
        connection.execute("SET idle_in_transaction_session_timeout = '120s'")
        # A server tuned for speed would acknowledge commits that a crash then loses.
        if connection.execute("SHOW synchronous_commit").fetchone() == ("off",):
            connection.execute("SET synchronous_commit = on")
        connection.commit()

    return engine
