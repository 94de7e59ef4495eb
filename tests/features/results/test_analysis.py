import math

import numpy as np
import pytest
from scipy import stats

from tests.support.protocols import BINARY, protocol
from tests.support.results import CONTINUOUS, T, analysis, by_id, close, record, report_words, run_batches

ONE_BATCH = {"schedule": {"type": "even", "batches": 1}}
TWO_ARMS = {"arms": [{"id": "alder"}, {"id": "birch"}], "control": "alder", **ONE_BATCH}
LARGE = {"control": "alder", "sample_size": 450, "schedule": {"type": "counts", "at": [150, 300]}}
TESTS = ("cumulative", "stagewise")
CEDAR_WINS = {"alder": 0.3, "birch": 0.3, "cedar": 0.95}


@pytest.mark.parametrize("better", ["higher", "lower"])
@pytest.mark.parametrize("scale", ["linear", "log"])
@pytest.mark.parametrize("test", TESTS)
def test_a_trial_that_never_adapts_gets_the_ordinary_t_test(clinic, better, scale, test):
    clinic.start(outcome=CONTINUOUS | {"better": better, "scale": scale}, analysis={"test": test}, **TWO_ARMS)
    values = record(clinic, clinic.enrol(120), {"alder": 10, "birch": 10.3 if better == "higher" else 9.7})
    on_scale, back = (np.log, np.exp) if scale == "log" else (np.array, np.array)
    arm, control, side = (
        on_scale(values["birch"]),
        on_scale(values["alder"]),
        "greater" if better == "higher" else "less",
    )
    p = max(stats.ttest_ind(arm, control, equal_var=same, alternative=side).pvalue for same in (True, False))
    (found,) = analysis(clinic)["arms"]
    assert found["nominal_p_value"] == pytest.approx(p, rel=1e-3)
    assert found["estimate"] == pytest.approx(back(arm.mean() - control.mean())) == found["raw_estimate"]
    limits = back(stats.ttest_ind(arm, control).confidence_interval())
    assert found["raw_interval"] == pytest.approx(limits, abs=0.003)
    if test == "cumulative" and scale == "linear":
        # Positive values may hide a long tail. At 11 SD above zero the guard against that costs little.
        assert p < found["p_value"] < 1.1 * p
        assert found["interval"] == pytest.approx(limits, abs=0.01)
    else:
        # The cumulative test takes slightly fewer degrees of freedom than Welch's.
        assert 0.999 * p < found["p_value"] < (1.005 if test == "cumulative" else 1.001) * p
        assert found["interval"] == pytest.approx(limits, abs=0.003)


@pytest.mark.parametrize("test", TESTS)
def test_a_binary_trial_that_never_adapts_is_tested_by_the_hypergeometric_law(clinic, test):
    """Stagewise by its mid-p value, and cumulative by its moments. Here it is all but symmetric."""
    clinic.start(outcome=BINARY | {"better": "lower"}, analysis={"test": test}, **TWO_ARMS)
    values = record(clinic, clinic.enrol(120), {"alder": 0.5, "birch": 0.25})
    events, law = (
        sum(values["birch"]),
        stats.hypergeom(120, sum(map(sum, values.values())), len(values["birch"])),
    )
    (found,) = analysis(clinic)["arms"]
    if test == "stagewise":
        assert found["p_value"] == pytest.approx(law.cdf(events) - law.pmf(events) / 2, rel=1e-4)
    else:
        assert found["p_value"] == pytest.approx(stats.norm.cdf(events, law.mean(), law.std()), rel=0.01)
    assert found["rejected"] and found["interval"][0] < found["estimate"] < found["interval"][1] < 0


def test_a_clear_winner_stops_the_trial_and_later_outcomes_are_reported_beside_the_decision(either_clinic):
    clinic = either_clinic
    clinic.start(**LARGE)
    ids = clinic.enrol(190)
    record(clinic, ids[:140], CEDAR_WINS)
    clinic.tick()
    (look,) = clinic.committee.items(f"{T}/looks")
    assert (look["ending"], clinic.manager.get(T)["status"]) == ("efficacy", "follow_up")
    assert "beaten by cedar" in look["explanation"]
    at_look = by_id(look)["cedar"]["against_control"]
    assert at_look["rejected"] and at_look["statistic"] > look["stopping"]["efficacy_bound"]
    before = analysis(clinic)
    assert (before["status"], before["with_later_data"]) == ("interim", None)

    record(clinic, ids[140:], dict.fromkeys(CEDAR_WINS, 0.5))
    after = analysis(clinic)
    assert (after["status"], after["outcomes"], after["later_outcomes"]) == ("final", 140, 50)
    assert after["arms"] == before["arms"] and by_id(after)["cedar"]["statistic"] == at_look["statistic"]
    assert after["with_later_data"]["outcomes"] == 190
    assert by_id(after["with_later_data"])["cedar"]["raw_estimate"] < by_id(after)["cedar"]["raw_estimate"]
    close(clinic)
    assert clinic.coordinator.get(f"{T}/analysis")["arms"] == after["arms"]
    clinic.admin.get(f"{T}/analysis", expect=403)
    clinic.assert_history_holds()


