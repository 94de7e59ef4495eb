"""Every error as an RFC 9457 problem."""

import json
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any, NamedTuple

from flask import Response, request
from werkzeug.exceptions import HTTPException

from armwise import errors
from armwise.logs import describe, log

MEDIA_TYPE = "application/problem+json"
_MOST_MESSAGES = 1000
_LONGEST_NAME = 200
_STATUSES: dict[type[errors.Refusal], int] = {
    errors.Unreadable: 400,
    errors.Unauthenticated: 401,
    errors.Forbidden: 403,
    errors.NotFound: 404,
    errors.Conflict: 409,
    errors.Invalid: 422,
    errors.Busy: 429,
    errors.Unavailable: 503,
}


class Problem(NamedTuple):
    status: int
    detail: str
    headers: dict[str, str]
    facts: dict[str, Any]


def diagnose(error: Exception) -> Problem:
    """What the caller is told. A fault of the service's own is logged, and its message is not passed on."""
    if isinstance(error, HTTPException):
        headers = {name: value for name, value in error.get_headers() if name != "Content-Type"}
        return Problem(error.code or 500, _detail_of(error), headers, {})
    status = next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 500)
    if status >= 500:
        log.error("a request failed", method=request.method, route=str(request.url_rule), **describe(error))
    if status == 500 or not isinstance(error, errors.Refusal):
        return Problem(500, "Something went wrong in the service. Its log says where.", {}, {})
    retry = {"Retry-After": str(getattr(error, "retry_seconds", 1))}
    headers = {401: {"WWW-Authenticate": "Bearer"}, 429: retry, 503: retry}.get(status, {})
    return Problem(status, str(error), headers, error.facts)


def problem_for(error: Exception) -> Response:
    status, detail, headers, facts = diagnose(error)
    if isinstance(error, errors.Invalid):
        first = _FirstErrors(error)
        detail, facts = first.detail, facts | first.facts
    body = {
        "type": "about:blank",
        "title": HTTPStatus(status).phrase,
        "status": status,
        "detail": detail,
        **facts,
    }
    # The standard encoder escapes a lone surrogate, which the name of an unknown field may hold.
    return Response(json.dumps(body), status, headers, content_type=MEDIA_TYPE)


class _FirstErrors:
    """The first messages and a count, so that a refusal is small however large the body was."""

    def __init__(self, refusal: errors.Invalid) -> None:
        self._count, self._stops = 0, list[errors.Unchecked]()
        first = self._pruned(refusal.errors)
        self.detail = " ".join([errors.Invalid(first).in_a_line(self._count), *self._stops[:1]])
        self.facts = {"errors": first, "error_count": self._count}
        if self._stops:
            self.facts["unchecked"] = sum(stop.items for stop in self._stops)

    def _pruned(self, found: Any) -> Any:
        if isinstance(found, Mapping):
            return {
                key[:_LONGEST_NAME] if isinstance(key, str) else key: kept
                for key, inner in found.items()
                if (kept := self._pruned(inner))
            }
        if isinstance(found, list):
            return [kept for inner in found if (kept := self._pruned(inner))]
        if isinstance(found, errors.Unchecked):
            self._stops.append(found)
            return None
        self._count += 1
        return found if self._count <= _MOST_MESSAGES else None


def _detail_of(error: HTTPException) -> str:
    details = {
        404: "There is no such route, or an id in its path is malformed. /api/docs lists the routes.",
        405: f"This route does not take {request.method}. The Allow header lists what it takes.",
        413: f"The body is too large. The limit here is {(request.max_content_length or 0) // 2**20} MiB.",
    }
    return details.get(error.code or 500, str(error.description))
