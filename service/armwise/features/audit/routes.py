"""The routes for the ledger."""

from armwise.features.audit import explanations, history, integrity
from armwise.features.audit.downloads import _JSON_LINES, download_bundle
from armwise.features.audit.schemas import (
    ExplainedAssignmentSchema,
    LedgerQuery,
    SignedEntrySchema,
    TrialEntrySchema,
    VerdictSchema,
)
from armwise.runtime.access import Right
from armwise.web.endpoint import TRIAL, Endpoint
from armwise.web.schemas import EntrySchema, PageQuery

ENDPOINTS = [
    Endpoint(
        "GET",
        f"{TRIAL}/audit",
        Right.READ_LEDGER,
        history.read_ledger,
        "Read the trial's ledger",
        TrialEntrySchema(),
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
        history.list_checkpoints,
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
        explanations.explain_assignment,
        "Ask why a participant got their arm",
        ExplainedAssignmentSchema(),
    ),
    Endpoint(
        "GET",
        "/audit",
        Right.READ_SERVICE_LEDGER,
        history.read_service_ledger,
        "Read the ledger of changes to users, grants and tokens",
        EntrySchema(),
        paged=True,
        query=PageQuery(),
    ),
]
