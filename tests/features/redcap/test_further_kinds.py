"""Pulls of times to event, ordinal levels and further outcomes."""

import pytest

from tests.features.imports.test_new_kinds import FALLS, NAMED, NUMBERED, RELAPSE, begin, stored
from tests.support.redcap import connect, field, findings, later

BY_DATE = {"field": "relapsed", "date_field": "relapsed_on", "contact_field": "seen_on"}


@pytest.fixture(autouse=True)
def forms(redcap):
    redcap.fields += [
        field("relapsed", "result", "yesno"),
        field("relapsed_on", "result", validation="date_dmy"),
        field("seen_on", "result", validation="datetime_mdy"),
        field("died", "result", "checkbox", "1, Died"),
        field("died_on", "result", validation="date_mdy"),
        field("days", "result", validation="integer"),
        field("falls", "safety", validation="integer"),
        field("called_on", "calls", validation="date_ymd"),
    ]


def problem(clinic, redcap, **settings):
    clinic.admin.put("/trials/t/redcap", redcap.settings(**settings))
    return clinic.admin.post("/trials/t/redcap/check")["problem"]


def reasons(clinic):
    return [
        each["reason"] for each in clinic.statistician.get("/trials/t/participants/p1")["outcome_history"]
    ]


def test_contacts_events_and_deaths_are_pulled_by_their_dates(clinic, redcap):
    begin(clinic, count=6)
    redcap.missing_codes = {"UNK": "Unknown"}
    connect(clinic, redcap, **BY_DATE, competing_field="died___1", competing_time_field="died_on")
    redcap.enter("p1", relapsed="0", seen_on="2030-02-01 14:00")
    redcap.enter("p2", relapsed="1", relapsed_on="2030-01-03", seen_on="2030-03-01 09:00")
    redcap.enter("p3", relapsed="0", seen_on="2030-01-05 09:00", died___1="1", died_on="2030-01-11")
    redcap.enter("p4", relapsed="1", relapsed_on="UNK")
    redcap.enter("p5", relapsed="1", relapsed_on="2029-01-03")
    redcap.enter("p6", relapsed="0", seen_on="UNK")
    assert not later(clinic)
    assert stored(clinic) == {"p1": (0, 31), "p2": (1, 2), "p3": (2, 10)}
    assert findings(clinic) == {"p4": "bad_value", "p5": "bad_value"}

    for cells in (
        {"seen_on": "2030-03-01 09:00"},
        {"relapsed": "1", "relapsed_on": "2030-03-05"},
        {"relapsed_on": "2030-03-04"},
    ):
        redcap.enter("p1", **cells)
        assert not later(clinic)
    assert reasons(clinic) == [None, None, None, "Changed in REDCap."]
    clinic.assert_history_holds()


def test_a_pull_adds_to_a_contact_entered_here_and_never_takes_one_back(clinic, redcap):
    begin(clinic)
    connect(clinic, redcap, field="relapsed", days_field="days")
    rows = [{"participant": id, "event": False, "days": 50} for id in ("p1", "p2", "p3")]
    clinic.coordinator.post("/trials/t/outcomes", {"outcomes": rows})
    for id, relapsed, days in (("p1", "0", "60"), ("p2", "0", "40"), ("p3", "1", "40"), ("p4", "0", "999")):
        redcap.enter(id, relapsed=relapsed, days=days)
    assert not later(clinic)
    assert stored(clinic) == {"p1": (0, 60), "p2": (0, 50), "p3": (0, 50)}
    found = clinic.coordinator.items("/trials/t/worklist/redcap")
    assert {each["record"]: each["kind"] for each in found} == {"p3": "disagrees", "p4": "bad_value"}


def test_every_visit_and_instance_of_a_time_to_event_is_read(clinic, redcap):
    begin(clinic)
    redcap.events = {"entry_arm_1": ["entry"], "month_1_arm_1": ["result"], "month_2_arm_1": ["result"]}
    redcap.repeating = {("month_2_arm_1", "result")}
    connect(clinic, redcap, field="relapsed", days_field="days", event="month_1, month_2")
    redcap.enter("p1", "month_1_arm_1", relapsed="0", days="30")
    redcap.enter("p1", "month_2_arm_1", "1", relapsed="0", days="60")
    redcap.enter("p1", "month_2_arm_1", "2", relapsed="1", days="64")
    assert not later(clinic)
    assert stored(clinic) == {"p1": (1, 64)}


