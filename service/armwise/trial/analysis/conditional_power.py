"""Each arm's chance of success at the end, from its result so far. It decides nothing."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import islice, takewhile
from typing import NamedTuple

import numpy as np
from scipy.special import ndtr

from armwise.methods.analysis.efficacy import Spending
from armwise.methods.analysis.monitoring import (
    End,
    Monitoring,
    measuring_arm,
    outcomes_expected,
    planned_in_advance,
    planned_information,
)
from armwise.methods.numerics.arrays import Flags, Floats
from armwise.methods.numerics.dunnett import level_for_each
from armwise.methods.outcomes.counted import Counted
from armwise.methods.versions import Method
from armwise.protocol import Protocol
from armwise.trial.analysis.conclusion import Analyst
from armwise.trial.analysis.findings import ArmResult
from armwise.trial.analysis.stages import Staging
from armwise.trial.roster import Roster, to_microseconds

_MOST_LOOKS_AHEAD = 50  # more change the last bound by next to nothing


class Standing(NamedTuple):
    """A trial at a review or a look."""

    roster: Roster
    counted: Counted
    as_of: datetime
    shares: Floats
    places_left: int
    reached: tuple[float, ...]  # by stage
    boundaries_passed: int


class Outlook(NamedTuple):
    id: str
    z: float
    fraction: float  # of the information that the comparison is expected to end with
    bound: float
    on_trend: float
    with_no_effect: float


def conditional_power(z: float, fraction: float, bound: float, drift: float) -> float:
    """Lan and Wittes's B-value. `drift` is the z that a whole trial would be expected to give."""
    return float(ndtr((z * math.sqrt(fraction) + drift * (1 - fraction) - bound) / math.sqrt(1 - fraction)))


def results_so_far(protocol: Protocol, method: Method, counted: Counted) -> list[ArmResult]:
    """All that counts, as one stage. Arms are still compared only among those randomised together."""
    staging, everyone = Staging().closing(None, 1.0, counted, []), np.ones(len(protocol.arms), bool)
    return Analyst(protocol, method, staging, everyone, 0).conclude_briefly(counted).arms


def outlooks(
    protocol: Protocol, method: Method, arms: Sequence[ArmResult], now: Standing
) -> Iterator[Outlook]:
    """Of the arms that have a share, if those shares were kept to the end."""
    control, roster, counted = protocol.control_index, now.roster, now.counted
    assert control is not None
    places = _places_to_fill(protocol, now)
    looks = _looks_expected(protocol, now, places)
    for arm in arms:
        index = protocol.arm_ids.index(arm.id)
        if arm.statistic is None or not (now.shares[index] and arm.control_n):
            continue
        concurrent = roster.randomised & np.isin(roster.stratum, roster.stratum[roster.arm == index])
        sides = [concurrent & (roster.arm == each) for each in (index, control)]
        coming = now.shares[[index, control]] * min(places, _places_until_full(protocol, now, index))
        ahead = _outcomes_ahead(protocol, now, places, concurrent, sides, coming)
        so_far = _information(arm.n, arm.control_n)
        if protocol.outcome.timed:  # Schoenfeld's, with the pair's events split as its participants are
            so_far *= sum(counted.event[side[counted.sequence - 1]].mean() for side in sides) / 2
        if so_far and ahead.all():
            fraction = float(so_far / (so_far + _information(*ahead)))
            z, bound = arm.statistic, _last_bound(protocol, method, index, looks)
            chances = (conditional_power(z, fraction, bound, drift) for drift in (z / math.sqrt(fraction), 0))
            yield Outlook(arm.id, z, fraction, bound, *chances)


def _information(one: float, other: float) -> float:
    return one * other / (one + other)


def _enrolled_on(roster: Roster, arm: int) -> int:
    return int(np.count_nonzero(roster.randomised & (roster.arm == arm)))


def _places_to_fill(protocol: Protocol, now: Standing) -> float:
    """Fewer than are left, if a count of the control's participants will end enrolment first."""
    measuring = measuring_arm(protocol)
    if measuring is None or protocol.outcome.timed or not now.shares[measuring]:
        return now.places_left
    wanted = max(outcomes_expected(protocol) - _enrolled_on(now.roster, measuring), 0)
    return min(now.places_left, float(wanted / now.shares[measuring]))


def _places_until_full(protocol: Protocol, now: Standing, arm: int) -> float:
    """Of the trial's. Controls who come after an arm has filled add nothing to its comparison."""
    if not ((added := protocol.added_arms.get(arm)) and added.sample_size):
        return math.inf
    return float(max(added.sample_size - _enrolled_on(now.roster, arm), 0) / now.shares[arm])


