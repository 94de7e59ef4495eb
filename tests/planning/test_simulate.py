import json
import subprocess
import sys
from datetime import date

import numpy as np
import pytest
from scipy import stats

from armwise.errors import Invalid
from armwise.methods.outcomes.continuous.draws import normal_skewness
from armwise.planning.simulation import simulate
from armwise.planning.simulation.outcomes import Outcomes
from armwise.planning.simulation.scenario import load_scenario
from armwise.protocol import load_protocol
from tests.support.designs import WEIGHTED, calendar, design

pytestmark = pytest.mark.filterwarnings("error")

TRUTH = [0.3, 0.35, 0.5]


def results(*args, **kwargs):
    return simulate(*args, **kwargs).to_json() | {"seconds": None}


def test_results_depend_on_the_seed_alone():
    alone, together = (results(design(), TRUTH, runs=50_000, seed=7, workers=workers) for workers in (1, 3))
    assert alone == together
    assert results(design(), TRUTH, runs=50_000, seed=8)["regret"] != alone["regret"]


def test_the_standard_error_is_the_spread_between_seeds():
    found = np.array([simulate(design(), TRUTH, runs=500, seed=seed).regret for seed in range(60)])
    assert found[:, 0].std() == pytest.approx(found[:, 1].mean(), rel=0.3)


def test_progress_counts_up_to_the_runs_and_can_stop_them():
    told = []
    simulate(design(), TRUTH, runs=40_000, progress=lambda *now: told.append(now))
    assert len(told) > 1 and told == sorted(told) and told[-1] == (40_000, 40_000)
    with pytest.raises(ZeroDivisionError):
        simulate(design(), TRUTH, runs=10**9, progress=lambda *_: 1 / 0)


@pytest.mark.parametrize(
    ("protocol", "world"),
    [
        (design(), {"runs": 1}),
        (design(size=6), {}),
        (design(control="arm2"), {"accrual": 2}),
        (design(policy={"type": "ucb"}), {"missing": 0.99}),
        (design(kind="continuous", policy=WEIGHTED), {"sd": 0}),
        (design(kind="continuous", outcome={"scale": "log", "better": "lower"}), {"drift": 0.1}),
        (
            design(kind="continuous", outcome={"follow_up_days": 99}),
            {"accrual": 3, "distribution": "lognormal"},
        ),
        (design(schedule=calendar("2030-01-01", every_months=3)), {"accrual": 1, "start": date(2030, 1, 1)}),
    ],
)
def test_the_result_is_plain_json_that_accounts_for_everyone(protocol, world):
    found = simulate(protocol, TRUTH, **{"runs": 300, **world}).to_json()
    assert repr(json.loads(json.dumps(found, allow_nan=False))) == repr(found)
    assert sum(arm["participants"] for arm in found["arms"]) == pytest.approx(protocol["sample_size"])
    assert sum(arm["selected"] for arm in found["arms"]) == pytest.approx(1)
    assert found["boundaries"][-1] == protocol["sample_size"]
    for look in found["looks"][-1:]:
        assert [arm["dropped"] for arm in look["arms"]] == [arm["dropped"] for arm in found["arms"]]


def test_after_an_early_stop_the_rest_count_as_given_the_selected_arm():
    found = results(design(2, 1000, schedule={"type": "counts", "at": [100]}), [0, 1])
    assert found["enrolled"]["mean"] == 100
    assert [arm["participants"] for arm in found["arms"]] == pytest.approx([50, 950], abs=0.1)
    assert found["regret"]["mean"] == pytest.approx(50, abs=0.1)
    assert {example["ending"] for example in found["examples"]} == {"winner"}


@pytest.mark.parametrize("kind", ["binary", "continuous"])
def test_lower_is_better_mirrors_higher(kind):
    lower = simulate(design(kind=kind, outcome={"better": "lower"}), 1 - np.array(TRUTH)).regret
    higher = simulate(design(kind=kind), TRUTH, seed=1).regret
    assert lower.mean == pytest.approx(higher.mean, abs=3 * np.hypot(lower.se, higher.se))


