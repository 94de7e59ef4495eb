"""What the API takes and says of the worklist."""

from marshmallow import fields

from armwise.features.redcap.schemas import RedcapHealthSchema
from armwise.web.schemas import ResultSchema, Time, described


class NextLookSchema(ResultSchema):
    boundary = fields.Integer(required=True)
    at = fields.Raw(required=True, **described("A count of participants or of events, or a time."))
    waiting_for = fields.String(
        required=True,
        **described(
            "enrolment, controls, date, events, outcomes, follow_up, contacts, committee, redcap, restore "
            "or scheduler, or arms while fewer than two are left."
        ),
    )
    explanation = fields.String(required=True)
    expected_at = Time(
        allow_none=True, **described("At the recent pace of enrolment, if outcomes come on time.")
    )
    overdue = fields.Boolean(required=True)
    events = fields.Integer(**described("Reported so far toward `at`. Only for those who may read looks."))
    controls = fields.Integer(**described("Likewise, where the control's participants are counted."))


class OutcomeCountsSchema(ResultSchema):
    name = fields.String(required=True)
    pending = fields.Integer(required=True, **described("For a time to event, those still being followed."))
    overdue = fields.Integer(required=True, **described("Pending although follow-up has ended."))
    to_contact = fields.Integer(
        **described("Overdue for contact, for a time to event. Only for those who may read looks.")
    )


class WorklistSchema(ResultSchema):
    pending_outcomes = fields.Integer(required=True)
    overdue_outcomes = fields.Integer(required=True, **described("Pending although follow-up has ended."))
    outcomes = fields.List(
        fields.Nested(OutcomeCountsSchema), required=True, **described("Those two totals, by outcome.")
    )
    exact = fields.Boolean(
        required=True,
        **described("False if the counts are upper limits, since exact ones would tell you of early events."),
    )
    needs_contacts = fields.Boolean(required=True, **described("Whether any outcome is a time to event."))
    next_look = fields.Nested(NextLookSchema, allow_none=True)
    awaiting_committee_since = Time(allow_none=True)
    redcap = fields.Nested(RedcapHealthSchema, allow_none=True, **described("Null without a connection."))


class NeedSchema(ResultSchema):
    name = fields.String(required=True, **described("The outcome's."))
    needs = fields.String(required=True, **described("value, or contact for a time to event."))
    due_at = Time(required=True)
    last_contact_at = Time(**described("The time of assignment, if there has been none."))


class OverdueOutcomeSchema(ResultSchema):
    id = fields.String(required=True)
    sequence = fields.Integer(required=True)
    site = fields.String(allow_none=True)
    due_at = Time(required=True, **described("The earliest among `outcomes`."))
    outcomes = fields.List(fields.Nested(NeedSchema), required=True)
    exact = fields.Boolean(
        required=True, **described("False if it may be another outcome in their group that is awaited.")
    )
