"""Which look is due, and what a look that is not yet due is waiting for."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from armwise.protocol import Protocol, Schedule
from armwise.trial.facts import PENDING, RECORDED
from armwise.trial.roster import Roster
from armwise.trial.state import Boundary, TrialState


def outcomes_needed(schedule: Schedule, expected: ArrayLike) -> NDArray[Any]:
    """How many of the outcomes still expected a look waits for."""
    # Without the allowance, 0.07 × 100 would round up to 8.
    return np.asarray(np.ceil(schedule.min_outcomes * np.asarray(expected) - 1e-7), dtype=np.int64)


@dataclass(frozen=True)
class Wait:
    """The state of a boundary that has been reached."""

    boundary: int
    needed: int
    recorded: int
    counted: int  # recorded and past follow-up
    ready_at: datetime | None  # when follow-up alone will complete it, if enough are recorded
    complete_at: datetime  # when the last of its participants finishes follow-up
    overdue_at: datetime


@dataclass(frozen=True)
class Readiness:
    waits: tuple[Wait, ...]
    upcoming: Boundary | None  # the first that has not been reached
    due: int | None  # the boundary whose look runs now; earlier ones are skipped
    overdue: int | None  # the latest that has waited too long


def readiness(trial: TrialState, roster: Roster, now: datetime) -> Readiness:
    reached, upcoming = [], None
    for boundary in trial.boundaries_ahead() if trial.may_look else ():
        if not boundary.reached(len(roster), now):
            upcoming = boundary
            break
        reached.append(boundary)
    waits = _waits(trial.protocol, roster, reached, now) if reached else ()
    ready = (
        wait for wait in waits if wait.counted >= wait.needed or wait.boundary == trial.short_data_boundary
    )
    due = max((wait.boundary for wait in ready), default=None)
    late = (wait.boundary for wait in waits if now >= wait.overdue_at and wait.boundary > (due or 0))
    return Readiness(waits, upcoming, due, max(late, default=None))


def _waits(protocol: Protocol, roster: Roster, reached: list[Boundary], now: datetime) -> tuple[Wait, ...]:
    outcome, schedule = protocol.outcome, protocol.schedule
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
