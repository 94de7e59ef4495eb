"""One piece of the scheduler's work. A failure is logged, and never raised."""

from contextlib import suppress
from dataclasses import dataclass, field

from armwise.errors import Unavailable
from armwise.features.notifications import sending
from armwise.features.redcap import leases, sync
from armwise.features.scheduling import due_looks
from armwise.logs import describe, log
from armwise.runtime.service import Service

RETRY_SECONDS = 1


@dataclass
class Pass:
    """What the scheduler did for one trial."""

    trial: str
    events: list[str] = field(default_factory=list)
    failure: str | None = None


def attend(service: Service, trial_id: str) -> Pass:
    try:
        events = due_looks.advance(service, trial_id)
    except Exception as error:
        described = describe(error)
        log.error("the scheduler failed on a trial, and will try again", trial=trial_id, **described)
        # An outage is not the trial's fault, and must not delay its look once it is over.
        if not isinstance(error, Unavailable):
            with suppress(Exception):
                due_looks.note_failure(service, trial_id)
        return Pass(trial_id, failure=described.get("cause", described["error"]))
    for event in events:
        log.info(event, trial=trial_id)
    return Pass(trial_id, events)


def run_sync_job(service: Service, trial_id: str, kind: leases.Kind) -> Pass:
    try:
        events, failure = sync.run_sync_job(service, trial_id, kind)
    except Exception as error:
        log.error("work with REDCap could not be begun or noted", trial=trial_id, **describe(error))
        return Pass(trial_id, failure=type(error).__name__)
    for event in events:
        log.info(event, trial=trial_id)
    if failure:
        log.warning(f"REDCap {kind} are failing, and will be tried again", trial=trial_id, cause=failure)
    return Pass(trial_id, events, failure)


def deliver(service: Service, destination: str) -> None:
    try:
        sending.deliver(service, destination)
    except Exception as error:
        log.error("sending failed, and will be tried again", destination=destination, **describe(error))
