"""Reading the rule of a personalised plan, and asking it what a participant would get."""

from collections.abc import Mapping
from typing import Annotated, Any

from armwise.errors import Conflict, Invalid, NotFound
from armwise.methods.numerics.arrays import Json
from armwise.methods.policies.interface import policy_of
from armwise.methods.policies.state import State
from armwise.protocol.covariates import covariate_problems
from armwise.protocol.participant import Participant
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, reading
from armwise.runtime.disclosure import disclose
from armwise.runtime.results import Open, Result, Reveals
from armwise.runtime.service import Service
from armwise.runtime.views import PlannedArm, PlanView, as_it_stood
from armwise.storage import facts
from armwise.trial.facts import PublishedPlan


class RuleView(Result, frozen=True):
    plan: Open[int]
    look: Annotated[int, Reveals.RULE_NAME]
    sha256: Annotated[str, Reveals.RULE_NAME]
    encoding: Annotated[Json, Reveals.SHARES]
    arrays: Annotated[Json, Reveals.SHARES]


def read_rule(service: Service, actor: Actor, trial_id: str, number: int) -> RuleView:
    with reading(service, actor, trial_id, Right.READ_TRIAL) as context:
        context.access.require_unblinded(Right.READ_LOOKS)
        if (name := _published(context, number).plan.rule) is None:
            raise Conflict(f"A plan of the {context.protocol.policy.type} policy has shares, and no rule.")
        details = policy_of(context.rules).rule_details(
            State.from_json(context.policy_state_after(name.look))
        )
        return disclose(context, RuleView(number, name.look, name.sha256, **details), "plan rule")


def shares_for(
    service: Service, actor: Actor, trial_id: str, covariates: Mapping[str, Any], plan: int | None = None
) -> PlanView:
    """Under the plan in force, or an earlier one. Nobody is enrolled."""
    with reading(service, actor, trial_id, Right.SEE_EVERYTHING) as context:
        protocol = context.rules.protocol
        if problems := covariate_problems(protocol.covariates, covariates):
            raise Invalid({"covariates": problems})
        published = _published(context, plan or context.trial.plan_number)
        plan_then = as_it_stood(context, published)
        masses = plan_then.weights
        if published.plan.rule:
            who, randomiser = Participant("", covariates=covariates), context.randomiser(published.plan)
            masses = randomiser.weights(published.plan, who, published.plan.open_arms, {}).masses
        arms = [
            PlannedArm(arm.id, arm.name, status, mass / (sum(masses) or 1))
            for arm, status, mass in zip(context.trial.arms, plan_then.statuses, masses, strict=False)
        ]
        return disclose(
            context, PlanView(published.number, published.published_at, arms), "shares for covariates"
        )


def _published(context: TrialContext, number: int) -> PublishedPlan:
    published = facts.plans.one(context.connection, context.trial.id, "number", number)
    if published is None:
        raise NotFound(f"There is no plan {number}. Plans so far: {context.trial.plan_number}.")
    return published
