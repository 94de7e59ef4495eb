"""Leases on a trial's pulls and write-backs. No lock is held while REDCap is being asked."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from armwise.features.redcap import queries
from armwise.features.redcap.queries import RedcapConnection, SyncJob
from armwise.methods.numerics.arrays import Json
from armwise.protocol import Protocol
from armwise.runtime.access import system_actor
from armwise.runtime.context import TrialTransaction, changing
from armwise.runtime.network import retry_delay
from armwise.runtime.service import Service

REDCAP = system_actor("redcap")
Kind = Literal["pulls", "writes"]
KINDS: tuple[Kind, ...] = ("pulls", "writes")
_PRESUMED_DEAD_AFTER = timedelta(minutes=5)
_LONGEST_RETRY = timedelta(minutes=5)


@dataclass(frozen=True)
class Lease:
    kind: Kind
    redcap: RedcapConnection  # as it was when the lease began
    protocol: Protocol
    began: datetime

    @property
    def settings(self) -> Json:
        return self.redcap.settings

    @property
    def next_round(self) -> datetime:
        return self.began + timedelta(minutes=self.settings["every_minutes"])


def sync_jobs_due(service: Service) -> list[tuple[str, Kind]]:
    if service.watch.refresh().alarm:
        return []
    with service.database.read() as connection:
        in_use, now = queries.in_use(connection), service.clock()
    return [
        (redcap.trial_id, kind)
        for redcap, enrolled in in_use
        for kind in KINDS
        if _is_due(redcap, kind, enrolled, now)
    ]


def _is_due(redcap: RedcapConnection, kind: Kind, enrolled: int, now: datetime) -> bool:
    """New participants are noticed here, so an enrolment has nothing to do for a write-back."""
    redcap.forget_false_dates(now)
    if kind == "pulls":
        return redcap.pulls.is_due(now)
    writes = redcap.writes
    newcomers = enrolled > writes.through and not writes.failures and writes.is_free(now)
    return "write_back" in redcap.settings and (newcomers or writes.is_due(now))


def take_lease(service: Service, trial_id: str, kind: Kind) -> Lease | None:
    """None if it is not due, as when another scheduler has it."""
    with changing(service, REDCAP, trial_id, None) as transaction:
        redcap = queries.find(transaction.connection, trial_id)
        if not (redcap and redcap.approved and transaction.trial.frozen) or transaction.trial.data_locked:
            return None
        if not _is_due(redcap, kind, transaction.trial.enrolled, transaction.now):
            return None
        job: SyncJob = getattr(redcap, kind)
        job.turn, job.taken_until = job.turn + 1, transaction.now + _PRESUMED_DEAD_AFTER
        queries.save(transaction.connection, redcap)
    return Lease(kind, redcap, transaction.protocol, transaction.now)


@contextmanager
def ending(
    service: Service, lease: Lease, failure: str | None = None
) -> Iterator[tuple[TrialTransaction, RedcapConnection | None]]:
    """Gives None if the lease is void: the data were locked, the settings changed, or another took over."""
    with changing(service, REDCAP, lease.redcap.trial_id, None) as transaction:
        redcap = queries.find(transaction.connection, transaction.trial.id)
        if redcap is None or redcap.version != lease.redcap.version or transaction.trial.data_locked:
            yield transaction, None
            return
        job: SyncJob = getattr(redcap, lease.kind)
        if job.turn != getattr(lease.redcap, lease.kind).turn:
            yield transaction, None
            return
        yield transaction, redcap
        job.taken_until, job.failure = None, failure
        if failure:
            job.failures += 1
            job.due_at = transaction.now + retry_delay(job.failures, _LONGEST_RETRY)
        else:
            job.failures, job.done_at = 0, lease.began
        queries.save(transaction.connection, redcap)
