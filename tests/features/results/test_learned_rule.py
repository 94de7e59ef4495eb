"""The conclusion of a trial that allocates by covariates, through the service."""

import math
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from armwise.features.results import analysis as analysing
from armwise.features.results.rule_evidence import rule_evidence
from armwise.methods.policies.covariates.encoding import encode, freeze_encoding
from armwise.methods.policies.covariates.gains import Gains
from armwise.methods.policies.covariates.scores import Draws, score
from armwise.methods.versions import current_method
from armwise.protocol import load_protocol
from tests.support.linear import by_age, personalised, treat
from tests.support.protocols import ARMS, BINARY, protocol
from tests.support.results import T, analysis, close, report_words
from tests.support.visitor import visitor, words

REASON = {"reason": "It was needed."}
DESIGN = personalised("distributional", control="birch")


def comparisons(clinic):
    return {each["id"]: each for each in analysis(clinic)["rule"]["comparisons"]}


def test_a_rule_that_beats_the_control_is_shown_to_and_says_who_needs_which_arm(clinic):
    clinic.start(**DESIGN)
    treat(clinic, 120)
    for role in (clinic.manager, clinic.coordinator, clinic.committee):
        role.get(f"{T}/analysis", expect=403)
    close(clinic)
    found = clinic.manager.get(f"{T}/analysis")
    (gain,) = found["rule"]["comparisons"]
    assert (found["measure"], found["outcomes"], found["cautions"]) == ("rate_difference", 120, [])
    assert gain["id"] == "birch" and gain["rejected"] and not gain["any_time"]
    assert 0.5 < gain["interval"][0] < gain["estimate"] <= gain["interval"][1] <= 1
    assert all(arm["estimate"] is None and arm["rejected"] is None for arm in found["arms"])
    everyone, young, _, old, *genes = found["rule"]["final"]["groups"]
    assert young["range"][0] >= 18 and young["preferred"]["alder"] == 1 == old["preferred"]["cedar"]
    assert [each["level"] for each in genes] == ["AA", "AG", None]
    assert sum(each["n"] for each in genes) == everyone["n"] == 120
    report = report_words(clinic)
    assert "The learned rule is better than birch." in report and "descriptive only" not in report
    assert "gene: (unknown)" in report and "doubly robust" in report
    console = visitor(clinic, "manager")
    assert "How much better the learned rule does than the control" in words(console.get(f"{T}/reports").text)
    assert "The learned rule is better than birch." in words(console.get(f"{T}/analysis/report").text)


def test_the_service_gives_what_the_estimator_makes_of_the_participants_list(either_clinic):
    clinic, design, chance = either_clinic, personalised("linucb"), Random(1)
    clinic.start(**design)
    treat(clinic, 120, lambda covariates, arm: int(chance.random() < 0.3 + 0.3 * by_age(covariates, arm)))
    people, trial = clinic.statistician.items(f"{T}/participants"), load_protocol(protocol(**design))
    encoding, sequence = freeze_encoding(trial.covariates), np.arange(1, 121)
    draws = Draws(
        sequence,
        (sequence + 9) // 10 * 10 + 1,
        encode(encoding, [each["covariates"] for each in people])[None],
        np.array([[[each["probabilities"].get(arm, 0) for arm in ARMS] for each in people]]),
        np.array([[ARMS.index(each["arm"]) for each in people]]),
        np.array([[each["outcome"]["value"] for each in people]], dtype=float),
        encoding["scale"],
        0.0,
    )
    method = current_method()
    gains = Gains.of(trial, method, draws, score(draws, [0, 1, 2], method), np.zeros(3, dtype=bool))
    found = comparisons(clinic).values()
    assert [each["estimate"] for each in found] == pytest.approx(gains.estimate[0])
    limits = np.array([each["interval"] or [np.nan] * 2 for each in found])
    assert gains.testable.any() and limits == pytest.approx(gains.limits()[:, 0].T, nan_ok=True)


