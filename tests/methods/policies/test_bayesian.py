"""The Bayesian policy's rules, shares and refusals, and what its simulation shows."""

from pathlib import Path

import numpy as np
import pytest
from scipy import optimize, stats

from armwise import simulate
from armwise.errors import Invalid
from armwise.methods.outcomes.counted import Counted
from armwise.methods.policies.interface import freeze
from armwise.protocol import load_protocol
from armwise.trial.looks import first_state, plan_from, take_look
from armwise.tuning import design as search
from armwise.tuning import simulation_warnings, warnings
from tests.support.protocols import ARMS, BINARY, protocol
from tests.support.results import CONTINUOUS

ESETT = Path(__file__).parents[3] / "examples" / "esett.toml"
DOUBLED = {"arms": [{"id": "alder", "ratio": 2}, {"id": "birch"}, {"id": "cedar"}]}
CONTROLLED = {"control": "alder", "analysis": {"spending": "none"}}


def bayesian(design=None, **policy):
    schedule = {"type": "counts", "at": [300, 600]}
    return protocol(sample_size=9000, schedule=schedule, policy={"type": "bayesian", **policy}) | (
        design or {}
    )


def look_at(values, design=None, suspended=(), boundary=1, **policy):
    """`values` are by arm. A number stands for that many events among 100."""
    rules = freeze(load_protocol(bayesian(design, **policy)))
    values = [np.arange(100) < each if isinstance(each, int) else each for each in values]
    arm = np.repeat(np.arange(len(values)), list(map(len, values)))
    counted = Counted(np.arange(len(arm)), arm, 0 * arm, np.concatenate(values).astype(float))
    return rules, take_look(rules, first_state(rules), counted, 1, boundary, len(arm), frozenset(suspended))


def dropped(look):
    return [arm["id"] for arm in look.report["arms"] if arm["dropped"]]


def best(look):
    return [arm["chance_of_best"] for arm in look.report["model"]["arms"]]


def drawn(*events):
    return np.random.default_rng(0).beta(1 + np.array(events), 101 - np.array(events), (400_000, len(events)))


MARGIN = {"equivalence": 0.9, "equivalence_difference": 0.15}
FUTILE = {"futility": 0.9, "futility_difference": 0.1}


@pytest.mark.parametrize(
    ("events", "design", "policy", "drops", "ending"),
    [
        ((30, 50, 52), {}, {"inferiority": 0.01, "superiority": 0.99}, ["alder"], None),
        ((30, 32, 55), {}, {"superiority": 0.99}, ["alder", "birch"], "winner"),
        ((30, 32, 55), {}, {"superiority": [1, 0.99]}, [], None),
        ((30, 32, 55), {}, {"superiority": 0.99, "on_winner": "continue"}, ["alder", "birch"], None),
        ((30, 32, 55), {}, {}, [], None),
        (
            (30, 55, 53),
            {"outcome": BINARY | {"better": "lower"}},
            {"superiority": 0.99},
            ["birch", "cedar"],
            "winner",
        ),
        ((30, 32, 55), CONTROLLED, {"superiority": 0.99}, ["birch"], "winner"),
        (
            (55, 32, 30),
            CONTROLLED,
            {"inferiority": 0.01, "superiority": 0.99},
            ["birch", "cedar"],
            "control_alone",
        ),
        ((30, 55, 56), CONTROLLED, {"inferiority": 0.01, "superiority": 0.99}, [], None),
        ((30, 55, 56), CONTROLLED, {"superiority": 0.99, "versus": "control"}, ["birch"], "winner"),
        ((30, 31, 55), CONTROLLED, {"inferiority": 0.01, "versus": "control"}, [], None),
        ((30, 30, 31), {}, MARGIN, [], "equivalence"),
        ((30, 30, 42), {}, MARGIN, [], None),
        ((5, 30, 31), {}, MARGIN | {"inferiority": 0.01}, ["alder"], "equivalence"),
        ((30, 30, 42), CONTROLLED, MARGIN, ["birch"], None),
        ((30, 30, 30), {}, FUTILE, [], "futility"),
        ((30, 30, 42), {}, FUTILE, [], None),
        ((30, 28, 42), CONTROLLED, FUTILE, ["birch"], None),
    ],
)
def test_each_rule_drops_arms_and_ends_enrolment_as_the_protocol_says(events, design, policy, drops, ending):
    _, look = look_at(events, design, **policy)
    assert (dropped(look), look.ending) == (drops, ending)


