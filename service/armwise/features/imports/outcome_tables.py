"""One outcome for each participant, from a table that may have a row for every event and instance."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from datetime import date
from functools import partial
from itertools import pairwise, starmap

from armwise.errors import Unreadable
from armwise.features.imports.codes import Meaning
from armwise.features.imports.event_times import TimedCells, read_timed_cells
from armwise.features.imports.files.columns import Column, quoted
from armwise.features.imports.files.misaligned import misaligned
from armwise.features.imports.files.tables import Table
from armwise.features.imports.id_columns import read_id
from armwise.features.imports.options import Layout
from armwise.features.imports.outcome_cells import is_yes_or_no, read_cells
from armwise.features.imports.previews import SkippedRow
from armwise.features.imports.row_choice import INSTANCE_NAMES, chosen_rows
from armwise.features.participants.review import Report
from armwise.protocol import Outcome
from armwise.protocol.outcome import Observation

_ROWS_NAMED = 10


@dataclass
class ReadOutcomes:
    skipped_rows: Callable[[], Iterator[SkippedRow]]  # worked out only for a preview
    not_known: set[str]  # the ids that have no value in any row
    reports: list[Report] = field(default_factory=list)
    rows: list[int] = field(default_factory=list)  # each report's row number
    problems: dict[int, str] = field(default_factory=dict)  # by row number
    unreadable: set[str] = field(default_factory=set)  # the ids that have a problem
    contradictory: set[str] = field(default_factory=set)
    repeated: list[int] = field(default_factory=list)  # rows that give an id a second value


def read_file_outcomes(table: Table, outcome: Outcome, layout: Layout) -> tuple[Table, ReadOutcomes]:
    """The rows that count, and what they say. Unlike REDCap, a file comes with no metadata."""
    used = [table.column(name) for name in layout.outcome_columns]
    table = chosen_rows(table, layout, used, measured=not is_yes_or_no(outcome), dated=outcome.timed)
    return table, read_outcomes(table, outcome, replace(layout, codes_declared=False))


def read_outcomes(table: Table, outcome: Outcome, layout: Layout) -> ReadOutcomes:
    """The table has the rows of one event. Without a column of ids, each row is someone else."""
    column, name = table.column(layout.value_column), layout.id_column
    ids = table.column(name) if name else Column("", column.rows, [*map(str, column.rows)])
    said, times, problems = _read_rows(table, column, outcome, layout)
    problems |= misaligned(table, column, measured=not (outcome.answers or outcome.timed))
    filled = [place for place, row in enumerate(ids.rows) if said[place] is not None or row in problems]
    every_instance = outcome.timed and layout.instance is None
    chosen = filled if every_instance else _at_instance(table, ids, filled, layout.instance)
    firsts, further = dict[str, int](), defaultdict[str, list[int]](list)
    for place in chosen:
        if firsts.setdefault(ids.cells[place], place) != place:
            further[ids.cells[place]].append(place)
    found = ReadOutcomes(partial(_skipped_rows, table, ids, filled, chosen), set(ids.cells) - {"", *firsts})
    for cell, place in firsts.items():
        (id, bad_id), more = read_id(cell), further.get(cell)
        rows = [ids.rows[each] for each in (place, *more)] if more else [ids.rows[place]]
        found.repeated += rows[1:]
        if bad_id or not problems.keys().isdisjoint(rows):
            found.problems |= {row: problem for row in rows if (problem := bad_id or problems.get(row))}
            found.unreadable.add(id)
        elif (last := _last_word(outcome, said, times, [place, *more]) if more else place) is None:
            named = [*map(str, rows[:_ROWS_NAMED]), *(["others"] if rows[_ROWS_NAMED:] else [])]
            where = f"{', '.join(named[:-1])} and {named[-1]}"
            found.problems |= dict.fromkeys(rows, f"{quoted(id)} has different outcomes in rows {where}.")
            found.contradictory.add(id)
        else:
            found.reports.append(_report(id, said[last], times[last], bool(layout.date_column)))
            found.rows.append(ids.rows[last])
    return found


def _read_rows(table: Table, column: Column, outcome: Outcome, layout: Layout) -> TimedCells:
    if outcome.timed:
        return read_timed_cells(table, outcome, layout)
    said, problems = read_cells(table, column, outcome, layout)
    return TimedCells(said, [None] * len(said), problems)


def _last_word(
    outcome: Outcome, said: list[Meaning | None], times: list[float | None], places: list[int]
) -> int | None:
    """Of one participant's rows, the one that the others repeat or lead up to. None if they disagree."""
    distinct = {(said[place], times[place]): place for place in reversed(places)}
    if len(distinct) == 1:
        return places[0]
    seen = sorted((time, value) for value, time in distinct if isinstance(value, float) and time is not None)
    steps = pairwise(Observation(value, time) for time, value in seen)
    if len(seen) < len(distinct) or not all(starmap(outcome.follows_on, steps)):
        return None
    return distinct[seen[-1][1], seen[-1][0]]


def _report(id: str, said: Meaning | None, time: float | None, by_date: bool) -> Report:
    if isinstance(said, str):
        return Report(id, status=said)
    if time is not None and by_date:
        return Report(id, said, on=date.fromordinal(int(time)))
    return Report(id, said, days=time)


def _skipped_rows(table: Table, ids: Column, filled: list[int], chosen: list[int]) -> Iterator[SkippedRow]:
    """`filled` are the places in `ids` with a value, and some are `chosen`."""
    yield from starmap(SkippedRow, table.taken_out(ids.name))
    why = dict.fromkeys(filled, "other_instance") | dict.fromkeys(chosen, "")
    for place, (row, id) in enumerate(ids.items()):
        if reason := why.get(place, "no_value"):
            yield SkippedRow(row, id, reason)


def _at_instance(table: Table, ids: Column, filled: list[int], wanted: int | str | None) -> list[int]:
    instances = table.find(*INSTANCE_NAMES)
    if instances is None or not any(instances.cells[place] for place in filled):
        if filled and wanted is not None:
            raise Unreadable("The outcome is not in a repeating instrument or event. Leave out `instance`.")
        return filled
    if wanted is None:
        raise Unreadable("The outcome repeats. Say which counts with `instance`: its number, first or last.")
    read = instances.numbers().values
    numbers = {place: number for place in filled if (number := read[place]) is not None}
    if len(numbers) < len(filled):
        raise Unreadable("The outcome repeats, but some rows that have a value have no instance number.")
    if isinstance(wanted, int):
        return [place for place in filled if numbers[place] == wanted]
    in_order = sorted(filled, key=numbers.__getitem__, reverse=wanted == "first")
    chosen = {ids.cells[place]: numbers[place] for place in in_order}
    return [place for place in filled if numbers[place] == chosen[ids.cells[place]]]
