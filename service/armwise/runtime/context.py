"""Opening a trial to read it, or locking it to change it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from sqlalchemy import Connection

from armwise.errors import Conflict, NotFound
from armwise.ledger import records
from armwise.ledger.entry import Record, Sealed
from armwise.methods.plan import Plan
from armwise.methods.rules import Rules
from armwise.protocol import Protocol
from armwise.runtime.access import Access, Actor, Right
from armwise.runtime.notices import announce
from armwise.runtime.service import Service
from armwise.storage import entries, facts, trials
from armwise.storage.trials import StoredDesign, Trial
from armwise.trial.facts import Assignment, TakenLook
from armwise.trial.roster import Roster
from armwise.trial.state import DRAFT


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
    shown_unblinded: Record | None = None

    @property
    def protocol(self) -> Protocol:
        return self.design.protocol

    @property
    def rules(self) -> Rules:
        if self.design.rules is None or self.trial.status == DRAFT:
            raise Conflict(f"Trial {self.trial.id} is still a draft. A manager must activate it first.")
        return self.design.rules

    @property
    def secret(self) -> bytes:
        assert self.design.sealed_secret is not None
        return self.service.keys.unseal(self.design.sealed_secret, secret_owner(self.trial.id))

    @property
    def plan(self) -> Plan:
        assert self.trial.plan is not None
        return self.trial.plan

    def require_recruiting(self) -> None:
        if self.rules and not self.trial.recruiting:
            raise Conflict("Enrolment has ended.")

    def require_not_closed(self) -> None:
        if self.access.closed:
            raise Conflict("The trial is closed, and its data are locked.")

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

    def shows_unblinded(self, what: str, sequence: int | None = None) -> None:
        """Have this read recorded before its answer is given. After closure nothing is hidden any more."""
        if not self.access.closed:
            self.shown_unblinded = records.read(what, sequence)


class TrialTransaction(TrialContext):
    """A visit that holds the trial's lock."""

    @property
    def next_entry(self) -> int:
        return self.trial.ledger_length + 1

    def record(self, record: Record) -> Sealed:
        entry = entries.append(
            self.connection, self.service.keys, self.trial, record, self.now, self.actor.name
        )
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
        # A refusal can give data away too.
        if context and context.shown_unblinded:
            with changing(service, actor, trial_id, right) as transaction:
                transaction.record(context.shown_unblinded)


@contextmanager
def changing(
    service: Service, actor: Actor, trial_id: str, right: Right | None
) -> Iterator[TrialTransaction]:
    with service.database.write() as connection:
        transaction = TrialTransaction(*_load(service, connection, actor, trial_id, right, lock=True))
        _admit(transaction, right)
        trial = transaction.trial
        before = vars(trial).copy()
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
