"""A protocol's own rules through the live look and the final analysis, against figures worked out by hand."""

import math

import numpy as np
import pytest
from scipy.stats import multivariate_normal

from armwise.methods.analysis.monitoring import End
from armwise.methods.versions import current_method
from armwise.planning.simulation import simulate
from armwise.trial.analysis.conclusion import Analyst
from armwise.trial.analysis.last_stage import Ending, at_the_end
from armwise.trial.analysis.stages import Staging
from armwise.trial.looks import first_state, plan_from, take_look
from armwise.trial.roster import STATUS_CODES, Roster
from tests.support.designs import column, counted, events, rules_of

THIRDS = {"type": "even", "batches": 3}


class Trial:
    """Of a rate where higher is better, with the first arm as the control."""

    def __init__(self, analysis, arms=3, keep_best=()):
        policy = {"type": "fixed", "keep_best": keep_best}
        sections = {"control": "arm0", "schedule": THIRDS, "policy": policy, "analysis": analysis}
        self.rules = rules_of(arms, 300 * arms, outcome={"better": "higher"}, **sections)
        self.state, self.periods, self.looks = first_state(self.rules), [], 0

    def enrol(self, *successes, each=100):
        """None is for an arm that has left."""
        self.periods.append([[] if count is None else events(count, each) for count in successes])
        return self

    def look(self, boundary):
        data, self.looks = counted(*self.periods), self.looks + 1
        look = take_look(self.rules, self.state, data, self.looks, boundary, len(data.value))
        self.state = look.state
        return look

    def conclude(self, at_a_look=False, informed=False):
        data, protocol, method = counted(*self.periods), self.rules.protocol, current_method()
        remaining = np.array(self.state["dropped_at"]) == 0
        ending = Ending(at_a_look, informed, np.flatnonzero(~remaining).tolist(), ever_suspended=False)
        self.staging = at_the_end(protocol, method, Staging.of(self.state), data, ending)
        ones = np.ones(len(data.arm))
        roster = Roster.of(
            np.c_[data.arm, data.period + 1, ones, ones, 0 * ones],
            np.c_[data.sequence, STATUS_CODES["recorded"] * ones, data.value],
        )
        return Analyst(protocol, method, self.staging, remaining, len(ones)).conclude(roster, data)


def verdicts(conclusion):
    return [arm.rejected for arm in conclusion.main.arms]


def test_a_skipped_look_takes_its_bounds_and_its_limit_with_it():
    rules = {"efficacy": [2.0, 3.0, 2.2], "futility": [1.0, -0.5]}
    trial = Trial(rules, arms=4, keep_best=[1, 3]).enrol(100, 125, 100, 90, each=200)
    look = trial.look(2)
    assert 2.2 < look.report["arms"][1]["against_control"]["statistic"] < 3
    assert (look.report["stopping"]["efficacy_bound"], look.report["stopping"]["futility_bound"]) == (3, -0.5)
    assert (look.ending, column(look, "dropped")) == (None, [False, False, False, True])
    found = trial.enrol(50, 60, 50, None).conclude()
    assert [stage.efficacy_bound for stage in found.main.stages] == [3, 2.2]
    assert verdicts(found) == [True, False, False]


@pytest.mark.parametrize(
    ("ending", "end", "shown"),
    [({}, End.BLIND, True), ({"informed": True}, End.BETWEEN_LOOKS, False)],
)
def test_only_a_blind_early_end_gets_the_last_bound(ending, end, shown):
    trial = Trial({"efficacy": [4.0, 3.0, 2.0]}, arms=2).enrol(40, 55)
    trial.look(1)
    found = trial.enrol(20, 28, each=50).conclude(**ending)
    assert (trial.staging.end, verdicts(found)) == (end, [shown])
    assert (found.main.arms[0].p_value < 0.025) == shown and not found.cautions


def test_a_blind_end_undoes_no_success():
    trial = Trial({"efficacy": [2.0, None, 3.0], "on_efficacy": "close_arm"}).enrol(40, 57, 40)
    assert trial.look(1).report["arms"][1]["closed_for_efficacy"]
    assert verdicts(trial.conclude()) == [True, False]


