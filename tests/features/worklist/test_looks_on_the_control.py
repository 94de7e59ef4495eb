"""Counts on the control take effect by whole groups, and blind roles are never told them."""

import io
from contextlib import closing

import pytest

import armwise
from armwise.runtime.access import SCHEDULER
from armwise.runtime.context import changing
from armwise.storage import trials
from armwise.storage.home import Home
from armwise.trial import events
from tests.app.test_twins_over_time import everything_readable
from tests.app.test_who_sees_what import told_apart
from tests.support.clinic import Clinic
from tests.support.contacts import RELAPSE, T, by_events, go_to, looks, next_look, report, standing

CONTROLS = {"type": "counts", "counting": "control_participants", "at": [8, 15], "final": 25}
DESIGN = {"control": "alder", "blinding": "blinded", "policy": {"type": "fixed"}, "schedule": CONTROLS}
BY_EVENTS = {"outcome": RELAPSE, "sample_size": 60, "schedule": by_events([6], 12, counting="control_events")}


def controls(clinic):
    return [int(id[1:]) for id, arm in clinic.arms().items() if arm == "alder"]


@pytest.mark.slow
def test_a_look_and_the_end_wait_for_the_group_in_which_the_control_reaches_its_count(either_clinic):
    (clinic := either_clinic).start(**DESIGN)
    looked_at = {}
    while (trial := clinic.manager.get(T))["status"] == "enrolling":
        clinic.record(clinic.enrol(1))
        if clinic.tick():
            looked_at[trial["looks"]] = trial["enrolled"] + 1
    groups = [controls(clinic)[count - 1] + -controls(clinic)[count - 1] % 10 for count in (8, 15, 25)]
    assert [*looked_at.values(), trial["enrolled"]] == groups == [30, 50, 80]
    assert standing(clinic) == (True, "sample_size", False)
    clinic.assert_history_holds()


def test_a_look_waits_for_those_enrolled_by_that_group_and_no_later_ones(clinic):
    clinic.start(**DESIGN)
    ids = clinic.enrol(38)
    clinic.record(ids[:26] + ids[30:])
    assert looks(clinic) == [] and "26 of the 27 outcomes" in next_look(clinic)["explanation"]
    clinic.wait(days=15)
    assert clinic.tick() == ["the look at boundary 1 is overdue"]
    clinic.record(ids[26:27])
    assert looks(clinic) == [1]
    assert next_look(clinic)["controls"] == sum(each <= 30 for each in controls(clinic))
    clinic.assert_history_holds()


def test_a_cohort_is_told_only_of_the_sample_size_and_is_enrolled_whole(clinic):
    clinic.start(**DESIGN)
    clinic.enrol(65)
    cohort = {"participants": [{"id": f"q{number}"} for number in range(56)]}
    assert clinic.coordinator.post(f"{T}/cohorts", cohort, expect=409)["places_left"] == 55
    clinic.enrol(28)
    assert [clinic.manager.get(T)[name] for name in ("status", "enrolled")] == ["follow_up", 93]
    clinic.assert_history_holds()


@pytest.mark.slow
def test_no_blind_role_and_no_alarm_follows_the_count_of_controls(tmp_path):
    def run(name, secret):
        with closing((clinic := Clinic(Home(tmp_path / name), secret)).service):
            clinic.start(**DESIGN | {"schedule": CONTROLS | {"at": [7]}})
            clinic.enrol(24)
            clinic.tick()
            with clinic.service.database.read() as connection:
                alarm = trials.find(connection, "t").due_at_enrolled
            seen = {role: next_look(clinic, role) for role in ("manager", "coordinator", "auditor")}
            pages = {key: text for key, text in everything_readable(clinic).items() if "worklist" in key[1]}
            return next_look(clinic)["waiting_for"], (seen, alarm), pages

    runs = {}
    for seed in range(20):
        waiting_for, *told = run(str(seed), bytes([seed]) * 32)
        runs[waiting_for] = told
        if len(runs) == 2:
            break
    assert runs["controls"][0][0] == runs["outcomes"][0][0]
    assert not told_apart(runs["controls"][1], runs["outcomes"][1])
    assert runs["controls"][0][1] == 30


@pytest.mark.parametrize(("role", "enrolled"), [("statistician", 40), ("auditor", 45), ("auditor", 20)])
def test_an_end_before_the_final_count_fails(clinic, role, enrolled):
    clinic.start(**DESIGN)
    clinic.enrol(enrolled - 1)
    clinic.enrol(1)
    with changing(clinic.service, SCHEDULER, "t", None) as transaction:
        transaction.apply(events.EnrolmentEnded("sample_size"))
    assert "ends enrolment here" in str(armwise.verify(io.BytesIO(clinic.bundle(role))).failure)


def test_control_events_count_by_groups_of_all_events_and_the_last_group_may_be_short(either_clinic):
    (clinic := either_clinic).start(**DESIGN | BY_EVENTS)
    clinic.enrol(60)
    go_to(clinic, 30)
    own = controls(clinic)
    others = [number for number in range(1, 61) if number not in own]
    report(clinic, own[:6] + others[:3], event=True, days=10)
    assert looks(clinic) == [] and next_look(clinic)["events"] == 0
    assert "events" not in next_look(clinic, "manager")
    report(clinic, others[3:4], event=True, days=10)
    assert looks(clinic) == [1] and next_look(clinic)["events"] == 6
    report(clinic, own[6:12] + others[4:6], event=True, days=10)
    assert looks(clinic) == [1]
    go_to(clinic, 365)
    report(clinic, own[12:] + others[6:], event=False, days=365)
    assert looks(clinic) == [1, 2] and standing(clinic)[:2] == (True, "final")
    clinic.assert_history_holds()
