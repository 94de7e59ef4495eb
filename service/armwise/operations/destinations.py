"""An admin's list of webhooks and mailboxes."""

import base64
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

import msgspec
from marshmallow import ValidationError, fields, validates_schema
from sqlalchemy import Connection

from armwise.conduct.rules import Json
from armwise.errors import Conflict, NotFound
from armwise.ledger.entry import Record
from armwise.operations.access import Actor, Right
from armwise.operations.addresses import HOST, WebAddress, mailbox, matching
from armwise.operations.notices import EVENTS, message
from armwise.operations.paging import DEFAULT_LIMIT, ResultPage, page_of
from armwise.operations.service import Service
from armwise.operations.users import changing_users
from armwise.protocol.fields import Choice, Count, Flag, Items, Slug, Strict
from armwise.storage import entries, outbox
from armwise.storage.outbox import Destination

SET, REMOVED = "destination.set", "destination.removed"
_MOST_DESTINATIONS = 200
_PORTS = {"starttls": 587, "tls": 465, "none": 25}
_ASCII = r"[ -~]+\Z"


class WebhookSchema(Strict):
    url = WebAddress(required=True, metadata={"description": "Its query is kept encrypted, and never shown."})
    new_secret = Flag(metadata={"description": "Replace the signing secret."})


class EmailSchema(Strict):
    to = Items(mailbox(), 1, 50, required=True)
    sender = mailbox(required=True)
    host = matching(HOST, "Give the mail server's name alone, such as smtp.example.org.", 253, required=True)
    port = Count(1, 65535)
    security = Choice(*_PORTS, load_default="starttls")
    username = matching(_ASCII, "Use ASCII characters.")
    password = matching(_ASCII, "Use ASCII characters.", 1000)

    @validates_schema
    def _signs_in_whole(self, data: Json, **kwargs: Any) -> None:
        # A kept password could otherwise be sent to a new server by someone who never knew it.
        if ("username" in data) != ("password" in data):
            raise ValidationError("Give both `username` and `password` each time, or neither.", "password")


class DestinationSettingsSchema(Strict):
    webhook = fields.Nested(WebhookSchema)
    email = fields.Nested(EmailSchema)
    events = Items(Choice(*EVENTS), 1, len(EVENTS), metadata={"description": "All, unless given."})
    trials = Items(Slug(), 1, 1000, metadata={"description": "All, unless given."})

    @validates_schema
    def _is_of_one_kind(self, data: Json, **kwargs: Any) -> None:
        if ("webhook" in data) == ("email" in data):
            raise ValidationError("Give either `webhook` or `email`.")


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
            shown["email"] = {"port": _PORTS[settings["email"]["security"]]} | settings["email"]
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
