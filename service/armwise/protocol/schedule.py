"""Where a trial's batches end."""

import difflib
import math
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from itertools import count, pairwise
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from dateutil.relativedelta import relativedelta
from marshmallow import ValidationError, fields, validate

from armwise.protocol.fields import Choice, Count, Items, Label, Number, Problems, Section

LARGEST_TRIAL = 10_000_000
MOST_BATCHES = 100_000
_COUNT = Count(1, LARGEST_TRIAL)
_USUAL_INTERVAL = 10
# A count on the control takes effect only at a multiple of this many participants, or events, on all arms.
# Otherwise whoever completed it would be known to be a control.
COUNTED_IN_GROUPS_OF = 10
_GRIDS = ("minimax", "geometric", "even")


@dataclass(frozen=True)
class Schedule:
    """Where nothing here implies a `type`, the protocol fills it in to suit the policy."""

    type: str = ""
    batches: int | None = None
    every: int | None = None
    at: tuple[Any, ...] = ()
    timezone: str | None = None
    every_months: int | None = None
    min_outcomes: float = 0.9
    max_wait_days: float = 14
    while_waiting: str = "continue"
    counting: str | None = None  # None for participants
    final: int | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "type", self.type or self._implied_type)
        if self.type == "regular":
            object.__setattr__(self, "every", self.every or _USUAL_INTERVAL)

    @property
    def _implied_type(self) -> str:
        if self.every:
            return "regular"
        if self.at:
            return "calendar" if isinstance(self.at[0], datetime) else "counts"
        return "minimax" if self.batches else ""

    @property
    def by_date(self) -> bool:
        return self.type == "calendar"

    @property
    def by_events(self) -> bool:
        return self.counting in ("events", "control_events")

    @property
    def on_the_control(self) -> bool:
        """Whether `at` and `final` count only the control's participants or events."""
        return self.counting in ("control_participants", "control_events")

    @property
    def by_enrolment(self) -> bool:
        """Whether the boundaries count everyone who is enrolled."""
        return not (self.by_date or self.by_events or self.on_the_control)

    def counts(
        self, dimension: int, sample_size: int, smallest_batch: int, fewer_by: int = 0
    ) -> tuple[int, ...]:
        """The boundaries that are counts. The last is the sample size, or `final` if there is one.

        A grid starts from `dimension`, and has `fewer_by` less than the usual batches unless they are given.
        """
        if self.by_date:
            return (sample_size,)
        if self.final:
            if self.type == "counts":
                return (*self.at, self.final)
            sample_size = max(self.final, 4)
            return (*self._spaced(dimension, sample_size, smallest_batch, fewer_by), self.final)
        if self.type == "counts":
            return (*(boundary for boundary in self.at if boundary < sample_size), sample_size)
        return (*self._spaced(dimension, sample_size, smallest_batch, fewer_by), sample_size)

    def _spaced(self, dimension: int, sample_size: int, smallest_batch: int, fewer_by: int) -> list[int]:
        kept = [0]
        for point in self._grid(dimension, sample_size, fewer_by):
            boundary = math.floor(point + 0.5)
            if min(boundary - kept[-1], sample_size - boundary) >= smallest_batch:
                kept.append(boundary)
        return kept[1:]

    def _grid(self, dimension: int, sample_size: int, fewer_by: int) -> Iterator[float]:
        if self.every:
            yield from range(self.every, sample_size, self.every)[:MOST_BATCHES]
            return
        batches = self.batches or math.ceil(math.log2(math.log2(sample_size))) + 1 - fewer_by
        for j in range(1, batches):
            if self.type == "even":
                yield sample_size * j / batches
            elif self.type == "geometric":
                yield dimension * (sample_size / dimension) ** (j / batches)
            else:
                stretch = 1 - 2.0**-batches if self.batches else 1
                yield dimension * (sample_size / dimension) ** ((1 - 2.0**-j) / stretch)

    def dates(self) -> Iterator[datetime]:
        """The boundaries that are dates, in UTC. With `every_months` they never end."""
        zone = ZoneInfo(self.timezone or "UTC")
        for local in self.at if self.by_date else ():
            yield local.replace(tzinfo=zone).astimezone(UTC)
        if self.every_months:
            for months in count(self.every_months, self.every_months):
                yield (self.at[-1] + relativedelta(months=months)).replace(tzinfo=zone).astimezone(UTC)

    def problems(self) -> Problems:
        if self.every and self.type != "regular":
            yield "every", "Only a regular schedule has this. Remove it."
        if self.every and self.batches:
            yield "batches", "Give this or `every`, but not both."
        elif self.type in ("", "regular", *_GRIDS):
            if self.at:
                yield "at", f"A {self.type} schedule sets its own boundaries. Use type counts or calendar."
        elif self.batches:
            yield "batches", f"A {self.type} schedule takes its batches from `at`. Remove this."
        elif not self.at:
            yield "at", f"A {self.type} schedule needs its boundaries listed here."
        elif any(isinstance(boundary, datetime) != self.by_date for boundary in self.at):
            wanted = "local date-times, such as 2030-01-31T09:00" if self.by_date else "whole numbers"
            yield "at", f"A {self.type} schedule's boundaries are {wanted}."
        elif any(earlier >= later for earlier, later in pairwise(self.at)):
            yield "at", "List the boundaries in increasing order, each once."
        elif self.by_date:
            yield from self._calendar_problems()
        if self.every_months and not self.by_date:
            yield "every_months", "Only a calendar schedule has this. Remove it."
        if self.timezone and self.timezone not in available_timezones():
            yield "timezone", f"Unknown time zone. {_zone_advice(self.timezone)}"

        yield from self._counting_problems()

    def _counting_problems(self) -> Problems:
        has_own_count = self.by_events or self.on_the_control
        if has_own_count and self.by_date:
            yield "counting", "A calendar schedule looks on its dates, and counts nothing. Remove this."
        elif has_own_count and self.final is None:
            yield "final", f"Required when counting {self.counting}: the number at which the trial ends."
        elif self.final is not None and not has_own_count:
            yield (
                "final",
                "A trial that counts participants ends at `sample_size`. Set counting, or remove this.",
            )
        if has_own_count and self.while_waiting == "pause":
            yield "while_waiting", "A pause would tell everyone when the count is reached. Remove this."

    def _calendar_problems(self) -> Problems:
        if self.timezone is None:
            yield "timezone", "Name the time zone of the dates, such as Europe/London or UTC."
        elif self.timezone in available_timezones():
            zone = ZoneInfo(self.timezone)
            for local in self.at:
                if change := clock_change_at(local, zone):
                    yield "at", f"{change} Choose another hour."


