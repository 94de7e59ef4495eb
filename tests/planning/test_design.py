from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import armwise
from armwise import tuning
from armwise.errors import Invalid
from armwise.planning.effort import steps_in_a_run
from armwise.planning.search import tune
from armwise.planning.search.goals import selection_goal
from armwise.planning.search.space import AXES, Space
from armwise.planning.simulation.scenario import load_scenario
from armwise.protocol import load_protocol
from tests.support.protocols import BINARY, protocol

pytestmark = pytest.mark.slow

TWO_ARMS = [{"id": "alder"}, {"id": "birch"}]


def two_arms(size, **changes):
    return protocol(**{"arms": TWO_ARMS, "sample_size": size, "schedule": {"batches": 3}} | changes)


def afresh(trial, truth, **scenario):
    return armwise.simulate(trial, truth, runs=50_000, seed=99, **scenario)


def test_the_tuned_design_has_little_regret_and_keeps_both_promises_on_new_random_numbers():
    truth = [0.30, 0.30, 0.35, 0.45]
    four_arms = protocol(arms=[{"id": id} for id in "abcd"], sample_size=2000, schedule={"batches": 5})
    best = tuning.design(four_arms, [{"truth": truth}]).protocol
    checked, among_equals = afresh(best, truth), afresh(best, [0.45] * 4)
    assert len(best.boundaries) <= 5
    assert checked.regret.mean + 2 * checked.regret.se < 38
    assert checked.best_selected.mean + 2 * checked.best_selected.se > 0.99
    assert among_equals.best_dropped.mean < 0.05
    original = load_protocol(four_arms)
    assert replace(best, schedule=original.schedule, policy=original.policy) == original


def test_each_scenario_keeps_its_own_floor_which_falls_to_what_fixed_equal_allocation_manages():
    truths = [[0.3, 0.3, 0.6], [0.4, 0.4, 0.47]]
    tuned = tuning.design(protocol(sample_size=400), [{"truth": truth} for truth in truths])
    easy, hard = (afresh(tuned.protocol, truth) for truth in truths)
    fixed = hard.to_json()["fixed_equal"]["best_selected"]["mean"]
    assert tuned.floors[0] == pytest.approx([0.99, fixed], abs=0.01) and fixed < 0.9
    assert easy.best_selected.mean > 0.99 - 2 * easy.best_selected.se
    assert hard.best_selected.mean > fixed - 4 * hard.best_selected.se
    assert easy.regret.mean < 0.6 * tuned.fixed_equal.simulations[0].regret.mean


def test_the_sample_size_is_close_to_the_formula_for_two_normal_arms():
    """Φ(gap·√T / 2σ) = 0.9 at T = 164, and no design of two arms selects better than equal shares."""
    trial = two_arms(2000, outcome=BINARY | {"type": "continuous"})
    goals = [tuning.selection_goal(0.9)]
    best = tuning.design(trial, [{"truth": [0, 0.2], "sd": 1}], goals, find_sample_size=True).protocol
    assert 160 <= best.sample_size <= 185
    selected = afresh(best, [0, 0.2], sd=1).best_selected
    assert selected.mean > 0.9 - 2 * selected.se


def test_the_result_depends_on_the_seed_alone_and_shares_can_be_kept_equal():
    trial, scenarios = two_arms(600, policy={"allocation": "weighted"}), [{"truth": [0.5, 0.65]}]
    one, other = (tuning.design(trial, scenarios, equal_shares=True, seed=4) for _ in range(2))
    assert one.to_json() == other.to_json()
    assert one.protocol.policy.allocation == "equal"


def test_a_chance_that_is_out_of_reach_is_refused_with_the_nearest():
    with pytest.raises(Invalid, match=r"95\.0% chance of selecting the best arm\. The nearest had 6\d\.\d%"):
        tuning.design(two_arms(60), [{"truth": [0.5, 0.55]}], [tuning.selection_goal(0.95)])


@given(
    point=st.lists(st.floats(0, 1), min_size=AXES, max_size=AXES),
    size=st.integers(6, 10**7),
    batches=st.integers(1, 20),
    policy=st.sampled_from([{}, {"rule": "textbook"}, {"type": "ucb"}]),
)
def test_every_point_is_a_valid_protocol_within_the_cap(point, size, batches, policy):
    trial = load_protocol(protocol(sample_size=size, schedule={}, policy=policy))
    candidate = Space(trial, "rule" not in policy, 0.03).at(np.array(point), batches)
    assert len(candidate.boundaries) <= batches and candidate.boundaries[-1] == size
    assert (candidate.policy.type, candidate.policy.rule) == (trial.policy.type, trial.policy.rule)


def test_the_design_is_no_worse_than_a_given_protocol_that_meets_the_floor(monkeypatch):
    """Even if the search finds nothing but fixed equal allocation."""
    monkeypatch.setattr(tune._Search, "_finalists", lambda *_: [])
    monkeypatch.setattr(tune, "promising_points", lambda *_: [])
    trial, scenarios = two_arms(400), [{"truth": [0.3, 0.6]}]
    tuned = tuning.design(trial, scenarios)
    assert tuned.protocol == load_protocol(trial) and tuned.why_not_as_given is None
    assert tuned.best.regret < tuned.fixed_equal.regret
    rash = two_arms(400, policy={"risk": 0.4})
    refused = tuning.design(rash, [{"truth": [0.4, 0.56]}], [selection_goal(0.998)])
    assert refused.best.regret > refused.given.regret
    assert "not shown to reach the floor of 99.8%" in refused.to_json()["warnings"][0]


@pytest.mark.parametrize(("test", "costs_more"), [("stagewise", True), ("cumulative", False)])
def test_many_arms_that_beat_the_control_cost_more_steps_only_under_the_stagewise_test(test, costs_more):
    arms = [{"id": f"a{n}"} for n in range(21)]
    trial = load_protocol(
        protocol(arms=arms, control="a0", sample_size=4000, schedule={"batches": 5}, analysis={"test": test})
    )
    one, twenty = (
        steps_in_a_run(trial, load_scenario(trial, {"truth": [0.3] * (21 - better) + [0.5] * better}))
        for better in (1, 20)
    )
    assert twenty > 10 * one if costs_more else twenty == one
