"""An admin's list of webhooks and mailboxes."""

import base64
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

import msgspec
from sqlalchemy import Connection

from armwise.errors import Conflict, NotFound
from armwise.features.accounts.users import changing_users
from armwise.features.notifications.schemas import PORTS
from armwise.ledger.entry import Record
from armwise.methods.numerics.arrays import Json
from armwise.runtime.access import Actor, Right
from armwise.runtime.notices import message
from armwise.runtime.paging import DEFAULT_LIMIT, ResultPage, page_of
from armwise.runtime.results import ABSENT, Absent, Open, Result
from armwise.runtime.service import Service
from armwise.storage import entries, outbox
from armwise.storage.outbox import Destination

SET, REMOVED = "destination.set", "destination.removed"
_MOST_DESTINATIONS = 200


class DestinationView(Result, frozen=True):
    name: Open[str]
    waiting: Open[int]
    waiting_since: Open[datetime | None]
    failure: Open[str | None]
    delivered_at: Open[datetime | None]
    webhook: Open[Json | Absent] = ABSENT
    email: Open[Json | Absent] = ABSENT
    events: Open[list[str] | Absent] = ABSENT
    trials: Open[list[str] | Absent] = ABSENT
    secret: Open[str | Absent] = ABSENT  # one that has just been issued


class MessageView(Result, frozen=True):
    body: Open[Json]  # `runtime.notices` lists all that it may say of a trial
    attempts: Open[int]
    due_at: Open[datetime | None]
    delivered_at: Open[datetime | None]
    failure: Open[str | None]


def set_destination(service: Service, actor: Actor, name: str, settings: Json) -> DestinationView:
    """`settings` is as DestinationSettingsSchema loads it. A new signing secret is shown this once."""
    with _changing(service, actor) as (connection, head, now):
        earlier = outbox.destination(connection, name)
        if earlier is None and len(outbox.all_destinations(connection)) >= _MOST_DESTINATIONS:
            raise Conflict(f"There are {_MOST_DESTINATIONS} destinations already. Remove one first.")
        shown, hidden, issued = dict(settings), {}, {}
        if webhook := settings.get("webhook"):
            kept = (
                credentials(service, earlier).get("secret")
                if earlier and not webhook.get("new_secret")
                else None
            )
            issued = {} if kept else {"secret": "whsec_" + base64.b64encode(secrets.token_bytes(32)).decode()}
            # Many receivers put their own key in the query.
            shown["webhook"] = {"url": webhook["url"].partition("?")[0]}
            hidden = {"url": webhook["url"], "secret": kept} | issued
        else:
            shown["email"] = {"port": PORTS[settings["email"]["security"]]} | settings["email"]
            hidden = {"password": shown["email"].pop("password", None)}
        saved = Destination(name, shown, service.keys.seal(msgspec.json.encode(hidden), _owner(name)))
        outbox.save_destination(connection, saved, now)
        record = Record(SET, {"destination": name, "settings": shown, "new_secret": bool(issued)})
        entries.append(connection, service.keys, head, record, now, actor.name)
        return _view(connection, saved, issued.get("secret", ABSENT))


def remove_destination(service: Service, actor: Actor, name: str) -> DestinationView:
    """Its messages go with it, and the ledger says how many were never delivered."""
    with _changing(service, actor) as (connection, head, now):
        view = _view(connection, _existing(connection, name))
        outbox.remove_destination(connection, name)
        record = Record(REMOVED, {"destination": name, "undelivered": view.waiting})
        entries.append(connection, service.keys, head, record, now, actor.name)
        return view


def send_test(service: Service, actor: Actor, name: str) -> DestinationView:
    """Queue a message about nothing. `list_messages` then shows how it fared."""
    with _changing(service, actor) as (connection, _, now):
        found = _existing(connection, name)
        outbox.add(connection, name, message("test", "This is a test of notifications", {}, now), 0, now)
        return _view(connection, found)


def list_destinations(
    service: Service, actor: Actor, after: str = "", limit: int = DEFAULT_LIMIT
) -> ResultPage[DestinationView]:
    actor.require(Right.MANAGE_INTEGRATIONS)
    with service.database.read() as connection:
        found = sorted(each for each in outbox.all_destinations(connection) if each.name > after)
        return page_of(
            found, limit, lambda each: each.name, lambda some: [_view(connection, d) for d in some]
        )


def list_messages(
    service: Service, actor: Actor, name: str, after: int = 0, limit: int = DEFAULT_LIMIT
) -> ResultPage[MessageView]:
    actor.require(Right.MANAGE_INTEGRATIONS)
    with service.database.read() as connection:
        found = outbox.page(connection, _existing(connection, name).name, after, limit + 1)
    return page_of(
        found,
        limit,
        lambda _: after + limit,
        lambda some: [MessageView(m.body, m.attempts, m.due_at, m.delivered_at, m.failure) for m in some],
    )


def credentials(service: Service, destination: Destination) -> Json:
    opened = service.keys.unseal(destination.sealed_credentials, _owner(destination.name))
    return msgspec.json.decode(opened, type=Json)


@contextmanager
def _changing(service: Service, actor: Actor) -> Iterator[tuple[Connection, entries.ServiceHead, datetime]]:
    actor.require(Right.MANAGE_INTEGRATIONS)
    with changing_users(service, actor.name) as work:
        yield work.connection, work.head, work.now


def _owner(name: str) -> str:
    return f"destination {name}"


def _existing(connection: Connection, name: str) -> Destination:
    if (found := outbox.destination(connection, name)) is None:
        raise NotFound(f"There is no destination {name!r}.")
    return found


def _view(connection: Connection, destination: Destination, secret: str | Absent = ABSENT) -> DestinationView:
    backlog = outbox.backlog(connection, destination.name)
    return DestinationView(destination.name, *backlog, **destination.settings, secret=secret)
