"""PostgreSQL connections that give up on a server which has stalled, but not on one that is busy.

TCP's own limits miss a stall, since the server's kernel, or a proxy, goes on acknowledging. A time limit on
statements would cut off honest work, and a stalled server would not enforce it. So a connection that hears
nothing asks the server, over another connection, whether its statement is still being worked on.
"""

import threading
import time
from collections.abc import Generator
from contextlib import closing
from typing import Any, NamedTuple

import psycopg

_STALL_SECONDS: float = 15
_INQUIRIES_IN_A_STALL = 5
_INQUIRY_SECONDS = 2  # the least that libpq allows for connecting
# `lock_timeout` ends a wait for a lock. Nothing ends a wait for a disk, a standby or the network.
_SESSIONS = """
    SELECT pid, coalesce(wait_event_type, 'Lock') NOT IN ('Lock', 'Timeout')
    FROM pg_stat_activity WHERE datname = current_database() AND state NOT LIKE 'idle%'
"""


class _Activity(NamedTuple):
    learned: float
    held_up: dict[int, bool]  # by the process id of each session that has a statement under way


class WatchedConnection(psycopg.Connection[Any]):
    server: "WatchedServer | None" = None  # None for the connection that asks about the others
    process_id = 0
    long_work = False  # a migration may rightly keep the disk busy for minutes

    def wait(self, gen: Any, *arguments: Any, **options: Any) -> Any:
        """Every exchange with the server goes through this."""
        return super().wait(self._until_stalled(gen), *arguments, **options)

    def _until_stalled(self, exchange: Generator[Any, Any, Any]) -> Generator[Any, Any, Any]:
        """psycopg resumes an exchange when its socket is ready, and also ten times a second if it is not."""
        silent_since = None
        try:
            wanted = next(exchange)
            while True:
                ready = yield wanted
                silent_since = None if ready else self._bear_silence(silent_since or time.monotonic())
                wanted = exchange.send(ready)
        except StopIteration as finished:
            return finished.value

    def _bear_silence(self, since: float) -> float:
        """Returns the time of the last sign of life."""
        silence, limit = time.monotonic() - since, _STALL_SECONDS if self.server else _INQUIRY_SECONDS
        if silence > limit:
            self.pgconn.finish()
            raise psycopg.OperationalError(
                f"PostgreSQL has stalled: it made no progress for {limit:g} seconds"
            )
        if self.server and silence > limit / _INQUIRIES_IN_A_STALL:
            learned, held_up = self.server.activity()
            if self.process_id in held_up and (self.long_work or not held_up[self.process_id]):
                return max(since, learned)
        return since


class WatchedServer:
    def __init__(self) -> None:
        self._parameters: dict[str, Any] = {}
        self._activity = _Activity(float("-inf"), {})
        self._inquiring, self._retrying = threading.Lock(), threading.Lock()
        self._silent = False

    def connect(self, parameters: dict[str, Any]) -> WatchedConnection:
        """While the server is silent, one thread at a time waits for it, or requests would queue up."""
        self._parameters = parameters
        if not self._silent:
            return self._connect()
        if not self._retrying.acquire(blocking=False):
            raise psycopg.OperationalError("PostgreSQL has stalled: it does not answer new connections")
        try:
            return self._connect()
        finally:
            self._retrying.release()

    def _connect(self) -> WatchedConnection:
        connection = self._open(self._parameters)
        connection.server = self
        # A pooler gives out process ids of its own, so the server is asked.
        ((connection.process_id,),) = connection.execute("SELECT pg_backend_pid()")
        return connection

    def _open(self, parameters: dict[str, Any]) -> WatchedConnection:
        try:
            connection = WatchedConnection.connect(**parameters, autocommit=True)
        except psycopg.OperationalError as error:
            self._silent = isinstance(error, psycopg.errors.ConnectionTimeout)
            raise
        self._silent = False
        return connection

    def activity(self) -> _Activity:
        """One inquiry serves every connection that is waiting."""
        if self._inquiring.acquire(blocking=False):
            try:
                if time.monotonic() - self._activity.learned > _STALL_SECONDS / _INQUIRIES_IN_A_STALL:
                    held_up = self._inquire()
                    self._activity = _Activity(time.monotonic(), held_up)
            finally:
                self._inquiring.release()
        return self._activity

    def _inquire(self) -> dict[int, bool]:
        try:
            with closing(self._open(self._parameters | {"connect_timeout": _INQUIRY_SECONDS})) as connection:
                return dict(connection.execute(_SESSIONS).fetchall())
        except psycopg.Error:
            return {}
