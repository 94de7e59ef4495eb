"""The features that arms' doses and factors stand for."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from statistics import median

from armwise.protocol.arms import MOST_FEATURES, Arm, description_problems
from armwise.protocol.fields import Problems, suggestion
from armwise.protocol.policy import PolicySettings

Column = list[float]  # one feature of every arm


def feature_columns(arms: Sequence[Arm], policy: PolicySettings) -> list[Column]:
    """The given features, then the dose terms, the factors and their interactions. There is no intercept."""
    given = [list(column) for column in zip(*(arm.features for arm in arms), strict=True)]
    effects = _main_effects(arms, policy)
    columns = [*given, *(column for effect in effects.values() for column in effect)]
    for pair in policy.own.get("interactions", ()):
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
    ed50 = policy.own.get("ed50") or median(active)
    terms: dict[str, Callable[[float], float]] = {
        "linear": lambda dose: dose / max(active),
        "quadratic": lambda dose: (dose / max(active)) ** 2,
        "log": lambda dose: math.log(dose + min(active)) - math.log(min(active)),
        "emax": lambda dose: dose / (ed50 + dose),
    }
    return (list(map(terms[term], doses)) for term in policy.own.get("dose_terms", ("linear", "emax")))


def _idle_settings(arm: Arm, policy: PolicySettings) -> Problems:
    for name in ("dose_terms", "ed50"):
        if name in policy.own and arm.dose is None:
            yield f"policy.{name}", "Give each arm its `dose`, or remove this."
    known = [*arm.factors, *(() if arm.dose is None else ("dose",))]
    for name in dict.fromkeys(name for pair in policy.own.get("interactions", ()) for name in pair):
        if name not in known:
            yield (
                "policy.interactions",
                f"{name!r} is not one of the arms' factors. {suggestion(name, known)}",
            )


def feature_problems(arms: Sequence[Arm], policy: PolicySettings) -> Problems:
    """Paths start at the protocol."""
    idle = list(_idle_settings(arms[0], policy))
    yield from idle
    if idle or any(description_problems(arms)):
        return
    effects = _main_effects(arms, policy)
    count = len(arms[0].features) + sum(map(len, effects.values()))
    count += sum(len(effects[one]) * len(effects[other]) for one, other in policy.own.get("interactions", ()))
    if count > MOST_FEATURES:
        yield "arms", f"These arms have {count:,} features, and may have at most {MOST_FEATURES}."
    elif all(len(set(column)) == 1 for column in feature_columns(arms, policy)):
        yield "arms", "g_optimal needs to tell the arms apart. Give each its `dose`, `factors` or `features`."
