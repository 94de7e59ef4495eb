"""What the API takes and says of a participant's treatment."""

from marshmallow import fields

from armwise.web.schemas import ResultSchema, Time, described


class TreatmentSchema(ResultSchema):
    participant = fields.String(required=True)
    sequence = fields.Integer(required=True)
    site = fields.String(allow_none=True)
    code = fields.String(allow_none=True)
    assigned_at = Time(required=True)
    arm = fields.String(required=True)
    arm_name = fields.String(required=True)
    arm_status = fields.String()


class DispensingSchema(TreatmentSchema):
    withdrawn = fields.Boolean(required=True)
    randomised_in_error = fields.Boolean(required=True)
    warnings = fields.List(
        fields.String(), required=True, **described("Each is a reason to ask before dispensing.")
    )


class MatchSchema(ResultSchema):
    participant = fields.String(required=True)
    site = fields.String(allow_none=True)
    code = fields.String(allow_none=True)
    assigned_at = Time(required=True)


class MatchesSchema(ResultSchema):
    matches = fields.List(fields.Nested(MatchSchema), required=True, **described("An exact id comes first."))
