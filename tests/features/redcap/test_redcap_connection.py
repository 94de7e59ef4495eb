"""Setting the connection, the looks that wait for it, and what it writes back."""

import json
import re

import pytest
from sqlalchemy import update

import armwise
from armwise import scheduler
from armwise.storage import tables
from tests.support.histories import Forgery, run_eventful_trial
from tests.support.platforms import amend
from tests.support.processes import eventually
from tests.support.receivers import WebServer
from tests.support.redcap import TOKEN, Redcap, connect, field, findings, later, outcomes

WRITE_BACK = {"field": "allocation"}


def plan(clinic, trial="t"):
    return clinic.manager.get(f"/trials/{trial}")["plan"]


def actions(clinic):
    return [entry["action"] for entry in clinic.auditor.items("/trials/t/audit")]


def written(redcap):
    return {
        record: cells["allocation"] for (record, _, _), cells in redcap.rows.items() if "allocation" in cells
    }


def test_a_look_uses_what_redcap_holds_just_before_it(clinic, redcap):
    clinic.start()
    connect(clinic, redcap, every_minutes=1440)
    for id in clinic.enrol(29):
        redcap.enter(id, responded="0")
    later(clinic)
    redcap.enter("p1", responded="1")
    clinic.enrol(1)
    later(clinic, seconds=1)
    counted = {each["id"]: each["value"] for each in clinic.statistician.items("/trials/t/looks/1/outcomes")}
    assert (plan(clinic), counted["p1"]) == (2, 1)


def test_a_failed_pull_is_visible_and_holds_the_look_until_one_succeeds(either_clinic):
    clinic = either_clinic
    with Redcap(lambda: clinic.now) as redcap, WebServer() as web:
        clinic.admin.put(
            "/destinations/hook", {"webhook": {"url": web.url}, "events": ["pull.failed", "look.held"]}
        )
        clinic.start()
        connect(clinic, redcap, write_back=WRITE_BACK)
        for id in clinic.enrol(30):
            redcap.enter(id, responded="1")
        clinic.record(
            clinic.enrol(1) + [f"p{number}" for number in range(1, 29)], succeed=("alder", "birch", "cedar")
        )
        redcap.status = 500
        for _ in range(3):
            assert "REDCap answered 500" in later(clinic)[0]
        clinic.enrol(1)
        worklist = clinic.coordinator.get("/trials/t/worklist")
        assert (plan(clinic), worklist["next_look"]["waiting_for"]) == (1, "redcap")
        assert "500" in worklist["redcap"]["pull"]["failure"]
        assert "p1" not in str(clinic.admin.get("/trials/t/redcap")) + str(web.requests)
        assert [json.loads(body)["type"] for _, _, body in web.requests] == ["pull.failed", "look.held"]
        redcap.status = 200
        assert (later(clinic), plan(clinic)) == ([], 2)
        assert findings(clinic) == {"p31": "not_in_redcap", "p32": "not_in_redcap"}
    clinic.admin.call("DELETE", "/trials/t/redcap")
    assert [action for action in actions(clinic) if action.startswith(("redcap", "look"))] == [
        *("redcap.connected", "redcap.approved", "redcap.pull_failed", "look.held", "redcap.pulled"),
        *("look.taken", "redcap.written_back", "redcap.disconnected"),
    ]
    clinic.assert_history_holds()


def test_a_slow_redcap_holds_only_its_own_look(clinic, redcap):
    for trial in ("t", "other"):
        clinic.start(id=trial)
    connect(clinic, redcap)
    redcap.answering.clear()
    with scheduler.in_background(clinic.service):
        eventually(lambda: redcap.calls)
        for trial in ("t", "other"):
            clinic.record(clinic.enrol(30, trial), trial=trial)
        eventually(lambda: plan(clinic, "other") == 2)
        assert plan(clinic) == 1
        redcap.answering.set()
        eventually(lambda: plan(clinic) == 2)
    assert len(redcap.exports) == 2, "A pull that began before the look was due was taken for fresh."
    clinic.assert_history_holds()


