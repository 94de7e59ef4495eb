"""A token with too few rights gets less from REDCap in silence. No look may run on that."""

import uuid

import pytest

from tests.support.redcap import Redcap, connect, findings, later, outcomes


def in_a_group(redcap):
    redcap.group, redcap.groups = 331, {f"p{number}": 331 for number in range(1, 29)}


def with_hashed_ids(redcap):
    redcap.fields[0]["identifier"], redcap.limited = "y", {"entry"}


def without_the_outcome(redcap):
    redcap.fields[2]["identifier"], redcap.limited = "y", {"result"}


def plan(clinic):
    return clinic.manager.get("/trials/t")["plan"]


@pytest.mark.parametrize(
    ("limit", "cause"),
    [
        (in_a_group, "is in a data access group"),
        (with_hashed_ids, "Full Data Set export rights for the form 'entry'"),
        (without_the_outcome, "left 'responded' out"),
    ],
)
def test_what_a_check_sees_also_holds_the_look_until_it_is_put_right(either_clinic, limit, cause):
    clinic = either_clinic
    with Redcap(lambda: clinic.now) as redcap:
        clinic.start()
        connect(clinic, redcap)
        ids = clinic.enrol(30)
        clinic.record(ids[:28])
        for id in ids:
            redcap.enter(id, responded="1" if id in ids[28:] else "")
        limit(redcap)
        problem = clinic.admin.post("/trials/t/redcap/check")["problem"]
        assert cause in problem
        assert (set(later(clinic)), set(later(clinic))) == ({problem}, {problem})
        waiting_for = clinic.manager.get("/trials/t/worklist")["next_look"]["waiting_for"]
        assert (plan(clinic), waiting_for, findings(clinic)) == (1, "redcap", {})
        redcap.group, redcap.limited = None, set()
        assert clinic.admin.post("/trials/t/redcap/check")["ok"]
        assert (later(clinic), plan(clinic)) == ([], 2)
    assert len(clinic.statistician.items("/trials/t/looks/1/outcomes")) == 30
    clinic.assert_history_holds()


def test_a_group_is_seen_before_the_project_has_a_record(clinic, redcap):
    clinic.start()
    clinic.admin.put("/trials/t/redcap", redcap.settings())
    in_a_group(redcap)
    assert "data access group" in clinic.admin.post("/trials/t/redcap/check")["problem"]


def test_ids_that_only_look_like_a_groups_or_like_hashes_are_pulled(clinic, redcap):
    ids = [uuid.UUID(int=7**40).hex, "331-1"]
    redcap.fields[0]["identifier"] = "y"
    clinic.start()
    clinic.coordinator.post("/trials/t/cohorts", {"participants": [{"id": id} for id in ids]})
    connect(clinic, redcap)
    for id in ids:
        redcap.enter(id, responded="1")
    assert clinic.admin.post("/trials/t/redcap/check")["ok"]
    assert (later(clinic), outcomes(clinic)) == ([], dict.fromkeys(ids, 1))


@pytest.mark.parametrize("limit", [in_a_group, with_hashed_ids])
def test_a_write_back_does_not_call_a_record_absent_that_it_cannot_see(clinic, redcap, limit):
    clinic.start()
    connect(clinic, redcap, write_back={"field": "allocation"})
    for id in clinic.enrol(29):
        redcap.enter(id)
    limit(redcap)
    later(clinic)
    health = clinic.manager.get("/trials/t/redcap")
    assert health["write"]["failure"] == health["pull"]["failure"] is not None
    assert (findings(clinic), any(redcap.rows.values())) == ({}, False)
