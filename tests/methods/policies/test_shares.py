import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from armwise.errors import Invalid
from armwise.methods.policies.ucb import fill_batch
from armwise.protocol import load_protocol
from armwise.trial.looks import plan_from
from tests.support.designs import WEIGHTED, design, events, first_look, rules_of

UNEVEN = [events(10, 40), events(14, 40), events(18, 40)]


def shares(rules, arms, suspended=frozenset()):
    return plan_from(rules, first_look(rules, arms).state, suspended).shares


def test_weighted_shares_follow_the_evidence_and_keep_the_equal_part():
    low, middle, high = shares(rules_of(policy=WEIGHTED | {"equal_part": 0.3}), UNEVEN)
    assert 0.1 <= low < middle < high


def test_a_larger_exponent_favours_the_leader_more():
    leaders = [
        shares(rules_of(policy=WEIGHTED | {"exponents": [power, 9]}), UNEVEN)[2] for power in (0, 1, 4)
    ]
    assert 1 / 3 == leaders[0] < leaders[1] < leaders[2]


@pytest.mark.parametrize("policy", [WEIGHTED, {"type": "ucb"}])
def test_a_trailing_control_keeps_an_equal_share(policy):
    control, other, leader = shares(rules_of(policy=policy, control="arm0"), UNEVEN)
    assert 1 / 3 <= control < 0.3334
    assert other < leader


def test_suspending_the_only_preferred_arm_fills_the_batch_among_the_rest():
    rules = rules_of(policy={"type": "ucb", "constant": 0.01})
    assert shares(rules, UNEVEN)[2] > 0.9
    assert shares(rules, UNEVEN, frozenset({2})) == (0.05, 0.95, 0)


@given(st.integers(0, 2**32), st.integers(2, 6), st.integers(1, 300))
def test_ucb_fills_a_batch_as_one_participant_at_a_time_would(seed, arms, batch):
    random = np.random.default_rng(seed)
    behind, n = random.random(arms) / 4, random.integers(1, 60, arms).astype(float)
    behind -= behind.min()
    given_to = np.zeros(arms)
    for _ in range(batch):
        given_to[np.argmax(1 / np.sqrt(n + given_to) - behind)] += 1
    assert fill_batch(behind[None], n[None], batch)[0] * batch == pytest.approx(given_to)


@pytest.mark.parametrize("batch", [1, 2])
def test_ucb_tries_untried_arms_first_and_favours_neither(batch):
    assert fill_batch(np.zeros((1, 3)), np.array([[0.0, 1, 0]]), batch).tolist() == [[0.5, 0, 0.5]]


@pytest.mark.parametrize(
    ("policy", "named"),
    [
        ({"type": "ucb", "rule": "calibrated"}, "policy.rule"),
        ({"type": "ucb", "allocation": "equal"}, "policy.allocation"),
        ({"type": "ucb", "on_winner": "continue"}, "policy.on_winner"),
        ({"type": "ucb", "exponents": [2]}, "policy.exponents"),
        ({"type": "ucb"}, "outcome.range"),
        ({"rule": "textbook", "constant": 1, **WEIGHTED}, "policy.allocation"),
        ({"exponents": [2]}, "policy.exponents"),
    ],
)
def test_settings_that_cannot_be_honoured_are_refused_by_name(policy, named):
    with pytest.raises(Invalid, match=named):
        load_protocol(design(kind="continuous", policy=policy))


@pytest.mark.parametrize("policy", [{}, WEIGHTED, {"type": "ucb"}, {"rule": "textbook"}])
def test_a_policy_written_out_with_its_defaults_loads_the_same(policy):
    protocol = load_protocol(design(policy=policy))
    assert load_protocol(protocol.to_json()) == protocol


@pytest.mark.parametrize("policy", [WEIGHTED, {"type": "ucb", "constant": 0.2}])
def test_an_arm_that_leaves_or_returns_after_a_look_counts_as_if_it_had_done_so_before(policy):
    rules, arms = rules_of(policy=policy), [events(24, 40), events(20, 40), events(17, 40)]
    with_leader, without = first_look(rules, arms).state, first_look(rules, arms, suspended={0}).state
    expected = plan_from(rules, without, frozenset({0})).shares
    assert expected[1] > expected[2]
    assert plan_from(rules, with_leader, frozenset({0})).shares == expected
    assert plan_from(rules, with_leader | {"dropped_at": [1, 0, 0]}).shares == expected
    assert plan_from(rules, without).shares == plan_from(rules, with_leader).shares
