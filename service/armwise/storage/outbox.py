"""Where notifications go, and the messages on their way there."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, delete, func, insert, select, update

from armwise.methods.numerics.arrays import Json
from armwise.storage.prepared import Prepared
from armwise.storage.tables import destinations, outbox

_message = outbox.c
_ALL = select(destinations).order_by(destinations.c.name)
_SETTINGS = Prepared(select(destinations.c.name, destinations.c.settings).order_by(destinations.c.name))
_LONGEST_WAIT = timedelta(hours=2)  # no retry is put off for as long
# A message that was added just as its destination was removed is never sent.
_ADDRESSED = _message.destination.in_(select(destinations.c.name))
_WAITING = _message.due_at.is_not(None)


class Destination(NamedTuple):
    name: str
    settings: Json
    sealed_credentials: bytes


class Backlog(NamedTuple):
    waiting: int
    waiting_since: datetime | None
    failure: str | None
    delivered_at: datetime | None  # the latest delivery


def all_destinations(connection: Connection) -> list[Destination]:
    return [Destination(*row) for row in connection.execute(_ALL)]


def all_settings(connection: Connection) -> list[tuple[str, Json]]:
    """By name."""
    return [(row[0], row[1]) for row in _SETTINGS.run(connection, {})]


def has(connection: Connection, message_id: str) -> bool:
    return connection.scalar(select(_message.id).filter_by(id=message_id)) is not None


def destination(connection: Connection, name: str) -> Destination | None:
    row = connection.execute(_ALL.filter_by(name=name)).first()
    return None if row is None else Destination(*row)


def save_destination(connection: Connection, saved: Destination, now: datetime) -> None:
    """Whatever is waiting for it is tried again at once."""
    connection.execute(delete(destinations).filter_by(name=saved.name))
    connection.execute(insert(destinations), saved._asdict())
    connection.execute(update(outbox).filter_by(destination=saved.name).where(_WAITING).values(due_at=now))


def remove_destination(connection: Connection, name: str) -> None:
    connection.execute(delete(destinations).filter_by(name=name))
    connection.execute(delete(outbox).filter_by(destination=name))


def add(connection: Connection, name: str, body: Json, entry: int, now: datetime) -> None:
    times = {"created_at": now, "due_at": now}
    connection.execute(
        insert(outbox),
        {"id": body["id"], "destination": name, "body": body, "entry": entry, "attempts": 0, **times},
    )


def _is_due(now: datetime) -> ColumnElement[bool]:
    """One that is due too far ahead was dated by a wrong clock, and must not wait for that date."""
    return (_message.due_at <= now) | (_message.due_at > now + _LONGEST_WAIT)


def destinations_due(connection: Connection, now: datetime) -> Sequence[str]:
    return connection.scalars(select(_message.destination).where(_is_due(now), _ADDRESSED).distinct()).all()


def take(connection: Connection, name: str, now: datetime, until: datetime) -> Row[*tuple[Any, ...]] | None:
    """The message that has been due longest. It is due again at `until`, in case the sender dies."""
    due = select(_message.id, _message.body, _message.attempts).where(
        _message.destination == name, _is_due(now)
    )
    due = due.order_by(_message.due_at, _message.created_at, _message.entry).limit(1)
    row = connection.execute(due.with_for_update(skip_locked=True)).first()
    if row is not None:
        connection.execute(
            update(outbox).filter_by(id=row.id).values(due_at=until, attempts=row.attempts + 1)
        )
    return row


def settle(connection: Connection, message_id: str, **values: Any) -> None:
    """Once delivered, a message stays so."""
    connection.execute(update(outbox).filter_by(id=message_id).where(_WAITING).values(values))


def backlog(connection: Connection, name: str) -> Backlog:
    mine = (_message.destination == name, _WAITING)
    waiting, oldest = connection.execute(
        select(func.count(), func.min(_message.created_at)).where(*mine)
    ).one()
    failed = select(_message.failure).where(*mine, _message.failure.is_not(None))
    failure = connection.scalar(failed.order_by(_message.created_at.desc()).limit(1))
    delivered_at = connection.scalar(select(func.max(_message.delivered_at)).filter_by(destination=name))
    return Backlog(waiting, oldest, failure, delivered_at)


def vitals(connection: Connection) -> tuple[int, datetime | None]:
    """How many messages are waiting for any destination, and since when."""
    query = select(func.count(), func.min(_message.created_at)).where(_WAITING, _ADDRESSED)
    waiting, oldest = connection.execute(query).one()
    return waiting, oldest


def page(connection: Connection, name: str, skip: int, limit: int) -> Sequence[Row[*tuple[Any, ...]]]:
    """Newest first."""
    query = select(outbox).filter_by(destination=name)
    query = query.order_by(_message.created_at.desc(), _message.entry.desc(), _message.id)
    return connection.execute(query.offset(skip).limit(limit)).all()
