"""A log ratio's tests and estimates over stages, from each stage's score as a function of that ratio."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self, cast

import numpy as np

from armwise.methods.numerics.arrays import Flags, Floats, ratio
from armwise.methods.numerics.pairs import pairs_of
from armwise.methods.outcomes.adjustment import faded
from armwise.methods.outcomes.arm_effects import ArmEffects
from armwise.methods.outcomes.ratios.comparison import RatioComparison, ScoreAt, third_moment_at
from armwise.methods.outcomes.skewness import wilson_hilferty
from armwise.methods.outcomes.stages import Contrast, Linear, Measure, Score, Stage, stage_shifts
from armwise.methods.versions import Method

FARTHEST = 12.0  # a log ratio past which nothing changes
_LONGEST_STEP, _MOST_STEPS, _CLOSE_ENOUGH = 1.5, 40, 1e-6


class RatioContrast(Contrast):
    """`score`, `variance` and `third_moment` are those of `new_evidence` at no difference."""

    variance: Floats
    third_moment: Floats
    surplus: Floats  # by which another estimate of its variance is larger, or smaller if negative
    method: Method

    @abstractmethod
    def at(self, value: Floats) -> ScoreAt:
        """This stage's part in the score of all stages, if the log ratio is `value`."""

    def at_zero(self) -> ScoreAt:
        return self.at(np.zeros_like(self.score))

    def allowed_for(self, surplus: Floats, score: Floats, variance: Floats) -> Floats:
        """How much of the stages' surplus is added to their variance."""
        return np.maximum(surplus, 0)

    def new_evidence(self, value: Floats) -> ScoreAt:
        """What is independent of the earlier stages."""
        return self.at(value)

    def test(self) -> tuple[Floats, Floats]:
        raise NotImplementedError("The stagewise test takes no ratios.")

    def z_at(self, value: Floats) -> Floats:
        return self.added_to(None, np.ones(1)).z(value)

    def added_to(self, earlier: "RatioScore | None", information: Floats) -> "RatioScore":
        scale = self.scale(information)
        sums = np.array(
            [
                scale * self.score,
                scale**2 * self.variance,
                scale**3 * self.third_moment,
                scale**2 * self.surplus,
            ]
        )
        if earlier is None:
            return RatioScore(self.present, sums, ((self, scale),))
        return RatioScore(self.present, earlier.sums + sums, (*earlier.stages, (self, scale)))


class RatioScore(Score):
    def __init__(self, added: Flags, sums: Floats, stages: tuple[tuple[RatioContrast, Floats], ...]) -> None:
        self.present, self.sums, self.stages, self.scale = added & (sums[1] > 0), sums, stages, stages[-1][1]
        self._skewness = sums[2] / (sums[1] + 1e-14) ** 1.5

    def tested_at(self, null: Floats) -> None:
        """The skewness there is not that at no difference."""
        variance = np.sum([scale**2 * each.at(null).slope for each, scale in self.stages], axis=0)
        third = np.sum([scale**3 * third_moment_at(each.at, null) for each, scale in self.stages], axis=0)
        self._skewness = third / (np.maximum(variance, 0) + 1e-14) ** 1.5

    def z(self, value: Floats | None = None) -> Floats:
        score, variance, _, surplus = self.sums
        first = self.stages[0][0]
        surplus, adjustment = first.allowed_for(surplus, score, variance), self.adjustment
        if value is not None:
            parts = [(contrast.new_evidence(value), scale) for contrast, scale in self.stages]
            score = np.sum([scale * part.score for part, scale in parts], axis=0)
            variance = np.sum([scale * scale * part.variance for part, scale in parts], axis=0)
            adjustment = adjustment and adjustment.at_ratio(value)
        x = (adjustment.rescaled(score) if adjustment else score) / np.sqrt(variance + surplus + 1e-9)
        # Beyond any bound that matters, the skewness is the effect's own doing.
        skewness = self._skewness * np.minimum(first.method.z_for_skewness**2 / (x * x + 1e-12), 1)
        return self._studentised(wilson_hilferty(x, skewness))