def test_an_admin_alone_can_neither_learn_of_participants_nor_feed_the_trial(clinic, redcap):
    clinic.start()
    clinic.record(clinic.enrol(30)[1:])
    redcap.enter("p1", responded="1")
    first = clinic.admin.put("/trials/t/redcap", redcap.settings(write_back=WRITE_BACK))
    assert clinic.admin.post("/trials/t/redcap/check")["project_title"] == "Trial forms"
    clinic.admin.post("/trials/t/redcap/approve", {"version": first["version"]}, expect=403)
    assert not re.search("p[2-9]|alder|birch|cedar", str(redcap.calls))
    redcap.calls.clear()
    later(clinic)
    assert (redcap.exports, written(redcap), "p1" in outcomes(clinic), plan(clinic)) == ([], {}, False, 1)
    assert "approves" in clinic.manager.get("/trials/t/worklist")["next_look"]["explanation"]

    clinic.manager.post("/trials/t/redcap/approve", {"version": first["version"]})
    assert clinic.admin.put("/trials/t/redcap", redcap.settings(write_back=WRITE_BACK))["approved"]
    moved = {"url": f"{redcap.url}/elsewhere/", "field": "responded"}
    assert "token" in clinic.admin.put("/trials/t/redcap", moved, expect=422)["errors"]
    assert not clinic.admin.put("/trials/t/redcap", moved | {"token": TOKEN})["approved"]
    clinic.manager.post("/trials/t/redcap/approve", {"version": first["version"]}, expect=409)
    clinic.admin.call("DELETE", "/trials/t/redcap")
    later(clinic)
    assert plan(clinic) == 2
    assert not any(TOKEN.encode() in path.read_bytes() for path in clinic.home.folder.iterdir())
    clinic.assert_history_holds()


def test_a_check_names_what_is_wrong(clinic, redcap):
    clinic.start()
    redcap.events = {"entry_arm_1": ["entry"], "week_12_arm_1": ["result"]}
    for changes, cause in [
        ({"token": "F" * 32}, "Check the token"),
        ({"url": redcap.url}, "ends in /api/"),
        ({"field": "respond"}, "no field 'respond'"),
        ({"event": "week_21_arm_1"}, "Did you mean 'week_12_arm_1'"),
        ({"event": "week_12", "field": "responded___1"}, "not a checkbox"),
        ({"event": "week_12", "write_back": WRITE_BACK}, "`write_back.event`"),
    ]:
        clinic.admin.put("/trials/t/redcap", redcap.settings(**changes))
        assert cause in clinic.manager.post("/trials/t/redcap/check")["problem"]


def test_a_blinded_trial_writes_back_only_the_code(clinic, redcap):
    clinic.start(blinding="blinded")
    arm_codes = {"alder": "1", "birch": "2", "cedar": "3"}
    clinic.admin.put(
        "/trials/t/redcap", redcap.settings(write_back=WRITE_BACK | {"arm_codes": arm_codes}), expect=422
    )
    connect(clinic, redcap, write_back=WRITE_BACK)
    for id in clinic.enrol(6):
        redcap.enter(id)
    later(clinic, seconds=1)
    assert written(redcap) == {
        each["id"]: each["code"] for each in clinic.manager.items("/trials/t/participants")
    }
    assert not [arm for arm in arm_codes if arm in str(redcap.calls)]


def test_a_write_back_makes_no_record_overwrites_nothing_and_is_tried_again(clinic, redcap):
    redcap.events = {"entry_arm_1": ["entry"], "screening_arm_1": [], "week_12_arm_1": ["result"]}
    redcap.fields[1] = field("allocation", "entry", "radio", "1, Alder | 2, Birch | 3, Cedar")
    arm_codes = {"alder": "1", "birch": "2", "cedar": "3"}
    clinic.start()
    connect(
        clinic, redcap, event="week_12", write_back=WRITE_BACK | {"event": "entry", "arm_codes": arm_codes}
    )
    for id in clinic.enrol(6)[1:]:
        redcap.enter(id, "screening_arm_1")
    redcap.enter("p2", "entry_arm_1", allocation="9")
    redcap.locked, right = {"p3"}, {id: arm_codes[arm] for id, arm in clinic.arms().items()}
    later(clinic, seconds=1)
    assert written(redcap) == {"p2": "9"} | {id: right[id] for id in ("p4", "p5", "p6")}
    assert findings(clinic) == {"p1": "not_in_redcap", "p2": "field_taken", "p3": "write_refused"}
    redcap.enter("p1", "entry_arm_1"), redcap.enter("p2", "entry_arm_1", allocation=""), redcap.locked.clear()
    later(clinic)
    assert (written(redcap), findings(clinic)) == (right, {})
    assert {event for (_, event, _), cells in redcap.rows.items() if cells} == {"entry_arm_1"}


