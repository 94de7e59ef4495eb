"""Each arm's chance of success at the end, from its result so far. It decides nothing."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import ndtr

from armwise.methods.analysis.efficacy import Spending, spending_bounds
from armwise.methods.analysis.monitoring import measuring_arm, outcomes_expected, planned_information
from armwise.methods.numerics.dunnett import level_for_each
from armwise.methods.outcomes.counted import Counted
from armwise.methods.versions import Method
from armwise.protocol import Protocol
from armwise.trial.analysis.conclusion import Analyst
from armwise.trial.analysis.findings import ArmResult
from armwise.trial.analysis.stages import Staging
from armwise.trial.roster import Roster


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
    protocol: Protocol,
    arms: Sequence[ArmResult],
    roster: Roster,
    counted: Counted,
    shares: Sequence[float],
    places_left: int,
    reached: tuple[float, ...],
) -> Iterator[Outlook]:
    """Of the arms that have a share, if those shares were kept to the end. `reached` is by stage."""
    control = protocol.control_index
    assert control is not None
    ahead = _outcomes_ahead(protocol, roster, counted, np.array(shares), places_left)
    for arm in arms:
        index = protocol.arm_ids.index(arm.id)
        if arm.statistic is None or not (shares[index] and ahead[index] and ahead[control] and arm.control_n):
            continue
        so_far = _information(arm.n, arm.control_n)
        if protocol.outcome.timed:  # Schoenfeld's, with the pair's events split as its participants are
            so_far *= (
                counted.outcomes_on(index) / arm.n + counted.outcomes_on(control) / _on(counted, control)
            ) / 2
        fraction = so_far / (so_far + _information(ahead[index], ahead[control]))
        if 0 < fraction < 1:
            z, bound = arm.statistic, _last_bound(protocol, index, reached)
            chances = (conditional_power(z, fraction, bound, drift) for drift in (z / math.sqrt(fraction), 0))
            yield Outlook(arm.id, z, fraction, bound, *chances)


def _on(counted: Counted, arm: int) -> int:
    return int(np.count_nonzero(counted.arm == arm))


def _information(one: float, other: float) -> float:
    return one * other / (one + other)


def _outcomes_ahead(
    protocol: Protocol, roster: Roster, counted: Counted, shares: np.ndarray, places_left: int
) -> list[float]:
    """By arm. For a time to event they are events, which are shared as the participants will have been."""
    arms, measuring = len(shares), measuring_arm(protocol)
    enrolled = np.bincount(roster.arm[roster.randomised], minlength=arms)
    if measuring is not None and not protocol.outcome.timed and shares[measuring]:
        wanted = max(outcomes_expected(protocol) - enrolled[measuring], 0)
        places_left = min(places_left, wanted / shares[measuring])
    coming = shares * places_left
    for arm, added in protocol.added_arms.items():
        coming[arm] = min(coming[arm], max((added.sample_size or math.inf) - enrolled[arm], 0))
    if protocol.outcome.timed:
        part = (enrolled + coming) / (enrolled + coming)[
            slice(None) if measuring is None else measuring
        ].sum()
        return [*(part * max(outcomes_expected(protocol) - counted.outcomes_on(measuring), 0))]
    awaited = roster.randomised & ~(roster.has("missing") | roster.has("withdrawn"))
    return [
        *(
            np.bincount(roster.arm[awaited], minlength=arms)
            - np.bincount(counted.arm, minlength=arms)
            + coming
        )
    ]


def _last_bound(protocol: Protocol, arm: int, reached: tuple[float, ...]) -> float:
    """Before any other arm has passed its alpha on. Several arms share it as under equal ratios (Dunnett)."""
    settings, added = protocol.analysis, protocol.added_arms.get(arm)
    if settings.efficacy and not added:
        return settings.efficacy[-1] or math.inf
    family = 1 if settings.pairwise else len(protocol.registered.arms) - 1
    alpha = added.alpha if added else level_for_each(settings.alpha, family, 0.5)
    spending = "obrien_fleming" if settings.efficacy else settings.spending
    return spending_bounds(Spending(spending, alpha), planned_information(protocol, reached))[-1]
