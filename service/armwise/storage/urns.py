"""The running counts that balance each stratum. They keep an enrolment's cost flat as a trial grows."""

from collections.abc import Collection

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from armwise.conduct.allocation import Urns
from armwise.storage.tables import urns

_ALL = select(urns.c.stratum, urns.c.counts).where(urns.c.trial_id == bindparam("trial"))
_ONE = _ALL.where(urns.c.stratum == bindparam("key"))
_SOME = _ALL.where(urns.c.stratum.in_(bindparam("keys", expanding=True)))
_INSERT = insert(urns)
_UPDATE = update(urns).where(urns.c.trial_id == bindparam("trial"), urns.c.stratum == bindparam("key"))


def load(connection: Connection, trial_id: str, strata: Collection[str] | None = None) -> Urns:
    keys = list(strata or ())
    query = _ALL if strata is None else _ONE if len(keys) == 1 else _SOME
    rows = connection.execute(query, {"trial": trial_id, "key": keys and keys[0], "keys": keys})
    return {stratum: counts for stratum, counts in rows.all()}  # noqa: C416


def save(connection: Connection, trial_id: str, counts: Urns, stored: Collection[str]) -> None:
    """`stored` are the strata that already have a row."""
    if old := [{"trial": trial_id, "key": key, "counts": counts[key]} for key in stored]:
        connection.execute(_UPDATE, old)
    if new := [
        {"trial_id": trial_id, "stratum": key, "counts": counts[key]} for key in counts if key not in stored
    ]:
        connection.execute(_INSERT, new)


def empty(connection: Connection, trial_id: str) -> None:
    connection.execute(delete(urns).where(urns.c.trial_id == trial_id))