def _outcomes_ahead(
    protocol: Protocol,
    now: Standing,
    places: float,
    concurrent: Flags,
    sides: Sequence[Flags],
    coming: Floats,
) -> Floats:
    """On each side of a comparison. Events are shared by who is at risk, now or later, and at what rate."""
    roster, counted, measuring = now.roster, now.counted, measuring_arm(protocol)
    awaited = roster.randomised & ~(roster.has("missing") | roster.has("withdrawn"))
    if counted.days is None:
        awaited[counted.sequence - 1] = False
    else:
        settled = counted.event | (counted.days >= protocol.outcome.follow_up_days)
        awaited[counted.sequence[settled] - 1] = False
    ahead: Floats = coming + [np.count_nonzero(awaited & side) for side in sides]
    if not protocol.outcome.timed:
        return ahead
    measured = roster.randomised if measuring is None else roster.arm == measuring
    at_risk = int(np.count_nonzero(awaited & measured)) + places * (
        1 if measuring is None else now.shares[measuring]
    )
    events = max(outcomes_expected(protocol) - counted.outcomes_on(measuring), 0)
    pair, whole = (_hazard(counted, each) for each in (sides[0] | sides[1], measured & concurrent))
    return ahead * (pair / whole if whole else 1) * events / max(float(at_risk), 1)


def _hazard(counted: Counted, among: Flags) -> float:
    own = counted.among(among[counted.sequence - 1])
    assert own.days is not None
    return own.outcomes / max(float(own.days.sum()), 1)


def _looks_expected(protocol: Protocol, now: Standing, places: float) -> tuple[float, ...]:
    """The information of every stage, past and to come. Each look that is still ahead will spend alpha.

    Where the schedule does not say how much it will have, that is taken to grow evenly from now to the end.
    """
    *_, last = planned = planned_information(protocol, now.reached)
    if planned_in_advance(protocol):
        end = (len(now.roster) + now.places_left) / protocol.sample_size
        if max(now.reached, default=0) < end < last:  # a cut has removed the later looks
            return *(each for each in planned if each < end), end
        return planned
    so_far = max(
        (now.counted.outcomes_on(measuring_arm(protocol)) / outcomes_expected(protocol), *now.reached)
    )
    ahead = (so_far + (last - so_far) * part for part in _parts_of_the_way(protocol, now, places))
    return tuple(sorted({*planned, *(each for each in ahead if 0 < each < last)}))


def _parts_of_the_way(protocol: Protocol, now: Standing, places: float) -> list[float]:
    """From now to the end, for each look ahead. Enrolment is taken to keep its pace."""
    schedule, roster = protocol.schedule, now.roster
    looks: Iterator[int] = iter(protocol.boundaries[:-1])
    control = protocol.control_index if schedule.on_the_control else None
    if schedule.by_date:
        looks, here = map(to_microseconds, schedule.dates()), to_microseconds(now.as_of)
        way = float(here - roster.assigned_at[0]) * places / len(roster)
    elif schedule.by_events:
        steering = roster.for_outcome(protocol.steering_index).counted(protocol.steering_outcome, now.as_of)
        here = steering.outcomes_on(control)
        # An early outcome's counts do not say when the end comes, so it is taken to be one more step on.
        steps = len(protocol.boundaries)
        early_end = max(protocol.boundaries[:-1], default=0) * steps / max(steps - 1, 1)
        way = (early_end if protocol.early_outcome else protocol.boundaries[-1]) - here
    elif control is None:
        here, way = len(roster), places
    else:
        here = _enrolled_on(roster, control)
        way = min(places * now.shares[control], protocol.boundaries[-1] - here)
    ahead = islice(looks, now.boundaries_passed, now.boundaries_passed + _MOST_LOOKS_AHEAD)
    return [max(at - here, 0) / way for at in takewhile(lambda at: way > 0 and at - here < way, ahead)]


def _last_bound(protocol: Protocol, method: Method, arm: int, looks: tuple[float, ...]) -> float:
    """Before any other arm has passed its alpha on. Several arms share it as under equal ratios (Dunnett)."""
    settings, added = protocol.analysis, protocol.added_arms.get(arm)
    if settings.efficacy and not added:
        return settings.efficacy[-1] or math.inf
    if added:  # it meets only the looks that come while it is open
        own = ((look * protocol.sample_size - added.after) / added.span for look in looks[:-1])
        looks = (*(each for each in own if 0 < each < 1), 1.0)
    family = 1 if settings.pairwise else len(protocol.registered.arms) - 1
    alpha = added.alpha if added else level_for_each(settings.alpha, family, 0.5)
    spending = Spending("obrien_fleming" if settings.efficacy else settings.spending, alpha)
    monitoring = replace(Monitoring.of(protocol, method, looks, End.BLIND), planned=looks)
    return float(monitoring.bounds(spending)[-1])
