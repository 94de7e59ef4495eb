from datetime import UTC, datetime

import pytest

from armwise.runtime.access import Grant
from tests.support.protocols import BINARY
from tests.support.redcap import connect, field, findings, later, outcomes

WEIGHT = {
    "name": "weight",
    "type": "continuous",
    "better": "lower",
    "follow_up_days": 0,
    "range": [-1000, 1000],
}


def begin(clinic, redcap, count=6, design=None, **settings):
    clinic.start(**design or {})
    clinic.enrol(count)
    connect(clinic, redcap, **settings)


def test_a_pull_records_the_valid_rows_and_lists_the_rest(clinic, redcap):
    redcap.fields[2], redcap.missing_codes = field("responded", "result"), {"UNK": "Unknown"}
    begin(clinic, redcap)
    for record, value in {
        "p1": "1",
        "p2": "0",
        "p3": "",
        "p4": "7",
        "p5": "UNK",
        "P6": "1",
        "screened": "",
    }.items():
        redcap.enter(record, responded=value)
    assert not later(clinic)
    assert outcomes(clinic) == {"p1": 1, "p2": 0, "p5": "missing"}
    assert findings(clinic) == {"p4": "bad_value", "P6": "unknown_id"}
    assert clinic.auditor.get("/trials/t/worklist")["redcap"]["findings"] == 2
    entries = clinic.auditor.items("/trials/t/audit")
    later(clinic)
    assert clinic.auditor.items("/trials/t/audit") == entries, "A pull that found nothing new was recorded."

    for record, value in {"p1": "0", "p2": "", "p4": "1"}.items():
        redcap.enter(record, responded=value)
    later(clinic)
    assert outcomes(clinic) == {"p1": 0, "p2": 0, "p4": 1, "p5": "missing"}
    assert findings(clinic) == {"p2": "cleared", "P6": "unknown_id"}
    history = clinic.coordinator.get("/trials/t/participants/p1")["outcome_history"]
    assert [(each["value"], each["reason"], each["recorded_by"]) for each in history] == [
        (1, None, "(redcap)"),
        (0, "Changed in REDCap.", "(redcap)"),
    ]
    clinic.assert_history_holds()


def test_a_pull_overwrites_neither_a_withdrawal_nor_what_a_person_entered(clinic, redcap):
    begin(clinic, redcap)
    redcap.enter("p1", responded="1"), redcap.enter("p3", responded="1")
    later(clinic)
    for id, scope in {"p1": "data_use", "p2": "follow_up"}.items():
        clinic.coordinator.post(
            f"/trials/t/participants/{id}/withdraw", {"from": scope, "reason": "Asked to."}
        )
    clinic.coordinator.put("/trials/t/participants/p3/outcome", {"value": 0, "reason": "Adjudicated."})
    redcap.enter("p1", responded="0"), redcap.enter("p2", responded="1")
    later(clinic)
    assert outcomes(clinic) == {"p1": "withdrawn", "p2": "withdrawn", "p3": 0}
    assert findings(clinic) == {"p3": "disagrees"}


def test_an_outcome_that_came_too_early_is_picked_up_when_follow_up_ends(clinic, redcap):
    begin(clinic, redcap, design={"outcome": BINARY | {"follow_up_days": 0.5}}, timezone="America/Chicago")
    redcap.enter("p1", responded="0"), redcap.enter("p2", responded="1")
    for _ in range(3):
        later(clinic, hours=3)
    assert "dateRangeBegin" in redcap.exports[-1]
    assert (outcomes(clinic), findings(clinic)) == ({"p2": 1}, {})
    later(clinic, hours=3)
    assert outcomes(clinic) == {"p1": 0, "p2": 1}


def test_a_date_filter_is_in_the_servers_time_and_misses_nothing_when_the_clocks_go_back(clinic, redcap):
    begin(clinic, redcap, timezone="America/Chicago")
    clinic.now = datetime(2030, 11, 3, 6, 40, tzinfo=UTC)
    later(clinic)  # at 01:55 in Chicago
    clinic.wait(minutes=10)
    redcap.enter("p1", responded="1")  # at 01:05 there
    later(clinic)
    assert (redcap.exports[-1]["dateRangeBegin"], outcomes(clinic)) == ("2030-11-02 23:55:00", {"p1": 1})
    redcap.rows.clear()
    later(clinic, days=1)
    assert findings(clinic) == {"p1": "cleared"}


def test_a_record_that_was_unknown_is_read_once_it_is_enrolled(clinic, redcap):
    begin(clinic, redcap, count=1, timezone="America/Chicago")
    redcap.enter("p2", responded="1")
    later(clinic, hours=3), later(clinic, hours=3)
    clinic.enrol(1)
    later(clinic)
    assert (outcomes(clinic), findings(clinic)) == ({"p2": 1}, {})


