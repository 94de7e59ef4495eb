"""Looks, and the committee's decisions on them."""

from flask import request
from werkzeug import Response

from armwise.errors import Invalid
from armwise.features.oversight import decisions
from armwise.features.oversight.schemas import ApprovalSchema, OverrideSchema
from armwise.features.results import looks
from armwise.features.results.reports.testing import meaning_of_the_bound
from armwise.features.trials import plans
from armwise.runtime.access import Right
from armwise.web import forms
from armwise.web.page import TRIAL, Page, Screen
from armwise.web.paging import place
from armwise.web.schemas import ReasonSchema


def _looks(screen: Screen) -> str:
    return screen.render("looks", looks=screen.ask_trial(looks.list_looks, **place()))


def _approve_short_data(screen: Screen) -> Response:
    screen.ask_trial(decisions.approve_short_data, **forms.read(ReasonSchema(), "reason"))
    return screen.go_to("looks", done="short_data")


def _look(screen: Screen) -> str:
    look = screen.ask_trial(looks.get_look, screen.path["number"])
    extremes = [abs(arm[name]) for arm in look.arms for name in ("statistic", "bound") if arm[name]]
    plan = screen.ask_trial(plans.plan_in_force) if look.awaiting_committee else None
    assert screen.access is not None
    meaning = meaning_of_the_bound(screen.access.protocol, screen.trial.test)
    return screen.render(
        "look", look=look, scale=1.1 * max(extremes, default=1), plan=plan, bound_meaning=meaning
    )


def _decide(screen: Screen) -> Response:
    if request.form["action"] == "override":
        if not request.form.getlist("keep_arms"):
            raise Invalid({"keep_arms": ["Tick at least one arm."]})
        choices = {
            "keep_arms": request.form.getlist("keep_arms"),
            "end_enrolment": "end_enrolment" in request.form,
        }
        said = forms.read(OverrideSchema(), "reason", "meeting_date", **choices)
    else:
        said = forms.read(ApprovalSchema(), "reason", "meeting_date")
    screen.ask_trial(decisions.decide, screen.path["number"], **said)
    return screen.go_to("look", number=screen.path["number"], done="decided")


PAGES = [
    Page(
        "looks", f"{TRIAL}/looks", Right.READ_LOOKS, _looks, {"short_data": _approve_short_data}, tab="Looks"
    ),
    Page(
        "look",
        f"{TRIAL}/looks/<number:number>",
        Right.READ_LOOKS,
        _look,
        {"approve": _decide, "override": _decide},
    ),
]
