"""How far a trial has come, and what that allows next."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import count, islice, takewhile
from typing import NamedTuple

from armwise.methods.plan import Plan
from armwise.methods.rules import Rules
from armwise.trial.amendments import Amendments

DRAFT, ENROLLING, PAUSED, FOLLOW_UP, CLOSED = TRIAL_STATUSES = (
    "draft",
    "enrolling",
    "paused",
    "follow_up",
    "closed",
)
WHOLE_TRIAL = ""


class Boundary(NamedTuple):
    number: int
    at: int | datetime  # an enrolment count, or a date

    def reached(self, enrolled: int, now: datetime) -> bool:
        return now >= self.at if isinstance(self.at, datetime) else enrolled >= self.at


@dataclass
class TrialState:
    """The service keeps this in the trial's row, and the verifier rebuilds it from the ledger."""

    status: str = DRAFT  # never PAUSED, which depends on the time: see `status_at`
    enrolled: int = 0
    outcome_changes: int = 0
    plan_number: int = 0
    plan: Plan | None = None
    looks: int = 0
    boundaries_passed: int = 0  # looked at, skipped, or found to need no switch
    overdue_boundary: int = 0  # the latest that was reported as overdue
    short_data_boundary: int = 0  # the latest whose look the committee let run without its outcomes
    awaiting_committee_since: datetime | None = None
    amendments: Amendments = field(default_factory=Amendments)
    # For each paused site, or the WHOLE_TRIAL, whether the committee paused it. Never changed in place.
    holds: dict[str, bool] = field(default_factory=dict)

    @property
    def recruiting(self) -> bool:
        return self.status == ENROLLING

    @property
    def adapting(self) -> bool:
        """Looks end with enrolment, or once every arm but one has been dropped."""
        return self.recruiting and not (self.plan and self.plan.has_winner)

    @property
    def may_look(self) -> bool:
        return self.adapting and self.awaiting_committee_since is None

    @property
    def look_overdue(self) -> bool:
        return self.adapting and self.overdue_boundary > self.boundaries_passed

    @property
    def looks_in_force(self) -> int:
        """The number of the look that the plan in force follows from."""
        return self.looks - (self.awaiting_committee_since is not None)

    def look_preconditions(self) -> tuple[object, ...]:
        """What a look takes for granted. One that was computed on another footing is thrown away."""
        return (
            self.status,
            self.plan_number,
            self.looks,
            self.boundaries_passed,
            self.short_data_boundary,
            self.amendments.moved_dates,
        )

    def boundaries_ahead(self, rules: Rules) -> Iterator[Boundary]:
        """The interim boundaries that have not had their look."""
        passed, schedule = self.boundaries_passed, rules.protocol.schedule
        dates = islice(self.amendments.dates(schedule), passed, None)
        counts = map(rules.boundaries.__getitem__, range(passed, len(rules.boundaries) - 1))
        return map(Boundary, count(passed + 1), dates if schedule.by_date else counts)

    def boundaries_reached(self, rules: Rules, now: datetime) -> list[int]:
        ahead = self.boundaries_ahead(rules)
        return [each.number for each in takewhile(lambda each: each.reached(self.enrolled, now), ahead)]

    def pass_boundary(self, boundary: int, with_look: bool = True) -> range:
        """Note that this boundary has been dealt with, and return the earlier ones that it skips."""
        skipped = range(self.boundaries_passed + 1, boundary)
        self.looks, self.boundaries_passed = self.looks + with_look, boundary
        return skipped

    def is_full(self, rules: Rules) -> bool:
        return self.recruiting and self.enrolled >= rules.protocol.sample_size

    def end_enrolment(self) -> None:
        self.status, self.awaiting_committee_since, self.holds = FOLLOW_UP, None, {}

    def status_at(self, rules: Rules | None, now: datetime) -> str:
        return PAUSED if rules and self.recruiting and self.obstacle(rules, now) else self.status

    def obstacle(self, rules: Rules, now: datetime) -> str | None:
        """Why nobody can be enrolled at this moment, in words that give no arm or result away."""
        if not self.recruiting:
            return "Enrolment has ended."
        if WHOLE_TRIAL in self.holds or (self.plan and self.plan.lacks_arms(rules.protocol.control_index)):
            return "Enrolment is paused."
        waiting_since = self.awaiting_committee_since
        if waiting_since and now >= waiting_since + timedelta(days=rules.protocol.approval_days):
            return "Enrolment is paused until the committee has decided on the latest look."
        if (boundary := self._pausing_boundary(rules)) and boundary.reached(self.enrolled, now):
            return "Enrolment is paused until the next look has run."
        return None

    def site_status(self, site: str) -> str:
        return CLOSED if site in self.amendments.closed_sites else PAUSED if site in self.holds else "open"

    def site_obstacle(self, site: str | None) -> str | None:
        status = self.site_status(site) if site else "open"
        return None if status == "open" else f"Enrolment is {status} at the site {site!r}."

    def places_left(self, rules: Rules, now: datetime) -> int:
        """How many more may be enrolled at this moment."""
        if self.obstacle(rules, now):
            return 0
        boundary = self._pausing_boundary(rules)
        limit = boundary.at if boundary and isinstance(boundary.at, int) else rules.protocol.sample_size
        return limit - self.enrolled

    def _pausing_boundary(self, rules: Rules) -> Boundary | None:
        pauses = rules.protocol.schedule.while_waiting == "pause" and self.adapting
        return next(self.boundaries_ahead(rules), None) if pauses else None
