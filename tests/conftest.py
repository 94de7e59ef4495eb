import gc
import os
import shutil
from contextlib import closing

import pytest
from hypothesis import settings
from playwright.sync_api import sync_playwright

pytest.register_assert_rewrite("tests.support")

from armwise.storage.home import Home  # noqa: E402
from tests.support.browser import launch  # noqa: E402
from tests.support.clinic import Clinic  # noqa: E402
from tests.support.homes import home_on_postgresql, set_up_if_new  # noqa: E402
from tests.support.postgres import Postgres, find_programs  # noqa: E402

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Other modules and tests are marked one by one.
SLOW_MODULES = ("live/*", "accessibility/*", "*_in_a_browser.py", "test_twins_*")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A module's tests go to one worker, so that what they share is built once."""
    for item in items:
        if any(map(item.path.match, SLOW_MODULES)):
            item.add_marker(pytest.mark.slow)
        if not item.get_closest_marker("xdist_group"):
            item.add_marker(pytest.mark.xdist_group(item.nodeid.partition("::")[0]))


def pytest_collection_finish():
    """What has been imported lasts for the whole run, so the garbage collector need not keep walking it."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_protocol(item):
    """A test that makes warnings into errors must not be blamed for what earlier tests left unclosed."""
    if item.get_closest_marker("filterwarnings"):
        gc.collect()
    return (yield)


def pytest_xdist_auto_num_workers():
    """One more than there are cores, since many tests wait for a server or a time limit."""
    return 1 + (len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count())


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


@pytest.fixture(scope="module")
def browser(lacking):
    if (chromium := shutil.which("chromium")) is None:
        lacking("Chromium is not installed.")
    with sync_playwright() as playwright:
        yield launch(playwright, chromium)


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path / "home")


@pytest.fixture(params=["sqlite", "postgresql"])
def either_home(request, home):
    if request.param == "postgresql":
        return home_on_postgresql(home.folder, request.getfixturevalue("postgres"))
    set_up_if_new(home)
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