def stops(schedule, **world):
    protocol = design(2, 400, outcome={"follow_up_days": 50}, schedule=schedule)
    timeline = simulate(protocol, [0.5, 0.5], runs=1, **world).timeline
    return [(stop.enrolled, stop.followed_up, round(stop.day, 3)) for stop in (*timeline.looks, timeline.end)]


def test_a_look_waits_for_its_outcomes_while_enrolment_goes_on_or_pauses():
    schedule = {"type": "counts", "at": [100, 200, 350]}
    assert stops(schedule, accrual=2) == [(190, 90, 95), (280, 180, 140), (400, 400, 200)]
    paused = stops(schedule | {"while_waiting": "pause"}, accrual=2)
    assert paused == [(100, 90, 95), (200, 180, 185), (350, 315, 292.5), (400, 400, 317.5)]


def test_calendar_looks_follow_a_slow_start():
    found = stops(calendar("2030-04-11"), accrual=2, ramp_days=200, start="2030-01-01")
    assert found == [(int(100.375**2 / 200), int(50.375**2 / 200), 100.375), (400, 400, 300)]


@pytest.mark.parametrize("size", [3, 7, 8, 40])
def test_drawn_skewness_is_distributed_as_a_normal_samples(size):
    random = np.random.default_rng(size)
    drawn = normal_skewness(random, np.full((20_000, 1), float(size))).ravel()
    assert stats.ks_2samp(drawn, stats.skew(random.standard_normal((20_000, size)), axis=1)).pvalue > 0.001


@pytest.mark.parametrize(
    ("world", "data"),
    [
        ({"truth": [2, 5], "sd": [1, 2]}, None),
        ({"truth": [2, 5], "sd": [1, 2], "distribution": "lognormal"}, None),
        ({}, {"arm1": [3, 7], "arm0": [1, 3]}),
    ],
)
def test_drawn_outcomes_have_the_scenarios_means_spread_and_drift(world, data):
    protocol = load_protocol(design(2, 101, "continuous"))
    outcomes = Outcomes(protocol, load_scenario(protocol, world | {"drift": 6}, data))
    cells = outcomes.draw(np.random.default_rng(0), np.full((20_000, 2), 25.0), 50, 101)
    assert cells.mean.mean(axis=0) + outcomes.scenario.truth[0] == pytest.approx([6.5, 9.5], abs=0.01)
    assert cells.squares.mean(axis=0) / 24 == pytest.approx([1.75, 4.75], rel=0.02)


@pytest.mark.parametrize(
    ("protocol", "arguments", "said"),
    [
        (design(), {"truth": [0.1, 0.2]}, "truth: Give one mean for each of the 3 arms"),
        (design(), {"truth": [0.1, 0.2, 30]}, "truth: Means must stay from 0 to 1"),
        (design(), {"truth": [0.1, 0.2, float("nan")]}, r"truth\[2\]"),
        (design(), {"drift": 0.6}, "drift: Means must stay"),
        (design(), {"sd": 1}, "sd: A binary outcome"),
        (design(), {"drfit": 0.1}, "Did you mean 'drift'"),
        (design(), {"runs": 0}, "runs"),
        (design(), {"seed": -1}, "seed"),
        (design(), {"missing": 20}, "missing"),
        (design(), {"accrual": 0.001}, "accrual: .* 200 years"),
        (design(), {"data": [[1], [0], [1]]}, "truth: The data decide this"),
        (design(), {"truth": None, "data": [[1], [2], []]}, "arm1: A binary .* data.arm2: There are no"),
        (design(), {"truth": None, "data": {"arm3": [1]}}, "Unknown arm 'arm3'"),
        (design(kind="continuous"), {"sd": [1, 2]}, "sd: Give one for all arms"),
        (design(kind="continuous", outcome={"scale": "log"}), {"truth": [0, 1, 2]}, "must stay above 0"),
        (design(schedule=calendar("2030-01-01")), {}, "accrual: .* start: "),
    ],
)
def test_a_scenario_that_cannot_be_run_is_refused_by_name(protocol, arguments, said):
    with pytest.raises(Invalid, match=said):
        simulate(protocol, **{"truth": TRUTH, **arguments})


def test_simulating_loads_no_web_framework_or_database():
    heavy = {"flask", "sqlalchemy", "scipy.stats"}
    code = f"import sys, armwise.planning.simulation; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
