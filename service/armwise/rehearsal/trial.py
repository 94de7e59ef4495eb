"""Playing every part in a trial: manager, coordinator, committee and scheduler."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from hashlib import sha256
from itertools import islice
from random import Random

from armwise.errors import Conflict
from armwise.features.oversight import decisions
from armwise.features.participants import enrolment, outcomes
from armwise.features.participants.review import Report
from armwise.features.participants.views import AssignmentView
from armwise.features.results import looks
from armwise.features.trials import lifecycle, plans
from armwise.protocol import Protocol
from armwise.rehearsal.cases import Cases
from armwise.rehearsal.pace import DAY, BatchByBatch, Standing, Steady, default_start
from armwise.rehearsal.population import OutcomeSource
from armwise.rehearsal.recruits import invent_ids, recruits
from armwise.runtime.access import SCHEDULER, system_actor
from armwise.runtime.context import reading
from armwise.runtime.results import present
from armwise.runtime.service import Service
from armwise.runtime.views import PlanView
from armwise.scheduler import due_looks
from armwise.storage.home import Home

ACTOR = system_actor("rehearsal", "statistician", "coordinator", "committee")


def secret_from(seed: int) -> bytes:
    return sha256(b"rehearsal %d" % seed).digest()


@dataclass(frozen=True)
class RehearsalConfig:
    """Everything that decides how a rehearsal goes."""

    protocol: Protocol
    population: OutcomeSource
    seed: int
    accrual: float | None = None  # participants a day
    start: datetime | None = None


@dataclass(frozen=True)
class RehearsalStep:
    day: int
    enrolled: int
    look: looks.LookView | None = None  # the look that has just run
    plan: PlanView | None = None  # and the plan that it published


class Rehearsal:
    """A caller may stop taking steps at any point, and leave the trial half run."""

    def __init__(self, config: RehearsalConfig, home: Home) -> None:
        self.config, self.protocol, self.notes = config, config.protocol, list[str]()
        self.start = self.now = config.start or default_start(self.protocol, config.accrual)
        if any(date <= self.start for date in islice(self.protocol.schedule.dates(), 1)):
            raise Conflict(f"Start before the first date in schedule.at, {self.protocol.schedule.at[0]}.")
        self.values: list[list[float]] = [[] for _ in self.protocol.arms]
        self.enrolled = self._looks = 0
        self._pace = Steady(self.start, config.accrual) if config.accrual else BatchByBatch(self.protocol)
        self.arms_given: list[int] = []
        self.periods: list[list[int]] = [[] for _ in self.protocol.arms]  # the plan behind each value
        self.rows, real = [0] * self.protocol.sample_size, None  # without cases, everyone is alike
        if isinstance(cases := config.population, Cases):
            self.rows = cases.shuffled(self.protocol.sample_size, self._chance("rows"))
            real = (cases.covariates[row] for row in self.rows)
        self._recruits = recruits(config.protocol, self._ids(), self._chance("recruits"), real)
        self._luck = self._chance("outcomes")
        # One item in each for every cohort that is still in follow-up, oldest first.
        self._follow_ups_end: deque[datetime] = deque()
        self._reports: deque[list[Report]] = deque()
        self.service = Service.open(home, lambda: self.now, secret_from(config.seed))

    def _chance(self, purpose: str) -> Random:
        return Random(f"{purpose} {self.config.seed}")

    def _ids(self) -> list[str]:
        while (ids := invent_ids(self.protocol, self._chance("ids"))) is None:
            self.notes.append(
                f"{self.protocol.sample_size:,} different ids could not be made up to match id_pattern, so "
                "the rehearsal ran without it. Check that the pattern allows that many."
            )
            self.protocol = replace(self.protocol, id_pattern=None)
        return ids

    @property
    def day(self) -> int:
        return (self.now - self.start) // DAY

    def steps(self) -> Iterator[RehearsalStep]:
        """From registration to closure."""
        lifecycle.register(self.service, ACTOR, self.protocol)
        lifecycle.activate(self.service, ACTOR, self.protocol.id)
        self._run_scheduler()
        while (trial := self._standing()).recruiting:
            admitted = self._pace.admit(trial)
            yield from self._enrol(admitted)
            if self.enrolled == self.protocol.sample_size:
                break
            self._move_clock(self._pace.next_moment(trial, admitted, self._follow_ups_end))
            if self._run_scheduler():
                yield from self._new_looks()
        if self._follow_ups_end:
            self._move_clock(self._follow_ups_end[-1])
        lifecycle.close(self.service, ACTOR, self.protocol.id, "The rehearsal is over.")

    def _standing(self) -> Standing:
        with reading(self.service, SCHEDULER, self.protocol.id, None) as context:
            trial = context.trial
        next_look = next(trial.boundaries_ahead(), None) if trial.adapting else None
        places = trial.places_left(self.now)
        return Standing(
            self.now, trial.recruiting, trial.enrolled, places, next_look, trial.due_at_enrolled, trial.due_at
        )

    def _enrol(self, count: int) -> Iterator[RehearsalStep]:
        newcomers = islice(self._recruits, count)
        while cohort := list(islice(newcomers, enrolment.LARGEST_COHORT)):
            done = enrolment.enrol_cohort(self.service, ACTOR, self.protocol.id, cohort)
            self._follow_ups_end.append(self.now + self.protocol.outcome.follow_up)
            self._reports.append([self._fate(assignment) for assignment in done.assignments])
            self.enrolled += len(cohort)
            yield RehearsalStep(self.day, self.enrolled)

    def _fate(self, assignment: AssignmentView) -> Report:
        arm = self.protocol.arm_ids.index(present(assignment.arm))
        if isinstance(population := self.config.population, Cases):
            value = population.outcome(arm, self._luck, self.rows[assignment.sequence - 1])
        else:
            value = population.outcome(arm, self._luck)
        self.arms_given.append(arm)
        self.values[arm].append(value)
        self.periods[arm].append(assignment.plan)
        return Report(assignment.id, value)

    def _move_clock(self, to: datetime) -> None:
        """Each cohort's outcomes are recorded at the moment when its follow-up ends."""
        while self._follow_ups_end and self._follow_ups_end[0] <= to:
            self.now = self._follow_ups_end.popleft()
            outcomes.record_outcomes(self.service, ACTOR, self.protocol.id, self._reports.popleft())
        self.now = to

    def _run_scheduler(self) -> list[str]:
        due = self.protocol.id in due_looks.due_trials(self.service)
        return due_looks.advance(self.service, self.protocol.id) if due else []

    def _new_looks(self) -> Iterator[RehearsalStep]:
        for look in looks.list_looks(self.service, ACTOR, self.protocol.id, after=self._looks).items:
            self._looks = look.number
            self._approve(look.number)
            yield RehearsalStep(self.day, self.enrolled, look, self.plan())

    def _approve(self, look_number: int) -> None:
        """Where a look waits for the committee, it is approved on the day."""
        with reading(self.service, SCHEDULER, self.protocol.id, None) as context:
            waiting = context.trial.awaiting_committee_since is not None
        if waiting:
            reason = "A rehearsal approves every look."
            decisions.decide(self.service, ACTOR, self.protocol.id, look_number, reason, self.now.date())
            self._run_scheduler()

    def plan(self) -> PlanView:
        return plans.plan_in_force(self.service, ACTOR, self.protocol.id)
