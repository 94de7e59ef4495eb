"""Entering the assignments that a restore lost."""

import io
from datetime import datetime
from urllib.parse import quote
from zoneinfo import ZoneInfo

import openpyxl
import pytest

import armwise
from armwise.ledger import records
from armwise.runtime.access import Grant
from tests.support.entry import RELAPSE
from tests.support.histories import Forgery
from tests.support.linear import personalised
from tests.support.protocols import protocol
from tests.support.restores import (
    DESIGN,
    LOST,
    WHY,
    close,
    enrol,
    enter,
    everyone,
    lose_35_across_a_look,
    person,
    preview,
    records_of,
    resume,
)

AS_IT_WAS = ("id", "sequence", "arm", "code", "assigned_at", "site", "strata")


def facts(participants):
    return [[each.get(name) for name in AS_IT_WAS] for each in participants.values()]


def ways(answer):
    return [each["way"] for each in answer["assignments"]]


def lose_ten(clinic, restorer, **design):
    """The restored clinic, and the records of numbers 11 to 20."""
    clinic.start(**DESIGN | design)
    enrol(clinic, 1, 10)
    backup = restorer.back_up(clinic)
    enrol(clinic, 11, 20)
    return restorer.restore(backup, clinic), list(everyone(clinic).values())[10:]


@pytest.mark.slow
@pytest.mark.parametrize("source", ["bundle", "records"])
def test_lost_assignments_are_entered_as_they_were_and_unblinding_names_the_right_drug(
    either_clinic, restorer, source
):
    backup = lose_35_across_a_look(either_clinic, restorer)
    truth = everyone(either_clinic)
    content = either_clinic.bundle() if source == "bundle" else records_of(reversed(truth.values()))
    clinic = restorer.restore(backup, either_clinic)
    refusal = clinic.unblinder.post("/trials/t/participants/p70/unblind", WHY, expect=404)
    assert "was lost and has not been entered" in refusal["detail"]

    shown = preview(clinic.statistician, content, expect=200)
    assert (shown["entered"], clinic.manager.get("/trials/t")["enrolled"]) == (False, 40)
    done = enter(clinic.statistician, content)
    assert done["assignments"] == shown["assignments"]
    assert ways(done) == ["redrawn"] * 20 + ["as_recorded"] * 15
    found = everyone(clinic)
    assert facts(found) == facts(truth)
    assert found["p60"]["probabilities"] == truth["p60"]["probabilities"]
    for id, each in list(truth.items())[40:]:
        assert clinic.unblinder.post(f"/trials/t/participants/{id}/unblind", WHY)["arm"] == each["arm"]
        assert clinic.pharmacist.get(f"/trials/t/codes/{each['code']}")["participant"] == id
    again = preview(clinic.statistician, content, f"confirm={shown['confirm']}", expect=200)
    assert again["assignments"] == [] and again["already_known"] >= 35
    assert clinic.manager.get("/trials/t")["status"] == "paused"
    assert "lost in a restore" in clinic.auditor.get("/trials/t/assignments/p70")["explanation"]

    # The look is taken again, on the participants that the lost one had.
    clinic.wait(days=1)
    clinic.record(list(truth), succeed=("alder", "birch"))
    resume(clinic)
    assert clinic.tick() == ["look 1 ran and plan 2 was published"]
    looks = [each.statistician.get("/trials/t/looks/1")["arms"] for each in (either_clinic, clinic)]
    assert [[arm["n"] for arm in arms] for arms in looks] == [[arm["n"] for arm in looks[0]]] * 2
    assert (
        clinic.coordinator.post("/trials/t/participants", person(70), expect=200)["code"]
        == truth["p70"]["code"]
    )
    enrol(clinic, 76, 80)
    clinic.assert_history_holds()
    close(clinic)
    clinic.assert_history_holds()
    assert clinic.statistician.get("/trials/t/analysis")["outcomes"] <= 65
    assert "left out of comparisons: 15" in clinic.statistician.send("GET", "/trials/t/analysis/report").text


