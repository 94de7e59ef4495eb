"""How a trial adapts: which policy it runs, and with what settings."""

import builtins
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from marshmallow import Schema, fields, validate

from armwise.protocol.analysis import size_obstacle
from armwise.protocol.fields import Choice, Items, Number, Problems, Section
from armwise.protocol.registry import Registry
from armwise.protocol.schedule import MOST_BATCHES

if TYPE_CHECKING:
    from armwise.protocol.trial import Protocol


MOST_CALIBRATED_LOOKS = 100


class Setting(NamedTuple):
    """A field of `policy` that only some policies have."""

    field: fields.Field[Any]
    elsewhere: str  # what to say if it is given to a policy that does not use it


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
        object.__setattr__(self, "rule", self.rule or next(iter(POLICIES[self.type])))
        object.__setattr__(self, "allocation", self.allocation or self.kind.usual_allocation)
        object.__setattr__(self, "exponents", self.exponents or self.kind.usual_exponents(self))
        given = {name: value for name, value in self.own.items() if value not in (None, ())}
        defaults = {name: value for name, value in self.kind.uses(self).items() if value is not None}
        object.__setattr__(self, "own", defaults | given)

    @property
    def kind(self) -> "builtins.type[PolicyKind]":
        """A rule that the policy lacks is refused by `problems`. Until then its usual one stands in."""
        by_rule = POLICIES[self.type]
        return by_rule.get(self.rule) or next(iter(by_rule.values()))

    def exponent_after(self, boundary: int) -> float:
        """For the batch that follows a boundary, counted from 1. The last exponent repeats."""
        return self.exponents[min(boundary, len(self.exponents)) - 1]

    def problems(self) -> Problems:
        kind = self.kind
        if self.rule not in POLICIES[self.type]:
            yield "rule", kind.without_rule(self)
        elif self.rule == "calibrated" and self.constant is not None:
            yield "constant", "Only the textbook rule has a constant. Remove it, or set rule to textbook."
        yield from kind.setting_problems(self)
        if self.on_winner == "continue" and not kind.drops_arms:
            yield "on_winner", f"{self.type} drops no arm, so it never leaves a winner. Remove this."
        if self.exponents and not kind.usual_exponents(self):
            yield "exponents", "Only calibrated elimination with weighted allocation has these. Remove them."
        for name, setting in _own_settings().items():
            if name in self.own and name not in kind.uses(self):
                yield name, setting.elsewhere


class PolicyKind:
    """What a protocol asks of its policy. `methods.policies.interface` adds what a look asks.

    All of it is asked of the class, while the protocol is loaded and before anything is frozen.
    """

    own_settings: ClassVar[Mapping[str, Setting]] = {}
    usual_allocation: ClassVar[str] = "weighted"
    usual_schedule: ClassVar[str] = "minimax"
    drops_arms: ClassVar[bool] = False
    # Each participant has shares of their own, so no arm is best or selected for everyone.
    personalised: ClassVar[bool] = False
    # What must be hidden with the results: that a participant's arm was not left to chance.
    draws_reveal_results: ClassVar[bool] = False

    @classmethod
    def uses(cls, settings: PolicySettings) -> Mapping[str, Any]:
        """Those of `own_settings` that apply beside the other settings, each with its default or None."""
        return dict.fromkeys(cls.own_settings)

    @classmethod
    def usual_exponents(cls, settings: PolicySettings) -> tuple[float, ...]:
        """None at all if the shares do not follow a power of each arm's chance."""
        return ()

    @classmethod
    def without_rule(cls, settings: PolicySettings) -> str:
        return f"{settings.type} has no {settings.rule} rule. Remove this."

    @classmethod
    def setting_problems(cls, settings: PolicySettings) -> Problems:
        """Paths start at `policy`."""
        if settings.allocation == "equal" != cls.usual_allocation:
            yield "allocation", f"{settings.type} sets its own shares. Remove this, or use elimination."

    @classmethod
    def conflicts(cls, protocol: "Protocol") -> Problems:
        """What the policy cannot do with the rest of a protocol. Paths start at the protocol."""
        if protocol.control and protocol.policy.on_winner == "continue":
            yield "policy.on_winner", "This applies only to a trial without a control. Remove one of them."
        schedule, size = protocol.schedule, protocol.sample_size
        most, who = cls.most_batches(protocol.policy)
        asked = {
            "batches": schedule.batches or 0,
            "at": len(schedule.at),
            "every": size // (schedule.every or size),
        }
        for name, batches in asked.items():
            if batches > most:
                yield f"schedule.{name}", f"{who} takes at most {most:,} batches."

    @classmethod
    def most_batches(cls, settings: PolicySettings) -> tuple[int, str]:
        """The limit, and what sets it."""
        return MOST_BATCHES, f"The {settings.type} policy"

    @classmethod
    def dimension(cls, protocol: "Protocol") -> int:
        """How many numbers describe the arms' means."""
        return len(protocol.arms)

    @classmethod
    def smallest_batch(cls, protocol: "Protocol") -> int:
        """A batch that is analysed by itself takes two participants on each arm in use."""
        return 2 * len(protocol.arms)

    @classmethod
    def boundaries(cls, protocol: "Protocol") -> tuple[int, ...]:
        return protocol.schedule.counts(protocol.dimension, protocol.sample_size, protocol.smallest_batch)

    @classmethod
    def looks_only_to_switch(cls, protocol: "Protocol") -> bool:
        """Whether a boundary may pass without a look."""
        return False

    @classmethod
    def analysis_obstacle(cls, protocol: "Protocol") -> str | None:
        """Why the analysis is not valid for this design, if it is not."""
        return size_obstacle(protocol.policy.type, len(protocol.arms), protocol.boundaries)


# By `type`, and then by `rule` with the default first.
POLICIES: Registry[Mapping[str, type[PolicyKind]]] = Registry("armwise.methods.policies.builtin")


def _own_settings() -> dict[str, Setting]:
    kinds = (kind for by_rule in POLICIES.values() for kind in by_rule.values())
    return {name: setting for kind in kinds for name, setting in kind.own_settings.items()}


class _PolicySection(Section):
    def get_attribute(self, settings: Any, name: str, default: Any) -> Any:
        return getattr(settings, name, settings.own.get(name))


def policy_schema() -> Schema:
    own = {name: setting.field for name, setting in _own_settings().items()}

    def build(**given: Any) -> PolicySettings:
        return PolicySettings(own={name: given.pop(name) for name in own if name in given}, **given)

    return _PolicySection.of(
        "PolicySchema",
        build,
        type=Choice(*POLICIES),
        rule=Choice(*dict.fromkeys(rule for by_rule in POLICIES.values() for rule in by_rule)),
        constant=Number(validate=validate.Range(0, min_inclusive=False)),
        risk=Number(validate=validate.Range(0.0001, 0.5)),
        allocation=Choice("equal", "weighted"),
        exponents=Items(Number(validate=validate.Range(0, 20)), 1, MOST_CALIBRATED_LOOKS),
        equal_part=Number(validate=validate.Range(0.03, 1)),
        on_winner=Choice("stop", "continue"),
        **own,
    )
