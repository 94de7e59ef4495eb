"""A trial's restores, and the form for lost assignments. Its preview carries the file to its confirmation."""

from flask import request

from armwise.features.imports.options import PeopleOptions
from armwise.features.recovery import entering, restores
from armwise.features.recovery.review import TRIAL_ADVICE
from armwise.features.recovery.schemas import RecordsFileQuery
from armwise.ledger.bundle import is_bundle
from armwise.runtime.access import Right
from armwise.web import forms
from armwise.web.carried_file import carried, required_content
from armwise.web.page import TRIAL, Page, Screen

_LARGEST_BODY = 48 * 2**20
_LARGEST_FILE = 32 * 2**20  # it comes back in base 64


def _restores(screen: Screen) -> str:
    return screen.render("restores", found=screen.ask_trial(restores.list_restores), advice=TRIAL_ADVICE)


def _form(screen: Screen, result: entering.LostAssignments | None = None) -> str:
    found = screen.ask_trial(restores.list_restores)
    return screen.render("lost_assignments", found=found, result=result, **carried(_LARGEST_FILE))


def _send(screen: Screen) -> str:
    content = required_content(_LARGEST_FILE)
    confirm = forms.typed("confirm") if request.form["action"] == "enter" else {}
    if is_bundle(content):
        return _form(screen, screen.ask_trial(entering.enter_from_bundle, content, **confirm))
    names = "zone", "despite_gaps", "despite_unknown_codes", *PeopleOptions().fields
    options = forms.read(RecordsFileQuery(), *names, **forms.times("same_plan_until"), **confirm)
    return _form(screen, screen.ask_trial(entering.enter_from_file, content, **options))


PAGES = [
    Page("restores", f"{TRIAL}/restores", Right.READ_TRIAL, _restores),
    Page(
        "lost_assignments",
        f"{TRIAL}/lost-assignments",
        Right.ENTER_LOST,
        _form,
        {"preview": _send, "enter": _send, "change": _form},
        largest_body=_LARGEST_BODY,
    ),
]
