"""What a check is, and running one."""

from collections.abc import Callable, Iterator
from typing import NamedTuple


class Answer(NamedTuple):
    what: str
    expected: float | str
    found: object
    tolerance: float = 0

    @property
    def agrees(self) -> bool:
        if isinstance(self.expected, str) or not isinstance(self.found, int | float):
            return self.found == self.expected
        return abs(self.found - self.expected) <= self.tolerance


class Check(NamedTuple):
    title: str
    source: str  # of the expected answers
    answers: Callable[[], Iterator[Answer]]


class Verdict(NamedTuple):
    check: Check
    answers: list[Answer]
    error: str | None

    @property
    def passed(self) -> bool:
        return self.error is None and bool(self.answers) and all(each.agrees for each in self.answers)


def run(check: Check) -> Verdict:
    """Any exception is a failure of this check, and the others still run."""
    answers, error = [], None
    try:
        for answer in check.answers():
            answers.append(answer)
    except Exception as raised:
        error = f"{type(raised).__name__}: {raised}"
    return Verdict(check, answers, error)
