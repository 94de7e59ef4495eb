import os
from contextlib import closing

import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.support")

from armwise.storage.home import Home, postgresql_url  # noqa: E402
from tests.support.clinic import Clinic  # noqa: E402
from tests.support.postgres import Postgres, find_programs  # noqa: E402

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def lacking():
    """Call this when a program that a test needs is not installed. It skips the test, but fails it in CI."""
    return pytest.fail if os.environ.get("ARMWISE_TEST_EVERYTHING") else pytest.skip


@pytest.fixture(scope="session")
def postgres(lacking):
    if find_programs() is None:
        lacking("PostgreSQL's server programs (initdb, pg_ctl) are not installed.")
    server = Postgres()
    yield server
    server.remove()


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path / "home")


@pytest.fixture(params=["sqlite", "postgresql"])
def either_home(request, home):
    if request.param == "postgresql":
        home = Home(home.folder, postgresql_url(request.getfixturevalue("postgres").new_database()))
    home.upgrade()
    return home


@pytest.fixture
def clinic(home):
    """On SQLite."""
    with closing((clinic := Clinic(home)).service):
        yield clinic


@pytest.fixture
def either_clinic(either_home):
    """On each database in turn."""
    with closing((clinic := Clinic(either_home)).service):
        yield clinic
