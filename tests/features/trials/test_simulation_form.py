"""Simulating on the protocol's page."""

import re

import pytest

import armwise
from armwise.features.trials.scenario_form import FROM_FILES
from armwise.features.trials.simulation_schemas import SimulationSettingsSchema
from armwise.planning.report.words import amount
from armwise.planning.section import statistical_section
from tests.support.form_designs import CALENDAR, DEATH, DESIGNS, STATE, WEIGHT
from tests.support.protocol_form import fill_in, typed
from tests.support.protocols import protocol
from tests.support.visitor import boxes, problems, soup, visitor, words

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("kept_processes")]

PAGE = "/trials/t/protocol"
RATES = {"truth": [0.3, 0.3, 0.5], "runs": 20, "seed": 7}
PLATFORM = {
    "truth": [0.3, 0.3, 0.5, 0.4],
    "timetable": [
        {"at": 20, "add_arm": {"id": "elder", "name": "Elder", "ratio": 2, "alpha": 0.01, "sample_size": 20}},
        {"at": 50, "close_arm": "birch"},
    ],
    "exclusions": {"cedar": 0.2},
    "exclusion_correlation": 0.3,
}
CASES = {
    "calendar": (
        {"schedule": CALENDAR},
        {
            "accrual": 2,
            "start": "2030-01-01",
            "ramp_days": 9,
            "arrivals": "random",
            "drift": 0.05,
            "missing": 0.1,
        },
    ),
    "measurement": (
        {"outcome": WEIGHT, "strata": {"sex": ["f", "m"]}},
        {"truth": [80, 80, 84], "sd": [5], "distribution": "lognormal", "correlation": 0.4},
    ),
    "early outcome": (
        {"outcome": DEATH, "early_outcome": STATE},
        {
            "truth": [300, 300, 600],
            "early_truth": [1, 1, 0.5],
            "early_correlation": 0.2,
            "levels": [0.2, 0.5, 0.3],
            "accrual": 0.2,
            "shape": 1.5,
            "delay_days": 20,
            "loss": 0.1,
            "visit_days": 30,
        },
    ),
    "covariates": (
        DESIGNS["covariates"],
        {"effects": {"smoker=yes": [0.1, 0, -0.1]}, "covariates": {"age": [60, 10]}},
    ),
    "platform": ({"control": "alder"}, PLATFORM),
}


def as_typed(scenario):
    return typed({"spreads" if name == "covariates" else name: each for name, each in scenario.items()})


def results(response):
    table = soup(response).select("#simulation table")[0]
    return {line.th.text: line.td.text for line in table.select("tr:has(th[scope=row])")}


def test_the_cases_below_use_every_setting_that_is_not_a_file():
    used = {name for _, assumed in CASES.values() for name in RATES | assumed}
    assert used == SimulationSettingsSchema().fields.keys() - set(FROM_FILES)


@pytest.mark.parametrize("case", CASES)
def test_every_setting_has_a_box_and_gives_the_figures_of_the_api(clinic, case):
    changes, assumed = CASES[case]
    clinic.start(**changes)
    manager, scenario = visitor(clinic, "manager"), RATES | assumed
    page = manager.post(PAGE, "simulate", fill_in(manager, PAGE, manager.get(PAGE), as_typed(scenario)))
    assert problems(page) == []
    found = clinic.manager.post("/trials/t/simulations", scenario)
    assert " ".join(found["assumptions"]) in words(page.text)
    assert [text for name, text in results(page).items() if "Regret" in name] == [amount(**found["regret"])]


def test_a_calendar_draft_is_simulated_with_a_control_and_power_comes_first(clinic):
    clinic.manager.post("/trials", protocol(schedule=CALENDAR, control="alder"))
    manager = visitor(clinic, "manager")
    form = fill_in(manager, PAGE, manager.get(PAGE), typed(RATES | {"accrual": 2}))
    refused = manager.post(PAGE, "simulate", form)
    assert problems(refused)[0].startswith("Start of enrolment: A calendar schedule needs")
    page = manager.post(PAGE, "simulate", fill_in(manager, PAGE, refused, {"start": "2030-01-01"}))
    assert list(results(page))[:2] == ["Power for cedar", "An arm is wrongly shown to beat the control"]
    assert re.search(r"In the simulated design, batches end at \d+ \w+ 20\d\d", words(page.text))


