"""A file's preview names what it overwrites and skips, and its commit does just that."""

import io

import pytest

from armwise.features.imports import cohort_files
from armwise.features.participants import outcomes
from armwise.runtime.access import Grant
from tests.support.protocols import BINARY
from tests.support.visitor import boxes, problems, visitor, words

UPLOAD = "/trials/t/upload"
FILE = b"id,responded\np1,11.5\np2,22.5\np3,\np4,44.5\np5,55.5\n"


def send(caller, route, content, expect=(200, 201), **options):
    return caller.post(f"/trials/t/{route}", data=content, query_string=options, expect=expect)


def correct(clinic, id, value):
    clinic.coordinator.put(f"/trials/t/participants/{id}/outcome", {"value": value, "reason": "Checked."})


def value_of(clinic, id):
    return (clinic.coordinator.get(f"/trials/t/participants/{id}")["outcome"] or {}).get("value")


def start(clinic):
    """FILE overwrites p1, agrees on p2, lacks p3, is too late for p4, and is news of p5."""
    clinic.start(outcome=BINARY | {"type": "continuous"})
    clinic.enrol(5)
    correct(clinic, "p1", 987.25)
    correct(clinic, "p2", 22.5)
    clinic.coordinator.post("/trials/t/participants/p4/withdraw", {"from": "follow_up", "reason": "Moved."})


def test_a_preview_lists_overwrites_and_skips_and_shows_stored_values_only_with_results(clinic):
    start(clinic)
    preview = send(clinic.coordinator, "outcomes", FILE, dry_run=True, reason="Lab.")["preview"]
    (overwrite,) = preview["overwrites"]
    assert [overwrite[name] for name in ("row", "id", "outcome", "recorded_by")] == [
        2,
        "p1",
        11.5,
        "coordinator",
    ]
    assert preview["skipped_rows"] == [
        {"row": 4, "id": "p3", "why": "no_value"},
        {"row": 5, "id": "p4", "why": "withdrawn"},
    ]
    page = visitor(clinic, "coordinator").submit(
        UPLOAD, "preview", {"kind": "outcomes", "file": (io.BytesIO(FILE), "lab.csv")}
    )
    assert "2 p1 Recorded coordinator" in page and "5 p4 The participant has withdrawn" in page
    assert "987" not in page and "stored_value" not in overwrite
    both = clinic.user("both", Grant("coordinator"), Grant("statistician"))
    preview = send(both, "outcomes", FILE, dry_run=True, reason="Lab.")["preview"]
    assert preview["overwrites"][0]["stored_value"] == 987.25


def test_rows_of_other_events_and_instances_are_listed_as_skipped(clinic):
    clinic.start()
    clinic.enrol(1)
    content = b"id,redcap_event_name,redcap_repeat_instance,responded\np1,base,1,0\np1,end,1,0\np1,end,2,1\n"
    answer = send(clinic.coordinator, "outcomes", content, dry_run=True, event="end", instance="last")
    skipped = [(each["row"], each["why"]) for each in answer["preview"]["skipped_rows"]]
    assert skipped == [(2, "other_event"), (3, "other_instance")] and "overwrites" not in answer["preview"]


def test_a_long_list_of_skipped_rows_is_cut_short_but_keeps_the_withdrawals(clinic):
    start(clinic)
    content = b"id,responded\n" + b"".join(b"x%d,\n" % n for n in range(1500)) + b"p4,1\n"
    preview = send(clinic.coordinator, "outcomes", content, dry_run=True)["preview"]
    assert (len(preview["skipped_rows"]), preview["more_skipped_rows"]) == (1000, 501)
    assert preview["skipped_rows"][-1] == {"row": 1502, "id": "p4", "why": "withdrawn"}


@pytest.mark.parametrize("id", ["p1", "p2", "p5"])
def test_a_commit_never_undoes_a_correction_made_since_its_preview(either_clinic, id):
    clinic = either_clinic
    start(clinic)
    preview = send(clinic.coordinator, "outcomes", FILE, dry_run=True, reason="Lab.")["preview"]
    correct(clinic, id, 7)
    send(clinic.coordinator, "outcomes", FILE, 409, reason="Lab.", fingerprint=preview["fingerprint"])
    assert value_of(clinic, id) == 7


