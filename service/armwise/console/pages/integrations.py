"""Where notifications go, and each trial's connection to REDCap."""

from contextlib import suppress

from flask import request
from werkzeug import Response

from armwise.api.routes.integrations import RedcapApprovalSchema
from armwise.conduct.rules import Json
from armwise.console import forms
from armwise.console.page import Page, Screen
from armwise.console.pages.paging import place
from armwise.errors import NotFound
from armwise.exchange.redcap import check_connection
from armwise.operations import destinations, redcap
from armwise.operations.access import Right
from armwise.protocol.fields import Slug, Strict


def _slug(name: str, source: Json) -> str:
    schema = Strict.from_dict({name: Slug(required=True)})()
    assert isinstance(schema, Strict)
    return str(schema.read(forms.typed(name, source=source))[name])


def _list(screen: Screen, new: Json | None = None) -> str:
    found = screen.ask(destinations.list_destinations, **place(named=True))
    return screen.render(
        "integrations",
        destinations=found,
        new=new,
        securities=forms.choices(destinations.EmailSchema(), "security"),
    )


def _set_destination(screen: Screen) -> str:
    kind = request.form["action"]
    details = forms.grouped(kind)
    if "to" in details:
        details["to"] = forms.listed(details["to"])
    if "port" in details:
        details["port"] = forms.number(details["port"], "email.port")
    trials = {name: forms.listed(text) for name, text in forms.typed("trials").items()}
    settings = destinations.DestinationSettingsSchema().read({kind: details} | trials)
    return _list(screen, screen.ask(destinations.set_destination, _slug("name", request.form), settings))


def _act_on_destination(screen: Screen) -> Response:
    testing = request.form["action"] == "test"
    screen.ask(
        destinations.send_test if testing else destinations.remove_destination, _slug("name", request.form)
    )
    return screen.go_to("integrations", done="test_queued" if testing else "updated")


def _trial_id() -> str:
    return _slug("trial", request.args)


def _redcap(screen: Screen, check: Json | None = None) -> str:
    connection = None
    with suppress(NotFound):
        connection = screen.ask(redcap.get_connection, _trial_id())
    boxes = _as_boxes(connection["settings"]) if connection else {}
    return screen.render("redcap", trial_id=_trial_id(), connection=connection, check=check, boxes=boxes)


def _as_boxes(settings: Json) -> dict[str, str]:
    """Saving replaces every setting, so a box that started empty would drop one."""
    flat = settings | {f"write_back.{name}": each for name, each in settings.get("write_back", {}).items()}
    return {
        name: ", ".join(f"{code}={to}" for code, to in each.items()) if isinstance(each, dict) else str(each)
        for name, each in flat.items()
    }


def _connect(screen: Screen) -> Response:
    settings = forms.typed("url", "token", "field", "event", "instance", "codes", "timezone")
    settings |= {name: forms.number(text, name) for name, text in forms.typed("every_minutes").items()}
    if write_back := forms.grouped("write_back"):
        if codes := write_back.get("arm_codes"):
            write_back["arm_codes"] = {
                arm.strip(): code.strip()
                for arm, _, code in (pair.partition("=") for pair in forms.listed(codes))
            }
        settings["write_back"] = write_back
    screen.ask(redcap.connect, _trial_id(), redcap.RedcapSettingsSchema().read(settings))
    return screen.go_to("redcap", trial=_trial_id(), done="updated")


def _approve(screen: Screen) -> Response:
    version = forms.number(request.form.get("version", ""), "version")
    screen.ask(redcap.approve, _trial_id(), **RedcapApprovalSchema().read({"version": version}))
    return screen.go_to("redcap", trial=_trial_id(), done="updated")


def _disconnect(screen: Screen) -> Response:
    screen.ask(redcap.disconnect, _trial_id())
    return screen.go_to("redcap", trial=_trial_id(), done="updated")


def _check(screen: Screen) -> str:
    return _redcap(screen, screen.ask(check_connection, _trial_id()))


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
    Page(
        "redcap",
        "/redcap",
        Right.INSPECT_REDCAP,
        _redcap,
        {"connect": _connect, "approve": _approve, "disconnect": _disconnect, "check": _check},
    ),
]
