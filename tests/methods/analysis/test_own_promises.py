"""The error rates of margins, ratios and a protocol's own rules, with three standard errors allowed."""

import math

import pytest

import armwise
from tests.support.virtual import design, even

FIXED, CLOSING = {"type": "fixed"}, {"on_efficacy": "close_arm"}


def simulated(protocol, truth, runs, ratios=(), outcome=(), **scenario):
    protocol = {"schedule": even(3)} | protocol
    protocol["outcome"] |= dict(outcome)
    for arm, ratio in zip(protocol["arms"], ratios, strict=False):
        arm["ratio"] = ratio
    return armwise.simulate(protocol, truth, runs=runs, compare=False, workers=1, **scenario).to_json()


def noise(chance, runs):
    return 3 * math.sqrt(chance * (1 - chance) / runs)


def with_margin(size, kind, better, margin, **analysis):
    return design(2, size, kind, better=better, analysis={"margin": margin, **analysis})


def times(better, size=240):
    return with_margin(size, "time_to_event", better, 2, expected_events=160)


DAYS = {"outcome": {"follow_up_days": 200}, "accrual": 2}
LEVELS = {"outcome": {"levels": [1, 2, 3, 4]}, "levels": [0.1, 0.2, 0.2, 0.5]}
LOGS = {"outcome": {"scale": "log"}, "sd": [5, 6.5]}
AT_THE_MARGIN = {
    "a rare harm": (with_margin(600, "binary", "lower", 0.12), [0.04, 0.16], 20_000, {"ratios": [3, 1]}),
    "a cure": (with_margin(400, "binary", "higher", 0.1), [0.9, 0.8], 20_000, {}),
    "a mean": (with_margin(120, "continuous", "lower", 0.5), [10, 10.5], 20_000, {"sd": 1}),
    "a log mean": (with_margin(120, "continuous", "lower", 1.3), [10, 13], 20_000, LOGS),
    "a death": (times("later"), [100, 50], 4000, DAYS | {"ratios": [3, 1]}),
    "a recovery": (times("sooner"), [100, 200], 40_000, DAYS | {"ratios": [3, 1]}),
    "a level": (with_margin(240, "ordinal", "higher", 2.5), [1, 0.4], 4000, LEVELS),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", AT_THE_MARGIN)
def test_an_arm_at_the_margin_is_neither_shown_non_inferior_nor_dropped_too_often(name):
    protocol, truth, runs, more = AT_THE_MARGIN[name]
    arm = simulated(protocol, truth, runs, **more)["arms"][1]
    assert 0.01 < arm["rejected"] <= 0.025 + noise(0.025, runs)
    assert 0.01 < arm["dropped"] <= 0.05 + noise(0.05, runs)


def test_an_arm_well_inside_the_margin_is_kept_and_shown_non_inferior():
    arm = simulated(with_margin(400, "binary", "lower", 0.12), [0.04, 0.08], 4000)["arms"][1]
    assert arm["dropped"] < 0.005 and arm["rejected"] > 0.8


BY_LIMITS = {"type": "bayesian", "allocation": "equal", "control_share": 0.7}
NULLS = {
    "a double control": (design(3, 1200, policy=FIXED), [0.4] * 3, [2, 1, 1]),
    "a half control": (design(3, 1200, policy=FIXED), [0.4] * 3, [1, 2, 2]),
    "keeping the best": (design(5, 1500, policy=FIXED | {"keep_best": [2, 1]}), [0.4] * 5, ()),
    "after an arm closes": (design(4, 1200, policy=FIXED, analysis=CLOSING), [0.4, 0.65, 0.4, 0.4], ()),
    "a share for the control": (design(11, 9000, policy=BY_LIMITS, schedule=even(1)), [0.4] * 11, ()),
}


@pytest.mark.parametrize("name", NULLS)
def test_the_family_wise_error_holds(name, runs=20_000):
    protocol, truth, ratios = NULLS[name]
    assert 0.015 < simulated(protocol, truth, runs, ratios)["family_wise_error"] <= 0.025 + noise(0.025, runs)


def test_each_pairwise_comparison_has_the_whole_of_alpha(runs=20_000):
    protocol = design(4, 1200, policy=FIXED, analysis=CLOSING | {"multiplicity": "pairwise"})
    for arm in simulated(protocol, [0.4] * 4, runs)["arms"][1:]:
        assert arm["rejected"] == pytest.approx(0.025, abs=noise(0.025, runs))


def test_closing_the_first_success_lets_a_second_be_confirmed():
    stopping, closing = (
        simulated(design(3, 900, policy=FIXED, analysis=each), [0.4, 0.6, 0.53], 4000)
        for each in ({}, CLOSING)
    )
    assert stopping["power_all"] < 0.6 and closing["power_all"] > 0.9
