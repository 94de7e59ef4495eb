"""The auditor's pages."""

from flask import request
from werkzeug import Response

from armwise.errors import Forbidden, Invalid, NotFound
from armwise.features.audit import history, integrity, wording
from armwise.features.audit.downloads import download_bundle
from armwise.features.audit.explanations import explain_assignment
from armwise.features.audit.schemas import LedgerQuery
from armwise.features.audit.stored_chain import Verdict
from armwise.features.participants.forms import id_in_address
from armwise.ledger.checks import CHECKS
from armwise.runtime.access import Right
from armwise.web import forms
from armwise.web.page import ROWS, TRIAL, Page, Screen

_ENTRIES = ROWS // 2
_PARTICIPANTS_IN_AN_ENTRY = 20


def _timeline(screen: Screen, verdict: Verdict | None = None) -> str:
    try:
        asked = forms.typed("through", "actor", "participant", "action", source=request.args)
        filters = LedgerQuery().read(asked | forms.times("since", "until", source=request.args))
        found = screen.ask_trial(
            history.read_ledger,
            limit=_ENTRIES,
            newest_first=True,
            most_named=_PARTICIPANTS_IN_AN_ENTRY,
            **filters,
        )
    except (Invalid, NotFound, Forbidden) as refusal:
        screen.refusal, found = refusal, None
    return screen.render(
        "audit",
        entries=found,
        actions=sorted(
            ((action, wording.action_name(action)) for action in CHECKS), key=lambda each: each[1]
        ),
        wording=wording,
        arm_names={arm.id: arm.name for arm in screen.trial.arms},
        most_rows=_PARTICIPANTS_IN_AN_ENTRY,
        verdict=verdict,
        public_key=screen.service.keys.public_key,
    )


def _check(screen: Screen) -> str:
    return _timeline(screen, screen.ask_trial(integrity.check_trial))


def _download(screen: Screen) -> Response:
    return screen.ask_trial(download_bundle)


def _why(screen: Screen) -> str:
    try:
        explained = screen.ask_trial(explain_assignment, id_in_address()) if request.args.get("id") else None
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
