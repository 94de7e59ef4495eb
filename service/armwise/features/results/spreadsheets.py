"""Writing a table as xlsx, so that a spreadsheet takes its text for text."""

import io
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any

from armwise.errors import Conflict

CSV = "text/csv"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_ROWS_IN_A_SHEET = 2**20 - 1


def write_xlsx(
    header: Sequence[str], rows: Iterable[Sequence[Any]], most_rows: int, text_columns: Iterable[str] = ()
) -> bytes:
    """A string is always written as text. In `text_columns` it stays so even if someone edits the cell."""
    from rustpy_xlsxwriter import Format, write_worksheet

    if most_rows > _ROWS_IN_A_SHEET:
        raise Conflict(f"A sheet holds at most {_ROWS_IN_A_SHEET:,} rows. Export this trial as CSV.")
    # The library takes the headings from the first row's keys, so there must be one, and no two alike.
    assert len(set(header)) == len(header)
    records = (dict(zip(header, row, strict=True)) for row in rows)
    first, content = next(records, dict.fromkeys(header)), io.BytesIO()
    # Leave `dedupe_strings` off: with it, the library takes text such as <r>x</r> for markup.
    write_worksheet(
        chain([first], records),
        content,
        "participants",
        freeze_row=1,
        freeze_col=1,
        column_formats=dict.fromkeys(text_columns, Format().set_quote_prefix()),
    )
    return content.getvalue()
