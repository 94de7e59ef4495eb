"""Each arm's true effect among those who could have had both it and the control, which its test is of."""

import math
from dataclasses import replace
from typing import Any

import numpy as np
from scipy.special import ndtr, ndtri

from armwise.methods.analysis.choice import comparisons_for
from armwise.methods.numerics.arrays import TINY, Floats, ratio
from armwise.methods.outcomes.interface import kind_of
from armwise.methods.outcomes.sample import Sample
from armwise.methods.versions import current_method
from armwise.planning.simulation.participants.cohort import GOLDEN, Cohort
from armwise.planning.simulation.scenario import Scenario
from armwise.protocol import Protocol

_PARTICIPANTS = 40_000  # on each side of a comparison that stands for the population
_QUANTILES = np.linspace(0, 1, 2001)
_DECIMALS = 9  # so that rounding gives no effect to an arm that has none


def compared_means(protocol: Protocol, scenario: Scenario) -> Floats:
    """Means whose differences from the control's are those effects, on the scale of comparison.

    Each is moved by how far the estimate among the eligible is from that among everyone, in a very large
    trial whose quantiles are evenly spread (quasi-Monte Carlo).
    """
    means, control = kind_of(protocol).true_means(scenario), protocol.control_index
    if control is None or not (scenario.exclusions and scenario.exclusion_correlation):
        return means
    protocol, moved = protocol.with_added(scenario.platform.added), np.zeros(len(means))
    shape = math.ceil(_PARTICIPANTS / protocol.sample_size), protocol.sample_size
    count = math.prod(shape)
    everyone = (np.argsort(np.arange(count) * GOLDEN % 1).argsort().reshape(shape) + 0.5) / count
    for arm in set(range(len(means))) - {control}:
        below = np.append(0, _weights(protocol, scenario, {control, arm}).cumsum())
        eligible = np.interp(everyone, below / below[-1], _QUANTILES)
        theirs, whole = (_estimate(protocol, scenario, control, arm, luck) for luck in (eligible, everyone))
        moved[arm] = np.nan_to_num(theirs - whole)
    return np.asarray(means + moved.round(_DECIMALS))


def _weights(protocol: Protocol, scenario: Scenario, pair: set[int]) -> Floats:
    """By quantile of the outcome: a participant's part in comparing the pair, with every arm open.

    It is 1/k for someone with k equally shared arms. Someone with all takes the place of one with too few.
    """
    correlation, arms = scenario.exclusion_correlation or 0, len(protocol.arms)
    outlook = correlation * ndtri((_QUANTILES[1:] + _QUANTILES[:-1]) / 2)
    # By the number of arms that they may have: the chance of it, and of it with both of the pair.
    of_any, with_both = np.zeros((2, arms + 1, len(outlook)))
    of_any[0] = with_both[0] = 1
    for arm, id in enumerate(protocol.arm_ids):
        limit = ndtri(scenario.exclusions.get(id, 0))
        excluded = ndtr((limit - outlook) / max(math.sqrt(1 - correlation**2), 1e-9))
        of_any = of_any * excluded + np.roll(of_any, 1, axis=0) * (1 - excluded)
        with_both = with_both * excluded * (arm not in pair) + np.roll(with_both, 1, axis=0) * (1 - excluded)
    substitutes = of_any[:2].sum() * ratio(of_any[-1], of_any[-1].sum())
    return np.asarray((1 / np.arange(2, arms + 1)) @ with_both[2:] + substitutes / arms + TINY)


def _estimate(protocol: Protocol, scenario: Scenario, control: int, arm: int, luck: Floats) -> float:
    """With the same participants on both sides."""
    method, sides = current_method(), [_all_given(protocol, scenario, each, luck) for each in (control, arm)]
    joined: dict[str, Any] = {
        name: np.concatenate([getattr(side, name).ravel() for side in sides])[None]
        for name in ("arm", "stratum", "counted", "value", "days", "elapsed")
        if getattr(sides[0], name) is not None
    }
    stage = kind_of(protocol).stage_from(replace(sides[0], baseline=None, **joined), 0, method)
    comparisons = comparisons_for(protocol, method).then(stage, 1.0)
    return float(comparisons.estimates().raw[comparisons.arms.index(arm), 0])


def _all_given(protocol: Protocol, scenario: Scenario, arm: int, luck: Floats) -> Sample:
    replicates, size = luck.shape
    cohort = Cohort(protocol, scenario, np.random.default_rng(0), replicates)
    cohort.set_luck(luck)
    shares = np.tile(np.arange(len(protocol.arms)) == arm, (replicates, 1)).astype(float)
    cohort.assign(np.ones(replicates, bool), shares, np.zeros(replicates, np.int64))
    return cohort.sample(0, cohort.entry[:, -1] + cohort.longest_follow_up + 1, size, at_visits=False)
