"""The options that describe a scenario, shared by `simulate` and `design`."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from armwise.cli.common import FILE
from armwise.cli.imports import TABLE_OPTIONS, TIME_OPTIONS, with_options

if TYPE_CHECKING:
    from armwise.protocol import Protocol
    from armwise.rehearsal.cases import Cases
    from armwise.rehearsal.population import RealOutcomes
    from armwise.rehearsal.rows import RealRows

_DECIMAL_MARKS = {"point": ".", "comma": ","}


class Numbers(click.ParamType):  # type: ignore[type-arg]
    name = "X,Y,…"

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> list[float]:
        try:
            return [float(part) for part in value.split(",")]
        except ValueError:
            self.fail(f"Give numbers with commas between them, such as 0.3,0.45, not {value!r}.", param, ctx)


class NamedNumbers(Numbers):
    name = "NAME=X,Y,…"

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        name, _, numbers = value.rpartition("=")
        if not name:
            self.fail(f"Give a name and its numbers, such as age=60,12, not {value!r}.", param, ctx)
        return name, super().convert(numbers, param, ctx)


def _by_name(context: click.Context, parameter: click.Parameter, pairs: list[Any]) -> dict[str, list[float]]:
    if len(dict(pairs)) < len(pairs):
        raise click.BadParameter("Give each name once.")
    return dict(pairs)


def _one_by_name(context: click.Context, parameter: click.Parameter, pairs: list[Any]) -> dict[str, float]:
    if any(len(numbers) != 1 for _, numbers in pairs):
        raise click.BadParameter("Give one number for each name, such as dex=0.15.")
    return {name: number for name, (number,) in _by_name(context, parameter, pairs).items()}


def _timetable(context: click.Context, parameter: click.Parameter, path: Path | None) -> Any:
    if path is None:
        return None
    from armwise.protocol.files import read_document

    document = read_document(path)
    if not isinstance(document, dict) or set(document) != {"timetable"}:
        raise click.BadParameter("The file must have one field, `timetable`, which lists the changes.")
    return document["timetable"]


def _visits(context: click.Context, parameter: click.Parameter, days: float | None) -> float | None:
    if days is not None and not 0.01 <= days <= 36_500:
        raise click.BadParameter("Give the days between visits, from 0.01 to 36,500.")
    return days


visit_days_option = click.option(
    "--visit-days",
    type=float,
    callback=_visits,
    metavar="DAYS",
    help="The absence of an event is known only at visits this far apart. [default: at each look]",
)
TRUTH = "The arms' true means in order, or median days to an event, or odds ratios against --levels."
_OPTIONS = [
    click.option(
        "--sd", type=Numbers(), help="A continuous outcome's SD, for all arms or each. [default: 1]"
    ),
    click.option(
        "--distribution", type=click.Choice(["normal", "lognormal"]), help="Of a continuous outcome."
    ),
    click.option(
        "--levels", type=Numbers(), help="An ordinal outcome's chances, lowest first. [default: even]"
    ),
    click.option("--shape", type=float, metavar="K", help="Weibull's, for a time to event. [default: 1]"),
    click.option(
        "--delay-days", type=float, metavar="DAYS", help="Before the arms' hazards begin to differ."
    ),
    click.option(
        "--loss", type=float, metavar="SHARE", help="The share lost to follow-up by follow_up_days."
    ),
    visit_days_option,
    click.option("--correlation", type=float, metavar="R", help="Of the outcome with what is adjusted for."),
    click.option("--early-truth", type=Numbers(), help="Like --truth, for the early outcome."),
    click.option(
        "--early-correlation", type=float, metavar="R", help="Of the early outcome with the main one."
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
    click.option("--arrivals", type=click.Choice(["even", "random"]), help="At that rate. [default: even]"),
    click.option("--start", metavar="YYYY-MM-DD", help="The first day, for a calendar schedule."),
    click.option(
        "--timetable", type=FILE, callback=_timetable, help="A JSON or TOML file of arms to add and close."
    ),
    click.option(
        "--exclude",
        "exclusions",
        type=NamedNumbers(),
        metavar="ARM=SHARE",
        multiple=True,
        callback=_one_by_name,
        help="The share of participants who cannot have this arm.",
    ),
    click.option(
        "--exclusion-correlation", type=float, metavar="R", help="Of being excluded with doing badly."
    ),
    click.option(
        "--effect",
        "effects",
        type=NamedNumbers(),
        multiple=True,
        callback=_by_name,
        help="For a covariate policy: the slope of a number, or of category=level, on each arm.",
    ),
    click.option(
        "--covariate",
        "covariates",
        type=NamedNumbers(),
        multiple=True,
        callback=_by_name,
        help="A number's mean and SD, or the shares of a category's levels. [default: even]",
    ),
    click.option("--data", type=FILE, help="A CSV or .xlsx file of real outcomes to resample, by `arm`."),
    click.option(
        "--seed", default=0, type=click.IntRange(0, 2**53 - 1), metavar="N", help="Fixes the result."
    ),
]


_DATA_OPTIONS = [
    click.option(
        "--outcome", "--value-column", metavar="COLUMN", help="The file's outcomes, if not outcome.name."
    ),
    click.option(
        "--correct-arm", metavar="COLUMN", help="Instead: the outcome is 1 on the arm in this column."
    ),
    click.option("--columns", help="Other headings, as in arm=Group,age=Years."),
    click.option("--codes", help="What the cells mean, as in 1=yes,2=no,9=missing,arm:0=placebo."),
    click.option("--instance", help="Of a repeating instrument: its number, first or last."),
    click.option("--decimal", type=click.Choice(list(_DECIMAL_MARKS)), help="Settles numbers such as 1,234."),
    *TIME_OPTIONS,
    *TABLE_OPTIONS,
]
_OF_THE_FILE = (
    "outcome correct_arm columns codes instance decimal sheet encoding id_column event rejected "
    "days_column contact_column competing_column competing_time_column"
)
_OF_THE_TRUTH = (
    "sd distribution levels shape delay_days correlation early_truth early_correlation exclusion_correlation"
)


def scenario_options(command: Callable[..., Any]) -> Callable[..., Any]:
    return with_options([*_OPTIONS, *_DATA_OPTIONS], command)


def data_options(command: Callable[..., Any]) -> Callable[..., Any]:
    return with_options(_DATA_OPTIONS, command)


def read_data(protocol: "Protocol", data: Path, **options: Any) -> "RealOutcomes | RealRows | Cases":
    """`options` are those of `data_options`."""
    from armwise.rehearsal.sources import read_source

    return read_source(protocol, data, **_as_an_import_has_them(options))


def _as_an_import_has_them(options: dict[str, Any]) -> dict[str, Any]:
    rest = {name: given for name, given in options.items() if name != "decimal"}
    return rest | {"decimal_mark": _DECIMAL_MARKS.get(options["decimal"])}


def truth_in_words(protocol: "Protocol") -> str:
    from armwise.methods.outcomes.interface import kind_of

    kind = kind_of(protocol)
    return f"{kind.wording.mean}s" if kind.only_ratios else "means"


def read_scenarios(
    protocol: "Protocol",
    truths: tuple[list[float], ...],
    data: Path | None,
    **shared: Any,
) -> list[dict[str, Any]]:
    """Keywords of `simulate`: for each set of true means, and for the data file."""
    from armwise.planning.simulation.scenario import with_timetable

    protocol = with_timetable(protocol, shared["timetable"])
    of_file = {name: shared.pop(name) for name in _OF_THE_FILE.split()}
    scenarios = [{"truth": truth, **shared} for truth in truths]
    if data is None:
        if name := next((name for name, given in of_file.items() if given), None):
            raise click.UsageError(
                f"--{name.replace('_', '-')} is one of the options that describe a file. Give it with --data."
            )
        if not truths:
            raise click.UsageError(
                f"Give the {len(protocol.arms)} arms' true {truth_in_words(protocol)} with --truth, "
                "or real outcomes with --data."
            )
        return scenarios
    if truths and protocol.policy.kind.personalised:
        if any([of_file.pop("outcome"), of_file.pop("correct_arm")]):
            raise click.UsageError(
                "With --truth the file gives only covariates. Leave out its outcome's column."
            )
        from armwise.rehearsal.sources import read_participants

        participants = read_participants(protocol, data, **_as_an_import_has_them(of_file))
        return [each | {"participants": participants} for each in scenarios]
    # Beside --truth, what shapes generated outcomes describes that scenario alone.
    own = shared | dict.fromkeys(_OF_THE_TRUTH.split() if truths else ())
    return [*scenarios, _from_file(protocol, own, data, of_file)]


def _from_file(
    protocol: "Protocol", given: dict[str, Any], data: Path, options: dict[str, Any]
) -> dict[str, Any]:
    from armwise.methods.outcomes.interface import kind_of
    from armwise.rehearsal.cases import Cases
    from armwise.rehearsal.rows import RealRows

    real = read_data(protocol, data, **options)
    if real.left_out:
        click.echo(f"Left out {real.left_out:,} rows of {data.name} that have no outcome.", err=True)
    if isinstance(real, RealRows):
        for note in real.notes:
            click.echo(note, err=True)
        return given | {"data": real.columns()}
    if not isinstance(real, Cases):
        return given | {"data": real.by_arm}
    if not protocol.policy.kind.personalised:
        return given | {"data": list(real.means_by_row.T)}
    sd = given["sd"] or (None if kind_of(protocol).fixed_dispersion else real.sds)
    return given | {"participants": real.covariates, "means": real.means_by_row, "sd": sd}
