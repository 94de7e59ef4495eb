"""What a restore from a backup does to a trial, and which lost assignments can be drawn again.

A trial has one secret from its activation, and one more from each restore or new key. The latest makes
every new draw and code, so nothing that was drawn in a lost stretch is ever drawn for someone else.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from typing import NamedTuple

import msgspec

from armwise.errors import Conflict
from armwise.methods.numerics.arrays import Json

FROM_BUNDLE, FROM_RECORDS = "bundle", "records"
# Whoever enters an assignment knows its arm, so the incident has these words and none of theirs.
SOURCES = {
    FROM_BUNDLE: "Lost in a restore, and entered from a later bundle.",
    FROM_RECORDS: "Lost in a restore, and entered from the pharmacy's records.",
}
# How a lost assignment was entered. Only one that is redrawn counts in looks and comparisons.
REDRAWN, BY_HAND, AS_RECORDED = WAYS = ("redrawn", "by_hand", "as_recorded")
SHUT = (
    "Enrolment is shut, because the trial was restored from a backup. "
    "Once any lost assignments have been entered, a manager can resume it."
)


class Original(NamedTuple):
    """A lost assignment's place in the history that was lost. None is what could not be told."""

    way: str
    assigned_at: datetime
    sequence: int | None
    secret: int | None  # which of the trial's secrets was in force, from 0

    def to_json(self) -> Json:
        said: Json = msgspec.to_builtins(self._asdict())
        return said


@dataclass(frozen=True)
class Restore:
    entry: int
    at: datetime
    backup_ends_at: datetime  # the time of the last entry that the backup had
    enrolled: int
    secret_commitment: str | None  # a draft or a closed trial needs no secret

    @property
    def is_dated(self) -> bool:
        """Not if the backup's ledger was ahead of the clock, since when it really ended is then unknown."""
        return self.backup_ends_at < self.at


@dataclass(frozen=True)
class NextLost:
    """The assignment that the lost history made next. The randomiser's counts stand as they did for it."""

    sequence: int
    plan: int
    position: int  # the last ledger entry that the two histories share
    secret: int  # the one in force by then

    def could_be_of(self, secret: int | None) -> bool:
        """An earlier secret numbered the assignments that an earlier restore lost."""
        return secret is None or secret >= self.secret


@dataclass(frozen=True)
class Recovery:
    restores: tuple[Restore, ...] = ()
    shut: bool = False  # until a manager resumes
    next_lost: NextLost | None = None  # None once the counts can no longer follow the lost history
    entered: int = 0
    renewed: tuple[tuple[int, str], ...] = ()  # the entry and the commitment of each new key's secret

    @property
    def later_commitments(self) -> list[str]:
        restored = [(each.entry, each.secret_commitment) for each in self.restores if each.secret_commitment]
        return [commitment for _, commitment in sorted([*restored, *self.renewed])]

    @property
    def caution(self) -> str:
        """Follows the news that a participant or a code is not known."""
        if not self.restores:
            return ""
        gaps = ", or ".join(
            f"between {each.backup_ends_at:%Y-%m-%d %H:%M} and {each.at:%Y-%m-%d %H:%M} UTC"
            if each.is_dated
            else "after it was made"
            for each in self.restores
        )
        return (
            f" The trial was restored from a backup. If they were enrolled {gaps}, their assignment was lost "
            "and has not been entered yet. Ask the pharmacy what they were given."
        )

    def restored(self, restore: Restore, recruiting: bool, plan: int) -> "Recovery":
        # Nothing is drawn while enrolment is shut, so a restore in that time leaves the place as it was.
        next_lost = self.next_lost
        if next_lost is None or next_lost.plan != plan:
            next_lost = NextLost(restore.enrolled + 1, plan, restore.entry - 1, len(self.later_commitments))
        return replace(
            self,
            restores=(*self.restores, restore),
            shut=recruiting,
            next_lost=next_lost if recruiting else None,
        )

    def put_back(self, to: datetime) -> "Recovery":
        earlier = (
            replace(each, at=min(each.at, to), backup_ends_at=min(each.backup_ends_at, to))
            for each in self.restores
        )
        return replace(self, restores=tuple(earlier))

    def resumed(self) -> "Recovery":
        if not self.shut:
            raise Conflict("No restore has shut enrolment.")
        return replace(self, shut=False, next_lost=None)

    def require_restored(self) -> None:
        if not self.restores:
            raise Conflict("This trial has never been restored from a backup, so it has lost no assignment.")

    def next_to_redraw(self, plan: int, secret: int | None) -> int | None:
        """The sequence of the one lost assignment that could be redrawn now, under the plan in force."""
        next_lost = self.next_lost
        return (
            next_lost.sequence
            if next_lost and next_lost.plan == plan and next_lost.could_be_of(secret)
            else None
        )

    def with_entered(self, originals: Iterable[Original], plan: int) -> "Recovery":
        self.require_restored()
        recovery = self
        for each in originals:
            recovery = recovery._with_one(each, plan)
        return recovery

    def _with_one(self, original: Original, plan: int) -> "Recovery":
        next_lost = self.next_lost
        turn = self.next_to_redraw(plan, original.secret)
        is_next = turn is not None and original.sequence == turn
        is_old = original.secret in range(len(self.later_commitments))
        if original.way not in WAYS or (original.way == REDRAWN and not (is_next and is_old)):
            raise Conflict("Only the next of the lost draws can be made again, and with an earlier secret.")
        if is_next and next_lost:
            # An allocation by hand took a number, and left the counts alone.
            follows = original.way != AS_RECORDED
            next_lost = replace(next_lost, sequence=next_lost.sequence + 1) if follows else None
        return replace(self, next_lost=next_lost, entered=self.entered + 1)


def follow_up_start(original: datetime, previous: datetime | None) -> datetime:
    """Looks take participants to be in order of time. A later start never counts an outcome too soon."""
    return max(original, previous or original)
