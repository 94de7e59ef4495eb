import csv
import io
import json
import os
import tracemalloc
import zipfile
from pathlib import Path

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from armwise.runtime.access import Grant
from armwise.storage import ids
from tests.support.processes import command
from tests.support.protocols import BINARY
from tests.support.redcap import outcomes

IDS = ("007", "020", "105", "A-01")
RIGHT = {"007": 1, "020": 0, "105": 0, "A-01": 1}
WEIGHT = {"name": "weight_change", "type": "continuous", "better": "lower", "follow_up_days": 0}


def lines(text):
    return text.replace(" / ", "\n").encode()


def workbook(*rows):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(saved)
    return saved.getvalue()


def begin(clinic, enrolled=IDS, **design):
    clinic.start(**design)
    clinic.coordinator.post("/trials/t/cohorts", {"participants": [{"id": id} for id in enrolled]})


def send(clinic, content, to="outcomes", expect=(200, 201), **options):
    return clinic.coordinator.post(f"/trials/t/{to}", data=content, query_string=options, expect=expect)


FILES = {
    "plain": lines("participant,responded / 007,1 / 020,0 / 105,0 / A-01,1"),
    "title and words": lines(
        "Visit 3; / ; / Subject No.;Responded? (Y/N) /  007 ;Ja / ; / 020;no / 105;FALSE / A-01;y"
    ),
    "unicode text": "Record ID\tOutcome\r\n007\t1.0\r\n020\t0,00\r\n105\t0\r\nA-01\t1\r\n".encode("utf-16"),
    "unheard-of heading": lines("Nr,Proband,responded / 1,007,1 / 2,020,0 / 3,105,0 / 4,A-01,1"),
    "two ids": lines("record_id,study_id,responded / 1,007,1 / 2,020,0 / 3,105,0 / 4,A-01,1"),
    "events": lines(
        "id,redcap_event_name,responded / 007,entry_arm_1, / 007,end_arm_1,1 / 020,end_arm_2,0"
        " / 105,end_arm_1,0 / A-01,end_arm_1,1 / screened,entry_arm_1,"
    ),
    "workbook": workbook(
        ["Results"], [], ["Patient ID", "RESPONDED"], ["007", True], ["020", 0.0], [105, "No"], ["A-01", 1]
    ),
}


def test_a_file_as_people_save_it_needs_no_options_and_changes_nothing_the_second_time(clinic):
    begin(clinic)
    assert send(clinic, FILES["plain"], dry_run="true")["recorded"] == 4
    assert outcomes(clinic) == {}
    assert send(clinic, FILES["plain"])["recorded"] == 4
    entries = clinic.auditor.items("/trials/t/audit")
    for name, content in FILES.items():
        tally = send(clinic, content)
        assert (name, tally["recorded"], tally["unchanged"]) == (name, 0, 4)
    assert send(clinic, {"file": (io.BytesIO(FILES["workbook"]), "results.xlsx")})["unchanged"] == 4
    added = clinic.auditor.items("/trials/t/audit")[len(entries) :]
    assert {entry["action"] for entry in added} == {"unblinded_data.read"}
    assert outcomes(clinic) == RIGHT
    clinic.assert_history_holds()


@settings(max_examples=40, suppress_health_check=list(HealthCheck))
@given(
    order=st.permutations(IDS),
    separator=st.sampled_from(",;\t|"),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
    words=st.sampled_from([("0", "1"), ("No", "YES"), ("false", "True"), ("0.0", "1.0"), ("0,0", "1,0")]),
    above=st.lists(st.sampled_from([[], ["Zürich, week 12"], ["", ""]]), max_size=3),
    note=st.text('aé ,;\t"\n', max_size=5),
)
def test_the_way_a_file_is_written_never_changes_its_meaning(
    clinic, order, separator, encoding, words, above, note
):
    if not clinic.manager.items("/trials"):
        begin(clinic)
        send(clinic, FILES["plain"])
    text = io.StringIO()
    rows = [*above, ["Note", "Participant", "Responded"], *([note, id, words[RIGHT[id]]] for id in order)]
    csv.writer(text, delimiter=separator).writerows(rows)
    assert send(clinic, text.getvalue().encode(encoding))["unchanged"] == 4


