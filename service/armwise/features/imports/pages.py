"""Uploading a file. The preview is a dry run, and carries the file so that what is seen is what is sent."""

import base64
from collections.abc import Callable

from flask import request

from armwise.errors import Invalid
from armwise.features.imports.cohort_files import CohortFileOptions, import_cohort
from armwise.features.imports.outcome_files import OutcomeFileOptions, import_outcomes
from armwise.protocol.fields import Strict
from armwise.runtime.access import Right
from armwise.runtime.results import Result
from armwise.web import forms
from armwise.web.page import TRIAL, Page, Screen

_LARGEST_BODY = 16 * 2**20
_LARGEST_FILE = 10 * 2**20  # it comes back in base 64
_KINDS: dict[str, tuple[Callable[..., Result], type[Strict]]] = {
    "outcomes": (import_outcomes, OutcomeFileOptions),
    "participants": (import_cohort, CohortFileOptions),
}


def _content() -> bytes:
    """The file just chosen or, without one, the one that the page was last sent."""
    if file := request.files.get("file"):
        file.seek(0)
        return bytes(file.read())
    try:
        return base64.b64decode(request.form.get("content", ""))
    except ValueError:
        return b""


def _show(screen: Screen, result: Result | None = None) -> str:
    content, file = _content(), request.files.get("file")
    kept = base64.b64encode(content).decode() if len(content) <= _LARGEST_FILE else ""
    file_name = file.filename if file else request.form.get("file_name", "")
    return screen.render("upload", result=result, content=kept, file_name=file_name)


def _send(screen: Screen) -> str:
    content, kind = _content(), request.form.get("kind", "")
    if kind not in _KINDS:
        raise Invalid({"kind": ["Choose one."]})
    if not 0 < len(content) <= _LARGEST_FILE:
        raise Invalid({"file": [f"Choose a file that is not empty, of up to {_LARGEST_FILE // 2**20} MiB."]})
    operation, schema = _KINDS[kind]
    options = forms.read(schema(), *schema().fields, dry_run=request.form["action"] == "preview")
    return _show(screen, screen.ask_trial(operation, content, **options))


_ACTIONS = {"preview": _send, "record": _send, "change": _show}
PAGES = [Page("upload", f"{TRIAL}/upload", Right.RECORD_OUTCOMES, _show, _ACTIONS, "Upload", _LARGEST_BODY)]
