"""What the API takes and says of the ledger."""

from marshmallow import fields

from armwise.features.participants.schemas import AssignmentSchema
from armwise.features.trials.schemas import PlanSchema
from armwise.protocol.fields import Label, Text
from armwise.web.schemas import EntrySchema, PageQuery, ResultSchema, Time, described, position


class LedgerQuery(PageQuery):
    through = position("Stop at this entry. `next` sets it for you.")
    since = Time()
    until = Time()
    by = Text(200, data_key="actor")
    action = Label()
    participant = Label(**described("A participant's id."))


class TrialEntrySchema(EntrySchema):
    participant_ids = fields.Dict(
        required=True, **described("The id behind each participant's sequence number in `details`.")
    )


class CheckpointSchema(ResultSchema):
    trial = fields.String(required=True)
    sequence = fields.Integer(required=True)
    hash = fields.String(required=True)
    public_key = fields.String(required=True)
    signature = fields.String(required=True)


class SignedEntrySchema(ResultSchema):
    at = Time(required=True)
    action = fields.String(required=True)
    checkpoint = fields.Nested(CheckpointSchema, required=True)


class VerdictSchema(ResultSchema):
    ok = fields.Boolean(required=True)
    entries = fields.Integer(required=True, **described("How many were read."))
    problem = fields.String(allow_none=True)


class ExplainedAssignmentSchema(AssignmentSchema):
    explanation = fields.String(required=True)
    entry = fields.Integer(required=True, **described("The ledger entry of the enrolment."))
    enrolled_by = fields.String(required=True)
    plan_in_force = fields.Nested(PlanSchema, required=True)
    look = fields.Integer(allow_none=True, **described("The look that led to that plan."))
    probabilities = fields.Dict()
