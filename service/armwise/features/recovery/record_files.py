"""Reading lost assignments from the pharmacy's records, as a table."""

from collections.abc import Mapping, Sequence
from datetime import datetime, tzinfo
from typing import Any

from armwise.errors import Unreadable
from armwise.features.imports.files.columns import Reading, quoted, refuse_rows
from armwise.features.imports.files.tables import Table, read_table
from armwise.features.imports.id_columns import ID_NAMES, id_column, read_id
from armwise.features.recovery.evidence import Lost
from armwise.protocol import Protocol
from armwise.protocol.participant import Participant
from armwise.runtime.context import TrialContext

MOST_RECORDS = 20_000


def headings(protocol: Protocol) -> list[str]:
    """Those that the table needs besides the ids."""
    given = ["arm", "code", "assigned_at"] if protocol.blinded else ["arm", "assigned_at"]
    return [*given, *(["site"] if protocol.sites else []), *protocol.strata, *protocol.covariates]


def read_records(
    context: TrialContext, content: bytes, zone: tzinfo | None, decimal_mark: str | None
) -> list[Lost]:
    """`zone` is that of any time that names none."""
    protocol, problems = context.protocol, dict[int, str]()
    table = read_table(content, [*ID_NAMES, *headings(protocol)])
    if not 0 < len(table.rows) <= MOST_RECORDS:
        raise Unreadable(f"Give 1 to {MOST_RECORDS:,} participants. The file lists {len(table.rows):,}.")

    def noted(reading: Reading) -> list[float | None]:
        problems.update(reading.problems)
        return reading.values

    columns = {name: table.column(name) for name in headings(protocol)}
    nothing = [None] * len(table.rows)
    sites = columns["site"].levels(context.trial.amendments.sites(protocol)) if protocol.sites else nothing
    strata = {name: columns[name].levels(levels) for name, levels in protocol.strata.items()}
    covariates: dict[str, Sequence[Any]] = {
        name: columns[name].levels(each.levels) if each.levels else noted(columns[name].numbers(decimal_mark))
        for name, each in protocol.covariates.items()
    }
    by_hand = noted(column.yes_or_no()) if (column := table.find("by_hand")) else nothing
    ids, sequences, rows = id_column(table, None).cells, _optional(table, "sequence"), []
    for place, row in enumerate(table.rows):
        try:
            rows.append(
                Lost(
                    f"Row {row.number}",
                    Participant(
                        _id(ids[place]), sites[place], _at(strata, place), {}, _at(covariates, place)
                    ),
                    arm=columns["arm"].cells[place],
                    code=columns["code"].cells[place] if protocol.blinded else None,
                    assigned_at=_time(columns["assigned_at"].cells[place], zone),
                    by_hand=bool(by_hand[place]),
                    sequence=_sequence(sequences[place]),
                )
            )
        except ValueError as problem:
            problems.setdefault(row.number, str(problem))
    refuse_rows(problems)
    return rows


def _optional(table: Table, name: str) -> Sequence[str]:
    column = table.find(name)
    return column.cells if column else [""] * len(table.rows)


def _at(columns: Mapping[str, Sequence[Any]], place: int) -> dict[str, Any]:
    return {name: cells[place] for name, cells in columns.items() if cells[place] is not None}


def _id(cell: str) -> str:
    id, problem = read_id(cell)
    if problem:
        raise ValueError(problem)
    return id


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
