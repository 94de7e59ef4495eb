"""The routes for plans."""

from armwise.features.trials import covariate_rules, plans
from armwise.features.trials.schemas import PlanSchema, RuleSchema, SharesQuestionSchema, TimeQuery
from armwise.runtime.access import Right
from armwise.web.endpoint import TRIAL, Endpoint
from armwise.web.schemas import PageQuery

ENDPOINTS = [
    Endpoint(
        "GET",
        f"{TRIAL}/plans",
        Right.READ_TRIAL,
        plans.list_plans,
        "List the published plans",
        PlanSchema(),
        paged=True,
        query=PageQuery(),
    ),
    Endpoint(
        "GET",
        f"{TRIAL}/plans/current",
        Right.READ_TRIAL,
        plans.plan_in_force,
        "Read the plan in force, now or at a given time",
        PlanSchema(),
        query=TimeQuery(),
    ),
    Endpoint(
        "GET",
        f"{TRIAL}/plans/<number:number>/rule",
        Right.READ_TRIAL,
        covariate_rules.read_rule,
        "Read the frozen rule of a covariate policy's plan. Until closure, only for the unblinded",
        RuleSchema(),
    ),
    Endpoint(
        "POST",
        f"{TRIAL}/plans/shares",
        Right.SEE_EVERYTHING,
        covariate_rules.shares_for,
        "Ask for the shares that a participant with these covariates would get",
        PlanSchema(),
        body=SharesQuestionSchema(),
    ),
]
