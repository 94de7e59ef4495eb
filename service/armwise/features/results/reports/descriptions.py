"""The parts of a report that describe an outcome by arm, and decide nothing."""

from collections.abc import Callable
from typing import NamedTuple

from armwise.charts.drawing import Chart
from armwise.features.results.reports.outcome_charts import (
    MOST_IN_ONE_PANEL,
    ArmCurve,
    ArmLevels,
    level_charts,
    time_charts,
)
from armwise.features.results.reports.wording import (
    NOTHING,
    ReportTable,
    decimal,
    places_for,
    share,
    span,
)
from armwise.methods.outcomes.interface import OutcomeKind, kind_of
from armwise.protocol import Protocol
from armwise.runtime.results import ABSENT, present
from armwise.trial.analysis.summaries import ArmSummary, OutcomeSummary, reference_of
from armwise.trial.analysis.time_summaries import AtRisk, Figure, TimeSummary

_NOT_REACHED = "NR"
_EARLY = (
    "“Already” is of those whose follow-up goes on. They are kept out of the other figures, since an event "
    "is reported sooner than its absence."
)


class Exhibit(NamedTuple):
    """Charts or a table, with what a reader needs to be told of them."""

    note: str
    table: ReportTable | None = None
    charts: tuple[Chart, ...] = ()


class Description(NamedTuple):
    summary: OutcomeSummary
    outcome: OutcomeKind
    exhibits: list[Exhibit]


def describe(protocol: Protocol, index: int, summary: OutcomeSummary) -> Description:
    """Only the outcomes on which something is decided are drawn, since there may be sixty others."""
    outcome, drawn = kind_of(protocol, index), index <= protocol.steering_index
    names = [arm.name for arm in protocol.arms]
    if not any(arm.n or arm.early_events for arm in summary.arms):
        exhibits = [Exhibit("None of these outcomes counts yet.")]
    elif outcome.timed:
        exhibits = _of_times(outcome, names, summary.arms, reference_of(protocol), drawn)
    elif outcome.answers and not outcome.answered_yes_or_no:
        exhibits = _of_levels(outcome, names, summary.arms, drawn)
    else:
        figures = _events(summary.arms) if outcome.answers else _measurements(summary.arms)
        exhibits = [_beside_the_counts(names, summary.arms, figures)]
    return Description(summary, outcome, exhibits)


def _beside_the_counts(names: list[str], arms: list[ArmSummary], figures: dict[str, list[str]]) -> Exhibit:
    columns = {"Arm": names, "Outcomes": [f"{arm.n:,}" for arm in arms], **figures, **_left_out(arms)}
    if early := any(arm.early_events for arm in arms):
        columns["Awaited, with an event already"] = [f"{present(arm.early_events):,}" for arm in arms]
    if any(arm.early_total for arm in arms):
        columns["Their episodes already"] = [f"{present(arm.early_total):,}" for arm in arms]
    return Exhibit(_EARLY if early else "", ReportTable.of(columns))


def _left_out(arms: list[ArmSummary]) -> dict[str, list[str]]:
    counts = {"Missing": [arm.missing for arm in arms], "Awaited": [arm.awaited for arm in arms]}
    return {name: [f"{n:,}" for n in by_arm] for name, by_arm in counts.items() if any(by_arm)}


def _events(arms: list[ArmSummary]) -> dict[str, list[str]]:
    return {"Events (rate)": [share(present(arm.levels)[-1].n, arm.n) if arm.n else NOTHING for arm in arms]}


def _measurements(arms: list[ArmSummary]) -> dict[str, list[str]]:
    places, is_count = places_for(max(present(arm.sd) or 0 for arm in arms)), arms[0].total is not ABSENT

    def number(value: float | None) -> str:
        return decimal(value, places)

    def quartiles(arm: ArmSummary) -> str:
        low, median, high = (f"{each:,g}" if is_count else number(each) for each in arm.quartiles or ())
        return f"{median} ({low} to {high})"

    columns: dict[str, Callable[[ArmSummary], str]] = {}
    if is_count:
        columns["With any"] = lambda arm: share(present(arm.with_any), arm.n)
        columns["Episodes"] = lambda arm: f"{present(arm.total):,}"
    columns["Mean (SD)"] = lambda arm: f"{number(present(arm.mean))} ({number(present(arm.sd))})"
    columns["Median (quartiles)"] = quartiles
    if arms[0].geometric_mean is not ABSENT:
        columns["Geometric mean"] = lambda arm: number(present(arm.geometric_mean))
    return {name: [cell(arm) if arm.n else NOTHING for arm in arms] for name, cell in columns.items()}


