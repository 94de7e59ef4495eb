"""How a user says what the cells of an outcome column mean, alike for a file and for REDCap."""

import math
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from marshmallow import ValidationError, fields

from armwise.protocol.fields import clean_text
from armwise.trial.facts import MISSING, PENDING, WITHDRAWN

# A value, or a status.
Meaning = float | str
_WORDS: dict[str, Meaning] = {"yes": 1.0, "no": 0.0} | {each: each for each in (MISSING, WITHDRAWN, PENDING)}
_MOST_CODES = 100


class Codes(fields.Field[dict[str, Meaning]]):
    """An object, or text such as `1=yes,2=no,9=missing`. With `levels`, each meaning stays as it is typed."""

    def __init__(self, levels: bool = False) -> None:
        self.levels = levels
        examples = "`1=female,2=male` or `sex:1=female`" if levels else "`1=yes,2=no,9=missing`"
        meanings = "a level, or missing" if levels else f"a number, or one of {', '.join(_WORDS)}"
        described = f"What cells mean, as in {examples}: {meanings}."
        super().__init__(metadata={"type": ["string", "object"], "description": described})

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> dict[str, Meaning]:
        if isinstance(value, str):
            pairs = [pair.rpartition("=")[::2] for pair in value.split(",", _MOST_CODES)]
        else:
            pairs = list(value.items()) if isinstance(value, Mapping) else []
        if not 0 < len(pairs) <= _MOST_CODES or not all(code.strip() for code, _ in pairs):
            raise ValidationError(f"Give 1 to {_MOST_CODES} codes, as in 1=yes,2=no,9=missing.")
        if len({code.strip().casefold() for code, _ in pairs}) < len(pairs):
            raise ValidationError("Give each code once.")
        read = (lambda level: clean_text(str(level).strip(), 200)) if self.levels else _meaning
        return {clean_text(code.strip(), 200): read(meaning) for code, meaning in pairs}


def _meaning(given: object) -> Meaning:
    text = str(given).strip().casefold()
    if text in _WORDS:
        return _WORDS[text]
    with suppress(ValueError):
        if math.isfinite(number := float(text)):
            return number
    raise ValidationError(f"A code means a number, or one of {', '.join(_WORDS)}, but not {text[:64]!r}.")


class Instance(fields.Field[int | str]):
    def __init__(self) -> None:
        which = "Of a repeating instrument or event: its number, or the `first` or `last` that has a value."
        super().__init__(metadata={"type": ["integer", "string"], "description": which})

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> int | str:
        text = str(value)
        if text in ("first", "last"):
            return text
        if text.isdecimal() and len(text) < 6 and int(text):
            return int(text)
        raise ValidationError("Give a number from 1, or `first` or `last`.")
