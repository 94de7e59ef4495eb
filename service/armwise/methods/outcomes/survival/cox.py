"""Cox's score for a pair of arms, which at a hazard ratio of 1 is the log-rank score."""

from functools import cached_property

import numpy as np

from armwise.methods.numerics.arrays import Floats, Integers, ratio
from armwise.methods.numerics.pairs import pairs_of
from armwise.methods.outcomes.adjustment import Adjustment, Fit
from armwise.methods.outcomes.ratios.comparison import RatioComparison, ScoreAt
from armwise.methods.outcomes.ratios.stages import FARTHEST
from armwise.methods.outcomes.survival.log_rank import RiskTables
from armwise.methods.versions import Method


def compare_times(tables: RiskTables, direction: int, method: Method) -> RatioComparison:
    """`direction` is 1 if more events are better, and otherwise −1."""
    pairs = pairs_of(tables.events.shape[1])
    score, variance, third, surplus = _moments(tables, pairs.first, pairs.second, direction).swapaxes(1, 2)
    variance = variance + cautious_part(surplus, score, variance, method)

    def score_at(value: Floats) -> ScoreAt:
        return CoxScore(tables, (pairs.first, pairs.second), direction, None).at(value)

    return RatioComparison(score, variance, third, tables.events.sum(axis=0).max(axis=1).T, score_at)


def cautious_part(surplus: Floats, score: Floats, variance: Floats, method: Method) -> Floats:
    """What to add to the log-rank variance, so that it is at least the permutation variance.

    It alone is too small where a few participants on one arm all have their events early. A real effect
    widens the gap too, so past the z that chance gives, less and less of it is added.
    """
    return np.asarray(
        np.maximum(surplus, 0) * np.minimum(method.z_by_chance**2 * variance / (score * score + 1e-12), 1)
    )


def _moments(tables: RiskTables, own: Integers, other: Integers, direction: int) -> Floats:
    """The score, its variance and third moment, and how much larger its permutation variance is."""

    def both_ways(part: Floats, sign: int) -> Floats:
        return np.asarray((part[:, own, other] + sign * part[:, other, own]).sum(axis=0))

    score, variance = (
        both_ways(tables.events, -1) - both_ways(tables.expected - tables.by_ties, -1),
        both_ways(tables.variance, 1),
    )
    third, permuted = both_ways(tables.third_moment, -1), both_ways(tables.permutation_variance, 1)
    return np.array([direction * score, variance, direction * third, permuted - variance])


class CoxScore:
    """One side of each pair against the other, from everything seen by one look, and adjusted by its fit."""

    def __init__(
        self, tables: RiskTables, sides: tuple[Integers, Integers], direction: int, fit: Fit | None
    ) -> None:
        self._tables, self._sides, self._direction = tables, sides, direction
        self.adjustment = Adjustment(np.zeros(1), np.ones(1), np.zeros(1))
        if fit:
            self.adjustment = fit.adjustment(fit.pair_weights(*sides), *sides)
        score, variance, third, surplus = _moments(tables, *sides, direction)
        shift, multiple, _ = self.adjustment
        self.moments = np.array(
            [score - shift, variance * multiple, third * multiple**1.5, surplus * multiple]
        )
        self._latest: tuple[Floats, ScoreAt] | None = None
        own, theirs = self._by_side(tables.events).reshape(2, -1, *score.shape).sum(axis=1)
        self.reference_part = (own + 0.5) / (own + theirs + 1)

    @cached_property
    def events(self) -> Floats:
        """Those that the log-rank test expects on the first side, and the pair's while both were at risk."""
        tables, (own, other) = self._tables, self._sides
        seen, expected = tables.events.sum(axis=0), (tables.expected - tables.by_ties).sum(axis=0)
        theirs = seen[other, own]
        return np.array([expected[own, other] + theirs - expected[other, own], seen[own, other] + theirs])

    def _by_side(self, part: Floats) -> Floats:
        own, other = self._sides
        return np.concatenate([part[:, own, other], part[:, other, own]])

    @cached_property
    def _groups(self) -> tuple[Floats, ...]:
        """Each group of events as one binomial, with their number, their mean share and their information."""
        tables = self._tables
        events, expected, information = map(
            self._by_side, (tables.events, tables.expected, tables.information)
        )
        share = np.where(events > 0, ratio(expected, events), 0.5)
        spread, side = (
            share * (1 - share),
            np.repeat([1, -1], len(events) // 2)[:, None, None] * self._direction,
        )
        return (
            side * events,
            share / (1 - share),
            side * ratio(information, events * spread),
            information / spread,
        )

    def at(self, value: Floats) -> ScoreAt:
        """Several stages ask for the same value in turn."""
        if self._latest is None or self._latest[0] is not value:
            self._latest = value, self._worked_out(value)
        return self._latest[1]

    def _worked_out(self, value: Floats) -> ScoreAt:
        events, odds, stretch, information = self._groups
        rest = 1 / (1 + odds * np.exp(stretch * np.clip(value, -FARTHEST, FARTHEST)))
        shift, multiple, _ = self.adjustment.at_ratio(value)
        slope = (information * rest * (1 - rest)).sum(axis=0)
        return ScoreAt((events * rest).sum(axis=0) - shift, slope, slope * multiple)
