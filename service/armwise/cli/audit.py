"""Commands that prove a history and keep it safe."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from armwise.cli.common import (
    FILE,
    contents,
    json_option,
    opened_service,
    operator,
    print_json,
    require_writable,
)

if TYPE_CHECKING:
    from armwise.features.audit.stored_chain import Verdict

kept_checkpoints = click.option(
    "--checkpoint",
    "checkpoints",
    type=FILE,
    multiple=True,
    help="A checkpoint that was kept elsewhere. May be repeated.",
)


@click.command()
@click.argument("bundle", type=FILE)
@click.option(
    "--public-key", metavar="HEX", help="The service's key, which you got by another way than the bundle."
)
@click.option("--checkpoint", type=FILE, help="An earlier checkpoint that you kept.")
@json_option
def verify(bundle: Path, public_key: str | None, checkpoint: Path | None, as_json: bool) -> int:
    """Check an exported history. No database is needed.

    The exit status is 0 if it holds, 1 if it does not, and 2 if the file cannot be read as a bundle.
    """
    from armwise.ledger import verifier

    result = verifier.verify(bundle, public_key, checkpoint)
    if as_json:
        print_json(result)
    elif result.failure and result.failure.unreadable:
        click.echo(f"This bundle cannot be read, so its history was not checked.\n{result.failure}")
    elif result.failure:
        restored = result.failure.restored
        verdict = "was restored from a backup, and lacks your checkpoint" if restored else "does NOT hold"
        click.echo(f"The history {verdict}.\n{result.failure}")
    else:
        click.echo(f"The history of {result.trial} holds.")
        for heading, lines in (
            ("Proved", result.proved),
            ("Not proved", result.not_proved),
            ("Note", result.remarks),
        ):
            if lines:
                click.echo(f"\n{heading}:" + "".join(f"\n  - {line}" for line in lines))
        click.echo(
            "\nThe bundle's last line is its checkpoint. Keep it, to give with --checkpoint next time."
        )
    return 2 if result.failure and result.failure.unreadable else int(not result.ok)


@click.command()
@kept_checkpoints
@json_option
def check(checkpoints: tuple[Path, ...], as_json: bool) -> int:
    """Check every ledger, and the live tables and credentials against it.

    The exit status is 1 if anything disagrees, the database is behind a checkpoint, or the date is in doubt.
    """
    from armwise.features.audit.integrity import check_installation, with_clock_alarms
    from armwise.ledger.checkpoint import read_checkpoint
    from armwise.storage.home import Home

    kept, home = [read_checkpoint(path) for path in checkpoints], Home.from_environment()
    home.require_database()
    with opened_service() as service:
        failed = report_verdicts(with_clock_alarms(service, check_installation(service, kept)), as_json)
        if not (as_json or failed):
            click.echo(f"Checked {home.whereabouts}, with {contents(service)}.")
    return failed


@click.command("public-key")
def show_public_key() -> None:
    """Print the key that checkpoints are verified with."""
    with opened_service() as service:
        click.echo(service.keys.public_key)


@click.command("replace-key")
@click.option(
    "--prepare", is_flag=True, help="Only add the new key to the file, to be copied to each replica."
)
@click.option("--yes", is_flag=True, help="Do not ask first.")
def replace_key(prepare: bool, yes: bool) -> None:
    """Replace the key, and give each trial under way a new secret.

    It is safe while the service runs.
    """
    from armwise.features.audit import key_replacement
    from armwise.storage.home import Home

    (home := Home.from_environment()).require_database()
    if not (prepare or yes):
        click.echo(
            "Every trial under way gets a new secret for its later draws, and auditors will need the new "
            "public key. This cannot be undone. A replica with its own copy of the key file must get the "
            "new key first: see --prepare."
        )
        click.confirm(f"Replace the key of {home.whereabouts}?", abort=True)
    with opened_service() as service:
        try:
            key_replacement.prepare_key(service)
        except OSError as error:
            raise click.ClickException(f"{home.key_file} cannot be written: {error.strerror}.") from None
        if prepare:
            click.echo(f"Copy {home.key_file} to each replica. Then run this again, without --prepare.")
            return
        public_key = key_replacement.replace_key(service, operator())
    click.echo(f"The key is replaced. Back up {home.key_file} now, and give auditors this public key:")
    click.echo(public_key)


@click.command()
@click.argument("destination", type=click.Path(dir_okay=False, path_type=Path))
def backup(destination: Path) -> None:
    """Copy the SQLite database and the key into one file.

    It is safe while the service runs.
    """
    import sqlite3

    from armwise.features.audit.backups import back_up
    from armwise.storage.home import Home

    home = Home.from_environment()
    require_writable(destination)
    try:
        back_up(home, destination)
    except (OSError, sqlite3.Error) as error:
        raise click.ClickException(
            f"No backup was made: {getattr(error, 'strerror', None) or error}. Check that "
            f"{destination.absolute().parent} can be written to, with room for twice the database, "
            "and that no limit on the size of a file is in the way."
        ) from None
    click.echo(
        f"Backed up to {destination}, from {home.whereabouts}. "
        "It holds the key, so it can unblind and predict: guard it."
    )


def report_verdicts(verdicts: list["Verdict"], as_json: bool) -> int:
    ok = all(verdict.ok for verdict in verdicts)
    if as_json:
        print_json({"ok": ok, "ledgers": verdicts})
    for verdict in () if as_json else verdicts:
        finding = (
            f"{verdict.entries:,} entries, all in order." if verdict.ok else f"FAILED. {verdict.problem}"
        )
        click.echo(f"{verdict.trial or '(users)'}: {finding}")
    return int(not ok)


COMMANDS = [verify, check, show_public_key, replace_key, backup]