def _of_levels(outcome: OutcomeKind, names: list[str], arms: list[ArmSummary], drawn: bool) -> list[Exhibit]:
    by_level = zip(*(present(arm.levels) for arm in arms), strict=True)
    columns = {
        # In quotes, since a level may have the name of another column.
        f"“{level}”" if isinstance(level := counts[0].level, str) else f"Level {level}": [
            f"{each.n:,} ({each.n / arm.n:.0%})" if each.n else "0"
            for each, arm in zip(counts, arms, strict=True)
        ]
        for counts in by_level
    }
    bars = [ArmLevels(name, present(arm.levels)) for name, arm in zip(names, arms, strict=True) if arm.n]
    caption = (
        "Each arm's outcomes by level, lowest on the left, with their number in brackets. Darker is worse. "
        "A bar pools the periods in which its arm was open."
    )
    charts = tuple(level_charts(bars, outcome.sign > 0)) if drawn else ()
    return [*([Exhibit(caption, charts=charts)] if charts else []), _beside_the_counts(names, arms, columns)]


def _of_times(
    outcome: OutcomeKind, names: list[str], arms: list[ArmSummary], reference: int, drawn: bool
) -> list[Exhibit]:
    times, rising = [present(arm.times) for arm in arms], outcome.sign < 0
    exhibits = [_medians(outcome, names, arms, times), *_differences(outcome, names, times, names[reference])]
    if not drawn:
        return exhibits
    every = list(map(ArmCurve, names, times))
    curves = [curve for curve, arm in zip(every, arms, strict=True) if arm.n]
    against = every[reference] if arms[reference].n else None
    caption = (
        "Cumulative incidence, as one minus the Kaplan-Meier curve." if rising else "Kaplan-Meier curves."
    )
    caption += " Any bands are 95% limits for one day at a time (Greenwood)."
    if against and len(curves) > MOST_IN_ONE_PANEL:
        caption += f" The dashed line is {against.name}."
    caption += " A curve pools the periods in which its arm was open."
    if any(each.follow_up.event_free_so_far or each.follow_up.not_yet_seen for each in times):
        caption += " While contacts lag behind events, the curves overstate the chance of the event."
    charts = tuple(time_charts(curves, against, rising))
    return [*([Exhibit(caption, charts=charts)] if charts else []), _by_day(every, rising), *exhibits]


def _by_day(arms: list[ArmCurve], rising: bool) -> Exhibit:
    def cell(point: AtRisk) -> str:
        chance = point.event_free
        return NOTHING if chance is None else f"{1 - chance if rising else chance:.0%} ({point.n:,})"

    header = ["Arm", *(f"Day {point.day:,g}" for point in arms[0].times.at_risk)]
    state = "who had had the event" if rising else "free of the event"
    return Exhibit(
        f"The estimated share {state} by each day, with the number at risk in brackets.",
        ReportTable(header, [[arm.name, *map(cell, arm.times.at_risk)] for arm in arms]),
    )


def _medians(
    outcome: OutcomeKind, names: list[str], arms: list[ArmSummary], times: list[TimeSummary]
) -> Exhibit:
    def median(found: Figure) -> str:
        middle, *limits = (
            _NOT_REACHED if day is None else f"{day:,g}" for day in (found.estimate, *(found.interval or ()))
        )
        return f"{middle} ({' to '.join(limits)})" if limits else middle

    columns = {
        "Arm": names,
        "Counted": [f"{arm.n:,}" for arm in arms],
        "Events": [f"{each.events:,}" for each in times],
    }
    if any(each.competing_deaths for each in times):
        heading = "Of which competing deaths" if outcome.sign > 0 else "Competing deaths"
        columns[heading] = [f"{each.competing_deaths:,}" for each in times]
    medians = columns["Median days (95%)"] = [median(each.median) for each in times]
    if until := next((each.restricted_mean.days for each in times if each.restricted_mean), None):
        columns[f"Restricted mean to day {until:,.0f} (95%)"] = [
            _days(each.restricted_mean, until) for each in times
        ]
    note = "A restricted mean is the mean number of days without the event, up to the day given."
    if any(_NOT_REACHED in each for each in medians):
        note += f" {_NOT_REACHED} means not reached."
    return Exhibit(note, ReportTable.of(columns))


def _differences(
    outcome: OutcomeKind, names: list[str], times: list[TimeSummary], reference: str
) -> list[Exhibit]:
    rows = [
        [
            name,
            f"{found.n:,} and {found.reference_n:,}",
            f"{found.days:,.0f}",
            *(decimal(mean, _places(found.days)) for mean in (found.mean, found.reference_mean)),
            _days(found, found.days),
        ]
        for name, each in zip(names, times, strict=True)
        if (found := each.restricted_mean_difference)
    ]
    header = [
        "Arm",
        "Compared",
        "Up to day",
        "Restricted mean",
        f"On {reference}",
        "Difference in days (95%)",
    ]
    note = (
        f"Each arm less {reference}, among participants randomised at the same time. "
        f"{'Above' if outcome.sign > 0 else 'Below'} 0 favours the arm. These hold even if hazards cross, "
        "but allow for no look and no other arm, so they decide nothing."
    )
    return [Exhibit(note, ReportTable(header, rows))] if rows else []


def _places(until: float) -> int:
    return int(until < 400)


def _days(found: Figure | None, until: float) -> str:
    def number(days: float | None) -> str:
        return decimal(days, _places(until))

    if found is None:
        return NOTHING
    return number(found.estimate) + (f" ({span(found.interval, number)})" if found.interval else "")
