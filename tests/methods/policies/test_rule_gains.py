"""The gain of a learned rule over single arms, against a slow and obvious version."""

import math
from dataclasses import replace

import numpy as np
import pytest
from scipy import optimize, stats

from armwise.methods.outcomes.cells import MeasuredCells
from armwise.methods.outcomes.interface import kind_of
from armwise.methods.outcomes.tails import Shapes, Side, Support, Tail, guarded
from armwise.methods.policies.covariates.gains import Gains
from armwise.methods.policies.covariates.scores import NEVER, Draws, compared_arms, score
from armwise.methods.policies.covariates.sides import SideSums, skewed_test
from armwise.methods.versions import current_method
from armwise.protocol import load_protocol
from tests.support.linear import with_numbers
from tests.support.protocols import BINARY

ARMS, SIZE, SCALE = 3, 260, 0.5
TRIAL = load_protocol(with_numbers("linucb", ARMS, 2, SIZE))
OF_RATES = load_protocol(with_numbers("linucb", ARMS, 2, SIZE) | {"outcome": BINARY})


def draws_of(seed, effect=1.0):
    """With gaps in the sequence, impossible arms, and outcomes that are late or missing."""
    random = np.random.default_rng(seed)
    sequence = np.flatnonzero(random.random(SIZE) < 0.95) + 1
    count = len(sequence)
    contexts = SCALE * np.c_[np.ones(count), random.uniform(-1, 1, (count, 2))]
    masses = random.uniform(0.2, 1, (count, ARMS)) * (random.random((count, ARMS)) < [1, 0.8, 0.6])
    chances = masses / masses.sum(axis=1, keepdims=True)
    arm = np.array([random.choice(ARMS, p=own) for own in chances])
    value = 7 + effect * (arm - 1) * contexts[:, 1] / SCALE + random.standard_normal(count)
    known_from = np.where(random.random(count) < 0.1, NEVER, sequence + random.integers(1, 25, count))
    return Draws(sequence, known_from, contexts[None], chances[None], arm[None], value[None], SCALE, 0.0)


def skewed(draws):
    return replace(draws, value=np.exp((draws.value - 7) / 3))


def binary(draws):
    return replace(draws, value=(draws.value > 7).astype(float))


def gains_of(draws, watched=False, trial=TRIAL):
    compared, method = compared_arms(trial), current_method()
    return Gains.of(trial, method, draws, score(draws, compared, method), np.full(len(compared), watched))


def guarded_distances(load, outcome, residual, z):
    """Below and above the score, by searching the guard that a comparison of arms has."""
    side, method = (load < 0).astype(int), current_method()
    spread, place = (MeasuredCells.of(each, side, (2, 1)) for each in (residual, outcome))
    cells = replace(place, squares=spread.squares, cubes=spread.cubes)
    tails, sides = Shapes.of(cells).tails(Support(), method, arm_axis=0), []
    for at in range(2):
        own = np.abs(load[side == at])
        variance = own**2 @ residual[side == at] ** 2
        cubed = (variance / (own @ own)) ** 1.5 * (own**3).sum()
        sides.append(Side(variance, cubed, *(Tail(a[at, 0], b[at, 0]) for a, b in tails)))
    error = math.sqrt(load**2 @ residual**2)

    def beyond(distance, sign):
        return abs(guarded(np.array(sign * distance), *sides, cells.n.min() - 1, method)) - z * error

    return np.array([optimize.brentq(beyond, 0, 1e3 * error, (sign,)) for sign in (1, -1)])


