"""Every field of a protocol, with what it means. The JSON Schema, new files and the manual come from this."""

import tomllib
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from marshmallow import Schema, fields

from armwise.protocol.trial import ProtocolSchema


class Entry(NamedTuple):
    path: str  # such as "schedule.at", or "arms.dose" for a field of each arm
    field: fields.Field[Any]

    @property
    def section(self) -> str:
        return self.path.rpartition(".")[0]

    @property
    def name(self) -> str:
        return self.path.rpartition(".")[2]


@cache
def _wording() -> dict[str, dict[str, str]]:
    return tomllib.loads((files(__package__) / "reference.toml").read_text("utf-8"))


def description(path: str) -> str:
    """In plain text, with other fields and values between backticks. Empty for a field that has none."""
    return _wording().get(path, {}).get("meaning", "")


def default_in_words(path: str) -> str | None:
    """What leaving the field out means, where that is worth saying."""
    return _wording().get(path, {}).get("default")


def manual_page(path: str) -> str | None:
    """Where the manual says more, as a link from within its folder."""
    return _wording().get(path, {}).get("see")


def section_schema(field: fields.Field[Any]) -> Schema | None:
    """Of a section, or of each section that a list or a table holds."""
    inner = getattr(field, "inner", None) or getattr(field, "value_field", None) or field
    return inner.schema if isinstance(inner, fields.Nested) else None


def entries() -> Iterator[Entry]:
    """Each section is followed by its fields. The further outcomes share those of `outcome`."""
    listed = set()
    for name, field in ProtocolSchema().fields.items():
        yield Entry(name, field)
        if (schema := section_schema(field)) and type(schema) not in listed:
            listed.add(type(schema))
            yield from (Entry(f"{name}.{inner}", each) for inner, each in schema.fields.items())
