"""The linear policies through the service, with every history verified."""

import re

import pytest

from armwise.storage.rosters import Rosters
from tests.support.linear import COVARIATE_POLICIES, COVARIATES, DOSES, covariates_of, personalised, treat
from tests.support.protocols import BINARY

REASON = {"reason": "It was needed."}
MEETING = REASON | {"meeting_date": "2030-01-01"}
every_policy = pytest.mark.parametrize("policy", COVARIATE_POLICIES)
both_rules = pytest.mark.parametrize("rule", ["calibrated", "textbook"])


def shares(clinic, covariates, **more):
    plan = clinic.statistician.post("/trials/t/plans/shares", {"covariates": covariates, **more})
    return {arm["id"]: arm["share"] for arm in plan["arms"]}


def close_and_verify(clinic):
    clinic.assert_history_holds()
    clinic.manager.post("/trials/t/close", REASON)
    clinic.assert_history_holds()


@pytest.mark.slow
@every_policy
@both_rules
def test_a_covariate_trial_runs_to_closure_and_verifies(clinic, policy, rule):
    clinic.start(**personalised(policy, rule, blinding="blinded"))
    treat(clinic, 120)
    looks, plans = (clinic.statistician.items(f"/trials/t/{name}") for name in ("looks", "plans"))
    assert len(plans) == len(looks) + 1 > 2
    for each in clinic.statistician.items("/trials/t/participants")[::17]:
        assert each["probabilities"] == pytest.approx(shares(clinic, each["covariates"], plan=each["plan"]))
    close_and_verify(clinic)
    found = clinic.statistician.get("/trials/t/analysis")
    assert (found["status"], found["test"], found["rule"]["scored"]) == ("final", "doubly_robust", 110)


@every_policy
def test_the_rule_learns_who_needs_which_arm(clinic, policy):
    clinic.start(**personalised(policy, sample_size=400, schedule={"every": 100}))
    treat(clinic, 300)
    assert shares(clinic, {"age": 20})["alder"] > 0.9 < shares(clinic, {"age": 88})["cedar"]


@pytest.mark.parametrize("policy", ["linucb", "suplinucb"])
def test_a_blinded_trials_plans_do_not_show_when_the_rule_switched(clinic, policy):
    clinic.start(**personalised(policy, sample_size=200, blinding="blinded"))
    treat(clinic, 190, lambda covariates, arm: int(arm == "alder"))
    assert clinic.coordinator.get("/trials/t/plans/current")["number"] == 20
    assert not clinic.auditor.items("/trials/t/audit?action=rule.kept")
    assert len({plan["rule"]["sha256"] for plan in clinic.statistician.items("/trials/t/plans")}) < 20
    close_and_verify(clinic)


def test_a_boundary_without_a_switch_stores_no_look(either_clinic):
    clinic = either_clinic
    trial = clinic.start(**personalised("linucb", sample_size=300, schedule={}))
    assert trial["boundaries"] == list(range(10, 301, 10))
    events = treat(clinic, 290)
    kept = [each["details"]["boundary"] for each in clinic.auditor.items("/trials/t/audit?action=rule.kept")]
    looks = clinic.statistician.items("/trials/t/looks")
    assert sorted(kept + [look["boundary"] for look in looks]) == list(range(1, 30)) and len(events) == 29
    assert kept and all(look["model"]["layers"][0]["doublings"] > 1 for look in looks)
    assert clinic.coordinator.get("/trials/t/plans/current")["number"] == len(looks) + 1
    clinic.assert_history_holds()


@every_policy
def test_late_withdrawn_and_corrected_outcomes_and_a_restart_leave_a_history_that_verifies(clinic, policy):
    clinic.start(**personalised(policy))
    treat(clinic, 40)
    first = clinic.statistician.get("/trials/t/participants/p1")["outcome"]["value"]
    clinic.coordinator.put("/trials/t/participants/p1/outcome", REASON | {"value": 1 - first})
    clinic.coordinator.post("/trials/t/participants/p2/withdraw", REASON | {"from": "data_use"})
    clinic.coordinator.put("/trials/t/participants/p3/outcome", REASON | {"status": "missing"})
    treat(clinic, 20)
    clinic.coordinator.put("/trials/t/participants/p3/outcome", REASON | {"value": 1})
    clinic.service.rosters = Rosters()
    treat(clinic, 40)
    revised = clinic.statistician.get("/trials/t/looks/1")["with_corrections"]
    assert revised["corrected_outcomes"] >= 2 and revised["shares_differ"]
    close_and_verify(clinic)


