"""One declaration for each route, from which both its handling and its OpenAPI description are made."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple
from urllib.parse import quote, urlencode

import msgspec
from flask import Response, request
from marshmallow import Schema
from werkzeug.exceptions import RequestEntityTooLarge

from armwise.errors import Invalid, Unreadable
from armwise.protocol.fields import Strict
from armwise.protocol.files import LARGEST_DOCUMENT_BYTES, parse_json
from armwise.runtime.access import Actor, Right
from armwise.runtime.paging import ResultPage
from armwise.runtime.results import Result, plain
from armwise.runtime.service import Service

PREFIX = "/api/v1"
TRIAL = "/trials/<slug:trial_id>"
_NO_QUERY = Strict()
_JSON_OBJECT = re.compile(rb"(\xef\xbb\xbf)?\s*\{")


class Answer(NamedTuple):
    """A handler returns this where the status is not the endpoint's first."""

    content: Result
    status: int


Handler = Callable[..., Result | ResultPage[Any] | Answer | Response]


class Upload(NamedTuple):
    """A route's other form, whose body is a table file. Its handler gets the bytes as `content`."""

    handler: Handler
    query: Strict
    largest_file: int


@dataclass(frozen=True)
class Endpoint:
    """`handler` gets the service, the actor, and the path's, query's and body's fields as keywords.

    It may return a Result that `answer` describes, a ResultPage of those if `paged`, an Answer, or a whole
    Response.
    """

    method: str
    path: str
    right: Right  # refuses a caller early; the operation makes the full check
    handler: Handler
    summary: str
    answer: Schema | None = None
    paged: bool = False
    query: Strict = _NO_QUERY
    body: Strict | None = None
    body_name: str | None = None  # pass the loaded body whole, under this keyword
    largest_body: int = LARGEST_DOCUMENT_BYTES
    statuses: tuple[int, ...] = (200,)
    media_type: str = "application/json"
    upload: Upload | None = None
    takes_file: bool = False  # the body is always a file, which the handler reads by itself

    def serve(self, service: Service, actor: Actor, arguments: dict[str, Any]) -> Response:
        if "trial_id" in arguments:
            actor.require(self.right, arguments["trial_id"])
        else:
            actor.require_somewhere(self.right)
        content = self._read_content()
        if self.upload and _is_file(content):
            arguments = arguments | _read_query(self.upload.query)
            result = self.upload.handler(service, actor, content=content, **arguments)
        else:
            arguments = arguments | _read_query(self.query) | self._read_body(content)
            result = self.handler(service, actor, **arguments)
        if isinstance(result, Response):
            return result
        answer, status = result if isinstance(result, Answer) else (result, self.statuses[0])
        return Response(msgspec.json.encode(self._present(answer)), status, content_type=self.media_type)

    def _read_content(self) -> bytes:
        if self.body is None:
            return b""
        declared_json = request.mimetype == "application/json"
        request.max_content_length = (
            self.upload.largest_file if self.upload and not declared_json else self.largest_body
        )
        if self.upload and request.mimetype == "multipart/form-data":
            files = [file for _, file in request.files.items(multi=True)]
            if len(files) != 1 or request.form:
                raise Unreadable("Send one file and no other field. Options go in the query.")
            return bytes(files[0].read())
        return read_whole_body()

    def _read_body(self, content: bytes) -> dict[str, Any]:
        if self.body is None:
            return {}
        if len(content) > self.largest_body:
            request.max_content_length = self.largest_body
            raise RequestEntityTooLarge
        loaded = self.body.read(parse_json(content) if content else {})
        return {self.body_name: loaded} if self.body_name else dict(loaded)

    def _present(self, content: Result | ResultPage[Any]) -> Any:
        assert self.answer is not None
        if not isinstance(content, ResultPage):
            return self.answer.dump(plain(content))
        following = None
        if content.resume:
            following = f"{quote(request.path)}?{urlencode(request.args.to_dict() | content.resume)}"
        return {"items": self.answer.dump(plain(content.items), many=True), "next": following}


def _is_file(content: bytes) -> bool:
    """curl calls every body a form unless it is told otherwise, so the body itself has the last word."""
    return request.mimetype != "application/json" and not _JSON_OBJECT.match(content)


def _read_query(schema: Strict) -> dict[str, Any]:
    # Even a route with no parameters refuses one, lest `dry_run=true` be sent and ignored.
    if not request.query_string:
        return {}
    if repeated := [name for name, values in request.args.lists() if len(values) > 1]:
        raise Invalid({name: ["Give this parameter once."] for name in repeated})
    loaded: dict[str, Any] = schema.read(request.args.to_dict())
    return loaded


def read_whole_body() -> bytes:
    content = request.get_data(cache=False)
    # A chunked body is cut off at the limit without complaint. Reading on is what raises the error.
    if request.content_length is None:
        request.stream.read(1)
    return content


REVIEW = f"{TRIAL}/reviews/<number:number>"
LOOK = f"{TRIAL}/looks/<number:number>"

PARTICIPANT = f"{TRIAL}/participants/<label:participant_id>"
