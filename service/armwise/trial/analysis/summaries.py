"""Each of a trial's outcomes, described by arm. Nothing here decides anything."""

from datetime import datetime
from typing import Any, cast

import numpy as np
from msgspec import UNSET, Struct, UnsetType

from armwise.methods.numerics.arrays import Floats
from armwise.methods.outcomes.interface import OutcomeKind, kind_of
from armwise.protocol import Protocol
from armwise.trial.analysis.time_summaries import TimeSummary, summarise_times
from armwise.trial.facts import MISSING, RECORDED, WITHDRAWN
from armwise.trial.roster import Roster


class LevelCount(Struct, frozen=True):
    level: int | float | str
    n: int


class ArmSummary(Struct, frozen=True):
    id: str
    randomised: int
    n: int  # who are described
    missing: int  # of the rest: declared missing, or withdrawn
    awaited: int  # the others
    # Of the awaited: those whose follow-up goes on, but who have had an event already.
    early_events: int | UnsetType = UNSET
    levels: list[LevelCount] | UnsetType = UNSET  # where there are only a few values
    # Of a measurement or a count.
    mean: float | UnsetType | None = UNSET
    sd: float | UnsetType | None = UNSET
    quartiles: list[float] | UnsetType | None = UNSET
    geometric_mean: float | UnsetType | None = UNSET
    # Of a count.
    total: int | UnsetType = UNSET
    with_any: int | UnsetType = UNSET
    early_total: int | UnsetType = UNSET
    times: TimeSummary | UnsetType = UNSET


class OutcomeSummary(Struct, frozen=True):
    name: str
    role: str  # main, early, secondary or safety
    type: str
    better: str
    arms: list[ArmSummary]


def reference_of(protocol: Protocol) -> int:
    """The arm against which the others are described."""
    return protocol.control_index or 0


def summarise(protocol: Protocol, roster: Roster, as_of: datetime, final: bool) -> list[OutcomeSummary]:
    """In the order of the protocol's `outcomes`. Once `final`, the main one waits for no follow-up."""
    roles = ["main"]
    roles += [field.partition("_")[0] for field, held in protocol.further_outcomes.items() for _ in held]
    return [
        OutcomeSummary(
            outcome.name,
            role,
            outcome.type,
            outcome.better,
            _by_arm(
                protocol, kind_of(protocol, index), roster.for_outcome(index), as_of, final and not index
            ),
        )
        for index, (outcome, role) in enumerate(zip(protocol.outcomes, roles, strict=True))
    ]


def _by_arm(
    protocol: Protocol, outcome: OutcomeKind, roster: Roster, as_of: datetime, final: bool
) -> list[ArmSummary]:
    arms = [roster.randomised & (roster.arm == arm) for arm in range(len(protocol.arms))]
    recorded, lost = roster.has(RECORDED), roster.has(MISSING) | roster.has(WITHDRAWN)
    figures: list[dict[str, Any]]
    if outcome.timed:
        # Someone who has not been heard of is still awaited, unless their assignment counts as a contact.
        counted, described = roster.counted(outcome, as_of), roster.randomised & ~np.isnan(roster.days)
        described[counted.sequence - 1] |= cast(Floats, counted.days) > 0
        times = summarise_times(
            outcome, roster, counted, described, as_of, protocol.arm_ids, reference_of(protocol)
        )
        figures = [{"times": each} for each in times]
    else:
        # Events are reported sooner than their absence, so those of people still in follow-up are kept apart.
        described = recorded & (final | (np.arange(len(roster)) < roster.followed_up(outcome, as_of)))
        figures = [
            _of_values(outcome, roster.value[own & described])
            | _of_early_values(outcome, roster.value[own & recorded & ~described])
            for own in arms
        ]

    def summary(arm: int) -> ArmSummary:
        own = arms[arm]
        everyone, n, missing = (int(rows.sum()) for rows in (own, own & described, own & lost & ~described))
        return ArmSummary(protocol.arm_ids[arm], everyone, n, missing, everyone - n - missing, **figures[arm])

    return list(map(summary, range(len(arms))))


def _of_values(outcome: OutcomeKind, values: Floats) -> dict[str, Any]:
    if outcome.answers:
        counts = {value: int(np.count_nonzero(values == value)) for value in sorted(outcome.answers)}
        return {"levels": [LevelCount(outcome.written(value), n) for value, n in counts.items()]}
    means = outcome.means(values, np.zeros(len(values), np.int64), 1)
    figures: dict[str, Any] = {name: float(mean[0]) if len(values) else None for name, mean in means.items()}
    figures = {name: mean for name, mean in figures.items() if name in ArmSummary.__struct_fields__}
    figures["sd"] = float(values.std(ddof=1)) if len(values) > 1 else None
    figures["quartiles"] = np.quantile(values, (0.25, 0.5, 0.75)).tolist() if len(values) else None
    if outcome.wording.is_a_running_total:
        figures |= {"total": int(values.sum()), "with_any": int(np.count_nonzero(values))}
    return figures


def _of_early_values(outcome: OutcomeKind, values: Floats) -> dict[str, Any]:
    if not outcome.events_come_early:
        return {}
    events = values[np.isin(values, [each for each in np.unique(values) if not outcome.must_wait(each)])]
    total = {"early_total": int(events.sum())} if outcome.wording.is_a_running_total else {}
    return {"early_events": len(events)} | total
