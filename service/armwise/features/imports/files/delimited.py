"""Text files whose cells are separated by commas, semicolons, tabs, bars or, after R, spaces."""

import csv
import io
import re
from codecs import BOM_UTF8
from collections import deque
from collections.abc import Iterator
from functools import partial

from ftfy import guess_bytes

from armwise.errors import Unreadable
from armwise.features.imports.files.grid import Grid, Row
from armwise.features.imports.files.limits import MOST_CELLS

_DECLARED_SEPARATOR = re.compile(r'"?sep=([^\r\n"])"?[,;\t ]*(?=[\r\n])', re.IGNORECASE)
# How exporters stop Excel from turning 001 into 1.
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')
_BARE_FIRST_ROW = re.compile(r'"[^\r\n]*[\r\n]+\d')
_NOT_AS_R_QUOTES = re.compile(r'[;\t| ]"-?\d[\d.,]*"|\n\d')


def delimited_grids(content: bytes, encoding: str | None) -> list[Grid]:
    """The file as each possible separator would split it."""
    content, guess = content.removeprefix(BOM_UTF8), "utf"
    try:
        text, guess = (content.decode(encoding, "replace"), guess) if encoding else guess_bytes(content)
    except (UnicodeError, LookupError):
        raise Unreadable(f"The file cannot be read as {encoding or 'UTF-16'} text.") from None
    if text.count("\0") > len(text) / 50 + 1:
        raise Unreadable(
            "The file holds NUL characters. If it is UTF-16 text, give `encoding` as utf-16le or utf-16be. "
            "Otherwise save it as CSV UTF-8 or .xlsx."
        )
    text = text.replace("\ufeff", "").removesuffix("\x1a")  # byte-order marks, and DOS's end of file
    separators = ",;\t|" + (" " if re.match(r'"[^"]*" "', text) else "")
    if declared := _DECLARED_SEPARATOR.match(text):
        separators, text = declared[1], text[declared.end() :]
    stray = None if "utf" in guess else re.search("[\udc80-\udcff]", content.decode(errors="surrogateescape"))
    grid = Grid(partial(_rows, text, ","), stray_byte=stray and ord(stray[0]) - 0xDC00)
    if _BARE_FIRST_ROW.match(text):
        grid = grid._replace(quoting="bare")
    elif text.startswith('"'):
        grid = grid._replace(quoting="other" if _NOT_AS_R_QUOTES.search(text) else "as_r")
    return [grid._replace(rows=partial(_rows, text, each), separator=each) for each in separators]


def _rows(text: str, separator: str) -> Iterator[Row]:
    # Counted first, since one endless line would be split before its length could be checked.
    if text.count(separator) > MOST_CELLS:
        raise Unreadable(f"The table is over the limit of {MOST_CELLS:,} cells.")
    split = partial(csv.reader, delimiter=separator, skipinitialspace=separator != " ", strict=True)
    try:
        deque(split(io.StringIO(text, newline="")) if '\\"' in text else (), maxlen=0)
    except csv.Error:  # R and secuTrial put a backslash before a quotation mark, where others double it
        text = text.replace('\\"', '""')
    tidy = _without_formula if '="' in text else str.strip
    number = 0
    try:
        for number, cells in enumerate(split(io.StringIO(text, newline="")), 1):
            yield Row(number, tuple(map(tidy, cells)))
    except csv.Error as error:
        raise Unreadable(
            f"Row {number + 1} has a quotation mark that is misplaced or never closed, "
            f"or an overlong cell ({error})."
        ) from None


def _without_formula(cell: str) -> str:
    kept = _KEPT_AS_TEXT.fullmatch(cell.strip())
    return (kept[1] if kept else cell).strip()
