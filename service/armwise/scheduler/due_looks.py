"""The scheduler's work on one trial: running the look that is due, or working out when to come back."""

from datetime import datetime, timedelta

from armwise.features.redcap import look_gate
from armwise.features.trials.lifecycle import end_enrolment
from armwise.features.trials.plans import publish, state_in_force
from armwise.ledger import records
from armwise.runtime.access import SCHEDULER
from armwise.runtime.context import TrialContext, TrialTransaction, changing, reading
from armwise.runtime.service import Service
from armwise.storage import facts, trials
from armwise.storage.trials import Trial
from armwise.trial.due import Readiness, readiness
from armwise.trial.facts import TakenLook
from armwise.trial.looks import Look, Occasion, data_for_a_look, plan_from, take_look

_LONGEST_RETRY_SECONDS = 300


def due_trials(service: Service) -> list[str]:
    with service.database.read() as connection:
        return trials.due(connection, service.clock())


def advance(service: Service, trial_id: str) -> list[str]:
    """Bring a trial up to date, and say what was done in words that give nothing away."""
    events: list[str] = []
    while not _settle(service, trial_id, events):
        pass
    return events


def _settle(service: Service, trial_id: str, events: list[str]) -> bool:
    """One step. The trial is read and its look computed without the lock, so enrolment goes on meanwhile."""
    with reading(service, SCHEDULER, trial_id, None) as seen:
        roster = seen.roster()
        previous = state_in_force(seen)
        pulled = look_gate.is_open(seen)
        contexts = service.rosters.contexts(seen.connection, seen.rules, roster)
    ready = readiness(seen.rules, seen.trial, roster, seen.now)
    look = None
    if ready.due and pulled:
        occasion = Occasion(seen.trial.looks + 1, ready.due, len(roster), seen.plan.suspended)
        counted = data_for_a_look(previous, roster.counted(seen.protocol.outcome, seen.now), contexts)
        look = take_look(seen.rules, previous, counted, occasion) if counted else None
    with changing(service, SCHEDULER, trial_id, None) as transaction:
        trial = transaction.trial
        if (
            trial.look_preconditions() != seen.trial.look_preconditions()
            or look_gate.is_open(transaction) != pulled
        ):
            return False
        transaction.now = max(transaction.now, seen.now)
        if look and ready.due:
            _record_look(transaction, seen, ready.due, look)
            sequel = (
                "waits for the committee"
                if trial.awaiting_committee_since
                else f"plan {trial.plan_number} was published"
            )
            events.append(f"look {trial.looks} ran and {sequel}")
            return False
        if ready.due and pulled:
            skipped = trial.pass_boundary(ready.due, with_look=False)
            transaction.record(records.rule_kept(ready.due, skipped, seen.trial.ledger_length, seen.now))
            events.append(f"boundary {ready.due} called for no switch")
            return False
        events += look_gate.ask_for_pull(transaction, look_is_due=bool(ready.due))
        if ready.overdue and ready.overdue > trial.overdue_boundary:
            trial.overdue_boundary = ready.overdue
            transaction.record(records.look_overdue(ready.overdue))
            events.append(f"the look at boundary {ready.overdue} is overdue")
        _set_alarm(trial, seen, ready)
    return True


def _record_look(transaction: TrialTransaction, seen: TrialContext, boundary: int, look: Look) -> None:
    trial = transaction.trial
    skipped = trial.pass_boundary(boundary)
    taken = TakenLook(
        number=trial.looks,
        boundary=boundary,
        position=seen.trial.ledger_length,
        as_of=seen.now,
        enrolled=seen.trial.enrolled,
        report=look.report,
        state=look.state,
        ending=look.ending,
        taken_at=transaction.now,
        entry=transaction.next_entry,
    )
    transaction.record(records.look_taken(taken, skipped))
    facts.looks.add(transaction.connection, trial.id, [taken])
    if transaction.protocol.approval == "committee":
        trial.awaiting_committee_since = transaction.now
        return
    publish(transaction, plan_from(transaction.rules, look.state, transaction.plan.suspended), taken.number)
    if look.ending:
        end_enrolment(transaction, "look")


def _set_alarm(trial: Trial, seen: TrialContext, ready: Readiness) -> None:
    """Come back at the first time, enrolment or number of outcomes at which the answer could differ."""
    trial.sleep()
    times = [
        time for wait in ready.waits for time in (wait.ready_at, wait.overdue_at) if time and time > seen.now
    ]
    upcoming = ready.upcoming.at if ready.upcoming else None
    if isinstance(upcoming, datetime):
        times.append(upcoming)
    else:
        trial.due_at_enrolled = upcoming
    trial.due_at = min(times, default=None)
    if ready.waits:
        # One change to an outcome brings a wait at most one nearer to its end.
        shortfall = min(max(wait.needed - wait.recorded, 1) for wait in ready.waits)
        trial.due_at_outcome_changes = seen.trial.outcome_changes + shortfall


def note_failure(service: Service, trial_id: str) -> None:
    """Flag the trial and back off. Its design is not loaded, since that may be what failed."""
    with service.database.write() as connection:
        trial = trials.find(connection, trial_id, lock=True)
        assert trial is not None
        before = vars(trial).copy()
        trial.failures += 1
        trial.wake(
            service.clock() + timedelta(seconds=min(2 ** min(trial.failures, 10), _LONGEST_RETRY_SECONDS))
        )
        trials.save(connection, trial, before)
