"""The cumulative test against slow, obvious versions, and its bounds against simulated Brownian motions."""

import math
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from armwise.methods.analysis.choice import comparisons_for
from armwise.methods.analysis.efficacy import Spending, spending_bounds, stopping_bias
from armwise.methods.analysis.monitoring import End, Monitoring
from armwise.methods.numerics.dunnett import level_for_each
from armwise.methods.versions import current_method
from armwise.protocol import load_protocol
from tests.support.virtual import design, even, stage_of

INFORMATION = (0.25, 0.5, 0.75, 1.0)


def trials(arms, replicates, seed, kind="binary", **changes):
    """Some arms work, and some are dropped along the way."""
    random = np.random.default_rng(seed)
    protocol = load_protocol(design(arms, 200 * arms, kind, schedule=even(4), **changes))
    comparisons, n = comparisons_for(protocol, current_method()), np.full((1, arms, replicates), 50.0)
    rates = random.uniform(0.35, 0.55, n.shape)
    rates[:, 0] = 0.35
    for information in INFORMATION:
        mean = random.binomial(n.astype(int), rates) / np.maximum(n, 1)
        comparisons = comparisons.then(stage_of(n, mean, None if kind == "binary" else n / 4), information)
        n = n * ((random.random(n.shape) > 0.1) | (np.arange(arms) == 0)[:, None])
    return comparisons


@pytest.mark.parametrize(("kind", "correlation"), [("binary", 0.47), ("continuous", 0)])
def test_stepping_down_finds_what_testing_every_set_finds(kind, correlation):
    comparisons, expected = trials(6, 300, 0, kind), np.ones((5, 300), dtype=bool)
    for members in (list(each) for size in range(5) for each in combinations(range(5), size + 1)):
        level = level_for_each(0.025, len(members), correlation)
        bounds = np.array(spending_bounds(Spending("obrien_fleming", level), INFORMATION))
        expected[members] &= (comparisons.combined[:, members] >= bounds[:, None, None]).any(axis=(0, 1))
    assert (comparisons.rejected() == expected).all() and 0.2 < expected.mean() < 0.8


@pytest.mark.parametrize("spending", ["obrien_fleming", "pocock", "none"])
@pytest.mark.parametrize("suspended_from", [None, 2])
def test_a_p_value_is_the_least_alpha_that_would_reject(spending, suspended_from):
    def at(alpha):
        found = trials(5, 400, 1, analysis={"alpha": alpha, "spending": spending})
        return replace(found, end=End.BLIND, suspended_from=suspended_from)

    p = at(0.025).p_values(at(0.025).rejected())
    for alpha in (0.001, 0.01, 0.1):
        clear = ~(np.abs(p / alpha - 1) < 0.01)
        assert (at(alpha).rejected() == (p <= alpha))[clear].all()


@given(st.integers(0, 10_000), st.sampled_from(["binary", "continuous"]))
@settings(max_examples=30)
def test_an_interval_leaves_out_harm_just_when_the_test_rejects(seed, kind):
    comparisons = trials(4, 1, seed, kind)
    rejected, estimates = comparisons.rejected(), comparisons.estimates()
    low, high = comparisons.intervals(rejected, estimates).T
    assert ((low >= 0) == rejected[:, 0]).all()
    assert ((low <= estimates.corrected[:, 0]) & (estimates.corrected[:, 0] <= high)).all()


def test_an_arm_s_estimate_and_statistic_rest_on_that_arm_and_its_controls_alone():
    def with_others(rate):
        comparisons = comparisons_for(load_protocol(design(4, 800, schedule=even(4))), current_method())
        for information in INFORMATION:
            rates = np.array([0.3, 0.26, rate, rate])[None, :, None]
            comparisons = comparisons.then(stage_of(np.full((1, 4, 1), 50.0), rates), information)
        return comparisons.estimates().corrected[0, 0], comparisons.statistic()[0, 0]

    assert with_others(0.9) == pytest.approx(with_others(0.3), abs=1e-9)
    assert with_others(0.9)[0] == pytest.approx(-0.04, abs=0.006)  # less the bias from dropping


def test_with_stages_of_their_planned_sizes_the_statistic_is_the_ordinary_stratified_one():
    successes, n = np.array([[12, 19], [40, 55]]), np.array([40.0, 120.0])
    comparisons = comparisons_for(load_protocol(design(2, 320)), current_method())
    for wins, size, information in zip(successes, n, (0.25, 1.0), strict=True):
        comparisons = comparisons.then(
            stage_of(np.full((1, 2, 1), size), (wins / size)[None, :, None]), information
        )
    laws = [
        stats.hypergeom(int(2 * size), wins.sum(), int(size)) for wins, size in zip(successes, n, strict=True)
    ]
    expected = (successes[:, 1].sum() - sum(law.mean() for law in laws)) / math.sqrt(
        sum(law.var() for law in laws)
    )
    assert comparisons.statistic()[0, 0] == pytest.approx(expected)


