"""One page of a list."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar

from armwise.methods.numerics.arrays import Json

T = TypeVar("T")
DEFAULT_LIMIT = 100


class ResultPage(NamedTuple):
    items: list[Json]
    resume: Json | None  # the arguments that ask for the next page, if there is one


def page_of(
    found: Sequence[T], limit: int, key: Callable[[T], Any], show: Callable[[Sequence[T]], list[Json]]
) -> ResultPage:
    """`found` was fetched with one more than `limit`, to learn whether the list goes on."""
    return ResultPage(show(found[:limit]), {"after": key(found[limit - 1])} if len(found) > limit else None)
