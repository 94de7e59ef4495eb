"""The promises for designs that are simulated participant by participant, each within three standard errors.

`benchmarks.participant_errors` runs every case, and for longer.
"""

import numpy as np
import pytest
from scipy.stats import norm

import armwise
from tests.support.participant_cases import (
    AGE,
    CASES,
    EARLY,
    MEAN,
    TIME,
    Case,
    error_by_control_events,
    excess,
    promises,
    protocol_of,
)

pytestmark = pytest.mark.slow

QUICK = [
    "time, by events",
    "time, weighted, drift",
    "time, few events, weighted",
    "time, small, weighted",
    "time, tied",
    "recovery, visits",
    "time, adjusted",
    "early, perfect",
    "early, useless",
    "early rate, perfect",
    "ordinal, small",
    "rate, adjusted",
    "mean, 50 sites",
]


@pytest.mark.parametrize("name", QUICK)
def test_risk_error_and_coverage_hold(name):
    runs = 1500 if "sites" in name else 3000
    for figure, (chance, limit) in promises(CASES[name], runs, seed=11, workers=1).items():
        assert excess(chance, limit, runs) < 3, figure


def power(case, runs=10_000, **world):
    found = armwise.simulate(protocol_of(case), runs=runs, seed=3, compare=False, workers=1, **world)
    return float(found.figures["power"].mean)


def test_a_baseline_correlation_of_seven_tenths_saves_45_percent_of_the_participants():
    plain = power(Case(2, 400, MEAN, {}, {}), 40_000, truth=[0, 0.28])
    adjusted = power(Case(2, 220, MEAN, AGE, {}), truth=[0, 0.28], correlation=0.7)
    assert 0.7 < plain < adjusted + 0.005


def test_from_100_participants_a_useless_covariate_costs_under_a_point():
    """Both see the same participants, since the second is adjusted for nothing only by its method."""
    case, world = Case(2, 100, MEAN, AGE, {}), {"truth": [0, 0.57], "correlation": 0}
    adjusted = power(case, 20_000, **world)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("armwise.methods.outcomes.interface.OutcomeKind.fit", lambda *given: None)
        assert 0 < power(case, 20_000, **world) - adjusted < 0.01


def test_default_looks_cost_a_time_to_event_under_three_points_of_the_log_rank_test_s_power():
    medians = np.array([500, 690])
    events = 300 * (1 - 0.5 ** (TIME["follow_up_days"] / medians)).sum()
    schoenfeld = norm.cdf(np.log(690 / 500) * np.sqrt(events / 4) - norm.isf(0.025))
    found = power(Case(2, 600, TIME, {}, {}, round(events)), truth=medians, accrual=0.7)
    assert schoenfeld - 0.03 < found < schoenfeld + 0.015


def test_where_every_trial_stops_at_a_look_the_other_arms_are_not_given_the_alpha_that_is_left():
    protocol = protocol_of(Case(3, 900, MEAN, AGE | {"schedule": {"at": [300]}}, {}))
    found = armwise.simulate(protocol, [0, 3, 0], correlation=0.5, runs=1000, seed=3, compare=False)
    assert found.figures["power"].mean == 1 and found.figures["family_wise_error"].mean < 0.005


def test_looks_counted_by_the_controls_events_keep_the_error():
    """Each stage is an inverse sample. Left in, that bias would give an error of about 0.04 here."""
    runs = 10_000
    assert excess(error_by_control_events((1, 2), 40, 4, runs, controls_per_event=3), 0.025, runs) < 3


def test_replicates_that_an_early_outcome_times_have_the_power_of_live_trials():
    """A chunk of one is a live trial. The median replicate's weights gave 0.586."""
    design = EARLY | {
        "arms": [{"id": "arm0"}, {"id": "arm1", "ratio": 2}],
        "policy": {"type": "fixed"},
        "schedule": {"counting": "control_events", "at": [25, 50, 75], "final": 60},
        "analysis": {},
    }
    world = {"truth": [200, 300], "early_truth": [100, 150], "early_correlation": 0.6, "accrual": 0.96}
    protocol, runs = protocol_of(Case(2, 288, TIME, design, {})), 4000
    found = armwise.simulate(protocol, runs=runs, seed=1, compare=False, workers=1, **world)
    assert found.to_json()["arms"][1]["rejected"] == pytest.approx(0.64, abs=3 * (0.64 * 0.36 / runs) ** 0.5)
