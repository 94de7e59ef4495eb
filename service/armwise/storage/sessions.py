"""Storing console sessions, one-time links and sign-in attempts."""

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Row, bindparam, delete, insert, select, update

from armwise.storage.tables import installation, sessions, sign_in_attempts, users

_CLOCKS_DIFFER = timedelta(hours=1)
_HOLDER = (
    select(users.c.name, users.c.grants, sessions.c.purpose, sessions.c.created_at, sessions.c.expires_at)
    .add_columns(
        users.c.sealed_factor, select(installation.c.second_factor_roles).label("second_factor_roles")
    )
    .join_from(sessions, users)
    .where(sessions.c.hash == bindparam("hash"), sessions.c.expires_at > bindparam("now"), ~users.c.disabled)
)


def holder(connection: Connection, pass_hash: str, now: datetime) -> Row[*tuple[Any, ...]] | None:
    found = connection.execute(_HOLDER, {"hash": pass_hash, "now": now}).first()
    # One that was made by a clock far ahead would otherwise last until then.
    return found if found and found.created_at <= now + _CLOCKS_DIFFER else None


def add(
    connection: Connection, pass_hash: str, name: str, purpose: str, now: datetime, expires_at: datetime
) -> None:
    connection.execute(delete(sessions).where(sessions.c.expires_at <= now))
    row = {
        "hash": pass_hash,
        "user_name": name,
        "purpose": purpose,
        "created_at": now,
        "expires_at": expires_at,
    }
    connection.execute(insert(sessions), row)


def extend(connection: Connection, pass_hash: str, expires_at: datetime) -> None:
    connection.execute(update(sessions).where(sessions.c.hash == pass_hash).values(expires_at=expires_at))


def take(connection: Connection, pass_hash: str, purpose: str, now: datetime) -> bool:
    """Use up a one-time pass. Of two callers, only one succeeds."""
    good = sessions.c.hash == pass_hash, sessions.c.purpose == purpose, sessions.c.expires_at > now
    return connection.execute(delete(sessions).where(*good)).rowcount == 1


def remove(connection: Connection, pass_hash: str) -> None:
    connection.execute(delete(sessions).where(sessions.c.hash == pass_hash))


def remove_all(connection: Connection, name: str) -> None:
    connection.execute(delete(sessions).where(sessions.c.user_name == name))


def remove_all_but(connection: Connection, names: Collection[str]) -> None:
    connection.execute(delete(sessions).where(sessions.c.user_name.not_in(names)))


def recent_attempts(
    connection: Connection, name_hash: str, address: str, now: datetime, window: timedelta
) -> list[tuple[bool, bool]]:
    """For each attempt on this name or from this address, which of the two it shares."""
    attempt = sign_in_attempts.c
    shared = attempt.name_hash == name_hash, attempt.address == address
    recent = attempt.at > now - window, attempt.at <= now + window
    rows = connection.execute(select(*shared).where(shared[0] | shared[1], *recent))
    return [(bool(same_name), bool(same_address)) for same_name, same_address in rows]


def add_attempt(connection: Connection, forget_before: datetime, **attempt: Any) -> None:
    connection.execute(delete(sign_in_attempts).where(sign_in_attempts.c.at <= forget_before))
    connection.execute(insert(sign_in_attempts), attempt)


def forget_attempts(connection: Connection, name_hash: str) -> None:
    connection.execute(delete(sign_in_attempts).where(sign_in_attempts.c.name_hash == name_hash))
