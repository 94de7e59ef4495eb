"""A trial's arms, and the features that their doses and factors stand for."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from statistics import median

from marshmallow import validate

from armwise.protocol.fields import Items, Label, Named, Number, Problems, Section, Text, suggestion
from armwise.protocol.policy import PolicySettings

MOST_FEATURES = 50
Column = list[float]  # one feature of every arm


@dataclass(frozen=True)
class Arm:
    id: str
    name: str = ""
    features: tuple[float, ...] = ()
    dose: float | None = None
    factors: Mapping[str, str] = field(default_factory=dict, hash=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", self.name or self.id)

    def problems(self) -> Problems:
        return ()


class ArmSchema(Section):
    model = Arm

    id = Label(required=True)
    name = Text(200)
    features = Items(Number(), 1, MOST_FEATURES)
    dose = Number(validate=validate.Range(0))
    factors = Named(Label(), 20)


def feature_columns(arms: Sequence[Arm], policy: PolicySettings) -> list[Column]:
    """The given features, then the dose terms, the factors and their interactions. There is no intercept."""
    given = [list(column) for column in zip(*(arm.features for arm in arms), strict=True)]
    effects = _main_effects(arms, policy)
    columns = [*given, *(column for effect in effects.values() for column in effect)]
    for pair in policy.interactions:
        for one, other in product(*(effects[name] for name in pair)):
            columns.append([a * b for a, b in zip(one, other, strict=True)])
    return columns


def _main_effects(arms: Sequence[Arm], policy: PolicySettings) -> dict[str, list[Column]]:
    effects = {}
    if doses := [arm.dose for arm in arms if arm.dose is not None]:
        effects["dose"] = list(_dose_columns(doses, policy))
    for name in sorted(arms[0].factors):
        levels = sorted({arm.factors[name] for arm in arms})
        effects[name] = [[float(arm.factors[name] == level) for arm in arms] for level in levels[1:]]
    return effects


def _dose_columns(doses: list[float], policy: PolicySettings) -> Iterator[Column]:
    active = [dose for dose in doses if dose] or [1.0]
    ed50 = policy.ed50 or median(active)
    terms: dict[str, Callable[[float], float]] = {
        "linear": lambda dose: dose / max(active),
        "quadratic": lambda dose: (dose / max(active)) ** 2,
        "log": lambda dose: math.log(dose + min(active)) - math.log(min(active)),
        "emax": lambda dose: dose / (ed50 + dose),
    }
    return (list(map(terms[term], doses)) for term in policy.dose_terms or ("linear", "emax"))


def description_problems(arms: Sequence[Arm], policy: PolicySettings) -> Problems:
    """Paths start at the protocol."""
    unlike = [*_unlike(arms), *_idle_settings(arms[0], policy)]
    yield from unlike
    if unlike or policy.type != "g_optimal":
        return
    effects = _main_effects(arms, policy)
    count = len(arms[0].features) + sum(map(len, effects.values()))
    count += sum(len(effects[one]) * len(effects[other]) for one, other in policy.interactions)
    if count > MOST_FEATURES:
        yield "arms", f"These arms have {count:,} features, and may have at most {MOST_FEATURES}."
    elif all(len(set(column)) == 1 for column in feature_columns(arms, policy)):
        yield "arms", "g_optimal needs to tell the arms apart. Give each its `dose`, `factors` or `features`."


def _unlike(arms: Sequence[Arm]) -> Problems:
    first = arms[0]
    alike: dict[str, tuple[Callable[[Arm], object], str]] = {
        "features": (lambda arm: len(arm.features), "the same number of features"),
        "dose": (lambda arm: arm.dose is None, "a dose, with 0 for a placebo, or none"),
        "factors": (lambda arm: set(arm.factors), "a level of each factor"),
    }
    for name, (shape, advice) in alike.items():
        if other := next((arm for arm in arms if shape(arm) != shape(first)), None):
            yield "arms", f"{first.id!r} and {other.id!r} differ in `{name}`. Give every arm {advice}."
    if first.dose is not None and "dose" in first.factors:
        yield "arms", "A factor cannot be called 'dose' where arms have a `dose`. Rename it."


def _idle_settings(arm: Arm, policy: PolicySettings) -> Problems:
    for name in ("dose_terms", "ed50"):
        if getattr(policy, name) and arm.dose is None:
            yield f"policy.{name}", "Give each arm its `dose`, or remove this."
    known = [*arm.factors, *(() if arm.dose is None else ("dose",))]
    for name in dict.fromkeys(name for pair in policy.interactions for name in pair):
        if name not in known:
            yield (
                "policy.interactions",
                f"{name!r} is not one of the arms' factors. {suggestion(name, known)}",
            )