@every_policy
def test_suspensions_overrides_and_emergencies_bind_the_rule(clinic, policy):
    clinic.start(**personalised(policy, approval="committee", schedule={"every": 30}, control="birch"))
    treat(clinic, 30)
    assert set(shares(clinic, {"age": 20}).values()) == {1 / 3}
    clinic.committee.post("/trials/t/arms/alder/suspend", REASON)
    clinic.committee.post("/trials/t/looks/1/approve", MEETING)
    assert shares(clinic, {"age": 20})["alder"] == 0
    treat(clinic, 10)
    clinic.committee.post("/trials/t/arms/alder/reinstate", REASON)
    assert shares(clinic, {"age": 20})["alder"] > 0
    by_hand = {"participant": {"id": "p41"}, "arm": "cedar", "allocated_at": "2030-01-01T09:00:00Z", **REASON}
    assert "age" in clinic.coordinator.post("/trials/t/emergency-allocations", by_hand, expect=422)["detail"]
    by_hand["participant"]["covariates"] = {"age": 50}
    clinic.coordinator.post("/trials/t/emergency-allocations", by_hand)
    clinic.record(["p41"])
    treat(clinic, 20)
    clinic.committee.post("/trials/t/looks/2/override", MEETING | {"keep_arms": ["alder", "birch"]})
    treat(clinic, 20)
    arms = list(clinic.arms().values())
    assert "alder" not in arms[30:40] and "cedar" not in arms[61:]
    assert shares(clinic, {"age": 20})["birch"] >= 0.5
    assert [arm["n"] for arm in clinic.committee.get("/trials/t/looks/2")["arms"]] == [
        (arms[:40] + arms[41:61]).count(arm) for arm in ("alder", "birch", "cedar")
    ]
    close_and_verify(clinic)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({}, "age: Required. Give a number from 18 to 90"),
        ({"age": None}, "age: Required"),
        ({"age": 17.9}, "age: Must be from 18 to 90"),
        ({"age": "40"}, "age: Must be a number"),
        ({"age": True}, "age: Must be a number"),
        ({"age": 40, "gene": "GG"}, "gene: Unknown level 'GG'"),
        ({"age": 40, "gene": ["AA"]}, "gene: Must be text"),
        ({"age": 40, "gen": "AA"}, "gen: Unknown covariate. Did you mean 'gene'"),
    ],
)
def test_bad_covariates_are_refused_by_name(clinic, given, message):
    clinic.start(**personalised("linucb"))
    refused = clinic.coordinator.post("/trials/t/participants", {"id": "p1", "covariates": given}, expect=422)
    asked = clinic.statistician.post("/trials/t/plans/shares", {"covariates": given}, expect=422)
    assert message in refused["detail"] and message in asked["detail"]
    assert clinic.manager.get("/trials/t")["enrolled"] == 0


def test_one_early_outcome_does_not_keep_the_next_look_from_learning(clinic):
    clinic.start(**personalised("distributional"))
    ids = clinic.enrol(60, covariates={"age": 40})
    for reported in (ids[:30] + ids[-1:], ids[30:-1]):
        clinic.record(reported, ["alder"])
        clinic.tick()
    assert len({plan["rule"]["sha256"] for plan in clinic.statistician.items("/trials/t/plans")}) == 3
    close_and_verify(clinic)


def test_a_retry_may_leave_out_an_unknown_covariate_but_not_change_one(clinic):
    clinic.start(**personalised("linucb"))

    def enrol(status, **covariates):
        return clinic.coordinator.post(
            "/trials/t/participants", {"id": "p", "covariates": covariates}, expect=status
        )

    assert enrol(201, age=40, gene=None) == enrol(200, age=40.0)
    enrol(409, age=41)


def test_a_rule_is_an_interim_result_and_each_reading_is_recorded(clinic):
    clinic.start(**personalised("linucb"))
    treat(clinic, 20)
    plan = clinic.coordinator.get("/trials/t/plans/current")
    assert plan["by_covariates"] and not re.search("share|rule", str(plan))
    rule = clinic.committee.get("/trials/t/plans/3/rule")
    assert rule["sha256"] == clinic.committee.get("/trials/t/plans/current")["rule"]["sha256"]
    assert [column["covariate"] for column in rule["encoding"]["columns"]] == ["age", "gene", "gene", "gene"]
    shares(clinic, covariates_of(1))
    reads = clinic.auditor.items("/trials/t/audit?action=unblinded_data.read")
    assert [each["details"]["what"] for each in reads] == ["plan rule", "shares for covariates"]
    assert not re.search(
        b'estimate|layer|masses|sha256\\\\?":\\\\?"' + rule["sha256"].encode(), clinic.bundle("auditor")
    )
    clinic.statistician.get("/trials/t/plans/4/rule", expect=404)
    clinic.manager.post("/trials/t/close", REASON)
    assert clinic.coordinator.get("/trials/t/plans/3/rule") == rule


