"""Real participants' outcomes, and whatever else is resampled with them, as a caller gives them."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from armwise.errors import Invalid
from armwise.methods.numerics.arrays import Floats
from armwise.methods.outcomes.interface import kind_of
from armwise.protocol import Protocol
from armwise.protocol.adjustment import SITE, Term
from armwise.protocol.fields import LARGEST_NUMBER, suggestion


class RealRows(NamedTuple):
    """Of one arm. Each outcome that decides has its values and its days, which are NaN unless it is timed."""

    given: Any
    outcomes: list[tuple[Floats, Floats]]
    baseline: Floats | None  # by term and row


def real_rows(protocol: Protocol, data: Any) -> tuple[RealRows, ...]:
    """`data` has an item for each arm, in order or by id: a list of outcomes, or a mapping of columns."""
    if isinstance(data, Mapping):
        if unknown := [str(arm) for arm in data if arm not in protocol.arm_ids]:
            raise Invalid(
                {"data": [f"Unknown arm {unknown[0]!r}. {suggestion(unknown[0], protocol.arm_ids)}"]}
            )
        data = [data.get(arm, ()) for arm in protocol.arm_ids]
    try:
        rows = tuple(_of_an_arm(protocol, each) for each in data)
    except (TypeError, ValueError):
        rows = ()
    if len(rows) != len(protocol.arms):
        raise Invalid({"data": [f"Give a list of numbers for each of the {len(protocol.arms)} arms."]})
    faults = {arm: _fault(protocol, own) for arm, own in zip(protocol.arm_ids, rows, strict=True)}
    if any(faults.values()):
        raise Invalid({"data": {arm: [fault] for arm, fault in faults.items() if fault}})
    return rows


def _of_an_arm(protocol: Protocol, given: Any) -> RealRows:
    columns = given if isinstance(given, Mapping) else {protocol.outcome.name: given}

    def column(name: str) -> Any:
        if name not in columns:
            raise Invalid({"data": [f"Give each arm as a mapping of columns, with one called {name!r}."]})
        return columns[name]

    outcomes = []
    for outcome in protocol.outcomes[: protocol.steering_index + 1]:
        values = np.asarray(column(outcome.name), dtype=float)
        days = (
            np.asarray(column(f"{outcome.name}_days"), float)
            if outcome.timed
            else np.full(values.shape, np.nan)
        )
        outcomes.append((values, days))
    size = len(outcomes[0][0])
    for name in protocol.analysis.adjust_for or ():
        column(name)
    known = [_coded(term, columns.get(term.name, [None] * size)) for term in protocol.terms]
    if any(part.shape != (size,) for part in (*known, *(part for pair in outcomes for part in pair))):
        raise ValueError
    has_terms = any(term.name in columns for term in protocol.terms)
    return RealRows(given, outcomes, np.array(known) if has_terms else None)


def _coded(term: Term, cells: Any) -> Floats:
    if not term.levels:
        numbers = np.asarray(cells, dtype=float)
        if (np.abs(numbers) > LARGEST_NUMBER).any():
            raise ValueError
        return numbers
    if unknown := sorted({str(cell) for cell in cells if cell is not None and cell not in term.levels}):
        noun = "site" if term.source == SITE else f"level of {term.name}"
        raise Invalid({"data": [f"Unknown {noun} {unknown[0]!r}. {suggestion(unknown[0], term.levels)}"]})
    places = {level: place for place, level in enumerate(term.levels)}
    return np.array([places.get(cell, np.nan) for cell in cells], dtype=float)


def _fault(protocol: Protocol, rows: RealRows) -> str | None:
    for index, (values, days) in enumerate(rows.outcomes):
        if not len(values):
            return "There are no outcomes to resample."
        if protocol.outcomes[index].timed and not (np.isfinite(days) & (days >= 0)).all():
            return "Every time must be a number of days, from 0."
        if fault := kind_of(protocol, index).data_problem(values):
            return fault
    return None
