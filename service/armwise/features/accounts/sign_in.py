"""Passwords, one-time links and the console's sessions."""

import secrets
import unicodedata
from datetime import timedelta
from functools import cache
from typing import NamedTuple

from werkzeug.security import check_password_hash, generate_password_hash

from armwise.errors import Conflict, Invalid, NotFound, Unauthenticated
from armwise.features.accounts.names import folded, namesake
from armwise.features.accounts.throttle import count_attempt, forget_attempts
from armwise.features.accounts.users import Administration, administering, changing_users
from armwise.runtime.access import Actor
from armwise.runtime.authentication import IDLE_LIMIT, SESSION, hashed
from armwise.runtime.service import Service
from armwise.storage import sessions, users

LINK_LIFETIME = timedelta(hours=72)
SHORTEST_PASSWORD, LONGEST_PASSWORD = 12, 200
SIGNED_IN = "user.signed_in"
SET_UP, _DEMO = "set_up", "demo"
_BAD_LINK = "This link has been used, or has expired. Ask an admin for a new one."
_NO_MATCH = "That name and password do not match."


class _Verified(NamedTuple):
    """A password is checked outside the lock, since that is slow. It may have been ended meanwhile."""

    name: str
    password_hash: str

    def require_current(self, work: Administration) -> None:
        user = work.user(self.name)
        if user.disabled or user.password_hash != self.password_hash:
            raise Unauthenticated(_NO_MATCH)


def issue_link(service: Service, actor: Actor, name: str) -> str:
    """The secret of a link for choosing a password. It ends every earlier way in but tokens."""
    with administering(service, actor) as work:
        if work.user(name).disabled:
            raise Conflict(f"{name!r} is disabled, so a link would not work. Enable the user first.")
        users.change(work.connection, name, password_hash=None, provider_account=None)
        sessions.remove_all(work.connection, name)
        work.record("link.issued", name)
        return new_pass(work, name, SET_UP, LINK_LIFETIME)


def issue_demo_link(service: Service, actor: Actor, name: str) -> str:
    """The secret of a link that signs in as often as it is followed. Only a rehearsal can make one."""
    assert service.rehearsal_secret is not None
    with administering(service, actor) as work:
        return new_pass(work, work.user(name).name, _DEMO, LINK_LIFETIME)


def open_link(service: Service, secret: str) -> tuple[str, str | None]:
    """Whose link this is and, if it is a demo's, a session. Looking at a set-up link does not use it up."""
    with service.database.read() as connection:
        link = sessions.holder(connection, hashed(secret), service.clock())
    if link is None or link.purpose not in (SET_UP, _DEMO):
        raise NotFound(_BAD_LINK)
    if link.purpose == SET_UP:
        return link.name, None
    with changing_users(service, link.name) as work:
        return link.name, start_session(work, link.name)


def set_password_by_link(service: Service, secret: str, password: str) -> str:
    """Returns a session."""
    name, _ = open_link(service, secret)
    password_hash = _hashnew_password(name, password)
    with changing_users(service, name) as work:
        link = sessions.holder(work.connection, hashed(secret), service.clock())
        if link is None or link.purpose != SET_UP:
            raise NotFound(_BAD_LINK)
        return _set_password(work, name, password_hash)


def change_password(service: Service, actor: Actor, current: str, password: str, address: str) -> str:
    """Ends every session of the user's, and returns a new one."""
    password_hash = _hashnew_password(actor.name, password)
    if (verified := _verify(service, actor.name, current, address)) is None:
        raise Invalid({"current": ["That is not your current password."]})
    with changing_users(service, actor.name) as work:
        verified.require_current(work)
        return _set_password(work, actor.name, password_hash)


def sign_in(service: Service, typed_name: str, password: str, address: str) -> str:
    """Returns a session."""
    if (verified := _verify(service, typed_name, password, address)) is None:
        raise Unauthenticated(_NO_MATCH)
    with changing_users(service, verified.name) as work:
        verified.require_current(work)
        return start_session(work, verified.name)


def require_password(service: Service, actor: Actor, password: str, address: str, field: str) -> None:
    if _verify(service, actor.name, password, address) is None:
        raise Invalid({field: ["That is not your password."]})
    with service.database.write() as connection:
        forget_attempts(connection, actor.name)


def sign_out(service: Service, secret: str) -> None:
    with service.database.write() as connection:
        sessions.remove(connection, hashed(secret))


def _verify(service: Service, typed_name: str, password: str, address: str) -> _Verified | None:
    """None unless the password is this user's. An unknown name takes as long, and is throttled alike."""
    typed_name = _normal(typed_name).strip().replace("\0", "")[:100]
    with service.database.read() as connection:
        name = namesake(typed_name, users.names(connection))
    # Failures count by user, so that no other spelling gets fresh guesses and no namesake clears them.
    count_attempt(service, name or folded(typed_name), address)
    with service.database.read() as connection:
        user = users.find(connection, name or "")
    known = user.password_hash if user and not user.disabled else None
    matches = check_password_hash(known or _nobodys_hash(), _normal(password)[: LONGEST_PASSWORD + 1])
    return _Verified(user.name, known) if user and known and matches else None


def _hashnew_password(name: str, password: str) -> str:
    password = _normal(password)
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        raise Invalid({"password": [f"Use {SHORTEST_PASSWORD} to {LONGEST_PASSWORD} characters."]})
    if (
        len(set(password)) < 5
        or len(password.casefold().replace(name.casefold(), "")) < SHORTEST_PASSWORD // 2
    ):
        raise Invalid(
            {"password": ["That is too easy to guess. A few unrelated words make a good password."]}
        )
    return generate_password_hash(password, "scrypt")


def _set_password(work: Administration, name: str, password_hash: str) -> str:
    users.change(work.connection, name, password_hash=password_hash)
    sessions.remove_all(work.connection, name)
    work.record("password.set", name, fingerprint=hashed(password_hash))
    return start_session(work, name)


def start_session(work: Administration, name: str, **how: str) -> str:
    forget_attempts(work.connection, name)
    work.record(SIGNED_IN, name, **how)
    return new_pass(work, name, SESSION, IDLE_LIMIT)


def new_pass(work: Administration, name: str, purpose: str, lifetime: timedelta) -> str:
    # By the clock that will judge it, and not by the ledger's time.
    secret, now = secrets.token_hex(32), work.service.clock()
    sessions.add(work.connection, hashed(secret), name, purpose, now, now + lifetime)
    return secret


def _normal(text: str) -> str:
    return unicodedata.normalize("NFC", text)


@cache
def _nobodys_hash() -> str:
    return generate_password_hash(secrets.token_hex(16), "scrypt")
