"""When a look runs for a time to event, who must be contacted, and when the trial can be closed."""

import io
from datetime import timedelta

import pytest

import armwise
from armwise import scheduler
from armwise.features.scheduling.due_looks import due_trials
from armwise.runtime.access import Grant
from tests.support.clinic import START
from tests.support.contacts import (
    RELAPSE,
    WHY,
    T,
    actions,
    by_events,
    go_to,
    looks,
    next_look,
    report,
    standing,
)
from tests.support.visitor import visitor, words

AT_20 = {"type": "counts", "at": [20]}
RESPONSE = {"name": "response", "type": "binary", "better": "higher", "follow_up_days": 30}
HARMS = {"name": "harms", "type": "count", "better": "lower", "follow_up_days": 60}


def day(number):
    return (START + timedelta(number)).isoformat().replace("+00:00", "Z")


def overdue(caller, query=""):
    return {each["id"]: each for each in caller.items(f"{T}/worklist/overdue-outcomes{query}")}


def test_a_look_waits_until_enough_of_those_at_risk_were_heard_from_lately(either_clinic):
    clinic = either_clinic
    clinic.start(outcome=RELAPSE, schedule=AT_20)
    clinic.enrol(19)
    go_to(clinic, 100)
    clinic.enrol(1)
    report(clinic, [1, 2], event=True, days=50)
    report(clinic, [3], status="missing")
    report(clinic, [4], event=False, days=9)
    report(clinic, range(5, 18), event=False, days=10)
    assert looks(clinic) == []
    assert next_look(clinic)["explanation"] == (
        "Of the 17 at risk of relapse, 14 were heard from in the last 90 days. The look needs 16."
    )
    report(clinic, [18], event=False, days=99)
    assert looks(clinic) == []
    report(clinic, [19], event=True, days=99)
    assert looks(clinic) == [1]
    clinic.assert_history_holds()
    blind = armwise.verify(io.BytesIO(clinic.bundle("auditor")))
    assert any("each look was due" in each for each in blind.not_proved) and not blind.remarks[1:]


def test_assignments_alone_do_not_make_a_look(clinic):
    clinic.start(outcome=RELAPSE, schedule=AT_20)
    clinic.enrol(20)
    go_to(clinic, 5)
    assert looks(clinic) == [] and "No contact or event" in next_look(clinic)["explanation"]
    report(clinic, [1], event=False, days=5)
    assert looks(clinic) == [1]


def test_newcomers_can_complete_the_wait_and_the_scheduler_sleeps_until_they_could(clinic):
    clinic.start(outcome=RELAPSE, schedule=AT_20 | {"min_outcomes": 0.5, "max_wait_days": 500})
    clinic.enrol(20)
    go_to(clinic, 100)
    report(clinic, [1], event=False, days=100)
    assert looks(clinic) == []
    clinic.enrol(2)
    report(clinic, [2, 3], event=False, days=100)
    go_to(clinic, 150)
    assert due_trials(clinic.service) == []
    for _ in range(11):
        clinic.enrol(1)
        assert looks(clinic) == []
    clinic.enrol(1)
    assert looks(clinic) == [1]


@pytest.mark.parametrize("schedule", [AT_20, by_events([6], 30)])
def test_a_look_that_lacks_contacts_becomes_overdue_and_the_committee_can_let_it_run(either_clinic, schedule):
    clinic = either_clinic
    clinic.start(outcome=RELAPSE, schedule=schedule)
    clinic.enrol(19)
    go_to(clinic, 100)
    clinic.enrol(1)
    report(clinic, range(1, 7), event=True, days=3)
    go_to(clinic, 113)
    assert clinic.tick() == []
    go_to(clinic, 114)
    assert clinic.tick() == ["the look at boundary 1 is overdue"]
    clinic.committee.post(f"{T}/looks/approve-short-data", WHY)
    assert looks(clinic) == [1]
    clinic.assert_history_holds()


def test_a_look_waits_for_the_early_outcome_and_for_the_main_ones_contacts(clinic):
    clinic.start(outcome=RELAPSE | {"contact_days": 20}, early_outcome=RESPONSE, schedule=AT_20)
    clinic.enrol(20)
    go_to(clinic, 30)
    assert looks(clinic) == [] and next_look(clinic)["waiting_for"] == "outcomes"
    report(clinic, range(1, 21), "response", value=1)
    assert looks(clinic) == [] and next_look(clinic, "manager")["waiting_for"] == "contacts"
    report(clinic, range(1, 19), event=False, days=30)
    assert looks(clinic) == [1]
    clinic.assert_history_holds()


def test_only_events_within_follow_up_count_toward_a_look_and_a_correction_takes_one_back(clinic):
    clinic.start(outcome=RELAPSE | {"follow_up_days": 30}, schedule=by_events([6], 30))
    clinic.enrol(40)
    go_to(clinic, 40)
    report(clinic, range(1, 6), event=True, days=10)
    report(clinic, [6], event=True, days=35)
    report(clinic, [5], event=False, days=10, reason="It was another patient's scan.")
    assert looks(clinic) == [] and next_look(clinic)["events"] == 4
    assert "events" not in next_look(clinic, "manager")
    report(clinic, [7], event=True, days=10)
    assert scheduler.tick(clinic.service) == []
    report(clinic, [8], competing=True, days=10)
    assert looks(clinic) == [1]


