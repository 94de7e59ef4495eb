"""How the risk is divided among the looks, and the bound that spends each look's part."""

import math
from bisect import bisect_left
from functools import lru_cache

from armwise.methods.numerics.arrays import Json
from armwise.methods.numerics.crossing import ContinuationDensity, crossed_by_look
from armwise.methods.numerics.rivals import constant_bound
from armwise.methods.policies.interface import LookContext
from armwise.protocol import Protocol

_LOOKS_ASSUMED_WITHOUT_END = 24
_LEAST_WORTH_SPENDING = 1e-12
# Shares that follow the data change when information arrives, which adds up to a tenth to the risk.
_USABLE_WITH_WEIGHTED_SHARES = 0.9
# Of the risk of looks that enrolment is set to outrun. The rest is kept in case it slows down.
_BROUGHT_FORWARD = 0.85
_ENOUGH_BINARY, _ENOUGH_CONTINUOUS = 15, 40


def plan_spending(protocol: Protocol, directions: int | None = None) -> Json:
    """`pair_risk` is the chance that one given rival may ever drop an arm that is as good as it.

    `spent_by_boundary` is the part of that which `planned_bound` has spent by each count boundary.
    `directions` is the number of rivals that count, where a model ties their statistics together.
    """
    schedule, risk, rivals = protocol.schedule, protocol.policy.risk, len(protocol.arms) - 1
    if protocol.policy.allocation == "weighted":
        risk *= _USABLE_WITH_WEIGHTED_SHARES
    planned: tuple[float, ...] = protocol.boundaries[:-1]
    if schedule.by_date:
        # Dates promise no counts. Widely spread looks overlap least, which is the cautious case.
        looks = _LOOKS_ASSUMED_WITHOUT_END if schedule.every_months else len(schedule.at)
        planned = tuple(look**2 for look in range(1, looks + 1))
    if not planned:
        return {"pair_risk": 0.0, "planned_bound": None, "spent_by_boundary": []}
    if directions:
        # Their statistics may even be opposed, so only the sum of their risks is a safe limit.
        bound = constant_bound(planned, 1, risk / directions)
    elif protocol.outcome.binary:
        bound = constant_bound(planned, rivals, risk)
    else:
        # An arm with a small variance meets its rivals almost independently.
        bound = constant_bound(planned, 1, 1 - (1 - risk) ** (1 / rivals))
    spent = crossed_by_look(planned, bound)
    if schedule.by_date:
        return {"pair_risk": spent[-1], "planned_bound": None, "spent_by_boundary": None}
    return {"pair_risk": spent[-1], "planned_bound": bound, "spent_by_boundary": spent}


def spend(protocol: Protocol, constants: Json, so_far: Json, moment: LookContext) -> tuple[float, Json]:
    """This look's bound, infinite if it has nothing to spend, and the new record of spending."""
    allowed = _allowed(protocol, constants, moment) * min(moment.outcomes / _enough(protocol), 1) ** 2
    chance = allowed - so_far.get("spent", 0.0)
    # Risk that is not spent here is left for the next look.
    if moment.outcomes < protocol.smallest_batch or chance < _LEAST_WORTH_SPENDING:
        return math.inf, so_far
    outcomes, bounds = so_far.get("outcomes", []), so_far.get("bounds", [])
    bound = _bound(tuple(outcomes), tuple(bounds), moment.outcomes, chance)
    return bound, {"spent": allowed, "outcomes": [*outcomes, moment.outcomes], "bounds": [*bounds, bound]}


def _enough(protocol: Protocol) -> float:
    """A look on fewer outcomes than this holds risk back."""
    if not protocol.outcome.binary:
        # Fewer may not show the skewness that would mislead a t test.
        return _ENOUGH_CONTINUOUS * protocol.dimension
    # Fewer could hardly reach the bound, so the risk is better kept for a later look, if there is one.
    last_look = max(protocol.boundaries[-2:-1], default=protocol.sample_size / 2)
    return min(_ENOUGH_BINARY * protocol.dimension, last_look)


def _allowed(protocol: Protocol, constants: Json, moment: LookContext) -> float:
    """The pair risk that may have been spent by the end of this look. No outcome's value affects it."""
    schedule = protocol.schedule
    if not schedule.by_date:
        return _allowed_by_counts(protocol.boundaries, constants["spent_by_boundary"], moment)
    dates_passed = 0 if schedule.every_months else moment.boundary / len(schedule.at)
    progress = min(max(moment.enrolled / protocol.sample_size, dates_passed), 1)
    return float(constants["pair_risk"] * math.sqrt(progress))


def _allowed_by_counts(boundaries: tuple[int, ...], spent: list[float], moment: LookContext) -> float:
    """As planned, unless later looks, running as late as this one, would come after enrolment ends."""
    if not spent:
        return 0.0
    look = min(moment.boundary, len(spent)) - 1
    overrun = max(moment.enrolled - boundaries[look], 0)
    last_in_time = max(bisect_left(boundaries, boundaries[-1] - overrun) - 1, look)
    return spent[look] * (1 + _BROUGHT_FORWARD * (spent[-1] / spent[last_in_time] - 1))


@lru_cache(maxsize=4096)
def _bound(earlier: tuple[int, ...], bounds: tuple[float, ...], outcomes: int, chance: float) -> float:
    paths = ContinuationDensity.at_start()
    for information, bound in zip(earlier, bounds, strict=True):
        paths = paths.after(information, bound)
    return paths.bound_spending(outcomes, chance)
