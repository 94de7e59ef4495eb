"""The count toward a boundary, of participants or events, on all arms or on the control."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from armwise.methods.numerics.arrays import Flags, Integers
from armwise.protocol.schedule import COUNTED_IN_GROUPS_OF
from armwise.trial.follow_up import FollowUp
from armwise.trial.roster import Roster
from armwise.trial.state import TrialState

Total = TypeVar("Total", int, Integers)


@dataclass(frozen=True)
class Tally:
    """On the control, a count takes effect only by whole groups, so that nobody can tell who completed it."""

    total: int  # on all arms
    controls: Flags | None = None  # which of those, in order, if only they count
    complete: bool = False  # the total can grow no more

    @property
    def count(self) -> int:
        """As far as it has taken effect."""
        if self.controls is None:
            return self.total
        whole_groups = self.total if self.complete else self.total - self.total % COUNTED_IN_GROUPS_OF
        return int(np.count_nonzero(self.controls[:whole_groups]))

    def total_at(self, count: int) -> int:
        """The total at which a count that has been reached took effect."""
        if self.controls is None:
            return count
        return min(end_of_group(int(np.flatnonzero(self.controls)[count - 1]) + 1), self.total)

    def fewest_to_go(self, count: int) -> int:
        """From the total alone, since the scheduler's alarms must not follow anyone's arm."""
        return max(count - self.total, 1)


def end_of_group(total: Total) -> Total:
    return total + -total % COUNTED_IN_GROUPS_OF


def participants_tally(trial: TrialState, roster: Roster) -> Tally:
    if not trial.counts_controls:
        return Tally(len(roster))
    known = roster.randomised & (trial.controls is not None)
    return Tally(len(roster), known & (roster.arm == trial.protocol.control_index))


def events_tally(trial: TrialState, follow_up: FollowUp) -> Tally:
    if not trial.protocol.schedule.on_the_control:
        return Tally(follow_up.events)
    _, arms = follow_up.as_reported
    complete = not (trial.recruiting or follow_up.at_risk.any())
    return Tally(len(arms), arms == trial.protocol.control_index, complete)


def tallies(trial: TrialState, roster: Roster, timed: Mapping[int, FollowUp]) -> dict[int | None, Tally]:
    """By `TrialState.outcome_counted_at`."""
    if trial.final_boundary is None:
        return {None: participants_tally(trial, roster)}
    return {index: events_tally(trial, follow_up) for index, follow_up in timed.items()}
