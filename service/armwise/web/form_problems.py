"""A refusal as a form shows it: beside the boxes that it concerns, and under their labels.

Operations name a field by its path in the API, such as `move_look.to` or `arms[1].id`. A page is drawn once
for its boxes to make themselves known through `at`. Then `place` matches paths to them, and it is redrawn.
"""

import re
from typing import NamedTuple

from armwise.errors import Invalid, Refusal

_STEP = re.compile(r"[^.\[]+|\[\d+\]")
_FIELD_NAME = re.compile(r"`([a-z_.]+)`|(?<![\w'\"./-])([a-z]+\.[a-z_]+)\b")
EMPTY = "Fill this in."
# What is said to a program, and what the same thing means in a form.
_IN_A_FORM = {
    "Missing data for required field.": EMPTY,
    ", without quotes.": ".",
    "Give [low, high], with low below high.": "Give the lowest value first, and then a higher one.",
    "Field may not be null.": "Give a number here.",
    "Must be confirmed as true before": "Must be confirmed before",
}


class DrawnBox(NamedTuple):
    id: str
    own_label: str
    left_empty: bool  # although it is required
    row: str = ""  # such as "Arm 2", if it is one of several like it

    @property
    def label(self) -> str:
        return f"{self.row}: {self.own_label}" if self.row else self.own_label


class Problem(NamedTuple):
    box: DrawnBox | None
    text: str


class FormProblems:
    def __init__(self, refusal: Refusal | None) -> None:
        self._found = refusal.problems if isinstance(refusal, Invalid) else []
        self._boxes: dict[tuple[str, ...], DrawnBox] = {}
        self.listed: list[Problem] = []

    def at(self, key: str, id: str, label: str, left_empty: bool = False, row: str = "") -> list[str]:
        """The messages for one box of the form that was sent."""
        self._boxes.setdefault(_steps(key), DrawnBox(id, label, left_empty, row))
        return [each.text for each in self.listed if each.box and each.box.id == id]

    def place(self) -> None:
        found = [self._placed(path, message) for path, message in self._found]
        empty = [box for box in self._boxes.values() if box.left_empty]
        if empty and any(not path for path, _ in self._found):
            # An empty box is not sent on, so the operation can only say that the request lacks something.
            found = [each for each in found if each.box and each.box not in empty]
            found += [Problem(box, EMPTY) for box in empty]
        order = {box: place for place, box in enumerate(self._boxes.values())}
        self.listed = sorted(found, key=lambda each: order[each.box] if each.box else -1)

    def reworded(self, message: str, near: tuple[str, ...] = ()) -> str:
        """With each field that the message names, in backticks or by a dotted path, under its label.

        Where several boxes have the name, the one that is `near` the box at fault is meant.
        """

        def name_of(named: re.Match[str]) -> str:
            field = named[1] or named[2]
            keys = [(*near[:-1], field), _steps(field), *(key for key in self._boxes if key[-1] == field)]
            if box := next(filter(None, map(self._boxes.get, keys)), None):
                return f"“{box.own_label}”"
            return field if named[2] or field.startswith("_") else field.replace("_", " ")

        return _FIELD_NAME.sub(name_of, message)

    def _placed(self, path: str, message: str) -> Problem:
        steps = _steps(path)
        box, rest = self._box_for(steps)
        if box and box.left_empty:
            return Problem(box, EMPTY)
        for to_a_program, in_a_form in _IN_A_FORM.items():
            message = message.replace(to_a_program, in_a_form)
        where = ", ".join(map(_in_words, rest))
        text = self.reworded(message, steps)
        return Problem(box, f"{where[:1].upper()}{where[1:]}: {text}" if where else text)

    def _box_for(self, steps: tuple[str, ...]) -> tuple[DrawnBox | None, tuple[str, ...]]:
        """The box, and the steps inside it. A path may begin with steps that the form lacks."""
        for start in range(len(steps)):
            for end in range(len(steps), start, -1):
                if box := self._boxes.get(steps[start:end]):
                    return box, steps[end:]
        return None, steps


def _steps(path: str) -> tuple[str, ...]:
    return tuple(_STEP.findall(path)) or ((path,) if path else ())


def _in_words(step: str) -> str:
    return f"item {int(step[1:-1]) + 1}" if re.fullmatch(r"\[\d+\]", step) else step.replace("_", " ")