def _zone_advice(unknown: str) -> str:
    """Only a region's name is suggested, since abbreviations that look alike are hours apart."""
    regions = "Africa America Antarctica Asia Atlantic Australia Europe Indian Pacific"
    zones = sorted(zone for zone in available_timezones() if zone.partition("/")[0] in regions.split())
    if near := difflib.get_close_matches(unknown, zones, n=1):
        return f"Did you mean {near[0]!r}?"
    return "Give a region and a city, such as Europe/London, or UTC."


def clock_change_at(local: datetime, zone: ZoneInfo) -> str | None:
    """Why a local time names no single moment, if the clocks skip it or repeat it."""
    before, after = (zone.utcoffset(local.replace(fold=fold)) or timedelta() for fold in (0, 1))
    if before == after:
        return None
    fate = "never comes" if before < after else "comes twice"
    return f"The clocks change at {local} in {zone.key}, so that time {fate}."


class _Boundary(fields.Field[Any]):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> int | datetime:
        if not isinstance(value, str | date):
            return int(_COUNT.deserialize(value))
        try:
            local = datetime.fromisoformat(str(value))
        except ValueError:
            raise ValidationError("Must be a whole number, or a date-time like 2030-01-31T09:00.") from None
        if local.tzinfo:
            raise ValidationError("Give the local time without an offset, and name the zone in `timezone`.")
        if not 1970 < local.year < 2200:
            raise ValidationError("The year must be between 1971 and 2199.")
        return local

    def _serialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        return value.isoformat() if isinstance(value, datetime) else value


class ScheduleSchema(Section):
    model = Schedule

    type = Choice(*_GRIDS, "regular", "counts", "calendar")
    batches = Count(1, MOST_BATCHES)
    every = Count(1, LARGEST_TRIAL)
    at = Items(_Boundary(metadata={"type": ["integer", "string"]}), 1, MOST_BATCHES)
    timezone = Label()
    every_months = Count(1, 120)
    min_outcomes = Number(validate=validate.Range(0, 1, min_inclusive=False))
    max_wait_days = Number(validate=validate.Range(0, 3650))
    while_waiting = Choice("continue", "pause")
    counting = Choice("participants", "control_participants", "events", "control_events")
    final = Count(1, LARGEST_TRIAL)
