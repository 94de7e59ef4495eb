import pytest

from armwise.runtime.access import Grant
from tests.support.protocols import BINARY

P1, WHY = "/trials/t/participants/p1", {"reason": "Found at monitoring."}
EMERGENCY = "/trials/t/emergency-allocations"


def by_hand(id, arm, at="2030-01-01T09:00:00Z"):
    return {"participant": {"id": id}, "arm": arm, "allocated_at": at, "reason": f"Outage; gave {arm}."}


def counted(clinic):
    return [each["id"] for each in clinic.statistician.items("/trials/t/looks/1/outcomes")]


def test_someone_randomised_in_error_or_in_the_wrong_stratum_keeps_their_arm_and_still_counts(either_clinic):
    clinic = either_clinic
    clinic.start(strata={"sex": ["f", "m"]})
    ids = clinic.enrol(30, strata={"sex": "f"})
    arm = clinic.arms()["p1"]
    clinic.coordinator.post(f"{P1}/wrong-stratum", WHY | {"strata": {"sex": "x"}}, expect=422)
    for _ in range(2):
        clinic.coordinator.post(f"{P1}/randomised-in-error", WHY)
        shown = clinic.coordinator.post(f"{P1}/wrong-stratum", WHY | {"strata": {"sex": "m"}})
    assert (shown["arm"], shown["strata"], shown["true_strata"]) == (arm, {"sex": "f"}, {"sex": "m"})
    assert [each["kind"] for each in shown["incidents"]] == ["randomised_in_error", "wrong_stratum"]
    clinic.record(ids)
    clinic.tick()
    assert counted(clinic) == ids
    clinic.assert_history_holds()


@pytest.mark.parametrize(
    ("scope", "if_pending", "if_recorded"),
    [
        ("treatment", None, "recorded"),
        ("follow_up", "withdrawn", "recorded"),
        ("data_use", "withdrawn", "withdrawn"),
    ],
)
def test_a_withdrawal_gives_up_only_what_the_participant_withdraws(clinic, scope, if_pending, if_recorded):
    clinic.start()
    clinic.record(clinic.enrol(2)[1:])
    outcomes = [
        clinic.coordinator.post(f"/trials/t/participants/{id}/withdraw", WHY | {"from": scope})["outcome"]
        for id in ("p1", "p2")
    ]
    assert [outcome and outcome["status"] for outcome in outcomes] == [if_pending, if_recorded]
    clinic.assert_history_holds()


def test_an_emergency_allocation_takes_a_place_but_is_neither_compared_nor_waited_for(either_clinic):
    clinic = either_clinic
    clinic.start(schedule={"type": "counts", "at": [30], "min_outcomes": 1})
    ids = clinic.enrol(10)
    clinic.manager.post("/trials/t/pause", WHY)
    first = clinic.coordinator.post(EMERGENCY, by_hand("e1", "cedar"), expect=201)
    assert (first["sequence"], first["arm"], first["randomised"]) == (11, "cedar", False)
    assert clinic.coordinator.post(EMERGENCY, by_hand("e1", "cedar"), expect=200) == first
    assert clinic.coordinator.post("/trials/t/participants", {"id": "e1"}, expect=200) == first
    clinic.coordinator.post(EMERGENCY, by_hand("e1", "birch"), expect=409)
    clinic.coordinator.post(EMERGENCY, by_hand("p1", "birch"), expect=409)
    clinic.coordinator.post(EMERGENCY, by_hand("e2", "birch", "2031-01-01T00:00:00Z"), expect=422)
    clinic.coordinator.post(EMERGENCY, by_hand("e2", "birch"), expect=201)
    clinic.manager.post("/trials/t/resume", WHY)
    ids += clinic.enrol(18)
    clinic.record([*ids, "e1"])
    clinic.tick()
    assert counted(clinic) == ids
    clinic.assert_history_holds()


def test_emergency_allocations_fill_the_last_place_and_are_recorded_beyond_it(clinic):
    clinic.start()
    clinic.enrol(119)
    for id in ("e1", "e2"):
        clinic.coordinator.post(EMERGENCY, by_hand(id, "alder"), expect=201)
        assert clinic.manager.get("/trials/t")["status"] == "follow_up"
    clinic.record(clinic.arms())
    clinic.manager.post("/trials/t/close", WHY)
    clinic.coordinator.post(EMERGENCY, by_hand("e3", "alder"), expect=409)
    clinic.assert_history_holds()


