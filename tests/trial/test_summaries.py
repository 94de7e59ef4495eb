"""Describing outcomes by arm, against statsmodels and against slow, obvious versions."""

from datetime import UTC, datetime, timedelta

import numpy as np
import pytest
from statsmodels.duration.survfunc import SurvfuncRight

from armwise.methods.analysis.kaplan_meier import Curve
from armwise.protocol import load_protocol
from armwise.trial.analysis.summaries import summarise
from armwise.trial.roster import NO_DAYS, STATUS_CODES, Roster, to_microseconds
from tests.support.protocols import BINARY, protocol

START = datetime(2030, 1, 1, tzinfo=UTC)
DEATH = {"name": "death", "type": "time_to_event", "better": "later", "follow_up_days": 100}


def roster_of(people, outcome=0):
    """Each is (arm, plan, status, value, days), and all were assigned at the start."""
    assigned = [(arm, plan, to_microseconds(START), True, 0) for arm, plan, *_ in people]
    versions = [
        (sequence, STATUS_CODES[status], value, NO_DAYS if days is None else days, outcome, sequence)
        for sequence, (_, _, status, value, days) in enumerate(people, 1)
        if status != "pending"
    ]
    return Roster.of(assigned, np.array(versions, dtype=float).reshape(-1, 6))


def described(people, after_days=200, outcome=DEATH, **changes):
    design = load_protocol(protocol(outcome=outcome, **changes))
    return summarise(design, roster_of(people), START + timedelta(days=after_days), False)[0].arms


def tied_times(seed, size=80):
    random = np.random.default_rng(seed)
    event_at, censored_at = np.ceil(random.exponential(30, size)), random.integers(1, 90, size)
    return np.minimum(event_at, censored_at), event_at <= censored_at


@pytest.mark.parametrize("seed", range(5))
def test_the_curve_its_variance_and_its_median_are_those_of_statsmodels(seed):
    time, event = tied_times(seed)
    curve, theirs = Curve.of(time, event), SurvfuncRight(time, event)
    assert curve.days == pytest.approx(theirs.surv_times)
    assert curve.event_free == pytest.approx(theirs.surv_prob)
    above = curve.event_free > 0
    chance, error = theirs.surv_prob[above], theirs.surv_prob_se[above]
    stretch = np.exp(1.959964 * error / (chance * -np.log(chance)))
    low, high = curve.limits()
    assert low[above] == pytest.approx(chance**stretch, rel=1e-5)
    assert high[above] == pytest.approx(chance ** (1 / stretch), rel=1e-5)
    assert curve.median() == pytest.approx((theirs.quantile(0.5), *theirs.quantile_ci(0.5)))


def test_a_weighted_curve_is_that_of_statsmodels():
    time, event = tied_times(7)
    weight = np.random.default_rng(7).uniform(0.2, 1, len(time))
    theirs = SurvfuncRight(time, event, freq_weights=weight)
    assert Curve.of(time, event, weight).event_free == pytest.approx(theirs.surv_prob)


def test_the_restricted_mean_is_the_area_under_the_curve_day_by_day():
    time, event = tied_times(1)
    chance, area = 1.0, 0.0
    for day in range(50):
        chance *= 1 - np.sum(event & (time == day)) / np.sum(time >= day)
        area += chance
    assert Curve.of(time, event).restricted_mean(50).estimate == pytest.approx(area)


def test_without_censoring_the_median_and_the_restricted_mean_are_the_ordinary_ones():
    time = np.array([3.0, 3, 8, 20, 41, 70])
    curve, cut = Curve.of(time, np.ones(6, bool)), np.minimum(time, 50)
    assert curve.median()[0] == np.median(time)
    assert curve.restricted_mean(50) == pytest.approx((cut.mean(), cut.var() / 6))


