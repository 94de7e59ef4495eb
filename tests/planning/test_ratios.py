"""Arms that share in fixed ratios, from the design to the final report."""

import math
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from scipy import stats

import armwise
from armwise import tuning
from armwise.errors import Invalid
from armwise.ledger import records
from armwise.methods.policies.shares import shares_from
from armwise.planning.report.page import simulation_report
from armwise.protocol import load_protocol
from armwise.protocol.files import as_protocol
from tests.support.histories import Forgery
from tests.support.linear import personalised
from tests.support.protocols import ARMS, BINARY, protocol
from tests.support.restores import WHY

T = "/trials/t"
PLAIN = Path(__file__).parents[2] / "examples" / "plain-2to1.toml"


def arms(*ratios):
    return [{"id": arm, "ratio": ratio} for arm, ratio in zip(ARMS, ratios, strict=False)]


def weights(clinic):
    plan = Forgery(clinic.bundle()).find(records.PLAN_PUBLISHED, -1)
    return [arm["weight"] for arm in plan["results"]["arms"]]


def test_open_arms_keep_their_ratios_exactly_through_a_suspension_and_a_drop(either_clinic):
    clinic = either_clinic
    clinic.start(arms=arms(4, 3, 6))
    assert weights(clinic) == [4, 3, 6]
    clinic.committee.post(f"{T}/arms/birch/suspend", WHY)
    assert weights(clinic) == [2, 0, 3]
    clinic.committee.post(f"{T}/arms/birch/reinstate", WHY)
    clinic.record(clinic.enrol(30), succeed=("alder", "birch"))
    clinic.tick()
    assert weights(clinic) == [4, 3, 0]
    clinic.assert_history_holds()


def test_a_history_whose_ratios_are_slightly_out_fails(clinic):
    clinic.start(arms=arms(2, 1))
    forgery = Forgery(clinic.bundle())
    for arm, weight in zip(
        forgery.find(records.PLAN_PUBLISHED)["results"]["arms"], (200_001, 100_000), strict=True
    ):
        arm["weight"] = weight
    assert not armwise.verify(forgery.signed_with(clinic.service.keys))


def test_with_weighted_shares_ratios_set_the_equal_part_and_the_controls_floor():
    design = load_protocol(protocol(arms=arms(3, 2, 1), control="alder", policy={"allocation": "weighted"}))
    shares = shares_from(np.array([[0.0, 0.0, 1.0]]), np.ones((1, 3), bool), design)
    assert shares[0] == pytest.approx([1 / 2, 0.1 / 3, 1 / 2 - 0.1 / 3])


def test_shares_are_shown_to_staff_only_while_they_are_the_protocols(clinic):
    clinic.start(arms=arms(2, 1, 1), policy={"allocation": "weighted", "risk": 0.0001})
    assert [arm["share"] for arm in clinic.manager.get(f"{T}/plans/current")["arms"]] == [0.5, 0.25, 0.25]
    ids = clinic.enrol(30)
    rows = [{"participant": id, "value": number % 2} for number, id in enumerate(ids)]
    clinic.coordinator.post(f"{T}/outcomes", {"outcomes": rows})
    clinic.tick()
    assert not any("share" in arm for arm in clinic.manager.get(f"{T}/plans/current")["arms"])
    clinic.start(id="blind", arms=arms(2, 1, 1), blinding="blinded")
    assert "arms" not in clinic.manager.get("/trials/blind/plans/current")


def test_a_policy_that_sets_its_own_first_shares_refuses_ratios():
    doses = [arm | {"dose": dose} for dose, arm in enumerate(arms(2, 1, 1))]
    for design in (
        protocol(arms=doses, policy={"type": "g_optimal"}),
        protocol(**personalised("linucb") | {"arms": arms(2, 1, 1)}),
    ):
        with pytest.raises(Invalid) as refusal:
            load_protocol(design)
        assert f"{design['policy']['type']} sets its own shares" in str(refusal.value.errors["arms"])


