"""RECOVERY and STAMPEDE, with their arms added and closed through the API."""

import math
import tomllib
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

import armwise
from tests.support.followed import Cohort
from tests.support.platforms import amend, statuses
from tests.support.results import T, analysis, by_id, close, report_words

EXAMPLES = Path(__file__).parents[3] / "examples"


def example(name):
    files = EXAMPLES / f"{name}.toml", EXAMPLES / "timetables" / f"{name}.toml"
    protocol, timetable = (tomllib.loads(each.read_text()) for each in files)
    return protocol | {"id": "t"}, timetable["timetable"]


def test_recovery_has_each_comparisons_error_and_finds_dexamethasone():
    protocol, timetable = example("recovery")
    world = {"exclusions": {"lpv": 0.34, "dex": 0.17, "hcq": 0.33, "azm": 0.4}, "timetable": timetable}
    found = armwise.simulate(protocol, [0.257, 0.257, 0.229, 0.257, 0.257], runs=200, compare=False, **world)
    _, lpv, dex, hcq, azm = found.to_json()["arms"]
    assert dex["power"] == pytest.approx(0.7, abs=0.1) and dex["enrolled"] == pytest.approx(2104, rel=0.1)
    assert np.mean([each["rejected"] for each in (lpv, hcq, azm)]) < 0.025 + 3 * math.sqrt(0.025 / 600)


def test_recovery_runs_to_a_report_with_each_arm_against_its_own_controls(clinic):
    """At a tenth of its size. Deaths fall over time, and the oldest cannot have two of the arms."""
    protocol, timetable = example("recovery")
    clinic.start(**protocol | {"sample_size": 1200})
    amend(clinic, site_arms={"site": "west", "arms": ["usual", "dex"]})
    ages, people = protocol["covariates"]["age"]["levels"], []

    def person(number):
        site = protocol["sites"][number % 4] if number < 1130 else "north"
        excluded = ["hcq", "lpv"] if number % 3 == 2 else []
        return {
            "id": f"p{number}",
            "site": site,
            "covariates": {"age": ages[number % 3]},
            "exclude_arms": excluded,
        }

    for change in [*timetable, {"at": 12_000}]:
        cohort = list(map(person, range(len(people), change.pop("at") // 10)))
        people += clinic.coordinator.post(f"{T}/cohorts", {"participants": cohort})["items"]
        if change:
            amend(clinic, **change)
    clinic.wait(days=28)
    rows, expected = [], Counter()
    for number, each in enumerate(people):  # deaths follow the risks with no luck
        like = each["arm"], number % 3
        before, risk = expected[like], 0.2 + 0.2 * (number % 3) + 0.3 * (number < 200)
        expected[like] += risk / (1 + (each["arm"] == "dex"))
        rows.append({"participant": each["id"], "value": round(expected[like]) - round(before)})
    clinic.coordinator.post(f"{T}/outcomes", {"outcomes": rows})
    close(clinic)
    found = analysis(clinic)
    assert [arm["id"] for arm in found["arms"] if arm["rejected"]] == ["dex"] and found["adjusted_for"] == [
        "age"
    ]
    controls = [each for each in people if each["arm"] == "usual" and each["site"] != "west"]
    could_have_hcq = [each for each in controls if "exclude_arms" not in each and each["sequence"] <= 1120]
    assert by_id(found)["hcq"]["control_n"] == len(could_have_hcq)
    assert "Dexamethasone is better than Usual care" in report_words(clinic)
    clinic.assert_history_holds()


def test_stampede_tests_an_added_arm_at_the_trials_looks():
    protocol, timetable = example("stampede")
    deaths, failures = [1461, 1461, 1948, *[1461] * 5], [730, 730, 973, 730, 730, 730, 730, 730]
    deaths[6], failures[6] = 2319, 2517
    world = {"early_truth": failures, "accrual": 1.4, "timetable": timetable, "exclusions": {"rt": 0.4}}
    arms = armwise.simulate(protocol, deaths, runs=40, compare=False, **world).to_json()["arms"]
    assert arms[6]["power"] > 0.6 and arms[6]["dropped"] < 0.1 and arms[1]["dropped"] > 0.7


@pytest.mark.slow
def test_stampede_runs_to_a_report_with_two_added_arms(clinic):
    """At a quarter of its size, and ten times its pace. Docetaxel and abiraterone work."""
    protocol, timetable = example("stampede")
    protocol |= {
        "sample_size": 1000,
        "schedule": {"counting": "control_events", "at": [28, 53, 83], "final": 100},
    }
    ratios = [1, 0.6, 2.5, 0.6, 0.6, 0.6, 4, 1]
    draws = {
        name: lambda random, arm, days=days: (math.ceil(random.exponential(days * ratios[arm])), False)
        for name, days in (("death", 160), ("failure", 80))
    }
    trial, strata = Cohort(clinic, draws, **protocol), {"age": "under 70", "radiotherapy": "no"}
    timetable[0]["add_arm"]["sample_size"] //= 4
    due = {change.pop("at") // 200 * 50: change for change in timetable}
    while (now := clinic.manager.get(T))["looks"] < 4:
        if now["status"] == "enrolling":
            if now["enrolled"] in due:
                amend(clinic, **due[now["enrolled"]])
            trial.enrol(30, strata=strata | {"metastases": "yes"})
            trial.enrol(
                20, strata=strata | {"metastases": "no"}, exclude_arms=["rt"] * (now["enrolled"] >= max(due))
            )
        trial.wait(15)
    close(clinic)
    found = analysis(clinic)
    assert found["ending"] == "final" and statuses(clinic)["za"] == "dropped"
    assert [arm["id"] for arm in found["arms"] if arm["rejected"]] == ["doc", "abi"]
    assert (
        by_id(found)["rt"]["control_n"] < by_id(found)["abi"]["control_n"] < by_id(found)["doc"]["control_n"]
    )
    assert "Docetaxel and Abiraterone are better than Hormone therapy alone" in report_words(clinic)
    clinic.assert_history_holds()