def test_a_blind_bundle_gives_those_who_can_be_drawn_again_and_never_a_guess(clinic, restorer):
    backup = lose_35_across_a_look(clinic, restorer)
    truth, bundle = everyone(clinic), clinic.bundle("auditor")
    restored = restorer.restore(backup, clinic)
    done = enter(restored.pharmacist, bundle)
    assert [each["id"] for each in done["left_out"]] == list(truth)[60:]
    assert done["also_lost"] == {"outcomes.recorded": 1, "look.taken": 1, "plan.published": 1}
    assert ways(enter(restored.pharmacist, records_of(truth.values()))) == ["as_recorded"] * 15
    assert facts(everyone(restored)) == facts(truth)
    restored.assert_history_holds()


def test_what_blind_roles_are_told_does_not_depend_on_what_the_lost_look_did(clinic, restorer):
    """With no arm dropped every later draw would agree, and counting them would tell that."""
    clinic.start(**DESIGN)
    enrol(clinic, 1, 55)
    backup = restorer.back_up(clinic)
    enrol(clinic, 56, 60)
    clinic.wait(days=1)
    clinic.record(list(clinic.arms()))
    assert clinic.tick()
    enrol(clinic, 61, 65)
    restored = restorer.restore(backup, clinic)
    for content in (clinic.bundle(), records_of(everyone(clinic).values())):
        assert ways(preview(restored.pharmacist, content)) == ["redrawn"] * 5 + ["as_recorded"] * 5
    enter(restored.pharmacist, content)
    entries = restored.auditor.items("/trials/t/audit")
    (entry,) = [each for each in entries if each["action"] == records.LOST_ENTERED]
    seen = str([entry, restored.coordinator.get("/trials/t/participants/p58")])
    assert not any(word in seen for word in ("alder", "birch", "cedar", "masses"))
    assert sum(each["details"].get("what") == "lost assignments" for each in entries) == 5


def test_those_enrolled_while_a_look_waits_for_follow_up_still_count(clinic, restorer):
    clinic.start(**DESIGN)
    enrol(clinic, 1, 55)
    backup = restorer.back_up(clinic)
    enrol(clinic, 56, 65)
    clinic.wait(days=3)
    enrol(clinic, 66, 68)
    restored, content = restorer.restore(backup, clinic), records_of(everyone(clinic).values())
    assert ways(preview(restored.pharmacist, content)) == ["redrawn"] * 10 + ["as_recorded"] * 3
    until = f"same_plan_until={quote(restored.now.isoformat())}"
    assert ways(enter(restored.pharmacist, content, until)) == ["redrawn"] * 13


def test_a_look_at_a_time_to_event_could_have_run_as_soon_as_its_boundary_was_reached(clinic, restorer):
    clinic.start(**DESIGN | {"outcome": RELAPSE})
    enrol(clinic, 1, 55)
    backup = restorer.back_up(clinic)
    enrol(clinic, 56, 65)
    restored, content = restorer.restore(backup, clinic), records_of(everyone(clinic).values())
    assert ways(enter(restored.pharmacist, content)) == ["redrawn"] * 5 + ["as_recorded"] * 5
    restored.assert_history_holds()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda row, rows: {"arm": "birch" if row["arm"] == "alder" else "alder"}, "give another arm"),
        (lambda row, rows: {"arm": "elm"}, "Unknown arm"),
        (lambda row, rows: {"code": "0000-0000"}, "No secret that this trial has"),
        (lambda row, rows: {"code": "é"}, "Give their code"),
        (lambda row, rows: {"code": rows[0]["code"]}, "same code"),
        (lambda row, rows: {"id": rows[0]["id"]}, "same id"),
        (lambda row, rows: {"id": "p1"}, "already, with other data"),
        (lambda row, rows: {"site": "east"}, "add it again first"),
        (lambda row, rows: {"assigned_at": "2031-01-01T09:00Z"}, "in the future"),
        (lambda row, rows: {"assigned_at": "2029-01-01T09:00Z"}, "before the backup's end"),
        (lambda row, rows: {"assigned_at": "2030-01-01 11:00"}, "names no time zone"),
        (lambda row, rows: {"assigned_at": "1/2/2030"}, "is not a time"),
    ],
)
def test_a_mistake_in_the_records_is_named_by_its_row_and_nothing_is_entered(
    clinic, restorer, change, message
):
    restored, rows = lose_ten(clinic, restorer)
    rows[4] |= change(rows[4], rows)
    refusal = preview(restored.pharmacist, records_of(rows), "confirm=x", expect=422)
    assert list(refusal["errors"]) == ["Row 6"] and message in refusal["detail"]
    assert restored.manager.get("/trials/t")["enrolled"] == 10


