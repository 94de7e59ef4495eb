import io

import pytest

from armwise import verify
from armwise.runtime.access import Grant

WHY = {"reason": "Two deaths on birch."}
MEETING = WHY | {"meeting_date": "2030-01-01"}
APPROVED = {"reason": "Slow recruitment.", "approval_reference": "REC 30/17"}


def try_enrolling(clinic, expect, id="x", **fields):
    return clinic.coordinator.post("/trials/t/participants", {"id": id, **fields}, expect=expect)


def statuses(plan):
    return [arm["status"] for arm in plan["arms"]]


def test_a_pause_binds_the_next_enrolment_but_not_a_retry_an_outcome_or_a_look(either_clinic):
    clinic = either_clinic
    clinic.start()
    ids = clinic.enrol(30)
    clinic.manager.post("/trials/t/pause", {}, expect=422)
    assert clinic.manager.post("/trials/t/pause", WHY)["status"] == "paused"
    assert try_enrolling(clinic, 409)["detail"] == "Enrolment is paused."
    try_enrolling(clinic, 200, "p1")
    clinic.record(ids)
    assert clinic.tick()
    assert clinic.manager.post("/trials/t/resume", WHY)["status"] == "enrolling"
    try_enrolling(clinic, 201)
    clinic.manager.post("/trials/t/resume", WHY, expect=409)
    clinic.assert_history_holds()


def test_only_the_committee_lifts_its_own_pause_and_its_reason_stays_hidden(clinic):
    clinic.start()
    clinic.manager.post("/trials/t/pause", {"reason": "No stock."})
    clinic.committee.post("/trials/t/pause", WHY)
    assert clinic.manager.post("/trials/t/resume", {"reason": "Stock is back."})["status"] == "paused"
    clinic.manager.post("/trials/t/resume", {"reason": "Stock is back."}, expect=403)
    clinic.committee.post("/trials/t/resume", WHY)
    entries = [entry["details"] for entry in clinic.auditor.items("/trials/t/audit?after=3")]
    assert [(each["unplanned"], each.get("reason")) for each in entries] == [
        (True, "No stock."),
        (True, None),
        (True, "Stock is back."),
        (True, None),
    ]
    clinic.assert_history_holds()


def test_sites_are_paused_added_and_closed_one_at_a_time(either_clinic):
    clinic = either_clinic
    clinic.start(sites=["north", "south"], stratify_by_site=True)
    clinic.enrol(1, site="south")
    clinic.manager.post("/trials/t/pause", WHY | {"site": "north"})
    assert "paused at the site" in try_enrolling(clinic, 409, site="north")["detail"]
    try_enrolling(clinic, 422, site="east")
    clinic.manager.post("/trials/t/amendments", APPROVED | {"add_site": "east"})
    try_enrolling(clinic, 201, site="east")
    trial = clinic.manager.post("/trials/t/amendments", APPROVED | {"close_site": "south"})
    assert [site["status"] for site in trial["sites"]] == ["paused", "closed", "open"]
    assert (trial["status"], trial["protocol"]["sites"]) == ("enrolling", ["north", "south"])
    try_enrolling(clinic, 409, "y", site="south")
    clinic.record(["p1"])
    assert [
        each["details"]["approval_reference"] for each in clinic.manager.items("/trials/t/amendments")
    ] == ["REC 30/17"] * 2
    clinic.assert_history_holds()


def test_only_a_future_look_moves_and_it_keeps_its_place(either_clinic):
    clinic = either_clinic
    clinic.start(schedule={"type": "calendar", "at": ["2030-02-01", "2030-04-01"], "timezone": "UTC"})

    def move(boundary, to, expect):
        change = {"move_look": {"boundary": boundary, "to": f"{to}T01:00:00+01:00"}}
        return clinic.manager.post("/trials/t/amendments", APPROVED | change, expect=expect)

    clinic.tick()
    assert "before 2030-04-01" in move(1, "2030-04-01", 422)["detail"]
    move(1, "2029-12-01", 422)
    move(3, "2030-05-01", 409)
    assert move(1, "2030-01-15", 200)["boundaries"] == ["2030-01-15T00:00:00Z", "2030-04-01T00:00:00Z"]
    assert clinic.tick() == []
    clinic.wait(days=14)
    assert clinic.tick()
    move(1, "2030-03-01", 409)
    clinic.assert_history_holds()


