"""Simulating the covariate policies."""

import json

import numpy as np
import pytest

from armwise import simulate
from armwise.errors import Invalid
from armwise.planning.report.page import simulation_report
from armwise.planning.simulation.scenario import load_scenario
from armwise.protocol import load_protocol
from armwise.tuning import design
from tests.support.linear import (
    COVARIATE_POLICIES,
    DOSES,
    forced_share,
    personalised,
    with_features,
    with_numbers,
)
from tests.support.protocols import BINARY, protocol

RATES, BY_AGE = [0.5, 0.4, 0.5], {"age": [-0.01, 0, 0.01]}


def trial(policy="linucb", **changes):
    return protocol(**personalised(policy, **{"sample_size": 400, "schedule": {}} | changes))


@pytest.mark.parametrize("policy", COVARIATE_POLICIES)
def test_each_policy_gives_most_participants_their_own_best_arm(policy):
    found = simulate(trial(policy), RATES, effects=BY_AGE, runs=20).to_json()
    assert found["best_assigned"]["mean"] > 0.5 and found["best_selected"]["mean"] > 0.8
    assert found["regret"]["mean"] < 0.65 * found["fixed_equal"]["regret"]["mean"]
    # The best arm is 0.18 above its own average, on average, and birch's average is 0.1 lower.
    assert found["fixed_equal"]["regret"]["mean"] == pytest.approx(400 * (0.18 + 0.1 / 3), rel=0.01)
    assert found["fixed_equal"]["best_assigned"]["mean"] == pytest.approx(1 / 3, abs=0.02)
    assert sum(arm["participants"] for arm in found["arms"]) == pytest.approx(400)
    json.dumps(found, allow_nan=False)


@pytest.mark.parametrize("policy", COVARIATE_POLICIES)
def test_randomisation_ends_only_on_strong_evidence(policy):
    two_arms = with_numbers(policy, 2, 1, 400)
    assert forced_share(two_arms, [0, 0], runs=100) < 0.03
    assert forced_share(two_arms, [0, 2], runs=10) > 0.5


@pytest.mark.slow
@pytest.mark.parametrize("policy", ["g_optimal", *COVARIATE_POLICIES])
def test_the_worst_regret_over_a_range_of_gaps_grows_about_as_the_root_of_the_sample_size(policy):
    def regret(size, gap):
        if policy == "g_optimal":
            return simulate(
                with_features([[0], [1], [2]], size), [-gap, 0, gap], runs=300, compare=False
            ).regret.mean
        hard = with_numbers(policy, 2, 1, size)
        if policy != "distributional":
            hard["schedule"] = {"type": "geometric", "batches": 30}
        return simulate(hard, [0, 0], effects={"x0": [gap, -gap]}, runs=30, compare=False).regret.mean

    small, large = (max(regret(size, gap) for gap in (1, 0.25, 0.06)) for size in (400, 6400))
    # Without learning, the widest gap would make this 1.
    assert 0.35 < np.log(large / small) / np.log(16) < 0.7


def test_the_units_and_the_direction_of_the_outcome_change_nothing():
    def regret(scale, origin):
        flipped = with_numbers("linucb", 2, 1, 200)
        flipped["outcome"] = flipped["outcome"] | {"better": "higher" if scale > 0 else "lower"}
        effects = {"x0": [scale, -scale]}
        return simulate(flipped, [origin] * 2, effects=effects, sd=abs(scale), runs=30, compare=False).regret

    plain, flipped = regret(1, 0), regret(-1, 0)
    assert regret(1000, 1e9).mean == pytest.approx(1000 * plain.mean)
    assert flipped.mean == pytest.approx(plain.mean, abs=4 * plain.se)


def test_slow_and_missing_outcomes_cost_regret_and_the_workers_change_nothing():
    slow = trial(outcome=BINARY | {"follow_up_days": 200})
    prompt, late, again = (
        simulate(slow, RATES, effects=BY_AGE, runs=120, compare=False, **more)
        for more in ({}, {"accrual": 1, "missing": 0.3}, {"accrual": 1, "missing": 0.3, "workers": 1})
    )
    assert late.regret == again.regret and late.regret.mean > prompt.regret.mean + 5 * late.regret.se


def test_the_population_is_spread_as_asked_and_keeps_the_true_means():
    settings = {
        "truth": RATES,
        "covariates": {"age": [50, 5], "gene": [3, 1, 0.2]},
        "effects": {"gene=AG": [0.3, 0, 0]},
    }
    population = load_scenario(load_protocol(trial()), settings).population
    _, age, _, ag, unknown = population.contexts.T * 3**0.5
    assert (54 + 36 * age.mean(), 36 * age.std()) == pytest.approx((50, 5), abs=0.01)
    assert (ag.mean(), unknown.mean()) == pytest.approx((0.2, 0.2), abs=0.01)
    assert population.means.mean(axis=0) == pytest.approx(RATES) and np.ptp(
        population.means[:, 0]
    ) == pytest.approx(0.3)


@pytest.mark.parametrize(
    ("scenario", "message"),
    [
        ({"effects": {"gene": [0, 0, 0]}}, "Did you mean 'gene=A"),
        ({"effects": {"age": [0, 0]}}, "one for each of the 3 arms"),
        ({"effects": {"age": [0.1, 0, 0]}}, "effects: Means must stay from 0 to 1"),
        ({"covariates": {"age": [10, 5]}}, "mean from 18 to 90"),
        ({"covariates": {"age": [50, 5, 0.1]}}, "a mean and an SD"),
        ({"covariates": {"sex": [1, 1]}}, "Unknown covariate"),
        ({"participants": [{"age": 200}]}, r"participants\[0\].age"),
        ({"participants": [{"age": 20}], "means": [[0, 0, 1]]}, "not both"),
        ({"data": [[1], [0], [1]]}, "needs covariates too"),
    ],
)
def test_a_scenario_that_does_not_fit_is_refused_by_name(scenario, message):
    with pytest.raises(Invalid, match=message):
        simulate(trial(), RATES, runs=1, **scenario)


def test_effects_need_a_covariate_policy_and_the_search_refuses_one():
    with pytest.raises(Invalid, match="elimination policy does not allocate by covariates"):
        simulate(protocol(), RATES, effects=BY_AGE)
    with pytest.raises(Invalid, match="does not cover linucb"):
        design(trial(), [{"truth": RATES}])


def test_the_reports_say_how_each_policy_adapts():
    personal = simulation_report(simulate(trial(), RATES, effects=BY_AGE, runs=5))
    assert "their own best arm" in personal and "If no arm is better" not in personal
    doses = protocol(arms=DOSES, policy={"type": "g_optimal"})
    assert "linear model of their features" in simulation_report(simulate(doses, [0.3] * 5, runs=50))


@pytest.mark.slow
def test_the_service_simulates_a_covariate_policy(clinic):
    people = {"participants": [{"age": 20}, {"age": 80}], "means": [[1, 0, 0], [0, 0, 1]]}
    found = clinic.manager.post("/simulations", {"protocol": trial(sample_size=100), "runs": 5, **people})
    assert found["best_assigned"]["mean"] > 0.8 and found["scenario"]["real_participants"] == 2
