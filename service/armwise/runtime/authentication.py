"""Finding whose token or session a request carries."""

import hashlib
import hmac
import re
import secrets
from collections.abc import Collection
from datetime import timedelta
from typing import Any

from sqlalchemy import Row

from armwise.errors import Unauthenticated
from armwise.runtime.access import Actor, Grant, Right
from armwise.runtime.service import Service
from armwise.storage import sessions, users

# A token's id finds its row and names it in lists. The rest is 256 random bits, so one fast hash is enough.
_TOKEN = re.compile(r"aw_([0-9a-f]{12})_[0-9a-f]{64}")


def new_token() -> tuple[str, str]:
    """Its id, and the whole token."""
    token_id = secrets.token_hex(6)
    return token_id, f"aw_{token_id}_{secrets.token_hex(32)}"


def authenticate(service: Service, token: str) -> Actor:
    if match := _TOKEN.fullmatch(token):
        with service.database.read() as connection:
            holder = users.holder(connection, match[1])
        if holder and hmac.compare_digest(holder.hash, hashed(token)):
            return actor_of(holder)
    raise Unauthenticated(
        "Send a valid token as `Authorization: Bearer TOKEN`. This one is missing, wrong or revoked."
    )


def actor_of(user: Row[*tuple[Any, ...]]) -> Actor:
    return Actor(user.name, tuple(Grant(**grant) for grant in user.grants))


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


SESSION, TWO_FACTOR_SESSION = SESSIONS = ("session", "two_factor_session")
IDLE_LIMIT = timedelta(minutes=30)
LONGEST_SESSION = timedelta(hours=12)
_EXTEND_AFTER = timedelta(minutes=1)  # so that most pages need no write


def resume_session(service: Service, secret: str) -> Actor | None:
    now, session_hash = service.clock(), hashed(secret)
    with service.database.read() as connection:
        session = sessions.holder(connection, session_hash, now)
    if session is None or session.purpose not in SESSIONS:
        return None
    expires_at = min(now + IDLE_LIMIT, session.created_at + LONGEST_SESSION)
    if expires_at >= session.expires_at + _EXTEND_AFTER:
        with service.database.write() as connection:
            sessions.extend(connection, session_hash, expires_at)
    actor = actor_of(session)
    if session.purpose == SESSION and (
        session.sealed_factor or needs_second_factor(actor, session.second_factor_roles or ())
    ):
        # A code depends on the clock, and an emergency unblinding must not.
        return Actor(actor.name, tuple(actor.holding(Right.UNBLIND)), owes_second_factor=True)
    return actor


def needs_second_factor(actor: Actor, roles: Collection[str]) -> bool:
    return any(grant.role in roles for grant in actor.grants)
