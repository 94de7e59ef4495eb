"""Times to event, levels and further outcomes, in the analysis and in the reports."""

import base64
import re
import shutil
from contextlib import closing

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import sync_playwright

from armwise.features.results.schemas.analysis import TrialAnalysisSchema
from armwise.storage.home import Home
from tests.support.browser import launch
from tests.support.clinic import Clinic
from tests.support.followed import Cohort, T, levels, outcome, times
from tests.support.results import analysis, by_id, close
from tests.support.visitor import problems, visitor, words

pytestmark = pytest.mark.slow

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
        self.rows = [
            [cell.get_text(" ", strip=True) for cell in row.select("tbody th, td")] for row in page("tr")
        ]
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
    assert TrialAnalysisSchema().validate(analysis(clinic)) == {}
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


def timed(clinic, *medians, better="later", **design):
    design = {"sample_size": 300, "schedule": {"at": [100, 200]}, "policy": {"risk": 0.0001}} | design
    return Cohort(clinic, {"death": times(*medians)}, outcome=DEATH | {"better": better}, **design)


def figures(arm):
    return [f"{arm['estimate']:.2f}", " to ".join(f"{end:.2f}" for end in arm["interval"])]


CONTROLLED = {"control": "alder", "analysis": {"expected_events": 200, "spending": "none"}}


@pytest.mark.parametrize(
    ("better", "helps", "harms", "favoured", "curve"),
    [("later", "cedar", "birch", "lower", "Free of"), ("sooner", "birch", "cedar", "higher", "Have had")],
)
def test_a_hazard_ratio_is_read_in_the_direction_that_is_better(
    clinic, better, helps, harms, favoured, curve
):
    run(timed(clinic, 150, 50, 500, better=better, **CONTROLLED, schedule={"batches": 1}), 300, then=300)
    found, report = analysis(clinic), Report(clinic.statistician)
    assert found["measure"] == "hazard_ratio"
    assert TrialAnalysisSchema().validate(found) == {}
    assert f"{helps} is better than alder." in report.text
    assert f"on the side of harm for {harms}." in report.text
    assert ["cedar", *figures(by_id(found)["cedar"])] in [[*row[:1], *row[2:4]] for row in report.rows]
    assert f"Hazard ratio ({favoured} favours the arm)" in report.chart("Forest plot")
    at_risk = by_id(found["summaries"][0])["birch"]["times"]["at_risk"]
    drawn = report.chart("Kaplan-Meier")
    assert curve in drawn and " ".join(str(each["n"]) for each in at_risk) in drawn


def test_a_time_to_event_is_reported_by_its_events_and_its_follow_up(clinic):
    cohort = timed(clinic, 200, 200, 200, **CONTROLLED)
    lost = cohort.enrol(100)
    cohort.wait(1)
    cohort.lose(next(id for id in lost if id in cohort.unsettled["death"]))
    run(cohort, 100, 100, then=300)
    found, report = analysis(clinic), Report(clinic.statistician)
    events = sum(arm["times"]["events"] for arm in found["summaries"][0]["arms"])
    assert ["All", "300", f"{events}", f"{299 - events}", "0", "1"] in report.rows
    assert ["Final stage", str(found["stages"][-1]["outcomes"]), f"{events}"] in report.rows
    for said in (f"uses the {events} events", "censors 1 participant who is", "log-rank score", "Cox's"):
        assert said in report.text
    first = clinic.committee.get(f"{T}/looks/1")["arms"][0]
    seen = ["alder", str(first["n"]), str(first["events"])]
    assert seen in [row[:3] for row in Report(clinic.committee, "looks/1/closed-report").rows]
    page = words(visitor(clinic, "committee").get(f"{T}/looks/1").text)
    assert f"among {first['n']} seen" in page


def test_without_a_control_the_first_arm_is_named_as_the_reference(clinic):
    run(timed(clinic, 60, 60, 400, schedule={"batches": 1}), 300, then=300)
    report, cedar = Report(clinic.statistician), by_id(analysis(clinic))["cedar"]
    assert f"For cedar the hazard ratio against alder is {cedar['estimate']:.2f}" in report.text
    assert ["alder", "1.00", "reference"] in [[*row[:1], *row[2:4]] for row in report.rows]


def test_the_open_report_is_the_same_however_many_have_had_the_event(clinic, tmp_path):
    def open_report(clinic, median):
        cohort = timed(clinic, *[median] * 3, sample_size=600, schedule={"at": [200]})
        run(cohort, 100, then=240)
        run(cohort, 100)
        return Report(clinic.manager, "looks/1/open-report")

    with closing((twin := Clinic(Home(tmp_path / "twin"))).service):
        few, many = open_report(clinic, 2000), open_report(twin, 50)
    assert few.html == many.html
    assert ["Assigned at least 300 days ago, the whole of follow-up", "100 (50.0%)"] in few.rows


