"""How a trial adapts: which policy it runs, and with what settings."""

import builtins
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from marshmallow import Schema, validate

from armwise.protocol.fields import Choice, Items, Number, Problems, Section
from armwise.protocol.policy_kind import PolicyKind, Setting
from armwise.protocol.registry import Fields, Registry, own_fields

MOST_CALIBRATED_LOOKS = 100


@dataclass(frozen=True)
class PolicySettings:
    """What is left unset here is filled in by the policy."""

    type: str = "elimination"
    rule: str = ""
    constant: float | None = None
    risk: float = 0.05
    allocation: str = ""
    exponents: tuple[float, ...] = ()
    equal_part: float = 0.1
    on_winner: str = "stop"
    own: Mapping[str, Any] = field(default_factory=dict, hash=False)  # by name: see `Setting`

    def __post_init__(self) -> None:
        object.__setattr__(self, "rule", self.rule or next(iter(_by_rule(self.type))))
        object.__setattr__(self, "allocation", self.allocation or self.kind.allocations[0])
        object.__setattr__(self, "exponents", self.exponents or self.kind.usual_exponents(self))
        given = {name: value for name, value in self.own.items() if value not in (None, (), [])}
        defaults = {name: value for name, value in self.kind.uses(self).items() if value is not None}
        object.__setattr__(self, "own", defaults | given)

    @property
    def kind(self) -> "builtins.type[PolicyKind]":
        kind = policy_named(self.type, self.rule)
        assert kind is not None
        return kind

    def exponent_after(self, boundary: int) -> float:
        """For the batch that follows a boundary, counted from 1. The last exponent repeats."""
        return self.exponents[min(boundary, len(self.exponents)) - 1]

    def problems(self) -> Problems:
        kind = self.kind
        if self.rule not in _by_rule(self.type):
            yield "rule", kind.without_rule(self)
        elif self.constant is not None and not kind.has_textbook_constant(self):
            yield "constant", "Only the textbook rule has a constant. Remove it, or set rule to textbook."
        yield from kind.setting_problems(self)
        if self.on_winner == "continue" and not kind.drops_arms:
            yield "on_winner", f"{self.type} drops no arm, so it never leaves a winner. Remove this."
        if self.exponents and not kind.usual_exponents(self):
            yield "exponents", "Only calibrated elimination with weighted allocation has these. Remove them."
        every = {
            name: setting for each in (*POLICIES, self.type) for name, setting in _own_settings(each).items()
        }
        for name in self.own:
            if name not in kind.uses(self):
                yield name, every[name].elsewhere


# By `type`. A policy that has several rules is registered by `rule`, with the default first.
POLICIES: Registry[type[PolicyKind] | Mapping[str, type[PolicyKind]]] = Registry(
    "armwise.methods.policies.builtin"
)


def _by_rule(type_name: str) -> Mapping[str, type[PolicyKind]]:
    registered = POLICIES[type_name]
    return registered if isinstance(registered, Mapping) else {"": registered}


def policy_named(type_name: str | None, rule: str | None) -> type[PolicyKind] | None:
    """A rule that the policy lacks is refused by `problems`. Until then its usual one stands in."""
    if (type_name := type_name or PolicySettings.type) not in POLICIES:
        return None
    by_rule = _by_rule(type_name)
    return by_rule.get(rule or "") or next(iter(by_rule.values()))


def _own_settings(type_name: str) -> dict[str, Setting]:
    return {name: own for kind in _by_rule(type_name).values() for name, own in kind.own_settings.items()}


class _PolicySection(Section):
    def get_attribute(self, settings: Any, name: str, default: Any) -> Any:
        value = getattr(settings, name, settings.own.get(name))
        return None if value == "" else value


def policy_schema(chosen: type[PolicyKind] | None) -> Schema:
    def fields_of(settings: Mapping[str, Setting]) -> Fields:
        return {name: setting.field for name, setting in settings.items()}

    own = own_fields(
        map(fields_of, map(_own_settings, POLICIES)), fields_of(chosen.own_settings) if chosen else None
    )

    def build(**given: Any) -> PolicySettings:
        return PolicySettings(own={name: given.pop(name) for name in own if name in given}, **given)

    return _PolicySection.of(
        "PolicySchema",
        build,
        type=Choice(*POLICIES),
        rule=Choice(*dict.fromkeys(rule for each in POLICIES for rule in _by_rule(each) if rule)),
        constant=Number(validate=validate.Range(0, min_inclusive=False)),
        risk=Number(validate=validate.Range(0.0001, 0.5)),
        allocation=Choice("equal", "weighted"),
        exponents=Items(Number(validate=validate.Range(0, 20)), 1, MOST_CALIBRATED_LOOKS),
        equal_part=Number(validate=validate.Range(0.03, 1)),
        on_winner=Choice("stop", "continue"),
        **own,
    )
