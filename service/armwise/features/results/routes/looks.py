"""The routes for looks."""

from armwise.features.oversight import decisions
from armwise.features.oversight.schemas import DecisionPreviewSchema
from armwise.features.results import looks
from armwise.features.results.schemas.looks import (
    CountedOutcomeSchema,
    DecisionQuestionSchema,
    LookSchema,
)
from armwise.runtime.access import Right
from armwise.web.endpoint import LOOK, TRIAL, Endpoint
from armwise.web.schemas import PageQuery

ENDPOINTS = [
    Endpoint(
        "GET",
        f"{TRIAL}/looks",
        Right.READ_LOOKS,
        looks.list_looks,
        "List the looks, with their statistics and decisions",
        LookSchema(),
        paged=True,
        query=PageQuery(),
    ),
    Endpoint(
        "GET",
        LOOK,
        Right.READ_LOOKS,
        looks.get_look,
        "Read a look, and whether later corrections would have changed it",
        LookSchema(),
    ),
    Endpoint(
        "GET",
        f"{LOOK}/outcomes",
        Right.SEE_EVERYTHING,
        looks.look_data,
        "List the outcomes that a look counted, as they then stood",
        CountedOutcomeSchema(),
        paged=True,
        query=PageQuery(),
    ),
    Endpoint(
        "POST",
        f"{LOOK}/preview",
        Right.READ_LOOKS,
        decisions.preview_decision,
        "See what approving a waiting look would do or, with keep_arms, overriding it",
        DecisionPreviewSchema(),
        body=DecisionQuestionSchema(),
    ),
]