class PooledRatio(Measure):
    """The score of all stages together, whose root is the maximum likelihood estimate."""

    def __init__(self, contrasts: Sequence[RatioContrast]) -> None:
        self._contrasts, (self.shifts, self.multiple) = contrasts, stage_shifts(contrasts)
        self.score, self.weight, variance = self.at(np.zeros_like(contrasts[0].score))
        self.present = variance > 1e-3

    def parts(self, value: Floats) -> list[ScoreAt]:
        return self._adjusted([contrast.at(value) for contrast in self._contrasts], faded(value))

    def _adjusted(self, found: list[ScoreAt], kept: Floats) -> list[ScoreAt]:
        multiple = 1 - (1 - self.multiple) * kept * kept
        return [
            ScoreAt(each.score - shift * kept, each.slope, each.variance * multiple)
            for each, shift in zip(found, self.shifts, strict=True)
        ]

    def at(self, value: Floats) -> ScoreAt:
        return ScoreAt(*np.sum(self.parts(value), axis=0))

    def z_at(self, value: Floats) -> Floats:
        at_zero = not value.any()
        parts = (
            self._adjusted([each.at_zero() for each in self._contrasts], np.ones(1))
            if at_zero
            else self.parts(value)
        )
        score, _, variance = np.sum(parts, axis=0)
        return np.asarray(score / np.sqrt(np.maximum(variance, 0) + 1e-9))

    def root(self) -> Floats:
        """By Fisher scoring. Where it would be infinite, the score is moved by up to half an outcome."""
        least, most = (self.at(np.full_like(self.score, end)).score for end in (FARTHEST, -FARTHEST))
        margin = np.clip((most - least) / 4, 0, 0.5)
        target = np.where(least > -0.1, least + margin, np.where(most < 0.1, most - margin, 0))
        value, score, slope = np.zeros_like(self.score), self.score, self.weight
        for _ in range(_MOST_STEPS):
            step = (
                np.clip((score - target) / np.maximum(slope, 1e-6), -_LONGEST_STEP, _LONGEST_STEP)
                * self.present
            )
            value = np.clip(value + step, -FARTHEST, FARTHEST)
            if np.abs(step).max() < _CLOSE_ENOUGH:
                break
            score, slope, _ = self.at(value)
        return value


@dataclass(frozen=True)
class RatioStage(Stage[Any]):
    """Its `cells` are the kind's own tables."""

    @abstractmethod
    def against(self, reference: int, earlier: Sequence[Contrast] = ()) -> RatioContrast: ...

    @classmethod
    @abstractmethod
    def comparison(cls, stages: Sequence[Self]) -> RatioComparison:
        """Of all their outcomes, unadjusted."""

    @classmethod
    def pooled(cls, stages: Sequence[Self], reference: int) -> Measure:
        return PooledRatio(cast(Sequence[RatioContrast], cls.contrasts(stages, reference)))

    @classmethod
    def linearised(cls, stages: Sequence[Self], contrasts: Sequence[Contrast]) -> tuple[list[Linear], Floats]:
        """Around the maximum likelihood estimate."""
        pooled = PooledRatio(cast(Sequence[RatioContrast], contrasts))
        parts = pooled.parts(estimate := pooled.root())
        left, slope, variance = np.sum(parts, axis=0)
        slope = np.where(pooled.present, slope, np.inf)
        linear = [
            Linear(
                (part.score + (estimate - left / slope) * part.slope) * pooled.present,
                part.slope * pooled.present,
                part.slope * ratio(contrast.reference_load, contrast.weight),
            )
            for part, contrast in zip(parts, contrasts, strict=True)
        ]
        return linear, variance / slope

    @classmethod
    def effects(cls, stages: Sequence[Self]) -> ArmEffects:
        comparison = cls.comparison(stages)
        if fit := stages[-1].fit:
            pairs = pairs_of(fit.n.shape[1])
            sides = pairs.first, pairs.second
            shift = fit.adjustment(fit.pair_weights(*sides), *sides).shift
            comparison = replace(comparison, score=comparison.score - shift.T)
        return comparison.effects()

    @classmethod
    def arm_means(cls, stages: Sequence[Self]) -> Sequence[Measure]:
        raise NotImplementedError("An arm has only ratios to other arms.")

    @classmethod
    def spreads(cls, stages: Sequence[Self]) -> tuple[Floats, Floats]:
        raise NotImplementedError("An arm has only ratios to other arms.")
