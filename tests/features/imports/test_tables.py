import csv
import io
import tracemalloc
import zipfile
from datetime import date

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from armwise.errors import Unreadable
from armwise.features.imports.files.limits import LARGEST_FILE_BYTES, MOST_CELLS, MOST_ROWS
from armwise.features.imports.files.tables import read_table

SHEET = "xl/worksheets/sheet1.xml"


def contents(content, expected=(), **options):
    table = read_table(content, expected, **options)
    return [(row.number, *row.cells) for row in (table.header, *table.rows)]


def workbook(change=lambda book: None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    change(book)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def with_sheet_edited(old, new):
    source, edited = zipfile.ZipFile(io.BytesIO(workbook(one=[["id", "x"], ["a", 1]]))), io.BytesIO()
    assert old in source.read(SHEET)
    with zipfile.ZipFile(edited, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name in source.namelist():
            archive.writestr(
                name, source.read(name).replace(old, new) if name == SHEET else source.read(name)
            )
    return edited.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_separators_and_line_ends_give_the_same_table(encoding, separator, line_end):
    text = "id,site\n001,Zürich €\n".replace(",", separator).replace("\n", line_end)
    if (encoding, line_end) == ("cp1252", "\r"):  # only Excel's CSV (Macintosh) ends lines so
        encoding = "macroman"
    assert contents(text.encode(encoding)) == [(1, "id", "site"), (2, "001", "Zürich €")]


@given(
    st.lists(st.tuples(*[st.text('a1 ,;\t|"\né患', min_size=1).map(str.strip).filter(bool)] * 2), max_size=6),
    st.sampled_from(",;\t|"),
    st.sampled_from(["utf-8", "utf-16"]),
)
def test_whatever_a_csv_writer_wrote_is_read_back(rows, separator, encoding):
    csv.writer(text := io.StringIO(), delimiter=separator).writerows([("id", "note"), *rows])
    assert [row.cells for row in read_table(text.getvalue().encode(encoding), ["id"]).rows] == rows


@pytest.mark.parametrize("expected", [(), ["id"]])
def test_rows_keep_their_numbers_past_titles_gaps_and_line_breaks(expected):
    content = b'sep=;\nWeek 12, final;;\n\n id ; x;y\n="001";"two\nlines";1\n;;\nid;x;y\n002;b\n'
    assert contents(content, expected) == [
        (4, "id", "x", "y"),
        (5, "001", "two\nlines", "1"),
        (8, "002", "b"),
    ]


@pytest.mark.parametrize("title", ["", "Week 12, final\n"])
@pytest.mark.parametrize("row", ["001;-1,5", "0,5;-1,5"])
def test_decimal_commas_are_not_taken_for_separators(title, row):
    table = read_table(f"{title}id;x\n{row}\n{row}\n".encode())
    assert table.column("x").numbers().values == [-1.5, -1.5]


def test_expected_names_tell_the_header_from_a_wide_title():
    table = read_table(b"Exported,3 March,by,hand\nParticipant ID,x\n1,2\n", ["participant_id"])
    assert (table.header.number, table.column("participant_id").cells) == (2, ["1"])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no table"),
        (b"id,x\n1,2,5\n", "Row 2 has more cells"),
        (b'id,x\n1,2\n2,"open\n3,4\n', "Row 3 has a quotation mark"),
        (b"id,x\n1,\0\n", "NUL"),
        (b"id,x,x\n1,2,3\n", "Columns 2 and 3 are both called 'x'"),
        (b"id,xx\n1,2\n", "no column 'x'. Did you mean 'xx'"),
        (b"\xd0\xcf\x11\xe0 and so on", "old .xls"),
        (b"PK\x03\x04 and so on", "damaged"),
    ],
)
def test_a_refusal_names_its_cause(content, cause):
    with pytest.raises(Unreadable, match=cause):
        read_table(content, ["id", "x"]).column("x")


def test_a_workbook_gives_the_text_that_its_cells_show():
    def format_cells(book):
        book["one"]["A4"].number_format = "000"
        book["one"]["B5"].number_format = "0%"

    rows = [["Title"], [], ["id", "x", "y"], [1, 1.234, True], ["002 ", 0.12, date(2030, 1, 2)]]
    content = workbook(format_cells, one=rows)
    assert contents(content)[1:] == [(4, "001", "1.234", "TRUE"), (5, "002", "12%", "2030-01-02")]
    assert read_table(content).column("x").numbers().values == [1.234, None]


def test_the_sheet_is_chosen_only_where_one_fits():
    content = workbook(notes=[["Read", "me"]], first=[["id"], ["a"]], second=[["id", "x"], ["b", 1]])
    assert contents(content, ["id", "x"])[1] == (2, "b", "1")
    assert contents(content, ["id"], sheet="First")[1] == (2, "a")
    with pytest.raises(Unreadable, match="'first', 'second'"):
        read_table(content, ["id"])


def test_a_wrongly_stated_extent_loses_no_row():
    assert contents(with_sheet_edited(b'ref="A1:B2"', b'ref="A1:A1"'))[1] == (2, "a", "1")


OVERSIZED = {
    "file": lambda: b"x" * (LARGEST_FILE_BYTES + 1),
    "one endless line": lambda: b"," * (MOST_CELLS + 1),
    "rows": lambda: with_sheet_edited(b'<row r="2"', b'<row r="%d"' % (1000 * MOST_ROWS)),
    "zip bomb": lambda: with_sheet_edited(b"<sheetData>", b"<sheetData>" + b" " * 2**26),
    "one endless row": lambda: with_sheet_edited(b'<row r="2">', b'<row r="2">' + b"<c/>" * 10**6),
    "nesting": lambda: with_sheet_edited(b"<sheetData>", b"<sheetData>" + b"<a>" * 10**6),
    "entities": lambda: with_sheet_edited(b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet'),
}


@pytest.mark.slow
@pytest.mark.parametrize("kind", OVERSIZED)
def test_an_oversized_file_is_refused_in_little_memory(kind):
    content = OVERSIZED[kind]()
    if kind != "rows":  # tracing a million empty rows is slow
        tracemalloc.start()
    try:
        with pytest.raises(Unreadable, match=r"over the limit|too intricate"):
            read_table(content, ["id"])
        assert tracemalloc.get_traced_memory()[1] < 48 * 2**20
    finally:
        tracemalloc.stop()
