"""A pull records a field's true values, and never a code for a missing one."""

import pytest

from tests.support.redcap import connect, field, findings, later, outcomes

SCORE = {"name": "score", "type": "continuous", "better": "higher", "follow_up_days": 0}
PERCENT = {"text_validation_min": "0", "text_validation_max": "100"}
GRADES = "0, Not at all | 1, Mild | 2, Did not improve | 3, Unable to walk"
SMALL = [2, 3, 5, 1, 7]


def score(*described, **more):
    return field("score", "result", *described, **more)


def begin(clinic, redcap, described, **settings):
    redcap.fields[2] = described
    clinic.start(outcome=SCORE)
    clinic.enrol(12)
    connect(clinic, redcap, field="score", **settings)


def enter(redcap, values, first=1):
    entered = {f"p{number}": value for number, value in enumerate(values, first)}
    for id, value in entered.items():
        redcap.enter(id, score=str(value))
    return entered


@pytest.mark.slow
@pytest.mark.parametrize("listed", [{}, {"UNK": "Unknown"}])
@pytest.mark.parametrize(
    ("described", "true", "bad"),
    [
        (score(**PERCENT), [*SMALL, 96, 77, 0, 100], [-999, 999, 101]),
        (score("slider"), [*SMALL, 88, 99], [101]),
        (score("slider", text_validation_max="10"), [*SMALL, 9], [11]),
        (score(text_validation_min="0"), SMALL, [-2, 999]),
        (score(), SMALL, [-999, 999]),
        (score(text_validation_min="0", text_validation_max="999"), SMALL, [999]),
        (score(text_validation_min="-999", text_validation_max="100"), SMALL, [-999]),
        (score("radio", f"{GRADES} | 99, Unknown | 4, Not assessed"), [0, 1, 2, 3], [99, 4, 5]),
        (score("dropdown", f"{GRADES} | 99, Ei tiedossa"), [0, 1, 2, 3], [99]),
        (score("radio", "|".join(f"{each}, {each}" for each in range(11))), [0, 1, 2, 3, 2, 9], []),
    ],
)
def test_the_fields_own_scale_decides_and_else_the_guard(clinic, redcap, listed, described, true, bad):
    redcap.missing_codes = listed
    begin(clinic, redcap, described)
    recorded, refused = enter(redcap, true), enter(redcap, bad, len(true) + 1)
    assert (later(clinic), outcomes(clinic)) == ([], recorded)
    assert findings(clinic) == dict.fromkeys(refused, "bad_value")


def test_a_listed_code_is_missing_and_codes_settles_the_rest(clinic, redcap):
    redcap.missing_codes = {"-999": "Lost", "88": "Not done"}
    begin(clinic, redcap, score(**PERCENT))
    enter(redcap, [-999, 88, 104, 999])
    later(clinic)
    assert outcomes(clinic) == {"p1": "missing", "p2": "missing"}
    assert "codes, which settles it" in clinic.manager.items("/trials/t/worklist/redcap")[0]["explanation"]
    connect(clinic, redcap, field="score", codes="104=104,999=missing")
    later(clinic)
    assert (outcomes(clinic)["p3"], outcomes(clinic)["p4"], findings(clinic)) == (104, "missing", {})


def test_a_value_off_the_scale_matters_only_in_the_instance_that_counts(clinic, redcap):
    begin(clinic, redcap, score(**PERCENT), instance="last")
    for id, values in {"p1": ["999", "40"], "p2": ["40", "999"]}.items():
        for instance, value in enumerate(values, 1):
            redcap.enter(id, instance=instance, score=value)
    later(clinic)
    assert (outcomes(clinic), findings(clinic)) == ({"p1": 40}, {"p2": "bad_value"})


def test_nomissing_invents_no_scale(clinic, redcap):
    redcap.missing_codes = {"99": "Unknown"}
    begin(clinic, redcap, score(field_annotation="@NOMISSING"))
    recorded, _ = enter(redcap, SMALL), enter(redcap, [99], 6)
    later(clinic)
    assert (outcomes(clinic), findings(clinic)) == (recorded, {"p6": "bad_value"})


@pytest.mark.parametrize(
    ("earlier", "value", "whole", "recorded"),
    [
        ([2, 3, 5, 1, 4] * 2, -9, True, False),
        ([2, 3, 5, 1, 4] * 2, 88, True, False),
        ([85, 92, 78, 103, 90], 99, True, True),
        (SMALL, 6, False, True),
    ],
)
def test_a_code_entered_alone_is_judged_beside_every_record(clinic, redcap, earlier, value, whole, recorded):
    begin(clinic, redcap, score(), timezone="America/Chicago")
    enter(redcap, earlier)
    later(clinic, hours=3), later(clinic, hours=3)
    assert "dateRangeBegin" in redcap.exports[-1]
    enter(redcap, [value], 12)
    assert (later(clinic), "dateRangeBegin" not in redcap.exports[-1]) == ([], whole)
    expected = (value, {}) if recorded else (None, {"p12": "bad_value"})
    assert (outcomes(clinic).get("p12"), findings(clinic)) == expected


@pytest.mark.parametrize("other", ["NI, No information", "LTFU, Loss to follow-up", "U, Unbekannt"])
def test_a_box_with_a_text_code_is_never_taken_for_a_no(clinic, redcap, other):
    code = other.partition(",")[0]
    redcap.fields[2] = field("responded", "result", "checkbox", f"CR, Complete response | {other}")
    clinic.start(), clinic.enrol(1)
    connect(clinic, redcap, field="responded___cr")
    redcap.enter("p1", result_complete="2", **{f"responded___{code.lower()}": "1"})
    assert f"{code}. Give `codes`" in later(clinic)[0]
    assert outcomes(clinic) == {}


def test_a_numbered_box_is_a_no_unless_its_label_is_doubtful(clinic, redcap):
    choices = "1, Responded | 2, Did not respond | 9, Unknown | 3, Not evaluable | 4, Loss to follow-up"
    redcap.fields[2] = field("responded", "result", "checkbox", choices)
    clinic.start(), clinic.enrol(6)
    connect(clinic, redcap, field="responded___1")
    for number, box in enumerate("12934", 1):
        redcap.enter(f"p{number}", result_complete="2", **{f"responded___{box}": "1"})
    redcap.enter("p6", responded___9="1")
    later(clinic)
    assert outcomes(clinic) == {"p1": 1, "p2": 0}
    assert findings(clinic) == dict.fromkeys(("p3", "p4", "p5"), "bad_value")
    connect(clinic, redcap, field="responded___1", codes="9=missing,3=no,4=missing")
    later(clinic)
    assert [outcomes(clinic)[id] for id in ("p3", "p4", "p5")] == ["missing", 0, "missing"]
