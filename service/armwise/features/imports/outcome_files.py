"""Importing outcomes from a file, all or nothing."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from itertools import islice
from typing import Any

from msgspec.structs import asdict

from armwise.errors import Conflict, Invalid, Unreadable
from armwise.features.imports import id_columns
from armwise.features.imports.checks import enrolled_among
from armwise.features.imports.codes import Codes, Instance, Meaning
from armwise.features.imports.files.columns import Column, quoted, row_errors
from armwise.features.imports.files.tables import Table, heading, read_table
from armwise.features.imports.id_columns import ID_NAMES, ROWS_PREVIEWED, by_row, listed
from armwise.features.imports.outcome_cells import box_of, form_status_column
from armwise.features.imports.outcome_previews import OutcomePreview, preview_of, require_as_shown
from armwise.features.imports.outcome_tables import Layout, ReadOutcomes, read_outcomes
from armwise.features.imports.previews import PreviewedFileOptions
from armwise.features.participants.outcomes import (
    MOST_OUTCOMES_AT_ONCE,
    OutcomeTally,
    check_reports,
    record_outcomes,
)
from armwise.features.participants.review import Review
from armwise.protocol import Outcome
from armwise.protocol.fields import Text
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, open_context
from armwise.runtime.disclosure import disclose
from armwise.runtime.results import ABSENT, Absent, Open, Result
from armwise.runtime.service import Service

_PLAIN_NAMES = ("outcome", "value")
# What may follow the outcome's name. Anything else, such as a unit or `0 = yes`, could change its meaning.
_HARMLESS_ENDING = re.compile(r"[?:*]*(\((y/n|yes/no|0/1|1/0)\))?[?:*]*$")
_DECIMAL_COMMA = re.compile(r"[-+−]?\d+,\d+")


class OutcomeFileOptions(PreviewedFileOptions):
    reason = Text(metadata={"description": "Needed to change an outcome that is not pending."})
    value_column = Text(200, metadata={"description": "In a file, the column of outcomes."})
    event = Text(200, metadata={"description": "In a REDCap export, the event to read."})
    instance = Instance()
    codes = Codes()


class OutcomeRow(Result, frozen=True):
    row: Open[int]
    id: Open[str]
    outcome: Open[str | float | None]


class OutcomeFileReading(Result, frozen=True):
    """How the reader's own file was understood."""

    header_row: Open[int]
    id_column: Open[str]
    value_column: Open[str]
    first_rows: Open[list[OutcomeRow] | Absent]  # in a dry run
    form_status_column: Open[str | Absent]


class OutcomeImport(OutcomeTally, frozen=True):
    read_as: Open[OutcomeFileReading]
    preview: Open[OutcomePreview | Absent]  # in a dry run


def import_outcomes(
    service: Service,
    actor: Actor,
    trial_id: str,
    content: bytes,
    *,
    dry_run: bool = False,
    fingerprint: str | None = None,
    reason: str | None = None,
    sheet: str | None = None,
    id_column: str | None = None,
    value_column: str | None = None,
    event: str | None = None,
    instance: int | str | None = None,
    codes: Mapping[str, Meaning] | None = None,
    decimal_mark: str | None = None,
) -> OutcomeImport:
    """`OutcomeFileOptions` reads the options from text. A refusal lists every bad row under `Row N`."""
    # First, so that no stranger's file is ever parsed.
    context = open_context(service, actor, trial_id, Right.RECORD_OUTCOMES)
    outcome = context.rules.protocol.outcome
    expected = [*([id_column] if id_column else ID_NAMES), value_column or outcome.name]
    table = read_table(
        content, expected + ([] if value_column else [*_PLAIN_NAMES, f"{outcome.name}___1"]), sheet
    )
    ids = id_columns.id_column(table, id_column, partial(enrolled_among, service, actor, trial_id))
    values = table.column(value_column or _value_column(table, outcome))
    if ids.name == values.name:
        raise Unreadable(f"The column {quoted(ids.name)} cannot hold both the ids and the outcomes.")
    if len(set(ids.cells)) > MOST_OUTCOMES_AT_ONCE:
        raise Unreadable(f"The file is over the limit of {MOST_OUTCOMES_AT_ONCE:,} participants. Split it.")
    found = read_outcomes(
        table, outcome, Layout(ids.name, values.name, event, instance, codes or {}, decimal_mark)
    )
    if not outcome.answers:
        found.problems |= _split_at_a_comma(table, values)
    found.problems |= _missing_a_cell(table, ids, values)
    preview: OutcomePreview | Absent = ABSENT

    def inspect(context: TrialContext, review: Review) -> None:
        nonlocal preview
        if dry_run:
            preview = preview_of(context, found, review)
        else:
            require_as_shown(context, fingerprint, review)

    tally = _record(service, actor, trial_id, found, reason, dry_run, inspect)
    first = islice(zip(found.rows, found.reports, strict=True), ROWS_PREVIEWED)
    first_rows = [OutcomeRow(row, each.participant, each.status or each.value) for row, each in first]
    status = form_status_column(table, values) if box_of(values.name) else None
    read_as = OutcomeFileReading(
        header_row=table.header.number,
        id_column=ids.name,
        value_column=values.name,
        first_rows=first_rows if dry_run else ABSENT,
        form_status_column=status.name if status else ABSENT,
    )
    counts: dict[str, Any] = asdict(tally) | {"skipped": tally.skipped + len(found.not_known)}
    return disclose(
        context, OutcomeImport(**counts, read_as=read_as, preview=preview), "comparison of outcomes"
    )


