"""Gathering what the analysis of a covariate policy's rule needs beyond the roster."""

from datetime import datetime, timedelta

import numpy as np

from armwise.methods.numerics.arrays import proportions
from armwise.methods.policies.covariates.interface import CovariatePolicy
from armwise.methods.policies.covariates.scores import NEVER, Draws
from armwise.methods.policies.interface import policy_of
from armwise.runtime.context import TrialContext
from armwise.storage import facts
from armwise.storage.draws import stored_draws
from armwise.trial.analysis.learned_rule import RuleEvidence
from armwise.trial.facts import PENDING, RECORDED
from armwise.trial.roster import Roster


def rule_evidence(
    context: TrialContext, roster: Roster, position: int, as_of: datetime | None
) -> RuleEvidence | None:
    """None under any other policy. `as_of` is None once the data are final, when nobody is waited for."""
    protocol, policy = context.protocol, policy_of(context.rules)
    if not isinstance(policy, CovariatePolicy):
        return None
    due = roster.followed_up(protocol.outcome, as_of) if as_of else len(roster)
    rows = np.flatnonzero((roster.randomised & ~roster.has(PENDING))[:due])
    cache = context.service.rosters.participant_cache(context.connection, context.rules, roster)
    contexts = cache.added_to(roster.rows(rows)).contexts if cache is not None else None
    assert contexts is not None
    stored = stored_draws(context.connection, context.trial.id, policy.arms, position)
    follow_up = protocol.outcome.follow_up // timedelta(microseconds=1)
    drawn_without = [
        rows + 1,
        np.searchsorted(stored.drawn_at, stored.first_recorded_at[rows]),
        np.searchsorted(roster.assigned_at, roster.assigned_at[rows] + follow_up),
    ]
    observed, value = roster.has(RECORDED)[rows], np.zeros(len(rows))
    recorded = roster.value[rows[observed]]
    typical = float(recorded[0]) if len(recorded) else 1.0
    value[observed] = policy.scored(recorded, typical)
    draws = Draws(
        rows + 1,
        np.where(observed, np.max(drawn_without, axis=0) + 1, NEVER),
        contexts[None],
        proportions(stored.masses[rows].astype(float))[None],
        roster.arm[None, rows],
        value[None],
        policy.encoding["scale"],
    )
    origin = policy.outcome.compared(np.array(typical)) - policy.scored(np.array(typical), typical)
    plan = facts.plan_before(context.connection, context.trial.id, position + 1).plan
    return RuleEvidence(draws, float(origin), policy.encoding, plan.statuses)
