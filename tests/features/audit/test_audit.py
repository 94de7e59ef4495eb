import pytest

from armwise.storage import facts
from tests.support.protocols import BINARY


@pytest.fixture
def busy(either_clinic):
    clinic = either_clinic
    clinic.start(blinding="blinded")
    clinic.wait(hours=1)
    ids = clinic.enrol(10) + clinic.enrol(20)
    clinic.wait(hours=1)
    clinic.record(ids)
    clinic.wait(hours=1)
    clinic.tick()
    return clinic


def actions(caller, query=""):
    return [entry["action"] for entry in caller.items(f"/trials/t/audit?limit=2&{query}")]


def test_the_ledger_is_filtered_by_time_actor_action_and_participant(busy):
    auditor = busy.auditor
    assert [entry["sequence"] for entry in auditor.items("/trials/t/audit?limit=3")] == list(range(1, 9))
    assert actions(auditor, "actor=manager") == ["trial.registered", "trial.activated", "plan.published"]
    assert actions(auditor, "actor=(scheduler)") == ["look.taken", "plan.published"]
    assert actions(auditor, "action=plan.published") == ["plan.published"] * 2
    assert actions(auditor, "participant=p11") == ["participants.enrolled", "outcomes.recorded"]
    assert actions(auditor, "since=2030-01-01T10:00:01Z&until=2030-01-01T11:00:00Z") == ["outcomes.recorded"]


def test_reads_of_unblinded_data_are_recorded_and_blind_reads_are_not(busy):
    for path in ("", "/plans", "/participants"):
        busy.coordinator.get(f"/trials/t{path}")
    busy.coordinator.get("/trials/t/participants/p3")
    busy.pharmacist.get("/trials/t/codes")
    busy.committee.get("/trials/t/looks")
    busy.statistician.get("/trials/t/participants")
    reads = busy.auditor.items("/trials/t/audit?action=unblinded_data.read")
    assert [(entry["actor"], *entry["details"].values()) for entry in reads] == [
        ("coordinator", "participant", 3),
        ("pharmacist", "codes", None),
        ("committee", "looks", None),
        ("statistician", "participants", None),
    ]


def test_paging_ends_although_each_page_adds_an_entry(busy):
    assert len(busy.statistician.items("/trials/t/audit?limit=1")) == 8


def test_an_assignment_is_explained_as_far_as_the_asker_may_see(busy):
    busy.enrol(1)
    full = busy.statistician.get("/trials/t/assignments/p31")
    assert (full["look"], full["plan_in_force"]["number"], full["enrolled_by"]) == (1, 2, "coordinator")
    assert f"drew {busy.arms()['p31']}" in full["explanation"]
    assert "hidden" in busy.auditor.get("/trials/t/assignments/p31")["explanation"]


def test_a_change_and_its_entry_are_one_transaction(busy, monkeypatch):
    def fail(*arguments):
        raise RuntimeError("p31 is on alder")

    with monkeypatch.context() as patch:
        patch.setattr(facts.assignments, "add", fail)
        assert (
            "alder"
            not in busy.coordinator.post("/trials/t/participants", {"id": "p31"}, expect=500)["detail"]
        )
    assert len(actions(busy.auditor)) == 8
    assert busy.coordinator.post("/trials/t/participants", {"id": "p31"})["sequence"] == 31
    busy.assert_history_holds()


def test_the_ledgers_time_does_not_go_back_with_the_clock(busy):
    busy.wait(days=-1)
    assert (
        busy.coordinator.post("/trials/t/participants", {"id": "x"})["assigned_at"] == "2030-01-01T12:00:00Z"
    )
    busy.assert_history_holds()


def test_an_auditor_cannot_count_early_events_by_arm_in_an_open_trial(clinic):
    clinic.start(outcome=BINARY | {"follow_up_days": 30})
    clinic.enrol(3)
    by_hand = {
        "participant": {"id": "e"},
        "arm": "birch",
        "allocated_at": clinic.now.isoformat(),
        "reason": "Outage.",
    }
    clinic.coordinator.post("/trials/t/emergency-allocations", by_hand)
    seen = [clinic.auditor.get(f"/trials/t/{path}") for path in ("audit", "assignments/p1")]
    assert "'arm'" not in str(seen) and b'"arm":' not in clinic.bundle("auditor")
    assert clinic.bundle("statistician").count(b'"arm":') == 4
    clinic.assert_history_holds()


def test_each_entry_gives_the_ids_of_the_participants_whom_it_numbers(busy):
    busy.unblinder.post("/trials/t/participants/p12/unblind", {"reason": "Overdose."})
    entries = {entry["action"]: entry["participant_ids"] for entry in busy.auditor.items("/trials/t/audit")}
    assert entries["participant.unblinded"] == {"12": "p12"}
    assert entries["outcomes.recorded"] == {str(number): f"p{number}" for number in range(1, 31)}
    assert entries["look.taken"] == {}


def test_the_reason_for_a_correction_is_kept_from_an_auditor_until_closure(busy):
    def reason():
        return busy.auditor.items("/trials/t/audit?action=outcomes.recorded")[-1]["details"].get("reason")

    busy.coordinator.put("/trials/t/participants/p1/outcome", {"value": 1, "reason": "It was 1."})
    assert reason() is None
    busy.assert_history_holds()
    busy.manager.post("/trials/t/close", {"reason": "Done."})
    assert reason() == "It was 1."
