"""Minimisation's odds and the balance that they give."""

from collections import Counter
from copy import deepcopy
from fractions import Fraction
from functools import partial

import numpy as np
import pytest

from armwise.errors import Invalid
from armwise.methods.plan import Plan
from armwise.methods.randomisers.draws import arm_at
from armwise.methods.randomisers.minimisation import Minimisation
from armwise.methods.versions import current_method
from armwise.protocol import load_protocol
from armwise.protocol.participant import Participant
from tests.support.protocols import protocol

STRATA = {"sex": ["f", "m"], "smoker": ["no", "yes"], "age": ["young", "middle", "old"]}
SITES = {"sites": [f"s{number}" for number in range(50)], "stratify_by_site": True}


def minimising(ratios, chance=0.8, **changes):
    arms = [{"id": f"a{arm}", "ratio": ratio} for arm, ratio in enumerate(ratios)]
    settings = {"method": "minimisation", "chance": chance}
    design = load_protocol(protocol(arms=arms, randomisation=settings, **changes))
    return Minimisation(design, current_method()), Plan(("open",) * len(ratios), tuple(ratios))


def people(random, design, count):
    strata = {name: random.choice(levels, count).tolist() for name, levels in design.strata.items()}
    sites = random.choice(design.sites or [None], count).tolist()
    return [
        Participant("", site, {name: levels[row] for name, levels in strata.items()})
        for row, site in enumerate(sites)
    ]


def assigned(randomiser, plan, cohort, random):
    counts, arms = {}, []
    for who, number in zip(cohort, random.integers(2**62, size=len(cohort)).tolist(), strict=True):
        weights = randomiser.weights(plan, who, plan.open_arms, counts)
        arm, virtual_arm = weights.choice(partial(arm_at, number, 62))
        assert arm == arm_at(number, 62, weights.masses)
        randomiser.count(plan, who, arm, counts, virtual_arm)
        arms.append(arm)
    return np.array(arms)


@pytest.mark.parametrize("ratios", [(2, 1), (1, 2, 2), (6, 2)])
def test_every_position_has_exactly_the_protocols_ratio_whoever_comes(ratios):
    randomiser, plan = minimising(ratios, strata=STRATA)
    histories = [(Fraction(1), {})]
    for who in people(np.random.default_rng(1), randomiser.protocol, 5):
        chances, longer = Counter(), []
        for chance, counts in histories:
            weights = randomiser.weights(plan, who, plan.open_arms, counts)
            for arm, parts in enumerate(weights.virtual):
                for virtual_arm, mass in enumerate(parts):
                    randomiser.count(plan, who, arm, after := deepcopy(counts), virtual_arm)
                    longer.append((chance * Fraction(mass, sum(weights.masses)), after))
                    chances[arm] += longer[-1][0]
        assert list(chances.values()) == [Fraction(ratio, sum(ratios)) for ratio in ratios]
        histories = longer


@pytest.mark.parametrize("chance", [0.6, 0.75, 0.9])
def test_the_odds_are_those_of_taking_the_least_variance_with_the_protocols_chance(chance):
    random = np.random.default_rng(2)
    randomiser, plan = minimising((1, 1, 1, 1), chance, strata=STRATA, **SITES)
    counts, earlier = {}, []
    for who in people(random, randomiser.protocol, 60):
        tables = np.zeros((5, 4))
        for other, arm in earlier:
            same = [who.strata[name] == other.strata[name] for name in STRATA]
            tables[:, arm] += [True, who.site == other.site, *same]
        variances = np.array([(tables + one_more).var(axis=1).sum() for one_more in np.eye(4)])
        preferred = np.eye(4)[np.isclose(variances, variances.min())].mean(axis=0)
        masses = np.array(randomiser.weights(plan, who, plan.open_arms, counts).masses)
        assert masses / masses.sum() == pytest.approx(preferred * chance + (1 - preferred) * (1 - chance) / 3)
        earlier.append((who, int(random.integers(4))))
        randomiser.count(plan, who, earlier[-1][1], counts, 0)


def test_eight_arms_at_fifty_sites_stay_within_three_of_their_targets():
    random, ratios = np.random.default_rng(3), np.array([2, 1, 1, 1, 1, 1, 1, 1])
    randomiser, plan = minimising(ratios.tolist(), strata=STRATA, **SITES)
    gaps = []
    for _ in range(20):
        arms = assigned(randomiser, plan, people(random, randomiser.protocol, 1800), random)
        # The gaps forget their past within a few dozen draws, so each run is read at many sizes.
        gaps += [np.bincount(arms[:size]) - size * ratios / 9 for size in range(450, 1801, 45)]
    assert np.mean(np.abs(gaps).max(axis=1) <= 3) >= 0.99


@pytest.mark.slow
@pytest.mark.parametrize(
    ("ratios", "chance", "strata"),
    [((1, 1), 0.8, STRATA), ((1, 1), 0.6, {}), ((2, 1), 0.9, STRATA), ((2, 1, 1, 1), 0.7, STRATA)],
)
def test_the_simulators_counts_stray_about_as_far_as_real_draws_do(ratios, chance, strata):
    random, size, runs = np.random.default_rng(4), 61, 500
    randomiser, plan = minimising(ratios, chance, strata=strata)
    cohorts = (people(random, randomiser.protocol, size) for _ in range(runs))
    real = np.array([np.bincount(assigned(randomiser, plan, cohort, random)) for cohort in cohorts])
    fast = randomiser.batch_draw(random, 20_000)(np.tile(plan.shares, (20_000, 1)), 0, size)
    assert (fast.sum(axis=1) == size).all()
    assert fast.mean(axis=0) == pytest.approx(np.multiply(plan.shares, size), abs=0.05)
    assert fast.std(axis=0) == pytest.approx(real.std(axis=0), rel=0.2)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"policy": {"allocation": "weighted"}}, "needs fixed ratios"),
        ({"policy": {"type": "ucb"}}, "this ucb policy moves the shares"),
        ({"randomisation": {"method": "minimisation", "chance": 1}}, "0.9"),
        ({"randomisation": {"chance": 0.8}}, "The urn method does not have this"),
    ],
)
def test_what_minimisation_cannot_honour_is_refused_by_name(changes, cause):
    with pytest.raises(Invalid) as refusal:
        load_protocol(protocol(**{"randomisation": {"method": "minimisation"}} | changes))
    assert cause in str(refusal.value.errors["randomisation"])
