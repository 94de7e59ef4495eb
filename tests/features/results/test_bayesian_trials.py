"""Bayesian trials through the real operations, to a final report and a bundle that verifies."""

from pathlib import Path

import pytest

from armwise import verify
from armwise.protocol.files import as_protocol
from armwise.tuning import warnings
from tests.support.histories import Forgery
from tests.support.protocols import protocol
from tests.support.results import CONTINUOUS, T, analysis, by_id, close, report_words, run_batches
from tests.support.visitor import Visitor, words

ESETT = as_protocol(Path(__file__).parents[3] / "examples" / "esett.toml").to_json() | {"id": "t"}
ALIKE = {"alder": 0.5, "birch": 0.5, "cedar": 0.5}


def look(clinic, number=1):
    return clinic.statistician.get(f"{T}/looks/{number}")


@pytest.mark.slow
def test_esett_runs_to_a_winner_and_a_forged_look_fails(either_clinic):
    clinic = either_clinic
    clinic.start(**ESETT)
    run_batches(clinic, {"fosphenytoin": 0.5, "levetiracetam": 0.5, "valproate": 0.63}, 300)
    assert look(clinic)["ending"] is None
    run_batches(clinic, {"fosphenytoin": 0.5, "levetiracetam": 0.5, "valproate": 0.75}, 100)
    assert look(clinic, 2)["ending"] == "winner"
    assert "enrolment ends because Valproate's chance of being best is 9" in look(clinic, 2)["explanation"]
    closed = words(clinic.statistician.send("GET", f"{T}/looks/2/closed-report").text)
    assert "Chance of being best" in closed and "Dropping bound" not in closed
    close(clinic)
    report = report_words(clinic)
    assert "Enrolment stopped at look 2, which found that Valproate's chance" in report
    assert "are frequentist" in report and analysis(clinic)["selected_arm"] == "valproate"
    clinic.assert_history_holds()
    assert verify(Forgery(clinic.bundle()).signed_with(clinic.service.keys))
    for forge in (
        lambda found: found["report"]["model"]["arms"][2].update(chance_of_best=0.9),
        lambda found: found["state"]["arrays"]["good"].reverse(),
        lambda found: found.update(ending="winner"),
    ):
        forgery = Forgery(clinic.bundle())
        forge(forgery.find("look.taken")["results"])
        assert "not what the recorded outcomes give" in str(
            verify(forgery.signed_with(clinic.service.keys)).failure
        )


@pytest.mark.parametrize("rule", ["equivalence", "futility"])
def test_a_trial_of_like_arms_ends_as_planned_and_says_why(clinic, rule):
    clinic.start(outcome=CONTINUOUS, policy={"type": "bayesian", rule: 0.9, f"{rule}_difference": 1.5})
    run_batches(clinic, dict.fromkeys(ALIKE, 10), 30)
    assert look(clinic)["effect"] == {"dropped": [], "ending": rule}
    close(clinic)
    assert f"above the {rule} threshold of 90%" in report_words(clinic)
    assert not any("outside the protocol" in each for each in analysis(clinic)["cautions"])
    clinic.assert_history_holds()


def test_a_trial_that_runs_to_its_end_gets_the_rules_verdict_in_its_report(clinic):
    clinic.start(policy={"type": "bayesian", "superiority": [1, 1, 0.95], "allocation": "equal"})
    run_batches(clinic, ALIKE | {"cedar": 0.9}, 30, 30, 60)
    close(clinic)
    assert "remained at the end, cedar's chance of being best is" in report_words(clinic)


def test_a_committee_overrides_a_winner_and_suspends_an_arm(clinic):
    policy = {"type": "bayesian", "superiority": 0.95, "control_share": 0.4, "min_share": 0.1}
    clinic.start(policy=policy, control="alder", approval="committee")
    run_batches(clinic, {"alder": 0.3, "birch": 0.3, "cedar": 0.9}, 30)
    assert "to drop birch, and to end enrolment because cedar's chance" in look(clinic)["proposal"]
    decision = {"meeting_date": "2030-01-01", "reason": "Too soon.", "keep_arms": list(ALIKE)}
    clinic.committee.post(f"{T}/looks/1/override", decision)
    shares = [arm["share"] for arm in look(clinic)["plan"]["arms"]]
    assert shares == pytest.approx([0.4, 0.1, 0.5], abs=1e-4)
    clinic.committee.post(f"{T}/arms/cedar/suspend", {"reason": "A safety signal."})
    run_batches(clinic, {"alder": 0.3, "birch": 0.3}, 30)
    assert look(clinic, 2)["ending"] is None
    assert "not judged while it is suspended" in look(clinic, 2)["arms"][2]["explanation"]
    assert "its chance of being best is" in words(Visitor(clinic, "statistician").get(f"{T}/looks/2").text)
    clinic.assert_history_holds()


@pytest.mark.parametrize(("spending", "shown"), [("none", False), ("pocock", True)])
def test_a_winner_by_a_fair_margin_needs_alpha_spent_at_its_look_as_registration_warns(
    clinic, spending, shown
):
    design = {"policy": {"type": "bayesian", "superiority": 0.95}, "analysis": {"spending": spending}}
    assert any("overwhelming" in each for each in warnings(protocol(control="alder", **design))) != shown
    clinic.start(control="alder", **design)
    run_batches(clinic, {"alder": 0.3, "birch": 0.3, "cedar": 0.75}, 60)
    assert look(clinic)["ending"] == ("efficacy" if shown else "winner")
    close(clinic)
    assert bool(by_id(analysis(clinic))["cedar"]["rejected"]) == shown


def test_a_committee_reopens_enrolment_that_ended_for_equivalence(clinic):
    policy = {"type": "bayesian", "equivalence": [0.9, 1], "equivalence_difference": 1.5}
    clinic.start(outcome=CONTINUOUS, policy=policy)
    run_batches(clinic, dict.fromkeys(ALIKE, 10), 30)
    clinic.committee.post(f"{T}/reopen", {"reason": "Too few to be sure."})
    run_batches(clinic, dict.fromkeys(ALIKE, 10), 30, 60)
    close(clinic)
    assert "Enrolment ran to the planned sample size" in report_words(clinic)
    clinic.assert_history_holds()
