"""An admin's list of webhooks and mailboxes."""

import base64
import hashlib
import secrets
from contextlib import AbstractContextManager
from datetime import datetime

import msgspec
from sqlalchemy import Connection

from armwise.errors import Conflict, Invalid, NotFound
from armwise.features.accounts.users import Administration, changing_users
from armwise.features.notifications.schemas import PORTS
from armwise.ledger.entry import Record
from armwise.methods.numerics.arrays import Json
from armwise.protocol.fields import suggestion
from armwise.protocol.trial import ALL_SITES
from armwise.runtime.access import Actor, Right
from armwise.runtime.notices import RANDOMISED, SITE_EVENTS, message
from armwise.runtime.paging import DEFAULT_LIMIT, ResultPage, page_of
from armwise.runtime.results import ABSENT, Absent, Open, Result
from armwise.runtime.service import Service
from armwise.runtime.site_notices import PERSONAL_FIELDS
from armwise.storage import entries, outbox, trials
from armwise.storage.outbox import Destination

SET, REMOVED = "destination.set", "destination.removed"
_MOST_DESTINATIONS = 200


class DestinationView(Result, frozen=True):
    name: Open[str]
    version: Open[str]
    unknown_trials: Open[list[str]]  # those of `trials` that do not exist
    waiting: Open[int]
    waiting_since: Open[datetime | None]
    failure: Open[str | None]
    delivered_at: Open[datetime | None]
    webhook: Open[Json | Absent] = ABSENT
    email: Open[Json | Absent] = ABSENT
    events: Open[list[str] | Absent] = ABSENT
    trials: Open[list[str] | Absent] = ABSENT
    sites: Open[list[str] | Absent] = ABSENT
    secret: Open[str | Absent] = ABSENT  # one that has just been issued


class MessageView(Result, frozen=True):
    body: Open[Json]  # `runtime.notices` lists all that it may say of a trial
    attempts: Open[int]
    due_at: Open[datetime | None]
    delivered_at: Open[datetime | None]
    failure: Open[str | None]


def set_destination(service: Service, actor: Actor, name: str, settings: Json) -> DestinationView:
    """`settings` is as DestinationSettingsSchema loads it. A new signing secret is shown this once."""
    with _changing(service, actor) as work:
        return _save(work, name, settings, outbox.destination(work.connection, name))


def add_destination(service: Service, actor: Actor, name: str, settings: Json) -> DestinationView:
    """For a form that starts empty, and so would drop the limits of a destination that it replaced."""
    with _changing(service, actor) as work:
        if outbox.destination(work.connection, name):
            raise Invalid({"name": [f"There is already a destination {name!r}. Open it to change it."]})
        return _save(work, name, settings, None)


def change_destination(
    service: Service, actor: Actor, name: str, settings: Json, version: str
) -> DestinationView:
    """For a form that was filled in from `version`. It never saw a webhook's query, so that is kept."""
    with _changing(service, actor) as work:
        earlier = _existing(work.connection, name)
        if version != _version(earlier):
            raise Conflict("This destination was changed after you opened it. Make your change again.")
        if "webhook" in settings and settings["webhook"] == earlier.settings.get("webhook"):
            settings = settings | {"webhook": {"url": credentials(service, earlier)["url"]}}
        return _save(work, name, settings, earlier)


def _save(work: Administration, name: str, settings: Json, earlier: Destination | None) -> DestinationView:
    service, connection = work.service, work.connection
    if earlier is None and len(outbox.all_destinations(connection)) >= _MOST_DESTINATIONS:
        raise Conflict(f"There are {_MOST_DESTINATIONS} destinations already. Remove one first.")
    _require_known_trials(connection, settings, earlier)
    _require_known_sites(work, settings)
    if RANDOMISED in settings.get("events", ()):
        trials.tell_sites(connection, settings["trials"])
    shown, hidden, issued = dict(settings), {}, {}
    if webhook := settings.get("webhook"):
        kept = (
            credentials(service, earlier).get("secret") if earlier and not webhook.get("new_secret") else None
        )
        issued = {} if kept else {"secret": "whsec_" + base64.b64encode(secrets.token_bytes(32)).decode()}
        shown["webhook"] = {"url": without_query(webhook["url"])}
        hidden = {"url": webhook["url"], "secret": kept} | issued
    else:
        shown["email"] = {"port": PORTS[settings["email"]["security"]]} | settings["email"]
        hidden = {"password": shown["email"].pop("password", None)}
        if oauth := dict(shown["email"].get("oauth", {})):
            hidden["client_secret"] = oauth.pop("client_secret")
            shown["email"]["oauth"] = oauth
    saved = Destination(name, shown, work.seal(msgspec.json.encode(hidden), credentials_owner(name)))
    outbox.save_destination(connection, saved, work.now)
    _record(work, Record(SET, {"destination": name, "settings": shown, "new_secret": bool(issued)}))
    return _view(connection, saved, issued.get("secret", ABSENT))


