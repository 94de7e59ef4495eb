"""Finding assignments by many values of an indexed column, in a way that no database turns into a scan."""

from collections.abc import Collection, Iterator
from functools import cache
from typing import Any

from sqlalchemy import ARRAY, Connection, Row, Select, Text, bindparam, cast, func, select, true

from armwise.storage.tables import assignments

_VALUES_IN_A_QUERY = 1000


def assignments_with(
    connection: Connection, trial_id: str, column: str, values: Collection[str], fields: tuple[str, ...]
) -> Iterator[Row[*tuple[Any, ...]]]:
    """The `fields` of each assignment whose `column` holds one of `values`, in no particular order."""
    query, wanted = _query(connection.dialect.name, column, fields), list(set(values))
    for start in range(0, len(wanted), _VALUES_IN_A_QUERY):
        some = wanted[start : start + _VALUES_IN_A_QUERY]
        yield from connection.execute(query, {"trial_id": trial_id, "wanted": some}).all()


@cache
def _query(dialect: str, column: str, fields: tuple[str, ...]) -> Select[*tuple[Any, ...]]:
    rows = select(*(assignments.c[name] for name in fields)).filter_by(trial_id=bindparam("trial_id"))
    if dialect == "sqlite":
        # Asked in one step, SQLite scans the trial rather than go from the index to the table.
        index = assignments.alias().c
        sequences = select(index.sequence).where(
            index.trial_id == bindparam("trial_id"), index[column].in_(bindparam("wanted", expanding=True))
        )
        return rows.where(assignments.c.sequence.in_(sequences))
    # Until its statistics have seen a trial, PostgreSQL takes it for tiny and scans it. The offset holds it
    # to one look-up for each value.
    wanted = func.unnest(cast(bindparam("wanted"), ARRAY(Text))).table_valued("value").render_derived()
    each = rows.where(assignments.c[column] == wanted.c.value).offset(0).lateral()
    return select(each).select_from(wanted).join(each, true())
