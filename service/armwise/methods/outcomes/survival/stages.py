"""A time to event's stages, which are the increments of the log-rank score from one look to the next."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self, cast

import numpy as np

from armwise.methods.numerics.arrays import Flags, Floats, Integers, ratio
from armwise.methods.numerics.pairs import pairs_of
from armwise.methods.outcomes.adjustment import Adjustment, Fit
from armwise.methods.outcomes.ratios.comparison import RatioComparison
from armwise.methods.outcomes.ratios.stages import FARTHEST, RatioContrast, RatioStage, ScoreAt
from armwise.methods.outcomes.stages import Contrast
from armwise.methods.outcomes.survival.log_rank import RiskTables

_NOTHING_NEW = 1e-9  # of variance


def compare_times(tables: RiskTables, direction: int) -> RatioComparison:
    """`direction` is 1 if more events are better, and otherwise −1."""
    pairs = pairs_of(tables.events.shape[1])
    score, variance, third = _moments(tables, pairs.first, pairs.second, direction)
    return RatioComparison(score.T, variance.T, third.T, tables.events.sum(axis=0).max(axis=1).T)


def _moments(tables: RiskTables, own: Integers, other: Integers, direction: int) -> Floats:
    def both_ways(part: Floats, sign: int) -> Floats:
        return np.asarray((part[:, own, other] + sign * part[:, other, own]).sum(axis=0))

    score = both_ways(tables.events, -1) - both_ways(tables.expected, -1)
    return np.array(
        [direction * score, both_ways(tables.variance, 1), direction * both_ways(tables.third_moment, -1)]
    )


class CoxScore:
    """Each other arm against the reference, from everything seen by one look, and adjusted by its fit."""

    def __init__(self, tables: RiskTables, reference: int, direction: int, fit: Fit | None) -> None:
        self.others, self.fit = np.delete(np.arange(tables.events.shape[1]), reference), fit
        sides = self.others, np.array([reference])
        self._tables, self._sides, self._direction = tables, sides, direction
        self.adjustment = Adjustment(np.zeros(1), np.ones(1), np.zeros(1))
        if fit:
            self.adjustment = fit.adjustment(fit.pair_weights(*sides), *sides)
        score, self.plain_variance, third = _moments(tables, *sides, direction)
        multiple = self.adjustment.variance
        self.moments = np.array(
            [score - self.adjustment.shift, self.plain_variance * multiple, third * multiple**1.5]
        )
        own, theirs = self._by_side(tables.events).reshape(2, -1, *score.shape).sum(axis=1)
        self.reference_part = (own + 0.5) / (own + theirs + 1)

    def _by_side(self, part: Floats) -> Floats:
        own, other = self._sides
        return np.concatenate([part[:, own, other], part[:, other, own]])

    @cached_property
    def _groups(self) -> tuple[Floats, ...]:
        """Each group of events as one binomial, which has their number, their mean share and their slope."""
        tables = self._tables
        events, expected, variance, slope = map(
            self._by_side, (tables.events, tables.expected, tables.variance, tables.slope)
        )
        share = np.where(events > 0, ratio(expected, events), 0.5)
        spread, side = (
            share * (1 - share),
            np.repeat([1, -1], len(events) // 2)[:, None, None] * self._direction,
        )
        return (
            side * events,
            share / (1 - share),
            side * ratio(slope, events * spread),
            slope / spread,
            variance / spread,
        )

    def at(self, value: Floats) -> ScoreAt:
        events, odds, stretch, slope, variance = self._groups
        rest = 1 / (1 + odds * np.exp(stretch * np.clip(value, -FARTHEST, FARTHEST)))
        spread, (shift, multiple, _) = rest * (1 - rest), self.adjustment
        return ScoreAt(
            (events * rest).sum(axis=0) - shift,
            (slope * spread).sum(axis=0),
            (variance * spread).sum(axis=0) * multiple,
        )


@dataclass(frozen=True)
class TimeStage(RatioStage):
    """Its `cells` are the `RiskTables` of everything seen by its look."""

    direction: int = -1
    tested: Flags | None = None  # by arm and replicate. An arm that leaves never comes back.

    def of_arms(self, kept: Flags) -> Self:
        return replace(self, tested=kept)

    def against(self, reference: int, earlier: Sequence[Contrast] = ()) -> RatioContrast:
        return TimeContrast(self, reference, cast(TimeContrast, earlier[-1]).so_far if earlier else None)

    @classmethod
    def comparison(cls, stages: Sequence[Self]) -> RatioComparison:
        return compare_times(stages[-1].cells, stages[-1].direction)


class TimeContrast(RatioContrast):
    def __init__(self, stage: TimeStage, reference: int, earlier: CoxScore | None) -> None:
        self.so_far = now = CoxScore(stage.cells, reference, stage.direction, stage.fit)
        self._earlier, self._least_variance = earlier, stage.method.least_stage_variance
        # Each look's score has its own adjustment, so there is none for their weighted sum.
        self.others, self.reference, self.fit = now.others, np.array([reference]), None
        tested = np.ones((stage.cells.events.shape[1], 1), bool) if stage.tested is None else stage.tested
        self._tested = tested[self.others] & tested[reference]

        self._carried = (
            _carried_over(earlier.fit, now.fit) if earlier and earlier.fit and now.fit else np.ones(1)
        )
        powers = self._carried ** np.arange(1, 4)[:, None, None]
        score, variance, third = (now.moments - (powers * earlier.moments if earlier else 0)) * self._tested
        self.score, self.variance, self.third_moment = score, np.maximum(variance, 0), third
        self.present = (np.abs(variance) > _NOTHING_NEW) | (np.abs(score) > _NOTHING_NEW)
        self.weight = np.maximum(variance, self._least_variance * now.adjustment.variance) * self.present
        self.weights, self.reference_load = self.weight[None], self.weight * now.reference_part

    def at(self, value: Floats) -> ScoreAt:
        return self._since(value, np.ones(1))

    def new_evidence(self, value: Floats) -> ScoreAt:
        found = self._since(value, self._carried)
        return found._replace(variance=np.maximum(found.variance, 0))

    def _since(self, value: Floats, carried: Floats) -> ScoreAt:
        score, slope, variance = self.so_far.at(value)
        if self._earlier:
            then = self._earlier.at(value)
            score, slope = score - carried * then.score, slope - carried * then.slope
            variance = variance - carried * carried * then.variance
        return ScoreAt(score * self._tested, slope * self._tested, variance * self._tested)


def _carried_over(earlier: Fit, now: Fit) -> Floats:
    """By replicate: the regression of an adjusted score on the one before, which is 1 without adjustment.

    Taking off that multiple leaves an increment that is uncorrelated with the earlier score.
    """

    def regression(before: Floats, after: Floats) -> Floats:
        return ratio(
            np.einsum("rn,rn->r", before, after[:, : before.shape[1]]), np.einsum("rn,rn->r", before, before)
        )

    plain = regression(earlier.centred, now.centred)
    adjusted = regression(earlier.residuals, now.residuals)
    return np.where(plain > 0, np.clip(adjusted / np.where(plain > 0, plain, 1), 0, 1), 1)
