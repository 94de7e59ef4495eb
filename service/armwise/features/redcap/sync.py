"""Pulling outcomes from REDCap, and writing assignments back."""

import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from typing import NamedTuple
from zoneinfo import ZoneInfo

from armwise.errors import Invalid, Misconfigured, Unavailable, Unreadable
from armwise.features.imports.event_times import codes_of
from armwise.features.imports.files.grid import Row
from armwise.features.imports.files.tables import Table
from armwise.features.imports.outcome_tables import read_outcomes
from armwise.features.redcap import pulls, rights, write_backs
from armwise.features.redcap.api import EVENT, Api, Record, Rejected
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
from armwise.features.redcap.outcome_field import OutcomeFields, find_outcomes
from armwise.features.redcap.project import Place, ProjectDesign
from armwise.features.redcap.scale import screened, well_known_codes
from armwise.features.redcap.views import ConnectionCheck
from armwise.features.redcap.write_back_field import find_write_back
from armwise.logs import describe, log
from armwise.runtime.access import Actor
from armwise.runtime.network import Failed
from armwise.runtime.service import Service

# Covers the hour that is repeated when the clocks go back, and two clocks that disagree.
_OVERLAP = timedelta(hours=2)
_MOST_RECORDS_NAMED = 500  # PHP reads 1,000 form fields by default
_ROWS_IN_A_WRITE = 200
_MOST_HALVINGS = 40


class Done(NamedTuple):
    events: list[str]
    failure: str | None = None


def check_connection(service: Service, actor: Actor, trial_id: str) -> ConnectionCheck:
    """Nothing of a record is kept or shown, and nothing of the trial is sent, so this needs no approval."""
    protocol, settings, token = open_connection(service, actor, trial_id)
    check, api = partial(ConnectionCheck), Api(settings["url"], token)
    try:
        design = ProjectDesign.fetch(api)
        project = design.project
        check = partial(check, project_id=project.project_id, project_title=project.project_title[:200])
        places = _places(find_outcomes(design, protocol, settings).values())
        if "write_back" in settings:
            places.append(find_write_back(design, protocol, settings["write_back"]))
        rights.try_on_one_record(api, design, places)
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
    wanted, since = find_outcomes(design, lease.protocol, lease.settings), pulls.changed_since(lease)
    rows = _export(api, lease, design, wanted.values(), since)
    tables = {index: _table(rows, design, each) for index, each in wanted.items()}
    if since and any(_may_hold_a_code(tables[index], each) for index, each in wanted.items()):
        since, rows = None, _export(api, lease, design, wanted.values(), None)
        tables = {index: _table(rows, design, each) for index, each in wanted.items()}
    pulled = {index: _read(tables[index], each) for index, each in wanted.items()}
    return pulls.record_pull(service, lease, pulled, whole=since is None)


def _may_hold_a_code(table: Table, fields: OutcomeFields) -> bool:
    """Whether 88 is a code shows only beside everyone else's values."""
    outcome, places, layout = fields
    if layout.codes_declared:
        return False
    values = {value for name in places for value in table.column(name).numbers(layout.decimal_mark).values}
    return bool(well_known_codes([each for each in values if each is not None], outcome, layout))


def _read(table: Table, fields: OutcomeFields) -> pulls.Pulled:
    try:
        found = read_outcomes(table, fields.outcome, fields.layout)
    except (Unreadable, Invalid) as refusal:
        raise Failed(str(refusal)) from None
    faulty = {_storable(id): BAD_VALUE for id in found.unreadable}
    faulty |= dict.fromkeys(found.contradictory, CONTRADICTORY)
    return pulls.Pulled(found.reports, faulty, set(map(_storable, found.not_known)))


def _places(wanted: Iterable[OutcomeFields]) -> list[Place]:
    return [place for each in wanted for place in each.places.values()]


def _export(
    api: Api, lease: Lease, design: ProjectDesign, wanted: Iterable[OutcomeFields], since: datetime | None
) -> list[Record]:
    """One export serves every outcome, so that all of them are of the same moment."""
    local, places = (
        since and (since - _OVERLAP).astimezone(ZoneInfo(lease.settings["timezone"])),
        _places(wanted),
    )
    events = list(dict.fromkeys(event for place in places for event in place.events))
    return rights.export(api, design, places, events, since=f"{local:%Y-%m-%d %H:%M:%S}" if local else None)


def _table(rows: Sequence[Record], design: ProjectDesign, fields: OutcomeFields) -> Table:
    # The events are settled here, by the project's own list. The reader could only guess from their names.
    outcome, places, layout = fields
    columns = dict.fromkeys(name for place in places.values() for name in place.columns)
    names = tuple(name for name in rows[0] if name != EVENT) if rows else (design.id_field, *columns)
    table = Table(
        Row(0, names),
        [
            Row(number, tuple(row.get(name, "") for name in names))
            for number, row in enumerate(rows, 1)
            if not fields.events or row[EVENT] in fields.events
        ],
    )
    for name, place in places.items():
        own = replace(layout, value_column=name, codes=codes_of(name, layout)) if outcome.timed else layout
        table = screened(table, place.field, outcome, own)
    return table


def _storable(record_id: str) -> str:
    return record_id[:100].replace("\0", "\ufffd")


def _write_back(service: Service, lease: Lease, api: Api) -> list[str]:
    """Only into an empty field of a record that is there, since an import makes any record that it names."""
    tried = write_backs.to_write(service, lease)
    design = ProjectDesign.fetch(api)
    place = find_write_back(design, lease.protocol, lease.settings["write_back"])
    id_field, name = design.id_field, place.field.field_name
    named = list(tried) if len(tried) <= _MOST_RECORDS_NAMED else []
    targets = _targets(rights.export(api, design, [place], records=named) if tried else [], design, place)
    unwritten, wanted = {}, []
    for id, entry in tried.items():
        if id not in targets:
            unwritten[id] = NOT_IN_REDCAP
        elif not targets[id].held:
            wanted.append({id_field: id, **targets[id].event, name: entry.value})
        elif targets[id].held != {entry.value}:
            unwritten[id] = FIELD_TAKEN
    unwritten |= {row[id_field]: WRITE_REFUSED for row in _write(api, wanted)}
    return write_backs.record_writes(service, lease, tried, unwritten)


class _Target(NamedTuple):
    event: Record  # the column that names it, if there are events
    held: set[str]


def _targets(rows: Sequence[Record], design: ProjectDesign, place: Place) -> Mapping[str, _Target]:
    """For each record, the event to write to: the one in the arm of REDCap's that the record is in."""
    by_arm = {design.events[event].arm_num: event for event in place.events}
    instead = {name: by_arm.get(event.arm_num) for name, event in design.events.items()}
    name = place.field.field_name
    targets: dict[str, _Target] = {}
    for row in rows:
        event = instead.get(row[EVENT]) if place.events else None
        if event or not place.events:
            target = targets.setdefault(row[design.id_field], _Target({EVENT: event} if event else {}, set()))
            if row[name] and (not event or row[EVENT] == event):
                target.held.add(row[name])
    return targets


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
