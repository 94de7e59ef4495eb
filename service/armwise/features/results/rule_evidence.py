"""Gathering what the analysis of a covariate policy's rule needs beyond the roster."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from statistics import median_low
from typing import NamedTuple

import numpy as np

from armwise.methods.numerics.arrays import Flags, Floats, Integers, proportions
from armwise.methods.plan import ArmStatus
from armwise.methods.policies.covariates.interface import CovariatePolicy
from armwise.methods.policies.covariates.scores import NEVER, Draws, History
from armwise.methods.policies.interface import policy_of
from armwise.methods.rules import Rules
from armwise.runtime.background.reader import DatabaseReader
from armwise.runtime.context import TrialContext
from armwise.storage import facts
from armwise.storage.draws import StoredDraws, StoredValues, stored_draws, stored_values
from armwise.trial.analysis.learned_rule import RuleEvidence
from armwise.trial.facts import PENDING, WITHDRAWN
from armwise.trial.incidents import forbids_data_use
from armwise.trial.roster import Roster


class StoredEvidence(NamedTuple):
    """Reading it takes a row for each draw and each outcome, so that is left to whatever analyses it."""

    database: DatabaseReader
    rules: Rules
    position: int
    roster: Roster
    due: int  # the first so many participants are past follow-up
    usable: Flags
    contexts: Floats  # by participant
    statuses: Sequence[ArmStatus]

    def read(self) -> RuleEvidence:
        trial_id, arms = self.rules.protocol.id, len(self.rules.protocol.arms)
        with self.database.read() as connection:
            draws = stored_draws(connection, trial_id, arms, self.position)
            values = stored_values(connection, trial_id, self.position)
        usable = StoredValues._make(column[self.usable[values.sequence - 1]] for column in values)
        return _evidence(self, draws, usable)


def rule_evidence(
    context: TrialContext, roster: Roster, position: int, as_of: datetime | None
) -> StoredEvidence | None:
    """None under any other policy. `as_of` is None once the data are final, when nobody is waited for."""
    if not isinstance(policy_of(context.rules), CovariatePolicy):
        return None
    due = roster.followed_up(context.protocol.outcome, as_of) if as_of else len(roster)
    cache = context.service.rosters.participant_cache(context.connection, context.rules, roster)
    contexts = cache.added_to(roster.rows(np.arange(len(roster)))).contexts if cache is not None else None
    assert contexts is not None
    plan = facts.plan_before(context.connection, context.trial.id, position + 1).plan
    database, usable = DatabaseReader(context.service.database), _usable(context, roster, position, due)
    return StoredEvidence(database, context.rules, position, roster, due, usable, contexts, plan.statuses)


def _evidence(known: StoredEvidence, stored: StoredDraws, values: StoredValues) -> RuleEvidence:
    protocol, policy, roster = known.rules.protocol, policy_of(known.rules), known.roster
    assert isinstance(policy, CovariatePolicy)
    own, stands = values.sequence - 1, values.changed_at == 0
    follow_up = protocol.outcome.follow_up // timedelta(microseconds=1)
    drawn_without = [
        values.sequence,
        np.searchsorted(stored.drawn_at, values.recorded_at),
        np.searchsorted(roster.assigned_at, roster.assigned_at[own] + follow_up),
    ]
    value_from = np.max(drawn_without, axis=0) + 1
    # Rounding can break a tie between arms, so nothing after the first fit may move the origin either.
    earliest = values.value[np.argsort(value_from, kind="stable")[: policy.method.outcomes_for_a_fit]]
    typical = median_low(earliest.tolist() or [1.0])

    def draws_of(rows: Integers, known_from: Integers, values: Floats) -> Draws:
        return Draws(
            rows + 1,
            known_from,
            known.contexts[None, rows],
            proportions(stored.masses[rows].astype(float))[None],
            roster.arm[None, rows],
            np.where(known_from == NEVER, 0, policy.scored(values, typical))[None],
            policy.encoding["scale"],
            policy.origin(typical),
        )

    versions = draws_of(own, value_from, values.value)
    known_until = np.where(stands, NEVER, np.searchsorted(stored.drawn_at, values.changed_at) + 1)
    known_from = np.full(len(roster), NEVER)
    known_from[own[stands]] = value_from[stands]
    rows = np.flatnonzero((roster.randomised & ~roster.has(PENDING))[: known.due])
    draws = draws_of(rows, known_from[rows], roster.value[rows])
    return RuleEvidence(
        replace(draws, history=History(versions, known_until)), policy.encoding, known.statuses
    )


def _usable(context: TrialContext, roster: Roster, position: int, due: int) -> Flags:
    """The first so many participants, if randomised. Data whose use was withdrawn enter no fit."""
    usable = roster.randomised & (np.arange(len(roster)) < due)
    withdrawn = (np.flatnonzero(roster.has(WITHDRAWN)) + 1).tolist()
    by_participant = defaultdict(list)
    for incident in facts.incidents.having(context.connection, context.trial.id, "sequence", withdrawn):
        if incident.entry <= position:
            by_participant[incident.sequence].append(incident)
    for sequence, incidents in by_participant.items():
        usable[sequence - 1] &= not forbids_data_use(incidents)
    return usable
