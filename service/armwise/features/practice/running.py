"""Moving a practice trial on. Simulated participants go through the operations that real ones do."""

import math
from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from itertools import count, islice
from random import Random
from typing import Annotated, Any

from armwise.errors import Conflict
from armwise.features.participants import enrolment, outcomes
from armwise.features.practice.fates import reports_due, require_possible
from armwise.features.scheduling import due_looks
from armwise.ledger import records
from armwise.ledger.entry import read_public
from armwise.planning.recruits import invent_ids, recruits
from armwise.protocol.participant import Participant
from armwise.runtime.access import SCHEDULER, Actor, Right, system_actor
from armwise.runtime.context import TrialContext, changing, reading
from armwise.runtime.disclosure import disclose
from armwise.runtime.results import Open, Result, Reveals
from armwise.runtime.service import Service
from armwise.runtime.views import TrialView, trial_view
from armwise.storage import entries, facts
from armwise.storage.ids import among
from armwise.trial import events
from armwise.trial.kits.giving import TooFewKits
from armwise.trial.machine.lifecycle import MOST_PRACTICE_DAYS
from armwise.trial.progress.tallies import end_of_group

SIMULATED_SITES = system_actor("practice", "coordinator")
MOST_SIMULATED = 5000  # in one request
_MOST_STEPS = 30  # in which the clock moves, besides its stops for looks
_DAY = timedelta(days=1)


class Filled(Result, frozen=True):
    enrolled: Annotated[int, Reveals.ENROLMENT_COUNT]
    stopped_because: Annotated[str | None, Reveals.TRIAL_STATUS]
    trial: Open[TrialView]


def move_clock(service: Service, actor: Actor, trial_id: str, days: float) -> TrialView:
    """Outcomes of simulated participants come in on the way, and each look runs when it falls due."""
    return fill(service, actor, trial_id, 0, days).trial


def fill(
    service: Service, actor: Actor, /, trial_id: str, participants: int, days: float = 0, **assumed: Any
) -> Filled:
    """Enrol so many, evenly over so many days. `assumed` replaces what was assumed of their outcomes."""
    with changing(service, actor, trial_id, Right.MANAGE_TRIAL) as transaction:
        trial = transaction.trial
        trial.require_practice()
        if days > (left := MOST_PRACTICE_DAYS - (trial.practice_days or 0)):
            raise Conflict(f"This trial's clock can move on by only {left:,.0f} more days.")
        if participants:
            trial.require_recruiting()
        if assumed:
            require_possible(transaction.protocol, assumed)
            lists = {name: list(each) for name, each in assumed.items() if isinstance(each, tuple)}
            transaction.record(records.truth_assumed(assumed | lists))
    run, steps = _Run(service, actor, trial_id), min(math.ceil(days), _MOST_STEPS) or 1
    for step in range(1, steps + 1):
        run.enrol(participants * step // steps)
        run.wait(days / steps)
    run.enrol(participants)
    with reading(service, actor, trial_id, Right.MANAGE_TRIAL) as context:
        stopped = run.obstacle if run.enrolled < participants else None
        return disclose(context, Filled(run.enrolled, stopped, trial_view(context)), "trial")


class _Run:
    def __init__(self, service: Service, actor: Actor, trial_id: str) -> None:
        self._service, self._actor, self._id = service, actor, trial_id
        self.enrolled, self._largest = 0, enrolment.LARGEST_COHORT
        self.obstacle: str | None = None
        self._simulated: dict[int, str] = {}  # their ids by sequence
        self._read_through = 0  # the ledger entry up to which those are known

    def enrol(self, total: int) -> None:
        """Until this run has enrolled so many, or is refused. No cohort runs past a look."""
        while self.enrolled < total:
            with reading(self._service, SCHEDULER, self._id, None) as context:
                trial = context.trial
                size = min(total - self.enrolled, trial.places_left(context.now), self._largest)
                size = min(size, max((trial.due_at_enrolled or trial.sample_size) - trial.enrolled, 1))
                if trial.counts_controls:
                    size = min(size, end_of_group(trial.enrolled + 1) - trial.enrolled)
                cohort = list(islice(_newcomers(context), max(size, 1)))
            try:
                enrolment.enrol_cohort(self._service, SIMULATED_SITES, self._id, cohort)
            except Conflict as refusal:
                if isinstance(refusal, TooFewKits) and len(cohort) > 1:
                    self._largest = len(cohort) // 4 or 1
                    continue
                self.obstacle = str(refusal)
                return
            self.enrolled += len(cohort)
            self._catch_up()

    def wait(self, days: float) -> None:
        """The clock stops wherever the scheduler would have woken."""
        while days > 1e-9:
            with changing(self._service, self._actor, self._id, Right.MANAGE_TRIAL) as transaction:
                due_at = transaction.trial.due_at
                until_due = (due_at - transaction.now) / _DAY if due_at else 0
                step = min(until_due + 1e-9, days) if until_due > 0 else days
                transaction.apply(events.ClockMoved(step))
            days -= step
            self._catch_up()

    def _catch_up(self) -> None:
        with reading(self._service, SCHEDULER, self._id, None) as context:
            self._note_the_simulated(context)
            assumed, roster = _assumed(context), context.roster()
            due = [
                (outcome.name, list(reports_due(context, roster, self._simulated, assumed, index)))
                for index, outcome in enumerate(context.protocol.outcomes if self._simulated else ())
            ]
        for name, reports in due:
            if reports:
                outcomes.record_outcomes(self._service, SIMULATED_SITES, self._id, reports, outcome=name)
        due_looks.advance(self._service, self._id)

    def _note_the_simulated(self, context: TrialContext) -> None:
        connection, length = context.connection, context.trial.ledger_length
        own = entries.Filter(actor=SIMULATED_SITES.name, action=records.ENROLLED)
        made = entries.page(connection, self._id, self._read_through, length, length, own)
        sequences = [
            row["sequence"] for each in made for row in read_public(each.text).details["participants"]
        ]
        found = facts.assignments.having(connection, self._id, "sequence", sequences)
        self._simulated |= {each.sequence: each.id for each in found}
        self._read_through = length


def _assumed(context: TrialContext) -> dict[str, Any]:
    length, only = context.trial.ledger_length, entries.Filter(action=records.TRUTH_ASSUMED)
    found = entries.page(context.connection, context.trial.id, 0, length, length, only)
    return dict(read_public(found[-1].text).details["assumed"]) if found else {}


def _newcomers(context: TrialContext) -> Iterator[Participant]:
    """At the sites that are open, or at any if none is, so that the refusal says why."""
    trial, protocol = context.trial, context.protocol
    sites, chance = trial.amendments.sites(protocol), Random(trial.ledger_head)
    sites = tuple(site for site in sites if not trial.site_obstacle(site)) or sites
    return recruits(replace(protocol, sites=sites), _unused_ids(context, chance), chance)


def _unused_ids(context: TrialContext, chance: Random) -> Iterator[str]:
    trial, protocol = context.trial, context.protocol
    ids: Iterator[str] = (f"SIM-{number}" for number in count(trial.enrolled + 1))
    if protocol.id_pattern:
        wanted = replace(
            protocol, sample_size=min(trial.sample_size, trial.enrolled + enrolment.LARGEST_COHORT)
        )
        if (invented := invent_ids(wanted, chance)) is None:
            raise Conflict("Too few ids could be made up to match id_pattern. Check that it allows enough.")
        ids = iter(invented)
    while some := list(islice(ids, enrolment.LARGEST_COHORT)):
        taken = set(among(context.connection, trial.id, some))
        yield from (id for id in some if id not in taken)
