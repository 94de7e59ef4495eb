"""Administering users, their grants and their tokens."""

import re
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any

from msgspec.structs import replace
from sqlalchemy import Connection, Row

from armwise.errors import Conflict, Invalid, NotFound
from armwise.features.accounts.grant_checks import require_well_named
from armwise.features.accounts.names import namesake
from armwise.ledger import records
from armwise.ledger.entry import Record
from armwise.runtime.access import Actor, Grant, Right
from armwise.runtime.authentication import actor_of, hashed, new_token
from armwise.runtime.paging import DEFAULT_LIMIT, ResultPage, page_of
from armwise.runtime.results import ABSENT, INTERNAL, Absent, Open, Result, Reveals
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
    single_sign_on: Open[bool]
    second_factor: Open[bool]
    recovery_codes: Open[int]  # that are left
    tokens: Open[list[TokenView]]
    token: Open[str | Absent] = ABSENT  # one that has just been issued
    changed: Annotated[bool, Reveals.NOTHING, INTERNAL] = False  # by the operation that returned this
    only_admin: Annotated[bool, Reveals.NOTHING, INTERNAL] = False  # only `get_user` works this out


@dataclass
class Administration:
    service: Service
    connection: Connection
    by: str
    head: entries.ServiceHead
    now: datetime
    clock_alarm: str | None
    changed: bool = False

    def record(self, action: str, name: str, **details: Any) -> None:
        self.append(records.user_changed(action, name, details))

    def append(self, record: Record) -> None:
        if self.clock_alarm:
            record = records.with_clock_reading(record, self.service.clock())
        entries.append(self.connection, self.service.keyring, self.head, record, self.now, self.by)
        self.changed = True

    def seal(self, secret: bytes, owner: str) -> bytes:
        return self.service.keyring.in_force(self.connection).seal(secret, owner)

    def user(self, name: str) -> Row[*tuple[Any, ...]]:
        return existing_user(self.connection, name)

    def view(self, name: str, token: str | Absent = ABSENT) -> UserView:
        return replace(_user_views(self.connection, [self.user(name)])[0], token=token, changed=self.changed)

    def issue_token(self, name: str) -> str:
        token_id, token = new_token()
        users.add_token(self.connection, name, token_id, hashed(token), self.now)
        self.record("token.issued", name, token=token_id, fingerprint=hashed(hashed(token)))
        return token

    def replace_grants(self, name: str, grants: Sequence[Grant]) -> None:
        held = actor_of(self.user(name)).grants
        grants = list({grant.terms: grant for grant in grants}.values())
        user = self.user(name)
        if (
            user.provider_account
            and not user.password_hash
            and Actor(name, tuple(grants)).holding(Right.UNBLIND)
        ):
            raise Conflict(
                f"An unblinder needs a password, since an emergency must not wait for the provider. {name!r} "
                "has none. Send them a set-up link, and give the role before they use it."
            )
        if {grant.terms for grant in grants} != {grant.terms for grant in held}:
            users.change(self.connection, name, grants=grants)
            self.record("user.grants_set", name, grants=grants)
        if _is_admin(held) and not _is_admin(grants):
            self.require_an_admin_left(name)

    def require_an_admin_left(self, name: str) -> None:
        """Call this after taking something from the admin `name`. The refusal undoes the whole change.

        It runs under the lock, so two admins cannot remove each other at once. Whoever runs commands on the
        server is no user, and is not bound by it: they can always add an admin.
        """
        if self.changed and users.find(self.connection, self.by):
            left = _working_admins(self.connection, at_work=self.by if self.by != name else None)
            if not left:
                raise Conflict(
                    "That would leave no admin who can sign in. "
                    "First make sure that another admin has a password or a token."
                )


def administering(service: Service, actor: Actor) -> AbstractContextManager[Administration]:
    actor.require(Right.MANAGE_USERS)
    service.watch.refresh().require_no_alarm()
    return changing_users(service, actor.name)


@contextmanager
def changing_users(service: Service, by: str) -> Iterator[Administration]:
    """This goes on while the date is in doubt, since an unblinder must be able to sign in."""
    service.watch.refresh(note_running=True)
    with service.database.write() as connection:
        head, (now, alarm) = entries.service_head(connection, lock=True), service.watch.reading()
        yield Administration(service, connection, by, head, max(now, head.last_entry_at or now), alarm)
        entries.save_service_head(connection, head)