def test_a_looks_chances_are_those_of_draws_from_the_posteriors():
    draws = drawn(30, 36, 40)
    ordered, leads = np.sort(draws), draws[:, 1:] - draws[:, :1]
    _, look = look_at((30, 36, 40), **MARGIN, **FUTILE)
    assert best(look) == pytest.approx(np.bincount(draws.argmax(axis=1)) / len(draws), abs=0.003)
    whole = {"equivalence": np.ptp(draws, axis=1) < 0.15, "futility": ordered[:, 2] - ordered[:, 1] < 0.1}
    assert look.report["model"]["chances"] == pytest.approx(
        {k: v.mean() for k, v in whole.items()}, abs=0.003
    )
    policy = MARGIN | FUTILE | {"equivalence": 0.99, "inferiority": 0.01, "versus": "control"}
    _, look = look_at((30, 36, 40), CONTROLLED, **policy)
    for arm, lead in zip(look.report["model"]["arms"][1:], leads.T, strict=True):
        met = {"inferiority": lead > 0, "equivalence": abs(lead) < 0.15, "futility": lead < 0.1}
        assert arm["chances"] == pytest.approx({rule: each.mean() for rule, each in met.items()}, abs=0.003)


def test_a_prior_is_of_the_recorded_events_whichever_way_is_better():
    for better in ("higher", "lower"):
        priors = {"birch": {"events": 60, "non_events": 20}}
        _, look = look_at((30, 30, 30), {"outcome": BINARY | {"better": better}}, priors=priors)
        alder, birch, _ = look.report["model"]["arms"]
        assert birch["credible_interval"] == pytest.approx(stats.beta(90, 90).interval(0.95))
        assert alder["median"] == pytest.approx(stats.beta(31, 71).median())


@pytest.mark.parametrize("scale", [{}, {"scale": "log"}])
def test_a_measurements_posterior_weighs_its_prior_by_precision(scale):
    back = np.exp if scale else np.asarray
    values = [np.linspace(4, 6, 11) + shift for shift in (0, 0.1, 0.3)]
    outcome, prior = CONTINUOUS | {"better": "lower"} | scale, {"mean": float(back(4.0)), "sd": 0.5}
    _, look = look_at(list(map(back, values)), {"outcome": outcome}, priors={"cedar": prior})
    precision = 10 / values[0].var(ddof=1)
    medians = back([5, 5.1, (5.3 * precision + 4 * 4) / (precision + 4)])
    assert [arm["median"] for arm in look.report["model"]["arms"]] == pytest.approx(medians)
    assert np.argmax(best(look)) == 0


@pytest.mark.parametrize("values", [[[1, 2, 3], [9, 8, 9], [5]], [[1, 1], [9, 9], [5, 5]], [[], [], [1]]])
def test_nothing_is_decided_on_measurements_whose_spread_is_unknown(values):
    rules, look = look_at(values, {"outcome": CONTINUOUS}, superiority=0.9, inferiority=0.1)
    assert (dropped(look), look.ending, plan_from(rules, look.state).weights) == ([], None, (1, 1, 1))
    assert "until every arm that remains has two outcomes" in look.report["arms"][0]["explanation"]


def test_a_suspended_arm_neither_wins_nor_drops_others_nor_lets_a_worse_arm_win():
    rules, look = look_at((20, 38, 70), suspended=[2], superiority=0.99, inferiority=0.001)
    assert (dropped(look), look.ending, best(look)[2]) == ([], None, None)
    assert plan_from(rules, look.state, frozenset([2])).shares == pytest.approx([0.05, 0.95, 0], abs=0.005)
    assert plan_from(rules, look.state).shares[2] > 0.9


