"""A time to event's stages, which are the increments of the log-rank score from one look to the next."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self, cast

import numpy as np

from armwise.methods.numerics.arrays import Flags, Floats, Integers, ratio
from armwise.methods.outcomes.ratios.comparison import RatioComparison, ScoreAt
from armwise.methods.outcomes.ratios.stages import RatioContrast, RatioStage
from armwise.methods.outcomes.stages import Contrast
from armwise.methods.outcomes.survival.cox import CoxScore, cautious_part, compare_times
from armwise.methods.outcomes.survival.residuals import LifeTables

_NOTHING_NEW = 1e-6  # of variance


@dataclass(frozen=True)
class TimeStage(RatioStage):
    """Its `cells` are the `RiskTables` of everything seen by its look."""

    direction: int = -1
    life_tables: LifeTables | None = None  # only where increments may be correlated
    tested: Flags | None = None  # by arm and replicate. An arm that leaves never comes back.
    weight_follows_the_control: bool = False

    def of_arms(self, kept: Flags) -> Self:
        return replace(self, tested=kept)

    def weighed_by_the_control(self) -> Self:
        return replace(self, weight_follows_the_control=True)

    def against(self, reference: int, earlier: Sequence[Contrast] = ()) -> RatioContrast:
        return TimeContrast(self, reference, cast(Sequence[TimeContrast], tuple(earlier)))

    @classmethod
    def comparison(cls, stages: Sequence[Self]) -> RatioComparison:
        return compare_times(stages[-1].cells, stages[-1].direction, stages[-1].method)

    @property
    def is_a_martingale(self) -> bool:
        """It is not where it is adjusted, or where later news can change who was at risk."""
        return not (self.fit and self.fit.used.any()) and not (self.life_tables and self.life_tables.lags)

    @cached_property
    def _residuals(self) -> Floats:
        assert self.life_tables
        return self.fit.residuals if self.fit else self.life_tables.martingale_residuals

    @cached_property
    def _products(self) -> dict[int, Floats]:
        return {}

    def covariance(self, earlier: "TimeStage", own: Integers, reference: Integers) -> Floats:
        """Of two looks' scores over the permutations of the pair's arms inside each period, to scale."""
        assert earlier.life_tables
        sample = earlier.life_tables.sample
        if id(earlier) not in self._products:
            self._products[id(earlier)] = sample.by_cell(
                earlier._residuals * self._residuals[:, : sample.arm.shape[1]]
            )
        products, n, other_n = self._products[id(earlier)], sample.n[:, own], sample.n[:, reference]
        mixing = n * other_n / np.maximum((n + other_n) * (n + other_n - 1), 1)
        return np.asarray((mixing * (products[:, own] + products[:, reference])).sum(axis=0))


class TimeContrast(RatioContrast):
    """Its new evidence is the score so far, less its regression on the earlier stages' (Gram and Schmidt).

    For a martingale that is simply the increment.
    """

    def __init__(self, stage: TimeStage, reference: int, earlier: Sequence["TimeContrast"]) -> None:
        self._stage, self._earlier = stage, earlier
        self.others = np.delete(np.arange(stage.cells.events.shape[1]), reference)
        self.reference = np.array([reference])
        self.so_far = now = CoxScore(stage.cells, (self.others, self.reference), stage.direction, stage.fit)
        # Each look's score has its own adjustment, so there is none for their weighted sum.
        self.fit = None
        tested = np.ones((stage.cells.events.shape[1], 1), bool) if stage.tested is None else stage.tested
        self._tested = tested[self.others] & tested[reference]

        score, self._added, third, surplus = now.moments - (earlier[-1].so_far.moments if earlier else 0)
        # What multiplies each earlier look's score, by its place, and the variance that is left.
        self._multiples: dict[int, Floats] = {len(earlier) - 1: -np.ones(1)} if earlier else {}
        self._left = np.maximum(self._added, 0)
        if earlier and not all(each._stage.is_a_martingale for each in (*earlier, self)):
            self._orthogonalise()
            score = now.moments[0] + sum(
                by * earlier[look].so_far.moments[0] for look, by in self._multiples.items()
            )
        self.present = self._tested & ((self._left > _NOTHING_NEW) | (np.abs(score) > _NOTHING_NEW**0.5))
        self.score, self.variance, self.third_moment, self.surplus = (
            part * self.present for part in (score - self._bias, self._left, third, surplus)
        )
        self.method = stage.method
        # The permutation variance does not depend on whose the events were, so neither does the weight.
        least = stage.method.least_stage_variance * now.adjustment.variance
        self.weight = np.maximum(self._left + surplus, least) * self.present
        self.weights, self.reference_load = self.weight[None], self.weight * now.reference_part

    @cached_property
    def _bias(self) -> Floats:
        """Half the arm's share of the risk sets, where the control's events set the stage's weight.

        A stage in which the arm had fewer events then has a smaller variance for the same weight, so its
        score counts for more (inverse sampling). Taking this off gives the negative binomial's mid-p test.
        Where events are good the bias is against the arm, and is left.
        """
        if not self._stage.weight_follows_the_control or self._stage.direction > 0:
            return np.zeros(1)
        expected, events = self.so_far.events - (self._earlier[-1].so_far.events if self._earlier else 0)
        return np.asarray(np.clip(expected / np.maximum(events, 1), 0, 1) / 2)

    @cached_property
    def _unit(self) -> Floats:
        """From the scale of `TimeStage.covariance` to that of the score."""
        squares = self._stage.covariance(self._stage, self.others, self.reference)
        return np.sqrt(ratio(self.so_far.moments[1] * (squares > 0), squares))

    def _orthogonalise(self) -> None:
        with_look = [
            self._stage.covariance(each._stage, self.others, self.reference) * self._unit * each._unit
            for each in self._earlier
        ]
        self._multiples, left = dict.fromkeys(range(len(with_look)), np.zeros(1)), self.so_far.moments[1]
        for place, stage in enumerate(self._earlier):
            multiples = stage._multiples | {place: np.ones(1)}
            shared = sum(by * with_look[look] for look, by in multiples.items())
            slope = shared * (stage._left > _NOTHING_NEW) / np.maximum(stage._left, _NOTHING_NEW)
            left = left - slope * shared
            for look, by in multiples.items():
                self._multiples[look] = self._multiples[look] - slope * by
        self._left = np.maximum(left, 0)

    def allowed_for(self, surplus: Floats, score: Floats, variance: Floats) -> Floats:
        return cautious_part(surplus, score, variance, self.method)

    def at_zero(self) -> ScoreAt:
        """The log-rank score, which treats ties otherwise than Efron's does."""
        score, variance = (self.so_far.moments - (self._earlier[-1].so_far.moments if self._earlier else 0))[
            :2
        ]
        return ScoreAt(*(part * self._tested for part in (score, variance, variance)))

    def at(self, value: Floats) -> ScoreAt:
        since = np.subtract(self.so_far.at(value), self._earlier[-1].so_far.at(value) if self._earlier else 0)
        return ScoreAt(*since * self._tested)

    def new_evidence(self, value: Floats) -> ScoreAt:
        (score, _, whole), (_, slope, added) = self.so_far.at(value), self.at(value)
        score = score + sum(
            by * self._earlier[look].so_far.at(value).score for look, by in self._multiples.items()
        )
        variance = added + (self._left - self._added) * whole / np.maximum(
            self.so_far.moments[1], _NOTHING_NEW
        )
        return ScoreAt((score - self._bias) * self.present, slope, np.maximum(variance, 0) * self.present)
