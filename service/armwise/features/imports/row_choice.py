"""Which rows count, where a table has several visits or rows that are marked rejected."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from armwise.errors import Unreadable
from armwise.features.imports.files.columns import NOT_KNOWN, Column, as_code, folded, listed, quoted
from armwise.features.imports.files.tables import Table, heading
from armwise.features.imports.options import Layout

EVENT_NAMES = ("redcap_event_name", "Event Name")
INSTANCE_NAMES = ("redcap_repeat_instance", "Repeat Instance")
_VISIT = re.compile(r"visit|event|time.?point")
_OF_THE_ROW = re.compile(rf"(study )?({_VISIT.pattern}) ?(name|label|id|no|num|number)?")  # not `next_visit`
_TIMING = re.compile(rf"{_VISIT.pattern}|time|day|week|month")
# A letter after the number tells apart two events whose shortened names collide, so that ending stays.
_ARM = re.compile(r"_arm_\d+$| \(arm \d+:.*\)$")
_BEFORE_TREATMENT = re.compile(r"base.?line|screen|enrol|randomi[sz]|(day|week|month|visit)\D?0+$")
_A_TIME = re.compile(rf"{_BEFORE_TREATMENT.pattern}|(day|week|month)\D?\d|\d+\D?(day|week|month)")
_NUMBERS = re.compile(r"(?<!\w)-\d+|\d+")
_STATUS = re.compile(r"\b(review|participant|subject|record)?stat(e|us)\b")
_TAKING_PART = re.compile(r"consent|eligib")
_VERSION = re.compile(r"v(ersion)?\W?\d[\d.]*|\d+(\.\d+)+")
_BEFORE_A_LABEL = re.compile(r"^\d+\W+(?=[^\W\d])")  # as in `0 - No`
_REJECTED = r"rejected|declined|ineligible|excluded|archived|screen(ing)? ?fail\w*|not ?(approved|eligible)"
_NOT_TAKING_PART = rf"{_REJECTED}|refused|withdr[ae]wn?|not consent(ed)?"


def is_event(name: str, wanted: str) -> bool:
    """REDCap names an event once for each of its own arms, and `week_12` stands for all of them."""
    forms = as_code(name), _ARM.sub("", folded(name)), as_code(wanted)
    # The numbers are compared too, since 1.2 is not 12 and day -1 is not day 1.
    *own, meant = ((heading(form), _NUMBERS.findall(form)) for form in forms)
    return meant in own


def chosen_rows(
    table: Table,
    options: Layout,
    used: Sequence[Column],
    measured: bool = False,
    cohort: bool = False,
    dated: bool = False,
) -> Table:
    """`used` are the columns to be read. A row that has nothing in them raises no doubt.

    Rows that are `dated` each say when they were true, so those of every visit can count.
    """
    read, filled = {options.id_column, *(column.name for column in used)}, filled_rows(used)
    redcaps = table.find(*EVENT_NAMES)
    repeated = {} if redcaps else _repeated_ids(table, options)
    others = table.matching(lambda name: name not in read and (repeated or _TIMING.search(folded(name))))
    telling = [each for each in others if _tells_apart(each, repeated)]
    # A dose or an age can tell an id's rows apart too, so a column that is named for visits comes first.
    likeliest = _called(_VISIT, telling) or _called(_TIMING, telling) or telling or _called(_TIMING, others)
    visits = [redcaps] if redcaps else likeliest
    if options.event and table.rows:
        table = table.without(_at_other_events(visits, options.event), "other_event")
    elif not dated and (empty := repeated.keys() - filled):
        advice = "Keep only the rows of the outcome's visit."
        if telling:
            names = listed(dict.fromkeys(visits[0].cells))
            advice = f"Say which counts with `event`. The column {quoted(visits[0].name)} has {names}."
        raise Unreadable(
            f"{quoted(repeated[min(empty)])} is in several rows, and row {min(empty)} has no value, "
            f"so the file seems to hold several visits. {advice}"
        )
    elif not dated:
        for each in _called(_VISIT, visits):
            timed = (_A_TIME.match(folded(cell[:64])) for cell in set(each.cells))
            if redcaps or telling or (_OF_THE_ROW.fullmatch(_words(each.name)) and any(timed)):
                _require_one_event(each, filled, measured)
    return _without_rejected(table, options, read, filled, cohort)


def filled_rows(columns: Sequence[Column]) -> set[int]:
    return {row for column in columns for row, cell in column.items() if cell.casefold() not in NOT_KNOWN}


def _called(pattern: re.Pattern[str], columns: Sequence[Column]) -> list[Column]:
    return [each for each in columns if pattern.search(folded(each.name))]


def _repeated_ids(table: Table, options: Layout) -> dict[int, str]:
    """By row number. REDCap's instances are chosen later, by their own option."""
    if not options.id_column or table.find(*INSTANCE_NAMES):
        return {}
    counts = Counter((ids := table.column(options.id_column)).cells)
    return {row: id for row, id in ids.items() if id and counts[id] > 1}


