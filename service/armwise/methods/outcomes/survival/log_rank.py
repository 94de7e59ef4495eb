"""The log-rank score of every pair of arms, inside strata, for many replicates at once.

One sort of a packed key puts each stratum in order of falling time, so that a running count is the risk set.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from armwise.methods.numerics.arrays import Floats, Integers
from armwise.methods.outcomes.sample import Sample

_TICKS_IN_A_DAY = 1024  # times that are closer than this are tied
_ROWS_AT_ONCE = 2**15  # stays in the processor's cache
# Events are grouped by their arm's share of the pair's risk set. Only the score far from 0 feels that.
_GROUPS, _GROUPS_IN_A_SIMULATION = 32, 4


@dataclass(frozen=True)
class RiskTables:
    """Sums over one arm's events while a rival had anyone at risk, by group, arm, rival and replicate."""

    events: Floats
    # Cox's, with Efron's method for ties: the arm's share of the pair's risk set, and its binomial variance.
    expected: Floats
    information: Floats
    variance: Floats  # the log-rank test's, which is hypergeometric
    by_ties: Floats  # by which the log-rank test expects fewer
    # These are over all of the arm's events, from the pair's shares at the start of each stratum.
    permutation_variance: Floats
    third_moment: Floats


def risk_tables(sample: Sample) -> RiskTables:
    assert sample.days is not None
    replicates, size = sample.arm.shape
    groups, step = (
        _GROUPS if replicates == 1 else _GROUPS_IN_A_SIMULATION,
        max(_ROWS_AT_ONCE // max(size, 1), 1),
    )
    sums = np.zeros((7, replicates, sample.arms, sample.arms, groups + 1))
    layout = _Layout(sample)
    for first in range(0, replicates if size else 0, step):
        _add_block(sums[:, first : first + step], layout, layout.sorted_keys(slice(first, first + step)))
    sums[3] += sums[2]
    # The last group has the events at which the rival had nobody left.
    return RiskTables(*np.ascontiguousarray(sums[..., :groups].transpose(0, 4, 2, 3, 1)))


class _Layout:
    """From the highest bits of a key: the stratum, the time counted down, whether it is an event, the arm."""

    def __init__(self, sample: Sample) -> None:
        assert sample.days is not None
        self.sample, self.days = sample, sample.days
        self.arm_bits = (sample.arms - 1).bit_length()
        self.time_bits = int(float(self.days.max(initial=0)) * _TICKS_IN_A_DAY + 2).bit_length()
        self.below_stratum = self.arm_bits + 1 + self.time_bits
        self.type: Any = np.int32 if self.below_stratum + sample.strata.bit_length() < 32 else np.int64

    def sorted_keys(self, rows: slice) -> NDArray[Any]:
        sample = self.sample
        key: NDArray[Any] = (sample.stratum[rows].astype(self.type) + 1) << self.time_bits
        key -= (self.days[rows] * _TICKS_IN_A_DAY).astype(self.type) + 1
        key -= sample.counted[rows]  # so that nobody else is at risk even on day 0
        key <<= 1
        key |= sample.value[rows]
        key <<= self.arm_bits
        key |= sample.arm[rows]
        key.sort(axis=1)
        return key


def _add_block(sums: Floats, layout: _Layout, keys: NDArray[Any]) -> None:
    arms, groups = sums.shape[-2:]
    flat, size = keys.ravel(), keys.shape[1]
    arm_of, stratum_of = flat & ((1 << layout.arm_bits) - 1), flat >> layout.below_stratum
    place = np.flatnonzero(flat & (1 << layout.arm_bits) != 0)
    opens = np.append(True, stratum_of[1:] != stratum_of[:-1])
    opens[::size] = True
    starts = np.flatnonzero(opens)
    events_in = np.diff(np.searchsorted(place, starts), append=len(place))

    # By arm: how many come before each place.
    before = np.zeros((arms, len(flat) + 1), np.int32)
    for each in range(arms):
        np.cumsum(arm_of == each, dtype=np.int32, out=before[each, 1:])
    tied, first, last = _ties(flat[place] >> layout.arm_bits, place, opens)
    through = place + 1
    through[tied] = last + 1
    at_risk = before.take(through, axis=1) - before[:, starts].repeat(events_in, axis=1)
    failed = before.take(last + 1, axis=1) - before.take(first, axis=1)

    # By arm and stratum: those who were at risk of its first event.
    at_first = at_risk[:, events_in.cumsum() - 1] if len(place) else at_risk
    arm = arm_of[place].astype(np.int64)
    by_stratum = arm * len(starts) + np.arange(len(starts)).repeat(events_in)
    index, corner = np.arange(len(place)), ((starts // size * arms).repeat(events_in) + arm) * arms
    own = at_risk.take(arm * len(place) + index)
    each_tie, earlier_on_its_arm = (
        np.arange(len(tied)),
        before[arm[tied], place[tied]] - before[arm[tied], first],
    )
    every, first_strata = np.arange(arms), np.flatnonzero(starts % size == 0)
    for offset in range(1, arms if len(place) else 0):
        rival = arm + offset
        rival -= arms * (rival >= arms)
        both = own + at_risk.take(rival * len(place) + index)
        share = own / both
        spared, plain = both - 1, share[tied]
        n, mine, theirs = both[tied], failed[arm[tied], each_tie], failed[rival[tied], each_tie]
        # Efron's method takes tied events one after another, each time with a part of all of them gone.
        d, gone = mine + theirs, earlier_on_its_arm + theirs * (rival[tied] < arm[tied])
        share[tied], spared[tied] = (own[tied] - gone * mine / d) / (n - gone), n - d
        information, cell = (
            share * (1 - share),
            (corner + rival) * groups + (share * (groups - 1)).astype(np.int64),
        )
        for total, weights in zip(sums, (None, share, information), strict=False):
            total += np.bincount(cell, weights, total.size).reshape(total.shape)
        hypergeometric = plain * (1 - plain) * (n - d) / np.maximum(n - 1, 1)
        np.add.at(sums[3].reshape(-1), cell[tied], hypergeometric - information[tied])
        np.add.at(sums[4].reshape(-1), cell[tied], share[tied] - plain)
        squares = np.bincount(by_stratum, spared / both, at_first.size).reshape(at_first.shape)
        by_replicate = np.add.reduceat(_permuted(squares, at_first, events_in, offset), first_strata, axis=2)
        sums[5:, :, every, (every + offset) % arms, 0] = by_replicate.swapaxes(1, 2)


def _permuted(squares: NDArray[Any], n: NDArray[Any], events: Integers, offset: int) -> Floats:
    """The variance and third moment by arm and stratum, from its events' part in the scores' squares.

    Rare events are skewed as a binomial count is. That has gone by the time that half have had the event.
    """
    other_n = np.roll(n, -offset, axis=0)
    both, rare = np.maximum(n + other_n, 2).astype(float), 1 - 2 * events / np.maximum(n.sum(axis=0), 1)
    variance = squares * n * other_n / (both * (both - 1))
    return np.array([variance, variance * (other_n - n) / both * rare.clip(0)])


def _ties(
    moment: NDArray[Any], place: Integers, opens: NDArray[np.bool_]
) -> tuple[Integers, Integers, Integers]:
    """The events that share their time with another, and the first and last place of each one's group."""
    follows = np.flatnonzero(moment[1:] == moment[:-1]) + 1
    follows = follows[(place[follows] == place[follows - 1] + 1) & ~opens[place[follows]]]
    if not len(follows):
        return follows, follows, follows
    leads = np.append(True, np.diff(follows) > 1)
    first, last = follows[leads] - 1, follows[np.append(leads[1:], True)]
    sizes = last - first + 1
    tied = np.arange(sizes.sum()) + (first - (sizes.cumsum() - sizes)).repeat(sizes)
    return tied, place[first].repeat(sizes), place[last].repeat(sizes)
