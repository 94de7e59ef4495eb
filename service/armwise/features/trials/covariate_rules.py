"""The rule of a covariate policy's plan: finding it quickly, and asking it what a participant would get."""

from collections import OrderedDict
from collections.abc import Mapping
from threading import Lock
from typing import Any

from armwise.errors import Conflict, Invalid, Misconfigured, NotFound
from armwise.methods.plan import RuleName
from armwise.methods.rules import Json
from armwise.protocol.covariates import covariate_problems
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, reading
from armwise.runtime.service import Service
from armwise.storage import facts
from armwise.trial.covariate_rule import FrozenRule
from armwise.trial.facts import PublishedPlan
from armwise.trial.looks import first_state

_MOST_RULES_KEPT = 64
# Both parts of the key are hashes of content, so an entry can never go stale, even after a restore.
_kept: OrderedDict[tuple[str, RuleName], FrozenRule] = OrderedDict()
_lock = Lock()


def rule_named(context: TrialContext, name: RuleName) -> FrozenRule:
    """The trial's row holds only the name, which keeps it small. The rule is in its look's state."""
    key = context.trial.design_entry_hash, name
    if (rule := _kept.get(key)) is None:
        look = facts.looks.one(context.connection, context.trial.id, "number", name.look)
        rule = FrozenRule(context.rules, look.state if look else first_state(context.rules))
        if rule.name != name:
            raise Misconfigured("The stored rule is not the one that the plan names. Check the database.")
        with _lock:
            _kept[key] = rule
            if len(_kept) > _MOST_RULES_KEPT:
                _kept.popitem(last=False)
    return rule


def read_rule(service: Service, actor: Actor, trial_id: str, number: int) -> Json:
    with reading(service, actor, trial_id, Right.READ_TRIAL) as context:
        if not context.access.sees_shares:
            context.access.require(Right.READ_LOOKS)
        if (name := _published(context, number).plan.rule) is None:
            raise Conflict(f"A plan of the {context.protocol.policy.type} policy has shares, and no rule.")
        context.shows_unblinded("plan rule")
        return {"plan": number, **rule_named(context, name).to_json()}


def shares_for(
    service: Service, actor: Actor, trial_id: str, covariates: Mapping[str, Any], plan: int | None = None
) -> Json:
    """Under the plan in force, or an earlier one. Nobody is enrolled."""
    with reading(service, actor, trial_id, Right.SEE_EVERYTHING) as context:
        protocol = context.rules.protocol
        if problems := covariate_problems(protocol.covariates, covariates):
            raise Invalid({"covariates": problems})
        published = _published(context, plan or context.trial.plan_number)
        masses = published.plan.weights
        if name := published.plan.rule:
            ((masses, _),) = rule_named(context, name).odds(published.plan, [covariates])
        context.shows_unblinded("shares for covariates")
        arms = zip(protocol.arms, published.plan.statuses, masses, strict=True)
        return {
            "number": published.number,
            "published_at": published.published_at,
            "arms": [
                {"id": arm.id, "name": arm.name, "status": status, "share": mass / (sum(masses) or 1)}
                for arm, status, mass in arms
            ],
        }


def _published(context: TrialContext, number: int) -> PublishedPlan:
    published = facts.plans.one(context.connection, context.trial.id, "number", number)
    if published is None:
        raise NotFound(f"There is no plan {number}. Plans so far: {context.trial.plan_number}.")
    return published
