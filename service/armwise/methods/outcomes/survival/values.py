"""What a time to event takes: an event, a contact that found none, or a competing death, and its day."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any, ClassVar

import numpy as np
from marshmallow import validate

from armwise.methods.numerics.arrays import Flags, Floats
from armwise.methods.outcomes.interface import OutcomeKind
from armwise.protocol.fields import Number, Problems
from armwise.protocol.outcome import (
    COMPETING_DEATH,
    EVENT,
    EVENT_FREE,
    LOCAL_CALENDAR_DAYS,
    Observation,
    Parsed,
    TextColumn,
)


@dataclass(frozen=True)
class EventTimes(OutcomeKind):
    own_settings: ClassVar[dict[str, Any]] = {
        "contact_days": Number(validate=validate.Range(1, 36_500)),
    }
    directions = ("later", "sooner")
    timed = needs_participants = True

    contact_days: float = 90

    def problems(self) -> Problems:
        yield from super().problems()
        if self.follow_up_days < 1:
            yield "follow_up_days", "Give the longest that anyone is followed, which is at least 1 day."

    def read_column(self, column: TextColumn[Parsed], decimal_mark: str | None) -> Parsed:
        return column.yes_or_no()

    def value_problem(self, value: float) -> str | None:
        if value in (EVENT_FREE, EVENT, COMPETING_DEATH):
            return None
        return f"Must say whether {self.name} happened, but is {value:g}."

    def days_problem(self, days: float | None, elapsed: timedelta) -> str | None:
        if days is None:
            return f"{self.name} is a time to event. Give `event`, with its `days` or the date `on`."
        if not days >= 0:
            return "That is before the participant was assigned."
        if days > (elapsed + timedelta(days=LOCAL_CALENDAR_DAYS)) / timedelta(days=1):
            return f"Day {days:g} has not come yet. The participant was assigned {elapsed.days:,} days ago."
        return None

    @property
    def longest_silence(self) -> float:
        return self.contact_days

    def carried_forward(
        self, days: Floats, event: Flags, followed: Flags, elapsed: Floats, most_days: float | None = None
    ) -> Floats:
        """Events are taken to be reported at once, so no news is no event, up to the date of the latest.

        Censoring at the last visit would fill the risk sets with those who had the event, and could show a
        harmful arm as better. Someone whose contacts have lapsed is taken to be lost.
        """
        since_an_event = np.where(event, elapsed - days, np.inf).min(axis=-1, keepdims=True, initial=np.inf)
        until = np.minimum(elapsed - since_an_event.clip(0), self.follow_up_days)
        if most_days is None:
            recent = (elapsed - days <= self.contact_days) | (days == 0)
        else:
            recent = until - days <= most_days
        return np.where(followed & recent & (days < self.complete_from), np.maximum(days, until), days)

    def follows_on(self, earlier: Observation, later: Observation) -> bool:
        return earlier.value == EVENT_FREE and (later.days or 0) >= (earlier.days or 0)

    def observed(self, value: Floats, days: Floats, elapsed: Floats) -> tuple[Floats, Flags]:
        """Where sooner is better the dead stay at risk, and never recover. Otherwise death is the event."""
        dead, time = value == COMPETING_DEATH, np.nan_to_num(days)
        if self.sign < 0:
            time = np.where(dead, np.maximum(elapsed, time), time)
        event = ((value == EVENT) | (dead & (self.sign > 0))) & (time <= self.follow_up_days)
        return np.minimum(time, self.follow_up_days), event

    def written(self, value: float) -> int:
        return int(value)

    @property
    def events_come_early(self) -> bool:
        return True

    def must_wait(self, value: float) -> None:
        """A contact says only what was so on its day."""
