"""rpact_values.R computed rpact_values.json with rpact 4.4.0. Its tables put the control last."""

import json
from functools import partial
from pathlib import Path

import numpy as np
import pytest
from scipy.special import ndtri

from armwise.methods.analysis.efficacy import Spending, spending_bounds
from armwise.methods.analysis.intervals import excess, limits
from armwise.methods.analysis.stagewise import Stagewise
from armwise.methods.versions import current_method
from armwise.protocol import load_protocol
from tests.support.virtual import design, stage_of

RPACT = json.loads(Path(__file__).with_name("rpact_values.json").read_text())
EVEN, UNEVEN = (0.2, 0.4, 0.6, 0.8, 1), (0.045, 0.21, 0.46, 0.68, 1)
each_analysis = pytest.mark.parametrize("case", RPACT["analyses"], ids=lambda case: case["name"])


def table(case, name):
    """By stage and arm."""
    return np.nan_to_num(np.array(case[name], dtype=float)).T


def stages_of(case):
    n = table(case, "n")[:, None, :, None]
    if "events" in case:
        rates = table(case, "events")[:, None, :, None] / np.maximum(n, 1)
        return [stage_of(*parts, None) for parts in zip(n, rates, strict=True)]
    means, sd = (table(case, name)[:, None, :, None] for name in ("means", "stDevs"))
    return [stage_of(*parts) for parts in zip(n, means, sd**2 * (n - 1), strict=True)]


def protocol_of(case):
    arms, schedule = len(case["n"]), {"type": "counts", "at": [round(1000 * t) for t in case["information"]]}
    kind, analysis = "binary" if "events" in case else "continuous", {"spending": case["spending"]}
    return load_protocol(
        design(arms, 1000, kind, control=f"arm{arms - 1}", schedule=schedule, analysis=analysis)
    )


def assert_agrees(comparisons, case, on_the_z_scale):
    stages = len(comparisons.information)
    rejected = comparisons.rejected()
    assert rejected[:, 0].tolist() == [any(arm[:stages]) for arm in case["rejected"]]
    # rpact's repeated p-value is for one stage, and ours is the least so far.
    least = [min([0.5, *(p for p in arm[:stages] if p is not None)]) for arm in case["repeated_p"]]
    if not np.isfinite(comparisons.bounds).any():
        least = [np.nan] * len(least)  # no test has been made
    found = ndtri(comparisons.p_values(rejected)[:, 0])
    assert found == pytest.approx(ndtri(least), abs=on_the_z_scale, nan_ok=True)


@pytest.mark.parametrize(
    ("shape", "information", "expected"),
    [
        ("obrien_fleming", EVEN, [4.876885, 3.357012, 2.68028, 2.289817, 2.031032]),
        ("pocock", EVEN, [2.437977, 2.426814, 2.410194, 2.396649, 2.386]),
        ("obrien_fleming", UNEVEN, [10.500847, 4.752914, 3.10538, 2.49719, 1.996807]),
        ("pocock", UNEVEN, [2.900646, 2.507875, 2.384841, 2.3881, 2.321134]),
    ],
)
def test_spending_bounds_match_rpact(shape, information, expected):
    assert spending_bounds(Spending(shape, 0.025), information) == pytest.approx(expected, abs=1e-5)


@each_analysis
def test_from_the_same_stage_statistics_the_closed_test_matches_rpact_at_every_stage(case):
    n, z = table(case, "n"), np.nan_to_num(np.array(case["z"], dtype=float).T, nan=-np.inf)
    loading = np.sqrt(n[:, :-1] / (n[:, :-1] + n[:, -1:]))
    for stages in range(1, len(n) + 1):
        information, given = tuple(case["information"][:stages]), (z, loading)
        statistics, loadings = (tuple(part[:stages, :, None]) for part in given)
        assert_agrees(
            Stagewise(
                protocol_of(case), current_method(), information=information, z=statistics, loading=loadings
            ),
            case,
            0.001,
        )


@each_analysis
def test_from_the_same_data_the_analysis_is_close_to_rpact(case):
    """rpact's stage tests are normal approximations, and ours are t and exact tests."""
    comparisons = Stagewise(protocol_of(case), current_method())
    for stage, information in zip(stages_of(case), case["information"], strict=True):
        comparisons = comparisons.then(stage, information)
    assert_agrees(comparisons, case, 0.1)


def test_a_repeated_interval_matches_rpact():
    case = RPACT["interval"]
    contrasts, information = [stage.against(1) for stage in stages_of(case)], tuple(case["information"])
    bounds = spending_bounds(Spending(case["spending"], 0.025), information)
    found = limits(
        partial(excess, contrasts, information, np.array(bounds)),
        np.zeros((1, 1)),
        np.ones((1, 1)),
        (-np.inf, np.inf),
    )
    assert found[0] == pytest.approx(case["limits"], abs=1e-4)
