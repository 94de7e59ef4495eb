"""What every operation works with: the database, the keys and the clock."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime

from sqlalchemy import Connection

from armwise.storage import trials
from armwise.storage.database import Database
from armwise.storage.home import Home
from armwise.storage.keys import Keys
from armwise.storage.rosters import Rosters
from armwise.storage.trials import StoredDesign, Trial

Clock = Callable[[], datetime]
_MOST_DESIGNS_KEPT = 1000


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
    _designs: dict[str, tuple[str, StoredDesign]] = field(default_factory=dict)
    _designs_lock: threading.Lock = field(default_factory=threading.Lock)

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
        cached_hash, design = self._designs.get(trial.id, (None, None))
        if design is None or cached_hash != trial.design_entry_hash:
            design = trials.load_design(connection, trial.id)
            with self._designs_lock:
                self._designs[trial.id] = trial.design_entry_hash, design
                if len(self._designs) > _MOST_DESIGNS_KEPT:
                    del self._designs[next(iter(self._designs))]
        return design
