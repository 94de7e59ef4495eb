"""The loop that runs looks, pulls, write-backs and deliveries.

The database is the schedule, so any number of these may run at once.
"""

import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial

from armwise.errors import Unavailable
from armwise.exchange import notifications, redcap
from armwise.logs import describe, log
from armwise.operations import deliveries, errands, scheduling
from armwise.operations.service import Service

_POLL_SECONDS = 0.25
_RETRY_SECONDS = 1
_TRIALS_AT_ONCE = 4
_SERVERS_AT_ONCE_IN_A_TICK = 32
_PARTING_SECONDS = 2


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
    """One pass over all that is due. Looks come first, and then what has to wait for other servers."""
    passes = [_attend(service, trial_id) for trial_id in scheduling.due_trials(service)]
    with ThreadPoolExecutor(_SERVERS_AT_ONCE_IN_A_TICK, "errand") as pool:
        connected = sorted({trial_id for trial_id, _ in errands.errands_due(service)})
        for more in pool.map(partial(_catch_up_with_redcap, service), connected):
            passes += [each for each in more if each.events or each.failure]
        list(pool.map(partial(_deliver, service), deliveries.destinations_due(service)))
    return passes


def _catch_up_with_redcap(service: Service, trial_id: str) -> list[Pass]:
    passes = []
    # The outcomes of a scheduled pull may make a look due, which then asks for a pull of its own.
    for _ in range(2):
        passes.append(_run_errand(service, trial_id, "pulls"))
        if trial_id in scheduling.due_trials(service):
            passes.append(_attend(service, trial_id))
    return [*passes, _run_errand(service, trial_id, "writes")]


class _Couriers:
    """A thread for each other server, so that a slow one holds up nothing but its own work.

    One that is still waiting at exit is abandoned. Its work stays in the database, and is taken up again.
    """

    def __init__(self, service: Service) -> None:
        self._service = service
        self._threads: dict[tuple[str, str], tuple[threading.Thread, float]] = {}

    def send_out(self) -> None:
        service, now = self._service, time.monotonic()
        # Work that could not even be noted as failed is still due, so each rests before it runs again.
        self._threads = {
            key: (thread, began)
            for key, (thread, began) in self._threads.items()
            if thread.is_alive() or now < began + _RETRY_SECONDS
        }
        for trial_id, kind in errands.errands_due(service):
            self._start((kind, trial_id), partial(_run_errand, service, trial_id, kind))
        for name in deliveries.destinations_due(service):
            self._start(("messages", name), partial(_deliver, service, name))

    def _start(self, key: tuple[str, str], work: Callable[[], object]) -> None:
        if key not in self._threads:
            thread = threading.Thread(target=work, name=key[0], daemon=True)
            thread.start()
            self._threads[key] = thread, time.monotonic()

    def wait_briefly(self) -> None:
        deadline = time.monotonic() + _PARTING_SECONDS
        for thread, _ in self._threads.values():
            thread.join(max(deadline - time.monotonic(), 0))


def run(service: Service, stop: threading.Event, heartbeat: Callable[[], None] = lambda: None) -> None:
    """Until `stop` is set. Trials are attended side by side, so one slow look delays no other."""
    under_way: dict[str, _Attempt] = {}
    reachable, couriers = True, _Couriers(service)
    with ThreadPoolExecutor(_TRIALS_AT_ONCE, "look") as pool:
        while not stop.is_set():
            under_way = {trial_id: attempt for trial_id, attempt in under_way.items() if not attempt.over}
            try:
                for trial_id in scheduling.due_trials(service):
                    if trial_id not in under_way:
                        under_way[trial_id] = _Attempt(pool.submit(_attend, service, trial_id))
                couriers.send_out()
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
    couriers.wait_briefly()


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


def _run_errand(service: Service, trial_id: str, kind: errands.Kind) -> Pass:
    try:
        events, failure = redcap.run_errand(service, trial_id, kind)
    except Exception as error:
        log.error("work with REDCap could not be begun or noted", trial=trial_id, **describe(error))
        return Pass(trial_id, failure=type(error).__name__)
    for event in events:
        log.info(event, trial=trial_id)
    if failure:
        log.warning(f"REDCap {kind} are failing, and will be tried again", trial=trial_id, cause=failure)
    return Pass(trial_id, events, failure)


def _deliver(service: Service, destination: str) -> None:
    try:
        notifications.deliver(service, destination)
    except Exception as error:
        log.error("sending failed, and will be tried again", destination=destination, **describe(error))
