"""The options that describe a scenario, shared by `simulate` and `design`."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from armwise.cli.common import FILE

if TYPE_CHECKING:
    from armwise.protocol import Protocol

_DECIMAL_MARKS = {"point": ".", "comma": ","}


class Numbers(click.ParamType):  # type: ignore[type-arg]
    name = "X,Y,…"

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> list[float]:
        try:
            return [float(part) for part in value.split(",")]
        except ValueError:
            self.fail(f"Give numbers with commas between them, such as 0.3,0.45, not {value!r}.", param, ctx)


_OPTIONS = [
    click.option(
        "--sd", type=Numbers(), help="A continuous outcome's SD, for all arms or each. [default: 1]"
    ),
    click.option(
        "--distribution", type=click.Choice(["normal", "lognormal"]), help="Of a continuous outcome."
    ),
    click.option(
        "--drift", type=float, metavar="X", help="Moves every mean by X from first to last participant."
    ),
    click.option("--missing", type=float, metavar="SHARE", help="The share of outcomes that is never known."),
    click.option(
        "--accrual",
        type=float,
        metavar="PER_DAY",
        help="Participants a day. Without it, outcomes are in before each look.",
    ),
    click.option(
        "--ramp-days", type=float, metavar="DAYS", help="How long accrual takes to reach that rate."
    ),
    click.option("--start", metavar="YYYY-MM-DD", help="The first day, for a calendar schedule."),
    click.option("--data", type=FILE, help="A CSV or .xlsx file of real outcomes to resample, by `arm`."),
    click.option("--outcome", metavar="COLUMN", help="Its column of outcomes, if not outcome.name."),
    click.option("--sheet", metavar="NAME", help="Its sheet, if a workbook has several that fit."),
    click.option("--decimal", type=click.Choice(list(_DECIMAL_MARKS)), help="Settles numbers such as 1,234."),
    click.option(
        "--seed", default=0, type=click.IntRange(0, 2**53 - 1), metavar="N", help="Fixes the result."
    ),
]


def scenario_options(command: Callable[..., Any]) -> Callable[..., Any]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def read_scenarios(
    protocol: "Protocol",
    truths: tuple[list[float], ...],
    data: Path | None,
    outcome: str | None,
    sheet: str | None,
    decimal: str | None,
    **shared: Any,
) -> list[dict[str, Any]]:
    """Keywords of `simulate`: for each set of true means, and for the data file."""
    scenarios = [{"truth": truth, **shared} for truth in truths]
    if data is None:
        if outcome or sheet or decimal:
            raise click.UsageError("--outcome, --sheet and --decimal describe a file. Give it with --data.")
        if not truths:
            raise click.UsageError(
                f"Give the {len(protocol.arms)} arms' true means with --truth, or real outcomes with --data."
            )
        return scenarios
    from armwise.exchange.tables import read_table_file
    from armwise.rehearsal.population import ARM_COLUMN, real_outcomes

    column = outcome or protocol.outcome.name
    table = read_table_file(data, [ARM_COLUMN, column], sheet)
    real = real_outcomes(protocol, table, column, _DECIMAL_MARKS.get(decimal or ""))
    if real.left_out:
        click.echo(f"Left out {real.left_out:,} rows of {data.name} that have no outcome.", err=True)
    # Beside --truth, these two describe that scenario alone.
    return [
        *scenarios,
        {"data": real.by_arm, **shared} | ({"sd": None, "distribution": None} if truths else {}),
    ]
