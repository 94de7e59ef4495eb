"""The risk is spent by the last look that runs, and never overspent, however enrolment goes."""

import math
from itertools import accumulate

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from armwise import simulate
from tests.methods.policies.test_bounds import bounds_at, chance_of_crossing
from tests.support.designs import calendar, design, rules_of

COUNTS = rules_of(2, 1000, schedule={"type": "even", "batches": 5})
DATES = rules_of(2, 1000, schedule=calendar("2030-01-01", every_months=6))


def test_a_calendars_last_look_before_enrolment_ends_spends_nearly_all():
    _, record = bounds_at(DATES, (1, 350, 200), (2, 700, 550))
    assert 0.049 < record["spent"] < 0.05


def test_a_small_binary_look_holds_nothing_back_for_looks_that_will_not_run():
    _, record = bounds_at(rules_of(2, 400), (1, 380, 26))
    assert 0.048 < record["spent"] < 0.05


@pytest.mark.parametrize(
    ("rules", "looks"),
    [
        (COUNTS, [(1, 850, 180), (2, 870, 360), (3, 880, 540), (4, 890, 720)]),
        (DATES, [(1, 350, 200), (2, 700, 550), (3, 750, 720), (4, 800, 770)]),
    ],
)
def test_if_enrolment_slows_down_every_later_look_can_still_drop_an_arm(rules, looks):
    bounds, _ = bounds_at(rules, *looks)
    assert all(map(math.isfinite, bounds))
    assert 0.048 < chance_of_crossing([look[2] for look in looks], bounds) <= 0.05 + 1e-5


@settings(max_examples=40, deadline=None)
@given(
    st.sampled_from([COUNTS, DATES]), st.lists(st.integers(0, 500), min_size=4, max_size=4), st.floats(0, 1)
)
def test_no_course_of_enrolment_spends_more_than_the_risk(rules, joined, followed_up):
    enrolled = enumerate((min(each, 999) for each in accumulate(joined)), 1)
    _, record = bounds_at(rules, *((look, at, int(at * followed_up)) for look, at in enrolled))
    assert record.get("spent", 0) <= 0.05 + 1e-9


@pytest.mark.parametrize(("days", "schedule"), [(365, {}), (100, calendar("2030-10-01", every_months=9))])
def test_late_outcomes_leave_little_risk_unspent(days, schedule):
    protocol = design(2, 400, outcome={"follow_up_days": days}, schedule=schedule)
    world = {"accrual": 400 / 730, "start": "2030-01-01"}
    risk = simulate(protocol, [0.5, 0.5], runs=100_000, compare=False, workers=1, **world).best_dropped
    assert 0.044 < risk.mean <= 0.05 + 3 * risk.se
