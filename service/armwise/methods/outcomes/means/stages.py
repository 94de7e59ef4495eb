"""The t tests of one stage's measurements."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import add
from typing import Self, cast

import numpy as np

from armwise.methods.numerics.arrays import TINY, Flags, Floats, ratio
from armwise.methods.numerics.student import normal_equivalent
from armwise.methods.outcomes.cells import MeasuredCells
from armwise.methods.outcomes.means.difference import Difference
from armwise.methods.outcomes.means.score import MeanScore
from armwise.methods.outcomes.skewness import CentralSums, Skewness, discounted
from armwise.methods.outcomes.stages import ArmMeanTest, Contrast, Measure, Rescaling, Score, Stage
from armwise.methods.outcomes.tails import Shapes

_SKEWED = (
    "The outcomes are plainly skewed. The tests allow for that, at some cost in power, but if one arm has "
    "a longer tail than its sample shows, the chance of a false conclusion can still exceed the stated level."
)


@dataclass(frozen=True)
class MeanStage(Stage[MeasuredCells]):
    @cached_property
    def shapes(self) -> Shapes:
        return Shapes(*(part.sum(axis=0) for part in vars(Shapes.of(self.cells)).values()))

    @cached_property
    def moments(self) -> Floats:
        """Those of `CentralSums`, stacked, by arm and replicate."""
        return np.array(self.shapes.central)

    def against(self, reference: int, earlier: Sequence[Contrast] = ()) -> Contrast:
        return MeanContrast(self, reference, cast(MeanContrast, earlier[-1]) if earlier else None)

    @classmethod
    def arm_means(cls, stages: Sequence[Self]) -> Sequence[Measure]:
        skewness = cls._skewness(stages)
        return [OneSampleT(stage, skewness) for stage in stages]

    @classmethod
    def spreads(cls, stages: Sequence[Self]) -> tuple[Floats, Floats]:
        shapes = [stage.shapes for stage in stages]
        return reduce(add, (each.squares for each in shapes)), reduce(add, (each.df for each in shapes))

    @classmethod
    def caution(cls, stages: Sequence[Self]) -> str | None:
        return _SKEWED if stages and cls._skewness(stages).may_mislead() else None

    @staticmethod
    def _skewness(stages: Sequence["MeanStage"]) -> Skewness:
        return Skewness.of(CentralSums(*reduce(add, (stage.moments for stage in stages))), stages[0].method)


class MeanContrast(Contrast):
    def __init__(self, stage: MeanStage, reference: int, earlier: "MeanContrast | None") -> None:
        super().__init__(stage.cells, reference, stage.fit)
        self._stage, self._reference, self._earlier = stage, reference, earlier
        self._cubed = (
            (self.weights * (1 - self.part) ** 2).sum(axis=0),
            (self.weights * self.part**2).sum(axis=0),
        )

    @cached_property
    def _own(self) -> Difference:
        sums = np.array([self.score, self.load, self.reference_load, *self._cubed])
        return Difference(sums, self._stage.moments, self._reference, self._stage.method)

    @cached_property
    def so_far(self) -> Difference:
        """This stage and the earlier ones, as one."""
        return self._earlier.so_far.joined(self._own) if self._earlier else self._own

    @cached_property
    def present(self) -> Flags:  # type: ignore[override]
        return self._own.testable

    def added_to(self, earlier: MeanScore | None, information: Floats) -> Score:
        """Where the two spreads differ, so does the variance that a stage's shares give its score."""
        stage, own = self._stage, earlier.own_variance if earlier else 0.5
        variance = 2 * (own * self.load + (1 - own) * self.reference_load)
        scale = np.sqrt(ratio(information * (self.weight > 0), variance))
        squared = scale * scale
        sums = np.array(
            [
                *(scale * part for part in (self.score, self.weight)),
                *(squared * part for part in (self.load, self.reference_load)),
                *(squared * scale * part for part in self._cubed),
            ]
        )
        shapes, sides = stage.shapes, (self.others, self.reference)
        if stage.uneven:
            references, count = self.reference.repeat(len(self.others)), len(self.others)
            shapes = Shapes.beside(
                stage.cells, np.r_[self.others, references], np.r_[references, self.others]
            )
            sides = np.arange(count), count + np.arange(count)
        if earlier:
            sums, shapes = earlier.sums + sums, earlier.shapes + shapes
        score = MeanScore(self.weight > 0, sums, shapes, sides, stage.support, stage.method)
        score.scale = scale
        return score

    def test(self) -> tuple[Floats, Floats]:
        own, so_far = self._own, self.so_far
        # A skewed stage's own variances are too erratic to say how much its comparisons share.
        shared = own.reference_part(own)
        shared = shared + so_far.plainly_skewed * (so_far.reference_part(own) - shared)
        return self.z_at(np.zeros(1)), shared * self.weight / np.sqrt(self.reference_n.sum(axis=0) + TINY)

    def z_at(self, value: Floats) -> Floats:
        return self._own.z_at(value)

    def rescaled_z_at(self, value: Floats, rescaled: Rescaling) -> Floats:
        return self.z_at(ratio(self.score - rescaled(self.score - value * self.weight), self.weight))

    @classmethod
    def to_combine(
        cls,
        z: Sequence[Floats],
        measures: Sequence[Self],
        information: Sequence[float],
        value: Floats | None = None,
    ) -> Floats:
        """Moved where outcomes are plainly skewed.

        Skewness biases every stage's t the same way, so combining stages would add the biases up. Each
        stage therefore moves the combination by the gap between one discounted test of all outcomes so far
        and their stages' own tests, pooled by size. It leaves the earlier stages, and the weights, as they
        were.
        """
        moved = []
        pooled = weight = given = reached = np.zeros(1)
        for own, measure, fraction in zip(z, measures, information, strict=True):
            so_far, added = measure.so_far, measure.weight * measure.present
            pooled, weight = pooled + np.sqrt(added) * np.where(measure.present, own, 0), weight + added
            whole = so_far.discounted_at_zero if value is None else so_far.discounted_at(value)
            due = so_far.plainly_skewed * (whole - pooled / np.sqrt(weight + TINY)) * np.sqrt(fraction)
            moved.append(own + (due - given) / np.sqrt(fraction - reached))
            given, reached = (
                np.where(measure.present, due, given),
                np.where(measure.present, fraction, reached),
            )
        return np.array(moved)


class OneSampleT(ArmMeanTest):
    def __init__(self, stage: MeanStage, skewness: Skewness) -> None:
        super().__init__(cells := stage.cells)
        self._method, self._mean = stage.method, self.score / (self.weight + TINY)
        self._skew_term = skewness.plain * skewness.by_arm / np.sqrt(np.maximum(self.weight, 1))
        self._squares = (cells.squares + cells.n * (cells.mean - self._mean) ** 2).sum(axis=0)
        self.present = self.weight > 1

    def z_at(self, value: Floats) -> Floats:
        n = self.weight
        df, lead = np.maximum(n - 1, 1), self._mean - value
        error = np.sqrt(np.where(self._squares > 0, self._squares, 1) / (df * np.maximum(n, 1)))
        z = discounted(normal_equivalent(lead / error, df), self._method, self._skew_term)
        return np.where(self._squares > 0, z, np.sign(lead) * np.sqrt(n))
