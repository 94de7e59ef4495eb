"""Locking and unlocking the data. The page says what each would do before it is done."""

from werkzeug import Response

from armwise.features.accounts.confirming import confirmed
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
    screen.ask_trial(locking.check_lock)
    screen = confirmed(screen, "I lock this trial's data.")
    screen.ask_trial(locking.lock, **why, advised=bool(forms.typed("advised")))
    return screen.go_to("lock", done="locked")


def _unlock(screen: Screen) -> Response:
    why = forms.read(ReasonSchema(), "reason")
    confirmed(screen, "I unlock this trial's data.").ask_trial(locking.unlock, **why)
    return screen.go_to("lock", done="unlocked")


PAGES = [Page("lock", f"{TRIAL}/lock", Right.MANAGE_TRIAL, _show, {"lock": _lock, "unlock": _unlock})]
