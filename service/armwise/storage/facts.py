"""Storing and finding a trial's assignments, outcomes, plans and looks. None is ever changed."""

from collections.abc import Collection, Iterable, Sequence
from datetime import datetime
from itertools import groupby
from typing import Any, Generic, TypeVar

from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    Table,
    bindparam,
    case,
    exists,
    func,
    insert,
    select,
    union_all,
)

from armwise.storage import tables
from armwise.storage.ids import retyped_column
from armwise.storage.indexed import assignments_with
from armwise.storage.prepared import Prepared
from armwise.trial.facts import (
    WITHDRAWN,
    Assignment,
    Fact,
    Incident,
    OutcomeVersion,
    PublishedPlan,
    RefusedEnrolment,
    TakenLook,
)
from armwise.trial.incidents import ABOUT_WITHDRAWAL, WITHDRAWAL

F = TypeVar("F", Assignment, Incident, OutcomeVersion, PublishedPlan, RefusedEnrolment, TakenLook)
_VALUES_IN_A_QUERY = 1000
_MOST_SITES_MERGED = 50


class FactTable(Generic[F]):
    """The facts of one kind, whose fields are the columns of a table. `key` orders them."""

    def __init__(self, kind: type[F], table: Table, key: str) -> None:
        self.kind: type[F] = kind
        self.name, self.key, self.c = table.name, key, table.c
        self._key = table.c[key]
        self._insert = Prepared(insert(table))
        self._select = (
            select(*(table.c[name] for name in kind._fields))
            .where(table.c.trial_id == bindparam("trial_id"))
            .order_by(*list(table.primary_key)[1:])
        )
        # Building a statement costs more than running it, so each is built once.
        self._by_keys = self._select.where(self._key.in_(bindparam("wanted", expanding=True)))
        # Asked for the table's own order, SQLite would scan the trial rather than use another index.
        self._single_lookups = {
            name: Prepared(
                (self._select if name == key else self._select.order_by(None)).where(
                    table.c[name] == bindparam("wanted")
                )
            )
            for name in kind._fields
        }

    def add(self, connection: Connection, trial_id: str, facts: Iterable[F]) -> None:
        rows: list[Any] = [*facts]
        if len(rows) == 1:
            self._insert.run(connection, self._row(trial_id, rows[0]))
            return
        columns: dict[str, Sequence[Any]] = dict(zip(self.kind._fields, zip(*rows, strict=True), strict=True))
        if self.kind is Assignment:
            columns["retyped"] = [*map(retyped_column, columns["id"])]
        self._insert.insert_columns(connection, {"trial_id": [trial_id] * len(rows), **columns})

    def _row(self, trial_id: str, fact: F) -> dict[str, Any]:
        row = {"trial_id": trial_id, **fact._asdict()}
        if isinstance(fact, Assignment):
            row["retyped"] = retyped_column(fact.id)
        return row

    def having(self, connection: Connection, trial_id: str, column: str, values: Collection[Any]) -> list[F]:
        """The facts whose `column` holds one of `values`. Many must be keys, except of assignments."""
        wanted: list[Any] = list(values)
        found: list[F] = []
        if len(wanted) == 1:
            rows: list[Any] = self._single_lookups[column].run(
                connection, {"trial_id": trial_id, "wanted": wanted[0]}
            )
            return [self.kind._make(row) for row in rows]
        if column != self.key:
            assert self.name == tables.assignments.name
            rows = [*assignments_with(connection, trial_id, column, wanted, Assignment._fields)]
            return [self.kind._make(row) for row in rows]
        for start in range(0, len(wanted), _VALUES_IN_A_QUERY):
            some = wanted[start : start + _VALUES_IN_A_QUERY]
            found += self._run(connection, self._by_keys, trial_id=trial_id, wanted=some)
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
        newest_first: bool = False,
    ) -> list[F]:
        """`after` is the key that the last page ended with, or 0."""
        query = self._select.where(*where).limit(limit)
        if newest_first:
            query = query.order_by(None).order_by(self._key.desc())
        if after:
            query = query.where(self._key < after if newest_first else self._key > after)
        return self._run(connection, query, trial_id=trial_id)

    def count(self, connection: Connection, trial_id: str) -> int:
        return connection.execute(select(func.count()).where(self.c.trial_id == trial_id)).scalar_one()

    def _run(self, connection: Connection, query: Select[Any], **parameters: Any) -> list[F]:
        return [self.kind._make(row) for row in connection.execute(query, parameters).all()]


assignments = FactTable(Assignment, tables.assignments, "sequence")
outcomes = FactTable(OutcomeVersion, tables.outcomes, "sequence")
incidents = FactTable(Incident, tables.incidents, "sequence")
refusals = FactTable(RefusedEnrolment, tables.refusals, "number")
plans = FactTable(PublishedPlan, tables.plans, "number")
looks = FactTable(TakenLook, tables.looks, "number")
BY_KIND: dict[type, FactTable[Any]] = {
    each.kind: each
    for each in list[FactTable[Any]]([assignments, outcomes, incidents, refusals, plans, looks])
}
_CHANGED = (
    select(outcomes.c.sequence)
    .where(outcomes.c.trial_id == bindparam("trial_id"), outcomes.c.entry > bindparam("entry"))
    .order_by(outcomes.c.entry)
)


