"""A timed run of every command and public function, and of a look."""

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
from benchmarks.sides import Case, Ending, memory
from tests.support.postgres import free_port
from tests.support.processes import Process, Server, command, eventually
from tests.support.protocols import protocol
from tests.support.routes.core import MEETING

_EVERYTHING = ("participants", "trials")
_READS_EVERY = {
    **dict.fromkeys(("check", "backup", "restore", "restored"), _EVERYTHING),
    "verify": ("participants",),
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


_ARGUMENTS = {
    "demo": lambda side: [],
    "replay": _replay,
    "simulate": lambda side: _planning(side, "--runs", 200, "--workers", 1),
    "design": _planning,
    "serve": lambda side: [],
    "scheduler": lambda side: ["--heartbeat", _file(side, "heartbeat")],
    "tick": lambda side: [],
    "db upgrade": lambda side: [],
    "user add": lambda side: [side.fresh(), "--role", "auditor"],
    "user grant": lambda side: [side.someone(), "--role", "manager"],
    **{f"user {verb}": lambda side: [side.someone()] for verb in ("token", "link", "revoke", "disable")},
    "user list": lambda side: [],
    "import outcomes": lambda side: _import(side, "id,responded", [f"{id},1" for id in side.enrol(5)]),
    "import cohort": lambda side: _import(side, "id,site,sex", [f"{side.fresh()},north,f" for _ in range(5)]),
    "verify": lambda side: [_bundle(side)],
    "check": lambda side: [],
    "clock": lambda side: [],
    "public-key": lambda side: [],
    "backup": lambda side: [_file(side, "backup")],
    "restore": lambda side: [_backup(side)],
    "restored": lambda side: [],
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
                return Ending(process.process.wait(0.05), peak)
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
    if name == "restored":  # on a copy, since it ends every token
        command(home := Home(_file(side, "restored")), "restore", _backup(side))
    if name == "restore":
        home = Home(_file(side, "restored"))
        home.folder.mkdir()
        home.key_file.write_bytes(side.home.key_file.read_bytes())
    return lambda: _watched(Process(home, *name.split(), *arguments))


def _features(side):
    return np.random.default_rng(0).normal(size=(side.size.arms, min(side.size.arms, 10)))


_FUNCTIONS = {
    "simulate": lambda side: {"protocol": _study(side), "truth": _truth(side), "runs": 200, "workers": 1},
    "verify": lambda side: {"bundle": _bundle(side)},
    "optimal_design": lambda side: {"features": _features(side)},
}


def _function(name, side):
    call = partial(getattr(armwise, name), **_FUNCTIONS[name](side))
    return lambda: Ending(int(call() is None))


def _look(cold, side):
    """A cold one has to read the whole trial first, as after a restart."""
    side.clinic.tick()
    if (trial := side.trial()).awaiting_committee_since:
        side.user().post(f"/trials/t/looks/{trial.looks}/approve", MEETING)
        side.clinic.tick()
    side.enrol(BATCH)
    if cold:
        side.clinic.service.rosters = Rosters()

    def look():
        side.clinic.tick()
        assert side.trial().looks == trial.looks + 1, "No look ran."
        return Ending()

    return look


def command_cases(database):
    assert set(_command_names()) == set(_ARGUMENTS), "Give each command its arguments."
    assert set(armwise.__all__) == set(_FUNCTIONS), "Give each public function its arguments."
    cases = [
        Case(f"armwise.{name}()", partial(_function, name), _READS_EVERY.get(name, ()), 3)
        for name in _FUNCTIONS
    ]
    names = [
        name for name in _ARGUMENTS if database == "sqlite" or name not in ("backup", "restore", "restored")
    ]
    cases += [
        Case(f"armwise {name}", partial(_command, name), _READS_EVERY.get(name, ()), 3) for name in names
    ]
    return cases


LOOKS = [
    Case(f"a look, {state}", partial(_look, state == "cold"), ("participants",), 3)
    for state in ("cold", "warm")
]