def test_further_outcomes_are_pulled_and_a_finding_names_its_own(clinic, redcap):
    redcap.fields.append(
        field("state", "result", "radio", "4, Dead | 3, No | 2, Unknown | 1, Fine | 9, Away")
    )
    begin(clinic, NAMED, secondary_outcomes=[RELAPSE], safety_outcomes=[FALLS])
    assert "'1, Fine', '9, Away'" in problem(clinic, redcap, field="state")
    further = {"relapse": {"field": "relapsed", "days_field": "days"}, "falls": {"field": "falls"}}
    connect(clinic, redcap, field="state", codes="1=well,9=missing", outcomes=further)
    redcap.enter("p1", state="4", relapsed="1", days="12", falls="2")
    redcap.enter("p2", state="1", relapsed="1", falls="-1")
    assert not later(clinic)
    assert [stored(clinic, index) for index in range(3)] == [{"p1": 1, "p2": 4}, {"p1": (1, 12)}, {"p1": 2}]
    found = clinic.manager.items("/trials/t/worklist/redcap")
    assert [(each["record"], each["outcome"]) for each in found] == [("p2", "relapse"), ("p2", "falls")]
    redcap.enter("p2", days="3", falls="0")
    assert not later(clinic)
    assert not findings(clinic)
    clinic.assert_history_holds()


@pytest.mark.parametrize(
    ("choices", "unclear"),
    [
        ("0, 0 - None | 1, Slight | 2, 2 or more steps | 3, 3", None),
        ("1, 0 - None | 2, 1 - Slight", "'1, 0 - None', '2, 1 - Slight'"),
        ("0, None | 3, Not assessed", "'3, Not assessed'"),
        ("3, Severe | 4, Dead", "'4, Dead'"),
    ],
)
def test_a_choice_is_a_numbered_level_only_if_its_label_agrees(clinic, redcap, choices, unclear):
    redcap.fields.append(field("state", "result", "radio", choices))
    begin(clinic, NUMBERED)
    found = problem(clinic, redcap, field="state")
    assert unclear in found if unclear else found is None


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        (BY_DATE | {"date_field": "days"}, "'days' is not validated as a date"),
        (BY_DATE | {"date_field": "relapse_on"}, "no field 'relapse_on'"),
        (BY_DATE | {"contact_field": "called_on"}, "not filled in together"),
        (BY_DATE | {"field": "died_on"}, "'died_on' holds dates"),
        (BY_DATE | {"competing_field": "died"}, "Name one of its boxes"),
        ({"field": "relapsed", "days_field": "seen_on"}, "Use `date_field`"),
        ({"field": "relapsed", "days_field": "responded"}, "cannot hold a number of days"),
        (BY_DATE | {"outcomes": {"falls": {"field": "fall"}}}, "For falls: The REDCap project has no field"),
    ],
)
def test_the_check_holds_each_field_to_the_projects_metadata(clinic, redcap, settings, cause):
    begin(clinic, safety_outcomes=[FALLS])
    redcap.repeating = {("", "calls")}
    assert problem(clinic, redcap, **BY_DATE) is None
    assert cause in problem(clinic, redcap, **settings)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"field": "relapsed"}, "Give this or `days_field`"),
        (BY_DATE | {"contact_field": "relapsed_on"}, "two things"),
        (BY_DATE | {"codes": "1=perhaps"}, "but not 'perhaps'"),
        (BY_DATE | {"outcomes": {"fall": {"field": "falls"}}}, "Did you mean 'falls'"),
        (BY_DATE | {"outcomes": {"falls": {"field": "falls", "days_field": "days"}}}, "not a time to event"),
        (BY_DATE | {"write_back": {"field": "seen_on"}}, "own field"),
    ],
)
def test_settings_that_do_not_fit_the_protocol_are_refused_at_once(clinic, redcap, settings, cause):
    begin(clinic, safety_outcomes=[FALLS])
    assert cause in clinic.admin.put("/trials/t/redcap", redcap.settings(**settings), expect=422)["detail"]
