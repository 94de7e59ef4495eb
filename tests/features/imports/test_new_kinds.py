"""Files of times to event, ordinal levels, counts and further outcomes."""

from datetime import UTC, date, datetime

import pytest

from armwise.storage import facts
from tests.features.imports.test_real_exports import send
from tests.support.processes import command
from tests.support.workbooks import lines, workbook

RELAPSE = {"name": "relapse", "type": "time_to_event", "better": "later", "follow_up_days": 2000}
STATE = {"name": "state", "type": "ordinal", "better": "higher", "follow_up_days": 0}
NAMED, NUMBERED = STATE | {"levels": ["dead", "no", "Unknown", "well"]}, STATE | {"levels": [0, 1, 2, 3]}
FALLS = {"name": "falls", "type": "count", "better": "lower", "follow_up_days": 0}


def begin(clinic, outcome=RELAPSE, count=4, **design):
    """Everyone is assigned on 1 January 2030."""
    clinic.start(outcome=outcome, **design)
    clinic.enrol(count)
    clinic.wait(days=1200)


def stored(clinic, outcome=0):
    """Each value, or else status, with its days."""
    with clinic.service.database.read() as connection:
        current = facts.current_outcomes(connection, "t", range(1, 100), outcome)
    said = {
        f"p{n}": (each.status if each.value is None else each.value, each.days) for n, each in current.items()
    }
    return {id: value if days is None else (value, days) for id, (value, days) in said.items()}


def refusal(clinic, content, **options):
    detail = send(clinic, content, (400, 422), **options)["detail"]
    assert stored(clinic) == {}
    return detail


def dated(rows):
    def write(book, sheet):
        for row, day in enumerate(rows, 1):
            sheet.write(row, 2, day, book.add_format({"num_format": "dd/mm/yy"}))

    return workbook(write, one=[["id", "relapse", "relapse_date"], ["p1", 1], ["p2", 0], ["p3", "NA"]])


SAME = {
    "days": ("id,relapse,relapse_days / p1,1,32 / p2,0,44 / p3,NA,NA", {}),
    "words": ("ID;Relapse?;Relapse Days / p1;Yes;32,0 / p2;no;44 / p3;;", {}),
    "R's status": (
        "id,status,time / p1,2,32 / p2,1,44",
        {"value_column": "status", "days_column": "time", "codes": "1=no,2=yes"},
    ),
    "uneven rows": ("id,relapse,relapse_days,note / p1,1,32,seen / p2,0,44, / p3", {}),
    "ISO dates": ("id,relapse,relapse_date / p1,1,2030-02-02 / p2,0,2030-02-14 16:30", {}),
    "real dates": (dated([date(2030, 2, 2), datetime.fromisoformat("2030-02-14 08:00")]), {}),
    "months in words": ('id,relapse,relapse_date / p1,1,02FEB2030 / p2,0,"February 14, 2030"', {}),
    "a day over twelve": ("id,relapse,relapse_date / p1,1,2/2/2030 / p2,0,14.02.2030", {}),
    "short years": (
        "id,relapse,seen / p1,1,2/2/30 / p2,0,2/14/30",
        {"date_column": "seen", "date_order": "mdy"},
    ),
    "contacts apart": ("id,relapse,relapse_days,last_contact / p1,1,32,90 / p2,0,,44 / p3,,,10", {}),
    "a row for each visit": (
        "id,visit,relapse,relapse_days / p1,month 2,1,32 / p1,month 1,0,20 / "
        "p2,month 1,0,30 / p2,month 2,0,44 / p2,month 3,,",
        {},
    ),
}


@pytest.mark.parametrize("form", SAME)
def test_a_time_to_event_is_read_in_each_of_its_usual_forms(clinic, form):
    begin(clinic)
    send(clinic, SAME[form][0], **SAME[form][1])
    assert stored(clinic) == {"p1": (1, 32), "p2": (0, 44)}


