"""The forms on a participant's page that record each of their outcomes."""

from functools import partial

from flask import request
from werkzeug import Response

from armwise.errors import Invalid, NotFound
from armwise.features.participants import outcomes
from armwise.features.participants.forms import id_in_address
from armwise.features.participants.review import Report
from armwise.features.participants.schemas import OutcomeReportSchema
from armwise.methods.numerics.arrays import Json
from armwise.protocol.trial import MOST_FURTHER_OUTCOMES
from armwise.trial.admission import may_follow_on
from armwise.trial.facts import OUTCOME_STATUSES, PENDING
from armwise.web import forms
from armwise.web.page import Screen, View

_ROLES = {
    "early_outcome": "Early outcome",
    "secondary_outcomes": "Secondary outcome",
    "safety_outcomes": "Safety outcome",
}
_WHAT_HAPPENED: dict[str, Json] = {
    "event": {"event": True},
    "event_free": {"event": False},
    "died": {"competing": True},
}


def _action(index: int) -> str:
    """Each form has its own, so that only the one that was refused is filled in again."""
    return f"outcome_{index}" if index else "outcome"


def of(screen: Screen) -> list[Json]:
    """What the page needs to know of each of the protocol's outcomes, in order."""
    assert screen.access is not None
    protocol = screen.access.protocol
    roles = ["Outcome", *(_ROLES[field] for field, some in protocol.further_outcomes.items() for _ in some)]
    return [
        {"role": role, "action": _action(index), "grows": may_follow_on(outcome)}
        for index, (role, outcome) in enumerate(zip(roles, protocol.outcomes, strict=True))
    ]


def _record(index: int, screen: Screen) -> Response:
    assert screen.access is not None
    if index >= len(known := screen.access.protocol.outcomes):
        raise NotFound("This trial has no such outcome.")
    if not (choice := request.form.get("outcome", "")):
        raise Invalid({"outcome": ["Choose one."]})
    answer = _time_to_event(choice) if known[index].timed else _value(choice)
    if known[index].has_named_levels and answer.get("value") in known[index].answers:
        answer = {"value": known[index].written(answer["value"])}  # the list holds each level's place
    said = forms.read(OutcomeReportSchema(), "reason", "approval_reference", "on", **answer)
    reason, approval = said.pop("reason", None), said.pop("approval_reference", None)
    report = Report(id_in_address(), **said)
    screen.ask_trial(
        outcomes.record_outcome,
        report,
        reason,
        approval,
        shown=request.form.get("shown"),
        outcome=known[index].name,
    )
    return screen.go_to(
        "participant", id=report.participant, done="awaited" if report.status == PENDING else "outcome"
    )


def _time_to_event(choice: str) -> Json:
    if choice in OUTCOME_STATUSES:
        return {"status": choice}
    if choice not in _WHAT_HAPPENED:
        raise Invalid({"outcome": ["Choose one."]})
    if not forms.typed("on"):
        raise Invalid({"on": ["Give the date."]})
    return _WHAT_HAPPENED[choice]


def _value(choice: str) -> Json:
    text = request.form.get("value", "").strip() if choice == "measured" else choice
    if not text:
        raise Invalid({"value": ["Type the value."]})
    if choice != "measured" and forms.typed("value"):
        raise Invalid({"value": ["Empty this box, or choose Measured."]})
    return {"status": choice} if choice in OUTCOME_STATUSES else {"value": forms.number(text, "value")}


# The main outcome, an early one, and the secondary and safety ones.
ACTIONS: dict[str, View] = {
    _action(index): partial(_record, index) for index in range(2 + 2 * MOST_FURTHER_OUTCOMES)
}
