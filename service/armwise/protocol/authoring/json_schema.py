"""A JSON Schema of a protocol file, with which an editor can complete, explain and check it."""

from typing import Any

from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from marshmallow import Schema, validate

from armwise.protocol.authoring import reference
from armwise.protocol.trial import ProtocolSchema

Json = dict[str, Any]


def json_schema() -> Json:
    """It checks each field by itself. Only Armwise checks the rules between fields."""
    plugin = MarshmallowPlugin(schema_name_resolver=lambda schema: None)  # type: ignore[arg-type,return-value]
    spec = APISpec("Armwise", "", "3.1.0", plugins=[plugin])
    spec.components.schema("Protocol", schema=ProtocolSchema)
    described = _described(spec.to_dict()["components"]["schemas"]["Protocol"], ProtocolSchema(), "")
    described["properties"]["$schema"] = {
        "type": "string",
        "description": "Where an editor finds this schema.",
    }
    return {"$schema": "http://json-schema.org/draft-07/schema#", "title": "An Armwise protocol", **described}


def _described(written: Json, schema: Schema, section: str) -> Json:
    """A field that may be left out may also be null."""
    for name, field in schema.fields.items():
        own, path = written["properties"][name], f"{section}.{name}".lstrip(".")
        default = reference.default_in_words(path)
        own["description"] = reference.description(path) + f" Default: {default}." * bool(default)
        if inner := reference.section_schema(field):
            place = own.get("items") or own.get("additionalProperties") or own
            _described(place, inner, "outcome" if name.endswith(("outcome", "outcomes")) else path)
        for rule in field.validators:  # apispec takes every limit to be inclusive
            if isinstance(rule, validate.Range):
                own |= {} if rule.min_inclusive else {"exclusiveMinimum": own.pop("minimum")}
                own |= {} if rule.max_inclusive else {"exclusiveMaximum": own.pop("maximum")}
        if not field.required and "type" in own:
            own["type"] = list(
                dict.fromkeys([*([own["type"]] if isinstance(own["type"], str) else own["type"]), "null"])
            )
            own |= {"enum": [*own["enum"], None]} if "enum" in own else {}
    written["additionalProperties"] = False
    return written
