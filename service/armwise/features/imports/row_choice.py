"""Which rows count, where a table has several visits or rows that are marked rejected."""

import re
from collections.abc import Sequence

from armwise.errors import Unreadable
from armwise.features.imports.files.columns import NOT_KNOWN, Column, folded, listed, quoted
from armwise.features.imports.files.tables import Table, heading
from armwise.features.imports.options import Layout

EVENT_NAMES = ("redcap_event_name", "Event Name")
_VISIT = re.compile(r"(study|a)?(visit|event|timepoint)(name|id|oid|no|num|number)?")
# A letter after the number tells apart two events whose shortened names collide, so that ending stays.
_ARM = re.compile(r"_arm_\d+$| \(arm \d+:.*\)$")
_BEFORE_TREATMENT = re.compile(r"base.?line|screen|enrol|randomi[sz]|(day|week|month|visit).?0+$")
_STATUS = re.compile(r"(review|validation|submission|approval|record|screening|participant)?stat(e|us)")
_REJECTED = re.compile(r".*(rejected|notapproved|declined|(in|not)eligible|screenfail.*|excluded|archived)")


def is_event(name: str, wanted: str) -> bool:
    """REDCap names an event once for each of its own arms, and `week_12` stands for all of them."""
    return heading(wanted) in (heading(name), heading(_ARM.sub("", folded(name))))


def chosen_rows(table: Table, options: Layout, used: Sequence[Column], measured: bool = False) -> Table:
    """`used` are the columns to be read. A row that has nothing in them raises no doubt."""
    read = {column.name for column in used}
    events, others = _events(table, options, read), list[int]()
    marks = table.matching(lambda name: _STATUS.fullmatch(heading(name)) and name not in read)
    filled = filled_rows(used) if events or marks else set()
    if events and options.event:
        meant = {name for name in set(events.cells) if is_event(name, options.event)}
        if table.rows and not meant:
            names = listed(list(dict.fromkeys(events.cells)))
            raise Unreadable(f"No row is of the event {quoted(options.event)}. The events are {names}.")
        others = [row for row, name in events.items() if name not in meant]
    elif events:
        _require_one_event(events, filled, measured)
    table, filled = table.without(others, "other_event"), filled.difference(others)
    for column in marks if options.rejected != "keep" else ():
        words = {cell for cell in set(column.cells) if _REJECTED.fullmatch(heading(cell[:64]))}
        marked = {row: cell for row, cell in column.items() if cell in words and row in filled}
        if marked and not options.rejected:
            raise Unreadable(
                f"Row {min(marked)} is marked {quoted(marked[min(marked)])} in column {quoted(column.name)}. "
                f"Say what to do with such rows ({len(marked):,}): give `rejected` as skip or keep."
            )
        table = table.without(marked, "rejected")
    return table


def filled_rows(columns: Sequence[Column]) -> set[int]:
    return {row for column in columns for row, cell in column.items() if cell.casefold() not in NOT_KNOWN}


def _events(table: Table, options: Layout, read: set[str]) -> Column | None:
    """A column called `visit` may hold dates or counts. Names, and numbers that repeat, are visits."""
    if redcaps := table.find(*EVENT_NAMES):
        return redcaps
    for column in table.matching(lambda name: _VISIT.fullmatch(heading(name)) and name not in read):
        cells = [cell for cell in column.cells if cell]
        numbered = all(map(str.isdecimal, cells)) and len(set(cells)) < len(cells)
        if options.event or numbered or any(cell[0].isalpha() for cell in cells):
            return column
    return table.column(EVENT_NAMES[0]) if options.event and table.rows else None


def _require_one_event(events: Column, filled: set[int], measured: bool) -> None:
    short = {name: _ARM.sub("", folded(name)) for name in dict.fromkeys(events.cells)}
    names = list(dict.fromkeys(short[name] for row, name in events.items() if row in filled))
    where = f"in column {quoted(events.name)}: {listed(names)}"
    if len(names) > 1:
        raise Unreadable(f"There are values at several events {where}. Say which with `event`.")
    # Early in a trial, the only values of a repeated measurement are the baseline's.
    if measured and names and (_BEFORE_TREATMENT.search(names[0]) or names[0] != [*short.values()][-1]):
        raise Unreadable(
            f"The only values are at what may be the first event or an early one, {where}. "
            "If that is the outcome, say so with `event`."
        )
