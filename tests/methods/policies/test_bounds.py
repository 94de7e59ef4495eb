import numpy as np
import pytest
from scipy import stats

from armwise.methods.numerics.crossing import crossed_by_look
from armwise.methods.numerics.rivals import constant_bound
from armwise.methods.numerics.student import normal_equivalent
from armwise.methods.policies.spending import spend
from armwise.methods.policies.state import LookContext
from armwise.methods.versions import current_method
from tests.support.designs import calendar, rules_of


def bounds_at(rules, *looks):
    """Each look is its boundary, the number enrolled and the number of outcomes."""
    record, bounds = {}, []
    for number, look in enumerate(looks, 1):
        bound, record = spend(
            rules.protocol, current_method(), rules.constants, record, LookContext(number, *look, None)
        )
        bounds.append(bound)
    return bounds, record


def chance_of_crossing(counts, bounds):
    correlation = np.sqrt(np.minimum.outer(counts, counts) / np.maximum.outer(counts, counts))
    return 1 - stats.multivariate_normal.cdf(bounds, cov=correlation, abseps=1e-6, releps=0, rng=0)


def test_the_recursion_agrees_with_the_multivariate_normal():
    counts = [10, 200, 210, 900]
    assert crossed_by_look(counts, 2.2)[-1] == pytest.approx(chance_of_crossing(counts, [2.2] * 4), abs=1e-5)


def test_one_rival_and_even_looks_give_pococks_bound():
    assert constant_bound((1, 2, 3, 4, 5), 1, 0.025) == pytest.approx(2.413, abs=1e-3)


@pytest.mark.parametrize("rivals", [2, 9, 199])
@pytest.mark.parametrize("risk", [0.0001, 0.05, 0.5])
def test_one_look_gives_dunnetts_bound(rivals, risk):
    bound, own = constant_bound((1,), rivals, risk), np.linspace(-9, 9, 2001)
    led = 1 - stats.norm.cdf(own + bound * np.sqrt(2)) ** rivals
    assert np.trapezoid(led * stats.norm.pdf(own), own) == pytest.approx(risk, rel=0.01)


@pytest.mark.parametrize(("counts", "rivals"), [((53, 221, 454, 649), 2), (tuple(range(1, 13)), 5)])
def test_brownian_rivals_cross_the_constant_bound_with_the_risk(counts, rivals):
    runs, steps = 100_000, np.sqrt(np.diff([0, *counts]))
    paths = (np.random.default_rng(0).standard_normal((runs, rivals + 1, len(counts))) * steps).cumsum(axis=2)
    leads = (paths[:, 1:] - paths[:, :1]) / np.sqrt(2 * np.array(counts))
    crossed = (leads.max(axis=(1, 2)) > constant_bound(counts, rivals, 0.05)).mean()
    assert crossed == pytest.approx(0.05, abs=3 * np.sqrt(0.05 * 0.95 / runs))


def test_looks_that_run_as_planned_use_the_constant_bound():
    rules = rules_of(3, 929)
    bounds, _ = bounds_at(rules, *((look, at, at) for look, at in enumerate(rules.boundaries[:-1], 1)))
    assert bounds == pytest.approx([2.376] * 4, abs=1e-3)


def test_uneven_counts_and_a_skipped_look_still_spend_exactly_the_risk():
    rules = rules_of(3, 929)
    bounds, _ = bounds_at(rules, (1, 53, 20), (3, 454, 410), (4, 649, 640))
    assert chance_of_crossing([20, 410, 640], bounds) == pytest.approx(rules.constants["pair_risk"], abs=1e-5)


def test_a_look_without_outcomes_leaves_its_risk_to_the_next():
    rules = rules_of(3, 929)
    bounds, _ = bounds_at(rules, (1, 53, 0), (2, 221, 221))
    assert bounds == [np.inf, pytest.approx(stats.norm.isf(rules.constants["spent_by_boundary"][1]))]


def test_small_looks_hold_risk_back_but_a_binary_trials_last_look_spends_it_all():
    for kind, part in (("binary", 1), ("continuous", (20 / 80) ** 2)):
        rules = rules_of(2, 60, kind, schedule={"type": "counts", "at": [8, 20]})
        bounds, record = bounds_at(rules, (1, 8, 8), (2, 20, 20))
        assert bounds[0] > rules.constants["planned_bound"] + 0.5
        assert record["spent"] == pytest.approx(0.05 * part)


def test_looks_that_enrolment_will_outrun_lend_most_of_their_risk():
    rules = rules_of(3, 929)
    _, record = bounds_at(rules, (1, 800, 53))
    assert 0.97 < record["spent"] / rules.constants["pair_risk"] < 0.99


def test_an_endless_calendar_never_spends_more_than_the_risk():
    rules = rules_of(2, 1000, schedule=calendar("2030-01-01", every_months=1))
    enrolled = [min(40 * month, 999) for month in range(1, 41)]
    bounds, record = bounds_at(rules, *((month, at, at) for month, at in enumerate(enrolled, 1)))
    assert 0.049 < record["spent"] <= 0.05
    assert bounds[-1] == np.inf


@pytest.mark.parametrize(("df", "error"), [(1, 1e-6), (3.9, 1e-6), (4, 0.001), (8, 1e-4), (300, 1e-6)])
def test_the_series_for_t_matches_its_tail_area(df, error):
    z = np.linspace(-3.5, 3.5, 29)
    t = stats.t.ppf(stats.norm.cdf(z), df)
    assert normal_equivalent(t, np.full(len(t), df)) == pytest.approx(z, abs=error)
