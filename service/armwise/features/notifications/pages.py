"""The pages that say where notifications go, and how they fared."""

from flask import request
from werkzeug import Response

from armwise.errors import Invalid
from armwise.features.notifications import destinations, schemas
from armwise.features.notifications.destinations import DestinationView
from armwise.methods.numerics.arrays import Json
from armwise.runtime.access import Right
from armwise.runtime.notices import RANDOMISED, RECALL, STOCK_LOW, USUAL_EVENTS
from armwise.web import forms
from armwise.web.forms import slug
from armwise.web.page import Page, Screen
from armwise.web.paging import place

_LATEST_MESSAGES = 20
_OCCASIONS = {
    "plan.published": "a new plan",
    "approval.waiting": "a look that waits for the committee",
    "participant.unblinded": "an unblinding",
    "look.overdue": "an overdue look",
    "pull.failed": "a failed pull from REDCap",
    "looks.ended": "a look that ends a trial after its enrolment",
    "trial.reopened": "a reopening by the committee",
    "proposal.waiting": "a proposal that waits for the committee",
    "proposal.rejected": "a rejected proposal",
    "look.held": "a look that waits for REDCap",
}
_CHOICES = {
    "securities": forms.choices(schemas.EmailSchema(), "security"),
    "occasions": {event: _OCCASIONS.get(event, event) for event in USUAL_EVENTS},
    "site_occasions": {
        RANDOMISED: "each randomisation at its sites",
        STOCK_LOW: "low stocks of kits at its sites",
        RECALL: "a recall of kits at its sites",
    },
}


def _list(screen: Screen, new: DestinationView | None = None) -> str:
    found = screen.ask(destinations.list_destinations, **place(named=True))
    return screen.render("integrations", destinations=found, new=new, **_CHOICES)


def _typed_settings(kind: str) -> Json:
    details = {name: text for name, text in forms.grouped(kind).items() if "." not in name}
    if oauth := forms.grouped(f"{kind}.oauth"):
        details["oauth"] = oauth
    if "to" in details:
        details["to"] = forms.listed(details["to"])
    if "port" in details:
        details["port"] = forms.number(details["port"], "email.port")
    limits = {name: forms.listed(text) for name, text in forms.typed("trials", "sites").items()}
    muted, asked = forms.grouped("mute"), forms.grouped("ask")
    if muted or asked:
        limits["events"] = [*(event for event in USUAL_EVENTS if event not in muted), *asked]
        if not limits["events"]:
            raise Invalid({"events": ["Leave at least one that it is told of."]})
    settings: Json = schemas.DestinationSettingsSchema().read({kind: details} | limits)
    return settings


def _add(screen: Screen) -> str:
    settings = _typed_settings(request.form["action"])
    return _list(screen, screen.ask(destinations.add_destination, slug("name", request.form), settings))


def _test(screen: Screen) -> Response:
    name = screen.ask(destinations.send_test, slug("name", request.form)).name
    return screen.go_to("destination", name=name, done="test_queued")


def _remove(screen: Screen) -> Response | str:
    name = slug("name", request.form)
    if "confirmed" not in request.form:
        destination = screen.ask(destinations.get_destination, name)
        return screen.render("remove_destination", destination=destination, **_CHOICES)
    screen.ask(destinations.remove_destination, name)
    return screen.go_to("integrations", done="updated")


def _destination(screen: Screen) -> str:
    destination = screen.ask(destinations.get_destination, slug("name", request.args))
    messages = screen.ask(destinations.list_messages, destination.name, limit=_LATEST_MESSAGES)
    return screen.render("destination", destination=destination, messages=messages.items, **_CHOICES)


def _change(screen: Screen) -> Response:
    name, version = slug("name", request.args), request.form.get("version", "")
    kind = "webhook" if screen.ask(destinations.get_destination, name).webhook else "email"
    screen.ask(destinations.change_destination, name, _typed_settings(kind), version)
    return screen.go_to("destination", name=name, done="updated")


PAGES = [
    Page(
        "integrations",
        "/integrations",
        Right.MANAGE_INTEGRATIONS,
        _list,
        {"webhook": _add, "email": _add, "test": _test, "remove": _remove},
    ),
    Page(
        "destination",
        "/destination",
        Right.MANAGE_INTEGRATIONS,
        _destination,
        {"change": _change, "test": _test, "remove": _remove},
    ),
]
