"""One page of a list."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

Found = TypeVar("Found")
Item = TypeVar("Item")
DEFAULT_LIMIT = 100


class ResultPage(NamedTuple, Generic[Item]):
    items: list[Item]
    resume: dict[str, Any] | None  # the arguments that ask for the next page, if there is one


def page_of(
    found: Sequence[Found],
    limit: int,
    key: Callable[[Found], Any],
    show: Callable[[Sequence[Found]], list[Item]],
) -> ResultPage[Item]:
    """`found` was fetched with one more than `limit`, to learn whether the list goes on."""
    return ResultPage(show(found[:limit]), {"after": key(found[limit - 1])} if len(found) > limit else None)
