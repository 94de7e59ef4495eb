"""How a box holds a value as text. Whatever is shown is read back as the same value."""

import re
import unicodedata
from collections.abc import Callable
from typing import Any, NamedTuple

from marshmallow import ValidationError, fields

from armwise.errors import Invalid
from armwise.protocol.fields import Items, Named
from armwise.web.forms import listed, listed_numbers, number, require_spaced

_NONE = "none"  # an empty box leaves a field to its default, so an empty list or item needs a word
_WHOLE_NUMBER = re.compile(r"[-−]?[0-9]{1,9}")
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')
_IN_ANY_QUOTES = r'"(?:[^"\n]|"")*"|[“„][^“”\n]*[”“]'  # a word processor's are curly
_ITEM = re.compile(rf"(?:(?:^|(?<=[:,\n]))[ \t]*(?:{_IN_ANY_QUOTES})|[^,\n])*")
_PAIR = re.compile(rf"((?:{_IN_ANY_QUOTES})\s*|[^:]*):(.*)")
_QUOTE = re.compile('["“”„]')
_OPENING_SINGLE_QUOTES, _CLOSING_SINGLE_QUOTES = ("'", "\u2018"), ("'", "\u2019")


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


def _leaves_a_bracket_open(name: str) -> bool:
    """Either kind closes either, as in the interval [0, 10)."""
    return sum(map(name.count, "([")) > sum(map(name.count, ")]"))


def _name(text: str) -> str:
    """One item of a list. Without quotes, it must not look like a part of a name or like several."""
    if re.fullmatch(_IN_ANY_QUOTES, text):
        return _unquoted(text) if text.startswith('"') else text[1:-1]
    if _QUOTE.search(text):
        raise _refusal(
            f"A quote is not closed, or is inside a name, in {text!r}. Put quotes around the whole name, "
            'and type "" for one that is part of it.'
        )
    if ";" in text:
        raise _refusal(
            f"{text!r} has a semicolon. Put commas between items, or double quotes around the name."
        )
    if _leaves_a_bracket_open(text):
        raise _refusal(
            f"A bracket is not closed in {text!r}. Put double quotes around a name that has a comma in it."
        )
    return text


def _name_in_a_list(name: str) -> str:
    is_odd = _QUOTE.search(name) or name.startswith(_OPENING_SINGLE_QUOTES) or _leaves_a_bracket_open(name)
    return _quoted(name) if is_odd or re.search("[,:;]", name) else name


def _items(text: str) -> list[str]:
    """Split at commas and line breaks that are outside quotes."""
    if re.search(r"\d,\d", re.sub(_IN_ANY_QUOTES, "_", text)):
        raise _refusal(
            "Put a space after each comma between items. A comma between digits could be part of a name, "
            'which then needs double quotes, as in "under 10,000".'
        )
    items = [item for found in _ITEM.findall(text) if (item := found.strip())]
    is_open = False
    for item in items:
        if is_open and item.endswith(_CLOSING_SINGLE_QUOTES):
            raise _refusal("Single quotes do not keep a name together. Use double quotes.")
        is_open |= item.startswith(_OPENING_SINGLE_QUOTES) and not item.endswith(_CLOSING_SINGLE_QUOTES)
    return items


def _names(text: str) -> list[str]:
    """Among other names, such as the levels none, mild and severe, `none` is plainly one of them."""
    items = _items(text)
    if [item.casefold() for item in items] == [_NONE]:
        raise _refusal('Leave this empty if there are none. If that is a name, type "none" with its quotes.')
    return list(map(_name, items))


def _names_text(names: list[Any], show: Callable[[Any], str] = _name_in_a_list) -> str:
    text = _joined(show)(names)
    return _quoted(text) if text.casefold() == _NONE else text


def _number(text: str) -> int | float:
    return number(text.replace("−", "-"), "_schema")


def _number_text(value: float) -> str:
    return short if float(short := f"{value:.15g}") == value else repr(value)


def _numbers(text: str) -> list[int | float | None]:
    return [None if item.casefold() == _NONE else _number(item) for item in listed_numbers(text, "_schema")]


def _range(text: str) -> list[int | float]:
    if len(ends := text.split("to")) != 2:
        raise _refusal("Give the lowest and the highest value, as 0 to 52.")
    return [_number(end.strip()) for end in ends]


def _whole_numbers_or_names(item: fields.Field[Any]) -> Syntax:
    def in_a_mixed_list(name: str) -> int | float | str:
        """Among the levels 0, 1, 2+ a number is a name. Where it cannot be, another item is at fault."""
        if _WHOLE_NUMBER.fullmatch(name):
            try:
                item.deserialize(name)
            except ValidationError:
                return _number(name)
        return name

    def parse(text: str) -> list[Any]:
        if all(map(_WHOLE_NUMBER.fullmatch, items := listed(text))):
            require_spaced(text, "_schema")
            return list(map(_number, items))
        return list(map(in_a_mixed_list, _names(text)))

    return Syntax(parse, lambda items: _names_text(items, _whole_number_or_name_text))


def _whole_number_or_name_text(value: int | str) -> str:
    if isinstance(value, int):
        return str(value)
    if _WHOLE_NUMBER.fullmatch(value):
        return _quoted(value)
    return value if re.fullmatch(r"[\w :-]+", value) else _name_in_a_list(value)  # a time has colons


def _joined(show: Callable[[Any], str]) -> Callable[[Any], str]:
    return lambda items: ", ".join(_NONE if item is None else show(item) for item in items)


def _pairs(values: Syntax) -> Syntax:
    def parse(text: str) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for item in _items(text):
            if not (pair := _PAIR.fullmatch(item)) or ": " in re.sub(_IN_ANY_QUOTES, "", pair[2]):
                raise _refusal("Give each as a name, a colon and its value, with commas between them.")
            if (name := composed(_name(pair[1].strip()))) in found:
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
    return Syntax(
        lambda text: [] if text.casefold() == _NONE else items.parse(text),
        lambda value: items.show(value) or _NONE,
    )


TEXT = Syntax(
    lambda text: _unquoted(text) if _is_padded(text) else text,
    lambda value: _quoted(value) if _is_padded(value) else str(value),
)
_NUMBER = Syntax(_number, _number_text)
_NUMBERS = Syntax(_numbers, _joined(_number_text))
_NAME = Syntax(_name, _name_in_a_list)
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
            return Syntax(_names, _names_text)
        case Items() if field.inner.metadata.get("type") == ["integer", "string"]:
            return _whole_numbers_or_names(field.inner)
        case Named(value_field=fields.Number()):
            return _pairs(_NUMBER)
        case Named(value_field=fields.String()):
            return _pairs(_NAME)
    if (types := tuple(field.metadata.get("type", ()))) not in _EITHER:
        raise TypeError(f"No box can hold a field of the class {type(field).__name__}.")
    return _EITHER[types]
