"""Keeping what is slow to load, for the threads of one process."""

import threading
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

T = TypeVar("T")


class Recent(Generic[T]):
    """The oldest is forgotten first. A key must say all that its value depends on."""

    def __init__(self, most: int) -> None:
        self._most, self._lock = most, threading.Lock()
        self._kept: dict[Hashable, T] = {}

    def __len__(self) -> int:
        return len(self._kept)

    def get(self, key: Hashable, load: Callable[[], T]) -> T:
        if (value := self._kept.get(key)) is None:
            value = load()
            with self._lock:
                self._kept[key] = value
                if len(self._kept) > self._most:
                    del self._kept[next(iter(self._kept))]
        return value
