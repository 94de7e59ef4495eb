"""The command that shows a clock alarm, and ends it."""

from datetime import datetime
from typing import TYPE_CHECKING

import click

from armwise.cli.common import opened_service, operator

if TYPE_CHECKING:
    from armwise.features.audit.clock import ClockState


@click.command()
@click.option(
    "--confirm",
    "today",
    type=click.DateTime(["%Y-%m-%d"]),
    metavar="YYYY-MM-DD",
    help="Today's date, from another source than this machine. It must match the clock.",
)
def clock(today: datetime | None) -> int:
    """Say whether the date is in doubt, and what confirming it would do.

    The exit status is 1 while it is in doubt.
    """
    from armwise.features.audit.clock import confirm_date, inspect_clock

    with opened_service() as service:
        found = inspect_clock(service)
        click.echo(f"The clock says {found.now:%Y-%m-%d %H:%M} UTC.")
        if not (found.leapt or found.ledgers_ahead):
            click.echo("The date is not in doubt, so there is nothing to confirm.")
            return 0
        if today:
            found = confirm_date(service, operator(), today.date())
    click.echo("\n".join(_effects(found, done=today is not None)))
    if not today:
        click.echo("If the clock is wrong, set it. If it is right, run `armwise clock --confirm YYYY-MM-DD`.")
    return int(not today)


def _effects(found: "ClockState", done: bool) -> list[str]:
    lines = []
    if found.leapt:
        effect = "The date is confirmed, so" if done else "Once the date is confirmed,"
        lines.append(f"The service last ran on {found.last_ran_at:%Y-%m-%d}. {effect} it goes by this clock.")
    effect = "A new entry has put it back." if done else "Confirming puts it back, by an entry that stays."
    for trial, last in sorted(found.ledgers_ahead.items()):
        lines.append(f"The ledger of {trial or 'the users'} had reached {last:%Y-%m-%d}. {effect}")
    return lines


COMMANDS = [clock]
