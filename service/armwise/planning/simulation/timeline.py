"""When a virtual trial's looks run, and on whose outcomes. It is the same for every replicate."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

import numpy as np

from armwise.errors import Invalid
from armwise.methods.numerics.arrays import Floats, Integers
from armwise.planning.simulation.scenario import Scenario
from armwise.protocol import Protocol
from armwise.trial.progress.due import outcomes_needed

_LONGEST_YEARS = 200
INSTANT = 1e-10
_SLOWEST = 4  # standard deviations by which random arrivals may finish late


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
    """Where replicates differ it lists every look that may run, and a simulation measures where they fall."""
    size = protocol.sample_size
    if protocol.schedule.final:
        day = scenario.accrual and float(
            enrolment_days(np.array([size * 1.0]), scenario.accrual, scenario.ramp_days)[0]
        )
        *looks, end = (Stop(number, size, 0, day) for number in range(1, len(protocol.boundaries) + 1))
        return Timeline(tuple(looks), end)
    if scenario.accrual is None:
        *looks, end = (Stop(number, at, at) for number, at in enumerate(protocol.boundaries, 1))
        return Timeline(tuple(looks), end)
    days = enrolment_days(np.arange(1.0, size + 1), scenario.accrual, scenario.ramp_days)
    stops = (_calendar_looks if protocol.schedule.by_date else _count_looks)(protocol, scenario, days)
    # Of looks that fall due together, only the latest runs.
    may_run = (stop for stop in stops if stop.enrolled < size or scenario.arrivals == "random")
    looks = list({(stop.day, stop.enrolled): stop for stop in may_run}.values())
    last = looks[-1].boundary + 1 if protocol.schedule.by_date and looks else len(protocol.boundaries)
    return Timeline(tuple(looks), Stop(last, size, size, float(days[-1])))


def enrolment_days(arrived: Floats, rate: float, ramp_days: float) -> Floats:
    """The days by which so many are expected to have been enrolled."""
    if arrived.shape[-1] / rate > _LONGEST_YEARS * 365:
        raise Invalid({"accrual": [f"At this many a day, enrolment would take over {_LONGEST_YEARS} years."]})
    days = arrived / rate
    if not ramp_days:
        return days
    return np.where(days < ramp_days / 2, np.sqrt(2 * ramp_days * days), days + ramp_days / 2)


def wait_for_an_outcome(protocol: Protocol) -> float:
    """In days, until the one that steers counts. A time to event counts from the start."""
    return 0 if protocol.steering_outcome.timed else protocol.steering_outcome.follow_up_days


def known_from(protocol: Protocol, scenario: Scenario, timeline: Timeline) -> Integers:
    """For each participant, the first sequence that is drawn after their follow-up has ended."""
    sequence = np.arange(1, protocol.sample_size + 1)
    if scenario.accrual is None:
        return sequence + 1
    days = enrolment_days(sequence.astype(float), scenario.accrual, scenario.ramp_days)
    before = np.maximum(np.searchsorted(days, days + wait_for_an_outcome(protocol) - INSTANT), sequence)
    # Where enrolment pauses for a look, outcomes catch up.
    for look in timeline.looks:
        if last := look.followed_up:
            before[last - 1] = min(before[last - 1], look.enrolled)
    return np.minimum.accumulate(before[::-1])[::-1] + 1


def _reached_by(days: Floats, day: float) -> int:
    return int(np.searchsorted(days, day + INSTANT, side="right"))


def _calendar_looks(protocol: Protocol, scenario: Scenario, days: Floats) -> Iterator[Stop]:
    assert scenario.start and protocol.schedule.timezone
    start = datetime.combine(scenario.start, time(), ZoneInfo(protocol.schedule.timezone))
    latest_end = days[-1] * (1 + (scenario.arrivals == "random") * _SLOWEST / len(days) ** 0.5)
    for boundary, at in enumerate(protocol.schedule.dates(), 1):
        if (day := (at - start) / timedelta(days=1)) >= latest_end:
            return
        followed_up = _reached_by(days, day - wait_for_an_outcome(protocol))
        yield Stop(boundary, _reached_by(days, day), followed_up, day)


def _count_looks(protocol: Protocol, scenario: Scenario, days: Floats) -> Iterator[Stop]:
    """Pauses push `days` back in place."""
    follow_up, pauses = wait_for_an_outcome(protocol), protocol.schedule.while_waiting == "pause"
    paused_for = 0.0
    for boundary, at in enumerate(protocol.boundaries[:-1], 1):
        awaited = awaited_by(protocol, scenario, at)
        day = float(max(days[at - 1], days[awaited - 1] + follow_up))
        enrolled = at if pauses else _reached_by(days, day)
        yield Stop(boundary, enrolled, max(_reached_by(days[:enrolled], day - follow_up), awaited), day)
        if pauses:
            paused_for += day - days[at - 1]
            days[at : protocol.boundaries[boundary]] += paused_for


def awaited_by(protocol: Protocol, scenario: Scenario, boundary: int) -> int:
    """How many must pass follow-up before the look is due. An outcome is declared missing only then."""

    def enough(followed_up: int) -> bool:
        missing = missing_among(scenario, followed_up)
        return bool(followed_up - missing >= outcomes_needed(protocol.schedule, boundary - missing))

    return bisect_left(range(boundary), True, lo=1, key=enough)
