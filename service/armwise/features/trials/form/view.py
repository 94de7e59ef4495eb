"""A form as a page shows it, for what its boxes hold."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from armwise.features.trials.form.boxes import Box, Form, Part, Row, Rows, Section, Values
from armwise.features.trials.form.conditions import ALWAYS, ROW, Choices, When
from armwise.web.filters import words


class ShownOption(NamedTuple):
    value: str
    words: str
    when: str | None


@dataclass(frozen=True)
class ShownBox:
    box: Box
    name: str
    text: str
    applies: bool
    when: str | None  # for the script
    options: list[ShownOption]
    empty_option: str
    empty_options: str | None  # for the script, where the default depends on other boxes

    @property
    def id(self) -> str:
        return id_of(self.name)

    @property
    def filled(self) -> bool:
        return bool(self.text.strip())


class ShownRow(NamedTuple):
    name: str
    number: int
    boxes: list[ShownBox]


@dataclass(frozen=True)
class ShownRows:
    part: Rows
    rows: list[ShownRow]
    pattern: ShownRow  # which the script copies
    applies: bool
    when: str | None

    @property
    def id(self) -> str:
        return id_of(self.part.name)

    @property
    def filled(self) -> bool:
        return any(box.filled for row in self.rows for box in row.boxes)


class ShownSection(NamedTuple):
    section: Section
    parts: list[ShownBox | ShownRows]

    @property
    def needed(self) -> bool:
        return any(part.applies or part.filled for part in self.parts)


def id_of(name: str) -> str:
    return "-" + name.replace("[", ".").replace("]", "")


def shown(form: Form, values: Values) -> list[ShownSection]:
    choices = Choices(values)
    return [
        ShownSection(section, [_part(part, values, choices) for part in section.parts])
        for section in form.sections
    ]


def default_of(box: Box, choices: Choices, row: str = ROW) -> str:
    """The value that an empty choice stands for, if any."""
    return next((value for value, when in box.defaults.items() if choices.meet(when, row)), "")


def _part(part: Part, values: Values, choices: Choices) -> ShownBox | ShownRows:
    if isinstance(part, Box):
        return _box(part, part.name, values.get(part.name, ""), choices, ROW)
    rows = [
        ShownRow(f"{part.name}[{index}]", index + 1, list(_boxes(part, row, choices, str(index))))
        for index, row in enumerate(part.rows(values, with_empty=True))
    ]
    pattern = ShownRow(f"{part.name}[{ROW}]", 0, list(_boxes(part, {}, choices, ROW)))
    return ShownRows(part, rows, pattern, choices.meet(part.when), _for_the_script(part.when))


def _boxes(part: Rows, row: Row, choices: Choices, index: str) -> Iterator[ShownBox]:
    for box in part.boxes:
        yield _box(box, f"{part.name}[{index}].{box.name}", row.get(box.name, ""), choices, index)


def _box(box: Box, name: str, text: str, choices: Choices, row: str) -> ShownBox:
    def as_default(value: str) -> str:
        if not value:
            return "Choose…" if box.required else "None"
        return f"Default ({box.options[value][0] if value in box.options else words(value)})"

    options = [
        ShownOption(value, said, _for_the_script(when, row))
        for value, (said, when) in box.options.items()
        if when != ("any",) or value == text
    ]
    if box.options and text and text not in box.options:
        options.append(ShownOption(text, text, None))  # or sending the form again would drop it unseen
    defaults = [(when, as_default(value)) for value, when in box.defaults.items()]
    return ShownBox(
        box,
        name,
        text,
        choices.meet(box.when, row),
        _for_the_script(box.when, row),
        options,
        as_default(default_of(box, choices, row)),
        _for_the_script(tuple(defaults), row) if len(defaults) > 1 else None,
    )


def _for_the_script(when: When, row: str = ROW) -> str | None:
    return None if when == ALWAYS else json.dumps(when, separators=(",", ":")).replace(ROW, row)
