"""A single pass, for cron and for whoever moves the clock by hand."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

from armwise.features.notifications import deliveries
from armwise.features.redcap import leases
from armwise.features.scheduling import due_looks
from armwise.runtime.service import Service
from armwise.scheduler.jobs import Pass, attend, deliver, run_sync_job

_SERVERS_AT_ONCE = 32


def tick(service: Service) -> list[Pass]:
    """One pass over all that is due. Looks come first, and then what has to wait for other servers."""
    results = [attend(service, trial_id) for trial_id in due_looks.due_trials(service)]
    with ThreadPoolExecutor(_SERVERS_AT_ONCE, "sync") as pool:
        connected = sorted({trial_id for trial_id, _ in leases.sync_jobs_due(service)})
        for more in pool.map(partial(_catch_up_with_redcap, service), connected):
            results += [each for each in more if each.events or each.failure]
        list(pool.map(partial(deliver, service), deliveries.destinations_due(service)))
    return results


def _catch_up_with_redcap(service: Service, trial_id: str) -> list[Pass]:
    results = []
    # The outcomes of a scheduled pull may make a look due, which then asks for a pull of its own.
    for _ in range(2):
        results.append(run_sync_job(service, trial_id, "pulls"))
        if trial_id in due_looks.due_trials(service):
            results.append(attend(service, trial_id))
    return [*results, run_sync_job(service, trial_id, "writes")]
