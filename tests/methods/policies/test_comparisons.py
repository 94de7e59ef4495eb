from functools import reduce
from operator import add

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from armwise.methods.numerics.pairs import pairs_of
from armwise.methods.outcomes.binary.comparison import MantelHaenszel
from armwise.methods.outcomes.cells import MeasuredCells
from armwise.methods.outcomes.means.comparison import StratifiedT
from tests.support.designs import column, events, first_look, rules_of

PAIR = pairs_of(2)


def cells(*arms):
    arm = np.repeat(np.arange(len(arms)), [len(values) for values in arms])
    return MeasuredCells.of(np.concatenate(arms).astype(float), arm, (1, len(arms)))


def compare(kind, periods):
    return reduce(add, (kind.of(cells(*period), PAIR) for period in periods))


flips = st.lists(st.integers(0, 1), max_size=12)


@given(st.lists(st.tuples(flips, flips), min_size=1, max_size=4))
def test_the_binary_score_has_the_hypergeometric_moments(periods):
    expected = np.zeros(3)
    for first, second in periods:
        both, successes = len(first) + len(second), sum(first) + sum(second)
        if both:
            values = np.arange(len(first) + 1)
            chances = stats.hypergeom.pmf(values, both, successes, len(first))
            distance = values - chances @ values
            expected += [distance[sum(first)], chances @ distance**2, chances @ distance**3]
    found = compare(MantelHaenszel, periods)
    assert np.ravel([found.score, found.variance, found.third_moment]) == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize(("sizes", "sds"), [((8, 40), (3, 1)), ((8, 40), (1, 3)), ((15, 15), (1, 1))])
def test_in_one_period_z_is_the_more_cautious_of_scipys_two_t_tests(sizes, sds):
    random = np.random.default_rng(1)
    first, second = random.normal(2, sds[0], sizes[0]), random.normal(0, sds[1], sizes[1])
    p = max(stats.ttest_ind(first, second, equal_var=same, alternative="greater").pvalue for same in (0, 1))
    assert compare(StratifiedT, [(first, second)]).z(PAIR).item() == pytest.approx(
        stats.norm.isf(p), abs=1e-3
    )


def test_the_stratified_difference_is_that_of_a_regression_with_period_effects():
    random = np.random.default_rng(2)
    periods = [(random.normal(at, 1, n), random.normal(at, 1, m)) for at, n, m in [(0, 9, 9), (5, 30, 4)]]
    rows = [
        (arm == 0, at == 0, at == 1, y)
        for at, pair in enumerate(periods)
        for arm in (0, 1)
        for y in pair[arm]
    ]
    table = np.array(rows, dtype=float)
    found = compare(StratifiedT, periods)
    difference = (found.score / (found.first_load + found.second_load)).item()
    assert difference == pytest.approx(np.linalg.lstsq(table[:, :3], table[:, 3])[0][0])


numbers = st.lists(st.floats(-100, 100), max_size=8)


@given(numbers, numbers)
def test_merged_cells_are_the_cells_of_all_the_values(some, more):
    merged, whole = cells(some).merged(cells(more)), cells(some + more)
    assert np.ravel(list(vars(merged).values())) == pytest.approx(
        np.ravel(list(vars(whole).values())), abs=1e-6
    )


def test_a_baseline_that_moves_with_the_shares_drops_nobody():
    look = first_look(rules_of(2), [events(40, 200), events(4, 20)], [events(16, 20), events(160, 200)])
    assert column(look, "mean") == pytest.approx([56 / 220, 164 / 220])
    assert column(look, "dropped") == [False, False]


def test_a_few_rare_events_on_a_small_arm_are_discounted():
    periods = [events(2, 15), events(6, 300), []]
    look = first_look(rules_of(3), periods)
    unadjusted = compare(MantelHaenszel, [periods[:2]]).z(PAIR).item()
    assert column(look, "statistic")[1] < column(look, "bound")[1] < unadjusted


def test_a_plainly_worse_arm_is_dropped_however_skewed_the_outcomes():
    random = np.random.default_rng(3)
    look = first_look(
        rules_of(2, kind="continuous"), [random.lognormal(0, 1, 60), 10 + random.lognormal(0, 1, 60)]
    )
    assert column(look, "dropped") == [True, False]
    assert "skewed" in column(look, "explanation")[0]


def test_the_textbook_threshold_uses_the_outcomes_on_each_arm():
    look = first_look(rules_of(2, 1000, policy={"rule": "textbook"}), [events(20, 200), events(80, 200)])
    assert column(look, "bound") == pytest.approx([np.sqrt(2 * np.log(2000) / 200)] * 2)
    assert column(look, "statistic") == pytest.approx([0.3, -0.3])
    assert column(look, "dropped") == [True, False]
