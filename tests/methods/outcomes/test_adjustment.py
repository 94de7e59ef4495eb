"""Adjustment, against least squares in statsmodels."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf

from tests.support.one_batch import TIME, analyse, one_batch

MEAN = {"type": "continuous", "better": "higher", "follow_up_days": 0}
SITES = [f"s{number}" for number in range(20)]
COVARIATES = {
    "age": {"type": "number", "range": [-1e9, 1e9], "optional": True},
    "twin": {"type": "number", "range": [-1e10, 1e10], "optional": True},
    "place": {"type": "category", "levels": SITES},
}


def people(size=400, seed=0):
    random = np.random.default_rng(seed)
    age, place, arm = random.normal(size=size), random.integers(20, size=size), random.integers(2, size=size)
    period = np.arange(size) * 3 // size
    y = 0.3 * arm + age + np.sin(place) + period + random.normal(size=size)
    age = np.where(random.random(size) < 0.1, np.nan, age + 1e8)
    return pd.DataFrame({"y": y, "arm": arm, "age": age, "place": np.take(SITES, place), "period": period})


def analysed(rows, outcome, terms, *columns):
    protocol = one_batch(outcome, 2, len(rows), covariates=COVARIATES, analysis={"adjust_for": terms})
    given = [
        {"place": place} | ({} if np.isnan(age) else {"age": age, "twin": 2 * age})
        for age, place in zip(rows.age, rows.place, strict=True)
    ]
    return analyse(protocol, rows.arm, *columns, covariates=given, period=rows.period)


def least_squares(rows, left):
    rows = rows.assign(unknown=rows.age.isna(), age=(rows.age - rows.age.mean()).fillna(0))
    return smf.ols(f"{left} ~ arm + C(period) + age + unknown + place", rows).fit()


@pytest.mark.parametrize("terms", [["age", "place"], ["age", "twin", "place"]])
def test_a_measurement_gets_the_analysis_of_covariance_with_a_missing_indicator(terms):
    rows = people()
    found, model = analysed(rows, MEAN, terms, rows.y), least_squares(rows, "y")
    assert found.adjusted_for == terms
    assert found.arms[0].estimate == pytest.approx(model.params["arm"], rel=0.02)
    assert np.ptp(found.arms[0].raw_interval) == pytest.approx(np.ptp(model.conf_int().loc["arm"]), rel=0.02)


def test_a_rate_gets_the_marginal_difference_of_a_linear_model():
    rows = people(1500)
    rows["good"] = (rows.y > 1) * 1
    (found,) = analysed(rows, MEAN | {"type": "binary"}, ["age", "place"], rows.good).arms
    model = least_squares(rows, "good")
    assert found.estimate == pytest.approx(model.params["arm"], rel=0.02)
    assert found.statistic == pytest.approx(model.tvalues["arm"], rel=0.03)


@pytest.mark.parametrize("kind", ["time", "levels"])
def test_a_ratio_stays_marginal_and_its_interval_narrows(kind):
    rows = people(3000)
    if kind == "time":
        outcome, columns = TIME, (np.ones(3000), np.ceil(100 * np.exp(rows.y / 2)))
    else:
        outcome, columns = MEAN | {"type": "ordinal", "levels": [0, 1, 2, 3]}, (rows.y.clip(0, 3).round(),)
    (plain,), (adjusted,) = (
        analysed(rows, outcome, terms, *columns).arms for terms in ([], ["age", "place"])
    )
    width, plain_width = (np.ptp(np.log(each.raw_interval)) for each in (adjusted, plain))
    assert width < 0.8 * plain_width
    assert abs(np.log(adjusted.estimate / plain.estimate)) < plain_width / 2


def test_while_events_are_few_nothing_is_adjusted_and_the_answer_says_so():
    rows = people()
    rare = (rows.y > rows.y.quantile(0.95)) * 1
    found, plain = (analysed(rows, MEAN | {"type": "binary"}, terms, rare) for terms in (["age"], []))
    assert found.adjusted_for == [] and found.arms[0].statistic == pytest.approx(plain.arms[0].statistic)


@pytest.mark.slow
def test_a_baseline_level_that_all_but_decides_the_outcome_does_not_raise_the_error():
    random, levels, found = np.random.default_rng(0), list("abcde"), []
    protocol = one_batch(
        MEAN | {"type": "ordinal", "levels": [0, 1, 2, 3, 4]}, 2, 200, strata={"before": levels}
    )
    for _ in range(60):
        before, arm = random.integers(5, size=200), random.integers(2, size=200)
        after = np.where(random.random(200) < 0.97, before, random.integers(5, size=200))
        given = [{"before": levels[each]} for each in before]
        found.append(analyse(protocol, arm, after, covariates=given, period=np.arange(200) // 40))
    assert all(each.adjusted_for for each in found)
    assert np.std([each.arms[0].statistic for each in found]) < 1


def test_many_default_strata_are_left_out_of_a_small_trial_unless_they_are_named():
    rows = people(100)
    for named, expected in ((None, []), (["place"], ["place"])):
        protocol = one_batch(MEAN, 2, 100, strata={"place": SITES}, analysis={"adjust_for": named})
        assert (
            analyse(protocol, rows.arm, rows.y, covariates=rows.to_dict("records")).adjusted_for == expected
        )
