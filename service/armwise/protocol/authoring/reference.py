"""Every field of a protocol, with what it means. The JSON Schema, new files and the manual come from this."""

import tomllib
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from marshmallow import Schema, fields, validate

from armwise.protocol.fields import Items, Named, listed
from armwise.protocol.outcome import Outcome
from armwise.protocol.policy import PolicySettings
from armwise.protocol.randomisation import RandomisationSettings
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


def example(path: str) -> str | None:
    """A value in TOML, where its form is not obvious."""
    return _wording().get(path, {}).get("example")


def manual_page(path: str) -> str | None:
    """Where the manual says more, as a link from within its folder."""
    return _wording().get(path, {}).get("see")


def section_schema(field: fields.Field[Any]) -> Schema | None:
    """Of a section, or of each section that a list or a table holds."""
    inner = getattr(field, "inner", None) or getattr(field, "value_field", None) or field
    return inner.schema if isinstance(inner, fields.Nested) else None


def entries() -> Iterator[Entry]:
    """Each section is followed by its fields. The further outcomes share those of `outcome`."""
    seen = set()
    for name, field in ProtocolSchema().fields.items():
        yield Entry(name, field)
        if (schema := section_schema(field)) and type(schema) not in seen:
            seen.add(type(schema))
            yield from (Entry(f"{name}.{inner}", each) for inner, each in schema.fields.items())


def belongs_to_some_kinds(entry: Entry) -> bool:
    """Whether only some kinds of outcome, policy or randomiser have this setting."""
    shared: dict[str, Any] = {
        "outcome": Outcome,
        "policy": PolicySettings,
        "randomisation": RandomisationSettings,
    }
    return entry.section in shared and entry.name not in shared[entry.section].__dataclass_fields__


def values_in_words(entry: Entry) -> str:
    """What the schema takes, as far as it is worth saying."""
    field = entry.field
    if isinstance(field, Named):
        return f"a table of up to {field.most:,} names"
    if isinstance(field, Items):
        count = f"{field.least:,} to {field.most:,}" if field.least else f"up to {field.most:,}"
        each = single_value_in_words(field.inner)
        return (
            f"a list of {field.least if field.least == field.most else count} items"
            + f", each {each}" * bool(each)
        )
    longest = field.metadata.get("maxLength")
    return f"text of up to {longest:,} characters" if longest else single_value_in_words(field)


def single_value_in_words(field: fields.Field[Any]) -> str:
    if isinstance(field, fields.Boolean):
        return "`true` or `false`"
    limits = ""
    for rule in field.validators:
        if isinstance(rule, validate.OneOf):
            return listed([f"`{choice}`" for choice in rule.choices], "or")
        if isinstance(rule, validate.Range):
            limits = _range_in_words(rule)
    if isinstance(field, fields.Number):
        return ("a whole number" if isinstance(field, fields.Integer) else "a number") + limits
    return ""


def _range_in_words(rule: validate.Range) -> str:
    def written(limit: float | None) -> str:
        return f"{limit:,f}".rstrip("0").rstrip(".")

    low, high = written(rule.min), rule.max is not None and written(rule.max)
    if rule.min_inclusive and rule.max_inclusive and high:
        return f" from {low} to {high}"
    start = f" of at least {low}" if rule.min_inclusive else f" above {low}"
    return start + (f" and {'up to' if rule.max_inclusive else 'below'} {high}" if high else "")
