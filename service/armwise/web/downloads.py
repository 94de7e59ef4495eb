"""Answers that are files rather than JSON."""

from collections.abc import Iterable

from flask import Response

from armwise.charts.report import CONTENT_SECURITY_POLICY

HTML = "text/html"


def attachment(content: bytes | Iterable[bytes], name: str, media_type: str) -> Response:
    """`name` is made from a trial's id, which holds nothing that a header could misread."""
    return Response(
        content, headers={"Content-Disposition": f'attachment; filename="{name}"'}, mimetype=media_type
    )


def report(html: str) -> Response:
    return Response(html, headers={"Content-Security-Policy": CONTENT_SECURITY_POLICY}, mimetype=HTML)
