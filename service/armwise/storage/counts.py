"""A randomiser's running counts, such as the urns. They keep an enrolment's cost flat as a trial grows."""

from collections.abc import Collection

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from armwise.methods.randomisers.interface import Counts
from armwise.storage.prepared import Prepared
from armwise.storage.tables import urns

_ALL = select(urns.c.stratum, urns.c.counts).where(urns.c.trial_id == bindparam("trial"))
_ONE = Prepared(_ALL.where(urns.c.stratum == bindparam("key")))
_SOME = _ALL.where(urns.c.stratum.in_(bindparam("keys", expanding=True)))
_INSERT = insert(urns)
_UPDATE = Prepared(
    update(urns).where(urns.c.trial_id == bindparam("trial"), urns.c.stratum == bindparam("key"))
)


def load(connection: Connection, trial_id: str, wanted: Collection[str] | None = None) -> Counts:
    keys = list(wanted or ())
    if wanted is not None and not keys:
        return {}
    if len(keys) == 1:
        return dict(_ONE.run(connection, {"trial": trial_id, "key": keys[0]}))
    rows = connection.execute(_ALL if wanted is None else _SOME, {"trial": trial_id, "keys": keys})
    return {stratum: counts for stratum, counts in rows.all()}  # noqa: C416


def save(connection: Connection, trial_id: str, counts: Counts, stored: Collection[str]) -> None:
    """`stored` are the keys that already have a row."""
    if old := [{"trial": trial_id, "key": key, "counts": counts[key]} for key in stored]:
        _UPDATE.run(connection, *old)
    if new := [
        {"trial_id": trial_id, "stratum": key, "counts": counts[key]} for key in counts if key not in stored
    ]:
        connection.execute(_INSERT, new)


def empty(connection: Connection, trial_id: str) -> None:
    connection.execute(delete(urns).where(urns.c.trial_id == trial_id))
