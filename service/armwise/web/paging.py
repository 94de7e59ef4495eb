"""Pages of a list."""

from typing import Any

from flask import request

from armwise.web.forms import typed
from armwise.web.page import ROWS
from armwise.web.schemas import NamedPageQuery, PageQuery


def place(named: bool = False, key: str = "after") -> dict[str, Any]:
    """The arguments that ask an operation for the page in the address. A second list has its own `key`."""
    schema = NamedPageQuery() if named else PageQuery()
    return {"limit": ROWS, **schema.read(typed("after", source={"after": request.args.get(key, "")}))}
