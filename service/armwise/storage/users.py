"""Storing and finding users and their tokens."""

from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, bindparam, func, insert, select, update

from armwise.storage.prepared import Prepared
from armwise.storage.tables import tokens, users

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


def namesake(connection: Connection, name: str) -> str | None:
    query = select(users.c.name).where(func.lower(users.c.name) == func.lower(name))
    return connection.execute(query).scalar_one_or_none()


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
