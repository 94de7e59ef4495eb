"""Installations of a given size, built once through the real operations and copied for each use.

Every trial begins and ends alike, with single enrolments, so that the same page of a list holds as much at
any size. Between the two ends come cohorts.
"""

import random
import shutil
import tempfile
import uuid
from contextlib import ExitStack, closing, contextmanager
from datetime import timedelta
from itertools import count
from pathlib import Path
from typing import NamedTuple

import psycopg

from armwise import scheduler
from armwise.features.oversight import decisions, suspensions
from armwise.features.participants import enrolment, outcomes
from armwise.features.trials import lifecycle
from armwise.protocol import load_protocol
from armwise.protocol.participant import Participant
from armwise.runtime.access import Actor, Grant
from armwise.runtime.service import Service
from armwise.storage.home import Home, postgresql_url
from benchmarks.companions import EvenOutcomes, build_companions
from tests.support.clinic import START
from tests.support.postgres import Postgres, find_programs, free_port
from tests.support.protocols import ARMS, protocol

END = 250  # the participants at each end
BATCH = 10  # once a trial is built, each further batch of this many makes a look due
_COHORT, _PENDING, _LOOKS_TO_COME = 20, 60, 15
_GRANTS = (Grant("statistician"), Grant("committee"), Grant("coordinator", sites=("all",)))
_FIRST, _MIDDLE, _LAST = (Actor(name, _GRANTS) for name in ("first", "middle", "last"))


class Size(NamedTuple):
    participants: int = 2 * END
    arms: int = 3
    trials: int = 1

    @property
    def name(self):
        return "size_{}_{}_{}".format(*self)

    def protocol(self, id="t"):
        """The sites `early` and `late` enrol only at one end, which is the hard case for a list."""
        arms = [*ARMS, *(f"arm{number}" for number in range(len(ARMS), self.arms))]
        to_come = [self.participants + BATCH * number for number in range(1, _LOOKS_TO_COME + 1)]
        return protocol(
            id=id,
            arms=[{"id": arm} for arm in arms],
            control=arms[0],
            sample_size=2 * self.participants + 10_000,
            schedule={"type": "counts", "at": [self.participants // 2, *to_come], "min_outcomes": 0.5},
            sites=["early", "north", "south", "late"],
            strata={"sex": ["f", "m"]},
            blinding="blinded",
            approval="committee",
            analysis={"spending": "none"},
        )


def _build(home, size):
    home.upgrade()
    times = (START - timedelta(days=30, seconds=-second) for second in count())
    with closing(Service.open(home, lambda: next(times), b"\x07" * 32)) as service:
        small = load_protocol(protocol()).to_json()
        for design in (size.protocol(), *(small | {"id": f"t{n}"} for n in range(1, size.trials))):
            lifecycle.register(service, _FIRST, load_protocol(design))
            lifecycle.activate(service, _FIRST, design["id"])
        _fill(service, size.participants)
        build_companions(service, size)


def _fill(service, participants):
    chance, even, half = random.Random(1), EvenOutcomes(service, "t"), participants // 2

    def enrol(actor, first, last, step, sites):
        for start in range(first, last, step):
            cohort = [
                Participant(f"p{number + 1}", sites[number % 2], {"sex": chance.choice("fm")})
                for number in range(start, min(start + step, last))
            ]
            enrolment.enrol_cohort(service, actor, "t", cohort)

    def record(actor, first, last, step):
        for start in range(first, last, step):
            numbers = range(start, min(start + step, last))
            reports = even.of([f"p{number + 1}" for number in numbers])
            outcomes.record_outcomes(service, actor, "t", reports)

    enrol(_FIRST, 0, END, 1, ("early", "north"))
    record(_FIRST, 0, END, 1)
    enrol(_MIDDLE, END, half, _COHORT, ("south", "north"))
    record(_MIDDLE, END, half, 1000)
    scheduler.tick(service)
    decisions.decide(service, _FIRST, "t", 1, reason="As planned.", meeting_date=service.clock().date())
    suspensions.set_suspended(service, _FIRST, "t", ARMS[-1], reason="Short of supplies.", suspend=True)
    enrol(_MIDDLE, half, participants - END, _COHORT, ("south", "north"))
    record(_MIDDLE, half, participants - END, 1000)
    enrol(_LAST, participants - END, participants, 1, ("south", "late"))
    record(_LAST, participants - END, participants - _PENDING, 1)
    scheduler.tick(service)


class _KeptPostgres(Postgres):
    """The tests' throwaway server, with its files kept in `folder` from one run to the next."""

    def __init__(self, folder):
        if not folder.exists():
            super().__init__()
            self.stop("fast")
            shutil.move(self.folder, folder)
        self.programs, self.port, self.folder = find_programs(), free_port(), folder
        self.user = "nobody" if folder.owner() == "nobody" else None
        self.start()
        self.execute("ALTER SYSTEM SET fsync = off")  # a wait for the disk is no CPU time, and slows a build
        self.execute("SELECT pg_reload_conf()")

    def execute(self, statement, database="postgres"):
        with psycopg.connect(self.url(database), autocommit=True) as connection:
            connection.execute(statement)

    def pid(self):
        return (self.folder / "data/postmaster.pid").read_text().split()[0]


class Cache:
    """Empty the folder when the schema or the ledger's format changes."""

    def __init__(self, folder, database):
        self.folder = folder / database
        self.folder.mkdir(parents=True, exist_ok=True)
        self.postgres = _KeptPostgres(self.folder / "server") if database == "postgresql" else None

    def close(self):
        if self.postgres:
            self.postgres.stop("fast")

    def _home(self, folder, database):
        return Home(folder, self.postgres and postgresql_url(self.postgres.url(database)))

    def build(self, size):
        built, unfinished = self.folder / size.name, self.folder / f"{size.name}.unfinished"
        if not built.exists():
            shutil.rmtree(unfinished, ignore_errors=True)
            if self.postgres:
                self.postgres.execute(f"DROP DATABASE IF EXISTS {size.name}")
                self.postgres.execute(f"CREATE DATABASE {size.name}")
            _build(self._home(unfinished, size.name), size)
            if self.postgres:
                self.postgres.execute("VACUUM ANALYZE", size.name)  # as it would do unasked, given a minute
            unfinished.rename(built)
        return built

    @contextmanager
    def copy(self, size):
        with tempfile.TemporaryDirectory(dir=self.folder) as scratch, ExitStack() as stack:
            folder, name = (
                shutil.copytree(self.build(size), Path(scratch, "home")),
                f"copy_{uuid.uuid4().hex}",
            )
            if self.postgres:
                self.postgres.execute(f"CREATE DATABASE {name} TEMPLATE {size.name} STRATEGY FILE_COPY")
                stack.callback(self.postgres.execute, f"DROP DATABASE {name} WITH (FORCE)")
            yield self._home(folder, name)