def test_the_worklist_says_who_must_be_contacted_since_when_and_for_which_outcome(either_clinic):
    clinic = either_clinic
    clinic.start(outcome=RELAPSE, early_outcome=RESPONSE, safety_outcomes=[HARMS], sites=["north", "south"])
    clinic.enrol(4, site="north")
    clinic.enrol(1, site="south")
    go_to(clinic, 120)
    report(clinic, [1, 2, 3], "response", value=0)
    report(clinic, [1, 2, 4], "harms", value=0)
    report(clinic, [1], event=True, days=5)
    report(clinic, [2], event=False, days=20)
    report(clinic, [3], event=False, days=30)
    north = clinic.user("nurse", Grant("coordinator", sites=("north",)))
    assert {id: each["outcomes"] for id, each in overdue(north, "?limit=1").items()} == {
        "p2": [{"name": "relapse", "needs": "contact", "due_at": day(110), "last_contact_at": day(20)}],
        "p3": [{"name": "harms", "needs": "value", "due_at": day(60)}],
        "p4": [
            {"name": "relapse", "needs": "contact", "due_at": day(90), "last_contact_at": day(0)},
            {"name": "response", "needs": "value", "due_at": day(30)},
        ],
    }
    assert actions(clinic)[-1] == "unblinded_data.read"
    assert clinic.statistician.get(f"{T}/worklist")["outcomes"] == [
        {"name": "relapse", "pending": 4, "overdue": 0, "to_contact": 3},
        {"name": "response", "pending": 2, "overdue": 2},
        {"name": "harms", "pending": 2, "overdue": 2},
    ]
    page = words(visitor(clinic, "coordinator").get(f"{T}/worklist").text)
    assert "A contact about relapse (last heard from" in page and "The value of harms" in page


def test_follow_up_is_complete_only_with_a_contact_in_the_final_window(clinic):
    clinic.start(outcome=RELAPSE | {"window_days": 14})
    clinic.enrol(2)
    go_to(clinic, 364)
    report(clinic, [1], event=False, days=351)
    report(clinic, [2], event=False, days=350)
    assert overdue(clinic.coordinator) == {}
    go_to(clinic, 365)
    assert {id: each["due_at"] for id, each in overdue(clinic.coordinator).items()} == {"p2": day(365)}


def enrol_all_and_contact(clinic, days):
    clinic.start(outcome=RELAPSE, sample_size=12, schedule={"batches": 1})
    clinic.enrol(12)
    go_to(clinic, days)
    report(clinic, [1, 2], event=True, days=40)
    report(clinic, range(3, 12), event=False, days=days)


def test_closure_waits_until_nobody_is_overdue_for_contact(either_clinic):
    enrol_all_and_contact(clinic := either_clinic, 100)
    for role, count in (("statistician", "1"), ("manager", "up to 12")):
        refusal = getattr(clinic, role).post(f"{T}/close", WHY, expect=409)
        assert f"overdue for contact: {count}." in refusal["detail"]
    report(clinic, [12], status="missing")
    assert standing(clinic) == (False, "sample_size", False)
    clinic.manager.post(f"{T}/close", WHY)
    assert standing(clinic) == (True, "closure", False)
    clinic.assert_history_holds()


def test_the_verifier_refuses_a_closure_with_someone_overdue(clinic, monkeypatch):
    enrol_all_and_contact(clinic, 100)
    monkeypatch.setattr("armwise.features.trials.lifecycle.pending_at_closure", lambda context: 0)
    clinic.manager.post(f"{T}/close", WHY)
    assert "overdue for contact: 1" in str(armwise.verify(io.BytesIO(clinic.bundle())).failure)


@pytest.mark.parametrize(("role", "advised"), [("statistician", False), ("manager", True)])
def test_cutting_follow_up_short_in_sight_of_results_is_an_informed_end(clinic, role, advised):
    enrol_all_and_contact(clinic, 50)
    page = words(visitor(clinic, role).get(f"{T}/manage").text)
    assert "cuts follow-up short" in page and ("You can see results" in page) != advised
    assert ("advised ending follow-up" in page) == advised
    getattr(clinic, role).post(f"{T}/close", WHY | {"advised": advised})
    assert standing(clinic) == (True, "closure", True)
    clinic.assert_history_holds()


def test_data_are_final_once_follow_up_is_over_and_closing_then_cuts_nothing_short(clinic):
    enrol_all_and_contact(clinic, 365)
    assert standing(clinic) == (False, "sample_size", False)
    report(clinic, [12], event=False, days=365)
    assert standing(clinic) == (True, "sample_size", False)
    assert "cuts follow-up short" not in visitor(clinic, "statistician").get(f"{T}/manage").text
    clinic.statistician.post(f"{T}/close", WHY)
    assert standing(clinic) == (True, "sample_size", False)
    clinic.assert_history_holds()
