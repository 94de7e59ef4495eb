"""A refusal as a form shows it: beside the boxes that it concerns, and under their labels.

Operations name a field by its path in the API, such as `move_look.to` or `arms[1].id`. A page is drawn once
for its boxes to make themselves known through `at`. Then `place` matches paths to them, and it is redrawn.
"""

import re
from typing import NamedTuple

from armwise.errors import Invalid, Refusal

_STEP = re.compile(r"[^.\[]+|\[\d+\]")
_FIELD_NAME = re.compile(r"`([a-z_.]+)`")
_EMPTY = "Fill this in."
# What is said to a program, and what the same thing means in a form.
_IN_A_FORM = {
    "Missing data for required field.": _EMPTY,
    ", without quotes.": ".",
    "Must be confirmed as true before": "Must be confirmed before",
}


class Box(NamedTuple):
    id: str
    label: str
    left_empty: bool  # although it is required


class Problem(NamedTuple):
    box: Box | None
    text: str


class FormProblems:
    def __init__(self, refusal: Refusal | None) -> None:
        self._found = refusal.problems if isinstance(refusal, Invalid) else []
        self._boxes: dict[tuple[str, ...], Box] = {}
        self._json_box: Box | None = None
        self.listed: list[Problem] = []

    def at(
        self, key: str, id: str, label: str, left_empty: bool = False, takes_others: bool = False
    ) -> list[str]:
        """The messages for one box of the form that was sent.

        A box of JSON `takes_others`: the paths that no box has, as they are, since its user types them.
        """
        box = self._boxes.setdefault(_steps(key), Box(id, label, left_empty))
        if takes_others:
            self._json_box = box
        return [each.text for each in self.listed if each.box and each.box.id == id]

    def place(self) -> None:
        found = [self._placed(path, message) for path, message in self._found]
        empty = [box for box in self._boxes.values() if box.left_empty]
        if empty and any(not path for path, _ in self._found):
            # An empty box is not sent on, so the operation can only say that the request lacks something.
            found = [each for each in found if each.box and each.box not in empty]
            found += [Problem(box, _EMPTY) for box in empty]
        order = {box: place for place, box in enumerate(self._boxes.values())}
        self.listed = sorted(found, key=lambda each: order[each.box] if each.box else -1)

    def reworded(self, message: str) -> str:
        """With each field that the message names in backticks under its label."""
        return _FIELD_NAME.sub(lambda named: self._name_of(named[1]), message)

    def _name_of(self, field: str) -> str:
        boxes = [box for key, box in self._boxes.items() if key[-1] == field]
        if box := self._boxes.get(_steps(field)) or next(iter(boxes), None):
            return f"“{box.label}”"
        is_typed = self._json_box is not None or field.startswith("_")
        return field if is_typed else field.replace("_", " ")

    def _placed(self, path: str, message: str) -> Problem:
        steps, other = _steps(path), self._json_box
        box, rest = self._box_for(steps, anywhere=other is None)
        if other and steps and box is None:
            return Problem(other, f"{path}: {self.reworded(message)}")
        if box and box.left_empty:
            return Problem(box, _EMPTY)
        for to_a_program, in_a_form in _IN_A_FORM.items():
            message = message.replace(to_a_program, in_a_form)
        where = ", ".join(map(_in_words, rest))
        text = self.reworded(message)
        return Problem(box, f"{where[:1].upper()}{where[1:]}: {text}" if where else text)

    def _box_for(self, steps: tuple[str, ...], anywhere: bool) -> tuple[Box | None, tuple[str, ...]]:
        """The box, and the steps inside it. `anywhere` lets a path begin with steps that the form lacks."""
        for start in range(len(steps) if anywhere else 1):
            for end in range(len(steps), start, -1):
                if box := self._boxes.get(steps[start:end]):
                    return box, steps[end:]
        return None, steps


def _steps(path: str) -> tuple[str, ...]:
    return tuple(_STEP.findall(path)) or ((path,) if path else ())


def _in_words(step: str) -> str:
    return f"item {int(step[1:-1]) + 1}" if re.fullmatch(r"\[\d+\]", step) else step.replace("_", " ")
