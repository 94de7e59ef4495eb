"""Which values of a field can be taken at their face, by the field's own limits, choices and labels."""

import math
import re
from collections.abc import Collection
from dataclasses import replace

from armwise.features.imports.files.columns import as_code
from armwise.features.imports.files.grid import Row
from armwise.features.imports.files.tables import Table
from armwise.features.imports.options import Layout
from armwise.features.imports.outcome_cells import STAND_IN
from armwise.features.imports.outcome_tables import read_outcomes
from armwise.features.redcap.api import Field, number_in
from armwise.protocol import Outcome

_SLIDER_LIMITS = 0, 100
# "Not at all", "Did not respond" and "Unable to walk" are answers, so a negative alone is not enough.
MAY_MEAN_NO_ANSWER = re.compile(
    r"\b(unk|unknown|missing|n[/.]?[ade]|ni|nask|asku|ltfu|refus\w+|declined|pending|withdr[ae]wn?|withdrawal"
    r"|los[st][ -]to|lost$|drop(ped)?[ -]?out|prefer not|rather not"
    r"|no (info\w*|data|answer|record|result|assessment|scan|sample|test|visit|follow\W?up)"
    r"|(not|\w+n['’]?t|cannot|unable)( yet| be| to)* (evalua\w+|assess\w*|determin\w+|know\w*|done|applic\w+"
    r"|avail\w+|ask\w*|answer\w*|record\w+|report\w+|measur\w+|performed|collect\w+|obtain\w+|test\w+|scan\w+"
    r"|stated|specified|documented|observed|examined|attend\w*|seen|sure|say|tell|remember|recall)"
    r"|(un|in|non)-?(evaluable|assess\w+|determin\w+|available|clear|sure|certain|conclusive|specified)"
    r"|unbekannt|keine angabe|fehlend|inconnue?|manquante?|desconocid[oa]|desconhecid[oa]|onbekend)\b",
    re.IGNORECASE,
)
_NINES = re.compile(r"9+[5-9](\.9+)?")
_NOT_A_VALUE = "off the scale"
_UNLIKE_ANY_CODE = ["0", "1", "2"] * 20


def has_scale(field: Field) -> bool:
    """A limit such as 999 was most likely widened so that a missing code could be typed."""
    return bool(field.choices) or all(
        math.isfinite(limit) and not _NINES.fullmatch(f"{abs(limit):.15g}") for limit in _limits(field)
    )


def _limits(field: Field) -> tuple[float, float]:
    return field.limits(*_SLIDER_LIMITS) if field.field_type == "slider" else field.limits()


def screened(table: Table, field: Field, outcome: Outcome, layout: Layout) -> Table:
    """With what the field rules out made unreadable, so that it is a fault only in a row that counts."""
    explained = set(map(as_code, layout.codes))
    if field.boxes:
        # The reader takes a box with a plain number for a no, and asks for `codes` about any other.
        doubtful = {
            name
            for name, code in field.boxes.items()
            if name != layout.value_column
            and as_code(code) not in explained
            and MAY_MEAN_NO_ANSWER.search(field.choices[code])
        }
        names = tuple(f"{name}_doubtful" if name in doubtful else name for name in table.names)
        return replace(table, header=Row(0, names))
    column = table.column(layout.value_column)
    low, high = _limits(field)
    measured = not (outcome.answers or outcome.timed)
    choices = _true_choices(field, outcome, layout) if field.choices and measured else None
    ruled_out = {
        row: _NOT_A_VALUE
        for (row, cell), value in zip(column.items(), column.numbers(layout.decimal_mark).values, strict=True)
        if value is not None
        and not (low <= value <= high if choices is None else value in choices)
        and as_code(cell) not in explained
    }
    return table.with_cells(column.name, ruled_out)


def _true_choices(field: Field, outcome: Outcome, layout: Layout) -> set[float]:
    """A label can be in any language, so a 99 that is far above the other choices is doubted as well."""
    labels = {
        number: label
        for code, label in field.choices.items()
        if (number := number_in(code)) is not None and not MAY_MEAN_NO_ANSWER.search(label)
    }
    codes = well_known_codes(labels, outcome, layout)
    largest = max((abs(number) for number in labels.keys() - codes), default=math.inf)
    return labels.keys() - {
        code for code in codes if abs(code) > max(9, 2 * largest) and number_in(labels[code]) != code
    }


def well_known_codes(values: Collection[float], outcome: Outcome, layout: Layout) -> set[float]:
    """Those that the reader's guard would doubt among small values, and so may doubt among real ones."""
    if outcome.timed:
        return {value for value in values if STAND_IN.fullmatch(f"{value:.15g}")}
    guarded = replace(layout, id_column="", instance=None, decimal_mark=".", codes_declared=False)

    def is_doubted(value: float) -> bool:
        rows = [Row(number, (cell,)) for number, cell in enumerate([f"{value:.9g}", *_UNLIKE_ANY_CODE], 1)]
        return bool(read_outcomes(Table(Row(0, (layout.value_column,)), rows), outcome, guarded).problems)

    return set(filter(is_doubted, values))
