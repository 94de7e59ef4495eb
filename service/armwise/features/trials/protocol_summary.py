"""A protocol to read: every field that says something, under the form's headings and labels."""

from typing import NamedTuple

from armwise.features.trials.form.boxes import Box, Rows, Values
from armwise.features.trials.form.conditions import ROW, Choices
from armwise.features.trials.form.view import default_of
from armwise.features.trials.protocol_form import protocol_form


class Fact(NamedTuple):
    label: str
    text: str


class FactTable(NamedTuple):
    label: str
    header: list[str]
    body: list[list[str]]


class SummarySection(NamedTuple):
    title: str
    tables: list[FactTable]
    facts: list[Fact]


def summary(values: Values) -> list[SummarySection]:
    """`values` are those of the document as it was recorded, with its defaults written out."""
    choices, sections, left_out = Choices(values), [], _left_out(values)
    for section in protocol_form().sections:
        tables = [
            _table(part, values, choices)
            for part in section.parts
            if isinstance(part, Rows) and part.non_empty(values)
        ]
        facts = [
            Fact(part.label, text)
            for part in section.parts
            if isinstance(part, Box) and part.name not in left_out
            if (text := _in_words(part, values.get(part.name, ""), choices))
        ]
        if tables or facts:
            sections.append(SummarySection(section.title, tables, facts))
    return sections


def _left_out(values: Values) -> set[str]:
    """The boxes that the form offers although their defaults may play no part, and the test."""
    names = {"analysis.test"}  # a recorded protocol that lacks it has its method's, which the page gives
    if "analysis.futility_from" not in values:  # it is recorded unless the bounds are a list
        names.add("analysis.futility_from")
    if "arms[0].dose" not in values:
        names |= {"policy.dose_terms", "policy.ed50"}
    if "emax" not in values.get("policy.dose_terms", "emax"):
        names.add("policy.ed50")
    return names


def _in_words(box: Box, text: str, choices: Choices, row: str = ROW) -> str:
    """Nothing for a default that plays no part, such as the risk of a policy that drops no arm."""
    if not choices.meet(box.when, row):
        return "" if text == box.default or text in box.defaults else _spelt_out(box, text)
    if box.control == "checkbox":
        return "Yes" if text else "No"
    return _spelt_out(box, text or default_of(box, choices, row) or box.default) or box.default_words


def _spelt_out(box: Box, text: str) -> str:
    """Names go one to a line, since a name may itself have a comma."""
    value = box.syntax.parse(text) if text else None
    if isinstance(value, list) and any(isinstance(item, str) for item in value):
        return "\n".join(map(str, value))
    return box.in_words(text)


def _table(part: Rows, values: Values, choices: Choices) -> FactTable:
    rows = part.rows(values)
    columns = [
        (box.label, cells)
        for box in part.boxes
        if any(
            cells := [_in_words(box, row.get(box.name, ""), choices, str(n)) for n, row in enumerate(rows)]
        )
    ]
    header, cells_by_column = zip(*columns, strict=True)
    return FactTable(part.label, list(header), list(map(list, zip(*cells_by_column, strict=True))))
