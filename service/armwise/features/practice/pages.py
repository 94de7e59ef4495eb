"""The page that moves a practice trial on, and copies a protocol into or out of practice."""

from typing import Any

from flask import redirect, request, url_for
from werkzeug import Response

from armwise.features.practice import running
from armwise.features.practice.schemas import ClockSchema, FillSchema
from armwise.features.trials import lifecycle
from armwise.features.trials.schemas import CopySchema
from armwise.runtime.access import Right
from armwise.web import forms
from armwise.web.page import TRIAL, Page, Screen


def _show(screen: Screen) -> str:
    return screen.render("practice", filled=None)


def _numbers(*names: str) -> dict[str, Any]:
    return {name: forms.number(text, name) for name, text in forms.typed(*names).items()}


def _move_clock(screen: Screen) -> Response:
    screen.ask_trial(running.move_clock, **ClockSchema().read(_numbers("days")))
    return screen.go_to("practice", done="clock_moved")


def _fill(screen: Screen) -> str | Response:
    lists = {
        name: [forms.number(item, name) for item in forms.listed_numbers(text, name)]
        for name, text in forms.typed("truth", "early_truth").items()
    }
    filled = screen.ask(
        running.fill, screen.trial.id, **FillSchema().read(_numbers("participants", "days", "sd") | lists)
    )
    if not filled.stopped_because:
        return screen.go_to("practice", done="filled")
    screen.opened = filled.trial
    return screen.render("practice", filled=filled)


def _copy(screen: Screen) -> Response:
    asked = forms.read(CopySchema(), "id", practice=request.form["action"] == "copy_to_practice")
    draft = screen.ask_trial(lifecycle.copy, **asked)
    return redirect(url_for("console.protocol", trial_id=draft.id, done="copied"), 303)


_ACTIONS = {"move_clock": _move_clock, "fill": _fill, "copy_to_practice": _copy, "copy_to_real": _copy}
PAGES = [Page("practice", f"{TRIAL}/practice", Right.MANAGE_TRIAL, _show, _ACTIONS, tab="Practice")]
