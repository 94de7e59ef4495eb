"""Running the `armwise` command in a fork of a process that has already imported everything.

It is the same command in a real process of its own, less the second or two that imports take.
"""

import multiprocessing
import os
import subprocess
import sys

_IMPORTED = [
    "alembic.command",
    "armwise.app.server",
    "armwise.cli",
    "armwise.features.audit.backups",
    "gunicorn.app.base",
    "gunicorn.workers.gthread",
    "psycopg",
    "pytest",
    "scipy.special",
    "sqlalchemy.dialects.postgresql",
    "sqlalchemy.dialects.sqlite",
    "tests.support.processes",
]


class Fork:
    """As much of `subprocess.Popen` as `Process` needs."""

    def __init__(self, arguments, environment, log, prepare):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(_IMPORTED)
        hear, tell = context.Pipe(duplex=False)
        self._process = context.Process(target=_main, args=(arguments, environment, log, prepare, tell))
        self._process.start()
        with hear, tell:
            assert hear.poll(60), "The fork never started."
        self.pid = self._process.pid

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired("armwise", timeout)
        return self.poll()


def _main(arguments, environment, log, prepare, tell):
    from armwise.cli import main

    os.setsid()
    tell.send("The process group exists, and can be killed.")
    output = os.open(log, os.O_WRONLY | os.O_APPEND)
    os.dup2(output, 1)
    os.dup2(output, 2)
    os.environ.clear()
    os.environ.update(environment)
    if prepare:
        prepare()
    sys.argv = ["armwise", *arguments]
    main()
