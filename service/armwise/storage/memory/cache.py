"""Keeping something that was worked out from a trial's history, for as long as that history stands."""

import threading
from collections import OrderedDict
from typing import Generic, NamedTuple, TypeVar

from sqlalchemy import Connection

from armwise.storage.entries import hash_at
from armwise.storage.trials import Trial

T = TypeVar("T")
_MOST_TRIALS = 1000


class _Entry(NamedTuple, Generic[T]):
    value: T
    position: int
    entry_hash: str  # shows that the history is still the same one, even after a restore
    size: int


class HistoryCache(Generic[T]):
    """One value for each trial. Threads share it, so a value is never changed."""

    def __init__(self, most_bytes: int) -> None:
        self._most_bytes, self._lock = most_bytes, threading.Lock()
        self._entries: OrderedDict[str, _Entry[T]] = OrderedDict()

    def get(self, connection: Connection, trial_id: str) -> T | None:
        entry = self._entries.get(trial_id)
        stands = entry and hash_at(connection, trial_id, entry.position) == entry.entry_hash
        return entry.value if entry and stands else None

    def put(self, trial: Trial, value: T, size: int) -> None:
        """`value` is as at the end of this trial's ledger. `size` is in bytes."""
        with self._lock:
            self._entries[trial.id] = _Entry(value, trial.ledger_length, trial.ledger_head, size)
            self._entries.move_to_end(trial.id)
            held = sum(each.size for each in self._entries.values())
            while len(self._entries) > (_MOST_TRIALS if held <= self._most_bytes else 1):
                held -= self._entries.popitem(last=False)[1].size
