from flask import Response
from marshmallow import Schema, fields

from armwise.api.endpoint import TRIAL, Endpoint
from armwise.api.routes.common import PageQuery, Time, described, position
from armwise.api.routes.downloads import attachment
from armwise.api.routes.participants import AssignmentSchema
from armwise.api.routes.plans import PlanSchema
from armwise.operations import audit, integrity
from armwise.operations.access import Actor, Right
from armwise.operations.service import Service
from armwise.protocol.fields import Label, Text

_JSON_LINES = "application/x-ndjson"


class LedgerQuery(PageQuery):
    through = position("Stop at this entry. `next` sets it for you.")
    since = Time()
    until = Time()
    by = Text(200, data_key="actor")
    action = Label()
    participant = Label(**described("A participant's id."))


class EntrySchema(Schema):
    sequence = fields.Integer(required=True)
    at = Time(required=True)
    actor = fields.String(required=True)
    action = fields.String(required=True)
    details = fields.Dict(required=True)
    withheld = fields.List(fields.String(), required=True, **described("The parts that you may not see yet."))
    hash = fields.String(required=True)


class CheckpointSchema(Schema):
    trial = fields.String(required=True)
    sequence = fields.Integer(required=True)
    hash = fields.String(required=True)
    public_key = fields.String(required=True)
    signature = fields.String(required=True)


class SignedEntrySchema(Schema):
    at = Time(required=True)
    action = fields.String(required=True)
    checkpoint = fields.Nested(CheckpointSchema, required=True)


class VerdictSchema(Schema):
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


def download_bundle(service: Service, actor: Actor, trial_id: str) -> Response:
    return attachment(audit.export_bundle(service, actor, trial_id), f"{trial_id}.jsonl", _JSON_LINES)


ENDPOINTS = [
    Endpoint(
        "GET",
        f"{TRIAL}/audit",
        Right.READ_LEDGER,
        audit.read_ledger,
        "Read the trial's ledger",
        EntrySchema(),
        paged=True,
        query=LedgerQuery(),
    ),
    Endpoint(
        "GET",
        f"{TRIAL}/audit/bundle",
        Right.READ_LEDGER,
        download_bundle,
        "Export the ledger as one file for `armwise verify`",
        media_type=_JSON_LINES,
    ),
    Endpoint(
        "GET",
        f"{TRIAL}/audit/checkpoints",
        Right.READ_LEDGER,
        audit.list_checkpoints,
        "List the signed checkpoints, to keep elsewhere",
        SignedEntrySchema(),
        paged=True,
        query=PageQuery(),
    ),
    Endpoint(
        "GET",
        f"{TRIAL}/audit/check",
        Right.READ_LEDGER,
        integrity.check_trial,
        "Check the ledger against the rules, and the live tables against the ledger",
        VerdictSchema(),
    ),
    Endpoint(
        "GET",
        f"{TRIAL}/assignments/<label:participant_id>",
        Right.EXPLAIN_ASSIGNMENTS,
        audit.explain_assignment,
        "Ask why a participant got their arm",
        ExplainedAssignmentSchema(),
    ),
    Endpoint(
        "GET",
        "/audit",
        Right.READ_SERVICE_LEDGER,
        audit.read_service_ledger,
        "Read the ledger of changes to users, grants and tokens",
        EntrySchema(),
        paged=True,
        query=PageQuery(),
    ),
]
