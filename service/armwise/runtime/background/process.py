"""One low-priority process, as its parent sees it. `__main__` is the other end."""

import io
import os
import pickle
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from threading import Event, Thread
from typing import Any, TypeVar

import cloudpickle  # type: ignore[import-untyped]
import msgspec

from armwise.errors import Conflict, Unavailable
from armwise.logs import log
from armwise.runtime.background import progress

Result = TypeVar("Result")

# About a tenth of a core when others want it. Any lower, and a busy service would never see an answer.
NICENESS = 10
ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
# The kinds of message that the process sends. A job's last is one of the first three.
RESULT, REFUSAL, FAULT, PIECE, PROGRESS = range(5)
_SECONDS_BETWEEN_CHECKS = 0.2


class JobFailed(Exception):
    """A fault in the other process. The log says where."""


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    """Unlike the standard one, it takes the closures that some data hold."""

    def reducer_override(self, value: Any) -> Any:
        """A struct pickles only its fields, so a result would lose the mark that `disclose` gave it."""
        if isinstance(value, msgspec.Struct) and (attributes := getattr(value, "__dict__", None)):
            return *value.__reduce__()[:2], attributes
        return super().reducer_override(value)


def pickled(value: object) -> bytes:
    _Pickler(content := io.BytesIO(), pickle.HIGHEST_PROTOCOL).dump(value)
    return content.getvalue()


class _Watchdog:
    """It kills a job that runs out of time, or that nobody waits for any more."""

    def __init__(self, kill: Callable[[], None], seconds: float) -> None:
        self.reason: Exception | None = None  # once it has killed
        self._kill, self._deadline = kill, time.monotonic() + seconds
        self._abandoned, self._stopped = progress.abandonment_check(), Event()
        self._thread = Thread(target=self._watch, daemon=True)
        self._thread.start()

    def _watch(self) -> None:
        while not self._stopped.wait(min(_SECONDS_BETWEEN_CHECKS, self._deadline - time.monotonic())):
            if time.monotonic() >= self._deadline:
                self.reason = TimeoutError()
            elif self._abandoned():
                self.reason = Conflict("The work was ended, because you stopped waiting for it.")
            if self.reason:
                self._kill()
                return

    def stop(self) -> None:
        """It kills nothing after this, so the process can be lent again."""
        self._stopped.set()
        self._thread.join()


class Process:
    """It does one job at a time, and ends when its parent does."""

    def __init__(self) -> None:
        # A job is given all that it may use, so it is not told where the keys and the database are.
        environment = {name: value for name, value in os.environ.items() if not name.startswith("ARMWISE_")}
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-m", __package__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # a traceback or a warning can quote the data
            env=environment | ONE_THREAD,
            creationflags=getattr(subprocess, "IDLE_PRIORITY_CLASS", 0),
        )
        self._in_a_job = False

    @property
    def ready(self) -> bool:
        """False too if a job was left halfway, whose answer must never reach the next caller."""
        return not self._in_a_job and self._child.poll() is None

    def compute(self, job: Callable[[], Result], seconds: float) -> Result:
        result: Result = self._receive(seconds, self._request(job, in_pieces=False))[1]
        return result

    def pieces(self, job: Callable[[], Iterator[bytes]], seconds: float) -> Iterator[bytes]:
        kind, piece = self._receive(seconds, self._request(job, in_pieces=True))
        while kind == PIECE:
            yield piece
            kind, piece = self._receive(seconds)

    def _request(self, job: Callable[[], Any], in_pieces: bool) -> tuple[bytes, bool]:
        request = pickled(job), in_pieces
        self._in_a_job = True
        return request

    def _receive(self, seconds: float, request: tuple[bytes, bool] | None = None) -> tuple[int, Any]:
        """The next piece or the result, after sending the request if there is one."""
        requests, answers = self._child.stdin, self._child.stdout
        assert requests and answers
        watchdog = _Watchdog(self._child.kill, seconds)
        try:
            if request:
                pickle.dump(request, requests)
                requests.flush()
            while (message := pickle.load(answers))[0] == PROGRESS:
                progress.report(*message[1])
        except (OSError, EOFError, pickle.UnpicklingError):
            if watchdog.reason:
                raise watchdog.reason from None
            raise Unavailable(
                "The work was interrupted. Send the same request again.",
                cause="a job's process ended, perhaps for lack of memory",
            ) from None
        finally:
            watchdog.stop()
        kind, content = message
        self._in_a_job = kind == PIECE or watchdog.reason is not None
        if kind == REFUSAL:
            raise content
        if kind == FAULT:
            log.error("a job failed", **content)
            raise JobFailed
        return kind, content

    def close(self) -> None:
        self._child.kill()
        with suppress(OSError), self._child:  # which closes the pipes, and waits
            pass
