"""How much of the risk may have been spent by each look. It depends on counts and dates, never on results."""

import math
from bisect import bisect_left
from itertools import islice
from typing import NamedTuple

from armwise.methods.numerics.arrays import Json
from armwise.methods.policies.state import LookContext
from armwise.methods.versions import Method
from armwise.protocol import Protocol

_DATES_FORESEEN = 120


class Pace(NamedTuple):
    allowed: float  # of the pair risk, by the end of this look
    is_last: bool = False  # whether enrolment is forecast to end before another look


def pace(protocol: Protocol, method: Method, constants: Json, so_far: Json, look: LookContext) -> Pace:
    if protocol.schedule.by_date:
        return _by_dates(protocol, method, constants["pair_risk"], so_far, look)
    if not (plan := constants["spent_by_boundary"]) or protocol.is_final_look(look.boundary):
        return Pace(0.0)
    if not protocol.schedule.by_enrolment:
        return Pace(plan[look.boundary - 1], look.boundary == len(plan))
    return _by_counts(protocol, method, plan, so_far, look)


def noted(protocol: Protocol, method: Method, look: LookContext) -> Json:
    """What the next look needs of this one, to know how fast enrolment is going."""
    if method.forecasts_last_look and protocol.schedule.by_date:
        return {"boundary": look.boundary, "enrolled": look.enrolled}
    return {}


def _by_counts(
    protocol: Protocol, method: Method, plan: list[float], so_far: Json, look: LookContext
) -> Pace:
    """As planned, unless later looks, running as late as this one, would come after enrolment ends."""
    boundaries, now = protocol.boundaries, min(look.boundary, len(plan)) - 1
    overrun = max(look.enrolled - boundaries[now], 0)
    room: float = boundaries[-1] - overrun
    if method.forecasts_last_look and overrun:
        # A look waits for only `min_outcomes` of its boundary, so a later one overruns by less.
        room = boundaries[now] + (_horizon(protocol, method) - look.enrolled) / protocol.schedule.min_outcomes
    last = min(max(bisect_left(boundaries, room) - 1, now), len(plan) - 1)
    allowed = plan[now] * (1 + method.risk_brought_forward * (plan[-1] / plan[last] - 1))
    if not method.forecasts_last_look:
        return Pace(allowed)
    return Pace(
        _with_part_of_the_rest(allowed, plan[now - 1] if now else 0, plan[now], plan[-1], so_far), last == now
    )


def _by_dates(protocol: Protocol, method: Method, risk: float, so_far: Json, look: LookContext) -> Pace:
    """By the root of the progress toward the end, or toward the last look if enrolment will end first."""
    planned = risk * _part_by(protocol, look.boundary, look.enrolled)
    if "enrolled" not in so_far:
        return Pace(planned, method.forecasts_last_look and planned == risk)
    allowed, is_last = planned, planned == risk
    if last := _last_date_in_time(protocol, method, so_far, look):
        allowed *= 1 + method.risk_brought_forward * (1 / _part_by(protocol, *last) - 1)
        is_last = last[0] == look.boundary
    before = risk * _part_by(protocol, so_far["boundary"], so_far["enrolled"])
    return Pace(_with_part_of_the_rest(allowed, before, planned, risk, so_far), is_last)


def _horizon(protocol: Protocol, method: Method) -> float:
    return method.last_useful_look * protocol.sample_size


def _part_by(protocol: Protocol, boundary: int, enrolled: float) -> float:
    schedule = protocol.schedule
    dates_passed = 0 if schedule.every_months else boundary / len(schedule.at)
    return math.sqrt(min(max(enrolled / protocol.sample_size, dates_passed), 1))


def _last_date_in_time(
    protocol: Protocol, method: Method, previous: Json, look: LookContext
) -> tuple[int, float] | None:
    """Its boundary and enrolment at the rate since the previous look. None unless a date would be missed."""
    dates = list(islice(protocol.schedule.dates(), look.boundary + _DATES_FORESEEN))
    today = dates[look.boundary - 1]
    interval, joined = today - dates[previous["boundary"] - 1], look.enrolled - previous["enrolled"]
    forecast = [look.enrolled + joined * ((date - today) / interval) for date in dates[look.boundary - 1 :]]
    in_time = max(bisect_left(forecast, _horizon(protocol, method)), 1)
    return (look.boundary + in_time - 1, forecast[in_time - 1]) if in_time < len(forecast) else None


def _with_part_of_the_rest(allowed: float, before: float, planned: float, risk: float, so_far: Json) -> float:
    """If enrolment slows after risk was brought forward, the looks share what is left as they would have."""
    spent: float = so_far.get("spent", 0.0)
    if spent <= before or before >= risk:
        return allowed
    return max(allowed, spent + (risk - spent) * (planned - before) / (risk - before))
