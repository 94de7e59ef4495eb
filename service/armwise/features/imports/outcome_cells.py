"""What each cell of an outcome column says: a value, a status, or nothing yet."""

import re
from collections.abc import Mapping
from dataclasses import replace
from statistics import quantiles
from typing import NamedTuple

from armwise.errors import Unreadable
from armwise.features.imports.codes import Meaning
from armwise.features.imports.files.columns import Column, folded, quoted
from armwise.features.imports.files.tables import Table
from armwise.protocol import Outcome
from armwise.trial.facts import PENDING

# REDCap heads each box `field___code` or, in an export of labels, `Label (choice=Option)`.
_BOX = re.compile(r"(.+?)___(.+)|(.+?) *\(choice=(.*)\)")
_TICKS = {"checked": 1.0, "unchecked": 0.0}
# Other codes, such as UNK or 99, may stand for missing data, and so do not show that a box was answered.
_ORDINARY_OPTION = re.compile(r"[1-6]?\d")
_FORM_STATUS = re.compile(r".+_complete|complete\?")
_COMPLETE = ("2", "complete")
_ADDED_DECIMALS = re.compile(r"(?<=\d)[.,]00?$")
_WHOLE_NUMBER = re.compile(r"-?\d+")
_STAND_INS = frozenset(sign * nines for sign in (1, -1) for nines in (99, 999, 9999, 99999))
_FAR_OUT = 5  # times the size of most values
_HOW_TO_MAP = "Say what each code means with `codes`, as in 1=yes,2=no,9=missing."


class OutcomeCells(NamedTuple):
    said: list[Meaning | None]  # one for each row; None where it is not known, or has a problem
    problems: dict[int, str]  # by row number


def box_of(name: str) -> tuple[str, str] | None:
    """A checkbox column's field and option."""
    box = _BOX.fullmatch(folded(name[:500]))
    return (box[1] or box[3], box[2] or box[4]) if box else None


def read_cells(
    table: Table, column: Column, outcome: Outcome, codes: Mapping[str, Meaning], decimal_mark: str | None
) -> OutcomeCells:
    codes = {_as_code(code): meaning for code, meaning in codes.items()}
    if box_of(column.name):
        if not outcome.answered_yes_or_no:
            raise Unreadable(f"{quoted(column.name)} is a checkbox, but {outcome.name} is a measurement.")
        cells = _read_box(table, column, codes)
    else:
        cells = _read_plain(column, outcome, codes, decimal_mark)
    return cells._replace(said=[None if each == PENDING else each for each in cells.said])


def _as_code(cell: str) -> str:
    return _ADDED_DECIMALS.sub("", folded(cell).replace("−", "-"))


def _read_plain(
    column: Column, outcome: Outcome, codes: Mapping[str, Meaning], decimal_mark: str | None
) -> OutcomeCells:
    coded = {
        cell: codes[code] for cell in set(column.cells if codes else ()) if (code := _as_code(cell)) in codes
    }
    rest = replace(column, cells=["" if cell in coded else cell for cell in column.cells])
    values, problems = outcome.read_column(rest, decimal_mark)
    if outcome.answers:
        # Where 2 is said to mean yes, 1 no longer can be taken to.
        if any(
            _WHOLE_NUMBER.fullmatch(code) and isinstance(to, float) and to != int(code)
            for code, to in codes.items()
        ):
            for place, (row, cell) in enumerate(zip(rest.rows, rest.cells, strict=True)):
                if values[place] is not None and not cell.isalpha():
                    values[place] = None
                    problems[row] = (
                        f"{quoted(cell)} in column {quoted(column.name)} has no code, but other numbers have."
                    )
        problems = {row: f"{problem} {_HOW_TO_MAP}" for row, problem in problems.items()}
    elif not outcome.limits:
        doubtful = _stand_ins(values)
        for place, (row, value) in enumerate(zip(rest.rows, values, strict=True)):
            if value in doubtful:
                values[place] = None
                problems[row] = (
                    f"{value:g} may stand for a missing value. "
                    f"Give `codes` as {value:g}=missing, or as {value:g}={value:g}."
                )
    return OutcomeCells(
        [coded.get(cell, value) for cell, value in zip(column.cells, values, strict=True)], problems
    )


def _stand_ins(values: list[float | None]) -> set[int]:
    """Numbers such as -999 that no other value comes near, and so probably mean that nothing was measured."""
    sizes = [abs(value) for value in values if value is not None and value not in _STAND_INS]
    usual = quantiles(sizes, n=20, method="inclusive")[-1] if len(sizes) > 1 else sum(sizes)
    return {each for each in _STAND_INS if abs(each) > _FAR_OUT * usual}


def _read_box(table: Table, column: Column, codes: Mapping[str, Meaning]) -> OutcomeCells:
    """REDCap exports a box that nobody looked at as 0. So 0 counts only on a form that is marked complete."""
    ticks, problems = column.yes_or_no(_TICKS)
    status = form_status_column(table, column)
    by_option = {as_option(code): meaning for code, meaning in codes.items()}
    others = _other_boxes(table, column)
    ticked = codes.get("1", 1.0)
    unticked = codes.get("0", 0.0 if ticked else 1.0)
    stands_alone = all(isinstance(by_option.get(option), str) for option in others)

    def read(place: int, row: int) -> Meaning | None:
        if ticks[place] is None:
            return None
        if ticks[place]:
            return ticked
        chosen = [option for option, its_ticks in others.items() if its_ticks[place]]
        for option in chosen:
            if isinstance(by_option.get(option), str):
                return by_option[option]
        if status is None:
            why = "and the file lacks the form's `_complete` column, which shows whether it was answered."
        elif folded(status.cells[place]) not in _COMPLETE:
            return None
        elif odd := [
            each for each in chosen if each not in by_option and not _ORDINARY_OPTION.fullmatch(each)
        ]:
            why = f"but {quoted(odd[0])} is. Say with `codes` whether that means no or missing."
        elif chosen or stands_alone or "0" in codes:
            return unticked
        else:
            why = "nor is any other box of that field. If that means no, give `codes` as 0=no."
        problems[row] = f"{quoted(column.name)} is not ticked, {why}"
        return None

    return OutcomeCells([read(place, row) for place, row in enumerate(column.rows)], problems)


def form_status_column(table: Table, column: Column) -> Column | None:
    """A form's status follows its fields. An export of labels gives every form's the same heading."""
    names = table.header.cells
    for place in range(names.index(column.name) + 1, len(names)):
        if _FORM_STATUS.fullmatch(folded(names[place])):
            cells = [_as_code(row.cells[place]) if place < len(row.cells) else "" for row in table.rows]
            return Column(names[place], column.rows, cells)
    return None


def _other_boxes(table: Table, column: Column) -> dict[str, list[float | None]]:
    field = (box_of(column.name) or ("",))[0]
    boxes = {name: box for name in table.header.cells if name != column.name and (box := box_of(name))}
    return {
        as_option(option): table.column(name).yes_or_no(_TICKS).values
        for name, (its_field, option) in boxes.items()
        if its_field == field
    }


def as_option(code: str) -> str:
    """As REDCap writes a code into a column's name."""
    return re.sub(r"\W", "_", code)
