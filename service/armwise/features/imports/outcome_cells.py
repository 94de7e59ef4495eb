"""What each cell of an outcome column says: a value, a status, or nothing yet."""

import re
from collections.abc import Mapping
from dataclasses import replace
from math import inf
from statistics import median
from typing import NamedTuple

from armwise.errors import Unreadable
from armwise.features.imports.codes import Meaning, for_outcome, level_names
from armwise.features.imports.files.columns import Column, Reading, as_code, folded, listed, quoted
from armwise.features.imports.files.tables import Table
from armwise.features.imports.options import Layout
from armwise.protocol import Outcome
from armwise.trial.facts import PENDING

# REDCap heads each box `field___code` or, with labels, `Label (choice=Option)`. Castor has `field#Option`.
_BOX = re.compile(r"(.+?)___(.+)|(.+?) *\(choice=(.*)\)|(\w+)#(\w+)")
_TICKS = {"checked": 1.0, "unchecked": 0.0}
# Other codes, such as UNK or 99, may stand for missing data, and so do not show that a box was answered.
_ORDINARY_OPTION = re.compile(r"[1-6]?\d|yes|no")
_FORM_STATUS = re.compile(r".+_complete|complete\?")
_COMPLETE = ("2", "complete")
STAND_IN = re.compile(r"-[178]|-?(9|9[5-9]|99+\d|99+\.9+|([678])\2+)")
_HOW_TO_MAP = "Say what each code means with `codes`, as in 1=yes,2=no,9=missing."


class OutcomeCells(NamedTuple):
    said: list[Meaning | None]  # one for each row; None where it is not known
    problems: dict[int, str]  # by row number


def box_of(name: str) -> tuple[str, str] | None:
    """A checkbox column's field and option."""
    box = _BOX.fullmatch(folded(name[:500]))
    return (box[1] or box[3] or box[5], box[2] or box[4] or box[6]) if box else None


def is_yes_or_no(outcome: Outcome) -> bool:
    """Whether its column says if something happened."""
    return outcome.answered_yes_or_no or outcome.timed


def read_cells(table: Table, column: Column, outcome: Outcome, layout: Layout) -> OutcomeCells:
    codes = {as_code(code): meaning for code, meaning in for_outcome(layout.codes, outcome).items()}
    if box_of(column.name):
        if not is_yes_or_no(outcome):
            raise Unreadable(f"{quoted(column.name)} is a checkbox, but {outcome.name} is not a yes or a no.")
        cells = _read_box(table, column, codes)
    else:
        cells = _read_plain(column, outcome, codes, layout)
    return cells._replace(said=[None if each == PENDING else each for each in cells.said])


def _read_plain(column: Column, outcome: Outcome, codes: dict[str, Meaning], layout: Layout) -> OutcomeCells:
    coded = {cell: codes[as_code(cell)] for cell in set(column.cells) if codes and as_code(cell) in codes}
    rest = replace(column, cells=["" if cell in coded else cell for cell in column.cells])
    names, has_choices = level_names(outcome), outcome.answers or outcome.timed
    values, problems = (
        _by_name(rest, outcome, names) if names else outcome.read_column(rest, layout.decimal_mark)
    )
    if has_choices and not names:
        numbers = {code: to for code, to in codes.items() if re.fullmatch(r"-?\d+", code)}
        if any(isinstance(to, float) and to != int(code) for code, to in numbers.items()):
            problems |= rest.without_a_code(codes)
        advice = _HOW_TO_MAP if is_yes_or_no(outcome) else "Say which level each code means with `codes`."
        problems = {row: f"{problem} {advice}" for row, problem in problems.items()}
    elif not outcome.limits and not layout.codes_declared and (doubtful := stand_ins(values)):
        problems |= {
            row: f"{code} may stand for a missing value. Give `codes` as {code}=missing, or as {code}={code}."
            for row, value in zip(rest.rows, values, strict=True)
            if value in doubtful and (code := f"{value:.15g}")
        }
    for row, cell in rest.items() if problems and not has_choices else ():
        if cell.startswith("##USER_MISSING"):  # Castor's
            problems[row] = f"{quoted(cell)} is not a number. Give `codes` as {cell[:64]}=missing."
    said = [coded.get(cell, value) for cell, value in zip(column.cells, values, strict=True)]
    return OutcomeCells(said, problems)


