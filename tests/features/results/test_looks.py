import pytest

from armwise import scheduler
from armwise.trial import looks as trial_looks
from tests.support.protocols import BINARY

CALENDAR = {"type": "calendar", "at": ["2030-02-01T09:00"], "timezone": "Europe/London", "every_months": 1}


def looks(clinic):
    return clinic.statistician.items("/trials/t/looks")


def open_arms(clinic):
    return [
        arm["id"] for arm in clinic.manager.get("/trials/t/plans/current")["arms"] if arm["status"] == "open"
    ]


def actions(clinic, action):
    return [entry["details"] for entry in clinic.auditor.items(f"/trials/t/audit?action={action}")]


def test_a_look_drops_the_losing_arm_and_nobody_gets_it_afterwards(either_clinic):
    clinic = either_clinic
    clinic.start()
    clinic.record(clinic.enrol(30), succeed=("alder", "birch"))
    assert clinic.tick() == ["look 1 ran and plan 2 was published"]
    (look,) = looks(clinic)
    assert [arm["dropped"] for arm in look["arms"]] == [False, False, True]
    cedar = look["arms"][2]
    assert cedar["statistic"] > cedar["bound"]
    assert cedar["mean"] == cedar["interval"][0] == 0
    assert cedar["explanation"].startswith("cedar is dropped")
    later = clinic.enrol(40)
    assert {clinic.arms()[id] for id in later} == {"alder", "birch"}
    clinic.assert_history_holds()


def test_every_look_publishes_a_plan_even_if_nothing_changes(clinic):
    clinic.start()
    clinic.record(clinic.enrol(30))
    clinic.tick()
    first, second = clinic.coordinator.items("/trials/t/plans")
    assert (second["number"], second["arms"]) == (2, first["arms"])
    assert clinic.tick() == []


def test_a_look_waits_for_its_boundary_and_its_share_of_outcomes(clinic):
    clinic.start()
    ids = clinic.enrol(29)
    clinic.record(ids[:26])
    assert clinic.tick() == []
    clinic.record(clinic.enrol(5)[1:])  # past the boundary, so they are not what it waits for
    assert clinic.tick() == []
    clinic.record(ids[26:27])
    clinic.tick()
    assert sum(arm["n"] for arm in looks(clinic)[0]["arms"]) == 27 + 4


@pytest.mark.parametrize("status", ["missing", "withdrawn"])
def test_an_outcome_that_will_never_come_is_not_waited_for(clinic, status):
    clinic.start()
    ids = clinic.enrol(30)
    clinic.record(ids[:18])
    for id in ids[18:28]:
        assert clinic.tick() == []
        clinic.coordinator.put(f"/trials/t/participants/{id}/outcome", {"status": status})
    clinic.tick()
    assert sum(arm["n"] for arm in looks(clinic)[0]["arms"]) == 18


def test_an_early_event_counts_only_once_follow_up_has_ended(either_clinic):
    clinic = either_clinic
    clinic.start(outcome=BINARY | {"follow_up_days": 30})
    everyone = ("alder", "birch", "cedar")
    clinic.record(clinic.enrol(30), succeed=everyone)
    clinic.wait(days=10)
    clinic.record(clinic.enrol(10), succeed=everyone)
    clinic.wait(days=20, microseconds=-1)
    assert clinic.tick() == []
    clinic.wait(microseconds=1)
    clinic.tick()
    assert sum(arm["n"] for arm in looks(clinic)[0]["arms"]) == 30
    clinic.assert_history_holds()


def test_of_several_due_looks_only_the_latest_runs(clinic):
    clinic.start()
    clinic.record(clinic.enrol(70))
    clinic.tick()
    assert [(look["number"], look["boundary"]) for look in looks(clinic)] == [(1, 2)]
    assert actions(clinic, "look.taken")[0]["skipped_boundaries"] == [1]
    clinic.assert_history_holds()


