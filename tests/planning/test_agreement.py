"""Simulated trials against trials run a participant at a time, through the live look and the live urn."""

import numpy as np
import pytest

from armwise.methods.outcomes.counted import Counted
from armwise.methods.randomisers.draws import draw_arm
from armwise.methods.randomisers.urn import urn_masses
from armwise.planning.simulation import simulate
from armwise.trial.looks import first_state, plan_from, take_look
from tests.support.designs import WEIGHTED, design

pytestmark = pytest.mark.slow

TRIALS = 400
MEANS = np.array([0.3, 0.45, 0.6])


def one_trial(simulation, random):
    """Each arm's participants, then whether each was dropped."""
    rules, scenario, secret = simulation.rules, simulation.scenario, random.bytes(32)
    size = rules.protocol.sample_size
    state, arm, period = first_state(rules), [], []
    means = MEANS + scenario.drift * np.linspace(0, 1, size)[:, None]
    values = (
        (random.random(means.shape) < means) * 1.0
        if rules.protocol.outcome.type == "binary"
        else random.normal(means, 0.5)
    )
    known = random.random(size) >= scenario.missing
    for number, stop in enumerate((*simulation.timeline.looks, simulation.timeline.end), 1):
        plan, counts = plan_from(rules, state), [0, 0, 0]
        while len(arm) < stop.enrolled:
            arm.append(draw_arm(secret, len(arm) + 1, urn_masses(plan.weights, counts, 2)))
            period.append(number - 1)
            counts[arm[-1]] += 1
        if stop.enrolled < size:
            rows = np.flatnonzero(known[: stop.followed_up])
            arms = np.array(arm)[rows]
            data = Counted(rows + 1, arms, np.array(period)[rows], values[rows, arms])
            state = take_look(rules, state, data, number, stop.boundary, stop.enrolled).state
    return [*np.bincount(arm, minlength=3), *(status == "dropped" for status in plan.statuses)]


@pytest.mark.parametrize(
    ("kind", "policy", "world"),
    [
        ("binary", {"on_winner": "continue"}, {}),
        ("binary", {"type": "ucb"}, {"drift": 0.2}),
        ("continuous", WEIGHTED | {"on_winner": "continue"}, {"sd": 0.5, "accrual": 1, "missing": 0.2}),
    ],
)
def test_simulated_trials_agree_with_live_ones(kind, policy, world):
    schedule = {"type": "counts", "at": [60, 150]}
    protocol = design(3, 270, kind, {"follow_up_days": 30}, policy=policy, schedule=schedule)
    simulation = simulate(protocol, MEANS, runs=20_000, **world)
    random = np.random.default_rng(0)
    live = np.array([one_trial(simulation, random) for _ in range(TRIALS)], dtype=float)
    mean, se = np.array(simulation.by_arm("participants") + simulation.by_arm("dropped")).T
    se_of_the_gap = se * np.sqrt(1 + simulation.runs / TRIALS)
    assert (np.abs(live.mean(axis=0) - mean) <= 3.5 * se_of_the_gap).all()


@pytest.mark.parametrize("policy", [{}, WEIGHTED, {"type": "ucb"}, {"rule": "textbook", "constant": 0.3}])
def test_the_order_of_the_arms_does_not_matter(policy):
    protocol, means = design(4, 202, policy=policy), [0.3, 0.45, 0.6, 0.6]
    forward = simulate(protocol, means, runs=30_000, missing=0.1, compare=False)
    backward = simulate(protocol, means[::-1], runs=30_000, missing=0.1, compare=False, seed=1)
    for figure in ("participants", "dropped", "selected"):
        for one, other in zip(forward.by_arm(figure), backward.by_arm(figure)[::-1], strict=True):
            assert one.mean == pytest.approx(other.mean, abs=3.5 * np.hypot(one.se, other.se))
