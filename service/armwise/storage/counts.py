"""A randomiser's running counts, such as the urns. They keep an enrolment's cost flat as a trial grows."""

from collections.abc import Collection
from functools import cache

from sqlalchemy import Connection, Text, bindparam, case, delete, insert, select, update

from armwise.methods.randomisers.interface import Counts
from armwise.storage.prepared import Prepared
from armwise.storage.tables import urns

_ALL = select(urns.c.stratum, urns.c.counts).where(urns.c.trial_id == bindparam("trial"))
_MOST_KEYS_PREPARED = 32  # more than any one participant has
_SOME = _ALL.where(urns.c.stratum.in_(bindparam("keys", expanding=True)))
_INSERT = insert(urns)
_UPDATE = Prepared(
    update(urns).where(urns.c.trial_id == bindparam("trial"), urns.c.stratum == bindparam("key"))
)


@cache
def _having(keys: int) -> Prepared:
    return Prepared(_ALL.where(urns.c.stratum.in_([bindparam(f"key{place}") for place in range(keys)])))


@cache
def _setting(keys: int) -> Prepared:
    """One statement, since PostgreSQL's driver takes several times as long over one for each row."""
    new = {
        bindparam(f"key{place}", type_=Text): bindparam(f"new{place}", type_=urns.c.counts.type)
        for place in range(keys)
    }
    rows = update(urns).where(urns.c.trial_id == bindparam("trial"), urns.c.stratum.in_(list(new)))
    return Prepared(rows.values(counts=case(*new.items(), value=urns.c.stratum)))


def _named(keys: Collection[str]) -> dict[str, str]:
    return {f"key{place}": key for place, key in enumerate(keys)}


def load(connection: Connection, trial_id: str, wanted: Collection[str] | None = None) -> Counts:
    keys = list(wanted or ())
    if wanted is not None and not keys:
        return {}
    if 0 < len(keys) <= _MOST_KEYS_PREPARED:
        return dict(_having(len(keys)).run(connection, {"trial": trial_id, **_named(keys)}))
    rows = connection.execute(_ALL if wanted is None else _SOME, {"trial": trial_id, "keys": keys})
    return {stratum: counts for stratum, counts in rows.all()}  # noqa: C416


def save(connection: Connection, trial_id: str, counts: Counts, stored: Collection[str]) -> None:
    """`stored` are the keys that already have a row."""
    if 1 < len(stored) <= _MOST_KEYS_PREPARED:
        values = {f"new{place}": counts[key] for place, key in enumerate(stored)}
        _setting(len(stored)).run(connection, {"trial": trial_id, **_named(stored), **values})
    elif old := [{"trial": trial_id, "key": key, "counts": counts[key]} for key in stored]:
        _UPDATE.run(connection, *old)
    if new := [
        {"trial_id": trial_id, "stratum": key, "counts": counts[key]} for key in counts if key not in stored
    ]:
        connection.execute(_INSERT, new)


def empty(connection: Connection, trial_id: str) -> None:
    connection.execute(delete(urns).where(urns.c.trial_id == trial_id))
