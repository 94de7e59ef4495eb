"""Which look is due, and what a look that is not yet due is waiting for."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import takewhile
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from armwise.protocol import Protocol, Schedule
from armwise.protocol.schedule import COUNTED_IN_GROUPS_OF
from armwise.trial.facts import PENDING, RECORDED
from armwise.trial.follow_up import FollowUp, contacted_for_looks
from armwise.trial.progress.tallies import Tally, tallies
from armwise.trial.roster import Roster, from_microseconds
from armwise.trial.state import Boundary, TrialState

TimeOfEntry = Callable[[int], datetime]
Tallies = Mapping[int | None, Tally]


def outcomes_needed(schedule: Schedule, expected: ArrayLike) -> NDArray[Any]:
    """How many of the outcomes still expected a look waits for."""
    # Without the allowance, 0.07 × 100 would round up to 8.
    return np.asarray(np.ceil(schedule.min_outcomes * np.asarray(expected) - 1e-7), dtype=np.int64)


@dataclass(frozen=True)
class Wait:
    """The state of a boundary that has been reached. A timed outcome needs no values, only `Contacts`."""

    boundary: int
    complete_at: datetime  # from when the look could have had all that it needs
    overdue_at: datetime
    needed: int = 0
    recorded: int = 0
    counted: int = 0  # recorded and past follow-up
    ready_at: datetime | None = None  # when follow-up alone will complete it, if enough are recorded


@dataclass(frozen=True)
class Contacts:
    """How recently those at risk of one outcome were heard from. Time alone never lessens the shortfall."""

    outcome: int
    at_risk: int
    needed: int
    heard_from: int
    lacks_a_report: bool  # assignments count as contacts, but leave a look nothing to go by

    @property
    def shortfall(self) -> int:
        return max(self.needed - self.heard_from, self.lacks_a_report, 0)


@dataclass(frozen=True)
class Readiness:
    waits: tuple[Wait, ...]
    upcoming: Boundary | None  # the first that has not been reached
    due: int | None  # the boundary whose look runs now; earlier ones are skipped
    overdue: int | None  # the latest that has waited too long
    contacts: tuple[Contacts, ...] = ()  # those that fall short, once a boundary has been reached
    events_to_go: int | None = None  # the fewest that could reach another boundary


def readiness(
    trial: TrialState, roster: Roster, now: datetime, time_of: TimeOfEntry | None = None
) -> Readiness:
    """A count of events is reached when it is reported. Without `time_of`, that is taken to be now."""
    if not trial.may_look:
        return Readiness((), None, None, None)
    protocol = trial.protocol
    timed = {index: FollowUp.of(protocol, roster, now, index) for index in contacted_for_looks(protocol)}
    counts = tallies(trial, roster, timed)
    reached, upcoming, events_to_go = _reached(trial, counts, now)
    if not reached:
        return Readiness((), upcoming, None, None, events_to_go=events_to_go)
    reached = [_on_all_arms(trial, counts, each) for each in reached]
    if protocol.steering_outcome.timed:
        patience = timedelta(days=protocol.schedule.max_wait_days)
        times = (
            (each, _reached_at(trial, each, timed, roster, time_of or (lambda _: now))) for each in reached
        )
        waits = tuple(Wait(each.number, time, time + patience) for each, time in times)
    else:
        waits = _waits(protocol, roster.for_outcome(protocol.steering_index), reached, now)
    contacts = tuple(each for index in timed if (each := _contacts(protocol, index, timed[index])).shortfall)
    ready = (
        wait
        for wait in waits
        if (wait.counted >= wait.needed and not contacts) or wait.boundary == trial.short_data_boundary
    )
    due = max((wait.boundary for wait in ready), default=None)
    late = (wait.boundary for wait in waits if now >= wait.overdue_at and wait.boundary > (due or 0))
    return Readiness(waits, upcoming, due, max(late, default=None), contacts, events_to_go)


def _reached(
    trial: TrialState, counts: Tallies, now: datetime
) -> tuple[list[Boundary], Boundary | None, int | None]:
    """The boundaries that have been reached, the first that has not, and the events to go."""
    so_far = {index: tally.count for index, tally in counts.items()}

    def to_go(boundary: Boundary) -> int:
        assert isinstance(boundary.at, int)
        return counts[trial.outcome_counted_at(boundary)].fewest_to_go(boundary.at)

    def is_reached(boundary: Boundary) -> bool:
        return boundary.reached(so_far[trial.outcome_counted_at(boundary)], now)

    reached = list(takewhile(is_reached, trial.boundaries_ahead()))
    upcoming = next(trial.boundaries_ahead(skipping=len(reached)), None)
    if upcoming is None or (final := trial.final_boundary) is None:
        return reached, upcoming, None
    # The main outcome can reach its count before an early one has reached all of its own.
    if is_reached(final):
        return [*reached, final], upcoming, to_go(upcoming)
    return reached, upcoming, min(to_go(upcoming), to_go(final))


def _on_all_arms(trial: TrialState, counts: Tallies, boundary: Boundary) -> Boundary:
    """One that has been reached, with the total at which it was."""
    if isinstance(boundary.at, datetime):
        return boundary
    return boundary._replace(at=counts[trial.outcome_counted_at(boundary)].total_at(boundary.at))


def _reached_at(
    trial: TrialState, boundary: Boundary, timed: Mapping[int, FollowUp], roster: Roster, time_of: TimeOfEntry
) -> datetime:
    if isinstance(boundary.at, datetime):
        return boundary.at
    if (index := trial.outcome_counted_at(boundary)) is None:
        return from_microseconds(int(roster.assigned_at[boundary.at - 1]))
    # Timed from the event itself, the notice of an overdue look would point to whose event it was.
    entries, _ = timed[index].as_reported
    if trial.protocol.schedule.on_the_control and boundary.at % COUNTED_IN_GROUPS_OF:
        return time_of(int(timed[index].roster.reports[:, 1].max()))  # which left the last group short
    return time_of(int(entries[boundary.at - 1]))


def _contacts(protocol: Protocol, index: int, follow_up: FollowUp) -> Contacts:
    at_risk = int(np.count_nonzero(follow_up.at_risk))
    return Contacts(
        outcome=index,
        at_risk=at_risk,
        needed=int(outcomes_needed(protocol.schedule, at_risk)),
        heard_from=int(np.count_nonzero(follow_up.at_risk & follow_up.heard_from)),
        lacks_a_report=index == protocol.steering_index and not follow_up.any_reported,
    )


def _waits(protocol: Protocol, roster: Roster, reached: list[Boundary], now: datetime) -> tuple[Wait, ...]:
    outcome, schedule = protocol.steering_outcome, protocol.schedule
    recorded_by = np.concatenate([[0], np.cumsum(roster.has(RECORDED) & roster.randomised)])
    expected_by = recorded_by + np.concatenate([[0], np.cumsum(roster.has(PENDING) & roster.randomised)])
    followed_up = roster.followed_up(outcome, now)
    waits = []
    for number, at in reached:
        if isinstance(at, datetime):
            group, complete_at = roster.followed_up(outcome, at), at
        else:
            group, complete_at = at, roster.follow_up_end(outcome, at)
        needed, recorded = int(outcomes_needed(schedule, expected_by[group])), int(recorded_by[group])
        last_needed = int(np.searchsorted(recorded_by, needed))
        waits.append(
            Wait(
                boundary=number,
                needed=needed,
                recorded=recorded,
                counted=int(recorded_by[min(group, followed_up)]),
                ready_at=roster.follow_up_end(outcome, last_needed) if recorded >= needed > 0 else None,
                complete_at=complete_at,
                overdue_at=complete_at + timedelta(days=schedule.max_wait_days),
            )
        )
    return tuple(waits)
