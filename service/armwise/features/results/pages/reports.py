"""Reports and exports. Each is the very file that the API serves."""

from collections.abc import Callable

from werkzeug import Response

from armwise.features.results import downloads, reviews
from armwise.features.results.pack.archive import may_have_pack
from armwise.runtime.access import Right
from armwise.web import forms
from armwise.web.endpoint import LOOK, REVIEW
from armwise.web.page import TRIAL, Page, Screen
from armwise.web.schemas import ReasonSchema


def _index(screen: Screen) -> str:
    assert screen.access is not None
    unblinded = screen.access.is_unblinded(Right.SEE_EVERYTHING)
    return screen.render(
        "reports",
        unblinded=unblinded,
        has_pack=may_have_pack(screen.access),
        reviews=screen.ask_trial(reviews.list_reviews).items,
    )


def _take_review(screen: Screen) -> Response:
    screen.ask_trial(reviews.take_review, **forms.read(ReasonSchema(), "reason"))
    return screen.go_to("reports", done="review")


def _file(name: str, path: str, right: Right, download: Callable[..., Response]) -> Page:
    return Page(name, path, right, lambda screen: download(screen.service, screen.actor, **screen.path))


PAGES = [
    Page("reports", f"{TRIAL}/reports", Right.READ_TRIAL, _index, {"review": _take_review}, tab="Reports"),
    _file("final_report", f"{TRIAL}/analysis/report", Right.READ_TRIAL, downloads.download_final_report),
    _file("closed_report", f"{LOOK}/closed-report", Right.READ_LOOKS, downloads.download_closed_report),
    _file("open_report", f"{LOOK}/open-report", Right.READ_TRIAL, downloads.download_open_report),
    _file("closed_review", f"{REVIEW}/closed-report", Right.READ_LOOKS, downloads.download_closed_review),
    _file("open_review", f"{REVIEW}/open-report", Right.READ_TRIAL, downloads.download_open_review),
    _file("pack", f"{TRIAL}/analysis/pack", Right.READ_PARTICIPANTS, downloads.download_pack),
    _file("csv", f"{TRIAL}/participants.csv", Right.READ_PARTICIPANTS, downloads.download_csv),
    _file("xlsx", f"{TRIAL}/participants.xlsx", Right.READ_PARTICIPANTS, downloads.download_xlsx),
]
