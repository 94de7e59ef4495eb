"""Work that waits for another server, kept off the loop."""

import threading
import time
from collections.abc import Callable
from functools import partial

from armwise.features.notifications import deliveries
from armwise.features.redcap import leases
from armwise.runtime.service import Service
from armwise.scheduler.jobs import RETRY_SECONDS, deliver, run_sync_job

_PARTING_SECONDS = 2


class BackgroundWorkers:
    """A thread for each other server, so that a slow one holds up nothing but its own work.

    One that is still waiting at exit is abandoned. Its work stays in the database, and is taken up again.
    """

    def __init__(self, service: Service) -> None:
        self._service = service
        self._threads: dict[tuple[str, str], tuple[threading.Thread, float]] = {}

    def start_due_work(self) -> None:
        service, now = self._service, time.monotonic()
        # Work that could not even be noted as failed is still due, so each rests before it runs again.
        self._threads = {
            key: (thread, began)
            for key, (thread, began) in self._threads.items()
            if thread.is_alive() or now < began + RETRY_SECONDS
        }
        for trial_id, kind in leases.sync_jobs_due(service):
            self._start((kind, trial_id), partial(run_sync_job, service, trial_id, kind))
        for name in deliveries.destinations_due(service):
            self._start(("messages", name), partial(deliver, service, name))

    def _start(self, key: tuple[str, str], work: Callable[[], object]) -> None:
        if key not in self._threads:
            thread = threading.Thread(target=work, name=key[0], daemon=True)
            thread.start()
            self._threads[key] = thread, time.monotonic()

    def wait_briefly(self) -> None:
        deadline = time.monotonic() + _PARTING_SECONDS
        for thread, _ in self._threads.values():
            thread.join(max(deadline - time.monotonic(), 0))
