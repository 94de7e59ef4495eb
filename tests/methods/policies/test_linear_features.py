"""g_optimal: its model of the arms, its fit against a plain one, and its promises by simulation."""

from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from armwise import simulate
from armwise.errors import Invalid
from armwise.methods.policies.interface import freeze
from armwise.protocol import load_protocol
from armwise.trial.looks import first_state, plan_from
from tests.support.designs import column, counted, design, first_look
from tests.support.linear import DOSES, regrets_of_fifty_arms, with_features

G = {"type": "g_optimal"}
FACTORIAL = [{"id": a + b, "factors": {"a": a, "b": b}} for a, b in product("ny", "012")]


def described(arms, kind="binary", size=600, **policy):
    return design(size=size, kind=kind, policy=G | policy) | {"arms": arms}


def first_shares(protocol):
    rules = freeze(load_protocol(protocol))
    return np.array(plan_from(rules, first_state(rules)).shares)


def test_doses_and_factors_become_features():
    doses = freeze(load_protocol(described(DOSES, dose_terms=["quadratic", "emax", "log"], ed50=2)))
    assert doses.constants["features"][2] == pytest.approx([1 / 16, 1 / 2, np.log(3)])
    assert load_protocol(described(FACTORIAL)).dimension == 4
    assert load_protocol(described(FACTORIAL, interactions=[["a", "b"]])).dimension == 6
    assert len(set(first_shares(described(FACTORIAL)))) == 1


@pytest.mark.parametrize(
    ("protocol", "message"),
    [
        (design(policy=G), "tell the arms apart"),
        (described([*DOSES, {"id": "x"}]), "differ in `dose`"),
        (described([*FACTORIAL, {"id": "x", "factors": {"a": "n"}}]), "differ in `factors`"),
        (with_features([[1], [1, 2]], 100), "differ in `features`"),
        (described(FACTORIAL, interactions=[["a", "c"]]), "'c' is not one of the arms' factors"),
        (described(FACTORIAL, ed50=2), "ed50: Give each arm its `dose`"),
        (described(DOSES, allocation="equal"), "g_optimal sets its own shares"),
        (described(DOSES, type="elimination", dose_terms=["log"]), "Only g_optimal"),
        (described([{"id": f"a{n}", "factors": {"a": f"{n}"}} for n in range(60)]), "at most 50"),
    ],
)
def test_what_cannot_be_modelled_is_refused_by_name(protocol, message):
    with pytest.raises(Invalid, match=message):
        load_protocol(protocol)


def test_the_textbook_grid_leaves_room_for_the_support():
    features = np.random.default_rng(0).standard_normal((150, 15))
    assert load_protocol(with_features(features[:8, :2], 10_000, "binary", rule="textbook")).boundaries == (
        100,
        1000,
        3162,
        10_000,
    )
    assert load_protocol(with_features(features, 25_600, "binary", rule="textbook")).boundaries[0] >= 16 * 17


@settings(max_examples=20)
@given(st.integers(0, 10**6))
def test_the_statistic_and_the_lack_of_fit_are_those_of_a_plain_regression(seed):
    random = np.random.default_rng(seed)
    features = random.standard_normal((6, 2))
    periods = [
        [random.normal(level + arm / 4, 1, random.integers(2, 9)) for arm in range(6)] for level in (0, 5)
    ]
    data = counted(*periods)

    def fit(columns, rows=slice(None)):
        matrix = np.hstack([columns[data.arm], np.eye(2)[data.period]])[rows]
        estimate = np.linalg.lstsq(matrix, data.value[rows])[0]
        return estimate, np.sum((data.value[rows] - matrix @ estimate) ** 2)

    textbook = first_look(
        freeze(load_protocol(with_features(features, 600, rule="textbook", constant=1))), periods[0]
    )
    fitted = features @ fit(features, data.period == 0)[0][:2]
    assert column(textbook, "statistic") == pytest.approx(
        [np.delete(fitted, arm).max() - fitted[arm] for arm in range(6)]
    )
    tried = np.hstack([features, np.ones((6, 1))])[data.arm[data.period == 0]]
    largest = np.diag(tried @ np.linalg.inv(tried.T @ tried) @ tried.T).max()
    assert column(textbook, "bound") == pytest.approx([np.sqrt(np.log(3600) * largest)] * 6)

    look = first_look(freeze(load_protocol(with_features(features, 600))), *periods)
    pure = sum(np.var(cell) * len(cell) for period in periods for cell in period) / (len(data.value) - 12)
    expected = stats.f.sf((fit(features)[1] - fit(np.eye(6))[1]) / 3 / pure, 3, len(data.value) - 12)
    assert look.report["model"]["lack_of_fit"]["p_value"] == pytest.approx(expected)


@settings(max_examples=20)
@given(st.integers(0, 10**6), st.sampled_from([{}, {"rule": "textbook", "constant": 0.5}]))
def test_neither_the_order_of_the_arms_nor_the_units_of_their_features_change_anything(seed, policy):
    random = np.random.default_rng(seed)
    features, order = random.integers(-2, 3, (9, 3)), random.permutation(9)
    values = [random.normal(mean, 1, 20) for mean in features[:, 0] / 2]
    one = with_features(features, 900, **policy)
    other = with_features((features * [1e-6, 1, 1e6] + [0, 1000, 0])[order], 900, **policy)
    assert first_shares(one)[order] == pytest.approx(first_shares(other), abs=2e-6)
    look = first_look(freeze(load_protocol(one)), values)
    again = first_look(freeze(load_protocol(other)), [values[arm] for arm in order])
    assert [column(look, "statistic")[arm] for arm in order] == pytest.approx(column(again, "statistic"))


def test_an_arm_outside_the_span_of_those_tried_is_not_judged():
    rules = freeze(load_protocol(with_features([[0, 0], [1, 0], [2, 0], [0, 1]], 400, "binary")))
    look = first_look(rules, [[0] * 40, [], [1] * 40, []])
    assert column(look, "dropped") == [True, True, False, False] and column(look, "statistic")[3] is None


@pytest.mark.parametrize(
    ("arms", "kind", "mean", "scenario"),
    [
        (DOSES, "binary", 0.3, {"drift": 0.4}),
        (FACTORIAL, "binary", 0.5, {}),
        (DOSES, "continuous", 0, {"sd": [3, 1, 1, 1, 1]}),
    ],
)
def test_a_best_arm_is_dropped_no_more_often_than_the_risk(arms, kind, mean, scenario):
    done = simulate(
        described(arms, kind), [mean] * len(arms), runs=4000, compare=False, workers=1, **scenario
    )
    assert all(0.005 < risk < 0.05 + 2 * se for risk, se in done.by_arm("dropped"))


def test_features_at_least_halve_the_regret_of_fifty_arms():
    by_design, plain = regrets_of_fifty_arms(6).mean(axis=1)
    assert by_design < plain / 2


def test_the_comparator_is_equal_and_the_selected_arm_is_the_best_in_the_fit():
    done = simulate(
        described(DOSES, size=100, dose_terms=["linear"]), [0.3, 0.33, 0.36, 0.42, 0.54], runs=500
    )
    assert [arm["participants"] for arm in done.to_json()["fixed_equal"]["arms"]] == pytest.approx(
        [20] * 5, abs=0.3
    )
    assert done.best_selected.mean > 0.95
