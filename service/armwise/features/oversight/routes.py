"""The routes for holds, amendments and decisions."""

from functools import partial
from typing import Any

from armwise.features.oversight import (
    amendments,
    decisions,
    holds,
    locking,
    proposals,
    reopening,
    suspensions,
)
from armwise.features.oversight.schemas import (
    AmendmentSchema,
    ApprovalSchema,
    HoldSchema,
    NewProposalSchema,
    OverrideSchema,
    ProposalApprovalSchema,
    ProposalSchema,
    ReopeningPreviewSchema,
    ReopeningQuestionSchema,
    ReopeningSchema,
    ResumeSchema,
)
from armwise.features.trials.schemas import EndSchema, PlanSchema, TrialSchema
from armwise.protocol.fields import Strict
from armwise.runtime.access import Right
from armwise.web.endpoint import LOOK, TRIAL, Endpoint
from armwise.web.schemas import EntrySchema, PageQuery, ReasonSchema

_ARM = f"{TRIAL}/arms/<label:arm>"
_PROPOSAL = f"{TRIAL}/proposals/<number:number>"


def _post(path: str, right: Right, handler: Any, summary: str, answer: Any, body: Strict) -> Endpoint:
    return Endpoint("POST", path, right, handler, summary, answer, body=body)


ENDPOINTS = [
    _post(
        f"{TRIAL}/pause", Right.HOLD, holds.pause, "Pause the trial or a site", TrialSchema(), HoldSchema()
    ),
    _post(f"{TRIAL}/resume", Right.HOLD, holds.resume, "Lift a pause", TrialSchema(), ResumeSchema()),
    _post(f"{TRIAL}/stop", Right.HOLD, holds.stop, "End enrolment early", TrialSchema(), EndSchema()),
    _post(
        f"{TRIAL}/lock",
        Right.MANAGE_TRIAL,
        locking.lock,
        "Lock the data, and stay blind",
        TrialSchema(),
        EndSchema(),
    ),
    _post(
        f"{TRIAL}/unlock",
        Right.MANAGE_TRIAL,
        locking.unlock,
        "Unlock the data, to correct them before closure",
        TrialSchema(),
        ReasonSchema(),
    ),
    _post(
        f"{_ARM}/suspend",
        Right.DECIDE,
        partial(suspensions.set_suspended, suspend=True),
        "Suspend an arm",
        PlanSchema(),
        ReasonSchema(),
    ),
    _post(
        f"{_ARM}/reinstate",
        Right.DECIDE,
        partial(suspensions.set_suspended, suspend=False),
        "Reinstate a suspended arm",
        PlanSchema(),
        ReasonSchema(),
    ),
    _post(
        f"{LOOK}/approve",
        Right.DECIDE,
        decisions.decide,
        "Publish a waiting look's plan",
        PlanSchema(),
        ApprovalSchema(),
    ),
    _post(
        f"{LOOK}/override",
        Right.DECIDE,
        decisions.decide,
        "Publish another plan in place of a waiting look's",
        PlanSchema(),
        OverrideSchema(),
    ),
    _post(
        f"{TRIAL}/reopen",
        Right.DECIDE,
        reopening.reopen,
        "Take back an end of enrolment that a look called for",
        TrialSchema(),
        ReopeningSchema(),
    ),
    _post(
        f"{TRIAL}/reopen/preview",
        Right.READ_LOOKS,
        reopening.preview_reopening,
        "See what a reopening would do",
        ReopeningPreviewSchema(),
        ReopeningQuestionSchema(),
    ),
    Endpoint(
        "POST",
        f"{TRIAL}/plans",
        Right.PROPOSE,
        proposals.propose,
        "Propose shares, under the external policy",
        ProposalSchema(),
        body=NewProposalSchema(),
        statuses=(201,),
    ),
    Endpoint(
        "GET",
        f"{TRIAL}/proposals",
        Right.READ_LOOKS,
        proposals.list_proposals,
        "List the proposals",
        ProposalSchema(),
        paged=True,
        query=PageQuery(),
    ),
    Endpoint("GET", _PROPOSAL, Right.READ_LOOKS, proposals.get_proposal, "Read a proposal", ProposalSchema()),
    _post(
        f"{_PROPOSAL}/approve",
        Right.DECIDE,
        proposals.approve,
        "Publish a proposal's shares",
        PlanSchema(),
        ProposalApprovalSchema(),
    ),
    _post(
        f"{_PROPOSAL}/reject",
        Right.DECIDE,
        proposals.reject,
        "Reject a proposal",
        ProposalSchema(),
        ReasonSchema(),
    ),
    _post(
        f"{TRIAL}/amendments",
        Right.MANAGE_TRIAL,
        amendments.amend,
        "Change the sites, the arms, the sample size or a future look",
        TrialSchema(),
        AmendmentSchema(),
    ),
    Endpoint(
        "GET",
        f"{TRIAL}/amendments",
        Right.READ_TRIAL,
        amendments.list_amendments,
        "List the amendments",
        EntrySchema(),
        paged=True,
        query=PageQuery(),
    ),
]


SHORT_DATA_ENDPOINTS = [
    Endpoint(
        "POST",
        f"{TRIAL}/looks/approve-short-data",
        Right.DECIDE,
        decisions.approve_short_data,
        "Let an overdue look run on the outcomes that there are",
        TrialSchema(),
        body=ReasonSchema(),
    ),
]
