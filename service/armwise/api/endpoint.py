"""One declaration for each route, from which both its handling and its OpenAPI description are made."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple
from urllib.parse import quote, urlencode

import msgspec
from flask import Response, request
from marshmallow import Schema

from armwise.errors import Invalid
from armwise.operations.access import Actor, Right
from armwise.operations.paging import Page
from armwise.operations.service import Service
from armwise.protocol.fields import Strict
from armwise.protocol.files import LARGEST_DOCUMENT_BYTES, parse_json

PREFIX = "/api/v1"
TRIAL = "/trials/<slug:trial_id>"
_NO_QUERY = Strict()


class Answer(NamedTuple):
    """A handler returns this where the status is not the endpoint's first."""

    content: Any
    status: int


@dataclass(frozen=True)
class Endpoint:
    """`handler` gets the service, the actor, and the path's, query's and body's fields as keywords.

    It may return what `answer` describes, a Page of those if `paged`, an Answer, or a whole Response.
    """

    method: str
    path: str
    right: Right  # refuses a caller early; the operation makes the full check
    handler: Callable[..., Any]
    summary: str
    answer: Schema | None = None
    paged: bool = False
    query: Strict = _NO_QUERY
    body: Strict | None = None
    body_name: str | None = None  # pass the loaded body whole, under this keyword
    largest_body: int = LARGEST_DOCUMENT_BYTES
    statuses: tuple[int, ...] = (200,)
    media_type: str = "application/json"

    def serve(self, service: Service, actor: Actor, arguments: dict[str, Any]) -> Response:
        if "trial_id" in arguments:
            actor.require(self.right, arguments["trial_id"])
        else:
            actor.require_somewhere(self.right)
        result = self.handler(service, actor, **(arguments | self._read_query() | self._read_body()))
        if isinstance(result, Response):
            return result
        content, status = result if isinstance(result, Answer) else (result, self.statuses[0])
        return Response(msgspec.json.encode(self._present(content)), status, content_type=self.media_type)

    def _read_query(self) -> dict[str, Any]:
        # Even a route with no parameters refuses one, lest `dry_run=true` be sent and ignored.
        if not request.query_string:
            return {}
        if repeated := [name for name, values in request.args.lists() if len(values) > 1]:
            raise Invalid({name: ["Give this parameter once."] for name in repeated})
        loaded: dict[str, Any] = self.query.read(request.args.to_dict())
        return loaded

    def _read_body(self) -> dict[str, Any]:
        if self.body is None:
            return {}
        request.max_content_length = self.largest_body
        content = read_whole_body()
        loaded = self.body.read(parse_json(content) if content else {})
        return {self.body_name: loaded} if self.body_name else dict(loaded)

    def _present(self, content: Any) -> Any:
        assert self.answer is not None
        if not isinstance(content, Page):
            return self.answer.dump(content)
        following = None
        if content.resume:
            following = f"{quote(request.path)}?{urlencode(request.args.to_dict() | content.resume)}"
        return {"items": self.answer.dump(content.items, many=True), "next": following}


def read_whole_body() -> bytes:
    content = request.get_data(cache=False)
    # A chunked body is cut off at the limit without complaint. Reading on is what raises the error.
    if request.content_length is None:
        request.stream.read(1)
    return content
