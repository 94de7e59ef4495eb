"""Opening a trial to read it, or locking it to change it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any

from sqlalchemy import Connection

from armwise.errors import Misconfigured, NotFound, Refusal, Unavailable
from armwise.ledger import records
from armwise.ledger.entry import Record, Sealed
from armwise.ledger.event_records import record_of
from armwise.methods.numerics.arrays import Json
from armwise.methods.plan import Plan
from armwise.methods.policies.interface import policy_of
from armwise.methods.policies.state import State
from armwise.methods.randomisers.interface import Randomiser
from armwise.methods.rules import Rules
from armwise.protocol import Protocol
from armwise.runtime.access import Access, Actor, Right
from armwise.runtime.clock_watch import ClockReading
from armwise.runtime.notices import announce
from armwise.runtime.service import Service
from armwise.storage import counts, entries, facts, trials
from armwise.storage.keys import Keys
from armwise.storage.kits import StoredStock
from armwise.storage.trials import StoredDesign, Trial
from armwise.trial import events, machine
from armwise.trial.clock_corrections import as_corrected
from armwise.trial.facts import Assignment, TakenLook
from armwise.trial.looks import first_state
from armwise.trial.recorded_states import whole_state
from armwise.trial.roster import Roster

# Each of these entries says who was shown what, so no read is recorded beside it.
_READS_BY_NAME = (records.UNBLINDED, records.EXPORTED)


@dataclass
class TrialContext:
    """One actor's view of one trial at one moment."""

    service: Service
    connection: Connection
    actor: Actor
    trial: Trial
    design: StoredDesign
    now: datetime
    clock_alarm: str | None = None
    unblinded_read: Record | None = None
    finished: bool = False  # its `reading` or `changing` block has ended

    def __post_init__(self) -> None:
        self.trial.adopt(self.design.protocol, self.design.rules)

    @property
    def protocol(self) -> Protocol:
        return self.trial.protocol

    @property
    def rules(self) -> Rules:
        return self.trial.rules

    def policy_state_after(self, look_number: int) -> Json:
        """As the look left it, or as activation did if the number is 0."""
        return whole_state(self.rules, self._state_recorded_at(look_number), self._state_recorded_at)

    def _state_recorded_at(self, look_number: int) -> Json:
        look = facts.looks.one(self.connection, self.trial.id, "number", look_number)
        return look.state if look else first_state(self.rules)

    def randomiser(self, plan: Plan) -> Randomiser:
        """A plan holds only its rule's name, which keeps the row small. The rule is in that look's state."""
        name = plan.rule

        def load() -> Randomiser:
            policy, state = (
                policy_of(self.rules),
                State.from_json(self.policy_state_after(name.look if name else 0)),
            )
            if policy.rule_name(state) != name:
                raise Misconfigured("The stored rule is not the one that the plan names. Check the database.")
            return policy.randomiser(state)

        # Every part of the key is content or its hash, so an entry can never go stale, even after a restore.
        return self.service.randomisers.get((self.trial.design_entry_hash, name, self.protocol.added), load)

    @property
    def secrets(self) -> list[bytes]:
        return self.design.secrets(self.service.keyring)

    @property
    def plan(self) -> Plan:
        assert self.trial.plan is not None
        return self.trial.plan

    @property
    def stock(self) -> StoredStock:
        return StoredStock(self.connection, self.trial.id)

    @cached_property
    def access(self) -> Access:
        return Access(self.actor, self.protocol, self.trial.status)

    def roster(self, position: int | None = None) -> Roster:
        position = position or self.trial.ledger_length
        stored = self.service.rosters.at(self.connection, self.trial, position)
        return as_corrected(self.trial.clock_corrections, stored, position)

    def participant(self, participant_id: str, right: Right) -> Assignment:
        """A participant at another site is reported as unknown."""
        found = facts.assignments.one(self.connection, self.trial.id, "id", participant_id)
        if found is None or not self.access.may_at(right, found.site):
            unknown = f"No participant {participant_id!r} is enrolled in {self.trial.id} at your sites."
            raise NotFound(unknown + self.trial.recovery.caution)
        return found

    def look(self, number: int) -> TakenLook:
        found = facts.looks.one(self.connection, self.trial.id, "number", number)
        if found is None:
            raise NotFound(f"There is no look {number}. Looks so far: {self.trial.looks}.")
        return found

    def at_look(self, look: TakenLook) -> "TrialContext":
        """With the arms that the trial had then. It is for reading the look, and not for `disclose`."""
        platform = self.trial.amendments.platform
        if not (platform.added or platform.closed):
            return self
        then = copy(self)
        then.trial = self.trial.with_arms_as_at(look.entry, look.enrolled)
        return then

    def note_read(self, read: Record) -> None:
        """For `disclosure` alone. A block records its last read as it ends, and a later one at once."""
        is_new, self.unblinded_read = read != self.unblinded_read, read
        if self.finished and is_new:
            _record_read(self)


