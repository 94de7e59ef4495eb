"""Gathering what the analysis of a covariate policy's rule needs beyond the roster."""

from collections import defaultdict
from dataclasses import replace
from datetime import datetime, timedelta
from statistics import median_low

import numpy as np

from armwise.methods.numerics.arrays import Floats, Integers, proportions
from armwise.methods.policies.covariates.interface import CovariatePolicy
from armwise.methods.policies.covariates.scores import NEVER, Draws, History
from armwise.methods.policies.interface import policy_of
from armwise.runtime.context import TrialContext
from armwise.storage import facts
from armwise.storage.draws import StoredValues, stored_draws, stored_values
from armwise.trial.analysis.learned_rule import RuleEvidence
from armwise.trial.facts import PENDING, WITHDRAWN
from armwise.trial.incidents import forbids_data_use
from armwise.trial.roster import Roster


def rule_evidence(
    context: TrialContext, roster: Roster, position: int, as_of: datetime | None
) -> RuleEvidence | None:
    """None under any other policy. `as_of` is None once the data are final, when nobody is waited for."""
    protocol, policy = context.protocol, policy_of(context.rules)
    if not isinstance(policy, CovariatePolicy):
        return None
    due = roster.followed_up(protocol.outcome, as_of) if as_of else len(roster)
    cache = context.service.rosters.participant_cache(context.connection, context.rules, roster)
    stored = stored_draws(context.connection, context.trial.id, policy.arms, position)
    values = _usable_values(context, roster, position, due)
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
        contexts = cache.added_to(roster.rows(rows)).contexts if cache is not None else None
        assert contexts is not None
        return Draws(
            rows + 1,
            known_from,
            contexts[None],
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
    rows = np.flatnonzero((roster.randomised & ~roster.has(PENDING))[:due])
    draws = draws_of(rows, known_from[rows], roster.value[rows])
    plan = facts.plan_before(context.connection, context.trial.id, position + 1).plan
    return RuleEvidence(
        replace(draws, history=History(versions, known_until)), policy.encoding, plan.statuses
    )


def _usable_values(context: TrialContext, roster: Roster, position: int, due: int) -> StoredValues:
    """Of the first so many participants, if randomised. Data whose use was withdrawn enter no fit."""
    usable = roster.randomised & (np.arange(len(roster)) < due)
    withdrawn = (np.flatnonzero(roster.has(WITHDRAWN)) + 1).tolist()
    by_participant = defaultdict(list)
    for incident in facts.incidents.having(context.connection, context.trial.id, "sequence", withdrawn):
        if incident.entry <= position:
            by_participant[incident.sequence].append(incident)
    for sequence, incidents in by_participant.items():
        usable[sequence - 1] &= not forbids_data_use(incidents)
    values = stored_values(context.connection, context.trial.id, position)
    return StoredValues._make(column[usable[values.sequence - 1]] for column in values)
