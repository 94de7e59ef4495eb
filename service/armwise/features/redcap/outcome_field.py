"""Where a REDCap project keeps each outcome, and what its own metadata says that the values mean."""

import re
from dataclasses import replace
from typing import NamedTuple

from armwise.features.imports.codes import Meaning, level_names
from armwise.features.imports.event_times import codes_of
from armwise.features.imports.files.columns import Column, as_code, listed
from armwise.features.imports.options import Layout
from armwise.features.imports.outcome_cells import is_yes_or_no
from armwise.features.redcap.api import Field, number_in
from armwise.features.redcap.project import Place, ProjectDesign
from armwise.features.redcap.scale import MAY_MEAN_NO_ANSWER, has_scale
from armwise.features.redcap.settings import TIME_SETTINGS, pulled_outcomes
from armwise.methods.numerics.arrays import Json
from armwise.protocol import Outcome, Protocol
from armwise.runtime.network import Failed
from armwise.trial.facts import MISSING

_NUMBER_IN_FRONT = re.compile(r"(-?\d+)\s*([-–:=.)]\s*\D.*|[(\[].*)?")


class OutcomeFields(NamedTuple):
    outcome: Outcome
    places: dict[str, Place]  # by column, that of `field` first
    layout: Layout

    @property
    def events(self) -> list[str]:
        return self.places[self.layout.value_column].events


def find_outcomes(design: ProjectDesign, protocol: Protocol, settings: Json) -> dict[int, OutcomeFields]:
    """By index into the protocol's outcomes."""
    found = {}
    for index, own in sorted(pulled_outcomes(protocol, settings).items()):
        outcome = protocol.outcomes[index]
        try:
            found[index] = (_find_timed if outcome.timed else _find_value)(design, outcome, own)
        except Failed as failure:
            raise Failed(f"For {outcome.name}: {failure}") if index else failure from None
    return found


def _find_value(design: ProjectDesign, outcome: Outcome, own: Json) -> OutcomeFields:
    column, instance = own["field"], own.get("instance")
    place, codes = _answers_in(design, outcome, column, own.get("event"), own.get("codes", {}))
    if design.repeats(place) and instance is None:
        name = place.field.field_name
        raise Failed(f"The field {name!r} repeats. Give `instance`: its number, first or last.")
    declared = has_scale(place.field) or bool(outcome.answers)
    layout = Layout(design.id_field, column, None, instance, codes, _mark(place), codes_declared=declared)
    return OutcomeFields(outcome, {column: place}, layout)


def _find_timed(design: ProjectDesign, outcome: Outcome, own: Json) -> OutcomeFields:
    """The project's codes are tied to each field, since one that is tagged @NOMISSING has none."""
    columns: Json = {option: own[setting] for setting, option in TIME_SETTINGS.items() if setting in own}
    given, event = own.get("codes", {}), own.get("event")
    layout = Layout(design.id_field, own["field"], None, own.get("instance"), given, **columns)
    places, codes, times = dict[str, Place](), dict[str, Meaning](), list[Place]()
    for column in layout.outcome_columns:
        its_own = (codes_of(None, layout) if column == layout.value_column else {}) | codes_of(column, layout)
        if column in (layout.value_column, layout.competing_column):
            places[column], meanings = _answers_in(design, outcome, column, event, its_own)
        else:
            places[column] = place = design.place(column, event, "event", dated=True)
            _require_time(place.field, by_date=bool(layout.date_column))
            meanings = its_own if _is_calculated(place) else _with_project_codes(design, place.field, its_own)
            times.append(place)
        codes |= {f"{column}:{code}": to for code, to in meanings.items()}
    _require_same_rows(design, list(places.values()))
    declared = bool(layout.date_column) or all(_is_calculated(at) or has_scale(at.field) for at in times)
    marks = set(map(_mark, times))
    mark = marks.pop() if len(marks) == 1 else None
    return OutcomeFields(
        outcome, places, replace(layout, codes=given | codes, decimal_mark=mark, codes_declared=declared)
    )