def test_the_look_at_the_final_count_of_events_ends_the_trial_only_with_a_tick(clinic):
    schedule = {"counting": "events", "batches": 1, "final": 100}
    run(timed(clinic, 100, 100, 100, control="alder", schedule=schedule, approval="committee"), 300, then=60)
    committee, said = visitor(clinic, "committee"), {"reason": "As planned.", "meeting_date": "2030-05-01"}
    assert "The trial would end." in committee.submit(f"{T}/looks/1", "approve", said)
    said["fingerprint"] = clinic.committee.get(f"{T}/looks/1")["if_approved"]["fingerprint"]
    (refused,) = problems(committee.post(f"{T}/looks/1", "approve", said))
    assert refused.startswith("I understand that this ends the trial")
    committee.submit(f"{T}/looks/1", "approve", said | {"sure_of_ending": "yes"})
    text = Report(clinic.statistician).text
    assert "The trial ended at look 1, when the final number of events had been reached." in text
    assert "The trial was to end at 100 events of death" in text


def test_an_ordinal_outcome_has_its_bars_its_odds_ratio_and_its_adjustment(clinic):
    state = outcome("state", "ordinal", "higher", 30, levels=STATES)
    design = {
        "control": "alder",
        "sample_size": 300,
        "schedule": {"batches": 1},
        "strata": {"sex": ["f", "m"]},
    }
    cohort = Cohort(clinic, {"state": levels(STATES, 0, -2.5, 3)}, outcome=state, **design)
    cohort.enrol(150, strata={"sex": "f"})
    run(cohort, 150, strata={"sex": "m"})
    found, report = analysis(clinic), Report(clinic.statistician)
    assert (found["measure"], found["adjusted_for"]) == ("common_odds_ratio", ["sex"])
    for said in (
        "cedar is better than alder.",
        "harm for birch.",
        "It is adjusted for sex.",
        "rank score on",
    ):
        assert said in report.text
    assert "dead in hospital at home" in report.chart("Stacked bars")
    assert [row[-1] for row in report.rows if row[:1] == ["cedar"]].count("at home") == 1


def test_an_early_outcome_is_named_wherever_its_figures_stand_for_the_main_ones(clinic):
    cohort = Cohort(clinic, BY_ARM | {"death": times(50, 50, 50)}, early_outcome=DEATH, control="alder")
    run(cohort, 30, 20)
    closed = Report(clinic.committee, "looks/1/closed-report")
    assert "dropping and shares are of the early outcome, death" in closed.text
    assert "Early outcome: death" in closed.text and closed.chart("Kaplan-Meier")
    assert "of the early outcome, death" in words(visitor(clinic, "committee").get(f"{T}/looks/1").text)


@pytest.mark.xdist_group("browser")
@pytest.mark.parametrize("arms", [2, 20])
def test_nothing_runs_off_a_printed_page(clinic, lacking, arms):
    if (chromium := shutil.which("chromium")) is None:
        lacking("Chromium is not installed.")
    scale = list(range(12))
    cohort = Cohort(
        clinic,
        BY_ARM | {"death": times(*[200] * arms, competing=0.1), "grade": levels(scale, *[0] * arms)},
        arms=[{"id": f"a{arm}", "name": f"Compound {arm}, high dose"} for arm in range(arms)],
        outcome=DEATH,
        early_outcome=outcome("grade", "ordinal", "lower", 30, levels=scale),
        control="a0",
        sample_size=600,
        schedule={"at": [300]},
        analysis={"expected_events": 400},
        **FURTHER,
    )
    run(cohort, 300, 300, then=300)
    report = Report(clinic.statistician)
    curves = " ".join(drawn for said, drawn in report.charts.items() if said.startswith("Kaplan-Meier"))
    assert all(f"Compound {arm}, high dose" in curves for arm in range(arms))
    with sync_playwright() as playwright:
        page = launch(playwright, chromium).new_page(
            viewport={"width": 658, "height": 900}
        )  # A4, less margins
        page.emulate_media(media="print")
        page.set_content(report.html)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize("control", [None, "alder"])
@pytest.mark.parametrize(
    ("main", "draw", "enrolled", "row"),
    [
        (DEATH, times(1, 1, 1), 0, ["All", "0", "0", "0", "0"]),
        (DEATH, lambda random, arm: (999, False), 30, ["All", "30", "0", "30", "0", "0"]),
        (DEATH, lambda random, arm: (0, False), 30, ["All", "30", "30", "0", "0"]),
        (DEATH, lambda random, arm: ((5, 999, 999)[arm], False), 30, ["All", "30", "9", "21", "0", "0"]),
        (FURTHER["secondary_outcomes"][0], lambda random, arm: "dead", 30, ["All", "30", "30", "0", "0", ""]),
        (FURTHER["secondary_outcomes"][0], BY_ARM["state"], 30, ["All", "30", "30", "0", "0", ""]),
    ],
)
def test_data_with_no_finite_ratio_still_have_a_report(clinic, control, main, draw, enrolled, row):
    design = {"outcome": main, "control": control, "sample_size": 30, "schedule": {"batches": 1}}
    run(Cohort(clinic, {main["name"]: draw}, **design), *[enrolled] * bool(enrolled), then=300)
    close(clinic)
    report = Report(clinic.statistician)
    assert row in report.rows
    assert not {"nan", "inf", "None"} & set(re.findall(r"\w+", report.text.replace("None of", "")))
