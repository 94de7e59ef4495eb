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
    choices, sections = Choices(values), []
    for section in protocol_form().sections:
        tables = [
            _table(part, values, choices)
            for part in section.parts
            if isinstance(part, Rows) and part.non_empty(values)
        ]
        facts = [
            Fact(part.label, text)
            for part in section.parts
            # A recorded protocol that lacks the test has its method's, which the page gives.
            if isinstance(part, Box) and part.name != "analysis.test"
            if (text := _in_words(part, values.get(part.name, ""), choices))
        ]
        if tables or facts:
            sections.append(SummarySection(section.title, tables, facts))
    return sections


def _in_words(box: Box, text: str, choices: Choices, row: str = ROW) -> str:
    """Nothing for a default that plays no part, such as the risk of a policy that drops no arm."""
    if not choices.meet(box.when, row):
        return "" if text == box.default or text in box.defaults else box.in_words(text)
    if box.control == "checkbox":
        return "Yes" if text else "No"
    return box.in_words(text or default_of(box, choices, row))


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
