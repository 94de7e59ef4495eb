"""When each row's event, contact or competing death was: in days since assignment, or by its date."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from armwise.errors import Invalid, Unreadable
from armwise.features.imports.codes import COMPETING, Meaning
from armwise.features.imports.files.columns import Column, as_code, listed, quoted
from armwise.features.imports.files.dates import read_dates
from armwise.features.imports.files.misaligned import misaligned
from armwise.features.imports.files.tables import Table, heading
from armwise.features.imports.options import Layout
from armwise.features.imports.outcome_cells import STAND_IN, read_cells, stand_ins
from armwise.protocol import Outcome
from armwise.protocol.outcome import COMPETING_DEATH, EVENT, EVENT_FREE

_NUMBER = re.compile(r"\d+([.,]\d+)?")
_NEARBY_DAYS = 10


class TimedCells(NamedTuple):
    said: list[Meaning | None]  # one for each row; None where it is not known
    times: list[float | None]  # days or, with `date_column`, each date's ordinal
    problems: dict[int, str]  # by row number


def with_time_columns(table: Table, outcome: Outcome, layout: Layout) -> Layout:
    """With the file's own heading for each column of a time to event that is named, or has its usual name."""
    given = layout.time_columns
    if not outcome.timed:
        for option in given:
            raise Invalid({option: [f"{outcome.name} is not a time to event. Leave this out."]})
        return layout
    if layout.days_column and layout.date_column:
        raise Invalid({"date_column": ["Give `days_column` or this, but not both."]})
    found = {option: table.column(name).name for option, name in given.items()}
    stems = layout.value_column.partition("___")[0], outcome.name

    def look_for(option: str, *names: str) -> None:
        if option not in found and (column := table.find(*names)):
            found[option] = column.name

    for unit in () if layout.days_column or layout.date_column else ("days", "date"):
        look_for(f"{unit}_column", *(f"{stem}_{unit}" for stem in stems))
    if len(units := [unit for unit in ("days", "date") if f"{unit}_column" in found]) != 1:
        problem = f"has no column '{stems[0]}_days' or '{stems[0]}_date': it has {listed(table.names)}"
        problem = "has both its days and its date" if units else problem
        raise Unreadable(
            f"{outcome.name} is a time to event, but the header {problem}. "
            "Say where its time is with `days_column` or `date_column`."
        )
    look_for("contact_column", f"last_contact_{units[0]}", "last_contact")
    look_for("competing_column", *(f"{stem}_competing" for stem in stems), "competing", "competing_death")
    if death := found.get("competing_column"):
        look_for("competing_time_column", f"{death.partition('___')[0]}_{units[0]}")
    if len({layout.id_column, layout.value_column, *found.values()}) < len(found) + 2:
        raise Unreadable("One column is named for two things. Give each of them a column of its own.")
    return replace(layout, **found)  # type: ignore[arg-type]


def read_timed_cells(table: Table, outcome: Outcome, layout: Layout) -> TimedCells:
    """The event comes before a death, and either before a contact."""
    column, own, plain = (
        table.column(layout.value_column),
        codes_of(layout.value_column, layout),
        codes_of(None, layout),
    )
    said, problems = read_cells(table, column, outcome, replace(layout, codes=plain | own))
    main = _Times(table, layout.days_column or layout.date_column, layout, plain)
    contact, death = (
        _Times(table, name, layout, plain) for name in (layout.contact_column, layout.competing_time_column)
    )
    died, unreadable = _deaths(table, outcome, layout, plain, death)
    times: list[float | None] = [None] * len(said)
    for place, row in enumerate(column.rows):
        value = COMPETING_DEATH if said[place] == COMPETING else said[place]
        if row in problems or isinstance(value, str):
            continue
        if value is None:
            if not column.cells[place] and (died[place] or main.values[place] is not None):
                what = "a death" if died[place] else f"a time in column {quoted(main.name)}"
                problems[row] = (
                    f"It has {what}, but {quoted(column.name)} does not say whether the event happened."
                )
            continue
        if value == EVENT_FREE and row in unreadable:
            problems[row] = unreadable[row]
            continue
        value = COMPETING_DEATH if value == EVENT_FREE and died[place] else value
        preferred = main if value == EVENT else contact if value == EVENT_FREE else death
        source = preferred if preferred.has(place, row) or not main.has(place, row) else main
        source = source if source.name else main
        said[place], times[place] = value, (time := source.values[place])
        if row in source.problems:
            problems[row] = source.problems[row]
        elif time is None and value == EVENT_FREE and row in source.declared_unknown:
            said[place] = None  # that there was no event by an unknown day says nothing
        elif time is None:
            what = {EVENT: "The event", EVENT_FREE: "The contact"}.get(value, "The death")
            problems[row] = (
                f"{what} has no time in column {quoted(source.name)}, and cannot count without one."
            )
        elif value == EVENT and died[place] and (end := death.values[place]) is not None and end < time:
            problems[row] = f"The death in column {quoted(death.name)} is before the event."
    return TimedCells(said, times, problems)