@pytest.mark.parametrize("ratios", [(2, 1), (1, 2, 2), (5, 1, 1)])
@pytest.mark.parametrize(("kind", "truth"), [("binary", 0.5), ("binary", 0.1), ("continuous", 0)])
def test_no_best_arm_is_dropped_more_often_than_the_risk(ratios, kind, truth):
    design = protocol(arms=arms(*ratios), outcome=BINARY | {"type": kind}, sample_size=2100, schedule={})
    dropped = armwise.simulate(design, [truth] * len(ratios), runs=40_000, compare=False).by_arm("dropped")
    chance, error = max(dropped)
    assert 0.035 < chance <= 0.05 + 3 * error


def test_the_simulators_plain_trial_keeps_the_ratios_and_the_report_says_so():
    simulation = armwise.simulate(protocol(arms=arms(2, 1, 1), control="alder"), [0.3, 0.5, 0.5], runs=2000)
    plain = simulation.to_json()["fixed_equal"]
    assert [arm["enrolled"] for arm in plain["arms"]] == pytest.approx([60, 30, 30], abs=0.2)
    assert plain["regret"]["mean"] == pytest.approx(60 * 0.2)
    report = simulation_report(simulation)
    assert "against 50% with fixed 2:1:1 allocation" in report
    assert not any(words in report for words in ("equal allocation", "equal chances", "equal share"))


def test_the_plain_example_has_the_power_of_a_t_test():
    design = as_protocol(PLAIN)
    textbook = stats.nct.sf(stats.t.isf(0.025, 214), 214, 0.4 / math.sqrt(1 / 144 + 1 / 72))
    for effect, expected in ((0.4, textbook), (0, 0.025)):
        found = armwise.simulate(design, [effect, 0], sd=1, runs=40_000, compare=False).figures[
            "any_rejected"
        ]
        assert found.mean == pytest.approx(expected, abs=0.015 if effect else 0.004)


def test_the_plain_example_runs_to_a_final_report_and_a_bundle_that_verifies(clinic):
    assert clinic.manager.post("/trials", as_protocol(PLAIN).to_json() | {"id": "t"})["warnings"] == []
    clinic.manager.post(f"{T}/activate")
    clinic.enrol(216)
    given, random = clinic.arms(), np.random.default_rng(1)
    assert abs(Counter(given.values())["new"] - 144) <= 3
    clinic.wait(days=28)
    values = {id: random.normal(0.6 * (arm == "new")) for id, arm in given.items()}
    rows = [{"participant": id, "value": value} for id, value in values.items()]
    clinic.coordinator.post(f"{T}/outcomes", {"outcomes": rows})
    clinic.tick()
    clinic.manager.post(f"{T}/close", WHY)
    new, usual = (np.mean([values[id] for id in given if given[id] == arm]) for arm in ("new", "usual"))
    assert clinic.statistician.get(f"{T}/analysis")["arms"][0]["estimate"] == pytest.approx(new - usual)
    assert "ratios of 2:1" in clinic.statistician.send("GET", f"{T}/analysis/report").text
    clinic.assert_history_holds()


def test_registration_warns_of_strata_too_many_for_the_urn(clinic):
    many = {"strata": {"sex": ["f", "m"]}, "sites": list("abcdefghijklmno")}
    assert tuning.warnings(protocol(**many)) == []
    (warning,) = clinic.manager.post("/trials", protocol(**many, stratify_by_site=True))["warnings"]
    assert "30 strata" in warning and "minimisation" in warning
    assert not tuning.warnings(
        protocol(**many, stratify_by_site=True, randomisation={"method": "minimisation"})
    )


def test_the_search_keeps_the_ratios_of_a_minimised_design():
    given = protocol(arms=arms(5, 1), randomisation={"method": "minimisation"}, schedule={"batches": 2})
    found = tuning.design(given, [{"truth": [0.05, 0.95]}], find_sample_size=True).protocol
    assert load_protocol(found.to_json()).ratios == (5, 1)
    assert found.policy.allocation == "equal"
