"""Writing a protocol, with its simulation beside it, and activating it."""

from flask import redirect, request, url_for
from werkzeug import Response

from armwise.errors import Conflict
from armwise.features.trials import lifecycle, simulations
from armwise.features.trials.protocol_form import SECTIONS, as_the_form_has_it, form_from, protocol_from
from armwise.features.trials.simulation_schemas import SimulationSettingsSchema
from armwise.methods.numerics.arrays import Json
from armwise.planning.report.page import simulation_report
from armwise.planning.warnings import warnings, with_warnings
from armwise.runtime.access import Right
from armwise.trial.state import DRAFT
from armwise.web import forms
from armwise.web.downloads import report
from armwise.web.page import TRIAL, Page, Screen


def _show(screen: Screen, simulation: Json | None = None) -> str:
    protocol = screen.access.protocol if screen.access else None
    if protocol and not (screen.trial.status == DRAFT and screen.may(Right.MANAGE_TRIAL)):
        return screen.render("protocol", simulation=simulation)
    values = request.form if "more" in request.form else form_from(protocol) if protocol else {}
    cautions = warnings(protocol) if protocol and not simulation else []
    return screen.render(
        "protocol_form", sections=SECTIONS, values=values, simulation=simulation, cautions=cautions
    )


def _save(screen: Screen) -> Response:
    protocol = protocol_from(request.form)
    if screen.opened:
        screen.ask_trial(lifecycle.edit, protocol)
    else:
        screen.ask(lifecycle.register, protocol)
    return redirect(url_for("console.protocol", trial_id=protocol.id, done="saved"), 303)


def _simulate(screen: Screen) -> str | Response:
    """Simulates what the form holds, saved or not."""
    frozen = screen.access.protocol if screen.access and "more" not in request.form else None
    protocol = frozen or protocol_from(request.form)
    lists = {
        name: [forms.number(item, name) for item in forms.listed(text)]
        for name, text in forms.typed("truth", "sd").items()
    }
    numbers = {name: forms.number(text, name) for name, text in forms.typed("accrual").items()}
    settings = SimulationSettingsSchema().read(lists | numbers)
    if request.form["action"] == "report":
        return report(simulations.simulate_protocol(screen.actor, protocol, settings, simulation_report))
    return _show(screen, simulations.simulate_protocol(screen.actor, protocol, settings, with_warnings))


def _activate(screen: Screen) -> Response:
    if screen.access is None or protocol_from(request.form) != as_the_form_has_it(screen.access.protocol):
        raise Conflict("The form differs from the saved draft. Save it first, or reload to see the draft.")
    forms.require_ticked("sure")
    screen.ask_trial(lifecycle.activate)
    return screen.go_to("overview", done="activated")


_ACTIONS = {"save": _save, "simulate": _simulate, "report": _simulate}
PAGES = [
    Page("new_trial", "/new-trial", Right.MANAGE_TRIAL, _show, _ACTIONS),
    Page(
        "protocol",
        f"{TRIAL}/protocol",
        Right.READ_TRIAL,
        _show,
        _ACTIONS | {"activate": _activate},
        tab="Protocol",
    ),
]
