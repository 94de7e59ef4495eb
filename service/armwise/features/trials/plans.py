"""Reading plans."""

from datetime import datetime

from armwise.errors import NotFound
from armwise.methods.numerics.arrays import Json
from armwise.methods.plan import Plan
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, reading
from armwise.runtime.paging import DEFAULT_LIMIT, ResultPage, page_of
from armwise.runtime.service import Service
from armwise.runtime.views import PlanView, plan_view
from armwise.storage import facts
from armwise.trial.committee import state_for_a_look


def state_behind(context: TrialContext, plan: Plan, look_number: int) -> Json:
    """The policy's state while a plan that follows from this look is in force."""
    return state_for_a_look(context.trial, context.policy_state_after(look_number), plan, look_number)


def state_in_force(context: TrialContext) -> Json:
    return state_behind(context, context.plan, context.trial.looks_in_force)


def list_plans(
    service: Service, actor: Actor, trial_id: str, after: int = 0, limit: int = DEFAULT_LIMIT
) -> ResultPage[PlanView]:
    with reading(service, actor, trial_id, Right.READ_TRIAL) as context:
        found = facts.plans.page(context.connection, trial_id, after, limit + 1)
        return page_of(
            found, limit, lambda plan: plan.number, lambda plans: [plan_view(context, p) for p in plans]
        )


def plan_in_force(service: Service, actor: Actor, trial_id: str, at: datetime | None = None) -> PlanView:
    with reading(service, actor, trial_id, Right.READ_TRIAL) as context:
        number = facts.plan_in_force(context.connection, trial_id, at) if at else context.trial.plan_number
        published = facts.plans.one(context.connection, trial_id, "number", number)
        if published is None:
            raise NotFound("No plan had been published by then. The first is published at activation.")
        return plan_view(context, published)
