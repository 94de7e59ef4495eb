"""How pages write times, numbers and names.

A filter depends on its arguments alone. Given constants, Jinja calls it once, while compiling the template,
and shows that answer to every later visitor.
"""

import json
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

from markupsafe import Markup


def _time(time: datetime | str) -> Markup:
    """In UTC, which the page's script turns into the reader's own zone."""
    time = (datetime.fromisoformat(time) if isinstance(time, str) else time).astimezone(UTC)
    return Markup('<time datetime="{}">{}</time>').format(
        time.isoformat(), f"{time.day} {time:%b %Y, %H:%M} UTC"
    )


def _figure(number: float | None) -> str:
    return "–" if number is None else f"{number:,.2f}" if abs(number) >= 1 else f"{number:.3g}"


def words(name: Any) -> str:
    text = str(name).replace("follow_up", "follow-up").replace("_", " ").replace(".", " ")
    return text[:1].upper() + text[1:]


def _readable_json(value: Any, most_rows: int | None = None) -> str:
    if most_rows and len(rows := value.get("participants", ())) > most_rows:
        value = value | {
            "participants": [*rows[:most_rows], f"and {len(rows) - most_rows:,} more, in the bundle"]
        }
    return json.dumps(value, indent=2, ensure_ascii=False)


FILTERS: dict[str, Callable[..., Any]] = {
    "time": _time,
    "count": "{:,}".format,
    "percent": "{:.0%}".format,
    "figure": _figure,
    "words": words,
    "readable_json": _readable_json,
    "zip": lambda first, second: list(zip(first, second, strict=True)),
}
