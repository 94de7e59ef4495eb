"""The ways in which Armwise says no. Each message names the cause and is safe to show to the caller."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

_PROBLEMS_IN_A_LINE = 5
_MOST_FAULTY_ITEMS = 100


class Refusal(Exception):
    """A request that was not carried out. `facts` are details that a program may act on."""

    def __init__(self, message: str, **facts: Any) -> None:
        super().__init__(message)
        self.facts = facts

    def __reduce__(self) -> tuple[Any, ...]:
        """So that it can come back from another process, whatever a subclass's constructor takes."""
        return type(self).__new__, (type(self), *self.args), vars(self)


class Invalid(Refusal):
    """The input is wrong. `errors` nests messages by field name or row index, and `problems` lists them."""

    def __init__(self, errors: Mapping[Any, Any]) -> None:
        self.problems = list(_flatten(errors, ""))
        super().__init__(self.in_a_line(len(self.problems)), errors=errors)
        self.errors = errors

    def in_a_line(self, count: int) -> str:
        """The first of `count` problems."""
        first, more = self.problems[:_PROBLEMS_IN_A_LINE], count - _PROBLEMS_IN_A_LINE
        line = " ".join(f"{path}: {message}" if path else message for path, message in first)
        return line + (f" And {more} more." if more > 0 else "")


class Unreadable(Refusal):
    """A file or a request body is not in the form that it should have."""


class Unauthenticated(Refusal):
    """The caller is not a known user."""


class Forbidden(Refusal):
    """The caller has no grant for this."""


class NotFound(Refusal):
    """There is no such thing, as far as the caller may know."""


class Conflict(Refusal):
    """The request is well formed, but what has already happened rules it out."""


class Busy(Refusal):
    """A limit on how often this may be asked has been reached. The same request will do later."""

    def __init__(self, message: str, retry_seconds: int) -> None:
        super().__init__(message)
        self.retry_seconds = retry_seconds


class Unavailable(Refusal):
    """The service cannot do this now. The same request may be sent again. `cause` is for the operator."""

    def __init__(self, message: str, cause: str = "") -> None:
        super().__init__(message)
        self.cause = cause


class Misconfigured(Refusal):
    """The database or the key file needs the operator's attention."""


class Unchecked(str):
    """In `Invalid.errors`, the message of the item at which checking stopped."""

    items: int


def faults_among(items: Sequence[Any], faults_of: Callable[[Any], Any]) -> dict[int, Any]:
    """By index. It stops early, since a mistake in every row takes far longer to describe than to make."""
    faults: dict[int, Any] = {}
    for index, item in enumerate(items):
        if len(faults) == _MOST_FAULTY_ITEMS:
            left = len(items) - index
            rest = Unchecked(
                f"Checking stopped there, so the last {left:,} of {len(items):,} items were not checked."
            )
            rest.items = left
            return faults | {index: [rest]}
        if found := faults_of(item):
            faults[index] = found
    return faults


def _flatten(errors: Any, path: str) -> Iterator[tuple[str, str]]:
    if isinstance(errors, Mapping):
        for key, inner in errors.items():
            step = "" if key == "_schema" else f"[{key}]" if isinstance(key, int) else f".{key}"
            yield from _flatten(inner, path + step)
    elif isinstance(errors, list):
        for inner in errors:
            yield from _flatten(inner, path)
    else:
        yield path.removeprefix("."), str(errors)
