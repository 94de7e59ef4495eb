"""Storing and finding ledger entries."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Protocol

from sqlalchemy import ColumnElement, Connection, bindparam, insert, select, union_all, update

from armwise.ledger.checkpoint import RetiredKey, Signers, sign
from armwise.ledger.entry import Record, Sealed, read_public, seal
from armwise.ledger.records import CLOCK_CORRECTED, KEY_REPLACED, SIGNED
from armwise.storage.database import Database
from armwise.storage.keys import Keyring
from armwise.storage.prepared import Prepared
from armwise.storage.tables import assignments, installation, ledger, outcomes

SERVICE_LEDGER = ""
_INSERT = Prepared(insert(ledger))
_SEALED = select(*(ledger.c[name] for name in Sealed._fields))
_HASH = Prepared(select(ledger.c.hash).filter_by(trial_id=bindparam("trial"), sequence=bindparam("position")))
# One entry can hold a whole import, so a stream's pages are short.
_ENTRIES_IN_A_PAGE = 200


class Head(Protocol):
    """The end of a ledger. Whoever appends holds the lock on the row that keeps it."""

    id: str
    ledger_length: int
    ledger_head: str
    last_entry_at: datetime | None


@dataclass
class ServiceHead:
    id: str
    ledger_length: int
    ledger_head: str
    last_entry_at: datetime | None


@dataclass(frozen=True)
class Filter:
    since: datetime | None = None
    until: datetime | None = None
    actor: str | None = None
    action: str | None = None
    participant: int | None = None
    signed: bool = False
    newest_first: bool = False


def filters(record: Record, at: datetime, actor: str) -> dict[str, Any]:
    """The columns by which an entry is found."""
    return {
        "at": at,
        "actor": actor,
        "action": record.action,
        "participant": record.details.get("participant"),
    }


def append(
    connection: Connection, keyring: Keyring, head: Head, record: Record, at: datetime, actor: str
) -> Sealed:
    entry = seal(record, head.ledger_length + 1, head.ledger_head, at, actor)
    if record.action in SIGNED:
        keys = keyring.in_force(connection)
        entry = entry._replace(signature=sign(keys.signing, head.id, entry.sequence, entry.hash))
    _INSERT.run(connection, {"trial_id": head.id, **entry._asdict(), **filters(record, at, actor)})
    head.ledger_length, head.ledger_head, head.last_entry_at = entry.sequence, entry.hash, at
    return entry


def hash_at(connection: Connection, trial_id: str, position: int) -> str | None:
    found = _HASH.first(connection, {"trial": trial_id, "position": position})
    return None if found is None else str(found.hash)


def signers(connection: Connection, trial_id: str) -> Signers:
    in_force = connection.scalar(select(installation.c.public_key))  # before any replacement that follows it
    query = _SEALED.filter_by(trial_id=trial_id, action=KEY_REPLACED).order_by(ledger.c.sequence)
    retired = [
        RetiredKey(read_public(row.text).details["previous_key"], row.sequence)
        for row in connection.execute(query)
    ]
    return Signers(in_force or "", tuple(retired))


def service_head(connection: Connection, lock: bool = False) -> ServiceHead:
    query = select(installation.c.ledger_length, installation.c.ledger_head, installation.c.last_entry_at)
    return ServiceHead(SERVICE_LEDGER, *connection.execute(query.with_for_update() if lock else query).one())


def save_service_head(connection: Connection, head: ServiceHead) -> None:
    connection.execute(
        update(installation), {name: value for name, value in vars(head).items() if name != "id"}
    )


def page(
    connection: Connection, trial_id: str, after: int, through: int, limit: int, only: Filter | None = None
) -> list[Sealed]:
    column, only = ledger.c, only or Filter()
    query = _SEALED.where(column.trial_id == trial_id)
    if (only.since or only.until) and _was_put_back(connection, trial_id):
        query = query.where(column.at >= only.since) if only.since else query
        query = query.where(column.at <= only.until) if only.until else query
    else:
        # This ledger's times never go back, so a span of time is a span of entries.
        if only.since:
            after = max(after, _last_entry(connection, trial_id, column.at < only.since))
        if only.until:
            through = min(through, _last_entry(connection, trial_id, column.at <= only.until))
    if only.actor:
        query = query.where(column.actor == only.actor)
    if only.action:
        query = query.where(column.action == only.action)
    if only.signed:
        query = query.where(column.signature.is_not(None))
    if only.participant is None:
        query = query.where(column.sequence > after, column.sequence <= through)
    else:
        about = union_all(
            select(column.sequence)
            .filter_by(trial_id=trial_id, participant=only.participant)
            .correlate(None),
            select(assignments.c.entry).filter_by(trial_id=trial_id, sequence=only.participant),
            select(outcomes.c.entry).filter_by(trial_id=trial_id, sequence=only.participant),
        )
        # The sum keeps SQLite from walking the range, when it could look up the few entries in the list.
        sequence = column.sequence + 0
        query = query.where(column.sequence.in_(about), sequence > after, sequence <= through)
    query = query.order_by(column.sequence.desc() if only.newest_first else column.sequence).limit(limit)
    return [Sealed(*row) for row in connection.execute(query).all()]


def _was_put_back(connection: Connection, trial_id: str) -> bool:
    query = select(ledger.c.sequence).filter_by(trial_id=trial_id, action=CLOCK_CORRECTED)
    return connection.scalar(query.limit(1)) is not None


def _last_entry(connection: Connection, trial_id: str, when: ColumnElement[bool]) -> int:
    query = select(ledger.c.sequence).where(ledger.c.trial_id == trial_id, when)
    return connection.scalar(query.order_by(ledger.c.at.desc(), ledger.c.sequence.desc()).limit(1)) or 0


def all_but(connection: Connection, trial_id: str, through: int, actions: Collection[str]) -> list[Sealed]:
    column = ledger.c
    query = _SEALED.filter_by(trial_id=trial_id).where(
        column.sequence <= through, column.action.not_in(actions)
    )
    return [Sealed(*row) for row in connection.execute(query.order_by(column.sequence))]


def stream(database: Database, trial_id: str, through: int) -> Iterator[Sealed]:
    """A ledger from its start. No connection is held between pages, so a slow reader costs nothing."""
    after = 0
    while after < through:
        with database.read() as connection:
            found = page(connection, trial_id, after, through, _ENTRIES_IN_A_PAGE)
        if not found:
            return
        yield from found
        after = found[-1].sequence


def every_with_filters(connection: Connection, trial_id: str) -> Iterator[tuple[Sealed, dict[str, Any]]]:
    names, after = ("at", "actor", "action", "participant"), 0
    query = _SEALED.add_columns(*(ledger.c[name] for name in names)).where(ledger.c.trial_id == trial_id)
    query = query.order_by(ledger.c.sequence).limit(_ENTRIES_IN_A_PAGE)
    while rows := connection.execute(query.where(ledger.c.sequence > after)).all():
        for row in rows:
            yield Sealed(*row[: -len(names)]), dict(zip(names, row[-len(names) :], strict=True))
        after = rows[-1].sequence