def test_later_contacts_need_no_reason_but_an_earlier_one_does(either_clinic):
    begin(clinic := either_clinic)
    send(clinic, "id,relapse,relapse_days / p1,0,90 / p2,0,90")
    assert send(clinic, "id,relapse,relapse_days / p1,0,180 / p2,1,120")["corrected"] == 0
    earlier = "id,relapse,relapse_date / p1,0,2030-01-11"
    assert "Row 2" in send(clinic, earlier, 409)["errors"]
    (shown,) = send(clinic, earlier, dry_run="true", reason="Typo")["preview"]["overwrites"]
    assert shown == {"row": 2, "id": "p1", "outcome": "event_free", "on": "2030-01-11"}
    assert stored(clinic) == {"p1": (0, 180), "p2": (1, 120)}
    clinic.assert_history_holds()


@pytest.mark.parametrize(
    ("content", "options"),
    [
        ("id,relapse,relapse_days / p1,1,10 / p2,2,20 / p3,0,30", {"codes": "2=competing"}),
        ("id,relapse,relapse_days,competing / p1,1,10,1 / p2,0,20,1 / p3,0,30,0", {}),
        (
            "id,relapse,relapse_days,death,death_days / p1,1,10,1,50 / p2,0,15,1,20 / p3,0,30,0,30",
            {"competing_column": "death"},
        ),
        (
            "id,relapse,relapse_days,died / p1,1,10,50 / p2,0,,20 / p3,0,30,",
            {"competing_time_column": "died"},
        ),
    ],
)
def test_a_competing_death_counts_on_its_own_day_unless_the_event_came_first(clinic, content, options):
    begin(clinic)
    send(clinic, content, **options)
    assert stored(clinic) == {"p1": (1, 10), "p2": (2, 20), "p3": (0, 30)}


DAYS, DATES = "id,relapse,relapse_days / ", "id,relapse,relapse_date / "
REFUSED = [
    ("id,relapse / p1,1", {}, "no column 'relapse_days' or 'relapse_date'"),
    ("id,relapse,relapse_days,relapse_date / p1,1,3,2030-01-04", {}, "both its days and its date"),
    (DAYS + "p1,1,", {}, "The event has no time"),
    (DAYS + "p1,0,NA", {}, "The contact has no time"),
    (DAYS + "p1,,30", {}, "does not say whether"),
    (DAYS + "p1,2,30", {}, "neither yes (1) nor no (0)"),
    (DAYS + "p1,1,30 / p2,2,40", {"codes": "2=yes"}, "has no code"),
    (DAYS + "p1,1,30 / p1,0,40", {}, "different outcomes in rows 2 and 3"),
    (DAYS + "p1,1,2030-02-01", {}, "give `date_column`"),
    (DAYS + "p1,1,1300", {}, "has not come yet"),
    (DAYS + "p1,1,30 / p2,0,40 / p3,0,999", {}, "relapse_days:999=missing"),
    (DAYS + "p1,1,30 / p2,0,1100 / p3,0,999 / p4,0,999", {}, "999 in column 'relapse_days' may stand"),
    (DAYS + "p1,1,-9 / p2,0,40", {}, "Row 2"),
    (DAYS + "p1,1,99 / p2,0,100 / p3,99,", {"codes": "99=missing"}, "relapse_days:99=99"),
    (DAYS + "p1,1,999", {"codes": "relapse_days:999=missing"}, "The event has no time"),
    (DATES + "p1,1,01/02/2030", {}, "could be 2030-01-02 or 2030-02-01. Give `date_order`"),
    (DATES + "p1,1,13/02/2030 / p2,1,02/13/2030", {}, "some with the month first"),
    (DATES + "p1,1,13/02/2030", {"date_order": "mdy"}, "not a date in the order mdy"),
    (DATES + "p1,1,14/02/30", {}, "year of two digits"),
    (DATES + "p1,1,47500", {}, "is a number, not a date"),
    (DATES + "p1,1,2030-02-30", {}, "is not a date"),
    (DATES + "p1,1,1900-01-01", {}, "before the participant was assigned"),
    (dated([date(2030, 2, 3), "14/02/2030"]), {}, "may have swapped"),
    ("id,relapse,relapse_days,competing / p1,2,9,1", {"codes": "1=no,2=yes"}, "competing:1=yes"),
    ("id,relapse,relapse_days,died / p1,1,20,10", {"competing_time_column": "died"}, "before the event"),
]


