"""Checking that a trial's live tables say what its ledger says."""

from collections.abc import Collection, Sequence
from dataclasses import fields
from typing import Any

from sqlalchemy import Connection

from armwise.features.audit.stored_chain import Verdict, checked, opened_entries
from armwise.features.audit.user_integrity import check_users
from armwise.features.redcap import queries
from armwise.features.redcap.connections import token_of
from armwise.ledger.agreement import require
from armwise.ledger.chain import Broken, Chain
from armwise.ledger.checkpoint import Checkpoint
from armwise.ledger.checks import replay
from armwise.ledger.history import History
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import open_context
from armwise.runtime.disclosure import disclose
from armwise.runtime.service import Service
from armwise.storage import counts as stored_counts
from armwise.storage import facts, ids, trials
from armwise.storage.kits import StoredStock
from armwise.storage.trials import Trial
from armwise.trial.facts import Fact
from armwise.trial.state import TrialState

_FACTS_IN_A_BATCH = 5000


def check_trial(service: Service, actor: Actor, trial_id: str, kept: Collection[Checkpoint] = ()) -> Verdict:
    context = open_context(service, actor, trial_id, Right.READ_LEDGER)
    return disclose(context, _check_trial(service, trial_id, kept), "check")


def check_installation(service: Service, kept: Collection[Checkpoint] = ()) -> list[Verdict]:
    """Every trial, and the users. This is for the operator, who is told where a fault is but no results."""
    with service.database.read() as connection:
        trial_ids = {trial.id for trial in trials.page(connection, None, "", None)}
    verdicts = [
        _check_trial(service, trial_id, [each for each in kept if each.trial == trial_id])
        for trial_id in sorted(trial_ids | {each.trial for each in kept})
    ]
    return disclose(None, [*verdicts, check_users(service)], "check")


def with_clock_alarms(service: Service, verdicts: list[Verdict]) -> list[Verdict]:
    """A clock that has leapt ahead is reported with the service's own ledger."""
    alarms = {ledger or None: alarm for ledger, alarm in service.clock_alarms().items()}
    alarmed = [
        Verdict(each.trial, False, each.entries, alarms[each.trial], "")
        if each.ok and each.trial in alarms
        else each
        for each in verdicts
    ]
    return disclose(None, alarmed, "check")


def _check_trial(service: Service, trial_id: str, kept: Collection[Checkpoint]) -> Verdict:
    return checked(service, trial_id, _compare, kept)


def _compare(service: Service, connection: Connection, chain: Chain) -> None:
    trial = trials.find(connection, chain.trial_id)
    if trial is None:
        raise Broken(
            "A checkpoint names this trial, but the database lacks it. It was restored from an older copy."
        )
    design = trials.load_design(connection, trial.id)
    trial.adopt(design.protocol, design.rules)
    history = History(trial.id, chain.signers, (), design.secrets(service.keyring))
    chain.require_kept_checkpoints_apply()
    counts, batch = dict.fromkeys(facts.BY_KIND, 0), list[Fact]()
    for entry in opened_entries(connection, chain):
        try:
            batch += replay(history, entry)
        except Broken as broken:
            raise broken.at(entry.sequence) from None
        if len(batch) >= _FACTS_IN_A_BATCH:
            _compare_facts(connection, trial.id, batch, counts)
    _compare_facts(connection, trial.id, batch, counts)
    for kind, fact_table in facts.BY_KIND.items():
        require(
            fact_table.count(connection, trial.id) == counts[kind],
            f"The table {fact_table.name} has rows that the ledger lacks.",
        )
    require(chain.length, "The trial has no ledger.")
    require(history.secrets == history.secrets_so_far, "The trial has a secret that its ledger lacks.")
    if sequence := ids.first_wrongly_retyped(connection, trial.id):
        raise Broken(f"The table assignments has the wrong `retyped` id, at sequence {sequence}.")
    require(
        (trial.protocol, trial.frozen) == (history.state.protocol, history.state.frozen),
        "The stored protocol is not the ledger's.",
    )
    require(
        stored_counts.load(connection, trial.id) == history.counts,
        "The balancing counts are not those that the ledger gives.",
    )
    stock = StoredStock(connection, trial.id)
    require(
        stock.page(0, None) == list(history.stock.kits.values()) and stock.keys_are_right(),
        "The kits are not as the ledger leaves them.",
    )
    link, recorded = queries.find(connection, trial.id), history.redcap
    require(
        (link and (link.version, link.settings, link.approved))
        == (recorded and (recorded.version, recorded.settings, recorded.approved)),
        "The connection to REDCap is not the one that the ledger gives.",
    )
    if link:
        token_of(service, link)  # it can be decrypted only if it is unaltered
    _compare_row(trial, chain, history.state)


def _compare_facts(connection: Connection, trial_id: str, batch: list[Fact], counts: dict[type, int]) -> None:
    for kind, fact_table in facts.BY_KIND.items():
        expected: Sequence[Any] = [fact for fact in batch if type(fact) is kind]
        found = fact_table.having(
            connection, trial_id, fact_table.key, {getattr(fact, fact_table.key) for fact in expected}
        )
        stored = {(getattr(row, fact_table.key), row.entry): row for row in found}
        for fact in expected:
            key = getattr(fact, fact_table.key)
            if stored.get((key, fact.entry)) != fact:
                raise Broken(f"The table {fact_table.name} disagrees with it, at {fact_table.key} {key}.").at(
                    fact.entry
                )
        counts[kind] += len(expected)
    batch.clear()


def _compare_row(trial: Trial, chain: Chain, state: TrialState) -> None:
    ends_alike = (trial.ledger_length, trial.ledger_head) == (chain.length, chain.head)
    require(
        ends_alike,
        f"The trial's row says that its ledger has {trial.ledger_length} entries, ending otherwise.",
    )
    require(trial.last_entry_at == chain.last_at, "The trial's `last_entry_at` is not what the ledger gives.")
    for field in fields(TrialState):
        same = getattr(trial, field.name) == getattr(state, field.name)
        require(same, f"The trial's `{field.name}` is not what the ledger gives.")
