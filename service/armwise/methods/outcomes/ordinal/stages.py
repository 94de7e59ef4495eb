"""An ordinal outcome's stages: the Wilcoxon score inside plan periods (van Elteren's test)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from armwise.methods.numerics.arrays import Flags, Floats
from armwise.methods.numerics.pairs import pairs_of
from armwise.methods.outcomes.adjustment import Fit
from armwise.methods.outcomes.cells import Means
from armwise.methods.outcomes.ordinal.proportional_odds import efficient_score, rank_scores, wilcoxon
from armwise.methods.outcomes.ratios.comparison import RatioComparison, ScoreAt
from armwise.methods.outcomes.ratios.stages import RatioContrast, RatioStage
from armwise.methods.outcomes.stages import Contrast
from armwise.methods.versions import Method


def compare_levels(counts: Floats) -> RatioComparison:
    """From counts by level, stratum, arm and replicate."""
    pairs = pairs_of(counts.shape[2])
    by_stratum = (wilcoxon(each[:, pairs.first], each[:, pairs.second]) for each in counts.swapaxes(0, 1))
    score, variance, third, surplus = sum(map(np.array, by_stratum), np.zeros(1))
    by_arm = counts.sum(axis=1)
    information = (by_arm * rank_scores(by_arm) ** 2).sum(axis=0)

    def score_at(value: Floats) -> ScoreAt:
        return _summed_score(counts[:, :, pairs.first], counts[:, :, pairs.second], value)

    return RatioComparison(score.T, (variance + surplus.clip(0)).T, third.T, information.T, score_at)


def _summed_score(own: Floats, other: Floats, value: Floats) -> ScoreAt:
    return ScoreAt(*np.sum(efficient_score(own, other, value), axis=1))


@dataclass(frozen=True)
class LevelStage(RatioStage):
    """Its `cells` are counts by level, stratum, arm and replicate."""

    def of_arms(self, kept: Flags) -> Self:
        return replace(self, cells=self.cells * kept)

    def against(self, reference: int, earlier: Sequence[Contrast] = ()) -> RatioContrast:
        return LevelContrast(self.cells, reference, self.fit, self.method)

    @classmethod
    def comparison(cls, stages: Sequence[Self]) -> RatioComparison:
        return compare_levels(np.concatenate([stage.cells for stage in stages], axis=1))


class LevelContrast(RatioContrast):
    def __init__(self, counts: Floats, reference: int, fit: Fit | None, method: Method) -> None:
        n = counts.sum(axis=0)
        super().__init__(Means(n, n), reference, fit)
        self._tables = counts[:, :, self.others], counts[:, :, self.reference]
        self.score, self.variance, self.third_moment, self.surplus = np.sum(wilcoxon(*self._tables), axis=1)
        self.present, self.method = self.weight > 0, method

    def at(self, value: Floats) -> ScoreAt:
        return _summed_score(*self._tables, value)
