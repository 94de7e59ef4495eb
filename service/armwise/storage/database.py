"""Connections and transactions, alike for SQLite and PostgreSQL."""

import os
import sqlite3
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import DBAPIError, InterfaceError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from armwise.errors import Unavailable

if sys.platform != "win32":
    import fcntl

_PATIENCE_SECONDS = 25  # so that the refusal arrives within 30
_KEPT_WAITING = "another write held the database for too long"
_READ_ONLY = "25006"  # what a PostgreSQL standby answers, and a hosted server whose disk is full
_DISK_FAULTS = ("53100", "58030")  # PostgreSQL's disk is full, or gave an error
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
        self._sqlite_writer = _SqliteWriter(url) if self.is_sqlite else None
        self.disk_failed_at: float | None = None  # by `time.monotonic`, unless a write has succeeded since

    def read(self) -> AbstractContextManager[Connection]:
        """Each statement sees all that was committed before it."""
        return _connected(self.engine)

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """Every statement sees the database as it was at the first."""
        with self.read() as connection:
            connection.exec_driver_sql("BEGIN" if self.is_sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ")
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """A transaction that commits if the block ends normally, and otherwise leaves nothing behind."""
        with self._sqlite_writer.begun() if self._sqlite_writer else self._begun() as connection:
            try:
                yield connection
                on_driver(connection, "COMMIT", ())
            except DBAPIError as error:
                if getattr(error.orig, "sqlstate", None) in _DISK_FAULTS:
                    self.disk_failed_at = time.monotonic()
                raise
        self.disk_failed_at = None

    @contextmanager
    def long_write(self) -> Iterator[Connection]:
        """For a migration, whose statements may keep the disk busy for longer than a stall is borne."""
        with self.write() as connection:
            if not self.is_sqlite:
                watched: Any = connection.connection.driver_connection
                watched.long_work = True
                connection.detach()  # so that no other work inherits this
            yield connection

    @contextmanager
    def _begun(self) -> Iterator[Connection]:
        with _connected(self.engine) as connection:
            # Whoever waited for a lock must then see what its holder wrote, whatever the server's default.
            on_driver(connection, "BEGIN ISOLATION LEVEL READ COMMITTED", ())
            yield connection

    def close(self) -> None:
        self.engine.dispose()
        if self._sqlite_writer:
            self._sqlite_writer.close()


class _SqliteWriter:
    """SQLite has one writer, and Armwise keeps the queue for it: first of threads, then of processes.

    SQLite's own waiting soon tries only ten times a second, so a busy server would starve a scheduler. And
    before 3.51.3 it can lose a commit if one connection writes while another, inside its COMMIT, checkpoints.
    """

    def __init__(self, url: URL) -> None:
        # A connection of its own, since SQLite drops a connection's cache whenever another has written.
        self._engine = _sqlite_engine(url)
        self._thread_turn = threading.Lock()
        self._folder = Path(url.database or "").parent
        self._folder_handle: int | None = None

    @contextmanager
    def begun(self) -> Iterator[Connection]:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        if not self._thread_turn.acquire(timeout=_PATIENCE_SECONDS):
            raise _unavailable(_KEPT_WAITING)
        try:
            with self._process_turn(deadline), _connected(self._engine) as connection:
                # SQLite has no FOR UPDATE, and will not let a reader write once another has written.
                on_driver(connection, "BEGIN IMMEDIATE", ())
                yield connection
        finally:
            self._thread_turn.release()

    @contextmanager
    def _process_turn(self, deadline: float) -> Iterator[None]:
        """The lock is on the folder, because closing a handle on the database would undo SQLite's locks."""
        if sys.platform == "win32":
            yield
            return
        if self._folder_handle is None:
            self._folder_handle = os.open(self._folder, os.O_RDONLY)
        while True:
            with suppress(BlockingIOError):
                fcntl.flock(self._folder_handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
                break
            if time.monotonic() > deadline:
                raise _unavailable(_KEPT_WAITING)
            time.sleep(0.001)
        try:
            yield
        finally:
            fcntl.flock(self._folder_handle, fcntl.LOCK_UN)

    def close(self) -> None:
        with self._thread_turn:
            self._engine.dispose()
            if self._folder_handle is not None:
                os.close(self._folder_handle)
            self._folder_handle = None


@contextmanager
def _connected(engine: Engine) -> Iterator[Connection]:
    try:
        with engine.connect() as connection:
            yield connection
    except PoolTimeout:
        raise _unavailable("every connection stayed busy") from None
    except DBAPIError as error:
        if not _is_outage(error):
            raise
        if _is_read_only(error):
            engine.dispose()  # another of the hosts may have taken over
        raise _unavailable(str(error.orig).partition("\n")[0]) from None


def on_driver(connection: Connection, text: str, *parameters: Any) -> list[Any]:
    """Run SQL once for each of `parameters`, with SQLAlchemy's errors but none of its bookkeeping."""
    pooled, dialect = connection.connection, connection.dialect
    try:
        # Making a cursor costs psycopg as much as using one.
        if (cursor := pooled.info.get("cursor")) is None:
            cursor = pooled.info["cursor"] = pooled.cursor()
        if len(parameters) > 1:
            cursor.executemany(text, parameters)
            return []
        cursor.execute(text, parameters[0])
        return list(cursor.fetchall()) if text.startswith("SELECT") else []
    except dialect.loaded_dbapi.Error as error:
        if lost := dialect.is_disconnect(error, pooled, None):
            connection.invalidate()
            connection.engine.dispose()  # the idle connections went the same way
        raise DBAPIError.instance(
            text, None, error, dialect.loaded_dbapi.Error, connection_invalidated=lost, dialect=dialect
        ) from None


def _is_outage(error: DBAPIError) -> bool:
    return (
        isinstance(error, OperationalError | InterfaceError)
        or error.connection_invalidated
        or _is_read_only(error)
    )


def _is_read_only(error: DBAPIError) -> bool:
    return getattr(error.orig, "sqlstate", None) == _READ_ONLY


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
    from armwise.storage.postgresql.engine import postgresql_engine  # it needs the `postgres` extra

    return postgresql_engine(url, _PATIENCE_SECONDS, **_ENGINE_OPTIONS)
