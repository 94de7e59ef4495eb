"""How a plan's shares become each participant's chances."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar

from marshmallow import Schema

from armwise.protocol.fields import Choice, Problems, Section
from armwise.protocol.registry import Fields, Registry, own_fields

if TYPE_CHECKING:
    from armwise.protocol.trial import Protocol


class RandomiserKind:
    """The part of a randomiser that is asked of the class. `methods.randomisers.interface` adds the draw."""

    own_settings: ClassVar[Fields] = {}
    needs_fixed_shares: ClassVar[bool] = False  # so the planner neither tries nor advises weighted ones

    @classmethod
    def conflicts(cls, protocol: "Protocol") -> Problems:
        """What it cannot do with the rest of a protocol. Paths start at the protocol."""
        return ()

    @classmethod
    def warnings(cls, protocol: "Protocol") -> list[str]:
        """Each says why it would balance this design badly, and what to change."""
        return []

    @classmethod
    def how_it_balanced(cls, protocol: "Protocol") -> str:
        """For the final report: a clause that follows "Open arms had equal shares", or nothing."""
        return f"assigned by the {protocol.randomising.method} method"

    @classmethod
    def how_it_will_balance(cls, protocol: "Protocol") -> str:
        """For a protocol's statistical section: a sentence."""
        return f"Allocation is by the {protocol.randomising.method} method."


RANDOMISERS: Registry[type[RandomiserKind]] = Registry("armwise.methods.randomisers.builtin")


@dataclass(frozen=True)
class RandomisationSettings:
    method: str = "urn"
    own: Mapping[str, Any] = field(default_factory=dict, hash=False)  # by name: see `own_settings`

    @property
    def kind(self) -> type[RandomiserKind]:
        return RANDOMISERS[self.method]

    def problems(self) -> Problems:
        for name in self.own.keys() - self.kind.own_settings.keys():
            yield name, f"The {self.method} method does not have this. Remove it."


class _RandomisationSection(Section):
    def get_attribute(self, settings: Any, name: str, default: Any) -> Any:
        return getattr(settings, name, settings.own.get(name))


def randomiser_named(method: str | None) -> type[RandomiserKind] | None:
    return RANDOMISERS.get(method or RandomisationSettings.method)


def randomisation_schema(chosen: type[RandomiserKind] | None) -> Schema:
    own = own_fields(
        (kind.own_settings for kind in RANDOMISERS.values()), chosen.own_settings if chosen else None
    )

    def build(method: str = RandomisationSettings.method, **given: Any) -> RandomisationSettings:
        return RandomisationSettings(method, given)

    return _RandomisationSection.of("RandomisationSchema", build, method=Choice(*RANDOMISERS), **own)
