"""A form's boxes and rows, and the way between what they hold and a document.

What a form holds is text by name. A name is the path that a refusal gives, such as `arms[1].id`.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from marshmallow import ValidationError, fields

from armwise.errors import Invalid
from armwise.features.trials.form.conditions import When
from armwise.features.trials.form.syntax import Syntax, composed
from armwise.methods.numerics.arrays import Json
from armwise.protocol.fields import clean_label
from armwise.web.form_problems import EMPTY

# The boxes of a row that are no fields of the document: its key in a table, and a value that is no object.
NAME, VALUE = "key", "value"
Values = Mapping[str, str]
Row = dict[str, str]
Errors = dict[str, list[str]]


@dataclass(frozen=True)
class Box:
    name: str  # in a row, it starts at the row
    label: str
    hint: str
    syntax: Syntax
    control: str  # text, textarea, date, select or checkbox
    required: bool
    when: When
    default: str  # as text, where the schema or the model has one that is always the same
    default_words: str  # the reference's, where the hint gives them for want of a `default`
    options: Mapping[str, tuple[str, When]]  # by value: its words, and when it is offered
    defaults: Mapping[str, When]  # of a choice, by value: the first that holds

    @property
    def path(self) -> str:
        return self.name

    def read(self, values: Values, errors: Errors, prefix: str = "") -> Any:
        """None if the box is empty, or its text is wrong."""
        if not (text := tidy(values.get(self.name, ""))):
            return None
        try:
            return self.syntax.parse(text)
        except Invalid as refusal:
            errors[prefix + self.name] = [message for _, message in refusal.problems]
            return None

    def write(self, value: Any) -> Row:
        return {self.name: "" if value is False and self.control == "checkbox" else self.syntax.show(value)}

    def non_empty(self, values: Values) -> Row:
        return {self.name: text} if (text := tidy(values.get(self.name, ""))) else {}

    def in_words(self, text: str) -> str:
        return self.options[text][0] if text in self.options else text


@dataclass(frozen=True)
class Rows:
    """A list, or a table by name. A row that is wholly empty counts for nothing."""

    name: str
    path: str  # in the document
    label: str
    noun: str
    hint: str
    boxes: tuple[Box, ...]
    item: fields.Field[Any]
    least: int
    most: int
    when: When

    @property
    def named(self) -> bool:
        return self.boxes[0].name == NAME

    def rows(self, values: Values, with_empty: bool = False) -> list[Row]:
        """In the order of their indexes, which may have gaps. One more than `most` suffices for a refusal."""
        pattern, found = re.compile(rf"{re.escape(self.name)}\[([0-9]{{1,6}})\]\.(.+)"), dict[int, Row]()
        known = {box.name for box in self.boxes}
        for name, text in values.items():
            if (parts := pattern.fullmatch(name)) and parts[2] in known:
                found.setdefault(int(parts[1]), {})[parts[2]] = text
        rows = [found[index] for index in sorted(found)]
        if not with_empty or len(rows) > self.most:
            rows = [row for row in rows if any(map(str.strip, row.values()))]
        return [*rows[: self.most + 1], *({} for _ in range(self.least - len(rows)))]

    def flat(self, rows: list[Row]) -> Row:
        return {
            f"{self.name}[{index}].{box.name}": row.get(box.name, "")
            for index, row in enumerate(rows)
            for box in self.boxes
        }

    def non_empty(self, values: Values) -> Row:
        return {name: text for name, each in self.flat(self.rows(values)).items() if (text := tidy(each))}

    def read(self, values: Values, errors: Errors) -> Any:
        items: dict[Any, Any] = {}
        for index, row in enumerate(self.rows(values)):
            item: Json = {}
            prefix = f"{self.name}[{index}]."
            for box in self.boxes:
                _put(item, box.name, box.read(row, errors, prefix))
                if box.name in (NAME, VALUE) and not box.non_empty(row):
                    errors[prefix + box.name] = [EMPTY]
            key = item.pop(NAME, index)
            if isinstance(key, str):
                try:
                    if (key := clean_label(key)) in items:
                        raise ValidationError(f"{key!r} is listed twice. Give each a name of its own.")
                except ValidationError as error:
                    errors[prefix + NAME] = list(map(str, error.messages))
            items[key] = item.get(VALUE, item)
        return (items if self.named else list(items.values())) or None

    def write(self, value: Any) -> Row:
        rows = []
        for key, item in value.items() if self.named else enumerate(value):
            whole = {NAME: key, VALUE: item} if self.boxes[-1].name == VALUE else {NAME: key, **item}
            rows.append(_written(self.boxes, whole))
        return self.flat(rows)

    def box_at(self, rest: str, values: Values) -> str:
        """Given what follows the list's own path in a refusal's."""
        if self.named:
            keys = [composed(self.boxes[0].read(row, {}) or "") for row in self.rows(values)]
            fitting = [key for key in keys if _is_within(rest, f".{key}")]
            if key := max(fitting, key=len, default=""):
                rest = f"[{keys.index(key)}]{rest.removeprefix(f'.{key}')}"
        if (row := re.match(r"\[\d+\]", rest)) and self.boxes[-1].name == VALUE:
            rest = f"{row[0]}.{VALUE}{rest[row.end() :]}"
        return self.name + rest


Part = Box | Rows


@dataclass(frozen=True)
class Section:
    id: str
    title: str
    hint: str
    parts: tuple[Part, ...]


@dataclass(frozen=True)
class Form:
    sections: tuple[Section, ...]

    @property
    def parts(self) -> tuple[Part, ...]:
        return tuple(part for section in self.sections for part in section.parts)

    def read(self, values: Values) -> Json:
        """Every box is read, whether it applies or not."""
        document: Json = {}
        errors: Errors = {}
        for part in self.parts:
            _put(document, part.path, part.read(values, errors))
        if errors:
            raise Invalid(errors)
        return document

    def write(self, document: Json) -> Row:
        return _written(self.parts, document)

    def non_empty(self, values: Values) -> Row:
        """Without empty boxes and rows, and with the rows numbered as a refusal numbers them."""
        return {name: text for part in self.parts for name, text in part.non_empty(values).items()}

    def with_empty_rows(self, values: Values) -> Row:
        """This form's own values, with the rows numbered as the page numbers them."""
        found: Row = {}
        for part in self.parts:
            found |= (
                part.flat(part.rows(values, with_empty=True))
                if isinstance(part, Rows)
                else part.non_empty(values)
            )
        return found

    def with_rows_changed(self, values: Values, add: str, remove: str) -> Row:
        """`add` names a list, and `remove` a row. The empty rows stay."""
        if remove.endswith("]"):
            values = {name: text for name, text in values.items() if not name.startswith(f"{remove}.")}
        changed = self.with_empty_rows(values)
        for part in self.parts:
            if isinstance(part, Rows) and part.name == add:
                changed |= part.flat([*part.rows(changed, with_empty=True), {}][: part.most])
        return changed

    @contextmanager
    def blaming_boxes(self, values: Values) -> Iterator[None]:
        """A refusal of the document is raised again under the names of the boxes."""
        try:
            yield
        except Invalid as refusal:
            errors: Errors = {}
            for path, message in refusal.problems:
                errors.setdefault(self._box_at(path, values), []).append(message)
            raise Invalid(errors) from None

    def _box_at(self, path: str, values: Values) -> str:
        for part in self.parts:
            if _is_within(path, part.path):
                return part.box_at(path.removeprefix(part.path), values) if isinstance(part, Rows) else path
        # What is wrong with a whole section is said at its first box that holds something.
        inside = [part for part in self.parts if path and _is_within(part.path, path)]
        return next(
            (part.name for part in [*(each for each in inside if each.non_empty(values)), *inside]), path
        )


def tidy(text: str) -> str:
    """Without the spaces that pasting brings along, and however the browser sent a line break."""
    return re.sub(r"\r\n?", "\n", text.strip())


def _is_within(path: str, outer: str) -> bool:
    return path == outer or path.startswith((f"{outer}.", f"{outer}["))


def _put(document: Json, path: str, value: Any) -> None:
    if value is not None:
        *sections, name = path.split(".")
        for section in sections:
            document = document.setdefault(section, {})
        document[name] = value


def _written(parts: tuple[Part, ...], document: Json) -> Row:
    found: Row = {}
    for part in parts:
        value: Any = document
        for name in part.path.split("."):
            value = (value or {}).get(name)
        if value is not None:
            found |= part.write(value)
    return {name: text for name, text in found.items() if text}
