"""Pages of a list."""

from typing import Any

from flask import request

from armwise.api.routes.common import NamedPageQuery, PageQuery
from armwise.console.forms import typed
from armwise.console.page import ROWS


def place(named: bool = False) -> dict[str, Any]:
    """The arguments that ask an operation for the page in the address."""
    schema = NamedPageQuery() if named else PageQuery()
    return {"limit": ROWS, **schema.read(typed("after", source=request.args))}