@pytest.mark.parametrize(
    ("outcome", "value", "scale"),
    [
        ({}, lambda good: 1 - good, float),
        ({"type": "continuous"}, lambda good: 1e6 - good, float),
        ({"type": "continuous", "scale": "log"}, lambda good: math.exp(3 - good), math.log),
    ],
)
def test_gains_and_the_fitted_rule_are_in_the_outcomes_own_units(clinic, outcome, value, scale):
    clinic.start(**DESIGN, outcome=BINARY | {"better": "lower"} | outcome)
    treat(clinic, 120, lambda covariates, arm: value(by_age(covariates, arm)))
    rule = analysis(clinic)["rule"]
    (gain,) = rule["comparisons"]
    assert gain["rejected"] and gain["statistic"] > 0 and -1.1 < scale(gain["estimate"]) < -0.7
    assert gain["interval"][0] <= gain["estimate"] < gain["interval"][1]
    intercept, age, gene, *_ = rule["final"]["terms"]
    young = {
        arm: sum(
            term["coefficients"][arm] * by
            for term, by in ((intercept, 1), (age, 30 - age["centre"]), (gene, 1))
        )
        for arm in ARMS
    }
    assert young["alder"] == pytest.approx(scale(value(1)), abs=0.25)
    assert young["birch"] == pytest.approx(scale(value(0)), abs=0.1)
    assert "the rule takes the lowest" in report_words(clinic)


def test_nothing_is_tested_before_the_end_and_a_closed_report_keeps_to_its_look(clinic):
    clinic.start(**DESIGN)
    empty = analysis(clinic)["rule"]
    assert (empty["scored"], empty["final"], empty["comparisons"][0]["estimate"]) == (0, None, None)
    assert "do not yet allow an interval" in report_words(clinic)
    treat(clinic, 60)
    gain = comparisons(clinic)["birch"]
    assert gain["any_time"] and gain["p_value"] is None and gain["rejected"] is None
    assert gain["interval"][0] < gain["raw_interval"][0]
    then = words(clinic.committee.send("GET", f"{T}/looks/2/closed-report").text)
    assert "It rests on 50 outcomes" in then and "Nominal 95% interval" in then
    treat(clinic, 60)
    assert words(clinic.committee.send("GET", f"{T}/looks/2/closed-report").text) == then
    assert "learned rule" in then
    assert "learned rule" not in words(clinic.manager.send("GET", f"{T}/looks/2/open-report").text)


@pytest.mark.parametrize("advised", [False, True])
def test_an_end_chosen_on_results_gets_the_interval_that_holds_at_any_time(clinic, advised):
    clinic.start(**DESIGN)
    treat(clinic, 90)
    clinic.manager.post(f"{T}/stop", REASON | {"advised": advised})
    found = analysis(clinic)
    (gain,), (caution,) = found["rule"]["comparisons"], found["cautions"]
    assert found["status"] == "final" and gain["p_value"] is not None
    assert gain["any_time"] == advised == ("hold at any time" in caution)
    assert caution in report_words(clinic)


def test_an_arm_is_compared_only_where_it_could_be_drawn(clinic):
    clinic.start(**personalised("distributional"))
    chance = Random(2)
    treat(clinic, 60, lambda covariates, arm: chance.randint(0, 1))
    before = comparisons(clinic)["cedar"]
    clinic.committee.post(f"{T}/arms/cedar/suspend", REASON)
    treat(clinic, 60, lambda covariates, arm: chance.randint(0, 1))
    found = comparisons(clinic)
    assert [found["cedar"][name] for name in ("n", "estimate")] == [before["n"], before["estimate"]]
    assert found["alder"]["n"] > before["n"] + 40
    assert [each["any_time"] for each in found.values()] == [False, False, True]
    assert "cedar was not open at the end" in report_words(clinic)


def test_a_gain_that_came_from_an_arm_since_closed_is_not_credited_to_the_final_rule(clinic):
    clinic.start(**DESIGN | {"control": "alder"})
    treat(clinic, 90, lambda covariates, arm: int(arm == "cedar"))
    clinic.manager.post(f"{T}/amendments", REASON | {"approval_reference": "A1", "close_arm": "cedar"})
    said = report_words(clinic)
    assert "which gave cedar to some participants" in said and "Not a choice" in said


@pytest.mark.parametrize("late", ["recorded", "followed up"])
def test_an_outcome_teaches_no_rule_until_it_is_recorded_and_past_follow_up(clinic, late):
    clinic.start(**DESIGN, outcome=BINARY | {"follow_up_days": 5 * (late == "followed up")})

    def report(ids):
        clinic.record(ids, ARMS)

    first = clinic.enrol(20, covariates={"age": 40})
    if late == "followed up":
        report(first)
    second = clinic.enrol(20, covariates={"age": 50})
    clinic.wait(days=6)
    report(first + second if late == "recorded" else second)
    report(clinic.enrol(30, covariates={"age": 60}))
    assert analysis(clinic)["rule"]["scored"] == (30 if late == "recorded" else 0)
    clinic.wait(days=6)
    assert analysis(clinic)["rule"]["scored"] == 30


