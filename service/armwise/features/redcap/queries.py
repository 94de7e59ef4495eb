"""Each trial's connection to REDCap, and what its pulls and write-backs found amiss.

Variables call it `redcap`, since `connection` is the database's.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

import msgspec
from sqlalchemy import Connection, Row, bindparam, delete, func, insert, select

from armwise.methods.numerics.arrays import Json
from armwise.runtime.clock_watch import LONGEST_LEAD
from armwise.storage.tables import redcap_findings, redcap_links, trials
from armwise.trial.state import CLOSED, DRAFT


@dataclass
class SyncJob:
    """Work that is done over the network, by one scheduler at a time."""

    due_at: datetime | None = None
    taken_until: datetime | None = None  # after this, whoever took it is presumed dead
    turn: int = 0  # the latest lease's number, under its stored name. Only that lease may report
    failures: int = 0
    failure: str | None = None
    done_at: datetime | None = None  # when the latest that succeeded began

    def is_due(self, now: datetime) -> bool:
        return self.due_at is not None and self.due_at <= now and self.is_free(now)

    def is_free(self, now: datetime) -> bool:
        return self.taken_until is None or self.taken_until <= now


@dataclass
class Pulls(SyncJob):
    whole_from: datetime | None = None  # until then, a pull may ask only for what has changed
    awaited_by: int = 0  # the look that waits for a pull
    held_look: int = 0  # the latest that the ledger says was held
    served: tuple[int, int, datetime] | None = None  # a look, and the entry and time of the pull made for it


@dataclass
class Writes(SyncJob):
    through: int = 0  # the last participant who has been tried


@dataclass
class RedcapConnection:
    trial_id: str
    version: int
    settings: Json
    sealed_token: bytes
    approved: bool = False
    pulls: Pulls = field(default_factory=Pulls)
    writes: Writes = field(default_factory=Writes)

    def forget_false_dates(self, now: datetime) -> None:
        """After a clock that was ahead, work would wait for its date, and a partial pull miss changes."""
        for job in (self.pulls, self.writes):
            noted = job.done_at, job.taken_until, job.due_at if job.failures else None
            if any(time and time > now + LONGEST_LEAD for time in noted):
                job.due_at, job.taken_until, job.done_at = now, None, None


_ONE = select(redcap_links).where(redcap_links.c.trial_id == bindparam("trial_id"))
_IN_USE = (
    select(redcap_links, trials.c.enrolled)
    .join(trials)
    .where(redcap_links.c.approved, trials.c.status != DRAFT, trials.c.status != CLOSED, ~trials.c.locked)
)
_found = redcap_findings.c


def _link(row: Row[*tuple[Any, ...]]) -> RedcapConnection:
    return msgspec.convert(row, RedcapConnection, from_attributes=True)


def find(connection: Connection, trial_id: str) -> RedcapConnection | None:
    row = connection.execute(_ONE, {"trial_id": trial_id}).first()
    return None if row is None else _link(row)


def in_use(connection: Connection) -> list[tuple[RedcapConnection, int]]:
    """The approved connections of the trials that are under way, each with the number enrolled."""
    return [(_link(row), row.enrolled) for row in connection.execute(_IN_USE)]


def save(connection: Connection, redcap: RedcapConnection) -> None:
    connection.execute(delete(redcap_links).filter_by(trial_id=redcap.trial_id))
    connection.execute(insert(redcap_links), vars(redcap))


def remove(connection: Connection, trial_id: str) -> None:
    for table in (redcap_findings, redcap_links):
        connection.execute(delete(table).filter_by(trial_id=trial_id))


def findings_of(connection: Connection, trial_id: str, kinds: Collection[str]) -> set[tuple[str, str]]:
    """Each as its record and its kind."""
    query = select(_found.record, _found.kind).where(_found.trial_id == trial_id, _found.kind.in_(kinds))
    return {(record, kind) for record, kind in connection.execute(query)}


def replace_findings(
    connection: Connection,
    trial_id: str,
    old: Collection[tuple[str, str]],
    new: Mapping[tuple[str, str], str | None],
    now: datetime,
) -> None:
    """`new` gives each finding's site. One that is in both keeps the time when it was first found."""
    if gone := [
        {"old_record": record, "old_kind": kind} for record, kind in old if (record, kind) not in new
    ]:
        connection.execute(
            delete(redcap_findings).filter_by(
                trial_id=trial_id, record=bindparam("old_record"), kind=bindparam("old_kind")
            ),
            gone,
        )
    if added := [
        {"trial_id": trial_id, "record": record, "kind": kind, "site": site, "since": now}
        for (record, kind), site in new.items()
        if (record, kind) not in old
    ]:
        connection.execute(insert(redcap_findings), added)


def count_findings(connection: Connection, trial_id: str) -> int:
    return connection.execute(select(func.count()).where(_found.trial_id == trial_id)).scalar_one()


def page_of_findings(
    connection: Connection, trial_id: str, sites: Collection[str] | None, skip: int, limit: int
) -> Sequence[Row[*tuple[Any, ...]]]:
    query = select(_found.record, _found.kind, _found.site, _found.since).where(_found.trial_id == trial_id)
    if sites is not None:
        query = query.where(_found.site.in_(sites))
    query = query.order_by(_found.since, _found.record, _found.kind).offset(skip).limit(limit)
    return connection.execute(query).all()
