"""How the way that enrolment ended decides the last test."""

import math

import pytest
from scipy import stats

from armwise.runtime.access import Grant
from tests.support.protocols import BINARY, protocol
from tests.support.results import T, analysis, by_id, close, record, report_words, run_batches
from tests.support.visitor import visitor, words

DEATH = BINARY | {"name": "died", "better": "lower"}
TWO_ARMS = {"arms": [{"id": "alder"}, {"id": "birch"}], "control": "alder"}
DEATH_RATES = {"alder": 52 / 175, "birch": 30 / 175}
OVERWHELMING = {"alder": 0.18, "birch": 0.94}
REASON = {"reason": "Funding."}


def run_to_350_of_600(clinic, test="cumulative", last_rates=None):
    """On the default schedule, with deaths spread evenly through each arm."""
    design = protocol(**TWO_ARMS, outcome=DEATH, sample_size=600, analysis={"test": test})
    del design["schedule"]
    clinic.manager.post("/trials", design)
    boundaries = clinic.manager.post(f"{T}/activate")["boundaries"]
    seen, enrolled = dict.fromkeys(DEATH_RATES, 0), 0
    for end in (*(each for each in boundaries if each < 350), 350):
        ids, arms, rows = clinic.enrol(end - enrolled), clinic.arms(), []
        for id in ids:
            rate, before = ((end == 350 and last_rates) or DEATH_RATES)[arms[id]], seen[arms[id]]
            rows.append({"participant": id, "value": round(rate * (before + 1)) - round(rate * before)})
            seen[arms[id]] += 1
        clinic.coordinator.post(f"{T}/outcomes", {"outcomes": rows})
        clinic.tick()
        enrolled = end


def stop(caller):
    caller.post(f"{T}/stop", REASON)


def both_roles(clinic):
    return clinic.user("both", Grant("manager"), Grant("statistician"))


def closed_after_a_sight_of_the_results(clinic):
    both = both_roles(clinic)
    both.get(f"{T}/analysis")
    both.post(f"{T}/close", REASON)


def stopped_during_a_pause(clinic, pauser):
    pauser.post(f"{T}/pause", REASON)
    stop(clinic.manager)


def stopped_after_a_pause_was_lifted(clinic):
    clinic.committee.post(f"{T}/pause", REASON)
    clinic.committee.post(f"{T}/resume", REASON)
    stop(clinic.manager)


def stopped_by_one_who_entered_outcomes(clinic):
    investigator = clinic.user("investigator", Grant("manager"), Grant("coordinator", sites=("all",)))
    for change in (
        {"status": "missing"},
        {"value": clinic.statistician.get(f"{T}/participants/p1")["outcome"]["value"]},
    ):
        investigator.post(f"{T}/outcomes", {"outcomes": [{"participant": "p1", **change}], **REASON})
    stop(investigator)


def stopped_during_a_suspension(clinic):
    clinic.committee.post(f"{T}/arms/birch/suspend", REASON)
    stop(clinic.manager)


BLIND = {
    "stop": lambda clinic: stop(clinic.manager),
    "close": close,
    "own pause": lambda clinic: stopped_during_a_pause(clinic, clinic.manager),
    "lifted pause": stopped_after_a_pause_was_lifted,
}
INFORMED = {
    "committee": lambda clinic: stop(clinic.committee),
    "statistician too": lambda clinic: stop(both_roles(clinic)),
    "closed after reading": closed_after_a_sight_of_the_results,
    "committee's pause": lambda clinic: stopped_during_a_pause(clinic, clinic.committee),
    "statistician's pause": lambda clinic: stopped_during_a_pause(clinic, both_roles(clinic)),
    "advised": lambda clinic: clinic.manager.post(f"{T}/stop", REASON | {"advised": True}),
    "closed on advice": lambda clinic: clinic.manager.post(f"{T}/close", REASON | {"advised": True}),
    "entered outcomes": stopped_by_one_who_entered_outcomes,
    "suspension": stopped_during_a_suspension,
}


