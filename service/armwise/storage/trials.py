"""A trial's row, which is also its lock, and its design."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, fields
from datetime import datetime
from operator import attrgetter
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, bindparam, func, insert, literal_column, select, update

from armwise.methods.rules import Rules
from armwise.protocol import Protocol
from armwise.protocol.trial import load_recorded
from armwise.storage.keys import Keyring
from armwise.storage.prepared import Prepared
from armwise.storage.tables import designs, later_secrets, trials
from armwise.trial.state import ENROLLING, TrialState


@dataclass
class Trial(TrialState):
    id: str = ""
    design_entry_hash: str = ""  # changes with the design or its secrets, so they can be cached under it
    ledger_length: int = 0
    ledger_head: str = ""
    last_entry_at: datetime | None = None
    # The scheduler examines the trial at `due_at`. Reaching either count brings that time forward to now.
    # It is stored by the real clock, and is by a practice trial's own only while the trial is being changed.
    due_at: datetime | None = None
    due_at_enrolled: int | None = None
    due_at_outcome_changes: int | None = None
    failures: int = 0  # how many times in a row the scheduler has failed on this trial
    tells_sites: bool = False  # a destination has asked for its randomisations, so each enrolment must look

    def wake(self, now: datetime) -> None:
        self.due_at, self.due_at_enrolled, self.due_at_outcome_changes = now, None, None

    def sleep(self) -> None:
        self.due_at = self.due_at_enrolled = self.due_at_outcome_changes = None
        self.failures = 0


class StoredDesign(NamedTuple):
    protocol: Protocol
    rules: Rules | None
    sealed_secret: bytes | None
    later_secrets: tuple[bytes, ...] = ()  # sealed too, one from each restore or new key

    def secrets(self, keyring: Keyring) -> list[bytes]:
        """In order, and none for a draft. The last is the one in force."""
        sealed = (self.sealed_secret, *self.later_secrets) if self.sealed_secret else ()
        return [keyring.unseal(each, secret_owner(self.protocol.id)) for each in sealed]


def secret_owner(trial_id: str) -> str:
    return f"trial {trial_id}"


_NAMES = [field.name for field in fields(Trial)]
row_of: Callable[[Trial], tuple[Any, ...]] = attrgetter(*_NAMES)
_ALL = select(*(trials.c[name] for name in _NAMES))
_BY_ID = trials.c.id == bindparam("trial_id")
_ONE = Prepared(_ALL.where(_BY_ID))
# PostgreSQL's waiters for a row lose their places each time it is rewritten. Those for an advisory lock keep
# them, so that is waited for first, and no request is overtaken again and again.
_TURN = select(func.pg_advisory_xact_lock(func.hashtextextended(bindparam("trial_id"), literal_column("0"))))
_LOCK_IN_TURN = Prepared(_ALL.where(_BY_ID, _TURN.scalar_subquery().is_not(None)).with_for_update())
_UPDATE = Prepared(update(trials).where(_BY_ID))
_DUE = select(trials.c.id).where(trials.c.due_at <= bindparam("now")).order_by(trials.c.due_at)


def _trial(row: Row[Any]) -> Trial:
    return Trial(*row)


def find(connection: Connection, trial_id: str, lock: bool = False) -> Trial | None:
    """On SQLite a transaction that writes holds every trial's lock already."""
    waits = lock and connection.dialect.name == "postgresql"
    row = (_LOCK_IN_TURN if waits else _ONE).first(connection, {"trial_id": trial_id})
    return None if row is None else _trial(row)


def page(connection: Connection, among: set[str] | None, after: str, limit: int | None) -> list[Trial]:
    query = _ALL.where(trials.c.id > after).order_by(trials.c.id).limit(limit)
    return [
        _trial(row)
        for row in connection.execute(query if among is None else query.where(trials.c.id.in_(among)))
    ]


def tell_sites(connection: Connection, trial_ids: Collection[str]) -> None:
    connection.execute(update(trials).where(trials.c.id.in_(trial_ids)).values(tells_sites=True))


def due(connection: Connection, now: datetime) -> list[str]:
    return list(connection.scalars(_DUE, {"now": now}))


def add(connection: Connection, trial: Trial, protocol: Protocol) -> None:
    connection.execute(insert(trials), dict(zip(_NAMES, row_of(trial), strict=True)))
    connection.execute(insert(designs), {"trial_id": trial.id, "protocol": protocol.to_json()})


def save(connection: Connection, trial: Trial, before: tuple[Any, ...]) -> None:
    columns = zip(_NAMES, row_of(trial), before, strict=True)
    if changed := {name: value for name, value, was in columns if value is not was and value != was}:
        _UPDATE.run(connection, {"trial_id": trial.id, **changed})


def load_design(connection: Connection, trial_id: str) -> StoredDesign:
    row = connection.execute(select(designs).where(designs.c.trial_id == trial_id)).one()
    protocol, frozen = load_recorded(row.protocol), row.rules
    rules = frozen and Rules(protocol, frozen["method"], tuple(frozen["boundaries"]), frozen["constants"])
    later = select(later_secrets.c.sealed_secret).filter_by(trial_id=trial_id).order_by(later_secrets.c.entry)
    return StoredDesign(protocol, rules, row.sealed_secret, tuple(connection.scalars(later)))


def add_secret(connection: Connection, trial_id: str, entry: int, sealed_secret: bytes) -> None:
    connection.execute(
        insert(later_secrets), {"trial_id": trial_id, "entry": entry, "sealed_secret": sealed_secret}
    )


def save_design(connection: Connection, design: StoredDesign) -> None:
    protocol, rules, sealed_secret, _ = design
    frozen = rules and {"method": rules.method, "boundaries": rules.boundaries, "constants": rules.constants}
    values = {"protocol": protocol.to_json(), "rules": frozen, "sealed_secret": sealed_secret}
    connection.execute(update(designs).where(designs.c.trial_id == protocol.id).values(values))


def vitals(connection: Connection) -> tuple[datetime | None, int, int, int]:
    """The earliest due time; and how many trials are overdue, await a committee, and are failing."""
    row = trials.c
    real = row.practice_days.is_(None)  # nobody should be called out for a practice trial's waits
    overdue = real & (row.status == ENROLLING) & (row.overdue_boundary > row.boundaries_passed)
    waiting = real & row.awaiting_committee_since.is_not(None)
    counts = (func.count().filter(each) for each in (overdue, waiting, row.failures > 0))
    earliest, *counted = connection.execute(select(func.min(row.due_at), *counts)).one()
    return earliest, counted[0], counted[1], counted[2]
