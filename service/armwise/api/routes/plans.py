from marshmallow import Schema, fields

from armwise.api.endpoint import TRIAL, Endpoint
from armwise.api.routes.common import PageQuery, Time, described
from armwise.operations import plans
from armwise.operations.access import Right
from armwise.protocol.fields import Choice, Strict


class PlannedArmSchema(Schema):
    id = fields.String(required=True)
    name = fields.String(required=True)
    status = Choice("open", "dropped", "suspended", required=True)
    share = fields.Float(**described("Left out where it would rank the arms for a role that may not know."))


class PlanSchema(Schema):
    number = fields.Integer(required=True)
    published_at = Time(required=True)
    arms = fields.List(
        fields.Nested(PlannedArmSchema), **described("Left out while the trial is blind to you.")
    )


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
]
