"""Events that are entered before anyone's survival must not turn a trial's result round."""

import numpy as np
import pytest

from armwise.trial.roster import NO_DAYS, STATUS_CODES, Roster

DEATH = {"name": "death", "type": "time_to_event", "better": "later", "follow_up_days": 28}
ARMS = [{"id": "usual"}, {"id": "drug"}]


def deaths_alone(clinic, **design):
    """Twice as many die on the drug, but later in their month. Nobody enters the survivors."""
    clinic.start(arms=ARMS, control="usual", outcome=DEATH, sample_size=600, **design)
    clinic.enrol(300)
    clinic.wait(days=40)
    by_arm = {arm: [id for id, own in clinic.arms().items() if own == arm] for arm in ("usual", "drug")}
    days = {id: 1 + place // 4 for place, id in enumerate(by_arm["usual"][:20])}
    days |= {id: 10 + place // 4 for place, id in enumerate(by_arm["drug"][:50])}
    rows = [{"participant": id, "event": True, "days": day} for id, day in days.items()]
    clinic.coordinator.post("/trials/t/outcomes", {"outcomes": rows})
    clinic.tick()
    return days, by_arm


def test_a_look_on_deaths_alone_sees_the_harm(clinic):
    deaths_alone(clinic, schedule={"at": [300]}, analysis={"expected_events": 140})
    assert clinic.committee.get("/trials/t/looks/1")["arms"][1]["against_control"]["statistic"] < -3
    (drug,) = clinic.statistician.get("/trials/t/analysis")["arms"]
    assert drug["raw_estimate"] == pytest.approx(2.5, rel=0.1) and not drug["rejected"]
    clinic.assert_history_holds()


def test_corrections_that_reverse_the_final_look_are_reported(clinic):
    design = {"schedule": {"counting": "events", "batches": 1, "final": 70}}
    clinic.start(arms=ARMS, control="usual", outcome=DEATH, sample_size=300, **design)
    clinic.enrol(300)
    clinic.wait(days=28)
    by_arm = {arm: [id for id, own in clinic.arms().items() if own == arm] for arm in ("usual", "drug")}
    dead = [*by_arm["usual"][:50], *by_arm["drug"][:20]]
    rows = [{"participant": id, "event": id in dead, "days": 9 if id in dead else 28} for id in clinic.arms()]
    clinic.coordinator.post("/trials/t/outcomes", {"outcomes": rows})
    clinic.tick()
    assert (
        "shows that drug beat the control on death"
        in clinic.committee.get("/trials/t/looks/1")["explanation"]
    )

    alive = [{"participant": id, "event": False, "days": 28} for id in dead[:28]]
    clinic.coordinator.post("/trials/t/outcomes", {"outcomes": alive, "reason": "Wrong ward."})
    assert clinic.committee.get("/trials/t/looks/1")["with_corrections"]["decision_differs"]
    assert "it would not have" in clinic.statistician.send("GET", "/trials/t/analysis/report").text


def test_a_number_is_never_taken_for_the_place_of_a_named_level(clinic):
    scale = {"type": "ordinal", "levels": ["0", "1", "2", "dead"], "better": "lower", "follow_up_days": 0}
    clinic.start(outcome=scale)
    clinic.enrol(2)
    assert (
        clinic.coordinator.put("/trials/t/participants/p1/outcome", {"value": 2})["outcome"]["value"] == "2"
    )
    assert (
        "Unknown level '4'"
        in clinic.coordinator.put("/trials/t/participants/p2/outcome", {"value": 4}, expect=422)["detail"]
    )


def everyone_enrolled(clinic, **design):
    clinic.start(arms=ARMS, control="usual", outcome=DEATH, **{"sample_size": 300} | design)
    clinic.enrol(300)
    return [[id for id, own in clinic.arms().items() if own == arm] for arm in ("usual", "drug")]


def report(clinic, event, days_by_id, **more):
    rows = [{"participant": id, "event": event, "days": days} for id, days in days_by_id.items()]
    clinic.coordinator.post("/trials/t/outcomes", {"outcomes": rows, **more})


def final_look_on_deaths_alone(clinic, final=70):
    schedule = {"counting": "events", "batches": 1, "final": final}
    arms = everyone_enrolled(clinic, schedule=schedule)
    clinic.wait(days=30)
    return arms


def drug_result(clinic):
    return clinic.statistician.get("/trials/t/analysis")["arms"][0]


def test_stale_contacts_do_not_turn_harm_into_benefit(clinic):
    usual, drug = final_look_on_deaths_alone(clinic, 60)
    clinic.wait(days=70)
    report(clinic, True, {id: 1 + place % 14 for arm in (usual, drug) for place, id in enumerate(arm[:20])})
    report(clinic, True, {id: 15 + place % 13 for place, id in enumerate(drug[20:40])})
    clinic.tick()
    clinic.wait(days=60)
    clinic.tick()
    clinic.committee.post("/trials/t/looks/approve-short-data", {"reason": "Sites report only deaths."})
    clinic.tick()
    assert drug_result(clinic)["raw_estimate"] == pytest.approx(2, rel=0.1)


def test_an_arm_whose_reports_come_late_is_no_silent_success(clinic):
    usual, drug = final_look_on_deaths_alone(clinic)
    for arm, seen in ((usual, 28), (drug, 10)):
        deaths = {id: 1 + place // 2 for place, id in enumerate(arm[: 2 * seen])}
        report(clinic, True, deaths)
        report(clinic, False, {id: seen for id in arm if id not in deaths})
    clinic.tick()
    found = clinic.statistician.get("/trials/t/analysis")
    assert found["arms"][0]["rejected"] and "reported at once" in found["cautions"][0]
    report(clinic, False, dict.fromkeys(drug[20:], 28))
    assert clinic.statistician.get("/trials/t/analysis")["cautions"] == found["cautions"]
    clinic.assert_history_holds()


@pytest.mark.parametrize("status", ["missing", "withdrawn"])
def test_giving_up_on_the_unheard_leaves_the_final_look_as_it_was(clinic, status):
    usual, drug = final_look_on_deaths_alone(clinic)
    report(clinic, True, {id: 1 + place % 27 for place, id in enumerate(usual[:43] + drug[:27])})
    clinic.tick()
    before = drug_result(clinic)
    rows = [{"participant": id, "status": status} for id in drug[27:47]]
    clinic.coordinator.post("/trials/t/outcomes", {"outcomes": rows})
    assert before["rejected"] and drug_result(clinic) == before


def test_moving_the_latest_event_is_one_correction(clinic):
    usual, drug = final_look_on_deaths_alone(clinic)
    report(clinic, True, dict.fromkeys(usual[:40] + drug[:29], 5) | {drug[29]: 20})
    clinic.tick()
    report(clinic, True, {drug[29]: 18}, reason="Misread.")
    assert clinic.committee.get("/trials/t/looks/1")["with_corrections"]["corrected_outcomes"] == 1


def test_a_roster_built_in_steps_is_the_one_built_at_once():
    missing, contact = (
        (1, STATUS_CODES["missing"], np.nan, NO_DAYS, 0, 5),
        (1, STATUS_CODES["recorded"], 0, 9, 0, 8),
    )
    stepwise = Roster.of([(0, 1, 0, True, 0)], [missing]).extended([], [contact])
    assert stepwise.reports.tolist() == Roster.of([(0, 1, 0, True, 0)], [missing, contact]).reports.tolist()


@pytest.mark.parametrize("leaving", ["missing", "follow_up", "data_use"])
def test_someone_never_contacted_can_leave_between_looks(clinic, leaving):
    schedule = {"counting": "events", "at": [40, 70], "final": 100}
    usual, drug = everyone_enrolled(clinic, sample_size=400, schedule=schedule)
    clinic.wait(days=15)
    report(clinic, True, {id: 1 + place % 14 for place, id in enumerate(usual[:22] + drug[:18])})
    clinic.tick()
    if leaving == "missing":
        clinic.coordinator.put(f"/trials/t/participants/{drug[60]}/outcome", {"status": "missing"})
    else:
        body = {"from": leaving, "reason": "Moved."}
        clinic.coordinator.post(f"/trials/t/participants/{drug[60]}/withdraw", body)
    clinic.wait(days=10)
    report(clinic, True, {id: 15 + place % 9 for place, id in enumerate(usual[30:45] + drug[30:45])})
    clinic.tick()
    assert clinic.committee.get("/trials/t/looks/2")["arms"][1]["n"] == len(drug) - (leaving == "data_use")
    assert drug_result(clinic)["n"] == len(drug) - (leaving == "data_use")
    clinic.assert_history_holds()


def test_a_withdrawal_is_not_the_first_report_that_a_look_waits_for(clinic):
    usual, _ = everyone_enrolled(
        clinic, sample_size=600, schedule={"at": [300]}, analysis={"expected_events": 99}
    )
    clinic.wait(days=5)
    clinic.coordinator.post(
        f"/trials/t/participants/{usual[0]}/withdraw", {"from": "follow_up", "reason": "Moved."}
    )
    clinic.tick()
    assert clinic.committee.get("/trials/t")["looks"] == 0
    report(clinic, False, {usual[1]: 4})
    clinic.tick()
    assert clinic.committee.get("/trials/t")["looks"] == 1
