"""Writing a table as CSV or xlsx, so that a spreadsheet takes its text for text."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any

from armwise.errors import Conflict

CSV = "text/csv"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_ROWS_IN_A_SHEET = 2**20 - 1
_ROWS_IN_A_PIECE = 1000
_STARTS_A_FORMULA = ("=", "+", "-", "@", "\t", "\r")


def write_csv(header: Sequence[str], rows: Iterable[Sequence[Any]]) -> Iterator[bytes]:
    """UTF-8, marked so for Excel. Text is quoted, and gets an apostrophe if it could be a formula."""
    remaining, encoding = chain([header], rows), "utf-8-sig"
    while some := list(islice(remaining, _ROWS_IN_A_PIECE)):
        text = io.StringIO()
        csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_without_formulas, some))
        yield text.getvalue().encode(encoding)
        encoding = "utf-8"


def as_text(cell: Any) -> Any:
    """As a CSV file has it."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_STARTS_A_FORMULA) else cell


def _without_formulas(row: Sequence[Any]) -> list[Any]:
    return list(map(as_text, row))


def write_xlsx(header: Sequence[str], rows: Iterable[Sequence[Any]], most_rows: int) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    if most_rows > _ROWS_IN_A_SHEET:
        raise Conflict(f"A sheet holds at most {_ROWS_IN_A_SHEET:,} rows. Export this trial as CSV.")
    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet("participants")
    sheet.freeze_panes = "B2"

    def kept_as_it_is(value: Any) -> Any:
        # Left to itself, openpyxl takes =1+1 for a formula and #N/A for an error.
        if not (isinstance(value, str) and value.startswith(("=", "#"))):
            return value
        cell = WriteOnlyCell(sheet, value)
        cell.data_type, cell.quotePrefix = "s", True
        return cell

    for row in chain([header], rows):
        sheet.append([kept_as_it_is(value) for value in row])
    content = io.BytesIO()
    workbook.save(content)
    return content.getvalue()
