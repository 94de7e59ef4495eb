"""Levels, counts and other outcomes beside the main one, and what a withdrawal does to them all."""

import csv
import io

import pytest

from tests.support.entry import GRADE, RELAPSE, WHY, T, outcomes_of, report, start_following
from tests.support.protocols import BINARY

P1 = f"{T}/participants/p1"
ENTERED = {
    "relapse": ("recorded", False, 30),
    "stroke": ("recorded", True, 20),
    "falls": ("recorded", 2),
}


def enter_some(clinic):
    report(clinic, "p1", event=False, days=30)
    report(clinic, "p1", "stroke", event=True, days=20)
    report(clinic, "p1", "falls", value=2)
    return clinic


@pytest.fixture
def trial(clinic):
    return enter_some(start_following(clinic))


def withdraw(clinic, scope):
    clinic.coordinator.post(f"{P1}/withdraw", {"from": scope, **WHY})


def take_back(clinic, scope):
    clinic.coordinator.post(f"{P1}/take-back-withdrawal", {"from": scope, **WHY})


def exported(caller):
    return list(
        csv.DictReader(io.StringIO(caller.send("GET", f"{T}/participants.csv").data.decode("utf-8-sig")))
    )


def test_each_outcome_is_recorded_and_corrected_by_itself(either_clinic):
    clinic = enter_some(start_following(either_clinic))
    rows = [{"participant": "p1", "value": "Moderate"}, {"participant": "p2", "value": "severe"}]
    assert clinic.coordinator.post(f"{T}/outcomes?outcome=grade", {"outcomes": rows})["corrected"] == 0
    assert outcomes_of(clinic, "p1") == ENTERED | {"grade": ("recorded", "moderate")}
    assert outcomes_of(clinic, "p2") == {"grade": ("recorded", "severe")}
    answer = report(clinic, "p1", "falls", value=3)
    assert "outcome" not in answer
    assert [(each["name"], each["outcome"]["value"]) for each in answer["further_outcomes"]] == [("falls", 3)]
    report(clinic, "p1", "falls", value=1, expect=409)
    report(clinic, "p1", "grade", value="severe", expect=409)
    report(clinic, "p1", "relapse", event=False, days=40)
    assert outcomes_of(clinic, "p1")["relapse"] == ("recorded", False, 40)
    clinic.assert_history_holds()


@pytest.mark.parametrize(
    ("outcome", "said", "field", "message"),
    [
        ("fals", {"value": 1}, "outcome", "Did you mean 'falls'?"),
        ("falls", {"value": 1.5}, "value", "whole number"),
        ("falls", {"value": "1"}, "value", "without quotes"),
        ("falls", {"value": 0}, "value", "until follow-up ends"),
        ("grade", {"value": "sever"}, "value", "Did you mean 'severe'?"),
        ("grade", {"value": 2}, "value", "Unknown level"),
        ("grade", {"event": True, "days": 3}, "event", "not a time to event"),
        ("grade", {"competing": True, "days": 3}, "competing", "not a time to event"),
        ("grade", {"value": "mild", "on": "2030-01-05"}, "on", "not a time to event"),
        ("grade", {"status": "missing", "days": 3}, "days", "not a time to event"),
    ],
)
def test_a_report_must_suit_the_outcome_that_it_names(trial, outcome, said, field, message):
    assert message in report(trial, "p2", outcome, **said, expect=422)["errors"][field][0]
    assert outcomes_of(trial, "p2") == {}


def test_two_counts_for_one_participant_in_a_list_are_neither_added_nor_chosen_between(trial):
    rows = [{"participant": "p2", "value": value} for value in (1, 2)]
    trial.coordinator.post(f"{T}/outcomes?outcome=falls", {"outcomes": rows}, expect=422)


def test_leaving_follow_up_gives_up_what_is_to_come_and_keeps_what_is_known(trial):
    withdraw(trial, "follow_up")
    assert outcomes_of(trial, "p1") == ENTERED | {"relapse": ("withdrawn", 30), "grade": ("withdrawn",)}
    recorded = trial.auditor.items(f"{T}/audit?action=outcomes.recorded")
    assert not any(each["details"]["participants"][0]["correction"] for each in recorded)
    trial.assert_history_holds()


