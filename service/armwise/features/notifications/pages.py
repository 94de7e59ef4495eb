"""The page that says where notifications go."""

from flask import request
from werkzeug import Response

from armwise.features.notifications import destinations, schemas
from armwise.runtime.access import Right
from armwise.web import forms
from armwise.web.forms import slug
from armwise.web.page import Page, Screen
from armwise.web.paging import place


def _list(screen: Screen, new: destinations.DestinationView | None = None) -> str:
    found = screen.ask(destinations.list_destinations, **place(named=True))
    return screen.render(
        "integrations",
        destinations=found,
        new=new,
        securities=forms.choices(schemas.EmailSchema(), "security"),
    )


def _set_destination(screen: Screen) -> str:
    kind = request.form["action"]
    details = forms.grouped(kind)
    if "to" in details:
        details["to"] = forms.listed(details["to"])
    if "port" in details:
        details["port"] = forms.number(details["port"], "email.port")
    trials = {name: forms.listed(text) for name, text in forms.typed("trials").items()}
    settings = schemas.DestinationSettingsSchema().read({kind: details} | trials)
    return _list(screen, screen.ask(destinations.set_destination, slug("name", request.form), settings))


def _act_on_destination(screen: Screen) -> Response:
    testing = request.form["action"] == "test"
    screen.ask(
        destinations.send_test if testing else destinations.remove_destination, slug("name", request.form)
    )
    return screen.go_to("integrations", done="test_queued" if testing else "updated")


PAGES = [
    Page(
        "integrations",
        "/integrations",
        Right.MANAGE_INTEGRATIONS,
        _list,
        {
            "webhook": _set_destination,
            "email": _set_destination,
            "test": _act_on_destination,
            "remove": _act_on_destination,
        },
    ),
]
