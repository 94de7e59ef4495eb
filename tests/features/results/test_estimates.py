"""Each arm's estimate, the leading arm's, and the plain analysis beside them."""

import math

import numpy as np
import pytest
from scipy import stats

from armwise.features.results.reports.wording import Units
from armwise.protocol import load_protocol
from armwise.trial.analysis.findings import ArmResult
from tests.support.protocols import BINARY, protocol
from tests.support.results import CONTINUOUS, T, analysis, by_id, report_words, run_batches
from tests.support.visitor import visitor, words

DEATH = BINARY | {"name": "died", "better": "lower"}
ONE_BATCH = {"schedule": {"type": "even", "batches": 1}}


@pytest.mark.parametrize("test", ["cumulative", "stagewise"])
def test_a_harmful_drug_among_good_ones_is_reported_as_harmful(clinic, test):
    deaths = {"usual": (45, 150), "a": (33, 150), "b": (33, 149), "c": (48, 149), "d": (33, 152)}
    design = {"arms": [{"id": arm} for arm in deaths], "control": "usual", "sample_size": 780, **ONE_BATCH}
    clinic.start(**design, outcome=DEATH, analysis={"test": test})
    clinic.enrol(780)
    # The draws do not give these sizes exactly, so each arm's few others are declared missing.
    given = {arm: iter([{"value": int(row < died)} for row in range(n)]) for arm, (died, n) in deaths.items()}
    rows = [
        {"participant": id, **next(given[arm], {"status": "missing"})} for id, arm in clinic.arms().items()
    ]
    clinic.coordinator.post(f"{T}/outcomes", {"outcomes": rows})
    found = analysis(clinic)
    for id, arm in by_id(found).items():
        assert arm["estimate"] == pytest.approx(deaths[id][0] / deaths[id][1] - 45 / 150)
    leader = by_id(found)[found["selected_arm"]]
    assert (
        min(arm["estimate"] for arm in found["arms"]) == leader["estimate"] < found["selected_estimate"] < 0
    )
    text = report_words(clinic)
    assert "c 149 2.2 " in text and f"not dropped, {leader['id']} leads." in text
    assert f"its difference in percentage points is −{-100 * found['selected_estimate']:.1f}." in text


@pytest.mark.parametrize("better", ["higher", "lower"])
def test_the_ratios_are_mantel_and_haenszels_over_the_periods(clinic, better):
    arms, schedule = [{"id": "alder"}, {"id": "birch"}], {"type": "counts", "at": [80]}
    clinic.start(
        arms=arms, control="alder", outcome=BINARY | {"better": better}, sample_size=240, schedule=schedule
    )
    periods = [
        run_batches(clinic, {"alder": 0.2, "birch": 0.3}, 80),
        run_batches(clinic, {"alder": 0.5, "birch": 0.6}, 160),
    ]
    a, n, c, m = np.array(
        [[f(each[arm]) for arm in ("birch", "alder") for f in (sum, len)] for each in periods]
    ).T
    b, d, total = n - a, m - c, n + m

    def expected(estimate, variance):
        reach = math.exp(stats.norm.ppf(0.975) * math.sqrt(variance))
        return {
            "estimate": pytest.approx(estimate),
            "interval": pytest.approx([estimate / reach, estimate * reach]),
        }

    (found,) = analysis(clinic)["arms"]
    top, bottom = sum(a * m / total), sum(c * n / total)
    variance = sum((n * m * (a + c) - a * c * total) / total**2) / (top * bottom)
    assert found["risk_ratio"] == expected(top / bottom, variance)
    r, s, p, q = a * d / total, b * c / total, (a + d) / total, (b + c) / total
    variance = (
        sum(p * r) / sum(r) ** 2 + sum(p * s + q * r) / (sum(r) * sum(s)) + sum(q * s) / sum(s) ** 2
    ) / 2
    assert found["odds_ratio"] == expected(sum(r) / sum(s), variance)
    low, high = found["odds_ratio"]["interval"]
    assert f"{sum(r) / sum(s):.2f} ({low:.2f} to {high:.2f})" in report_words(clinic)


def test_a_control_without_events_gives_no_ratio(clinic):
    clinic.start(control="alder", **ONE_BATCH)
    run_batches(clinic, {"alder": 0, "birch": 0, "cedar": 0.3}, 120)
    assert [arm["risk_ratio"] for arm in analysis(clinic)["arms"]] == [
        {"estimate": None, "interval": None}
    ] * 2
    assert "Risk ratio (95%)" in report_words(clinic)


