"""How far a trial has come, and what that allows next."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import count, islice, takewhile
from typing import NamedTuple

from armwise.conduct.plan import Plan
from armwise.conduct.rules import Rules

DRAFT, ENROLLING, PAUSED, FOLLOW_UP, CLOSED = TRIAL_STATUSES = (
    "draft",
    "enrolling",
    "paused",
    "follow_up",
    "closed",
)


class Boundary(NamedTuple):
    number: int
    at: int | datetime  # an enrolment count, or a date

    def reached(self, enrolled: int, now: datetime) -> bool:
        return now >= self.at if isinstance(self.at, datetime) else enrolled >= self.at


@dataclass
class Progress:
    """The service keeps this in the trial's row, and the verifier rebuilds it from the ledger."""

    status: str = DRAFT
    enrolled: int = 0
    outcome_changes: int = 0
    plan_number: int = 0
    plan: Plan | None = None
    looks: int = 0
    boundaries_passed: int = 0  # looked at or skipped
    overdue_boundary: int = 0  # the latest that was reported as overdue
    short_data_boundary: int = 0  # the latest whose look the committee let run without its outcomes

    @property
    def recruiting(self) -> bool:
        return self.status in (ENROLLING, PAUSED)

    @property
    def adapting(self) -> bool:
        """Looks end with enrolment, or once a single arm is left."""
        return self.recruiting and (self.plan is None or self.plan.randomised)

    @property
    def look_overdue(self) -> bool:
        return self.adapting and self.overdue_boundary > self.boundaries_passed

    def footing(self) -> tuple[object, ...]:
        """What a look takes for granted. One that was computed on another footing is thrown away."""
        return self.recruiting, self.plan_number, self.boundaries_passed, self.short_data_boundary

    def boundaries_ahead(self, rules: Rules) -> Iterator[Boundary]:
        """The interim boundaries that have not had their look."""
        passed, schedule = self.boundaries_passed, rules.protocol.schedule
        ahead = islice(schedule.dates(), passed, None) if schedule.by_date else rules.boundaries[passed:-1]
        return map(Boundary, count(passed + 1), ahead)

    def boundaries_reached(self, rules: Rules, now: datetime) -> list[int]:
        reached = takewhile(
            lambda boundary: boundary.reached(self.enrolled, now), self.boundaries_ahead(rules)
        )
        return [boundary.number for boundary in reached]

    def pass_boundary(self, boundary: int) -> range:
        """Note a look at this boundary, and return the earlier ones that it skips."""
        skipped = range(self.boundaries_passed + 1, boundary)
        self.looks, self.boundaries_passed = self.looks + 1, boundary
        return skipped

    def places_left(self, rules: Rules, now: datetime) -> int:
        """How many more may be enrolled at this moment."""
        if self.status != ENROLLING:
            return 0
        limit = rules.protocol.sample_size
        if rules.protocol.schedule.while_waiting == "pause" and self.adapting:
            for boundary in islice(self.boundaries_ahead(rules), 1):
                if boundary.reached(self.enrolled, now):
                    return 0
                if isinstance(boundary.at, int):
                    limit = boundary.at
        return limit - self.enrolled
