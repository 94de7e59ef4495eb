"""Each fast computation against a slow, obvious one."""

from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import integrate, optimize, stats

from armwise.methods.analysis import closed
from armwise.methods.analysis.combination import combine
from armwise.methods.analysis.efficacy import Spending, spending_bounds
from armwise.methods.numerics.dunnett import dunnett_z
from armwise.methods.outcomes.binary.fourfold_tables import mid_p_z, rates_at
from armwise.methods.outcomes.counted import Counted
from armwise.methods.versions import METHODS, current_method
from armwise.protocol import load_protocol
from armwise.trial.analysis.staged import Staged
from armwise.trial.analysis.stages import ClosedStage, Staging
from tests.support.virtual import STAGEWISE, design

INFORMATION = (0.2, 0.55, 1.0)


@st.composite
def tables(draw, most):
    n, other_n = draw(st.integers(1, most)), draw(st.integers(1, most))
    return draw(st.integers(0, n)), n, draw(st.integers(0, other_n)), other_n


def slow_mid_p_z(wins, n, other_wins, other_n):
    law = stats.hypergeom(n + other_n, wins + other_wins, n)
    above, below = law.sf(wins) + law.pmf(wins) / 2, law.cdf(wins - 1) + law.pmf(wins) / 2
    return stats.norm.isf(above) if above < below else stats.norm.ppf(below)


@given(tables(300))
def test_the_mid_p_value_is_exact(table):
    assert mid_p_z(*np.array(table, dtype=float)[:, None], current_method().exact_up_to_variance)[
        0
    ] == pytest.approx(slow_mid_p_z(*table), abs=1e-6)


@pytest.mark.parametrize(
    ("n", "other_n", "rate"), [(850, 850, 0.5), (1500, 20_000, 0.09), (30_000, 3000, 0.05)]
)
@pytest.mark.parametrize("z", [-5, -2, 0, 0.3, 2, 5])
def test_a_large_table_gets_nearly_the_exact_z(n, other_n, rate, z):
    moved = round(z * np.sqrt(rate * (1 - rate) * n * other_n / (n + other_n)))
    table = round(n * rate) + moved, n, round(other_n * rate) - moved, other_n
    assert mid_p_z(*np.array(table, dtype=float)[:, None], current_method().exact_up_to_variance)[
        0
    ] == pytest.approx(slow_mid_p_z(*table), abs=0.005)


@given(tables(60), st.floats(-0.95, 0.95))
def test_the_score_test_uses_the_likeliest_rates(table, difference):
    wins, n, other_wins, other_n = table

    def surprise(rate):
        return -stats.binom.logpmf([wins, other_wins], [n, other_n], [rate, rate - difference]).sum()

    span = max(difference, 0), min(1 + difference, 1)
    rate = optimize.minimize_scalar(surprise, bounds=span, options={"xatol": 1e-9}).x
    found = rates_at(difference, wins / n, n, other_wins / other_n, other_n)
    assert found == pytest.approx((rate, rate - difference), abs=1e-5)


@pytest.mark.slow
@given(st.floats(-3, 6), st.lists(st.floats(0, 0.95), min_size=2, max_size=30), st.sampled_from([1, 0.2, 0]))
@settings(max_examples=60)
def test_dunnetts_z_is_close_to_adaptive_quadrature_and_errs_low(largest, loadings, spread):
    loading = spread * np.array(loadings) + (1 - spread) * 0.7

    def tail(of_log):
        def density(error):
            log_below = stats.norm.logcdf((largest - loading * error) / np.sqrt(1 - loading**2)).sum()
            return of_log(log_below) * stats.norm.pdf(error)

        return integrate.quad(density, -12, 12, epsabs=0, epsrel=1e-6, points=[-3, 0, 3])[0]

    expected = stats.norm.ppf(tail(np.exp)) if largest < 1 else stats.norm.isf(tail(lambda x: -np.expm1(x)))
    found = dunnett_z(np.array([largest]), loading[:, None], np.ones((len(loading), 1), dtype=bool))
    assert -0.03 < found[0] - expected < 0.003


@pytest.mark.parametrize(("arms", "bound"), [(2, 1.916), (4, 2.160)])
def test_dunnetts_critical_values_at_five_percent(arms, bound):
    z = dunnett_z(np.array([bound]), np.full((arms, 1), 0.5**0.5), np.ones((arms, 1), dtype=bool))
    assert stats.norm.sf(z[0]) == pytest.approx(0.05, abs=1e-4)


