"""How a user says what the cells of an outcome column mean, alike for a file and for REDCap."""

import math
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from marshmallow import ValidationError, fields

from armwise.errors import Invalid
from armwise.protocol import Outcome
from armwise.protocol.fields import clean_text
from armwise.trial.facts import MISSING, PENDING, WITHDRAWN

# A value, a status or, until `for_outcome` has read it, the name of a level.
Meaning = float | str
COMPETING = "competing"
_STATUSES = MISSING, WITHDRAWN, PENDING
_YES_OR_NO = {1.0: "yes", 0.0: "no"}
_WORDS: dict[str, Meaning] = {word: value for value, word in _YES_OR_NO.items()}
_WORDS |= {each: each for each in (*_STATUSES, COMPETING)}
_MOST_CODES = 100


class Codes(fields.Field[dict[str, Meaning]]):
    """An object, or text such as `1=yes,2=no,9=missing`. With `levels`, each meaning stays as it is typed."""

    def __init__(self, levels: bool = False) -> None:
        self.levels = levels
        examples = "`1=female,2=male` or `sex:1=female`" if levels else "`1=yes,2=no,9=missing`"
        meanings = "a level, or missing" if levels else f"a number, a level, or one of {', '.join(_WORDS)}"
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
    return clean_text(str(given).strip(), 200)


def level_names(outcome: Outcome) -> list[str]:
    """Empty unless its values go by names."""
    return [name for name in map(outcome.written, outcome.answers) if isinstance(name, str)]


def for_outcome(codes: Mapping[str, Meaning], outcome: Outcome) -> dict[str, Meaning]:
    """With each level as its stored value. A name's place is no number that a user knows it by."""
    names, words = level_names(outcome), [*_STATUSES, *([COMPETING] if outcome.timed else ())]

    def meant(to: Meaning) -> Meaning:
        forms = [to] if isinstance(to, str) else [f"{to:.15g}", _YES_OR_NO.get(to, "")]
        for value in map(outcome.value_named, forms):
            if value is not None:
                return value
        if to in words or not (names or isinstance(to, str)):
            return to
        allowed = ", ".join([*(names or ("a number", "yes", "no")), *words])
        raise Invalid({"codes": [f"A code of {outcome.name} means one of {allowed}, but not {forms[0]!r}."]})

    return {code: meant(to) for code, to in codes.items()}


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
