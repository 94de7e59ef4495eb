"""Looks by events outlast enrolment, and the last of them ends the trial."""

import io

import pytest

import armwise
from armwise.features.scheduling.due_looks import advance, due_trials
from armwise.runtime.access import SCHEDULER
from armwise.runtime.context import changing
from armwise.trial import events
from tests.support.contacts import (
    RELAPSE,
    TWO_ARMS,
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
from tests.support.restores import Restorer
from tests.support.visitor import visitor, words

MEETING = WHY | {"meeting_date": "2030-01-31"}


def begin(clinic, enrolled=60, **changes):
    """Two arms with looks at 6 and 12 events, ending at 20, and it is now day 30."""
    design = {"outcome": RELAPSE, "sample_size": 60, "schedule": by_events([6, 12], 20)}
    clinic.start(**TWO_ARMS | design | changes)
    clinic.enrol(enrolled)
    assert looks(clinic) == []
    go_to(clinic, 30)


def relapse(clinic, count, outcome=None):
    """Until so many have, equally on each arm, so that no look has cause to end the trial."""
    arms = clinic.arms()
    for arm in ("alder", "birch"):
        own = [int(id[1:]) for id in arms if arms[id] == arm]
        report(clinic, own[: count // 2], outcome, event=True, days=10)


def test_looks_go_on_after_enrolment_until_the_final_one_ends_the_trial(either_clinic):
    begin(clinic := either_clinic)
    assert clinic.manager.get(T)["status"] == "follow_up"
    relapse(clinic, 6)
    assert looks(clinic) == [1] and standing(clinic) == (False, "sample_size", False)
    relapse(clinic, 20)
    assert looks(clinic) == [1, 3] and standing(clinic) == (True, "final", False)
    assert actions(clinic).count("looks.ended") == 1 and next_look(clinic) is None
    relapse(clinic, 30)
    assert due_trials(clinic.service) == []
    go_to(clinic, 91)
    assert standing(clinic) == (False, "final", False)
    clinic.assert_history_holds()
    report(
        clinic,
        [int(each["id"][1:]) for each in clinic.coordinator.items(f"{T}/worklist/overdue-outcomes")],
        event=False,
        days=91,
    )
    assert "cuts follow-up short" not in visitor(clinic, "statistician").get(f"{T}/manage").text
    clinic.statistician.post(f"{T}/close", WHY)
    assert standing(clinic) == (True, "final", False)
    clinic.assert_history_holds()


def test_the_final_look_ends_enrolment_that_is_still_going_on(clinic):
    begin(clinic, enrolled=50)
    relapse(clinic, 20)
    assert looks(clinic) == [3] and clinic.manager.get(T)["status"] == "follow_up"
    assert "looks.ended" not in actions(clinic) and standing(clinic) == (True, "final", False)
    clinic.assert_history_holds()


def test_looks_go_on_after_a_stop_and_during_a_pause(clinic):
    begin(clinic, enrolled=50)
    clinic.manager.post(f"{T}/pause", WHY)
    relapse(clinic, 6)
    assert looks(clinic) == [1]
    clinic.manager.post(f"{T}/stop", WHY)
    relapse(clinic, 12)
    assert looks(clinic) == [1, 2]
    clinic.assert_history_holds()


def test_early_events_time_the_looks_and_the_main_ones_end_the_trial(clinic):
    begin(clinic, early_outcome=RELAPSE | {"name": "marker"}, schedule=by_events([6, 40], 20))
    relapse(clinic, 8)
    assert looks(clinic) == []
    relapse(clinic, 24, "marker")
    assert looks(clinic) == [1] and next_look(clinic)["events"] == 24
    relapse(clinic, 20)
    assert looks(clinic) == [1, 3]
    clinic.assert_history_holds()


def test_a_look_goes_on_waiting_for_the_committee_when_enrolment_ends(either_clinic):
    begin(clinic := either_clinic, enrolled=59, approval="committee")
    relapse(clinic, 6)
    assert looks(clinic) == [1]
    clinic.enrol(1)
    relapse(clinic, 20)
    assert looks(clinic) == [1] and next_look(clinic, "manager")["waiting_for"] == "committee"
    page = visitor(clinic, "committee").submit(f"{T}/looks/1", "approve", MEETING)
    assert "Follow-up and looks would go on" in page
    clinic.committee.post(f"{T}/looks/1/approve", MEETING)
    assert looks(clinic) == [1, 3] and not standing(clinic)[0]
    clinic.committee.post(f"{T}/looks/2/override", MEETING | {"keep_arms": ["alder", "birch"]})
    assert "looks.ended" in actions(clinic) and standing(clinic) == (True, "final", False)
    clinic.assert_history_holds()


def test_the_committee_can_end_the_trial_at_an_interim_look_after_enrolment(clinic):
    begin(clinic, approval="committee")
    relapse(clinic, 6)
    clinic.tick()
    ending = {"keep_arms": ["alder", "birch"], "end_enrolment": True}
    clinic.committee.post(f"{T}/looks/1/override", MEETING | ending)
    relapse(clinic, 20)
    assert looks(clinic) == [1] and standing(clinic) == (True, "committee", False)
    assert "and ended the trial" in clinic.committee.get(f"{T}/looks/1")["explanation"]
    clinic.assert_history_holds()


def test_closing_while_a_look_waits_lets_it_lapse_and_is_an_informed_end(clinic):
    begin(clinic, approval="committee")
    relapse(clinic, 6)
    clinic.tick()
    assert "It would take no effect" in words(visitor(clinic, "manager").get(f"{T}/manage").text)
    assert not clinic.manager.post(f"{T}/close", WHY)["awaiting_committee"]
    assert standing(clinic) == (True, "closure", True)
    assert "the trial was closed before" in clinic.committee.get(f"{T}/looks/1")["explanation"]
    clinic.assert_history_holds()


def test_a_look_that_is_overdue_after_enrolment_is_in_the_metrics(either_clinic):
    begin(clinic := either_clinic)
    go_to(clinic, 100)
    relapse(clinic, 6)
    go_to(clinic, 114)
    clinic.tick()
    assert "armwise_overdue_looks 1\n" in clinic.metrics.send("GET", "/metrics").text
    clinic.committee.post(f"{T}/looks/approve-short-data", WHY)
    assert looks(clinic) == [1] and "armwise_overdue_looks 0\n" in clinic.metrics.send("GET", "/metrics").text
    clinic.assert_history_holds()


def test_after_a_restore_no_look_runs_until_a_manager_resumes(clinic, tmp_path):
    begin(clinic)
    with Restorer(tmp_path) as restorer:
        clinic = restorer.restore(restorer.back_up(clinic), clinic)
        relapse(clinic, 6)
        assert looks(clinic) == [] and next_look(clinic)["waiting_for"] == "restore"
        clinic.manager.post(f"{T}/resume", WHY)
        assert looks(clinic) == [1]
        clinic.assert_history_holds()


@pytest.mark.parametrize("role", ["statistician", "auditor"])
def test_the_verifier_refuses_an_end_that_no_look_called_for(clinic, role):
    begin(clinic)
    with changing(clinic.service, SCHEDULER, "t", None) as transaction:
        transaction.apply(events.LooksEnded())
    assert "Nothing in the history ends" in str(armwise.verify(io.BytesIO(clinic.bundle(role))).failure)


def test_the_verifier_refuses_a_look_before_its_events(clinic, monkeypatch):
    begin(clinic)
    relapse(clinic, 4)
    with monkeypatch.context() as patch:
        patch.setattr("armwise.trial.follow_up.FollowUp.events", 6)
        patch.setattr("armwise.trial.follow_up.FollowUp.as_reported", ([1] * 6, [0] * 6))
        advance(clinic.service, "t")
    assert "not the one that was due" in str(armwise.verify(io.BytesIO(clinic.bundle())).failure)