def add(connection: Connection, trial_id: str, facts: Sequence[Fact]) -> None:
    for kind, some in groupby(facts, type):
        BY_KIND[kind].add(connection, trial_id, some)


def current_outcomes(
    connection: Connection, trial_id: str, sequences: Collection[int], outcome: int = 0
) -> dict[int, OutcomeVersion]:
    """By sequence. `outcome` is an index into the protocol's."""
    versions = outcomes.having(connection, trial_id, "sequence", sequences)
    return {each.sequence: each for each in versions if each.outcome == outcome}


def plan_in_force(connection: Connection, trial_id: str, at: datetime) -> int | None:
    latest = select(func.max(plans.c.number)).where(plans.c.trial_id == trial_id, plans.c.published_at <= at)
    number: int | None = connection.scalar(latest)
    return number


def plan_before(connection: Connection, trial_id: str, entry: int) -> PublishedPlan:
    """The plan that was in force when this ledger entry was written."""
    latest = select(func.max(plans.c.number)).where(plans.c.trial_id == trial_id, plans.c.entry < entry)
    (found,) = plans.having(connection, trial_id, "number", [connection.scalar(latest)])
    return found


def corrections_after_unblinding(
    connection: Connection, trial_id: str, outcome: int = 0
) -> list[OutcomeVersion]:
    approved = outcomes.c.approval_reference.is_not(None)
    return outcomes.page(connection, trial_id, 0, None, approved, outcomes.c.outcome == outcome)


def at_sites(sites: Collection[str] | None) -> list[ColumnElement[bool]]:
    """Conditions that keep the assignments at these sites. None is any site."""
    return [] if sites is None else [assignments.c.site.in_(sites)]


_by_site = tables.assignments.alias("by_site")


def assignments_at(
    connection: Connection,
    trial_id: str,
    sites: Collection[str] | None,
    after: int,
    limit: int,
    *where: ColumnElement[bool],
    newest_first: bool = False,
    through: int | None = None,
) -> list[Assignment]:
    """A page of the assignments at these sites, or at any if None, that costs the same in any size of trial.

    Asked plainly, a database walks the whole trial in order to find a small site's next participant. So each
    site's own next page is taken from its index, and those are merged.
    """
    if not sites or len(sites) > _MOST_SITES_MERGED:
        bound = [] if through is None else [assignments.c.sequence <= through]
        conditions = [*at_sites(sites), *where, *bound]
        return assignments.page(connection, trial_id, after, limit, *conditions, newest_first=newest_first)
    sequence = _by_site.c.sequence
    query = select(sequence).where(_by_site.c.trial_id == trial_id).limit(limit)
    query = query.order_by(sequence.desc() if newest_first else sequence)
    if after:
        query = query.where(sequence < after if newest_first else sequence > after)
    if through is not None:
        query = query.where(sequence <= through)
    if where:
        query = query.where(
            exists().where(assignments.c.trial_id == trial_id, assignments.c.sequence == sequence, *where)
        )
    pages = union_all(*(query.where(_by_site.c.site == site).subquery().select() for site in sites))
    first = sorted(connection.scalars(pages), reverse=newest_first)[:limit]
    return sorted(
        assignments.having(connection, trial_id, "sequence", first),
        key=lambda each: each.sequence,
        reverse=newest_first,
    )


def last_on(connection: Connection, trial_id: str, arms: Collection[int]) -> int:
    """The sequence of the last assignment to any of these arms, or 0."""
    latest = select(func.max(assignments.c.sequence)).where(assignments.c.trial_id == trial_id)
    return max((connection.scalar(latest.where(assignments.c.arm == arm)) or 0 for arm in arms), default=0)


def revised_since(connection: Connection, trial_id: str, entry: int) -> bool:
    """False only if no outcome has been corrected since this entry. A contact corrects none."""
    with_reason = exists().where(
        outcomes.c.trial_id == trial_id, outcomes.c.entry > entry, outcomes.c.reason.is_not(None)
    )
    return bool(connection.scalar(select(with_reason)))


def changed_since(connection: Connection, trial_id: str, entry: int, limit: int | None = None) -> list[int]:
    """The participant's sequence for each version of an outcome that was recorded after this entry."""
    return list(connection.scalars(_CHANGED.limit(limit), {"trial_id": trial_id, "entry": entry}))


def still_on(arms: Collection[int]) -> list[ColumnElement[bool]]:
    """Conditions that keep the assignments to these arms whose participants have not withdrawn."""
    assigned = assignments.c
    standing = (
        select(func.coalesce(func.sum(case((incidents.c.kind == WITHDRAWAL, 1), else_=-1)), 0))
        .where(incidents.c.trial_id == assigned.trial_id, incidents.c.sequence == assigned.sequence)
        .where(incidents.c.kind.in_(ABOUT_WITHDRAWAL))
    )
    outcome = (
        select(outcomes.c.status)
        .where(outcomes.c.trial_id == assigned.trial_id, outcomes.c.sequence == assigned.sequence)
        .where(outcomes.c.outcome == 0)
        .order_by(outcomes.c.entry.desc())
        .limit(1)
    )
    return [
        assigned.arm.in_(arms),
        standing.scalar_subquery() == 0,
        outcome.scalar_subquery().is_distinct_from(WITHDRAWN),
    ]
