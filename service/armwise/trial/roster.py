"""A trial's participants as columns, and which of their outcomes count."""

from dataclasses import dataclass, fields
from datetime import UTC, datetime, timedelta
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from armwise.methods.outcomes.counted import Counted
from armwise.protocol import Outcome
from armwise.trial.facts import OUTCOME_STATUSES, PENDING, RECORDED

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)
STATUS_CODES = {status: code for code, status in enumerate(OUTCOME_STATUSES)}


def to_microseconds(time: datetime) -> int:
    return (time - _EPOCH) // _MICROSECOND


def from_microseconds(microseconds: int) -> datetime:
    return _EPOCH + microseconds * _MICROSECOND


@dataclass(frozen=True)
class Roster:
    """Everyone enrolled by one point in the ledger, in order, with their outcomes as they then stood."""

    arm: NDArray[np.int64]
    plan: NDArray[np.int64]
    assigned_at: NDArray[np.int64]  # in microseconds, and never decreasing
    randomised: NDArray[np.bool_]
    status: NDArray[np.int8]  # see STATUS_CODES
    value: NDArray[np.float64]  # NaN unless recorded

    @classmethod
    def of(cls, assignments: ArrayLike, outcomes: ArrayLike) -> "Roster":
        nobody = np.zeros(0, np.int64)
        empty = cls(nobody, nobody, nobody, np.zeros(0, bool), np.zeros(0, np.int8), np.zeros(0))
        return empty.extended(assignments, outcomes)

    def extended(self, assignments: ArrayLike, outcomes: ArrayLike) -> "Roster":
        """With rows (arm, plan, assigned_at, randomised) and, oldest first, (sequence, status, value)."""
        added = np.asarray(assignments, dtype=np.int64).reshape(-1, 4).T
        newcomers = (*added, np.full(added.shape[1], STATUS_CODES[PENDING]), np.full(added.shape[1], np.nan))
        olds = (getattr(self, field.name) for field in fields(self))
        columns: list[Any] = [
            np.concatenate([old, new.astype(old.dtype)]) for old, new in zip(olds, newcomers, strict=True)
        ]
        roster = Roster(*columns)
        versions = np.asarray(outcomes, dtype=np.float64).reshape(-1, 3)[::-1]
        rows, newest = np.unique(versions[:, 0].astype(np.int64) - 1, return_index=True)
        _, status, value = versions[newest].T
        roster.status[rows], roster.value[rows] = (
            status,
            np.where(status == STATUS_CODES[RECORDED], value, np.nan),
        )
        return roster

    def __len__(self) -> int:
        return len(self.arm)

    def has(self, status: str) -> NDArray[np.bool_]:
        return np.equal(self.status, STATUS_CODES[status])

    @cached_property
    def pending_sequences(self) -> NDArray[np.intp]:
        return np.flatnonzero(self.has(PENDING)) + 1

    @property
    def pending(self) -> int:
        return len(self.pending_sequences)

    def followed_up(self, outcome: Outcome, by: datetime) -> int:
        """How many participants had finished follow-up by this time. They are the first so many."""
        return int(np.searchsorted(self.assigned_at, to_microseconds(by - outcome.follow_up), side="right"))

    def follow_up_end(self, outcome: Outcome, sequence: int) -> datetime:
        return from_microseconds(int(self.assigned_at[sequence - 1])) + outcome.follow_up

    def counted(
        self, outcome: Outcome, as_of: datetime, after: int = 0, through: int | None = None
    ) -> Counted:
        """Events are reported sooner than their absence, so even a recorded one waits out follow-up."""
        return self.recorded_among(
            np.arange(after, min(self.followed_up(outcome, as_of), through or len(self)))
        )

    def recorded_among(self, rows: NDArray[np.int64]) -> Counted:
        rows = rows[(self.status[rows] == STATUS_CODES[RECORDED]) & self.randomised[rows]]
        return Counted(
            sequence=rows + 1, arm=self.arm[rows], period=self.plan[rows] - 1, value=self.value[rows]
        )
