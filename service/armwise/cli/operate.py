"""Commands that run and look after the service."""

import os
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

import click

from armwise.cli.common import contents, json_option, opened_service, operator, print_json

if TYPE_CHECKING:
    from armwise.app.server import Listener


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(1, 65535))
@click.option("--workers", default=1, show_default=True, type=click.IntRange(1, 64), help="Server processes.")
@click.option("--no-scheduler", is_flag=True, help="Leave looks to `armwise scheduler` or `armwise tick`.")
@click.option(
    "--proxies",
    default=0,
    type=click.IntRange(0, 8),
    help="How many proxies stand in front, to be believed about a caller's address.",
)
def serve(host: str, port: int, workers: int, no_scheduler: bool, proxies: int) -> None:
    """Serve the API and the console, with the scheduler inside."""
    from armwise.scratch import scratch_folder

    with ExitStack() as stack:
        if workers > 1:
            # Workers add up their metrics in this folder, whose name the library reads at import.
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = str(stack.enter_context(scratch_folder("metrics")))
        from armwise.app import server
        from armwise.app.factory import create_app
        from armwise.features.accounts.provider import Provider
        from armwise.runtime.service import Service
        from armwise.storage.home import Home

        Provider.from_environment()  # so that a mistake shows now, and not at a sign-in
        listener = server.Listener(host, port, workers, proxies)
        _announce(listener)
        server.serve(lambda: Service.open(Home.from_environment()), create_app, listener, not no_scheduler)


def _announce(listener: "Listener") -> None:
    from armwise.features.accounts.users import list_users

    with opened_service() as service:
        has_users = bool(list_users(service, operator(), limit=1).items)
    listener.require_free()
    url = f"http://{listener.address}"
    click.echo(f"Armwise is serving on {url}. The API is described at /api/docs.", err=True)
    if not has_users:
        commands = f"  armwise user add NAME --role admin\n  armwise user link NAME --url {url}"
        click.echo(
            f"There are no users yet. Make the first admin, and a link to sign in with:\n{commands}", err=True
        )


@click.command("scheduler")
@click.option(
    "--heartbeat",
    type=click.Path(dir_okay=False, path_type=Path),
    help="A file to touch after each reading of the schedule, for a health check.",
)
def run_scheduler(heartbeat: Path | None) -> None:
    """Run looks as they fall due, until stopped."""
    import signal
    import threading

    from armwise import scheduler
    from armwise.logs import log

    stop = threading.Event()
    for stopping in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stopping, lambda *_: stop.set())
    with opened_service() as service:
        if heartbeat:
            heartbeat.touch()  # in the loop, a wrong path would pass for an outage
        log.info("the scheduler has started")
        scheduler.run(service, stop, heartbeat.touch if heartbeat else lambda: None)


@click.command()
@json_option
def tick(as_json: bool) -> int:
    """Run every look that is due, then exit.

    The exit status is 1 if the date is in doubt, or if a trial failed. The others are still attended to.
    """
    from armwise import scheduler

    with opened_service() as service:
        results, alarms = scheduler.tick(service), service.clock_alarms()
    if as_json:
        print_json({"trials": results})
    for each in () if as_json else results:
        for event in [f"failed ({each.failure})"] if each.failure else each.events:
            click.echo(f"{each.trial}: {event}")
    for ledger, alarm in alarms.items():
        click.echo(f"armwise: {f'{ledger}: ' if ledger else ''}{alarm}", err=True)
    return int(bool(alarms) or any(each.failure for each in results))


@click.group()
def db() -> None:
    """Look after the database."""


@db.command()
def upgrade() -> None:
    """Set up the database, or bring its schema up to date."""
    from armwise.storage import times
    from armwise.storage.home import Home
    from armwise.storage.schema import REVISION

    home = Home.from_environment()
    home.upgrade()
    with opened_service() as service:
        with service.database.write() as connection:
            times.note_first_run(connection, service.clock())
        click.echo(
            f"The database is at schema {REVISION}. It is {home.whereabouts}, with {contents(service)}. "
            f"The clock says {service.clock():%Y-%m-%d}. If that is wrong, set it and run `armwise clock`."
        )


COMMANDS = [serve, run_scheduler, tick, db]