def test_reports_show_no_fixed_shares_for_a_rule_and_exports_carry_the_covariates(clinic):
    clinic.start(**personalised("linucb", control="birch"))
    treat(clinic, 20)
    closed = clinic.committee.send("GET", "/trials/t/looks/1/closed-report")
    clinic.manager.post("/trials/t/close", REASON)
    final = clinic.statistician.send("GET", "/trials/t/analysis/report")
    assert (closed.status_code, final.status_code) == (200, 200)
    assert "Share of the next batch" not in closed.text and re.search(r"\d+ \(open\)", final.text)
    assert '"covariate_age","covariate_gene"' in clinic.manager.send("GET", "/trials/t/participants.csv").text


def test_a_participant_whom_the_rule_leaves_one_arm_is_not_called_randomised(clinic):
    clinic.start(**personalised("distributional"))
    treat(clinic, 120)
    everyone = clinic.statistician.items("/trials/t/participants")
    by_chance = [max(each["probabilities"].values()) < 1 for each in everyone]
    assert [each["randomised"] for each in everyone] == by_chance and not all(by_chance)
    assert sum(arm["n"] for arm in clinic.statistician.get("/trials/t/looks/3")["arms"]) == 90


def test_an_open_trials_staff_are_not_told_that_the_rule_left_one_arm(clinic):
    clinic.start(**personalised("distributional"))
    treat(clinic, 120)
    everyone = clinic.statistician.items("/trials/t/participants")
    forced = next(each["id"] for each in everyone if not each["randomised"])
    seen = [
        *clinic.manager.items("/trials/t/participants"),
        clinic.coordinator.get(f"/trials/t/participants/{forced}"),
        explained := clinic.auditor.get(f"/trials/t/assignments/{forced}"),
    ]
    assert all("arm" in each and "randomised" not in each for each in seen)
    assert "draw" not in explained["explanation"] and "drew" not in explained["explanation"]
    exported = clinic.manager.send("GET", "/trials/t/participants.csv").text
    assert '"arm"' in exported and '"randomised"' not in exported
    assert "left only" in clinic.statistician.get(f"/trials/t/assignments/{forced}")["explanation"]


def test_covariates_are_recorded_under_any_policy(clinic):
    clinic.start(covariates=COVARIATES)
    treat(clinic, 30)
    assert clinic.coordinator.get("/trials/t/participants/p1")["covariates"] == covariates_of(1)
    assert sum(shares(clinic, {"age": 30}).values()) == pytest.approx(1)
    clinic.statistician.get("/trials/t/plans/1/rule", expect=409)
    clinic.assert_history_holds()


@both_rules
def test_g_optimal_shares_by_the_design_drops_by_the_fit_and_verifies(clinic, rule):
    policy = {"type": "g_optimal", "rule": rule, "dose_terms": ["linear"]} | (
        {"constant": 0.9} if rule == "textbook" else {}
    )
    clinic.start(arms=DOSES, policy=policy, sample_size=300, schedule={"type": "counts", "at": [100, 200]})
    assert list(shares(clinic, {}).values()) == pytest.approx([0.47, 0.02, 0.02, 0.02, 0.47], abs=1e-3)
    clinic.committee.post("/trials/t/arms/elm/suspend", REASON)
    assert shares(clinic, {})["damson"] == pytest.approx(0.475, abs=1e-3)
    clinic.committee.post("/trials/t/arms/elm/reinstate", REASON)
    clinic.record(clinic.enrol(100), succeed=["elm"])
    clinic.tick()
    look = clinic.committee.get("/trials/t/looks/1")
    assert [arm["dropped"] for arm in look["arms"]] == [True] * 4 + [False] and look["ending"] == "winner"
    clinic.coordinator.put("/trials/t/participants/p1/outcome", REASON | {"status": "missing"})
    assert not clinic.committee.get("/trials/t/looks/1")["with_corrections"]["decision_differs"]
    close_and_verify(clinic)
    assert clinic.statistician.get("/trials/t/analysis")["arms"][-1]["could_be_best"]


def test_a_look_warns_when_the_linear_model_does_not_fit(clinic):
    policy = {"type": "g_optimal", "dose_terms": ["linear"], "equal_part": 0.5}
    schedule = {"type": "counts", "at": [100]}
    clinic.start(
        arms=DOSES, policy=policy, outcome=BINARY, schedule=schedule, control="alder", approval="committee"
    )
    clinic.record(clinic.enrol(100), succeed=["cedar"])
    clinic.tick()
    look = clinic.committee.get("/trials/t/looks/1")
    assert look["model"]["lack_of_fit"]["freedom"] == 3 and look["model"]["lack_of_fit"]["p_value"] < 1e-6
    assert "lack_of_fit" in [alert["code"] for alert in look["alerts"]]
    clinic.committee.post("/trials/t/looks/1/override", MEETING | {"keep_arms": ["alder", "cedar"]})
    assert [arm for arm, share in shares(clinic, {}).items() if share] == ["alder", "cedar"]
    close_and_verify(clinic)