@pytest.mark.parametrize("how", BLIND)
def test_a_trial_that_is_ended_short_and_blind_keeps_its_result(clinic, how):
    run_to_350_of_600(clinic)
    BLIND[how](clinic)
    found = analysis(clinic)
    assert [round(arm["mean"] * arm["recorded"]) for arm in found["participants"]] == [52, 30]
    assert (found["outcomes"], found["with_all_alpha_left"]) == (350, None)
    assert ["If unblinded data prompted that" in each for each in found["cautions"]] == [True]
    assert found["arms"][0]["rejected"] and found["arms"][0]["p_value"] == pytest.approx(0.003, abs=0.0005)
    assert found["stages"][-1]["information"] == pytest.approx(350 / 600)
    if how == "stop":
        assert "no recorded sight of the results, so the last stage" in report_words(clinic)
        clinic.assert_history_holds()


@pytest.mark.slow
@pytest.mark.parametrize("how", INFORMED)
def test_whoever_could_see_results_does_not_get_the_alpha_left(clinic, how):
    run_to_350_of_600(clinic)
    INFORMED[how](clinic)
    found = analysis(clinic)
    (arm,) = found["arms"]
    assert found["outcomes"] == 350 and arm["nominal_p_value"] < 0.004
    assert not arm["rejected"] and arm["p_value"] > 0.025 and found["stages"][-1]["efficacy_bound"] > 3
    assert "could see results" in found["cautions"][0]
    if how == "committee":
        assert "the planned bounds were kept" in report_words(clinic)


def test_an_overwhelming_result_counts_although_the_committee_chose_the_moment(clinic):
    run_to_350_of_600(clinic, last_rates={"alder": 1, "birch": 0})
    stop(clinic.committee)
    (arm,) = analysis(clinic)["arms"]
    assert arm["rejected"] and arm["p_value"] <= 0.025


def test_a_stagewise_trial_keeps_its_test_and_gets_the_better_one_as_support(clinic):
    run_to_350_of_600(clinic, "stagewise")
    stop(clinic.manager)
    found = analysis(clinic)
    supportive = found["with_all_alpha_left"]
    assert (found["test"], found["outcomes"], supportive["outcomes"]) == ("stagewise", 294, 350)
    assert found["arms"][0]["p_value"] > 0.025 and not found["arms"][0]["rejected"]
    assert supportive["arms"][0]["p_value"] == pytest.approx(0.003, abs=0.0005)
    text = report_words(clinic)
    assert "No arm was shown to be better" in text and "supportive analysis of 350 outcomes" in text
    assert "all the alpha left reaches a different conclusion" in text


def test_a_stagewise_trial_that_the_committee_stopped_gets_no_such_support(clinic):
    run_to_350_of_600(clinic, "stagewise")
    stop(clinic.committee)
    assert analysis(clinic)["with_all_alpha_left"] is None


def overridden_without_spending(clinic, test):
    design = {"sample_size": 300, "schedule": {"type": "counts", "at": [100, 200]}, "approval": "committee"}
    clinic.start(**TWO_ARMS, **design, analysis={"spending": "none", "test": test})
    run_batches(clinic, OVERWHELMING, 100)
    assert analysis(clinic)["arms"][0]["p_value"] is None
    closed = words(clinic.committee.send("GET", f"{T}/looks/1/closed-report").text)
    assert "No test has been made, because" in closed and "≥ 0.5" not in closed
    assert "no arm was tested for efficacy" in words(visitor(clinic, "committee").get(f"{T}/looks/1").text)
    decision = {"keep_arms": list(OVERWHELMING), "end_enrolment": True, "meeting_date": "2030-01-01"}
    clinic.committee.post(f"{T}/looks/1/override", decision | REASON)
    clinic.assert_history_holds()
    return analysis(clinic)["arms"][0], report_words(clinic)


