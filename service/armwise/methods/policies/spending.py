"""How the risk is divided among the looks, and the bound that spends each look's part."""

import math
from functools import lru_cache

from armwise.methods.numerics.arrays import Json
from armwise.methods.numerics.crossing import ContinuationDensity, crossed_by_look
from armwise.methods.numerics.rivals import constant_bound
from armwise.methods.outcomes.interface import steering_kind
from armwise.methods.policies.pacing import noted, pace
from armwise.methods.policies.state import LookContext
from armwise.methods.versions import Method
from armwise.protocol import Protocol

_LEAST_WORTH_SPENDING = 1e-12


def plan_spending(protocol: Protocol, method: Method, directions: int | None = None) -> Json:
    """`pair_risk` is the chance that one given rival may ever drop an arm that is as good as it.

    `spent_by_boundary` is the part of that which `planned_bound` has spent by each count boundary.
    `directions` is the number of rivals that count, where a model ties their statistics together.
    """
    schedule, risk, rivals = protocol.schedule, _usable_risk(protocol, method), len(protocol.arms) - 1
    planned: tuple[float, ...] = protocol.boundaries[:-1]
    if schedule.by_date:
        # Dates promise no counts. Widely spread looks overlap least, which is the cautious case.
        looks = method.looks_assumed_without_end if schedule.every_months else len(schedule.at)
        planned = tuple(look**2 for look in range(1, looks + 1))
    if not planned:
        return {"pair_risk": 0.0, "planned_bound": None, "spent_by_boundary": []}
    if directions:
        # Their statistics may even be opposed, so only the sum of their risks is a safe limit.
        bound = constant_bound(planned, 1, risk / directions)
    elif steering_kind(protocol).fixed_dispersion and not _outnumbers_a_rival(protocol):
        bound = constant_bound(planned, rivals, risk)
    else:
        # An arm with a small variance, or a large share, meets its rivals almost independently.
        bound = constant_bound(planned, 1, 1 - (1 - risk) ** (1 / rivals))
    spent = crossed_by_look(planned, bound)
    if schedule.by_date:
        return {"pair_risk": spent[-1], "planned_bound": None, "spent_by_boundary": None}
    return {"pair_risk": spent[-1], "planned_bound": bound, "spent_by_boundary": spent}


def _outnumbers_a_rival(protocol: Protocol) -> bool:
    """Of any arm that can be dropped. If none does, its rivals' leads are correlated by at least ½."""
    ratios = protocol.ratios
    return any(ratio > min(ratios) for arm, ratio in enumerate(ratios) if arm != protocol.control_index)


def spend(
    protocol: Protocol, method: Method, constants: Json, so_far: Json, context: LookContext
) -> tuple[float, Json]:
    """This look's bound, infinite if it has nothing to spend, and the new record of spending."""
    kind = steering_kind(protocol)
    allowed, is_last = pace(protocol, method, constants, so_far, context)
    # Where the mean decides the spread, a small look holds risk back only for the sake of a later one.
    if not (is_last and kind.fixed_dispersion):
        allowed *= min(context.outcomes / kind.comparison_type.enough_outcomes(protocol, method), 1) ** 2
    chance, record = allowed - so_far.get("spent", 0.0), so_far | noted(protocol, method, context)
    # Risk that is not spent here is left for the next look.
    if context.outcomes < protocol.smallest_batch or chance < _LEAST_WORTH_SPENDING:
        return math.inf, record
    outcomes, bounds, information = so_far.get("outcomes", []), so_far.get("bounds", []), context.outcomes
    if context.platform:
        # Its rivals no longer meet an arm on the same participants, so they share the risk (Bonferroni).
        arms, information = context.platform
        chance *= min(_usable_risk(protocol, method) / (constants["pair_risk"] * (arms - 1)), 1)
        # The newest arm's looks overlap least, so a bound that allows for only that overlap suits every pair.
        if arms != so_far.get("arms", len(protocol.registered.arms)):
            outcomes, bounds, record = [], [], record | {"arms": arms}
    bound = _bound(tuple(outcomes), tuple(bounds), information, chance)
    return bound, record | {
        "spent": allowed,
        "outcomes": [*outcomes, information],
        "bounds": [*bounds, bound],
    }


def _usable_risk(protocol: Protocol, method: Method) -> float:
    weighted = protocol.policy.allocation == "weighted"
    return protocol.policy.risk * (method.risk_usable_with_weighted_shares if weighted else 1)


@lru_cache(maxsize=4096)
def _bound(earlier: tuple[int, ...], bounds: tuple[float, ...], outcomes: int, chance: float) -> float:
    paths = ContinuationDensity.at_start()
    for information, bound in zip(earlier, bounds, strict=True):
        paths = paths.after(information, bound)
    return paths.bound_spending(outcomes, chance)
