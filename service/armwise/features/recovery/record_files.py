"""Reading lost assignments from the pharmacy's records, as a table."""

from datetime import datetime, tzinfo
from typing import Any

from armwise.features.imports.files.columns import Column, quoted, refuse_rows
from armwise.features.imports.files.tables import Table
from armwise.features.imports.options import Layout
from armwise.features.imports.people import people_to_assign
from armwise.features.recovery.evidence import Lost
from armwise.protocol import Protocol
from armwise.runtime.context import TrialContext

MOST_RECORDS = 20_000


def headings(protocol: Protocol) -> list[str]:
    """Those that the table needs besides the ids."""
    given = ["arm", "code", "assigned_at"] if protocol.blinded else ["arm", "assigned_at"]
    return [*given, *(["site"] if protocol.sites else []), *protocol.strata, *protocol.covariates]


def read_records(
    context: TrialContext, content: bytes, zone: tzinfo | None, decimal_mark: str | None, **options: Any
) -> list[Lost]:
    """`zone` is that of any time that names none. `options` are those of a cohort's file."""
    protocol, given = context.protocol, Layout(decimal_mark=decimal_mark, **options)
    people, ids = people_to_assign(content, given, headings(protocol), MOST_RECORDS)
    table, arms = people.table, people.arms("arm", protocol).cells
    if context.trial.takes_exclusions:
        people.require_exclusions_read(ids, protocol, takes_exclusions=True, given=arms)
    cells = {name: table.column(heading).cells for name, heading in people.headings.items()}
    participants = people.participants(ids, protocol, context.trial.amendments.sites(protocol))
    by_hand, problems = _optional(table, "by_hand").yes_or_no()
    sequences, rows = _optional(table, "sequence").cells, []
    for place, row in enumerate(table.rows):
        try:
            rows.append(
                Lost(
                    f"Row {row.number}",
                    participants[place],
                    arm=arms[place],
                    code=cells["code"][place] if protocol.blinded else None,
                    assigned_at=_time(cells["assigned_at"][place], zone),
                    by_hand=bool(by_hand[place]),
                    sequence=_sequence(sequences[place]),
                )
            )
        except ValueError as problem:
            problems.setdefault(row.number, str(problem))
    refuse_rows(problems | people.problems)
    return rows


def _optional(table: Table, name: str) -> Column:
    return table.find(name) or Column(name, table.numbers, [""] * len(table.rows))


def _time(cell: str, zone: tzinfo | None) -> datetime:
    try:
        time = datetime.fromisoformat(cell)
    except ValueError:
        time = None
    if time is None or not 1 < time.year < 9999:
        raise ValueError(f"{quoted(cell)} is not a time. Write it as 2030-01-31 09:00.")
    if time.tzinfo is None and zone is None:
        raise ValueError(f"{quoted(cell)} names no time zone. Give `zone`, such as Europe/London.")
    return time if time.tzinfo else time.replace(tzinfo=zone)


def _sequence(cell: str) -> int | None:
    if cell and not (cell.isdecimal() and len(cell) < 9 and int(cell)):
        raise ValueError(f"The sequence {quoted(cell)} is not a participant's number.")
    return int(cell) if cell else None
