"""The enrolment form, its confirmation and the receipt. An id is drawn for once, however often it is sent."""

from flask import request
from werkzeug import Response

from armwise.features.participants import enrolment, incidents, lookalikes, lookup, repeats
from armwise.features.participants.forms import covariates_in, id_in_address
from armwise.features.participants.open_sites import can_enrol, own_sites
from armwise.features.participants.schemas import EmergencyAllocationSchema, EnrolmentSchema
from armwise.methods.numerics.arrays import Json
from armwise.runtime.access import Right
from armwise.trial.state import PAUSED
from armwise.web import forms
from armwise.web.page import TRIAL, Page, Screen


def _entered(screen: Screen) -> Json:
    assert screen.access is not None
    return forms.typed("id", "site") | {
        "strata": forms.grouped("strata"),
        "eligibility": dict.fromkeys(forms.grouped("eligibility"), True),
        "covariates": covariates_in(screen.access.protocol),
        "exclude_arms": request.form.getlist("exclude_arms"),
    }


def _arms_known(screen: Screen) -> int:
    """How many arms the trial had when the form was loaded. One that does not say knew the protocol's."""
    return request.form.get("arms_known", len(screen.trial.protocol["arms"]), type=int)


def _form(screen: Screen) -> str:
    return screen.render(
        "enrol",
        can_enrol=can_enrol(screen),
        sites=own_sites(screen, "open"),
        paused=own_sites(screen, PAUSED),
        arms_known=_arms_known(screen) if request.method == "POST" else len(screen.trial.arms),
    )


def _check(screen: Screen) -> str | Response:
    participant = EnrolmentSchema().read(_entered(screen))
    if screen.ask_trial(lookup.check_enrolment, participant, _arms_known(screen)):
        return screen.go_to("receipt", id=participant.id, done="enrolled_before")
    return screen.render(
        "confirm", participant=participant, similar=screen.ask_trial(lookalikes.lookalike, participant.id)
    )


def _randomise(screen: Screen) -> Response:
    participant = EnrolmentSchema().read(_entered(screen))
    done = screen.ask_trial(enrolment.enrol, participant, _arms_known(screen))
    # `_check` gives no confirmation form for an enrolled id, so this one was made before the draw. If the
    # draw is this user's own, and of the same details, they have sent their form twice.
    own = done.new or screen.ask_trial(repeats.randomised_by_actor, participant.id)
    return screen.go_to("receipt", id=participant.id, done=None if own else "enrolled_before")


def _receipt(screen: Screen) -> str:
    assignment = screen.ask_trial(lookup.receipt, id_in_address())
    return screen.render("receipt", assignment=assignment, can_enrol=can_enrol(screen))


def _emergency_form(screen: Screen) -> str:
    return screen.render("emergency", sites=screen.sites(Right.RECORD_EMERGENCY), entered=None)


def _enter_emergency(screen: Screen) -> str:
    said = forms.read(
        EmergencyAllocationSchema(),
        "arm",
        "reason",
        participant=_entered(screen),
        **forms.times("allocated_at"),
    )
    done = screen.ask_trial(incidents.record_emergency_allocation, **said)
    return screen.render("emergency", sites=[], entered=done.assignments[0], new=done.new)


PAGES = [
    Page(
        "enrol",
        f"{TRIAL}/enrol",
        Right.ENROL,
        _form,
        {"check": _check, "change": _form, "randomise": _randomise},
        tab="Enrol",
    ),
    Page("receipt", f"{TRIAL}/receipt", Right.ENROL, _receipt),
    Page(
        "emergency",
        f"{TRIAL}/emergency-allocation",
        Right.RECORD_EMERGENCY,
        _emergency_form,
        {"enter": _enter_emergency},
    ),
]
