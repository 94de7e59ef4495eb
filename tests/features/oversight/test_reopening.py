"""The committee takes back an end that a look called for."""

import pytest

import armwise
from tests.support.contacts import RELAPSE, TWO_ARMS, WHY, T, by_events, go_to, looks, report, standing
from tests.support.histories import Forgery
from tests.support.protocols import ARMS

REOPEN, ALL = f"{T}/reopen", WHY | {"keep_arms": list(ARMS)}
MEETING = WHY | {"meeting_date": "2030-01-01"}


def end_at_the_first_look(clinic, succeed=("alder",), **design):
    clinic.start(**{"blinding": "blinded"} | design)
    clinic.record(clinic.enrol(30), succeed)
    assert looks(clinic) == [1]


def statuses(clinic):
    return [arm["status"] for arm in clinic.committee.get(f"{T}/plans/current")["arms"]]


def test_a_lone_winner_is_overridden_and_the_trial_runs_on_to_its_size(either_clinic):
    end_at_the_first_look(clinic := either_clinic)
    assert standing(clinic) == (True, "winner", False)
    assert "two or more" in clinic.committee.post(REOPEN, WHY, expect=422)["detail"]
    assert clinic.committee.post(REOPEN, WHY | {"keep_arms": ["alder", "birch"]})["status"] == "enrolling"
    assert statuses(clinic) == ["open", "open", "dropped"] and standing(clinic) == (False, None, False)
    look = clinic.committee.get(f"{T}/looks/1")
    assert (
        look["effect"] == {"dropped": ["cedar"], "ending": None}
        and "took that end back" in look["explanation"]
    )
    clinic.committee.post(REOPEN, ALL, expect=409)
    clinic.record(clinic.enrol(90), ("birch",))
    analysis = clinic.statistician.get(f"{T}/analysis")
    assert (analysis["ending"], [each["outcomes"] for each in analysis["stages"]]) == (
        "sample_size",
        [30, 90],
    )
    assert "not ended by a look" in clinic.committee.post(REOPEN, ALL, expect=409)["detail"]
    clinic.assert_history_holds()
    assert "took back the end at look 1" in clinic.statistician.send("GET", f"{T}/analysis/report").text
    assert clinic.committee.send("GET", f"{T}/looks/1/closed-report").status_code == 200


def test_an_open_trials_auditor_can_follow_arms_that_come_back(clinic):
    end_at_the_first_look(clinic, blinding="open")
    clinic.committee.post(REOPEN, ALL)
    clinic.enrol(9)
    clinic.assert_history_holds()


def test_no_test_is_undone_and_no_alpha_comes_back(clinic):
    end_at_the_first_look(
        clinic, ("birch",), control="alder", policy={"type": "fixed"}, analysis={"spending": "pocock"}
    )
    before = clinic.statistician.get(f"{T}/analysis")
    assert before["ending"] == "efficacy"
    assert clinic.committee.post(f"{REOPEN}/preview", {})["shown_better"] == ["birch"]
    clinic.committee.post(REOPEN, WHY | {"keep_arms": ["alder", "cedar"]})
    clinic.manager.post(f"{T}/stop", WHY)
    after = clinic.statistician.get(f"{T}/analysis")
    assert standing(clinic) == (True, "stopped", True)
    assert after["stages"] == before["stages"] and [arm["rejected"] for arm in after["arms"]] == [True, False]
    clinic.assert_history_holds()


def test_an_arm_that_an_earlier_look_dropped_stays_dropped(clinic):
    end_at_the_first_look(clinic, ("alder", "birch"), schedule={"at": [30, 90]})
    clinic.record(clinic.enrol(60), ("alder",))
    assert looks(clinic) == [1, 2] and statuses(clinic) == ["open", "dropped", "dropped"]
    assert "'cedar' is not one" in clinic.committee.post(REOPEN, ALL, expect=422)["detail"]
    assert clinic.manager.get(T)["status"] == "follow_up"


def test_a_pause_stands_again_and_a_skipped_boundary_has_its_look(clinic):
    end_at_the_first_look(clinic, approval="committee")
    clinic.record(clinic.enrol(30), ("alder",))
    clinic.manager.post(f"{T}/pause", WHY)
    clinic.committee.post(f"{T}/looks/1/approve", MEETING)
    preview = clinic.committee.post(f"{REOPEN}/preview", {"keep_arms": list(ARMS)})
    assert (preview["boundaries_reached"], preview["effect"]["status"]) == ([2], "paused")
    clinic.committee.post(REOPEN, ALL | {"fingerprint": "0" * 64}, expect=409)
    assert clinic.committee.post(REOPEN, ALL | {"fingerprint": preview["effect"]["fingerprint"]})["holds"]
    assert looks(clinic) == [1, 2]
    clinic.committee.post(f"{T}/looks/2/approve", MEETING)
    assert standing(clinic) == (True, "winner", False)
    assert "No look ran at" not in clinic.statistician.send("GET", f"{T}/analysis/report").text
    clinic.assert_history_holds()


def test_an_end_that_the_committee_chose_is_for_good_and_so_is_closure(clinic):
    end_at_the_first_look(clinic, (), approval="committee")
    clinic.committee.post(f"{T}/looks/1/override", MEETING | ALL | {"end_enrolment": True})
    assert "called for no end" in clinic.committee.post(REOPEN, ALL, expect=409)["detail"]
    clinic.manager.post(f"{T}/close", WHY)
    assert "closed" in clinic.committee.post(REOPEN, ALL, expect=409)["detail"]


@pytest.mark.parametrize(("size", "status"), [(60, "follow_up"), (90, "enrolling")])
def test_looks_by_events_go_on_until_the_final_one_which_cannot_be_taken_back(clinic, size, status):
    design = TWO_ARMS | {"control": "birch", "analysis": {"futility": 0}}
    clinic.start(**design, outcome=RELAPSE, sample_size=size, schedule=by_events([20], 40))
    clinic.enrol(60)
    go_to(clinic, 30)
    alder, birch = ([int(id[1:]) for id, arm in clinic.arms().items() if arm == own] for own in ARMS[:2])
    report(clinic, alder[:22], event=True, days=10)
    report(clinic, birch, event=False, days=15)
    assert looks(clinic) == [1] and standing(clinic)[1] == "control_alone"
    both = WHY | {"keep_arms": ["alder", "birch"]}
    assert clinic.committee.post(REOPEN, both)["status"] == status
    assert standing(clinic)[:2] == (False, "sample_size" if size == 60 else None)
    report(clinic, birch[:22], event=True, days=20)
    assert looks(clinic) == [1, 2] and standing(clinic)[1] == "final"
    assert "No alpha is left" in clinic.committee.post(REOPEN, both, expect=409)["detail"]
    clinic.assert_history_holds()


def test_blind_roles_learn_neither_the_reason_nor_the_arms(clinic):
    end_at_the_first_look(clinic)
    clinic.committee.post(REOPEN, ALL)
    (entry,) = (each for each in clinic.auditor.items(f"{T}/audit") if each["action"] == "trial.reopened")
    assert entry["details"] == {"look": 1, "enrolling": True, "unplanned": True}


def test_a_re_signed_reopening_with_other_arms_fails(clinic):
    end_at_the_first_look(clinic)
    clinic.committee.post(REOPEN, ALL)
    forgery = Forgery(clinic.bundle())
    forgery.find("trial.reopened")["results"]["keep_arms"].pop()
    assert "open arms are not" in str(armwise.verify(forgery.signed_with(clinic.service.keys)).failure)