@pytest.mark.parametrize("change", [{}, {"add_site": "a", "close_site": "b"}, {"control": "birch"}])
def test_everything_else_stays_frozen(clinic, change):
    clinic.start(sites=["b"])
    clinic.manager.post("/trials/t/amendments", APPROVED | change, expect=422)


@pytest.mark.parametrize("design", [{}, {"blinding": "blinded", "policy": {"allocation": "weighted"}}])
def test_a_suspended_arm_gets_nobody_through_a_look_until_it_is_reinstated(either_clinic, design):
    clinic = either_clinic
    clinic.start(**design)
    ids = clinic.enrol(12)
    assert statuses(clinic.committee.post("/trials/t/arms/birch/suspend", WHY)) == [
        "open",
        "suspended",
        "open",
    ]
    clinic.committee.post("/trials/t/arms/birch/suspend", WHY, expect=409)
    clinic.record(ids + clinic.enrol(18))
    assert clinic.tick()
    clinic.enrol(10)
    on_birch = [id for id, arm in clinic.arms().items() if arm == "birch"]
    assert set(on_birch) < set(ids)
    clinic.coordinator.post(
        f"/trials/t/participants/{on_birch[0]}/withdraw", {"from": "treatment", "reason": "Moved."}
    )
    clinic.coordinator.put(
        f"/trials/t/participants/{on_birch[1]}/outcome", {"status": "withdrawn", "reason": "Left."}
    )
    assert [each["participant"] for each in clinic.pharmacist.items("/trials/t/on-closed-arms")] == on_birch[
        2:
    ]
    clinic.committee.post("/trials/t/arms/birch/reinstate", {"reason": "Unrelated."})
    assert "birch" in {clinic.arms()[id] for id in clinic.enrol(19)}
    assert (b"birch" in clinic.bundle("auditor").split(b"arm.suspended")[1]) == (not design)
    clinic.assert_history_holds()


def test_suspensions_that_leave_no_choice_pause_enrolment_rather_than_assign_without_a_draw(clinic):
    clinic.start()
    clinic.record(clinic.enrol(30))
    for arm in ("alder", "birch", "cedar"):
        clinic.committee.post(f"/trials/t/arms/{arm}/suspend", WHY)
    assert clinic.tick()
    clinic.committee.post("/trials/t/arms/alder/reinstate", WHY)
    assert try_enrolling(clinic, 409)["detail"] == "Enrolment is paused."
    clinic.committee.post("/trials/t/arms/cedar/reinstate", WHY)
    try_enrolling(clinic, 201)
    clinic.assert_history_holds()


def test_an_early_stop_ends_enrolment_for_good_and_stays_blind(clinic):
    clinic.start(blinding="blinded")
    clinic.record(clinic.enrol(30))
    assert clinic.committee.post("/trials/t/stop", WHY)["status"] == "follow_up"
    assert clinic.tick() == []
    try_enrolling(clinic, 409)
    clinic.committee.post("/trials/t/resume", WHY, expect=409)
    assert b"Two deaths" not in clinic.bundle("auditor")
    assert any("stepped in" in remark for remark in verify(io.BytesIO(clinic.bundle("auditor"))).remarks)
    clinic.assert_history_holds()


def await_committee(clinic, succeed=("alder", "birch"), **design):
    clinic.start(approval="committee", **design)
    clinic.record(clinic.enrol(30), succeed=succeed)
    assert clinic.tick() == ["look 1 ran and waits for the committee"]


