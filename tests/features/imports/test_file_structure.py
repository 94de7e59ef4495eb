"""What a file's structure says, whatever words it uses."""

import pytest

from tests.features.imports import test_real_cohorts as cohort
from tests.features.imports.test_real_exports import begin, refusal, send
from tests.support.redcap import outcomes
from tests.support.workbooks import workbook


def enrolled(clinic, content, **options):
    return list(cohort.enrolled(cohort.send(clinic, content, **options)))


@pytest.mark.parametrize(
    ("content", "ids"),
    [
        ('"id";"age";"sex" / 1;54;"male"; / 2;61;"female";', ["1", "2"]),
        ('"id","sex" / "01","male", / "02","female",', ["01", "02"]),
        ("id,age / P1,54, / P2,61,", ["P1", "P2"]),
        ("id,age, / 1,54, / 2,61,", ["1", "2"]),
    ],
)
def test_a_separator_at_the_end_of_each_row_moves_no_column(clinic, content, ids):
    clinic.start()
    assert enrolled(clinic, content) == ids


@pytest.mark.parametrize("answers", [("1 - Yes", "0 - No"), ("0, No", "0, No"), ("10", "20"), ("1", "-1")])
def test_a_code_for_consent_is_not_taken_for_a_date_or_a_version(clinic, answers):
    clinic.start()
    assert "may say who" in cohort.refusal(clinic, "id;consent_given / A1;{} / A2;{}".format(*answers))


@pytest.mark.parametrize(
    "content",
    [
        '"id";"age" / "101";"54";"ok"',
        '"id","note" / "1","V01", / "2","V02",',
        '"id","note" / "1",101, / "2",102,',
        '"id";"note" / "1";"101"; / "2";"102";',
        "id,note / 2,V02, / 5,V05,",
        '"id"\t"age" / "1"\t54\t / "2"\t61\t',
        '"id";"name" / "1";"AB12"; / "2";"CD34";',
        "id\tnote / 2\tV02\t / 3\tV03\t",
        '"id"\t"note" / "1"\t"101"\t / "2"\t"102"\t',
    ],
)
def test_a_heading_that_could_be_missing_at_either_end_is_refused(clinic, content):
    clinic.start()
    assert "either the first column or the last" in cohort.refusal(clinic, content)


@pytest.mark.parametrize(
    ("name", "early", "late", "event"),
    [
        ("visit", "3 months", "12 months", "12 months"),
        ("timepoint", "0m", "12m", "12m"),
        ("VISITNUM", "1.0", "2.0", "2"),
        ("week", "1.2", "12", "12"),
        ("Folder", "Day -1", "Day 1", "day 1"),
    ],
)
def test_an_id_in_several_rows_means_visits_whatever_the_heading(clinic, name, early, late, event):
    begin(clinic)
    content = f"id,age,{name},score / p1,12,{early},30 / p1,12,{late}, / p2,2,{early}, / p2,2,{late},11"
    assert f"`event`. The column '{name}'" in refusal(clinic, content)
    send(clinic, content, event=event)
    assert outcomes(clinic) == {"p2": 11}


def test_an_event_is_looked_for_in_each_column_of_visits(clinic):
    begin(clinic)
    assert "Leave out `event`" in refusal(clinic, "id,score / p1,3", event="week 12")
    send(clinic, "id,visit_no,visit_name,score / p1,1,Baseline,30 / p1,2,Week 12,11", event="Week 12")
    assert outcomes(clinic) == {"p1": 11}


@pytest.mark.parametrize(
    "column",
    ["event 0 1 1", "visit phone clinic phone", "visit_id V101 V102 V103", "time 3days 9days 2weeks"],
)
def test_one_row_for_each_id_is_one_visit(clinic, column):
    begin(clinic)
    send(clinic, "id,score,{} / p1,3,{} / p2,4,{} / p3,5,{}".format(*column.split()))
    assert outcomes(clinic) == {"p1": 3, "p2": 4, "p3": 5}


@pytest.mark.parametrize(
    "column",
    [
        "Consent status,Consented,Declined consent",
        "Eligibility status,Eligible,Not eligible (age)",
        "Subject Status,Ready,Screen failure",
        "status,Ready,Refused",
        "status,Ready,Withdrawn",
        "eligible,yes,no",
    ],
)
def test_nobody_who_is_marked_is_randomised(clinic, column):
    clinic.start()
    content = "id,{} / S01,{} / S02,{}".format(*column.split(","))
    assert "Row 3 is marked" in cohort.refusal(clinic, content)
    assert enrolled(clinic, content, rejected="skip") == ["S01"]


@pytest.mark.parametrize("cells", [("bereit", "abgelehnt"), ("Consented", ""), ("No", "No")])
def test_a_status_in_unknown_words_is_a_doubt_that_skipping_cannot_settle(clinic, cells):
    clinic.start()
    content = "id,prostate,ConsentState / S01,a,{} / S02,b,{}".format(*cells)
    assert "'ConsentState' may say" in cohort.refusal(clinic, content)
    assert "'ConsentState' may say" in cohort.refusal(clinic, content, rejected="skip")
    assert enrolled(clinic, content, rejected="keep") == ["S01", "S02"]


