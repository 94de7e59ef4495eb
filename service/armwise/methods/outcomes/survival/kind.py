"""The time-to-event kind of outcome. On the scale of comparison, an effect is a log hazard ratio."""

import math
from dataclasses import dataclass
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from armwise.methods.numerics.arrays import Flags, Floats, Integers, Json
from armwise.methods.outcomes.cells import Means
from armwise.methods.outcomes.model import OutcomeModel
from armwise.methods.outcomes.ratios.comparison import RatioComparison
from armwise.methods.outcomes.ratios.stages import PooledRatio
from armwise.methods.outcomes.sample import Baseline, Sample
from armwise.methods.outcomes.stages import Stage
from armwise.methods.outcomes.survival.cox import compare_times
from armwise.methods.outcomes.survival.log_rank import RiskTables, risk_tables
from armwise.methods.outcomes.survival.residuals import LifeTables
from armwise.methods.outcomes.survival.stages import TimeStage
from armwise.methods.outcomes.survival.values import EventTimes
from armwise.methods.outcomes.survival.wording import HazardWording
from armwise.methods.outcomes.wording import Wording
from armwise.methods.versions import Method, current_method
from armwise.protocol.fields import Problems

_QUANTILES = (np.arange(4000) + 0.5) / 4000


@dataclass(frozen=True)
class TimeToEvent(EventTimes):
    pack_script = "time_to_event"
    model_settings = ("shape", "delay_days")
    what_drifts = "With the hazard ratios unchanged, the median days on the reference arm drift"
    cells_type = Means
    comparison_type = RatioComparison
    fixed_dispersion = only_ratios = True

    @property
    def wording(self) -> Wording:
        return HazardWording(self)

    def compared(self, values: Floats) -> Floats:
        """Whether the event was seen. Its time is beside it."""
        return values

    def origin(self, compared: Floats) -> float:
        return 0.0

    def recorded(self, estimates: Floats, differences: bool) -> Floats:
        with np.errstate(over="ignore"):
            return np.exp(-self.sign * estimates)

    def _tables(self, sample: Sample) -> RiskTables:
        if "tables" not in sample.memo:
            sample.memo["tables"] = risk_tables(sample)
        return cast(RiskTables, sample.memo["tables"])

    def _compare_plainly(self, sample: Sample, method: Method) -> RatioComparison:
        return compare_times(self._tables(sample), -self.sign, method)

    def stage_from(self, sample: Sample, first: int, method: Method) -> Stage[Any]:
        fit = self.fit(sample, method)
        life_tables = LifeTables(sample, self.follow_up_days) if fit or sample.may_lag else None
        return TimeStage(self._tables(sample), method, fit=fit, direction=-self.sign, life_tables=life_tables)

    def _regression(self, sample: Sample, baseline: Baseline) -> tuple[Floats, Baseline, Floats]:
        """A term can explain only as much as there has been time for, so it is scaled by the risk so far."""
        tables = LifeTables(sample, self.follow_up_days)
        scores, events = -self.sign * tables.martingale_residuals, sample.value.sum(axis=1)
        return scores, baseline.scaled(tables.risk_so_far()), events

    def model_problems(self, model: OutcomeModel, arms: int) -> Problems:
        for name in ("sd", "distribution"):
            if getattr(model, name):
                yield name, "A time to event is described by its median and `shape`. Leave this out."
        for name in ("drift", "delay_days", "shape"):
            if model.data and getattr(model, name):
                yield name, "Real times cannot be reshaped. Leave it out."

    def truth_problems(self, model: OutcomeModel) -> Problems:
        if min(model.truth) <= 0:
            yield "truth", "Give each arm's median days to the event, which is above 0."
        elif model.truth[model.reference] + model.drift <= 0:
            yield "drift", "The median must stay above 0 days."

    def data_problem(self, values: Floats) -> str | None:
        return next(filter(None, map(self.value_problem, np.unique(values).tolist())), None)

    def like_one_arm(self, model: OutcomeModel, arm: int) -> Json:
        return super().like_one_arm(model, arm) | {
            "data_days": model.data_days[arm : arm + 1] * len(model.truth)
        }

    def truth_of(self, model: OutcomeModel) -> tuple[float, ...]:
        """The median of an exponential time that has the same chance of an event during follow-up."""
        free = np.clip(self._event_free(model), 1e-6, 1 - 1e-6)
        return tuple((self.follow_up_days * math.log(0.5) / np.log(free)).tolist())

    def merits(self, model: OutcomeModel) -> Floats:
        return self.sign * self._event_free(model)

    def _typical_times(self, model: OutcomeModel) -> list[tuple[Floats, Flags]]:
        """By arm: the real ones, or evenly spaced quantiles, each followed for as long as anyone is."""
        if model.data:
            rows = zip(model.data, model.data_days, strict=True)
            return [self.observed(value, days, np.array(np.inf)) for value, days in rows]
        times = (
            self.values_at(model, _QUANTILES, np.array(arm), np.array(0.5)) for arm in range(len(model.truth))
        )
        return [(np.minimum(days, self.follow_up_days), days <= self.follow_up_days) for days in times]

    def _event_free(self, model: OutcomeModel) -> Floats:
        """By arm, at the end of follow-up."""
        if not model.data:
            end = self._hazard(model, self.follow_up_days) / self._slowing(model, np.array(0.5)) ** (
                model.shape or 1
            )
            before = end * min((model.delay_days or 0) / self.follow_up_days, 1) ** (model.shape or 1)
            return np.asarray(np.exp(-before - (end - before) * self._hazard_ratios(model)))
        free = []
        for days, event in self._typical_times(model):
            in_order = event[np.lexsort((~event, days))]
            free.append(np.prod(1 - in_order / np.arange(len(days), 0, -1)))  # Kaplan and Meier
        return np.array(free)

    def true_means(self, model: OutcomeModel) -> Floats:
        """Where hazards are not proportional, it is what Cox's model finds over the whole follow-up."""
        if not (model.data or model.delay_days):
            return -self.sign * np.log(self._hazard_ratios(model))
        times = self._typical_times(model)
        days, event = (np.concatenate(part)[None] for part in zip(*times, strict=True))
        arm = np.repeat(np.arange(len(times)), [len(each) for each, _ in times])[None]
        sample = Sample(len(times), 1, arm, np.zeros_like(arm), arm >= 0, event, days=days)
        contrast = cast(TimeStage, self.stage_from(sample, 0, current_method())).against(model.reference)
        return np.insert(PooledRatio([contrast]).root()[:, 0].round(6), model.reference, 0)

    def _hazard_ratios(self, model: OutcomeModel) -> Floats:
        return np.asarray((model.truth[model.reference] / np.array(model.truth)) ** (model.shape or 1))

    def _hazard(self, model: OutcomeModel, days: float) -> float:
        """The reference's cumulative hazard, before any drift."""
        return float(math.log(2) * (days / model.truth[model.reference]) ** (model.shape or 1))

    def _slowing(self, model: OutcomeModel, progress: Floats) -> Floats:
        """Drift moves the reference's median, and the others' in proportion, so that the ratios stay."""
        return 1 + progress * model.drift / model.truth[model.reference]

    @property
    def usual_truth(self) -> float:
        return self.follow_up_days

    def values_at(self, model: OutcomeModel, luck: Floats, arm: Integers, progress: Floats) -> NDArray[Any]:
        shape, slowing = model.shape or 1, self._slowing(model, progress).astype(np.float32)
        reached = -np.log((1 - luck if self.sign > 0 else luck).astype(np.float32))
        hazard = reached / self._hazard_ratios(model).astype(np.float32)[arm]
        if model.delay_days:
            before = self._hazard(model, model.delay_days) / slowing**shape
            hazard = np.where(reached < before, reached, before + hazard * (1 - before / (reached + 1e-30)))
        in_medians = hazard / np.float32(math.log(2))
        return np.asarray(
            (in_medians if shape == 1 else in_medians ** (1 / shape))
            * (slowing * model.truth[model.reference])
        )
