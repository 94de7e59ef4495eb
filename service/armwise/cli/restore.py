"""Commands that bring the service back from a backup."""

import textwrap
from pathlib import Path
from typing import TYPE_CHECKING

import click

from armwise.cli.audit import kept_checkpoints, report_verdicts
from armwise.cli.common import FILE, json_option, print_json

if TYPE_CHECKING:
    from armwise.features.audit.backups import Restoration


@click.command()
@click.argument("backup_file", metavar="BACKUP", type=FILE)
@kept_checkpoints
@click.option("--despite-faults", is_flag=True, help="Restore it even if a trial fails its check.")
@json_option
def restore(backup_file: Path, checkpoints: tuple[Path, ...], despite_faults: bool, as_json: bool) -> int:
    """Check a backup, then unpack it into a new ARMWISE_HOME.

    If it fails a check or is behind a checkpoint, nothing is restored and the exit status is 1.
    Otherwise it goes on as `armwise restored` does.
    """
    from armwise.features.audit import backups
    from armwise.ledger.checkpoint import read_checkpoint
    from armwise.storage.home import Home

    home, kept = Home.from_environment(), [read_checkpoint(path) for path in checkpoints]
    return _report(
        backups.restore(home, backup_file, kept, despite_faults), f"Restored into {home.folder}.", as_json
    )


@click.command()
@kept_checkpoints
@json_option
def restored(checkpoints: tuple[Path, ...], as_json: bool) -> int:
    """Record that the database came from a backup, such as by pg_restore.

    Each trial gets a new secret, and its enrolment is shut until a manager resumes it. Every session and
    token ends but the unblinders'. The exit status is 1 if a check then fails.
    """
    from armwise.features.audit import backups
    from armwise.ledger.checkpoint import read_checkpoint
    from armwise.storage.home import Home

    home, kept = Home.from_environment(), [read_checkpoint(path) for path in checkpoints]
    return _report(backups.restored(home, kept), "The restore is recorded.", as_json)


def _report(restoration: "Restoration", done: str, as_json: bool) -> int:
    verdicts, review = restoration
    ok = all(verdict.ok for verdict in verdicts) and not (review and review.not_recorded)
    if as_json:
        print_json({"ok": ok, "ledgers": verdicts, "restored": review is not None, "review": review})
        return int(not ok)
    report_verdicts(verdicts, as_json=False)
    if review is None:
        click.echo("Nothing was restored. To restore it all the same, give --despite-faults.")
        return 1
    click.echo(f"{done} Whatever was done after the backup is undone, so review these in turn.")
    for number, each in enumerate(review.topics, 1):
        click.echo(
            "\n" + textwrap.fill(f"{number}. {each.topic}. {each.advice}", 100, subsequent_indent="   ")
        )
        click.echo("".join(f"   - {line}\n" for line in each.found), nl=False)
    click.echo("\nThen a manager can resume each trial. See docs/restoring.md.")
    for trial_id in review.not_recorded:
        click.echo(
            f"FAILED. The restore could not be recorded in {trial_id}, so it has no new secret and is "
            "not shut. Let nobody enrol in it until it is repaired and `armwise restored` has been run."
        )
    return int(not ok)


COMMANDS = [restore, restored]
