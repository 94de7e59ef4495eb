"""Uploading a file. The preview is a dry run. It carries the file and its fingerprint to the commit."""

from collections.abc import Callable
from functools import partial
from typing import Any

from flask import request

from armwise.errors import Invalid, Refusal
from armwise.features.imports.cohort_files import CohortFileOptions, import_cohort
from armwise.features.imports.outcome_files import OutcomeFileOptions, import_outcomes
from armwise.features.imports.previews import MOST_ROWS_LISTED
from armwise.features.imports.separate_process import run_import
from armwise.protocol.fields import Strict
from armwise.runtime.access import Right
from armwise.runtime.results import Result
from armwise.web import forms
from armwise.web.carried_file import carried, required_content
from armwise.web.page import TRIAL, Page, Screen

_LARGEST_BODY = 16 * 2**20
_LARGEST_FILE = 10 * 2**20  # it comes back in base 64
_KINDS: dict[str, tuple[Callable[..., Result], type[Strict]]] = {
    "outcomes": (import_outcomes, OutcomeFileOptions),
    "participants": (import_cohort, CohortFileOptions),
}


def _show(screen: Screen) -> str:
    """A refused commit goes back to the preview, as it now stands, if the file still has one."""
    if screen.refusal and request.form.get("action") == "record":
        try:
            return _preview(screen)
        except Refusal as refusal:
            screen.refusal = refusal
    return _page(screen)


def _page(screen: Screen, result: Result | None = None) -> str:
    assert screen.access is not None
    outcomes = screen.access.protocol.outcomes
    return screen.render(
        "upload",
        result=result,
        most_rows=MOST_ROWS_LISTED,
        outcome_names=[each.name for each in outcomes],
        any_timed=any(each.timed for each in outcomes),
        **carried(_LARGEST_FILE),
    )


def _preview(screen: Screen) -> str:
    # The preview shows what would be overwritten, and only then asks why. A dry run stores no reason.
    reason = {"reason": "A preview."} if request.form.get("kind") == "outcomes" else {}
    return _page(screen, _import(screen, dry_run=True, **reason))


def _record(screen: Screen) -> str:
    if not forms.typed("fingerprint"):
        return _preview(screen)
    return _page(screen, _import(screen, dry_run=False))


def _import(screen: Screen, **fixed: Any) -> Result:
    kind = request.form.get("kind", "")
    if kind not in _KINDS:
        raise Invalid({"kind": ["Choose one."]})
    content = required_content(_LARGEST_FILE)
    operation, schema = _KINDS[kind]
    options = forms.read(schema(), *schema().fields, **fixed)
    return screen.ask_trial(partial(run_import, operation), content, **options)


_ACTIONS = {"preview": _preview, "record": _record, "change": _show}
PAGES = [Page("upload", f"{TRIAL}/upload", Right.RECORD_OUTCOMES, _show, _ACTIONS, "Upload", _LARGEST_BODY)]