def test_a_gap_is_refused_unless_accepted_and_can_be_filled_later_even_after_resuming(clinic, restorer):
    restored, rows = lose_ten(clinic, restorer)
    north = records_of([each for each in rows if each["site"] == "north"])
    local = restored.user("local", Grant("pharmacist", sites=("north",)))
    preview(local, records_of(rows), expect=403)
    assert "numbers: 12, 15 and 18" in preview(local, north, expect=422)["detail"]
    assert ways(enter(restored.pharmacist, north, "despite_gaps=true")) == ["redrawn"] + ["as_recorded"] * 6
    resume(restored)
    enrol(restored, 21, 22)
    assert "paused first" in preview(restored.pharmacist, records_of(rows), expect=409)["detail"]
    restored.manager.post("/trials/t/pause", WHY)
    late = enter(restored.pharmacist, records_of(rows))["assignments"]
    assert [each["assigned_at"] for each in late] == [rows[index]["assigned_at"] for index in (1, 4, 7)]
    assert {each["follow_up_from"] for each in late} == {everyone(restored)["p22"]["assigned_at"]}
    assert all(restored.arms()[each["id"]] == each["arm"] for each in rows)
    close(restored)
    restored.assert_history_holds()


def test_a_workbook_with_local_times_and_retyped_codes_is_read(clinic, restorer):
    restored, rows = lose_ten(clinic, restorer)
    book, content = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["id", "site", "sex", "arm", "code", "assigned_at"])
    for each in rows:
        local = datetime.fromisoformat(each["assigned_at"]).astimezone(ZoneInfo("Asia/Tokyo"))
        said = each["id"], each["site"].title(), each["strata"]["sex"], each["arm"].upper()
        book.active.append([*said, each["code"].lower().replace("-", ""), local.replace(tzinfo=None)])
    book.save(content)
    enter(restored.pharmacist, content.getvalue(), "zone=Asia/Tokyo")
    assert facts(everyone(restored)) == facts(everyone(clinic))


def test_more_than_a_ledger_entry_holds_are_entered_together(clinic, restorer):
    clinic.start(blinding="blinded", sample_size=2000, schedule={"type": "counts", "at": [1500]})
    backup = restorer.back_up(clinic)
    for count in (1000, 100):
        clinic.enrol(count)
    restored = restorer.restore(backup, clinic)
    assert ways(enter(restored.pharmacist, clinic.bundle("auditor"))) == ["redrawn"] * 1100
    assert restored.arms() == clinic.arms()
    restored.assert_history_holds()


def test_only_what_the_preview_showed_is_entered(clinic, restorer):
    restored, rows = lose_ten(clinic, restorer)
    confirm = preview(restored.pharmacist, records_of(rows))["confirm"]
    enter(restored.statistician, records_of(rows[:3]))
    refusal = preview(restored.pharmacist, records_of(rows), f"confirm={confirm}", expect=409)
    assert "Preview it again" in refusal["detail"] and len(restored.arms()) == 13
    assert ways(enter(restored.pharmacist, records_of(rows))) == ["redrawn"] * 7
    restored.assert_history_holds()


