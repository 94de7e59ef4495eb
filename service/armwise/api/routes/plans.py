from marshmallow import Schema, fields

from armwise.api.endpoint import TRIAL, Endpoint
from armwise.api.routes.common import PageQuery, Time, described
from armwise.operations import covariate_rules, plans
from armwise.operations.access import Right
from armwise.protocol.fields import Choice, Count, Named, Strict


class PlannedArmSchema(Schema):
    id = fields.String(required=True)
    name = fields.String(required=True)
    status = Choice("open", "dropped", "suspended", required=True)
    share = fields.Float(**described("Left out where it would rank the arms for a role that may not know."))


class RuleNameSchema(Schema):
    look = fields.Integer(required=True, **described("The look that froze it, or 0 for activation."))
    sha256 = fields.String(required=True)


class RuleSchema(RuleNameSchema):
    plan = fields.Integer(required=True)
    encoding = fields.Dict(required=True, **described("How covariates become a context."))
    arrays = fields.Dict(required=True, **described("The frozen estimates and matrices."))


class SharesQuestionSchema(Strict):
    covariates = Named(fields.Raw(allow_none=True), 200, load_default=dict)
    plan = Count(1, 2**31 - 1, **described("The plan in force, unless given."))


class PlanSchema(Schema):
    number = fields.Integer(required=True)
    published_at = Time(required=True)
    arms = fields.List(
        fields.Nested(PlannedArmSchema), **described("Left out while the trial is blind to you.")
    )
    by_covariates = fields.Boolean(
        **described("True if each participant has their own shares, so arms show none.")
    )
    rule = fields.Nested(RuleNameSchema, **described("Of such a plan, for a role that may see shares."))


class TimeQuery(Strict):
    at = Time(**described("Now, unless given."))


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
