from armwise.runtime.access import Grant
from tests.support.protocols import protocol


def test_a_draft_can_be_edited_until_activation_freezes_it(either_clinic):
    manager = either_clinic.manager
    draft = manager.post("/trials", protocol(), expect=201)
    assert (draft["status"], draft["boundaries"], draft["plan"]) == ("draft", [30, 60, 120], None)
    manager.get("/trials/t/plans/current", expect=404)
    assert (
        "draft" in either_clinic.coordinator.post("/trials/t/participants", {"id": "a"}, expect=409)["detail"]
    )
    manager.put("/trials/t", draft["protocol"] | {"sample_size": 200})
    active = manager.post("/trials/t/activate")
    assert (active["status"], active["boundaries"][-1], active["plan"]) == ("enrolling", 200, 1)
    assert "frozen" in manager.put("/trials/t", protocol(), expect=409)["detail"]
    assert manager.post("/trials/t/activate") == active
    either_clinic.assert_history_holds()


def test_an_id_is_used_once_and_kept(either_clinic):
    manager = either_clinic.manager
    manager.post("/trials", protocol(title="First"))
    manager.post("/trials", protocol(title="Second"), expect=409)
    assert "id" in manager.put("/trials/t", protocol(id="u"), expect=422)["errors"]
    assert manager.get("/trials/t")["protocol"]["title"] == "First"


def test_a_calendar_that_starts_in_the_past_is_not_activated(clinic):
    clinic.manager.post(
        "/trials", protocol(schedule={"type": "calendar", "at": ["2029-12-31"], "timezone": "UTC"})
    )
    assert "has passed" in clinic.manager.post("/trials/t/activate", expect=409)["detail"]


def test_the_list_holds_only_the_trials_that_a_grant_reaches(either_clinic):
    clinic = either_clinic
    for id in "abcde":
        clinic.manager.post("/trials", protocol(id=id, sites=["north"] if id in "ab" else []))

    def listed(caller):
        return "".join(trial["id"] for trial in caller.items("/trials?limit=1"))

    assert listed(clinic.manager) == "abcde"
    assert listed(clinic.user("some", Grant("auditor", ["b", "e"]))) == "be"
    assert listed(clinic.user("no site", Grant("coordinator"))) == "cde"
    assert listed(clinic.user("north", Grant("coordinator", sites=["north"]))) == "ab"


def test_a_grant_for_one_trial_does_not_reveal_which_others_exist(clinic):
    clinic.start()
    limited = clinic.user("limited", Grant("manager", ["mine"]))
    assert limited.get("/trials/t", expect=403) == limited.get("/trials/absent", expect=403)
    limited.post("/trials", protocol(id="theirs"), expect=403)
    limited.post("/trials", protocol(id="mine"), expect=201)
    clinic.manager.get("/trials/absent", expect=404)


def test_closure_waits_for_every_outcome_and_then_locks_them(either_clinic):
    clinic = either_clinic
    clinic.start()
    ids = clinic.enrol(5)
    clinic.record(ids[:3])
    assert "reason" in clinic.manager.post("/trials/t/close", {}, expect=422)["errors"]
    assert clinic.manager.post("/trials/t/close", {"reason": "Funding ended."}, expect=409)["pending"] == 2
    for id in ids[3:]:
        clinic.coordinator.put(f"/trials/t/participants/{id}/outcome", {"status": "missing"})
    assert clinic.manager.post("/trials/t/close", {"reason": "Funding ended."})["status"] == "closed"
    clinic.coordinator.put("/trials/t/participants/p1/outcome", {"value": 1, "reason": "Typo."}, expect=409)
    clinic.coordinator.post("/trials/t/participants", {"id": "late"}, expect=409)
    clinic.manager.post("/trials/t/activate", expect=409)
    clinic.assert_history_holds()


def test_the_plan_in_force_can_be_asked_for_any_time(either_clinic):
    clinic = either_clinic
    clinic.start()
    clinic.record(clinic.enrol(30))
    clinic.wait(hours=2)
    clinic.tick()
    path = "/trials/t/plans/current?at=2030-01-01T"
    clinic.auditor.get(path + "08:59:59Z", expect=404)
    assert clinic.auditor.get(path + "11:59:59%2B01:00")["number"] == 1
    assert clinic.auditor.get(path + "11:00:00Z")["number"] == 2
    assert "zone" in clinic.auditor.get(path + "11:00:00", expect=422)["detail"]


def test_registering_a_design_that_could_hardly_drop_an_arm_gives_a_warning(clinic):
    assert clinic.manager.post("/trials", protocol(policy={"rule": "textbook"}))["warnings"]
    assert clinic.manager.put("/trials/t", protocol(sample_size=2000, schedule={}))["warnings"] == []