def _owner(code: str, layout: Layout) -> str | None:
    """The column that a code names, as in `relapse_days:999`."""
    named = heading(code.partition(":")[0]) if ":" in code else None
    return next((name for name in layout.outcome_columns if heading(name) == named), None)


def codes_of(name: str | None, layout: Layout) -> dict[str, Meaning]:
    """Those that name this column or, with None, no column."""
    own = {code: to for code, to in layout.codes.items() if _owner(code, layout) == name}
    return {code.partition(":")[2].strip(): to for code, to in own.items()} if name else own


class _Times:
    """One column of days or of dates. Without a name, it is empty."""

    def __init__(self, table: Table, name: str, layout: Layout, plain: Mapping[str, Meaning]) -> None:
        self.name, self.declared_unknown, self.problems = name, set[int](), dict[int, str]()
        self.values: list[float | None] = [None] * len(table.rows)
        if not name:
            return
        column, unknown = (
            table.column(name),
            {as_code(code) for code, to in plain.items() if isinstance(to, str)},
        )
        own = {as_code(code): to for code, to in codes_of(name, layout).items()}
        # That 9 is missing among yes and no says nothing of day 9. A code such as -9 or UNK is never a day.
        codes = {code for code in unknown if layout.date_column or not _NUMBER.fullmatch(code)} - own.keys()
        codes |= {code for code, to in own.items() if isinstance(to, str)}
        coded = {cell for cell in set(column.cells) if codes and as_code(cell) in codes}
        self.declared_unknown = {row for row, cell in column.items() if cell in coded}
        rest = replace(column, cells=["" if cell in coded else cell for cell in column.cells])
        if layout.date_column:
            self.values, self.problems = read_dates(rest, layout.date_order, not table.separator)
        else:
            self._read_days(rest, layout, unknown, own)
        self.problems |= misaligned(table, column, measured=not layout.date_column)

    def _read_days(
        self, column: Column, layout: Layout, unknown: set[str], own: Mapping[str, Meaning]
    ) -> None:
        values, self.problems = column.numbers(layout.decimal_mark)
        for row, day in (
            zip(column.rows, read_dates(column, "dmy").values, strict=True) if self.problems else ()
        ):
            if day and row in self.problems:
                self.problems[row] += " For dates, give `date_column`."
        doubtful = {day for day in set(values) if day and day > 9 and f"{day:.15g}" in unknown}
        doubtful |= set() if layout.codes_declared else stand_ins(values) | _heaped(values)
        for row, value in zip(column.rows, values, strict=True) if doubtful else ():
            if value in doubtful and (code := f"{value:.15g}") not in own:
                self.problems[row] = (
                    f"{code} in column {quoted(self.name)} may stand for a missing value. Give `codes` as "
                    f"{self.name}:{code}=missing, or as {self.name}:{code}={code}."
                )
        meant = {
            float(code): to
            for code, to in own.items()
            if _NUMBER.fullmatch(code) and "," not in code and isinstance(to, float)
        }
        self.values = [value if value is None else meant.get(value, value) for value in values]

    def has(self, place: int, row: int) -> bool:
        return self.values[place] is not None or row in self.problems


def _heaped(values: list[float | None]) -> set[float]:
    """999 can lie among true days. It is doubted if it is commoner than all the days around it together."""
    counts = Counter(value for value in values if value is not None)
    codes = (
        day for day, count in counts.items() if count > 1 and day >= 99 and STAND_IN.fullmatch(f"{day:.15g}")
    )
    return {
        code
        for code in codes
        if 2 * counts[code] > 1 + sum(n for day, n in counts.items() if abs(day - code) <= _NEARBY_DAYS)
    }


def _deaths(
    table: Table, outcome: Outcome, layout: Layout, plain: Mapping[str, Meaning], times: _Times
) -> tuple[list[bool], dict[int, str]]:
    """Who died, and the rows where that cannot be read. Without a column of yes and no, a time says so."""
    if not (name := layout.competing_column):
        return [times.has(place, row) for place, row in enumerate(table.numbers)], {}
    own = codes_of(name, layout)
    if not own and any(plain.get(code, float(code)) != float(code) for code in "01"):
        advice = f"Give those of {quoted(name)} too, as in {name}:1=yes,{name}:0=no."
        raise Invalid(
            {"codes": [f"They change what 0 or 1 means in {quoted(layout.value_column)}. {advice}"]}
        )
    unknown = {code: to for code, to in plain.items() if isinstance(to, str) and to != COMPETING}
    said, problems = read_cells(table, table.column(name), outcome, replace(layout, codes=unknown | own))
    died = [each in (EVENT, COMPETING) for each in said]
    for place, row in enumerate(table.numbers):
        if said[place] is None and times.values[place] is not None:
            problems.setdefault(row, f"It has a time in {quoted(times.name)}, but nothing in {quoted(name)}.")
    return died, problems
