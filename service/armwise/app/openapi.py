"""The OpenAPI document, made from the endpoints and their marshmallow schemas."""

import re
from collections.abc import Iterable
from http import HTTPStatus
from importlib.metadata import version
from typing import Any

from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.ext.marshmallow.openapi import OpenAPIConverter
from marshmallow import Schema, fields

from armwise.app.operation_ids import OPERATION_IDS
from armwise.protocol.fields import Slug
from armwise.runtime.access import roles_with
from armwise.web.endpoint import PREFIX, Endpoint
from armwise.web.problems import MEDIA_TYPE

_PLACEHOLDER = re.compile(r"<(\w+):(\w+)>")
_PLACEHOLDER_SCHEMAS = {
    "slug": {"type": "string", "pattern": Slug.PATTERN.pattern},
    "label": {"type": "string", "minLength": 1, "maxLength": 64},
    "number": {"type": "integer", "minimum": 1, "maximum": 999_999_999},
}
_FILE = {"type": "string", "format": "binary"}
# A file is known by its content, whatever its declared type. This is the one type that generators all take.
_FILE_BODY = {"application/octet-stream": {"schema": _FILE}}


class ProblemSchema(Schema):
    type = fields.String(required=True)
    title = fields.String(required=True)
    status = fields.Integer(required=True)
    detail = fields.String(required=True, metadata={"description": "The cause, and what to change."})
    errors = fields.Dict(
        metadata={"description": "Messages by field, and by row index from 0 or a file's row number."}
    )
    error_count = fields.Integer(
        metadata={"description": "How many were found. `errors` has the first 1,000."}
    )
    unchecked = fields.Integer(metadata={"description": "The items that follow a list's 100th faulty one."})
    places_left = fields.Integer(metadata={"description": "How many could be enrolled now."})
    pending = fields.Integer(metadata={"description": "How many outcomes keep the trial from closing."})


def ecma_pattern(pattern: str) -> str:
    """JSON Schema searches with ECMA-262's syntax, where marshmallow matches from the start with Python's."""
    ends = re.sub(r"\\.", lambda escape: "$" if escape[0] == r"\Z" else escape[0], pattern)
    return f"^(?:{ends})"


class _Converter(OpenAPIConverter):
    def field2pattern(self, field: fields.Field[Any], **options: Any) -> dict[str, Any]:
        return {name: ecma_pattern(text) for name, text in super().field2pattern(field, **options).items()}


class _Plugin(MarshmallowPlugin):
    Converter = _Converter


def describe_api(groups: dict[str, Iterable[Endpoint]]) -> dict[str, Any]:
    spec = APISpec(
        "Armwise",
        version("armwise"),
        "3.1.0",
        plugins=[_Plugin()],
        info={"description": "Adaptive allocation for clinical trials. Fields hidden from you are left out."},
        security=[{"token": []}],
    )
    spec.components.security_scheme("token", {"type": "http", "scheme": "bearer"})
    spec.components.schema("Problem", schema=ProblemSchema)
    for tag, endpoints in groups.items():
        spec.tag({"name": tag})
        for endpoint in endpoints:
            spec.path(
                PREFIX + _PLACEHOLDER.sub(r"{\2}", endpoint.path),
                operations={endpoint.method.lower(): _operation(endpoint, tag)},
            )
    return spec.to_dict()


def _operation(endpoint: Endpoint, tag: str) -> dict[str, Any]:
    in_path = [
        {"in": "path", "name": name, "required": True, "schema": _PLACEHOLDER_SCHEMAS[kind]}
        for kind, name in _PLACEHOLDER.findall(endpoint.path)
    ]
    answer = {endpoint.media_type: {"schema": _answer_schema(endpoint)}}
    problem = {"description": "A refusal, with its cause.", "content": {MEDIA_TYPE: {"schema": "Problem"}}}
    operation = {
        "operationId": OPERATION_IDS[f"{endpoint.method} {endpoint.path}"],
        "tags": [tag],
        "summary": endpoint.summary,
        "description": f"Roles: {', '.join(roles_with(endpoint.right))}.",
        "parameters": [*in_path, {"in": "query", "schema": (endpoint.upload or endpoint).query}],
        "responses": {
            **{
                str(code): {"description": HTTPStatus(code).phrase, "content": answer}
                for code in endpoint.statuses
            },
            "default": problem,
        },
    }
    bodies: dict[str, Any] = {} if endpoint.body is None else {"application/json": {"schema": endpoint.body}}
    if endpoint.upload or endpoint.takes_file:
        bodies |= _FILE_BODY
    if bodies:
        operation["requestBody"] = {"required": True, "content": bodies}
    return operation


def _answer_schema(endpoint: Endpoint) -> Any:
    if endpoint.answer is None:
        return {"type": "string"} if endpoint.media_type.startswith("text/") else _FILE
    if not endpoint.paged:
        return endpoint.answer
    following = {"type": ["string", "null"], "description": "The path of the next page."}
    items = {"type": "array", "items": endpoint.answer}
    return {
        "type": "object",
        "required": ["items", "next"],
        "properties": {"items": items, "next": following},
    }
