"""The pages that show a participant's arm in a blinded trial: dispensing, and emergency unblinding."""

from flask import request

from armwise.features.participants.forms import id_from
from armwise.features.supply import blinding
from armwise.runtime.access import Right
from armwise.web import forms
from armwise.web.page import TRIAL, Page, Screen
from armwise.web.paging import place
from armwise.web.schemas import ReasonSchema


def _dispense(screen: Screen, resolved: blinding.Treatment | None = None) -> str:
    closed_only = "closed" in request.args
    if closed_only:
        found = screen.ask_trial(blinding.list_on_closed_arms, **place())
    else:
        found = screen.ask_trial(blinding.list_codes, **place(), newest_first=True)
    return screen.render("dispense", found=found, closed_only=closed_only, resolved=resolved)


def _resolve(screen: Screen) -> str:
    return _dispense(
        screen, screen.ask_trial(blinding.resolve_code, id_from(request.form.get("code", "") or "-"))
    )


def _unblind(screen: Screen) -> str:
    participant_id, why = id_from(request.form.get("id", "")), forms.read(ReasonSchema(), "reason")
    return screen.render("unblind", treatment=screen.ask_trial(blinding.unblind, participant_id, **why))


PAGES = [
    Page(
        "dispense",
        f"{TRIAL}/dispense",
        Right.RESOLVE_CODES,
        _dispense,
        {"resolve": _resolve},
        tab="Dispensing",
    ),
    Page(
        "unblind",
        f"{TRIAL}/unblind",
        Right.UNBLIND,
        lambda screen: screen.render("unblind", treatment=None),
        {"unblind": _unblind},
        tab="Emergency unblinding",
    ),
]
