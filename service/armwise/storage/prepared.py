"""Running an enrolment's statements straight on the driver.

SQLAlchemy still writes the SQL and converts the values. What is left out is its bookkeeping for each
execution, which costs several times as much as one of these statements does in the database. Without this,
enrolment falls under 0.6 of a bare handler's rate. It reads SQLAlchemy's internals, whose version is pinned.
"""

import json
from collections import namedtuple
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from sqlalchemy import Connection, Dialect, Float, Insert, Select, Update
from sqlalchemy.sql.compiler import SQLCompiler

from armwise.storage.database import on_driver

Statement = Select[*tuple[Any, ...]] | Insert | Update
_ROWS_IN_A_STATEMENT = 5000


class Prepared:
    """A statement with no list among its parameters. Those that name columns are inserted or updated."""

    def __init__(self, statement: Statement) -> None:
        self._statement = statement
        self._forms: dict[tuple[str, ...], _Form] = {}

    def run(self, connection: Connection, *parameters: Mapping[str, Any]) -> list[Any]:
        """Run once for each of `parameters`. A query's rows come back as named tuples."""
        form = self._form(connection, list(parameters[0]))
        return form.rows(on_driver(connection, form.text, *map(form.bind, parameters)))

    def insert_columns(self, connection: Connection, columns: Mapping[str, Sequence[Any]]) -> None:
        """As `run` for each row of text and numbers, but faster, which shortens the hold on the lock."""
        assert isinstance(self._statement, Insert)
        form = self._form(connection, list(columns))
        names, rows = form.bind_columns(columns)
        if connection.dialect.name == "sqlite":
            on_driver(connection, form.text, *rows)
            return
        # PostgreSQL takes far longer over a statement for each row than over one for many.
        quote = connection.dialect.identifier_preparer.quote
        table, listed = quote(self._statement.table.name), ", ".join(map(quote, names))
        source = f"json_populate_recordset(NULL::{table}, %s::json)"
        while some := [dict(zip(names, row, strict=True)) for row in islice(rows, _ROWS_IN_A_STATEMENT)]:
            on_driver(
                connection,
                f"INSERT INTO {table} ({listed}) SELECT {listed} FROM {source}",
                [json.dumps(some)],
            )

    def _form(self, connection: Connection, names: list[str]) -> "_Form":
        if (key := (connection.dialect.name, *names)) not in self._forms:
            self._forms[key] = _Form(self._statement, connection.dialect, names)
        return self._forms[key]

    def first(self, connection: Connection, parameters: Mapping[str, Any]) -> Any:
        return next(iter(self.run(connection, parameters)), None)


class _Form:
    """A statement as one database takes it."""

    def __init__(self, statement: Statement, dialect: Dialect, names: list[str]) -> None:
        compiled = statement.compile(dialect=dialect, column_keys=names)
        assert isinstance(compiled, SQLCompiler)
        self.text, self._positional = compiled.string, compiled.positional
        self._writers = [
            (name, compiled.binds[name].type.dialect_impl(dialect).bind_processor(dialect))
            for name in compiled.positiontup or compiled.bind_names.values()
        ]
        columns = statement.exported_columns
        self._row: Callable[..., Any] = namedtuple("Row", columns.keys())  # type: ignore[misc, arg-type]
        # Both drivers give a float as it is, and PostgreSQL's reader for one would want the column's OID.
        kinds = [column.type.dialect_impl(dialect) for column in columns]
        self._readers = [
            None if isinstance(kind, Float) else kind.result_processor(dialect, None) for kind in kinds
        ]

    def bind(self, parameters: Mapping[str, Any]) -> Any:
        values = [write(parameters[name]) if write else parameters[name] for name, write in self._writers]
        if self._positional:
            return values
        return {name: value for (name, _), value in zip(self._writers, values, strict=True)}

    def bind_columns(self, columns: Mapping[str, Sequence[Any]]) -> tuple[list[str], Iterator[Any]]:
        """The parameters' names, and each row's values in that order."""
        rows = zip(*(_written(columns[name], write) for name, write in self._writers), strict=True)
        return [name for name, _ in self._writers], rows

    def rows(self, found: list[Any]) -> list[Any]:
        return [
            self._row(*[read(raw) if read else raw for raw, read in zip(row, self._readers, strict=True)])
            for row in found
        ]


def _written(column: Sequence[Any], write: Callable[[Any], Any] | None) -> Sequence[Any]:
    """Rows that are stored together share much, such as their time. Each object is converted once."""
    if write is None:
        return column
    identities = [*map(id, column)]
    written = {key: write(value) for key, value in dict(zip(identities, column, strict=True)).items()}
    return [*map(written.__getitem__, identities)]
