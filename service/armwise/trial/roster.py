"""A trial's participants as columns, and which of their outcomes count."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from functools import cached_property, partial
from typing import Any, NamedTuple, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from armwise.methods.outcomes.counted import Counted, Cut
from armwise.methods.outcomes.interface import OutcomeKind
from armwise.protocol import Outcome
from armwise.protocol.outcome import EVENT_FREE, LOCAL_CALENDAR_DAYS
from armwise.trial.facts import OUTCOME_STATUSES, PENDING, RECORDED, WITHDRAWN

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)
_MICROSECONDS_IN_A_DAY = timedelta(days=1) / _MICROSECOND
VERSION_COLUMNS = ("sequence", "status", "value", "days", "outcome", "entry")
ASSIGNMENT_WIDTH = 5  # see `Roster.extended`
NO_DAYS = -1
STATUS_CODES = {status: code for code, status in enumerate(OUTCOME_STATUSES)}


def to_microseconds(time: datetime) -> int:
    return (time - _EPOCH) // _MICROSECOND


def from_microseconds(microseconds: int) -> datetime:
    return _EPOCH + microseconds * _MICROSECOND


class OutcomeColumns(NamedTuple):
    """One outcome of everyone in a roster."""

    status: NDArray[np.int8]  # see STATUS_CODES
    value: NDArray[np.float64]  # NaN unless recorded
    days: NDArray[np.float64]  # NaN unless the outcome is timed, and something has been seen
    # Of a timed outcome, a row for each version, oldest first: its sequence and entry, the days that it
    # vouched for, and whether it was a contact. After an event or a death the days are infinite.
    reports: NDArray[np.float64]

    def extended(self, size: int, versions: NDArray[np.float64]) -> "OutcomeColumns":
        """To so many participants. `versions` are rows of `VERSION_COLUMNS`, or of the first three."""
        more = size - len(self.status)
        status = np.pad(self.status, (0, more), constant_values=STATUS_CODES[PENDING])
        value, days = (np.pad(old, (0, more), constant_values=np.nan) for old in (self.value, self.days))
        rows, newest = np.unique(versions[::-1, 0].astype(np.int64) - 1, return_index=True)
        latest = versions[::-1][newest]
        status[rows] = latest[:, 1]
        value[rows] = np.where(latest[:, 1] == STATUS_CODES[RECORDED], latest[:, 2], np.nan)
        if versions.shape[1] < len(VERSION_COLUMNS) or not len(versions):
            return OutcomeColumns(status, value, days, self.reports)
        days[rows] = np.where(latest[:, 3] == NO_DAYS, np.nan, latest[:, 3])
        # Only an untimed outcome is ever recorded without days.
        versions = versions[(versions[:, 3] != NO_DAYS) | (versions[:, 1] != STATUS_CODES[RECORDED])]
        recorded = versions[:, 1] == STATUS_CODES[RECORDED]
        settled = recorded & (versions[:, 2] != EVENT_FREE)
        contact = (recorded & ~settled) | (versions[:, 1] == STATUS_CODES[PENDING])
        reports = np.c_[versions[:, [0, 5]], np.where(settled, np.inf, versions[:, 3].clip(0)), contact]
        return OutcomeColumns(status, value, days, np.concatenate([self.reports, reports]))


_NOTHING_RECORDED = OutcomeColumns(np.zeros(0, np.int8), np.zeros(0), np.zeros(0), np.zeros((0, 4)))


@dataclass(frozen=True)
class Roster:
    """Everyone enrolled by one point in the ledger, in order, with their outcomes as they then stood.

    The fields of `OutcomeColumns` are those of the main outcome, or of the one given to `for_outcome`.
    """

    arm: NDArray[np.int64]
    plan: NDArray[np.int64]
    assigned_at: NDArray[np.int64]  # in microseconds, and never decreasing
    randomised: NDArray[np.bool_]
    eligibility_group: NDArray[np.int64]
    status: NDArray[np.int8]
    value: NDArray[np.float64]
    days: NDArray[np.float64]
    reports: NDArray[np.float64]
    further: Mapping[int, OutcomeColumns]  # by index into the protocol's outcomes, if any was recorded
    # By participant and each of the protocol's `terms`, as last corrected: see `baseline`.
    baseline: NDArray[np.float64]

    @classmethod
    def of(cls, assignments: ArrayLike, outcomes: ArrayLike) -> "Roster":
        nobody = np.zeros(0, np.int64)
        empty = cls(
            nobody, nobody, nobody, np.zeros(0, bool), nobody, *_NOTHING_RECORDED, {}, np.zeros((0, 0))
        )
        return empty.extended(assignments, outcomes)

    def extended(self, assignments: ArrayLike, outcomes: ArrayLike) -> "Roster":
        """With rows of the first five fields and, each participant's oldest first, versions.

        Those are a table of `VERSION_COLUMNS`. A trial's one outcome, if untimed, needs only the first three.
        """
        added = np.asarray(assignments, dtype=np.int64).reshape(-1, ASSIGNMENT_WIDTH).T
        olds = self.arm, self.plan, self.assigned_at, self.randomised, self.eligibility_group
        joined: list[Any] = [
            np.concatenate([old, new.astype(old.dtype)]) for old, new in zip(olds, added, strict=True)
        ]
        versions = np.asarray(outcomes, dtype=np.float64)
        versions = versions if versions.ndim == 2 else versions.reshape(-1, 3)
        whole = versions.shape[1] == len(VERSION_COLUMNS)
        by_outcome = {0: OutcomeColumns(self.status, self.value, self.days, self.reports), **self.further}
        for index in {*by_outcome, *(np.unique(versions[:, 4]).astype(int).tolist() if whole else ())}:
            own, known = versions[versions[:, 4] == index] if whole else versions, by_outcome.get(index)
            by_outcome[index] = (known or _NOTHING_RECORDED).extended(len(joined[0]), own)
        arm, plan, assigned_at, randomised, group = joined
        return Roster(
            arm, plan, assigned_at, randomised, group, *by_outcome.pop(0), by_outcome, self.baseline
        )

    def with_baseline(self, newcomers: ArrayLike, corrections: Iterable[tuple[int, int, float]]) -> "Roster":
        """`newcomers` is a table of those who have no row yet. A correction is (sequence, term, number)."""
        baseline = np.concatenate(
            [part for part in (self.baseline, np.asarray(newcomers, np.float64)) if len(part)]
            or [self.baseline]
        )
        for sequence, term, number in corrections:
            baseline[sequence - 1, term] = number
        return replace(self, baseline=baseline)

    def for_outcome(self, index: int) -> "Roster":
        """The same participants, as if this were the trial's only outcome."""
        if not index:
            return self
        columns = self.further.get(index) or _NOTHING_RECORDED.extended(len(self), np.zeros((0, 3)))
        return replace(self, **columns._asdict(), further={})

    def _seen_by(self, position: int) -> tuple[NDArray[np.float64], NDArray[np.bool_]]:
        """After this entry: for how many days a timed outcome was known, and if it was still followed."""
        seen, followed = np.zeros(len(self)), np.ones(len(self), dtype=bool)
        known = self.reports[self.reports[:, 1] <= position][::-1]
        rows, newest = np.unique(known[:, 0].astype(np.int64) - 1, return_index=True)
        seen[rows], followed[rows] = known[newest, 2:].T
        return seen, followed

    def days_since_assignment(self, at: datetime) -> NDArray[np.float64]:
        return (to_microseconds(at) - self.assigned_at) / _MICROSECONDS_IN_A_DAY

    def __len__(self) -> int:
        return len(self.arm)

    @cached_property
    def has_exclusions(self) -> bool:
        """Whether anyone was kept from an open arm."""
        return bool(self.eligibility_group.any())

    @cached_property
    def stratum(self) -> NDArray[np.int64]:
        """From 0. Those in one were randomised under the same plan, and among the same arms."""
        if not self.has_exclusions:
            return self.plan - 1
        groups, group = np.unique(self.eligibility_group, return_inverse=True)
        return np.unique(self.plan * len(groups) + group, return_inverse=True)[1]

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
        """Events are reported sooner than their absence, so even a recorded one waits out follow-up.

        A time to event counts instead for as long as it has been seen.
        """
        if outcome.timed:
            cut = Cut(int(self.reports[:, 1].max(initial=0)), to_microseconds(as_of), len(self))
            return self.followed(outcome, cut)
        return self.recorded_among(
            np.arange(after, min(self.followed_up(outcome, as_of), through or len(self)))
        )

    def recorded_among(self, rows: NDArray[np.int64]) -> Counted:
        return self.rows(rows[(self.status[rows] == STATUS_CODES[RECORDED]) & self.randomised[rows]])

    def followed(self, outcome: Outcome, cut: Cut, most_carried: float | None = None) -> Counted:
        """Today's times to event, as far as they were known at the cut.

        So news that came later belongs to a later stage, and a correction reaches the stage that it corrects.
        """
        kind, (seen, followed) = cast(OutcomeKind, outcome), self._seen_by(cut.entry)
        # The same people count at every cut. Withdrawing the use of one's data takes away the days.
        counts = ~(self.has(WITHDRAWN) & np.isnan(self.days))
        rows = np.flatnonzero((self.randomised & counts)[: cut.enrolled])
        elapsed = (cut.as_of - self.assigned_at[rows]) / _MICROSECONDS_IN_A_DAY
        seen, followed = seen[rows], followed[rows]
        days, event = kind.observed(self.value[rows], self.days[rows], elapsed)
        limit = np.minimum(seen, elapsed.clip(0) + LOCAL_CALENDAR_DAYS)
        event, days = event & (days < seen) & (days <= limit), np.minimum(days, limit)
        return replace(
            self.rows(rows),
            value=event.astype(float),
            days=kind.carried_forward(days, event, followed, elapsed, most_carried),
            elapsed=elapsed,
            cut=cut,
            as_seen_at=partial(self.followed, outcome, most_carried=most_carried),
        )

    def rows(self, rows: NDArray[np.int64]) -> Counted:
        baseline = self.baseline[rows] if self.baseline.size else None
        known = rows + 1, self.arm[rows], self.stratum[rows], self.value[rows]
        return Counted(*known, baseline=baseline, has_exclusions=self.has_exclusions)
