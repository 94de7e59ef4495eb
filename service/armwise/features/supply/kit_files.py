"""Reading a list of kits from a file."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from armwise.errors import Invalid, Unreadable
from armwise.features.imports.files.columns import refuse_rows
from armwise.features.imports.files.dates import read_dates
from armwise.features.imports.files.tables import read_table
from armwise.features.imports.id_columns import doubts_about, in_words, read_id
from armwise.features.supply.kit_lists import MOST_AT_ONCE, KitsListed, add_kits
from armwise.protocol import Protocol
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import open_context
from armwise.runtime.service import Service
from armwise.trial.kits import moves
from armwise.trial.kits.moves import NewKit

_NUMBER_HEADINGS = ("number", "kit", "kit number", "kit no", "kit id", "pack", "pack number")
_OPTIONAL = {
    "lot": ("lot", "lot number", "lot no", "batch", "batch number", "batch no"),
    "expires": ("expires", "expiry", "expiry date", "use by"),
    "site": ("site", "centre", "center"),
}


def import_kits(
    service: Service, actor: Actor, trial_id: str, content: bytes, dry_run: bool = False, **options: Any
) -> KitsListed:
    """From a table. A refusal lists every bad row under `Row N`."""
    context = open_context(service, actor, trial_id, Right.SUPPLY_KITS)
    moves.require_kits(context.trial)
    rows = _read_kits(context.protocol, context.trial.amendments.sites(context.protocol), content, **options)
    try:
        return add_kits(service, actor, trial_id, list(rows.values()), dry_run)
    except Invalid as refusal:
        refuse_rows({list(rows)[place]: in_words(found) for place, found in refusal.errors["kits"].items()})
        raise


def _read_kits(
    protocol: Protocol,
    sites: Sequence[str],
    content: bytes,
    sheet: str | None = None,
    encoding: str | None = None,
    date_order: str | None = None,
    unusual_ids: str | None = None,
    other_columns: str | None = None,
) -> dict[int, NewKit]:
    """By row number."""
    table = read_table(content, [*_NUMBER_HEADINGS, "arm", *_OPTIONAL], sheet, encoding, ["arm"])
    numbers, arms = table.find(*_NUMBER_HEADINGS) or table.column("number"), table.column("arm")
    if not 0 < len(table.rows) <= MOST_AT_ONCE:
        raise Unreadable(f"Give 1 to {MOST_AT_ONCE:,} kits. The file lists {len(table.rows):,}.")
    if hidden := [row.number for row in table.rows if row.hidden or row.struck]:
        raise Unreadable(
            f"Row {hidden[0]} is hidden or struck through. Copy the rows that you mean to a new file."
        )
    lots, dates, places = (table.find(*names) for names in _OPTIONAL.values())
    known = {each.name for each in (numbers, arms, lots, dates, places) if each}
    if not other_columns and (unread := [name for name in table.names if name and name not in known]):
        raise Unreadable(
            f"The column {unread[0]!r} would not be read. If it has the lot, the expiry date or the site, "
            "call it `lot`, `expires` or `site`. Otherwise remove it, or set `other_columns` to ignore."
        )
    problems, blank = doubts_about(table, numbers, unusual_ids == "keep"), [None] * len(table.rows)
    days, unreadable = read_dates(dates, date_order, bool(table.sheet)) if dates else (blank, {})
    problems |= {
        row: "There is no expiry date."
        for row, day in zip(numbers.rows, days, strict=True)
        if dates and not day
    }
    problems |= {
        row: f"Its lot is not usable. {why}"
        for row, lot in (lots.items() if lots else ())
        if lot and (why := read_id(lot)[1])
    }
    refuse_rows(problems | unreadable)
    ids = {word: arm.id for arm in protocol.arms for word in (arm.name, arm.id)}
    columns = zip(
        (read_id(number)[0] for number in numbers.cells),
        (ids.get(arm or "", arm or "") for arm in arms.levels(ids)),
        [read_id(lot)[0] or None for lot in lots.cells] if lots else blank,
        (date.fromordinal(int(day)) if day else None for day in days),
        places.levels(sites) if places else blank,
        strict=True,
    )
    return {row: NewKit(*cells) for row, cells in zip(numbers.rows, columns, strict=True)}
