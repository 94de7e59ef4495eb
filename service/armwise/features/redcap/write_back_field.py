"""Whether a REDCap field can hold every assignment that the trial could write to it."""

import re

from armwise.features.redcap.api import Field, number_in
from armwise.features.redcap.project import Place, ProjectDesign
from armwise.features.redcap.write_backs import arm_values
from armwise.methods.numerics.arrays import Json
from armwise.protocol import Protocol
from armwise.runtime.network import Failed

_OVERWRITING_TAGS = {"@CALCTEXT", "@CALCDATE", "@SETVALUE", "@PREFILL"}
# No other validation of REDCap's takes an arm, and what a server's own ones take cannot be asked.
_VALIDATIONS = {
    "integer": r"[-+]?[0-9]+",
    "number": r"[-+]?[0-9]*\.?[0-9]+",
    "number_comma_decimal": r"[-+]?[0-9]*,?[0-9]+",
    "alpha_only": r"[A-Za-z]+",
}


def find_write_back(design: ProjectDesign, protocol: Protocol, write_back: Json) -> Place:
    place = design.place(write_back["field"], write_back.get("event"), "write_back.event")
    arms = None if protocol.blinded else arm_values(protocol, write_back)
    if problem := _problem(design, place, arms):
        raise Failed(f"The field {place.field.field_name!r} {problem}")
    return place


def _problem(design: ProjectDesign, place: Place, arms: list[str] | None) -> str | None:
    """`arms` is what is written for each, or None if blinded codes are. No message says which arm fails."""
    field = place.field
    if tags := field.tags & _OVERWRITING_TAGS:
        return f"is tagged {min(tags)}, so REDCap would overwrite an assignment. Use another field."
    if design.repeats(place):
        return "is in a form or an event that repeats. Use a field that a record has once."
    if field.field_type in ("radio", "dropdown", "yesno", "truefalse") and arms:
        if not set(arms) <= field.choices.keys():
            return "lacks a choice for some arm. Give `arm_codes`."
    elif field.field_type not in ("text", "notes"):
        return "cannot hold an assignment. Use a text field."
    elif field.validation and not (arms and all(_takes(field, each) for each in arms)):
        what = "every arm. Give `arm_codes` that it takes, or" if arms else "a blinded code. In REDCap,"
        return f"is validated as {field.validation[:50]!r}, so it cannot hold {what} remove the validation."
    if arms and "@NOMISSING" not in field.tags and set(arms) & set(design.missing_codes):
        return "would show some arm as one of the project's missing-data codes. Give other `arm_codes`."
    return None


def _takes(field: Field, value: str) -> bool:
    if field.validation not in _VALIDATIONS or not re.fullmatch(_VALIDATIONS[field.validation], value):
        return False
    (low, high), number = field.limits(), number_in(value)
    # Without the tag, the limits are only advice to whoever types.
    return number is None or "@FORCE-MINMAX" not in field.tags or low <= number <= high
