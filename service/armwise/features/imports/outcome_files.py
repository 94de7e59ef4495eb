"""Importing outcomes from a file, all or nothing."""

import re
from dataclasses import replace
from datetime import date
from itertools import islice
from typing import Any

from msgspec.structs import asdict

from armwise.errors import Conflict, Invalid, Unreadable
from armwise.features.imports.event_times import with_time_columns
from armwise.features.imports.files.columns import listed, quoted, refuse_rows, row_errors
from armwise.features.imports.files.tables import Table, heading, read_table
from armwise.features.imports.id_columns import ID_NAMES, id_column, in_words, not_a_person
from armwise.features.imports.options import Layout, OutcomeOptions
from armwise.features.imports.outcome_cells import box_of, form_status_column
from armwise.features.imports.outcome_previews import OutcomePreview, as_shown, preview_of, require_as_shown
from armwise.features.imports.outcome_tables import read_file_outcomes
from armwise.features.imports.previews import ROWS_PREVIEWED, FileReading, Previewed
from armwise.features.participants import outcomes
from armwise.features.participants.review import Review
from armwise.protocol import Outcome, Protocol
from armwise.protocol.fields import Text
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, open_context, reading
from armwise.runtime.disclosure import disclose
from armwise.runtime.results import ABSENT, Absent, Open, Result
from armwise.runtime.service import Service
from armwise.storage.ids import among
from armwise.trial.admission import outcome_index

_PLAIN_NAMES = ("outcome", "value")
# What may follow the outcome's name. Anything else, such as a unit or `0 = yes`, could change its meaning.
_HARMLESS_ENDING = re.compile(r"[?:*]*(\((y/n|yes/no|0/1|1/0)\))?[?:*]*$")


class OutcomeFileOptions(Previewed, OutcomeOptions):
    reason = Text(metadata={"description": "Needed to change an outcome that is not pending."})
    outcome = Text(200, metadata={"description": "An early, secondary or safety outcome, by its name."})


class OutcomeRow(Result, frozen=True):
    row: Open[int]
    id: Open[str]
    outcome: Open[str | float | None]
    days: Open[float | Absent]
    on: Open[date | Absent]


class OutcomeFileReading(FileReading, frozen=True):
    value_column: Open[str]
    first_rows: Open[list[OutcomeRow] | Absent]  # in a dry run
    form_status_column: Open[str | Absent]
    time_columns: Open[dict[str, str] | Absent]  # of a time to event, by option
    outcome: Open[str | Absent]  # unless it is the main one


