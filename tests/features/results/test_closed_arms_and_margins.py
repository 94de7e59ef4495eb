"""An arm that succeeds is not called dropped, and one that is non-inferior is not called better."""

import csv
import io
from contextlib import closing

import pytest

from armwise.features.trials.protocol_form import values_of
from armwise.protocol import load_protocol
from armwise.storage.home import Home
from tests.app.test_twins_over_time import everything_readable
from tests.app.test_who_sees_what import told_apart
from tests.support.clinic import Clinic
from tests.support.contacts import RELAPSE, TWO_ARMS, WHY, T, go_to, looks, report
from tests.support.protocols import protocol
from tests.support.visitor import visitor, words

pytestmark = pytest.mark.slow

FIXED = {"control": "alder", "blinding": "blinded", "policy": {"type": "fixed"}}
CLOSING = {"spending": "pocock", "on_efficacy": "close_arm"}
MEETING = WHY | {"meeting_date": "2030-01-01"}


def birch_succeeds(clinic, analysis=None, **design):
    clinic.start(**FIXED | design, analysis=CLOSING | (analysis or {}))
    clinic.record(clinic.enrol(30), ("birch",))
    assert looks(clinic) == [1]


def test_an_arm_that_succeeds_is_closed_and_never_said_to_be_dropped(clinic):
    birch_succeeds(clinic, approval="committee")
    committee, preview = visitor(clinic, "committee"), clinic.committee.get(f"{T}/looks/1")["if_approved"]
    assert (preview["drops"], preview["closes"]) == ([], ["birch"])
    assert "birch To be closed for efficacy" in words(committee.get(f"{T}/looks/1").text)
    asked = committee.submit(f"{T}/looks/1", "approve", MEETING)
    assert "this closes birch for good" in asked and "Dropped" not in asked
    confirmed = MEETING | {"fingerprint": preview["fingerprint"]}
    committee.submit(f"{T}/looks/1", "approve", confirmed, expect=422)
    committee.submit(f"{T}/looks/1", "approve", confirmed | {"sure_of_dropping": "yes"})
    clinic.record(clinic.enrol(30))
    assert looks(clinic) == [1, 2]
    clinic.committee.post(f"{T}/looks/2/approve", MEETING)
    later = words(committee.get(f"{T}/looks/2").text)
    assert "birch Closed for efficacy" in later and "Dropped" not in later
    pharmacy = words(visitor(clinic, "pharmacist").get(f"{T}/dispense?closed=1").text)
    assert "birch No longer open" in pharmacy and "dropped" not in pharmacy.lower()
    code = clinic.pharmacist.items(f"{T}/on-closed-arms")[0]["code"]
    assert "is no longer open" in clinic.pharmacist.get(f"{T}/codes/{code}")["warnings"][0]
    clinic.record(clinic.enrol(60))
    clinic.manager.post(f"{T}/close", WHY)
    final = clinic.manager.send("GET", f"{T}/analysis/report").text
    assert "birch is better than alder" in final and "no longer open" in final and ">dropped<" not in final
    clinic.assert_history_holds()


def test_an_override_closes_the_arm_that_succeeded_and_drops_the_other(clinic):
    birch_succeeds(clinic, approval="committee")
    clinic.committee.post(f"{T}/looks/1/override", MEETING | {"keep_arms": ["alder"], "end_enrolment": True})
    look = clinic.committee.get(f"{T}/looks/1")
    assert "kept alder, closed birch for efficacy, dropped cedar" in look["explanation"]
    assert look["closed_for_efficacy"] == ["birch"]


@pytest.mark.parametrize(("kept", "closed_at_first"), [("birch", []), ("cedar", ["birch"])])
def test_reopening_after_an_arm_was_closed_leaves_its_test_standing(clinic, kept, closed_at_first):
    birch_succeeds(clinic, {"futility": [0.5, None]})
    choice = words(visitor(clinic, "committee").get(f"{T}/reopen").text)
    assert "birch, closed for efficacy at this look" in choice.replace(" ,", ",")
    clinic.committee.post(f"{T}/reopen", WHY | {"keep_arms": ["alder", kept]})
    clinic.record(clinic.enrol(30), (kept,))
    clinic.tick()
    first, second = clinic.committee.items(f"{T}/looks")
    assert first["closed_for_efficacy"] == closed_at_first
    assert (second["closed_for_efficacy"], second["ending"]) == ([*closed_at_first, kept], "efficacy")
    clinic.manager.post(f"{T}/close", WHY)
    assert [arm["rejected"] for arm in clinic.manager.get(f"{T}/analysis")["arms"]] == [True, kept == "cedar"]
    assert "locked" in clinic.committee.post(f"{T}/reopen", WHY, expect=409)["detail"]
    clinic.assert_history_holds()


