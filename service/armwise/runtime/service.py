"""What every operation works with: the database, the keys and the clock."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime

from sqlalchemy import Connection

from armwise.methods.randomisers.interface import Randomiser
from armwise.runtime.recent import Recent
from armwise.storage import trials
from armwise.storage.database import Database
from armwise.storage.home import Home
from armwise.storage.keys import Keys
from armwise.storage.rosters import Rosters
from armwise.storage.trials import StoredDesign, Trial

Clock = Callable[[], datetime]
_MOST_DESIGNS_KEPT = 1000
_MOST_RANDOMISERS_KEPT = 256


def wall_clock() -> datetime:
    return datetime.now(UTC)


@dataclass
class Service:
    database: Database
    keys: Keys
    clock: Clock = wall_clock
    # Only a rehearsal sets this. Its trials are marked as rehearsals in their ledgers.
    rehearsal_secret: bytes | None = None
    rosters: Rosters = field(default_factory=Rosters)
    randomisers: Recent[Randomiser] = field(default_factory=lambda: Recent(_MOST_RANDOMISERS_KEPT))
    _designs: Recent[StoredDesign] = field(default_factory=lambda: Recent(_MOST_DESIGNS_KEPT))

    @classmethod
    def open(cls, home: Home, clock: Clock = wall_clock, rehearsal_secret: bytes | None = None) -> "Service":
        return cls(*home.open(), clock, rehearsal_secret)

    def close(self) -> None:
        self.database.close()

    def now_after(self, last_entry_at: datetime | None) -> datetime:
        """A ledger's times never go back, even if the clock does or two replicas disagree."""
        now = self.clock()
        return max(now, last_entry_at or now)

    def design(self, connection: Connection, trial: Trial) -> StoredDesign:
        """Loading a protocol costs more than an enrolment, so each version is loaded once."""
        return self._designs.get(
            (trial.id, trial.design_entry_hash), lambda: trials.load_design(connection, trial.id)
        )