def test_leaving_in_the_final_window_gives_up_no_time_to_event(clinic):
    start_following(clinic, outcome=RELAPSE | {"window_days": 14}).wait(days=255)
    report(clinic, "p1", event=False, days=355)
    withdraw(clinic, "follow_up")
    assert outcomes_of(clinic, "p1")["relapse"] == ("recorded", False, 355)


def test_withdrawing_the_use_of_data_removes_every_outcome_and_each_taking_back_restores_them(either_clinic):
    clinic = enter_some(start_following(either_clinic))
    withdraw(clinic, "follow_up")
    left = outcomes_of(clinic, "p1")
    withdraw(clinic, "data_use")
    report(clinic, "p1", "falls", value=2, expect=409, **WHY)
    report(clinic, "p1", status="withdrawn", days=30, expect=409, **WHY)
    rows = [{"participant": "p1", "status": "withdrawn", "days": 30}]
    assert clinic.coordinator.post(f"{T}/outcomes", {"outcomes": rows, **WHY})["left_withdrawn"] == 1
    assert outcomes_of(clinic, "p1") == dict.fromkeys(left, ("withdrawn",))
    assert "days" not in clinic.statistician.send("GET", P1).text
    assert not any(cell for name, cell in exported(clinic.statistician)[0].items() if "days" in name)
    take_back(clinic, "data_use")
    assert outcomes_of(clinic, "p1") == left
    take_back(clinic, "follow_up")
    assert outcomes_of(clinic, "p1") == ENTERED
    clinic.assert_history_holds()


def test_a_reader_who_may_not_see_values_learns_nothing_of_days_or_further_outcomes(clinic):
    def seen():
        lists = [each.items(f"{T}/participants") for each in (clinic.manager, clinic.coordinator)]
        return clinic.manager.get(P1), lists, exported(clinic.manager), exported(clinic.coordinator)

    start_following(clinic)
    before = seen()
    enter_some(clinic)
    assert seen() == before


def test_pending_further_outcomes_do_not_keep_a_trial_open_and_stay_out_of_its_status(clinic):
    clinic.start(early_outcome=BINARY | {"name": "early"}, safety_outcomes=[GRADE])
    clinic.record(clinic.enrol(3))
    report(clinic, "p1", "early", status="withdrawn")
    clinic.committee.post(f"{T}/arms/{clinic.arms()['p1']}/suspend", WHY)
    assert "p1" in [each["participant"] for each in clinic.pharmacist.items(f"{T}/on-closed-arms")]
    clinic.manager.post(f"{T}/close", WHY)
    report(clinic, "p2", "early", value=1, expect=409)
    report(clinic, "p2", "early", value=1, approval_reference="DMC 4", **WHY)
    row = exported(clinic.manager)[1]
    assert (row["corrected_after_unblinding"], row["corrected_after_unblinding_early"]) == ("0", "1")
    clinic.assert_history_holds()


def test_the_export_has_events_days_further_outcomes_and_corrected_covariates(trial):
    report(trial, "p1", "grade", value="moderate")
    report(trial, "p2", competing=True, days=12.5)
    report(trial, "p3", status="missing", days=9)
    trial.coordinator.post(f"{P1}/wrong-covariate", {"covariates": {"age": 60}, **WHY})
    rows = exported(trial.statistician)
    assert [[row[name] for name in ("outcome_status", "event", "days", "competing")] for row in rows] == [
        ["recorded", "0", "30", "0"],
        ["recorded", "0", "12.5", "1"],
        ["missing", "0", "9", "0"],
        ["pending", "", "", ""],
    ]
    expected = {"value_grade": "moderate", "event_stroke": "1", "days_stroke": "20", "value_falls": "2"}
    expected |= {"status_falls": "recorded", "covariate_age": "50", "true_covariate_age": "60"}
    assert expected.items() <= rows[0].items()
    assert rows[1]["status_falls"] == "pending"