@pytest.mark.parametrize(
    ("changes", "form", "expected"),
    [
        ({}, {"truth": "0.3, 0.3"}, "True means to assume: Give one mean for each of the 3 arms"),
        ({}, {"sd": "2"}, "Standard deviation: A binary outcome's rate decides this."),
        ({}, {"runs": "0"}, "Runs: Must be"),
        ({}, {"timetable[3].close_arm": "birch"}, "Change 1: After so many participants: Fill this in."),
        (
            {},
            {f"exclusions[{n}].{box}": text for n in (0, 1) for box, text in (("key", "a"), ("value", "0"))},
            "Exclusion 2: Arm's id: 'a' is listed twice.",
        ),
        (DESIGNS["covariates"], typed({"spreads": {"age": [5, 1]}}), "Spread 1: Spread: Give a mean from 18"),
        (
            DESIGNS["covariates"],
            typed({"effects": {"age": [1]}}),
            "Effect 1: Slopes: Give one for each of the 3",
        ),
    ],
)
def test_a_wrong_assumption_is_shown_at_its_box(clinic, changes, form, expected):
    sent = typed(protocol(**changes) | RATES) | form
    assert problems(visitor(clinic, "manager").post("/new-trial", "simulate", sent))[0].startswith(expected)


def test_a_form_whose_trial_was_activated_meanwhile_is_refused_and_shown_the_frozen_protocol(clinic):
    clinic.manager.post("/trials", protocol(policy={"type": "fixed"}))
    manager = visitor(clinic, "manager")
    form = boxes(manager.get(PAGE)) | {"sample_size": "900"}
    clinic.manager.post("/trials/t/activate", None)
    for query, action, assumed in (
        ("?download=md", "report", {}),
        ("", "update", {}),
        ("", "simulate", RATES),
    ):
        refused = manager.post(PAGE + query, action, form | typed(assumed))
        assert refused.status_code == 409 and "activated while your form was open" in problems(refused)[0]
    assert results(manager.post(PAGE, "simulate", boxes(refused)))["Participants enrolled"] == "120"


def test_results_say_where_an_unsaved_designs_looks_fall_and_saving_keeps_the_assumptions(clinic):
    clinic.manager.post("/trials", protocol())
    manager = visitor(clinic, "manager")
    form = boxes(manager.get(PAGE)) | typed(RATES) | {"schedule.at": "25, 70"}
    page = manager.post(PAGE, "simulate", form)
    assert "In the simulated design, batches end at 25; 70; 120." in words(page.text)
    assert soup(page).find(attrs={"data-unsaved": True})
    saved = manager.post(PAGE, "save", form, follow_redirects=True)
    assert boxes(saved)["truth"] == ["0.3, 0.3, 0.5"] and "data-unsaved" not in saved.text
    assert "data-unsaved" not in manager.post(PAGE, "update", boxes(saved)).text


def test_the_statistical_section_is_of_the_form_and_has_figures_if_anything_is_assumed(clinic):
    document = protocol(control="alder", sample_size=300)
    manager, form = visitor(clinic, "manager"), typed(document)
    plain = manager.post("/new-trial?download=md", "report", form)
    assert plain.headers["Content-Disposition"] == 'attachment; filename="t-statistical-section.md"'
    assert plain.text == statistical_section(document).markdown()
    simulated = manager.post("/new-trial?download=html", "report", form | typed(RATES))
    assert simulated.text == statistical_section(document, armwise.simulate(document, **RATES)).html()


def test_any_reader_gets_the_frozen_protocols_section_but_cannot_simulate(clinic):
    clinic.start()
    auditor = visitor(clinic, "auditor")
    assert "Download as Markdown" in auditor.get(PAGE).text
    section = auditor.post(f"{PAGE}?download=md", "report", {"sample_size": "900"})
    assert section.text == statistical_section(protocol()).markdown()
    assert auditor.post(f"{PAGE}?download=md", "report", typed(RATES)).status_code == 403