@pytest.fixture
def scored_draws(monkeypatch):
    """Gives what an analysis of the clinic's trial would now score."""
    gathered = []

    def watched(*arguments):
        gathered.append(rule_evidence(*arguments))
        return gathered[-1]

    def now(clinic):
        analysis(clinic)
        return gathered[-1].read().draws

    monkeypatch.setattr(analysing, "rule_evidence", watched)
    return now


def fits(draws, among):
    """A row for each of these participants: the rule's choice, the prediction and the weight."""
    parts = list(score(draws, [1], current_method()))
    rows = np.concatenate(
        [np.c_[each.rule[0], each.expected[0] + draws.origin, each.weight[0]] for each in parts]
    )
    return rows[np.isin(np.concatenate([draws.sequence[each.rows] for each in parts]), among)]


def start_measuring(clinic, count):
    chance = Random(3)
    clinic.start(**DESIGN, outcome=BINARY | {"type": "continuous"})
    treat(clinic, count, lambda covariates, arm: chance.gauss())


@pytest.mark.parametrize(
    "change", [{"value": 9}, {"status": "missing"}, {"status": "withdrawn"}, {"status": "pending"}]
)
def test_a_correction_changes_no_rule_or_weight_of_an_earlier_draw(clinic, scored_draws, change):
    start_measuring(clinic, 60)
    before, estimate = scored_draws(clinic), comparisons(clinic)["birch"]["estimate"]
    for number in range(1, 21):
        clinic.coordinator.put(f"{T}/participants/p{number}/outcome", REASON | change)
    later = range(21, 61)
    assert len(fits(before, later)) == 40
    assert np.array_equal(fits(scored_draws(clinic), later), fits(before, later))
    assert comparisons(clinic)["birch"]["estimate"] != pytest.approx(estimate)


def test_a_correction_counts_in_the_fits_that_come_after_it(either_clinic, scored_draws):
    start_measuring(clinic := either_clinic, 40)
    before = scored_draws(clinic)
    clinic.coordinator.put(f"{T}/participants/p3/outcome", REASON | {"value": 9})
    treat(clinic, 20)
    after = scored_draws(clinic)
    assert np.array_equal(fits(after, range(41)), fits(before, range(41)))
    always_so = replace(after, history=None, known_from=(after.sequence + 9) // 10 * 10 + 1)
    assert after.value[0, 2] + after.origin == pytest.approx(9)
    assert fits(after, range(41, 61)) == pytest.approx(fits(always_so, range(41, 61)))


def test_data_whose_use_was_withdrawn_are_in_no_fit(clinic, scored_draws):
    start_measuring(clinic, 60)
    then = words(clinic.committee.send("GET", f"{T}/looks/2/closed-report").text)
    for id, scope in (("p3", "data_use"), ("p4", "follow_up"), ("p5", "data_use")):
        clinic.coordinator.post(f"{T}/participants/{id}/withdraw", REASON | {"from": scope})
    assert set(range(1, 61)) - set(scored_draws(clinic).history.versions.sequence) == {3, 5}
    assert words(clinic.committee.send("GET", f"{T}/looks/2/closed-report").text) == then


def test_missing_outcomes_are_varied_and_an_emergency_allocation_is_left_out(clinic):
    clinic.start(**DESIGN)
    treat(clinic, 90)
    by_hand = {"id": "p91", "covariates": {"age": 50}}
    when = {"allocated_at": "2030-01-01T09:00:00Z"}
    clinic.coordinator.post(
        f"{T}/emergency-allocations", REASON | when | {"participant": by_hand, "arm": "birch"}
    )
    clinic.record(["p91"], ["birch"])
    for id in clinic.enrol(29, covariates={"age": 25}):
        clinic.coordinator.put(f"{T}/participants/{id}/outcome", REASON | {"status": "missing"})
    rule = analysis(clinic)["rule"]
    assert rule["scored"] == 80 and {case["imputed"] for case in rule["sensitivity"]} == {29}
    gain = {case["assumption"]: case["comparisons"][0]["estimate"] for case in rule["sensitivity"]}
    assert gain["against_rule"] < min(gain["all_poor"], gain["all_good"])
    assert max(gain["all_poor"], gain["all_good"]) < gain["favouring_rule"]
    assert "poor on the rule's choice" in report_words(clinic)
