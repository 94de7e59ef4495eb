from marshmallow import Schema, fields

from armwise.api.endpoint import TRIAL, Endpoint
from armwise.api.routes.common import PageQuery, ReasonSchema, Time
from armwise.api.routes.participants import PARTICIPANT
from armwise.operations import blinding
from armwise.operations.access import Right


class TreatmentSchema(Schema):
    participant = fields.String(required=True)
    sequence = fields.Integer(required=True)
    site = fields.String(allow_none=True)
    code = fields.String(allow_none=True)
    assigned_at = Time(required=True)
    arm = fields.String(required=True)
    arm_name = fields.String(required=True)
    arm_status = fields.String()


ENDPOINTS = [
    Endpoint(
        "GET",
        f"{TRIAL}/on-closed-arms",
        Right.RESOLVE_CODES,
        blinding.list_on_closed_arms,
        "List who is still on a dropped or suspended arm",
        TreatmentSchema(),
        paged=True,
        query=PageQuery(),
    ),
    Endpoint(
        "GET",
        f"{TRIAL}/codes",
        Right.RESOLVE_CODES,
        blinding.list_codes,
        "List what to dispense",
        TreatmentSchema(),
        paged=True,
        query=PageQuery(),
    ),
    Endpoint(
        "GET",
        f"{TRIAL}/codes/<label:code>",
        Right.RESOLVE_CODES,
        blinding.resolve_code,
        "Read the arm behind a code",
        TreatmentSchema(),
    ),
    Endpoint(
        "POST",
        f"{PARTICIPANT}/unblind",
        Right.UNBLIND,
        blinding.unblind,
        "Unblind one participant in an emergency",
        TreatmentSchema(),
        body=ReasonSchema(),
    ),
]