def _require_known_sites(work: Administration, settings: Json) -> None:
    """Without its site, or with a mistyped one, it would never be told anything."""
    if set(SITE_EVENTS).isdisjoint(settings.get("events", ())):
        return
    named = filter(None, (trials.find(work.connection, id) for id in settings["trials"]))
    known = [
        site
        for each in named
        for site in each.amendments.sites(work.service.design(work.connection, each).protocol)
    ]
    if known and "sites" not in settings:
        raise Invalid({"sites": [f"Name the sites of which it is told, or give {ALL_SITES!r}."]})
    if unknown := [site for site in settings.get("sites", ()) if site not in (*known, ALL_SITES)]:
        raise Invalid({"sites": [f"Unknown site {unknown[0]!r}. {suggestion(unknown[0], known)}"]})


def _require_known_trials(connection: Connection, settings: Json, earlier: Destination | None) -> None:
    """A mistyped id would silence a trial's unblindings. One that is already stored may stay."""
    stored = earlier.settings.get("trials", ()) if earlier else ()
    if unknown := [each for each in _unknown_trials(connection, settings) if each not in stored]:
        known = [trial.id for trial in trials.page(connection, None, "", None)]
        advice = suggestion(unknown[0], known) if known else "Register the trial first."
        raise Invalid({"trials": [f"There is no trial {' or '.join(map(repr, unknown))}. {advice}"]})


def _unknown_trials(connection: Connection, settings: Json) -> list[str]:
    if not (named := settings.get("trials")):
        return []
    known = {trial.id for trial in trials.page(connection, set(named), "", None)}
    return [each for each in named if each not in known]


def without_query(url: str) -> str:
    """Many receivers put their own key in the query."""
    return url.partition("?")[0]


def remove_destination(service: Service, actor: Actor, name: str) -> DestinationView:
    """Its messages go with it, and the ledger says how many were never delivered."""
    with _changing(service, actor) as work:
        view = _view(work.connection, _existing(work.connection, name))
        outbox.remove_destination(work.connection, name)
        _record(work, Record(REMOVED, {"destination": name, "undelivered": view.waiting}))
        return view


def send_test(service: Service, actor: Actor, name: str) -> DestinationView:
    """Queue a message about nothing. `list_messages` then shows how it fared."""
    with _changing(service, actor) as work:
        connection, now = work.connection, work.now
        found = _existing(connection, name)
        outbox.add(connection, name, message("test", "This is a test of notifications", {}, now), 0, now)
        return _view(connection, found)


def get_destination(service: Service, actor: Actor, name: str) -> DestinationView:
    actor.require(Right.MANAGE_INTEGRATIONS)
    with service.database.read() as connection:
        return _view(connection, _existing(connection, name))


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
        lambda some: [
            MessageView(_impersonal(m.body), m.attempts, m.due_at, m.delivered_at, m.failure) for m in some
        ],
    )


def _impersonal(body: Json) -> Json:
    return body | {"data": {name: each for name, each in body["data"].items() if name not in PERSONAL_FIELDS}}


def credentials(service: Service, destination: Destination) -> Json:
    opened = service.keyring.unseal(destination.sealed_credentials, credentials_owner(destination.name))
    return msgspec.json.decode(opened, type=Json)


def _changing(service: Service, actor: Actor) -> AbstractContextManager[Administration]:
    actor.require(Right.MANAGE_INTEGRATIONS)
    service.watch.refresh().require_no_alarm()
    return changing_users(service, actor.name)


def _record(work: Administration, record: Record) -> None:
    entries.append(work.connection, work.service.keyring, work.head, record, work.now, work.by)


def _version(destination: Destination) -> str:
    """Each saving encrypts afresh, so this changes even if only a hidden setting has."""
    return hashlib.sha256(destination.sealed_credentials).hexdigest()[:16]


def credentials_owner(name: str) -> str:
    return f"destination {name}"


def _existing(connection: Connection, name: str) -> Destination:
    if (found := outbox.destination(connection, name)) is None:
        raise NotFound(f"There is no destination {name!r}.")
    return found


def _view(connection: Connection, destination: Destination, secret: str | Absent = ABSENT) -> DestinationView:
    name, settings, _ = destination
    return DestinationView(
        name,
        _version(destination),
        _unknown_trials(connection, settings),
        *outbox.backlog(connection, name),
        **settings,
        secret=secret,
    )
