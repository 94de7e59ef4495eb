"""Storing and finding users and their tokens."""

from collections.abc import Collection
from datetime import datetime
from typing import Any

import msgspec
from sqlalchemy import Connection, Row, bindparam, func, insert, select, update

from armwise.ledger.entry import Sealed
from armwise.storage.entries import SERVICE_LEDGER
from armwise.storage.prepared import Prepared
from armwise.storage.tables import installation, ledger, tokens, users

_HOLDER = Prepared(
    select(users.c.name, users.c.grants, tokens.c.hash)
    .join_from(tokens, users)
    .where(tokens.c.id == bindparam("token_id"), tokens.c.revoked_at.is_(None), ~users.c.disabled)
)


def holder(connection: Connection, token_id: str) -> Any:
    """The user behind a token that is still good, with the token's hash."""
    return _HOLDER.first(connection, {"token_id": token_id})


def find(connection: Connection, name: str) -> Row[*tuple[Any, ...]] | None:
    return connection.execute(select(users).where(users.c.name == name)).first()


def with_provider_account(connection: Connection, account: str) -> Row[*tuple[Any, ...]] | None:
    return connection.execute(select(users).where(users.c.provider_account == account)).first()


def second_factor_roles(connection: Connection) -> list[str]:
    return connection.scalar(select(installation.c.second_factor_roles)) or []


def set_second_factor_roles(connection: Connection, roles: list[str]) -> None:
    connection.execute(update(installation).values(second_factor_roles=roles))


def names(connection: Connection) -> list[str]:
    return list(connection.scalars(select(users.c.name)))


def page(connection: Connection, after: str, limit: int | None) -> list[Row[*tuple[Any, ...]]]:
    return list(
        connection.execute(select(users).where(users.c.name > after).order_by(users.c.name).limit(limit))
    )


def add(connection: Connection, name: str, grants: Any, now: datetime) -> None:
    connection.execute(insert(users).values(name=name, grants=grants, disabled=False, created_at=now))


def change(connection: Connection, name: str, **values: Any) -> None:
    connection.execute(update(users).where(users.c.name == name).values(values))


def tokens_of(connection: Connection, names: list[str]) -> list[Row[*tuple[Any, ...]]]:
    return list(
        connection.execute(select(tokens).where(tokens.c.user_name.in_(names)).order_by(tokens.c.created_at))
    )


def add_token(connection: Connection, name: str, token_id: str, token_hash: str, now: datetime) -> None:
    connection.execute(insert(tokens).values(id=token_id, user_name=name, hash=token_hash, created_at=now))


def revoke_tokens(connection: Connection, token_ids: list[str], now: datetime) -> None:
    connection.execute(update(tokens).where(tokens.c.id.in_(token_ids)).values(revoked_at=now))


def history(
    connection: Connection, name: str | None, but_for: Collection[str], before: int, limit: int
) -> list[Sealed]:
    """The service's entries, newest first, without the actions in `but_for`. `before` is 0 for the latest."""
    column = ledger.c
    query = select(*(column[field] for field in Sealed._fields)).filter_by(trial_id=SERVICE_LEDGER)
    query = query.where(column.action.not_in(but_for))
    if before:
        query = query.where(column.sequence < before)
    if name:
        # No column says whom an entry is about. LIKE would ignore case in SQLite, and so mix up namesakes.
        about = '"details":{"user":' + msgspec.json.encode(name).decode()
        query = query.where(func.replace(column.text, about, "") != column.text)
    return [Sealed(*row) for row in connection.execute(query.order_by(column.sequence.desc()).limit(limit))]
