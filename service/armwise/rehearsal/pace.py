"""When a rehearsal's participants arrive, and how far its clock moves at each step."""

import math
from datetime import UTC, datetime, timedelta
from fractions import Fraction
from typing import NamedTuple

from armwise.protocol import Protocol
from armwise.trial.state import Boundary

DAY = timedelta(days=1)
_FIRST_DAY = datetime(2030, 1, 1, 9, tzinfo=UTC)
_BATCHES_OF_AN_ENDLESS_CALENDAR = 5


class Standing(NamedTuple):
    """A trial as the rehearsal finds it at one step."""

    now: datetime
    recruiting: bool
    enrolled: int
    places: int
    next_look: Boundary | None
    next_count: int | None  # the first count boundary that enrolment has not reached
    alarm: datetime | None  # when the scheduler will next examine the trial
    awaits_events: bool  # whether looks go on, although enrolment may have ended
    at_its_end: bool  # whether it counts events, and needs no more
    short_of_controls: bool  # whether it counts them, and no look waits on those that it has


class BatchByBatch:
    """Each batch enrols at once, and the next waits for its look."""

    def __init__(self, protocol: Protocol) -> None:
        self.protocol = protocol

    def admit(self, trial: Standing) -> int:
        if trial.next_look is None:
            return trial.places
        if self.protocol.schedule.on_the_control:
            return trial.places * trial.short_of_controls
        number, end = trial.next_look
        if isinstance(end, datetime):
            end = math.ceil(number * _calendar_batch(self.protocol))
        return min(trial.places, end - trial.enrolled)

    def next_moment(self, trial: Standing, admitted: int, next_report: datetime | None) -> datetime:
        if admitted and trial.short_of_controls:
            return trial.now
        if trial.next_look and isinstance(trial.next_look.at, datetime):
            return trial.next_look.at
        return trial.now + max(self.protocol.outcome.follow_up, self.protocol.steering_outcome.follow_up)


class Steady:
    """Participants arrive at a fixed rate, a day's together. Those who come during a pause are lost."""

    def __init__(self, start: datetime, per_day: float) -> None:
        self.start, self.per_day = start, Fraction(str(per_day))
        self.seen = 0

    def admit(self, trial: Standing) -> int:
        today = (trial.now - self.start) // DAY
        self.seen = max(self.seen, math.ceil(today * self.per_day))
        waiting = math.ceil((today + 1) * self.per_day) - self.seen
        # The scheduler gets its turn at a boundary, as it would between two real enrolments.
        to_boundary = trial.next_count - trial.enrolled if trial.next_count else waiting
        admitted = min(waiting, trial.places, to_boundary)
        self.seen += admitted
        return admitted

    def next_moment(self, trial: Standing, admitted: int, next_report: datetime | None) -> datetime:
        if admitted:
            return trial.now
        arrival = self.start + self.seen // self.per_day * DAY if trial.places else None
        return min(moment for moment in (arrival, next_report, trial.alarm) if moment)


def default_start(protocol: Protocol, per_day: float | None) -> datetime:
    """A calendar trial starts in time for its first look to count a whole batch."""
    first_look = next(protocol.schedule.dates(), None)
    if first_look is None:
        return _FIRST_DAY
    days_to_enrol = math.ceil(_calendar_batch(protocol) / per_day) if per_day else 1
    steering = protocol.steering_outcome
    counts_at_once = steering.timed and per_day
    return first_look - (timedelta() if counts_at_once else steering.follow_up) - days_to_enrol * DAY


def _calendar_batch(protocol: Protocol) -> Fraction:
    """Dates say nothing of numbers, so the batches are taken to be equal."""
    schedule = protocol.schedule
    batches = max(len(schedule.at) + 1, _BATCHES_OF_AN_ENDLESS_CALENDAR if schedule.every_months else 0)
    return Fraction(protocol.sample_size, batches)