def add_user(
    service: Service, actor: Actor, name: str, grants: Sequence[Grant], with_token: bool = True
) -> UserView:
    """The answer holds the user's first token. Only its hash is kept."""
    if _NOT_IN_A_NAME.search(name):
        raise Invalid({"name": ["A name cannot hold brackets or slashes, or be only dots."]})
    actor.require(Right.MANAGE_USERS)
    require_well_named(service, grants)
    with administering(service, actor) as work:
        if taken := namesake(name, users.names(work.connection)):
            raise Conflict(f"There is already a user called {taken!r}.")
        users.add(work.connection, name, grants, work.now)
        work.record("user.added", name, grants=grants)
        return work.view(name, work.issue_token(name) if with_token else ABSENT)


def set_grants(
    service: Service, actor: Actor, name: str, grants: Sequence[Grant], keep: bool = False
) -> UserView:
    """Replace a user's grants or, with `keep`, add to them."""
    require_well_named(service, grants, held=get_user(service, actor, name).grants)
    with administering(service, actor) as work:
        work.replace_grants(name, [*actor_of(work.user(name)).grants, *grants] if keep else grants)
        return work.view(name)


def remove_grant(service: Service, actor: Actor, name: str, in_words: str) -> UserView:
    """A grant is named by what it says, so that a second click cannot remove its neighbour."""
    with administering(service, actor) as work:
        held = actor_of(work.user(name)).grants
        if in_words in map(str, held):
            work.replace_grants(name, [grant for grant in held if str(grant) != in_words])
        return work.view(name)


def set_disabled(service: Service, actor: Actor, name: str, disabled: bool) -> UserView:
    """A user is never deleted, because ledgers name them."""
    if disabled and name == actor.name:
        raise Conflict("You cannot disable yourself. Ask another admin.")
    with administering(service, actor) as work:
        user = work.user(name)
        if user.disabled != disabled:
            users.change(work.connection, name, disabled=disabled)
            sessions.remove_all(work.connection, name)
            work.record("user.disabled" if disabled else "user.enabled", name)
        if disabled and _is_admin(actor_of(user).grants):
            work.require_an_admin_left(name)
        return work.view(name)


def issue_token(service: Service, actor: Actor, name: str) -> UserView:
    with administering(service, actor) as work:
        return work.view(name, work.issue_token(work.user(name).name))


def revoke_tokens(service: Service, actor: Actor, name: str, token_id: str | None = None) -> UserView:
    """Revoke one of a user's tokens, or all of them."""
    with administering(service, actor) as work:
        user = work.user(name)
        held = users.tokens_of(work.connection, [name])
        if token_id and token_id not in [token.id for token in held]:
            raise NotFound(f"{name!r} has no token with that id.")
        if live := [token.id for token in held if token_id in (None, token.id) and not token.revoked_at]:
            users.revoke_tokens(work.connection, live, work.now)
            work.record("token.revoked", name, tokens=live)
        if _is_admin(actor_of(user).grants):
            work.require_an_admin_left(name)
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
        view = _user_views(connection, [existing_user(connection, name)])[0]
        alone = _is_admin(view.grants) and _working_admins(connection, at_work=actor.name) == [name]
        return replace(view, only_admin=alone)


def existing_user(connection: Connection, name: str) -> Row[*tuple[Any, ...]]:
    if (user := users.find(connection, name)) is None:
        meant = namesake(name, users.names(connection))
        raise NotFound(f"There is no user {name!r}." + (f" Did you mean {meant!r}?" if meant else ""))
    return user


def _is_admin(grants: Sequence[Grant]) -> bool:
    return bool(Actor("", tuple(grants)).holding(Right.MANAGE_USERS))


def _working_admins(connection: Connection, at_work: str | None) -> list[str]:
    """Those who have a way in. The user who is `at_work` evidently has."""
    enabled = [user for user in users.page(connection, "", None) if not user.disabled]
    admins = _user_views(connection, [user for user in enabled if _is_admin(actor_of(user).grants)])
    return [
        each.name
        for each in admins
        if each.name == at_work
        or each.has_password
        or each.single_sign_on
        or any(not token.revoked_at for token in each.tokens)
    ]


def own_account(service: Service, actor: Actor) -> UserView:
    with service.database.read() as connection:
        return _user_views(connection, [existing_user(connection, actor.name)])[0]


def who_am_i(actor: Actor) -> Identity:
    return Identity(actor.name, actor.grants)


def _user_views(connection: Connection, found: Sequence[Row[*tuple[Any, ...]]]) -> list[UserView]:
    tokens: dict[str, list[TokenView]] = {user.name: [] for user in found}
    for token in users.tokens_of(connection, list(tokens)):
        tokens[token.user_name].append(TokenView(token.id, token.created_at, token.revoked_at))
    return [
        UserView(
            user.name,
            actor_of(user).grants,
            user.disabled,
            bool(user.password_hash),
            bool(user.provider_account),
            bool(user.sealed_factor),
            len(user.recovery_hashes or ()),
            tokens[user.name],
        )
        for user in found
    ]
