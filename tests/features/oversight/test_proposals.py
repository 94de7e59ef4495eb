"""A statistician proposes shares, and the committee publishes them."""

from collections import Counter
from contextlib import closing

import pytest

import armwise
from armwise.runtime.access import Grant
from armwise.storage.home import Home
from tests.app.test_twins_over_time import everything_readable
from tests.app.test_who_sees_what import told_apart
from tests.support.clinic import Clinic
from tests.support.contacts import RELAPSE, WHY, T, by_events, go_to, looks, report
from tests.support.histories import Forgery
from tests.support.protocols import ARMS, protocol

DESIGN = {"policy": {"type": "external"}, "control": "alder", "blinding": "blinded"}
MEETING = WHY | {"meeting_date": "2030-01-01"}


def propose(caller, shares=(0.4, 0.5, 0.1), expect=201):
    return caller.post(f"{T}/plans", WHY | {"shares": dict(zip(ARMS, shares, strict=False))}, expect=expect)


def approve(caller, number, expect=200):
    return caller.post(f"{T}/proposals/{number}/approve", WHY, expect=expect)


def shares(clinic):
    return [round(arm["share"], 3) for arm in clinic.committee.get(f"{T}/plans/current")["arms"]]


def statuses(clinic):
    return [each["status"] for each in clinic.committee.items(f"{T}/proposals")]


def reach_a_look(clinic):
    clinic.record(clinic.enrol(30))
    clinic.tick()


@pytest.mark.slow
def test_approved_shares_are_drawn_from_and_stand_through_the_next_look(either_clinic):
    (clinic := either_clinic).start(**DESIGN)
    reach_a_look(clinic)
    assert propose(clinic.statistician)["number"] == propose(clinic.statistician)["number"] == 1
    assert shares(clinic) == [0.333] * 3
    approve(clinic.committee, 1)
    reach_a_look(clinic)
    assert looks(clinic) == [1, 2] and shares(clinic) == [0.4, 0.5, 0.1]
    assert "50%" in clinic.committee.send("GET", f"{T}/looks/2/closed-report").text
    clinic.record(clinic.enrol(60))
    later = Counter(list(clinic.arms().values())[30:])
    assert [later[arm] for arm in ARMS] == pytest.approx([36, 45, 9], abs=4)
    assert "birch 50.0%" in clinic.statistician.send("GET", f"{T}/analysis/report").text
    told = [each["details"] for each in clinic.auditor.items(f"{T}/audit") if "propos" in each["action"]]
    assert told == [{"proposal": 1, "look": 1}, {"proposal": 1}]
    clinic.assert_history_holds()


@pytest.mark.parametrize(
    ("given", "problem"),
    [
        ((0.2, 0.4, 0.4), "'alder' must have at least 0.333"),
        ((0.5, 0.49, 0.01), "'cedar' must have at least 0.033"),
        ((0.5, 0.5), "'cedar' is open"),
        ((0.5, 0.5, 0.5), "add up to 1, not 1.5"),
        ((50, 25, 25), "shares.alder"),
    ],
)
def test_shares_that_break_a_rule_are_refused_by_cause(clinic, given, problem):
    clinic.start(**DESIGN)
    assert problem in propose(clinic.statistician, given, expect=422)["detail"]
    assert statuses(clinic) == []


def test_other_policies_take_no_proposal_and_a_plan_of_this_one_says_what_it_assumes(clinic):
    clinic.start()
    assert "takes no proposal" in propose(clinic.statistician, expect=409)["detail"]
    design = protocol(id="u", **DESIGN)
    assert "ratios hold throughout" in str(clinic.manager.post("/trials", design)["warnings"])
    approve(clinic.committee, 1, expect=404)


def test_only_the_latest_fresh_proposal_can_be_approved_and_not_by_its_author(clinic):
    clinic.start(**DESIGN)
    both = clinic.user("both", Grant("statistician"), Grant("committee"))
    propose(clinic.statistician)
    propose(both)
    assert "superseded" in approve(clinic.committee, 1, expect=409)["detail"]
    approve(both, 2, expect=403)
    clinic.committee.post(f"{T}/proposals/2/reject", WHY)
    approve(clinic.committee, 2, expect=409)
    propose(clinic.statistician)
    reach_a_look(clinic)
    assert "Look 1 has run" in approve(clinic.committee, 3, expect=409)["detail"]
    propose(clinic.statistician)
    clinic.committee.post(f"{T}/arms/cedar/suspend", WHY)
    assert "open arms have changed" in approve(clinic.committee, 4, expect=409)["detail"]
    assert statuses(clinic) == ["superseded", "rejected", "superseded", "stale"]
    clinic.assert_history_holds()


