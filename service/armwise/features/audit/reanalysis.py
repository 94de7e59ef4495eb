"""Analysing a trial from its bundle, away from the service that ran it."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import fields
from typing import Annotated, Any, BinaryIO

import msgspec
from sqlalchemy import Connection, insert

from armwise.errors import Conflict, Unreadable
from armwise.features.results.analysis import Analysis, snapshot_in
from armwise.ledger.chain import Opened
from armwise.ledger.checkpoint import Checkpoint
from armwise.ledger.entry import Sealed
from armwise.ledger.history import History
from armwise.ledger.verifier import StrPath, Verification, replay_bundle
from armwise.methods.numerics.arrays import Json
from armwise.runtime.access import system_actor
from armwise.runtime.context import TrialContext
from armwise.runtime.disclosure import disclose
from armwise.runtime.results import INTERNAL, Reveals, plain
from armwise.runtime.service import Service
from armwise.scratch import scratch_folder
from armwise.storage import entries, facts, tables, trials
from armwise.storage.home import Home
from armwise.tables import Cell, Table
from armwise.trial.facts import Fact
from armwise.trial.state import TrialState

_ROWS_AT_ONCE = 5000
_WITHHELD = (
    "This bundle withholds the results, so it cannot be analysed. Ask the trial's statistician for one, or "
    "export it again once the trial has closed."
)


class TrialAnalysis(Analysis, frozen=True):
    """What `analyse` found. It has the fields of `GET T/analysis`, and the bundle's `verification`.

    `status` is `final` or `interim`, `arms` has each arm's estimate, interval and test, and `cautions` says
    what to bear in mind when reading them.
    """

    verification: Annotated[Verification, Reveals.NOTHING, INTERNAL]

    def table(self) -> Table:
        """A row for each arm but the control, with its estimate, its interval and its test."""
        return Table.of(dict(_flattened(arm)) for arm in self.to_json()["arms"])

    def stages_table(self) -> Table:
        """A row for each stage, and for each arm that was tested there."""
        return Table.of(
            dict(_flattened(stage)) | arm
            for stage in self.to_json()["stages"]
            for arm in stage.get("arms") or [{}]
        )

    def rule_table(self) -> Table:
        """Under a covariate policy, a row for each arm with which the learned rule is compared."""
        rule = self.to_json()["rule"]
        return Table.of(dict(_flattened(each)) for each in (rule["comparisons"] if rule else ()))

    def to_json(self) -> Json:
        """As `GET T/analysis` answers."""
        answer: Json = msgspec.to_builtins(plain(self))
        return answer


def _flattened(record: Json, prefix: str = "") -> list[tuple[str, Cell]]:
    cells: list[tuple[str, Cell]] = []
    for name, value in record.items():
        if isinstance(value, dict):
            cells += _flattened(value, f"{name}_")
        elif name.endswith("interval"):
            cells += zip((f"{prefix}{name}_low", f"{prefix}{name}_high"), value or (None, None), strict=True)
        elif not isinstance(value, list):
            cells.append((prefix + name, value))
    return cells


def analyse(
    bundle: StrPath | BinaryIO, public_key: str | None = None, checkpoint: StrPath | Checkpoint | None = None
) -> TrialAnalysis:
    """Verify a trial's bundle, and analyse it as the service would have at the moment of its export.

    An adaptive trial's analysis depends on when each look ran and what it decided, so a table of outcomes is
    not enough. A bundle that fails verification, or that withholds the results, raises `Refusal`.
    """
    with (
        scratch_folder("analysis") as folder,
        closing(Service.open(Home(folder))) as service,
        service.database.write() as connection,
    ):
        copy = _Copy(connection)
        verification = replay_bundle(bundle, public_key, checkpoint, copy.add)
        if not verification:
            raise Unreadable(
                f"This bundle was not analysed, since it does not verify. {verification.failure}"
            )
        context = copy.context(service)
        analysis = msgspec.structs.asdict(snapshot_in(context).analysis())
        return disclose(context, TrialAnalysis(**analysis, verification=verification), "analysis")


class _Copy:
    """A trial's tables, filled from its ledger, so that the service's own analysis can read them."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._entries: list[dict[str, Any]] = []
        self._facts: list[Fact] = []
        # The trial's row comes last, since only then is its state known.
        connection.exec_driver_sql("PRAGMA defer_foreign_keys = ON")

    def add(self, history: History, entry: Sealed, opened: Opened, recorded: Sequence[Fact]) -> None:
        if not history.sees_results:
            raise Conflict(_WITHHELD)
        self._history, self._last = history, opened
        filters = entries.filters(opened.record, opened.at, opened.actor)
        self._entries.append({"trial_id": history.trial_id, **entry._asdict(), **filters})
        self._facts += recorded
        if len(self._entries) + len(self._facts) >= _ROWS_AT_ONCE:
            self._store()

    def _store(self) -> None:
        if self._entries:
            self._connection.execute(insert(tables.ledger), self._entries)
        facts.add(
            self._connection,
            self._history.trial_id,
            sorted(self._facts, key=lambda each: type(each).__name__),
        )
        self._entries, self._facts = [], []

    def context(self, service: Service) -> TrialContext:
        state, last = self._history.state, self._last
        if state.frozen is None:
            raise Conflict("This trial was never activated, so there is nothing to analyse.")
        self._store()
        trial = trials.Trial(
            **{field.name: getattr(state, field.name) for field in fields(TrialState)},
            id=self._history.trial_id,
            ledger_length=last.sequence,
            last_entry_at=last.at,
        )
        design = trials.StoredDesign(state.rules.protocol.registered, state.frozen, None)
        trials.add(self._connection, trial, design.protocol)
        return TrialContext(
            service, self._connection, system_actor("analysis", "analyst"), trial, design, last.at
        )
