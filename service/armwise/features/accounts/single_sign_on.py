"""Signing in with an organisation's account. A user connects their own, so no name or email is trusted."""

import base64
import secrets
from datetime import datetime, timedelta
from typing import Literal, NamedTuple

import msgspec

from armwise.errors import Conflict, Misconfigured, NotFound, Unauthenticated
from armwise.features.accounts.provider import LEEWAY_SECONDS, Provider
from armwise.features.accounts.sign_in import SET_UP, start_session
from armwise.features.accounts.users import Administration, changing_users
from armwise.runtime.access import Actor, Right
from armwise.runtime.authentication import SESSIONS, actor_of, hashed
from armwise.runtime.service import Service
from armwise.storage import sessions, users

LINKED = "single_sign_on.linked"
Purpose = Literal["sign_in", "set_up", "link", "confirm"]
_LIFETIME = timedelta(minutes=10)
CONFIRMATION_LIFETIME = timedelta(minutes=5)
_CONFIRMATION = "confirmation"
_STALE = "This sign-in took too long, or was begun in another browser. Start again."


class Attempt(msgspec.Struct, array_like=True):
    """It travels as the `state`, encrypted for one browser, so nothing is stored for a stranger."""

    purpose: Purpose
    then: str  # a page, the secret of a set-up link, or the step to confirm
    nonce: str
    verifier: str
    begun_at: datetime


class Finished(NamedTuple):
    purpose: Purpose
    then: str
    session: str | None = None


def _provider() -> Provider:
    if (provider := Provider.from_environment()) is None:
        raise NotFound("Single sign-on is not set up here.")
    return provider


def begin(service: Service, browser: str, purpose: Purpose, then: str = "") -> str:
    """The provider's address. `browser` is the secret in its cookie."""
    attempt = Attempt(purpose, then, secrets.token_urlsafe(), secrets.token_urlsafe(48), service.clock())
    state = base64.urlsafe_b64encode(
        service.keys.seal(msgspec.json.encode(attempt), hashed(browser))
    ).decode()
    return _provider().address(state, attempt.nonce, attempt.verifier, afresh=purpose != "sign_in")


def attempt_in(service: Service, browser: str, state: str) -> Attempt:
    try:
        opened = service.keyring.unseal(base64.urlsafe_b64decode(state), hashed(browser))
    except (Misconfigured, ValueError):
        raise Unauthenticated(_STALE) from None
    return msgspec.json.decode(opened, type=Attempt)


def finish(service: Service, browser: str, attempt: Attempt, code: str) -> Finished:
    provider, now = _provider(), service.clock()
    if now > attempt.begun_at + _LIFETIME:
        raise Unauthenticated(_STALE)
    claims = provider.claims(code, attempt.nonce, attempt.verifier, now)
    account = f"{claims['iss']} {claims['sub']}"
    if attempt.purpose == "sign_in":
        return Finished("sign_in", attempt.then, _sign_in(service, account))
    if (
        attempt.purpose == "confirm"
        and claims.get("auth_time", 0) < attempt.begun_at.timestamp() - LEEWAY_SECONDS
    ):
        raise Unauthenticated("The provider did not ask you to sign in again, so nothing is confirmed.")
    held, kinds = (attempt.then, [SET_UP]) if attempt.purpose == "set_up" else (browser, SESSIONS)
    with changing_users(service, "") as work:
        holder = sessions.holder(work.connection, hashed(held), now)
        if holder is None or holder.purpose not in kinds:
            raise Unauthenticated(_STALE)
        work.by = holder.name
        if attempt.purpose == "confirm":
            _confirm(work, account, browser, attempt.then)
            return Finished("confirm", "")
        _link(work, account)
        if attempt.purpose == "link":
            return Finished("link", "")
        if must_have_a_password(actor_of(holder)):
            raise Conflict("An emergency must not wait for the provider, so choose a password first.")
        sessions.remove_all(work.connection, holder.name)
        return Finished("set_up", "", start_session(work, holder.name, by="single_sign_on"))


def must_have_a_password(actor: Actor) -> bool:
    return bool(actor.holding(Right.UNBLIND))


def _sign_in(service: Service, account: str) -> str:
    with changing_users(service, "") as work:
        if (user := users.with_provider_account(work.connection, account)) is None or user.disabled:
            raise Unauthenticated("That account opens no user here. Ask an admin for a set-up link.")
        work.by = user.name
        return start_session(work, user.name, by="single_sign_on")


def _link(work: Administration, account: str) -> None:
    if (other := users.with_provider_account(work.connection, account)) and other.name != work.by:
        raise Conflict("That account is connected to another user.")
    users.change(work.connection, work.by, provider_account=account)
    work.record(LINKED, work.by, account=account)


def _confirm(work: Administration, account: str, session: str, step: str) -> None:
    if work.user(work.by).provider_account != account:
        raise Unauthenticated("That is not the account that you are signed in with, so nothing is confirmed.")
    now, pass_hash = work.service.clock(), _confirmation_hash(session, step)
    sessions.remove(work.connection, pass_hash)
    sessions.add(work.connection, pass_hash, work.by, _CONFIRMATION, now, now + CONFIRMATION_LIFETIME)


def take_confirmation(service: Service, session: str, step: str) -> bool:
    """Whether this session has just been confirmed for this step. Each confirmation serves once."""
    with service.database.write() as connection:
        return sessions.take(connection, _confirmation_hash(session, step), _CONFIRMATION, service.clock())


def _confirmation_hash(session: str, step: str) -> str:
    return hashed(f"{_CONFIRMATION} {session} {step}")
