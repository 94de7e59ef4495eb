"""Setting up a home from a copy of a migrated database, since migrating takes longer than many tests."""

import tempfile
from contextlib import closing
from functools import cache
from pathlib import Path

from armwise.storage import schema
from armwise.storage.database import Database
from armwise.storage.home import Home, postgresql_url, sqlite_database


def _migrate(database):
    with closing(database), database.long_write() as connection:
        schema.upgrade(connection)


@cache
def _sqlite_template():
    with tempfile.TemporaryDirectory() as folder:
        _migrate(sqlite_database(file := Path(folder, "template.db")))
        return file.read_bytes()


@cache
def _postgresql_template(postgres):
    url = postgresql_url(postgres.new_database())
    _migrate(Database(url))
    return url.database


def set_up_if_new(home):
    """The copy holds only the schema, so each home still makes its own key."""
    if home.postgresql_url is None and not (home.folder.exists() and any(home.folder.iterdir())):
        home.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        home.sqlite_file.touch(mode=0o600)
        home.sqlite_file.write_bytes(_sqlite_template())
        home.upgrade()


def home_on_postgresql(folder, postgres):
    home = Home(folder, postgresql_url(postgres.new_database(f"TEMPLATE {_postgresql_template(postgres)}")))
    home.upgrade()
    return home