def test_the_p_value_at_an_early_end_counts_the_looks_that_never_came():
    bounds = np.array([3.5, 2.5, 2.0])
    trial = Trial({"efficacy": bounds.tolist()}, arms=2).enrol(40, 58)
    trial.look(1)
    [arm] = trial.conclude(at_a_look=True).main.arms
    times = np.arange(1, 4)
    correlation = np.sqrt(np.minimum.outer(times, times) / np.maximum.outer(times, times))
    below = multivariate_normal(cov=correlation, seed=0).cdf(bounds + arm.statistic - bounds[0])
    assert arm.statistic > 2.5 and not arm.rejected
    assert arm.p_value == pytest.approx(1 - below, rel=0.01)


def test_p_values_do_not_step_down_where_the_bounds_do_not():
    found = Trial({"efficacy": [None, None, 2.22]}).enrol(120, 180, 146, each=300).conclude()
    assert 2 < found.main.arms[1].statistic < 2.22
    assert verdicts(found) == [arm.p_value <= 0.025 for arm in found.main.arms] == [True, False]
    assert not found.cautions


def test_a_success_that_alpha_would_not_give_has_a_caution():
    found = Trial({"efficacy": [None, None, 1.5]}, arms=2).enrol(120, 141, each=300).conclude()
    assert verdicts(found) == [True] and found.main.arms[0].p_value > 0.025
    assert "own bounds" in found.cautions[0]


def test_a_reopening_undoes_no_success_and_tests_the_other_arm_on():
    trial = Trial({}).enrol(30, 70, 42)
    assert trial.look(1).ending == "efficacy"
    trial.state["dropped_at"] = [0, 1, 0]
    assert trial.enrol(45, None, 54, each=150).look(2).ending is None
    assert verdicts(trial.enrol(45, None, 70, each=150).conclude()) == [True, True]


def test_a_margin_is_tested_by_the_textbook_score():
    [arm] = Trial({"margin": 0.1, "spending": "none"}, arms=2).enrol(150, 150, each=300).conclude().main.arms
    textbook = 0.1 / math.sqrt(2 * 0.45 * 0.55 / 300 * 600 / 599)
    assert textbook - 0.01 < arm.statistic <= textbook  # it allows for the score's skewness
    assert arm.rejected and -0.1 < arm.interval[0] < 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("analysis", "rates"),
    [
        ({"on_efficacy": "close_arm", "futility": [0.0, 1.0]}, [0.4, 0.6, 0.49]),
        ({"on_efficacy": "close_arm", "margin": 0.1, "efficacy": [3.0, 2.7, 2.3]}, [0.5, 0.56, 0.47]),
    ],
)
def test_looks_the_analysis_and_the_simulator_agree_on_arms_that_close(analysis, rates, trials=60):
    random, shown = np.random.default_rng(0), []
    for _ in range(trials):
        trial, closed, ending = Trial(analysis), np.zeros(3, bool), None
        for boundary in (1, 2, 3):
            shares = np.array(plan_from(trial.rules, trial.state).shares)
            drawn = random.binomial(each := round(300 * shares.max()), rates)
            trial.enrol(*np.where(shares > 0, drawn, None), each=each)
            if boundary < 3:
                look = trial.look(boundary)
                closed |= ["closed_for_efficacy" in arm for arm in look.report["arms"]]
                if ending := look.ending:
                    break
        data, protocol = counted(*trial.periods), trial.rules.protocol
        remaining = np.array(trial.state["dropped_at"]) == 0
        how = Ending(bool(ending), False, np.flatnonzero(~remaining).tolist(), ever_suspended=False)
        staging = at_the_end(protocol, current_method(), Staging.of(trial.state), data, how)
        arms = Analyst(protocol, current_method(), staging, remaining, 0).conclude_briefly(data).arms
        shown.append([arm.rejected for arm in arms])
        for arm, left in zip(arms, closed[1:], strict=True):
            assert arm.rejected or not left
            assert arm.rejected or arm.interval[0] <= -analysis.get("margin", 0)
            assert not arm.rejected or arm.interval[0] >= -analysis.get("margin", 0)
    found = simulate(protocol, rates, runs=10_000, compare=False, workers=1).to_json()
    expected = np.array([arm["rejected"] for arm in found["arms"][1:]])
    allowed = 3 * np.sqrt(expected * (1 - expected) / trials) + 1 / trials
    assert (np.abs(np.mean(shown, axis=0) - expected) <= allowed).all()
