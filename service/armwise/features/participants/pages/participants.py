"""Finding participants, and recording what happens to them."""

from functools import partial

from flask import request
from werkzeug import Response

from armwise.errors import Invalid
from armwise.features.participants import incidents, listing, lookup, outcomes
from armwise.features.participants.forms import id_from, id_in_address
from armwise.features.participants.review import Report
from armwise.features.participants.schemas import (
    OutcomeReportSchema,
    TakingBackSchema,
    WithdrawalSchema,
    WrongStratumSchema,
)
from armwise.runtime import paging
from armwise.runtime.access import Right
from armwise.runtime.disclosure import sees
from armwise.runtime.results import Reveals
from armwise.trial.facts import OUTCOME_STATUSES, PENDING
from armwise.trial.incidents import IN_ERROR, TAKEN_BACK, WITHDRAWAL, WRONG_STRATUM
from armwise.web import forms
from armwise.web.page import ROWS, TRIAL, Page, Screen
from armwise.web.paging import place
from armwise.web.schemas import ReasonSchema


def _search(screen: Screen) -> str:
    if text := request.args.get("find", "").strip():
        found = paging.ResultPage(screen.ask_trial(lookup.search_participants, id_from(text), ROWS), None)
    else:
        found = screen.ask_trial(listing.list_participants, **place(), newest_first=True)
    return screen.render("participants", found=found, text=text, most=ROWS, by_groups=_by_groups(screen))


def _participant(screen: Screen) -> str:
    found = screen.ask_trial(listing.get_participant, id_in_address())
    may_record = screen.access and screen.access.may_at(Right.RECORD_OUTCOMES, found.site)
    return screen.render("participant", participant=found, by_groups=_by_groups(screen) and not may_record)


def _by_groups(screen: Screen) -> bool:
    """Whether this reader's lists may show as pending an outcome that is in."""
    assert screen.access is not None
    return not sees(screen.access, Reveals.EXACT_STATUS)


def _record_outcome(screen: Screen) -> Response:
    choice = request.form.get("outcome", "")
    text = request.form.get("value", "").strip() if choice == "measured" else choice
    if not text:
        raise Invalid({"value": ["Type the value."]} if choice else {"outcome": ["Choose one."]})
    if choice != "measured" and forms.typed("value"):
        raise Invalid({"value": ["Empty this box, or choose Measured."]})
    answer = {"status": choice} if choice in OUTCOME_STATUSES else {"value": forms.number(text, "value")}
    said = forms.read(OutcomeReportSchema(), "reason", "approval_reference", **answer)
    said.pop("sent_as", None)
    report = Report(id_in_address(), said.pop("value", None), said.pop("status", None))
    screen.ask_trial(outcomes.record_outcome, report, **said, shown=request.form.get("shown"))
    return screen.go_to(
        "participant", id=report.participant, done="awaited" if report.status == PENDING else "outcome"
    )


def _record_incident(kind: str, screen: Screen) -> Response:
    if kind == WRONG_STRATUM:
        details = forms.read(WrongStratumSchema(), "reason", strata=forms.grouped("strata"))
    else:
        schema = {WITHDRAWAL: WithdrawalSchema, TAKEN_BACK: TakingBackSchema}.get(kind, ReasonSchema)
        details = forms.read(schema(), "reason", "from")
    screen.ask_trial(
        incidents.record_incident, id_in_address(), kind, details.pop("reason"), details, from_a_page=True
    )
    return screen.go_to("participant", id=id_in_address(), done="incident")


_INCIDENTS = {
    kind: partial(_record_incident, kind) for kind in (IN_ERROR, WRONG_STRATUM, WITHDRAWAL, TAKEN_BACK)
}
PAGES = [
    Page("participants", f"{TRIAL}/participants", Right.READ_PARTICIPANTS, _search, tab="Participants"),
    Page(
        "participant",
        f"{TRIAL}/participant",
        Right.READ_PARTICIPANTS,
        _participant,
        {"outcome": _record_outcome, **_INCIDENTS},
    ),
]
