"""The one reader of tables: CSV and its relatives, and .xlsx, as people save them."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice, takewhile
from pathlib import Path
from typing import Any, NamedTuple

from armwise.errors import Unreadable
from armwise.features.imports.files import limits
from armwise.features.imports.files.columns import Column, folded, quoted
from armwise.features.imports.files.delimited import delimited_grids
from armwise.features.imports.files.grid import UNCALCULATED, Grid, Row
from armwise.protocol.fields import suggestion

_ZIP, _COMPOUND_FILE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_BETWEEN_WORDS = re.compile(r"[\s_.\-\ufeff\u200b]+")


def heading(name: str) -> str:
    """`Participant ID`, `participant_id` and `ParticipantId` are one heading."""
    return _BETWEEN_WORDS.sub("", folded(name))


@dataclass(frozen=True)
class Table:
    header: Row
    rows: Sequence[Row]  # none is empty, but one may be shorter than the header
    separator: str | None = None  # a workbook has none
    sheet: str | None = None
    stray_byte: int | None = None
    skipped: Sequence[tuple[Row, str]] = ()  # rows that were taken out, and why

    @property
    def names(self) -> tuple[str, ...]:
        return self.header.cells

    @property
    def numbers(self) -> list[int]:
        return [row.number for row in self.rows]

    def with_cells(self, name: str, cells: Mapping[int, str]) -> "Table":
        """With these, by row number, in place of the column's own."""
        at, rows = self.names.index(name), list(self.rows)
        for place, row in enumerate(rows):
            if row.number in cells:
                rows[place] = row._replace(cells=(*row.cells[:at], cells[row.number], *row.cells[at + 1 :]))
        return replace(self, rows=rows)

    def without(self, numbers: Collection[int], why: str) -> "Table":
        if not (out := set(numbers)):
            return self
        skipped = [*self.skipped, *((row, why) for row in self.rows if row.number in out)]
        return replace(self, rows=[row for row in self.rows if row.number not in out], skipped=skipped)

    def taken_out(self, name: str) -> Iterator[tuple[int, str, str]]:
        """Each skipped row's number, its cell in this column, and why."""
        place = self.names.index(name)
        return ((row.number, "".join(row.cells[place : place + 1]), why) for row, why in self.skipped)

    def at(self, place: int) -> Column:
        cells = [row.cells[place] if place < len(row.cells) else "" for row in self.rows]
        return Column(self.names[place], self.numbers, cells, self.separator == ",")

    def matching(self, fits: Callable[[str], object]) -> list[Column]:
        """By their names, and unchecked, since trouble in a column that is not used refuses nothing."""
        return [self.at(place) for place, name in enumerate(self.names) if name and fits(name)]

    def find(self, *names: str) -> Column | None:
        """The first of these that is there."""
        return next((self.column(name) for name in names if heading(name) in map(heading, self.names)), None)

    def column(self, name: str) -> Column:
        """An exact name is preferred to one that differs in case or spacing."""
        places = [place for place, each in enumerate(self.names) if each == name] or [
            place for place, each in enumerate(self.names) if heading(each) == heading(name)
        ]
        if len(places) > 1:
            both = f"Columns {places[0] + 1} and {places[1] + 1} are both"
            raise Unreadable(f"{both} called {quoted(name)}. Rename one.")
        if not places:
            advice = suggestion(name, [each[:64] for each in self.names if each])
            raise Unreadable(f"The header, in row {self.header.number}, has no column {name!r}. {advice}")
        return self.checked(places[0])

    def checked(self, place: int) -> Column:
        column, name = self.at(place), self.names[place]
        if UNCALCULATED in column.cells:
            raise Unreadable(
                f"Row {column.rows[column.cells.index(UNCALCULATED)]} has a formula in column {quoted(name)} "
                "that was never calculated. Recalculate and save it in a spreadsheet, or write values."
            )
        if self.separator and "\0" in "".join(column.cells):
            raise Unreadable(f"The column {quoted(name)} holds NUL characters. Remove them.")
        return column


def read_table_file(path: Path, *arguments: Any) -> Table:
    with path.open("rb") as file:
        return read_table(file.read(limits.LARGEST_FILE_BYTES + 1), *arguments)


def read_table(
    content: bytes,
    expected: Collection[str] = (),
    sheet: str | None = None,
    encoding: str | None = None,
    telling: Collection[str] = (),
) -> Table:
    """`expected` names tell the header from titles, and pick the sheet. One of `telling` makes a rival."""
    wanted, told = set(map(heading, expected)), set(map(heading, telling))
    grids = _grids(content, sheet, encoding)
    found = [candidate for grid in grids if (candidate := _find_header(grid, wanted))]
    if not found:
        for grid in grids[:1]:
            next(_filled_rows(grid), None)  # raises if the first row is what cannot be read
        raise Unreadable(f"The file has no table in its first {limits.ROWS_ABOVE_THE_HEADER} rows.")
    best = max(found, key=lambda candidate: (len(candidate.known), candidate.even_rows, candidate.names))
    rivals = [each.grid.sheet or "" for each in found if each.fit == best.fit or told & each.known]
    if best.grid.sheet and len(rivals) > 1:
        raise Unreadable(f"Several sheets could be meant: {', '.join(map(quoted, rivals))}. Give `sheet`.")
    rows = _body(best.grid, best.header)
    return Table(best.header, rows, best.grid.separator, best.grid.sheet, best.grid.stray_byte)