@pytest.mark.parametrize("source", ["bundle", "json"])
def test_allocations_by_hand_on_either_side_of_the_restore_do_not_upset_the_draws(clinic, restorer, source):
    def allocate(clinic, number):
        body = {"participant": person(number), "arm": "alder", "allocated_at": clinic.now.isoformat()}
        clinic.pharmacist.post("/trials/t/emergency-allocations", body | WHY)

    clinic.start(**DESIGN)
    backup = restorer.back_up(clinic)
    enrol(clinic, 1, 3)
    allocate(clinic, 4)
    enrol(clinic, 5, 12)
    restored = restorer.restore(backup, clinic)
    allocate(restored, 99)
    if source == "bundle":
        done = enter(restored.pharmacist, clinic.bundle())
    else:
        rows = [
            {"participant": person(each["sequence"]), "by_hand": not each["randomised"]}
            | {name: each[name] for name in ("arm", "code", "assigned_at")}
            for each in everyone(clinic).values()
        ]
        confirm = restored.pharmacist.post(LOST, {"assignments": rows})["confirm"]
        done = restored.pharmacist.post(f"{LOST}?confirm={confirm}", {"assignments": rows}, expect=201)
    assert ways(done) == ["redrawn"] * 3 + ["by_hand"] + ["redrawn"] * 8
    assert restored.arms() == clinic.arms() | {"p99": "alder"}
    close(restored)
    restored.assert_history_holds()


@pytest.mark.slow
@pytest.mark.parametrize("blinding", ["blinded", "open"])
@pytest.mark.parametrize("source", ["bundle", "records"])
def test_a_backup_taken_straight_after_a_restore_can_be_restored_in_its_turn(
    clinic, restorer, blinding, source
):
    second, rows = lose_ten(clinic, restorer, blinding=blinding)
    enter(second.pharmacist, records_of(rows))
    backup = restorer.back_up(second)
    resume(second)
    enrol(second, 21, 45)
    truth = everyone(second)
    third = restorer.restore(backup, second)
    done = enter(third.pharmacist, second.bundle() if source == "bundle" else records_of(truth.values()))
    assert ways(done) == ["redrawn"] * 25 and facts(everyone(third)) == facts(truth)
    close(third)
    third.assert_history_holds()


def test_after_the_same_backup_is_restored_again_both_lost_stretches_can_be_entered(clinic, restorer):
    clinic.start(**DESIGN)
    enrol(clinic, 1, 10)
    backup = restorer.back_up(clinic)
    enrol(clinic, 11, 20)
    second = restorer.restore(backup, clinic)
    enter(second.pharmacist, clinic.bundle())
    resume(second)
    enrol(second, 21, 25)
    truth, third = everyone(second), restorer.restore(backup, second)
    expected = ["redrawn"] * 10 + ["as_recorded"] * 5
    assert (
        "despite_unknown_codes" in preview(third.pharmacist, records_of(truth.values()), expect=422)["detail"]
    )
    assert (
        ways(preview(third.pharmacist, records_of(truth.values()), "despite_unknown_codes=true")) == expected
    )
    assert ways(enter(third.pharmacist, second.bundle())) == expected
    assert facts(everyone(third)) == facts(truth)
    fourth = restorer.restore(restorer.back_up(third), third)
    close(fourth)
    fourth.assert_history_holds()


def test_what_an_earlier_restore_lost_is_not_taken_for_the_next_draw_of_a_later_one(clinic, restorer):
    second, first_rows = lose_ten(clinic, restorer)
    resume(second)
    enrol(second, 11, 13, "q")
    backup = restorer.back_up(second)
    enrol(second, 14, 16, "q")
    third = restorer.restore(backup, second)
    done = enter(third.pharmacist, records_of([*everyone(second).values(), *first_rows]))
    assert ways(done) == ["as_recorded"] * 10 + ["redrawn"] * 3
    close(third)
    third.assert_history_holds()


