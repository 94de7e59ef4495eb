"""Reviews on demand, and the tables that they share with the other reports."""

import tomllib
from contextlib import closing

import numpy as np
import pytest
from bs4 import BeautifulSoup
from scipy.stats import chi2_contingency, norm

import armwise
from armwise.ledger import records
from armwise.protocol import load_protocol
from armwise.storage.home import Home
from armwise.trial.analysis.conditional_power import conditional_power
from tests.features.practice.test_practice import EXAMPLES, fill
from tests.support.clinic import Clinic
from tests.support.histories import Forgery
from tests.support.protocols import ARMS, BINARY
from tests.support.results import T, record, run_batches
from tests.support.visitor import words

WHY = {"reason": "The spring meeting."}
PAIR = {"arms": [{"id": "alder"}, {"id": "birch"}], "control": "alder", "policy": {"type": "fixed"}}


def report(caller, kind="closed", of="reviews/1"):
    response = caller.send("GET", f"{T}/{of}/{kind}-report")
    assert response.status_code == 200, response.text
    return response.text


def table_after(html, heading):
    table = BeautifulSoup(html, "html.parser").find("h2", string=heading).find_next("table")
    rows = [[cell.get_text() for cell in row.select("th, td")] for row in table.select("tbody tr")]
    return {row[0]: row[1:] for row in rows}


@pytest.mark.slow
def test_a_review_needs_no_look_and_its_reports_never_change(either_clinic):
    clinic = either_clinic
    clinic.start(control="alder")
    ids = clinic.enrol(20)
    clinic.record(ids[:12], succeed=["birch"])
    assert clinic.committee.post(f"{T}/reviews", WHY, expect=201)["number"] == 1
    before = report(clinic.committee), report(clinic.coordinator, "open")
    assert table_after(before[0], "Completeness")["responded: overdue"][-1] == "8 (40.0%)"
    clinic.record(ids[12:] + clinic.enrol(10))
    clinic.tick()
    clinic.manager.post(f"{T}/amendments", WHY | {"approval_reference": "A", "add_arm": {"id": "damson"}})
    assert (report(clinic.committee), report(clinic.coordinator, "open")) == before
    assert clinic.statistician.post(f"{T}/reviews", WHY)["number"] == 2 and "damson" in report(
        clinic.analyst, of="reviews/2"
    )
    assert ["reason" in each for each in clinic.manager.get(f"{T}/reviews")["items"]] == [False] * 2
    assert "Reviews so far: 2" in clinic.committee.get(f"{T}/reviews/3/open-report", expect=404)["detail"]
    clinic.assert_history_holds()
    (forgery := Forgery(clinic.bundle())).entries.remove(forgery.find(records.REVIEW_TAKEN))
    assert not armwise.verify(forgery.signed_with(clinic.service.keys))


def test_a_review_spends_no_alpha_and_changes_no_decision(tmp_path):
    def final(reviews):
        with closing((clinic := Clinic(Home(tmp_path / str(reviews)))).service):
            clinic.start(control="alder")
            for size in (30, 30, 60):
                for _ in range(reviews):
                    number = clinic.committee.post(f"{T}/reviews", WHY)["number"]
                    report(clinic.committee, of=f"reviews/{number}")
                run_batches(clinic, {"alder": 0.3, "birch": 0.5, "cedar": 0.4}, size)
            return clinic.statistician.get(f"{T}/analysis")

    assert final(1) == final(0)


def test_sites_and_baselines_are_as_enrolled_and_corrected(clinic):
    facts = {
        "strata": {"sex": ["f", "m"]},
        "covariates": {"age": {"type": "number", "range": [0, 99], "optional": True}},
    }
    clinic.start(sites=["north", "<south>"], site_targets={"north": 8}, **facts)
    clinic.enrol(2, site="north", strata={"sex": "f"}, covariates={"age": 40})
    clinic.wait(days=100)
    clinic.enrol(1, site="north", strata={"sex": "f"}, covariates={"age": 70})
    clinic.enrol(1, site="north", strata={"sex": "f"})
    clinic.coordinator.post(f"{T}/participants/p1/wrong-stratum", WHY | {"strata": {"sex": "m"}})
    clinic.committee.post(f"{T}/reviews", WHY)
    final = clinic.statistician.send("GET", f"{T}/analysis/report").text
    for html in (report(clinic.committee), report(clinic.manager, "open"), final):
        sites, baseline = (
            table_after(html, each) for each in ("Recruitment by site", "Baseline characteristics")
        )
        assert (
            sites["north"] == ["4", "8", "50%", "2", "1 Jan 2030", "11 Apr 2030"]
            and sites["<south>"][0] == "0"
        )
        pooled = {name: cells[-1] for name, cells in baseline.items()}
        assert pooled["sex: m"] == pooled["age: not known"] == "1 (25.0%)"
        assert pooled["age: mean (SD)"].startswith("50.0") and "(17.3" in pooled["age: mean (SD)"]
    assert "alder" not in report(clinic.manager, "open")
    assert f"Allocated to alder: {list(clinic.arms().values()).count('alder')}" in words(final)


