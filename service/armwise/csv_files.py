"""Writing CSV, so that a spreadsheet takes its text for text."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any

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
