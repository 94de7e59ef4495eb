"""Who is still being followed for an outcome, who must be contacted, and how many events there have been."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from armwise.methods.numerics.arrays import Flags, Floats
from armwise.methods.outcomes.interface import OutcomeKind, kind_of
from armwise.protocol import Protocol
from armwise.protocol.outcome import EVENT_FREE
from armwise.trial.facts import PENDING, RECORDED
from armwise.trial.roster import Roster, from_microseconds


def any_events_come_early(protocol: Protocol) -> bool:
    """Whether the status or the date of any of the trial's outcomes can tell its value."""
    return any(outcome.events_come_early for outcome in protocol.outcomes)


def contacted_for_looks(protocol: Protocol) -> list[int]:
    """The outcomes whose contacts a look waits for, by index, with the steering one first."""
    return [index for index in dict.fromkeys((protocol.steering_index, 0)) if protocol.outcomes[index].timed]


@dataclass(frozen=True)
class FollowUp:
    """One outcome at one moment. Arrays are by participant, and days are from each one's assignment."""

    outcome: OutcomeKind
    roster: Roster
    now: datetime

    @classmethod
    def of(cls, protocol: Protocol, roster: Roster, now: datetime, index: int = 0) -> "FollowUp":
        return cls(kind_of(protocol, index), roster.for_outcome(index), now)

    @cached_property
    def elapsed(self) -> Floats:
        return self.roster.days_since_assignment(self.now)

    @cached_property
    def finished(self) -> Flags:
        """By the calendar alone, so it tells nothing of anyone's outcome."""
        return np.arange(len(self.roster)) < self.roster.followed_up(self.outcome, self.now)

    @cached_property
    def awaited(self) -> Flags:
        """Whether more is to be learned. After a contact it is, until one falls in the final window."""
        roster, outcome = self.roster, self.outcome
        if not outcome.timed:
            return roster.has(PENDING)
        complete = roster.days >= outcome.complete_from
        return np.asarray(roster.has(PENDING) | ((roster.value == EVENT_FREE) & ~complete))

    @cached_property
    def late(self) -> Flags:
        """Awaited, although follow-up has ended."""
        return self.awaited & self.finished

    @cached_property
    def overdue(self) -> Flags:
        """Late, or not heard from for too long."""
        return self.late | (self.awaited & ~self.heard_from) if self.outcome.timed else self.late

    def due_at(self, sequence: int) -> datetime:
        """Of someone who is awaited."""
        end = self.roster.follow_up_end(self.outcome, sequence)
        if not self.outcome.timed:
            return end
        return min(end, self.last_contact_at(sequence) + timedelta(days=self.contact_days))

    @property
    def could_be_overdue(self) -> bool:
        """By the calendar alone."""
        unheard = self.outcome.timed and bool((self.elapsed > self.contact_days).any())
        return unheard or bool(self.finished.any())

    # The rest is for a timed outcome.

    @property
    def contact_days(self) -> float:
        return self.outcome.longest_silence

    @cached_property
    def _last_contact(self) -> Floats:
        """Assignment is a contact. It is NaN where a bundle withholds the day, and so never recent."""
        return np.where(self.roster.has(PENDING), 0.0, self.roster.days)

    def last_contact_at(self, sequence: int) -> datetime:
        assigned_at = from_microseconds(int(self.roster.assigned_at[sequence - 1]))
        return assigned_at + timedelta(days=float(self._last_contact[sequence - 1]))

    @cached_property
    def heard_from(self) -> Flags:
        """Or assigned, which counts as a contact, within `contact_days`."""
        return np.asarray(self.elapsed - self._last_contact <= self.contact_days)

    @cached_property
    def at_risk(self) -> Flags:
        return self.awaited & self.roster.randomised

    @property
    def any_reported(self) -> bool:
        return bool((self.roster.has(RECORDED) | (self.roster.days > 0)).any())

    @cached_property
    def _had_event(self) -> Flags:
        roster = self.roster
        _, event = self.outcome.observed(roster.value, roster.days, self.elapsed)
        return event & roster.has(RECORDED) & roster.randomised

    @cached_property
    def events(self) -> int:
        """On all arms together, dropped ones included."""
        return int(np.count_nonzero(self._had_event))

    @cached_property
    def as_reported(self) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """The ledger entry that first reported each of the `events`, in order, and the arm of each."""
        sequence, entry = self.roster.reports[np.isinf(self.roster.reports[:, 2]), :2].T
        rows, first = np.unique(sequence.astype(np.int64) - 1, return_index=True)
        standing = self._had_event[rows]
        entries = entry[first][standing].astype(np.int64)
        order = np.argsort(entries, kind="stable")
        return entries[order], self.roster.arm[rows[standing][order]]


def unsettled(protocol: Protocol, roster: Roster, now: datetime) -> int:
    """How many participants stand in the way of closure. Only the main outcome can."""
    main = FollowUp.of(protocol, roster, now)
    return int(np.count_nonzero(main.overdue if main.outcome.timed else main.awaited))


def still_followed(protocol: Protocol, roster: Roster, now: datetime) -> bool:
    return bool(FollowUp.of(protocol, roster, now).awaited.any())


def why_unsettled(protocol: Protocol, count: str) -> str:
    if protocol.outcome.timed:
        return (
            f"Participants overdue for contact: {count}. "
            "Record a contact or an event for each, or declare them missing or withdrawn."
        )
    return f"Outcomes still pending: {count}. Record each, or declare it missing or withdrawn."
