"""Watching the schedule until told to stop."""

import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field

from armwise.features.scheduling import due_looks
from armwise.logs import describe, log
from armwise.runtime.service import Service
from armwise.scheduler.jobs import RETRY_SECONDS, Pass, attend
from armwise.scheduler.workers import BackgroundWorkers

_POLL_SECONDS = 0.25
_TRIALS_AT_ONCE = 4


@dataclass
class _Attempt:
    work: Future[Pass]
    began: float = field(default_factory=time.monotonic)

    @property
    def over(self) -> bool:
        """On a full disk a trial stays due and cannot be told to back off, so a failure lingers here."""
        resting = time.monotonic() < self.began + RETRY_SECONDS
        return self.work.done() and not (resting and (self.work.exception() or self.work.result().failure))


def run(service: Service, stop: threading.Event, heartbeat: Callable[[], None] = lambda: None) -> None:
    """Until `stop` is set. Trials are attended side by side, so one slow look delays no other."""
    under_way: dict[str, _Attempt] = {}
    reachable, workers = True, BackgroundWorkers(service)
    with ThreadPoolExecutor(_TRIALS_AT_ONCE, "look") as pool:
        while not stop.is_set():
            under_way = {trial_id: attempt for trial_id, attempt in under_way.items() if not attempt.over}
            try:
                for trial_id in due_looks.due_trials(service):
                    if trial_id not in under_way:
                        under_way[trial_id] = _Attempt(pool.submit(attend, service, trial_id))
                workers.start_due_work()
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
    workers.wait_briefly()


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
