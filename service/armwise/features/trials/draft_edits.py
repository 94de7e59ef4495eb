"""Bringing a form that was opened on an older draft up to date, without losing anyone's edit.

A list of rows counts as one box, since rows have no identity by which to pair them.
"""

import hashlib
import json
from typing import NamedTuple

from armwise.features.trials.form.boxes import Box, Part, Values
from armwise.features.trials.protocol_form import protocol_form


class Merged(NamedTuple):
    values: dict[str, str]
    taken_over: list[Part]  # those that only the colleague changed, which now hold their text
    clashes: list[tuple[Part, str]]  # those that both changed, which keep the user's text, with theirs


def box_hashes(values: Values) -> str:
    """A short hash of each box. A form carries those of the draft that it was opened on."""
    return " ".join(_hash(part, values) for part in protocol_form().parts)


def merge(opened_hashes: str, typed: Values, saved: Values) -> Merged:
    merged, opened = Merged({}, [], []), iter(opened_hashes.split())
    for part in protocol_form().parts:
        before, mine, theirs = next(opened, None), _hash(part, typed), _hash(part, saved)
        kept = typed
        if theirs not in (before, mine):
            if mine == before:
                kept = saved
                merged.taken_over.append(part)
            else:
                merged.clashes.append((part, _in_words(part, saved)))
        merged.values.update(part.non_empty(kept))
    return merged


def _hash(part: Part, values: Values) -> str:
    return hashlib.sha256(json.dumps(part.non_empty(values)).encode()).hexdigest()[:16]


def _in_words(part: Part, values: Values) -> str:
    if isinstance(part, Box):
        return part.in_words(values.get(part.name, ""))
    return "\n".join(
        "; ".join(f"{box.label}: {box.in_words(row[box.name])}" for box in part.boxes if box.non_empty(row))
        for row in part.rows(values)
    )
