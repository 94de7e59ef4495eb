"""How far a trial has come, and what that allows next."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from itertools import chain, count, islice, takewhile
from typing import NamedTuple, Self

from armwise.errors import Conflict, Invalid
from armwise.methods.analysis.substudies import obstacle_to_platform
from armwise.methods.plan import Plan
from armwise.methods.rules import Rules
from armwise.methods.versions import current_method, method_numbered
from armwise.protocol import Protocol
from armwise.protocol.schedule import COUNTED_IN_GROUPS_OF
from armwise.trial.amendments import Amendments
from armwise.trial.clock_corrections import ClockCorrection, followed_from
from armwise.trial.facts import Assignment
from armwise.trial.holds import Hold, holds_at
from armwise.trial.platforms.changes import index_of
from armwise.trial.platforms.intake import Intake
from armwise.trial.progress.look_ends import LookEnd
from armwise.trial.proposals.standing import Proposals
from armwise.trial.recovery import SHUT, Recovery

DRAFT, ENROLLING, PAUSED, FOLLOW_UP, CLOSED = TRIAL_STATUSES = (
    "draft",
    "enrolling",
    "paused",
    "follow_up",
    "closed",
)
LOCKED = "The data are locked. A manager must unlock them, with a reason, before anything can change."
ONLY_AFTER_CLOSURE = "This is only for settling an outcome otherwise after closure."


class Boundary(NamedTuple):
    number: int
    at: int | datetime  # a count of participants or of events, or a date

    def reached(self, so_far: int, now: datetime) -> bool:
        return now >= self.at if isinstance(self.at, datetime) else so_far >= self.at


@dataclass
class TrialState:
    """The service keeps this in the trial's row, and the verifier rebuilds it from the ledger.

    Only `machine.apply` changes it.
    """

    status: str = DRAFT  # never PAUSED, which depends on the time: see `status_at`
    enrolled: int = 0
    controls: int | None = 0  # randomised so far, if the schedule counts them. None if a bundle hides who.
    outcome_changes: int = 0
    plan_number: int = 0
    plan: Plan | None = None
    looks: int = 0
    boundaries_passed: int = 0  # looked at, skipped, or found to need no switch
    overdue_boundary: int = 0  # the latest that was reported as overdue
    short_data_boundary: int = 0  # the latest whose look the committee let run without its outcomes
    awaiting_committee_since: datetime | None = None
    look_end: LookEnd | None = None  # while the latest look has ended the trial, with or without a decision
    proposals: Proposals = field(default_factory=Proposals)
    amendments: Amendments = field(default_factory=Amendments)
    pauses: int = 0  # ever made
    holds: tuple[Hold, ...] = ()
    recovery: Recovery = field(default_factory=Recovery)
    ever_suspended: bool = False  # any arm
    clock_corrections: tuple[ClockCorrection, ...] = ()
    intake: Intake = field(default_factory=Intake)  # it stays empty if a bundle hides who got which arm
    refusals: int = 0  # see `RefusedEnrolment`
    practice_days: float | None = None  # by which a practice trial's clock is ahead. None in a real trial.
    locked: bool = False  # and not yet closed
    first_locked_at: datetime | None = None
    released_refusals: tuple[int, ...] = ()  # by number

    def adopt(self, protocol: Protocol, rules: Rules | None) -> None:
        """The design is stored apart from the fields above, since it is large and seldom changes.

        From here on the protocol has the arms that amendments have added.
        """
        if self.practice and not protocol.practice:
            protocol = protocol.for_practice
        protocol = protocol.with_added(self.amendments.platform.added)
        if rules and rules.protocol is not protocol:
            rules = replace(rules, protocol=protocol)
        self.protocol, self.frozen = protocol, rules
        # Plans, draws and looks name an arm by its place here.
        self.arms, self.arm_ids = protocol.arms, protocol.arm_ids

    def with_arms_as_at(self, entry: int, enrolled: int) -> Self:
        """A copy for reading an earlier look, which knew nothing of the arms added or closed since."""
        then = copy(self)
        then.amendments = replace(self.amendments, platform=self.amendments.platform.arms_before(entry))
        then.intake = Intake(full={arm: at for arm, at in self.intake.full.items() if at <= enrolled})
        then.adopt(self.protocol, self.frozen)
        return then

    @property
    def practice(self) -> bool:
        return self.practice_days is not None

    @property
    def time_ahead(self) -> timedelta:
        """Of the real clock."""
        return timedelta(days=self.practice_days or 0)

    def require_practice(self) -> None:
        if not self.practice:
            raise Conflict("This is a real trial. Only a practice trial has that.")
        self.require_activated()
        self.require_unlocked()

    @property
    def sample_size(self) -> int:
        """As amended. The protocol's still places the looks and sets their weights."""
        return self.amendments.platform.size_of(self.protocol)

    @property
    def takes_exclusions(self) -> bool:
        """And added arms, and limits on a site's."""
        method = method_numbered(self.frozen.method) if self.frozen else current_method()
        return not obstacle_to_platform(self.protocol, method)

    @property
    def closed_arms(self) -> dict[int, int]:
        """By an amendment, or by their own sample size. Each has the trial's participants by then.

        That an arm filled tells that it had not been dropped. For blind roles, use `Platform.not_closed`.
        """
        return {each.arm: each.after for each in self.amendments.platform.closed} | self.intake.full

    @property
    def plan_in_effect(self) -> Plan | None:
        """Without the arms that have filled up since it was published."""
        return self.plan.without(self.intake.full) if self.plan and self.intake.full else self.plan

    @property
    def rules(self) -> Rules:
        self.require_activated()
        assert self.frozen is not None
        return self.frozen

    def require_activated(self) -> None:
        if self.status == DRAFT:
            raise Conflict(f"Trial {self.protocol.id} is still a draft. A manager must activate it first.")

    def arm_index(self, arm_id: str) -> int:
        return index_of(self.protocol, arm_id, "arm")

    def require_recruiting(self) -> None:
        self.require_activated()
        if not self.recruiting:
            raise Conflict("Enrolment has ended.")

    def require_not_closed(self) -> None:
        if self.status == CLOSED:
            raise Conflict("The trial is closed, and its data are locked.")

    @property
    def data_locked(self) -> bool:
        """By a lock, or by closure."""
        return self.locked or self.status == CLOSED

    def require_unlocked(self) -> None:
        self.require_not_closed()
        if self.locked:
            raise Conflict(LOCKED)

    def followed_until(self, now: datetime) -> datetime:
        """Nobody falls overdue for contact during a blind review."""
        return self.first_locked_at or now

    def require_approval_if_closed(self, approval_reference: str | None) -> None:
        """For a change to an outcome. One made after closure, and no other, has an approval."""
        if self.locked:
            raise Conflict(LOCKED)
        if self.status == CLOSED and not approval_reference:
            raise Conflict(
                "The trial is closed. Correct one outcome at a time, with an `approval_reference`."
            )
        if self.status != CLOSED and approval_reference:
            raise Invalid({"approval_reference": [ONLY_AFTER_CLOSURE]})

    def require_places(self, sites: Sequence[str | None], now: datetime) -> None:
        """For newcomers at these sites, one each."""
        self.require_activated()
        if (left := self.places_left(now)) < len(sites):
            short = f"Places left for now: {left}. The cohort needs {len(sites)}, so nobody was enrolled."
            raise Conflict(self.obstacle(now) or short, places_left=left)
        for site in filter(None, sites):
            if obstacle := self.site_obstacle(site):
                raise Conflict(obstacle, places_left=0)

    def controls_with(self, newcomers: Sequence[Assignment]) -> tuple[int | None, bool]:
        """`controls` once these have joined, and whether they fill the trial."""
        protocol, controls = self.protocol, self.controls
        full = self.enrolled + len(newcomers) >= self.sample_size
        if controls is None or not self.counts_controls:
            return controls, full
        for each in newcomers:
            controls += each.randomised and each.arm == protocol.control_index
            full |= controls >= self.rules.boundaries[-1] and each.sequence % COUNTED_IN_GROUPS_OF == 0
        return controls, full

    @property
    def counts_controls(self) -> bool:
        """Whether the boundaries count the control's participants."""
        return self.protocol.schedule.on_the_control and not self.protocol.schedule.by_events

    @property
    def lacks_arms(self) -> bool:
        """Suspensions have left too few, or closures have. Enrolment then waits for an arm."""
        if (plan := self.plan_in_effect) is None:
            return False
        fewest = 1 if self.protocol.policy.on_winner == "continue" else 2
        closures = self.amendments.platform.closed or self.intake.full
        return plan.lacks_arms(self.protocol.control_index) or (
            bool(closures) and sum(plan.open_arms) < fewest
        )

    def followed_from(self, sequence: int, assigned_at: datetime) -> datetime:
        return followed_from(self.clock_corrections, sequence, assigned_at)

    @property
    def recruiting(self) -> bool:
        return self.status == ENROLLING

    @property
    def under_way(self) -> bool:
        return self.status not in (DRAFT, CLOSED)

    @property
    def final_boundary(self) -> Boundary | None:
        """Where events are counted, the end of the trial is itself a look."""
        if not self.protocol.schedule.by_events:
            return None
        return Boundary(len(self.rules.boundaries), self.rules.boundaries[-1])

    @property
    def past_final_boundary(self) -> bool:
        """It has had its look, or an earlier look ended the trial and so passed over it."""
        return (final := self.final_boundary) is not None and self.boundaries_passed >= final.number

    @property
    def counting_events(self) -> bool:
        """Looks by events outlast enrolment, until one of them ends the trial or it is locked or closed."""
        if not (self.protocol.schedule.by_events and self.under_way) or self.first_locked_at:
            return False
        return self.awaiting_committee_since is not None or not self.past_final_boundary

    @property
    def obstacle_to_reopening(self) -> str | None:
        """As far as blind roles may know it."""
        if self.status == CLOSED:
            return "The trial is closed, and its data are locked."
        if self.first_locked_at:
            return "The data have been locked, so the trial can no longer be reopened."
        if self.look_end is None:
            if self.status != FOLLOW_UP:
                return "Enrolment has not ended, so there is nothing to reopen."
            return "Enrolment was not ended by a look, and only such an end can be taken back."
        if self.protocol.is_final_look(self.look_end.boundary):
            return "The final look has run. No alpha is left, so the trial cannot go on from it."
        if self.look_end.ended_enrolment and self.enrolled >= self.sample_size:
            return "The trial has reached its sample size since the look, so nobody more can be enrolled."
        return None

    @property
    def shut_by_restore(self) -> bool:
        return (self.recruiting or self.counting_events) and self.recovery.shut

    @property
    def adapting(self) -> bool:
        """Looks end with enrolment unless they count events, and once all arms but one are dropped."""
        plan = self.plan_in_effect
        return (self.recruiting or self.counting_events) and not (plan and len(plan.remaining) < 2)

    @property
    def may_look(self) -> bool:
        """After a restore, a look would miss the participants and outcomes that are still to be entered."""
        return self.adapting and self.awaiting_committee_since is None and not self.recovery.shut

    @property
    def look_overdue(self) -> bool:
        return self.adapting and self.overdue_boundary > self.boundaries_passed

    @property
    def looks_in_force(self) -> int:
        """The number of the look that the plan in force follows from."""
        return self.looks - (self.awaiting_committee_since is not None)

    def look_preconditions(self) -> tuple[object, ...]:
        """What a look takes for granted. One that was computed under other preconditions is thrown away."""
        return (
            self.status,
            self.plan_number,
            self.looks,
            self.boundaries_passed,
            self.short_data_boundary,
            self.amendments.moved_dates,
            self.clock_corrections,
            self.recovery.shut,
            self.amendments.platform.added,
            len(self.intake.full),
        )

    def boundaries_ahead(self, skipping: int = 0) -> Iterator[Boundary]:
        """Those that have not had their look: the interim ones, and any `final_boundary`."""
        passed, schedule = self.boundaries_passed + skipping, self.protocol.schedule
        dates = islice(self.amendments.dates(schedule), passed, None)
        counts = map(self.rules.boundaries.__getitem__, range(passed, len(self.rules.boundaries) - 1))
        interim = map(Boundary, count(passed + 1), dates if schedule.by_date else counts)
        final = self.final_boundary
        return chain(interim, [final] if final and passed < final.number else [])

    def can_reach(self, boundary: Boundary) -> bool:
        """Not if an amendment has cut the sample size, so that enrolment and its looks will end first."""
        counts_participants = not self.protocol.schedule.by_events
        return not (counts_participants and isinstance(boundary.at, int) and boundary.at >= self.sample_size)

    def outcome_counted_at(self, boundary: Boundary) -> int | None:
        """The index of the outcome whose events it counts, if it counts any."""
        if (final := self.final_boundary) is None:
            return None
        return 0 if boundary.number == final.number else self.protocol.steering_index

    def boundaries_reached(self, now: datetime) -> list[int]:
        """By enrolment or by date. Of the control's, all that may have been, so that no count is told."""
        ahead = () if self.final_boundary else self.boundaries_ahead()
        return [each.number for each in takewhile(lambda each: each.reached(self.enrolled, now), ahead)]

    def status_at(self, now: datetime) -> str:
        return PAUSED if self.recruiting and self.obstacle(now) else self.status

    def obstacle(self, now: datetime) -> str | None:
        """Why nobody can be enrolled at this moment, in words that give no arm or result away."""
        if not self.recruiting:
            return "Enrolment has ended."
        if self.recovery.shut:
            return SHUT
        if holds_at(self.holds, None):
            return "Enrolment is paused."
        if self.lacks_arms:
            return self._paused_for_arms()
        waiting_since = self.awaiting_committee_since
        if waiting_since and now >= waiting_since + timedelta(days=self.protocol.approval_days):
            return "Enrolment is paused until the committee has decided on the latest look."
        if (boundary := self._pausing_boundary()) and boundary.reached(self.enrolled, now):
            return "Enrolment is paused until the next look has run."
        return None

    def _paused_for_arms(self) -> str:
        """The words follow from the amendments alone, so they do not tell a suspension from a dropped arm."""
        platform = self.amendments.platform
        if not (platform.closed or platform.added):
            return "Enrolment is paused."
        choices = "add an arm, or stop the trial" if self.takes_exclusions else "stop the trial"
        if len(platform.not_closed(self.protocol)) < 2:
            why = "amendments have left fewer than two arms. A manager"
        else:
            why = "too few arms are open. Unless the committee can reinstate one, a manager"
        return f"Enrolment is paused, because {why} can {choices}."

    def site_status(self, site: str) -> str:
        if site in self.amendments.closed_sites:
            return CLOSED
        return PAUSED if holds_at(self.holds, site) else "open"

    def site_obstacle(self, site: str | None) -> str | None:
        status = self.site_status(site) if site else "open"
        return None if status == "open" else f"Enrolment is {status} at the site {site!r}."

    def places_left(self, now: datetime) -> int:
        """How many more may be enrolled at this moment."""
        if self.obstacle(now):
            return 0
        boundary = self._pausing_boundary()
        limit = boundary.at if boundary and isinstance(boundary.at, int) else self.sample_size
        return min(limit, self.sample_size) - self.enrolled

    def _pausing_boundary(self) -> Boundary | None:
        pauses = self.protocol.schedule.while_waiting == "pause" and self.adapting
        return next(self.boundaries_ahead(), None) if pauses else None
