"""Writing a protocol, simulating it, and activating it."""

from collections.abc import Callable
from functools import cache, partial
from typing import TypeVar
from urllib.parse import urlencode

from flask import redirect, request, url_for
from werkzeug import Response

from armwise.errors import Conflict, Invalid
from armwise.features.accounts.confirming import confirmed
from armwise.features.trials import lifecycle, simulations
from armwise.features.trials.draft_edits import box_hashes, merge
from armwise.features.trials.form.boxes import Form, Rows, Values
from armwise.features.trials.form.view import id_of, shown
from armwise.features.trials.protocol_form import (
    as_the_form_has_it,
    protocol_form,
    protocol_from,
    values_of,
)
from armwise.features.trials.protocol_summary import summary
from armwise.features.trials.scenario_form import results, scenario_form
from armwise.features.trials.section_files import FORMATS, section_file
from armwise.features.trials.simulation_schemas import SimulationSettingsSchema
from armwise.methods.numerics.arrays import Json
from armwise.planning.report.page import simulation_report
from armwise.planning.simulation import Simulation
from armwise.planning.warnings import warnings
from armwise.protocol import Protocol
from armwise.protocol.authoring import templates
from armwise.runtime.access import Right
from armwise.runtime.background import long_request, offload
from armwise.runtime.previews import OutOfDate
from armwise.trial.state import DRAFT
from armwise.web import forms
from armwise.web.downloads import attachment, report
from armwise.web.page import TRIAL, Page, Screen, View

Shown = TypeVar("Shown")

_LONGEST_QUERY = 3000  # servers and proxies refuse an address of about 4,000 characters


def _is_editable(screen: Screen) -> bool:
    return not screen.opened or (screen.trial.status == DRAFT and screen.may(Right.MANAGE_TRIAL))


def _show(screen: Screen, simulation: Json | None = None, sent: Values | None = None, focus: str = "") -> str:
    """Unless `sent` is given, rows are numbered as a refusal numbers them: without the empty ones."""
    if sent is None:
        assumptions = request.form if request.method == "POST" else request.args  # where saving puts them
        sent = protocol_form().non_empty(request.form) | scenario_form().non_empty(assumptions)
    content = _to_edit(screen, sent) if _is_editable(screen) else _to_read(screen)
    assumed = scenario_form().with_empty_rows(sent)
    return screen.render(
        "protocol_form" if _is_editable(screen) else "protocol",
        scenario=shown(scenario_form(), content["values"] | assumed),
        simulation=simulation,
        focus=focus,
        **content,
    )


def _to_read(screen: Screen) -> Json:
    values = protocol_form().write(screen.trial.protocol)
    return {"values": values, "summary": summary(values), "cautions": []}


def _to_edit(screen: Screen, sent: Values) -> Json:
    draft = screen.access.protocol if screen.access else None
    # The form names the draft that it was opened on, until it has been brought up to date.
    opened = {name: request.form.get(name, "") for name in ("opened_sha256", "opened_hashes")}
    values, merged, example = protocol_form().with_empty_rows(sent), None, ""
    if draft and (request.method == "GET" or isinstance(screen.refusal, OutOfDate)):
        values = saved = values_of(draft)
        if screen.refusal:
            merged = merge(opened["opened_hashes"], sent, saved)
            values = merged.values
        opened = {"opened_sha256": draft.digest(), "opened_hashes": box_hashes(saved)}
    elif request.method == "GET" and (example := request.args.get("template", "")):
        try:
            values = values_of(templates.protocol(example))
        except Invalid as refusal:
            screen.refusal = refusal
    return {
        "values": values,
        "sections": shown(protocol_form(), values),
        "opened": opened,
        "unsaved": request.method == "POST"
        and box_hashes(values) != (opened["opened_hashes"] or box_hashes({})),
        "merged": merged,
        "example": example,
        "examples": [] if draft else _examples(),
        "cautions": warnings(draft) if draft and request.method == "GET" else [],
    }


@cache
def _examples() -> list[tuple[str, str]]:
    return [(name, f"{templates.protocol(name).title} ({name})") for name in templates.names()]


