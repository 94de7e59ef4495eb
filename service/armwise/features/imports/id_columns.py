"""Finding the participants' ids in a table, and saying which rows an operation refused."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from marshmallow import ValidationError, fields

from armwise.errors import Invalid, Unreadable
from armwise.features.imports.files.columns import Column, quoted
from armwise.features.imports.files.tables import Table, heading
from armwise.protocol.fields import Choice, Strict, Text, clean_label

ID_NAMES = frozenset(
    {"id", "pid", "subjid", "usubjid", "record id", "study id", "study number", "trial number"}
    | {
        f"{who} {what}"
        for who in ("participant", "subject", "patient")
        for what in ("", "id", "no", "number")
    }
)
_ID_HEADINGS = frozenset(map(heading, ID_NAMES))
_SAMPLE = 1000
ROWS_PREVIEWED = 10


class FileOptions(Strict):
    """What every import takes. Each is text, as a query, a form or a command line gives it."""

    dry_run = fields.Boolean(metadata={"description": "Check everything and record nothing."})
    sheet = Text(200, metadata={"description": "In a workbook, the sheet to read."})
    id_column = Text(200, metadata={"description": "In a file, the column of participants' ids."})
    decimal_mark = Choice(".", ",", metadata={"description": "In a file, what 1,234 and 1.234 mean."})


def id_column(
    table: Table, name: str | None, enrolled_among: Callable[[Collection[str]], set[str]] | None = None
) -> Column:
    """Where the headings leave a doubt, `enrolled_among` may settle it."""
    if name:
        return table.column(name)
    named = [table.column(each) for each in table.header.cells if is_id_heading(each)]
    if named and all(each.cells == named[0].cells for each in named):
        return named[0]
    if enrolled_among:
        # Under a heading that says nothing, plain numbers may only be counting the rows.
        candidates = named or [each for each in _first_columns(table) if not all(map(_is_count, each.cells))]
        if len(known := [each for each in candidates if enrolled_among(_some_ids(each))]) == 1:
            return known[0]
    if named:
        names = " and ".join(quoted(each.name) for each in named)
        raise Unreadable(f"The ids could be in the columns {names}. Say which with `id_column`.")
    raise Unreadable(
        f"The header, in row {table.header.number}, names no column of ids: it has "
        f"{listed(table.header.cells)}. Call it `participant`, or name it with `id_column`."
    )


def is_id_heading(cell: str) -> bool:
    return heading(cell) in _ID_HEADINGS


def listed(names: Sequence[str]) -> str:
    named = [quoted(each) for each in names if each]
    return ", ".join(named[:12]) + (", …" if len(named) > 12 else "")


def _first_columns(table: Table) -> list[Column]:
    return [table.column(each) for each in table.header.cells[:5] if each]


def _is_count(cell: str) -> bool:
    return not cell or (cell.isdecimal() and (cell == "0" or not cell.startswith("0")))


def _some_ids(column: Column) -> set[str]:
    return {cell for cell in column.cells[:_SAMPLE] if cell.isprintable()}


def read_id(cell: str) -> tuple[str, str | None]:
    """The id, and what is wrong with it."""
    if not cell:
        return cell, "There is no participant's id."
    try:
        return clean_label(cell), None
    except ValidationError as error:
        return cell, f"{quoted(cell)} cannot be an id. {error.messages[0]}"


def by_row(errors: Mapping[int, Any], rows: Sequence[int]) -> dict[int, str]:
    """An operation's errors, which go by index, under the file's row numbers."""
    return {rows[index]: _sentence(found) for index, found in errors.items()}


def _sentence(found: Any) -> str:
    if isinstance(found, Mapping) and "participant" in found:
        found = found["participant"]
    return str(Invalid(found if isinstance(found, Mapping) else {"_schema": found}))
