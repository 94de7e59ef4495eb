"""Writing a protocol, with its simulation beside it, and activating it."""

from collections.abc import Mapping

from flask import redirect, request, url_for
from werkzeug import Response

from armwise.errors import Conflict
from armwise.features.accounts.confirming import confirmed
from armwise.features.trials import lifecycle, simulations
from armwise.features.trials.draft_edits import marks_of, merge
from armwise.features.trials.protocol_form import (
    LABELS,
    MORE,
    OPTIONAL_SECTIONS,
    SECTIONS,
    as_the_form_has_it,
    form_from,
    protocol_from,
)
from armwise.features.trials.simulation_schemas import SimulationSettingsSchema
from armwise.methods.numerics.arrays import Json
from armwise.planning.report.page import simulation_report
from armwise.planning.warnings import warnings, with_warnings
from armwise.runtime.access import Right
from armwise.runtime.previews import OutOfDate
from armwise.trial.state import DRAFT
from armwise.web import forms
from armwise.web.downloads import report
from armwise.web.page import TRIAL, Page, Screen

_ASSUMED_LISTS = ("truth", "sd", "levels", "early_truth")
_ASSUMED_NUMBERS = (
    "accrual",
    "early_correlation",
    "correlation",
    "shape",
    "delay_days",
    "loss",
    "visit_days",
)


def _show(screen: Screen, simulation: Json | None = None, margin: float | None = None) -> str:
    """`margin` is that of the protocol which was simulated, saved or not."""
    protocol = screen.access.protocol if screen.access else None
    if protocol and not (screen.trial.status == DRAFT and screen.may(Right.MANAGE_TRIAL)):
        return screen.render("protocol", simulation=simulation, simulated_margin=margin)
    saved = form_from(protocol) if protocol else {}
    # The form names the draft that it was opened on, until it has been brought up to date.
    opened = {"opened_sha256": protocol.digest() if protocol else "", "opened_marks": marks_of(saved)}
    values: Mapping[str, str] = saved
    merged = None
    if isinstance(screen.refusal, OutOfDate):
        merged = merge(request.form.get("opened_marks", ""), request.form, saved)
        values = merged.values
    elif MORE in request.form:
        values, opened = request.form, {name: request.form.get(name, "") for name in opened}
    return screen.render(
        "protocol_form",
        sections=SECTIONS,
        optional=OPTIONAL_SECTIONS,
        labels=LABELS,
        values=values,
        opened=opened,
        merged=merged,
        simulation=simulation,
        simulated_margin=margin,
        cautions=warnings(protocol) if protocol and not simulation else [],
    )


def _save(screen: Screen) -> Response:
    protocol = protocol_from(request.form)
    if screen.opened:
        screen.ask_trial(lifecycle.edit, protocol, request.form.get("opened_sha256", ""))
    else:
        screen.ask(lifecycle.register, protocol, "practice" in request.form)
    return redirect(url_for("console.protocol", trial_id=protocol.id, done="saved"), 303)


def _simulate(screen: Screen) -> str | Response:
    """Simulates what the form holds, saved or not."""
    frozen = screen.access.protocol if screen.access and MORE not in request.form else None
    protocol = frozen or protocol_from(request.form)
    lists = {
        name: [forms.number(item, name) for item in forms.listed(text)]
        for name, text in forms.typed(*_ASSUMED_LISTS).items()
    }
    numbers = {name: forms.number(text, name) for name, text in forms.typed(*_ASSUMED_NUMBERS).items()}
    settings = SimulationSettingsSchema().read(lists | numbers | forms.typed("start"))
    if request.form["action"] == "report":
        return report(simulations.simulate_protocol(screen.actor, protocol, settings, simulation_report))
    found = simulations.simulate_protocol(screen.actor, protocol, settings, with_warnings)
    return _show(screen, found, protocol.analysis.margin)


def _activate(screen: Screen) -> Response:
    assert screen.access is not None
    draft, opened = screen.access.protocol, request.form.get("opened_sha256", "")
    lifecycle.require_unedited(draft, opened)
    retyped = marks_of(request.form) != marks_of(form_from(draft))
    if retyped and protocol_from(request.form) != as_the_form_has_it(draft):
        raise Conflict("The form differs from the saved draft. Save it first, or reload to see the draft.")
    forms.require_ticked("sure")
    confirmed(screen, "I approve this protocol, and activate the trial.").ask_trial(
        lifecycle.activate, opened
    )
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