def test_everyone_has_one_fate_and_the_lost_are_censored_at_their_last_contact():
    people = [
        (0, 1, "recorded", 1, 10),
        (0, 1, "recorded", 2, 30),
        (0, 1, "recorded", 1, 150),  # after follow-up
        (0, 1, "missing", np.nan, 20),
        (0, 1, "withdrawn", np.nan, None),
        (0, 1, "recorded", 0, 40),
        (0, 1, "pending", np.nan, None),  # taken to be well until the latest event
    ]
    alder, birch, _ = described(people)
    times = alder.times
    assert (alder.randomised, alder.n, alder.missing, alder.awaited) == (7, 6, 1, 0)
    assert [getattr(times.follow_up, name) for name in times.follow_up.__struct_fields__] == [1] * 7
    assert (times.events, times.competing_deaths, times.days_at_risk) == (2, 1, 230)
    assert times.curve.event_free == pytest.approx([5 / 6, 5 / 6 * 3 / 4])
    assert [(each.day, each.n) for each in times.at_risk[:4]] == [(0, 6), (14, 5), (28, 4), (42, 1)]
    assert times.median.estimate is None
    assert (birch.times.restricted_mean, birch.times.restricted_mean_difference) == (None, None)
    assert {each.event_free for each in birch.times.at_risk} == {None}


def test_the_dead_never_recover():
    people = [(0, 1, "recorded", 2, 5), (0, 1, "recorded", 1, 10), (0, 1, "recorded", 1, 20)]
    times = described(people, 60, DEATH | {"better": "sooner"})[0].times
    assert (times.events, times.competing_deaths) == (2, 1)
    assert times.curve.event_free == pytest.approx([2 / 3, 1 / 3])
    assert (times.restricted_mean.days, times.restricted_mean.estimate) == pytest.approx((60, 30))


def test_a_dropped_arm_is_not_set_against_later_controls():
    first = [(arm, 1, "recorded", int(days < 80), days) for arm in (0, 1) for days in (10, 30, 80)]
    later = [(arm, 2, "recorded", 0, 100) for arm in (1, 2) for _ in range(9)]
    alder, birch, cedar = described(first + later, control="birch", schedule={"batches": 1})
    difference = alder.times.restricted_mean_difference
    assert (difference.reference, difference.n, difference.reference_n) == ("birch", 3, 3)
    assert (difference.days, difference.estimate) == pytest.approx((80, 0))
    assert birch.times.restricted_mean.estimate > alder.times.restricted_mean.estimate + 25
    assert cedar.times.restricted_mean_difference.days == 100


def test_the_difference_covers_the_truth_when_shares_and_prognosis_both_drift():
    random, runs, held = np.random.default_rng(0), 600, 0
    design = load_protocol(protocol(outcome=DEATH))
    arm, plan = np.repeat([0, 1, 0, 1], [60, 60, 20, 100]), np.repeat([1, 2], 120)
    for _ in range(runs):
        event_at = np.ceil(random.exponential(np.where(plan == 1, 40, 160)))
        seen_for = np.where(plan == 1, 100, random.integers(20, 120, 240))
        columns = arm, plan, ["recorded"] * 240, event_at <= seen_for, np.minimum(event_at, seen_for)
        (main,) = summarise(
            design, roster_of(list(zip(*columns, strict=True))), START + timedelta(200), False
        )
        low, high = main.arms[1].times.restricted_mean_difference.interval
        held += low <= 0 <= high
    assert held / runs == pytest.approx(0.95, abs=3 * (0.95 * 0.05 / runs) ** 0.5)


def test_levels_are_counted_in_order_with_the_empty_ones():
    state = BINARY | {"type": "ordinal", "levels": ["dead", "ill", "well"]}
    alder = described([(0, 1, "recorded", value, None) for value in (3, 1, 3)], outcome=state)[0]
    assert [(each.level, each.n) for each in alder.levels] == [("dead", 1), ("ill", 0), ("well", 2)]


def test_episodes_of_those_still_in_follow_up_are_told_but_kept_out_of_the_mean():
    falls = {"name": "falls", "type": "count", "better": "lower", "follow_up_days": 30}
    design = load_protocol(protocol(safety_outcomes=[falls]))
    roster = roster_of([(0, 1, "recorded", value, None) for value in (0, 2, 4)], outcome=1)

    def after(days):
        main, safety = summarise(design, roster, START + timedelta(days), final=True)
        assert (main.role, main.arms[0].n, safety.role) == ("main", 0, "safety")
        found = safety.arms[0]
        return found.n, found.mean, found.total, found.with_any, found.early_events, found.early_total

    assert after(29) == (0, None, 0, 0, 2, 6)
    assert after(30) == (3, 2, 6, 2, 0, 0)
