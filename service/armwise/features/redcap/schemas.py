"""What the API takes and says of the connection to REDCap."""

from marshmallow import fields

from armwise.features.redcap import connections
from armwise.protocol.fields import Choice, Count, Strict
from armwise.web.schemas import ResultSchema, Time, described


class ErrandSchema(ResultSchema):
    succeeded_at = Time(allow_none=True)
    failure = fields.String(allow_none=True, **described("Why the latest attempt failed, if it did."))
    failures = fields.Integer(required=True, **described("In a row."))


class RedcapHealthSchema(ResultSchema):
    approved = fields.Boolean(required=True)
    pull = fields.Nested(ErrandSchema, required=True)
    write = fields.Nested(ErrandSchema, required=True)
    findings = fields.Integer(**described("On the worklist only: how many records need attention."))


class RedcapConnectionSchema(RedcapHealthSchema):
    version = fields.Integer(required=True, **described("What a manager approves."))
    settings = fields.Dict(required=True)
    sends = fields.String(
        required=True, **described("What the server at that address is told of participants.")
    )


class RedcapApprovalSchema(Strict):
    version = Count(1, 2**31 - 1, required=True)


class RedcapCheckSchema(ResultSchema):
    ok = fields.Boolean(required=True)
    problem = fields.String(allow_none=True)
    project_id = fields.Integer()
    project_title = fields.String()


class FindingSchema(ResultSchema):
    record = fields.String(required=True)
    kind = Choice(*connections.PULL_FINDINGS, *connections.WRITE_FINDINGS, required=True)
    explanation = fields.String(required=True)
    site = fields.String(allow_none=True)
    since = Time(required=True)
    outcome = fields.String(**described("Which it is about, unless that is the main one."))