def test_a_refusal_that_tests_a_guess_is_recorded_as_a_read(clinic):
    start(clinic)
    before = len(clinic.auditor.items("/trials/t/audit"))
    send(clinic.coordinator, "outcomes", b"id,responded\np1,5\n", 409, reason="Lab.", fingerprint="made up")
    (read,) = clinic.auditor.items("/trials/t/audit")[before:]
    assert (read["actor"], read["details"]["what"]) == ("coordinator", "comparison of outcomes")


def test_a_correction_in_the_moment_before_the_lock_is_noticed_too(clinic, monkeypatch):
    start(clinic)
    preview = send(clinic.coordinator, "outcomes", FILE, dry_run=True, reason="Lab.")["preview"]

    def after_a_colleague(*arguments):
        monkeypatch.undo()
        correct(clinic, "p2", 7)
        return outcomes.changing(*arguments)

    monkeypatch.setattr(outcomes, "changing", after_a_colleague)
    send(clinic.coordinator, "outcomes", FILE, 409, reason="Lab.", fingerprint=preview["fingerprint"])
    assert (value_of(clinic, "p2"), value_of(clinic, "p5")) == (7, None)


def test_an_unrelated_outcome_leaves_a_preview_good_and_a_retry_changes_nothing(clinic):
    start(clinic)
    preview = send(clinic.coordinator, "outcomes", FILE, dry_run=True, reason="Lab.")["preview"]
    correct(clinic, "p3", 7)
    options = {"reason": "Lab.", "fingerprint": preview["fingerprint"]}
    send(clinic.coordinator, "outcomes", FILE.replace(b"55.5", b"5"), 409, **options)
    assert [send(clinic.coordinator, "outcomes", FILE, **options)["recorded"] for _ in range(2)] == [2, 0]


def test_the_console_records_nothing_unseen_and_asks_why_beside_the_overwrites(clinic):
    start(clinic)
    coordinator = visitor(clinic, "coordinator")
    shown = coordinator.post(UPLOAD, "record", {"kind": "outcomes", "file": (io.BytesIO(FILE), "lab.csv")})
    assert "Check before recording" in shown.text and value_of(clinic, "p5") is None
    refused = coordinator.post(UPLOAD, "record", boxes(shown))
    assert "Give a “Reason”" in problems(refused)[0] and "Outcomes that this overwrites" in refused.text
    assert "Recorded 2" in coordinator.submit(UPLOAD, "record", boxes(refused) | {"reason": "Lab."})
    assert clinic.coordinator.get("/trials/t/participants/p1")["outcome"]["reason"] == "Lab."


def test_a_cohort_is_shown_again_if_a_colleague_has_enrolled_one_of_it(either_clinic):
    clinic = either_clinic
    clinic.start()
    coordinator = visitor(clinic, "coordinator")
    file = {"kind": "participants", "file": (io.BytesIO(b"id\na\nb\nc\n"), "new.csv")}
    shown = coordinator.post(UPLOAD, "preview", file)
    clinic.coordinator.post("/trials/t/participants", {"id": "b"})
    again = coordinator.post(UPLOAD, "record", boxes(shown))
    assert again.status_code == 409 and list(clinic.arms()) == ["b"]
    assert "To randomise 2" in words(again.text) and "3 b Already enrolled" in words(again.text)
    clinic.coordinator.post("/trials/t/participants", {"id": "unrelated"})
    assert "Randomised 2" in coordinator.submit(UPLOAD, "record", boxes(again))
    twice = coordinator.submit(UPLOAD, "record", boxes(again))
    assert "The file changed nothing" in twice and f"a {clinic.arms()['a']}" in twice


def test_a_lookalike_enrolled_in_the_moment_before_the_lock_refuses_the_cohort(clinic, monkeypatch):
    clinic.start()

    def after_a_colleague(*arguments):
        monkeypatch.undo()
        clinic.coordinator.post("/trials/t/participants", {"id": "P-007"})
        return cohort_files.enrol_cohort(*arguments)

    monkeypatch.setattr(cohort_files, "enrol_cohort", after_a_colleague)
    assert "looks like" in send(clinic.coordinator, "cohorts", b"id\nP-7\n", 422)["errors"]["Row 2"][0]
    assert list(clinic.arms()) == ["P-007"]