def test_in_a_blinded_trial_the_pharmacist_enters_an_emergency_allocation_and_the_arm_stays_hidden(clinic):
    clinic.start(blinding="blinded")
    clinic.coordinator.post(EMERGENCY, by_hand("p1", "cedar"), expect=403)
    code = clinic.pharmacist.post(EMERGENCY, by_hand("p1", "cedar"))["code"]
    assert clinic.pharmacist.get(f"/trials/t/codes/{code}")["arm"] == "cedar"
    seen = [clinic.coordinator.get(P1), clinic.auditor.items("/trials/t/audit?participant=p1")]
    assert "emergency_allocation" in str(seen) and "cedar" not in str(seen)
    clinic.assert_history_holds()


def test_a_correction_after_closure_needs_an_approval_and_is_labelled(either_clinic):
    clinic = either_clinic
    clinic.start()
    clinic.record(clinic.enrol(3))
    correction = WHY | {"value": 1, "approval_reference": "Unlock 1"}
    clinic.coordinator.put(f"{P1}/outcome", correction, expect=422)
    clinic.manager.post("/trials/t/close", WHY)
    assert (
        "approval_reference"
        in clinic.coordinator.put(f"{P1}/outcome", WHY | {"value": 1}, expect=409)["detail"]
    )
    assert clinic.coordinator.put(f"{P1}/outcome", correction)["outcome"]["after_unblinding"]
    assert clinic.auditor.items("/trials/t/audit")[-1]["details"]["after_unblinding"]
    clinic.assert_history_holds()


def test_probing_many_values_without_changing_them_is_recorded_as_a_read(clinic):
    clinic.start()
    ids = clinic.enrol(4)
    clinic.record(ids)
    guess = {"outcomes": [{"participant": id, "value": 1} for id in ids]}
    clinic.coordinator.post("/trials/t/outcomes", guess, expect=409)
    clinic.coordinator.post("/trials/t/outcomes?dry_run=true&reason=x", guess)
    assert len(clinic.auditor.items("/trials/t/audit?action=unblinded_data.read")) == 2


def test_the_worklist_follows_a_look_from_enrolment_to_the_committee(either_clinic):
    clinic = either_clinic
    clinic.start(outcome=BINARY | {"follow_up_days": 10}, approval="committee", sites=["north", "south"])

    def next_look():
        found = clinic.committee.get("/trials/t/worklist")["next_look"]
        return found["waiting_for"], found["expected_at"] and found["expected_at"][:10]

    ids = clinic.enrol(10, site="north")
    clinic.wait(days=5)
    assert next_look() == ("enrolment", "2030-01-26")
    ids += clinic.enrol(20, site="south")
    assert next_look() == ("outcomes", "2030-01-16")
    clinic.wait(days=5)
    clinic.record(ids[:7])
    assert [
        each["id"] for each in clinic.coordinator.items("/trials/t/worklist/overdue-outcomes?limit=2")
    ] == ids[7:10]
    assert (
        clinic.user("south", Grant("coordinator", sites=["south"])).items(
            "/trials/t/worklist/overdue-outcomes"
        )
        == []
    )
    clinic.record(ids[10:], succeed=("alder", "birch", "cedar"))
    assert next_look() == ("follow_up", "2030-01-16")
    clinic.wait(days=5)
    assert next_look()[0] == "scheduler"
    clinic.tick()
    assert next_look() == ("committee", None)
    assert clinic.committee.get("/trials/t/worklist")["overdue_outcomes"] == 3


def test_no_later_report_undoes_a_withdrawal_of_data(clinic):
    clinic.start()
    clinic.record(clinic.enrol(1))
    clinic.coordinator.post(f"{P1}/withdraw", WHY | {"from": "data_use"})
    weekly = {"outcomes": [{"participant": "p1", "value": 1}], **WHY}
    assert clinic.coordinator.post("/trials/t/outcomes", weekly)["left_withdrawn"] == 1
    clinic.coordinator.put(f"{P1}/outcome", WHY | {"value": 1}, expect=409)
    clinic.coordinator.post(f"{P1}/withdraw", WHY | {"from": "treatment"})
    clinic.coordinator.put(f"{P1}/outcome", WHY | {"value": 1})
    clinic.assert_history_holds()