def test_one_stage_of_normal_outcomes_gets_the_welch_test():
    n, mean, sd = np.array([30.0, 30.0]), np.array([-0.2, 0.4]), np.array([1.0, 1.7])
    stage = stage_of(*(part[None, :, None] for part in (n, mean, (n - 1) * sd**2)))
    found = comparisons_for(load_protocol(design(2, 60, "continuous")), current_method()).then(stage, 1.0)
    welch = stats.ttest_ind_from_stats(mean[1], sd[1], 30, mean[0], sd[0], 30, False, "greater")
    odds = 1.7**2 * math.exp(math.sqrt(4 / 29))
    df = 29 * (1 + odds) ** 2 / (1 + odds**2)
    assert stats.norm.sf(found.statistic()[0, 0]) == pytest.approx(stats.t.sf(welch.statistic, df), rel=1e-4)


@pytest.mark.parametrize("spending", ["obrien_fleming", "pocock"])
@pytest.mark.parametrize(("arms", "batches"), [(4, 1), (3, 3), (6, 30)])
def test_motions_that_share_a_control_cross_the_bounds_with_chance_alpha(spending, arms, batches):
    runs, random, information = 60_000, np.random.default_rng(0), np.arange(1, batches + 1) / batches
    protocol = design(arms + 1, 3000, schedule=even(batches), analysis={"spending": spending, "alpha": 0.1})
    planned = replace(
        comparisons_for(load_protocol(protocol), current_method()), information=tuple(information)
    )
    total, crossed = np.zeros((arms + 1, runs)), np.zeros(runs, dtype=bool)
    for stage, bound in enumerate(planned.bounds, 1):
        total += random.standard_normal(total.shape)
        crossed |= (total[1:].max(axis=0) - total[0]) / math.sqrt(2 * stage) >= bound
    assert 0.09 <= crossed.mean() <= 0.1 + 3 * math.sqrt(0.09 / runs)


@pytest.mark.parametrize(
    "spending", [Spending("obrien_fleming", 0.025), Spending("pocock", 0.025), Spending("none", 0.025, 0.04)]
)
def test_a_committee_that_watches_every_outcome_and_stops_when_it_suits_gains_next_to_nothing(spending):
    protocol, runs, random = (
        load_protocol(design(2, 400, schedule=even(4))),
        100_000,
        np.random.default_rng(0),
    )
    total, informed, as_if_blind = np.zeros(runs), np.zeros(runs, dtype=bool), np.zeros(runs, dtype=bool)
    for step in range(1, 101):
        total += random.standard_normal(runs)
        reached = (*(look for look in INFORMATION if look < step / 100), step / 100)
        for crossed, end in ((informed, End.BETWEEN_LOOKS), (as_if_blind, End.BLIND)):
            bound = Monitoring.of(protocol, current_method(), reached, end).bounds(spending)[-1]
            crossed |= total / math.sqrt(step) >= bound
    assert 0.02 < informed.mean() <= 0.025 + 3 * math.sqrt(0.025 * 0.975 / runs) < 0.07 < as_if_blind.mean()


@pytest.mark.parametrize("effect", [-1, 1, 3, 6])
def test_the_bias_from_stopping_is_that_of_simulated_paths(effect):
    spending, futility, runs = Spending("pocock", 0.025), (-np.inf, 0.0, 0.5), 200_000
    times = np.array(INFORMATION)[:, None]
    paths = np.random.default_rng(0).normal(effect / 4, 0.5, (4, runs)).cumsum(axis=0)
    z = paths / np.sqrt(times)
    stops = (z >= np.array(spending_bounds(spending, INFORMATION))[:, None]) | (
        z < np.array([*futility, np.inf])[:, None]
    )
    estimates = (paths / times)[stops.argmax(axis=0), np.arange(runs)]
    assert np.interp(
        effect, *stopping_bias(spending_bounds(spending, INFORMATION), INFORMATION, futility)
    ) == pytest.approx(estimates.mean() - effect, abs=0.015)


@pytest.mark.parametrize("kind", ["binary", "continuous"])
def test_no_correction_turns_harm_into_benefit_or_the_reverse(kind):
    estimates = trials(4, 3000, 2, kind, policy={"risk": 0.2}, analysis={"futility": 0}).estimates()
    assert (estimates.corrected * estimates.raw >= 0).all() and (estimates.corrected != estimates.raw).any()
