"""The fast chances about the best arm, against adaptive quadrature of the exact distribution functions."""

import numpy as np
import pytest
from scipy import stats
from scipy.integrate import quad_vec

from armwise.methods.numerics.best import chance_of_all_within, chance_of_best, chance_of_leading_by
from armwise.methods.numerics.posteriors import Betas, Normals

CASES = {
    "alike": (Betas, [51, 51, 51], [51, 51, 51]),
    "usual": (Betas, [31, 45, 38, 52], [70, 60, 66, 49]),
    "starved arm": (Betas, [500, 6, 480], [500, 7, 510]),
    "no outcomes": (Betas, [1, 1, 30], [1, 1, 20]),
    "no events": (Betas, [1, 3, 2], [400, 380, 900]),
    "no failures": (Betas, [400, 380, 90], [1, 3, 1]),
    "few events": (Betas, [5, 6, 9], [4000, 3800, 4100]),
    "small": (Betas, [5, 6, 9], [7, 5, 5]),
    "Jeffreys": (Betas, [0.5, 1.5, 0.5], [20.5, 30.5, 0.5]),
    "vast": (Betas, [300_000, 300_500], [700_000, 699_500]),
    "thirty arms": (Betas, 40 + np.arange(30) % 5, [60] * 30),
    "means": (Normals, [0, 0.1, 0.3, -0.2], [0.1, 0.12, 0.1, 0.15]),
    "unlike spreads": (Normals, [0, 0.01, 3], [0.01, 0.02, 20]),
    "five equal means": (Normals, [0] * 5, [0.1] * 5),
}


def slowly(family, first, second, factor):
    """Each arm's mean, over its own quantiles, of the product of the other arms' factors."""
    exact = (stats.beta if family is Betas else stats.norm)(np.c_[first], np.c_[second])

    def integrand(quantile):
        factors = factor(exact.cdf, exact.ppf(quantile).T)
        np.fill_diagonal(factors, 1)
        return factors.prod(axis=0)

    # Or a wide arm's steps could pass over a narrow one.
    medians = np.unique(exact.cdf(exact.median().T).round(6)) if len(first) < 9 else None
    return quad_vec(integrand, 0, 1, epsabs=2e-6, quadrature="gk15", points=medians)[0]


@pytest.mark.slow
@pytest.mark.parametrize("case", CASES)
def test_each_chance_is_within_a_ten_thousandth_of_slow_quadrature(case):
    family, first, second = CASES[case]
    posteriors, among = family(*np.array([[first], [second]], float)), np.ones((1, len(first)), bool)
    best = slowly(family, first, second, lambda cdf, x: cdf(x))
    assert chance_of_best(posteriors, among)[0] == pytest.approx(best, abs=3e-5)
    gap = 1.5 * float(np.median(posteriors.moments()[1]))
    for lead in (gap, -gap):
        leads = slowly(family, first, second, lambda cdf, x, lead=lead: cdf(x - lead))
        assert chance_of_leading_by(posteriors, among, lead)[0] == pytest.approx(leads, abs=1e-4)
    within = slowly(family, first, second, lambda cdf, x: cdf(x + gap) - cdf(x)).sum()
    assert chance_of_all_within(posteriors, among, gap)[0] == pytest.approx(within, abs=1e-4)


def test_a_replicate_gets_the_same_chances_alone_as_among_thousands_and_closed_arms_count_for_nothing():
    random = np.random.default_rng(0)
    n = random.integers(0, 300, (3000, 4))
    good = random.binomial(n, random.random((3000, 1)))
    posteriors, among = Betas(good + 1.0, n - good + 1.0), random.random((3000, 4)) < 0.8
    together = chance_of_best(posteriors, among)
    assert not together[~among].any()
    for row in np.flatnonzero(among.any(axis=1))[::20]:
        alone = chance_of_best(posteriors[[row]][:, among[row]], among[[row]][:, among[row]])
        assert alone[0] == pytest.approx(together[row, among[row]], abs=1e-11)


def test_a_large_offset_changes_no_chance():
    mean, sd, among = np.array([[0, 0.25, 0.125]]), np.full((1, 3), 0.1), np.ones((1, 3), bool)
    far = chance_of_best(Normals(mean + 1e12, sd), among)
    assert far == pytest.approx(chance_of_best(Normals(mean, sd), among), abs=1e-12)
