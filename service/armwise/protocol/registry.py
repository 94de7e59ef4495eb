"""The places where kinds of outcome, policies and randomisers plug into a protocol."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from importlib import import_module
from typing import Any, Generic, TypeVar

from marshmallow import Schema, fields

T = TypeVar("T")


class Registry(Mapping[str, T]):
    """Implementations by the name that a protocol gives them.

    Those that come with Armwise are the `BUILTIN` of a module, which is imported at first use.
    """

    def __init__(self, module: str) -> None:
        self._module = module

    @cached_property
    def _entries(self) -> dict[str, T]:
        return dict(import_module(self._module).BUILTIN)

    @contextmanager
    def registered(self, name: str, implementation: T) -> Iterator[None]:
        """Add one for the length of a block, to try it out."""
        self._entries[name] = implementation
        try:
            yield
        finally:
            del self._entries[name]

    def __getitem__(self, name: str) -> T:
        return self._entries[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)


class Pluggable(fields.Nested, Generic[T]):
    """A section of a protocol whose choices and fields depend on what is registered."""

    def __init__(self, registry: Registry[T], build: Callable[[], Schema], **options: Any) -> None:
        super().__init__(build, **options)
        self._registry, self._build = registry, build
        self._built: tuple[list[str], Schema] | None = None

    @property
    def schema(self) -> Schema:
        names = list(self._registry)
        if self._built is None or self._built[0] != names:
            self._built = names, self._build()
        return self._built[1]
