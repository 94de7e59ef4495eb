"""A report's tables of who was enrolled: by site, at baseline, and through the trial."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from itertools import compress
from typing import Any, NamedTuple

import numpy as np

from armwise.features.results.baselines import Baselines
from armwise.features.results.endings import size_by
from armwise.features.results.reports.wording import NOTHING, ReportTable, day, decimal, places_for, share
from armwise.ledger import records
from armwise.ledger.entry import ReadableEntry
from armwise.methods.numerics.arrays import Flags, Integers
from armwise.protocol import Protocol
from armwise.trial.analysis.findings import ArmResult
from armwise.trial.analysis.summaries import OutcomeSummary
from armwise.trial.roster import Roster, from_microseconds, to_microseconds

_RECENT = timedelta(days=90)
_MOST_LEVELS = 50


class ArmFlow(NamedTuple):
    """One column of the CONSORT diagram."""

    name: str
    allocated: int
    lost: int
    awaited: int
    with_outcome: int
    analysed: int | None


def recruitment_table(
    protocol: Protocol, known: Baselines, assigned_at: Integers, events: list[ReadableEntry], as_of: datetime
) -> ReportTable | None:
    """Without `site_targets`, each of the protocol's sites has an equal part of the sample size."""
    changes = [each.details["change"] for each in events if each.action == records.AMENDED]
    if not (sites := [*protocol.sites, *(each["add_site"] for each in changes if "add_site" in each)]):
        return None
    size, stated = size_by(protocol, events), protocol.site_targets
    targets = stated or dict.fromkeys(protocol.sites, -(-size // len(protocol.sites)))
    times: dict[str | None, list[int]] = {site: [] for site in sites}
    for site, time in zip(known.sites, assigned_at.tolist(), strict=True):
        times.setdefault(site, []).append(time)

    def row(name: str, own: list[int], target: int | None) -> list[str]:
        recent = sum(time > to_microseconds(as_of - _RECENT) for time in own)
        against = [f"{target:,}", f"{len(own) / target:.0%}"] if target else [NOTHING] * 2
        ends = [day(from_microseconds(own[end])) if own else NOTHING for end in (0, -1)]
        return [name, f"{len(own):,}", *against, f"{recent:,}", *ends]

    header = [
        "Site",
        "Enrolled",
        "Target" if stated else "Equal part",
        "Reached",
        f"In the last {_RECENT.days} days",
    ]
    rows = [row(site, times[site], targets.get(site)) for site in sites]
    return ReportTable([*header, "First", "Latest"], [*rows, row("All sites", assigned_at.tolist(), size)])


def by_arm(protocol: Protocol, roster: Roster) -> dict[str, Flags]:
    groups = {arm.name: roster.randomised & (roster.arm == index) for index, arm in enumerate(protocol.arms)}
    return groups | {"All arms": roster.randomised}


def baseline_table(protocol: Protocol, known: Baselines, groups: Mapping[str, Flags]) -> ReportTable | None:
    """It has no tests, since any difference between randomised groups is chance."""
    rows = [["Participants", *(f"{int(each.sum()):,}" for each in groups.values())]]
    facts: list[tuple[str, Sequence[str], list[Any]]] = [
        *((name, levels, known.strata) for name, levels in protocol.strata.items()),
        *((name, each.levels or (), known.covariates) for name, each in protocol.covariates.items()),
    ]
    for name, levels, source in facts:
        values = [each.get(name) for each in source]
        columns = [list(compress(values, members)) for members in groups.values()]
        rows += _of_levels(name, levels, columns) if levels else _of_numbers(name, values, columns)
        if None in values:
            rows.append([f"{name}: not known", *(share(own.count(None), len(own)) for own in columns)])
    return ReportTable(["At baseline", *groups], rows) if facts else None


def _of_levels(name: str, levels: Sequence[str], columns: list[list[Any]]) -> Iterator[list[str]]:
    counts = [Counter(own) for own in columns]
    groups = {level: [level] for level in levels[:_MOST_LEVELS]}
    if rest := list(levels[_MOST_LEVELS:]):
        groups[f"the other {len(rest):,} levels"] = rest
    for label, members in groups.items():
        yield [
            f"{name}: {label}",
            *(share(sum(own[each] for each in members), own.total()) for own in counts),
        ]


def _of_numbers(name: str, values: list[Any], columns: list[list[Any]]) -> Iterator[list[str]]:
    everyone, *known = (
        np.array([each for each in own if each is not None], float) for own in (values, *columns)
    )
    places = places_for(float(everyone.std()) if len(everyone) else 0.0)

    def mean(own: Any) -> str:
        return f"{decimal(own.mean(), places)} ({decimal(own.std(ddof=1) if len(own) > 1 else None, places)})"

    def median(own: Any) -> str:
        return "{1} ({0} to {2})".format(
            *(decimal(each, places) for each in np.quantile(own, (0.25, 0.5, 0.75)))
        )

    for label, cell in (("mean (SD)", mean), ("median (quartiles)", median)):
        yield [f"{name}: {label}", *(cell(own) if len(own) else NOTHING for own in known)]


def completeness_table(protocol: Protocol, roster: Roster, as_of: datetime) -> ReportTable:
    """Of those whose follow-up has ended, so that people who are not yet due do not count as gaps."""
    groups, rows = by_arm(protocol, roster), []
    for index, outcome in enumerate(protocol.outcomes):
        own, due = roster.for_outcome(index), np.arange(len(roster)) < roster.followed_up(outcome, as_of)
        if outcome.timed:
            states = {"heard of": own.has("recorded"), "never heard of": own.has("pending")}
            due = np.ones(len(roster), bool)
        else:
            states = {"due": due, "recorded": own.has("recorded"), "overdue": own.has("pending")}
        for label, state in (
            states | {"missing or withdrawn": own.has("missing") | own.has("withdrawn")}
        ).items():
            parts = [(int((each & due & state).sum()), int((each & due).sum())) for each in groups.values()]
            cells = (f"{part:,}" if label == "due" else share(part, whole) for part, whole in parts)
            rows.append([f"{outcome.name}: {label}", *cells])
    return ReportTable(["Outcome", *groups], rows)


def flow(protocol: Protocol, main: OutcomeSummary, results: Sequence[ArmResult]) -> list[ArmFlow]:
    """The control's number analysed is that of its largest comparison."""
    analysed = {arm.id: arm.n for arm in results}
    if protocol.control and results:
        analysed[protocol.control] = max(arm.control_n or 0 for arm in results)
    return [
        ArmFlow(arm.name, own.randomised, own.missing, own.awaited, own.n, analysed.get(arm.id))
        for arm, own in zip(protocol.arms, main.arms, strict=True)
    ]
