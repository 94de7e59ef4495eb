"""With one batch, the analysis agrees with R's on real trials. Their files are not included."""

import json
import os
from pathlib import Path

import pandas as pd
import pytest

from tests.support.one_batch import TIME, analyse, one_batch

pytestmark = pytest.mark.skipif(
    "ARMWISE_TRIAL_DATA" not in os.environ, reason="ARMWISE_TRIAL_DATA is not set."
)
DATA = Path(os.environ.get("ARMWISE_TRIAL_DATA", ""))
AT_ONCE = {"better": "higher", "follow_up_days": 0}


def reference(file):
    known = json.loads((DATA / "reference-values.json").read_text())["plain_analyses"]
    return pd.read_csv(DATA / file), [each for each in known if each["file"] == file]


def test_hazard_ratios_and_log_rank_statistics():
    rows, cases = reference("colon.csv")
    assert len(cases) == 3
    for case in cases:
        pair, name = rows[rows.arm.isin([case["arm"], case["control"]])], case["outcome"]
        (found,) = analyse(
            one_batch(TIME, 2, len(pair)), pair.arm == case["arm"], pair[name], pair[f"{name}_days"]
        ).arms
        assert (found.estimate, found.statistic) == pytest.approx((case["hazard_ratio"], case["z"]), rel=0.02)


def test_the_common_odds_ratio_and_wilcoxon_s_statistic():
    rows, (case,) = reference("strep_tb.csv")
    protocol = one_batch(AT_ONCE | {"type": "ordinal", "levels": [1, 2, 3, 4, 5, 6]}, 2, len(rows))
    (found,) = analyse(protocol, rows.arm == case["arm"], rows[case["outcome"]]).arms
    assert (found.estimate, found.statistic) == pytest.approx((case["odds_ratio"], case["z"]), rel=0.02)


def test_a_measurement_adjusted_for_its_baseline():
    rows, (case,) = reference("anorexia.csv")
    covariates = {"weight_before_lb": {"type": "number", "range": [50, 150]}}
    design = {"covariates": covariates, "analysis": {"adjust_for": list(covariates)}}
    arm = rows.arm.map({case["control"]: 0, case["arm"]: 1}).fillna(2)
    protocol = one_batch(AT_ONCE | {"type": "continuous"}, 3, len(rows), **design)
    found, _ = analyse(protocol, arm, rows[case["outcome"]], covariates=rows.to_dict("records")).arms
    assert found.estimate == pytest.approx(case["difference"], rel=1e-6)


def test_a_rate_with_and_without_adjustment():
    rows, cases = reference("ist.csv")
    rows = rows.dropna(subset=cases[0]["outcome"])
    covariates = {"age": {"type": "number", "range": [0, 120]}} | {
        name: {"type": "category", "levels": list(rows[name].unique())}
        for name in ("consciousness", "stroke_subtype")
    }
    for case, terms in zip(cases, ([], list(covariates)), strict=True):
        protocol = one_batch(
            AT_ONCE | {"type": "binary"}, 2, len(rows), covariates=covariates, analysis={"adjust_for": terms}
        )
        given = rows[list(covariates)].to_dict("records")
        (found,) = analyse(protocol, rows.aspirin, rows[case["outcome"]], covariates=given).arms
        expected = case["difference"], case["difference"] / case["se"]
        assert (found.estimate, found.statistic) == pytest.approx(expected, rel=0.02)
