"""The analysis of a covariate policy's rule, in simulation. `benchmarks/rule_coverage.py` has every case."""

import math
from dataclasses import replace

import pytest

from armwise import simulate
from armwise.methods.versions import METHODS, current_method
from armwise.planning.report.page import simulation_report
from armwise.planning.warnings import simulation_warnings
from tests.support.linear import with_numbers
from tests.support.protocols import BINARY
from tests.support.rule_cases import missed_while_watched, simulated

pytestmark = pytest.mark.slow

RUNS = 400
THREE_ERRORS = 3 * math.sqrt(0.95 * 0.05 / RUNS)


@pytest.mark.parametrize(
    ("policy", "case"),
    [
        ("linucb", "Two identical arms, rate 0.05"),
        ("suplinucb", "Identical, rate drifts from 0.2 to 0.6"),
        ("distributional", "The linear model is wrong"),
        ("linucb", "Log scale, lower is better, T = 150"),
    ],
)
def test_the_intervals_cover(policy, case):
    found = simulated(case, policy, RUNS)
    assert found["simultaneous_coverage"] > 0.95 - THREE_ERRORS
    assert found["family_wise_error"] < 0.025 + 3 * math.sqrt(0.025 * 0.975 / RUNS)
    assert all(own["no_interval"] < 0.25 for own in found["rule"]["comparisons"])


@pytest.mark.parametrize(
    ("policy", "case"),
    [
        ("linucb", "Equal means, lognormal SDs of 1.5 (control) and 0.5, T = 100"),
        ("suplinucb", "Equal means, lognormal SDs of 4 (control) and 0.1, T = 300"),
        ("distributional", "Lower is better, lognormal SDs of 0.4 (control) and 2, T = 200"),
    ],
)
def test_a_long_tail_that_has_yet_to_show_gives_no_false_success(policy, case):
    found = simulated(case, policy, RUNS)
    assert found["family_wise_error"] <= 0.025 and found["simultaneous_coverage"] >= 0.95
    assert found["rule"]["comparisons"][0]["no_interval"] < 0.25


def test_the_interval_covers_where_the_control_may_show_no_failure():
    found = simulated("Rates of 0.97 (control) and 0.999, T = 300", "distributional", RUNS)
    # Nearly every miss would be on the one side, which has 2.5%.
    assert found["simultaneous_coverage"] >= 0.975 and found["rule"]["comparisons"][0]["no_interval"] < 0.25


def test_the_intervals_hold_however_often_they_are_read_and_nominal_ones_do_not():
    ours, nominal = missed_while_watched("Identical, rate drifts from 0.2 to 0.6", "distributional", RUNS, 10)
    assert ours < 0.05 + THREE_ERRORS < nominal


def test_the_true_gain_is_near_the_best_rules_and_is_found_in_the_outcomes_own_direction():
    trial = with_numbers("distributional", 2, 1, 800) | {
        "control": "arm0",
        "outcome": BINARY | {"type": "continuous", "better": "lower"},
    }
    done = simulate(trial, [0, 0], effects={"x0": [0, 1]}, sd=[0.5], runs=100)
    found = done.to_json()
    (own,) = found["rule"]["comparisons"]
    # The best rule gains |x| for the half whose x is below 0.
    assert own["final_rule_gain"] == pytest.approx(-0.25, abs=0.01)
    assert own["true_gain"] == pytest.approx(-0.25, abs=0.02)
    assert abs(own["bias"]) < 3 * own["bias_se"] and own["rejected"] > 0.95
    assert "The rule is shown to beat the control" in simulation_report(done)


def test_no_rule_is_learned_from_outcomes_that_come_after_enrolment():
    trial = with_numbers("linucb", 2, 1, 100) | {
        "control": "arm0",
        "outcome": BINARY | {"follow_up_days": 50},
    }
    scored = [
        simulate(trial, [0.5, 0.5], accrual=rate, runs=5, compare=False).to_json()["rule"]["comparisons"][0][
            "n"
        ]
        for rate in (4, 1)
    ]
    assert scored == [0, 40]


@pytest.mark.parametrize("control", [{}, {"control": "arm0"}])
def test_a_design_that_could_hardly_show_its_rule_better_gets_a_warning(control):
    done = simulate(
        with_numbers("distributional", 2, 1, 500) | control, [0, 0], effects={"x0": [0, 1.2]}, runs=40
    )
    advice = "Name a control, or raise policy.equal_part and policy.exploration."
    assert [each.endswith(advice) for each in simulation_warnings(done)] == [True] * (not control)


def test_suplinucb_learns_sooner_than_with_its_layers_apart(monkeypatch):
    def regret():
        effects = {f"x{n}": [0.4 * (arm == n % 3) for arm in range(3)] for n in range(5)}
        trial = with_numbers("suplinucb", 3, 5, 600)
        return simulate(trial, [0, 0, 0], effects=effects, runs=40, compare=False).regret

    shared, method = regret(), current_method()
    monkeypatch.setitem(METHODS, method.number, replace(method, layers_share_outcomes=False))
    apart = regret()
    assert shared.mean < apart.mean - 3 * math.hypot(shared.se, apart.se)
