"""The places where kinds of outcome, policies and randomisers plug into a protocol."""

from collections.abc import Callable, Iterator, Mapping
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
    """A section of a protocol that is read by the schema of the implementation which its `key` names.

    `build` makes that schema. Given None, it makes one with every implementation's settings, which
    describes the section in OpenAPI and refuses a name that is not registered.
    """

    def __init__(
        self,
        registry: Registry[T],
        key: str,
        build: Callable[[str | None], Schema],
        usual: str = "",
        **options: Any,
    ) -> None:
        super().__init__(partial(build, None), **options)
        self._registry, self._key, self._build, self._usual = registry, key, build, usual
        self._built: dict[object, Schema] = {}

    @property
    def schema(self) -> Schema:
        return self._schema_of(None)

    def _schema_of(self, name: Any) -> Schema:
        known = name if isinstance(name, str) and name in self._registry else None
        if (key := (known, *self._registry)) not in self._built:
            self._built[key] = self._build(known)
        return self._built[key]

    def _deserialize(self, value: Any, attr: Any, data: Any, partial: Any = None, **kwargs: Any) -> Any:
        name = value.get(self._key) or self._usual if isinstance(value, Mapping) else None
        return self._schema_of(name).load(value, partial=partial)

    def _serialize(self, section: Any, *args: Any, **kwargs: Any) -> Any:  # type: ignore[override]
        return section and self._schema_of(getattr(section, self._key)).dump(section)


def own_fields(by_name: Mapping[str, Fields], name: str | None) -> Fields:
    """One implementation's settings. The others' are let through unread, to be refused by name."""
    every = {setting: field for own in by_name.values() for setting, field in own.items()}
    if name is None:
        return {setting: _optional(field) for setting, field in every.items()}
    return {**{setting: fields.Raw(load_only=True) for setting in every}, **by_name[name]}


def _optional(field: fields.Field[Any]) -> fields.Field[Any]:
    field = copy(field)
    field.required, field.load_default = False, missing
    return field
