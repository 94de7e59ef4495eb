"""Turning a column of text into numbers, or into yes and no. Nothing is guessed, and unknown is never 0."""

import math
import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from armwise.errors import Invalid
from armwise.features.imports.files.grid import StoredNumber

NOT_KNOWN = frozenset(
    ["", ".", "-", "–", "—", "?", "na", "n/a", "n.a.", "#n/a", "<na>", "nan", "null", "missing", "unknown"]
) | {"#null!"}
_YES = ("yes", "y", "true", "t", "ja", "oui", "sí", "si", "sim", "wahr", "vrai", "verdadero")
_NO = ("no", "n", "false", "f", "nein", "nee", "nej", "non", "não", "falsch", "faux", "falso")
_WORDS = dict.fromkeys(_YES, 1.0) | dict.fromkeys(_NO, 0.0)
_ANSWERS = _WORDS | {"1": 1.0, "0": 0.0}
_TYPOGRAPHY = str.maketrans("−–－＋．，’\u00a0\u202f\u2009", "---+.,'   ")
_ADDED_DECIMALS = re.compile(r"(?<=\d)[.,]00?$")
_OTHER_MARK = {".": ",", ",": "."}
_NUMBER = {
    mark: re.compile(
        rf"[+-]?(?=[{mark}]?\d)(\d*|[1-9]\d{{0,2}}(?P<gap>[{other} '])\d{{3}}((?P=gap)\d{{3}})*)"
        rf"([{mark}]\d*)?([eE][+-]?\d+)?"
    )
    for mark, other in _OTHER_MARK.items()
}


def folded(text: str) -> str:
    """Text as it is compared: without regard to letter case, spacing or how accents are encoded."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def as_code(cell: str) -> str:
    return _ADDED_DECIMALS.sub("", folded(cell).replace("−", "-"))


def listed(names: Iterable[str]) -> str:
    named = [quoted(each) for each in names if each]
    return ", ".join(named[:12]) + (", …" if len(named) > 12 else "")


def quoted(cell: str) -> str:
    return repr(cell if len(cell) <= 64 else cell[:64] + "…")


def row_errors(problems: Mapping[int, str]) -> dict[str, list[str]]:
    return {f"Row {row}": [problems[row]] for row in sorted(problems)}


def refuse_rows(problems: Mapping[int, str]) -> None:
    if problems:
        raise Invalid(row_errors(problems))


class Reading(NamedTuple):
    """A column's values, and every cell that could not be read, so that a caller can list them all."""

    values: list[float | None]  # one for each row; None where it is not known, or has a problem
    problems: dict[int, str]  # by row number


@dataclass(frozen=True)
class Column:
    name: str
    rows: Sequence[int]
    cells: Sequence[str]
    comma_separated: bool = False

    def items(self) -> Iterator[tuple[int, str]]:
        return zip(self.rows, self.cells, strict=True)

    def without_a_code(self, codes: Collection[str]) -> dict[int, str]:
        """Where 2 is said to mean yes, 1 no longer can be taken to."""
        numbers = {cell for cell in set(self.cells) if _readings(cell) and as_code(cell) not in codes}
        problem = f"in column {quoted(self.name)} has no code, but other numbers have."
        return {row: f"{quoted(cell)} {problem}" for row, cell in self.items() if cell in numbers}

    def numbers(self, decimal_mark: str | None = None) -> Reading:
        """`1,234` is read only if `decimal_mark` or the column's other numbers say what the comma is."""
        typed = {
            cell: _readings(cell)
            for cell in {each for each in self.cells if not isinstance(each, StoredNumber)}
        }
        clear = {cell: mark for cell, readings in typed.items() if len(readings) == 1 for mark in readings}
        shown = set(clear.values())
        # Programs that put commas between cells write decimal points.
        marks = shown or ({"."} if self.comma_separated else set())
        # A lone 0,5 may be one person's habit, so it does not prove that 2.125 means thousands.
        groups_thousands = any(_OTHER_MARK[mark] in cell for cell, mark in clear.items())

        def read(cell: str) -> float | str:
            if isinstance(cell, StoredNumber):
                return float(cell)
            readings = typed[cell]
            if not readings:
                return "is not a number."
            if decimal_mark:
                return readings.get(decimal_mark, f"does not have {decimal_mark!r} as its decimal mark.")
            for mark in marks if len(marks) == 1 else ():
                if mark in cell or groups_thousands:
                    return readings[mark]
            low, high = min(readings.values()), max(readings.values())
            if low == high:
                return low
            return f"could be {low:g} or {high:g}. Say which decimal mark the file uses."

        return self.read(read)

    def yes_or_no(self, more_words: Mapping[str, float] | None = None) -> Reading:
        """1 and 0, or words such as yes and no."""
        words = _WORDS | dict(more_words or {})

        def read(cell: str) -> float | str:
            if (word := as_code(cell)) in words:
                return words[word]
            numbers = set(_readings(cell).values())
            return abs(numbers.pop()) if numbers in ({0}, {1}) else "is neither yes (1) nor no (0)."

        return self.read(read)

    def levels(self, levels: Collection[str]) -> list[str | None]:
        """Letter case, 1.0 for 1 and TRUE for yes are overlooked. What matches no level is refused later."""
        alike: dict[str | float | None, list[str]] = {}
        answers = [_ANSWERS.get(folded(level)) for level in levels]
        for level, answer in zip(levels, answers, strict=True):
            alike.setdefault(folded(level), []).append(level)
            if answers in ([0, 1], [1, 0]):
                alike[answer] = [level]

        def level_of(cell: str) -> str | None:
            forms = folded(cell), as_code(cell), _ANSWERS.get(as_code(cell))
            matches = next((alike[form] for form in forms if form in alike), [])
            if not matches and folded(cell) in NOT_KNOWN:
                return None
            return matches[0] if len(matches) == 1 else cell[:100]

        return list(map(lru_cache(1024)(level_of), self.cells))

    def read(self, read: Callable[[str], float | str]) -> Reading:
        """`read` gives a cell's value, or what is wrong with it."""
        reading = Reading([], {})
        read = lru_cache(1024, typed=True)(read)  # a column of outcomes repeats a few cells
        for row, cell in self.items():
            value = None if cell.casefold() in NOT_KNOWN else read(cell)
            if isinstance(value, str):
                reading.problems[row], value = f"{quoted(cell)} in column {quoted(self.name)} {value}", None
            reading.values.append(value)
        return reading


def _readings(cell: str) -> dict[str, float]:
    """The cell's value under each decimal mark that makes sense of it."""
    text, readings = cell.translate(_TYPOGRAPHY), {}
    for mark, pattern in _NUMBER.items():
        if match := pattern.fullmatch(text):
            value = float(text.replace(match["gap"] or " ", "").replace(mark, "."))
            if math.isfinite(value):
                readings[mark] = value
    return readings
