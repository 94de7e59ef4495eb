"""Where a REDCap project keeps the outcome, and what its own metadata says that the values mean."""

import re

from armwise.features.imports.codes import Meaning
from armwise.features.imports.files.columns import Column
from armwise.features.imports.outcome_tables import Layout
from armwise.features.redcap.api import Field, number_in
from armwise.features.redcap.project import Place, ProjectDesign
from armwise.methods.numerics.arrays import Json
from armwise.protocol import Protocol
from armwise.runtime.network import Failed
from armwise.trial.facts import MISSING

_USUAL_SCALE = 0, 100
_MAY_MEAN_NO_ANSWER = re.compile(
    r"\b(not|unk\w*|missing|n/?[ade]|nask|asku|refused|declined|lost|pending|withdr\w+|don.?t|cannot|unable"
    r"|(un|in|non)-?(evaluable|assess\w+|determin\w+|available|clear|sure|certain))\b",
    re.IGNORECASE,
)


def find_outcome(design: ProjectDesign, protocol: Protocol, settings: Json) -> tuple[Place, Layout]:
    column, given = settings["field"], settings.get("codes", {})
    owner = next((name for name, each in design.fields.items() if column in (name, *each.boxes)), None)
    place = design.place(owner or column.partition("___")[0], settings.get("event"), "event")
    field, name = place.field, place.field.field_name
    codes = _project_codes(design, field, given, measured=not protocol.outcome.answers)
    if field.field_type == "checkbox":
        if column not in field.boxes:
            boxes = ", ".join(each[:100] for each in list(field.boxes)[:10])
            raise Failed(f"The field {name!r} is a checkbox. Name one of its boxes: {boxes}.")
        if not protocol.outcome.answered_yes_or_no:
            raise Failed(f"The field {name!r} is a checkbox, but the trial's outcome is not a yes or a no.")
        place = place._replace(columns=[column, f"{field.form_name}_complete"])
        codes = _other_answers(field, column) | codes
    elif name != column:
        raise Failed(f"The field {name!r} is not a checkbox.")
    elif protocol.outcome.answered_yes_or_no:
        _require_plain_codes(field, given)
    if design.repeats(place) and "instance" not in settings:
        raise Failed(f"The field {name!r} repeats. Give `instance`: its number, first or last.")
    overruled = {code.casefold() for code in given}
    codes = {code: meaning for code, meaning in codes.items() if code.casefold() not in overruled} | given
    mark = "," if "comma_decimal" in field.validation else "."
    declared = bool(design.missing_codes) and "@NOMISSING" not in field.tags
    instance = settings.get("instance")
    return place, Layout(design.id_field, column, None, instance, codes, mark, codes_declared=declared)


def _project_codes(design: ProjectDesign, field: Field, given: Json, measured: bool) -> dict[str, Meaning]:
    """In a field tagged @NOMISSING, a code such as 99 is a true value if it is on the field's scale."""
    if "@NOMISSING" not in field.tags:
        return dict.fromkeys(design.missing_codes, MISSING)
    numbers = {code: number for code in design.missing_codes if (number := number_in(code)) is not None}
    if "@IF" in field.tags and (unexplained := [code for code in numbers if code not in given]):
        raise Failed(
            f"The field {field.field_name!r} has both @IF and @NOMISSING, so {unexplained[0][:20]} could be "
            "a value in one record and a missing-data code in another. Say which with `codes`."
        )
    low, high = field.limits(*_USUAL_SCALE)
    return {code: number for code, number in numbers.items() if measured and low <= number <= high}


def _other_answers(field: Field, column: str) -> dict[str, Meaning]:
    """Where `PD` is ticked and `CR` is not, the answer is no. `NE, Not evaluable` is left to `codes`."""
    return {
        code: 0.0
        for name, code in field.boxes.items()
        if name != column
        and number_in(code) is None
        and not _MAY_MEAN_NO_ANSWER.search(f"{code} {field.choices[code]}")
    }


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
