"""One side of a comparison: the real application on a copy of an installation, and what a call costs it."""

import os
import re
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import cached_property, partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

from armwise.features.audit import backups
from armwise.runtime.access import ROLES, SITE_ROLES, Grant
from armwise.storage import entries, facts, trials
from benchmarks.companions import EvenOutcomes
from tests.support.clinic import Clinic
from tests.support.receivers import WebServer
from tests.support.redcap import Redcap
from tests.support.visitor import Visitor


class Case(NamedTuple):
    """`prepare(side)` is not timed. It returns the call that is, and that returns an `Ending`."""

    name: str
    prepare: Callable
    reads_every: tuple[str, ...] = ()  # "participants" or "trials": it is held to linear growth in those
    most_rounds: int = 1000


class NotTimed(Exception):
    """The call was refused or failed, so its time would say nothing of its work."""


class Ending(NamedTuple):
    peak: float = 0  # of a process that the call started, in MB


class Cost(NamedTuple):
    cpu: float
    peak: float


def memory(pid, field):
    """In MB, on Linux. A process that has ended has none."""
    with suppress(OSError):
        if found := re.search(rf"{field}:\s*(\d+)", Path(f"/proc/{pid}/status").read_text()):
            return int(found[1]) / 1000
    return 0


class Side(ExitStack):
    def __init__(self, cache, size):
        super().__init__()
        self.another_copy, self.size, self.postgres = partial(cache.copy, size), size, cache.postgres
        self.home = self.enter_context(self.another_copy())
        self.clinic, self._numbers, self._users = Clinic(self.home), count(), {}
        self.database = self.clinic.service.database
        self.built, self._even, self._restored = self.trial(), EvenOutcomes(self.clinic.service, "t"), False
        self.callback(self.clinic.service.close)
        self.scratch = self.enter_context(ExitStack())  # for what only one call needs
        self.redcap = self.enter_context(Redcap(lambda: self.clinic.now))
        self.receiver = self.enter_context(WebServer())

    def trial(self):
        with self.database.read() as connection:
            return trials.find(connection, "t")

    def fresh(self):
        return f"new{next(self._numbers)}"

    def newcomer(self):
        return {"id": self.fresh(), "site": "north", "strata": {"sex": "f"}}

    def enrol(self, count=1):
        cohort = [self.newcomer() for _ in range(count)]
        self.user().post("/trials/t/cohorts", {"participants": cohort})
        return [each["id"] for each in cohort]

    def outcomes(self, ids):
        return [{"participant": each.participant, "value": each.value} for each in self._even.of(ids)]

    def record(self, ids):
        self.user().post("/trials/t/outcomes", {"outcomes": self.outcomes(ids)})

    def restore(self):
        """Once, and last: it shuts every trial and ends every token."""
        if not self._restored:
            self.clinic.wait(hours=1)
            backups.restored(self.home, clock=lambda: self.clinic.now)
            self._restored, self._users = True, {}

    def someone(self):
        self.clinic.user(name := self.fresh(), Grant("auditor"))
        return name

    def user(self, *sites):
        """With every role or, if sites are named, with the roles that are limited to them."""
        if sites not in self._users:
            roles = SITE_ROLES if sites else ROLES
            grants = [Grant(role, sites=(sites or ("all",)) if role in SITE_ROLES else ()) for role in roles]
            name = "-".join(("later" if self._restored else "user", *sites))
            self._users[sites] = self.clinic.user(name, *grants), Visitor(self.clinic, name)
        return self._users[sites][0]

    def visitor(self, *sites):
        self.user(*sites)
        return self._users[sites][1]

    @cached_property
    def code(self):
        with self.database.read() as connection:
            return facts.assignments.one(connection, "t", "id", "p1").code

    def time_of(self, entry):
        with self.database.read() as connection:
            (found,) = entries.page(connection, "t", entry - 1, entry, 1)
        return re.search(r'"at":"([^"]+)"', found.text)[1]

    def _server_cpu(self):
        if not self.postgres:
            return {}
        server = self.postgres.pid()
        ticks = Path(f"/proc/{server}/stat").read_text().rpartition(")")[2].split()[13:15]
        used = {"ended": sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")}  # such as a command's connections
        for pid in Path(f"/proc/{server}/task/{server}/children").read_text().split():
            with suppress(OSError):
                if self.home.postgresql_url.database in Path(f"/proc/{pid}/cmdline").read_text():
                    used[pid] = int(Path(f"/proc/{pid}/schedstat").read_text().split()[0]) / 1e9
        return used

    def cost(self, call):
        """The CPU time of this process, its children and its database server, and the memory it adds."""
        Path("/proc/self/clear_refs").write_text("5")  # starts the high-water mark afresh
        held, server, children = memory("self", "VmRSS"), self._server_cpu(), sum(os.times()[2:4])
        started = time.process_time()
        ending = call()
        cpu = time.process_time() - started + sum(os.times()[2:4]) - children
        cpu += sum(used - server.get(pid, 0) for pid, used in self._server_cpu().items())
        return Cost(cpu, ending.peak or max(memory("self", "VmHWM") - held, 0))
