"""The whole application: the API, with the console's pages beside it."""

from functools import partial

from flask import Blueprint, Flask, Response, g, request
from jinja2 import FileSystemLoader, StrictUndefined

from armwise.app.api import create_api
from armwise.app.monitoring import PROBES
from armwise.app.pages import PAGES, TEMPLATE_FOLDERS
from armwise.runtime.service import Service
from armwise.web import browser, progress
from armwise.web.filters import FILTERS
from armwise.web.messages import NOTICES
from armwise.web.page import NOBODY, Screen
from armwise.web.problems import diagnose, problem_for

_CONTENT_SECURITY_POLICY = (
    "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADINGS = {403: "This is not open to you", 404: "Not found", 503: "Try again in a moment"}


def create_app(service: Service) -> Flask:
    app = create_api(service)
    console = Blueprint("console", "armwise.web", "static", "/static")
    for page in PAGES:
        methods = ["GET", "POST"] if page.actions else ["GET"]
        console.add_url_rule(page.path, page.name, partial(page.serve, service), methods=methods)
    console.add_url_rule("/progress", "progress", progress.answer)
    console.after_request(browser.store_secret)
    console.after_request(_add_policy)
    app.register_blueprint(console)
    app.register_error_handler(Exception, partial(_explain, service))
    app.jinja_loader = FileSystemLoader(TEMPLATE_FOLDERS)
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.globals.update(
        figure=FILTERS["figure"],
        form_token=browser.form_token,
        notices=NOTICES,
        tabs=[page for page in PAGES if page.tab],
    )
    app.jinja_env.filters.update(FILTERS)
    return app


def _add_policy(response: Response) -> Response:
    response.headers.setdefault("Content-Security-Policy", _CONTENT_SECURITY_POLICY)
    return response


def _explain(service: Service, error: Exception) -> Response:
    if request.path.startswith("/api/") or request.path in PROBES:
        return problem_for(error)
    status, detail, headers, _ = diagnose(error)
    if request.url_rule is None and status == 404:
        detail = "There is no page at this address."
    screen = Screen(service, g.get("actor", NOBODY), {})
    page = screen.render("error", heading=_HEADINGS.get(status, "That did not work"), detail=detail)
    return _add_policy(Response(page, status, headers))
