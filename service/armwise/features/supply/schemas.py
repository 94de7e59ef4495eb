"""What the API takes and says of a participant's treatment."""

from marshmallow import fields

from armwise.web.schemas import ResultSchema, Time


class TreatmentSchema(ResultSchema):
    participant = fields.String(required=True)
    sequence = fields.Integer(required=True)
    site = fields.String(allow_none=True)
    code = fields.String(allow_none=True)
    assigned_at = Time(required=True)
    arm = fields.String(required=True)
    arm_name = fields.String(required=True)
    arm_status = fields.String()