def _tells_apart(column: Column, repeated: dict[int, str]) -> bool:
    firsts = dict[str, str]()
    return any(firsts.setdefault(repeated[r], cell) != cell for r, cell in column.items() if r in repeated)


def _at_other_events(visits: Sequence[Column], event: str) -> frozenset[int]:
    choices = dict[frozenset[int], str]()
    for column in visits:
        if meant := {name for name in set(column.cells) if is_event(name[:200], event)}:
            choices[frozenset(row for row, name in column.items() if name not in meant)] = column.name
    if len(choices) > 1:
        where = listed(choices.values())
        raise Unreadable(f"{quoted(event)} is in the columns {where}. Keep only the column of visits.")
    if not visits:
        raise Unreadable("The file has no column of events or visits. Leave out `event`.")
    if not choices:
        names = listed(dict.fromkeys(visits[0].cells))
        raise Unreadable(f"No row is of the event {quoted(event)}. The events are {names}.")
    return next(iter(choices))


def _words(text: str) -> str:
    return re.sub(r"[\W_]+", " ", folded(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text[:200]))).strip()


def _without_rejected(table: Table, options: Layout, read: set[str], filled: set[int], cohort: bool) -> Table:
    """A mark is a status, or a yes or no under a heading such as `Archived` or `Eligible`."""
    if options.rejected == "keep":
        return table
    mark = re.compile(rf"(?<!not )(?<!non )(?<!un )\b({_NOT_TAKING_PART if cohort else _REJECTED})\b")
    statuses = dict[int, int | None]()  # by place, with the answer that marks a row if the heading says
    for place, name in enumerate(table.names):
        words = _words(name).removeprefix("is ")
        flag = 1 if mark.fullmatch(words) else 0 if cohort and mark.fullmatch(f"not {words}") else None
        is_status = flag is not None or _STATUS.search(words)
        if name in read or not (is_status or (cohort and _TAKING_PART.search(words))):
            continue
        column = table.checked(place) if cohort else table.at(place)
        if not is_status and all(_is_date_or_version(cell, words) for cell in column.cells):
            continue
        statuses[place] = flag
        marks = {cell for cell in set(column.cells) if mark.search(_words(cell))}
        if flag is not None:
            marks |= {c for c, to in zip(column.cells, column.yes_or_no().values, strict=True) if to == flag}
        marked = {row: cell for row, cell in column.items() if cell in marks and row in filled}
        if marked and not options.rejected:
            raise Unreadable(
                f"Row {min(marked)} is marked {quoted(marked[min(marked)])} in column {quoted(name)}. "
                f"Say what to do with such rows ({len(marked):,}): give `rejected` as skip or keep."
            )
        table = table.without(marked, "rejected")
    # No list has every word for someone who is not to be randomised, so any difference is a doubt.
    for place, flag in statuses.items() if cohort else ():
        column = table.at(place)
        labels = replace(column, cells=[_BEFORE_A_LABEL.sub("", cell) for cell in column.cells])
        answers = labels.yes_or_no().values
        said = {folded(cell) if to is None else to for cell, to in zip(column.cells, answers, strict=True)}
        if len(said) > 1 or (said - {0, *NOT_KNOWN} if flag else 0 in said):
            names = listed(cell or "(empty)" for cell in dict.fromkeys(column.cells))
            raise Unreadable(
                f"The column {quoted(column.name)} may say who is not to be enrolled: it has {names}. "
                "Delete any such rows. Then give `rejected` as keep, which uses every row."
            )
    return table


def _is_date_or_version(cell: str, words: str) -> bool:
    """As of a consent. A short number, with a label or without, may instead be the code for an answer."""
    digits = len(re.findall(r"\d", code := as_code(cell)))
    return digits > 3 or bool(_VERSION.fullmatch(code)) or (digits > 0 and "version" in words)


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
