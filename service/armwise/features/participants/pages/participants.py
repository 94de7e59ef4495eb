"""Finding participants, and recording what happens to them."""

from functools import partial

from flask import request
from werkzeug import Response

from armwise.features.participants import incidents, kits, listing, lookup
from armwise.features.participants.forms import covariates_in, id_from, id_in_address
from armwise.features.participants.pages import outcome_forms
from armwise.features.participants.schemas import (
    TakingBackSchema,
    WithdrawalSchema,
    WrongCovariateSchema,
    WrongStratumSchema,
)
from armwise.methods.numerics.arrays import Json
from armwise.runtime import paging
from armwise.runtime.access import Right
from armwise.runtime.disclosure import sees
from armwise.runtime.results import Reveals
from armwise.trial.incidents import (
    DEVIATION,
    IN_ERROR,
    TAKEN_BACK,
    WITHDRAWAL,
    WRONG_COVARIATE,
    WRONG_STRATUM,
)
from armwise.web import forms
from armwise.web.page import ROWS, TRIAL, Page, Screen, View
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
    access = screen.access
    assert access is not None
    may_record = access.may_at(Right.RECORD_OUTCOMES, found.site)
    gives_kits = access.protocol.uses_kits and access.may_at(Right.HANDLE_KITS, found.site)
    return screen.render(
        "participant",
        kits=screen.ask_trial(kits.kits_of, found.id).items if gives_kits else [],
        participant=found,
        by_groups=_by_groups(screen) and not may_record,
        outcome_forms=outcome_forms.of(screen),
    )


def _by_groups(screen: Screen) -> bool:
    """Whether this reader's lists may show as pending an outcome that is in."""
    assert screen.access is not None
    return not sees(screen.access, Reveals.EXACT_STATUS)


def _record_incident(kind: str, screen: Screen) -> Response:
    if kind == WRONG_STRATUM:
        details = forms.read(WrongStratumSchema(), "reason", strata=forms.grouped("strata"))
    elif kind == WRONG_COVARIATE:
        details = forms.read(WrongCovariateSchema(), "reason", covariates=_changed_covariates(screen))
    else:
        schema = {WITHDRAWAL: WithdrawalSchema, TAKEN_BACK: TakingBackSchema}.get(kind, ReasonSchema)
        details = forms.read(schema(), "reason", "from")
    screen.ask_trial(
        incidents.record_incident, id_in_address(), kind, details.pop("reason"), details, from_a_page=True
    )
    return screen.go_to("participant", id=id_in_address(), done="incident")


def _changed_covariates(screen: Screen) -> Json:
    """Only those, so that an old page does not undo a colleague's correction of another."""
    assert screen.access is not None
    protocol = screen.access.protocol
    typed, shown = covariates_in(protocol), covariates_in(protocol, "shown")
    return {name: typed.get(name) for name in protocol.covariates if typed.get(name) != shown.get(name)}


_INCIDENTS: dict[str, View] = {
    kind: partial(_record_incident, kind)
    for kind in (IN_ERROR, DEVIATION, WRONG_STRATUM, WRONG_COVARIATE, WITHDRAWAL, TAKEN_BACK)
}
PAGES = [
    Page("participants", f"{TRIAL}/participants", Right.READ_PARTICIPANTS, _search, tab="Participants"),
    Page(
        "participant",
        f"{TRIAL}/participant",
        Right.READ_PARTICIPANTS,
        _participant,
        outcome_forms.ACTIONS | _INCIDENTS,
    ),
]
