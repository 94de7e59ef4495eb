"""Entering contacts, events and deaths."""

import pytest

from tests.support.entry import WHY, T, outcomes_of, report, start_following

FREE, EVENT, DIED = {"event": False}, {"event": True}, {"competing": True}


@pytest.fixture
def trial(clinic):
    return start_following(clinic)


def send(clinic, *rows, expect=200, **more):
    listed = [{"participant": id, **said} for id, said in rows]
    return clinic.coordinator.post(f"{T}/outcomes", {"outcomes": listed, **more}, expect=expect)


def entries(clinic, action="outcomes.recorded"):
    return [each["details"] for each in clinic.auditor.items(f"{T}/audit?action={action}")]


def test_contacts_and_then_an_event_need_no_reason_and_a_retry_adds_nothing(either_clinic):
    clinic = start_following(either_clinic)
    for said in (
        FREE | {"days": 30},
        FREE | {"on": "2030-03-02"},
        EVENT | {"days": 60},
        EVENT | {"days": 60},
    ):
        answer = report(clinic, "p1", **said)["outcome"]
    shown = {name: answer.get(name) for name in ("value", "event", "competing", "days", "on")}
    assert shown == {"value": None, "event": True, "competing": False, "days": 60, "on": "2030-03-02"}
    history = clinic.coordinator.get(f"{T}/participants/p1")["outcome_history"]
    assert [(each["event"], each["days"]) for each in history] == [(False, 30), (False, 60), (True, 60)]
    public = [{"sequence": 1, "status": "recorded", "correction": False}]
    assert [each["participants"] for each in entries(clinic)] == [public] * 3
    clinic.assert_history_holds()


def test_a_later_contact_is_no_read_but_a_refused_one_is(trial):
    report(trial, "p1", **FREE, days=30)
    report(trial, "p1", **FREE, days=60)
    assert entries(trial, "unblinded_data.read") == []
    report(trial, "p1", **FREE, days=45, expect=409)
    assert [each["what"] for each in entries(trial, "unblinded_data.read")] == ["comparison of outcomes"]


@pytest.mark.parametrize(
    ("first", "then"),
    [
        (FREE, FREE | {"days": 49}),
        (FREE, EVENT | {"days": 49}),
        (FREE, {"status": "missing", "days": 49}),
        (FREE, {"status": "pending"}),
        (EVENT, FREE | {"days": 70}),
        (EVENT, EVENT | {"days": 70}),
        (EVENT, {"status": "missing"}),
        (DIED, EVENT | {"days": 70}),
        ({"status": "missing"}, FREE | {"days": 70}),
    ],
)
def test_taking_back_what_was_said_needs_a_reason(trial, first, then):
    report(trial, "p1", **first, days=50)
    assert "`reason`" in report(trial, "p1", **then, expect=409)["detail"]
    report(trial, "p1", **then, **WHY)
    assert entries(trial)[-1]["participants"][0]["correction"]
    trial.assert_history_holds()


@pytest.mark.parametrize(
    ("said", "field", "message"),
    [
        ({"value": 1, "days": 5}, "value", "relapse is a time to event"),
        ({}, "event", "Give `event`"),
        ({"days": 5}, "event", "Give `event`"),
        (EVENT, "days", "with its `days` or the date `on`"),
        ({"event": 1, "days": 5}, "event", "true or false"),
        (EVENT | {"days": -1}, "days", "before the participant was assigned"),
        (EVENT | {"days": 102}, "days", "has not come yet"),
        (EVENT | {"on": "2029-12-31"}, "on", "before the participant was assigned"),
        (EVENT | {"on": "2030-04-12"}, "on", "has not come yet"),
        (EVENT | {"on": "2030-02-30"}, "on", "Give a date"),
        (EVENT | {"on": "2030-02-01", "days": 31}, "on", "not both"),
        (EVENT | DIED | {"days": 5}, "competing", "cannot be true"),
        (EVENT | {"value": 1, "days": 5}, "value", "not both"),
        (EVENT | {"status": "missing", "days": 5}, "event", "one or the other"),
        ({"status": "pending", "days": 5}, "days", "pending has no date"),
    ],
)
def test_a_bad_report_is_refused_by_the_name_of_its_field(trial, said, field, message):
    assert message in report(trial, "p1", **said, expect=422)["errors"][field][0]
    if said:
        refusal = send(trial, ("p2", FREE | {"days": 5}), ("p1", said), expect=422)
        assert message in refusal["errors"]["outcomes"]["1"][field][0]
    assert entries(trial) == []


def test_a_date_is_counted_by_the_calendar_of_the_schedule(clinic):
    # It was still 31 December there when they were assigned.
    start_following(
        clinic, schedule={"type": "calendar", "at": ["2031-01-01T09:00"], "timezone": "Pacific/Honolulu"}
    )
    shown = report(clinic, "p1", **DIED, on="2030-01-10")["outcome"]
    assert (shown["days"], shown["on"], shown["event"], shown["competing"]) == (10, "2030-01-10", False, True)


def test_a_list_may_hold_several_contacts_in_any_order_and_can_be_sent_again(trial):
    rows = [("p1", FREE | {"days": 30}), ("p1", EVENT | {"days": 80}), ("p1", FREE | {"days": 60})]
    rows += [("p2", {"event": None, "days": None})]
    assert [send(trial, *rows)["recorded"] for _ in range(2)] == [1, 0]
    assert outcomes_of(trial, "p1") == {"relapse": ("recorded", True, 80)}
    for last in (FREE | {"days": 81}, EVENT | {"days": 90}, DIED | {"days": 80}, {"status": "missing"}):
        refusal = send(trial, *rows, ("p1", last), expect=422, **WHY)
        assert "different outcome at index 1" in refusal["errors"]["outcomes"]["4"]["participant"][0]
    trial.assert_history_holds()


@pytest.mark.parametrize("status", ["missing", "withdrawn"])
def test_someone_lost_after_a_contact_keeps_its_days_without_a_reason(trial, status):
    send(trial, ("p1", FREE | {"days": 30}), ("p2", FREE | {"days": 30}))
    rows = ("p1", {"status": status}), ("p2", {"status": status, "days": 45}), ("p3", {"status": status})
    assert [(done["recorded"], done["corrected"]) for done in (send(trial, *rows), send(trial, *rows))] == [
        (3, 0),
        (0, 0),
    ]
    kept = [outcomes_of(trial, id)["relapse"] for id in ("p1", "p2", "p3")]
    assert kept == [(status, 30), (status, 45), (status, 0) if status == "withdrawn" else (status,)]
    trial.assert_history_holds()


def test_an_event_that_is_taken_back_leaves_no_days(trial):
    report(trial, "p1", **EVENT, days=30)
    report(trial, "p1", status="missing", **WHY)
    assert outcomes_of(trial, "p1") == {"relapse": ("missing",)}
