"""One low-priority process, as its parent sees it. `__main__` is the other end."""

import io
import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from threading import Event, Timer
from typing import Any, TypeVar

import cloudpickle  # type: ignore[import-untyped]
import msgspec

from armwise.errors import Unavailable
from armwise.logs import log
from armwise.runtime.background import progress

Result = TypeVar("Result")

# About a tenth of a core when others want it. Any lower, and a busy service would never see an answer.
NICENESS = 10
ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
# The kinds of message that the process sends. A job's last is one of the first three.
RESULT, REFUSAL, FAULT, PIECE, PROGRESS = range(5)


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
        requests, answers, late = self._child.stdin, self._child.stdout, Event()
        assert requests and answers

        def end() -> None:
            late.set()
            self._child.kill()

        timer = Timer(seconds, end)
        timer.daemon = True
        timer.start()
        try:
            if request:
                pickle.dump(request, requests)
                requests.flush()
            while (message := pickle.load(answers))[0] == PROGRESS:
                progress.report(*message[1])
        except (OSError, EOFError, pickle.UnpicklingError):
            if late.is_set():
                raise TimeoutError from None
            raise Unavailable(
                "The work was interrupted. Send the same request again.",
                cause="a job's process ended, perhaps for lack of memory",
            ) from None
        finally:
            timer.cancel()
        kind, content = message
        self._in_a_job = kind == PIECE or late.is_set()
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
