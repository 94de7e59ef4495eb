"""Taking messages out of the outbox, and noting how each attempt went. None is ever given up."""

from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from armwise.features.notifications.destinations import credentials
from armwise.methods.numerics.arrays import Json
from armwise.runtime.network import retry_delay
from armwise.runtime.service import Service
from armwise.storage import outbox

_PRESUMED_DEAD_AFTER = timedelta(minutes=2)
_LONGEST_RETRY = timedelta(hours=1)


class OutboxMessage(NamedTuple):
    body: Json
    settings: Json
    credentials: Json
    failures: int  # before this attempt


def destinations_due(service: Service) -> Sequence[str]:
    with service.database.read() as connection:
        return outbox.destinations_due(connection, service.clock())


def take_message(service: Service, name: str) -> OutboxMessage | None:
    with service.database.write() as connection:
        now, destination = service.clock(), outbox.destination(connection, name)
        taken = outbox.take(connection, name, now, now + _PRESUMED_DEAD_AFTER)
    if destination is None or taken is None:
        return None
    return OutboxMessage(taken.body, destination.settings, credentials(service, destination), taken.attempts)


def note_attempt(
    service: Service, message: OutboxMessage, failure: str | None, reached: Sequence[str] = ()
) -> None:
    """`reached` lists the mailboxes that got an email which others did not."""
    with service.database.write() as connection:
        now, message_id = service.clock(), message.body["id"]
        if failure:
            again = now + retry_delay(message.failures + 1, _LONGEST_RETRY)
            so_far = {"reached": [*message.body.get("reached", ()), *reached]} if reached else {}
            outbox.settle(connection, message_id, due_at=again, failure=failure, body=message.body | so_far)
        else:
            outbox.settle(connection, message_id, due_at=None, failure=None, delivered_at=now)