def test_the_alpha_kept_under_no_spending_lets_an_overwhelming_result_count(clinic):
    arm, text = overridden_without_spending(clinic, "cumulative")
    assert arm["rejected"] and arm["p_value"] < 1e-6
    assert "birch is better than alder." in text and "4% of alpha is spread" in text


def test_a_test_that_was_not_made_has_no_p_value_and_the_nominal_one_is_labelled(clinic):
    arm, text = overridden_without_spending(clinic, "stagewise")
    assert (arm["p_value"], arm["rejected"]) == (None, False) and arm["nominal_p_value"] < 1e-10
    for said in ("No arm was tested against alder.", "nominal one-sided p < 0.0001", "Not tested"):
        assert said in text
    assert "enrolment ended at a look before it" in text and "≥ 0.5" not in text


def two_stages(clinic, **settings):
    clinic.start(**TWO_ARMS, sample_size=400, schedule={"type": "counts", "at": [120]}, analysis=settings)
    run_batches(clinic, {"alder": 0.4, "birch": 0.6}, 120)
    return analysis(clinic)["arms"][0]


@pytest.mark.parametrize("spending", ["obrien_fleming", "none"])
def test_a_handful_of_outcomes_after_the_last_look_weigh_as_a_handful(clinic, spending):
    two_stages(clinic, spending=spending)
    record(clinic, clinic.enrol(6), {"alder": 1, "birch": 0})
    stop(clinic.manager)
    found = analysis(clinic)
    (arm,) = found["arms"]
    assert [(each["information"], each["outcomes"]) for each in found["stages"]] == [(0.3, 120), (0.315, 6)]
    assert arm["statistic"] == pytest.approx(stats.norm.isf(arm["nominal_p_value"]), abs=0.1)
    assert arm["p_value"] == pytest.approx(stats.norm.sf(arm["statistic"]), rel=0.05)


@pytest.mark.parametrize("more", [0, 1])
def test_with_nothing_to_compare_after_the_last_look_that_look_gets_the_alpha_left(clinic, more):
    at_look = two_stages(clinic)
    if more:
        run_batches(clinic, OVERWHELMING, more)
    stop(clinic.manager)
    found = analysis(clinic)
    assert (found["outcomes"], found["later_outcomes"]) == (120, more)
    assert found["arms"][0]["p_value"] == pytest.approx(stats.norm.sf(at_look["statistic"]), rel=0.01)
    assert "That stage is look 1's" in report_words(clinic)


@pytest.mark.parametrize("spending", ["obrien_fleming", "none"])
def test_a_handful_before_an_unplanned_stop_do_not_decide_a_stagewise_trial(clinic, spending):
    at_look = two_stages(clinic, spending=spending, test="stagewise")
    record(clinic, clinic.enrol(6), {"alder": 0, "birch": 1})
    stop(clinic.manager)
    found = analysis(clinic)
    assert (found["outcomes"], found["with_later_data"]["outcomes"]) == (120, 126)
    assert found["arms"][0]["statistic"] == pytest.approx(at_look["statistic"])
    unspent = pytest.approx(stats.norm.sf(at_look["statistic"]), rel=1e-3)
    assert found["arms"][0]["p_value"] == (unspent if spending == "none" else at_look["p_value"])
    text = report_words(clinic)
    assert "Too few came after look 1" in text and "If unblinded data prompted that" in text


@pytest.mark.parametrize(("test", "information"), [("stagewise", 1), ("cumulative", 0.45)])
def test_a_fair_share_before_an_unplanned_stop_is_the_final_stage(clinic, test, information):
    two_stages(clinic, test=test)
    run_batches(clinic, {"alder": 0.4, "birch": 0.6}, 60)
    stop(clinic.manager)
    stages = [(each["information"], each["outcomes"]) for each in analysis(clinic)["stages"]]
    assert stages == [(0.3, 120), (information, 60)]


