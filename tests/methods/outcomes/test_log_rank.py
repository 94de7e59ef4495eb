"""The packed log-rank and Cox's score, against a slow, obvious version and against statsmodels."""

from itertools import permutations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from statsmodels.duration.hazard_regression import PHReg
from statsmodels.duration.survfunc import survdiff

from armwise.methods.outcomes.ratios.stages import PooledRatio
from armwise.methods.outcomes.sample import Sample
from armwise.methods.outcomes.survival.log_rank import risk_tables
from armwise.methods.outcomes.survival.stages import TimeStage
from armwise.methods.versions import current_method
from tests.support.one_batch import TIME, analyse, one_batch


def slowly(own, rival, arm, stratum, days, event):
    """Events less those expected, and the hypergeometric variance."""
    score = variance = 0
    pair = (arm == own) | (arm == rival)
    for period, day in set(zip(stratum[event & pair], days[event & pair], strict=True)):
        at_risk = pair & (stratum == period) & (days >= day)
        failed = at_risk & event & (days == day)
        n, d, share = at_risk.sum(), failed.sum(), (arm[at_risk] == own).mean()
        score += (arm[failed] == own).sum() - d * share
        variance += d * share * (1 - share) * (n - d) / max(n - 1, 1)
    return score, variance


@settings(max_examples=60, deadline=None, derandomize=True)
@given(
    st.integers(0, 999),
    st.integers(2, 5),
    st.integers(1, 40),
    st.sampled_from([1, 3, 50, 30_000]),
    st.integers(1, 4),
)
def test_the_packed_score_is_the_textbook_one(seed, arms, size, longest, replicates):
    random, shape = np.random.default_rng(seed), (replicates, size)
    arm, stratum = (
        random.integers(arms, size=shape),
        random.integers(300, size=shape) % 3 * (seed % 2 * 99 + 1),
    )
    counted = random.random(shape) < 0.9
    days, event = random.integers(longest, size=shape) * 1.0 * counted, (random.random(shape) < 0.7) & counted
    tables = risk_tables(Sample(arms, 201, arm, stratum, counted, event, days=days))
    excess, variance = (
        (tables.events - tables.expected + tables.by_ties).sum(axis=0),
        tables.variance.sum(axis=0),
    )
    for row in range(replicates):
        columns = [each[row, counted[row]] for each in (arm, stratum, days, event)]
        for own, rival in permutations(range(arms), 2):
            found = excess[own, rival] - excess[rival, own], variance[own, rival] + variance[rival, own]
            assert np.array(found)[:, row] == pytest.approx(slowly(own, rival, *columns), abs=1e-9)


def trial(seed, size, ratio, share=0.5, grid=1, periods=1):
    random = np.random.default_rng(seed)
    arm, period = (random.random(size) < share) * 1, np.arange(size) * periods // size
    time = np.ceil(random.exponential(400 * (1 + period) / ratio**arm) / grid) * grid
    lost = np.ceil(random.uniform(0, 1500, size) / grid) * grid
    return arm, (time <= lost) * 1, np.minimum(time, lost), period


@pytest.mark.parametrize(
    "case",
    [
        (300, 0.7),
        (400, 0.3),
        (500, 2.5),
        (600, 0.6, 0.15),
        (400, 0.6, 0.5, 90),
        (900, 0.75, 0.3, 1, 4),
        (150, 0.5),
    ],
)
def test_with_one_batch_the_ratio_is_cox_s_and_z_is_the_log_rank_test_s(case):
    arm, event, days, period = trial(5, *case)
    (found,) = analyse(one_batch(TIME, 2, len(arm)), arm, event, days, period=period).arms
    cox = PHReg(days, arm[:, None], event, strata=period, ties="efron").fit()
    assert found.estimate == pytest.approx(found.raw_estimate)
    assert found.estimate == pytest.approx(np.exp(cox.params[0]), rel=0.02)
    assert abs(found.statistic) == pytest.approx(
        survdiff(days, event, arm, strata=period)[0] ** 0.5, rel=0.02
    )
    assert (found.statistic > 0) == (found.estimate < 1)
    assert found.raw_interval == pytest.approx(np.exp(cox.conf_int()[0]), rel=0.04)


def test_a_simulation_s_coarser_groups_give_the_same_ratio():
    arm, event, days, period = (np.array([each, each]) for each in trial(1, 500, 0.4, 0.4, 1, 3))

    def root(rows):
        sample = Sample(2, 3, arm[rows], period[rows], arm[rows] >= 0, event[rows] > 0, days=days[rows])
        return PooledRatio([TimeStage(risk_tables(sample), current_method()).against(0)]).root()[0, 0]

    assert root(slice(2)) == pytest.approx(root(slice(1)), abs=0.01)


def test_an_arm_without_events_has_a_finite_estimate_and_an_interval_that_reaches_zero():
    arm = np.arange(80) % 2
    event = (arm == 0) & (np.arange(80) < 24)
    (found,) = analyse(one_batch(TIME, 2, 80), arm, event, np.where(event, np.arange(80) + 1, 300)).arms
    assert found.rejected and 0.01 < found.estimate < 0.1
    assert found.interval[0] == 0 and found.estimate < found.interval[1] < 1


def test_without_any_event_nothing_is_estimated_or_rejected():
    arm = np.arange(40) % 2
    (found,) = analyse(one_batch(TIME, 2, 40), arm, 0 * arm, 0 * arm + 100).arms
    assert (found.estimate, found.p_value) == (None, None) and not found.rejected


@pytest.mark.parametrize(("better", "same_as"), [("later", (1, 30)), ("sooner", (0, 5000))])
def test_a_competing_death_is_the_event_or_never_recovers(better, same_as):
    arm, event, days, _ = trial(2, 200, 1)
    dead, protocol = (arm == 1) & (np.arange(200) < 90), one_batch(TIME | {"better": better}, 2, 200)
    (found,) = analyse(protocol, arm, np.where(dead, 2, event), np.where(dead, 30, days)).arms
    (plain,) = analyse(
        protocol, arm, np.where(dead, same_as[0], event), np.where(dead, same_as[1], days)
    ).arms
    assert found == plain and found.statistic < -2


def test_without_a_control_ratios_are_to_the_first_arm():
    arm, event, days, _ = trial(3, 400, 0.5)
    first, second = analyse(one_batch(TIME, 2, 400, control=None), arm, event, days).arms
    assert (first.estimate, first.interval, first.could_be_best) == (1, None, False)
    assert second.estimate == analyse(one_batch(TIME, 2, 400), arm, event, days).arms[0].estimate
    assert second.could_be_best and second.interval[0] < 0.5 < second.interval[1] < 1


def test_heavy_ties_and_unequal_shares_still_give_efron_s_estimate():
    arm, event, days, _ = trial(5, 600, 3, 0.25, 360)
    (found,) = analyse(one_batch(TIME, 2, 600), arm, event, days).arms
    cox = PHReg(days, arm[:, None], event, ties="efron").fit()
    assert found.estimate == pytest.approx(np.exp(cox.params[0]), rel=0.005)
    assert found.raw_statistic == pytest.approx(-(survdiff(days, event, arm)[0] ** 0.5))