def test_every_bad_row_is_listed_by_its_number_and_nothing_is_recorded(clinic):
    begin(clinic, (*IDS, "p5", "p6"), outcome=BINARY | {"follow_up_days": 1})
    content = lines(
        "Title /  / id,responded / 7,1 / 020,1 / 105,2 / a-01,1 / 020,0 / ,1 / p5,0 / p6,1 / 105.0,1"
    )
    errors = {row: " ".join(said) for row, said in send(clinic, content, expect=422)["errors"].items()}
    expected = {
        "Row 4": "'7' is unknown",
        "Row 5": "rows 5 and 8",
        "Row 6": "`codes`",
        "Row 7": "'A-01' may have been retyped",
        "Row 8": "rows 5 and 8",
        "Row 9": "no participant's id",
        "Row 10": "until follow-up ends",
        "Row 12": "'105.0' is unknown",
    }
    assert errors.keys() == expected.keys()
    assert [row for row in expected if expected[row] not in errors[row]] == []
    assert "'007' may have lost its zeros" in errors["Row 4"]
    assert outcomes(clinic) == {}


EVENTS = "id,redcap_event_name,responded / 007,week_4_arm_1,0 / 007,week_12_arm_1,1 / 020,week_4_arm_1,1"
REPEATS = "id,redcap_repeat_instance,responded / 007,, / 007,1,0 / 007,2,1 / 020,1,0"
BOXES = "id,responded___1,responded___2,end_complete / 007,1,0,2 / 020,0,1,2 / 105,0,0,2 / A-01,0,0,0"
DOUBTS = [
    ("id,died / 007,1", {}, "`value_column`", {"value_column": "Died", "codes": "1=no,0=yes"}, {"007": 0}),
    (
        "id,responded (0=yes) / 007,0",
        {},
        "`value_column`",
        {"value_column": "responded (0=yes)", "codes": "0=1"},
        {"007": 1},
    ),
    ("row,responded / 105,1", {}, "`id_column`", {"id_column": "row"}, {"105": 1}),
    ("id,patient,responded / 007,020,1", {}, "`id_column`", {"id_column": "patient"}, {"020": 1}),
    (
        "id,responded / 007,1 / 020,2.0 / 105,9",
        {"codes": "2=yes,9=missing"},
        "'1' in column 'responded' has no code",
        {"codes": "1=no,2=yes,9=missing"},
        {"007": 0, "020": 1, "105": "missing"},
    ),
    (EVENTS, {}, "`event`", {"event": "week_12"}, {"007": 1}),
    (EVENTS, {"event": "week_8"}, "No row is of the event", {"event": "week_4_arm_1"}, {"007": 0, "020": 1}),
    (REPEATS, {}, "`instance`", {"instance": "2"}, {"007": 1}),
    (
        BOXES,
        {"value_column": "responded___1"},
        "nor is any other box",
        {"value_column": "responded___1", "codes": "0=no"},
        {"007": 1, "020": 0, "105": 0},
    ),
]


@pytest.mark.parametrize(("text", "first", "cause", "then", "expected"), DOUBTS)
def test_a_doubt_is_refused_by_name_and_settled_by_an_option(clinic, text, first, cause, then, expected):
    begin(clinic)
    assert cause in send(clinic, lines(text), expect=(400, 422), **first)["detail"]
    send(clinic, lines(text), **then)
    assert outcomes(clinic) == expected


def test_an_empty_cell_or_an_unanswered_checkbox_is_never_a_failure(clinic):
    begin(clinic)
    assert send(clinic, lines("id,responded / 007, / 020,N/A / 105,. / A-01"))["skipped"] == 4
    assert "_complete" in send(clinic, lines("id,responded___1 / 007,1 / 020,0"), expect=422)["detail"]
    send(clinic, lines("id,entry_complete,responded___1,end_complete / 007,2,1,0 / 020,2,0,2 / 105,2,0,0"))
    send(
        clinic,
        lines("Record ID,Complete?,Responded (choice=Yes),Complete? / A-01,Complete,Unchecked,Incomplete"),
    )
    assert outcomes(clinic) == {"007": 1, "020": 0}


def test_a_measurement_is_read_only_where_its_meaning_is_sure(clinic):
    begin(clinic, outcome=WEIGHT)
    assert "1.234 or 1234" in send(clinic, lines("id;Weight change / 007;1,234"), expect=422)["detail"]
    content = lines("id;Weight change / 007;−1,5 / 020;1,234 / 105;0 / A-01;-999")
    assert "-999=missing" in send(clinic, content, expect=422)["detail"]
    send(clinic, content, codes="-999=missing")
    assert outcomes(clinic) == {"007": -1.5, "020": 1.234, "105": 0, "A-01": "missing"}


