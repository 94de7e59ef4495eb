"""Minimisation through the real operations."""

import json
from collections import Counter

import pytest

import armwise
from armwise.ledger import records
from armwise.protocol import load_protocol
from tests.support.histories import Forgery, run_eventful_trial
from tests.support.restores import WHY

T = "/trials/t"
MINIMISED = {
    "arms": [{"id": "alder", "ratio": 2}, {"id": "birch"}, {"id": "cedar"}],
    "randomisation": {"method": "minimisation"},
    "strata": {"sex": ["f", "m"]},
}
WOMAN = {"strata": {"sex": "f"}}


def draws(clinic, trial="t"):
    entries = Forgery(clinic.bundle(trial=trial)).entries
    return [
        row
        for each in entries
        if each["action"] == records.ENROLLED
        for row in each["results"]["participants"]
    ]


def test_a_minimised_trial_verifies_through_a_drop_and_names_its_method(either_clinic):
    clinic = either_clinic
    run_eventful_trial(clinic, close=False, **MINIMISED)
    later = Counter(list(clinic.arms().values())[30:])
    assert later["cedar"] == 0 and abs(later["alder"] - 20) <= 3
    clinic.assert_history_holds()
    clinic.manager.post(f"{T}/close", WHY)
    clinic.assert_history_holds()
    report = clinic.statistician.send("GET", f"{T}/analysis/report").text
    assert "ratios of 2:1:1, balanced by minimisation on the total and sex" in report


def test_cohorts_retries_corrections_and_emergencies_leave_the_draws_as_they_would_be(either_clinic):
    clinic, sites = either_clinic, {"sites": ["north", "south"], "stratify_by_site": True}
    cohort = [
        {"id": f"p{n}", "site": sites["sites"][n % 2], "strata": {"sex": "fm"[n % 3 == 0]}} for n in range(24)
    ]
    for trial in ("t", "plain"):
        clinic.start(id=trial, **MINIMISED, **sites)
    clinic.coordinator.post("/trials/plain/cohorts", {"participants": cohort})
    for each in cohort:
        first = clinic.coordinator.post(f"{T}/participants", each, expect=201)
        assert clinic.coordinator.post(f"{T}/participants", each, expect=200) == first
        if each["strata"]["sex"] == "m":
            clinic.coordinator.post(f"{T}/participants/{each['id']}/wrong-stratum", WHY | WOMAN)
    assert clinic.arms() == clinic.arms("plain")
    emergency = {
        "participant": cohort[0] | {"id": "e"},
        "arm": "cedar",
        "allocated_at": "2030-01-01T09:00:00Z",
    }
    clinic.coordinator.post(f"{T}/emergency-allocations", emergency | WHY, expect=201)
    for trial in ("t", "plain"):
        clinic.enrol(1, trial, site="north", **WOMAN)
    assert [row["masses"] for row in draws(clinic)] == [row["masses"] for row in draws(clinic, "plain")]
    clinic.assert_history_holds()


def test_balance_outlasts_a_suspension_and_an_arm_that_returns_does_not_catch_up(either_clinic):
    clinic = either_clinic
    clinic.start(**MINIMISED, schedule={"batches": 1})
    clinic.enrol(1, **WOMAN)
    (first,) = clinic.arms().values()
    held = "birch" if first == "cedar" else "cedar"
    clinic.committee.post(f"{T}/arms/{held}/suspend", WHY)
    clinic.enrol(30, **WOMAN)
    assert held not in clinic.arms().values()
    assert sorted(draws(clinic)[1]["masses"]) != [0, 1, 2]
    clinic.committee.post(f"{T}/arms/{held}/reinstate", WHY)
    clinic.enrol(1, **WOMAN)
    assert draws(clinic)[-1]["masses"] == [2, 1, 1]
    clinic.assert_history_holds()


def test_the_last_arm_is_given_without_a_draw(clinic):
    clinic.start(**MINIMISED, policy={"on_winner": "continue"})
    clinic.record(clinic.enrol(30, **WOMAN), succeed=("alder",))
    clinic.tick()
    (id,) = clinic.enrol(1, **WOMAN)
    assert clinic.arms()[id] == "alder" and draws(clinic)[-1] == {"masses": []}
    clinic.assert_history_holds()


def test_a_draw_is_explained_only_to_those_who_may_see_its_odds(clinic):
    clinic.start(**MINIMISED | {"arms": [{"id": "alder"}, {"id": "birch"}]})
    clinic.enrol(2, **WOMAN)
    (other,) = {"alder", "birch"} - {clinic.arms()["p1"]}
    first, second = (clinic.statistician.get(f"{T}/assignments/{id}")["explanation"] for id in ("p1", "p2"))
    assert "To balance the total and sex, the odds favoured no arm." in first
    assert f"the odds favoured {other}." in second
    seen = clinic.auditor.get(f"{T}/assignments/p2")
    assert "minimisation" in seen["explanation"] and "favoured" not in json.dumps(seen)


@pytest.mark.parametrize("blinding", ["open", "blinded"])
def test_the_virtual_arm_is_kept_with_the_results(clinic, blinding):
    clinic.start(**MINIMISED, blinding=blinding)
    clinic.enrol(8, **WOMAN)
    assert b"virtual_arm" in clinic.bundle()
    assert b"virtual" not in clinic.bundle("auditor")
    assert "virtual" not in json.dumps(clinic.coordinator.items(f"{T}/participants"))


FORGERIES = {
    "another virtual arm": lambda row, given: row.update(virtual_arm=1 - row["virtual_arm"]),
    "no such virtual arm": lambda row, given: row.update(virtual_arm=2),
    "no virtual arm": lambda row, given: row.pop("virtual_arm"),
    "other odds": lambda row, given: row.update(masses=[1, 1, 1]),
    "another arm": lambda row, given: (row.update(virtual_arm=0), given.update(arm="birch")),
}


@pytest.mark.parametrize("closed", [False, True])
def test_a_history_signed_again_with_an_altered_draw_fails(clinic, closed):
    """Before closure there is no secret to draw with, but the later odds give it away."""
    clinic.start(**MINIMISED, blinding="blinded")
    clinic.record(clinic.enrol(20, **WOMAN))
    if closed:
        clinic.manager.post(f"{T}/close", WHY)
    content, keys = clinic.bundle(), clinic.service.keys
    assert armwise.verify(Forgery(content).signed_with(keys))
    place = list(clinic.arms().values()).index("alder")
    for name, alter in FORGERIES.items():
        forgery = Forgery(content)
        entry = forgery.find(records.ENROLLED)
        part = records.part_with_assignments(load_protocol(clinic.manager.get(T)["protocol"]))
        alter(entry["results"]["participants"][place], entry[part]["participants"][place])
        assert not armwise.verify(forgery.signed_with(keys)), name
