"""The pages that show a participant's arm in a blinded trial: dispensing, and emergency unblinding."""

from flask import request

from armwise.features.participants.forms import id_from
from armwise.features.supply import dispensing, unblinding
from armwise.runtime.access import Right
from armwise.web import forms
from armwise.web.page import TRIAL, Page, Screen
from armwise.web.paging import place
from armwise.web.schemas import ReasonSchema


def _dispense(screen: Screen, resolved: dispensing.Dispensing | None = None) -> str:
    closed_only = "closed" in request.args
    if closed_only:
        found = screen.ask_trial(dispensing.list_on_closed_arms, **place())
    else:
        found = screen.ask_trial(dispensing.list_codes, **place(), newest_first=True)
    return screen.render("dispense", found=found, closed_only=closed_only, resolved=resolved)


def _resolve(screen: Screen) -> str:
    return _dispense(
        screen, screen.ask_trial(dispensing.resolve_code, id_from(request.form.get("code", "") or "-"))
    )


def _ask_who(screen: Screen) -> str:
    return screen.render("unblind")


def _asked() -> tuple[str, str]:
    return id_from(request.form.get("id", "")), forms.read(ReasonSchema(), "reason")["reason"]


def _confirm(screen: Screen) -> str:
    typed, reason = _asked()
    found = screen.ask_trial(unblinding.find_matches, typed)
    return screen.render("confirm_unblinding", found=found, typed=typed, reason=reason)


def _reveal(screen: Screen) -> str:
    return screen.render("unblinded", treatment=screen.ask_trial(unblinding.unblind, *_asked()))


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
        _ask_who,
        {"unblind": _confirm, "change": _ask_who, "reveal": _reveal},
        tab="Emergency unblinding",
    ),
]