def test_a_redcap_that_refuses_every_record_is_not_hammered(clinic, redcap):
    clinic.start(sample_size=1000, schedule={"type": "counts", "at": [900]})
    connect(clinic, redcap, write_back=WRITE_BACK)
    redcap.locked = ids = {f"{number:04}" for number in range(600)}
    clinic.coordinator.post("/trials/t/cohorts", {"participants": [{"id": id} for id in ids]})
    for id in ids:
        redcap.enter(id)
    later(clinic)
    assert len(redcap.calls) < 100
    redcap.locked = set()
    later(clinic)
    assert written(redcap) == clinic.arms()


def test_an_enrolment_runs_the_same_statements_with_integrations_as_without(clinic, redcap):
    def statements():
        run = []
        with clinic.service.database.write() as connection:
            connection.connection.driver_connection.set_trace_callback(run.append)
        clinic.enrol(1)
        return [each.split()[:3] for each in run]

    clinic.start()
    clinic.enrol(1)
    without = statements()
    connect(clinic, redcap, write_back=WRITE_BACK)
    clinic.admin.put("/destinations/hook", {"webhook": {"url": redcap.url}})
    assert statements() == without
    assert ["INSERT", "INTO", "assignments"] in without
    assert not re.search("outbox|redcap|destinations", str(without))


def test_a_history_with_every_action_of_the_connection_verifies_after_closure(clinic, redcap):
    run_eventful_trial(clinic, close=False)
    connect(clinic, redcap, write_back=WRITE_BACK)
    redcap.enter("p1")
    later(clinic)
    clinic.manager.post("/trials/t/close", {"reason": "Done."})
    calls = len(redcap.calls)
    later(clinic)
    assert len(redcap.calls) == calls, "A closed trial went on pulling."
    clinic.assert_history_holds()


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ("redcap.approved", "had not been approved"),
        ("redcap.pull_failed", "Nothing was wrong"),
        ("redcap.pulled", "was not read before this look"),
    ],
)
def test_a_history_that_hides_a_step_does_not_verify(clinic, redcap, action, cause):
    clinic.start()
    connect(clinic, redcap)
    clinic.record(clinic.enrol(30))
    redcap.status = 500
    later(clinic)
    redcap.status = 200
    later(clinic)
    forgery = Forgery(clinic.bundle())
    assert "was held" in armwise.verify(forgery.signed_with(clinic.service.keys)).remarks[-1]
    forgery.find(action).update(action="unblinded_data.read", details={"what": "looks", "participant": None})
    assert cause in armwise.verify(forgery.signed_with(clinic.service.keys)).failure.reason


def test_a_connection_approved_behind_the_ledgers_back_is_noticed(clinic, redcap):
    clinic.start()
    clinic.admin.put("/trials/t/redcap", redcap.settings())
    with clinic.service.database.write() as connection:
        connection.execute(update(tables.redcap_links).values(approved=True))
    assert "REDCap" in clinic.auditor.get("/trials/t/audit/check")["problem"]


def test_an_added_arm_is_never_written_back_as_a_bare_id_among_codes(clinic, redcap):
    arm_codes = {"alder": "1", "birch": "2", "cedar": "3"}
    clinic.start()
    connect(clinic, redcap, write_back=WRITE_BACK | {"arm_codes": arm_codes})
    amend(clinic, add_arm={"id": "3"})
    for id in clinic.enrol(12):
        redcap.enter(id)
    later(clinic, seconds=1)
    failure = clinic.coordinator.get("/trials/t/worklist")["redcap"]["write"]["failure"]
    assert written(redcap) == {} and "has no code for '3'" in failure
    arm_codes |= {"3": "4", "elder": "5"}
    connect(clinic, redcap, write_back=WRITE_BACK | {"arm_codes": arm_codes})
    amend(clinic, add_arm={"id": "elder"})
    for id in clinic.enrol(12):
        redcap.enter(id)
    later(clinic, seconds=1)
    assert written(redcap) == {id: arm_codes[arm] for id, arm in clinic.arms().items()}
    assert {"4", "5"} <= {*written(redcap).values()}
