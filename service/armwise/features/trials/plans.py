"""Publishing plans, and reading them."""

from datetime import datetime

from armwise.errors import NotFound
from armwise.ledger import records
from armwise.methods.plan import Plan
from armwise.methods.rules import Json
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, TrialTransaction, reading
from armwise.runtime.paging import DEFAULT_LIMIT, ResultPage, page_of
from armwise.runtime.service import Service
from armwise.runtime.views import plan_view
from armwise.storage import facts, urns
from armwise.trial.allocation import keeps_urns
from armwise.trial.committee import state_under
from armwise.trial.facts import PublishedPlan
from armwise.trial.looks import first_state


def publish(transaction: TrialTransaction, plan: Plan, look: int | None) -> PublishedPlan:
    trial = transaction.trial
    published = PublishedPlan(trial.plan_number + 1, plan, look, transaction.now, transaction.next_entry)
    transaction.record(records.plan_published(transaction.protocol, published))
    facts.plans.add(transaction.connection, trial.id, [published])
    if not keeps_urns(trial.plan, plan):
        urns.empty(transaction.connection, trial.id)
    trial.plan_number, trial.plan = published.number, plan
    trial.wake(transaction.now)
    return published


def state_behind(context: TrialContext, plan: Plan, look_number: int) -> Json:
    """The policy's state while a plan that follows from this look is in force."""
    look = facts.looks.one(context.connection, context.trial.id, "number", look_number)
    return state_under(look.state if look else first_state(context.rules), plan.remaining, look_number)


def state_in_force(context: TrialContext) -> Json:
    return state_behind(context, context.plan, context.trial.looks_in_force)


def list_plans(
    service: Service, actor: Actor, trial_id: str, after: int = 0, limit: int = DEFAULT_LIMIT
) -> ResultPage:
    with reading(service, actor, trial_id, Right.READ_TRIAL) as context:
        found = facts.plans.page(context.connection, trial_id, after, limit + 1)
        return page_of(
            found, limit, lambda plan: plan.number, lambda plans: [plan_view(context, p) for p in plans]
        )


def plan_in_force(service: Service, actor: Actor, trial_id: str, at: datetime | None = None) -> Json:
    with reading(service, actor, trial_id, Right.READ_TRIAL) as context:
        number = facts.plan_in_force(context.connection, trial_id, at) if at else context.trial.plan_number
        published = facts.plans.one(context.connection, trial_id, "number", number)
        if published is None:
            raise NotFound("No plan had been published by then. The first is published at activation.")
        return plan_view(context, published)
