"""A time to event, described by arm. Nothing here decides anything."""

import math
from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from armwise.methods.analysis.kaplan_meier import Curve, Measured, concurrent_weights, numbers_at_risk
from armwise.methods.numerics.arrays import Flags, Floats, Integers, finite
from armwise.methods.outcomes.counted import Counted
from armwise.methods.outcomes.interface import OutcomeKind
from armwise.protocol.outcome import COMPETING_DEATH
from armwise.trial.facts import MISSING, RECORDED, WITHDRAWN
from armwise.trial.follow_up import FollowUp
from armwise.trial.roster import Roster

_MOST_STEPS = 2000
_MOST_INTERVALS = 7  # between the days on which those at risk are counted
_ROUND_LENGTHS = (1, 2, 5, 7, 14, 30, 60, 90, 180, 365, 730, 1825, 3650, 7300)


class Figure(Struct, frozen=True):
    estimate: float | None
    interval: list[float | None] | None  # 95%, with no allowance for looks or other arms


class CurveSteps(Struct, frozen=True):
    days: list[float]
    event_free: list[float]
    low: list[float | None]
    high: list[float | None]
    last_day: float


class AtRisk(Struct, frozen=True):
    day: float
    n: int
    event_free: float | None  # by the end of that day, or None if nobody was followed so long


class RestrictedMean(Figure, frozen=True):
    days: float  # up to which it is taken


class RestrictedDifference(RestrictedMean, frozen=True):
    """The arm less the reference, among those who were randomised while both were open."""

    reference: str
    n: int
    reference_n: int
    mean: float
    reference_mean: float


class Fates(Struct, frozen=True):
    """Everyone who was randomised is in just one of these."""

    event: int
    competing_death: int
    completed: int  # free of the event throughout
    missing: int
    withdrawn: int
    event_free_so_far: int
    not_yet_seen: int


class TimeSummary(Struct, frozen=True):
    events: int  # with the competing deaths, where those count as the event
    competing_deaths: int
    days_at_risk: float
    follow_up: Fates
    median: Figure
    restricted_mean: RestrictedMean | None
    restricted_mean_difference: RestrictedDifference | None
    at_risk: list[AtRisk]
    curve: CurveSteps


class _Times(NamedTuple):
    time: Floats
    event: Flags
    period: Integers

    def among(self, rows: Flags) -> "_Times":
        return _Times(self.time[rows], self.event[rows], self.period[rows])


def summarise_times(
    outcome: OutcomeKind,
    roster: Roster,
    counted: Counted,
    seen: Flags,
    as_of: datetime,
    arm_ids: tuple[str, ...],
    reference: int,
) -> list[TimeSummary]:
    """By arm. An arm's own figures pool its periods, and only its difference is a comparison."""
    time, event = np.zeros(len(roster)), np.zeros(len(roster), bool)
    time[counted.sequence - 1], event[counted.sequence - 1] = counted.days, counted.event
    everyone = _Times(time, event, roster.stratum)
    arms = [everyone.among(seen & (roster.arm == arm)) for arm in range(len(arm_ids))]
    curves = [Curve.of(own.time, own.event) for own in arms]
    until = _horizon(outcome, (curve for curve, own in zip(curves, arms, strict=True) if len(own.time)))
    days, fate = _round_days(float(time[seen].max(initial=0))), _fates(outcome, roster, as_of, event)
    summaries = []
    for arm, (own, curve) in enumerate(zip(arms, curves, strict=True)):
        fates = fate[roster.randomised & (roster.arm == arm)]
        follow_up = Fates(*np.bincount(fates, minlength=len(Fates.__struct_fields__)).tolist())
        median, *limits = map(finite, curve.median())
        mean = curve.restricted_mean(until)
        summaries.append(
            TimeSummary(
                events=int(own.event.sum()),
                competing_deaths=follow_up.competing_death,
                days_at_risk=float(own.time.sum()),
                follow_up=follow_up,
                median=Figure(median, None if limits[0] is None else limits),
                restricted_mean=RestrictedMean(mean.estimate, _interval(mean, 0, until), until)
                if until and len(own.time)
                else None,
                restricted_mean_difference=None
                if arm == reference
                else _difference(outcome, own, arms[reference], arm_ids[reference]),
                at_risk=_at_risk(own, curve, days),
                curve=_steps(curve),
            )
        )
    return summaries


def _fates(outcome: OutcomeKind, roster: Roster, as_of: datetime, event: Flags) -> Integers:
    """Each participant's place among the fields of `Fates`."""
    died = (roster.value == COMPETING_DEATH) & (roster.days <= outcome.follow_up_days)
    completed = roster.has(RECORDED) & ~FollowUp(outcome, roster, as_of).awaited
    fates = [event & ~died, died, completed, roster.has(MISSING), roster.has(WITHDRAWN), roster.days >= 0]
    return np.select(fates, list(range(len(fates))), len(fates))


def _horizon(outcome: OutcomeKind, curves: Iterable[Curve]) -> float:
    return float(min([outcome.follow_up_days, *(curve.known_until for curve in curves)]))


def _difference(
    outcome: OutcomeKind, own: _Times, other: _Times, reference: str
) -> RestrictedDifference | None:
    weights = concurrent_weights(own.period, other.period)
    n, other_n = (int(np.count_nonzero(weight)) for weight in weights)
    curves = [
        Curve.of(times.time[weight > 0], times.event[weight > 0], weight[weight > 0])
        for times, weight in zip((own, other), weights, strict=True)
    ]
    if not (until := _horizon(outcome, curves)):
        return None
    mean, other_mean = (curve.restricted_mean(until) for curve in curves)
    difference = mean.less(other_mean)
    interval = _interval(difference, -until, until)
    return RestrictedDifference(
        difference.estimate, interval, until, reference, n, other_n, mean.estimate, other_mean.estimate
    )


def _interval(measured: Measured, lowest: float, highest: float) -> list[float | None] | None:
    low, high = measured.limits
    return None if math.isnan(low) else [max(low, lowest), min(high, highest)]


def _round_days(longest: float) -> Floats:
    step = next(length for length in _ROUND_LENGTHS if longest // length <= _MOST_INTERVALS)
    return np.arange(longest // step + 1) * float(step)


def _at_risk(own: _Times, curve: Curve, days: Floats) -> list[AtRisk]:
    chances = np.r_[1, curve.event_free][np.searchsorted(curve.days, days, side="right")]
    known = (days <= curve.known_until) & bool(len(own.time))
    columns = days.tolist(), numbers_at_risk(own.time, days).tolist(), np.where(known, chances, np.nan)
    return [AtRisk(day, n, finite(chance)) for day, n, chance in zip(*columns, strict=True)]


def _steps(curve: Curve) -> CurveSteps:
    count = len(curve.days)
    kept = np.linspace(0, count - 1, min(count, _MOST_STEPS)).round().astype(int)
    low, high = ([finite(limit) for limit in limits[kept]] for limits in curve.limits())
    return CurveSteps(curve.days[kept].tolist(), curve.event_free[kept].tolist(), low, high, curve.last_day)
