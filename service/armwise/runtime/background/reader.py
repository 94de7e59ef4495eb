"""Letting a job read stored facts for itself, since reading many rows is slow work too."""

from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from sqlalchemy import URL, Connection

    from armwise.storage.database import Database

_reopened: list["Database"] = []


class DatabaseReader:
    """It pickles as the database's address. Facts are only added to, so a job names the last that it wants.

    A job must not write: at its priority it could hold a lock for long.
    """

    def __init__(self, database: "Database") -> None:
        self._database = database

    def read(self) -> AbstractContextManager["Connection"]:
        return self._database.read()

    def __reduce__(self) -> tuple[Any, ...]:
        return _reopen, (self._database.url,)


def _reopen(url: "URL") -> DatabaseReader:
    from armwise.storage.database import Database  # which a simulation need not wait for

    _reopened.append(database := Database(url))
    return DatabaseReader(database)


def close_reopened() -> None:
    """After each job, so that an idle process holds no connection."""
    while _reopened:
        _reopened.pop().close()
