"""The loop that runs looks. The database is the schedule, so any number of these may run at once."""

import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from armwise.errors import Unavailable
from armwise.logs import describe, log
from armwise.operations import scheduling
from armwise.operations.service import Service

_POLL_SECONDS = 0.25
_RETRY_SECONDS = 1
_TRIALS_AT_ONCE = 4


@dataclass
class Pass:
    """What the scheduler did for one trial."""

    trial: str
    events: list[str] = field(default_factory=list)
    failure: str | None = None


@dataclass
class _Attempt:
    work: Future[Pass]
    began: float = field(default_factory=time.monotonic)

    @property
    def over(self) -> bool:
        """On a full disk a trial stays due and cannot be told to back off, so a failure lingers here."""
        resting = time.monotonic() < self.began + _RETRY_SECONDS
        return self.work.done() and not (resting and (self.work.exception() or self.work.result().failure))


def tick(service: Service) -> list[Pass]:
    """One pass over every trial that is due."""
    return [_attend(service, trial_id) for trial_id in scheduling.due_trials(service)]


def run(service: Service, stop: threading.Event, heartbeat: Callable[[], None] = lambda: None) -> None:
    """Until `stop` is set. Trials are attended side by side, so one slow look delays no other."""
    under_way: dict[str, _Attempt] = {}
    reachable = True
    with ThreadPoolExecutor(_TRIALS_AT_ONCE, "look") as pool:
        while not stop.is_set():
            under_way = {trial_id: attempt for trial_id, attempt in under_way.items() if not attempt.over}
            try:
                for trial_id in scheduling.due_trials(service):
                    if trial_id not in under_way:
                        under_way[trial_id] = _Attempt(pool.submit(_attend, service, trial_id))
                heartbeat()
                reachable = True
            except Exception as error:
                if reachable:
                    log.error(
                        "the scheduler cannot read the schedule, and will keep trying", **describe(error)
                    )
                reachable = False
            stop.wait(_POLL_SECONDS)
        pool.shutdown(cancel_futures=True)


@contextmanager
def in_background(service: Service) -> Iterator[None]:
    """A look that is under way when the block ends is finished first."""
    stop = threading.Event()
    thread = threading.Thread(target=run, args=(service, stop), name="scheduler", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


def _attend(service: Service, trial_id: str) -> Pass:
    try:
        events = scheduling.advance(service, trial_id)
    except Exception as error:
        described = describe(error)
        log.error("the scheduler failed on a trial, and will try again", trial=trial_id, **described)
        # An outage is not the trial's fault, and must not delay its look once it is over.
        if not isinstance(error, Unavailable):
            with suppress(Exception):
                scheduling.note_failure(service, trial_id)
        return Pass(trial_id, failure=described.get("cause", described["error"]))
    for event in events:
        log.info(event, trial=trial_id)
    return Pass(trial_id, events)