def test_very_many_unlike_arms_get_a_cautious_z():
    loading, largest = np.linspace(0.6, 0.8, 100), 3.0
    errors = np.random.default_rng(0).standard_normal((20_000, 1))
    chance = 1 - stats.norm.cdf((largest - loading * errors) / np.sqrt(1 - loading**2)).prod(axis=1).mean()
    found = dunnett_z(np.array([largest]), loading[:, None], np.ones((100, 1), dtype=bool))
    assert -0.25 < found[0] - stats.norm.isf(chance) < 0


def test_a_stage_without_the_hypothesis_carries_its_weight_forward():
    z, present = np.array([[1.0], [9.0], [2.0]]), np.array([[True], [False], [True]])
    assert combine(z, present, INFORMATION)[:, 0] == pytest.approx([1, -np.inf, 0.2**0.5 + 2 * 0.8**0.5])


def test_a_very_early_look_has_a_finite_bound_and_no_spending_has_none():
    assert 200 < spending_bounds(Spending("obrien_fleming", 0.025), (0.0001, 1))[0] < 250
    assert spending_bounds(Spending("none", 0.025), (0.5, 1)) == pytest.approx([np.inf, 1.959964])


def random_evidence(arms, replicates, seed):
    """Arms are dropped, and also come and go, as suspended ones do."""
    random = np.random.default_rng(seed)
    z = random.normal(1.8, 1, (3, arms, replicates))
    z[random.random(z.shape) < np.array([0.05, 0.2, 0.4])[:, None, None]] = -np.inf
    return closed.Evidence(z, random.uniform(0.4, 0.8, z.shape), INFORMATION)


def strongest(combined):
    return np.maximum(combined.max(axis=0), 0)


def weakest_of_every_set(evidence):
    _, arms, replicates = evidence.z.shape
    least = np.full((arms, replicates), np.inf)
    for members in (list(each) for size in range(arms) for each in combinations(range(arms), size + 1)):
        z, loading = evidence.z[:, members], evidence.loading[:, members]
        tested = np.array(
            [dunnett_z(*stage) for stage in zip(z.max(axis=1), loading, z > -np.inf, strict=True)]
        )
        least[members] = np.minimum(least[members], strongest(combine(tested, tested > -np.inf, INFORMATION)))
    return least


@pytest.mark.parametrize("arms", [1, 2, 3, 5, 8])
def test_the_search_finds_what_testing_every_set_finds(arms):
    evidence = random_evidence(arms, 60, arms)
    expected = weakest_of_every_set(evidence)
    assert closed.weakest(evidence, strongest) == pytest.approx(expected, abs=1e-3)
    assert (closed.rejections(evidence, [2, 2, 2]) == (expected >= 2)).all()


def test_a_search_that_is_cut_short_never_overstates_the_evidence(monkeypatch):
    monkeypatch.setattr(closed, "_EFFORT", 0)
    monkeypatch.setattr(closed, "_FEWEST_BRANCHES", 1)
    evidence = random_evidence(9, 30, 0)
    shortfall = weakest_of_every_set(evidence) - closed.weakest(evidence, strongest)
    assert shortfall.min() > -1e-3 and shortfall.max() > 0.01


def test_twenty_arms_take_few_of_their_million_intersections():
    tested = []
    closed.weakest(random_evidence(20, 1, 0), lambda z: (tested.append(z.shape[1]), strongest(z))[1])
    assert sum(tested) < 20_000


def test_limits_are_searched_outward_where_the_evidence_does_not_fall_steadily():
    """Ties and very unequal arms bend the skew correction, so that a search from both ends would cross."""
    protocol = load_protocol(design(3, 120, "continuous", analysis=STAGEWISE))
    stages = [[(2, 1), (3, 1), (200, 19)], [(3, 0), (3, 0), (200, 16)]]
    rows = [
        (stage, arm, stage, each < ones)
        for stage, arms in enumerate(stages)
        for arm, (n, ones) in enumerate(arms)
        for each in range(n)
    ]
    _, arm, period, value = np.array(rows).T
    staging = Staging((ClosedStage(1, 0.75, 205, [], []), ClosedStage(2, 1.0, len(rows), [], [])))
    counted = Counted(np.arange(len(rows)) + 1, arm, period, value * 1.0)
    comparisons = Staged.of(protocol, METHODS[1], staging, counted).comparisons()
    assert comparisons.intervals(comparisons.rejected(), comparisons.estimates())[1].tolist() == [
        -np.inf,
        np.inf,
    ]
