"""Excel's .xlsx files, which are measured before anything is built from them."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, time
from functools import partial
from typing import Any
from xml.parsers import expat

import openpyxl

from armwise.errors import Refusal, Unreadable
from armwise.features.imports.files.grid import Grid, Row, StoredNumber
from armwise.features.imports.files.limits import (
    LARGEST_UNPACKED_BYTES,
    MOST_CHARACTERS,
    MOST_COLUMNS,
    MOST_SHEETS,
)

_MOST_PARTS = 2000
_DEEPEST_NESTING = 64
# openpyxl lets go of each row and each shared string once it is read. Other elements stay in memory.
_STREAMED = ("row", "si")
_MOST_ELEMENTS_IN_A_ROW = 4 * MOST_COLUMNS
_MOST_KEPT_ELEMENTS = 300_000
_MOST_STREAMED_ELEMENTS = 2_000_000
_LEADING_ZEROS = re.compile("0{2,64}")


def workbook_grids(content: bytes) -> list[Grid]:
    """The visible sheets. A formula gives the value that was saved with it."""
    with _refusing_damage(), warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="openpyxl")  # about styles and extensions that it leaves out
        _measure(content)
        workbook = openpyxl.load_workbook(
            io.BytesIO(content), read_only=True, data_only=True, keep_links=False
        )
    sheets = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
    return [Grid(partial(_rows, sheet), sheet=sheet.title) for sheet in sheets]


@contextmanager
def _refusing_damage() -> Iterator[None]:
    """A damaged workbook can make zipfile and openpyxl raise nearly anything."""
    try:
        yield
    except Refusal:
        raise
    except Exception:
        raise Unreadable(
            "The file is damaged, or is not an .xlsx workbook. Save it as .xlsx or CSV."
        ) from None


def _measure(content: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = archive.infolist()
        # zipfile inflates no more than a part's stated size, but only with these two methods.
        if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts):
            raise zipfile.BadZipFile
        if sum(part.file_size for part in parts) > LARGEST_UNPACKED_BYTES or len(parts) > _MOST_PARTS:
            raise Unreadable(
                f"Unpacked, the workbook is over the limit of {LARGEST_UNPACKED_BYTES // 2**20} MiB "
                f"or {_MOST_PARTS:,} parts. Save the one sheet as CSV."
            )
        census = _Census()
        for part in parts:
            # Pictures are not XML, and broken XML stops openpyxl where it stops this.
            with archive.open(part) as stream, suppress(expat.ExpatError):
                parser = census.parser()
                while chunk := stream.read(2**22):
                    parser.Parse(chunk)


class _Census:
    """Counts XML elements as they stream past, and refuses shapes that no spreadsheet program writes."""

    def __init__(self) -> None:
        self.kept = self.streamed = self.sheets = self.in_row = self.depth = self.row_depth = 0

    def parser(self) -> expat.XMLParserType:
        self.depth = self.row_depth = 0
        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.StartDoctypeDeclHandler = self._refuse
        return parser

    def _start(self, name: str, attributes: Any) -> None:
        self.depth += 1
        if self.row_depth:
            self.in_row += 1
            if self.in_row > _MOST_ELEMENTS_IN_A_ROW or self.depth > _DEEPEST_NESTING:
                self._refuse()
            return
        name = name.rpartition(":")[2]
        if name in _STREAMED:
            self.row_depth, self.in_row = self.depth, 0
            self.streamed += 1
        else:
            self.kept += 1
            self.sheets += name == "sheet"
        if (
            self.kept > _MOST_KEPT_ELEMENTS
            or self.streamed > _MOST_STREAMED_ELEMENTS
            or self.sheets > MOST_SHEETS
            or self.depth > _DEEPEST_NESTING
        ):
            self._refuse()

    def _end(self, name: str) -> None:
        if self.depth == self.row_depth:
            self.row_depth = 0
        self.depth -= 1

    def _refuse(self, *_: Any) -> None:
        raise Unreadable("The workbook is too intricate to read safely. Save the one sheet as CSV.")


def _rows(sheet: Any) -> Iterator[Row]:
    # Some programs state a sheet's extent wrongly, which would cut rows off.
    sheet.reset_dimensions()
    characters = 0
    with _refusing_damage():
        for number, cells in enumerate(sheet.iter_rows(), 1):
            # A workbook can store one long text and show it in every cell.
            characters += sum(len(cell.value) for cell in cells if isinstance(cell.value, str))
            if characters > MOST_CHARACTERS:
                raise Unreadable(f"The sheet is over the limit of {MOST_CHARACTERS:,} characters.")
            yield Row(number, tuple(map(_text, cells)))


def _text(cell: Any) -> str:
    """What the cell shows, except that a number is not rounded for display."""
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        shown_as = cell.number_format
        if shown_as.endswith("%") and not shown_as.endswith("\\%"):
            return f"{value * 100:.15g}%"
        if value != int(value):
            return StoredNumber(value)
        return StoredNumber(str(int(value)).zfill(len(shown_as) if _LEADING_ZEROS.fullmatch(shown_as) else 0))
    if isinstance(value, datetime):
        return value.date().isoformat() if value.time() == time() else value.isoformat()
    return str(value).strip()