def test_a_suspension_raises_the_later_bounds_and_the_history_still_holds(clinic):
    design = {"control": "alder", "sample_size": 450, "schedule": {"type": "counts", "at": [150, 300]}}
    clinic.start(**design)
    clinic.start(**design, id="unsuspended")
    for batch in range(3):
        if batch == 1:
            clinic.committee.post(f"{T}/arms/birch/suspend", REASON)
            clinic.committee.post(f"{T}/arms/birch/reinstate", REASON)
        for trial in ("t", "unsuspended"):
            clinic.record(clinic.enrol(150, trial), trial=trial)
        clinic.tick()
    after, usual = (
        [stage["efficacy_bound"] for stage in clinic.statistician.get(f"/trials/{trial}/analysis")["stages"]]
        for trial in ("t", "unsuspended")
    )
    assert after[0] == usual[0] and after[1] > usual[1] and math.inf > after[2] > usual[2]
    assert clinic.committee.get(f"{T}/looks/2")["stopping"]["efficacy_bound"] == after[1]
    assert "correlation is not known from stage 2 on" in report_words(clinic)
    clinic.assert_history_holds()


def test_how_a_trial_ended_tells_the_blind_roles_nothing(clinic):
    clinic.start(control="alder", blinding="blinded", analysis={"test": "stagewise"})
    run_batches(clinic, {"alder": 0.3, "birch": 0.3, "cedar": 0.6}, 30, 20)
    stop(clinic.manager)
    assert by_id(analysis(clinic)["with_all_alpha_left"])
    for role in ("manager", "coordinator", "auditor", "pharmacist"):
        caller = getattr(clinic, role)
        for path in ("analysis", "analysis/report", "looks/1", "looks/1/closed-report"):
            caller.get(f"{T}/{path}", expect=403)
        seen = words(caller.send("GET", f"{T}/looks/1/open-report").text).lower() + caller.send("GET", T).text
        assert not [word for word in ("nominal", "leading", "selected", "ratio", "efficacy") if word in seen]
    audit = str(clinic.auditor.items(f"{T}/audit"))
    assert "look.taken" in audit and "efficacy_bound" not in audit and "suspended_from" not in audit


def test_a_stop_while_a_look_waits_for_the_committee_keeps_that_looks_bound(clinic):
    schedule = {"type": "counts", "at": [200, 400]}
    arms = [{"id": "alder"}, {"id": "birch"}]
    clinic.start(arms=arms, control="alder", sample_size=600, schedule=schedule, approval="committee")
    run_batches(clinic, {"alder": 0.19, "birch": 0.32}, 200)
    stop(clinic.manager)
    found = analysis(clinic)
    assert found["stages"][-1]["efficacy_bound"] > 3.7 and found["arms"][0]["statistic"] > 2
    assert not found["arms"][0]["rejected"]


def test_an_arm_that_is_missing_from_the_last_stage_does_not_cost_the_others_that_stage(clinic):
    clinic.start(control="alder", sample_size=600, schedule={"type": "counts", "at": [300]})
    run_batches(clinic, {"alder": 0.3, "birch": 0.47, "cedar": 0.38}, 300)
    clinic.committee.post(f"{T}/arms/cedar/suspend", REASON)
    run_batches(clinic, {"alder": 0.3, "birch": 0.25}, 299)
    clinic.committee.post(f"{T}/arms/cedar/reinstate", REASON)
    clinic.coordinator.put(f"{T}/participants/{clinic.enrol(1)[0]}/outcome", {"status": "missing"})
    found = analysis(clinic)
    assert (found["outcomes"], found["stages"][-1]["look"]) == (599, None)
    assert not by_id(found)["birch"]["rejected"]


def test_a_committee_that_pauses_every_site_has_chosen_the_end(clinic):
    clinic.start(
        control="alder", sites=["north", "south"], sample_size=600, schedule={"type": "counts", "at": [300]}
    )
    record(clinic, clinic.enrol(90, site="north"), {"alder": 0.3, "birch": 0.5, "cedar": 0.3})
    for site in ("north", "south"):
        clinic.committee.post(f"{T}/pause", REASON | {"site": site})
    stop(clinic.manager)
    assert "could see results" in analysis(clinic)["cautions"][0]
