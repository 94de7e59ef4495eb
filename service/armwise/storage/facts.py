"""Storing and finding a trial's assignments, outcomes, plans and looks. None is ever changed."""

from collections.abc import Collection, Sequence
from datetime import datetime
from itertools import chain
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Connection,
    Select,
    SmallInteger,
    Table,
    bindparam,
    func,
    insert,
    select,
    type_coerce,
)

from armwise.conduct.facts import Assignment, OutcomeVersion, PublishedPlan, TakenLook
from armwise.conduct.roster import Roster
from armwise.storage import tables

F = TypeVar("F", Assignment, OutcomeVersion, PublishedPlan, TakenLook)
_VALUES_IN_A_QUERY = 1000


class Shelf(Generic[F]):
    """The facts of one kind, whose fields are the columns of a table. `key` orders them."""

    def __init__(self, kind: type[F], table: Table, key: str) -> None:
        self.kind: type[F] = kind
        self.name, self.key, self.c = table.name, key, table.c
        self._key = table.c[key]
        self._insert = insert(table)
        self._select = (
            select(*(table.c[name] for name in kind._fields))
            .where(table.c.trial_id == bindparam("trial_id"))
            .order_by(*list(table.primary_key)[1:])
        )
        self._lookups: dict[tuple[str, bool], Select[Any]] = {}

    def add(self, connection: Connection, trial_id: str, facts: Sequence[F]) -> None:
        connection.execute(self._insert, [{"trial_id": trial_id, **fact._asdict()} for fact in facts])

    def having(self, connection: Connection, trial_id: str, column: str, values: Collection[Any]) -> list[F]:
        """The facts whose `column` holds one of `values`."""
        wanted, found = list(values), list[F]()
        if len(wanted) == 1:
            return self._run(
                connection, self._lookup(column, many=False), trial_id=trial_id, wanted=wanted[0]
            )
        for start in range(0, len(wanted), _VALUES_IN_A_QUERY):
            some = wanted[start : start + _VALUES_IN_A_QUERY]
            found += self._run(connection, self._lookup(column, many=True), trial_id=trial_id, wanted=some)
        return found

    def one(self, connection: Connection, trial_id: str, column: str, value: Any) -> F | None:
        return next(iter(self.having(connection, trial_id, column, [value])), None)

    def page(
        self,
        connection: Connection,
        trial_id: str,
        after: int,
        limit: int | None,
        *where: ColumnElement[bool],
    ) -> list[F]:
        return self._run(
            connection, self._select.where(self._key > after, *where).limit(limit), trial_id=trial_id
        )

    def count(self, connection: Connection, trial_id: str) -> int:
        return connection.execute(select(func.count()).where(self.c.trial_id == trial_id)).scalar_one()

    def _lookup(self, column: str, many: bool) -> Select[Any]:
        # Building a statement costs more than running it, so each is built once.
        if (column, many) not in self._lookups:
            wanted: Any = bindparam("wanted", expanding=many)
            query = self._select.where(self.c[column].in_(wanted) if many else self.c[column] == wanted)
            # Asked for the table's own order, SQLite would scan the trial rather than use an index.
            self._lookups[column, many] = query if self.c[column] is self._key else query.order_by(None)
        return self._lookups[column, many]

    def _run(self, connection: Connection, query: Select[Any], **parameters: Any) -> list[F]:
        return [self.kind._make(row) for row in connection.execute(query, parameters).all()]


assignments = Shelf(Assignment, tables.assignments, "sequence")
outcomes = Shelf(OutcomeVersion, tables.outcomes, "sequence")
plans = Shelf(PublishedPlan, tables.plans, "number")
looks = Shelf(TakenLook, tables.looks, "number")


def current_outcomes(
    connection: Connection, trial_id: str, sequences: Collection[int]
) -> dict[int, OutcomeVersion]:
    return {each.sequence: each for each in outcomes.having(connection, trial_id, "sequence", sequences)}


def plan_in_force(connection: Connection, trial_id: str, at: datetime) -> int | None:
    latest = select(func.max(plans.c.number)).where(plans.c.trial_id == trial_id, plans.c.published_at <= at)
    number: int | None = connection.scalar(latest)
    return number


def roster(connection: Connection, trial_id: str, position: int) -> Roster:
    """The participants and their outcomes as they stood after ledger entry `position`."""
    assigned, known = assignments.c, outcomes.c
    enrolled = (
        select(
            assigned.arm, assigned.plan, type_coerce(assigned.assigned_at, BigInteger), assigned.masses != ()
        )
        .where(assigned.trial_id == trial_id, assigned.entry <= position)
        .order_by(assigned.sequence)
    )
    versions = (
        select(known.sequence, type_coerce(known.status, SmallInteger), func.coalesce(known.value, 0))
        .where(known.trial_id == trial_id, known.entry <= position)
        .order_by(known.sequence, known.entry)
    )
    return Roster.of(_numbers(connection, enrolled, np.int64), _numbers(connection, versions, np.float64))


def _numbers(
    connection: Connection, query: Select[*tuple[Any, ...]], dtype: type[np.generic]
) -> NDArray[Any]:
    with connection.execute(query) as result:
        # Straight from the driver: wrapping half a million rows would take longer than reading them.
        return np.fromiter(chain.from_iterable(result.cursor), dtype)  # type: ignore[arg-type]


def at_sites(*choices: Collection[str] | None) -> list[ColumnElement[bool]]:
    """Conditions that keep the assignments whose site is in each of the choices. None is any site."""
    return [assignments.c.site.in_(sites) for sites in choices if sites is not None]
