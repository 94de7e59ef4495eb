import pytest

import armwise
from armwise import tuning
from armwise.errors import Invalid
from armwise.planning.search import tune
from armwise.protocol import load_protocol
from tests.support.designs import design

pytestmark = pytest.mark.slow

TRUTH = [0.3, 0.2]


def trial(size):
    return design(2, size, outcome={"better": "lower"}, control="arm0", schedule={"batches": 3})


def power_of(protocol, truth=TRUTH):
    found = armwise.simulate(protocol, truth, runs=30_000, seed=99, compare=False).to_json()
    return found["power"], found["power_se"]


def test_the_sample_size_has_80_percent_power_unless_another_is_asked_for():
    """The textbook size for these rates is 586."""
    tuned = tuning.design(trial(2000), [{"truth": TRUTH}], find_sample_size=True)
    power, se = power_of(tuned.protocol)
    assert power > 0.8 - 2 * se and 570 <= tuned.protocol.sample_size <= 660
    assert tuned.to_json()["scenarios"][0]["floors"]["power"] == 0.8


def test_tuning_keeps_the_given_power_in_each_scenario_that_has_any():
    tuned = tuning.design(trial(600), [{"truth": TRUTH}, {"truth": [0.2, 0.3]}])
    (before, se), (after, _) = power_of(trial(600)), power_of(tuned.protocol)
    assert after > before - 5 * se  # the search's own error, and that of both figures here
    works, harms = tuned.to_json()["scenarios"]
    assert works["floors"]["power"] == pytest.approx(before, abs=0.015) and harms["floors"]["power"] == 0
    assert works["power_all"] == works["power"] and works["arms"][1]["power"] == works["power"]["mean"]


def test_a_floor_that_the_user_gives_takes_the_place_of_the_protocols_own_power():
    goals = [tuning.selection_goal(0.9), tuning.power_goal(0.5)]
    tuned = tuning.design(trial(600), [{"truth": TRUTH}], goals)
    assert tuned.to_json()["scenarios"][0]["floors"]["power"] == 0.5 < power_of(tuned.protocol)[0]
    assert tuned.best.regret < tuned.given.regret


def test_a_power_is_refused_where_no_arm_works():
    with pytest.raises(Invalid, match="No arm beats the control"):
        tuning.design(trial(600), [{"truth": [0.2, 0.3]}], [tuning.power_goal(0.8)])


def test_the_protocol_is_left_alone_where_the_default_floors_cannot_both_be_met(monkeypatch):
    monkeypatch.setattr(tune, "promising_points", lambda *_: [])
    monkeypatch.setattr(tune._Search, "_finalists", lambda *_: [])
    monkeypatch.setattr(tune._Search, "_confirmed", lambda *_: iter([]))
    hasty = trial(600) | {"analysis": {"futility": 1}, "policy": {"risk": 0.4}}
    tuned = tuning.design(hasty, [{"truth": TRUTH}])
    assert tuned.protocol == load_protocol(hasty) and "returned as given" in tuned.warnings[0]


def test_tuning_keeps_the_power_to_confirm_a_second_good_drug():
    three, truth = design(3, 600, control="arm0", schedule={}), [0.3, 0.45, 0.45]
    before, after = (
        armwise.simulate(each, truth, runs=30_000, seed=99, compare=False).to_json()
        for each in (three, tuning.design(three, [{"truth": truth}]).protocol)
    )
    assert after["power_all"] > before["power_all"] - 0.02


def test_a_design_that_would_seldom_confirm_a_second_drug_says_so():
    four = design(4, 900, control="arm0", outcome={"better": "lower"}, schedule={})
    tuned = tuning.design(four, [{"truth": [0.3, 0.18, 0.18, 0.3]}], [tuning.power_goal(0.8)])
    assert any("confirms every arm that works in only" in each for each in tuned.warnings)
