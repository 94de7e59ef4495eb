"""By simulation, with three standard errors allowed. benchmarks/analysis_errors.py runs these for longer."""

import math
from itertools import pairwise

import numpy as np
import pytest

import armwise
from armwise.methods.analysis.comparisons import Comparisons
from armwise.methods.analysis.ranking import Ranking
from armwise.methods.outcomes.cells import MomentCells
from armwise.methods.versions import current_method
from armwise.protocol import load_protocol
from tests.support.virtual import CLOSE_ARMS, LIKE_RPACT, NULLS, OVERRIDES, design, even, overridden, stage_of

RUNS = 15_000
# From 40,000 runs of benchmarks/analysis_rpact.R.
RPACT_POWER = {"means": 0.6021, "rates": 0.6007, "pocock": 0.7530, "rare": 0.5181}


def allowed(chance):
    return chance + 3 * math.sqrt(chance * (1 - chance) / RUNS)


def simulated(protocol, truth, scenario=(), runs=RUNS):
    return armwise.simulate(protocol, truth, runs=runs, compare=False, workers=1, **dict(scenario)).to_json()


@pytest.mark.parametrize("name", [*NULLS, *OVERRIDES])
def test_the_family_wise_error_and_the_coverage_hold(name):
    found = simulated(*NULLS[name]) if name in NULLS else overridden(*OVERRIDES[name], RUNS)
    assert 0 < found["family_wise_error"] <= allowed(0.025)
    assert 1 - found["simultaneous_coverage"] <= allowed(0.05)


@pytest.mark.parametrize("name", LIKE_RPACT)
def test_power_is_within_two_points_of_rpact_or_better(name):
    protocol, truth = LIKE_RPACT[name]
    assert (
        simulated(protocol | {"policy": {}}, truth, runs=100_000)["any_rejected"] >= RPACT_POWER[name] - 0.02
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
    assert found["efficacy_bounds"] == pytest.approx(
        [4.876885, 3.357012, 2.68028, 2.289817, 2.031032], abs=1e-5
    )
    control, useless, useful = found["arms"]
    assert "rejected" not in control and useless["rejected"] < 0.03 < 0.9 < useful["rejected"]
    assert found["power"] == useful["rejected"] <= found["any_rejected"]
    assert found["endings"]["efficacy"]["mean"] > 0.5 and useful["coverage"] > 0.95
    unspent = simulated(design(2, 200, schedule=even(2), analysis={"spending": "none"}), [0.2, 0.8], runs=100)
    assert (
        unspent["efficacy_bounds"] == [None, pytest.approx(1.959964)] and unspent["enrolled"]["mean"] == 200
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


def test_a_long_tail_that_the_stages_miss_does_not_make_an_equal_arm_win():
    """Lognormal outcomes with equal means, and three times the spread on the control."""
    protocol, random, runs = load_protocol(design(2, 400, "continuous")), np.random.default_rng(0), RUNS
    spread = np.sqrt(np.log1p(np.array([1.5, 0.5]) ** 2))[:, None, None]
    careful = naive = Comparisons(protocol, current_method())
    for before, boundary in pairwise((0, *protocol.boundaries)):
        n = (boundary - before) // 2
        values = random.lognormal(-(spread**2) / 2, spread, (2, runs, n)).ravel()
        stage = stage_of(
            *(
                part[None]
                for part in vars(MomentCells.of(values, np.arange(2 * runs).repeat(n), (2, runs))).values()
            )
        )
        careful, naive = (
            careful.then(stage, boundary / 400),
            naive.then(stage_of(stage.cells.n, stage.cells.mean, stage.cells.squares), boundary / 400),
        )
    assert careful.rejected().mean() <= allowed(0.025) and naive.rejected().mean() > 0.1
    assert 1 - careful.covers(np.zeros((1, 1)), careful.rejected()).mean() <= allowed(0.05)


@pytest.mark.parametrize("kind", ["binary", "continuous"])
def test_the_simulators_coverage_is_that_of_the_reported_intervals(kind):
    random, n = np.random.default_rng(3), np.full((1, 3, 1), 60.0)
    comparisons = Comparisons(load_protocol(design(3, 360, kind, schedule=even(2))), current_method())
    for information in (0.5, 1.0):
        mean = random.binomial(60, np.array([0.3, 0.35, 0.7]))[None, :, None] / n
        comparisons = comparisons.then(stage_of(n, mean, None if kind == "binary" else n / 4), information)
    rejected, (raw, error, _) = comparisons.rejected(), comparisons.estimates(np.ones((2, 1), dtype=bool))
    ends, outward = comparisons.intervals(rejected, raw, error), np.array([-1e-5, 1e-5])
    assert comparisons.covers(ends - outward, rejected).all()
    assert not comparisons.covers(ends + outward, rejected).any()
