"""Wilcoxon's score and the common odds ratio, against enumeration, SciPy and statsmodels."""

from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import mannwhitneyu, norm, rankdata
from statsmodels.miscmodels.ordinal_model import OrderedModel

from armwise.methods.outcomes.ordinal.proportional_odds import efficient_score, wilcoxon
from tests.support.one_batch import analyse, one_batch

SCALE = {"type": "ordinal", "levels": [0, 1, 2, 3, 4, 5, 6], "better": "higher", "follow_up_days": 0}
LEVELS = st.lists(st.integers(0, 4), min_size=1, max_size=5)


def table(levels):
    return np.bincount(levels, minlength=5)[:, None] * 1.0


@settings(max_examples=60, deadline=None, derandomize=True)
@given(LEVELS, LEVELS)
def test_the_moments_are_those_over_every_way_to_share_out_the_levels(own, other):
    ranks = 2 * (rankdata(own + other) - 0.5) / len(own + other) - 1
    sums = np.array([sum(each) for each in combinations(ranks, len(own))])
    expected = ranks[: len(own)].sum(), (sums**2).mean(), (sums**3).mean()
    assert np.ravel(wilcoxon(table(own), table(other))[:3]) == pytest.approx(expected, abs=1e-9)
    score, _, variance = efficient_score(table(own), table(other), np.zeros(1))
    assert [*score, *variance] == pytest.approx(expected[:2], abs=1e-3)


@settings(max_examples=100, deadline=None, derandomize=True)
@given(*[st.lists(st.integers(0, 4), min_size=1, max_size=60)] * 2)
def test_the_score_falls_as_the_ratio_rises(own, other):
    score = efficient_score(table(own), table(other), np.linspace(-4, 4, 33)).score
    assert np.isfinite(score).all() and (np.diff(score) < 1e-3).all()


@pytest.mark.parametrize(
    ("size", "ratio", "share", "cuts"),
    [
        (200, 2, 0.5, range(-2, 4)),
        (90, 8, 0.5, range(-1, 5)),
        (500, 0.5, 0.2, [-3, -3, 0, 0, 1, 4]),
        (300, 1.6, 0.6, [0] * 6),
    ],
)
@pytest.mark.parametrize("better", ["higher", "lower"])
def test_with_one_batch_the_ratio_is_the_model_s_and_z_is_wilcoxon_s(size, ratio, share, cuts, better):
    random = np.random.default_rng(4)
    arm = (random.random(size) < share) * 1
    level = np.searchsorted(list(cuts), random.logistic(size=size) * (1 + arm / 3) + np.log(ratio) * arm)
    (found,) = analyse(one_batch(SCALE | {"better": better}, 2, size), arm, level).arms
    model = OrderedModel(level, arm[:, None] * 1.0, distr="logit").fit(method="bfgs", disp=False)
    assert found.estimate == pytest.approx(np.exp(model.params[0]), rel=0.005)
    p = mannwhitneyu(level[arm == 1], level[arm == 0], use_continuity=False, alternative="greater").pvalue
    assert found.raw_statistic == pytest.approx(norm.isf(p) * (1 if better == "higher" else -1), rel=1e-3)
    # The arm's levels are made to spread wider, which the test allows for.
    assert 0.94 < found.statistic / found.raw_statistic < 1.001


def test_arms_that_do_not_overlap_have_a_finite_estimate_and_no_upper_limit():
    arm = np.arange(30) % 2
    (found,) = analyse(one_batch(SCALE, 2, 30), arm, arm * 4 + np.arange(30) % 3).arms
    assert found.rejected and found.interval[1] is None and 1 < found.interval[0] < found.estimate < 1e4


def test_where_everyone_has_one_level_nothing_is_estimated():
    arm = np.arange(30) % 2
    (found,) = analyse(one_batch(SCALE, 2, 30), arm, 0 * arm + 3).arms
    assert found.estimate is None and not found.rejected


def test_an_arm_whose_levels_spread_wider_is_not_taken_for_a_better_one():
    random, runs = np.random.default_rng(1), 20_000
    own, other = (
        random.multinomial(n, p, runs).T * 1.0 for n, p in ((30, [0.45, 0.1, 0.45]), (120, [0.05, 0.9, 0.05]))
    )
    score, variance, _, surplus = wilcoxon(own, other)
    assert np.mean(score > 1.96 * np.sqrt(variance)) > 0.08
    assert np.mean(score > 1.96 * np.sqrt(variance + surplus.clip(0))) < 0.035
