"""How the service is doing, for its operator. Nothing here names a trial or depends on a result."""

import shutil
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import text

from armwise.errors import Misconfigured, Unavailable
from armwise.runtime.access import Actor, Right
from armwise.runtime.service import Service
from armwise.storage import schema, trials

_LEAST_FREE_BYTES = 16 * 2**20


class Vitals(NamedTuple):
    scheduler_lag_seconds: float
    overdue_looks: int
    looks_awaiting_committee: int
    failing_trials: int
    clock_alarms: int


def require_alive(service: Service) -> None:
    with service.database.read() as connection:
        connection.execute(text("SELECT 1"))


def require_ready(service: Service) -> None:
    """Whether an enrolment could be stored now, found out without writing."""
    database = service.database
    with database.read() as connection:
        try:
            schema.require_current(connection)
        except Misconfigured as error:
            raise Unavailable("The database's schema is not this program's.", str(error)) from None
        if database.is_sqlite:
            writable = shutil.disk_usage(Path(database.url.database or "").parent).free >= _LEAST_FREE_BYTES
        else:
            writable = connection.scalar(text("SHOW transaction_read_only")) == "off"
    if not writable:
        raise Unavailable("The database cannot be written to.", "its disk is nearly full, or it is read-only")
    for alarm in service.clock_alarms().values():
        raise Unavailable("The date is in doubt.", alarm)


def vitals(service: Service, actor: Actor) -> Vitals:
    """From the database, so every worker and replica gives the same answer, even if no scheduler runs."""
    actor.require(Right.READ_METRICS)
    with service.database.read() as connection:
        longest_due, overdue, awaiting, failing = trials.vitals(connection)
    lag = (service.clock() - longest_due).total_seconds() if longest_due else 0.0
    return Vitals(max(lag, 0.0), overdue, awaiting, failing, len(service.clock_alarms()))
