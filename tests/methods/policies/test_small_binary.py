"""Few binary outcomes hold the dropping risk at every rate."""

from collections import Counter

import numpy as np
import pytest
from scipy import stats

from armwise import simulate
from armwise.methods.numerics.pairs import pairs_of
from armwise.methods.outcomes.binary.comparison import MantelHaenszel
from armwise.methods.outcomes.binary.exact_bound import Split, exact_bound
from armwise.methods.outcomes.binary.fourfold_tables import hypergeometric_moments
from armwise.methods.randomisers.urn import urn_masses
from armwise.methods.versions import current_method
from tests.support.designs import WEIGHTED, column, design, first_look, rules_of

RATES = np.linspace(0.02, 0.98, 49)[:, None]


def urn_sizes(arms, participants):
    """The chance of each division of the participants."""
    chances = {(0,) * arms: 1.0}
    for _ in range(participants):
        before, chances = chances, Counter()
        for sizes, chance in before.items():
            masses = urn_masses([1] * arms, sizes, current_method().urn_balls_per_arm)
            for arm in np.flatnonzero(masses):
                chances[(*sizes[:arm], sizes[arm] + 1, *sizes[arm + 1 :])] += (
                    chance * masses[arm] / sum(masses)
                )
    return chances


def chance_of_being_led(sizes, bound, allowing=True):
    """For the first arm at each rate, from every table."""
    own, safe = sizes[0], 1
    for rival in sizes[1:]:
        x, y = (each.reshape(-1, 1) for each in np.indices((own + 1, rival + 1)))
        moments = hypergeometric_moments(x / max(own, 1), own, y / max(rival, 1), rival)
        tables, pair = MantelHaenszel(*moments, None), pairs_of(2)
        lead = -tables.z(pair)[:, 0] - allowing * tables.allowance(bound, pair, current_method())[:, 0, 0]
        led = (lead > bound).reshape(own + 1, rival + 1)
        safe = safe * (1 - stats.binom.pmf(np.arange(rival + 1), rival, RATES) @ led.T)
    return ((1 - safe) * stats.binom.pmf(np.arange(own + 1), own, RATES)).sum(axis=1)


def exact_risk(arms, outcomes, risk):
    rules = rules_of(arms, 500, schedule={"type": "counts", "at": [outcomes]}, policy={"risk": risk})
    values = [[1] * len(range(arm, outcomes, arms)) for arm in range(arms)]
    bound = column(first_look(rules, values), "bound")[0]
    return sum(
        chance * chance_of_being_led(sizes, bound) for sizes, chance in urn_sizes(arms, outcomes).items()
    ).max()


@pytest.mark.parametrize(("own", "rival", "rivals"), [(3, 4, 1), (13, 11, 2), (158, 158, 1), (200, 201, 9)])
def test_the_closed_form_agrees_with_listing_every_table(own, rival, rivals):
    listed = chance_of_being_led([own] + [rival] * rivals, 2.175, allowing=False)
    assert Split(own, rival, rivals, RATES).chance_of_being_led(2.175) == pytest.approx(listed, abs=1e-9)


@pytest.mark.parametrize("risk", [0.01, 0.05, 0.2])
@pytest.mark.parametrize(("arms", "outcomes"), [(2, 7), (2, 15), (2, 20), (2, 34), (2, 96), (3, 10), (3, 25)])
def test_a_single_look_holds_the_risk_at_every_rate_under_the_real_urn(arms, outcomes, risk):
    assert exact_risk(arms, outcomes, risk) <= risk


@pytest.mark.parametrize("policy", [{}, WEIGHTED])
@pytest.mark.parametrize(("arms", "size", "rate"), [(2, 40, 0.2), (2, 40, 0.5), (3, 54, 0.5), (6, 90, 0.35)])
def test_several_small_looks_hold_the_risk(arms, size, rate, policy):
    protocol = design(arms, size, policy=policy, schedule={"type": "even", "batches": 3})
    risk = simulate(protocol, [rate] * arms, runs=40_000, compare=False, workers=1).best_dropped
    assert risk.mean <= 0.05 + 3 * risk.se
    assert policy == WEIGHTED or risk.mean > 0.025


@pytest.mark.parametrize("outcomes", [200, 1001, 50_000, 5_000_000])
def test_a_large_look_raises_its_bound_by_no_more_than_about_half_a_step(outcomes):
    assert 2 <= exact_bound(2, [outcomes], [2]) <= 2.01 + 1 / np.sqrt(outcomes)