def _by_name(column: Column, outcome: Outcome, names: list[str]) -> Reading:
    """A number is never taken for a level's place, since it may count from 0, or from the other end."""
    reading = Reading([], {})
    for row, level in zip(column.rows, column.levels(names), strict=True):
        reading.values.append(value := None if level is None else outcome.value_named(level))
        if level is not None and value is None:
            reading.problems[row] = (
                f"{quoted(level)} in column {quoted(column.name)} is not a level. The levels are "
                f"{listed(names)}. Say which it means with `codes`, as in 1=LEVEL."
            )
    return reading


def stand_ins(values: list[float | None]) -> set[float]:
    """Well-known codes for a missing value that stand apart from the other values, by size or by sign."""
    known = [value for value in values if value is not None]
    codes = {value for value in set(known) if STAND_IN.fullmatch(f"{value:.15g}")}
    others = [value for value in known if value not in codes]
    if not others or not codes:
        run = {code for code in codes if 9 < code < 100}  # such as oxygen saturations
        return {code for code in codes if code <= -95 or code >= 99} - (run if len(run) > 1 else set())
    middle, low, high = median(others), min(others), max(others)
    step = 1 if all(value == int(value) for value in others) else 0
    spread = max(median(abs(value - middle) for value in others), abs(middle) / 10, step)

    def stands_apart(code: float) -> bool:
        # One digit is often a true value, so it takes more to set it apart.
        if abs(code) <= 9 and (len(others) < 4 or low < 0 or (code == 9 and high > 5)):
            return False
        # A skewed measurement has neighbours in its tail. Very far out, a single one may be a code as well.
        distance = abs(code - middle)
        neighbours = sum(abs(code - value) < distance / 3 for value in others)
        return code < -9 < 0 <= low or distance > (6, 30, inf)[min(neighbours, 2)] * (spread or 1)

    return set(filter(stands_apart, codes))


def _read_box(table: Table, column: Column, codes: Mapping[str, Meaning]) -> OutcomeCells:
    """REDCap exports a box that nobody looked at as 0. So 0 counts only on a form that is marked complete."""
    # An export of labels may give a ticked box as its label, which only a code can explain.
    labels = {code: to for code, to in codes.items() if code not in ("0", "1")}
    ticks, problems = column.yes_or_no(_TICKS | dict.fromkeys(labels, 1.0))
    problems = {row: f"{problem} {_HOW_TO_MAP}" for row, problem in problems.items()}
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
            return labels.get(as_code(column.cells[place]), ticked)
        chosen = [option for option, its_ticks in others.items() if its_ticks[place]]
        for option in chosen:
            if isinstance(by_option.get(option), str):
                return by_option[option]
        if "#" in column.name and not chosen and "0" not in codes:
            return None  # Castor exports no status, so only another tick shows that it was answered
        if status is None and "#" not in column.name:
            why = "and the file lacks the form's `_complete` column, which shows whether it was answered."
        elif status and as_code(status.cells[place]) not in _COMPLETE:
            return None
        elif odd := [box for box in chosen if box not in by_option and not _ORDINARY_OPTION.fullmatch(box)]:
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
    for place in range(table.names.index(column.name) + 1, len(table.names)):
        if _FORM_STATUS.fullmatch(folded(table.names[place])):
            return table.at(place)
    return None


def _other_boxes(table: Table, column: Column) -> dict[str, list[float | None]]:
    own, names = (box_of(column.name) or ("",))[0], set(table.names) - {column.name}
    options = {name: box[1] for name in sorted(names) if (box := box_of(name)) and box[0] == own}
    return {as_option(each): table.column(name).yes_or_no(_TICKS).values for name, each in options.items()}


def as_option(code: str) -> str:
    """As REDCap writes a code into a column's name."""
    return re.sub(r"\W", "_", code)
