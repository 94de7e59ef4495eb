"""What every operation works with: the database, the keys and the clock."""

from dataclasses import dataclass, field
from datetime import UTC, datetime

from sqlalchemy import Connection

from armwise.methods.randomisers.interface import Randomiser
from armwise.runtime.clock_watch import LONGEST_LEAD, Clock, ClockReading, ClockWatch, ahead_of_the_clock
from armwise.runtime.recent import Recent
from armwise.storage import times, trials
from armwise.storage.database import Database
from armwise.storage.home import Home
from armwise.storage.keys import Keyring, Keys
from armwise.storage.rosters import Rosters
from armwise.storage.trials import StoredDesign, Trial

_MOST_DESIGNS_KEPT = 1000
_MOST_RANDOMISERS_KEPT = 256


def wall_clock() -> datetime:
    return datetime.now(UTC)


@dataclass
class Service:
    database: Database
    keyring: Keyring
    clock: Clock = wall_clock
    # Only a rehearsal sets this. Its trials are marked as rehearsals in their ledgers.
    rehearsal_secret: bytes | None = None
    rosters: Rosters = field(default_factory=Rosters)
    randomisers: Recent[Randomiser] = field(default_factory=lambda: Recent(_MOST_RANDOMISERS_KEPT))
    _designs: Recent[StoredDesign] = field(default_factory=lambda: Recent(_MOST_DESIGNS_KEPT))

    def __post_init__(self) -> None:
        self.watch = ClockWatch(self.database, lambda: self.clock(), self.rehearsal_secret is not None)

    @classmethod
    def open(cls, home: Home, clock: Clock = wall_clock, rehearsal_secret: bytes | None = None) -> "Service":
        return cls(*home.open(), clock, rehearsal_secret)

    @property
    def keys(self) -> Keys:
        """Those in force. Inside a transaction, ask the `keyring` instead."""
        with self.database.read() as connection:
            return self.keyring.as_of(connection)

    def close(self) -> None:
        self.database.close()

    def reading_in(self, connection: Connection, trial: Trial) -> ClockReading:
        """A ledger's times never go back by themselves, even if the clock does or two replicas disagree."""
        reading, last = self.watch.reading(), trial.last_entry_at
        if trial.practice_days:
            reading = reading._replace(now=reading.now + trial.time_ahead)
        if last is None or last <= reading.now:
            return reading
        if self.watch.exempt or trial.practice or last - reading.now <= LONGEST_LEAD:
            return reading._replace(now=last)
        if times.is_rehearsal(connection, trial.id):
            return reading._replace(now=last)
        return ClockReading(reading.now, reading.alarm or ahead_of_the_clock(last, reading.now))

    def clock_alarms(self) -> dict[str | None, str]:
        """By ledger, and under None for this process's own clock."""
        reading = self.watch.refresh()
        if reading.alarm or self.watch.exempt:
            return {None: reading.alarm} if reading.alarm else {}
        with self.database.read() as connection:
            ahead = times.ledgers_after(connection, reading.now + LONGEST_LEAD)
        return {id: ahead_of_the_clock(last, reading.now) for id, last in ahead.items()}

    def design(self, connection: Connection, trial: Trial) -> StoredDesign:
        """Loading a protocol costs more than an enrolment, so each version is loaded once."""
        return self._designs.get(
            (trial.id, trial.design_entry_hash), lambda: trials.load_design(connection, trial.id)
        )