def test_shares_are_worked_out_again_among_the_arms_that_a_committee_keeps():
    rules, look = look_at((30, 33, 60), superiority=0.99, exponents=[0.5])
    roots = np.sqrt(np.bincount(drawn(30, 33).argmax(axis=1)))
    shares = plan_from(rules, look.state | {"dropped_at": [0, 0, 1]}).shares
    assert shares == pytest.approx([*(0.05 + 0.9 * roots / roots.sum()), 0], abs=0.002)


@pytest.mark.parametrize(
    ("design", "policy", "suspended", "shares"),
    [
        ({}, {"min_share": 0.2}, [], [0.2, 0.2, 0.6]),
        ({}, {"max_share": 0.5}, [], [0.25, 0.25, 0.5]),
        ({}, {"min_share": {"alder": 0.3}, "max_share": {"alder": 0.3, "cedar": 0.6}}, [], [0.3, 0.1, 0.6]),
        ({}, {"max_share": 0.4}, [0], [0, 0.5, 0.5]),
        ({}, {"min_share": 0.2, "rescale_limits": True}, [0], [0, 0.3, 0.7]),
        ({}, {"max_share": 0.7}, [0], [0, 0.3, 0.7]),
        ({}, {"max_share": 0.7, "rescale_limits": True}, [0], [0, 0.45, 0.55]),
        ({}, {"allocation": "equal"}, [], [1 / 3] * 3),
        (CONTROLLED | DOUBLED, {"control_share": "ratio", "max_share": 0.4}, [], [0.5, 0.1, 0.4]),
        (CONTROLLED, {"control_share": 0.2, "min_share": 0.1}, [], [0.2, 0.1, 0.7]),
        (CONTROLLED, {"control_share": "ratio", "max_share": 0.5}, [], [1 / 3, 1 / 6, 0.5]),
        (CONTROLLED, {"control_share": "square_root", "allocation": "equal"}, [], [0.4142, 0.2929, 0.2929]),
        (CONTROLLED, {"control_share": "match", "min_share": 0.2}, [], [0.4, 0.2, 0.4]),
        (CONTROLLED, {"control_share": 0.2}, [0], [0, 0.05, 0.95]),
    ],
)
def test_shares_keep_to_the_floors_the_caps_and_the_controls_share(design, policy, suspended, shares):
    rules, look = look_at((20, 20, 70), design, **policy)
    assert plan_from(rules, look.state, frozenset(suspended)).shares == pytest.approx(shares, abs=2e-4)


def test_limited_shares_are_one_multiple_of_the_free_ones_clipped():
    random = np.random.default_rng(1)
    for _ in range(30):
        events, floors, caps = (
            random.integers(25, 40, 3).tolist(),
            random.random(3) / 3,
            0.34 + random.random(3) / 4,
        )
        limits = {
            "min_share": dict(zip(ARMS, floors, strict=True)),
            "max_share": dict(zip(ARMS, caps, strict=True)),
        }
        free, held = (
            np.array(plan_from(rules, look.state).shares)
            for rules, look in (look_at(events), look_at(events, **limits))
        )
        factor = optimize.brentq(
            lambda k, *given: (k * given[0]).clip(*given[1:]).sum() - 1, 0, 99, (free, floors, caps)
        )
        assert held == pytest.approx((factor * free).clip(floors, caps), abs=2e-3)


