"""By simulation, with three standard errors allowed. benchmarks/analysis_errors.py runs these for longer."""

import math
from itertools import product

import numpy as np
import pytest

import armwise
from armwise.methods.analysis.choice import comparisons_for
from armwise.methods.analysis.ranking import Ranking
from armwise.methods.versions import current_method
from armwise.protocol import load_protocol
from tests.support.skewed import counts_and_scores, plain_power, population, rates_with_a_long_tail
from tests.support.virtual import (
    CLOSE_ARMS,
    HARDER_NULLS,
    LIKE_RPACT,
    NULLS,
    OVERRIDES,
    POWERS,
    STAGEWISE,
    design,
    even,
    overridden,
    stage_of,
    with_test,
)

pytestmark = pytest.mark.slow

RUNS = 15_000
# From 40,000 runs of benchmarks/analysis_rpact.R, and 400,000 for the closest case.
RPACT_POWER = {"means": 0.6021, "rates": 0.6007, "pocock": 0.7518, "rare": 0.5181}


def allowed(chance):
    return chance + 3 * math.sqrt(chance * (1 - chance) / RUNS)


def simulated(protocol, truth, scenario=(), runs=RUNS):
    return armwise.simulate(protocol, truth, runs=runs, compare=False, workers=1, **dict(scenario)).to_json()


@pytest.mark.parametrize(
    ("name", "test"),
    [*product([*NULLS, *OVERRIDES], ["cumulative", "stagewise"]), *product(HARDER_NULLS, ["cumulative"])],
)
def test_the_family_wise_error_and_the_coverage_hold(name, test):
    protocol, *rest = (NULLS | HARDER_NULLS | OVERRIDES)[name]
    protocol = with_test(protocol, test)
    found = overridden(protocol, *rest, RUNS) if name in OVERRIDES else simulated(protocol, *rest)
    assert 0 < found["family_wise_error"] <= allowed(0.025)
    assert 1 - found["simultaneous_coverage"] <= allowed(0.05)


@pytest.mark.parametrize("name", POWERS)
def test_adapting_has_more_power_than_not_adapting_and_no_arm_s_estimate_is_far_biased(name):
    protocol, truth, approximated = POWERS[name]
    found = armwise.simulate(protocol, truth, runs=RUNS, seed=1, workers=1).to_json()
    assert found["any_rejected"] >= max(approximated - 0.025, found["fixed_equal"]["any_rejected"])
    assert_estimates_hold(found)


def assert_estimates_hold(found):
    for arm in found["arms"][1:]:
        assert abs(arm["bias"]) <= math.sqrt(arm["rmse"] ** 2 - arm["bias"] ** 2) / 2
        assert arm["rmse"] ** 2 <= 1.2 * arm["raw_rmse"] ** 2


def test_an_arm_s_estimate_allows_for_its_own_futility_bound():
    analysis = {"futility": 0.5, "futility_from": 0.1}
    found = simulated(design(3, 600, schedule=even(10), analysis=analysis), [0.4, 0.45, 0.5], runs=4000)
    assert_estimates_hold(found)
    assert abs(found["arms"][1]["bias"]) < abs(found["arms"][1]["raw_bias"]) / 2


def test_fifty_batches_cost_little_power():
    one, fifty = (simulated(design(2, 400, schedule=even(batches)), [0.4, 0.54]) for batches in (1, 50))
    assert one["any_rejected"] - fifty["any_rejected"] <= 0.05


@pytest.mark.parametrize("shape", ["lognormal", "gamma", "weibull"])
@pytest.mark.parametrize(("variations", "size"), [((1.5, 0.5), 40), ((1.4, 0.7, 0.2), 150)])
def test_a_long_tail_that_the_sample_misses_makes_no_equal_arm_win(shape, variations, size):
    found = rates_with_a_long_tail(shape, variations, size, RUNS)
    assert 0 < found["error"] <= allowed(0.025)
    assert 0 < found["dropped"] <= allowed(0.05) and 0 < found["ruled_out"] <= allowed(0.05)


@pytest.mark.parametrize("shape", ["lognormal", "gamma"])
def test_nor_do_long_tails_on_several_small_arms(shape):
    found = rates_with_a_long_tail(shape, (0.2, 1.5, 1.5, 1.5), 40, RUNS, better="lower")
    assert found["error"] <= allowed(0.025) and found["ruled_out"] <= allowed(0.05)


@pytest.mark.parametrize("name", ["Poisson", "negative binomial"])
def test_the_guard_leaves_counts_with_zeros_most_of_their_power(name):
    control, treated = data = counts_and_scores()[name]
    found = simulated(design(2, 200, "continuous", better="lower"), None, {"data": data}, runs=4000)
    assert found["any_rejected"] > 0.85 * plain_power(treated, control, 100, 4000)


def test_an_arm_that_is_dropped_for_harm_does_not_have_the_harm_overstated():
    found = simulated(design(2, 800, "continuous", schedule=even(20)), [0, -0.25], runs=4000)
    assert_estimates_hold(found)
    assert abs(found["arms"][1]["bias"]) < abs(found["arms"][1]["raw_bias"]) / 2


def test_rounding_a_long_tail_to_give_zeros_does_not_switch_the_guard_off():
    rounded = [np.round(2 * population("lognormal", each)) for each in (0.7, 1.48, 1.48, 1.48)]
    data = [values / values.mean() for values in rounded]
    found = simulated(design(4, 240, "continuous", better="lower"), None, {"data": data})
    assert found["any_rejected"] <= 0.035


def test_nor_does_one_very_narrow_arm_among_small_ones():
    found = rates_with_a_long_tail("gamma", (0.05, *[1.5] * 5), 60, 6000, better="lower")
    assert found["error"] <= 0.025 and max(found["dropped"], found["ruled_out"]) <= 0.06