def _answers_in(
    design: ProjectDesign, outcome: Outcome, column: str, event: str | None, given: Json
) -> tuple[Place, dict[str, Meaning]]:
    owner = next((name for name, each in design.fields.items() if column in (name, *each.boxes)), None)
    place = design.place(owner or column.partition("___")[0], event, "event", outcome.timed)
    field, name = place.field, place.field.field_name
    codes = _with_project_codes(design, field, given)
    if field.field_type == "checkbox":
        if column not in field.boxes:
            boxes = ", ".join(each[:100] for each in list(field.boxes)[:10])
            raise Failed(f"The field {name!r} is a checkbox. Name one of its boxes: {boxes}.")
        if not is_yes_or_no(outcome):
            raise Failed(f"The field {name!r} is a checkbox, but the trial's outcome is not a yes or a no.")
        place = place._replace(columns=[column, f"{field.form_name}_complete"])
        _require_codes_for_boxes(field, column, codes)
    elif name != column:
        raise Failed(f"The field {name!r} is not a checkbox.")
    elif _holds_dates(field):
        raise Failed(f"The field {name!r} holds dates, so it cannot say what {outcome.name} was.")
    elif is_yes_or_no(outcome):
        _require_plain_codes(field, given)
    elif any(outcome.value_named(each.recorded) is not None for each in outcome.answers.values()):
        codes = _levels_of_choices(field, outcome, codes) | codes
    return place, codes


def _mark(place: Place) -> str:
    return "," if "comma_decimal" in place.field.validation else "."


def _is_calculated(place: Place) -> bool:
    return place.field.field_type == "calc"


def _holds_dates(field: Field) -> bool:
    """REDCap exports each of these as year, month and day, whatever order its forms show."""
    return field.field_type == "text" and field.validation.startswith(("date_", "datetime_"))


def _require_time(field: Field, by_date: bool) -> None:
    name = field.field_name
    if by_date and not _holds_dates(field):
        raise Failed(f"The field {name!r} is not validated as a date, as it must be with `date_field`.")
    if not by_date and _holds_dates(field):
        raise Failed(f"The field {name!r} holds dates. Use `date_field`, with a date for every time.")
    if not by_date and (field.field_type not in ("text", "calc") or field.validation.startswith("time")):
        raise Failed(f"The field {name!r} cannot hold a number of days.")


def _require_same_rows(design: ProjectDesign, places: list[Place]) -> None:
    """An export gives each instance of a repeating form a row of its own."""
    first, alone = (
        places[0],
        {
            each.form_name
            for each in design.repeating
            if not places[0].events or each.event_name in places[0].events
        },
    )
    for place in places[1:]:
        forms = {first.field.form_name, place.field.form_name}
        if place.events != first.events or (len(forms) > 1 and forms & alone):
            raise Failed(
                f"The fields {first.field.field_name!r} and {place.field.field_name!r} are not filled in "
                "together. Put them at the same events and, if either form repeats, on one form."
            )


def _levels_of_choices(field: Field, outcome: Outcome, codes: Json) -> dict[str, Meaning]:
    """A named level is known by its label. A numbered one is the code, unless the label says otherwise."""
    explained, named = set(map(as_code, codes)), level_names(outcome)
    choices = {code: label for code, label in field.choices.items() if as_code(code) not in explained}

    def is_level(code: str, label: str) -> bool:
        if named:
            return outcome.value_named(label) is not None
        shown = _NUMBER_IN_FRONT.fullmatch(label)
        agrees = shown[1] == code if shown else not MAY_MEAN_NO_ANSWER.search(label)
        return agrees and outcome.value_named(code) is not None

    if unclear := [f"{code}, {label}" for code, label in choices.items() if not is_level(code, label)]:
        raise Failed(
            f"The field {field.field_name!r} has choices that are not plainly levels of {outcome.name}: "
            f"{listed(unclear)}. Give `codes` for each of them, as in 1=LEVEL,9=missing."
        )
    return {code: label if named else float(code) for code, label in choices.items()}


def _with_project_codes(design: ProjectDesign, field: Field, given: Json) -> dict[str, Meaning]:
    overruled, codes = {code.casefold() for code in given}, _project_codes(design, field, given)
    return {code: meaning for code, meaning in codes.items() if code.casefold() not in overruled} | given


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