@pytest.mark.parametrize(
    ("design", "policy", "field"),
    [
        ({"outcome": BINARY | {"type": "ordinal", "levels": [1, 2, 3]}}, {}, "policy.type"),
        ({"early_outcome": BINARY | {"name": "soon"}}, {}, "early_outcome"),
        ({"arms": [{"id": f"a{number}"} for number in range(31)]}, {}, "arms"),
        ({}, {"inferiority": 0.34}, "policy.inferiority"),
        ({}, {"superiority": 97.5}, "policy.superiority"),
        ({}, {"superiority": "0.9"}, "policy.superiority"),
        ({}, {"superiority": [0.99] * 4}, "policy.superiority"),
        ({}, {"equivalence": 0.9}, "policy.equivalence_difference"),
        ({}, FUTILE | {"futility_difference": 10}, "policy.futility_difference"),
        ({"outcome": CONTINUOUS | {"scale": "log"}}, FUTILE, "policy.futility_difference"),
        ({}, {"versus": "control", "superiority": 0.9}, "policy.versus"),
        ({}, {"control_share": 0.4}, "policy.control_share"),
        ({}, {"min_share": 0.4}, "policy.min_share"),
        ({}, {"min_share": {"alder": 0.5, "birch": 0.5}}, "policy.min_share"),
        (CONTROLLED, {"control_share": 0.6, "min_share": 0.25}, "policy.min_share"),
        ({}, {"max_share": 0.3}, "policy.max_share"),
        ({}, {"max_share": {"elm": 0.3}}, "policy.max_share"),
        ({}, {"priors": {"alder": {"mean": 1, "sd": 1}}}, "policy.priors"),
        ({}, {"priors": {"alder": {"events": 0, "non_events": 1}}}, "policy.priors"),
        ({"outcome": CONTINUOUS}, {"priors": {"alder": {"mean": 1, "sd": 0}}}, "policy.priors"),
        ({}, {"risk": 0.01}, "policy.risk"),
        ({}, {"keep_best": [2, 1]}, "policy.keep_best"),
        ({}, {"type": "elimination", "superiority": 0.99}, "policy.superiority"),
    ],
)
def test_what_it_cannot_honour_is_refused_by_name(design, policy, field):
    with pytest.raises(Invalid, match=field):
        load_protocol(bayesian(design, **policy))


def test_every_setting_survives_being_written_out():
    policy = {"superiority": [0.999, 0.99], "min_share": {"birch": 0.1}, "control_share": "match", **MARGIN}
    loaded = load_protocol(bayesian(CONTROLLED, priors={"alder": {"events": 3, "non_events": 7}}, **policy))
    assert load_protocol(loaded.to_json()) == loaded
    assert policy.items() <= loaded.to_json()["policy"].items()


def test_esett_has_the_figures_that_adaptr_gives():
    ties, better = (
        simulate(ESETT, [0.5, 0.5, last], runs=40_000, compare=False).to_json() for last in (0.5, 0.65)
    )
    assert ties["winner"]["mean"] == pytest.approx(0.022, abs=0.004)
    assert better["winner"]["mean"] == pytest.approx(0.93, abs=0.015)
    assert better["enrolled"]["mean"] == pytest.approx(458, rel=0.03)


def test_registration_and_simulation_show_that_thresholds_promise_no_error_rate():
    five = {
        "arms": [{"id": id} for id in "abcde"],
        "sample_size": 2000,
        "schedule": {"type": "even", "batches": 10},
    }
    design = bayesian(five, inferiority=0.01)
    assert "promise no error rate" in warnings(design)[0]
    said = simulation_warnings(simulate(design, [0.3, 0.3, 0.3, 0.3, 0.5], runs=2000, compare=False))[-1]
    assert 15 < float(said.split()[-1].rstrip("%.")) < 30


def test_drift_misleads_pooled_posteriors_but_not_the_frequentist_test():
    schedule = {"type": "even", "batches": 10}
    design = bayesian({"control": "alder", "sample_size": 1000, "schedule": schedule}, superiority=0.99)
    steady, drifting = (
        simulate(design, [0.2] * 3, drift=d, runs=6000, compare=False).to_json() for d in (0, 0.4)
    )
    assert drifting["winner"]["mean"] > 2 * steady["winner"]["mean"]
    assert drifting["family_wise_error"] < 0.025 + 3 * drifting["family_wise_error_se"]


@pytest.mark.slow
def test_the_search_keeps_the_thresholds_and_holds_them_to_no_risk():
    design = bayesian({"sample_size": 900}, inferiority=0.05)
    tuned = search(design, [{"truth": [0.3, 0.3, 0.5]}], equal_shares=True)
    assert (tuned.protocol.policy.own, tuned.protocol.policy.allocation) == ({"inferiority": 0.05}, "equal")
    assert tuned.risk.mean > 0.05 and "equally good arms" in tuned.warnings[-1]
