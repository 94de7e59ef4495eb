"""The Flask application."""

import json
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any

import flask_swagger_ui
from flask import Blueprint, Flask, Response, request

from armwise.app.monitoring import watch
from armwise.app.routes import GROUPS
from armwise.protocol.files import LARGEST_DOCUMENT_BYTES
from armwise.runtime.authentication import authenticate
from armwise.runtime.health import require_alive, require_ready
from armwise.runtime.service import Service
from armwise.web.converters import CONVERTERS
from armwise.web.endpoint import PREFIX, Endpoint
from armwise.web.problems import problem_for

_HEADERS = [
    ("Cache-Control", "no-store"),
    ("Content-Security-Policy", "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'"),
    ("Referrer-Policy", "same-origin"),
    ("X-Content-Type-Options", "nosniff"),
]


def create_api(service: Service) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = LARGEST_DOCUMENT_BYTES
    app.url_map.converters.update(CONVERTERS)
    app.url_map.merge_slashes = False
    app.register_error_handler(Exception, problem_for)
    watch(app)
    app.after_request(_add_headers)
    for endpoint in (endpoint for group in GROUPS.values() for endpoint in group):
        app.add_url_rule(
            PREFIX + endpoint.path,
            f"{endpoint.method} {endpoint.path}",
            partial(_serve, service, endpoint),
            methods=[endpoint.method],
            provide_automatic_options=False,
        )
    app.add_url_rule("/healthz", "health", partial(_probe, require_alive, service))
    app.add_url_rule("/readyz", "readiness", partial(_probe, require_ready, service))
    app.register_blueprint(_description())
    return app


def _serve(service: Service, endpoint: Endpoint, **arguments: Any) -> Response:
    scheme, _, token = request.environ.get("HTTP_AUTHORIZATION", "").partition(" ")
    actor = authenticate(service, token.strip() if scheme.lower() == "bearer" else "")
    return endpoint.serve(service, actor, arguments)


def _add_headers(response: Response) -> Response:
    # `setdefault` raises and catches an exception for each, which costs as much as a query.
    present = set(response.headers.keys(lower=True))
    for name, value in _HEADERS:
        if name.lower() not in present:
            response.headers.add(name, value)
    return response


def _probe(require: Callable[[Service], None], service: Service) -> dict[str, str]:
    require(service)
    return {"status": "ok"}


@cache
def _openapi_document() -> dict[str, Any]:
    from armwise.app.openapi import describe_api

    return describe_api(dict(GROUPS))


def _description() -> Blueprint:
    """The OpenAPI document and a page that shows it, with every asset served from here."""
    description = Blueprint(
        "description", __name__, url_prefix="/api", static_folder="static", static_url_path="/docs"
    )
    description.add_url_rule(
        "/openapi.json",
        "document",
        lambda: Response(json.dumps(_openapi_document()), mimetype="application/json"),
    )
    description.add_url_rule("/docs", "page", partial(description.send_static_file, "docs.html"))
    assets = Path(flask_swagger_ui.__file__).with_name("dist")
    description.register_blueprint(Blueprint("swagger", __name__, assets, static_url_path="/docs/swagger"))
    return description
