"""The auditor's pages."""

from flask import request
from werkzeug import Response

from armwise.api.routes.audit import LedgerQuery, download_bundle
from armwise.conduct.rules import Json
from armwise.console import forms
from armwise.console.page import ROWS, TRIAL, Page, Screen
from armwise.console.pages.participants import id_in_address
from armwise.errors import Invalid, NotFound
from armwise.ledger.checks import CHECKS
from armwise.operations import audit, integrity
from armwise.operations.access import Right

_ENTRIES = ROWS // 2


def _timeline(screen: Screen, verdict: Json | None = None) -> str:
    try:
        asked = forms.typed("through", "actor", "participant", "action", source=request.args)
        filters = LedgerQuery().read(asked | forms.times("since", "until", source=request.args))
        found = screen.ask(audit.read_ledger, limit=_ENTRIES, newest_first=True, **filters)
    except (Invalid, NotFound) as refusal:
        screen.refusal, found = refusal, None
    return screen.render(
        "audit",
        entries=found,
        actions=sorted(CHECKS),
        verdict=verdict,
        public_key=screen.service.keys.public_key,
    )


def _check(screen: Screen) -> str:
    return _timeline(screen, screen.ask(integrity.check_trial))


def _download(screen: Screen) -> Response:
    response: Response = screen.ask(download_bundle)
    return response


def _why(screen: Screen) -> str:
    try:
        explained = screen.ask(audit.explain_assignment, id_in_address()) if request.args.get("id") else None
    except (Invalid, NotFound) as refusal:
        screen.refusal, explained = refusal, None
    return screen.render("why", explained=explained)


PAGES = [
    Page(
        "audit",
        f"{TRIAL}/audit",
        Right.READ_LEDGER,
        _timeline,
        {"check": _check, "download": _download},
        tab="Audit",
    ),
    Page("why", f"{TRIAL}/why", Right.EXPLAIN_ASSIGNMENTS, _why),
]
