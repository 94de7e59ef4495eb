"""PostgreSQL connections that behave alike whatever the server's defaults, and behind a pooler too.

A pooler such as PgBouncer may run each transaction in another of the server's sessions, and lends those to
other programs. So behind one nothing is kept in a session: no setting and no prepared statement.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, Self

import psycopg
from psycopg.pq import TransactionStatus
from sqlalchemy import URL, Engine, create_engine, event
from sqlalchemy.exc import InvalidatePoolError

from armwise.storage.postgresql.stalls import TRANSACTION_START, WatchedConnection, WatchedServer

# Left to the system, a server that vanished without a word would be waited for for hours.
_LIMITS = {"connect_timeout": 5, "keepalives_idle": 10, "keepalives_interval": 5, "tcp_user_timeout": 30_000}


def postgresql_engine(url: URL, lock_seconds: float, **options: Any) -> Engine:
    engine, server = create_engine(url, **options), WatchedServer(partial(_set_up, lock_seconds))

    @event.listens_for(engine, "do_connect")
    def connect(dialect: Any, record: Any, arguments: Any, stated: dict[str, Any]) -> Any:
        # Of several hosts, libpq would take the first that answers, though it be a standby.
        several = "," in stated.get("host", os.environ.get("PGHOST", ""))
        writable = {"target_session_attrs": "read-write"} if several else {}
        return server.connect({**_LIMITS, **writable, **stated, "client_encoding": "UTF8"})

    @event.listens_for(engine, "checkout")
    def replace_if_lost(connection: WatchedConnection, record: Any, proxy: Any) -> None:
        if connection.was_lost():
            raise InvalidatePoolError  # the other idle connections most likely went the same way

    return engine


def _settings(lock_seconds: float, local: bool) -> str:
    """The columns of a query that puts them in force: for the transaction if `local`, else the session."""
    always = {
        "lock_timeout": f"{lock_seconds}s",
        "statement_timeout": "0",
        # A replica that vanishes in mid-transaction must not hold a trial's lock for ever.
        "idle_in_transaction_session_timeout": "120s",
        # At 0 or less, a float is read back rounded, and then differs from the ledger's.
        "extra_float_digits": "3",
    }
    return f"""{", ".join(f"set_config('{name}', '{value}', {local})" for name, value in always.items())},
        -- A server tuned for speed would acknowledge commits that a crash then loses. Other values stand.
        CASE WHEN current_setting('synchronous_commit') = 'off'
            THEN set_config('synchronous_commit', 'on', {local}) END,
        -- Before PostgreSQL 17 there is no such setting.
        CASE WHEN current_setting('transaction_timeout', true) <> '0'
            THEN set_config('transaction_timeout', '0', {local}) END"""


def _set_up(lock_seconds: float, connection: WatchedConnection) -> None:
    ((process_id,),) = connection.execute("SELECT pg_backend_pid()")
    # A pooler greets each client with a process id of its own making.
    if process_id == connection.info.backend_pid:
        connection.process_id = process_id
        connection.execute(f"SELECT {_settings(lock_seconds, local=False)}")
    else:
        connection.is_pooled, connection.prepare_threshold = True, None
        settings = _settings(lock_seconds, local=True)
        connection.cursor_factory = partial(_PooledCursor, settings)  # type: ignore[assignment]


class _PooledCursor(psycopg.Cursor[Any]):
    """Begins every transaction with the settings, and gives a lone statement a transaction of its own.

    A read of several statements so holds none of the pooler's sessions between them.
    """

    connection: WatchedConnection

    def __init__(self, settings: str, connection: WatchedConnection, **options: Any) -> None:
        super().__init__(connection, **options)
        self._settings = settings

    def execute(self, query: Any, *arguments: Any, **options: Any) -> Self:
        if isinstance(query, str) and query.startswith("BEGIN"):
            self._begin(query)
            return self
        with self._in_a_transaction():
            return super().execute(query, *arguments, **options)

    def executemany(self, *arguments: Any, **options: Any) -> None:
        with self._in_a_transaction():
            super().executemany(*arguments, **options)

    @contextmanager
    def _in_a_transaction(self) -> Iterator[None]:
        if self.connection.pgconn.transaction_status != TransactionStatus.IDLE:
            yield
            return
        try:
            self._begin("BEGIN ISOLATION LEVEL READ COMMITTED")
            yield
        except BaseException:
            with suppress(psycopg.Error):
                self.connection.rollback()
            raise
        self.connection.commit()

    def _begin(self, begin: str) -> None:
        """One round trip, which also finds out which session the pooler has lent."""
        connection = self.connection
        connection.process_id = connection.transaction_start = None
        with psycopg.Cursor(connection) as cursor:
            cursor.execute(f"{begin}; SELECT pg_backend_pid(), {TRANSACTION_START}, {self._settings}")
            cursor.nextset()
            ((connection.process_id, connection.transaction_start, *_),) = cursor
