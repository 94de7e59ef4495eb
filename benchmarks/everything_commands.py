"""A timed run of every command and public function, and of a look."""

import inspect
import json
import subprocess
import time
from functools import partial

import click
import numpy as np

import armwise
from armwise import cli
from armwise.storage.home import Home
from armwise.storage.rosters import Rosters
from benchmarks.installations import BATCH
from benchmarks.sides import Case, Ending, NotTimed, memory
from tests.support.postgres import free_port
from tests.support.processes import Process, Server, command, eventually
from tests.support.protocols import protocol
from tests.support.routes.core import MEETING

_EVERYTHING = ("participants", "trials")
_READS_EVERY = {
    **dict.fromkeys(("check", "backup", "restore", "restored"), _EVERYTHING),
    "replace-key": ("trials",),
    **dict.fromkeys(("verify", "analyse"), ("participants",)),
}


def _file(side, name, text=None):
    path = side.home.folder.parent / f"{side.fresh()}-{name}"
    if text is not None:
        path.write_text(text)
    return path


def _study(side):
    """What is simulated has the side's arms. It has no database, so the other sizes do not enter."""
    return protocol(arms=side.size.protocol()["arms"], sample_size=600, schedule={})


def _truth(side):
    return [0.3] * (side.size.arms - 1) + [0.5]


def _planning(side, *more):
    study = _file(side, "protocol.json", json.dumps(_study(side)))
    return [study, "--truth", ",".join(map(str, _truth(side))), "--json", *more]


def _replay(side):
    rows = "".join(f"{arm['id']},{value}\n" for arm in _study(side)["arms"] for value in (0, 1) * 5)
    return [_planning(side)[0], _file(side, "data.csv", f"arm,responded\n{rows}"), "--json"]


def _bundle(side):
    path = _file(side, "bundle.jsonl")
    with path.open("wb") as file:
        file.writelines(side.user().send("GET", "/trials/t/audit/bundle").response)
    return path


def _backup(side):
    command(side.home, "backup", path := _file(side, "backup"))
    return path


def _import(side, header, rows):
    return ["t", _file(side, "import.csv", "\n".join([header, *rows]))]


_FEW_RUNS, _GRID = ("--runs", 200, "--workers", 1), ("--sample-size", "400,600")
_ABOUT_A_USER = ("token", "link", "revoke", "disable", "remove-second-factor")
_ARGUMENTS = {
    "demo": lambda side: [],
    "replay": _replay,
    "simulate": lambda side: _planning(side, *_FEW_RUNS),
    "simulate, a grid": lambda side: _planning(
        side, *_FEW_RUNS, *_GRID, "--report", _file(side, "grid.html")
    ),
    "design": _planning,
    "section": lambda side: [each for each in _planning(side, *_FEW_RUNS) if each != "--json"],
    "new": lambda side: [_file(side, "new.toml")],
    "schema": lambda side: [],
    "serve": lambda side: [],
    "scheduler": lambda side: ["--heartbeat", _file(side, "heartbeat")],
    "tick": lambda side: [],
    "db upgrade": lambda side: [],
    "user add": lambda side: [side.fresh(), "--role", "auditor"],
    "user grant": lambda side: [side.someone(), "--role", "manager"],
    **{f"user {verb}": lambda side: [side.someone()] for verb in _ABOUT_A_USER},
    "user list": lambda side: [],
    "import outcomes": lambda side: _import(
        side, "id,responded", ["{participant},{value}".format(**row) for row in side.outcomes(side.enrol(5))]
    ),
    "import cohort": lambda side: _import(side, "id,site,sex", [f"{side.fresh()},north,f" for _ in range(5)]),
    "verify": lambda side: [_bundle(side)],
    "check": lambda side: [],
    "clock": lambda side: [],
    "public-key": lambda side: [],
    "backup": lambda side: [_file(side, "backup")],
    "restore": lambda side: [_backup(side)],
    "restored": lambda side: [],
    "replace-key": lambda side: ["--yes"],
    "selftest": lambda side: ["--output", _file(side, "selftest.md")],
}