def test_without_spending_the_trial_runs_to_its_end(clinic):
    clinic.start(**LARGE, analysis={"spending": "none"})
    run_batches(clinic, CEDAR_WINS, 150, 150, 150)
    found = analysis(clinic)
    assert (found["ending"], by_id(found)["cedar"]["rejected"], by_id(found)["birch"]["rejected"]) == (
        "sample_size",
        True,
        False,
    )


def test_futility_drops_an_arm_and_its_late_outcomes_stay_out_of_the_main_analysis(clinic):
    clinic.start(**LARGE, analysis={"futility": -0.2}, policy={"risk": 0.0001})
    rates, ids = {"alder": 0.4, "birch": 0.3, "cedar": 0.5}, clinic.enrol(180)
    first = record(clinic, ids[:150], rates)
    clinic.tick()
    birch = by_id(clinic.committee.get(f"{T}/looks/1"))["birch"]
    assert birch["dropped"] and birch["against_control"]["futile"] and "futility" in birch["explanation"]
    late = record(clinic, ids[150:], rates)
    run_batches(clinic, rates, 120, 150)
    found = analysis(clinic)
    assert (by_id(found)["birch"]["n"], found["later_outcomes"]) == (len(first["birch"]), len(late["birch"]))
    assert by_id(found["with_later_data"])["birch"]["n"] == len(first["birch"] + late["birch"])
    clinic.assert_history_holds()


def test_only_concurrent_participants_are_compared(clinic):
    """Everyone does better after birch is dropped, which must not count against it."""
    clinic.start(**LARGE, analysis={"futility": 0}, outcome=CONTINUOUS)
    first = run_batches(clinic, {"alder": 10, "birch": 9.7, "cedar": 10.2}, 150)
    run_batches(clinic, {"alder": 50, "cedar": 50.2}, 150, 150)
    found = by_id(analysis(clinic))
    assert found["birch"]["raw_estimate"] == pytest.approx(np.mean(first["birch"]) - np.mean(first["alder"]))
    assert found["cedar"]["raw_estimate"] == pytest.approx(0.2, abs=0.02)


def test_a_late_outcome_joins_the_next_stage_and_a_correction_reaches_its_own(clinic):
    clinic.start(**LARGE)
    rates, ids = dict.fromkeys(CEDAR_WINS, 0.5), clinic.enrol(150)
    record(clinic, ids[10:], rates)
    clinic.tick()
    record(clinic, ids[:6], rates)
    run_batches(clinic, rates, 150)
    record(clinic, ids[6:10], rates)
    run_batches(clinic, rates, 150)
    before = analysis(clinic)["stages"]
    assert [stage["outcomes"] for stage in before] == [140, 156, 154]
    value = clinic.statistician.get(f"{T}/participants/p20")["outcome"]["value"]
    clinic.coordinator.put(f"{T}/participants/p20/outcome", {"value": 1 - value, "reason": "Misread."})
    changed = [
        [arm["z"] for arm in one["arms"]] != [arm["z"] for arm in other["arms"]]
        for one, other in zip(before, analysis(clinic)["stages"], strict=True)
    ]
    assert changed == [True, False, False]
    clinic.assert_history_holds()


# The cumulative test weights the scores, whose variances differ a little, and the stagewise test their z.
JOINED = pytest.mark.parametrize(("test", "within"), [("cumulative", 1e-3), ("stagewise", 1e-6)])


@JOINED
def test_a_skipped_look_merges_its_stages(clinic, test, within):
    clinic.start(**LARGE, analysis={"test": test})
    run_batches(clinic, dict.fromkeys(CEDAR_WINS, 0.5) | {"cedar": 0.55}, 310, 140)
    first, last = analysis(clinic)["stages"]
    assert (first["information"], first["outcomes"], last["look"]) == (2 / 3, 310, None)
    z = first["arms"][1]["z"], last["arms"][1]["z"]
    assert last["arms"][1]["combined_z"] == pytest.approx(
        math.sqrt(2 / 3) * z[0] + math.sqrt(1 / 3) * z[1], rel=within
    )


