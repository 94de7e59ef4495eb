"""A trial's kits in the database."""

from collections.abc import Collection, Iterable, Sequence
from datetime import date
from typing import Any

from sqlalchemy import ColumnElement, Connection, bindparam, func, insert, select, update

from armwise.storage.tables import kits
from armwise.trial.kits.stock import AT_SITE, Kit, Stock, key_of

_VALUES_IN_A_QUERY = 1000
columns = kits.c
_OWN = columns.trial_id == bindparam("trial")
_ALL = select(*(columns[name] for name in Kit._fields)).where(_OWN)
_ON_THE_SHELF = (
    columns.site == bindparam("at"),
    columns.status == AT_SITE,
    columns.expires >= bindparam("day"),
)
_USABLE = select(columns.arm, func.count()).where(_OWN, *_ON_THE_SHELF).group_by(columns.arm)
_USABLE_AT = (
    _ALL.where(*_ON_THE_SHELF, columns.arm == bindparam("of"))
    .order_by(columns.expires, columns.serial)
    .offset(bindparam("place"))
    .limit(1)
)
# In the order of an index, so that nothing is sorted.
_SHELF = columns.site, columns.status, columns.arm
_TOTALS = (
    select(*_SHELF, func.count(), func.count().filter(columns.expires >= bindparam("day")))
    .where(_OWN)
    .group_by(*_SHELF)
)
_AMONG = {
    name: _ALL.where(columns[name].in_(bindparam("wanted", expanding=True))) for name in ("key", *Kit._fields)
}
_UPDATE = update(kits).where(_OWN, columns.serial == bindparam("which"))


class StoredStock(Stock):
    def __init__(self, connection: Connection, trial_id: str) -> None:
        self._connection, self._id = connection, trial_id

    def _run(self, query: Any, **parameters: Any) -> Sequence[Any]:
        return self._connection.execute(query, {"trial": self._id, **parameters}).all()

    def latest(self, column: str) -> int:
        return int(
            self._run(select(func.max(columns[column])).where(_OWN, columns[column].is_not(None)))[0][0] or 0
        )

    def among(self, column: str, values: Collection[Any]) -> list[Kit]:
        """In order of serial."""
        wanted = list(values)
        parts = (
            wanted[start : start + _VALUES_IN_A_QUERY] for start in range(0, len(wanted), _VALUES_IN_A_QUERY)
        )
        return sorted(Kit._make(row) for some in parts for row in self._run(_AMONG[column], wanted=some))

    def numbered(self, numbers: Collection[str]) -> dict[str, Kit]:
        return {key_of(kit.number): kit for kit in self.among("key", set(map(key_of, numbers)))}

    def having(self, column: str, value: Any) -> list[Kit]:
        return self.among(column, [value])

    def usable(self, site: str, day: date) -> dict[str, int]:
        return {row[0]: row[1] for row in self._run(_USABLE, at=site, day=day)}

    def usable_at(self, site: str, arm: str, day: date, place: int) -> Kit:
        return Kit._make(self._run(_USABLE_AT, at=site, of=arm, day=day, place=place)[0])

    def add(self, new: Iterable[Kit]) -> None:
        rows = [{"trial_id": self._id, "key": key_of(kit.number), **kit._asdict()} for kit in new]
        self._connection.execute(insert(kits), rows)

    def save(self, changed: Iterable[Kit]) -> None:
        """Of kits that have been added. Only what can change is written."""
        rows = [
            {"trial": self._id, "which": kit.serial, **dict(list(kit._asdict().items())[5:])}
            for kit in changed
        ]
        self._connection.execute(_UPDATE, rows)

    def page(self, after: int, limit: int | None, *where: ColumnElement[bool]) -> list[Kit]:
        query = _ALL.where(columns.serial > after, *where).order_by(columns.serial).limit(limit)
        return list(map(Kit._make, self._run(query)))

    def totals(self, day: date) -> Sequence[Any]:
        """Rows of a site, a status, an arm, their kits, and how many of those are in date on `day`."""
        return self._run(_TOTALS, day=day)

    def keys_are_right(self) -> bool:
        rows = self._run(select(columns.number, columns.key).where(_OWN))
        return all(key_of(row[0]) == row[1] for row in rows)
