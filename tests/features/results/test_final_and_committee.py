import json

import pytest
from bs4 import BeautifulSoup
from click.testing import CliRunner

from armwise.cli.rehearse import replay
from armwise.features.results.reports.wording import p_value
from tests.support.protocols import protocol
from tests.support.results import CONTINUOUS, by_id, close, record, run_batches

T = "/trials/t"
LARGE = {"control": "alder", "sample_size": 450, "schedule": {"type": "counts", "at": [150, 300]}}
RATES = {"alder": 0.3, "birch": 0.3, "cedar": 0.55}


def page(caller, path):
    response = caller.send("GET", f"{T}/{path}")
    assert response.status_code == 200, response.text
    assert "default-src 'none'" in response.headers["Content-Security-Policy"]
    return BeautifulSoup(response.text, "html.parser")


def rows(report):
    return [[cell.get_text(" ", strip=True) for cell in row.select("tbody th, td")] for row in report("tr")]


def test_the_final_report_gives_the_analysis_the_flow_and_the_story(clinic):
    markup = "<script>$x$</script>"
    clinic.start(
        **LARGE,
        policy={"risk": 0.0001},
        arms=[{"id": "alder"}, {"id": "birch", "name": markup}, {"id": "cedar"}],
    )
    run_batches(clinic, RATES, 150)
    clinic.committee.post(f"{T}/arms/birch/suspend", {"reason": "A liver signal."})
    ids = clinic.enrol(170)
    clinic.coordinator.post(f"{T}/participants/{ids[0]}/withdraw", {"from": "follow_up", "reason": "Moved."})
    record(clinic, ids[1:150], RATES)
    clinic.tick()
    record(clinic, ids[150:], RATES)
    close(clinic)
    correction = {"value": 0, "reason": "Misread.", "approval_reference": "SC-4"}
    winner = next(each for each in clinic.manager.items(f"{T}/participants") if each["outcome"]["value"])
    clinic.coordinator.put(f"{T}/participants/{winner['id']}/outcome", correction)

    report, cedar = (
        page(clinic.manager, "analysis/report"),
        by_id(clinic.manager.get(f"{T}/analysis"))["cedar"],
    )
    text = " ".join(report.get_text().split())
    shown = [f"{100 * figure:.1f}" for figure in (cedar["estimate"], *cedar["interval"])]
    assert [
        "cedar",
        str(cedar["n"]),
        shown[0],
        " to ".join(shown[1:]),
        p_value(cedar["p_value"], 0.025),
        "Yes",
    ] in rows(report)
    assert ["1 Jan 2030", "Unplanned", f"{markup} was suspended. Reason: A liver signal."] in rows(report)
    assert ["All", "320", "319", "0", "1 (0.3%)", ""] in rows(report)
    for said in (
        "cedar is better than alder.",
        "stopped for efficacy at look 2",
        "20 more counted",
        "holds in every case",
        "after unblinding: 1",
    ):
        assert said in text
    assert not report("script") and report.img["alt"].startswith("Forest plot")


@pytest.mark.parametrize("scale", ["linear", "log"])
def test_without_a_control_the_report_names_the_best_arm(clinic, scale):
    clinic.start(outcome=CONTINUOUS | {"scale": scale}, schedule={"type": "counts", "at": [90]})
    run_batches(clinic, {"alder": 5, "birch": 5, "cedar": 8}, 90)
    text = page(clinic.statistician, "analysis/report").get_text()
    assert "cedar is the best arm, with 95% confidence." in text and "Confidential" in text


@pytest.mark.parametrize("enrolled", [0, 2])
def test_a_trial_that_closes_at_once_still_has_a_report(clinic, enrolled):
    clinic.start(control="alder", outcome=CONTINUOUS)
    if enrolled:
        run_batches(clinic, dict.fromkeys(RATES, 5), enrolled)
    close(clinic)
    said = "No arm was tested against alder" if enrolled else "no outcomes or events to test"
    assert said in page(clinic.manager, "analysis/report").get_text()


def test_a_design_that_cannot_be_analysed_gets_a_descriptive_report(clinic):
    clinic.start(policy={"type": "ucb"}, schedule={"type": "even", "batches": 120})
    run_batches(clinic, RATES, 1, 1, 1)
    assert "descriptive only" in page(clinic.statistician, "analysis/report").get_text()


def test_the_closed_report_shows_the_look_as_it_was_and_the_open_one_names_no_arm(clinic):
    clinic.start(**LARGE, blinding="blinded")
    clinic.committee.post(f"{T}/arms/birch/suspend", {"reason": "A liver signal."})
    clinic.committee.post(f"{T}/arms/birch/reinstate", {"reason": "Cleared."})
    run_batches(clinic, RATES, 150)
    closed = page(clinic.committee, "looks/1/closed-report")
    assert clinic.committee.get(f"{T}/looks/1")["explanation"] in closed.get_text()
    run_batches(clinic, RATES, 150)
    assert page(clinic.committee, "looks/1/closed-report") == closed

    pooled = page(clinic.coordinator, "looks/1/open-report")
    assert ["Enrolled, of the planned sample size", "150 (33.3%)"] in rows(pooled)
    assert not [word for word in (*RATES, "liver") if word in pooled.get_text()]
    assert pooled == page(clinic.statistician, "looks/1/open-report")
    clinic.committee.get(f"{T}/looks/9/closed-report", expect=404)


@pytest.mark.parametrize(
    ("p", "shown"), [(0.02504, "0.02504"), (0.0249, "0.025"), (0.00001, "< 0.0001"), (0.5, "≥ 0.5")]
)
def test_rounding_never_carries_a_p_value_across_alpha(p, shown):
    assert p_value(p, 0.025) == shown


def test_a_replay_writes_the_final_report_and_never_over_its_data(tmp_path):
    design, data, report = (tmp_path / name for name in ("t.json", "t.csv", "t.html"))
    design.write_text(json.dumps(protocol(**LARGE)))
    data.write_text("arm,responded\nalder,0\nbirch,0\ncedar,1\n")
    given = [str(design), str(data), "--json", "--report"]
    assert CliRunner().invoke(replay, [*given, str(data)]).exit_code == 2
    assert CliRunner().invoke(replay, [*given, str(report)]).exit_code == 0
    assert all(said in report.read_text("utf-8") for said in ("cedar is better than alder", "a rehearsal"))
