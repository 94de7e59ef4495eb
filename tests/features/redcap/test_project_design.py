"""What a pull and a write-back take from the project's own events, tags, choices and validations."""

import pytest

from tests.support.redcap import connect, field, findings, later, outcomes

SCORE = {"name": "score", "type": "continuous", "better": "higher", "follow_up_days": 0}
ARM_CODES = {"alder": "1", "birch": "2", "cedar": "3"}
MONTH_3, MONTH_6 = "followup_visit_at_arm_1", "followup_visit_at_arm_1b"


def begin(clinic, redcap, design=None, **settings):
    clinic.start(**design or {})
    clinic.enrol(6)
    connect(clinic, redcap, **settings)


def problem(clinic):
    return clinic.manager.post("/trials/t/redcap/check")["problem"]


@pytest.fixture
def colliding(redcap):
    months = {MONTH_3: 3, MONTH_6: 6, "followup_visit_at_arm_2": 6}
    redcap.labels = {name: f"Follow-up visit at month {month}" for name, month in months.items()}
    redcap.events = {name: ["entry", "result"] for name in months}
    redcap.enter("p1", MONTH_3, responded="0"), redcap.enter("p1", MONTH_6, responded="1")
    redcap.enter("p2", MONTH_3, responded="1"), redcap.enter("p3", "followup_visit_at_arm_2", responded="0")
    return redcap


@pytest.mark.parametrize("event", ["followup_visit_at", f"{MONTH_3}, {MONTH_6}"])
def test_visits_whose_shortened_names_collide_are_never_mixed(clinic, colliding, event):
    begin(clinic, colliding, event=event)
    assert f"'{MONTH_6}' is 'Follow-up visit at month 6'" in problem(clinic)
    assert (later(clinic), outcomes(clinic)) == ([problem(clinic)], {})


def test_different_visits_in_different_arms_are_not_one_event_either(clinic, colliding):
    del colliding.events[MONTH_6]
    begin(clinic, colliding, event="followup_visit_at")
    assert "different visits" in later(clinic)[0]


@pytest.mark.parametrize(
    ("event", "expected"),
    [
        (MONTH_3, {"p1": 0, "p2": 1}),
        (MONTH_6, {"p1": 1}),
        (f"{MONTH_6}, followup_visit_at_arm_2", {"p1": 1, "p3": 0}),
    ],
)
def test_whole_names_choose_among_colliding_visits(clinic, colliding, event, expected):
    begin(clinic, colliding, event=event)
    assert (problem(clinic), later(clinic), outcomes(clinic)) == (None, [], expected)


def test_an_event_with_a_letter_is_in_the_same_arm_for_a_write_back(clinic, colliding):
    begin(clinic, colliding, event=MONTH_3, write_back={"field": "allocation", "event": MONTH_6})
    later(clinic)
    written = {key[:2]: cells["allocation"] for key, cells in colliding.rows.items() if "allocation" in cells}
    assert written == {(id, MONTH_6): clinic.arms()[id] for id in ("p1", "p2")}


@pytest.mark.parametrize(
    ("annotation", "expected"),
    [
        ("@READONLY\n@NOMISSING", {"p1": 88, "p2": 99, "p3": 94, "p4": 85}),
        ("@NOMISSING-NOT", {"p1": "missing", "p2": "missing", "p3": 94, "p4": 85, "p5": "missing"}),
    ],
)
def test_a_field_tagged_nomissing_does_not_use_the_projects_codes(clinic, redcap, annotation, expected):
    redcap.fields[2] = field("score", "result", field_annotation=annotation)
    redcap.missing_codes = {"88": "Not done", "99": "Unknown", "-999": "Lost"}
    begin(clinic, redcap, {"outcome": SCORE}, field="score")
    for number, score in enumerate(["88", "99", "94", "85", "-999"], 1):
        redcap.enter(f"p{number}", score=score)
    later(clinic)
    assert outcomes(clinic) == expected
    assert findings(clinic) == ({} if "p5" in expected else {"p5": "bad_value"})


def test_a_code_within_a_nomissing_fields_own_limits_is_a_value(clinic, redcap):
    limits = {"text_validation_min": "0", "text_validation_max": "1500"}
    redcap.fields[2] = field("score", "result", field_annotation="@NOMISSING", **limits)
    redcap.missing_codes = {"999": "Unknown"}
    begin(clinic, redcap, {"outcome": SCORE}, field="score")
    redcap.enter("p1", score="999"), redcap.enter("p2", score="12")
    assert (later(clinic), outcomes(clinic)) == ([], {"p1": 999, "p2": 12})


def test_a_nomissing_that_depends_on_the_record_needs_codes(clinic, redcap):
    redcap.fields[2] = field("score", "result", field_annotation="@IF([age] > 5, @NOMISSING, '')")
    redcap.missing_codes = {"99": "Unknown"}
    begin(clinic, redcap, {"outcome": SCORE}, field="score")
    redcap.enter("p1", score="99")
    assert "@IF" in later(clinic)[0]
    connect(clinic, redcap, field="score", codes={"99": 99})
    assert (later(clinic), outcomes(clinic)) == ([], {"p1": 99})


