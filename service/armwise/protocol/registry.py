"""The places where kinds of outcome, policies and randomisers plug into a protocol."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from functools import cached_property, partial
from importlib import import_module
from typing import Any, Generic, TypeVar

from marshmallow import Schema, fields, missing

T = TypeVar("T")
Fields = Mapping[str, fields.Field[Any]]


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
    """A section of a protocol that is read by the schema of the implementation which it names.

    `choose` finds that from the section's `keys`, and `build` makes its schema. Given None, it makes one with
    every implementation's settings, which describes the section in OpenAPI and refuses an unknown name.
    """

    def __init__(
        self,
        registry: Registry[Any],
        keys: tuple[str, ...],
        choose: Callable[..., T | None],
        build: Callable[[T | None], Schema],
        **options: Any,
    ) -> None:
        super().__init__(partial(build, None), **options)
        self._registry, self._keys, self._choose, self._build = registry, keys, choose, build
        self._built: dict[object, Schema] = {}

    @property
    def schema(self) -> Schema:
        return self._schema_of(None)

    def _schema_of(self, chosen: T | None) -> Schema:
        if (key := (chosen, *self._registry)) not in self._built:
            self._built[key] = self._build(chosen)
        return self._built[key]

    def _deserialize(self, value: Any, attr: Any, data: Any, partial: Any = None, **kwargs: Any) -> Any:
        names = [value.get(key) for key in self._keys] if isinstance(value, Mapping) else [value]
        readable = isinstance(value, Mapping) and all(isinstance(name, str | None) for name in names)
        return self._schema_of(self._choose(*names) if readable else None).load(value, partial=partial)

    def _serialize(self, section: Any, *args: Any, **kwargs: Any) -> Any:  # type: ignore[override]
        if section is None:
            return None
        return self._schema_of(self._choose(*(getattr(section, key) for key in self._keys))).dump(section)


def own_fields(everyones: Iterable[Fields], own: Fields | None) -> Fields:
    """One implementation's settings. The others' are let through unread, to be refused by name.

    No setting may have the name of a field that the whole section has.
    """
    every = {name: field for each in everyones for name, field in each.items()}
    if own is None:
        return {name: _optional(field) for name, field in every.items()}
    return {**{name: fields.Raw(load_only=True) for name in every}, **own}


def _optional(field: fields.Field[Any]) -> fields.Field[Any]:
    field = copy(field)
    field.required, field.load_default = False, missing
    return field
