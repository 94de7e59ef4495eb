"""An assignment cannot be taken back, so a cohort's file is refused on any doubt about who is in it."""

import pytest

from tests.support.workbooks import lines, workbook

SEX = {"sex": ["female", "male"]}
LOG = [["id", "sex"], ["S01", "female"], ["S02", "male"]]


def send(clinic, content, expect=201, **options):
    content = lines(content) if isinstance(content, str) else content
    return clinic.coordinator.post("/trials/t/cohorts", data=content, query_string=options, expect=expect)


def refusal(clinic, content, **options):
    detail = send(clinic, content, (400, 422), **options)["detail"]
    assert clinic.arms() == {}
    return detail


def enrolled(answer):
    return {each["id"]: [level for _, level in sorted(each["strata"].items())] for each in answer["items"]}


def with_id(value, **format):
    return workbook(lambda book, sheet: sheet.write(2, 0, value, book.add_format(format)), log=LOG)


DOUBTS = {
    "hidden": (workbook(lambda _, sheet: sheet.set_row(2, options={"hidden": True}), log=LOG), "row 3"),
    "struck through": (with_id("S02", font_strikeout=True), "struck through"),
    "shown with a prefix": (with_id(2, num_format='"KN-"000'), "may show another id"),
    "shown with a hyphen": (with_id(1002, num_format="00-000"), "may show another id"),
    "1.10 or 1.1": (with_id(1.1), "may show another id"),
    "too many digits": (with_id(12345678901234567), "may show another id"),
    "a formula": (with_id('="S"&2'), "never calculated"),
    "a second sheet": (workbook(north=LOG, south=[["Pt", "sex"], ["S03", "male"]]), "'north', 'south'"),
    "declined": ("id,sex,status / S01,female,eligible / S02,male,Declined", "`rejected`"),
    "two visits": ("id,redcap_event_name,sex / S01,a_arm_1,female / S02,b_arm_1,male", "`event`"),
}


@pytest.mark.parametrize("kind", DOUBTS)
def test_a_doubt_about_who_is_listed_refuses_the_file(clinic, kind):
    clinic.start(strata=SEX)
    assert DOUBTS[kind][1] in refusal(clinic, DOUBTS[kind][0])


def test_an_id_is_what_the_sheet_shows_where_that_is_sure(clinic):
    clinic.start(strata=SEX)
    assert list(enrolled(send(clinic, with_id(2, num_format="000")))) == ["S01", "002"]
    assert list(enrolled(send(clinic, with_id("7", num_format='"KN-"@')))) == ["S01", "KN-7"]


def test_no_heading_total_or_retyped_id_is_randomised(clinic):
    clinic.start()
    odd = "Leeds Gesamt Summe Totaal Totale Subtotal Median Jan-45 01/02/2001 1.2.2001 3.Okt 2e3 12:30 ?D?-1"
    errors = send(clinic, " / ".join(["id", "U01", *odd.split(), "U02"]), 422)["errors"]
    assert list(errors) == [f"Row {row}" for row in range(3, 3 + len(odd.split()))]
    ordinary = ["01-02-003", "SD/001", "MAX-7", "1002", "E5"]
    assert list(enrolled(send(clinic, " / ".join(["id", *ordinary])))) == ordinary
    assert list(enrolled(send(clinic, "id / K7QX / WBTZ"))) == ["K7QX", "WBTZ"]


@pytest.mark.parametrize(
    ("content", "encoding", "id"),
    [
        (lines("id,site / ŁDŹ-01,leeds", "cp1250"), "windows-1250", "ŁDŹ-01"),
        (lines("id,site / KÖL-01,leeds", "cp1252"), "windows-1252", "KÖL-01"),
        (lines("id,site,note / KÖL-01,leeds,see") + b"\xa0notes", "utf-8", "KÖL-01"),
    ],
)
def test_an_id_beyond_ascii_needs_a_known_encoding(clinic, content, encoding, id):
    clinic.start(sites=["leeds", "Zürich"])
    assert "`encoding`" in refusal(clinic, content)
    assert "`encoding`" in refusal(clinic, content, encoding="ascii")
    assert list(enrolled(send(clinic, content, encoding=encoding))) == [id]
    assert send(clinic, lines("id,site / Z1,Zürich", "cp1252"))["items"][0]["site"] == "Zürich"


def test_the_row_numbers_that_r_writes_are_never_ids(clinic):
    clinic.start()
    assert "row.names" in refusal(clinic, "id\tnote / 1\tV01\t / 2\tV02\t")
    assert list(enrolled(send(clinic, '"id"\t"note" / "1"\t"V01"\t / "2"\t"V02"\t'))) == ["V01", "V02"]


def test_levels_may_be_numbers_truth_values_or_codes(clinic):
    clinic.start(strata={"stage": ["1", "2"], "diabetes": ["yes", "no"], **SEX})
    content = "id,stage,diabetes,sex / W1,1.0,TRUE,1 / W2,2.0,FALSE,2"
    assert refusal(clinic, content).startswith("Row 2: In 'sex': Unknown level '1'.")
    assert "has no code" in refusal(clinic, content, codes="1=female")
    assert "fits no column" in refusal(clinic, content, codes="1=female,2=male,diabetis:1=no")
    assert enrolled(send(clinic, content, codes="1=female,2=male")) == {
        "W1": ["yes", "female", "1"],
        "W2": ["no", "male", "2"],
    }


def test_a_code_that_fits_two_columns_must_name_one(clinic):
    clinic.start(strata={"smoker": ["yes", "no"], "diabetes": ["yes", "no"]})
    content = "id,smoker,diabetes / W1,1,1 / W2,2,1"
    assert "could be for diabetes or smoker" in refusal(clinic, content, codes="1=no,2=yes")
    answer = send(clinic, content, codes="smoker:1=no,smoker:2=yes")
    assert enrolled(answer) == {"W1": ["yes", "no"], "W2": ["yes", "yes"]}


def test_a_longitudinal_export_enrols_each_record_once(either_clinic):
    either_clinic.start(strata=SEX, sites=["leeds"])
    header = "record_id,redcap_event_name,redcap_data_access_group,sex"
    rows = "Y1,consent_arm_1,leeds, / Y1,screening_arm_1,leeds,female / Y1,baseline_arm_1,leeds,"
    with_a_stranger = f"{header} / {rows} / Y2,consent_arm_1,leeds,"
    assert "`event`" in refusal(either_clinic, with_a_stranger)
    assert enrolled(send(either_clinic, f"{header} / {rows}")) == {"Y1": ["female"]}
    preview = send(either_clinic, with_a_stranger, 200, event="screening", dry_run="true")["preview"]
    assert [each["why"] for each in preview["skipped_rows"]] == [
        "other_event",
        "already_enrolled",
        "other_event",
        "other_event",
    ]
