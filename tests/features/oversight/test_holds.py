"""Each pause is a hold of its own, and none tells a blind role about an arm."""

import pytest

from armwise.runtime.access import Grant
from tests.support.results import T
from tests.support.visitor import visitor, words

WHY = {"reason": "Safety."}


def pause(caller, reason="Safety.", **more):
    return caller.post(f"{T}/pause", {"reason": reason, **more})


def holders(trial):
    return [hold["by"] for hold in trial["holds"]]


@pytest.mark.parametrize("blinding", ["open", "blinded"])
@pytest.mark.parametrize("order", [("committee", "manager"), ("manager", "committee")])
def test_the_committees_resume_leaves_a_managers_pause_in_force(clinic, order, blinding):
    clinic.start(blinding=blinding)
    assert holders([pause(getattr(clinic, role)) for role in order][-1]) == list(order)
    trial = clinic.committee.post(f"{T}/resume", WHY)
    assert (trial["status"], holders(trial)) == ("paused", ["manager"])
    assert "hold" in clinic.committee.post(f"{T}/resume", WHY, expect=422)["errors"]
    clinic.assert_history_holds()
    assert clinic.manager.post(f"{T}/resume", WHY)["status"] == "enrolling"
    clinic.enrol(3)
    clinic.assert_history_holds()


def test_a_resume_lifts_the_callers_own_or_the_one_named(clinic):
    clinic.start()
    other, third = (clinic.user(name, Grant("manager")) for name in ("other", "third"))
    pause(clinic.manager, "No drug."), pause(clinic.manager, "No staff."), pause(clinic.manager, "No staff.")
    assert holders(pause(other)) == ["manager", "manager", "other"]
    third.post(f"{T}/resume", WHY, expect=422)
    (left,) = clinic.manager.post(f"{T}/resume", WHY)["holds"]
    (_, theirs) = pause(clinic.committee)["holds"]
    third.post(f"{T}/resume", WHY | {"hold": theirs["number"]}, expect=403)
    assert holders(third.post(f"{T}/resume", WHY | {"hold": left["number"]})) == ["committee"]
    third.post(f"{T}/resume", WHY | {"hold": left["number"]}, expect=409)
    clinic.assert_history_holds()


def test_the_page_names_who_paused_and_says_what_was_stored(clinic):
    clinic.start()
    pause(clinic.committee)
    manager = visitor(clinic, "manager")
    assert "Your pause is recorded" in manager.submit(f"{T}/manage", "pause", WHY)
    page = manager.submit(f"{T}/manage", "pause", WHY)
    assert "nothing was added" in page and "committee , for the committee" in page
    own = clinic.manager.get(T)["holds"][1]["number"]
    assert "still held" in manager.submit(f"{T}/manage", "resume", WHY | {"hold": own})


def seen_blind(clinic, trial):
    told = clinic.manager.get(f"/trials/{trial}")
    refusal = clinic.manager.send("POST", f"/trials/{trial}/resume", WHY)
    entries = clinic.auditor.items(f"/trials/{trial}/audit")[2:]
    return (
        [told[name] for name in ("status", "paused_because", "holds", "plan")],
        (refusal.status_code, refusal.json["detail"]),
        [(each["action"], each["details"], each["withheld"]) for each in entries],
    )


@pytest.mark.parametrize("changes", [{"control": "alder"}, {"arms": [{"id": "alder"}, {"id": "birch"}]}])
def test_a_suspension_that_halts_enrolment_looks_like_any_pause_by_the_committee(clinic, changes):
    for id in ("t", "u"):
        clinic.start(id=id, blinding="blinded", **changes)
    assert clinic.committee.post(f"{T}/arms/alder/suspend", WHY)["arms"][0]["status"] == "suspended"
    clinic.committee.post("/trials/u/pause", WHY)
    assert seen_blind(clinic, "t") == seen_blind(clinic, "u")
    assert "Reinstate it" in clinic.committee.post(f"{T}/resume", WHY, expect=409)["detail"]
    clinic.committee.post(f"{T}/arms/alder/reinstate", WHY)
    clinic.committee.post("/trials/u/resume", WHY)
    assert seen_blind(clinic, "t") == seen_blind(clinic, "u") and clinic.enrol(6)
    clinic.assert_history_holds()
    clinic.assert_history_holds("u")


def test_a_committees_pause_does_not_raise_the_bounds_as_a_suspension_does(clinic):
    bounds = {}
    for id, steps in (
        ("t", ("pause", "resume")),
        ("u", ()),
        ("v", ("arms/alder/suspend", "arms/alder/reinstate")),
    ):
        clinic.start(id=id, blinding="blinded", control="alder", analysis={"spending": "pocock"})
        for step in steps:
            clinic.committee.post(f"/trials/{id}/{step}", WHY)
        clinic.record(clinic.enrol(30, id), trial=id)
        clinic.tick()
        bounds[id] = clinic.statistician.get(f"/trials/{id}/analysis")["stages"][0]["efficacy_bound"]
    assert bounds["t"] == bounds["u"] < bounds["v"]
    assert "alder was suspended" in words(clinic.statistician.send("GET", "/trials/v/analysis/report").text)


def test_resuming_a_trial_that_a_suspension_halted_names_who_can_act(clinic):
    clinic.start(control="alder")
    clinic.committee.post(f"{T}/arms/alder/suspend", WHY)
    detail = clinic.manager.post(f"{T}/resume", WHY, expect=409)["detail"]
    assert "committee" in detail and "Nobody" not in detail


def test_a_statisticians_reason_for_an_amendment_is_hidden_until_closure(clinic):
    clinic.start(sites=["north"])
    for role, site in (("statistician", "east"), ("manager", "west")):
        change = {"add_site": site, "approval_reference": "A1", "reason": f"Birch leads, says the {role}."}
        getattr(clinic, role).post(f"{T}/amendments", change)
    seen = [
        clinic.manager.send("GET", f"{T}/amendments").text,
        clinic.auditor.send("GET", f"{T}/audit").text,
        clinic.bundle("auditor").decode(),
        visitor(clinic, "manager").get(f"{T}/manage").text,
    ]
    assert all("says the manager" in text and "says the statistician" not in text for text in seen)
    clinic.assert_history_holds()
    clinic.manager.post(f"{T}/close", WHY)
    assert "says the statistician" in clinic.manager.send("GET", f"{T}/amendments").text


def test_a_holds_number_does_not_count_the_entries_before_it(clinic):
    clinic.start()
    for id in clinic.enrol(5):
        clinic.record([id])
    assert [hold["number"] for hold in pause(clinic.manager)["holds"]] == [1]
