"""A real server whose reports, workbooks and simulations wait in their own process until they are let go."""

import os
import time
import uuid
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from pathlib import Path

from armwise.runtime.background import progress
from tests.support.processes import eventually, serving

_JOBS = {
    "armwise.features.results.downloads": ["final_report", "_xlsx"],
    "armwise.features.trials.simulations": ["_simulate"],
}


class Gate:
    def __init__(self, folder):
        self.folder = folder

    def arrivals(self):
        """The process id of each job that has come to the gate."""
        return [int(path.name.split("-")[1]) for path in self.folder.glob("job-*")]

    def open(self):
        (self.folder / "open").touch()

    def wait(self):
        (self.folder / f"job-{os.getpid()}-{uuid.uuid4().hex}").touch()
        eventually((self.folder / "open").exists, 100)


def _held(gate, module, name, *arguments):
    """A report waits at its start, and the others once they have told of some progress."""
    job, passed_on, waited = getattr(import_module(module), name), progress._listener.get(), []

    def listen(done, total):
        passed_on(done, total)
        if done and not waited:
            time.sleep(0.25)  # a report that follows another closely is left out
            passed_on(done, total)
            waited.append(gate.wait())

    if name == "final_report":
        gate.wait()
    with progress.reported_to(listen):
        return job(*arguments)


def _hold(gate):
    import_module("armwise.features.results.sizes")._MOST_PARTICIPANTS = -1
    for module, names in _JOBS.items():
        for name in names:
            setattr(import_module(module), name, partial(_held, gate, module, name))


@contextmanager
def holding(home, folder, *options):
    folder.mkdir()
    paths = [str(Path(__file__).parents[2]), *filter(None, [os.environ.get("PYTHONPATH")])]
    how = {
        "prepare": partial(_hold, gate := Gate(folder)),
        "variables": {"PYTHONPATH": os.pathsep.join(paths)},
    }
    with serving(home, "--no-scheduler", *options, warm=True, **how) as server:
        yield server, gate
