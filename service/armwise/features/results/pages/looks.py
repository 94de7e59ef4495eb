"""Looks, and the committee's decisions on them."""

from contextlib import suppress

from flask import request
from werkzeug import Response

from armwise.errors import Invalid, Refusal
from armwise.features.accounts.confirming import confirmed
from armwise.features.oversight import decisions
from armwise.features.oversight.schemas import ApprovalSchema, OverrideSchema
from armwise.features.participants.refusals import list_refusals, release_refusal
from armwise.features.results import looks
from armwise.features.results.reports.testing import meaning_of_the_bound
from armwise.methods.numerics.arrays import Json
from armwise.protocol.fields import Count
from armwise.runtime.access import Right
from armwise.runtime.previews import require_as_previewed
from armwise.web import forms
from armwise.web.page import TRIAL, Page, Screen
from armwise.web.paging import place
from armwise.web.schemas import ReasonSchema


class _ReleaseSchema(ReasonSchema):
    number = Count(1, 2**31 - 1, required=True)


def _looks(screen: Screen) -> str:
    assert screen.access is not None
    listed, refusals = screen.ask_trial(looks.list_looks, **place()), None
    if screen.access.protocol.blinded:
        refusals = screen.ask_trial(list_refusals, **place(key="refusals_after"))
    return screen.render("looks", looks=listed, refusals=refusals)


def _approve_short_data(screen: Screen) -> Response:
    why, meaning = forms.read(ReasonSchema(), "reason"), "I approve a look on short data for the committee."
    confirmed(screen, meaning).ask_trial(decisions.approve_short_data, **why)
    return screen.go_to("looks", done="short_data")


def _release(screen: Screen) -> Response:
    number = forms.number(request.form.get("number", "").strip(), "number")
    screen.ask_trial(release_refusal, **forms.read(_ReleaseSchema(), "reason", number=number))
    return screen.go_to("looks", done="released")


def _look(screen: Screen) -> str:
    if screen.refusal and "fingerprint" in request.form:
        # Unless the look has been decided meanwhile, or has lapsed: its own page says so.
        with suppress(Refusal):
            return _confirmation(screen)
    look = screen.ask_trial(looks.get_look, screen.path["number"])
    extremes = [abs(arm[name]) for arm in look.arms for name in ("statistic", "bound") if arm[name]]
    assert screen.access is not None
    meaning = meaning_of_the_bound(screen.access.protocol.registered, screen.trial.test)
    return screen.render("look", look=look, scale=1.1 * max(extremes, default=1), bound_meaning=meaning)


def _decision() -> Json:
    names, keep = ("reason", "meeting_date"), request.form.getlist("keep_arms")
    if request.form["action"] == "approve":
        return dict(forms.read(ApprovalSchema(), *names))
    if not keep:
        raise Invalid({"keep_arms": ["Tick at least one arm."]})
    end = "end_enrolment" in request.form
    return dict(forms.read(OverrideSchema(), *names, keep_arms=keep, end_enrolment=end))


def _preview(screen: Screen) -> decisions.DecisionPreview:
    assert screen.access is not None
    screen.access.require(Right.DECIDE)
    choices = {name: value for name, value in _decision().items() if name != "reason"}
    return screen.ask_trial(decisions.preview_decision, screen.path["number"], **choices)


def _what_it_ends(screen: Screen, preview: decisions.DecisionPreview) -> str | None:
    """Looks by events outlast enrolment, so the decision that ends them ends the trial."""
    assert screen.access is not None
    if screen.access.protocol.schedule.by_events and preview.ends_looks:
        return "the trial"
    return "enrolment" if preview.ends_enrolment else None


def _confirmation(screen: Screen) -> str:
    preview, number = _preview(screen), screen.path["number"]
    ends = _what_it_ends(screen, preview)
    return screen.render("decision", number=number, preview=preview, ends=ends, said=_decision())


def _decide(screen: Screen) -> str | Response:
    """The form is sent twice: for the preview, and then with that preview's fingerprint."""
    if "change" in request.form:
        return _look(screen)
    if (fingerprint := request.form.get("fingerprint")) is None:
        return _confirmation(screen)
    preview = _preview(screen)
    require_as_previewed(fingerprint, preview.fingerprint)
    if preview.drops or preview.closes:
        forms.require_ticked("sure_of_dropping")
    if _what_it_ends(screen, preview):
        forms.require_ticked("sure_of_ending")
    screen = confirmed(screen, "I decide on this look for the committee.")
    screen.ask_trial(decisions.decide, screen.path["number"], **_decision(), fingerprint=fingerprint)
    return screen.go_to("look", number=screen.path["number"], done="decided")


PAGES = [
    Page(
        "looks",
        f"{TRIAL}/looks",
        Right.READ_LOOKS,
        _looks,
        {"short_data": _approve_short_data, "release": _release},
        tab="Looks",
    ),
    Page(
        "look",
        f"{TRIAL}/looks/<number:number>",
        Right.READ_LOOKS,
        _look,
        {"approve": _decide, "override": _decide},
    ),
]