def test_floors_hold_when_the_open_arms_change(clinic):
    clinic.start(**DESIGN)
    propose(clinic.statistician)
    approve(clinic.committee, 1)
    clinic.committee.post(f"{T}/arms/cedar/suspend", WHY)
    assert shares(clinic) == [0.5, 0.5, 0]
    assert "'cedar' is suspended" in propose(clinic.statistician, expect=422)["detail"]
    propose(clinic.statistician, (0.7, 0.3))
    approve(clinic.committee, 2)
    clinic.committee.post(f"{T}/arms/cedar/reinstate", WHY)
    assert shares(clinic) == [0.677, 0.29, 0.033]
    clinic.enrol(5)
    clinic.assert_history_holds()


def test_a_proposal_may_be_made_while_its_look_waits_and_is_approved_after_it(clinic):
    clinic.start(**DESIGN, approval="committee")
    reach_a_look(clinic)
    propose(clinic.statistician)
    assert "look 1 first" in approve(clinic.committee, 1, expect=409)["detail"]
    clinic.committee.post(f"{T}/looks/1/approve", MEETING)
    clinic.committee.post(f"{T}/proposals/1/approve", MEETING)
    assert shares(clinic) == [0.4, 0.5, 0.1]
    clinic.assert_history_holds()


def test_whoever_has_read_outcomes_that_no_look_counted_must_wait_for_one(clinic):
    clinic.start(**DESIGN)
    reach_a_look(clinic)
    clinic.statistician.get(f"{T}/analysis")
    clinic.record(clinic.enrol(5))
    clinic.statistician.get(f"{T}/looks/1/outcomes")
    propose(clinic.statistician)
    clinic.statistician.get(f"{T}/analysis")
    assert "no look has counted" in propose(clinic.statistician, (0.4, 0.1, 0.5), expect=409)["detail"]
    propose(clinic.user("colleague", Grant("statistician")), (0.4, 0.1, 0.5))
    forgery = Forgery(clinic.bundle())
    forgery.find("plan.proposed", 1)["actor"] = "statistician"
    assert "had read outcomes" in str(armwise.verify(forgery.signed_with(clinic.service.keys)).failure)
    reach_a_look(clinic)
    propose(clinic.statistician)
    clinic.assert_history_holds()


def test_so_must_whoever_has_read_later_events(clinic):
    clinic.start(**DESIGN, outcome=RELAPSE, schedule=by_events([6], 40))
    clinic.enrol(30)
    go_to(clinic, 20)
    report(clinic, range(1, 7), event=True, days=5)
    assert looks(clinic) == [1]
    clinic.statistician.get(f"{T}/participants")
    propose(clinic.statistician)
    report(clinic, [9], event=True, days=5)
    clinic.statistician.get(f"{T}/participants")
    propose(clinic.statistician, (0.4, 0.1, 0.5), expect=409)


def other_proposal(forgery):
    forgery.find("plan.proposed")["results"]["shares"] = {"alder": 0.4, "birch": 0.1, "cedar": 0.5}


def other_plan(forgery):
    arms = forgery.find("plan.published", 1)["results"]["arms"]
    arms[1], arms[2] = arms[2], arms[1]


@pytest.mark.parametrize(
    ("forge", "failure"),
    [
        (other_proposal, "shares are not"),
        (other_plan, "shares are not"),
        (lambda forgery: (other_proposal(forgery), other_plan(forgery)), "odds are not"),
        (lambda forgery: forgery.entries.remove(forgery.find("proposal.approved")), "Nothing called for"),
        (lambda forgery: forgery.find("proposal.approved").update(actor="statistician"), "not allowed"),
    ],
)
def test_a_re_signed_history_with_an_altered_external_plan_fails(clinic, forge, failure):
    clinic.start(**DESIGN)
    propose(clinic.statistician)
    approve(clinic.committee, 1)
    clinic.enrol(10)
    forge(forgery := Forgery(clinic.bundle()))
    assert failure in str(armwise.verify(forgery.signed_with(clinic.service.keys)).failure)


def test_twins_that_differ_in_their_proposals_look_alike_to_blind_roles(tmp_path):
    def run(name, given):
        with closing((clinic := Clinic(Home(tmp_path / name))).service):
            clinic.start(**DESIGN)
            clinic.enrol(3)
            clinic.statistician.post(
                f"{T}/plans", {"shares": dict(zip(ARMS, given, strict=True)), "reason": name}
            )
            clinic.committee.post(f"{T}/proposals/1/approve", {"reason": name})
            return everything_readable(clinic)

    assert not told_apart(run("one", (0.4, 0.5, 0.1)), run("other", (0.6, 0.2, 0.2)))
