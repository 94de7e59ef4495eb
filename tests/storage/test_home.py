import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from armwise import verify
from armwise.errors import Misconfigured
from armwise.features.audit.integrity import check_installation
from armwise.runtime.access import Grant
from armwise.shipped import shipped_folder
from armwise.storage import schema
from armwise.storage.home import Home, postgresql_url
from armwise.storage.tables import metadata
from tests.support.clinic import Clinic

SAVED = sorted((Path(__file__).parents[1] / "formats").glob("[0-9]*"))


def test_the_migrations_make_the_tables_that_the_code_expects(either_home):
    assert ScriptDirectory(str(shipped_folder("migrations"))).get_current_head() == schema.REVISION
    with closing(either_home.database()) as database, database.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_missing_or_wrong_key_stops_the_service_and_no_new_one_is_made(either_home):
    either_home.key_file.unlink()
    either_home.upgrade()
    with pytest.raises(Misconfigured, match="is missing"):
        either_home.open()
    assert not either_home.key_file.exists()
    for content, message in (("00" * 32, "belongs to another database"), ("00zz", "is damaged")):
        either_home.key_file.write_text(content)
        with pytest.raises(Misconfigured, match=message):
            either_home.open()


@pytest.mark.parametrize(
    ("revision", "advice"), [("0000", "armwise db upgrade"), ("9999", "Upgrade Armwise")]
)
def test_another_schema_version_says_what_to_upgrade(home, revision, advice):
    home.upgrade()
    with closing(sqlite3.connect(home.sqlite_file)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = ?", [revision])
    with pytest.raises(Misconfigured, match=advice):
        home.open()


def test_an_empty_postgresql_database_asks_to_be_set_up(home, postgres):
    with pytest.raises(Misconfigured, match="armwise db upgrade"):
        Home(home.folder, postgresql_url(postgres.new_database())).open()


def test_a_file_that_is_not_a_database_is_named_as_such(home):
    home.folder.mkdir()
    home.sqlite_file.write_text("not a database" * 100)
    with pytest.raises(Misconfigured, match="not a database"):
        home.open()


@pytest.mark.skipif(os.name != "posix", reason="File modes are POSIX's.")
def test_only_the_owner_can_read_the_key_and_the_data(clinic):
    clinic.start()
    assert {path.stat().st_mode & 0o077 for path in [clinic.home.folder, *clinic.home.folder.iterdir()]} == {
        0
    }


def test_the_database_alone_does_not_hold_the_secret(home):
    secret = os.urandom(32)
    with closing((clinic := Clinic(home, secret)).service):
        clinic.start()
        clinic.enrol(5)
    stored = home.sqlite_file.read_bytes()
    assert b"participants.enrolled" in stored
    assert not any(
        form in stored for form in (secret, secret.hex().encode(), home.key_file.read_bytes().strip())
    )


def test_the_current_format_has_been_saved():
    assert schema.REVISION in [folder.name for folder in SAVED]


@pytest.mark.parametrize("folder", SAVED, ids=lambda folder: folder.name)
def test_what_each_format_stored_still_opens_verifies_and_goes_on(folder, home):
    assert verify(folder / "bundle.jsonl")
    home.folder.mkdir()
    shutil.copy(folder / "test-only.key", home.key_file)
    with closing(sqlite3.connect(home.sqlite_file)) as connection:
        connection.executescript((folder / "database.sql").read_text())
    home.upgrade()
    with closing((clinic := Clinic(home)).service):
        newcomer = clinic.user("newcomer", Grant("coordinator"))
        newcomer.post("/trials/running/participants", {"id": "next"}, expect=201)
        assert [verdict.ok for verdict in check_installation(clinic.service)] == [True] * 3


def test_a_key_without_its_database_is_not_taken_for_a_new_home(home):
    home.upgrade()
    home.sqlite_file.unlink()
    (home.folder / ".armwise-left-by-a-killed-backup").mkdir()
    for use in (home.open, home.upgrade):
        with pytest.raises(Misconfigured, match="has a key but no"):
            use()
    assert not home.sqlite_file.exists()


def test_a_database_that_was_emptied_is_not_set_up_again(home):
    home.upgrade()
    home.sqlite_file.write_bytes(b"")
    for use in (home.upgrade, home.open, home.check_key):
        with pytest.raises(Misconfigured, match="has a key but an empty"):
            use()