def _require_still_editable(screen: Screen) -> None:
    """A form that was opened on a draft must not be answered as if it had shown the frozen protocol."""
    if screen.access and "opened_sha256" in request.form and not _is_editable(screen):
        screen.access.require(Right.MANAGE_TRIAL)
        raise Conflict(
            "The trial was activated while your form was open. This page now shows the frozen protocol, "
            "which may differ from what your form held. Check it before you simulate or download it."
        )


def _update(screen: Screen) -> str:
    """Without a script, this is how rows are added and removed, and how boxes follow the choices."""
    _require_still_editable(screen)
    add, remove = request.args.get("add", ""), request.args.get("remove", "")
    both = Form((*protocol_form().sections, *scenario_form().sections))
    values = both.with_rows_changed(request.form, add, remove)
    focus = f"{id_of(remove.partition('[')[0])}-add" if remove else request.args.get("section", "")
    for part in both.parts:
        if isinstance(part, Rows) and part.name == add:
            focus = id_of(f"{add}[{len(part.rows(values, with_empty=True)) - 1}].{part.boxes[0].name}")
    return _show(screen, sent=values, focus=focus)


def _enter(screen: Screen) -> str:
    """Without a script, nothing says which box Enter was pressed in. So it never saves or activates."""
    return _simulate(screen) if scenario_form().non_empty(request.form) else _update(screen)


def _save(screen: Screen) -> Response:
    protocol = protocol_from(request.form)
    if screen.opened:
        screen.ask_trial(lifecycle.edit, protocol, request.form.get("opened_sha256", ""))
    else:
        screen.ask(lifecycle.register, protocol, "practice" in request.form)
    address = url_for("console.protocol", trial_id=protocol.id, done="saved")
    assumed = urlencode(scenario_form().non_empty(request.form))
    return redirect(f"{address}&{assumed}" if 0 < len(assumed) <= _LONGEST_QUERY else address, 303)


def _on_the_page(screen: Screen) -> Protocol:
    """What the form holds, saved or not, or else what the page shows."""
    _require_still_editable(screen)
    if _is_editable(screen):
        return protocol_from(request.form)
    assert screen.access is not None
    return screen.access.protocol.registered


def _simulated(screen: Screen, present: Callable[[Simulation], Shown]) -> Shown:
    if screen.access:
        screen.access.require(Right.MANAGE_TRIAL)
    protocol, form = _on_the_page(screen), scenario_form()
    document = form.read(request.form)
    with form.blaming_boxes(request.form):
        settings = SimulationSettingsSchema().read(document)
        return simulations.simulate_protocol(screen.actor, protocol, settings, present)


def _simulate(screen: Screen) -> str:
    return _show(screen, _simulated(screen, results), focus="simulation-results")


def _report(screen: Screen) -> Response:
    if (extension := request.args.get("download", "")) in FORMATS:
        return _statistical_section(screen, extension)
    return report(_simulated(screen, simulation_report))


def _statistical_section(screen: Screen, extension: str) -> Response:
    """With simulated figures if anything is assumed."""
    protocol = _on_the_page(screen)
    write = partial(section_file, extension, protocol)
    if scenario_form().non_empty(request.form):
        content = _simulated(screen, write)
    else:
        with long_request():
            content = offload(write, small=False)
    media_type, _ = FORMATS[extension]
    return attachment(content, f"{protocol.id}-statistical-section.{extension}", media_type)


def _activate(screen: Screen) -> Response:
    assert screen.access is not None
    draft, opened = screen.access.protocol, request.form.get("opened_sha256", "")
    lifecycle.require_unedited(draft, opened)
    retyped = box_hashes(request.form) != box_hashes(values_of(draft))
    if retyped and protocol_from(request.form) != as_the_form_has_it(draft):
        raise Conflict("The form differs from the saved draft. Save it first, or reload to see the draft.")
    forms.require_ticked("sure")
    confirmed(screen, "I approve this protocol, and activate the trial.").ask_trial(
        lifecycle.activate, opened
    )
    return screen.go_to("overview", done="activated")


_ACTIONS: dict[str, View] = {
    "update": _update,
    "enter": _enter,
    "save": _save,
    "simulate": _simulate,
    "report": _report,
}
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
