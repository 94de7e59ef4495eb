"""Events that are entered before anyone's survival must not turn a trial's result round."""

import pytest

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
