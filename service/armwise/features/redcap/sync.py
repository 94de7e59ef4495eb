"""Pulling outcomes from REDCap, and writing assignments back."""

import random
from collections.abc import Iterator, Mapping, Sequence
from datetime import timedelta
from functools import partial
from typing import NamedTuple
from zoneinfo import ZoneInfo

from armwise.errors import Misconfigured, Unavailable, Unreadable
from armwise.features.imports.files.grid import Row
from armwise.features.imports.files.tables import Table
from armwise.features.imports.outcome_tables import EVENT_NAMES, read_outcomes
from armwise.features.redcap import pulls, write_backs
from armwise.features.redcap.api import Api, Record, Rejected
from armwise.features.redcap.connections import (
    BAD_VALUE,
    CONTRADICTORY,
    FIELD_TAKEN,
    NOT_IN_REDCAP,
    WRITE_REFUSED,
    open_connection,
    token_of,
)
from armwise.features.redcap.leases import Kind, Lease, take_lease
from armwise.features.redcap.project import ProjectDesign
from armwise.features.redcap.views import ConnectionCheck
from armwise.logs import describe, log
from armwise.runtime.access import Actor
from armwise.runtime.network import Failed
from armwise.runtime.service import Service

# Covers the hour that is repeated when the clocks go back, and two clocks that disagree.
_OVERLAP = timedelta(hours=2)
_MOST_RECORDS_NAMED = 500  # PHP reads 1,000 form fields by default
_ROWS_IN_A_WRITE = 200
_MOST_HALVINGS = 40
_EVENT = EVENT_NAMES[0]


class Done(NamedTuple):
    events: list[str]
    failure: str | None = None


def check_connection(service: Service, actor: Actor, trial_id: str) -> ConnectionCheck:
    """Try the address, the token and the fields. No record is read, so this needs no approval."""
    protocol, settings, token = open_connection(service, actor, trial_id)
    check = partial(ConnectionCheck)
    try:
        design = ProjectDesign.fetch(Api(settings["url"], token))
        project = design.project
        check = partial(check, project_id=project.project_id, project_title=project.project_title[:200])
        design.outcome(protocol, settings)
        if "write_back" in settings:
            design.write_back(protocol, settings["write_back"])
    except Failed as failure:
        return check(problem=str(failure))
    return check(problem=None)


def run_sync_job(service: Service, trial_id: str, kind: Kind) -> Done:
    if (lease := take_lease(service, trial_id, kind)) is None:
        return Done([])
    work, fail = (
        (_pull, pulls.record_failure) if kind == "pulls" else (_write_back, write_backs.record_failure)
    )
    try:
        return Done(work(service, lease, Api(lease.settings["url"], token_of(service, lease.redcap))))
    except (Failed, Misconfigured, Unavailable) as failure:
        cause = str(failure)
    except Exception as error:
        log.error("work with REDCap failed", trial=trial_id, **describe(error))
        cause = "Something went wrong in the service. Its log says where."
    return Done(fail(service, lease, cause), cause)


def _pull(service: Service, lease: Lease, api: Api) -> list[str]:
    design = ProjectDesign.fetch(api)
    (field, events), layout = design.outcome(lease.protocol, lease.settings)
    since = pulls.changed_since(lease)
    local = since and (since - _OVERLAP).astimezone(ZoneInfo(lease.settings["timezone"]))
    asked = [design.id_field, field.field_name]
    asked += [f"{field.form_name}_complete"] if field.field_type == "checkbox" else []
    rows = api.export(asked, events, since=f"{local:%Y-%m-%d %H:%M:%S}" if local else None)
    _require_columns(rows, [design.id_field, layout.value_column, *asked[2:], *([_EVENT] if events else [])])
    names = tuple(rows[0]) if rows else (design.id_field, layout.value_column)
    table = Table(
        Row(0, names),
        [
            Row(number, tuple(row.get(name, "") for name in names))
            for number, row in enumerate(rows, 1)
            if not events or row[_EVENT] in events
        ],
    )
    try:
        found = read_outcomes(table, lease.protocol.outcome, layout)
    except Unreadable as refusal:
        raise Failed(str(refusal)) from None
    faulty = {_storable(id): BAD_VALUE for id in found.unreadable} | dict.fromkeys(
        found.contradictory, CONTRADICTORY
    )
    return pulls.record_pull(
        service, lease, pulls.Pulled(found.reports, faulty, set(map(_storable, found.not_known)))
    )


def _storable(record_id: str) -> str:
    return record_id[:100].replace("\0", "\ufffd")


def _require_columns(rows: Sequence[Record], names: Sequence[str]) -> None:
    for name in names:
        if not all(name in row for row in rows):
            raise Failed(
                f"REDCap left {name!r} out of its answer. Check the export rights of the token's user."
            )


def _write_back(service: Service, lease: Lease, api: Api) -> list[str]:
    """Only into an empty field of a record that is there, since an import makes any record that it names."""
    tried = write_backs.to_write(service, lease)
    design = ProjectDesign.fetch(api)
    field, events = design.write_back(lease.protocol, lease.settings["write_back"])
    id_field, name = design.id_field, field.field_name
    named = list(tried) if len(tried) <= _MOST_RECORDS_NAMED else []
    rows = api.export([id_field, name], records=named) if tried else []
    _require_columns(rows, [id_field, name, *([_EVENT] if events else [])])
    places = _places(rows, id_field, name, events)
    unwritten, wanted = {}, []
    for id, entry in tried.items():
        if id not in places:
            unwritten[id] = NOT_IN_REDCAP
        elif not places[id].held:
            wanted.append({id_field: id, **places[id].event, name: entry.value})
        elif places[id].held != {entry.value}:
            unwritten[id] = FIELD_TAKEN
    unwritten |= {row[id_field]: WRITE_REFUSED for row in _write(api, wanted)}
    return write_backs.record_writes(service, lease, tried, unwritten)


class _Place(NamedTuple):
    event: Record  # the column that names it, if there are events
    held: set[str]


def _places(rows: Sequence[Record], id_field: str, name: str, events: Sequence[str]) -> Mapping[str, _Place]:
    """For each record, the event to write to: the one in the arm of REDCap's that the record is in."""
    by_arm = {event.rpartition("_arm_")[2]: event for event in events}
    places: dict[str, _Place] = {}
    for row in rows:
        event = by_arm.get(row[_EVENT].rpartition("_arm_")[2]) if events else None
        if event or not events:
            place = places.setdefault(row[id_field], _Place({_EVENT: event} if event else {}, set()))
            if row[name] and (not events or row[_EVENT] == event):
                place.held.add(row[name])
    return places


def _write(api: Api, rows: list[Record]) -> Iterator[Record]:
    """Yields the rows that were refused. One locked record spoils a whole import, so that is halved.

    REDCap bans a client that calls too often, so the halving is limited. In a new order each time, the same
    locked records cannot use it up at every retry.
    """
    random.shuffle(rows)
    batches = [rows[start : start + _ROWS_IN_A_WRITE] for start in range(0, len(rows), _ROWS_IN_A_WRITE)]
    halvings = 0
    while batches:
        batch = batches.pop()
        try:
            api.write(batch)
        except Rejected:
            if len(batch) == 1 or halvings == _MOST_HALVINGS:
                yield from batch
            else:
                halvings += 1
                batches += [batch[: len(batch) // 2], batch[len(batch) // 2 :]]