class OutcomeImport(outcomes.OutcomeTally, frozen=True):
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
    outcome: str | None = None,
    **given: Any,
) -> OutcomeImport:
    """`OutcomeFileOptions` reads the options from text. A refusal lists every bad row under `Row N`."""
    # First, so that no stranger's file is ever parsed.
    context = open_context(service, actor, trial_id, Right.RECORD_OUTCOMES)
    protocol, layout = context.rules.protocol, Layout(**given)
    which = protocol.outcomes[index := outcome_index(protocol, outcome)]
    named = [layout.value_column] if layout.value_column else [which.name, f"{which.name}___1"]
    expected = [*([layout.id_column] if layout.id_column else ID_NAMES), *named]
    expected += () if layout.value_column else _PLAIN_NAMES
    table = read_table(content, expected, layout.sheet, layout.encoding, named)

    def enrolled(ids: set[str]) -> set[str]:
        with reading(service, actor, trial_id, Right.RECORD_OUTCOMES) as now:
            return set(among(now.connection, trial_id, ids, now.access.sites(Right.RECORD_OUTCOMES)))

    ids = id_column(table, layout.id_column, enrolled)
    values = table.column(layout.value_column or _value_column(table, which, protocol))
    if ids.name == values.name:
        raise Unreadable(f"The column {quoted(ids.name)} cannot hold both the ids and the outcomes.")
    if len(set(ids.cells)) > (most := outcomes.MOST_OUTCOMES_AT_ONCE):
        raise Unreadable(f"The file is over the limit of {most:,} participants. Split it.")
    layout = with_time_columns(table, which, replace(layout, id_column=ids.name, value_column=values.name))
    table, found = read_file_outcomes(table, which, layout)
    preview: OutcomePreview | Absent = ABSENT

    def watch(context: TrialContext, review: Review) -> None:
        nonlocal preview
        if dry_run:
            preview = preview_of(context, index, found, review)
        else:
            require_as_shown(context, index, fingerprint, review)

    def by_row(errors: Any) -> dict[int, str]:
        return {found.rows[index]: in_words(each) for index, each in errors["outcomes"].items()}

    try:
        if found.problems:
            outcomes.check_reports(service, actor, trial_id, found.reports, outcome)
        else:
            tally = outcomes.record_outcomes(
                service, actor, trial_id, found.reports, reason, dry_run, watch, outcome
            )
    except Invalid as refusal:
        found.problems = by_row(refusal.errors) | found.problems
    except Conflict as refusal:
        if "errors" in refusal.facts:
            refusal.facts["errors"] = row_errors(by_row(refusal.facts["errors"]))
        raise
    # Where a row is no participant's, that is the cause, whatever else is wrong with it.
    odd = {row: id for row, id in ids.items() if row in found.problems and not_a_person(id)}
    known = enrolled(set(odd.values())) if odd else set()
    refuse_rows(found.problems | {row: str(not_a_person(id)) for row, id in odd.items() if id not in known})
    first = islice(zip(found.rows, found.reports, strict=True), ROWS_PREVIEWED)
    first_rows = [OutcomeRow(row, each.participant, *as_shown(which, each)) for row, each in first]
    status = form_status_column(table, values) if box_of(values.name) else None
    where = table.sheet or ABSENT, table.header.number, ids.name, values.name
    times = layout.time_columns
    read_as = OutcomeFileReading(
        *where,
        first_rows if dry_run else ABSENT,
        status.name if status else ABSENT,
        times or ABSENT,
        which.name if index else ABSENT,
    )
    counts: dict[str, Any] = asdict(tally) | {"skipped": tally.skipped + len(found.not_known)}
    imported = OutcomeImport(**counts, read_as=read_as, preview=preview)
    return disclose(context, imported, "comparison of outcomes")


def _value_column(table: Table, outcome: Outcome, protocol: Protocol) -> str:
    """Only a name can say that a column holds this outcome, and not, say, its opposite."""
    names, wanted = [name for name in table.names if name], heading(outcome.name)
    boxes = {name: box[1] for name in names if (box := box_of(name)) and _is_called(box[0], wanted)}
    owned = {heading(each.name) for each in protocol.outcomes} & set(map(heading, names))
    # Under a plain heading, the main outcome is the likelier to be meant.
    plain = _PLAIN_NAMES if outcome is protocol.outcome else ()
    candidates = (
        [name for name in names if _is_called(name, wanted)]
        or list(boxes)
        or [name for name in names if heading(name) in plain and heading(name) not in owned]
    )
    if len(candidates) == 1 and boxes.get(candidates[0], "1") in ("1", "yes"):
        return candidates[0]
    problem = f"Row {table.header.number}, the header, has no column {outcome.name!r}: it has {listed(names)}"
    if candidates:
        problem = f"It is not clear which column holds {outcome.name}: {listed(candidates)}"
    if others := [each.name for each in protocol.outcomes if heading(each.name) in owned - {wanted}]:
        problem += f". To record {others[0]} instead, give that as `outcome`"
    raise Unreadable(f"{problem}. Name the outcome's column with `value_column`.")


def _is_called(name: str, wanted: str) -> bool:
    return wanted in (heading(name), _HARMLESS_ENDING.sub("", heading(name[:200]), count=1))