def test_no_blind_role_can_tell_an_arm_that_succeeded_from_one_that_failed(tmp_path):
    def seen(name, succeed, closed):
        with closing((clinic := Clinic(Home(tmp_path / name))).service):
            clinic.start(**FIXED, analysis=CLOSING | {"futility": [-1, None]})
            clinic.record(clinic.enrol(30), succeed)
            clinic.tick()
            look = clinic.committee.get(f"{T}/looks/1")
            assert (look["effect"]["dropped"], look["closed_for_efficacy"]) == (["birch"], closed)
            clinic.enrol(5)
            return everything_readable(clinic, "p31")

    assert not told_apart(seen("one", ("birch",), ["birch"]), seen("other", ("alder", "cedar"), []))


def depart(clinic):
    """The first three leave the per-protocol analysis. The fourth's withdrawal was a mistake."""
    clinic.coordinator.post(f"{T}/participants/p1/protocol-deviation", WHY)
    clinic.coordinator.post(f"{T}/participants/p2/randomised-in-error", WHY)
    for id in ("p3", "p4"):
        clinic.coordinator.post(f"{T}/participants/{id}/withdraw", WHY | {"from": "treatment"})
    clinic.coordinator.post(f"{T}/participants/p4/take-back-withdrawal", WHY | {"from": "treatment"})


def test_a_non_inferiority_trial_claims_no_more_and_names_who_was_off_protocol(clinic):
    clinic.start(**TWO_ARMS | FIXED, analysis={"margin": 0.3}, schedule={"at": [30]})
    for count in (30, 90):
        rows = [{"participant": id, "value": int(int(id[1:]) % 4 > 0)} for id in clinic.enrol(count)]
        clinic.coordinator.post(f"{T}/outcomes", {"outcomes": rows})
        clinic.tick()
    depart(clinic)
    assert "not shown to be non-inferior" in words(visitor(clinic, "committee").get(f"{T}/looks/1").text)
    clinic.manager.post(f"{T}/close", WHY)
    clinic.coordinator.post(f"{T}/participants/p5/protocol-deviation", WHY, expect=409)
    analysis = clinic.manager.get(f"{T}/analysis")
    rows = list(csv.DictReader(io.StringIO(clinic.statistician.send("GET", f"{T}/participants.csv").text)))
    assert [row["sequence"] for row in rows if row["off_protocol"] == "1"] == ["1", "2", "3"]
    on_birch = sum(row["arm"] == "birch" for row in rows[3:])
    assert (analysis["outcomes"], analysis["per_protocol"]["outcomes"]) == (120, 117)
    assert analysis["per_protocol"]["arms"][0]["n"] == on_birch
    final = words(clinic.manager.send("GET", f"{T}/analysis/report").text)
    assert "birch is non-inferior to alder" in final
    assert not [said for said in ("better than", "uperiority", "favours the arm") if said in final]
    clinic.assert_history_holds()


def test_the_per_protocol_analysis_of_an_adjusted_time_differs_only_by_those_left_out(clinic):
    design = {"outcome": RELAPSE, "strata": {"sex": ["f", "m"]}, "schedule": {"batches": 1}}
    clinic.start(**TWO_ARMS | FIXED | design, analysis={"margin": 1.5}, sample_size=60)
    for sex in "fm":
        clinic.enrol(30, strata={"sex": sex})
    go_to(clinic, 400)
    for days, numbers in ((20, range(1, 9)), (90, range(9, 25)), (200, range(25, 41))):
        report(clinic, numbers, event=True, days=days)
    report(clinic, range(41, 61), event=False, days=365)
    analysis = clinic.statistician.get(f"{T}/analysis")
    assert analysis["adjusted_for"] == analysis["per_protocol"]["adjusted_for"] == ["sex"]
    for figure in ("n", "p_value", "estimate"):
        assert analysis["per_protocol"]["arms"][0][figure] == pytest.approx(analysis["arms"][0][figure])
    depart(clinic)
    analysis = clinic.statistician.get(f"{T}/analysis")
    assert (analysis["outcomes"], analysis["per_protocol"]["outcomes"]) == (40, 37)


def test_a_report_says_what_was_counted_and_whose_bounds_were_used(clinic):
    schedule = {"at": [10], "counting": "control_participants", "final": 20}
    clinic.start(**TWO_ARMS | FIXED, schedule=schedule, analysis={"efficacy": [None, 2]})
    while clinic.manager.get(T)["status"] == "enrolling":
        clinic.record(clinic.enrol(10), ("birch",))
        clinic.tick()
    final = words(clinic.statistician.send("GET", f"{T}/analysis/report").text)
    assert "Looks were planned at 10 participants on the control" in final and "of at most 120" in final
    assert "was given the protocol's last bound" in final and "however the trial adapted" not in final


def test_the_console_simulates_a_margin_without_calling_an_arm_better(clinic):
    form = values_of(load_protocol(protocol(**FIXED, analysis={"margin": 0.2}, schedule={"batches": 1})))
    said = visitor(clinic, "manager").submit("/new-trial", "simulate", form | {"truth": "0.5, 0.5, 0.2"})
    assert "wrongly shown to be non-inferior" in said and "better than the control" not in said