@pytest.mark.parametrize("rows", ["007,-1,5, / 020,2,25, / 105,0,", "007,-1,5 / 020,2,25 / 105,0"])
def test_a_decimal_comma_that_spills_into_an_empty_column_is_refused(clinic, rows):
    begin(clinic, outcome=WEIGHT)
    refusal = send(clinic, lines(f"id,weight_change,notes / {rows}"), expect=422)
    assert list(refusal["errors"]) == ["Row 2", "Row 3"]
    send(clinic, lines("id,weight_change,visit / 007,-1,5 / 020,2,25"))
    assert outcomes(clinic) == {"007": -1, "020": 2}


def test_an_extra_heading_never_hides_another_table(clinic):
    begin(clinic)
    send(clinic, lines("id,responded / 007,1 / id,responded,value / 020,0,3"), expect=400)
    book, saved = openpyxl.load_workbook(io.BytesIO(workbook(["id", "responded"], ["007", 1]))), io.BytesIO()
    old = book.create_sheet("Old")
    for row in (["id", "responded", "value"], ["007", 0, 3]):
        old.append(row)
    book.save(saved)
    assert "Several sheets" in send(clinic, saved.getvalue(), expect=400)["detail"]
    assert outcomes(clinic) == {}


def test_a_second_header_is_never_randomised(clinic):
    clinic.start()
    assert list(send(clinic, lines("record_id / Record ID / A1"), "cohorts", expect=422)["errors"]) == [
        "Row 2"
    ]


def test_a_change_needs_a_reason_and_no_file_undoes_a_withdrawal(clinic):
    begin(clinic)
    send(clinic, FILES["plain"])
    clinic.coordinator.post(
        "/trials/t/participants/007/withdraw", {"from": "data_use", "reason": "Asked to."}
    )
    content = lines("id,responded / 007,1 / 020,1")
    assert list(send(clinic, content, expect=409)["errors"]) == ["Row 3"]
    tally = send(clinic, content, reason="Checked against the notes.")
    assert (tally["corrected"], tally["left_withdrawn"]) == (1, 1)
    assert outcomes(clinic) == RIGHT | {"007": "withdrawn", "020": 1}


def test_a_file_tells_a_site_nothing_of_another(clinic):
    clinic.start(sites=["leeds", "york"])
    clinic.coordinator.post("/trials/t/participants", {"id": "007", "site": "leeds"})
    york = clinic.user("york", Grant("coordinator", sites=("york",)))
    assert (
        "007" not in york.post("/trials/t/outcomes", data=lines("id,responded / 7,1"), expect=422)["detail"]
    )
    york.post("/trials/t/cohorts", data=lines("id,site / 8,leeds"), query_string={"dry_run": 1}, expect=403)


def test_a_file_of_very_many_rows_is_matched_by_id_and_site_like_a_small_one(either_clinic, monkeypatch):
    clinic = either_clinic
    monkeypatch.setattr(ids, "_MOST_IDS_LOOKED_UP", 1)
    clinic.start(sites=["leeds", "york"])
    clinic.enrol(1, site="leeds"), clinic.enrol(3, site="york")
    york = clinic.user("york", Grant("coordinator", sites=("york",)))
    york.post("/trials/t/outcomes", data=lines("id,responded / p1,1 / p2,0"), expect=422)
    york.post("/trials/t/outcomes", data=lines("id,responded / p4,1 / p2,0"))
    assert outcomes(clinic) == {"p2": 0, "p4": 1}


