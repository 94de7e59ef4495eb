"""Reports and exports. Each is the very file that the API serves."""

from werkzeug import Response

from armwise.api.routes import analysis
from armwise.console.page import TRIAL, Page, Screen
from armwise.operations.access import Right


def _index(screen: Screen) -> str:
    assert screen.access is not None
    return screen.render("reports", sees_results=screen.access.sees_results)


def _as_served_by_the_api(name: str, suffix: str) -> Page:
    (endpoint,) = (each for each in analysis.ENDPOINTS if each.path.endswith(suffix))

    def show(screen: Screen) -> Response:
        response: Response = endpoint.handler(screen.service, screen.actor, **screen.path)
        return response

    return Page(name, endpoint.path, endpoint.right, show)


PAGES = [
    Page("reports", f"{TRIAL}/reports", Right.READ_TRIAL, _index, tab="Reports"),
    _as_served_by_the_api("final_report", "/analysis/report"),
    _as_served_by_the_api("closed_report", "/closed-report"),
    _as_served_by_the_api("open_report", "/open-report"),
    _as_served_by_the_api("csv", ".csv"),
    _as_served_by_the_api("xlsx", ".xlsx"),
]