def test_a_checkbox_whose_codes_are_capitals_is_read(clinic, redcap):
    choices = "CR, Complete response | PD, Progressive disease | NE, Not evaluable"
    redcap.fields[2], redcap.missing_codes = field("responded", "result", "checkbox", choices), {"UNK": "?"}
    begin(clinic, redcap, field="responded___cr")
    for number, box in enumerate(["cr", "pd", "ne", "unk"], 1):
        redcap.enter(f"p{number}", result_complete="2", **{f"responded___{box}": "1"})
    assert "PD, NE. Give `codes`" in problem(clinic)
    assert (later(clinic), outcomes(clinic)) == ([problem(clinic)], {})
    connect(clinic, redcap, field="responded___cr", codes="PD=yes,ne=missing")
    assert "cannot make the box PD count" in problem(clinic)
    connect(clinic, redcap, field="responded___cr", codes="PD=no,ne=missing")
    assert (problem(clinic), later(clinic), findings(clinic)) == (None, [], {})
    assert outcomes(clinic) == {"p1": 1, "p2": 0, "p3": "missing", "p4": "missing"}
    connect(clinic, redcap, field="responded___pr")
    assert "responded___cr, responded___pd" in problem(clinic)


@pytest.mark.parametrize("text", ["2031", "20.10"])
def test_a_title_or_a_label_that_arrives_as_a_number_is_text(clinic, redcap, text):
    redcap.title, redcap.labels, redcap.events = text, {"12_arm_1": "12"}, {"12_arm_1": ["result"]}
    redcap.fields[2]["field_annotation"] = text
    begin(clinic, redcap, event="12")
    redcap.enter("p1", "12_arm_1", responded=1)
    check = clinic.manager.post("/trials/t/redcap/check")
    assert (check["ok"], float(check["project_title"])) == (True, float(text))
    assert (later(clinic), outcomes(clinic)) == ([], {"p1": 1})


def allocation(*described, **more):
    return field("allocation", "entry", *described, **more)


@pytest.mark.parametrize(
    ("described", "design", "arm_codes", "cause"),
    [
        (allocation(validation="integer"), {}, None, "validated as 'integer'"),
        (allocation(validation="date_ymd"), {}, ARM_CODES, "validated as 'date_ymd'"),
        (allocation(validation="alpha_only"), {"blinding": "blinded"}, None, "cannot hold a blinded code"),
        (allocation("radio", "1, A | 2, B"), {"blinding": "blinded"}, None, "Use a text field"),
        (allocation("yesno"), {}, ARM_CODES, "lacks a choice"),
        (allocation(field_annotation="@CALCTEXT([age])"), {}, None, "@CALCTEXT"),
        (allocation(), {}, ARM_CODES | {"cedar": "99"}, "missing-data codes"),
        (
            allocation(validation="integer", text_validation_max="2", field_annotation="@FORCE-MINMAX"),
            {},
            ARM_CODES,
            "cannot hold every arm",
        ),
    ],
)
def test_a_field_that_cannot_hold_the_assignment_is_caught(
    clinic, redcap, described, design, arm_codes, cause
):
    redcap.fields[1], redcap.missing_codes = described, {"99": "Unknown"}
    write_back = {"field": "allocation"} | ({"arm_codes": arm_codes} if arm_codes else {})
    begin(clinic, redcap, design, write_back=write_back)
    redcap.enter("p1", responded="1")
    assert cause in problem(clinic)
    assert later(clinic) == [problem(clinic)]
    assert (redcap.rows["p1", "", ""], outcomes(clinic)) == ({"responded": "1"}, {"p1": 1})


def test_a_validated_field_that_takes_every_arm_is_written(clinic, redcap):
    redcap.fields[1] = allocation(validation="integer", text_validation_max="2")
    begin(clinic, redcap, write_back={"field": "allocation", "arm_codes": ARM_CODES})
    redcap.enter("p1")
    assert (problem(clinic), later(clinic)) == (None, [])
    assert redcap.rows["p1", "", ""] == {"allocation": ARM_CODES[clinic.arms()["p1"]]}


def test_a_check_sees_what_repeats_if_redcap_will_say(clinic, redcap):
    redcap.events = {"entry_arm_1": ["entry"], "extra_arm_1": ["entry", "result"]}
    redcap.repeating = {("extra_arm_1", "")}
    begin(clinic, redcap, event="extra")
    assert "Give `instance`" in problem(clinic)
    connect(clinic, redcap, event="extra", instance=1, write_back={"field": "allocation", "event": "entry"})
    assert problem(clinic) is None
    redcap.repeating.add(("entry_arm_1", "entry"))
    assert "Use a field that a record has once" in problem(clinic)
    redcap.may_design = False
    assert problem(clinic) is None
