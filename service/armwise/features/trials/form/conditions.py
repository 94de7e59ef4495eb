"""When a box applies, in a form that both the server and the page's script can evaluate.

`protocol-form.js` has the other evaluator, and a browser test holds the two together.
"""

import re
from collections.abc import Mapping
from typing import Any

When = tuple[Any, ...]  # an operator, and what it takes
ROW = "ROW"  # in a box's name, it stands for the index of the row in hand
ALWAYS: When = ("all",)


def holds_one_of(name: str, *texts: str) -> When:
    return ("is", name, texts)


def filled(name: str) -> When:
    """Of a box, or of any box in a list of rows."""
    return ("filled", name)


def all_of(*conditions: When) -> When:
    return ("all", *conditions)


def any_of(*conditions: When) -> When:
    return ("any", *conditions)


def unless(condition: When) -> When:
    return ("not", condition)


class Choices:
    """What a form's boxes hold."""

    def __init__(self, values: Mapping[str, str]) -> None:
        self._texts = {name: text.strip() for name, text in values.items() if text.strip()}
        self._filled = {re.sub(r"\[.*", "", name) for name in self._texts}

    def meet(self, condition: When, row: str = ROW) -> bool:
        match condition:
            case ("is", name, texts):
                return self._texts.get(name.replace(ROW, row), "") in texts
            case ("filled", name):
                return name in self._filled or name.replace(ROW, row) in self._texts
            case ("not", inner):
                return not self.meet(inner, row)
        operator, *parts = condition
        return (all if operator == "all" else any)(self.meet(part, row) for part in parts)
