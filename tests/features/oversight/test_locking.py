"""Locking the data before unblinding, and unlocking them."""

import io

import armwise
from armwise.features.audit.key_replacement import replace_key
from armwise.features.recovery.recording import record_restore
from armwise.runtime.access import Grant, system_actor
from armwise.trial.progress import locks
from armwise.trial.state import TrialState
from tests.support.followed import Cohort, outcome, times
from tests.support.redcap import connect, later, outcomes
from tests.support.results import T, analysis, close, report_words, run_batches
from tests.support.visitor import visitor, words

WHY = {"reason": "Blind review."}
OUTCOME = f"{T}/participants/p1/outcome"
CORRECTION = {"status": "missing", "reason": "Not in the notes."}
TIMED = {
    "outcome": outcome("death", "time_to_event", "later", 400, contact_days=30),
    "control": "alder",
    "blinding": "blinded",
    "schedule": {"at": [50], "counting": "events", "final": 100},
}


def locked_trial(clinic, **design):
    clinic.start(**{"control": "alder", "blinding": "blinded", **design})
    clinic.record(clinic.enrol(24), succeed=["birch"])
    return clinic.manager.post(f"{T}/lock", WHY)


def actions(clinic):
    return [each["action"] for each in clinic.statistician.items(f"{T}/audit")]


def test_a_lock_ends_enrolment_and_unblinds_nobody(clinic):
    trial = locked_trial(clinic)
    assert (trial["status"], trial["locked"]) == ("follow_up", True)
    assert clinic.manager.post(f"{T}/lock", WHY) == trial
    assert actions(clinic).count("trial.locked") == 1
    clinic.manager.get(f"{T}/analysis", expect=403)
    assert "arm" not in clinic.manager.get(f"{T}/participants/p1")
    assert b'"secret"' not in clinic.bundle("auditor").split(b"\n", 1)[1]
    assert "arm" in clinic.unblinder.post(f"{T}/participants/p1/unblind", {"reason": "Ill."})
    clinic.assert_history_holds()
    close(clinic)
    assert clinic.manager.get(f"{T}/analysis")["status"] == "final"
    for step in ("lock", "unlock"):
        clinic.manager.post(f"{T}/{step}", WHY, expect=409)
    clinic.coordinator.put(OUTCOME, CORRECTION | {"approval_reference": "TSC 4"})
    clinic.assert_history_holds()


def test_nothing_changes_locked_data(clinic):
    locked_trial(clinic)
    before, site = actions(clinic), clinic.coordinator
    by_hand = {"participant": {"id": "late"}, "arm": "alder", "allocated_at": clinic.now.isoformat(), **WHY}
    rows = {"outcomes": [{"participant": "p1", "status": "missing"}], **WHY}
    refusals = [
        site.put(OUTCOME, CORRECTION, expect=409),
        site.post(f"{T}/outcomes", rows, expect=409),
        site.post(f"{T}/participants/p1/withdraw", {"from": "data_use", **WHY}, expect=409),
        site.post(f"{T}/participants/p1/randomised-in-error", WHY, expect=409),
        clinic.pharmacist.post(f"{T}/emergency-allocations", by_hand, expect=409),
    ]
    assert all("locked" in each["detail"] for each in refusals), refusals
    site.post(f"{T}/participants", {"id": "late"}, expect=409)
    clinic.manager.post(f"{T}/amendments", {"sample_size": 200, "approval_reference": "1", **WHY}, expect=409)
    reads = "unblinded_data.read"
    assert [each for each in actions(clinic) if each != reads] == [each for each in before if each != reads]


def test_a_lock_waits_for_outcomes_and_an_unlock_for_a_lock(clinic):
    clinic.start()
    clinic.enrol(3)
    assert clinic.manager.post(f"{T}/lock", WHY, expect=409)["pending"] == 3
    clinic.manager.post(f"{T}/unlock", WHY, expect=409)
    assert clinic.manager.get(T)["status"] == "enrolling"


def test_the_report_shows_an_unlock_and_what_followed(clinic):
    locked_trial(clinic)
    for _ in range(2):
        assert not clinic.manager.post(f"{T}/unlock", {"reason": "A site mixed up two records."})["locked"]
    clinic.coordinator.put(OUTCOME, CORRECTION)
    clinic.manager.post(f"{T}/lock", WHY)
    close(clinic)
    report = report_words(clinic)
    assert "A site mixed up two records." in report
    assert "unlocked once" in report
    assert "between the first lock and closure: 1." in report
    assert "had seen unblinded data" not in report
    clinic.assert_history_holds()


def test_an_unlock_by_someone_who_saw_results_is_named_and_its_reason_hidden(clinic):
    locked_trial(clinic)
    analysis(clinic)
    clinic.statistician.post(f"{T}/unlock", {"reason": "Birch looks too good."})
    assert "had seen unblinded data" in " ".join(analysis(clinic)["cautions"])
    assert b"too good" not in clinic.bundle("auditor")
    clinic.assert_history_holds()


def test_reopening_ends_with_the_first_lock(clinic):
    clinic.start(control="alder")
    run_batches(clinic, {"alder": 0, "birch": 1, "cedar": 1}, 60)
    reopening = {"keep_arms": ["alder", "birch"]}
    clinic.committee.post(f"{T}/reopen/preview", reopening)
    for step in ("lock", "unlock"):
        clinic.manager.post(f"{T}/{step}", WHY)
        assert "locked" in clinic.committee.post(f"{T}/reopen", reopening | WHY, expect=409)["detail"]