def _grids(content: bytes, sheet: str | None, encoding: str | None) -> list[Grid]:
    if len(content) > limits.LARGEST_FILE_BYTES:
        raise Unreadable(f"The file is over the limit of {limits.LARGEST_FILE_BYTES // 2**20} MiB.")
    if content.startswith(_COMPOUND_FILE):
        raise Unreadable("This is an old .xls workbook, or one with a password. Save it as .xlsx or CSV.")
    if not content.startswith(_ZIP):
        return delimited_grids(content, encoding)
    from armwise.features.imports.files.workbooks import workbook_grids  # openpyxl is slow to import

    grids = workbook_grids(content)
    chosen = [grid for grid in grids if sheet is None or folded(grid.sheet or "") == folded(sheet)]
    if sheet and not chosen:
        raise Unreadable(f"There is no sheet {sheet!r}. {suggestion(sheet, [g.sheet or '' for g in grids])}")
    return chosen


class _Candidate(NamedTuple):
    grid: Grid
    header: Row
    known: set[str]  # the expected headings that it has
    names: int
    even_rows: int = 0  # how many rows, from the header on, have its number of cells

    @property
    def fit(self) -> int:
        """Two expected names make a header. A third must not let one table win silently over another."""
        return min(len(self.known), 2)


def _find_header(grid: Grid, wanted: set[str]) -> _Candidate | None:
    """The first row that fits best or, failing that, the first that is wider than a title."""
    rows: list[_Candidate] = []
    # Under the wrong separator, quotation marks look misplaced. A real fault is met again in the body.
    with suppress(*([Unreadable] if grid.separator else [])):
        for row in islice(grid.rows(), limits.ROWS_ABOVE_THE_HEADER + 1):
            if names := [cell for cell in row.cells[: limits.MOST_COLUMNS] if cell]:
                rows.append(_Candidate(grid, row, wanted & set(map(heading, names)), len(names)))
    if not rows:
        return None
    best = max(rows, key=lambda row: (row.fit, row.names > 1))
    if not best.known:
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
        if row.number > limits.MOST_ROWS or len(row.cells) > limits.MOST_COLUMNS or cells > limits.MOST_CELLS:
            most = (
                f"{limits.MOST_ROWS:,} rows, {limits.MOST_COLUMNS:,} columns or {limits.MOST_CELLS:,} cells"
            )
            raise Unreadable(f"The table is over the limit of {most}.")
        if any(row.cells):
            yield row


def _body(grid: Grid, header: Row) -> list[Row]:
    # Exports that were pasted together repeat their header.
    rows = [row for row in _filled_rows(grid) if row.number > header.number and row.cells != header.cells]
    if not grid.separator:
        return rows
    if rows and all(len(row.cells) == len(header.cells) + 1 and row.cells[0].isdecimal() for row in rows):
        rows = _without_row_numbers(grid, rows)
    width = max(place for place, name in enumerate(header.cells, 1) if name)
    # A stray separator, such as a decimal comma, moves every later cell into the wrong column.
    if long := next((row for row in rows if any(row.cells[width:])), None):
        raise Unreadable(
            f"Row {long.number} has more cells than the header's {width} names. Name every column, "
            f"and put a cell that holds {grid.separator!r} in quotation marks."
        )
    return rows


def _without_row_numbers(grid: Grid, rows: list[Row]) -> list[Row]:
    """R's write.table starts each row with its number, under no heading. Others end each with a separator."""
    spaced = grid.separator in ("\t", " ")
    numbered = all(row.cells[0] == str(n) for n, row in enumerate(rows, 1))
    # Ids of 1, 2, 3 with a measurement after each and a separator at the end would look just the same.
    unlike_a_trailing_one = any(row.cells[-1] for row in rows) or all(
        re.search(r"[^\W\d_]", row.cells[1]) for row in rows
    )
    if spaced and grid.quoting == "as_r" and numbered and unlike_a_trailing_one:
        return [row._replace(cells=row.cells[1:]) for row in rows]
    # R's rows end with a separator too if its last column is empty, and a subset keeps its old numbers.
    firsts = {row.cells[0] for row in rows}
    not_from_r = grid.quoting == "bare" or len(firsts) < len(rows) or any(cell[0] == "0" for cell in firsts)
    if not_from_r and not any(row.cells[-1] for row in rows):
        return rows
    raise Unreadable(
        f"Row {rows[0].number} has more cells than the header, as has every row, so either the first column "
        "or the last has no heading. Give it one, or remove the separator that ends each row or, in R, "
        "write the file with row.names=FALSE."
    )