def test_the_last_boundary_ends_enrolment_and_publishes_no_plan(clinic):
    clinic.start()
    clinic.record(clinic.enrol(120), succeed=("alder",))
    assert clinic.tick() == []
    trial = clinic.coordinator.get("/trials/t")
    assert (trial["status"], trial["plan"]) == ("follow_up", 1)
    assert actions(clinic, "enrolment.ended") == [{"cause": "sample_size", "skipped_boundaries": [1, 2]}]
    clinic.assert_history_holds()


def test_a_pausing_schedule_enrols_nobody_until_the_look_has_run(clinic):
    clinic.start(schedule={"type": "counts", "at": [30], "while_waiting": "pause"})
    ids = clinic.enrol(28)
    crowd = {"participants": [{"id": id} for id in "xyz"]}
    assert clinic.coordinator.post("/trials/t/cohorts", crowd, expect=409)["places_left"] == 2
    ids += clinic.enrol(2)
    assert clinic.coordinator.get("/trials/t")["status"] == "paused"
    assert "until the next look" in clinic.coordinator.post("/trials/t/cohorts", crowd, expect=409)["detail"]
    clinic.record(ids)
    clinic.tick()
    clinic.coordinator.post("/trials/t/cohorts", crowd, expect=201)
    clinic.assert_history_holds()


def test_an_overdue_look_is_reported_once_and_runs_only_with_the_committees_approval(either_clinic):
    clinic = either_clinic
    clinic.start(outcome=BINARY | {"follow_up_days": 5})
    ids = clinic.enrol(30)
    clinic.wait(days=18)
    clinic.record(ids[:20])
    approval = "/trials/t/looks/approve-short-data", {"reason": "A site has closed."}
    assert clinic.tick() == []
    clinic.committee.post(*approval, expect=409)
    clinic.wait(days=1)
    assert clinic.tick() == ["the look at boundary 1 is overdue"]
    clinic.wait(days=300)
    clinic.record(ids[20:21])
    assert clinic.tick() == []
    assert clinic.manager.get("/trials/t")["look_overdue"]
    clinic.statistician.post(*approval, expect=403)
    clinic.committee.post(*approval)
    clinic.tick()
    assert len(looks(clinic)) == 1
    assert not clinic.manager.get("/trials/t")["look_overdue"]
    clinic.assert_history_holds()


def test_calendar_looks_keep_local_time_and_catch_up_after_downtime(clinic):
    assert clinic.start(schedule=CALENDAR)["boundaries"] == ["2030-02-01T09:00:00Z"]
    clinic.record(clinic.enrol(20))
    clinic.wait(days=31, seconds=-1)
    assert clinic.tick() == []
    clinic.wait(seconds=1)
    assert len(clinic.tick()) == 1
    clinic.wait(days=28 + 31 + 30, hours=-1)  # 09:00 on 1 May in London, with the clocks gone forward
    clinic.tick()
    assert [look["boundary"] for look in looks(clinic)] == [1, 4]
    assert actions(clinic, "look.taken")[1]["skipped_boundaries"] == [2, 3]
    clinic.assert_history_holds()


def test_a_pausing_calendar_holds_enrolment_from_the_date_on(clinic):
    clinic.start(schedule=CALENDAR | {"while_waiting": "pause"})
    ids = clinic.enrol(20)
    clinic.wait(days=31)
    clinic.coordinator.post("/trials/t/participants", {"id": "x"}, expect=409)
    clinic.record(ids)
    clinic.tick()
    clinic.coordinator.post("/trials/t/participants", {"id": "x"}, expect=201)
    clinic.assert_history_holds()


def test_enrolment_ends_when_one_arm_is_left_without_saying_why(clinic):
    clinic.start(blinding="blinded")
    clinic.record(clinic.enrol(30), succeed=("birch",))
    clinic.tick()
    assert clinic.coordinator.get("/trials/t")["status"] == "follow_up"
    refusal = clinic.coordinator.post("/trials/t/participants", {"id": "x"}, expect=409)
    assert refusal["detail"] == "Enrolment has ended."
    clinic.assert_history_holds()


