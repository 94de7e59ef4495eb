"""The one reader of tables: CSV and its relatives, and .xlsx, as people save them."""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice, takewhile
from pathlib import Path
from typing import NamedTuple

from armwise.errors import Unreadable
from armwise.features.imports.files.columns import Column, folded, quoted
from armwise.features.imports.files.delimited import delimited_grids
from armwise.features.imports.files.grid import Grid, Row
from armwise.features.imports.files.limits import (
    LARGEST_FILE_BYTES,
    MOST_CELLS,
    MOST_COLUMNS,
    MOST_ROWS,
    ROWS_ABOVE_THE_HEADER,
)
from armwise.protocol.fields import suggestion

_ZIP = b"PK\x03\x04"
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_BETWEEN_WORDS = re.compile(r"[\s_.\-\ufeff\u200b]+")


def heading(name: str) -> str:
    """`Participant ID`, `participant_id` and `ParticipantId` are one heading."""
    return _BETWEEN_WORDS.sub("", folded(name))


@dataclass(frozen=True)
class Table:
    header: Row
    rows: Sequence[Row]  # none is empty, but one may be shorter than the header
    separator: str | None = None  # a workbook has none

    @property
    def comma_separated(self) -> bool:
        return self.separator == ","

    def find(self, name: str) -> Column | None:
        """An exact name is preferred to one that differs in case or spacing."""
        names, wanted = self.header.cells, heading(name)
        places = [place for place, each in enumerate(names) if each == name] or [
            place for place, each in enumerate(names) if heading(each) == wanted
        ]
        if len(places) > 1:
            raise Unreadable(
                f"Columns {places[0] + 1} and {places[1] + 1} are both called {quoted(name)}. Rename one."
            )
        if not places:
            return None
        (place,) = places
        cells = [row.cells[place] if place < len(row.cells) else "" for row in self.rows]
        return Column(names[place], [row.number for row in self.rows], cells, self.comma_separated)

    def column(self, name: str) -> Column:
        if found := self.find(name):
            return found
        names = [each[:64] for each in self.header.cells if each]
        raise Unreadable(
            f"The header, in row {self.header.number}, has no column {name!r}. {suggestion(name, names)}"
        )


def read_table_file(path: Path, expected: Collection[str] = (), sheet: str | None = None) -> Table:
    with path.open("rb") as file:
        return read_table(file.read(LARGEST_FILE_BYTES + 1), expected, sheet)


def read_table(content: bytes, expected: Collection[str] = (), sheet: str | None = None) -> Table:
    """`expected` lists names that the header may hold. They tell it from titles, and pick the sheet."""
    wanted = {heading(name) for name in expected}
    grids = _grids(content, sheet)
    found = [candidate for grid in grids if (candidate := _find_header(grid, wanted))]
    if not found:
        for grid in grids[:1]:
            next(_filled_rows(grid), None)  # raises if the first row is what cannot be read
        raise Unreadable(f"The file has no table in its first {ROWS_ABOVE_THE_HEADER} rows.")
    best = max(found, key=lambda candidate: (candidate.known_names, candidate.even_rows, candidate.names))
    rivals = [each.grid.sheet or "" for each in found if each.fit == best.fit]
    if best.grid.sheet and len(rivals) > 1:
        raise Unreadable(f"Several sheets could be meant: {', '.join(map(quoted, rivals))}. Say which one.")
    return Table(best.header, list(_body(best.grid, best.header)), best.grid.separator)


def _grids(content: bytes, sheet: str | None) -> list[Grid]:
    if len(content) > LARGEST_FILE_BYTES:
        raise Unreadable(f"The file is over the limit of {LARGEST_FILE_BYTES // 2**20} MiB.")
    if content.startswith(_COMPOUND_FILE):
        raise Unreadable("This is an old .xls workbook, or one with a password. Save it as .xlsx or CSV.")
    if not content.startswith(_ZIP):
        return delimited_grids(content)
    from armwise.features.imports.files.workbooks import workbook_grids  # openpyxl is slow to import

    grids = workbook_grids(content)
    chosen = [grid for grid in grids if sheet is None or folded(grid.sheet or "") == folded(sheet)]
    if sheet and not chosen:
        raise Unreadable(f"There is no sheet {sheet!r}. {suggestion(sheet, [g.sheet or '' for g in grids])}")
    return chosen


class _Candidate(NamedTuple):
    grid: Grid
    header: Row
    known_names: int
    names: int
    even_rows: int = 0  # how many rows, from the header on, have its number of cells

    @property
    def fit(self) -> int:
        """Two expected names make a header. A third must not let one table win silently over another."""
        return min(self.known_names, 2)


def _find_header(grid: Grid, wanted: set[str]) -> _Candidate | None:
    """The first row that fits best or, failing that, the first that is wider than a title."""
    rows: list[_Candidate] = []
    # Under the wrong separator, quotation marks look misplaced. A real fault is met again in the body.
    with suppress(*([Unreadable] if grid.separator else [])):
        for row in islice(grid.rows(), ROWS_ABOVE_THE_HEADER + 1):
            if names := [cell for cell in row.cells[:MOST_COLUMNS] if cell]:
                rows.append(_Candidate(grid, row, len(wanted & set(map(heading, names))), len(names)))
    if not rows:
        return None
    best = max(rows, key=lambda row: (row.fit, row.names > 1))
    if not best.known_names:
        widest = max(row.names for row in rows)
        best = next(row for row in rows if 2 * row.names > widest)
    # Decimal commas split data rows but not the header, so the true separator keeps rows even for longer.
    width = len(best.header.cells)
    even = takewhile(lambda row: len(row.header.cells) == width > 1, rows[rows.index(best) :])
    return best._replace(even_rows=len(list(even)))


def _filled_rows(grid: Grid) -> Iterator[Row]:
    cells = 0
    for row in grid.rows():
        cells += len(row.cells)
        if row.number > MOST_ROWS or len(row.cells) > MOST_COLUMNS or cells > MOST_CELLS:
            raise Unreadable(
                f"The table is over the limit of {MOST_ROWS:,} rows, {MOST_COLUMNS:,} columns "
                f"or {MOST_CELLS:,} cells."
            )
        if any(row.cells):
            yield row


def _body(grid: Grid, header: Row) -> Iterator[Row]:
    width = max(place for place, name in enumerate(header.cells, 1) if name)
    for row in _filled_rows(grid):
        # Exports that were pasted together repeat their header.
        if row.number <= header.number or row.cells == header.cells:
            continue
        # A stray separator, such as a decimal comma, moves every later cell into the wrong column.
        if grid.separator and any(row.cells[width:]):
            raise Unreadable(
                f"Row {row.number} has more cells than the header's {width} names. Name every column, "
                f"and put a cell that holds {grid.separator!r} in quotation marks."
            )
        yield row
