"""How far a job has got, told to whoever waits for it, and whether they still do."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Listener = Callable[[int, int], None]

_listener = ContextVar[Listener | None]("listener", default=None)
_abandoned = ContextVar[Callable[[], bool]]("abandoned", default=lambda: False)


def report(done: int, total: int) -> None:
    """Whoever asked for the job may be shown both numbers, so they must tell no more than its answer will."""
    if listener := _listener.get():
        listener(done, total)


@contextmanager
def reported_to(listener: Listener) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


@contextmanager
def ended_when(abandoned: Callable[[], bool]) -> Iterator[None]:
    """A job in another process is ended once this holds. It is asked from another thread."""
    token = _abandoned.set(abandoned)
    try:
        yield
    finally:
        _abandoned.reset(token)


def abandonment_check() -> Callable[[], bool]:
    return _abandoned.get()
