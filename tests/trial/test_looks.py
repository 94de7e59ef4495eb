import json
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from armwise.errors import Misconfigured
from armwise.trial.looks import first_state, plan_from, take_look
from tests.support.designs import WEIGHTED, column, counted, events, first_look, rules_of

pytestmark = pytest.mark.filterwarnings("error")

POLICIES = [{}, WEIGHTED, {"rule": "textbook", "constant": 0.5}, {"type": "ucb", "constant": 1}]
POOR, GOOD = events(5, 50), events(40, 50)


def test_the_first_plan_is_equal_and_leaves_out_a_suspended_arm():
    rules = rules_of(policy=WEIGHTED)
    assert plan_from(rules, first_state(rules)).weights == (1, 1, 1)
    plan = plan_from(rules, first_state(rules), frozenset({1}))
    assert (plan.statuses, plan.weights) == (("open", "suspended", "open"), (1, 0, 1))


def test_a_dropped_arm_is_explained_and_stays_dropped_whatever_follows():
    rules = rules_of()
    look = first_look(rules, [POOR, GOOD, GOOD])
    assert look.report["explanation"] == "Look 1, on 150 outcomes, drops arm0; 2 arms remain."
    assert column(look, "explanation")[0].startswith("arm0 is dropped: arm1 leads it by 7.00 standard errors")
    later = take_look(rules, look.state, counted([GOOD, POOR, POOR]), 2, 2, 220)
    assert column(later, "dropped") == [True, False, False]
    assert column(later, "statistic")[0] is column(later, "bound")[0] is None
    assert plan_from(rules, later.state).weights == (0, 1, 1)


@pytest.mark.parametrize(
    ("sections", "ending"),
    [({}, "winner"), ({"policy": {"on_winner": "continue"}}, None), ({"control": "arm2"}, "control_alone")],
)
def test_one_arm_left_ends_enrolment_as_the_protocol_says(sections, ending):
    rules = rules_of(**sections)
    look = first_look(rules, [POOR, POOR, GOOD])
    assert look.ending == ending
    assert not plan_from(rules, look.state).randomised


def test_a_trailing_control_is_kept_and_raises_an_alert():
    look = first_look(rules_of(control="arm0", analysis={"spending": "none"}), [POOR, POOR, GOOD])
    assert column(look, "dropped") == [False, True, False]
    assert [alert["code"] for alert in look.report["alerts"]] == ["control_trails"]
    assert look.ending is None


def test_a_suspended_arm_drops_nobody_and_delays_a_winner():
    look = first_look(rules_of(), [POOR, events(25, 50), events(50, 50)], suspended={2})
    assert (column(look, "dropped"), look.ending) == ([True, False, False], None)


def test_arms_that_beat_each_other_in_a_circle_are_not_all_dropped():
    look = first_look(rules_of(), [GOOD, POOR, []], [[], GOOD, POOR], [POOR, [], events(30, 50)])
    assert min(column(look, "statistic")) > max(column(look, "bound"))
    assert column(look, "dropped") == [False, True, True]


@pytest.mark.parametrize("kind", ["binary", "continuous"])
def test_lower_is_better_drops_the_higher_arm_and_reports_recorded_means(kind):
    look = first_look(rules_of(2, kind=kind, outcome={"better": "lower"}), [POOR, GOOD])
    assert column(look, "dropped") == [False, True]
    assert column(look, "mean") == pytest.approx([0.1, 0.8])


def test_the_interval_is_hoeffdings_in_the_outcomes_range():
    data = [[40, 60] * 25, [99] * 50]
    radius = 100 * np.sqrt(np.log(2 / 0.05) / 100)
    bounded = first_look(rules_of(2, kind="continuous", outcome={"range": [0, 100]}), data)
    assert np.allclose(column(bounded, "interval"), [[50 - radius, 50 + radius], [99 - radius, 100]])
    assert column(first_look(rules_of(2, kind="continuous"), data), "interval") == [None, None]


