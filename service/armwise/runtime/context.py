"""Opening a trial to read it, or locking it to change it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any

from sqlalchemy import Connection

from armwise.errors import Misconfigured, NotFound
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
from armwise.runtime.notices import announce
from armwise.runtime.service import Service
from armwise.storage import counts, entries, facts, trials
from armwise.storage.trials import StoredDesign, Trial
from armwise.trial import events, machine
from armwise.trial.facts import Assignment, TakenLook
from armwise.trial.looks import first_state
from armwise.trial.recorded_states import whole_state
from armwise.trial.roster import Roster


def secret_owner(trial_id: str) -> str:
    return f"trial {trial_id}"


@dataclass
class TrialContext:
    """One actor's view of one trial at one moment."""

    service: Service
    connection: Connection
    actor: Actor
    trial: Trial
    design: StoredDesign
    now: datetime
    unblinded_read: Record | None = None
    finished: bool = False  # its `reading` block has ended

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

        # Both parts of the key are hashes of content, so an entry can never go stale, even after a restore.
        return self.service.randomisers.get((self.trial.design_entry_hash, name), load)

    @property
    def secret(self) -> bytes:
        assert self.design.sealed_secret is not None
        return self.service.keys.unseal(self.design.sealed_secret, secret_owner(self.trial.id))

    @property
    def plan(self) -> Plan:
        assert self.trial.plan is not None
        return self.trial.plan

    @cached_property
    def access(self) -> Access:
        return Access(self.actor, self.protocol, self.trial.status)

    def roster(self, position: int | None = None) -> Roster:
        return self.service.rosters.at(self.connection, self.trial.id, position or self.trial.ledger_length)

    def participant(self, participant_id: str, right: Right) -> Assignment:
        """A participant at another site is reported as unknown."""
        found = facts.assignments.one(self.connection, self.trial.id, "id", participant_id)
        if found is None or not self.access.may_at(right, found.site):
            raise NotFound(f"No participant {participant_id!r} is enrolled in {self.trial.id} at your sites.")
        return found

    def look(self, number: int) -> TakenLook:
        found = facts.looks.one(self.connection, self.trial.id, "number", number)
        if found is None:
            raise NotFound(f"There is no look {number}. Looks so far: {self.trial.looks}.")
        return found

    def note_read(self, read: Record) -> None:
        """For `disclose` alone. `reading` records the last one as it ends, and `changing` records none."""
        if self.finished and read != self.unblinded_read:
            raise RuntimeError("Unblinded data were disclosed too late for the read to be recorded.")
        self.unblinded_read = read


class TrialTransaction(TrialContext):
    """A context that holds the trial's lock."""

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
            case events.Registered() | events.Edited() | events.Activated():
                trial.design_entry_hash = entry.hash
            case events.PlanPublished():
                if plan and not self.randomiser(plan).keeps_counts(plan, self.plan):
                    counts.empty(self.connection, trial.id)
                trial.wake(self.now)
            case events.Amended() | events.ShortDataApproved():
                trial.wake(self.now)
            case events.EnrolmentEnded():
                trial.sleep()
        return [*applied.facts, *(fact for sequel in applied.then for fact in self.apply(sequel))]

    def record(self, record: Record) -> Sealed:
        """By itself, only for an entry that changes no state."""
        record, keys = records.in_edition(record, machine.EDITION), self.service.keys
        entry = entries.append(self.connection, keys, self.trial, record, self.now, self.actor.name)
        announce(self.connection, self.protocol, record, entry.sequence, self.now)
        return entry


@contextmanager
def reading(service: Service, actor: Actor, trial_id: str, right: Right | None) -> Iterator[TrialContext]:
    """`right` is None only for the service's own work."""
    context = None
    try:
        with service.database.read() as connection:
            context = TrialContext(*_load(service, connection, actor, trial_id, right, lock=False))
            _admit(context, right)
            yield context
    finally:
        if context:
            context.finished = True
        # A refusal can give data away too.
        if context and context.unblinded_read:
            with changing(service, actor, trial_id, right) as transaction:
                transaction.record(context.unblinded_read)


def open_context(service: Service, actor: Actor, trial_id: str, right: Right) -> TrialContext:
    """Check the right ahead of long work. The context's connection is closed by the time it is returned."""
    with reading(service, actor, trial_id, right) as context:
        return context


@contextmanager
def changing(
    service: Service, actor: Actor, trial_id: str, right: Right | None
) -> Iterator[TrialTransaction]:
    with service.database.write() as connection:
        transaction = TrialTransaction(*_load(service, connection, actor, trial_id, right, lock=True))
        _admit(transaction, right)
        trial = transaction.trial
        before = trials.row_of(trial)
        yield transaction
        if _reached(trial.enrolled, trial.due_at_enrolled) or _reached(
            trial.outcome_changes, trial.due_at_outcome_changes
        ):
            trial.wake(transaction.now)
        if trial.due_at == transaction.now:
            # After the clock has been wrong the ledger's time runs ahead, but the scheduler's does not.
            trial.due_at = min(transaction.now, service.clock())
        trials.save(connection, trial, before)


def _load(
    service: Service, connection: Connection, actor: Actor, trial_id: str, right: Right | None, lock: bool
) -> tuple[Service, Connection, Actor, Trial, StoredDesign, datetime]:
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
        service.now_after(trial.last_entry_at),
    )


def _admit(context: TrialContext, right: Right | None) -> None:
    if right:
        context.access.require(right)


def _reached(count: int, threshold: int | None) -> bool:
    return threshold is not None and count >= threshold
