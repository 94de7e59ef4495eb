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
from armwise.runtime.service import Service
from armwise.storage import entries, outbox
from armwise.storage.outbox import Destination

SET, REMOVED = "destination.set", "destination.removed"
_MOST_DESTINATIONS = 200


def set_destination(service: Service, actor: Actor, name: str, settings: Json) -> Json:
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
        return _view(connection, saved) | issued


def remove_destination(service: Service, actor: Actor, name: str) -> Json:
    """Its messages go with it, and the ledger says how many were never delivered."""
    with _changing(service, actor) as (connection, head, now):
        view = _view(connection, _existing(connection, name))
        outbox.remove_destination(connection, name)
        record = Record(REMOVED, {"destination": name, "undelivered": view["waiting"]})
        entries.append(connection, service.keys, head, record, now, actor.name)
        return view


def send_test(service: Service, actor: Actor, name: str) -> Json:
    """Queue a message about nothing. `list_messages` then shows how it fared."""
    with _changing(service, actor) as (connection, _, now):
        found = _existing(connection, name)
        outbox.add(connection, name, message("test", "This is a test of notifications", {}, now), 0, now)
        return _view(connection, found)


def list_destinations(
    service: Service, actor: Actor, after: str = "", limit: int = DEFAULT_LIMIT
) -> ResultPage:
    actor.require(Right.MANAGE_INTEGRATIONS)
    with service.database.read() as connection:
        found = sorted(each for each in outbox.all_destinations(connection) if each.name > after)
        return page_of(
            found, limit, lambda each: each.name, lambda some: [_view(connection, d) for d in some]
        )


def list_messages(
    service: Service, actor: Actor, name: str, after: int = 0, limit: int = DEFAULT_LIMIT
) -> ResultPage:
    actor.require(Right.MANAGE_INTEGRATIONS)
    with service.database.read() as connection:
        found = outbox.page(connection, _existing(connection, name).name, after, limit + 1)
    return page_of(found, limit, lambda _: after + limit, list)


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


def _view(connection: Connection, destination: Destination) -> Json:
    return {"name": destination.name, **destination.settings, **outbox.backlog(connection, destination.name)}