@pytest.mark.parametrize("policy", POLICIES)
def test_a_huge_offset_changes_no_statistic(policy):
    rules = rules_of(kind="continuous", policy=policy)
    data = np.round(np.random.default_rng(0).normal([[0], [0.2], [1]], 1, (3, 60)) * 1024) / 1024
    assert column(first_look(rules, data + 1e12), "statistic") == pytest.approx(
        column(first_look(rules, data), "statistic")
    )


def test_the_log_scale_compares_logs():
    logs = np.random.default_rng(0).normal([[0], [1]], 1, (2, 60))
    look = first_look(rules_of(2, kind="continuous", outcome={"scale": "log"}), np.exp(logs))
    assert column(look, "statistic") == pytest.approx(
        column(first_look(rules_of(2, kind="continuous"), logs), "statistic")
    )
    assert column(look, "mean") == pytest.approx(np.exp(logs).mean(axis=1))
    assert column(look, "geometric_mean") == pytest.approx(np.exp(logs.mean(axis=1)))


def test_outcomes_without_spread_drop_an_arm_only_if_many_differ():
    rules = rules_of(kind="continuous")
    assert column(first_look(rules, [[0.1] * 70, [0.3] * 61, [0.3] * 97]), "dropped") == [True, False, False]
    assert column(first_look(rules, [[0.1] * 2, [0.3] * 2, [0.3] * 2]), "dropped") == [False] * 3


def test_a_method_from_a_later_release_is_refused():
    with pytest.raises(Misconfigured, match="method 999"):
        first_state(replace(rules_of(), method=999))


@st.composite
def histories(draw):
    """Rules, and the data at three looks, which may shrink or change in any way."""
    kind = draw(st.sampled_from(["binary", "continuous"]))
    values = st.integers(0, 1) if kind == "binary" else st.sampled_from([0, 1, 1e15, -3.5, 1e-120])
    arm = st.builds(lambda some, times: some * times, st.lists(values, max_size=4), st.sampled_from([1, 15]))
    data = st.lists(st.tuples(arm, arm, arm), max_size=2)
    looks = draw(st.lists(st.tuples(data, st.frozensets(st.integers(0, 2))), min_size=3, max_size=3))
    return rules_of(kind=kind, policy=draw(st.sampled_from(POLICIES))), looks


def run(rules, looks, order):
    state = first_state(rules)
    for number, (periods, suspended) in enumerate(looks, 1):
        data = counted(*([period[arm] for arm in order] for period in periods))
        held = frozenset(map(order.index, suspended))
        occasion = number, number, rules.boundaries[number - 1], held
        look = take_look(rules, state, data, *occasion)
        assert take_look(rules, json.loads(json.dumps(state)), data, *occasion) == look
        state = look.state
        yield look, plan_from(rules, state, held)


@pytest.mark.slow
@settings(max_examples=150)
@given(histories())
def test_any_data_give_plain_json_and_a_usable_plan(history):
    for look, plan in run(*history, [0, 1, 2]):
        assert repr(json.loads(json.dumps(vars(look), allow_nan=False))) == repr(vars(look))
        assert not all(column(look, "dropped"))
        assert [weight > 0 for weight in plan.weights] == [status == "open" for status in plan.statuses]


@pytest.mark.parametrize("policy", POLICIES)
@pytest.mark.parametrize("kind", ["binary", "continuous"])
@settings(max_examples=8)
@given(st.integers(0, 2**32), st.permutations([0, 1, 2]))
def test_the_order_of_the_arms_changes_nothing(kind, policy, seed, order):
    random, rules = np.random.default_rng(seed), rules_of(kind=kind, policy=policy)
    draw = (lambda mean, n: random.random(n) < mean) if kind == "binary" else random.exponential
    periods = [[draw(mean, random.integers(10, 60)) for mean in (0.3, 0.5, 0.6)] for _ in range(3)]
    looks = [(periods[:count], frozenset()) for count in (1, 2, 3)]
    for (look, plan), (other, other_plan) in zip(
        run(rules, looks, [0, 1, 2]), run(rules, looks, order), strict=True
    ):
        assert column(other, "statistic") == pytest.approx([column(look, "statistic")[arm] for arm in order])
        assert other_plan.shares == pytest.approx([plan.shares[arm] for arm in order], abs=1e-4)