def test_an_oversized_file_or_a_zip_bomb_is_refused_in_little_memory(clinic):
    begin(clinic)
    bomb, huge = io.BytesIO(), io.BytesIO(bytes(33 * 2**20))
    with (
        zipfile.ZipFile(bomb, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("xl/worksheets/sheet1.xml", "w") as part,
    ):
        for _ in range(70):
            part.write(b" " * 2**20)
    tracemalloc.start()
    assert "over the limit" in send(clinic, bomb.getvalue(), expect=400)["detail"]
    assert "32 MiB" in clinic.coordinator.post("/trials/t/outcomes", input_stream=huge, expect=413)["detail"]
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 10 * 2**20


COHORT = {"sites": ["leeds", "york"], "strata": {"sex": ["f", "m"]}, "eligibility": ["consent"]}


def test_a_cohort_file_is_previewed_without_a_draw_and_enrolled_once(clinic):
    clinic.start(**COHORT)
    content = lines("Screening log / Subject ID;Centre;Gender;Consent / 001;Leeds;F;yes / =1+1;york;m;1")
    assert "sex=HEADING" in send(clinic, content, "cohorts", expect=400)["detail"]
    preview = send(clinic, content, "cohorts", expect=200, columns="sex=gender", dry_run="true")
    assert (preview["items"], preview["new"], clinic.arms()) == ([], 2, {})
    items = send(clinic, content, "cohorts", expect=201, columns="sex=gender")["items"]
    assert [(each["id"], each["site"], each["strata"]["sex"]) for each in items] == [
        ("001", "leeds", "f"),
        ("=1+1", "york", "m"),
    ]
    assert send(clinic, content, "cohorts", expect=200, columns="sex=gender")["items"] == items
    clinic.assert_history_holds()


def test_a_cohort_file_never_randomises_a_retyped_id_or_a_footer(clinic):
    clinic.start(**COHORT)
    send(clinic, lines("id,site,sex,consent / 001,leeds,f,1 / 002,leeds,f,1"), "cohorts")
    rows = [
        "1,leeds,f,1",
        "002,york,f,1",
        "1.2E+11,york,f,1",
        "a,hull,f,1",
        "b,york,,1",
        "c,york,m,",
        "d,york,m,1",
        "D,york,m,1",
        "Total: 8,york,m,1",
    ]
    errors = send(clinic, lines(" / ".join(["id,site,sex,consent", *rows])), "cohorts", expect=422)["errors"]
    assert list(errors) == [f"Row {row}" for row in (2, 3, 4, 5, 6, 7, 9, 10)]
    many = lines(" / ".join(["id,site,sex,consent", *(f"x{number},york,m,1" for number in range(119))]))
    assert send(clinic, many, "cohorts", expect=409, dry_run="true")["places_left"] == 118
    assert list(clinic.arms()) == ["001", "002"]


def test_a_cohort_file_gives_the_covariates_that_json_would(clinic):
    covariates = {
        "age": {"type": "number", "range": [18, 100]},
        "genotype": {"type": "category", "levels": ["AA", "AG"], "optional": True},
    }
    clinic.start(covariates=covariates, policy={"type": "linucb"})
    bad = send(clinic, lines("id;Age;Genotype / a;7;AA / b;;AA / c;old;AA / d;40;GG"), "cohorts", expect=422)
    assert list(bad["errors"]) == ["Row 2", "Row 3", "Row 4", "Row 5"]
    items = send(clinic, lines("id;Age;Genotype / a;61,5;ag / b;40;NA"), "cohorts")["items"]
    same = [
        {"id": "a", "covariates": {"age": 61.5, "genotype": "AG"}},
        {"id": "b", "covariates": {"age": 40}},
    ]
    assert clinic.coordinator.post("/trials/t/cohorts", {"participants": same}, expect=200)["items"] == items
    clinic.assert_history_holds()


def test_the_command_line_imports_both_kinds_and_lists_every_bad_row(clinic, tmp_path):
    clinic.start()
    path = tmp_path / "file.csv"
    path.write_bytes(FILES["plain"])
    assert "Enrolled 4" in command(clinic.home, "import", "cohort", "t", path, "--unusual-ids", "keep")
    assert json.loads(command(clinic.home, "import", "outcomes", "t", path, "--json"))["recorded"] == 4
    path.write_bytes(lines(" / ".join(["id,responded", *(f"x{number},1" for number in range(9))])))
    assert "Row 10: 'x8' is unknown" in command(clinic.home, "import", "outcomes", "t", path, expect=2)
    assert outcomes(clinic) == RIGHT


@pytest.mark.skipif("ARMWISE_TRIAL_DATA" not in os.environ, reason="ARMWISE_TRIAL_DATA is not set.")
@pytest.mark.parametrize(
    ("name", "options", "expected"),
    [
        ("decimal_comma", {"value_column": "weight"}, {"1": 52.3, "2": 92.3}),
        ("repeating_instruments", {"value_column": "bp_systolic", "instance": "first"}, {"1": 110}),
        ("longitudinal", {"value_column": "vld1", "event": "visit_1"}, {"100": 5.6}),
        ("simple", {"value_column": "bmi"}, {"1": 204.1}),
    ],
)
def test_real_redcap_exports_are_read(clinic, name, options, expected):
    begin(clinic, ["1", "2", "3", "4", "5", "100", "220", "304"], outcome=WEIGHT)
    send(clinic, Path(os.environ["ARMWISE_TRIAL_DATA"], f"redcap/redcapr_{name}.csv").read_bytes(), **options)
    assert outcomes(clinic).items() >= expected.items()
