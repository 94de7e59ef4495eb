"""Where a REDCap project keeps the outcome, and what its own metadata says that the values mean."""

from armwise.features.imports.codes import Meaning
from armwise.features.imports.files.columns import Column, as_code
from armwise.features.imports.options import Layout
from armwise.features.redcap.api import Field, number_in
from armwise.features.redcap.project import Place, ProjectDesign
from armwise.features.redcap.scale import has_scale
from armwise.methods.numerics.arrays import Json
from armwise.protocol import Protocol
from armwise.runtime.network import Failed
from armwise.trial.facts import MISSING


def find_outcome(design: ProjectDesign, protocol: Protocol, settings: Json) -> tuple[Place, Layout]:
    column, given = settings["field"], settings.get("codes", {})
    owner = next((name for name, each in design.fields.items() if column in (name, *each.boxes)), None)
    place = design.place(owner or column.partition("___")[0], settings.get("event"), "event")
    field, name = place.field, place.field.field_name
    codes = _project_codes(design, field, given)
    if field.field_type == "checkbox":
        if column not in field.boxes:
            boxes = ", ".join(each[:100] for each in list(field.boxes)[:10])
            raise Failed(f"The field {name!r} is a checkbox. Name one of its boxes: {boxes}.")
        if not protocol.outcome.answered_yes_or_no:
            raise Failed(f"The field {name!r} is a checkbox, but the trial's outcome is not a yes or a no.")
        place = place._replace(columns=[column, f"{field.form_name}_complete"])
        _require_codes_for_boxes(field, column, codes | given)
    elif name != column:
        raise Failed(f"The field {name!r} is not a checkbox.")
    elif protocol.outcome.answered_yes_or_no:
        _require_plain_codes(field, given)
    if design.repeats(place) and "instance" not in settings:
        raise Failed(f"The field {name!r} repeats. Give `instance`: its number, first or last.")
    overruled = {code.casefold() for code in given}
    codes = {code: meaning for code, meaning in codes.items() if code.casefold() not in overruled} | given
    mark = "," if "comma_decimal" in field.validation else "."
    declared = has_scale(field) or bool(protocol.outcome.answers)
    instance = settings.get("instance")
    return place, Layout(design.id_field, column, None, instance, codes, mark, codes_declared=declared)


def _project_codes(design: ProjectDesign, field: Field, given: Json) -> dict[str, Meaning]:
    """In a field tagged @NOMISSING, a code such as 99 is read like any other number."""
    if "@NOMISSING" not in field.tags:
        return dict.fromkeys(design.missing_codes, MISSING)
    numbers = [code for code in design.missing_codes if number_in(code) is not None]
    if "@IF" in field.tags and (unexplained := [code for code in numbers if code not in given]):
        raise Failed(
            f"The field {field.field_name!r} has both @IF and @NOMISSING, so {unexplained[0][:20]} could be "
            "a value in one record and a missing-data code in another. Say which with `codes`."
        )
    return {}


def _require_codes_for_boxes(field: Field, column: str, codes: Json) -> None:
    """`PD` is a no and `NI` is no answer, which only a person can tell."""
    meanings = {as_code(code): meaning for code, meaning in codes.items()}
    # For a checkbox, the codes 1 and 0 say what a tick in `column` means, and what the lack of one does.
    unticked = meanings.get("0", 0.0 if meanings.get("1", 1.0) else 1.0)
    others = {as_code(code): code for name, code in field.boxes.items() if name != column}
    if unexplained := [
        code[:20]
        for key, code in others.items()
        if key not in meanings
        and number_in(code) is None
        and (key, as_code(field.choices[code])) != ("no", "no")
    ]:
        raise Failed(
            f"The checkbox {field.field_name!r} has other boxes whose codes are text: "
            f"{', '.join(unexplained[:20])}. Give `codes` for each of them, as in PD=no,NE=missing."
        )
    for key, code in others.items():
        meaning = meanings.get(key, unticked)
        if key not in ("0", "1") and not isinstance(meaning, str) and meaning != unticked:
            raise Failed(
                f"Only {column!r} gives the outcome, so `codes` cannot make the box {code[:20]} count as it. "
                "To combine boxes, use a calculated field."
            )


def _require_plain_codes(field: Field, given: Json) -> None:
    """Where the choices are 1 and 2, or 0 is labelled yes, a 1 cannot be taken at its face."""
    unexplained = {code: label for code, label in field.choices.items() if code not in given}
    labelled = Column("", range(len(unexplained)), list(unexplained.values())).yes_or_no().values
    for code, meaning in zip(unexplained, labelled, strict=True):
        if code not in ("0", "1") or meaning not in (None, int(code)):
            raise Failed(
                f"The field {field.field_name!r} is not simply 1 for yes and 0 for no. "
                "Give `codes` for all of its choices."
            )
