"""Times to event, levels and further outcomes, in the analysis and in the reports."""

import base64

import pytest
from bs4 import BeautifulSoup

from tests.support.followed import Cohort, T, outcome
from tests.support.results import analysis, by_id, close
from tests.support.visitor import words

STATES = ["dead", "in hospital", "at home"]
DEATH = outcome("death", "time_to_event", "later", 300)
FURTHER = {
    "secondary_outcomes": [
        outcome("state", "ordinal", "higher", 30, levels=STATES),
        outcome("weight", "continuous", "higher", 30, scale="log"),
        outcome("discharge", "time_to_event", "sooner", 30),
    ],
    "safety_outcomes": [outcome("falls", "count", "lower", 30), outcome("bleed", "binary", "lower", 30)],
}
BY_ARM = {
    "responded": lambda random, arm: int(random.random() < 0.5),
    "state": lambda random, arm: STATES[arm % 3],
    "weight": lambda random, arm: 60 + arm,
    "discharge": lambda random, arm: (10 + arm, arm == 2),
    "falls": lambda random, arm: arm,
    "bleed": lambda random, arm: int(arm == 1),
}


class Report:
    def __init__(self, caller, path="analysis/report"):
        response = caller.send("GET", f"{T}/{path}")
        assert response.status_code == 200, response.text
        self.html, self.text = response.text, words(response.text)
        page = BeautifulSoup(response.text, "html.parser")
        self.rows = [[cell.get_text(" ", strip=True) for cell in row("td")] for row in page("tr")]
        self.charts = {
            image["alt"]: words(base64.b64decode(image["src"].partition(",")[2]).decode())
            for image in page("img")
        }

    def chart(self, opening):
        (found,) = (drawn for said, drawn in self.charts.items() if said.startswith(opening))
        return found


def run(cohort, *sizes, then=0, **fields):
    for size in sizes:
        cohort.enrol(size, **fields)
        cohort.wait(60)
    cohort.wait(then)
    return cohort


def test_each_further_outcome_is_summarised_by_arm_for_the_unblinded_alone(either_clinic):
    clinic = either_clinic
    run(Cohort(clinic, BY_ARM, **FURTHER), 30)
    summaries = {each["name"]: by_id(each) for each in analysis(clinic)["summaries"]}
    alder, birch, cedar = (list(clinic.arms().values()).count(arm) for arm in ("alder", "birch", "cedar"))
    assert list(summaries) == list(BY_ARM)
    assert [each["n"] for each in summaries["state"]["birch"]["levels"]] == [0, birch, 0]
    assert summaries["weight"]["cedar"]["geometric_mean"] == pytest.approx(62)
    assert (summaries["falls"]["cedar"]["total"], summaries["falls"]["alder"]["with_any"]) == (2 * cedar, 0)
    assert summaries["discharge"]["cedar"]["times"]["restricted_mean_difference"]["estimate"] == 20
    for report in (Report(clinic.statistician), Report(clinic.committee, "looks/1/closed-report")):
        assert ["alder", f"{alder}", f"{alder} (100%)", "0", "0"] in report.rows
        assert ["birch", f"{birch}", f"{birch} (100.0%)"] in report.rows
        assert ["cedar", f"{cedar}", "0", f"{cedar}", "NR", "30.0"] in report.rows
        assert "Safety outcome: falls" in report.text
    clinic.manager.get(f"{T}/analysis", expect=403)
    assert "falls" not in Report(clinic.manager, "looks/1/open-report").text


def test_time_that_passes_after_closure_changes_no_summary(clinic):
    cohort = Cohort(clinic, BY_ARM, **FURTHER)
    cohort.enrol(12)
    cohort.wait(15)
    close(clinic)
    at_closure = analysis(clinic)["summaries"]
    clinic.wait(days=100)
    assert analysis(clinic)["summaries"] == at_closure