@pytest.mark.parametrize(
    "column",
    ["review_status,Not excluded,Rejected - duplicate", "Archived,FALSE,TRUE", "state,Unarchived,Archived"],
)
def test_only_a_rejected_outcome_is_skipped(clinic, column):
    begin(clinic)
    content = "id,score,{} / p1,3,{} / p2,4,{}".format(*column.split(","))
    assert "Row 3 is marked" in refusal(clinic, content)
    send(clinic, content, rejected="skip")
    assert outcomes(clinic) == {"p1": 3}


def test_a_workbook_saved_without_calculating_is_not_read_as_zeros(clinic):
    begin(clinic)
    content = workbook(lambda book, _: book.set_calc_mode("manual"), one=[["id", "score"], ["p1", "=1+2"]])
    assert "never calculated" in refusal(clinic, content)


def test_castors_missing_value_comes_with_its_code(clinic):
    begin(clinic)
    content, codes = "id,score / p1,##USER_MISSING_95##", "##USER_MISSING_95##=missing"
    assert codes in refusal(clinic, content)
    send(clinic, content, codes=codes)
    assert outcomes(clinic) == {"p1": "missing"}


@pytest.mark.parametrize(
    "ids",
    ["MAR-01,MAR-02", "DEC 01,DEC 02", "1-01-2001", "1E01,1E02", "101,102,2"]
    + [f"U01,U02,{last}" for last in ("TBC", "END", "xxx", "...", "--", "7")],
)
def test_an_unusual_id_is_randomised_only_once_it_is_confirmed(clinic, ids):
    clinic.start()
    content = " / ".join(["id", *ids.split(",")])
    assert "`unusual_ids`" in cohort.refusal(clinic, content)
    assert "a total" in cohort.refusal(clinic, f"{content} / Total", unusual_ids="keep")
    assert enrolled(clinic, content, unusual_ids="keep") == ids.split(",")


def test_a_number_after_a_blank_row_is_doubted(clinic):
    clinic.start()
    assert "Row 5: '99'" in cohort.refusal(clinic, "id,age / 101,50 / 102,60 / , / 99,55")
    assert enrolled(clinic, "id / 8 / 9 / 10") == ["8", "9", "10"]


@pytest.mark.parametrize("shown_as", ["0_ ", "[$-409]General", "0;-0;;@"])
def test_formatting_that_changes_no_id_raises_no_doubt(clinic, shown_as):
    def formatted(book, sheet):
        sheet.write(1, 0, 101, book.add_format({"num_format": shown_as}))
        sheet.write(1, 1, "555 0100", book.add_format({"font_strikeout": True}))

    clinic.start()
    assert enrolled(clinic, workbook(formatted, log=[["id", "phone"]])) == ["101"]


@pytest.mark.parametrize(
    ("heading", "first", "second"),
    [
        ("Consent", "Yes", "Declined"),
        ("Consent", "Yes", ""),
        ("Eligible", "Eligible", "Not eligible"),
        ("Declined", "", "x"),
        ("Withdrawn", "", "2026-01-02"),
        ("Eligibility", "Eligible", "Ineligible"),
        ("Consent given", "Yes", "No"),
    ],
)
def test_any_difference_under_a_heading_about_taking_part_is_a_doubt(clinic, heading, first, second):
    clinic.start()
    assert heading in cohort.refusal(clinic, f"id,{heading} / U01,{first} / U02,{second}")


@pytest.mark.parametrize(
    "column",
    [
        ("next_visit", "Week 1", "Week 2"),
        ("Consent date", "2026-01-02", "2026-01-03"),
        ("Consent", "Y", "yes"),
        ("Consent version", "1.0", "2.0"),
        ("consent_given", "1", "1"),
        ("Withdrawn", "", ""),
        ("Withdrawn", "No", "0"),
    ],
)
def test_a_column_that_only_describes_people_raises_no_doubt(clinic, column):
    clinic.start()
    assert enrolled(clinic, "id,{} / U01,{} / U02,{}".format(*column)) == ["U01", "U02"]


def test_an_event_is_not_looked_for_in_a_dose_beside_a_column_of_visits(clinic):
    begin(clinic)
    content = "id,visit,dose,score / p1,Visit 1,1,30 / p1,Visit 2,2,5 / p2,Visit 1,2,28 / p2,Visit 2,1,7"
    assert "No row is of the event" in refusal(clinic, content, event="2")
    send(clinic, content, event="Visit 2")
    assert outcomes(clinic) == {"p1": 5, "p2": 7}


@pytest.mark.parametrize(
    "content",
    [
        "id,consent_given / U01,1 / U02,0",
        "id,informed_consent / U01,1.0 / U02,2.0",
        "id,eligibility_met / U01,0 / U02,0",
        "id,Consent version / U01,2 / U02,",
        "id,Consent / U01,Declined",
        "id,Eligible / U01,Not eligible / U02,Not eligible",
        "id,Withdrawn / U01,2026-01-02",
        "id,Declined / U01,x / U02,x",
    ],
)
def test_a_mark_is_noticed_as_a_code_and_where_every_row_has_it(clinic, content):
    clinic.start()
    assert "`rejected`" in cohort.refusal(clinic, content)


def test_eligibility_that_was_never_calculated_randomises_nobody(clinic):
    clinic.start()
    rows = [["id", "age", "Eligible"], ["U01", 50, "=B2>17"], ["U02", 12, "=B3>17"]]
    assert "never calculated" in cohort.refusal(clinic, workbook(log=rows))
