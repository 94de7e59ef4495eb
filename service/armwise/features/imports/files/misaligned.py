"""Finding rows of a text file in which a cell may have moved into its neighbour's column."""

import re
from collections.abc import Sequence

from armwise.features.imports.files.columns import Column, quoted
from armwise.features.imports.files.tables import Table

_DECIMAL_COMMA = re.compile(r"[-+−]?\d+,\d+")


def misaligned(table: Table, column: Column, measured: bool) -> dict[int, str]:
    width, place, problems = len(table.names), table.names.index(column.name), {}
    if not table.separator or all(len(row.cells) == width for row in table.rows):
        return {}
    # An unquoted 2,5 can spill into an empty column. The rows are then uneven, and no value has a point.
    if measured and column.comma_separated and not any("." in cell.strip(".") for cell in column.cells):
        problems = {
            row.number: f"{quoted(both)} may be one number. Write it with a point, or give every row "
            "as many cells as the header."
            for row in table.rows
            if _DECIMAL_COMMA.fullmatch(both := ",".join(row.cells[place : place + 2]))
        }
    # A short row among full ones has left off its empty last cells, as Excel does, or has lost one before.
    short = [row for row in table.rows if len(row.cells) < width]
    if place > 1 and 0 < 2 * len(short) <= len(table.rows):
        usual = {kind for row in table.rows if len(row.cells) >= width for kind in _kinds(row.cells[place:])}
        for number, cells, *_ in short:
            tail, gap = cells[place:], ("",) * (width - len(cells))
            lost = {kind for kind in _kinds(gap + tail) if kind[0] >= len(gap) and kind[1]} <= usual
            if tail and tail[0] and (lost or _kinds(tail + gap)[-1] not in usual):
                problems[number] = f"It has fewer cells than the header's {width}, so they may have moved."
    return problems


def _kinds(cells: Sequence[str]) -> list[tuple[int, bool, bool]]:
    """Each cell's place, whether it is filled, and whether it is like a number."""
    return [(place, bool(cell), cell[-1:].isdigit()) for place, cell in enumerate(cells)]
