"""Connections and transactions, alike for SQLite and PostgreSQL."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import InterfaceError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from armwise.errors import Unavailable

_PATIENCE_SECONDS = 30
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
        self._one_writer: AbstractContextManager[Any] = threading.Lock() if self.is_sqlite else nullcontext()

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """Each statement sees all that was committed before it."""
        try:
            with self.engine.connect() as connection:
                yield connection
        except (OperationalError, InterfaceError, PoolTimeout) as error:
            cause = str(getattr(error, "orig", error)).partition("\n")[0]
            raise Unavailable(
                "The database is not available. Send the same request again.", cause=cause
            ) from None

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """Every statement sees the database as it was at the first."""
        with self.read() as connection:
            connection.exec_driver_sql("BEGIN" if self.is_sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ")
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """A transaction that commits if the block ends normally, and otherwise leaves nothing behind."""
        with self._one_writer, self.read() as connection:
            # SQLite has no FOR UPDATE, and refuses to turn a reader into a writer once another has written.
            connection.exec_driver_sql("BEGIN IMMEDIATE" if self.is_sqlite else "BEGIN")
            yield connection
            connection.commit()

    def close(self) -> None:
        self.engine.dispose()


def _sqlite_engine(url: URL) -> Engine:
    engine = create_engine(url, connect_args={"timeout": _PATIENCE_SECONDS}, **_ENGINE_OPTIONS)

    @event.listens_for(engine, "connect")
    def make_durable(connection: sqlite3.Connection, record: Any) -> None:
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgresql_engine(url: URL) -> Engine:
    engine = create_engine(url, connect_args={"connect_timeout": 5}, **_ENGINE_OPTIONS)

    @event.listens_for(engine, "connect")
    def bound_waiting(connection: Any, record: Any) -> None:
        connection.execute(f"SET lock_timeout = '{_PATIENCE_SECONDS}s'")
        # A replica that vanishes in mid-transaction must not hold a trial's lock for ever.
        connection.execute("SET idle_in_transaction_session_timeout = '120s'")
        connection.commit()

    return engine
