"""Administering users, their grants and their tokens."""

import re
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from msgspec.structs import replace
from sqlalchemy import Connection, Row

from armwise.errors import Conflict, Invalid, NotFound
from armwise.ledger import records
from armwise.runtime.access import Actor, Grant, Right
from armwise.runtime.authentication import actor_of, hashed, new_token
from armwise.runtime.paging import DEFAULT_LIMIT, ResultPage, page_of
from armwise.runtime.results import ABSENT, Absent, Open, Result
from armwise.runtime.service import Service
from armwise.storage import entries, sessions, users

_NOT_IN_A_NAME = re.compile(r"[()/\\]|^\.+$")


class TokenView(Result, frozen=True):
    id: Open[str]
    created_at: Open[datetime]
    revoked_at: Open[datetime | None]


class Identity(Result, frozen=True):
    name: Open[str]
    grants: Open[tuple[Grant, ...]]


class UserView(Identity, frozen=True):
    disabled: Open[bool]
    has_password: Open[bool]
    tokens: Open[list[TokenView]]
    token: Open[str | Absent] = ABSENT  # one that has just been issued


@dataclass
class Administration:
    service: Service
    connection: Connection
    by: str
    head: entries.ServiceHead
    now: datetime

    def record(self, action: str, name: str, **details: Any) -> None:
        record = records.user_changed(action, name, details)
        entries.append(self.connection, self.service.keys, self.head, record, self.now, self.by)

    def user(self, name: str) -> Row[*tuple[Any, ...]]:
        return _existing(self.connection, name)

    def view(self, name: str, token: str | Absent = ABSENT) -> UserView:
        return replace(_user_views(self.connection, [self.user(name)])[0], token=token)

    def issue_token(self, name: str) -> str:
        token_id, token = new_token()
        users.add_token(self.connection, name, token_id, hashed(token), self.now)
        self.record("token.issued", name, token=token_id, fingerprint=hashed(hashed(token)))
        return token


def administering(service: Service, actor: Actor) -> AbstractContextManager[Administration]:
    actor.require(Right.MANAGE_USERS)
    return changing_users(service, actor.name)


@contextmanager
def changing_users(service: Service, by: str) -> Iterator[Administration]:
    with service.database.write() as connection:
        head = entries.service_head(connection, lock=True)
        yield Administration(service, connection, by, head, service.now_after(head.last_entry_at))
        entries.save_service_head(connection, head)


def add_user(
    service: Service, actor: Actor, name: str, grants: Sequence[Grant], with_token: bool = True
) -> UserView:
    """The answer holds the user's first token. Only its hash is kept."""
    if _NOT_IN_A_NAME.search(name):
        raise Invalid({"name": ["A name cannot hold brackets or slashes, or be only dots."]})
    with administering(service, actor) as work:
        if namesake := users.namesake(work.connection, name):
            raise Conflict(f"There is already a user called {namesake!r}.")
        users.add(work.connection, name, grants, work.now)
        work.record("user.added", name, grants=grants)
        return work.view(name, work.issue_token(name) if with_token else ABSENT)


def set_grants(
    service: Service, actor: Actor, name: str, grants: Sequence[Grant], keep: bool = False
) -> UserView:
    """Replace a user's grants or, with `keep`, add to them."""
    with administering(service, actor) as work:
        held = actor_of(work.user(name)).grants
        grants = [*held, *grants] if keep else grants
        users.change(work.connection, name, grants=grants)
        work.record("user.grants_set", name, grants=grants)
        return work.view(name)


def set_disabled(service: Service, actor: Actor, name: str, disabled: bool) -> UserView:
    """A user is never deleted, because ledgers name them."""
    if disabled and name == actor.name:
        raise Conflict("You cannot disable yourself. Ask another admin.")
    with administering(service, actor) as work:
        if work.user(name).disabled != disabled:
            users.change(work.connection, name, disabled=disabled)
            sessions.remove_all(work.connection, name)
            work.record("user.disabled" if disabled else "user.enabled", name)
        return work.view(name)


def issue_token(service: Service, actor: Actor, name: str) -> UserView:
    with administering(service, actor) as work:
        return work.view(name, work.issue_token(work.user(name).name))


def revoke_tokens(service: Service, actor: Actor, name: str, token_id: str | None = None) -> UserView:
    """Revoke one of a user's tokens, or all of them."""
    with administering(service, actor) as work:
        held = users.tokens_of(work.connection, [work.user(name).name])
        if token_id and token_id not in [token.id for token in held]:
            raise NotFound(f"{name!r} has no token with that id.")
        if live := [token.id for token in held if token_id in (None, token.id) and not token.revoked_at]:
            users.revoke_tokens(work.connection, live, work.now)
            work.record("token.revoked", name, tokens=live)
        return work.view(name)


def list_users(
    service: Service, actor: Actor, after: str = "", limit: int = DEFAULT_LIMIT
) -> ResultPage[UserView]:
    actor.require(Right.MANAGE_USERS)
    with service.database.read() as connection:
        found = users.page(connection, after, limit + 1)
        return page_of(found, limit, lambda user: user.name, lambda some: _user_views(connection, some))


def get_user(service: Service, actor: Actor, name: str) -> UserView:
    actor.require(Right.MANAGE_USERS)
    with service.database.read() as connection:
        return _user_views(connection, [_existing(connection, name)])[0]


def _existing(connection: Connection, name: str) -> Row[*tuple[Any, ...]]:
    if (user := users.find(connection, name)) is None:
        raise NotFound(f"There is no user {name!r}.")
    return user


def who_am_i(actor: Actor) -> Identity:
    return Identity(actor.name, actor.grants)


def _user_views(connection: Connection, found: Sequence[Row[*tuple[Any, ...]]]) -> list[UserView]:
    tokens: dict[str, list[TokenView]] = {user.name: [] for user in found}
    for token in users.tokens_of(connection, list(tokens)):
        tokens[token.user_name].append(TokenView(token.id, token.created_at, token.revoked_at))
    return [
        UserView(user.name, actor_of(user).grants, user.disabled, bool(user.password_hash), tokens[user.name])
        for user in found
    ]
