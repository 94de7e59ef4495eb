import pytest

from armwise.features.participants import outcomes
from tests.support.protocols import BINARY

P1, BULK = "/trials/t/participants/p1", "/trials/t/outcomes"
CONTINUOUS = BINARY | {"type": "continuous"}


def rows(**values):
    return {"outcomes": [{"participant": id, "value": value} for id, value in values.items()]}


def states(clinic):
    outcomes = [each["outcome"] for each in clinic.statistician.items("/trials/t/participants")]
    return [outcome and outcome.get("value", outcome["status"]) for outcome in outcomes]


def test_pending_missing_and_withdrawn_are_different_states(either_clinic):
    clinic = either_clinic
    clinic.start()
    clinic.enrol(4)
    said = [{"value": 0}, {"status": "missing"}, {"status": "withdrawn"}, {"value": None}]
    tally = clinic.coordinator.post(
        BULK, {"outcomes": [{"participant": f"p{n}"} | s for n, s in enumerate(said, 1)]}
    )
    assert (tally["recorded"], tally["skipped"]) == (3, 1)
    assert states(clinic) == [0, "missing", "withdrawn", None]


def test_a_correction_needs_a_reason_and_keeps_the_old_value(either_clinic):
    clinic = either_clinic
    clinic.start()
    clinic.enrol(1)
    first = clinic.coordinator.put(f"{P1}/outcome", {"value": 1})
    assert clinic.coordinator.put(f"{P1}/outcome", {"value": 1}) == first
    assert "reason" in clinic.coordinator.put(f"{P1}/outcome", {"value": 0}, expect=409)["detail"]
    clinic.coordinator.put(f"{P1}/outcome", {"value": 0, "reason": "Misread the form."})
    taken_back = clinic.coordinator.put(f"{P1}/outcome", {"status": "pending", "reason": "Wrong person."})
    assert taken_back["outcome"] is None
    history = clinic.coordinator.get(P1)["outcome_history"]
    assert [(each.get("value"), each["reason"]) for each in history] == [
        (1, None),
        (0, "Misread the form."),
        (None, "Wrong person."),
    ]
    clinic.assert_history_holds()


def test_bulk_outcomes_are_all_or_nothing_and_safe_to_repeat(either_clinic):
    clinic = either_clinic
    clinic.start()
    clinic.enrol(3)
    post = clinic.coordinator.post
    errors = post(BULK, rows(p1=1, p2=2, nobody=0), expect=422)["errors"]["outcomes"]
    assert {row: list(fields) for row, fields in errors.items()} == {"1": ["value"], "2": ["participant"]}
    assert post(f"{BULK}?dry_run=true", rows(p1=1, p2=0))["recorded"] == 2
    assert states(clinic) == [None] * 3
    assert post(BULK, rows(p1=1, p2=0))["recorded"] == 2
    assert post(BULK, rows(p1=1, p2=0))["unchanged"] == 2
    post(BULK, rows(p3=1, p2=1), expect=409)
    assert states(clinic) == [1, 0, None]
    assert post(f"{BULK}?reason=Rechecked", rows(p3=1, p2=1))["corrected"] == 1
    assert states(clinic) == [1, 1, 1]


def test_two_rows_that_disagree_are_refused(clinic):
    clinic.start()
    clinic.enrol(1)
    twice = [{"participant": "p1", "value": value} for value in (1, 1, 0)]
    assert "index 0" in clinic.coordinator.post(BULK, {"outcomes": twice}, expect=422)["detail"]
    assert clinic.coordinator.post(BULK, {"outcomes": twice[:2]})["recorded"] == 1


def test_a_value_recorded_while_a_bulk_was_being_checked_is_not_overwritten(clinic, monkeypatch):
    clinic.start()
    clinic.enrol(1)
    changing = outcomes.changing

    def after_a_rival(*arguments):
        monkeypatch.undo()
        clinic.coordinator.put(f"{P1}/outcome", {"value": 0})
        return changing(*arguments)

    monkeypatch.setattr(outcomes, "changing", after_a_rival)
    clinic.coordinator.post(BULK, rows(p1=1), expect=409)
    assert states(clinic) == [0]


