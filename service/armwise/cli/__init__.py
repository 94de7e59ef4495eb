"""The `armwise` command. Each command imports what it needs only when it runs, so that help is instant."""

import io
import sys

import click

from armwise.cli import audit, clock, imports, operate, plan, protocols, rehearse, restore, selftest, users
from armwise.errors import Refusal


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="armwise")
def armwise() -> None:
    """Adaptive allocation for clinical trials.

    State lives in ARMWISE_HOME. Set ARMWISE_DATABASE_URL to use PostgreSQL.
    """


for module in (rehearse, protocols, plan, operate, clock, users, imports, audit, restore, selftest):
    for command in module.COMMANDS:
        armwise.add_command(command)


def main() -> None:
    """A mistake gets one line on standard error, and exit status 2."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # names may hold characters that the terminal lacks
    try:
        sys.exit(armwise.main(prog_name="armwise", standalone_mode=False))
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        sys.exit(2)
    except click.Abort:
        sys.exit(130)
    except click.ClickException as error:
        mistake = error.format_message()
    except Refusal as error:
        mistake = f"{error} {getattr(error, 'cause', '')}"
    except OSError as error:
        mistake = f"{error.filename}: {error.strerror}" if error.filename else str(error)
    click.echo(f"armwise: {' '.join(mistake.split())}", err=True)
    sys.exit(2)