def test_only_the_named_event_is_read_in_each_of_redcaps_arms(clinic, redcap):
    redcap.events = dict.fromkeys(("week_4_arm_1", "week_12_arm_1", "week_12_arm_2"), ("result",))
    begin(clinic, redcap, event="week_12")
    redcap.enter("p1", "week_4_arm_1", responded="0"), redcap.enter("p1", "week_12_arm_1", responded="1")
    redcap.enter("p2", "week_12_arm_2", responded="0"), redcap.enter("p3", "week_4_arm_1", responded="1")
    redcap.enter("p4", "week_12_arm_1", responded="0"), redcap.enter("p4", "week_12_arm_2", responded="1")
    later(clinic)
    assert (outcomes(clinic), findings(clinic)) == ({"p1": 1, "p2": 0}, {"p4": "contradictory"})


@pytest.mark.parametrize(
    ("instance", "expected"),
    [("first", {"p1": 70.5, "p2": 1.234}), ("last", {"p1": 68, "p2": 1.234}), (2, {"p1": 69})],
)
def test_a_repeating_instrument_gives_the_named_instance(clinic, redcap, instance, expected):
    redcap.fields[2], redcap.missing_codes = (
        field("weight", "result", validation="number_comma_decimal"),
        {"-999": "Not done"},
    )
    begin(clinic, redcap, design={"outcome": WEIGHT}, field="weight")
    for number, weight in {1: "70,5", 10: "68", 2: "69", 11: ""}.items():
        redcap.enter("p1", instance=number, weight=weight)
    redcap.enter("p2", instance=1, weight="1,234"), redcap.enter("p2")
    redcap.enter("p3", instance=2, weight="-999")
    assert "`instance`" in later(clinic)[0]
    connect(clinic, redcap, field="weight", instance=instance)
    later(clinic)
    assert outcomes(clinic) == expected | {"p3": "missing"}


def test_an_unanswered_checkbox_is_never_recorded_as_0(clinic, redcap):
    redcap.fields[2], redcap.missing_codes = (
        field("responded", "result", "checkbox", "1, Yes"),
        {"NASK": "Not asked"},
    )
    begin(clinic, redcap, field="responded___1")
    redcap.enter("p1", responded___1="1"), redcap.enter("p2", result_complete="2")
    redcap.enter("p3"), redcap.enter("p4", result_complete="1")
    redcap.enter("p5", responded___nask="1", result_complete="2")
    later(clinic)
    assert outcomes(clinic) == {"p1": 1, "p2": 0, "p5": "missing"}


@pytest.mark.parametrize("choices", ["1, No | 2, Yes", "0, Yes | 1, No"])
def test_other_codes_than_1_for_yes_are_not_guessed(clinic, redcap, choices):
    redcap.fields[2] = field("responded", "result", "radio", choices)
    begin(clinic, redcap)
    redcap.enter("p1", responded="1")
    assert "Give `codes`" in later(clinic)[0]
    connect(clinic, redcap, codes={"0": "yes", "1": "no", "2": "yes"})
    assert (later(clinic), outcomes(clinic)) == ([], {"p1": 0})


def test_a_field_that_the_token_may_not_export_fails_the_pull(clinic, redcap):
    begin(clinic, redcap)
    redcap.enter("p1", responded="1")
    redcap.hidden = {"responded"}
    assert "export rights" in later(clinic)[0]


def test_a_site_sees_only_its_own_findings(clinic, redcap):
    clinic.start(sites=["leeds", "york"])
    clinic.enrol(1, site="leeds"), clinic.enrol(1, site="york")
    connect(clinic, redcap)
    for record in ("p1", "p2", "p3"):
        redcap.enter(record, responded="5")
    later(clinic)
    york = clinic.user("york", Grant("coordinator", sites=("york",)))
    assert [each["record"] for each in york.items("/trials/t/worklist/redcap")] == ["p2"]


def test_a_stand_in_for_a_missing_measurement_goes_on_the_worklist(clinic, redcap):
    clinic.start(outcome={"name": "weight", "type": "continuous", "better": "lower", "follow_up_days": 0})
    clinic.coordinator.post("/trials/t/cohorts", {"participants": [{"id": "a"}, {"id": "b"}]})
    redcap.fields.append(field("weight", "result"))
    connect(clinic, redcap, field="weight")
    redcap.enter("b", weight="-999")
    later(clinic)
    redcap.enter("a", weight="2.5")
    later(clinic)
    assert (outcomes(clinic), findings(clinic)) == ({"a": 2.5}, {"b": "bad_value"})
