"""The protocol's form and its summary, for every kind of outcome."""

import json

import pytest
from playwright.sync_api import expect

from armwise.features.trials.protocol_form import form_from, protocol_from
from armwise.protocol import load_protocol
from tests.support.browser import confirm, press
from tests.support.protocols import protocol
from tests.support.visitor import problems, visitor

DEATH = {"name": "death", "type": "time_to_event", "better": "later", "follow_up_days": 1000}
STATE = {"name": "state", "type": "ordinal", "better": "lower", "follow_up_days": 90, "levels": [0, 1, 6]}
FALLS = {"name": "falls", "type": "count", "better": "lower", "follow_up_days": 90}
WEIGHT = {
    "name": "weight",
    "type": "continuous",
    "better": "higher",
    "follow_up_days": 30,
    "range": [30, 200],
}
COVARIATES = {
    "age": {"type": "number", "range": [18, 90]},
    "smoker": {"type": "category", "levels": ["yes", "no"], "optional": True},
}
EVERYTHING = {
    "outcome": DEATH | {"contact_days": 30},
    "early_outcome": DEATH | {"name": "relapse", "contact_days": 60},
    "secondary_outcomes": [STATE, WEIGHT],
    "safety_outcomes": [FALLS],
    "covariates": COVARIATES,
    "schedule": {"at": [20, 40], "counting": "events", "final": 50},
    "analysis": {"adjust_for": ["age", "smoker"]},
}


@pytest.mark.parametrize(
    ("changes", "left_as_json"),
    [
        (EVERYTHING, []),
        ({"outcome": DEATH, "control": "alder", "analysis": {"expected_events": 60}}, []),
        ({"outcome": STATE | {"early_levels": []}, "early_outcome": WEIGHT}, []),
        ({"outcome": STATE | {"levels": ["well", "ill", "dead"], "early_levels": ["ill", "dead"]}}, []),
        ({"strata": {"sex": ["f", "m"]}, "analysis": {"adjust_for": []}}, []),
        (
            {"safety_outcomes": [STATE | {"early_levels": [], "window_days": 7}, WEIGHT | {"scale": "log"}]},
            [],
        ),
        ({"outcome": STATE | {"levels": ["1", "2"]}}, ["outcome"]),
        ({"outcome": STATE | {"levels": ["none", "some, or more"], "early_levels": ["none"]}}, ["outcome"]),
        ({"strata": {"none": ["f", "m"]}, "analysis": {"adjust_for": ["none"]}}, ["analysis"]),
        ({"safety_outcomes": [FALLS, FALLS | {"name": "grade 3: any; all"}]}, ["safety_outcomes"]),
        ({"covariates": {"a": {"type": "number", "range": [0, 0.1 + 0.2]}}}, ["covariates"]),
    ],
)
def test_each_field_has_a_box_and_what_a_box_cannot_hold_is_kept(changes, left_as_json):
    original = load_protocol(protocol(**changes))
    form = form_from(original)
    assert protocol_from(form) == original
    assert list(json.loads(form["more"] or "{}")) == left_as_json


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ({"safety_outcomes": "falls: count"}, "Safety outcomes: Item 1: Give its name, type"),
        ({"safety_outcomes": "a: count, lower, 1\nb: count, fewer, 1"}, "Safety outcomes: Item 2, better:"),
        ({"secondary_outcomes": "a: count, lower, 1; colour: red"}, "Secondary outcomes: Item 1: After a"),
        ({"covariates": "age: 1 to 2\nage: 1 to 9"}, "Covariates: 'age' is listed twice."),
        ({"early_outcome.name": "relapse"}, "Type of the early outcome: Required."),
        ({"analysis.adjust_for": "age"}, "Adjust for: 'age' is not a stratum or a covariate."),
        ({"schedule.final": "50"}, "Final count: A trial that counts participants ends at"),
        ({"outcome.type": "ordinal"}, "Levels of an ordinal outcome: Required"),
    ],
)
def test_a_mistake_is_shown_at_its_box(clinic, typed, expected):
    form = form_from(load_protocol(protocol())) | typed
    assert problems(visitor(clinic, "manager").post("/new-trial", "save", form))[0].startswith(expected)
    assert clinic.manager.items("/trials") == []


TYPED = {
    "Id": "t",
    "Arms": "alder\nbirch\ncedar",
    "Sample size": "120",
    "Outcome's name": "death",
    "Days of follow-up": "1000",
    "Days between contacts": "30",
    "Name of the early outcome": "relapse",
    "Days for which the early outcome is followed": "1000",
    "Days between the early outcome's contacts": "60",
    "Secondary outcomes": "state: ordinal, lower, 90; levels: 0, 1, 6\n"
    "weight: continuous, higher, 30; range: 30 to 200",
    "Safety outcomes": "falls: count, lower, 90",
    "Boundaries": "20, 40",
    "Final count": "50",
    "Covariates": "age: 18 to 90\nsmoker: yes, no; optional",
    "Adjust for": "age, smoker",
}
CHOSEN = {
    "Type of outcome": "time_to_event",
    "Which is better": "later",
    "Type of the early outcome": "time_to_event",
    "What is better on the early outcome": "later",
    "What the schedule counts": "events",
}


@pytest.mark.xdist_group("browser")
def test_a_manager_writes_saves_and_activates_such_a_protocol_in_a_browser(clinic, new_trial_page):
    page, manager = new_trial_page, clinic.manager
    for section in ("Early outcome", "Secondary and safety outcomes"):
        page.locator("summary", has_text=section).click()
    for label, text in TYPED.items():
        page.get_by_label(label, exact=True).fill(text)
    for label, choice in CHOSEN.items():
        page.get_by_label(label, exact=True).select_option(choice)
    for _ in range(2):  # the second time, as the saved draft fills the form in
        with page.expect_navigation():
            press(page, "Save the draft")
        assert load_protocol(manager.get("/trials/t")["protocol"]) == load_protocol(protocol(**EVERYTHING))
    expect(page.get_by_label("Name of the early outcome")).to_be_visible()
    page.get_by_label("The protocol is final").check()
    press(page, "Activate the trial")
    confirm(page)
    page.get_by_role("link", name="Protocol", exact=True).click()
    for said in (
        "death: time to event, later is better",
        "At most 1000 days, with a contact every 30 days",
        "state: ordinal, lower is better, with the levels 0, 1, 6",
        "falls: count, lower is better; followed for 90 days",
        "20; 40; 50 events",
    ):
        expect(page.locator("main dl")).to_contain_text(said)


@pytest.mark.parametrize(
    ("changes", "assumed", "refused"),
    [
        ({"outcome": STATE}, {"truth": "1, 1, 0.5", "levels": "0.2, 0.5, 0.3"}, {"levels": "0.2, 0.8"}),
        (
            {"outcome": DEATH, "early_outcome": DEATH | {"name": "relapse"}},
            {"truth": "300, 300, 600", "early_truth": "100, 100, 200", "accrual": "0.2", "loss": "0.1"},
            {"loss": "2"},
        ),
    ],
)
def test_the_form_simulates_each_kind_with_its_own_assumptions(clinic, changes, assumed, refused):
    manager, form = visitor(clinic, "manager"), form_from(load_protocol(protocol(**changes))) | assumed
    assert "Best arm selected" in manager.submit("/new-trial", "simulate", form)
    (problem,) = problems(manager.post("/new-trial", "simulate", form | refused))
    assert problem.startswith(("Chances of the levels: Give", "Share lost to follow-up: Must"))
