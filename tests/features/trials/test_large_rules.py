"""A rule with many covariates is recorded as its changes, and is still the rule that the data give."""

import json
from contextlib import closing
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from armwise import verify
from armwise.methods import versions
from armwise.runtime.recent import Recent
from armwise.storage.home import Home
from tests.support.clinic import Clinic
from tests.support.histories import Forgery
from tests.support.linear import with_numbers

REASON = {"reason": "It was needed."}


def start(clinic, policy="linucb", arms=3, numbers=50, **changes):
    protocol = with_numbers(policy, arms, numbers, 2000) | {"blinding": "blinded", "schedule": {"every": 10}}
    clinic.manager.post("/trials", protocol | changes)
    clinic.manager.post("/trials/t/activate")


def treat(clinic, count):
    trial = clinic.manager.get("/trials/t")
    chance, names = Random(trial["enrolled"]), trial["protocol"]["covariates"]
    cohort = [
        {"id": f"p{number}", "covariates": {name: round(chance.uniform(-1, 1), 3) for name in names}}
        for number in range(trial["enrolled"], trial["enrolled"] + count)
    ]
    clinic.coordinator.post("/trials/t/cohorts", {"participants": cohort})
    rows = [{"participant": each["id"], "value": chance.gauss(0, 1)} for each in cohort]
    clinic.coordinator.post("/trials/t/outcomes", {"outcomes": rows})
    clinic.tick()


def rule_in_force(clinic):
    number = clinic.statistician.get("/trials/t/plans/current")["number"]
    return clinic.statistician.get(f"/trials/t/plans/{number}/rule")


def record_whole_rules_every(monkeypatch, looks):
    method = replace(versions.current_method(), looks_between_whole_rules=looks)
    monkeypatch.setitem(versions.METHODS, method.number, method)


@pytest.mark.slow
def test_a_blinded_trial_with_fifty_covariates_stores_under_ten_kilobytes_a_participant(home):
    with closing((clinic := Clinic(home)).service):
        start(clinic, arms=8)
        for _ in range(52):
            treat(clinic, 10)
        clinic.assert_history_holds()
    assert home.sqlite_file.stat().st_size / 520 < 10_000


@pytest.mark.parametrize("policy", ["linucb", "suplinucb"])
def test_the_changes_give_the_rules_and_arms_that_whole_rules_would(tmp_path, monkeypatch, policy):
    def run(looks_between):
        record_whole_rules_every(monkeypatch, looks_between)
        with closing((clinic := Clinic(Home(tmp_path / str(looks_between)))).service):
            start(clinic, policy, numbers=30)
            # The large batch changes a model by more terms than are worth recording.
            for count in (10, 10, 10, 150, 10, 10, 10):
                treat(clinic, count)
                if count == 150:
                    clinic.coordinator.post(
                        "/trials/t/participants/p3/withdraw", REASON | {"from": "data_use"}
                    )
            clinic.assert_history_holds()
            return rule_in_force(clinic)["arrays"], clinic.arms(), len(clinic.bundle())

    (whole, arms, size), (rebuilt, same_arms, smaller) = run(1), run(50)
    assert same_arms == arms and smaller < size
    for name, values in whole.items():
        np.testing.assert_allclose(rebuilt[name], values, rtol=0, atol=1e-9)


def test_a_rule_recorded_as_changes_serves_approvals_suspensions_and_corrections(either_clinic):
    clinic = either_clinic
    start(clinic, approval="committee")
    for look in (1, 2, 3):
        treat(clinic, 10)
        clinic.committee.post(f"/trials/t/looks/{look}/approve", REASON | {"meeting_date": "2030-01-01"})
    rule = rule_in_force(clinic)
    clinic.committee.post("/trials/t/arms/arm0/suspend", REASON)
    assert rule_in_force(clinic)["sha256"] == rule["sha256"]
    clinic.coordinator.put("/trials/t/participants/p1/outcome", REASON | {"value": 9})
    assert clinic.statistician.get("/trials/t/looks/3")["with_corrections"]["shares_differ"]
    clinic.service.randomisers = Recent(1)  # as after a restart
    treat(clinic, 10)
    clinic.assert_history_holds()


def test_a_kept_rule_keeps_its_name_and_is_not_recorded_again(clinic):
    start(clinic, numbers=26)
    for _ in range(2):
        treat(clinic, 900)
    switched = rule_in_force(clinic)
    treat(clinic, 10)
    kept = rule_in_force(clinic)
    assert (kept["look"], kept["sha256"]) == (switched["look"] + 1, switched["sha256"])
    look = Forgery(clinic.bundle()).find("look.taken", -1)
    assert look["results"]["state"]["rule"]["changes"]["models"] == []
    assert len(json.dumps(look)) < 4000


def nudge_a_term(rule):
    rule["changes"]["models"][0]["terms"][0][0] *= 1.001


def name_another_rule(rule):
    rule["sha256"] = "0" * 64


def start_from_another_look(rule):
    rule["since"] = 0


@pytest.mark.parametrize("change", [nudge_a_term, name_another_rule, start_from_another_look])
def test_forged_changes_are_caught_at_their_look(clinic, change):
    start(clinic)
    treat(clinic, 10)
    treat(clinic, 10)
    forgery = Forgery(clinic.bundle())
    look = forgery.find("look.taken", 1)
    change(look["results"]["state"]["rule"])
    failure = verify(forgery.signed_with(clinic.service.keys)).failure
    assert failure.entry == forgery.entries.index(look) + 1


def test_a_wrong_rule_is_caught_even_if_it_is_rightly_named(clinic, monkeypatch):
    start(clinic)
    with monkeypatch.context() as patch:
        patch.setattr("armwise.methods.policies.covariates.changes._ROUNDING", 0.5)
        treat(clinic, 10)
    verdict = clinic.statistician.get("/trials/t/audit/check")
    assert "not what the recorded outcomes give" in verdict["problem"]
