"""A chosen file, which a page carries from its preview to its confirmation in a hidden box."""

import base64
from typing import Any

from flask import request

from armwise.errors import Invalid


def _content() -> bytes:
    """The file just chosen or, without one, the one that the page was last sent."""
    if file := request.files.get("file"):
        file.seek(0)
        return bytes(file.read())
    try:
        return base64.b64decode(request.form.get("content", ""))
    except ValueError:
        return b""


def required_content(largest: int) -> bytes:
    if not 0 < len(content := _content()) <= largest:
        raise Invalid({"file": [f"Choose a file that is not empty, of up to {largest // 2**20} MiB."]})
    return content


def carried(largest: int) -> dict[str, Any]:
    """What the template puts in its hidden boxes `content` and `file_name`."""
    content, file = _content(), request.files.get("file")
    return {
        "content": base64.b64encode(content).decode() if len(content) <= largest else "",
        "file_name": file.filename if file else request.form.get("file_name", ""),
    }
