"""Rows of text as a file holds them, before a header has been found."""

from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

UNCALCULATED = "\0formula"  # stands for a formula whose value the workbook does not hold


class Row(NamedTuple):
    number: int  # from 1, counting titles and empty rows; a cell with line breaks is still in one row
    cells: tuple[str, ...]  # without spaces at either end
    hidden: bool = False
    struck: tuple[int, ...] = ()  # the places of the cells that are struck through


class StoredNumber(str):
    """The text of a workbook's numeric cell. Its point is known to be a decimal point."""

    __slots__ = ()


class MaskedNumber(StoredNumber):
    """One that its format shows with other characters, as `"KN-"000` does."""

    __slots__ = ()


class Grid(NamedTuple):
    """One way to read a file: a sheet of a workbook, or text split at one separator."""

    rows: Callable[[], Iterator[Row]]
    sheet: str | None = None
    separator: str | None = None
    # R quotes headings and row numbers, but no number. A "bare" row starts unquoted under a quoted heading.
    quoting: Literal["none", "as_r", "bare", "other"] = "none"
    stray_byte: int | None = None  # in text whose encoding had to be guessed, the first that is not UTF-8
