"""Commands that rehearse a whole trial."""

from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from armwise.cli.common import FILE, NEW_HTML, json_option, print_json, require_writable
from armwise.cli.scenarios import data_options, read_data, visit_days_option

if TYPE_CHECKING:
    from armwise.rehearsal.trial import RehearsalConfig


def _rate(context: click.Context, parameter: click.Parameter, per_day: float | None) -> float | None:
    if per_day is not None and not 0.001 <= per_day <= 1e6:
        raise click.BadParameter("Give the participants a day, from 0.001 to 1,000,000.")
    return per_day


_seed = click.option(
    "--seed",
    default=1,
    show_default=True,
    type=click.IntRange(0, 2**63 - 1),
    metavar="N",
    help="Fixes the run.",
)
_accrual = partial(click.option, "--accrual", type=float, callback=_rate, metavar="PER_DAY")
_keep = click.option(
    "--keep",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="FOLDER",
    help="Keep the trial and its bundle in this new folder, to use as an ARMWISE_HOME.",
)


@click.command()
@_seed
@_accrual(help="Participants a day. [default: 0.7]")
@_keep
@json_option
@click.option("--serve", is_flag=True, help="Leave a trial half run, and serve it with a link for each role.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(1, 65535), help="For --serve.")
def demo(seed: int, accrual: float | None, keep: Path | None, as_json: bool, serve: bool, port: int) -> int:
    """Run a whole example trial, and show what happened."""
    from armwise.rehearsal.demo import SOURCE, demo_config, usual_gain

    if not serve:
        config = demo_config(seed, accrual)
        return _perform(config, SOURCE, keep, as_json, aside="" if as_json else usual_gain(config))
    if accrual or as_json:
        raise click.UsageError("--serve goes with neither --accrual nor --json.")
    _serve_showcase(seed, keep, port)
    return 0


def _serve_showcase(seed: int, keep: Path | None, port: int) -> None:
    from armwise.app import server
    from armwise.app.factory import create_app
    from armwise.rehearsal.run import own_home
    from armwise.rehearsal.showcase import stage
    from armwise.rehearsal.trial import secret_from
    from armwise.runtime.service import Service

    listener = server.Listener("127.0.0.1", port)
    listener.require_free()
    with own_home(keep) as home:
        links = stage(home, seed)
        click.echo("A blinded trial of generated participants is half run, and a look awaits the committee.")
        click.echo("Each link signs you in with one role. Press Ctrl-C to stop.\n")
        for role, secret in links.items():
            click.echo(f"{role:>12}  http://{listener.address}/set-up/{secret}")
        server.serve(
            lambda: Service.open(home, rehearsal_secret=secret_from(seed)),
            create_app,
            listener,
            with_scheduler=True,
        )


@click.command()
@click.argument("protocol_file", metavar="PROTOCOL", type=FILE)
@click.argument("data", type=FILE)
@_seed
@_accrual(help="Participants a day. Without it, each batch waits for the outcomes of the last.")
@visit_days_option
@click.option(
    "--start", type=click.DateTime(["%Y-%m-%d"]), metavar="YYYY-MM-DD", help="The first day, in UTC."
)
@data_options
@click.option("--report", type=NEW_HTML, metavar="FILE.html", help="Also write the final report.")
@_keep
@json_option
def replay(
    protocol_file: Path,
    data: Path,
    seed: int,
    accrual: float | None,
    visit_days: float | None,
    start: datetime | None,
    report: Path | None,
    keep: Path | None,
    as_json: bool,
    **options: Any,
) -> int:
    """Rehearse a protocol on a finished trial's outcomes.

    DATA is a CSV or .xlsx file with a column `arm` and a column named after the outcome. A time to event
    also has NAME_days. Each participant's outcomes are drawn from the real ones of the assigned arm. Columns
    for further outcomes, strata and covariates are read too. Your own trials are not touched.
    """
    from armwise.protocol import read_protocol
    from armwise.rehearsal.trial import RehearsalConfig

    require_writable(report, protocol_file, data)
    protocol = read_protocol(protocol_file)
    population = read_data(protocol, data, **options)
    source = f"Outcomes are drawn from {population.size:,} participants in {data.name}"
    source += f", leaving out {population.left_out:,} with none." if population.left_out else "."
    config = RehearsalConfig(
        protocol, population, seed, accrual, start and start.replace(tzinfo=UTC), visit_days
    )
    return _perform(config, source, keep, as_json, report)


def _perform(
    config: "RehearsalConfig",
    source: str,
    keep: Path | None,
    as_json: bool,
    report: Path | None = None,
    aside: str = "",
) -> int:
    """The exit status is 1 if the trial's history does not verify."""
    from armwise.rehearsal.run import rehearse

    if as_json:
        summary = rehearse(config, keep, report=report)
        print_json(summary)
    else:
        from armwise.cli.narration import Narrator

        narrator = Narrator(config, source)
        with narrator.progress:
            summary = rehearse(config, keep, narrator.watch, report)
        narrator.conclude(summary, keep, aside)
        if report:
            click.echo(f"The final report is in {report}.")
    return int(not summary.verified)


COMMANDS = [demo, replay]
