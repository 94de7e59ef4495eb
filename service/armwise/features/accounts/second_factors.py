"""A second factor for the console: codes from an authenticator app (RFC 6238), and recovery codes."""

import re
import secrets
from collections.abc import Sequence
from typing import NamedTuple

import pyotp
from pyotp.utils import strings_equal

from armwise.errors import Conflict, Invalid, Unauthenticated
from armwise.features.accounts.sign_in import new_pass
from armwise.features.accounts.throttle import count_attempt, forget_attempts
from armwise.features.accounts.users import Administration, UserView, administering, changing_users
from armwise.ledger.entry import Record
from armwise.runtime.access import ROLES, Actor, Right
from armwise.runtime.authentication import (
    IDLE_LIMIT,
    TWO_FACTOR_SESSION,
    actor_of,
    hashed,
    needs_second_factor,
)
from armwise.runtime.results import Open, Result
from armwise.runtime.service import Service
from armwise.storage import sessions, users

SET, REMOVED, RECOVERED = "second_factor.set", "second_factor.removed", "second_factor.recovery_code_used"
ROLES_SET = "second_factor.roles_set"
REQUIRABLE = [role for role, rights in ROLES.items() if Right.UNBLIND not in rights]
RECOVERY_CODES = 10
_RECOVERY_BYTES = 10  # too many to search, so a fast hash is enough
_STEP_SECONDS = 30
_SECRET = re.compile("[A-Z2-7]{32}")


class SignInPolicy(Result, frozen=True):
    second_factor_roles: Open[list[str]]


class NewFactor(NamedTuple):
    session: str
    recovery_codes: list[str]


def factor_owner(name: str) -> str:
    return f"the second factor of {name}"


def get_policy(service: Service, actor: Actor) -> SignInPolicy:
    actor.require(Right.MANAGE_USERS)
    with service.database.read() as connection:
        return SignInPolicy(users.second_factor_roles(connection))


def set_policy(service: Service, actor: Actor, second_factor_roles: Sequence[str]) -> SignInPolicy:
    """It binds sessions that are open too, from their next page."""
    roles = [role for role in REQUIRABLE if role in second_factor_roles]
    with administering(service, actor) as work:
        if roles != users.second_factor_roles(work.connection):
            users.set_second_factor_roles(work.connection, roles)
            work.append(Record(ROLES_SET, {"roles": roles}))
    return SignInPolicy(roles)


def require_first_code(service: Service, secret: str, code: str) -> int:
    """It shows that their app has the secret. Returns its time step."""
    if not _SECRET.fullmatch(secret) or (step := _step_of(service, secret, _typed(code))) is None:
        raise Invalid({"code": ["That is not the code that the app should show. Check your phone's clock."]})
    return step


def set_up(service: Service, actor: Actor, secret: str, code: str) -> NewFactor:
    """Every earlier session ends."""
    step = require_first_code(service, secret, code)
    codes = [secrets.token_hex(_RECOVERY_BYTES) for _ in range(RECOVERY_CODES)]
    with changing_users(service, name := actor.name) as work:
        if work.user(name).sealed_factor:
            raise Conflict("You have a second factor already.")
        sealed, hashes = work.seal(secret.encode(), factor_owner(name)), list(map(hashed, codes))
        users.change(work.connection, name, sealed_factor=sealed, factor_step=step, recovery_hashes=hashes)
        sessions.remove_all(work.connection, name)
        work.record(SET, name, fingerprint=hashed(secret), recovery=list(map(hashed, hashes)))
        session = new_pass(work, name, TWO_FACTOR_SESSION, IDLE_LIMIT)
    return NewFactor(session, ["-".join(re.findall(".{5}", each)) for each in codes])


def give_code(service: Service, actor: Actor, code: str) -> str:
    """From the app, or a recovery code. Each works once. Returns a session."""
    name, code = actor.name, _typed(code)
    # A right password clears no wrong codes, and another address brings no fresh guesses.
    count_attempt(service, factor_owner(name), hashed(name), "to remove your second factor")
    with changing_users(service, name) as work:
        if (user := work.user(name)).disabled or not user.sealed_factor:
            raise Unauthenticated("Your account has changed. Sign in again.")
        step = _step_of(
            service, service.keyring.unseal(user.sealed_factor, factor_owner(name)).decode(), code
        )
        if hashed(code) in user.recovery_hashes:
            left = [each for each in user.recovery_hashes if each != hashed(code)]
            users.change(work.connection, name, recovery_hashes=left)
            work.record(RECOVERED, name, fingerprint=hashed(hashed(code)))
        elif step is None:
            raise Invalid({"code": ["That code is wrong, or has expired."]})
        elif step <= user.factor_step <= step + 2:  # one further ahead came from a wrong clock
            raise Invalid({"code": ["That code has been used. Wait for the next."]})
        else:
            users.change(work.connection, name, factor_step=step)
        forget_attempts(work.connection, factor_owner(name))
        return new_pass(work, name, TWO_FACTOR_SESSION, IDLE_LIMIT)


def remove_own(service: Service, actor: Actor) -> None:
    """If their role needs one, their sessions end, and they set up another at their next sign-in."""
    with changing_users(service, actor.name) as work:
        _remove(work, actor.name)
        if needs_second_factor(actor_of(work.user(actor.name)), users.second_factor_roles(work.connection)):
            sessions.remove_all(work.connection, actor.name)


def reset(service: Service, actor: Actor, name: str) -> UserView:
    """For someone who has lost both their phone and their recovery codes."""
    with administering(service, actor) as work:
        _remove(work, name)
        if work.changed:
            sessions.remove_all(work.connection, name)
        return work.view(name)


def _remove(work: Administration, name: str) -> None:
    if work.user(name).sealed_factor:
        users.change(work.connection, name, sealed_factor=None, factor_step=None, recovery_hashes=[])
        forget_attempts(work.connection, factor_owner(name))
        work.record(REMOVED, name)


def _typed(code: str) -> str:
    return re.sub(r"[\s-]", "", code[:100]).lower()


def _step_of(service: Service, secret: str, code: str) -> int | None:
    """One step each way allows for a phone's clock, and for typing."""
    now, codes = int(service.clock().timestamp()) // _STEP_SECONDS, pyotp.HOTP(secret)
    return next((step for step in (now, now - 1, now + 1) if strings_equal(codes.at(step), code)), None)
