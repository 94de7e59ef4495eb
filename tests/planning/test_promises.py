"""The statistical promises, each within three standard errors. The benchmarks hold wider sweeps."""

import numpy as np
import pytest

from armwise.planning.simulation import simulate
from benchmarks import regret, risk
from tests.support.designs import WEIGHTED, design


def some_of(group, every):
    return [pytest.param(*case, id=group) for case in list(risk.GROUPS[group]())[::every]]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("protocol", "world", "least"),
    [case for group in risk.GROUPS for case in some_of(group, 1 if group in ("binary", "normal") else 5)],
)
def test_equal_arms_are_dropped_at_most_the_risk_and_not_far_less(protocol, world, least):
    runs = 4_000 if "distribution" in world else 60_000 // len(protocol["arms"])
    found = risk.measure(protocol, world, runs)
    assert least - 3 * found.se <= found.mean <= risk.RISK + 3 * found.se


def test_two_arms_at_even_odds_hold_the_risk_where_the_scores_steps_work_against_it():
    found = simulate(design(2, 245), [0.5, 0.5], runs=200_000, compare=False).best_dropped
    assert found.mean <= 0.05 + 3 * found.se


def test_two_weighted_arms_hold_the_risk():
    protocol = design(2, 100_000, policy=WEIGHTED | {"equal_part": 0.03})
    found = simulate(protocol, [0.5, 0.5], runs=200_000, compare=False).best_dropped
    assert found.mean <= 0.05 + 3 * found.se


def test_resampled_skewed_outcomes_with_equal_means_hold_the_risk():
    values = np.random.default_rng(0).exponential(size=2_000)
    values -= values.mean()
    found = simulate(design(2, 400, "continuous"), data=[3 * values, values]).by_arm("dropped")[0]
    assert found.mean <= 0.05 + 3 * found.se


def test_the_colon_trial_drops_both_weaker_arms_and_avoids_failures():
    found = simulate(design(3, 929), [0.494, 0.494, 0.638]).to_json()
    assert found["regret"]["mean"] == pytest.approx(52, rel=0.03)
    assert found["fixed_equal"]["regret"]["mean"] == pytest.approx(929 * 0.144 * 2 / 3)
    assert found["endings"]["winner"]["mean"] > 0.65


@pytest.mark.slow
@pytest.mark.parametrize(("means", "size", "calibrated", "weighted"), regret.ROWS)
def test_regret_meets_its_targets(means, size, calibrated, weighted):
    for policy, target in (({}, calibrated), (WEIGHTED, weighted)):
        found = simulate(design(len(means), size, policy=policy), means, runs=40_000, compare=False)
        assert found.regret.mean <= 1.03 * target


def test_the_published_setting_is_reproduced():
    assert list(regret.published_setting(20_000)) == [True, True]


def test_ucb_after_every_participant_matches_a_plain_ucb1():
    means, size, runs = np.array([0.2, 0.2, 0.6]), 150, 2_000
    random, rows = np.random.default_rng(0), np.arange(runs)
    n, successes = np.ones((runs, 3)), (random.random((runs, 3)) < means).astype(float)
    for t in range(4, size + 1):
        arm = np.argmax(successes / n + np.sqrt(2 * np.log(t) / n) + 1e-9 * random.random(n.shape), axis=1)
        n[rows, arm] += 1
        successes[rows, arm] += random.random(runs) < means[arm]
    plain = n @ (0.6 - means)
    sections = {"policy": {"type": "ucb", "equal_part": 0.03}, "schedule": {"type": "even", "batches": size}}
    found = simulate(design(3, size, **sections), means, runs=runs).regret
    assert found.mean == pytest.approx(plain.mean(), abs=3 * np.hypot(found.se, plain.std() / np.sqrt(runs)))


def test_a_control_that_ties_does_not_dilute_the_chance_of_dropping_a_best_arm():
    protocol = design(2, 200)
    found = simulate(protocol | {"control": protocol["arms"][0]["id"]}, [0.5, 0.5], compare=False)
    assert found.best_dropped.mean == pytest.approx(found.by_arm("dropped")[1].mean)
    assert found.best_dropped.mean > 0.03