def test_a_committee_may_ignore_a_stop_and_the_trial_is_then_tested_to_its_end(clinic):
    clinic.start(**LARGE, approval="committee")
    for look in (1, 2):
        run_batches(clinic, CEDAR_WINS, 150)
        decision = {
            "keep_arms": list(CEDAR_WINS),
            "reason": "More safety data.",
            "meeting_date": "2030-01-01",
        }
        clinic.committee.post(f"{T}/looks/{look}/override", decision)
    run_batches(clinic, CEDAR_WINS, 150)
    found = analysis(clinic)
    assert (found["ending"], found["outcomes"], len(found["stages"])) == ("sample_size", 450, 3)
    clinic.assert_history_holds()


@JOINED
def test_a_suspended_arm_carries_its_weight_forward(clinic, test, within):
    clinic.start(**LARGE, analysis={"test": test})
    rates = dict.fromkeys(CEDAR_WINS, 0.5) | {"birch": 0.56}
    run_batches(clinic, rates, 150)
    clinic.committee.post(f"{T}/arms/birch/suspend", {"reason": "A signal."})
    run_batches(clinic, rates, 150)
    clinic.committee.post(f"{T}/arms/birch/reinstate", {"reason": "Cleared."})
    run_batches(clinic, rates, 150)
    first, second, last = (stage["arms"][0] for stage in analysis(clinic)["stages"])
    assert second["z"] is None
    assert last["combined_z"] == pytest.approx(
        math.sqrt(1 / 3) * first["z"] + math.sqrt(2 / 3) * last["z"], rel=within
    )


def test_a_calendar_look_stands_for_the_outcomes_that_it_counted(clinic):
    dates = ["2030-02-01T09:00", "2030-03-01T09:00"]
    clinic.start(**LARGE | {"schedule": {"type": "calendar", "at": dates, "timezone": "UTC"}})
    run_batches(clinic, dict.fromkeys(CEDAR_WINS, 0.5), 90)
    for _ in dates:
        clinic.wait(days=31)
        assert clinic.tick()
    run_batches(clinic, CEDAR_WINS, 360)
    assert [stage["information"] for stage in analysis(clinic)["stages"]] == [0.2, 1]
    clinic.assert_history_holds()


def test_missing_outcomes_are_counted_and_their_worst_case_is_tried(clinic):
    clinic.start(**TWO_ARMS)
    ids = clinic.enrol(120)
    record(clinic, ids[24:], {"alder": 0.3, "birch": 0.6})
    clinic.coordinator.post(
        f"{T}/outcomes", {"outcomes": [{"participant": id, "status": "missing"} for id in ids[:24]]}
    )
    found = analysis(clinic)
    assert sum(arm["missing"] for arm in found["participants"]) == 24
    cases = {case["assumption"]: case["arms"][0] for case in found["sensitivity"]}
    worst, main, best = cases["favouring_control"], found["arms"][0], cases["favouring_arms"]
    assert worst["estimate"] < main["estimate"] < best["estimate"]
    assert (worst["rejected"], main["rejected"], best["rejected"]) == (False, True, True)


@pytest.mark.parametrize(
    ("design", "enrolled"), [(TWO_ARMS, 120), (LARGE, 150)], ids=["at the end", "at a look"]
)
def test_the_sensitivity_analysis_includes_the_last_participants(clinic, design, enrolled):
    clinic.start(**design)
    ids = clinic.enrol(enrolled)
    record(clinic, ids[:-24], CEDAR_WINS)
    clinic.coordinator.post(
        f"{T}/outcomes", {"outcomes": [{"participant": id, "status": "missing"} for id in ids[-24:]]}
    )
    clinic.tick()
    assert [case["imputed"] for case in analysis(clinic)["sensitivity"]] == [24] * 4


@pytest.mark.parametrize("better", ["higher", "lower"])
def test_without_a_control_it_says_which_arms_could_be_best(clinic, better):
    clinic.start(sample_size=300, outcome=BINARY | {"better": better})
    rates = {"alder": 0.1, "birch": 0.6, "cedar": 0.62}
    rates = rates if better == "higher" else {arm: 1 - rate for arm, rate in rates.items()}
    run_batches(clinic, rates, 30, 30, 240)
    found = by_id(analysis(clinic))
    assert [arm["could_be_best"] for arm in found.values()] == [False, True, True]
    for id, arm in found.items():
        assert (arm["p_value"], arm["rejected"]) == (None, None)
        assert 0 <= arm["interval"][0] < rates[id] < arm["interval"][1] <= 1


