"""Where only an event can be recorded early, whether an outcome is in tells its value."""

import csv
import io

import pytest

from armwise.runtime.access import Grant
from tests.support.redcap import connect, later
from tests.support.visitor import Visitor, words

T = "/trials/t"
DEATH = {"name": "death", "type": "binary", "better": "lower", "follow_up_days": 90, "window_days": 14}
DEAD = [2, 13, 24]


def record(clinic, numbers, value):
    rows = [{"participant": f"p{number}", "value": value} for number in numbers]
    clinic.coordinator.post(f"{T}/outcomes", {"outcomes": rows})


def shown_as_recorded(caller):
    """By the list and the export, which must agree."""
    listed = [each["sequence"] for each in caller.items(f"{T}/participants") if each["outcome"]]
    rows = csv.DictReader(io.StringIO(caller.send("GET", f"{T}/participants.csv").data.decode("utf-8-sig")))
    assert listed == [int(row["sequence"]) for row in rows if row["outcome_status"] == "recorded"]
    return listed


def counts(caller):
    work = caller.get(f"{T}/worklist")
    return work["pending_outcomes"], work["overdue_outcomes"], work["exact"]


def overdue(caller):
    return {
        each["sequence"]: each["exact"] for each in caller.items(f"{T}/worklist/overdue-outcomes?limit=7")
    }


@pytest.fixture
def trial(either_clinic):
    either_clinic.start(outcome=DEATH, sites=["north", "south"])
    either_clinic.enrol(15, site="north")
    either_clinic.enrol(10, site="south")
    record(either_clinic, DEAD, 1)
    return either_clinic


def test_outcomes_show_as_in_only_by_whole_groups(trial):
    for days in (10, 66, 15):
        trial.wait(days=days)
        assert shown_as_recorded(trial.manager) == shown_as_recorded(trial.coordinator) == []
        assert trial.manager.get(f"{T}/participants/p2")["outcome_history"] == []
        assert shown_as_recorded(trial.statistician) == DEAD
    assert (counts(trial.manager), counts(trial.committee)) == ((25, 25, False), (22, 22, True))
    # The last five join the group before them, so the second group is 11 to 25.
    record(trial, set(range(1, 25)) - {*DEAD}, 0)
    assert shown_as_recorded(trial.manager) == [*range(1, 11)]
    assert (counts(trial.auditor), counts(trial.statistician)) == ((15, 15, False), (1, 1, True))
    refusal = trial.manager.post(f"{T}/close", {"reason": "Done."}, expect=409)
    assert refusal["pending"] == 15 and "up to 15" in refusal["detail"]
    trial.coordinator.put(f"{T}/participants/p25/outcome", {"status": "missing"})
    assert counts(trial.manager) == (0, 0, False)
    assert trial.manager.get(f"{T}/participants/p24")["outcome"] == {"status": "recorded"}
    trial.manager.post(f"{T}/close", {"reason": "Done."})
    assert counts(trial.manager) == (0, 0, True)


def test_only_a_sites_coordinator_learns_exactly_whose_outcome_is_overdue_and_that_is_recorded(trial):
    both = trial.user("both", Grant("manager"), Grant("coordinator", sites=["south"]))
    assert overdue(both) == {}
    trial.wait(days=91)
    assert overdue(trial.manager) == dict.fromkeys(range(1, 26), False)
    assert trial.auditor.items(f"{T}/audit?action=unblinded_data.read") == []
    assert overdue(both) == {number: number > 15 for number in range(1, 26) if number != 24}
    assert overdue(trial.coordinator) == {number: True for number in range(1, 26) if number not in DEAD}
    reads = trial.auditor.items(f"{T}/audit?action=unblinded_data.read")
    assert {(each["actor"], each["details"]["what"]) for each in reads} == {
        ("both", "overdue outcomes"),
        ("coordinator", "overdue outcomes"),
    }


def test_leaving_follow_up_looks_the_same_after_an_event_as_without_one(trial):
    for id in ("p1", "p2"):
        trial.coordinator.post(f"{T}/participants/{id}/withdraw", {"from": "follow_up", "reason": "Moved."})
    trial.wait(days=91)
    record(trial, range(3, 11), 0)
    assert [each["outcome"] for each in trial.manager.items(f"{T}/participants")[:3]] == [
        {"status": "withdrawn"},
        {"status": "withdrawn"},
        {"status": "recorded"},
    ]
    assert trial.statistician.get(f"{T}/participants/p2")["outcome"]["value"] == 1


def test_where_no_event_comes_early_everything_is_exact(clinic):
    clinic.start(outcome=DEATH | {"window_days": 90})
    clinic.enrol(3)
    record(clinic, [2], 1)
    clinic.wait(days=90)
    assert (shown_as_recorded(clinic.manager), counts(clinic.manager)) == ([2], (2, 2, True))
    assert overdue(clinic.manager) == {1: True, 3: True}


def test_a_trial_with_nobody_in_it_has_a_worklist(clinic):
    clinic.start(outcome=DEATH)
    assert (counts(clinic.manager), overdue(clinic.manager)) == ((0, 0, False), {})


@pytest.mark.parametrize(
    ("blinding", "role", "status"),
    [
        ("open", "manager", 403),
        ("open", "coordinator", 403),
        ("blinded", "pharmacist", 403),
        ("blinded", "manager", 200),
        ("open", "statistician", 200),
    ],
)
def test_an_auditor_whose_other_role_lists_arms_cannot_read_the_dates_of_events(
    clinic, blinding, role, status
):
    clinic.start(outcome=DEATH, blinding=blinding)
    record(clinic, [len(clinic.enrol(1))], 1)
    both = clinic.user("both", Grant("auditor"), Grant(role))
    assert [both.send("GET", f"{T}/audit{path}").status_code for path in ("", "/bundle")] == [status] * 2
    page = words(Visitor(clinic, "both").get(f"{T}/audit").text)
    assert ("only role here is auditor" in page, "Outcome recorded" in page) == (status == 403, status == 200)
    clinic.manager.post(f"{T}/close", {"reason": "Done."})
    both.get(f"{T}/audit")


def test_a_finding_in_redcap_does_not_tell_a_manager_that_an_event_is_stored(clinic, redcap):
    clinic.start(outcome=DEATH)
    clinic.enrol(2)
    record(clinic, [2], 1)
    connect(clinic, redcap)
    redcap.enter("p2", responded="0")
    later(clinic)
    assert [each["kind"] for each in clinic.coordinator.items(f"{T}/worklist/redcap")] == ["disagrees"]
    assert clinic.manager.items(f"{T}/worklist/redcap") == []
    assert "for others to put right: 1." in Visitor(clinic, "manager").get(f"{T}/worklist").text
