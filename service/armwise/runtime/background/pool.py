"""Keeping processes between jobs, since starting one takes longer than most jobs do."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from importlib import import_module
from threading import Lock, Thread, Timer

from armwise.runtime.background.process import Process

IDLE_SECONDS = 600
_MOST_SECONDS_TO_START = 120


class Pool:
    """It starts processes as they are needed, and ends those that stay idle, to free their memory."""

    def __init__(self, modules: Sequence[str]) -> None:
        self._modules, self._closed = modules, False
        self._idle: dict[Process, Timer] = {}
        self._lock, self._preparing = Lock(), Lock()

    @contextmanager
    def lend_if_ready(self) -> Iterator[Process | None]:
        process = self._take()
        try:
            yield process
        finally:
            if process:
                self._keep(process)

    @contextmanager
    def lend(self) -> Iterator[Process]:
        process = self._take() or Process()
        try:
            yield process
        finally:
            self._keep(process)

    def prepare_one(self) -> None:
        """Returns at once."""
        if not self._idle and self._preparing.acquire(blocking=False):
            Thread(target=self._prepare, daemon=True).start()

    def _prepare(self) -> None:
        # If a process cannot start, the next large job will say so.
        with suppress(Exception), self.lend() as process:
            process.compute(partial(_import, self._modules), _MOST_SECONDS_TO_START)
        self._preparing.release()

    def _take(self) -> Process | None:
        """The one that was used last, so that those which a rush left over grow old."""
        with self._lock:
            while self._idle:
                process, timer = self._idle.popitem()
                timer.cancel()
                if process.ready:
                    return process
                process.close()
        return None

    def _keep(self, process: Process) -> None:
        with self._lock:
            if process.ready and not self._closed:
                timer = self._idle[process] = Timer(IDLE_SECONDS, self._end_if_idle, [process])
                timer.daemon = True
                timer.start()
                return
        process.close()

    def _end_if_idle(self, process: Process) -> None:
        with self._lock:
            timer = self._idle.pop(process, None)
        if timer:
            process.close()

    def close(self) -> None:
        with self._lock:
            self._closed = True
        while process := self._take():
            process.close()


def _import(modules: Sequence[str]) -> None:
    for name in modules:
        import_module(name)
