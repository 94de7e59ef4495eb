"""One outcome for each participant, from a table that may have a row for every event and instance."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice

from armwise.errors import Unreadable
from armwise.features.imports.codes import Meaning
from armwise.features.imports.files.columns import Column, folded, quoted
from armwise.features.imports.files.tables import Table, heading
from armwise.features.imports.id_columns import listed, read_id
from armwise.features.imports.outcome_cells import OutcomeCells, read_cells
from armwise.features.imports.previews import SkippedRow
from armwise.features.participants.review import Report
from armwise.protocol import Outcome

EVENT_NAMES = ("redcap_event_name", "Event Name")
_INSTANCE_NAMES = ("redcap_repeat_instance", "Repeat Instance")
_ARM = re.compile(r"_arm_\d+[a-z]?$| \(arm \d+:.*\)$")
_ROWS_NAMED = 10


@dataclass(frozen=True)
class Layout:
    """Where the outcome is, and how it is written."""

    id_column: str
    value_column: str
    event: str | None = None
    instance: int | str | None = None
    codes: Mapping[str, Meaning] = field(default_factory=dict)
    decimal_mark: str | None = None


@dataclass
class ReadOutcomes:
    reports: list[Report] = field(default_factory=list)
    rows: list[int] = field(default_factory=list)  # each report's row number
    problems: dict[int, str] = field(default_factory=dict)  # by row number
    unreadable: set[str] = field(default_factory=set)  # the ids that have a problem
    contradictory: set[str] = field(default_factory=set)
    not_known: set[str] = field(default_factory=set)  # the ids that have no value in any row
    skipped_rows: Callable[[], Iterator[SkippedRow]] = lambda: iter(())  # worked out only for a preview


def is_event(name: str, wanted: str) -> bool:
    """REDCap names an event once for each of its own arms, and `week_12` stands for all of them."""
    return heading(wanted) in (heading(name), heading(_ARM.sub("", folded(name))))


def read_outcomes(table: Table, outcome: Outcome, layout: Layout) -> ReadOutcomes:
    whole, table = table, _at_event(table, layout.event)
    ids, column = table.column(layout.id_column), table.column(layout.value_column)
    cells = read_cells(table, column, outcome, layout.codes, layout.decimal_mark)
    filled = [
        place for place, row in enumerate(ids.rows) if cells.said[place] is not None or row in cells.problems
    ]
    _require_one_event(table, filled, measured=not outcome.answers)
    first: dict[str, int] = {}
    further: defaultdict[str, list[int]] = defaultdict(list)
    chosen = _at_instance(table, ids, filled, layout.instance)
    for place in chosen:
        if first.setdefault(ids.cells[place], place) != place:
            further[ids.cells[place]].append(place)
    found = ReadOutcomes(not_known=set(ids.cells) - first.keys() - {""})
    found.skipped_rows = partial(_skipped_rows, whole, ids, filled, chosen)
    for cell, place in first.items():
        participant, bad_id = read_id(cell)
        needs_care = bad_id or cell in further or ids.rows[place] in cells.problems
        if needs_care and _is_faulty(
            found, participant, bad_id, {ids.rows[p]: cells.said[p] for p in (place, *further[cell])}, cells
        ):
            continue
        said = cells.said[place]
        found.reports.append(
            Report(participant, status=said) if isinstance(said, str) else Report(participant, said)
        )
        found.rows.append(ids.rows[place])
    return found


def _skipped_rows(whole: Table, ids: Column, filled: list[int], chosen: list[int]) -> Iterator[SkippedRow]:
    """`ids` has the event's rows. `filled` are the places in it with a value, and some are `chosen`."""
    why: dict[int, str | None] = dict.fromkeys(ids.rows, "no_value")
    why |= {ids.rows[place]: "other_instance" for place in filled}
    why |= {ids.rows[place]: None for place in chosen}
    every = whole.column(ids.name)
    for row, id in zip(every.rows, every.cells, strict=True):
        if reason := why.get(row, "other_event"):
            yield SkippedRow(row, id, reason)


def _is_faulty(
    found: ReadOutcomes,
    participant: str,
    bad_id: str | None,
    said: Mapping[int, Meaning | None],
    cells: OutcomeCells,
) -> bool:
    """Notes what is wrong with one participant's rows. `said` goes by row number."""
    if problems := {row: problem for row in said if (problem := bad_id or cells.problems.get(row))}:
        found.unreadable.add(participant)
    elif len(set(said.values())) > 1:
        named = [str(row) for row in islice(said, _ROWS_NAMED)]
        where = f"{', '.join(named[:-1])} and {named[-1] if len(said) == len(named) else 'others'}"
        problems = dict.fromkeys(said, f"{quoted(participant)} has different outcomes in rows {where}.")
        found.contradictory.add(participant)
    found.problems |= problems
    return bool(problems)


def _first_of(table: Table, names: tuple[str, ...]) -> Column | None:
    return next((column for name in names if (column := table.find(name))), None)


def _at_event(table: Table, wanted: str | None) -> Table:
    if wanted is None or not table.rows:
        return table
    events = _first_of(table, EVENT_NAMES) or table.column(EVENT_NAMES[0])
    names = list(dict.fromkeys(events.cells))
    meant = {name for name in names if is_event(name, wanted)}
    if not meant:
        raise Unreadable(f"No row is of the event {quoted(wanted)}. The events are {listed(names)}.")
    return replace(
        table, rows=[row for row, event in zip(table.rows, events.cells, strict=True) if event in meant]
    )


def _require_one_event(table: Table, filled: list[int], measured: bool) -> None:
    if events := _first_of(table, EVENT_NAMES):
        names = dict.fromkeys(
            _ARM.sub("", folded(name)) for name in dict.fromkeys(events.cells[place] for place in filled)
        )
        if len(names) > 1:
            raise Unreadable(
                f"There are values at several events: {listed(list(names))}. Say which with `event`."
            )
        # Early in a trial, the only values of a repeated measurement are the baseline's.
        in_order = list(dict.fromkeys(_ARM.sub("", folded(name)) for name in dict.fromkeys(events.cells)))
        if measured and len(in_order) > 1 and in_order[0] in names:
            raise Unreadable(
                f"The only values are at the first event, {quoted(in_order[0])}. "
                "If that is the outcome, say so with `event`."
            )


def _at_instance(table: Table, ids: Column, filled: list[int], wanted: int | str | None) -> list[int]:
    instances = _first_of(table, _INSTANCE_NAMES)
    if instances is None or not any(instances.cells[place] for place in filled):
        if filled and wanted is not None:
            raise Unreadable("The outcome is not in a repeating instrument or event. Leave out `instance`.")
        return filled
    if wanted is None:
        raise Unreadable(
            "The outcome repeats. Say which one counts with `instance`: its number, first or last."
        )
    read = instances.numbers().values
    numbers = {place: number for place in filled if (number := read[place]) is not None}
    if len(numbers) < len(filled):
        raise Unreadable("The outcome repeats, but some rows that have a value have no instance number.")
    if isinstance(wanted, int):
        return [place for place in filled if numbers[place] == wanted]
    chosen = {
        ids.cells[place]: numbers[place]
        for place in sorted(filled, key=numbers.__getitem__, reverse=wanted == "first")
    }
    return [place for place in filled if numbers[place] == chosen[ids.cells[place]]]
