"""Files of outcomes as data systems, statistics programs and spreadsheets write them."""

import io
import re

import openpyxl
import pytest

from armwise.features.imports.files.grid import Row
from armwise.features.imports.files.tables import Table
from armwise.features.imports.outcome_tables import Layout, read_outcomes
from armwise.protocol import load_protocol
from tests.support.processes import command
from tests.support.protocols import BINARY, protocol
from tests.support.redcap import outcomes
from tests.support.workbooks import edited, lines, workbook, zipped

SCORE = {"name": "score", "type": "continuous", "better": "higher", "follow_up_days": 0}
RECALCULATED = (b' fullCalcOnLoad="1"', b"")


def begin(clinic, outcome=SCORE, count=4):
    clinic.start(outcome=outcome)
    clinic.enrol(count)


def send(clinic, content, expect=200, **options):
    content = lines(content) if isinstance(content, str) else content
    return clinic.coordinator.post("/trials/t/outcomes", data=content, query_string=options, expect=expect)


def refusal(clinic, content, **options):
    detail = send(clinic, content, (400, 422), **options)["detail"]
    assert outcomes(clinic) == {}
    return detail


def scores(values):
    return " / ".join(["id,score", *(f"p{number},{value}" for number, value in enumerate(values, 1))])


@pytest.mark.parametrize(
    ("values", "codes"),
    [
        ([6.1, 7.2, 5.9], [-95, -96, -99]),
        ([350, 410, 280, 505], [-999]),
        ([350, 410, 280, 505], [999]),
        ([350, 410, 1280, 5], [-99]),
        ([3, 4, 2, 7], [998, 999]),
        ([12, 30, 25, 0], [77, 88]),
        ([-3, 4, 2, -6], [-9999, 999.9]),
        ([3, 4, 2, 7], [-9]),
        ([0, 1, 2, 3, 4] * 4, [-7, 9]),
        ([70, 82, 64, 91], [-1]),
        ([3, 4, 5], [999, 990]),
        ([3, 4, -93, 5], [-99]),
        ([3, 4, 2], [999.99, -9999.9, 99999999]),
    ],
)
def test_a_well_known_code_that_stands_apart_is_refused_until_it_is_explained(clinic, values, codes):
    begin(clinic, count=len(values + codes))
    content = scores(values + codes)
    assert re.findall(r"(\S+) may stand for", refusal(clinic, content)) == [str(code) for code in codes]
    send(clinic, content, codes=",".join(f"{code}=missing" for code in codes))
    assert list(outcomes(clinic).values()) == values + ["missing"] * len(codes)


@pytest.mark.parametrize(
    "values",
    [
        [94, 97, 98, 99],
        [72, 88, 81],
        [-8, -1.5, 2, 9],
        [-140, -99, 30],
        [88],
        [95, 96, 97, 98, 99, 99, 97],
        [8, 12, 6, -1, 10],
        [0, 0, 0, 0, 0, 70, 77, 85],
    ],
)
def test_a_true_value_among_its_like_is_no_code(clinic, values):
    begin(clinic, count=len(values))
    send(clinic, scores(values))
    assert list(outcomes(clinic).values()) == values


def test_a_range_or_redcaps_metadata_decides_what_is_a_code(clinic):
    begin(clinic, SCORE | {"range": [0, 100]})
    send(clinic, scores([3, 4, 99]))
    assert outcomes(clinic)["p3"] == 99
    pulled = Table(Row(0, ("id", "score")), [Row(1, ("a", "3")), Row(2, ("b", "99"))])
    outcome = load_protocol(protocol(outcome=SCORE)).outcome
    found = read_outcomes(pulled, outcome, Layout("id", "score", None, None, {}, "."))
    assert [each.value for each in found.reports] == [3, 99]


READ = {
    "escaped quotation marks": r'"id","score","note" / "p1","3","said \"fine\", twice" / "p2","5",""',
    "backslash at the end of a cell": r'id,folder,score / p1,"C:\",3 / p2,"D:\",5',
    "R's row names": '"id"\t"score" / "1"\t"p1"\t3 / "2"\t"p2"\t5',
    "R's spaces": '"id" "note" "score" / "1" "p1" "a b" 3 / "2" "p2"  5',
    "a mark before each cell": "\ufeff".join(['"id"', "\t", "score\np1\t", '"3"', "\np2\t5"]).encode(
        "utf-16"
    ),
    "a last comma left off": "id,site,score,note / p3,n,,late / p1,n,3, / p2,s,5",
    "trouble in other columns": b"id,score,note,note\np1,3,\x81\xff,x\np2,5,padded to a fixed width\0,\n",
    "SPSS's missing value": workbook(one=[["id", "score"], ["p1", 3], ["p2", 5], ["p3", "#NULL!"]]),
    "formulas elsewhere": workbook(one=[["id", "score", "twice"], ["p1", 3, "=2*B2"], ["p2", 5]]),
    "a sheet without outcomes": workbook(
        ages=[["id", "age"], ["p1", 9]], one=[["id", "score"], ["p1", 3], ["p2", 5]]
    ),
}


@pytest.mark.parametrize("kind", READ)
def test_an_ordinary_export_needs_no_option(clinic, kind):
    begin(clinic)
    send(clinic, READ[kind])
    assert outcomes(clinic) == {"p1": 3, "p2": 5}


