"""Finding participants by id in bulk, without the cost of reading their whole assignments."""

from collections.abc import Collection
from datetime import datetime
from itertools import product
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from armwise.conduct.retyping import as_retyped
from armwise.storage.tables import assignments

_IDS_IN_A_QUERY = 1000
# Until it has statistics PostgreSQL scans the trial for every query, so past this one scan does for all.
_MOST_IDS_LOOKED_UP = 10_000


class Enrollee(NamedTuple):
    id: str
    sequence: int
    site: str | None
    assigned_at: datetime


_EVERYONE = select(*(assignments.c[name] for name in Enrollee._fields)).filter_by(trial_id=bindparam("trial"))
# Asked in one step, SQLite scans the whole trial for each thousand ids rather than use their index.
_index = assignments.alias()
_SOME = {
    column: _EVERYONE.where(
        assignments.c.sequence.in_(
            select(_index.c.sequence).where(
                _index.c.trial_id == bindparam("trial"),
                _index.c[column].in_(bindparam("ids", expanding=True)),
            )
        )
    )
    for column in ("id", "retyped")
}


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
    found: dict[str, Enrollee] = {}
    for column, start in product(columns, range(0, len(wanted), _IDS_IN_A_QUERY)):
        rows = connection.execute(
            _SOME[column], {"trial": trial_id, "ids": wanted[start : start + _IDS_IN_A_QUERY]}
        )
        found |= {row[0]: Enrollee._make(row) for row in rows}
    return found
