"""Where an installation keeps its state, and the checks made before it is used."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, insert, inspect, select
from sqlalchemy.exc import DatabaseError

from armwise.errors import Misconfigured, Unavailable
from armwise.ledger.entry import origin
from armwise.storage import schema
from armwise.storage.database import Database
from armwise.storage.entries import SERVICE_LEDGER
from armwise.storage.files import being_created, created_whole
from armwise.storage.keys import Keyring, create_key_file
from armwise.storage.postgresql.addresses import hosts_of, postgresql_url
from armwise.storage.tables import installation


@dataclass(frozen=True)
class Home:
    folder: Path
    postgresql_url: URL | None = None

    @classmethod
    def from_environment(cls) -> "Home":
        folder = Path(os.environ.get("ARMWISE_HOME") or user_data_path("armwise", appauthor=False))
        address = os.environ.get("ARMWISE_DATABASE_URL")
        return cls(folder.expanduser().absolute(), postgresql_url(address) if address else None)

    @property
    def key_file(self) -> Path:
        return self.folder / "armwise.key"

    @property
    def sqlite_file(self) -> Path:
        return self.folder / "armwise.db"

    @property
    def whereabouts(self) -> str:
        """Of the database, for the operator to recognise. It holds no password."""
        if url := self.postgresql_url:
            return f"the PostgreSQL database {url.database or url.username} at {hosts_of(url)}"
        return str(self.sqlite_file)

    def database(self) -> Database:
        return Database(self.postgresql_url) if self.postgresql_url else sqlite_database(self.sqlite_file)

    def open(self) -> tuple[Database, Keyring]:
        """The database and its keys, once both are known to be fit for use."""
        self._create_sqlite_if_new()
        database = self.database()
        with _opening(database) as connection:
            self._require_not_emptied(connection)
            schema.require_current(connection)
            return database, self._matching_keys(connection)

    def require_database(self) -> None:
        """For a command that vouches for what is stored, and so must never set up an empty home."""
        if self.postgresql_url is None and not self.sqlite_file.exists():
            raise Misconfigured(
                f"There is no database in {self.folder}. Check ARMWISE_HOME and ARMWISE_DATABASE_URL."
            )

    def check_key(self) -> None:
        """Works on any version of the schema, since a backup comes before an upgrade."""
        self.require_database()
        with closing(self.database()) as database, _opening(database) as connection:
            self._require_not_emptied(connection)
            self._matching_keys(connection)

    def _matching_keys(self, connection: Connection) -> Keyring:
        (keyring := Keyring(self.key_file)).as_of(connection)
        return keyring

    def upgrade(self) -> None:
        self._create_sqlite_if_new()
        with closing(self.database()) as database, _opening(database) as connection:
            self._require_not_emptied(connection)
            self._set_up(database)

    def _require_no_stray_key(self) -> None:
        # Asked in this order, a home that another command is setting up right now is never taken for one.
        if self.key_file.exists() and not being_created(self.sqlite_file) and not self.sqlite_file.exists():
            raise self._lost(f"no {self.sqlite_file.name}")

    def _require_not_emptied(self, connection: Connection) -> None:
        """Armwise creates a SQLite file whole, so one without its tables has lost them."""
        has_key = self.postgresql_url is None and self.key_file.exists()
        if has_key and not inspect(connection).has_table(installation.name):
            raise self._lost(f"an empty {self.sqlite_file.name}")

    def _lost(self, found: str) -> Misconfigured:
        """Starting afresh would hide that the database is lost, or that its address was left out."""
        return Misconfigured(
            f"{self.folder} has a key but {found}. Set ARMWISE_DATABASE_URL if the database is in "
            "PostgreSQL, or restore a backup. To start empty, choose another ARMWISE_HOME."
        )

    def _create_sqlite_if_new(self) -> None:
        if self.postgresql_url is None and not self.sqlite_file.exists():
            self._require_no_stray_key()
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with (
                suppress(FileExistsError),
                created_whole(self.sqlite_file) as scratch,
                closing(sqlite_database(scratch)) as database,
            ):
                self._set_up(database)

    def _set_up(self, database: Database) -> None:
        with database.long_write() as connection:
            schema.upgrade(connection)
            if connection.execute(select(installation)).first() is None:
                create_key_file(self.key_file)
                public_key = Keyring(self.key_file).newest.public_key
                head = {"ledger_length": 0, "ledger_head": origin(SERVICE_LEDGER)}
                connection.execute(insert(installation).values(id=1, public_key=public_key, **head))


@contextmanager
def _opening(database: Database) -> Iterator[Connection]:
    try:
        with database.read() as connection:
            yield connection
    except Unavailable as error:
        raise Misconfigured(f"Cannot use the database: {error.cause}") from None
    except DatabaseError as error:
        raise Misconfigured(f"Cannot use the database: {str(error.orig).splitlines()[0]}") from None


def sqlite_database(path: Path) -> Database:
    return Database(URL.create("sqlite", database=str(path)))
