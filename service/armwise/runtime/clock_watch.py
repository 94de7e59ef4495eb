"""Noticing a wrong clock, before it dates anything.

A ledger cannot take a date back by itself, and follow-up and calendar looks go by the date. So a clock that
has leapt away from the last time that any process ran is not believed until an operator confirms it.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import NamedTuple

from armwise.errors import Misconfigured, Unavailable
from armwise.logs import log
from armwise.storage import times
from armwise.storage.database import Database

Clock = Callable[[], datetime]
# Replicas may disagree by this much, and a ledger then keeps the later time.
LONGEST_LEAD = timedelta(days=1)
_NOTED_EVERY = timedelta(hours=1)
_USUAL_GAP_DAYS, _MOST_GAP_DAYS = 35, 36_500
_ADVICE = "An operator must check the clock, and run `armwise clock`."


class ClockReading(NamedTuple):
    now: datetime
    alarm: str | None = None  # why the date is in doubt. Then `now` is the earlier of the two that disagree.

    def require_no_alarm(self) -> None:
        if self.alarm:
            raise Unavailable(f"Nothing can be recorded while the date is in doubt. {self.alarm}")


def longest_gap() -> timedelta:
    days = os.environ.get("ARMWISE_LONGEST_GAP_DAYS") or str(_USUAL_GAP_DAYS)
    if not (days.isdecimal() and 1 <= int(days) <= _MOST_GAP_DAYS):
        raise Misconfigured(f"ARMWISE_LONGEST_GAP_DAYS must be a whole number from 1 to {_MOST_GAP_DAYS}.")
    return timedelta(days=int(days))


def ahead_of_the_clock(last_entry_at: datetime, now: datetime) -> str:
    return f"The ledger has reached {last_entry_at:%Y-%m-%d}, but the clock says {now:%Y-%m-%d}. {_ADVICE}"


@dataclass
class ClockWatch:
    database: Database
    clock: Clock
    exempt: bool  # a rehearsal's clock is virtual
    gap: timedelta = field(default_factory=longest_gap)
    _last_ran_at: datetime | None = None
    _asked_at: datetime | None = None
    _logged: str | None = None

    def refresh(self, note_running: bool = False) -> ClockReading:
        """Outside any transaction, since it may write. It asks the database about once an hour."""
        if self.exempt:
            return ClockReading(self.clock())
        reading, asked_at = self.reading(), self._asked_at
        if reading.alarm or asked_at is None or abs(reading.now - asked_at) >= _NOTED_EVERY:
            with self.database.read() as connection:
                self._asked_at = self.clock()
                self._last_ran_at = times.last_ran_at(connection, self._asked_at)
            reading = self.reading()
        if reading.alarm and reading.alarm != self._logged:
            log.error("the date is in doubt, so nothing is recorded and no look runs", cause=reading.alarm)
        self._logged, last = reading.alarm, self._last_ran_at
        if note_running and not reading.alarm and (last is None or reading.now - last >= _NOTED_EVERY):
            with suppress(Unavailable), self.database.write() as connection:
                times.note_running(connection, reading.now)
                self._last_ran_at = reading.now
        return reading

    def reading(self) -> ClockReading:
        """By what `refresh` last found."""
        now, last = self.clock(), self._last_ran_at
        if last is None or abs(now - last) <= self.gap:
            return ClockReading(now)
        leap = f"The clock says {now:%Y-%m-%d}, but the service last ran on {last:%Y-%m-%d}."
        return ClockReading(min(now, last), f"{leap} {_ADVICE}")