def test_someone_elses_outcome_does_not_have_a_bulk_checked_again_under_the_lock(clinic, monkeypatch):
    clinic.start()
    clinic.enrol(2)
    changing = outcomes.changing

    def after_a_colleague(*arguments):
        monkeypatch.undo()
        clinic.coordinator.put("/trials/t/participants/p2/outcome", {"value": 0})
        monkeypatch.delattr(outcomes, "_look_up_and_review")
        return changing(*arguments)

    monkeypatch.setattr(outcomes, "changing", after_a_colleague)
    clinic.coordinator.post(BULK, rows(p1=1))
    assert states(clinic) == [1, 0]


@pytest.mark.parametrize(("outcome", "early_event"), [(BINARY, 200), (CONTINUOUS, 422)])
def test_only_an_event_may_be_recorded_before_the_follow_up_window(clinic, outcome, early_event):
    clinic.start(outcome=outcome | {"follow_up_days": 30, "window_days": 3})
    clinic.enrol(2)
    clinic.wait(days=27, seconds=-1)
    clinic.coordinator.post(BULK, rows(p2=1), expect=early_event)
    assert "2030-01-28 09:00" in clinic.coordinator.put(f"{P1}/outcome", {"value": 0}, expect=422)["detail"]
    clinic.wait(seconds=1)
    clinic.coordinator.put(f"{P1}/outcome", {"value": 0})


@pytest.mark.parametrize(
    ("outcome", "said", "cause"),
    [
        (BINARY, {"value": 0.5}, "Must be 1 if responded"),
        (BINARY, {"value": "1"}, "without quotes"),
        (BINARY, {"value": None}, "Give a value"),
        (BINARY, {"value": 1, "status": "missing"}, "one or the other"),
        (BINARY, {"status": "recorded"}, "needs a value"),
        (CONTINUOUS | {"range": [0, 10]}, {"value": 10.5}, "outside the protocol's range"),
        (CONTINUOUS | {"scale": "log"}, {"value": 0}, "above 0"),
        (CONTINUOUS, {"value": 10**400}, "within"),
    ],
)
def test_a_value_that_cannot_be_right_is_refused_by_cause(clinic, outcome, said, cause):
    clinic.start(outcome=outcome)
    clinic.enrol(1)
    assert cause in clinic.coordinator.put(f"{P1}/outcome", said, expect=422)["errors"]["value"][0]
    assert states(clinic) == [None]


def test_a_measurement_comes_back_exactly(either_clinic):
    either_clinic.start(outcome=CONTINUOUS)
    either_clinic.enrol(3)
    either_clinic.coordinator.post(BULK, rows(p1=0.1 + 0.2, p2=-1e-300, p3=123456789012345))
    assert states(either_clinic) == [0.1 + 0.2, -1e-300, 123456789012345]
    either_clinic.assert_history_holds()


def test_lists_and_exports_do_not_tell_the_blind_roles_of_early_events(clinic):
    def seen():
        paths = ("/trials/t/participants", "/trials/t/participants.csv")
        return [
            each.send("GET", path).text for each in (clinic.manager, clinic.coordinator) for path in paths
        ] + [clinic.manager.get(P1)]

    clinic.start(outcome=BINARY | {"follow_up_days": 30})
    clinic.enrol(2)
    before = seen()
    clinic.coordinator.put(f"{P1}/outcome", {"value": 1})
    assert seen() == before
    assert clinic.coordinator.get(P1)["outcome"]["value"] == 1
    clinic.wait(days=31)
    clinic.coordinator.post(BULK, rows(p2=0))
    assert [each["outcome"] for each in clinic.manager.items("/trials/t/participants")] == [
        {"status": "recorded"}
    ] * 2


def test_no_earlier_version_is_shown_once_the_use_of_the_data_is_withdrawn(either_clinic):
    clinic = either_clinic
    clinic.start()
    clinic.record(clinic.enrol(1))
    clinic.coordinator.put(f"{P1}/outcome", {"value": 1, "reason": "It was 1, not 0."})
    clinic.coordinator.post(f"{P1}/withdraw", {"from": "data_use", "reason": "Asked to."})

    def history(caller):
        return [
            (each["status"], each.get("value"), each["reason"]) for each in caller.get(P1)["outcome_history"]
        ]

    assert history(clinic.coordinator) == history(clinic.statistician) == [("withdrawn", None, "Asked to.")]
    clinic.manager.post("/trials/t/close", {"reason": "Done."})
    assert history(clinic.manager) == [("withdrawn", None, "Asked to.")]
