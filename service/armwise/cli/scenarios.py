"""The options that describe a scenario, shared by `simulate`, `design` and `section`."""

import math
import re
from collections.abc import Callable
from contextlib import suppress
from decimal import Decimal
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
_MOST_STEPS = 200
_SIZES = re.compile(r" *[1-9]\d{0,8}(:[1-9]\d{0,8}:[1-9]\d{0,8})? *")


class Numbers(click.ParamType):  # type: ignore[type-arg]
    name = "X,Y,…"

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> list[float]:
        try:
            return [float(part) for part in value.split(",")]
        except ValueError:
            self.fail(f"Give numbers with commas between them, such as 0.3,0.45, not {value!r}.", param, ctx)


class Steps(click.ParamType):  # type: ignore[type-arg]
    """Lists of numbers. A number may be FROM:TO:STEP, which gives a list for each step."""

    name = "X,Y,…"

    def convert(
        self, value: str, param: click.Parameter | None, ctx: click.Context | None
    ) -> list[list[float]]:
        try:
            columns = [_steps(part) for part in value.split(",")]
        except ValueError as mistake:
            self.fail(str(mistake), param, ctx)
        count = max(map(len, columns))
        if any(len(column) not in (1, count) for column in columns):
            self.fail("Ranges move together, so give each the same number of steps.", param, ctx)
        return [[column[step % len(column)] for column in columns] for step in range(count)]


def _steps(text: str) -> list[float]:
    """In decimals, so that 0.3:0.5:0.1 ends on 0.5 exactly."""
    if ":" not in text:
        return [float(_number(text))]
    if text.count(":") != 2:
        raise ValueError(f"{text!r} is not a range. Write FROM:TO:STEP, such as 0.35:0.5:0.05.")
    first, last, step = map(_number, text.split(":"))
    if not step:
        raise ValueError(f"The step of {text} is 0. Give a step above 0.")
    if abs(last - first) >= _MOST_STEPS * abs(step):
        raise ValueError(f"{text} gives more than {_MOST_STEPS} values. Take larger steps.")
    count, left = divmod(abs(last - first), abs(step))
    if left:
        raise ValueError(f"Steps of {step} from {first} do not land on {last}. Change the step or the end.")
    return [float(first + index * step.copy_sign(last - first)) for index in range(int(count) + 1)]


def _number(text: str) -> Decimal:
    with suppress(ValueError):
        if math.isfinite(number := float(text)):
            return Decimal(repr(number).removesuffix(".0"))
    raise ValueError(f"{text!r} is not a number. Give numbers with commas between them, such as 0.3,0.45.")


class Sizes(click.ParamType):  # type: ignore[type-arg]
    name = "N,N,…"

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> list[int]:
        parts = value.split(",")
        if all(_SIZES.fullmatch(part) for part in parts):
            try:
                return [int(size) for part in parts for size in _steps(part)]
            except ValueError as mistake:
                self.fail(str(mistake), param, ctx)
        raise click.BadParameter(
            "Give whole numbers without thousands marks, such as 800,1200 or 400:1200:200."
        )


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
    return _only_field(path, "timetable", "the changes")


def _only_field(path: Path, name: str, what: str) -> Any:
    from armwise.protocol.files import read_document

    document = read_document(path)
    if not isinstance(document, dict) or name not in document:
        raise click.BadParameter(f"{path.name} must have one field, `{name}`, which lists {what}.")
    if stray := next((field for field in document if field != name), None):
        raise click.BadParameter(
            f"{path.name} has the field `{stray}` at its top level, where only `{name}` belongs. "
            f"Move it into {what}, or remove it."
        )
    return document[name]


def _listed_in(path: Path) -> list[dict[str, Any]]:
    listed = _only_field(path, "scenarios", "the scenarios")
    if not (listed and isinstance(listed, list) and all(isinstance(each, dict) for each in listed)):
        raise click.BadParameter(f"`scenarios` in {path.name} must list tables, each with its own `truth`.")
    for number, each in enumerate(listed, 1):
        if not each.keys() & {"truth", "data", "means"}:
            raise click.BadParameter(
                f"Scenario {number} in {path.name} has no `truth`. Every scenario needs its own, since "
                "--truth adds further scenarios and does not fill in these."
            )
    return listed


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
_TRUTH_OPTIONS = [
    click.option(
        "--truth",
        type=Steps(),
        multiple=True,
        help="The arms' true means in order, or median days to an event, or odds ratios against --levels. "
        "Repeat it for each scenario, or give a range, as in 0.3,0.35:0.5:0.05.",
    ),
    click.option(
        "--scenarios", type=FILE, help="A JSON or TOML file of scenarios, each with its own settings."
    ),
]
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


def truth_options(command: Callable[..., Any]) -> Callable[..., Any]:
    return with_options(_TRUTH_OPTIONS, command)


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
    truth: tuple[list[list[float]], ...],
    scenarios: Path | None,
    data: Path | None,
    **shared: Any,
) -> list[dict[str, Any]]:
    """Keywords of `simulate`: for each set of true means, for each in the file, and for the data."""
    from armwise.planning.simulation.scenario import with_timetable

    protocol = with_timetable(protocol, shared["timetable"])
    of_file = {name: shared.pop(name) for name in _OF_THE_FILE.split()}
    truths = [
        *({"truth": each} for steps in truth for each in steps),
        *(_listed_in(scenarios) if scenarios else ()),
    ]
    generated = [shared | each for each in truths]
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
        return generated
    if truths and protocol.policy.kind.personalised:
        if any([of_file.pop("outcome"), of_file.pop("correct_arm")]):
            raise click.UsageError(
                "With --truth the file gives only covariates. Leave out its outcome's column."
            )
        from armwise.rehearsal.sources import read_participants

        participants = read_participants(protocol, data, **_as_an_import_has_them(of_file))
        return [each | {"participants": participants} for each in generated]
    # Beside --truth, what shapes generated outcomes describes that scenario alone.
    own = shared | dict.fromkeys(_OF_THE_TRUTH.split() if truths else ())
    return [*generated, _from_file(protocol, own, data, of_file)]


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