def test_follow_up_and_looks_end_at_the_first_lock(clinic):
    cohort = Cohort(clinic, {"death": times(60, 90, 90)}, **TIMED)
    cohort.enrol(90)
    cohort.wait(25)
    clinic.manager.post(f"{T}/lock", WHY)
    at_the_lock = analysis(clinic)
    assert at_the_lock["status"] == "final"
    for page in ("", "/worklist", "/manage", "/lock", "/looks", "/participants", "/analysis/report"):
        assert visitor(clinic, "statistician").get(T + page).status_code == 200
    assert b"cuts_short" not in clinic.bundle("auditor")
    clinic.manager.post(f"{T}/unlock", WHY)
    cohort.wait(100)  # these events would have been enough for a look
    clinic.wait(days=100)  # and these days would have left everyone overdue for contact
    close(clinic)
    assert clinic.manager.get(T)["looks"] == 0
    for then, now in zip(at_the_lock["arms"], analysis(clinic)["arms"], strict=True):
        assert now["events"] - then["events"] <= 2  # a site's calendar may be a day ahead
    assert "locked before unblinding, with participants still in follow-up" in report_words(clinic)
    clinic.assert_history_holds()


def test_a_lock_does_not_tell_a_blind_manager_who_had_an_early_event(clinic):
    answers = []
    for trial, died in (("a", ["p1", "p2"]), ("b", ["p1"])):
        clinic.start(id=trial, outcome=outcome("died", "binary", "lower", 28))
        clinic.enrol(2, trial)
        clinic.record(died, succeed=["alder", "birch", "cedar"], trial=trial)
        refusal = clinic.manager.post(f"/trials/{trial}/lock", WHY, expect=409)
        answers.append((refusal["detail"], refusal["pending"]))
    assert answers[0] == answers[1]


def test_the_verifier_refuses_a_change_to_locked_data(clinic, monkeypatch):
    locked_trial(clinic)
    with monkeypatch.context() as lax:
        lax.setattr(locks, "require_allowed", lambda *_: None)
        lax.setattr(TrialState, "require_approval_if_closed", lambda *_: None)
        clinic.coordinator.put(OUTCOME, CORRECTION)
    for role in ("statistician", "auditor"):
        assert not armwise.verify(io.BytesIO(clinic.bundle(role)))


def test_pulls_wait_for_an_unlock(clinic, redcap):
    clinic.start()
    clinic.enrol(1)
    connect(clinic, redcap)
    redcap.enter("p1", responded="1")
    later(clinic)
    clinic.manager.post(f"{T}/lock", WHY)
    redcap.enter("p1", responded="0")
    clinic.manager.post(f"{T}/redcap/pull", expect=409)
    later(clinic)
    assert outcomes(clinic) == {"p1": 1}
    clinic.manager.post(f"{T}/unlock", WHY)
    later(clinic)
    assert outcomes(clinic) == {"p1": 0}
    clinic.assert_history_holds()


def test_a_lot_can_be_recalled_but_no_kit_given(clinic):
    clinic.start(blinding="blinded", supply="kits")
    clinic.pharmacist.post(f"{T}/kits/generate", {"per_arm": 5, "lot": "L1"})
    clinic.record(clinic.enrol(2))
    clinic.manager.post(f"{T}/lock", WHY)
    refusal = clinic.coordinator.post(f"{T}/participants/p1/kits", {"visit": "week 4"}, expect=409)
    assert "locked" in refusal["detail"]
    clinic.pharmacist.post(f"{T}/recalls", {"lot": "L1", **WHY})
    assert "kits.recalled" in actions(clinic)
    clinic.assert_history_holds()


def test_a_restore_and_a_new_key_leave_the_data_locked(clinic):
    locked_trial(clinic)
    replace_key(clinic.service, system_actor("tests", "admin"))
    assert "key.replaced" in actions(clinic)
    record_restore(clinic.service)
    for role in ("manager", "coordinator", "statistician", "auditor"):  # a restore ends everyone's tokens
        setattr(clinic, role, clinic.user(f"{role}2", Grant(role, sites=("all",) * (role == "coordinator"))))
    assert "trial.restored" in actions(clinic)
    clinic.coordinator.put(OUTCOME, CORRECTION, expect=409)
    close(clinic)
    clinic.assert_history_holds()


def test_a_locked_practice_trial_keeps_its_time(clinic):
    clinic.start()
    clinic.manager.post(f"{T}/copy", {"id": "drill", "practice": True})
    for step, body in (("activate", None), ("clock", {"days": 1}), ("lock", WHY)):
        clinic.manager.post(f"/trials/drill/{step}", body)
    assert "locked" in clinic.manager.post("/trials/drill/clock", {"days": 1}, expect=409)["detail"]


def test_the_console_says_what_a_lock_would_do(clinic):
    clinic.start()
    clinic.record(clinic.enrol(6))
    user, page = visitor(clinic, "manager"), f"{T}/lock"
    assert page in user.get(f"{T}/manage").text
    assert "Enrolment would end for good, at 6 of 120" in words(user.get(page).text)
    user.submit(page, "lock", WHY, expect=422)
    assert "Unlocking would do this" in user.submit(page, "lock", WHY | {"sure": "yes"})
    record = visitor(clinic, "coordinator").get(f"{T}/participant?id=p1").text
    assert "ask a manager to unlock" in record
    assert "Correct the outcome" not in record
    assert "Lock them again" in user.submit(page, "unlock", WHY)
