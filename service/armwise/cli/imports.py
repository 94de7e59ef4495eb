"""Commands that read outcomes and cohorts from files."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from armwise.cli.common import FILE, json_option, opened_service, print_json
from armwise.errors import Refusal

if TYPE_CHECKING:
    from armwise.methods.numerics.arrays import Json
    from armwise.protocol.fields import Strict

Done = TypeVar("Done")
TABLE_OPTIONS = [
    click.option("--sheet", help="In a workbook, the sheet to read."),
    click.option("--encoding", help="Of a text file that is not Unicode, such as windows-1250."),
    click.option("--id-column", help="The column of participants' ids."),
    click.option("--event", help="The event or visit to read, if the file has several."),
    click.option("--rejected", type=click.Choice(["skip", "keep"]), help="Rows that are marked rejected."),
]
TIME_OPTIONS = [
    click.option("--days-column", help="Of a time to event: its days, if not in NAME_days."),
    click.option("--contact-column", help="The last contact, if it is kept apart from the event's time."),
    click.option("--competing-column", help="Who had a competing death."),
    click.option("--competing-time-column", help="When that was, if it is kept apart."),
]
_SHARED = [
    click.argument("trial"),
    click.argument("file", type=FILE),
    click.option("--dry-run", is_flag=True, help="Check everything and record nothing."),
    click.option("--fingerprint", help="A dry run's. The import is refused if its effect would now differ."),
    *TABLE_OPTIONS,
    click.option("--decimal-mark", help="A point or a comma, where 1,234 could be either."),
    json_option,
]


def with_options(options: list[Any], command: Callable[..., Any]) -> Callable[..., Any]:
    for decorate in reversed(options):
        command = decorate(command)
    return command


def _file_command(command: Callable[..., None]) -> Callable[..., None]:
    return with_options(_SHARED, command)


def _time_options(command: Callable[..., None]) -> Callable[..., None]:
    return with_options(TIME_OPTIONS, command)


@click.group("import")
def import_file() -> None:
    """Read outcomes or a cohort from CSV or xlsx, all or nothing.

    With a token in ARMWISE_TOKEN the import is that user's. Otherwise the ledger names the command line.
    """


@import_file.command()
@_file_command
@click.option("--outcome", metavar="NAME", help="An early, secondary or safety outcome, not the main one.")
@click.option("--value-column", help="The column of outcomes.")
@_time_options
@click.option("--date-column", help="In place of days: the dates, if not in NAME_date.")
@click.option("--date-order", type=click.Choice(["dmy", "mdy"]), help="Settles dates such as 01/02/2030.")
@click.option("--codes", help="What the cells mean, as in 1=yes,2=no,9=missing.")
@click.option("--instance", help="Of a repeating instrument: its number, first or last.")
@click.option("--reason", help="Needed to change an outcome that is not pending.")
def outcomes(trial: str, file: Path, as_json: bool, **options: Any) -> None:
    """Record the outcomes in a file."""
    from armwise.features.imports.outcome_files import OutcomeFileOptions, import_outcomes

    done = _run(import_outcomes, OutcomeFileOptions(), trial, file, options, as_json)
    if as_json:
        return print_json(done)
    read_as = done.read_as
    click.echo(f"Ids are from {read_as.id_column!r}, and outcomes from {read_as.value_column!r}.")
    if isinstance(times := read_as.time_columns, dict):
        click.echo(" ".join(f"--{option.replace('_', '-')} is {name!r}." for option, name in times.items()))
    click.echo(
        f"{'Would record' if done.dry_run else 'Recorded'} {done.recorded:,}, of which corrections: "
        f"{done.corrected:,}. Unchanged: {done.unchanged:,}. Skipped: {done.skipped:,}."
    )
    if withdrawn := done.left_withdrawn:
        click.echo(f"Skipped because they have withdrawn: {withdrawn:,}.")
    return _conclude(done.read_as.sheet, done.preview)


@import_file.command()
@_file_command
@click.option("--columns", help="Other headings, as in site=Hospital,sex=Gender.")
@click.option("--codes", help="What the cells mean, as in 1=female,2=male or sex:1=female.")
@click.option("--unusual-ids", type=click.Choice(["keep"]), help="Ids that look like dates or notes.")
def cohort(trial: str, file: Path, as_json: bool, **options: Any) -> None:
    """Enrol the participants in a file, and print each one's arm or code."""
    from armwise.features.imports.cohort_files import CohortFileOptions, import_cohort
    from armwise.runtime.results import plain, present

    done = _run(import_cohort, CohortFileOptions(), trial, file, options, as_json)
    if as_json:
        fields = plain(done)
        return print_json({"items": fields.pop("assignments"), **fields})
    for each in done.assignments:
        click.echo(f"{each.id}\t{each.code or present(each.arm)}")
    verb = "Would enrol" if done.dry_run else "Enrolled"
    click.echo(f"{verb} {done.new:,}. Enrolled before: {done.unchanged:,}.", err=bool(done.assignments))
    if unread := done.read_as.unread_columns:
        click.echo(f"Not recorded, and not used in the draw: {', '.join(map(repr, unread))}.", err=True)
    return _conclude(done.read_as.sheet, done.preview)


def _conclude(sheet: object, preview: object) -> None:
    if isinstance(sheet, str):
        click.echo(f"The sheet {sheet!r} was read.", err=True)
    if fingerprint := getattr(preview, "fingerprint", None):
        click.echo(f"To import just this, give --fingerprint {fingerprint}")


def _run(
    read: Callable[..., Done], schema: "Strict", trial: str, file: Path, options: "Json", as_json: bool
) -> Done:
    from armwise.features.imports.files.limits import LARGEST_FILE_BYTES
    from armwise.runtime.access import system_actor
    from armwise.runtime.authentication import authenticate

    given = schema.read({name: value for name, value in options.items() if value is not None})
    with file.open("rb") as stream:
        content = stream.read(LARGEST_FILE_BYTES + 1)
    with opened_service() as service:
        token = os.environ.get("ARMWISE_TOKEN")
        actor = authenticate(service, token) if token else system_actor("command line", "coordinator")
        try:
            return read(service, actor, trial, content, **given)
        except Refusal as refusal:
            _list_bad_rows(refusal.facts.get("errors", {}), as_json)
            raise


def _list_bad_rows(errors: "Json", as_json: bool) -> None:
    """The one line on standard error has room for only the first few."""
    if errors and as_json:
        print_json({"errors": errors})
    elif errors:
        click.echo("\n".join(f"{row}: {' '.join(messages)}" for row, messages in errors.items()))


COMMANDS = [import_file]
