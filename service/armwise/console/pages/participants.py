"""Finding participants, recording what happens to them, and the worklist."""

from functools import partial

from flask import request
from werkzeug import Response

from armwise.api.routes.common import ReasonSchema
from armwise.api.routes.incidents import WithdrawalSchema, WrongStratumSchema
from armwise.api.routes.outcomes import OutcomeReportSchema
from armwise.api.routes.participants import EnrolmentSchema
from armwise.conduct.facts import OUTCOME_STATUSES
from armwise.conduct.incidents import IN_ERROR, WITHDRAWAL, WRONG_STRATUM
from armwise.console import forms
from armwise.console.page import ROWS, TRIAL, Page, Screen
from armwise.console.pages.paging import place
from armwise.errors import Invalid
from armwise.operations import incidents, lookup, outcomes, paging, participants, redcap, worklist
from armwise.operations.access import Right


def id_from(text: str) -> str:
    return str(EnrolmentSchema().read(forms.typed("id", source={"id": text})).id)


def id_in_address() -> str:
    """Ids travel in the query, where no slash or dot can be mistaken for part of the path."""
    return id_from(request.args.get("id", ""))


def _search(screen: Screen) -> str:
    if text := request.args.get("find", "").strip():
        found = paging.ResultPage(screen.ask(lookup.search_participants, id_from(text), ROWS), None)
    else:
        found = screen.ask(participants.list_participants, **place(), newest_first=True)
    return screen.render("participants", found=found, text=text, most=ROWS)


def _participant(screen: Screen) -> str:
    return screen.render("participant", participant=screen.ask(participants.get_participant, id_in_address()))


def _record_outcome(screen: Screen) -> Response:
    choice = request.form.get("outcome", "")
    text = request.form.get("value", "").strip() if choice == "measured" else choice
    if not text:
        raise Invalid({"value": ["Type the value."]} if choice else {"outcome": ["Choose one."]})
    if choice != "measured" and forms.typed("value"):
        raise Invalid({"value": ["Empty this box, or choose Measured."]})
    answer = {"status": choice} if choice in OUTCOME_STATUSES else {"value": forms.number(text, "value")}
    said = forms.read(OutcomeReportSchema(), "reason", "approval_reference", **answer)
    report = outcomes.Report(id_in_address(), said.pop("value", None), said.pop("status", None))
    screen.ask(outcomes.record_outcome, report, **said)
    return screen.go_to("participant", id=report.participant, done="outcome")


def _record_incident(kind: str, screen: Screen) -> Response:
    if kind == WRONG_STRATUM:
        details = forms.read(WrongStratumSchema(), "reason", strata=forms.grouped("strata"))
    else:
        details = forms.read(WithdrawalSchema() if kind == WITHDRAWAL else ReasonSchema(), "reason", "from")
    screen.ask(incidents.record_incident, id_in_address(), kind, details.pop("reason"), details)
    return screen.go_to("participant", id=id_in_address(), done="incident")


def _worklist(screen: Screen) -> str:
    overdue = screen.ask(worklist.list_overdue_outcomes, **place())
    work = screen.ask(worklist.worklist)
    findings = screen.ask(redcap.list_findings, limit=ROWS) if work["redcap"] else None
    return screen.render("worklist", work=work, overdue=overdue, findings=findings)


def _pull(screen: Screen) -> Response:
    screen.ask(redcap.ask_for_pull)
    return screen.go_to("worklist", done="pull_queued")


_INCIDENTS = {kind: partial(_record_incident, kind) for kind in (IN_ERROR, WRONG_STRATUM, WITHDRAWAL)}
PAGES = [
    Page("participants", f"{TRIAL}/participants", Right.READ_PARTICIPANTS, _search, tab="Participants"),
    Page(
        "participant",
        f"{TRIAL}/participant",
        Right.READ_PARTICIPANTS,
        _participant,
        {"outcome": _record_outcome, **_INCIDENTS},
    ),
    Page(
        "worklist", f"{TRIAL}/worklist", Right.READ_PARTICIPANTS, _worklist, {"pull": _pull}, tab="Worklist"
    ),
]
