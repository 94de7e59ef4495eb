"""How a box holds a value as text. Whatever is shown is read back as the same value."""

import re
import unicodedata
from collections.abc import Callable
from typing import Any, NamedTuple

from marshmallow import fields

from armwise.errors import Invalid
from armwise.protocol.fields import Items, Named
from armwise.web.forms import number

_NONE = "none"  # an empty box leaves a field to its default, so an empty list or item needs a word
_WHOLE_NUMBER = re.compile(r"[-−]?[0-9]{1,9}")
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')
_ITEM = re.compile(r'(?:(?:^|(?<=[:,\n]))[ \t]*"(?:[^"\n]|"")*"|[^,\n])*')
_PAIR = re.compile(r'("(?:[^"]|"")*"\s*|[^:]*):(.*)')


class Syntax(NamedTuple):
    parse: Callable[[str], Any]  # of text that is neither empty nor padded. It may raise `Invalid`.
    show: Callable[[Any], str]


def _refusal(message: str) -> Invalid:
    return Invalid({"_schema": [message]})


def composed(name: str) -> str:
    """As the schema will read it, so that two spellings of an accent count as one name."""
    return unicodedata.normalize("NFC", name)


def _quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def _unquoted(text: str) -> str:
    return found[1].replace('""', '"') if (found := _QUOTED.fullmatch(text)) else text


def _is_padded(text: str) -> bool:
    """Text is stripped as it is read, so it takes quotes to keep a space at either end."""
    while text == text.strip() and (inner := _unquoted(text)) != text:
        text = inner
    return text != text.strip()


def _name_in_a_list(name: str) -> str:
    return _quoted(name) if re.search('[,:"]', name) else name


def _items(text: str) -> list[str]:
    """Split at commas and line breaks that are outside quotes."""
    return [item for found in _ITEM.findall(text) if (item := found.strip())]


def _number(text: str) -> int | float:
    return number(text.replace("−", "-"), "_schema")


def _number_text(value: float) -> str:
    return short if float(short := f"{value:.15g}") == value else repr(value)


def _numbers(text: str) -> list[int | float | None]:
    items = [item.strip() for item in re.split(",\\s*|\n", text.removesuffix(","))]
    if not all("." in item for item in items):
        _require_spaced(text)
    return [None if item.casefold() == _NONE else _number(item) for item in items]


def _require_spaced(text: str) -> None:
    if re.search(r"\d,\d", text):  # 0,2 and 1,000 could each be one number or two
        raise _refusal("Put a space after each comma, and no comma inside a number.")


def _range(text: str) -> list[int | float]:
    if len(ends := text.split("to")) != 2:
        raise _refusal("Give the lowest and the highest value, as 0 to 52.")
    return [_number(end.strip()) for end in ends]


def _whole_numbers_or_names(text: str) -> list[Any]:
    if all(map(_WHOLE_NUMBER.fullmatch, items := _items(text))):
        _require_spaced(text)
        return list(map(_number, items))
    return list(map(_unquoted, items))


def _whole_number_or_name_text(value: int | str) -> str:
    is_plain = isinstance(value, int) or not (_WHOLE_NUMBER.fullmatch(value) or re.search('[,"]', value))
    return str(value) if is_plain else _quoted(str(value))


def _joined(show: Callable[[Any], str]) -> Callable[[Any], str]:
    return lambda items: ", ".join(_NONE if item is None else show(item) for item in items)


def _pairs(values: Syntax) -> Syntax:
    def parse(text: str) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for item in _items(text):
            if not (pair := _PAIR.fullmatch(item)):
                raise _refusal("Give each as a name, a colon and its value, with commas between them.")
            if (name := composed(_unquoted(pair[1].strip()))) in found:
                raise _refusal(f"{name!r} is listed twice.")
            found[name] = values.parse(pair[2].strip())
        return found

    def show(named: dict[str, Any]) -> str:
        return ", ".join(f"{_name_in_a_list(name)}: {values.show(value)}" for name, value in named.items())

    return Syntax(parse, show)


def _number_or(other: Syntax, is_other: Callable[[str], bool]) -> Syntax:
    return Syntax(
        lambda text: other.parse(text) if is_other(text) else _number(text),
        lambda value: _number_text(value) if isinstance(value, int | float) else other.show(value),
    )


def or_none(items: Syntax) -> Syntax:
    """For a list that means one thing when it is empty, and another when it is left out."""

    def show(value: list[Any]) -> str:
        text = items.show(value)
        return _quoted(text) if text.casefold() == _NONE else text or _NONE

    return Syntax(lambda text: [] if text.casefold() == _NONE else items.parse(text), show)


TEXT = Syntax(
    lambda text: _unquoted(text) if _is_padded(text) else text,
    lambda value: _quoted(value) if _is_padded(value) else str(value),
)
_NUMBER = Syntax(_number, _number_text)
_NUMBERS = Syntax(_numbers, _joined(_number_text))
_NAME = Syntax(_unquoted, _name_in_a_list)
_FLAG = Syntax(
    lambda text: {"yes": True, "no": False}.get(text, text), lambda value: "yes" if value else "no"
)
# By the JSON types of a field that takes more than one. A last comma tells a list of one from a number.
_EITHER = {
    ("number", "array"): _number_or(
        _NUMBERS._replace(show=lambda items: _NUMBERS.show(items) + "," * (len(items) == 1)),
        lambda text: "," in text or text.casefold() == _NONE,
    ),
    ("number", "object"): _number_or(_pairs(_NUMBER), lambda text: ":" in text),
    ("number", "string"): _number_or(TEXT, lambda text: text[0].isalpha()),
}


def syntax_of(field: fields.Field[Any]) -> Syntax:
    match field:
        case fields.Boolean():
            return _FLAG
        case fields.Number():
            return _NUMBER
        case fields.String() | fields.Date():
            return TEXT
        case Items(inner=fields.Number(), least=2, most=2):
            return Syntax(_range, lambda ends: " to ".join(map(_number_text, ends)))
        case Items(inner=fields.Number()):
            return _NUMBERS
        case Items(inner=fields.String()):
            return Syntax(lambda text: list(map(_unquoted, _items(text))), _joined(_name_in_a_list))
        case Items() if field.inner.metadata.get("type") == ["integer", "string"]:
            return Syntax(_whole_numbers_or_names, _joined(_whole_number_or_name_text))
        case Named(value_field=fields.Number()):
            return _pairs(_NUMBER)
        case Named(value_field=fields.String()):
            return _pairs(_NAME)
    if (types := tuple(field.metadata.get("type", ()))) not in _EITHER:
        raise TypeError(f"No box can hold a field of the class {type(field).__name__}.")
    return _EITHER[types]