def test_an_open_review_does_not_count_outcomes_that_could_be_just_the_deaths(clinic):
    clinic.start(outcome=BINARY | {"name": "died", "better": "lower", "follow_up_days": 28})
    ids = clinic.enrol(20)
    clinic.wait(days=28)
    clinic.record(ids[:13], succeed=ARMS)
    clinic.committee.post(f"{T}/reviews", WHY)
    clinic.record(ids[13:])
    pooled = table_after(report(clinic.manager, "open"), "Enrolment and follow-up")
    assert pooled["Outcome recorded, of those past follow-up"] == ["10 (50.0%)"]
    assert table_after(report(clinic.committee), "Completeness")["died: recorded"][-1] == "13 (65.0%)"


@pytest.mark.parametrize(("z", "fraction", "drift"), [(1.0, 0.3, 0), (1.5, 0.5, 2.1), (-0.4, 0.2, 3)])
def test_conditional_power_is_the_share_of_continuations_that_succeed(z, fraction, drift):
    size, runs = 200, 20_000
    rest = np.random.default_rng(1).normal(drift / size**0.5, 1, (runs, round(size * (1 - fraction))))
    found = np.mean((z * (size * fraction) ** 0.5 + rest.sum(axis=1)) / size**0.5 > 1.98)
    assert abs(conditional_power(z, fraction, 1.98, drift) - found) < 3 * (found * (1 - found) / runs) ** 0.5


def test_the_reports_conditional_power_is_the_textbooks(clinic):
    clinic.start(**PAIR, sample_size=400, schedule={"batches": 1})
    record(clinic, clinic.enrol(200), {"alder": 0.3, "birch": 0.42})
    clinic.committee.post(f"{T}/reviews", WHY)
    z, information, bound, on_trend, with_no_effect = table_after(
        report(clinic.committee), "Conditional power"
    )["birch"]
    arms = clinic.statistician.get(f"{T}/analysis")["participants"]
    counts = [[round(arm["recorded"] * part) for part in (arm["mean"], 1 - arm["mean"])] for arm in arms]
    pearson = chi2_contingency(counts, correction=False).statistic ** 0.5
    assert (float(z), information, bound) == (pytest.approx(pearson, abs=0.02), "50%", "1.96")
    half_way = 100 * norm.cdf(np.array([2, 1]) * pearson - 1.96 * 2**0.5)
    assert [int(each[:-1]) for each in (on_trend, with_no_effect)] == pytest.approx(half_way, abs=1.5)


@pytest.mark.slow
@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.toml")), ids=lambda path: path.stem)
def test_every_example_can_be_reviewed_before_and_after_its_first_outcomes(clinic, path):
    design = tomllib.loads(path.read_text()) | {"id": "t"}
    clinic.manager.post("/trials?practice=true", load_protocol(design).to_json())
    clinic.manager.post(f"{T}/activate")
    for number in (1, 2):
        clinic.committee.post(f"{T}/reviews", WHY)
        if number == 1:
            fill(clinic, 24, days=1)
            clinic.manager.post(f"{T}/clock", {"days": 400})
        assert "CONSORT" in report(clinic.committee, of=f"reviews/{number}")
        assert "PRACTICE" in report(clinic.manager, "open", f"reviews/{number}")


def test_a_trial_that_was_stopped_has_no_conditional_power(clinic):
    clinic.start(**PAIR)
    record(clinic, clinic.enrol(25)[:20], {"alder": 0.2, "birch": 0.8})
    clinic.committee.post(f"{T}/reviews", WHY)
    clinic.committee.post(f"{T}/stop", WHY)
    clinic.committee.post(f"{T}/reviews", WHY)
    assert ["Conditional power" in report(clinic.committee, of=f"reviews/{each}") for each in (1, 2)] == [
        True,
        False,
    ]


def test_a_review_bars_an_advised_rise_in_size_until_the_next_look(clinic):
    clinic.start(**PAIR)
    ids, rise = clinic.enrol(30), WHY | {"approval_reference": "A", "sample_size": 200, "advised": True}
    clinic.committee.post(f"{T}/reviews", WHY)
    assert "A review has shown" in clinic.manager.post(f"{T}/amendments", rise, expect=409)["detail"]
    clinic.record(ids)
    clinic.tick()
    assert clinic.manager.post(f"{T}/amendments", rise)["sample_size"] == 200


def test_under_the_stagewise_test_no_review_can_choose_the_arms_of_the_stage_that_it_shows(clinic):
    clinic.start(control="alder", approval="committee", analysis={"test": "stagewise"})
    run_batches(clinic, dict.fromkeys(ARMS, 0.0) | {"alder": 1.0}, 30)
    assert "waiting look first" in clinic.committee.post(f"{T}/reviews", WHY, expect=409)["detail"]
    clinic.committee.post(f"{T}/looks/1/approve", WHY | {"meeting_date": "2030-01-01"})
    clinic.committee.post(f"{T}/reviews", WHY)
    refused = clinic.committee.post(f"{T}/reopen", WHY | {"keep_arms": ["alder", "birch"]}, expect=409)
    assert "A review has shown" in refused["detail"]
    clinic.committee.post(f"{T}/reopen", WHY | {"keep_arms": list(ARMS)})