def _value_column(table: Table, outcome: Outcome) -> str:
    """Only a name can say that a column holds this outcome, and not, say, its opposite."""
    names, wanted = [name for name in table.header.cells if name], heading(outcome.name)
    boxes = {name: box[1] for name in names if (box := box_of(name)) and _is_called(box[0], wanted)}
    candidates = (
        [name for name in names if _is_called(name, wanted)]
        or list(boxes)
        or [name for name in names if heading(name) in _PLAIN_NAMES]
    )
    if len(candidates) == 1 and boxes.get(candidates[0], "1") in ("1", "yes"):
        return candidates[0]
    if candidates:
        raise Unreadable(
            f"It is not clear which column holds {outcome.name}: {listed(candidates)}. "
            "Name it with `value_column`."
        )
    raise Unreadable(
        f"The header, in row {table.header.number}, has no column {outcome.name!r}: it has {listed(names)}. "
        "Name the outcome's column with `value_column`."
    )


def _is_called(name: str, wanted: str) -> bool:
    return wanted in (heading(name), _HARMLESS_ENDING.sub("", heading(name[:200]), count=1))


def _split_at_a_comma(table: Table, values: Column) -> dict[int, str]:
    """An unquoted 2,5 can spill into an empty column. The rows are then uneven, and no value has a point."""
    even = all(len(row.cells) == len(table.header.cells) for row in table.rows)
    if even or not table.comma_separated or any("." in cell.strip(".") for cell in values.cells):
        return {}
    place = table.header.cells.index(values.name)
    return {
        row.number: f"{quoted(both)} may be one number. Write it with a point, or give every row "
        "as many cells as the header."
        for row in table.rows
        if _DECIMAL_COMMA.fullmatch(both := ",".join(row.cells[place : place + 2]))
    }


def _missing_a_cell(table: Table, ids: Column, values: Column) -> dict[int, str]:
    """A short row among full ones may have lost a cell before the outcome's, which moves the next into it."""
    width, place = len(table.header.cells), table.header.cells.index(values.name)
    short = [row for row in table.rows if len(row.cells) < width]
    if (
        not table.separator
        or 2 * len(short) > len(table.rows)
        or not set(table.header.cells[:place]) - {ids.name}
    ):
        return {}
    problem = f"It has fewer cells than the header's {width}, so it is not clear which is the outcome."
    return {row.number: problem for row in short if len(row.cells) > place and row.cells[place]}


def _record(
    service: Service,
    actor: Actor,
    trial_id: str,
    found: ReadOutcomes,
    reason: str | None,
    dry_run: bool,
    inspect: Callable[[TrialContext, Review], None],
) -> OutcomeTally:
    try:
        if not found.problems:
            return record_outcomes(service, actor, trial_id, found.reports, reason, dry_run, inspect)
        check_reports(service, actor, trial_id, found.reports)
    except Invalid as refusal:
        found.problems = by_row(refusal.errors["outcomes"], found.rows) | found.problems
    except Conflict as refusal:
        if "errors" in refusal.facts:
            rows = by_row(refusal.facts["errors"]["outcomes"], found.rows)
            refusal.facts["errors"] = row_errors(rows)
        raise
    raise Invalid(row_errors(found.problems))
