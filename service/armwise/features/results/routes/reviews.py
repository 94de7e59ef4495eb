"""The routes for reviews."""

from armwise.features.results import downloads, reviews
from armwise.features.results.schemas.reviews import ReviewSchema, ReviewsSchema
from armwise.runtime.access import Right
from armwise.web.downloads import HTML
from armwise.web.endpoint import REVIEW, TRIAL, Endpoint
from armwise.web.schemas import ReasonSchema

ENDPOINTS = [
    Endpoint(
        "POST",
        f"{TRIAL}/reviews",
        Right.CALL_REVIEW,
        reviews.take_review,
        "Freeze a snapshot for a meeting. It decides nothing",
        ReviewSchema(),
        body=ReasonSchema(),
        statuses=(201,),
    ),
    Endpoint(
        "GET", f"{TRIAL}/reviews", Right.READ_TRIAL, reviews.list_reviews, "List the reviews", ReviewsSchema()
    ),
    Endpoint(
        "GET",
        f"{REVIEW}/closed-report",
        Right.READ_LOOKS,
        downloads.download_closed_review,
        "Read a review's closed report, with results by arm",
        media_type=HTML,
    ),
    Endpoint(
        "GET",
        f"{REVIEW}/open-report",
        Right.READ_TRIAL,
        downloads.download_open_review,
        "Read a review's open report, with pooled figures only",
        media_type=HTML,
    ),
]
