"""Publishing plans, and reading them."""

from datetime import datetime

from armwise.conduct.allocation import keeps_urns
from armwise.conduct.committee import state_under
from armwise.conduct.facts import PublishedPlan
from armwise.conduct.looks import first_state
from armwise.conduct.plan import Plan
from armwise.conduct.rules import Json
from armwise.errors import NotFound
from armwise.ledger import records
from armwise.operations.access import Actor, Right
from armwise.operations.paging import DEFAULT_LIMIT, Page, page_of
from armwise.operations.service import Service
from armwise.operations.views import plan_view
from armwise.operations.visit import Change, Visit, reading
from armwise.storage import facts, urns


def publish(change: Change, plan: Plan, look: int | None) -> PublishedPlan:
    trial = change.trial
    published = PublishedPlan(trial.plan_number + 1, plan, look, change.now, change.next_entry)
    change.record(records.plan_published(change.protocol, published))
    facts.plans.add(change.connection, trial.id, [published])
    if not keeps_urns(trial.plan, plan):
        urns.empty(change.connection, trial.id)
    trial.plan_number, trial.plan = published.number, plan
    trial.wake(change.now)
    return published


def state_behind(visit: Visit, plan: Plan, look_number: int) -> Json:
    """The policy's state while a plan that follows from this look is in force."""
    look = facts.looks.one(visit.connection, visit.trial.id, "number", look_number)
    return state_under(look.state if look else first_state(visit.rules), plan.remaining, look_number)


def state_in_force(visit: Visit) -> Json:
    return state_behind(visit, visit.plan, visit.trial.looks_in_force)


def list_plans(
    service: Service, actor: Actor, trial_id: str, after: int = 0, limit: int = DEFAULT_LIMIT
) -> Page:
    with reading(service, actor, trial_id, Right.READ_TRIAL) as visit:
        found = facts.plans.page(visit.connection, trial_id, after, limit + 1)
        return page_of(
            found, limit, lambda plan: plan.number, lambda plans: [plan_view(visit, p) for p in plans]
        )


def plan_in_force(service: Service, actor: Actor, trial_id: str, at: datetime | None = None) -> Json:
    with reading(service, actor, trial_id, Right.READ_TRIAL) as visit:
        number = facts.plan_in_force(visit.connection, trial_id, at) if at else visit.trial.plan_number
        published = facts.plans.one(visit.connection, trial_id, "number", number)
        if published is None:
            raise NotFound("No plan had been published by then. The first is published at activation.")
        return plan_view(visit, published)
