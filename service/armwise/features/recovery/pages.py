"""A trial's restores, and the form for lost assignments. Its preview carries the file to its confirmation."""

import base64

from flask import request

from armwise.errors import Invalid
from armwise.features.recovery import entering, restores
from armwise.features.recovery.review import TRIAL_ADVICE
from armwise.features.recovery.schemas import RecordsFileQuery
from armwise.ledger.bundle import is_bundle
from armwise.runtime.access import Right
from armwise.web import forms
from armwise.web.page import TRIAL, Page, Screen

_LARGEST_BODY = 48 * 2**20
_LARGEST_FILE = 32 * 2**20  # it comes back in base 64


def _restores(screen: Screen) -> str:
    return screen.render("restores", found=screen.ask_trial(restores.list_restores), advice=TRIAL_ADVICE)


def _content() -> bytes:
    """The file just chosen or, without one, the one that the page was last sent."""
    if file := request.files.get("file"):
        file.seek(0)
        return bytes(file.read())
    try:
        return base64.b64decode(request.form.get("content", ""))
    except ValueError:
        return b""


def _form(screen: Screen, result: entering.LostAssignments | None = None) -> str:
    content, file = _content(), request.files.get("file")
    return screen.render(
        "lost_assignments",
        found=screen.ask_trial(restores.list_restores),
        result=result,
        content=base64.b64encode(content).decode() if len(content) <= _LARGEST_FILE else "",
        file_name=file.filename if file else request.form.get("file_name", ""),
    )


def _send(screen: Screen) -> str:
    if not 0 < len(content := _content()) <= _LARGEST_FILE:
        raise Invalid({"file": [f"Choose a file that is not empty, of up to {_LARGEST_FILE // 2**20} MiB."]})
    confirm = forms.typed("confirm") if request.form["action"] == "enter" else {}
    if is_bundle(content):
        return _form(screen, screen.ask_trial(entering.enter_from_bundle, content, **confirm))
    names = "zone", "decimal_mark", "despite_gaps", "despite_unknown_codes"
    options = forms.read(RecordsFileQuery(), *names, **forms.times("same_plan_until"), **confirm)
    return _form(screen, screen.ask_trial(entering.enter_from_file, content, **options))


PAGES = [
    Page("restores", f"{TRIAL}/restores", Right.READ_TRIAL, _restores),
    Page(
        "lost_assignments",
        f"{TRIAL}/lost-assignments",
        Right.RESOLVE_CODES,
        _form,
        {"preview": _send, "enter": _send, "change": _form},
        largest_body=_LARGEST_BODY,
    ),
]
