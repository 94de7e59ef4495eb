"""What a protocol may say of the Bayesian policy, and what it must not."""

from collections.abc import Mapping
from typing import Any

from marshmallow import ValidationError, fields, validate

from armwise.protocol import PolicySettings, Protocol
from armwise.protocol.fields import Choice, Flag, Items, Named, Number, Problems, suggestion
from armwise.protocol.policy_kind import Setting

MOST_ARMS = 30
LIMITS = ("min_share", "max_share", "control_share")
THRESHOLDS = ("superiority", "inferiority", "equivalence", "futility")


class _Either(fields.Field[Any]):
    """A number, or what `other` reads if the value is of the JSON type `other_type`."""

    def __init__(self, number: Number, other_type: str, other: fields.Field[Any]) -> None:
        super().__init__(metadata={"type": ["number", other_type], "items": {"type": "number"}})
        self._number, self._other = number, other
        self._types = {"array": (list, tuple), "object": (Mapping,), "string": (str,)}[other_type]

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        read = (self._other if isinstance(value, self._types) else self._number).deserialize(value)
        if read == {}:
            raise ValidationError("Name at least one arm, or remove this.")
        return read

    def _serialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        return list(value) if isinstance(value, tuple) else value


def _by_look(least: float, most: float) -> _Either:
    chance = Number(validate=validate.Range(least, most))
    return _Either(chance, "array", Items(chance, 1, 100))


def _by_arm(least: float) -> _Either:
    share = Number(validate=validate.Range(least, 1))
    return _Either(share, "object", Named(share, MOST_ARMS))


_FIELDS: dict[str, fields.Field[Any]] = {
    "superiority": _by_look(0.5, 1),
    "inferiority": _by_look(0, 0.5),
    "versus": Choice("all", "control"),
    "equivalence": _by_look(0.5, 1),
    "equivalence_difference": Number(validate=validate.Range(0, min_inclusive=False)),
    "futility": _by_look(0.5, 1),
    "futility_difference": Number(validate=validate.Range(0, min_inclusive=False)),
    "min_share": _by_arm(0),
    "max_share": _by_arm(0.01),
    "rescale_limits": Flag(),
    "control_share": _Either(
        Number(validate=validate.Range(0.05, 0.95)), "string", Choice("ratio", "square_root", "match")
    ),
    "priors": Named(Named(Number(), 2), MOST_ARMS),
}
SETTINGS = {name: Setting(field, "Only the bayesian policy has this.") for name, field in _FIELDS.items()}


def by_look(settings: PolicySettings, name: str) -> tuple[float, ...]:
    given = settings.own.get(name, ())
    return given if isinstance(given, tuple) else (given,)


def threshold(settings: PolicySettings, name: str, boundary: int) -> float | None:
    """For the look at a boundary, counted from 1. The last of a list repeats, and 0 or 1 is no rule."""
    listed = by_look(settings, name)
    found = listed[min(boundary, len(listed)) - 1] if listed else 0
    return found if 0 < found < 1 else None


def limits(protocol: Protocol, name: str, otherwise: float) -> list[float]:
    """`min_share` or `max_share` by arm."""
    given = protocol.policy.own.get(name, otherwise)
    return [given.get(id, otherwise) if isinstance(given, Mapping) else given for id in protocol.arm_ids]


def versus_control(settings: PolicySettings) -> bool:
    return bool(settings.own.get("versus") == "control")


def setting_problems(settings: PolicySettings) -> Problems:
    """Paths start at `policy`."""
    own = settings.own
    for rule in ("equivalence", "futility"):
        if rule in own and f"{rule}_difference" not in own:
            yield f"{rule}_difference", f"Required with `{rule}`: the least difference that matters."
        if rule not in own and f"{rule}_difference" in own:
            yield rule, f"Required with `{rule}_difference`: the chance at which the rule acts."
    if own.get("rescale_limits") and not own.keys() & {"min_share", "max_share"}:
        yield "rescale_limits", "There is no `min_share` or `max_share` to rescale. Remove this."
    if "versus" in own and not own.keys() & {"superiority", "inferiority"}:
        yield "versus", "This applies to `superiority` and `inferiority`. Give one of them, or remove this."


def conflicts(protocol: Protocol) -> Problems:
    """Paths start at the protocol."""
    settings, arms = protocol.policy, len(protocol.arms)
    if arms > MOST_ARMS:
        yield "arms", f"The bayesian policy takes at most {MOST_ARMS} arms."
    if protocol.control is None:
        for name, asked in (
            ("versus", versus_control(settings)),
            ("control_share", "control_share" in settings.own),
        ):
            if asked:
                yield f"policy.{name}", "This needs a control. Name the `control`, or remove this."
    if not versus_control(settings) and max(by_look(settings, "inferiority"), default=0) >= 1 / arms:
        yield "policy.inferiority", f"Must be below 1/{arms}, which is each arm's chance if all are alike."
    if protocol.randomising.method != "urn":
        for name in sorted(settings.own.keys() & LIMITS):
            yield (
                f"policy.{name}",
                "Only the urn can follow this. Use it, or give `arms[].ratio`.",
            )
    schedule = protocol.schedule
    analyses = len(schedule.at) + 1 if schedule.by_date else len(protocol.boundaries)
    for name in THRESHOLDS:
        if len(by_look(settings, name)) > analyses and not schedule.every_months:
            yield f"policy.{name}", f"Give at most {analyses}: one for each look, and one for the end."
    for name in ("min_share", "max_share", "priors"):
        for id in given if isinstance(given := settings.own.get(name), Mapping) else ():
            if id not in protocol.arm_ids:
                yield f"policy.{name}", f"{id!r} is not an arm's id. {suggestion(id, protocol.arm_ids)}"
            elif id == protocol.control and name != "priors" and "control_share" in settings.own:
                yield f"policy.{name}", "`control_share` sets the control's share. Leave the control out."
