"""Every error as an RFC 9457 problem."""

import json
from http import HTTPStatus
from typing import Any

from flask import Response, request
from werkzeug.exceptions import HTTPException

from armwise import errors
from armwise.logs import describe, log

MEDIA_TYPE = "application/problem+json"
_STATUSES: dict[type[errors.Refusal], int] = {
    errors.Unreadable: 400,
    errors.Unauthenticated: 401,
    errors.Forbidden: 403,
    errors.NotFound: 404,
    errors.Conflict: 409,
    errors.Invalid: 422,
    errors.Unavailable: 503,
}


def problem_for(error: Exception) -> Response:
    if isinstance(error, HTTPException):
        headers = {name: value for name, value in error.get_headers() if name != "Content-Type"}
        return _problem(error.code or 500, _detail_of(error), headers)
    status = _STATUSES.get(type(error), 500)  # type: ignore[arg-type]
    if status >= 500:
        log.error("a request failed", method=request.method, route=str(request.url_rule), **describe(error))
    if status == 500 or not isinstance(error, errors.Refusal):
        return _problem(500, "Something went wrong in the service. Its log says where.", {})
    headers = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "1"}}.get(status, {})
    return _problem(status, str(error), headers, **error.facts)


def _detail_of(error: HTTPException) -> str:
    details = {
        404: "There is no such route, or an id in its path is malformed. /api/docs lists the routes.",
        405: f"This route does not take {request.method}. The Allow header lists what it takes.",
        413: f"The body is too large. The limit here is {(request.max_content_length or 0) // 2**20} MiB.",
    }
    return details.get(error.code or 500, str(error.description))


def _problem(status: int, detail: str, headers: dict[str, str], **facts: Any) -> Response:
    body = {
        "type": "about:blank",
        "title": HTTPStatus(status).phrase,
        "status": status,
        "detail": detail,
        **facts,
    }
    # The standard encoder escapes a lone surrogate, which the name of an unknown field may hold.
    return Response(json.dumps(body), status, headers, content_type=MEDIA_TYPE)
