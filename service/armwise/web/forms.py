"""Turning what a form sends into what the API's schemas read, so that both doors check input alike."""

import re
from collections.abc import Mapping
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from flask import request

from armwise.errors import Invalid
from armwise.methods.numerics.arrays import Json
from armwise.protocol.fields import Slug, Strict
from armwise.protocol.schedule import clock_change_at


def typed(*names: str, source: Mapping[str, str] | None = None) -> dict[str, Any]:
    """The named boxes that are not empty, without the spaces that pasting brings along."""
    source = request.form if source is None else source
    return {name: text for name in names if (text := source.get(name, "").strip())}


def read(schema: Strict, *names: str, **others: Any) -> Any:
    return schema.read(typed(*names) | others)


def grouped(prefix: str) -> dict[str, Any]:
    """The boxes called `prefix.NAME`, by NAME."""
    names = [name for name in request.form if name.startswith(f"{prefix}.")]
    return {name.removeprefix(f"{prefix}."): text for name, text in typed(*names).items()}


def number(text: str, name: str) -> int | float:
    """A comma is refused, since 1,234 could be either number."""
    try:
        return int(text) if text.lstrip("-").isdigit() else float(text)
    except ValueError:
        raise Invalid({name: ["Type a number, with a point for any decimals and no comma."]}) from None


def require_spaced(text: str, name: str) -> None:
    if re.search(r"\d,\d", text):  # 0,2 and 1,000 could each be one number or two
        raise Invalid({name: ["Put a space after each comma, and no comma inside a number."]})


def listed_numbers(text: str, name: str) -> list[str]:
    """Each as it was typed. An empty one is kept, since dropping it would move the rest."""
    items = [item.strip() for item in re.split(",\\s*|\n", text.removesuffix(","))]
    if not all("." in item for item in items):
        require_spaced(text, name)
    return items


def listed(text: str) -> list[str]:
    return [item for part in text.replace("\n", ",").split(",") if (item := part.strip())]


def times(*names: str, source: Mapping[str, str] | None = None) -> dict[str, str]:
    """Local date-times, in the zone that the form's `zone` box names, as RFC 3339."""
    try:
        zone = ZoneInfo(typed("zone", source=source).get("zone", "UTC"))
    except (KeyError, ValueError, OSError):
        raise Invalid({"zone": ["Name a time zone, such as Europe/London or UTC."]}) from None
    found = typed(*names, source=source)
    for name, text in found.items():
        try:
            time = datetime.fromisoformat(text)
        except ValueError:
            raise Invalid({name: ["Give a date and a time."]}) from None
        if time.tzinfo is None and (change := clock_change_at(time, zone)):
            raise Invalid({name: [f"{change} Choose another time, or give it with UTC as the `zone`."]})
        found[name] = time.replace(tzinfo=time.tzinfo or zone).isoformat()
    return found


def require_ticked(name: str) -> None:
    if name not in request.form:
        raise Invalid({name: ["Tick this to go on."]})


def choices(schema: Strict, path: str) -> list[str]:
    field: Any = schema
    for name in path.split("."):
        field = getattr(field, "schema", field).fields[name]
    return list(field.validate.choices)


def slug(name: str, source: Json) -> str:
    schema = Strict.from_dict({name: Slug(required=True)})()
    assert isinstance(schema, Strict)
    return str(schema.read(typed(name, source=source))[name])
