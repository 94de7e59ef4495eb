"""How the service is doing, for its operator. Nothing here names a trial or depends on a result."""

import shutil
import time
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Connection, select, text

from armwise.errors import Misconfigured, Unavailable
from armwise.runtime.access import Actor, Right
from armwise.runtime.service import Service
from armwise.storage import outbox, schema, tables, trials
from armwise.storage.database import Database
from armwise.storage.files import obstacle_to_growth
from armwise.trial.state import FOLLOW_UP

_LEAST_FREE_BYTES = 16 * 2**20
_ENROLMENT_BYTES = 2**16  # at most, in the write-ahead log
# A load balancer sends nothing to a server that is not ready, so no write may come to show that it is again.
_DISK_FAULT_SECONDS = 30


class Vitals(NamedTuple):
    scheduler_lag_seconds: float
    overdue_looks: int
    looks_awaiting_committee: int
    failing_trials: int
    notifications_waiting: int
    notification_lag_seconds: float
    clock_alarms: int


def require_alive(service: Service) -> None:
    with service.database.read() as connection:
        connection.execute(text("SELECT 1"))


def require_ready(service: Service) -> None:
    """Whether an enrolment could be stored now, found out without writing to the database."""
    database = service.database
    with database.read() as connection:
        try:
            schema.require_current(connection)
        except Misconfigured as error:
            raise Unavailable("The database's schema is not this program's.", str(error)) from None
        if database.is_sqlite:
            obstacle = _sqlite_obstacle(Path(database.url.database or ""))
        else:
            obstacle = _postgresql_obstacle(database, connection)
    if obstacle:
        raise Unavailable("The database cannot be written to.", obstacle)
    if alarms := service.clock_alarms():
        raise Unavailable("The date is in doubt.", min(alarms.values()))


def _sqlite_obstacle(file: Path) -> str | None:
    if shutil.disk_usage(file.parent).free < _LEAST_FREE_BYTES:
        return "its disk is nearly full"
    return obstacle_to_growth([file, file.with_name(f"{file.name}-wal")], _ENROLMENT_BYTES)


def _postgresql_obstacle(database: Database, connection: Connection) -> str | None:
    """Its disk cannot be seen from here, so the latest write speaks for it."""
    if connection.scalar(text("SHOW transaction_read_only")) != "off":
        return "it is read-only"
    failed_at = database.disk_failed_at
    if failed_at is not None and time.monotonic() < failed_at + _DISK_FAULT_SECONDS:
        return "the latest write found its disk full or failing"
    return None


def _overdue_after_enrolment(service: Service, connection: Connection) -> int:
    """Only looks by events can be. A row does not say what its trial counts, but few rows are in question."""
    row = tables.trials.c
    flagged = select(row.id).where(row.status == FOLLOW_UP, row.overdue_boundary > row.boundaries_passed)
    found = trials.page(connection, set(connection.scalars(flagged)), "", None)
    return sum(service.design(connection, trial).protocol.schedule.by_events for trial in found)


def vitals(service: Service, actor: Actor) -> Vitals:
    """From the database, so every worker and replica gives the same answer, even if no scheduler runs."""
    actor.require(Right.READ_METRICS)
    with service.database.read() as connection:
        longest_due, overdue, awaiting, failing = trials.vitals(connection)
        overdue += _overdue_after_enrolment(service, connection)
        undelivered, undelivered_since = outbox.vitals(connection)

    def lag(since: datetime | None) -> float:
        return max((service.clock() - since).total_seconds(), 0.0) if since else 0.0

    alarms = len(service.clock_alarms())
    return Vitals(lag(longest_due), overdue, awaiting, failing, undelivered, lag(undelivered_since), alarms)
