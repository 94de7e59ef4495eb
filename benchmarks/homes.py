"""A scratch installation on each database, for the benchmarks that run real processes."""

import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

from armwise.storage.home import Home, postgresql_url
from tests.support.postgres import Postgres

DATABASES = ("sqlite", "postgresql")


def add_database_option(parser):
    parser.add_argument("--database", nargs="+", choices=DATABASES, default=DATABASES)


@contextmanager
def scratch_home(database):
    """In TMPDIR, which must be on a real disk for a commit to cost what it does in use."""
    with ExitStack() as stack:
        folder, url = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="armwise-"))), None
        if database == "postgresql":
            postgres = Postgres()
            stack.callback(postgres.remove)
            url = postgresql_url(postgres.new_database())
        yield Home(folder / "home", url)