@pytest.mark.parametrize("control", [{}, {"control": "alder"}])
@pytest.mark.parametrize(("outcome", "value"), [(BINARY, 0), (BINARY, 1), (CONTINUOUS, 1e15)])
@pytest.mark.parametrize("enrolled", [0, 1, 4, 45])
@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_a_trial_with_few_or_identical_outcomes_concludes_nothing(clinic, control, outcome, value, enrolled):
    clinic.start(outcome=outcome, **control)
    if enrolled:
        rows = [{"participant": id, "value": value} for id in clinic.enrol(enrolled)]
        clinic.coordinator.post(f"{T}/outcomes", {"outcomes": rows})
        clinic.tick()
    running = analysis(clinic)
    close(clinic)
    for arm in running["arms"] + analysis(clinic)["arms"]:
        assert not arm["rejected"] and arm.get("could_be_best", True)


def test_a_design_that_cannot_be_analysed_is_refused_by_name(clinic):
    one_by_one = {"control": "alder", "policy": {"type": "ucb"}, "schedule": {"type": "even", "batches": 120}}
    assert clinic.start(**one_by_one)["protocol"]["analysis"]["spending"] == "none"
    assert "ucb" in clinic.statistician.get(f"{T}/analysis", expect=409)["detail"]


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"analysis": {"spending": "pocock"}}, "spending"),
        ({"analysis": {"futility": 0}}, "futility"),
        ({"control": "alder", "analysis": {"futility_from": 0.5}}, "futility_from"),
        ({"control": "alder", "analysis": {"alpha": 0.95}}, "alpha"),
    ],
)
def test_settings_that_cannot_be_honoured_are_refused(clinic, changes, field):
    assert field in clinic.manager.post("/trials", protocol(**changes), expect=422)["errors"]["analysis"]


def test_reading_the_analysis_before_closure_is_recorded(clinic):
    clinic.start()
    clinic.statistician.get(f"{T}/analysis")
    assert clinic.auditor.items(f"{T}/audit")[-1]["details"]["what"] == "analysis"


def test_a_corrected_difference_in_rates_is_a_possible_one(clinic):
    clinic.start(control="alder", analysis={"spending": "pocock"})
    run_batches(clinic, {"alder": 1, "birch": 0, "cedar": 0}, 30)
    assert [arm["estimate"] for arm in analysis(clinic)["arms"]] == [-1, -1]


def two_stages(clinic, size, boundary, **changes):
    clinic.start(
        **TWO_ARMS | {"sample_size": size, "schedule": {"type": "counts", "at": [boundary]}} | changes
    )


@pytest.mark.parametrize("spending", ["obrien_fleming", "none"])
def test_a_late_look_does_not_lose_a_positive_trial(clinic, spending):
    two_stages(clinic, 200, 100, outcome=CONTINUOUS, analysis={"spending": spending})
    means, ids = {"alder": 10, "birch": 10.33}, clinic.enrol(198)
    values = record(clinic, ids, means)
    clinic.tick()
    if spending == "none":
        run_batches(clinic, means, 2)
    found = analysis(clinic)
    plain = stats.ttest_ind(values["birch"], values["alder"], alternative="greater").pvalue
    assert found["arms"][0]["p_value"] == pytest.approx(plain, rel=0.2) and found["arms"][0]["rejected"]
    assert (found["status"], found["cautions"]) == ("final", [])
    clinic.assert_history_holds()


@pytest.mark.parametrize("scale", ["linear", "log"])
def test_plainly_skewed_outcomes_get_a_caution_that_points_to_the_log_scale(clinic, scale):
    clinic.start(outcome=CONTINUOUS | {"scale": scale}, **TWO_ARMS)
    values = np.random.default_rng(0).lognormal(size=120).tolist()
    rows = [{"participant": id, "value": value} for id, value in zip(clinic.enrol(120), values, strict=True)]
    clinic.coordinator.post(f"{T}/outcomes", {"outcomes": rows})
    cautions = analysis(clinic)["cautions"]
    assert len(cautions) == (scale == "linear")
    assert all("outcome.scale: log" in each and each in report_words(clinic) for each in cautions)


def test_a_look_that_lapsed_drops_no_arm_from_the_analysis_and_the_timeline_says_so(clinic):
    design = {"sample_size": 180, "schedule": {"type": "counts", "at": [90]}, "analysis": {"futility": 0}}
    clinic.start(**LARGE | design, approval="committee")
    rates = {"alder": 0.5, "birch": 0.3, "cedar": 0.6}
    run_batches(clinic, rates, 90)
    assert by_id(clinic.committee.get(f"{T}/looks/1"))["birch"]["dropped"]
    run_batches(clinic, rates, 90)
    found = analysis(clinic)
    assert (found["ending"], found["outcomes"], found["later_outcomes"]) == ("sample_size", 180, 0)
    assert "so it took no effect on the trial" in report_words(clinic)
