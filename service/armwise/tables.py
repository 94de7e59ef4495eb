"""The tables that results turn into, for Python callers."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import Any

from armwise.csv_files import write_csv

Cell = str | int | float | bool | None
_MARKUP = re.compile(r"[\\`*\[\]<>|&$~#]|(?<![^\W_])_|_(?![^\W_])")


@dataclass(frozen=True)
class Table:
    """Rows of plain values under named columns. A figure that does not apply is None.

    Printing one shows it as Markdown, and a notebook shows it as a table.

    >>> table = Table.of([{"arm": "a", "power": 0.8}, {"arm": "b", "power": None}])
    >>> table["power"]
    [0.8, None]
    """

    columns: tuple[str, ...]
    rows: tuple[tuple[Cell, ...], ...]

    @classmethod
    def of(cls, records: Iterable[Mapping[str, Cell]]) -> "Table":
        """From a dictionary for each row. A column that no row fills is left out."""
        listed = list(records)
        every = dict.fromkeys(name for record in listed for name in record)
        columns = tuple(name for name in every if any(each.get(name) is not None for each in listed))
        return cls(columns, tuple(tuple(map(record.get, columns)) for record in listed))

    def __getitem__(self, column: str) -> list[Cell]:
        if column not in self.columns:
            raise KeyError(f"There is no column {column!r}. The columns are {', '.join(self.columns)}.")
        return [row[self.columns.index(column)] for row in self.rows]

    def __len__(self) -> int:
        return len(self.rows)

    def records(self) -> list[dict[str, Cell]]:
        """A dictionary for each row, which pandas and polars both take."""
        return [dict(zip(self.columns, row, strict=True)) for row in self.rows]

    def to_pandas(self) -> Any:
        """A pandas DataFrame. Armwise does not install pandas."""
        import pandas

        return pandas.DataFrame(self.records(), columns=self.columns)

    def to_csv(self, path: str | os.PathLike[str]) -> None:
        """Write a CSV file with every digit. Text that a spreadsheet would run gets an apostrophe."""
        Path(path).write_bytes(b"".join(write_csv(self.columns, self.rows)))

    def to_markdown(self) -> str:
        """With numbers to four significant digits."""
        return markdown_table(self.columns, [list(map(_shown, row)) for row in self.rows])

    __str__ = to_markdown

    def _repr_html_(self) -> str:
        def row(tag: str, cells: Sequence[Cell]) -> str:
            return f"<tr>{''.join(f'<{tag}>{escape(_shown(cell))}</{tag}>' for cell in cells)}</tr>"

        return f"<table>{row('th', self.columns)}{''.join(row('td', each) for each in self.rows)}</table>"


def _shown(cell: Cell) -> str:
    if isinstance(cell, float):
        return f"{cell:.0f}" if abs(cell) >= 10_000 else f"{cell:.4g}"
    return "" if cell is None else str(cell)


def markdown_text(text: str) -> str:
    """On one line, with nothing that Markdown would take for markup."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


def markdown_table(header: Sequence[str], body: Iterable[Sequence[str]]) -> str:
    rows = [list(map(markdown_text, row)) for row in (header, *body)]
    widths = [max(3, *map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in rows)
