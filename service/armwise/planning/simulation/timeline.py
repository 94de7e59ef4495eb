"""When a virtual trial's looks run, and on whose outcomes. It is the same for every replicate."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

import numpy as np

from armwise.errors import Invalid
from armwise.methods.numerics.arrays import Floats
from armwise.planning.simulation.scenario import Scenario
from armwise.protocol import Protocol
from armwise.trial.due import outcomes_needed

_LONGEST_YEARS = 200
_INSTANT = 1e-10


@dataclass(frozen=True)
class Stop:
    """A look, or the end of enrolment."""

    boundary: int
    enrolled: int
    followed_up: int  # the first so many participants are past follow-up
    day: float | None = None


@dataclass(frozen=True)
class Timeline:
    looks: tuple[Stop, ...]
    end: Stop


def missing_among(scenario: Scenario, participants: int) -> int:
    """Of the first so many. The number is fixed, and chance decides whose outcomes they are."""
    return int(scenario.missing * participants + 0.5)


def lay_out(protocol: Protocol, scenario: Scenario) -> Timeline:
    size = protocol.sample_size
    if scenario.accrual is None:
        *looks, end = (Stop(number, at, at) for number, at in enumerate(protocol.boundaries, 1))
        return Timeline(tuple(looks), end)
    days = _enrolment_days(size, scenario.accrual, scenario.ramp_days)
    stops = (_calendar_looks if protocol.schedule.by_date else _count_looks)(protocol, scenario, days)
    # Of looks that fall due together, only the latest runs.
    looks = list({(stop.day, stop.enrolled): stop for stop in stops if stop.enrolled < size}.values())
    last = looks[-1].boundary + 1 if protocol.schedule.by_date and looks else len(protocol.boundaries)
    return Timeline(tuple(looks), Stop(last, size, size, float(days[-1])))


def _enrolment_days(size: int, rate: float, ramp_days: float) -> Floats:
    if size / rate > _LONGEST_YEARS * 365:
        raise Invalid({"accrual": [f"At this many a day, enrolment would take over {_LONGEST_YEARS} years."]})
    days = np.arange(1, size + 1) / rate
    on_ramp = int(np.searchsorted(days, ramp_days / 2))
    days[:on_ramp] = np.sqrt(2 * ramp_days * days[:on_ramp])
    days[on_ramp:] += ramp_days / 2
    return days


def _reached_by(days: Floats, day: float) -> int:
    return int(np.searchsorted(days, day + _INSTANT, side="right"))


def _calendar_looks(protocol: Protocol, scenario: Scenario, days: Floats) -> Iterator[Stop]:
    assert scenario.start and protocol.schedule.timezone
    start = datetime.combine(scenario.start, time(), ZoneInfo(protocol.schedule.timezone))
    for boundary, at in enumerate(protocol.schedule.dates(), 1):
        if (day := (at - start) / timedelta(days=1)) >= days[-1]:
            return
        followed_up = _reached_by(days, day - protocol.outcome.follow_up_days)
        yield Stop(boundary, _reached_by(days, day), followed_up, day)


def _count_looks(protocol: Protocol, scenario: Scenario, days: Floats) -> Iterator[Stop]:
    """Pauses push `days` back in place."""
    follow_up, pauses = protocol.outcome.follow_up_days, protocol.schedule.while_waiting == "pause"
    paused_for = 0.0
    for boundary, at in enumerate(protocol.boundaries[:-1], 1):
        awaited = _awaited(protocol, scenario, at)
        day = float(max(days[at - 1], days[awaited - 1] + follow_up))
        enrolled = at if pauses else _reached_by(days, day)
        yield Stop(boundary, enrolled, max(_reached_by(days[:enrolled], day - follow_up), awaited), day)
        if pauses:
            paused_for += day - days[at - 1]
            days[at : protocol.boundaries[boundary]] += paused_for


def _awaited(protocol: Protocol, scenario: Scenario, boundary: int) -> int:
    """How many must pass follow-up before the look is due. An outcome is declared missing only then."""

    def enough(followed_up: int) -> bool:
        missing = missing_among(scenario, followed_up)
        return bool(followed_up - missing >= outcomes_needed(protocol.schedule, boundary - missing))

    return bisect_left(range(boundary), True, lo=1, key=enough)
