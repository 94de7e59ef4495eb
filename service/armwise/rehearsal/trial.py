"""Playing every part in a trial: manager, coordinator, committee and scheduler."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from hashlib import sha256
from itertools import islice
from random import Random

from armwise.errors import Conflict, Invalid
from armwise.features.oversight import decisions
from armwise.features.participants import enrolment, outcomes
from armwise.features.participants.views import AssignmentView
from armwise.features.results import looks
from armwise.features.scheduling import due_looks
from armwise.features.trials import lifecycle, plans
from armwise.methods.outcomes.interface import kind_of
from armwise.planning.recruits import invent_ids, recruits
from armwise.protocol import Protocol
from armwise.protocol.outcome import Observation
from armwise.rehearsal.cases import Cases
from armwise.rehearsal.pace import DAY, BatchByBatch, Standing, Steady, default_start
from armwise.rehearsal.population import OutcomeSource
from armwise.rehearsal.reporting import Reporting, Reports
from armwise.rehearsal.rows import Fate, RealRows
from armwise.runtime.access import SCHEDULER, system_actor
from armwise.runtime.context import reading
from armwise.runtime.readiness import readiness_of
from armwise.runtime.results import present
from armwise.runtime.service import Service
from armwise.runtime.views import PlanView
from armwise.storage.home import Home
from armwise.trial.follow_up import contacted_for_looks
from armwise.trial.progress.tallies import end_of_group
from armwise.trial.roster import Roster

ACTOR = system_actor("rehearsal", "statistician", "coordinator", "committee")


def secret_from(seed: int) -> bytes:
    return sha256(b"rehearsal %d" % seed).digest()


@dataclass(frozen=True)
class RehearsalConfig:
    """Everything that decides how a rehearsal goes."""

    protocol: Protocol
    population: OutcomeSource | RealRows
    seed: int
    accrual: float | None = None  # participants a day
    start: datetime | None = None
    visit_days: float | None = None  # without visits, everyone's status is known at each look

    def __post_init__(self) -> None:
        if self.protocol.schedule.by_events and not self.accrual:
            raise Invalid({"accrual": ["Looks by events need the participants enrolled a day."]})
        timed = [kind_of(self.protocol, index) for index in contacted_for_looks(self.protocol)]
        if self.visit_days and not timed:
            raise Invalid({"visit_days": ["This is for a protocol with a time to event. Leave it out."]})
        if self.visit_days and self.visit_days > (most := min(each.longest_silence for each in timed)):
            problem = f"Looks wait for a contact every {most:g} days, so give that or less."
            raise Invalid({"visit_days": [problem]})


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
        if self.protocol.policy.kind.takes_proposals:
            self.notes.append("Nobody proposed shares, so the protocol's ratios held throughout.")
        self.start = self.now = config.start or default_start(self.protocol, config.accrual)
        if any(date <= self.start for date in islice(self.protocol.schedule.dates(), 1)):
            raise Conflict(f"Start before the first date in schedule.at, {self.protocol.schedule.at[0]}.")
        self.enrolled = self._looks = 0
        self._pace = Steady(self.start, config.accrual) if config.accrual else BatchByBatch(self.protocol)
        self.arms_given: list[int] = []
        self.rows, real = [0] * self.protocol.sample_size, None  # without cases, everyone is alike
        if isinstance(cases := config.population, Cases):
            self.rows = cases.shuffled(self.protocol.sample_size, self._chance("rows"))
            real = (cases.covariates[row] for row in self.rows)
        self._luck, baselines = self._chance("outcomes"), None
        if isinstance(rows := config.population, RealRows):
            self._ranks = [self._luck.random() for _ in self.rows]
            baselines = (rows.baseline_at(rank, self._luck) for rank in self._ranks)
            self.notes += rows.notes
        self._recruits = recruits(config.protocol, self._ids(), self._chance("recruits"), real, baselines)
        self._sites = Reporting(self.protocol, config.visit_days)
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
        registered = self.protocol
        if registered.uses_kits:
            self.notes.append("It hands out codes in place of kits. A practice trial can test the supply.")
            registered = replace(registered, supply=None, kits=None)
        lifecycle.register(self.service, ACTOR, registered)
        lifecycle.activate(self.service, ACTOR, self.protocol.id)
        self._run_scheduler()
        while (trial := self._standing()).recruiting:
            admitted = self._pace.admit(trial)
            yield from self._enrol(admitted)
            if self.enrolled == self.protocol.sample_size or (
                self.protocol.schedule.on_the_control and not self._standing().recruiting
            ):
                break
            yield from self._move_on(self._pace.next_moment(trial, admitted, self._sites.next_at))
        while (trial := self._standing()).awaits_events and self._sites.next_at:
            yield from self._move_on(self._sites.next_at)
        if trial.awaits_events:
            self.notes.append("Follow-up ran out before the trial had its final number of events.")
        if self._sites.last_at and not trial.at_its_end:
            self._move_clock(max(self._sites.last_at, self.now))
        self._record(self._sites.contacts(self.now, range(len(self.protocol.outcomes))))
        lifecycle.close(self.service, ACTOR, self.protocol.id, "The rehearsal is over.")

    def _standing(self) -> Standing:
        with reading(self.service, SCHEDULER, self.protocol.id, None) as context:
            trial = context.trial
            short_of_controls = trial.counts_controls and not readiness_of(context).waits
        places = trial.places_left(self.now)
        if trial.counts_controls:  # a cohort would run past the group at which enrolment ends
            places = min(places, end_of_group(trial.enrolled + 1) - trial.enrolled)
        return Standing(
            self.now,
            trial.recruiting,
            trial.enrolled,
            places,
            next(trial.boundaries_ahead(), None) if trial.adapting else None,
            trial.due_at_enrolled,
            trial.due_at,
            awaits_events=trial.counting_events and trial.adapting,
            at_its_end=trial.past_final_boundary,
            short_of_controls=short_of_controls,
        )

    def _enrol(self, count: int) -> Iterator[RehearsalStep]:
        newcomers = islice(self._recruits, count)
        while cohort := list(islice(newcomers, enrolment.LARGEST_COHORT)):
            for assignment in enrolment.enrol_cohort(
                self.service, ACTOR, self.protocol.id, cohort
            ).assignments:
                self._sites.follow(assignment.id, self.now, self._fate(assignment))
            self.enrolled += len(cohort)
            yield RehearsalStep(self.day, self.enrolled)

    def _fate(self, assignment: AssignmentView) -> Fate:
        arm, place = self.protocol.arm_ids.index(present(assignment.arm)), assignment.sequence - 1
        if isinstance(population := self.config.population, RealRows):
            fate = population.fate_at(arm, self._ranks[place])
        elif isinstance(population, Cases):
            fate = {0: Observation(population.outcome(arm, self._luck, self.rows[place]))}
        else:
            fate = {0: Observation(population.outcome(arm, self._luck))}
        self.arms_given.append(arm)
        return fate

    def _move_on(self, to: datetime) -> Iterator[RehearsalStep]:
        self._move_clock(to)
        if self._run_scheduler():
            yield from self._new_looks()

    def _move_clock(self, to: datetime) -> None:
        for at, reports in self._sites.until(to):
            self.now = at
            self._record(reports)
        self.now = to

    def _record(self, reports: Reports) -> None:
        for index, own in sorted(reports.items()):
            name = self.protocol.outcomes[index].name
            outcomes.record_outcomes(self.service, ACTOR, self.protocol.id, own, outcome=name)

    def _run_scheduler(self) -> list[str]:
        if self.protocol.id not in due_looks.due_trials(self.service):
            return []
        if (timed := contacted_for_looks(self.protocol)) and self._a_look_lacks_only_contacts():
            self._record(self._sites.contacts(self.now, timed))
        return due_looks.advance(self.service, self.protocol.id)

    def _a_look_lacks_only_contacts(self) -> bool:
        with reading(self.service, SCHEDULER, self.protocol.id, None) as context:
            return any(wait.counted >= wait.needed for wait in readiness_of(context).waits)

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

    def roster(self) -> Roster:
        with reading(self.service, SCHEDULER, self.protocol.id, None) as context:
            return context.roster()

    def plan(self) -> PlanView:
        return plans.plan_in_force(self.service, ACTOR, self.protocol.id)
