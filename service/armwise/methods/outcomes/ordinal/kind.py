"""The ordinal kind of outcome. On the scale of comparison a level is its place, from 0 for the worst."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.special import expit, logit

from armwise.methods.numerics.arrays import Floats, Integers, Json
from armwise.methods.outcomes.model import OutcomeModel
from armwise.methods.outcomes.ordinal.proportional_odds import rank_scores
from armwise.methods.outcomes.ordinal.stages import LevelContrast, LevelStage, compare_levels
from armwise.methods.outcomes.ordinal.values import Levels
from armwise.methods.outcomes.ordinal.wording import OddsWording
from armwise.methods.outcomes.ratios.comparison import RatioComparison
from armwise.methods.outcomes.ratios.stages import PooledRatio
from armwise.methods.outcomes.sample import Baseline, Sample
from armwise.methods.outcomes.stages import Stage
from armwise.methods.outcomes.wording import Wording
from armwise.methods.versions import Method, current_method
from armwise.protocol.fields import Problems


@dataclass(frozen=True)
class Ordinal(Levels):
    pack_script = "ordinal"
    model_settings = ("levels",)
    what_drifts = "Every arm's log odds of a higher level drift"
    comparison_type = RatioComparison
    fixed_dispersion = only_ratios = True

    @property
    def wording(self) -> Wording:
        return OddsWording(self)

    def compared(self, values: Floats) -> Floats:
        place = np.searchsorted(self.values, values).astype(float)
        return place if self.sign > 0 else len(self.values) - 1 - place

    def recorded(self, estimates: Floats, differences: bool) -> Floats:
        with np.errstate(over="ignore"):
            return np.exp(self.sign * estimates)

    def imputed(self, compared: Floats, arm: Integers, direction: Floats) -> Floats:
        return (len(self.values) - 1) * (1 + direction) / 2

    def _counts(self, sample: Sample) -> Floats:
        return np.moveaxis(sample.tally(self._places(sample), len(self.values)), -1, 0)

    def _places(self, sample: Sample) -> Integers:
        return np.where(sample.counted, sample.value, 0).astype(np.int64)

    def _compare_plainly(self, sample: Sample, method: Method) -> RatioComparison:
        return compare_levels(self._counts(sample))

    def stage_from(self, sample: Sample, first: int, method: Method) -> Stage[Any]:
        return LevelStage(self._counts(sample)[:, first:], method, fit=self.fit(sample, method))

    def _regression(self, sample: Sample, baseline: Baseline) -> tuple[Floats, Baseline, Floats]:
        """Ranks are inside the stratum, as the score's are."""
        counts, rows = self._counts(sample).sum(axis=2), np.arange(len(sample.arm))[:, None]
        scores = rank_scores(counts)[self._places(sample), sample.stratum, rows]
        return scores, baseline, counts.sum(axis=(0, 1)) - counts.sum(axis=1).max(axis=0)

    def model_defaults(self, model: OutcomeModel, arms: int) -> Json:
        return {"levels": model.levels or (1 / len(self.values),) * len(self.values)}

    def model_problems(self, model: OutcomeModel, arms: int) -> Problems:
        for name in ("sd", "distribution"):
            if getattr(model, name):
                yield name, "An ordinal outcome is described by `levels`. Leave this out."
        if model.data and model.drift:
            yield "drift", "Real levels cannot be shifted. Leave it out."
        if model.levels and (len(model.levels) != len(self.values) or abs(sum(model.levels) - 1) > 0.02):
            yield (
                "levels",
                f"Give the chance of each of the {len(self.values)} levels, lowest first, adding up to 1.",
            )

    def truth_problems(self, model: OutcomeModel) -> Problems:
        if min(model.truth) <= 0:
            yield "truth", "Give each arm's odds ratio, which is above 0, against the chances in `levels`."

    def data_problem(self, values: Floats) -> str | None:
        return None if np.isin(values, self.values).all() else "Every outcome must be one of the levels."

    def truth_of(self, model: OutcomeModel) -> tuple[float, ...]:
        return tuple(self.recorded(self.true_means(model), True).tolist())

    def true_means(self, model: OutcomeModel) -> Floats:
        if not model.data:
            return np.asarray(self.sign * np.log(model.truth))
        places = (self.compared(values).astype(np.int64) for values in model.data)
        counts = np.array([np.bincount(each, minlength=len(self.values)) for each in places], float)
        effects: Floats = np.append(
            0, PooledRatio([LevelContrast(counts.T[:, None, :, None], 0, None, current_method())]).root()
        )
        return effects

    def merits(self, model: OutcomeModel) -> Floats:
        """The mean number of levels above the worst."""
        if model.data:
            return np.array([self.compared(values).mean() for values in model.data])
        shifts = np.log(model.truth)[:, None] + model.drift / 2
        return np.asarray(self.sign * expit(shifts - self._cuts(model)).sum(axis=1))

    def _cuts(self, model: OutcomeModel) -> Floats:
        return np.asarray(logit(np.minimum(np.cumsum(model.levels)[:-1] / sum(model.levels), 1)))

    def values_at(self, model: OutcomeModel, luck: Floats, arm: Integers, progress: Floats) -> Floats:
        latent = self.sign * logit(luck) + np.log(model.truth)[arm] + model.drift * progress
        return np.asarray(np.take(self.values, np.searchsorted(self._cuts(model), latent)), float)