def test_drift_does_not_choose_the_leading_arm(clinic):
    """Cedar is best in both periods, but birch has most of the later one, when everyone does better."""
    clinic.start(outcome=CONTINUOUS, sample_size=300, schedule={"type": "counts", "at": [150]})
    run_batches(clinic, {"alder": 10, "birch": 10, "cedar": 10.3}, 150)
    run_batches(clinic, {"alder": 20, "birch": 20, "cedar": 20.3}, 30)
    clinic.committee.post(f"{T}/arms/cedar/suspend", {"reason": "Supply."})
    run_batches(clinic, {"alder": 20, "birch": 20}, 120)
    found = analysis(clinic)
    arms = by_id(found)
    assert arms["cedar"]["raw_estimate"] < arms["birch"]["raw_estimate"]
    assert found["selected_arm"] == "cedar" and found["selected_estimate"] <= arms["cedar"]["estimate"]
    text = report_words(clinic)
    assert "not dropped, cedar leads." in text and "Nominal p" not in text


@pytest.mark.parametrize(
    ("outcome", "interval", "rejected", "shown"),
    [
        (BINARY, [0.0, 0.25], True, "above 0 to 25.0"),
        (DEATH, [-0.25, -0.0], True, "−25.0 to below 0"),
        (CONTINUOUS | {"scale": "log"}, [1.0, None], True, "above 1 to ∞"),
        (BINARY, [0.0, 0.25], False, "0.0 to 25.0"),
    ],
)
def test_a_limit_at_no_difference_is_open_for_an_arm_shown_better(outcome, interval, rejected, shown):
    units = Units(load_protocol(protocol(control="alder", outcome=outcome)), 1.0)
    assert units.interval(ArmResult("birch", 10, interval=interval, rejected=rejected)) == shown


def test_the_report_explains_a_limit_at_no_difference(clinic):
    clinic.start(control="alder", sample_size=450, **ONE_BATCH)
    run_batches(clinic, {"alder": 0.3, "birch": 0.42, "cedar": 0.6}, 450)
    birch = by_id(analysis(clinic))["birch"]
    assert birch["rejected"] and birch["interval"][0] == 0
    text = report_words(clinic)
    assert "simultaneous interval above 0 to" in text and "the benefit may be very small" in text
    assert "has been held there" not in text and "includes no difference although" not in text


@pytest.mark.parametrize(
    ("test", "bound", "method"),
    [
        ("cumulative", "The bound allows for every arm and look.", "Cochran-Mantel-Haenszel score"),
        ("stagewise", "Reaching the efficacy bound is not enough", "exact hypergeometric mid-p"),
    ],
)
def test_pages_and_reports_describe_the_test_that_the_trial_has(clinic, test, bound, method):
    assert clinic.start(control="alder", analysis={"test": test})["test"] == test
    run_batches(clinic, {"alder": 0.3, "birch": 0.4, "cedar": 0.5}, 30)
    console = visitor(clinic, "committee")
    look, summary = (words(console.get(f"{T}/{page}").text) for page in ("looks/1", "protocol"))
    assert bound in look and f"under the {test} test" in look and f"test {test}" in summary.lower()
    closed = words(clinic.committee.send("GET", f"{T}/looks/1/closed-report").text)
    assert bound in closed and method in closed and f"uses the {test} test" in closed


def test_when_every_drug_is_dropped_for_harm_none_is_said_to_lead(clinic):
    clinic.start(control="alder", outcome=DEATH, sample_size=600, schedule={"type": "counts", "at": [300]})
    run_batches(clinic, {"alder": 0.1, "birch": 0.4, "cedar": 0.5}, 300)
    found, text = analysis(clinic), report_words(clinic)
    assert (found["ending"], found["selected_arm"], found["selected_estimate"]) == (
        "control_alone",
        None,
        None,
    )
    assert "side of harm for birch and cedar" in text and "leads. An arm" not in text


def test_the_bound_that_a_second_arm_was_held_to_is_shown(clinic):
    clinic.start(control="alder", sample_size=900, schedule={"type": "counts", "at": [600]})
    run_batches(clinic, {"alder": 0.305, "birch": 0.46, "cedar": 0.43}, 600)
    found = analysis(clinic)
    (stage,), cedar = found["stages"], by_id(found)["cedar"]
    (lower,) = stage["step_down_bounds"]
    assert cedar["rejected"] and lower < cedar["statistic"] < stage["efficacy_bound"]
    assert "Bound after 1 shown better" in report_words(clinic) and f"{lower:.2f}" in report_words(clinic)
