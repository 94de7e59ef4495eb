"""Passwords, one-time links and the console's sessions."""

import secrets
import unicodedata
from datetime import timedelta
from functools import cache
from typing import NamedTuple

from werkzeug.security import check_password_hash, generate_password_hash

from armwise.errors import Busy, Conflict, Invalid, NotFound, Unauthenticated
from armwise.features.accounts.names import folded, namesake
from armwise.features.accounts.users import Administration, administering, changing_users
from armwise.runtime.access import Actor
from armwise.runtime.authentication import IDLE_LIMIT, SESSION, hashed
from armwise.runtime.service import Service
from armwise.storage import sessions, users

LINK_LIFETIME = timedelta(hours=72)
SHORTEST_PASSWORD, LONGEST_PASSWORD = 12, 200
THROTTLE_WINDOW = timedelta(minutes=15)
# The tight limit is on the pair, so that a stranger elsewhere cannot easily lock a user out.
MOST_FAILURES_BY_PAIR, MOST_FAILURES_BY_NAME, MOST_FAILURES_BY_ADDRESS = 5, 50, 100
SIGNED_IN = "user.signed_in"
_SET_UP, _DEMO = "set_up", "demo"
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
    """The secret of a link for choosing a password. It ends the old password, sessions and earlier links."""
    with administering(service, actor) as work:
        if work.user(name).disabled:
            raise Conflict(f"{name!r} is disabled, so a link would not work. Enable the user first.")
        users.change(work.connection, name, password_hash=None)
        sessions.remove_all(work.connection, name)
        work.record("link.issued", name)
        return _new_pass(work, name, _SET_UP, LINK_LIFETIME)


def issue_demo_link(service: Service, actor: Actor, name: str) -> str:
    """The secret of a link that signs in as often as it is followed. Only a rehearsal can make one."""
    assert service.rehearsal_secret is not None
    with administering(service, actor) as work:
        return _new_pass(work, work.user(name).name, _DEMO, LINK_LIFETIME)


def open_link(service: Service, secret: str) -> tuple[str, str | None]:
    """Whose link this is and, if it is a demo's, a session. Looking at a set-up link does not use it up."""
    with service.database.read() as connection:
        link = sessions.holder(connection, hashed(secret), service.clock())
    if link is None or link.purpose == SESSION:
        raise NotFound(_BAD_LINK)
    if link.purpose == _SET_UP:
        return link.name, None
    with changing_users(service, link.name) as work:
        return link.name, _start_session(work, link.name)


def set_password_by_link(service: Service, secret: str, password: str) -> str:
    """Returns a session."""
    name, _ = open_link(service, secret)
    password_hash = _hash_new_password(name, password)
    with changing_users(service, name) as work:
        link = sessions.holder(work.connection, hashed(secret), service.clock())
        if link is None or link.purpose != _SET_UP:
            raise NotFound(_BAD_LINK)
        return _set_password(work, name, password_hash)


def change_password(service: Service, actor: Actor, current: str, password: str, address: str) -> str:
    """Ends every session of the user's, and returns a new one."""
    password_hash = _hash_new_password(actor.name, password)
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
        return _start_session(work, verified.name)


def sign_out(service: Service, secret: str) -> None:
    with service.database.write() as connection:
        sessions.remove(connection, hashed(secret))


def _verify(service: Service, typed_name: str, password: str, address: str) -> _Verified | None:
    """None unless the password is this user's. An unknown name takes as long, and is throttled alike."""
    typed_name = _normal(typed_name).strip().replace("\0", "")[:100]
    with service.database.read() as connection:
        name = namesake(typed_name, users.names(connection))
    # Failures count by user, so that no other spelling gets fresh guesses and no namesake clears them.
    name_hash, now = _name_hash(name or folded(typed_name)), service.clock()
    # The attempt is stored before it is judged, so that guesses sent together all count.
    with service.database.write() as connection:
        recent = sessions.recent_attempts(connection, name_hash, address, now, THROTTLE_WINDOW)
        if (
            sum(all(shared) for shared in recent) >= MOST_FAILURES_BY_PAIR
            or sum(same_name for same_name, _ in recent) >= MOST_FAILURES_BY_NAME
            or sum(same_address for _, same_address in recent) >= MOST_FAILURES_BY_ADDRESS
        ):
            minutes = THROTTLE_WINDOW // timedelta(minutes=1)
            message = f"Too many failed attempts. Wait {minutes} minutes, or ask an admin for a set-up link."
            raise Busy(message, retry_seconds=60 * minutes)
        attempt = {"id": secrets.token_hex(16), "name_hash": name_hash, "address": address, "at": now}
        sessions.add_attempt(connection, now - THROTTLE_WINDOW, **attempt)
        user = users.find(connection, name or "")
    known = user.password_hash if user and not user.disabled else None
    matches = check_password_hash(known or _nobodys_hash(), _normal(password)[: LONGEST_PASSWORD + 1])
    return _Verified(user.name, known) if user and known and matches else None


def _hash_new_password(name: str, password: str) -> str:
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
    return _start_session(work, name)


def _start_session(work: Administration, name: str) -> str:
    sessions.forget_attempts(work.connection, _name_hash(name))
    work.record(SIGNED_IN, name)
    return _new_pass(work, name, SESSION, IDLE_LIMIT)


def _new_pass(work: Administration, name: str, purpose: str, lifetime: timedelta) -> str:
    # By the clock that will judge it, and not by the ledger's time.
    secret, now = secrets.token_hex(32), work.service.clock()
    sessions.add(work.connection, hashed(secret), name, purpose, now, now + lifetime)
    return secret


def _name_hash(name: str) -> str:
    # People sometimes type their password into the name box.
    return hashed(name)


def _normal(text: str) -> str:
    return unicodedata.normalize("NFC", text)


@cache
def _nobodys_hash() -> str:
    return generate_password_hash(secrets.token_hex(16), "scrypt")
