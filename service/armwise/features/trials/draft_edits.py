"""Bringing a form that was opened on an older draft up to date, without losing anyone's edit."""

import hashlib
from collections.abc import Mapping
from typing import NamedTuple

from armwise.features.trials.protocol_form import LABELS


class Merged(NamedTuple):
    values: dict[str, str]  # by box
    taken_over: list[str]  # the boxes that only the colleague changed, which now hold their text
    clashes: dict[str, str]  # the colleague's text, for boxes that both changed. These keep the user's.


def marks_of(form: Mapping[str, str]) -> str:
    """A short hash of each box. A form carries those of the draft that it was opened on."""
    return " ".join(_mark(form, path) for path in LABELS)


def merge(opened_marks: str, typed: Mapping[str, str], saved: Mapping[str, str]) -> Merged:
    merged = Merged({path: typed.get(path, "") for path in LABELS}, [], {})
    opened = dict(zip(LABELS, opened_marks.split(), strict=False))
    for path in LABELS:
        before, mine, theirs = opened.get(path), _mark(typed, path), _mark(saved, path)
        if theirs in (before, mine):
            continue
        if mine == before:
            merged.values[path] = saved.get(path, "")
            merged.taken_over.append(path)
        else:
            merged.clashes[path] = saved.get(path, "")
    return merged


def _mark(form: Mapping[str, str], path: str) -> str:
    text = form.get(path, "").strip().replace("\r\n", "\n")  # as a browser sends a line break
    return hashlib.sha256(text.encode()).hexdigest()[:16]
