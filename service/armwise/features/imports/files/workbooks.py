"""Excel's .xlsx files, which are measured before anything is built from them."""

import io
import re
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, time
from functools import partial
from typing import Any
from xml.parsers import expat

import openpyxl
from openpyxl.utils import range_boundaries

from armwise.errors import Refusal, Unreadable
from armwise.features.imports.files import limits
from armwise.features.imports.files.grid import UNCALCULATED, Grid, MaskedNumber, Row, StoredNumber

_MOST_PARTS = 2000
_DEEPEST_NESTING = 64
# openpyxl lets go of each row and each shared string once it is read. Other elements stay in memory.
_STREAMED = ("row", "si")
_MOST_ELEMENTS_IN_A_ROW = 4 * limits.MOST_COLUMNS
_MOST_ELEMENTS = {"kept": 300_000, "streamed": 2_000_000, "sheet": limits.MOST_SHEETS}
_LEADING_ZEROS = re.compile("0{2,64}")
_PLAIN_FORMAT = re.compile(r"general|@|[#0,.]+", re.IGNORECASE)
_SHOWS_NOTHING = re.compile(r"_.|\\ |\[\$-\w+\]|\[[A-Za-z]+\]")  # padding, a locale or a colour
_TRUE = ("1", "true")
_OTHER_FORMATS = {"mimetype": "an OpenDocument file, such as .ods", "xl/workbook.bin": "an .xlsb workbook"}


def workbook_grids(content: bytes) -> list[Grid]:
    """The visible sheets. A formula gives the value that was saved with it."""
    with _refusing_damage(), warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="openpyxl")  # about styles and extensions that it leaves out
        census = _measure(content)
        book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
    sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    return [Grid(partial(_rows, sheet, census), sheet=sheet.title) for sheet in sheets]


@contextmanager
def _refusing_damage() -> Iterator[None]:
    """A damaged workbook can make zipfile and openpyxl raise nearly anything."""
    try:
        yield
    except Refusal:
        raise
    except Exception:
        raise Unreadable("The workbook is damaged. Save it again, as .xlsx or CSV.") from None


def _measure(content: bytes) -> "_Census":
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = archive.infolist()
        # zipfile inflates no more than a part's stated size, but only with these two methods.
        if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts):
            raise zipfile.BadZipFile
        if sum(part.file_size for part in parts) > limits.LARGEST_UNPACKED_BYTES or len(parts) > _MOST_PARTS:
            raise Unreadable(
                f"Unpacked, the workbook is over the limit of {limits.LARGEST_UNPACKED_BYTES // 2**20} MiB "
                f"or {_MOST_PARTS:,} parts. Save the one sheet as CSV."
            )
        if "[Content_Types].xml" not in (names := archive.namelist()) or "xl/workbook.bin" in names:
            kinds = (kind for name, kind in _OTHER_FORMATS.items() if name in names)
            raise Unreadable(
                f"This is {next(kinds, 'a zip archive. Unzip it')}. Give the table as .xlsx or CSV."
            )
        census = _Census()
        for part in parts:
            # Pictures are not XML, and broken XML stops openpyxl where it stops this.
            with archive.open(part) as stream, suppress(expat.ExpatError):
                parser = census.parser(part.filename)
                while chunk := stream.read(2**22):
                    parser.Parse(chunk)
    return census


class _Census:
    """Counts XML elements as they stream past, and refuses shapes that no spreadsheet program writes.

    It also notes what openpyxl does not tell when it streams values, by part and row number.
    """

    def __init__(self) -> None:
        self.counts = dict.fromkeys(_MOST_ELEMENTS, 0)
        self.hidden = set[tuple[str, int]]()
        self.formulas = defaultdict[tuple[str, int], list[str]](list)  # the range that each fills
        self.uncalculated = self.strikes = False

    def parser(self, part: str) -> expat.XMLParserType:
        self.depth = self.row_depth = self.in_row = 0
        self.row, self.cell = (part, 0), dict[str, str]()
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
            if self.depth == self.row_depth + 1:
                self.cell = attributes
            elif name == "f" or name.endswith(":f"):
                self.formulas[self.row].append(attributes.get("ref") or self.cell.get("r", "A:XFD"))
            return
        name = name.rpartition(":")[2]
        if name == "row":
            self.row = self.row[0], int(float(attributes.get("r", self.row[1] + 1)))
            if attributes.get("hidden") in _TRUE or float(attributes.get("ht", 1)) == 0:
                self.hidden.add(self.row)
        elif name == "calcPr":  # a library that cannot calculate stores 0, and leaves the sums to Excel
            self.uncalculated = attributes.get("fullCalcOnLoad") in _TRUE
            self.uncalculated |= attributes.get("calcOnSave", "1") not in _TRUE
        elif name == "strike":
            self.strikes |= attributes.get("val", "1") in _TRUE
        elif name == "workbook" and "purl.oclc.org/ooxml" in str(attributes):
            raise Unreadable("This is a Strict Open XML workbook. Save it as an ordinary .xlsx, or as CSV.")
        if name in _STREAMED:
            self.row_depth, self.in_row = self.depth, 0
        kind = "streamed" if self.row_depth else "sheet" if name == "sheet" else "kept"
        self.counts[kind] += 1
        if self.counts[kind] > _MOST_ELEMENTS[kind] or self.depth > _DEEPEST_NESTING:
            self._refuse()

    def _end(self, name: str) -> None:
        if self.depth == self.row_depth:
            self.row_depth = 0
        self.depth -= 1

    def _refuse(self, *_: Any) -> None:
        raise Unreadable("The workbook is too intricate to read safely. Save the one sheet as CSV.")


def _rows(sheet: Any, census: _Census) -> Iterator[Row]:
    # Some programs state a sheet's extent wrongly, which would cut rows off.
    sheet.reset_dimensions()
    characters = 0
    with _refusing_damage():
        for number, cells in enumerate(sheet.iter_rows(), 1):
            # A workbook can store one long text and show it in every cell.
            characters += sum(len(cell.value) for cell in cells if isinstance(cell.value, str))
            if characters > limits.MOST_CHARACTERS:
                raise Unreadable(f"The sheet is over the limit of {limits.MOST_CHARACTERS:,} characters.")
            texts, row = list(map(_text, cells)), (sheet._worksheet_path, number)
            for first, _, last, _ in map(range_boundaries, census.formulas.get(row, ())):
                for place in range(len(cells))[(first or 1) - 1 : last]:
                    if census.uncalculated or (cells[place].value, cells[place].data_type) == (None, "n"):
                        texts[place] = UNCALCULATED
            filled = (at for at in enumerate(cells if census.strikes else ()) if at[1].value is not None)
            struck = tuple(place for place, cell in filled if cell.font.strike)
            yield Row(number, tuple(texts), row in census.hidden, struck)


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
        shown_as = _SHOWS_NOTHING.sub("", shown_as).partition(";")[0]
        number = StoredNumber if _PLAIN_FORMAT.fullmatch(shown_as) else MaskedNumber
        if value != int(value):
            return number(value)
        return number(str(int(value)).zfill(len(shown_as) if _LEADING_ZEROS.fullmatch(shown_as) else 0))
    if isinstance(value, datetime):
        return value.date().isoformat() if value.time() == time() else value.isoformat()
    if "@" in (mask := cell.number_format.rpartition(";")[2]):
        return re.sub(r'["\\]|[_*].|\[.*?\]', "", mask).replace("@", str(value), 1).strip()
    return str(value).strip()
