"""What the API takes and says of the worklist."""

from marshmallow import fields

from armwise.features.redcap.schemas import RedcapHealthSchema
from armwise.web.schemas import ResultSchema, Time, described


class NextLookSchema(ResultSchema):
    boundary = fields.Integer(required=True)
    at = fields.Raw(required=True, **described("An enrolment count, or a time."))
    waiting_for = fields.String(
        required=True,
        **described("enrolment, date, outcomes, follow_up, committee, redcap, restore or scheduler."),
    )
    explanation = fields.String(required=True)
    expected_at = Time(
        allow_none=True, **described("At the recent pace of enrolment, if outcomes come on time.")
    )
    overdue = fields.Boolean(required=True)


class WorklistSchema(ResultSchema):
    pending_outcomes = fields.Integer(required=True)
    overdue_outcomes = fields.Integer(required=True, **described("Pending although follow-up has ended."))
    exact = fields.Boolean(
        required=True,
        **described(
            "False if those two are upper limits, since exact counts would tell you of early events."
        ),
    )
    next_look = fields.Nested(NextLookSchema, allow_none=True)
    awaiting_committee_since = Time(allow_none=True)
    redcap = fields.Nested(RedcapHealthSchema, allow_none=True, **described("Null without a connection."))


class OverdueOutcomeSchema(ResultSchema):
    id = fields.String(required=True)
    sequence = fields.Integer(required=True)
    site = fields.String(allow_none=True)
    due_at = Time(required=True)
    exact = fields.Boolean(
        required=True, **described("False if it may be another outcome in their group that is awaited.")
    )
