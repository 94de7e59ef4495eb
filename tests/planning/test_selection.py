from functools import reduce
from operator import add
from types import SimpleNamespace

import numpy as np
import pytest

import armwise
from armwise.methods.outcomes.arm_effects import ArmEffects
from armwise.methods.outcomes.cells import MomentCells
from armwise.protocol import load_protocol
from armwise.rehearsal import summary
from tests.support.designs import WEIGHTED, design, events
from tests.support.one_batch import roster_of


@pytest.mark.parametrize("arms", [2, 3, 6, 10, 11, 30])
def test_effects_are_those_of_least_squares_on_arm_and_period(arms):
    random, periods, replicates = np.random.default_rng(arms), 4, 5
    n = random.integers(0, 9, (periods, replicates, arms)).astype(float)
    n[0] += 1
    n[-1, 0] = 0  # this trial ended early
    mean = random.normal(size=n.shape) * (n > 0)
    cells = (MomentCells(count, own, 0 * count, 0 * count) for count, own in zip(n, mean, strict=True))
    found = reduce(add, map(ArmEffects.of, cells)).solved()
    terms = np.hstack([np.tile(np.eye(arms), (periods, 1)), np.eye(periods).repeat(arms, axis=0)])
    for row in range(replicates):
        weight = np.sqrt(n[:, row].ravel())
        slow = np.linalg.lstsq(terms * weight[:, None], mean[:, row].ravel() * weight)[0][:arms]
        assert found[row] == pytest.approx(slow - slow.mean(), abs=1e-5)


@pytest.mark.parametrize("drift", [-0.25, 0, 0.25])
def test_drift_under_weighted_shares_does_not_hide_the_best_arm(drift):
    """When the means fall, the best raw mean is the best arm's in only 78% of trials."""
    trial, truth = design(6, 3000, policy=WEIGHTED), [0.3, 0.35, 0.4, 0.45, 0.5, 0.55]
    found = armwise.simulate(trial, truth, drift=drift, runs=20_000).to_json()
    ours, fixed = found["best_selected"], found["fixed_equal"]["best_selected"]
    assert ours["mean"] - 3 * ours["se"] > 0.93 and ours["mean"] > fixed["mean"] - 0.02


@pytest.mark.parametrize(("truth", "credit"), [([1, 1, 0], [0.5, 0.5, 0]), ([1, 1, 1], [1 / 3] * 3)])
def test_tied_arms_split_the_credit_whatever_their_sizes(truth, credit):
    found = armwise.simulate(design(3, 31, schedule={"batches": 1}), truth, runs=50)
    assert [each.mean for each in found.by_arm("selected")] == pytest.approx(credit)


@pytest.mark.parametrize(("better", "selected"), [("higher", 1), ("lower", 0)])
def test_a_rehearsal_selects_by_the_comparison_inside_periods(better, selected):
    """The second arm has more events in both periods, and fewer in all."""
    protocol = load_protocol(design(2, 220, outcome={"better": better}))
    values = events(35, 50) + events(1, 10) + events(40, 50) + events(22, 110)
    periods = [0] * 50 + [1] * 10 + [0] * 50 + [1] * 110
    roster = roster_of(protocol, [0] * 60 + [1] * 160, values, period=periods)
    assert summary._selected(SimpleNamespace(protocol=protocol), roster, np.array([True, True])) == selected
