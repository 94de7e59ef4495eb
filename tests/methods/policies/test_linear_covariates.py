"""The covariate policies as pure code."""

import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from armwise.errors import Invalid
from armwise.methods.policies.covariates.encoding import encode, freeze_encoding
from armwise.methods.policies.covariates.packed import pack, products, unpack
from armwise.methods.policies.covariates.ridge import Rows, predictions
from armwise.methods.policies.covariates.softmax import core_set, even, learn
from armwise.methods.policies.interface import freeze, policy_of
from armwise.methods.policies.state import LookContext
from armwise.methods.versions import METHODS
from armwise.protocol import load_protocol
from tests.support.linear import (
    COVARIATE_POLICIES,
    COVARIATES,
    g_value,
    personalised,
    rare_arms,
    with_numbers,
)
from tests.support.protocols import protocol

seeds = st.integers(0, 10**6)
rules = st.sampled_from([{}, {"rule": "textbook", "constant": 0.7}])


def policy_for(*args, **kwargs):
    return policy_of(freeze(load_protocol(with_numbers(*args, **kwargs))))


def contexts_for(policy, random, count):
    numbers = random.uniform(-1, 1, (1, count, policy.size))
    numbers[..., 0] = 1
    return numbers * policy.encoding["scale"]


def play(policy, seed, batch):
    """Yields the state and every row so far, at each boundary."""
    random, available = np.random.default_rng(seed), np.ones(policy.arms, dtype=bool)
    theta, state, rows = random.standard_normal((policy.arms, policy.size)), policy.first_state(1), None
    for number in range(1, policy.protocol.sample_size // batch + 1):
        contexts = contexts_for(policy, random, batch)
        shares, layer = policy.offer(state, contexts, available)
        arm = (shares.cumsum(axis=2) < random.random((1, batch, 1))).sum(axis=2)
        value = (contexts * theta[arm]).sum(axis=2) + random.standard_normal((1, batch))
        new = Rows(np.arange(batch) + 1 + (number - 1) * batch, contexts, arm, layer, value)
        rows = rows + new if rows else new
        moment = LookContext(number, number, number * batch, number * batch, available)
        decision = policy.decide(state, policy.summarise(rows), moment)
        state = decision.state
        yield decision, rows


def information(policy, rows, layer):
    """U as one d by d matrix, the slow and obvious way."""
    vectors = [
        np.kron(np.eye(policy.arms)[arm], x)
        for x, arm, own in zip(rows.contexts[0], rows.arm[0], rows.layer[0], strict=True)
        if own == layer
    ]
    vectors = np.reshape(vectors, (-1, policy.arms * policy.size))
    return policy.ridge * np.eye(vectors.shape[1]) + vectors.T @ vectors


@given(st.floats(18, 90), st.sampled_from(["AA", "AG", None]))
def test_a_context_is_never_longer_than_one(age, gene):
    encoding = freeze_encoding(load_protocol(protocol(covariates=COVARIATES)).covariates)
    (context,) = encode(encoding, [{"age": age, "gene": gene}])
    assert context * math.sqrt(3) == pytest.approx(
        [1, (age - 54) / 36, *(int(gene == level) for level in ("AA", "AG", None))]
    )
    assert np.linalg.norm(context) <= 1 + 1e-12


@settings(max_examples=12)
@given(seeds, st.sampled_from(["linucb", "suplinucb"]), st.integers(1, 3), rules)
def test_switches_are_few_and_a_frozen_width_is_within_root_two_of_the_current_one(seed, name, numbers, rule):
    policy, switches, before = policy_for(name, 2, numbers, 120, **rule), 0, None
    dimension, probes = 2 * policy.size, contexts_for(policy, np.random.default_rng(seed), 5)
    for decision, rows in play(policy, seed, batch=2):
        arrays = decision.state.arrays
        switches += decision.switched[0]
        assert (
            decision.switched[0]
            or before is None
            or all((arrays[key] == before[key]).all() for key in arrays)
        )
        before, (_, frozen) = arrays, predictions(probes, arrays["estimate"], arrays["inverse"])
        for layer in range(policy.layers):
            inverse = np.linalg.inv(information(policy, rows, layer))[: policy.size, : policy.size]
            ratio = frozen[0, :, layer, 0] / np.sqrt(np.diag(probes[0] @ inverse @ probes[0].T))
            assert ((ratio > 1 - 1e-9) & (ratio < math.sqrt(2) + 1e-6)).all()
    assert policy.layers == (math.ceil(math.log2(dimension)) + 1 if name == "suplinucb" and rule else 1)
    assert 0 < switches <= policy.layers * dimension * math.log2(1 + 120 / (dimension * policy.ridge))


def test_linucb_prefers_the_highest_upper_bound_of_a_plain_ridge_fit():
    policy = policy_for("linucb", 3, 2, 300)
    decision, rows = [each for each in play(policy, 1, batch=10) if each[0].switched[0]][-1]
    inverse, values = np.linalg.inv(information(policy, rows, 0)), rows.value[0] - rows.value.mean()
    theta = inverse @ sum(
        y * np.kron(np.eye(3)[arm], x)
        for x, arm, y in zip(rows.contexts[0], rows.arm[0], values, strict=True)
    )
    probes, width_multiplier = (
        contexts_for(policy, np.random.default_rng(2), 200),
        decision.state.arrays["reach"][0],
    )
    shares = policy.offer(decision.state, probes, np.ones(3, dtype=bool)).shares[0]
    assert width_multiplier == pytest.approx(1, abs=0.2)
    for x, offered in zip(probes[0], shares, strict=True):
        arms = np.kron(np.eye(3), x)
        mean, width = arms @ theta, width_multiplier * np.sqrt(np.diag(arms @ inverse @ arms.T))
        leader = np.argmax(mean - 2.75 * width)
        eligible = mean[leader] - mean <= 2.75 * np.hypot(width, width[leader])
        assert offered == pytest.approx(
            0.1 * eligible / eligible.sum() + 0.9 * np.eye(3)[np.argmax(mean + width)]
        )


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("rule", [{}, {"rule": "textbook", "constant": 0.7}])
def test_suplinucb_descends_its_layers_as_a_plain_loop_does(rule, method):
    trial = load_protocol(with_numbers("suplinucb", 4, 1, 1500, **rule))
    policy, shared, depths = policy_of(freeze(trial, METHODS[method])), method > 1 and not rule, set()
    decision, _ = list(play(policy, 3, batch=50))[-1 if rule else 1 if shared else 7]
    arrays, probes = decision.state.arrays, contexts_for(policy, np.random.default_rng(4), 200)
    shares, layers = policy.offer(decision.state, probes, np.ones(4, dtype=bool))
    width_multiplier = arrays["reach"][0]
    for x, offered, joined in zip(probes[0], shares[0], layers[0], strict=True):
        mean, spread = arrays["estimate"][0] @ x, np.sqrt(unpack(arrays["inverse"][0]) @ x @ x)
        if shared:
            mean, spread = np.repeat(mean, 4, axis=0), np.repeat(spread, 4, axis=0)
        wary = width_multiplier * math.sqrt(8) * spread[0]
        arms = [arm for arm in range(4) if mean[0, arm] + wary[arm] >= max(mean[0] - wary)]
        for layer, target in enumerate([*policy.constants["targets"], None]):
            if target is None or max(spread[layer, arms]) > target:
                break
            arms = [
                arm
                for arm in arms
                if mean[layer, arm] >= max(mean[layer, arms]) - 2 * width_multiplier * target
            ]
        merit = spread[layer] if target else mean[layer] + width_multiplier * spread[layer]
        if not rule:
            margin = 2.75 * spread * width_multiplier / policy.protocol.policy.own["exploration"]
            leaders = np.arange(len(mean)), (mean - margin).argmax(axis=1)
            near = mean[leaders][:, None] - mean <= np.hypot(margin, margin[leaders][:, None])
        floored = set(arms) if rule else {*arms, *np.flatnonzero(near.all(axis=0))}
        depths.add(layer)
        assert joined == (0 if shared else layer) and set(np.flatnonzero(offered)) == floored
        assert merit[offered.argmax()] == pytest.approx(max(merit[arms]))
    assert len(depths) > 1


@settings(max_examples=15)
@given(seeds, st.sampled_from(COVARIATE_POLICIES), rules)
def test_reordering_the_arms_reorders_the_shares_and_every_eligible_arm_keeps_its_floor(seed, name, rule):
    policy, random, available = (
        policy_for(name, 4, 2, 200, **rule),
        np.random.default_rng(seed),
        np.ones(4, dtype=bool),
    )
    order, state, probes = random.permutation(4), policy.first_state(1), contexts_for(policy, random, 50)
    for number, (decision, rows) in enumerate(play(policy, seed, batch=50), 1):
        relabelled = Rows(rows.sequence, rows.contexts, order[rows.arm], rows.layer, rows.value)
        state = policy.decide(
            state, policy.summarise(relabelled), LookContext(number, number, 0, 0, available)
        ).state
        shares = policy.offer(decision.state, probes, available).shares
        assert policy.offer(state, probes, available).shares[..., order] == pytest.approx(shares, abs=1e-8)
        assert shares.sum(axis=2) == pytest.approx(1) and shares[shares > 0].min() >= 0.1 / 4 - 1e-12


def test_the_textbook_distributional_rule_keeps_every_batchs_filter_and_fits_half_of_each():
    policy = policy_for("distributional", 3, 1, 300, rule="textbook", constant=1)
    *_, (decision, rows) = play(policy, 0, batch=100)
    inverse = unpack(decision.state.arrays["inverse"][0])
    fitted = information(policy, rows.only(slice(200, None, 2)), 0)
    assert len(inverse) == 4 and inverse[-1, 0] == pytest.approx(np.linalg.inv(fitted)[:2, :2])


@pytest.mark.parametrize("rule", [{}, {"rule": "textbook", "constant": 1}])
def test_distributional_learns_as_much_from_outcomes_that_come_late(rule):
    policy, available = policy_for("distributional", 3, 1, 100, **rule), np.ones(3, dtype=bool)
    ((prompt, rows),) = play(policy, 0, batch=100)
    state = policy.first_state(1)
    for number, known in enumerate([rows.only(np.r_[:20, 99]), rows], 1):
        state = policy.decide(
            state, known, LookContext(number, number, 100, len(known.sequence), available)
        ).state
    for name in ("estimate", "inverse", "stages"):
        assert state.arrays[name] == pytest.approx(prompt.state.arrays[name])


@pytest.mark.parametrize("common", [4, 12])
def test_the_learned_design_beats_each_contexts_own_where_rare_arms_hide_among_common_ones(common):
    random, dimension = np.random.default_rng(0), 2 * common
    learned = learn(*rare_arms(random, common, 1000), 1e-4, dimension**3)
    fresh = rare_arms(random, common, 5000)
    assert g_value(*fresh, even(fresh[1])) == pytest.approx(common * (common + 1), rel=0.05)
    assert g_value(*fresh, learned.weights(*fresh)) < min(
        0.75 * common * (common + 1), dimension * math.log(dimension)
    )


def test_the_stages_are_those_of_a_plain_cycle_over_the_core():
    random = np.random.default_rng(5)
    contexts, eligible = random.uniform(-0.7, 0.7, (1, 30, 2)), random.random((1, 30, 3)) < [1, 0.6, 0.2]
    learned, passes = learn(products(contexts), eligible, 0.01, 1e9), 3000
    arms = np.array([np.kron(np.eye(3), x) for x in contexts[0]])

    def gain(weights):
        return np.einsum("nk,nki,nkj->ij", weights / weights.sum(axis=1, keepdims=True), arms, arms) / 30

    total = frozen = 0.01 * np.eye(6) + gain(eligible[0]) / 2
    lengths = [0]
    for _ in range(passes):
        if not lengths[-1]:
            step = (
                gain(((arms @ np.linalg.inv(frozen)) * arms).sum(axis=2) ** math.log(3) * eligible[0])
                / passes
            )
        total, lengths[-1] = total + step, lengths[-1] + 1 / passes
        if np.linalg.det(total) > 2 * np.linalg.det(frozen):
            frozen = total
            lengths.append(0)
    assert len(lengths) > 3 and learned.lengths[0] == pytest.approx(lengths, abs=0.005)


def test_the_core_set_leaves_out_only_the_contexts_that_are_out_of_reach():
    contexts = np.array([[[1, 0]] * 999 + [[0, 1]]], dtype=float)
    kept = core_set(products(contexts), np.ones((1, 1000, 2), dtype=bool), 1e-6, 4**3)
    assert kept[0].tolist() == [True] * 999 + [False]
    assert pack(np.outer([1, 2], [1, 2])).tolist() == products(np.array([1.0, 2])).tolist()


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"covariates": {}}, "linucb policy allocates by covariates"),
        ({"covariates": {"age": {"type": "number"}}}, "age.range: Required"),
        ({"covariates": {"age": {"type": "number", "range": [2, 2]}}}, "low below high"),
        ({"covariates": {"g": {"type": "category", "levels": ["a", "a"]}}}, "listed twice"),
        (
            {"covariates": {name: {"type": "category", "levels": list("abcdefghij")} for name in "abcdefg"}},
            "71 columns",
        ),
        ({"strata": {"sex": ["f", "m"]}}, "strata: linucb balances no groups"),
        ({"policy": {"type": "linucb", "on_winner": "continue"}}, "never leaves a winner"),
        ({"policy": {"type": "linucb", "rule": "textbook", "exploration": 1}}, "exploration"),
        ({"control": "alder", "analysis": {"spending": "pocock"}}, "not valid for the linucb policy"),
        ({"sample_size": 10**7}, "schedule.every: The linucb policy takes at most 100,000"),
        ({"schedule": {"type": "even", "every": 5}}, "Only a regular schedule"),
    ],
)
def test_what_a_covariate_policy_cannot_honour_is_refused_by_name(changes, message):
    with pytest.raises(Invalid, match=message):
        load_protocol(protocol(**personalised("linucb") | changes))


def test_listed_boundaries_say_what_kind_of_schedule_they_are():
    def loaded(**schedule):
        return load_protocol(protocol(**personalised("linucb", schedule=schedule)))

    assert loaded(at=[20, 50]).boundaries == (20, 50, 120)
    assert loaded(at=["2030-01-31T09:00"], timezone="UTC").schedule.by_date


@pytest.mark.parametrize("name", COVARIATE_POLICIES)
def test_a_protocol_with_its_defaults_written_out_loads_as_itself(name):
    loaded = load_protocol(with_numbers(name, 3, 2, 500))
    assert load_protocol(loaded.to_json()) == loaded
    assert len(loaded.boundaries) == (5 if name == "distributional" else 50)