def test_a_winner_can_go_on_being_given_unrandomised_and_looks_end(clinic):
    schedule = {"type": "counts", "at": [30, 60], "while_waiting": "pause"}
    clinic.start(policy={"on_winner": "continue"}, schedule=schedule)
    clinic.record(clinic.enrol(30), succeed=("birch",))
    clinic.tick()
    clinic.record(clinic.enrol(90))
    assert clinic.tick() == []
    later = clinic.statistician.items("/trials/t/participants?after=30")
    assert {(each["arm"], each["randomised"]) for each in later} == {("birch", False)}
    clinic.assert_history_holds()


def test_a_trailing_control_stays_open_and_the_committee_is_told(clinic):
    clinic.start(control="cedar")
    clinic.record(clinic.enrol(30), succeed=("alder", "birch"))
    clinic.tick()
    assert "cedar" in open_arms(clinic)
    assert [alert["code"] for alert in clinic.committee.get("/trials/t/looks/1")["alerts"]] == [
        "control_trails"
    ]


def test_enrolment_ends_when_only_the_control_is_left(clinic):
    clinic.start(control="cedar")
    clinic.record(clinic.enrol(30), succeed=("cedar",))
    clinic.tick()
    assert (open_arms(clinic), clinic.manager.get("/trials/t")["status"]) == (["cedar"], "follow_up")


def test_a_late_correction_leaves_the_decision_and_shows_that_it_would_have_differed(either_clinic):
    clinic = either_clinic
    clinic.start()
    ids = clinic.enrol(30)
    clinic.record(ids, succeed=("alder", "birch"))
    clinic.tick()
    before = clinic.statistician.get("/trials/t/looks/1")
    assert before["with_corrections"] is None
    wronged = [id for id, arm in clinic.arms().items() if arm == "cedar"]
    rows = [{"participant": id, "value": 1} for id in wronged]
    clinic.coordinator.post("/trials/t/outcomes", {"outcomes": rows, "reason": "Codes were swapped."})
    after = clinic.statistician.get("/trials/t/looks/1")
    assert (after["arms"], open_arms(clinic)) == (before["arms"], ["alder", "birch"])
    revised = after["with_corrections"]
    assert (revised["corrected_outcomes"], revised["decision_differs"]) == (len(wronged), True)
    known = clinic.statistician.items("/trials/t/looks/1/outcomes?limit=7")
    assert [each["id"] for each in known] == ids
    assert {each["value"] for each in known if each["arm"] == "cedar"} == {0}
    clinic.assert_history_holds()


def test_enrolment_during_a_look_is_not_held_up_or_lost(clinic, monkeypatch):
    clinic.start()
    clinic.record(clinic.enrol(30), succeed=("alder", "birch"))
    take_look = trial_looks.take_look
    monkeypatch.setattr(trial_looks, "take_look", lambda *given: (clinic.enrol(5), take_look(*given))[1])
    clinic.tick()
    assert (looks(clinic)[0]["enrolled"], clinic.manager.get("/trials/t")["enrolled"]) == (30, 35)
    clinic.assert_history_holds()


def test_one_trials_failure_is_reported_and_holds_up_no_other(clinic, monkeypatch):
    for trial in ("faulty", "t"):
        clinic.start(id=trial)
        clinic.record(clinic.enrol(30, trial), trial=trial)
    take_look = trial_looks.take_look

    def fail_on_one(rules, *rest):
        if rules.protocol.id == "faulty":
            raise ValueError("alder leads")
        return take_look(rules, *rest)

    with monkeypatch.context() as patch:
        patch.setattr(trial_looks, "take_look", fail_on_one)
        passes = scheduler.tick(clinic.service)
    assert {each.trial: each.failure for each in passes} == {"faulty": "ValueError", "t": None}
    assert len(looks(clinic)) == 1
    assert clinic.manager.get("/trials/faulty")["scheduler_failing"]
    clinic.wait(seconds=2)
    assert len(clinic.tick()) == 1
    assert not clinic.manager.get("/trials/faulty")["scheduler_failing"]


def test_a_clock_that_was_once_ahead_stalls_no_look(clinic):
    clinic.start()
    clinic.wait(days=30)
    ids = clinic.enrol(30)
    clinic.tick()
    clinic.wait(days=-30)
    clinic.record(ids)
    assert clinic.tick() == ["look 1 ran and plan 2 was published"]
