"""Strict marshmallow parts. They convert nothing silently, and their messages say what to change."""

import difflib
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar

from marshmallow import Schema, ValidationError, fields, post_dump, post_load, pre_load, validate

from armwise.errors import Invalid, faults_among

LARGEST_NUMBER = 1e15
# Persian and Indic scripts need the two joiners. Other invisible characters only make look-alike ids.
_JOINERS = "\u200c\u200d"
_UNSEEN_CATEGORIES = {"Cc", "Cf", "Cs", "Zl", "Zp"}


def suggestion(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown word: the nearest known one, or else a list."""
    known = list(known)
    if near := difflib.get_close_matches(word[:100], known, n=1):
        return f"Did you mean {near[0]!r}?"
    if not known:
        return "Leave it out."
    return f"Use one of: {', '.join(known[:30])}{', …' if len(known) > 30 else ''}."


def listed(names: Sequence[str], joint: str = "and") -> str:
    """Such as "a, b and c"."""
    return f" {joint} ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def clean_text(text: str, longest: int, allowed: str = "") -> str:
    """Text in Unicode's composed form, so that what looks the same is the same."""
    text = unicodedata.normalize("NFC", text[: 4 * longest + 1])  # first, since it can change the length
    if not 1 <= len(text) <= longest or text.isspace():
        raise ValidationError(f"Must be text of 1 to {longest} characters.")
    if not text.isprintable():
        for character in text:
            if unicodedata.category(character) in _UNSEEN_CATEGORIES and character not in allowed + _JOINERS:
                name = "NUL" if character == "\0" else "control or invisible"
                raise ValidationError(f"Remove the {name} character U+{ord(character):04X}.")
    return text


def clean_label(text: str) -> str:
    """Text that identifies something, where a stray space would make a second identity."""
    text = clean_text(text, 64)
    if text != text.strip():
        raise ValidationError("Remove the space at the start or the end.")
    return text


class _String(fields.String):
    default_error_messages: ClassVar = {"invalid": "Must be text, in quotes."}  # type: ignore[misc]


class Text(_String):
    """Free text, such as a title or a reason."""

    def __init__(self, longest: int = 2000, **options: Any) -> None:
        super().__init__(**options)
        self.longest = longest
        self.metadata = {**self.metadata, "minLength": 1, "maxLength": longest}

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> str:
        return clean_text(super()._deserialize(value, *args, **kwargs), self.longest, "\n\r\t\u200e\u200f")


class Label(_String):
    """The id of a participant, arm, site or level, in any script."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.metadata = {**self.metadata, "minLength": 1, "maxLength": 64}

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> str:
        return clean_label(super()._deserialize(value, *args, **kwargs))


class Slug(_String):
    """An id that stands in addresses and file names."""

    PATTERN = re.compile(r"^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$")

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.metadata = {**self.metadata, "pattern": self.PATTERN.pattern}

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> str:
        text = super()._deserialize(value, *args, **kwargs)
        if not self.PATTERN.fullmatch(text):
            raise ValidationError(
                "Use 1 to 64 letters, digits, dots, hyphens or underscores, starting with a letter or digit."
            )
        return text


class Choice(_String):
    def __init__(self, *choices: str, **options: Any) -> None:
        super().__init__(validate=validate.OneOf(choices), **options)
        self.error_messages["required"] = f"Required. Use one of: {', '.join(choices)}."


class Count(fields.Integer):
    def __init__(self, least: int, most: int, **options: Any) -> None:
        super().__init__(strict=True, validate=validate.Range(least, most), **options)
        self.error_messages["invalid"] = "Must be a whole number, without quotes."

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> int:
        whole = isinstance(value, float) and value.is_integer()  # R and spreadsheets write 929 as 929.0
        return super()._deserialize(int(value) if whole else value, *args, **kwargs)


class Number(fields.Float):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> float:
        if isinstance(value, bool) or not isinstance(value, int | float):
            raise ValidationError("Must be a number, without quotes.")
        if not abs(value) <= LARGEST_NUMBER:
            raise ValidationError(f"Must be a number within ±{LARGEST_NUMBER:g}, not NaN or infinity.")
        return float(value)


class Flag(fields.Boolean):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> bool:
        if not isinstance(value, bool):
            raise ValidationError("Must be true or false.")
        return value


class Items(fields.List[Any]):
    """A list, loaded as a tuple. Its length is checked before any item is read."""

    def __init__(self, item: fields.Field[Any], least: int, most: int, **options: Any) -> None:
        super().__init__(item, **options)
        self.least, self.most = least, most
        self.metadata = {**self.metadata, "minItems": least, "maxItems": most}

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        if not isinstance(value, list | tuple):
            return tuple(super()._deserialize(value, *args, **kwargs))
        if not self.least <= len(value) <= self.most:
            span = f"{self.least:,}" + ("" if self.least == self.most else f" to {self.most:,}")
            raise ValidationError(f"Must list {span} items, not {len(value):,}.")
        loaded = []

        def faults_of(item: Any) -> Any:
            try:
                loaded.append(self.inner.deserialize(item, **kwargs))
            except ValidationError as error:
                return error.messages

        if faults := faults_among(value, faults_of):
            raise ValidationError(faults)
        return tuple(loaded)


class Named(fields.Dict):
    """An object whose keys the user chooses. Errors are filed under the key itself."""

    def __init__(self, values: fields.Field[Any], most: int, **options: Any) -> None:
        super().__init__(keys=Label(), values=values, **options)
        self.most = most

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        if not isinstance(value, Mapping) or len(value) > self.most:
            raise ValidationError(f"Must be an object with at most {self.most} names.")
        try:
            return super()._deserialize(value, *args, **kwargs)  # type: ignore[no-untyped-call]
        except ValidationError as error:
            by_key = error.messages_dict.items()
            raise ValidationError({key: next(iter(dict(at).values())) for key, at in by_key}) from None


def distinct(items: Sequence[str]) -> None:
    if repeated := [item for item, times in Counter(items).items() if times > 1]:
        raise ValidationError(f"{repeated[0]!r} is listed twice.")


class Strict(Schema):
    """Refuses an unknown field by name, and suggests the field that was probably meant."""

    error_messages: ClassVar = {"type": "Must be an object."}  # type: ignore[misc]

    def handle_error(self, error: ValidationError, data: Any, *, many: bool, **kwargs: Any) -> None:
        known = [field.data_key or name for name, field in self.load_fields.items()]
        messages = error.messages
        if isinstance(messages, dict):
            unknown = [name for name, said in messages.items() if said == ["Unknown field."]]
            for name in unknown[:10]:
                messages[name] = [f"Unknown field. {suggestion(str(name), known)}"]

    def read(self, data: Any, partial: bool | None = None) -> Any:
        """`load`, raising the error that the rest of Armwise understands."""
        try:
            return self.load(data, partial=partial)
        except ValidationError as error:
            raise Invalid(error.messages_dict) from None


class Section(Strict):
    """A part of a protocol. It loads into `model`, whose `problems` are the rules between its fields."""

    model: ClassVar[Callable[..., Any]]
    meaningful_when_empty: ClassVar[tuple[str, ...]] = ()

    @classmethod
    def of(cls, title: str, model: Callable[..., Any], /, **declared: fields.Field[Any]) -> Schema:
        """A section whose fields are known only at run time."""
        schema: Schema = type(title, (cls,), {"model": staticmethod(model), **declared})()
        return schema

    @pre_load
    def _take_null_as_unset(self, data: Any, **kwargs: Any) -> Any:
        if not isinstance(data, Mapping):
            return data
        return {name: value for name, value in data.items() if value is not None or name not in self.fields}

    @post_load
    def _build(self, data: dict[str, Any], partial: Any, **kwargs: Any) -> Any:
        """A partial load is that of a recorded protocol, which later rules do not bind."""
        section = type(self).model(**data)
        errors: dict[str, Any] = {}
        for path, message in () if partial else section.problems():
            *parents, name = path.split(".")
            place = errors
            for parent in parents:
                place = place.setdefault(parent, {})
            place.setdefault(name, []).append(message)
        if errors:
            raise ValidationError(errors)
        return section

    @post_dump
    def _leave_out_what_is_unset(self, data: dict[str, Any], **kwargs: Any) -> dict[str, Any]:
        return {
            name: value
            for name, value in data.items()
            if value not in (None, [], {}) or (value == [] and name in self.meaningful_when_empty)
        }


# A field's dotted path, and what to change there.
Problems = Iterable[tuple[str, str]]
