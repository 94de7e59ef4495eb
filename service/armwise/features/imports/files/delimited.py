"""Text files whose cells are separated by commas, semicolons, tabs or bars."""

import csv
import io
import re
from collections.abc import Iterator
from functools import partial

from bs4.dammit import UnicodeDammit

from armwise.errors import Unreadable
from armwise.features.imports.files.grid import Grid, Row
from armwise.features.imports.files.limits import MOST_CELLS

_SEPARATORS = ",;\t|"
_DECLARED_SEPARATOR = re.compile(r'"?sep=([^\r\n"])"?[,;\t ]*(?=[\r\n])', re.IGNORECASE)
# How exporters stop Excel from turning 001 into 1.
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')


def delimited_grids(content: bytes) -> list[Grid]:
    """The file as each possible separator would split it."""
    text = UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    if "\0" in text:
        raise Unreadable("This is not a text table: it holds NUL characters. Save it as CSV UTF-8 or .xlsx.")
    separators = _SEPARATORS
    if declared := _DECLARED_SEPARATOR.match(text):
        separators, text = declared[1], text[declared.end() :]
    return [Grid(partial(_rows, text, separator), separator=separator) for separator in separators]


def _rows(text: str, separator: str) -> Iterator[Row]:
    # Counted first, since one endless line would be split before its length could be checked.
    if text.count(separator) > MOST_CELLS:
        raise Unreadable(f"The table is over the limit of {MOST_CELLS:,} cells.")
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True
    )
    tidy = _without_formula if '="' in text else str.strip
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            yield Row(number, tuple(map(tidy, cells)))
    except csv.Error as error:
        raise Unreadable(
            f"Row {number + 1} has a quotation mark that is misplaced or never closed, "
            f"or an overlong cell ({error})."
        ) from None


def _without_formula(cell: str) -> str:
    kept = _KEPT_AS_TEXT.fullmatch(cell.strip())
    return (kept[1] if kept else cell).strip()
