"""Reports and exports. Each is the very file that the API serves."""

from collections.abc import Callable

from werkzeug import Response

from armwise.features.results import downloads
from armwise.features.results.pack.archive import may_have_pack
from armwise.runtime.access import Right
from armwise.web.endpoint import LOOK
from armwise.web.page import TRIAL, Page, Screen


def _index(screen: Screen) -> str:
    assert screen.access is not None
    unblinded = screen.access.is_unblinded(Right.SEE_EVERYTHING)
    return screen.render("reports", unblinded=unblinded, has_pack=may_have_pack(screen.access))


def _file(name: str, path: str, right: Right, download: Callable[..., Response]) -> Page:
    return Page(name, path, right, lambda screen: download(screen.service, screen.actor, **screen.path))


PAGES = [
    Page("reports", f"{TRIAL}/reports", Right.READ_TRIAL, _index, tab="Reports"),
    _file("final_report", f"{TRIAL}/analysis/report", Right.READ_TRIAL, downloads.download_final_report),
    _file("closed_report", f"{LOOK}/closed-report", Right.READ_LOOKS, downloads.download_closed_report),
    _file("open_report", f"{LOOK}/open-report", Right.READ_TRIAL, downloads.download_open_report),
    _file("pack", f"{TRIAL}/analysis/pack", Right.READ_PARTICIPANTS, downloads.download_pack),
    _file("csv", f"{TRIAL}/participants.csv", Right.READ_PARTICIPANTS, downloads.download_csv),
    _file("xlsx", f"{TRIAL}/participants.xlsx", Right.READ_PARTICIPANTS, downloads.download_xlsx),
]
