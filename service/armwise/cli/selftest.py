"""The command that checks this installation against known answers."""

from datetime import UTC, datetime
from pathlib import Path

import click

from armwise.cli.common import NEW_FILE, require_writable


@click.command()
@click.option("--output", "-o", type=NEW_FILE, help="A new file for the report. By default it is dated.")
def selftest(output: Path | None) -> int:
    """Check this installation against known answers, and write a dated report.

    It uses none of your data, and it is not a validation. The exit status is 1 if a check fails.
    """
    from armwise.selftest import checks, known_answers, small_trial
    from armwise.selftest.report import report, summary

    now = datetime.now(UTC)
    output = output or Path(f"armwise-selftest-{now:%Y%m%dT%H%M%SZ}.md")
    require_writable(output)
    if output.exists():
        raise click.UsageError(f"{output} exists already, and a report never replaces a file.")
    verdicts = []
    for check in (*known_answers.CHECKS, small_trial.CHECK):
        verdicts.append(verdict := checks.run(check))
        click.echo(f"{'passed' if verdict.passed else 'FAILED'}  {check.title}")
    with output.open("x", encoding="utf-8") as file:
        file.write(report(verdicts, now))
    click.echo(f"{summary(verdicts)} The report is {output}.")
    return int(not all(each.passed for each in verdicts))


COMMANDS = [selftest]