def _command_names(group=cli.armwise, within=""):
    for name, each in group.commands.items():
        yield from _command_names(each, f"{name} ") if isinstance(each, click.Group) else [within + name]


def _watched(process):
    """A child's own account of its peak would start from this process's, so it is read from outside."""
    peak = 0
    with process:
        while True:
            peak = max(peak, memory(process.process.pid, "VmHWM"))
            try:
                if status := process.process.wait(0.05):
                    raise NotTimed(f"exit status {status}: {process.log[-300:]}")
                return Ending(peak)
            except subprocess.TimeoutExpired:
                continue


def _until(ready, process):
    eventually(lambda: time.sleep(0.1) or ready())
    peak = sum(memory(pid, "VmHWM") for pid in process.members())
    process.process.terminate()
    return _watched(process)._replace(peak=peak)


def _command(name, side):
    home, arguments = side.home, _ARGUMENTS[name](side)
    if name == "serve":
        return lambda: _until((server := Server(home, port=free_port())).is_up, server)
    if name == "scheduler":
        return lambda: _until(arguments[-1].exists, Process(home, name, *arguments))
    if name in ("restored", "replace-key"):  # which end every token, and sign every ledger
        side.scratch.close()
        home = side.scratch.enter_context(side.another_copy())
    if name == "restore":
        home = Home(_file(side, "restored"))
        home.folder.mkdir()
        home.key_file.write_bytes(side.home.key_file.read_bytes())
    return lambda: _watched(Process(home, *name.partition(",")[0].split(), *arguments))


def _features(side):
    return np.random.default_rng(0).normal(size=(side.size.arms, min(side.size.arms, 10)))


_FUNCTIONS = {
    "simulate": lambda side: {"protocol": _study(side), "truth": _truth(side), "runs": 200, "workers": 1},
    "simulate_grid": lambda side: {
        "designs": _study(side),
        "scenarios": [_truth(side)],
        "sample_sizes": [400, 600],
        "runs": 200,
        "workers": 1,
    },
    "design": lambda side: {"protocol": _study(side), "scenarios": [_truth(side)]},
    "statistical_section": lambda side: {"protocol": _study(side)},
    "load_protocol": lambda side: {"given": _study(side)},
    "template": lambda side: {"name": "multi-arm"},
    "analyse": lambda side: {"bundle": _bundle(side)},
    "verify": lambda side: {"bundle": _bundle(side)},
    "optimal_design": lambda side: {"features": _features(side)},
}


def _function(name, side):
    call = partial(getattr(armwise, name), **_FUNCTIONS[name](side))

    def run():
        call()
        return Ending()

    return run


def _look(cold, side):
    """A cold one has to read the whole trial first, as after a restart."""
    side.clinic.tick()
    if (trial := side.trial()).awaiting_committee_since:
        side.user().post(f"/trials/t/looks/{trial.looks}/approve", MEETING)
        side.clinic.tick()
    side.record(side.enrol(BATCH))
    if cold:
        side.clinic.service.rosters = Rosters()

    def look():
        side.clinic.tick()
        assert side.trial().looks == trial.looks + 1, "No look ran."
        return Ending()

    return look


def offered(database):
    """The name of the case that each command and public function must have."""
    # PostgreSQL is backed up and restored with its own programs, and these two commands only say so.
    left_out = () if database == "sqlite" else ("backup", "restore")
    commands = [f"armwise {name}" for name in _command_names() if name not in left_out]
    public = (name for name in armwise.__all__ if inspect.isfunction(getattr(armwise, name)))
    return [*commands, *(f"armwise.{name}()" for name in public)]


def command_cases(database):
    cases = [
        Case(f"armwise.{name}()", partial(_function, name), _READS_EVERY.get(name, ()), 3)
        for name in _FUNCTIONS
    ]
    cases += [
        Case(f"armwise {name}", partial(_command, name), _READS_EVERY.get(name, ()), 3) for name in _ARGUMENTS
    ]
    return [case for case in cases if case.name.partition(",")[0] in offered(database)]


LOOKS = [
    Case(f"a look, {state}", partial(_look, state == "cold"), ("participants",), 3)
    for state in ("cold", "warm")
]
