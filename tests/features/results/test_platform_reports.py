"""What the reports and the look pages say of added, closed and full arms."""

import base64

import pytest
from bs4 import BeautifulSoup

from tests.support.followed import Cohort, levels, outcome, times
from tests.support.platforms import CONTROLLED, amend
from tests.support.results import T, analysis, by_id, close, record, report_words, run_batches
from tests.support.visitor import visitor, words

pytestmark = pytest.mark.slow

EVEN = {"alder": 0.4, "birch": 0.4, "cedar": 0.4, "damson": 0.4}
FIXED = CONTROLLED | {"policy": {"type": "fixed"}}
DAMSON = {"id": "damson", "name": "Damson"}
KINDS = {
    "binary": ({}, lambda random, arm: int(random.random() < 0.4)),
    "continuous": ({}, lambda random, arm: float(random.normal(5))),
    "ordinal": ({"levels": [0, 1, 2, 3]}, levels([0, 1, 2, 3], *[0] * 6)),
    "time_to_event": ({"better": "later"}, times(*[20] * 6)),
}


def page(clinic, path, role="statistician"):
    response = getattr(clinic, role).send("GET", f"{T}/{path}")
    assert response.status_code == 200, response.text
    return BeautifulSoup(response.text, "html.parser")


def table_after(report, heading):
    """By each row's first cell and then by column. A wide table is printed in pieces."""
    first = report.find(["h2", "h3"], string=heading).find_next("table")
    pieces, rows = [first], {}
    while (after := pieces[-1].parent.find_next_sibling()) and after.get("class") == ["wide"]:
        pieces.append(after.table)
    for piece in pieces:
        header, *body = ([cell.text for cell in row.select("th, td")] for row in piece.select("tr"))
        for row in body:
            rows.setdefault(row[0], {}).update(zip(header[1:], row[1:], strict=True))
    return rows


@pytest.mark.parametrize("control", ["alder", None])
@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_of_outcome_is_reported_at_each_step_of_a_platform(clinic, kind, control):
    settings, draw = KINDS[kind]
    main = outcome("y", kind, "higher", 30) | settings
    schedule = {"type": "counts", "at": [90, 180]}
    design = {"outcome": main, "control": control, "schedule": schedule, "sample_size": 300}
    design["safety_outcomes"] = [outcome("falls", "count", "lower", 30)]
    design |= {"analysis": {"expected_events": 200}} if control and kind == "time_to_event" else {}
    draws = {"y": draw, "falls": lambda random, arm: int(random.poisson(2))}
    cohort = Cohort(clinic, draws, **design, policy={"type": "fixed"}, sites=["north", "south"])
    cohort.lose(cohort.enrol(90, site="north")[0])
    cohort.wait(31)
    amend(clinic, add_arm=DAMSON | {"sample_size": 10})
    amend(clinic, close_arm="birch")
    amend(clinic, site_arms={"site": "south", "arms": ["alder", "cedar"]})
    amend(clinic, sample_size=240)
    cohort.enrol(60, site="north"), cohort.enrol(30, site="south")
    cohort.wait(31)
    amend(clinic, add_arm={"id": "elder"})
    assert "Open for nobody" in report_words(clinic)
    cohort.enrol(30, site="north", exclude_arms=["cedar"]), cohort.enrol(30, site="north")
    cohort.wait(31)
    close(clinic)
    first, second = (words(str(page(clinic, f"looks/{number}/closed-report"))) for number in (1, 2))
    assert "Damson" not in first and "of a planned 300 participants" in first
    assert "240 (amended from 300)" in second and "elder" not in second
    final, found = page(clinic, "analysis/report"), by_id(analysis(clinic))
    for said in (
        "Enrolment ran to the amended sample size",
        "randomised trial of 3 arms and at most 300",
        "Amendments added 2 more arms",
        "birch Open for 1 to 90. An amendment closed it",
        "It closed on reaching its own sample size of 10",
        "elder Open for 181 to 240",
        "Site south was limited to alder and cedar (approval A1)",
        "The arms were not all open to the same people",
        "and one set of eligible arms",
    ):
        assert said in words(str(final))
    results = table_after(final, "Results")
    if control:
        assert results["Damson"]["Its controls"] == str(found["damson"]["control_n"])
        alphas = [list(results[arm].values())[-2:] for arm in ("birch", "cedar", "elder")]
        assert alphas == [["0.0126", "97.48%"], ["0.025, shared", "95%"], ["0.025", "95%"]]
    else:
        assert "Its controls" not in results["Damson"] and "Added arms." not in final.text


