"""Finding participants by id in bulk, without the cost of reading their whole assignments."""

from collections.abc import Collection
from datetime import datetime
from itertools import islice
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from armwise.storage.indexed import assignments_with
from armwise.storage.memory.directories import Directory
from armwise.storage.tables import assignments
from armwise.trial.retyping import as_retyped

# Past this, one pass over the trial does for all.
_MOST_IDS_LOOKED_UP = 10_000
_ROWS_IN_A_PAGE = 5000


class Enrollee(NamedTuple):
    id: str
    sequence: int
    site: str | None
    assigned_at: datetime


_EVERYONE = select(*(assignments.c[name] for name in Enrollee._fields)).filter_by(trial_id=bindparam("trial"))


def everyone(connection: Connection, trial_id: str) -> dict[str, Enrollee]:
    return {row[0]: Enrollee._make(row) for row in connection.execute(_EVERYONE, {"trial": trial_id}).all()}


def among(
    connection: Connection, trial_id: str, ids: Collection[str], sites: Collection[str] | None = None
) -> dict[str, Enrollee]:
    found = _candidates(connection, trial_id, list(ids), "id")
    return {id: found[id] for id in ids if id in found and (sites is None or found[id].site in sites)}


def lookalikes(
    connection: Connection, trial_id: str, ids: Collection[str], sites: Collection[str] | None
) -> dict[str, str]:
    """For each id that has one, an enrolled id at these sites that retyping would leave the same."""
    keys = {id: as_retyped(id) for id in ids}
    found = _candidates(connection, trial_id, list(keys.values()), "id", "retyped").values()
    originals = {as_retyped(each.id): each.id for each in found if sites is None or each.site in sites}
    return {id: originals[key] for id, key in keys.items() if key in originals}


def _candidates(
    connection: Connection, trial_id: str, wanted: list[str], *columns: str
) -> dict[str, Enrollee]:
    """At least those who have one of `wanted` in one of `columns`."""
    if len(wanted) > _MOST_IDS_LOOKED_UP:
        return everyone(connection, trial_id)
    return {
        row[0]: Enrollee._make(row)
        for column in columns
        for row in assignments_with(connection, trial_id, column, wanted, Enrollee._fields)
    }


def containing(
    connection: Connection,
    trial_id: str,
    directory: Directory,
    text: str,
    sites: Collection[str] | None,
    limit: int,
) -> list[int]:
    """Newest first, the sequences of those at these sites whose ids have this text in either case."""
    column = assignments.c
    query = select(column.sequence).filter_by(trial_id=trial_id).order_by(column.sequence.desc())
    query = query.where(column.id.icontains(text, autoescape=True))
    latest = query.where(column.sequence > len(directory)).limit(limit)
    found = list(connection.scalars(latest if sites is None else latest.where(column.site.in_(sites))))
    candidates = directory.may_contain(text, sites)
    while len(found) < limit and (some := list(islice(candidates, limit))):
        found += connection.scalars(query.where(column.sequence.in_(some)))
    return found[:limit]


def retyped_column(participant_id: str) -> str | None:
    """Empty if retyping leaves the id as it is, since the index of ids then finds it."""
    retyped = as_retyped(participant_id)
    return None if retyped == participant_id else retyped


def first_wrongly_retyped(connection: Connection, trial_id: str) -> int | None:
    """The sequence of the first assignment whose `retyped` does not follow from its id."""
    column, after = assignments.c, 0
    query = select(column.sequence, column.id, column.retyped).filter_by(trial_id=trial_id)
    query = query.order_by(column.sequence).limit(_ROWS_IN_A_PAGE)
    while rows := connection.execute(query.where(column.sequence > after)).all():
        for sequence, participant_id, retyped in rows:
            if retyped != retyped_column(participant_id):
                return int(sequence)
        after = rows[-1].sequence
    return None
