"""PostgreSQL connections that give up on a server which has stalled, but not on one that is busy.

TCP's own limits miss a stall, since the server's kernel, or a proxy, goes on acknowledging. A time limit on
statements would cut off honest work, and a stalled server would not enforce it. So a connection that hears
nothing asks the server, over another connection, whether its statement is still being worked on.
"""

import re
import threading
import time
from collections.abc import Callable, Generator
from contextlib import ExitStack, suppress
from typing import Any, NamedTuple

import psycopg
from psycopg.conninfo import timeout_from_conninfo

_STALL_SECONDS: float = 15
_INQUIRIES_IN_A_STALL = 5
_INQUIRY_SECONDS = 2  # the least that libpq allows for connecting
_LONG_IDLE_SECONDS: float = 10
_MICROSECONDS = "(extract(epoch FROM {}) * 1000000)::bigint"
TRANSACTION_START = _MICROSECONDS.format("now()")
# `lock_timeout` ends a wait for a lock. Nothing ends a wait for a disk, a standby or the network.
_SESSIONS = f"""
    SELECT pid, {_MICROSECONDS.format("xact_start")},
        coalesce(wait_event_type, 'Lock') NOT IN ('Lock', 'Timeout')
    FROM pg_stat_activity WHERE datname = current_database() AND state NOT LIKE 'idle%'
"""


class _Work(NamedTuple):
    transaction_start: int | None
    held_up: bool


class _Activity(NamedTuple):
    learned: float
    work: dict[int | None, _Work]  # by the process id of each session that has a statement under way


class WatchedConnection(psycopg.Connection[Any]):
    server: "WatchedServer"
    # While this is set, the answer should come at once. It is waited for this long, and nobody is asked.
    prompt_seconds: float | None = None
    is_pooled = False
    process_id: int | None = None
    transaction_start: int | None = None  # only behind a pooler, whose sessions go on to work for others
    long_work = False  # a migration may rightly keep the disk busy for minutes
    last_used = 0.0

    def was_lost(self) -> bool:
        """Whether it ended while idle. Finding out costs a connection in steady use no round trip."""
        now = time.monotonic()
        idle, self.last_used = now - self.last_used, now
        notices: list[object] = []
        self.add_notice_handler(notices.append)
        try:
            self.pgconn.consume_input()  # the server's last words, if it has hung up
            self.pgconn.consume_input()  # and then the end of the stream, which can come a moment later
            self.pgconn.is_busy()  # has libpq parse those words, which reach an idle connection as a notice
            if notices or idle > _LONG_IDLE_SECONDS:  # a firewall or a proxy may drop it without a word
                self.prompt_seconds = _INQUIRY_SECONDS
                psycopg.Cursor(self).execute("", prepare=False)
                self.prompt_seconds = None
        except psycopg.Error:
            return True
        finally:
            self.remove_notice_handler(notices.append)
        return False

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
        silence, limit = time.monotonic() - since, self.prompt_seconds or _STALL_SECONDS
        if silence > limit:
            self.pgconn.finish()
            # Seen from here, a pooler whose sessions are all lent is like a server that does not answer.
            maybe_pooled = self.is_pooled or self.process_id is None
            raise psycopg.OperationalError(
                f"PostgreSQL has stalled{', or its pooler has no session free' if maybe_pooled else ''}: "
                f"it made no progress for {limit:g} seconds"
            )
        if not self.prompt_seconds and silence > limit / _INQUIRIES_IN_A_STALL:
            learned, sessions = self.server.activity()
            work = sessions.get(self.process_id)
            ours = work and self.transaction_start in (None, work.transaction_start)
            if work and ours and (self.long_work or not work.held_up):
                return max(since, learned)
        return since


class WatchedServer:
    def __init__(self, set_up: Callable[[WatchedConnection], None]) -> None:
        """`set_up` is given each new connection, and must find out its `process_id`."""
        self._set_up = set_up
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
        connection = self._open(self._parameters, self._set_up)
        connection.server, connection.prompt_seconds, connection.last_used = self, None, time.monotonic()
        return connection

    def _open(
        self, parameters: dict[str, Any], first: Callable[[WatchedConnection], None]
    ) -> WatchedConnection:
        """A pooler lets clients in while its server is silent, so the time limit covers the `first` work."""
        started, limit = time.monotonic(), timeout_from_conninfo(parameters)
        try:
            with ExitStack() as on_failure:
                connection = WatchedConnection.connect(**parameters, autocommit=True)
                on_failure.callback(connection.close)
                connection.prompt_seconds = limit
                first(connection)
                on_failure.pop_all()
        except psycopg.OperationalError as error:
            self._silent = time.monotonic() - started >= limit
            # With several hosts, the first line is about the last of them alone.
            if each_host := re.findall(r"^- (host: .*)", str(error), re.MULTILINE):
                raise psycopg.OperationalError("; ".join(each_host)) from None
            raise
        self._silent = False
        return connection

    def activity(self) -> _Activity:
        """One inquiry serves every connection that is waiting."""
        if self._inquiring.acquire(blocking=False):
            try:
                if time.monotonic() - self._activity.learned > _STALL_SECONDS / _INQUIRIES_IN_A_STALL:
                    work = self._inquire()
                    self._activity = _Activity(time.monotonic(), work)
            finally:
                self._inquiring.release()
        return self._activity

    def _inquire(self) -> dict[int | None, _Work]:
        work: dict[int | None, _Work] = {}

        def ask(connection: WatchedConnection) -> None:
            work.update((pid, _Work(*rest)) for pid, *rest in connection.execute(_SESSIONS))

        with suppress(psycopg.Error):
            self._open(self._parameters | {"connect_timeout": _INQUIRY_SECONDS}, ask).close()
        return work
