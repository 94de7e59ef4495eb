"""The routes for the worklist."""

from armwise.features.worklist import worklist
from armwise.features.worklist.schemas import OverdueOutcomeSchema, WorklistSchema
from armwise.runtime.access import Right
from armwise.web.endpoint import TRIAL, Endpoint
from armwise.web.schemas import PageQuery

ENDPOINTS = [
    Endpoint(
        "GET",
        f"{TRIAL}/worklist",
        Right.READ_WORKLIST,
        worklist.worklist,
        "Read what the trial is waiting for",
        WorklistSchema(),
    ),
    Endpoint(
        "GET",
        f"{TRIAL}/worklist/overdue-outcomes",
        Right.READ_PARTICIPANTS,
        worklist.list_overdue_outcomes,
        "List the overdue outcomes and contacts at your sites",
        OverdueOutcomeSchema(),
        paged=True,
        query=PageQuery(),
    ),
]
