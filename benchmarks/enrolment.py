"""Durable enrolment over HTTP, against a bare handler: python -m benchmarks.enrolment

Both run under the same server, on the same database with the same durability, in alternating rounds.
The target is 0.6 of the bare handler's rate.
"""

import argparse
import threading
import time
from contextlib import closing, nullcontext
from functools import partial
from statistics import median, quantiles
from typing import NamedTuple

from flask import Flask, request
from sqlalchemy import Column, Integer, MetaData, Table, Text, bindparam, insert, select, update

from armwise.app.server import Listener, run_server
from benchmarks.homes import add_database_option, scratch_home
from benchmarks.pressure import PEOPLE, STRATA, cpu_seconds, enrol_while, for_seconds
from tests.support.client import Client, add_operator
from tests.support.postgres import free_port
from tests.support.processes import serving

TARGET = 0.6
_metadata = MetaData()
_users = Table("bare_users", _metadata, Column("token", Text, primary_key=True), Column("name", Text))
_trials = Table("bare_trials", _metadata, Column("id", Text, primary_key=True), Column("enrolled", Integer))
_people = Table("bare_people", _metadata, Column("id", Text, primary_key=True), Column("arm", Integer))
_log = Table(
    "bare_log",
    _metadata,
    Column("sequence", Integer, primary_key=True, autoincrement=False),
    Column("text", Text),
)
_USER = select(_users.c.name).where(_users.c.token == bindparam("token"))
_LOCK = select(_trials.c.enrolled).where(_trials.c.id == bindparam("trial")).with_for_update()
_KNOWN = select(_people.c.arm).where(_people.c.id == bindparam("id"))
_ADD, _RECORD = insert(_people), insert(_log)
_COUNT = update(_trials).where(_trials.c.id == bindparam("trial"))


def bare_app(home):
    app, database = Flask(__name__), home.database()
    engine = database.engine
    one_writer, begin = (
        (threading.Lock(), "BEGIN IMMEDIATE") if database.is_sqlite else (nullcontext(), "BEGIN")
    )
    app.add_url_rule("/healthz", "health", lambda: {})

    @app.post("/api/v1/trials/<trial>/participants")
    def enrol(trial):
        id, token = request.get_json()["id"], request.environ["HTTP_AUTHORIZATION"]
        with one_writer, engine.connect() as connection:
            connection.exec_driver_sql(begin)
            name = connection.execute(_USER, {"token": token}).scalar_one()
            sequence = connection.execute(_LOCK, {"trial": trial}).scalar_one() + 1
            connection.execute(_KNOWN, {"id": id}).first()
            connection.execute(_ADD, {"id": id, "arm": sequence % 3})
            connection.execute(_RECORD, {"sequence": sequence, "text": f"{name} enrolled {id}"})
            connection.execute(_COUNT, {"trial": trial, "enrolled": sequence})
            connection.commit()
        return {"id": id, "sequence": sequence, "arm": sequence % 3}, 201

    return app


def serve_bare(home, token, port):
    """Takes the process over before the `armwise` command would start."""
    with closing(home.database()) as database, database.write() as connection:
        _metadata.create_all(connection)
        connection.execute(insert(_users), {"token": f"Bearer {token}", "name": "operator"})
        connection.execute(insert(_trials), {"id": "t", "enrolled": 0})
    run_server(partial(bare_app, home), Listener("127.0.0.1", port))


class Round(NamedTuple):
    rate: float
    cpu: float  # the server's seconds for each request
    waits: list[float]


def measure(server, token, clients, seconds, people=PEOPLE, trial="t"):
    cpu, started = cpu_seconds(server), time.perf_counter()
    waits = enrol_while(for_seconds(seconds), server.port, token, trial, clients, people)
    elapsed = time.perf_counter() - started
    return Round(len(waits) / elapsed, (cpu_seconds(server) - cpu) / len(waits), waits)


def compare(armwise, bare, token, clients, options, people=PEOPLE, target=TARGET):
    rounds = {armwise: [], bare: []}
    for number in range(options.rounds):
        for server in (armwise, bare) if number % 2 else (bare, armwise):
            rounds[server].append(measure(server, token, clients, options.seconds, people))
    for name, server in (("Armwise", armwise), ("bare", bare)):
        rates, cpus, waits = zip(*rounds[server], strict=True)
        slow = quantiles([wait for some in waits for wait in some], n=100)[-1]
        print(
            f"  {name:8}{median(rates):6.0f} a second, {median(cpus) * 1e3:.2f} ms of CPU, "
            f"p99 {slow * 1e3:.0f} ms"
        )
    pairs = list(zip(rounds[armwise], rounds[bare], strict=True))
    ratios = [ours.rate / theirs.rate for ours, theirs in pairs]
    by_cpu = median(theirs.cpu / ours.cpu for ours, theirs in pairs)
    print(
        f"  ratio {median(ratios):.2f} (rounds {min(ratios):.2f} to {max(ratios):.2f}), by CPU {by_cpu:.2f}; "
        f"the target of {target} is {'met' if median(ratios) >= target else 'MISSED'}",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clients", type=int, nargs="+", default=[1, 16])
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--seconds", type=float, default=1)
    add_database_option(parser)
    options = parser.parse_args()
    for database in options.database:
        with scratch_home(database) as home:
            token, port = add_operator(home), free_port()
            with (
                serving(home, warm=True, port=port, prepare=partial(serve_bare, home, token, port)) as bare,
                serving(home, warm=True) as armwise,
            ):
                Client(armwise, token).start(sample_size=10**6, strata=STRATA, schedule={})
                for clients in options.clients:
                    for server in (armwise, bare):
                        measure(
                            server, token, clients, options.seconds
                        )  # to open connections and fill caches
                    print(f"{database}, clients: {clients}")
                    compare(armwise, bare, token, clients, options)


if __name__ == "__main__":
    main()
