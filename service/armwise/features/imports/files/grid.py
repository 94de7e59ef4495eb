"""Rows of text as a file holds them, before a header has been found."""

from collections.abc import Callable, Iterator
from typing import NamedTuple


class Row(NamedTuple):
    number: int  # from 1, counting titles and empty rows; a cell with line breaks is still in one row
    cells: tuple[str, ...]  # without spaces at either end


class StoredNumber(str):
    """The text of a workbook's numeric cell. Its point is known to be a decimal point."""

    __slots__ = ()


class Grid(NamedTuple):
    """One way to read a file: a sheet of a workbook, or text split at one separator."""

    rows: Callable[[], Iterator[Row]]
    sheet: str | None = None
    separator: str | None = None
