"""Ratios, minimisation and a protocol's own rules on the protocol form."""

import json

import pytest
from playwright.sync_api import expect

from armwise.features.trials.protocol_form import form_from, protocol_from
from armwise.protocol import load_protocol
from tests.support.browser import confirm, press
from tests.support.protocols import protocol
from tests.support.visitor import boxes, problems, visitor

CONTROLLED = {"control": "alder", "policy": {"type": "fixed"}}
EVERYTHING = {
    "arms": [
        {"id": "alder", "ratio": 2},
        {"id": "birch", "name": "Birch: 5 mg"},
        {"id": "cedar", "ratio": 1},
    ],
    "control": "alder",
    "policy": {"type": "fixed", "keep_best": [None, 1]},
    "randomisation": {"method": "minimisation", "chance": 0.7},
    "schedule": {"at": [15, 30], "counting": "control_participants", "final": 50},
    "analysis": {
        "efficacy": [None, 2.8, 1.98],
        "futility": [-0.5, None],
        "multiplicity": "pairwise",
        "on_efficacy": "close_arm",
        "margin": 0.12,
    },
}
BAYESIAN = {"type": "bayesian", "superiority": [0.995, 0.99, 0.98], "inferiority": 0.01}


@pytest.mark.parametrize(
    ("changes", "left_as_json"),
    [
        (EVERYTHING, []),
        ({"randomisation": {"method": "urn"}}, []),
        ({"randomisation": {"method": "minimisation"}}, []),
        (CONTROLLED | {"analysis": {"futility": 0}}, []),
        (CONTROLLED | {"analysis": {"futility": [0]}, "schedule": {"at": [30]}}, []),
        (CONTROLLED | {"analysis": {"multiplicity": "family", "on_efficacy": "stop"}}, []),
        (CONTROLLED | {"analysis": {"efficacy": [3, 3, 2 + 1 / 3]}}, ["analysis"]),
        ({"arms": [{"id": "a", "name": "Mixed; ratio 3"}, {"id": "b", "ratio": 2}]}, ["arms"]),
        ({"policy": BAYESIAN}, []),
        ({"policy": BAYESIAN | {"min_share": {"alder": 0.2}}}, ["policy"]),
    ],
)
def test_each_field_has_a_box_and_what_a_box_cannot_hold_is_kept(changes, left_as_json):
    original = load_protocol(protocol(**changes))
    form = form_from(original)
    assert protocol_from(form).digest() == original.digest()
    assert list(json.loads(form["more"] or "{}")) == left_as_json


def test_a_bayesian_draft_that_is_opened_and_saved_is_unchanged(clinic):
    before, manager = clinic.manager.post("/trials", protocol(policy=BAYESIAN)), visitor(clinic, "manager")
    manager.submit("/trials/t/protocol", "save", boxes(manager.get("/trials/t/protocol")))
    assert clinic.manager.get("/trials/t")["protocol_sha256"] == before["protocol_sha256"]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ({"arms": "alder\nbirch; ratio: two"}, "Arms: Item 2, ratio: Type a number"),
        ({"arms": "alder\nbirch; ratio: 1.5"}, "Arms: Item 2, ratio:"),
        ({"analysis.futility": "0,2"}, "Futility bounds: Put a space after each comma"),
        ({"analysis.futility": "0, , 1"}, "Futility bounds: Type a number"),
        ({"analysis.efficacy": "3, 2"}, "Efficacy bounds: Give one for each of the 2 interim looks and"),
        ({"policy.keep_best": "2, 0"}, "Most arms kept: Item 2:"),
        ({"randomisation.chance": "0.7"}, "Chance of the best-balancing arm: The urn method does not"),
        ({"analysis.margin": "12"}, "Non-inferiority margin:"),
    ],
)
def test_a_mistake_is_shown_at_its_box(clinic, typed, expected):
    form = form_from(load_protocol(protocol(**CONTROLLED))) | typed
    assert problems(visitor(clinic, "manager").post("/new-trial", "save", form))[0].startswith(expected)


TYPED = {
    "Id": "t",
    "Arms": "alder; ratio: 2\nbirch: Birch: 5 mg\ncedar; Ratio 1",
    "Control arm's id": "alder",
    "Sample size": "120",
    "Outcome's name": "responded",
    "Days of follow-up": "0",
    "Boundaries": "15, 30",
    "Final count": "50",
    "Most arms kept": "none, 1",
    "Efficacy bounds": "none, 2.8, 1.98",
    "Futility bounds": "−0.5, none",
    "Non-inferiority margin": "0.12",
    "Chance of the best-balancing arm": "0.7",
}
CHOSEN = {
    "Type of outcome": "binary",
    "Which is better": "higher",
    "What the schedule counts": "control_participants",
    "Policy": "fixed",
    "What alpha covers": "pairwise",
    "When an arm succeeds": "close_arm",
    "Randomisation": "minimisation",
}


@pytest.mark.xdist_group("browser")
def test_a_manager_writes_and_activates_such_a_protocol_in_a_browser(clinic, new_trial_page):
    page, manager = new_trial_page, clinic.manager
    page.locator("summary", has_text="rules against the control").click()
    for label, text in TYPED.items():
        page.get_by_label(label, exact=True).fill(text)
    for label, choice in CHOSEN.items():
        page.get_by_label(label, exact=True).select_option(choice)
    for _ in range(2):  # the second time, as the saved draft fills the form in
        with page.expect_navigation():
            press(page, "Save the draft")
        saved = load_protocol(manager.get("/trials/t")["protocol"])
        assert saved == load_protocol(protocol(**EVERYTHING))
    page.get_by_label("The protocol is final").check()
    press(page, "Activate the trial")
    confirm(page)
    page.get_by_role("link", name="Protocol", exact=True).click()
    for said in ("2:1:1", "Minimisation", "15; 30; 50 participants on the control", "margin of 0.12"):
        expect(page.locator("main dl")).to_contain_text(said)
