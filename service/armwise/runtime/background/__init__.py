"""Doing long work in another process, at low priority, so that it holds up nobody's enrolment.

A thread that computes keeps the interpreter's lock from the threads that enrol. So a request checks access,
discloses and records its read as usual, and then waits while a process works on what `disclose` has left.
The job and its answer pass through pipes, and are never stored.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from threading import BoundedSemaphore
from typing import TypeVar

from armwise.errors import Busy, Unavailable
from armwise.runtime.background.pool import Pool
from armwise.runtime.background.process import Process

Result = TypeVar("Result")

MOST_AT_ONCE = 6  # in each of the server's processes, which leaves most of its threads for other requests
MOST_SECONDS = 900
RETRY_SECONDS = 5
_NOTICEABLE_SECONDS = 0.05

_places = BoundedSemaphore(MOST_AT_ONCE)
_pool: Pool | None = None


@contextmanager
def serving(modules: Sequence[str]) -> Iterator[None]:
    """For the life of a server's worker. Processes are kept for later jobs, with `modules` imported."""
    global _pool
    with closing(Pool(modules)) as _pool:
        try:
            yield
        finally:
            _pool = None


@contextmanager
def long_request() -> Iterator[None]:
    """Enter this before anything is read, so that a request that is turned away records no read."""
    if not _places.acquire(blocking=False):
        raise Busy(
            f"{MOST_AT_ONCE} analyses, reports, exports or simulations are under way already. "
            "Try again in a few seconds.",
            RETRY_SECONDS,
        )
    try:
        yield
    finally:
        _places.release()


def compute(job: Callable[[], Result], seconds: float) -> Result:
    """`job` must pickle. Its refusals are raised here. After `seconds` it is ended, with TimeoutError."""
    with _pool.lend() if _pool else closing(Process()) as process:
        return process.compute(job, seconds)


def offload(job: Callable[[], Result], small: bool) -> Result:
    """Like `compute`, for a job that runs in this thread where a process would gain nothing.

    That is so outside a server, and for a `small` job if it would have to wait for a process to start.
    """
    with _process_for(small) as process:
        return process.compute(job, MOST_SECONDS) if process else job()


def offload_pieces(job: Callable[[], Iterator[bytes]], small: bool) -> Iterator[bytes]:
    """Like `offload`, for a file that is sent as it is made. The time limit is for each piece."""
    with _process_for(small) as process:
        yield from process.pieces(job, MOST_SECONDS) if process else job()


@contextmanager
def _process_for(small: bool) -> Iterator[Process | None]:
    if (pool := _pool) is None:
        yield None
        return
    started = time.thread_time()
    try:
        with pool.lend_if_ready() if small else pool.lend() as process:
            yield process
    except TimeoutError:
        raise Unavailable(
            f"The work was stopped after {MOST_SECONDS // 60} minutes, as enrolment comes first on a busy "
            "machine. Try later.",
            cause="a job ran out of time",
        ) from None
    if process is None and time.thread_time() - started > _NOTICEABLE_SECONDS:
        pool.prepare_one()  # so that a run of such jobs does not add up to a long one
