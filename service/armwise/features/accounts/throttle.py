"""Limiting guesses at passwords and codes."""

import secrets
from datetime import timedelta

from sqlalchemy import Connection

from armwise.errors import Busy
from armwise.runtime.authentication import hashed
from armwise.runtime.service import Service
from armwise.storage import sessions

THROTTLE_WINDOW = timedelta(minutes=15)
# The tight limit is on the pair, so that a stranger elsewhere cannot easily lock a user out.
MOST_FAILURES_BY_PAIR, MOST_FAILURES_BY_NAME, MOST_FAILURES_BY_ADDRESS = 5, 50, 100


def count_attempt(service: Service, name: str, address: str, remedy: str = "for a set-up link") -> None:
    """It is stored before it is judged, so that guesses sent together all count."""
    name_hash, now = hashed(name), service.clock()  # people sometimes type their password as their name
    with service.database.write() as connection:
        recent = sessions.recent_attempts(connection, name_hash, address, now, THROTTLE_WINDOW)
        if (
            sum(all(shared) for shared in recent) >= MOST_FAILURES_BY_PAIR
            or sum(same_name for same_name, _ in recent) >= MOST_FAILURES_BY_NAME
            or sum(same_address for _, same_address in recent) >= MOST_FAILURES_BY_ADDRESS
        ):
            minutes = THROTTLE_WINDOW // timedelta(minutes=1)
            message = f"Too many failed attempts. Wait {minutes} minutes, or ask an admin {remedy}."
            raise Busy(message, retry_seconds=60 * minutes)
        attempt = {"id": secrets.token_hex(16), "name_hash": name_hash, "address": address, "at": now}
        sessions.add_attempt(connection, now - THROTTLE_WINDOW, **attempt)


def forget_attempts(connection: Connection, name: str) -> None:
    sessions.forget_attempts(connection, hashed(name))