def plainly(draws, other):
    """The estimate and the limits against one arm, a participant at a time."""
    x, e, arm, y = draws.contexts[0], draws.chances[0], draws.arm[0], draws.value[0]
    fits = [1]
    while fits[-1] <= SIZE:
        fits.append(fits[-1] + max((fits[-1] - 1) // 10, 10))
    possible, rows = 0, []
    for i in np.flatnonzero(draws.known_from != NEVER):
        fitted_at = max(first for first in fits if first <= draws.sequence[i])
        known = sorted(np.flatnonzero(draws.known_from <= fitted_at), key=lambda j: draws.known_from[j])
        if len(known) < 10 or not e[i, other]:
            continue
        mean, theta = y[known].mean(), []
        for each in range(ARMS):
            own = [j for j in known if arm[j] == each]
            theta.append(
                np.linalg.solve(x[own].T @ x[own] + SCALE**2 * np.eye(3), x[own].T @ (y[own] - mean))
            )
        predicted = mean + x @ np.transpose(theta)
        choice = np.where(e > 0, predicted, -np.inf).argmax(axis=1)
        possible += 1
        if (best := choice[i]) != other:
            share = max(np.mean([choice[j] != other and e[j, other] > 0 for j in known[-50:]]), 0.1)
            variance, residual = 1 / e[i, best] + 1 / e[i, other], y[i] - predicted[i, arm[i]]
            balance = (arm[i] == best) / e[i, best] - (arm[i] == other) / e[i, other]
            gain = predicted[i, best] - predicted[i, other] + balance * residual
            rows.append((1 / math.sqrt(variance * share), gain, balance, residual, variance, y[i]))
    weight, gain, balance, residual, variance, outcome = np.transpose(rows)
    pooled, load = variance * residual**2, weight * balance
    seen, tail = (load * residual) ** 2, 0.025 * 0.96 / ARMS
    reach = max(
        stats.norm.isf(tail) * math.sqrt(weight**2 @ pooled),
        stats.t.isf(tail, 3 * seen.sum() ** 2 / (seen @ seen)) * math.sqrt(seen.sum()),
    )
    on_a_side = (each[load != 0] for each in (load, outcome, residual))
    below, above = np.maximum(reach, guarded_distances(*on_a_side, stats.norm.isf(tail)))
    return (weight @ gain + np.array([0, -below, above])) / weight.sum() * len(rows) / possible


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("shaped", [replace, skewed])
def test_the_gains_are_those_of_a_plain_loop(seed, shaped):
    gains = gains_of(draws := shaped(draws_of(seed)))
    for other in range(ARMS):
        assert [gains.estimate[0, other], *gains.limits()[:, 0, other]] == pytest.approx(
            plainly(draws, other)
        )


@pytest.mark.parametrize(
    ("first", "second", "limits"),
    [((56, 70), (48, 80), (0.0524, 0.3339)), ((5, 56), (0, 29), (-0.0381, 0.1926))],
)
def test_two_plain_rates_get_newcombes_interval(first, second, limits):
    outcome = np.concatenate([np.arange(n) < events for events, n in (first, second)]).astype(float)
    load, rate = (
        np.repeat(each, [first[1], second[1]])
        for each in ([1 / first[1], -1 / second[1]], [first[0] / first[1], second[0] / second[1]])
    )
    sums = SideSums.of(*(each[None, :, None] for each in (load, outcome, outcome - rate)))
    test, z = skewed_test(sums, kind_of(OF_RATES), current_method()), stats.norm.isf(0.025)
    found = [load @ outcome - sign * test.distance(z, sign).item() for sign in (1, -1)]
    assert found == pytest.approx(limits, abs=1e-4)


def test_a_long_tail_is_allowed_for_whatever_the_values_are_measured_from():
    draws = skewed(draws_of(3))
    moved = replace(draws, value=draws.value - 2, origin=2.0)
    assert gains_of(moved).limits() == pytest.approx(gains_of(draws).limits())


def test_no_rule_or_weight_rests_on_an_outcome_that_was_unknown_at_the_draw():
    draws = draws_of(4)
    unknown = draws.known_from > 122
    changed = replace(draws, value=np.where(unknown, -50.0, draws.value))
    same = []
    for one, other in zip(*(score(each, [0, 1], current_method()) for each in (draws, changed)), strict=True):
        alike = all(
            np.array_equal(getattr(one, name), getattr(other, name))
            for name in ("rule", "weight", "expected")
        )
        assert alike == (draws.sequence[one.rows.start] < 134)
        same.append(alike)
    assert any(same) and not all(same)


@pytest.mark.slow
@pytest.mark.parametrize("watched", [False, True])
@pytest.mark.parametrize(
    ("shaped", "trial", "step"),
    [(replace, TRIAL, 1 / 15), (skewed, TRIAL, 1 / 15), (binary, OF_RATES, 1 / 4)],
)
def test_the_test_rejects_exactly_when_the_interval_lies_above_zero(watched, shaped, trial, step):
    found = [gains_of(shaped(draws_of(seed, effect=seed * step)), watched, trial) for seed in range(40)]
    rejected = np.array([each.rejected for each in found])
    assert (rejected == [each.limits()[0] > 0 for each in found]).all()
    assert 0.1 < rejected.mean() < 0.9


def test_the_interval_that_holds_at_any_time_is_wider():
    fixed, watched = (np.ptp(gains_of(draws_of(5), each).limits(), axis=0) for each in (False, True))
    assert (watched > 1.5 * fixed).all()


def test_outcomes_that_do_not_vary_give_no_interval_and_no_success():
    draws = draws_of(6)
    gains = gains_of(replace(draws, value=np.full_like(draws.value, 0.1)))
    assert np.isnan(gains.limits()).all() and not gains.rejected.any()
    assert gains.estimate == pytest.approx(0, abs=1e-12)