@pytest.mark.slow
@pytest.mark.parametrize(("content", "options", "cause"), REFUSED, ids=[each[2] for each in REFUSED])
def test_a_doubtful_time_is_refused_by_its_cause(clinic, content, options, cause):
    begin(clinic)
    assert cause in refusal(clinic, content, **options)


def test_a_code_for_the_events_column_is_not_one_for_its_days(clinic):
    begin(clinic)
    content = DAYS + "p1,1,9 / p2,9,-1 / p3,0,999 / p4,0,888"
    send(clinic, content, codes="9=missing,relapse_days:999=missing,relapse_days:888=888")
    assert stored(clinic) == {"p1": (1, 9), "p2": "missing", "p4": (0, 888)}


def test_named_levels_are_read_by_name_or_code_and_never_by_their_place(clinic):
    begin(clinic, NAMED)
    assert "is not a level" in refusal(clinic, "id,state / p1,1")
    assert "but not '2'" in refusal(clinic, "id,state / p1,B", codes="B=2")
    assert "but not 'wel'" in refusal(clinic, "id,state / p1,B", codes="B=wel")
    content, codes = "id,state / p1,WELL / p2,unknown / p3,0 / p4,1", "0=Dead,1=no"
    first = send(clinic, content, codes=codes, dry_run="true")["read_as"]["first_rows"]
    assert [each["outcome"] for each in first] == ["well", "Unknown", "dead", "no"]
    send(clinic, content, codes=codes)
    assert stored(clinic) == {"p1": 4, "p2": 3, "p3": 1, "p4": 2}


def test_numbered_levels_take_only_their_numbers_and_codes(clinic):
    begin(clinic, NUMBERED)
    assert "one of the levels" in refusal(clinic, "id,state / p1,9")
    assert "has no code" in refusal(clinic, "id,state / p1,1 / p2,4", codes="4=3")
    assert "`event`" in refusal(clinic, "id,visit,state / p1,baseline,1")
    assert "not a time to event" in refusal(clinic, "id,state,d / p1,1,4", days_column="d")
    send(clinic, "id,state / p1,0.0 / p2,good / p3,9", codes="good=3,9=missing")
    assert stored(clinic) == {"p1": 0, "p2": 3, "p3": "missing"}


def test_a_file_records_only_the_outcome_that_is_named(clinic):
    begin(clinic, early_outcome=NUMBERED, safety_outcomes=[FALLS])
    content = "id,outcome,state,falls / p1,1,3,2 / p2,0,1,0"
    assert "Did you mean 'falls'" in refusal(clinic, content, outcome="fall")
    assert "give that as `outcome`" in refusal(clinic, "id,falls / p1,1")
    assert "no column 'falls'" in refusal(clinic, "id,outcome / p1,1", outcome="falls")
    assert "whole number" in refusal(clinic, "id,falls / p1,1.5", outcome="falls")
    assert "may stand for a missing" in refusal(clinic, "id,falls / p1,1 / p2,999", outcome="falls")
    assert send(clinic, content, outcome="falls")["read_as"]["outcome"] == "falls"
    assert [stored(clinic, index) for index in range(3)] == [{}, {}, {"p1": 2, "p2": 0}]


def test_a_preview_of_one_outcome_does_not_vouch_for_another(clinic):
    begin(clinic, secondary_outcomes=[NUMBERED, FALLS])
    content = "id,state,falls / p1,1,1"
    fingerprint = send(clinic, content, outcome="state", dry_run="true")["preview"]["fingerprint"]
    send(clinic, content, 409, outcome="falls", fingerprint=fingerprint)


def test_the_command_takes_the_same_options(clinic, tmp_path):
    clinic.now = datetime.now(UTC)
    clinic.start(outcome=NUMBERED, secondary_outcomes=[RELAPSE])
    clinic.enrol(1)
    (file := tmp_path / "contacts.csv").write_bytes(
        lines(f"id,relapse,seen,dead / p1,0,{clinic.now:%d/%m/%y},y")
    )
    options = "--outcome relapse --date-column seen --date-order dmy --competing-column dead"
    assert "'dead'" in command(clinic.home, "import", "outcomes", "t", file, *options.split())
    assert stored(clinic, 1) == {"p1": (2, 0)}