def test_someone_who_was_enrolled_again_is_reported_and_the_rest_are_entered(clinic, restorer):
    restored, _ = lose_ten(clinic, restorer)
    resume(restored)
    enrol(restored, 11, 11)
    restored.manager.post("/trials/t/pause", WHY)
    done = enter(restored.statistician, clinic.bundle())
    assert [each["id"] for each in done["left_out"]] == ["p11"] and ways(done) == ["as_recorded"] * 9


def test_a_covariate_rule_is_followed_and_filling_the_trial_is_shown_first(clinic, restorer):
    clinic.start(**personalised("suplinucb", sample_size=30, schedule={"every": 15}))
    backup = restorer.back_up(clinic)
    for age in (30, 60):
        clinic.enrol(15, covariates={"age": age})
    restored = restorer.restore(backup, clinic)
    assert preview(restored.statistician, clinic.bundle())["ends_enrolment"]
    assert ways(enter(restored.statistician, clinic.bundle())) == ["redrawn"] * 30
    assert restored.manager.get("/trials/t")["status"] == "follow_up"
    odds = [[each["probabilities"] for each in everyone(one).values()] for one in (restored, clinic)]
    assert odds[0] == odds[1] and restored.arms() == clinic.arms()
    restored.assert_history_holds()


def test_a_trial_that_was_activated_after_the_backup_can_have_its_assignments_back(clinic, restorer):
    clinic.manager.post("/trials", protocol(**DESIGN))
    backup = restorer.back_up(clinic)
    clinic.manager.post("/trials/t/activate")
    enrol(clinic, 1, 5)
    restored = restorer.restore(backup, clinic)
    restored.manager.post("/trials/t/activate")
    restored.manager.post("/trials/t/pause", WHY)
    assert ways(enter(restored.statistician, clinic.bundle())) == ["as_recorded"] * 5
    assert facts(everyone(restored)) == facts(everyone(clinic))
    restored.assert_history_holds()


def test_only_this_trials_own_whole_bundle_is_taken_and_only_after_a_restore(clinic, restorer):
    restored, rows = lose_ten(clinic, restorer)
    bundle = clinic.bundle()
    assert "never been restored" in preview(clinic.statistician, bundle, expect=409)["detail"]
    clinic.start(id="other")
    for content, message in (
        (bundle.replace(rows[-1]["code"].encode(), b"0000-0000"), "does not verify"),
        (b"\n".join(bundle.splitlines()[:-2]), "does not verify"),
        (clinic.bundle(trial="other"), "not 't'"),
    ):
        assert message in preview(restored.statistician, content, expect=400)["detail"]
    for role in ("manager", "coordinator", "unblinder", "auditor", "committee"):
        preview(getattr(restored, role), bundle, expect=403)


@pytest.mark.parametrize("forged", ["arm", "turn", "secret", "code"])
def test_a_forged_lost_assignment_fails_to_verify(clinic, restorer, forged):
    restored, rows = lose_ten(clinic, restorer)
    enter(restored.pharmacist, records_of(rows))
    close(restored)
    forgery = Forgery(restored.bundle())
    assert armwise.verify(forgery.signed_with(restored.service.keys))
    entry = forgery.find(records.LOST_ENTERED)
    original = entry["details"]["participants"][-1]["original"]
    if forged == "arm":
        last = entry["results" if "arm" in entry["results"]["participants"][-1] else "arms"]["participants"][
            -1
        ]
        last["arm"] = "birch" if last["arm"] == "alder" else "alder"
    elif forged == "code":
        original["way"], entry["results"]["participants"][-1]["masses"] = "as_recorded", []
        entry["personal"]["participants"][-1]["code"] = rows[0]["code"]
    else:
        original["sequence" if forged == "turn" else "secret"] += 1
    failure = armwise.verify(io.BytesIO(forgery.signed_with(restored.service.keys).read())).failure
    assert failure.entry == forgery.entries.index(entry) + 1
