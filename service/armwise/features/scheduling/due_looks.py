"""The scheduler's work on one trial: running the look that is due, or working out when to come back."""

from datetime import datetime, timedelta

from armwise.errors import Misconfigured
from armwise.features.redcap import look_gate
from armwise.features.trials.plans import state_in_force
from armwise.runtime.access import SCHEDULER
from armwise.runtime.context import TrialContext, changing, reading
from armwise.runtime.readiness import readiness_of
from armwise.runtime.service import Service
from armwise.storage import trials
from armwise.storage.trials import Trial
from armwise.trial import events
from armwise.trial.looks import look_if_called_for
from armwise.trial.progress.due import Readiness
from armwise.trial.progress.tallies import end_of_group

_LONGEST_RETRY_SECONDS = 300


def due_trials(service: Service) -> list[str]:
    now, alarm = service.watch.refresh(note_running=True)
    if alarm:
        return []
    with service.database.read() as connection:
        return trials.due(connection, now)


def advance(service: Service, trial_id: str) -> list[str]:
    """Bring a trial up to date, and say what was done in words that give nothing away."""
    done: list[str] = []
    while not _settle(service, trial_id, done):
        pass
    return done


def _settle(service: Service, trial_id: str, done: list[str]) -> bool:
    """One step. The trial is read and its look computed without the lock, so enrolment goes on meanwhile."""
    with reading(service, SCHEDULER, trial_id, None) as seen:
        if seen.clock_alarm:
            raise Misconfigured(seen.clock_alarm)
        roster = seen.roster()
        previous = state_in_force(seen)
        pulled = look_gate.is_open(seen)
        cache = service.rosters.participant_cache(seen.connection, seen.rules, roster)
        ready = readiness_of(seen, roster)
    look = None
    if ready.due and pulled:
        look = look_if_called_for(seen.trial, previous, roster, cache, ready.due, seen.now)
    snapshot = events.Snapshot(seen.trial.ledger_length, seen.now, len(roster))
    with changing(service, SCHEDULER, trial_id, None) as transaction:
        trial = transaction.trial
        if (
            trial.look_preconditions() != seen.trial.look_preconditions()
            or look_gate.is_open(transaction) != pulled
        ):
            return False
        transaction.now = max(transaction.now, seen.now)
        if look and ready.due:
            transaction.apply(events.LookTaken(ready.due, snapshot, look))
            sequel = (
                "waits for the committee"
                if trial.awaiting_committee_since
                else f"plan {trial.plan_number} was published"
            )
            done.append(f"look {trial.looks} ran and {sequel}")
            return False
        if ready.due and pulled:
            transaction.apply(events.RuleKept(ready.due, snapshot))
            done.append(f"boundary {ready.due} called for no switch")
            return False
        done += look_gate.ask_for_pull(transaction, look_is_due=bool(ready.due))
        if ready.overdue and ready.overdue > trial.overdue_boundary:
            # A correction made meanwhile can take back the event that reached the boundary.
            if trial.final_boundary and readiness_of(transaction).overdue != ready.overdue:
                return False
            transaction.apply(events.LookOverdue(ready.overdue))
            done.append(f"the look at boundary {ready.overdue} is overdue")
        _set_alarm(trial, seen, ready)
    return True


def _set_alarm(trial: Trial, seen: TrialContext, ready: Readiness) -> None:
    """Come back at the first time, enrolment or number of outcomes at which the answer could differ."""
    trial.sleep()
    times = [
        time for wait in ready.waits for time in (wait.ready_at, wait.overdue_at) if time and time > seen.now
    ]
    enrolled: list[int] = []
    changes: list[int] = []
    if ready.events_to_go:
        changes.append(ready.events_to_go)
    elif ready.upcoming and isinstance(ready.upcoming.at, datetime):
        times.append(ready.upcoming.at)
    elif ready.upcoming and isinstance(ready.upcoming.at, int):
        soonest = max(ready.upcoming.at, seen.trial.enrolled + 1)
        enrolled.append(end_of_group(soonest) if trial.counts_controls else soonest)
    # One change to an outcome brings a wait at most one nearer to its end. So does one enrolment, where it
    # waits for contacts, and the two together cannot make up the shortfall until either has made up half.
    if ready.contacts:
        half = (max(each.shortfall for each in ready.contacts) + 1) // 2
        changes.append(half)
        enrolled.append(seen.trial.enrolled + half)
    elif ready.waits:
        changes.append(min(max(wait.needed - wait.recorded, 1) for wait in ready.waits))
    trial.due_at, trial.due_at_enrolled = min(times, default=None), min(enrolled, default=None)
    trial.due_at_outcome_changes = seen.trial.outcome_changes + min(changes) if changes else None


def note_failure(service: Service, trial_id: str) -> None:
    """Flag the trial and back off. Its design is not loaded, since that may be what failed."""
    with service.database.write() as connection:
        trial = trials.find(connection, trial_id, lock=True)
        assert trial is not None
        before = trials.row_of(trial)
        trial.failures += 1
        trial.wake(
            service.clock() + timedelta(seconds=min(2 ** min(trial.failures, 10), _LONGEST_RETRY_SECONDS))
        )
        trials.save(connection, trial, before)
