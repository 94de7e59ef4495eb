"""How far a job has got, told to whoever waits for it, in this process or its parent."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Listener = Callable[[int, int], None]

_listener = ContextVar[Listener | None]("listener", default=None)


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