def test_without_the_guard_such_a_tail_would_mislead():
    assert rates_with_a_long_tail("lognormal", (1.5, 0.5), 40, 2000, analysis=STAGEWISE)["error"] > 0.08


@pytest.mark.parametrize(("size", "effect", "limits"), [(200, 0.4, None), (40, 0.9, [0, 10])])
def test_the_guard_costs_normal_outcomes_little_power(size, effect, limits):
    """Against the same trial with values on both sides of zero, where no limit suggests a tail."""
    plain, positive = design(2, size, "continuous"), design(2, size, "continuous")
    positive["outcome"]["range"] = limits
    powers = [
        simulated(each, [mean, mean + effect], runs=40_000)["any_rejected"]
        for each, mean in ((plain, 0), (positive, 4))
    ]
    assert powers[0] - powers[1] <= 0.03


@pytest.mark.parametrize("name", LIKE_RPACT)
def test_power_is_within_two_points_of_rpact_or_better(name):
    protocol, truth = LIKE_RPACT[name]
    assert (
        simulated(protocol | {"policy": {}}, truth, runs=400_000)["any_rejected"] >= RPACT_POWER[name] - 0.02
    )


@pytest.mark.parametrize("name", CLOSE_ARMS)
def test_the_correction_halves_the_selected_arms_bias_and_lowers_its_error(name):
    found = simulated(*CLOSE_ARMS[name], runs=6000)["selected_estimate"]
    assert abs(found["bias"]) <= found["raw_bias"] / 2
    assert found["rmse"] < found["raw_rmse"]


def test_the_correction_removes_most_of_the_bias_from_stopping_early():
    found = simulated(design(2, 400), [0.5, 0.65])["selected_estimate"]
    assert abs(found["bias"]) <= found["raw_bias"] / 4


def test_bias_is_in_the_outcomes_own_direction():
    found = simulated(design(4, 600, better="lower"), [0.4] * 4, runs=2000)
    assert found["selected_estimate"]["raw_bias"] < -0.02


def test_the_simulation_gives_each_comparisons_figures_and_a_bound_for_each_boundary():
    found = simulated(design(3, 500, schedule=even(5)), [0.3, 0.3, 0.5], runs=2000)
    stagewise = simulated(design(3, 500, schedule=even(5), analysis=STAGEWISE), [0.3, 0.3, 0.5], runs=10)
    assert stagewise["efficacy_bounds"] == pytest.approx(
        [4.876885, 3.357012, 2.68028, 2.289817, 2.031032], abs=1e-5
    )
    assert all(np.array(found["efficacy_bounds"]) > stagewise["efficacy_bounds"])
    control, useless, useful = found["arms"]
    assert "rejected" not in control and useless["rejected"] < 0.03 < 0.9 < useful["rejected"]
    assert found["power"] == useful["rejected"] <= found["any_rejected"]
    assert found["endings"]["efficacy"]["mean"] > 0.5 and useful["coverage"] > 0.95
    unspent = simulated(design(2, 200, schedule=even(2), analysis={"spending": "none"}), [0.2, 0.8], runs=100)
    assert (
        unspent["efficacy_bounds"] == [None, pytest.approx(1.962, abs=0.002)]
        and unspent["enrolled"]["mean"] == 200
    )


@pytest.mark.parametrize("rate", [0.04, 0.5, None])
def test_without_a_control_the_intervals_cover_and_the_best_arm_is_kept(rate):
    """After each stage the worst arm so far is dropped, and the leader's share is tripled."""
    kind = "binary" if rate else "continuous"
    protocol = {**design(4, 400, kind, schedule=even(4))}
    del protocol["control"]
    random, n, stages = np.random.default_rng(1), np.full((1, 4, RUNS), 25.0), []
    for _ in range(3):
        mean = (
            random.binomial(n.astype(int), rate) / np.maximum(n, 1)
            if rate
            else random.normal(0, np.maximum(n, 1) ** -0.5)
        )
        stages.append(stage_of(n, mean, None if rate else random.gamma(np.maximum(n - 1, 0) / 2, 2)))
        lead = sum(stage.cells.mean for stage in stages) + random.random(n.shape) * 1e-9
        worst, best = np.where(n > 0, lead, np.inf).min(axis=1), np.where(n > 0, lead, -np.inf).max(axis=1)
        n = (n > 0) * (lead != worst) * np.where(lead == best, 75.0, 25.0)
    ranking = Ranking(load_protocol(protocol), current_method(), (0.25, 0.5, 1.0), tuple(stages))
    assert 0 < 1 - ranking.covers(np.full((4, 1), rate or 0.0)).all(axis=0).mean() <= allowed(0.05)
    assert 0 < 1 - ranking.could_be_best()[0].mean() <= allowed(0.05)


@pytest.mark.parametrize("test", ["cumulative", "stagewise"])
@pytest.mark.parametrize("kind", ["binary", "continuous"])
def test_the_simulators_coverage_is_that_of_the_reported_intervals(kind, test):
    random, n = np.random.default_rng(3), np.full((1, 3, 1), 60.0)
    comparisons = comparisons_for(
        load_protocol(design(3, 360, kind, schedule=even(2), analysis={"test": test})), current_method()
    )
    for information in (0.5, 1.0):
        mean = random.binomial(60, np.array([0.3, 0.35, 0.7]))[None, :, None] / n
        comparisons = comparisons.then(stage_of(n, mean, None if kind == "binary" else n / 4), information)
    rejected = comparisons.rejected()
    ends, outward = comparisons.intervals(rejected, comparisons.estimates()), np.array([-1e-5, 1e-5])
    assert comparisons.covers(ends - outward, rejected).all()
    assert not comparisons.covers(ends + outward, rejected).any()