def test_a_waiting_look_changes_nothing_holds_later_looks_and_is_never_approved_by_time(either_clinic):
    clinic = either_clinic
    await_committee(clinic)
    later = clinic.enrol(30)
    assert "cedar" in {clinic.arms()[id] for id in later}
    clinic.record(later, succeed=("alder", "birch"))
    clinic.wait(days=14, seconds=-1)
    try_enrolling(clinic, 201)
    clinic.wait(seconds=1)
    assert clinic.tick() == []
    assert "committee" in try_enrolling(clinic, 409, "y")["detail"]
    clinic.committee.post("/trials/t/looks/1/approve", WHY | {"meeting_date": "2030-02-01"}, expect=422)
    assert statuses(clinic.committee.post("/trials/t/looks/1/approve", MEETING)) == [
        "open",
        "open",
        "dropped",
    ]
    clinic.committee.post("/trials/t/looks/1/approve", MEETING, expect=409)
    try_enrolling(clinic, 201, "y")
    assert clinic.tick() == ["look 2 ran and waits for the committee"]
    first, second = clinic.committee.items("/trials/t/looks")
    assert (first["decision"]["override"], second["awaiting_committee"]) == (None, True)
    clinic.assert_history_holds()


def test_an_override_decides_which_arms_the_next_look_starts_from(clinic):
    await_committee(clinic)
    plan = clinic.committee.post("/trials/t/looks/1/override", MEETING | {"keep_arms": ["alder", "cedar"]})
    assert statuses(plan) == ["open", "dropped", "open"]
    assert b"keep_arms" not in clinic.bundle("auditor")
    clinic.record(clinic.enrol(30), succeed=("cedar",))
    clinic.tick()
    assert [arm["dropped"] for arm in clinic.committee.get("/trials/t/looks/2")["arms"]] == [
        False,
        True,
        False,
    ]
    clinic.committee.post(
        "/trials/t/looks/2/override", MEETING | {"keep_arms": ["alder", "birch"]}, expect=422
    )
    clinic.assert_history_holds()


@pytest.mark.parametrize(
    ("decision", "extra", "status"),
    [
        ("approve", {}, "follow_up"),
        ("override", {"keep_arms": ["alder", "birch"]}, "enrolling"),
        ("override", {"keep_arms": ["alder", "birch"], "end_enrolment": True}, "follow_up"),
        ("override", {"keep_arms": ["birch"]}, "follow_up"),
    ],
)
def test_a_look_that_would_end_enrolment_waits_too(clinic, decision, extra, status):
    await_committee(clinic, succeed=("alder",))
    assert clinic.manager.get("/trials/t")["status"] == "enrolling"
    clinic.committee.post(f"/trials/t/looks/1/{decision}", MEETING | extra)
    assert clinic.manager.get("/trials/t")["status"] == status
    clinic.assert_history_holds()


def test_a_suspension_while_a_look_waits_neither_reveals_nor_loses_its_decision(clinic):
    await_committee(clinic)
    assert statuses(clinic.committee.post("/trials/t/arms/birch/suspend", WHY)) == [
        "open",
        "suspended",
        "open",
    ]
    assert statuses(clinic.committee.post("/trials/t/looks/1/approve", MEETING)) == [
        "open",
        "suspended",
        "dropped",
    ]
    clinic.assert_history_holds()


def test_an_override_cannot_drop_the_control_and_is_the_committees_alone(clinic):
    await_committee(clinic, control="alder")
    override = "/trials/t/looks/1/override", MEETING | {"keep_arms": ["birch", "cedar"]}
    assert "control" in clinic.committee.post(*override, expect=422)["detail"]
    clinic.user("another", Grant("committee", ["u"])).post(*override, expect=403)


def test_suspending_the_control_pauses_enrolment(clinic):
    clinic.start(control="alder")
    clinic.committee.post("/trials/t/arms/alder/suspend", WHY)
    try_enrolling(clinic, 409)


def test_a_look_that_enrolment_outran_is_marked_as_lapsed(clinic):
    await_committee(clinic)
    assert not clinic.committee.get("/trials/t/looks/1")["lapsed"]
    clinic.enrol(90)
    assert clinic.committee.get("/trials/t/looks/1")["lapsed"]
    clinic.assert_history_holds()
