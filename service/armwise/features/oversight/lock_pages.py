"""Locking and unlocking the data. The page says what each would do before it is done."""

from werkzeug import Response

from armwise.features.oversight import closing, locking
from armwise.runtime.access import Right
from armwise.web import forms
from armwise.web.page import TRIAL, Page, Screen
from armwise.web.schemas import ReasonSchema


def _show(screen: Screen) -> str:
    return screen.render(
        "lock",
        closing=screen.ask_trial(closing.closing_effect),
        changes=screen.ask_trial(locking.lock_history),
    )


def _lock(screen: Screen) -> Response:
    why = forms.read(ReasonSchema(), "reason")
    forms.require_ticked("sure")
    screen.ask_trial(locking.lock, **why, advised=bool(forms.typed("advised")))
    return screen.go_to("lock", done="locked")


def _unlock(screen: Screen) -> Response:
    screen.ask_trial(locking.unlock, **forms.read(ReasonSchema(), "reason"))
    return screen.go_to("lock", done="unlocked")


PAGES = [Page("lock", f"{TRIAL}/lock", Right.MANAGE_TRIAL, _show, {"lock": _lock, "unlock": _unlock})]
