from contextlib import ExitStack

import pytest

from tests.support.postgres import PgBouncer, find_pgbouncer


@pytest.fixture
def pgbouncer(lacking):
    """Call this with a server to start a pooler in front of it."""
    if find_pgbouncer() is None:
        lacking("PgBouncer is not installed.")
    with ExitStack() as running:
        yield lambda server, **settings: running.enter_context(PgBouncer(server, **settings))


@pytest.fixture(params=["postgresql directly", "postgresql behind pgbouncer"])
def reach(request):
    """Call this with a server and one of its databases, for the address that Armwise is given."""
    if request.param == "postgresql directly":
        return lambda server, url: url
    start = request.getfixturevalue("pgbouncer")
    return lambda server, url: start(server).before(url)