class TrialTransaction(TrialContext):
    """A context that holds the trial's lock."""

    records_its_own_read = False

    @property
    def keys(self) -> Keys:
        return self.service.keyring.in_force(self.connection)

    def note_read(self, read: Record) -> None:
        if not self.records_its_own_read:
            super().note_read(read)

    @property
    def next_entry(self) -> int:
        return self.trial.ledger_length + 1

    def apply(self, event: events.Event) -> Sequence[Any]:
        """Change the trial, and record that and whatever follows. Returns the facts that were stored."""
        trial, plan = self.trial, self.trial.plan
        stamp = machine.Stamp(self.next_entry, self.now, self.actor.name, machine.EDITION)
        applied = machine.apply(trial, event, stamp)
        entry = self.record(record_of(trial, event, applied))
        facts.add(self.connection, trial.id, applied.facts)
        match event:
            case (
                events.Registered()
                | events.Edited()
                | events.Activated()
                | events.Restored()
                | events.KeyReplaced()
            ):
                trial.design_entry_hash = entry.hash
            case events.PlanPublished():
                if plan and not self.randomiser(plan).keeps_counts(plan, self.plan):
                    counts.empty(self.connection, trial.id)
                trial.wake(self.now)
            case (
                events.Amended()
                | events.ShortDataApproved()
                | events.ClockCorrected()
                | events.ClockMoved()
                | events.ResumedAfterRestore()
            ):
                trial.wake(self.now)
            case events.EnrolmentEnded() | events.LooksEnded() | events.Locked() if not trial.adapting:
                trial.sleep()
            case events.EnrolmentEnded() if self.protocol.schedule.on_the_control:
                trial.wake(self.now)  # the last group of events may now be complete
        return [*applied.facts, *(fact for sequel in applied.then for fact in self.apply(sequel))]

    def record(self, record: Record) -> Sealed:
        """By itself, only for an entry that changes no state."""
        record, at = records.in_edition(record, machine.EDITION), self.now
        if self.actor.signature and record.action in records.SIGNABLE:
            record = records.with_signature(record, *self.actor.signature)
        if self.clock_alarm:
            record = records.with_clock_reading(record, self.service.clock())
            at = max(at, self.trial.last_entry_at or at)
        entry = entries.append(self.connection, self.service.keyring, self.trial, record, at, self.actor.name)
        announce(self.connection, self.protocol, record, entry.sequence, min(at, self.service.clock()))
        self.records_its_own_read |= record.action in _READS_BY_NAME
        return entry


@contextmanager
def reading(service: Service, actor: Actor, trial_id: str, right: Right | None) -> Iterator[TrialContext]:
    """`right` is None only for the service's own work."""
    context = None
    service.watch.refresh()
    try:
        with service.database.read() as connection:
            context = TrialContext(*_load(service, connection, actor, trial_id, right, lock=False))
            _admit(context, right)
            yield context
    finally:
        if context:
            context.finished = True
            _record_read(context)  # a refusal can give data away too


def _record_read(context: TrialContext) -> None:
    """In a transaction of its own, once the context's connection has been given up."""
    if context.unblinded_read:
        with changing(context.service, context.actor, context.trial.id, None, urgent=True) as transaction:
            transaction.record(context.unblinded_read)


def open_context(service: Service, actor: Actor, trial_id: str, right: Right) -> TrialContext:
    """Check the right ahead of long work. The context's connection is closed by the time it is returned."""
    with reading(service, actor, trial_id, right) as context:
        return context


@contextmanager
def changing(
    service: Service, actor: Actor, trial_id: str, right: Right | None, urgent: bool = False
) -> Iterator[TrialTransaction]:
    """A refusal undoes every change, but what it gave away is still recorded as read.

    What is `urgent` is recorded even while the date is in doubt, so nothing may be timed from it.
    """
    transaction = None
    service.watch.refresh(note_running=True)
    try:
        with service.database.write() as connection:
            transaction = locked(service, connection, actor, trial_id, right)
            if not urgent:
                ClockReading(transaction.now, transaction.clock_alarm).require_no_alarm()
            before = begin_changes(transaction)
            yield transaction
            save_changes(transaction, before)
    except Refusal as refusal:
        if transaction and not isinstance(refusal, Unavailable):
            _record_read(transaction)
        raise
    transaction.finished = True


def locked(
    service: Service, connection: Connection, actor: Actor, trial_id: str, right: Right | None
) -> TrialTransaction:
    """With the two below, for a change to several trials at once. Any other uses `changing`."""
    transaction = TrialTransaction(*_load(service, connection, actor, trial_id, right, lock=True))
    _admit(transaction, right)
    return transaction


def begin_changes(transaction: TrialTransaction) -> Any:
    trial, before = transaction.trial, trials.row_of(transaction.trial)
    if trial.practice_days and trial.due_at:
        trial.due_at += trial.time_ahead
    return before


def save_changes(transaction: TrialTransaction, before: Any) -> None:
    if transaction.unblinded_read and not transaction.records_its_own_read:
        transaction.record(transaction.unblinded_read)
    _wake_if_due(transaction)
    trials.save(transaction.connection, transaction.trial, before)


def _wake_if_due(transaction: TrialTransaction) -> None:
    trial = transaction.trial
    if _reached(trial.enrolled, trial.due_at_enrolled) or _reached(
        trial.outcome_changes, trial.due_at_outcome_changes
    ):
        trial.wake(transaction.now)
    if trial.due_at == transaction.now:
        # The ledger's time may be a little ahead of the clock, which the scheduler goes by.
        trial.due_at = min(transaction.now, transaction.service.clock())
    elif trial.practice_days and trial.due_at:
        trial.due_at -= trial.time_ahead


def _load(
    service: Service, connection: Connection, actor: Actor, trial_id: str, right: Right | None, lock: bool
) -> tuple[Service, Connection, Actor, Trial, StoredDesign, datetime, str | None]:
    if right:
        actor.require(right, trial_id)
    trial = trials.find(connection, trial_id, lock)
    if trial is None:
        raise NotFound(f"There is no trial {trial_id!r}.")
    return (
        service,
        connection,
        actor,
        trial,
        service.design(connection, trial),
        *service.reading_in(connection, trial),
    )


def _admit(context: TrialContext, right: Right | None) -> None:
    if right:
        context.access.require(right)


def _reached(count: int, threshold: int | None) -> bool:
    return threshold is not None and count >= threshold