def test_an_added_arms_success_is_told_at_its_own_level_and_with_its_own_stages(clinic):
    clinic.start(**FIXED)
    run_batches(clinic, EVEN, 150, 150)
    amend(clinic, add_arm=DAMSON | {"alpha": 0.01})
    run_batches(clinic, EVEN, 150)
    shown = words(visitor(clinic, "committee").get(f"{T}/looks/3").text)
    assert "stands at 50% of its information. Its efficacy bound is 3.46." in shown
    run_batches(clinic, EVEN | {"damson": 1}, 150)
    report = page(clinic, "analysis/report")
    assert "98% repeated interval" in report.text and "against its own alpha of 0.01" in report.text
    assert "all hold together with" not in report.text and "leads." not in report.text
    own, shared = table_after(report, "The test of Damson"), table_after(report, "The tests, stage by stage")
    assert {stage: (row["Information"], row["Efficacy bound"]) for stage, row in own.items()} == {
        "To look 3": ("50.0%", "3.46"),
        "Final stage": ("100.0%", "2.33"),
    }
    assert len(shared) == 4 and "Damson" not in shared["Final stage"]
    plans = list(table_after(report, "Assigned under each plan, with the planned share").values())
    assert [row["Damson"] == "not yet added" for row in plans] == [True, True, False, False]
    (chart,) = report.select('img[alt^="When each arm was open"]')
    assert "Damson" in base64.b64decode(chart["src"].partition(",")[2]).decode()


def test_a_closed_arm_is_reported_as_final_before_the_trial_has_had_a_look(clinic):
    clinic.start(**FIXED | {"schedule": {"at": [450]}})
    ids = clinic.enrol(240)
    amend(clinic, close_arm="birch")
    clinic.enrol(20)
    assert "This report is descriptive only" in report_words(clinic)
    record(clinic, ids, EVEN | {"birch": 0.8})
    said = report_words(clinic)
    assert "birch is better than alder" in said and "Not tested: cedar" in said
    assert "birch has had its last test, although the trial's analysis is not yet final" in said
    assert "Its last stage had all of its alpha that was left" in said


def test_a_closed_arms_last_outcomes_are_not_marked_as_late_and_a_look_does_not_call_it_dropped(clinic):
    clinic.start(**FIXED)
    run_batches(clinic, EVEN, 150, 60)
    amend(clinic, close_arm="birch")
    run_batches(clinic, EVEN, 90)
    report = page(clinic, "analysis/report")
    heading = report.find("h3", string=lambda text: text.startswith("Outcomes in each stage")).text
    cell = table_after(report, heading)["To look 2"]["birch"]
    assert cell[0].isdigit() and "*" not in cell
    assert clinic.committee.get(f"{T}/looks/2")["closed_before"] == ["birch"]
    assert "birch Closed " in words(visitor(clinic, "committee").get(f"{T}/looks/2").text)


def test_the_open_report_has_the_amendments_and_the_size_of_its_time_but_no_chart_of_the_arms(clinic):
    clinic.start(**FIXED, blinding="blinded")
    amend(clinic, sample_size=750)
    amend(clinic, add_arm=DAMSON | {"ratio": 2})
    run_batches(clinic, EVEN, 150)
    amend(clinic, sample_size=900)
    said = words(str(page(clinic, "looks/1/open-report", "manager")))
    assert "of the amended sample size 150 (20.0%)" in said and "open when" not in said
    assert "The arm Damson was added, with a ratio of 2 and an alpha of 0.025 (approval A1)" in said


@pytest.mark.parametrize(
    "design",
    [{"analysis": {"test": "stagewise"}}, {"policy": {"type": "bayesian"}}, {"policy": {"type": "ucb"}}],
    ids=["stagewise", "bayesian", "ucb"],
)
def test_a_design_that_takes_no_additions_is_reported_with_a_closed_arm(clinic, design):
    control = None if design.get("policy") == {"type": "ucb"} else "alder"
    clinic.start(**CONTROLLED | design | {"control": control})
    run_batches(clinic, EVEN, 150)
    amend(clinic, close_arm="birch")
    run_batches(clinic, EVEN, 150)
    assert "birch Open for 1 to 150. An amendment closed it" in report_words(clinic)
    assert "birch was closed before this look" in page(clinic, "looks/2/closed-report").text


def test_an_arm_that_a_look_dropped_is_not_said_to_have_been_closed_by_a_later_amendment(clinic):
    clinic.start(**CONTROLLED)
    run_batches(clinic, {"alder": 0.6, "birch": 0, "cedar": 0.6}, 150)
    clinic.enrol(10)
    amend(clinic, close_arm="birch")
    clinic.enrol(10)
    report = page(clinic, "analysis/report")
    assert "birch Open for 1 to 150. Look 1 dropped it." in words(str(report))
    assert "An amendment closed it" not in report.text
    plans = table_after(report, "Assigned under each plan, with the planned share").values()
    assert [row["birch"] for row in plans][1:] == ["dropped", "no longer open"]
    shown = BeautifulSoup(visitor(clinic, "committee").get(f"{T}/plans").text, "html.parser")
    assert [badge.text for badge in shown.select(".share .badge")] == ["Dropped", "No longer open"]
