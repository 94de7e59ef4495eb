"""The page for a trial's connection to REDCap."""

from contextlib import suppress

from flask import request
from werkzeug import Response

from armwise.errors import NotFound
from armwise.features.accounts.confirming import confirmed
from armwise.features.redcap import connections
from armwise.features.redcap.schemas import RedcapApprovalSchema
from armwise.features.redcap.settings import OutcomeFieldsSchema, RedcapSettingsSchema
from armwise.features.redcap.sync import check_connection
from armwise.features.redcap.views import ConnectionCheck
from armwise.methods.numerics.arrays import Json
from armwise.runtime.access import Right
from armwise.web import forms
from armwise.web.forms import slug
from armwise.web.page import Page, Screen


def _trial_id() -> str:
    return slug("trial", request.args)


def _redcap(screen: Screen, check: ConnectionCheck | None = None) -> str:
    connection = None
    with suppress(NotFound):
        connection = screen.ask(connections.get_connection, _trial_id())
    boxes = _as_boxes(connection.settings) if connection else {}
    outcomes = [(each.name, each.timed) for each in screen.ask(connections.outcomes_to_connect, _trial_id())]
    return screen.render(
        "redcap", trial_id=_trial_id(), connection=connection, check=check, boxes=boxes, outcomes=outcomes
    )


def _as_boxes(settings: Json) -> dict[str, str]:
    """Saving replaces every setting, so a box that started empty would drop one."""
    flat = settings | {f"write_back.{name}": each for name, each in settings.get("write_back", {}).items()}
    for outcome, own in flat.pop("outcomes", {}).items():
        flat |= {f"outcomes.{outcome}.{name}": each for name, each in own.items()}
    return {
        name: ", ".join(f"{code}={to}" for code, to in each.items()) if isinstance(each, dict) else str(each)
        for name, each in flat.items()
    }


def _connect(screen: Screen) -> Response:
    settings = forms.typed("url", "token", "timezone", *OutcomeFieldsSchema().fields)
    for path, text in forms.grouped("outcomes").items():
        outcome, _, name = path.rpartition(".")
        settings.setdefault("outcomes", {}).setdefault(outcome, {})[name] = text
    settings |= {name: forms.number(text, name) for name, text in forms.typed("every_minutes").items()}
    if write_back := forms.grouped("write_back"):
        if codes := write_back.get("arm_codes"):
            write_back["arm_codes"] = {
                arm.strip(): code.strip()
                for arm, _, code in (pair.partition("=") for pair in forms.listed(codes))
            }
        settings["write_back"] = write_back
    screen.ask(connections.connect, _trial_id(), RedcapSettingsSchema().read(settings))
    return screen.go_to("redcap", trial=_trial_id(), done="updated")


def _approve(screen: Screen) -> Response:
    version = forms.number(request.form.get("version", ""), "version")
    asked = RedcapApprovalSchema().read({"version": version})
    confirmed(screen, "I approve this connection to REDCap.").ask(connections.approve, _trial_id(), **asked)
    return screen.go_to("redcap", trial=_trial_id(), done="updated")


def _disconnect(screen: Screen) -> Response | str:
    screen.actor.require(Right.MANAGE_INTEGRATIONS)
    connection = screen.ask(connections.get_connection, _trial_id())
    # If the connection has been replaced since the question was put, it is put again.
    if "confirmed" not in request.form or request.form.get("version") != str(connection.version):
        return screen.render("remove_redcap", trial_id=_trial_id(), connection=connection)
    screen.ask(connections.disconnect, _trial_id())
    return screen.go_to("redcap", trial=_trial_id(), done="updated")


def _check(screen: Screen) -> str:
    return _redcap(screen, screen.ask(check_connection, _trial_id()))


PAGES = [
    Page(
        "redcap",
        "/redcap",
        Right.INSPECT_REDCAP,
        _redcap,
        {"connect": _connect, "approve": _approve, "disconnect": _disconnect, "check": _check},
    ),
]