EVENTS = "id,redcap_event_name,score"
SETTLED = [
    ("id,score,ReviewState / p1,3,approved / p2,5,rejected", "'ReviewState'", {"rejected": "skip"}),
    ("id,score,_validation_status / p1,3,Not Approved", "'Not Approved'", {"rejected": "keep"}),
    (f"{EVENTS} / p1,screening_arm_1, / p1,entry_arm_1,3 / p1,end_arm_1,", "'entry'", {"event": "entry"}),
    (f"{EVENTS} / p1,consent_arm_1, / p1,baseline_arm_1,3", "'baseline'", {"event": "baseline"}),
    (f"{EVENTS} / p1,x_arm_1,3 / p2,x_arm_1b,5", "several events", {"event": "x"}),
    ("id,Visit,score / p1,Week 12,3 / p2,Week 4,5", "column 'Visit'", {"event": "week 12"}),
    (lines("id,score / p1,3", "utf-16-le"), "UTF-16", {"encoding": "utf-16le"}),
    (
        "Dataset Name:\tw / Event 1\tWeek 12\tE1 /  / Study Subject ID\tSite\tSex\tscore_E1 / p1\tK\tf\t3",
        "`value_column`",
        {"value_column": "score_E1"},
    ),
    (
        workbook(north=[["id", "score"], ["p1", 3]], south=[["Pt", "score"], ["p2", 5]]),
        "'north', 'south'",
        {"sheet": "north"},
    ),
]


@pytest.mark.parametrize(("content", "cause", "options"), SETTLED, ids=[each[1] for each in SETTLED])
def test_a_choice_of_rows_is_the_users(clinic, content, cause, options):
    begin(clinic)
    assert cause in refusal(clinic, content)
    assert send(clinic, content, **options)["read_as"].get("sheet") == options.get("sheet")
    assert outcomes(clinic) == {"p1": 3}


def test_a_preview_lists_the_rejected_rows_and_one_without_a_value_raises_no_doubt(clinic):
    begin(clinic)
    preview = send(clinic, SETTLED[0][0], rejected="skip", dry_run="true")["preview"]
    assert preview["skipped_rows"] == [{"row": 3, "id": "p2", "why": "rejected"}]
    assert send(clinic, "id,score,status / p1,3,seen / x9,,declined")["recorded"] == 1


ONE = workbook(one=[["id", "score"], ["p1", 3]])
STRICT = (b"schemas.openxmlformats.org/spreadsheetml/2006/main", b"purl.oclc.org/ooxml/spreadsheetml/main")
REFUSED = {
    "second header": "Record ID,Score / record_id,score / p1,3",
    "looks like a total": "id,score / p1,3 / Summe,x",
    "looks like 100000": "id,score / 1e+05,3",
    "row.names=FALSE": '"id","score" / "1","p1",3',
    "fewer cells": "id,site,score,age,note / p1,n,3,50, / p2,n,4,60, / p3,5,70,",
    "OpenDocument": zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet"}),
    "zip archive": zipped({"export.csv": "id,score"}),
    "Strict Open XML": edited(ONE, STRICT),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_the_real_cause(clinic, cause):
    begin(clinic)
    assert cause in (detail := refusal(clinic, REFUSED[cause]))
    assert "`codes`" not in detail


@pytest.mark.parametrize("encoding", ["klingon", "hex", "idna"])
def test_what_is_no_encoding_is_refused(clinic, encoding):
    begin(clinic)
    assert encoding in refusal(clinic, "id,score / p1,3", encoding=encoding)


def test_a_formula_counts_only_once_it_has_been_calculated(clinic):
    begin(clinic, BINARY)
    rows = [["id", "fall", "responded"], ["p1", 60, "=IF(B2>50,1,0)"]]
    array = workbook(lambda _, sheet: sheet.write_array_formula("B2:C2", "{=1}"), one=[rows[0], ["p1"]])
    book, without_values = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(without_values)
    for content in (workbook(one=rows), array, edited(without_values.getvalue(), RECALCULATED)):
        assert "Row 2 has a formula in column 'responded' that was never calculated" in refusal(
            clinic, content
        )
    send(clinic, edited(workbook(one=rows), RECALCULATED, (b"</f><v>0</v>", b"</f><v>1</v>")))
    assert outcomes(clinic) == {"p1": 1}


def test_a_box_is_read_from_castor_and_from_its_label(clinic):
    begin(clinic, BINARY)
    send(clinic, "id;responded#Yes;responded#No / p1;1;0 / p2;0;1 / p3;0;0", value_column="responded#Yes")
    send(clinic, "id,responded___1,form_complete / p4,Responded,Complete", codes="Responded=yes")
    assert outcomes(clinic) == {"p1": 1, "p2": 0, "p4": 1}


def test_the_command_holds_an_import_to_its_dry_run(clinic, tmp_path):
    begin(clinic)
    (path := tmp_path / "scores.csv").write_bytes(lines(scores([3])))
    arguments = "import", "outcomes", "t", path
    shown = re.search(r"--fingerprint (\w+)", command(clinic.home, *arguments, "--dry-run"))[1]
    path.write_bytes(lines(scores([4])))
    command(clinic.home, *arguments, "--fingerprint", shown, expect=2)
    assert outcomes(clinic) == {}
    path.write_bytes(lines(scores([3])))
    command(clinic.home, *arguments, "--fingerprint", shown)
    assert outcomes(clinic) == {"p1": 3}
