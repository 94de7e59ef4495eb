"""The continuous kind of outcome."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.random import Generator
from scipy.special import ndtri

from armwise.methods.numerics.arrays import Floats, Integers, Json
from armwise.methods.outcomes.cells import Cells, MeasuredCells
from armwise.methods.outcomes.continuous.draws import log_moments, normal_cells
from armwise.methods.outcomes.interface import one_by_one
from armwise.methods.outcomes.model import OutcomeModel
from armwise.methods.outcomes.ranged import Ranged
from armwise.methods.outcomes.stages import Stage
from armwise.methods.outcomes.tails import Support
from armwise.methods.outcomes.wording import Wording
from armwise.protocol.fields import Problems

_USE_LOGS = " Positive outcomes like these are better compared with outcome.scale: log in the protocol."


class LogWording(Wording):
    measure_names = ("geometric_mean", "geometric_mean_ratio")
    measure_words = ("geometric mean", "ratio of geometric means")
    stagewise_test = f"{Wording.stagewise_test}, on the log scale"
    cumulative_test = f"{Wording.cumulative_test}, on the log scale"
    plain_tests = (
        f"{Wording.plain_tests[0]}, on the log scale",
        f"{Wording.plain_tests[1]}, on the log scale",
    )
    error_unit = ", in logs"
    log_scale = True


@dataclass(frozen=True)
class Continuous(Ranged):
    pack_script = "continuous"
    model_settings = ("sd", "distribution")

    @property
    def _logged(self) -> bool:
        return self.scale == "log"

    def problems(self) -> Problems:
        yield from super().problems()
        yield from self.range_problems()

    @property
    def limits(self) -> tuple[float, float] | None:
        return self.range

    def value_problem(self, value: float) -> str | None:
        if problem := super().value_problem(value):
            return problem
        if self.range and not self.range[0] <= value <= self.range[1]:
            return f"{value:g} is outside the protocol's range, {self.range[0]:g} to {self.range[1]:g}."
        if self._logged and value <= 0:
            return "Must be above 0, since this outcome is compared on the log scale."
        return None

    @property
    def wording(self) -> Wording:
        return LogWording(self) if self._logged else Wording(self)

    def compared(self, values: Floats) -> Floats:
        return self.sign * (np.log(values) if self._logged else values)

    def recorded(self, estimates: Floats, differences: bool) -> Floats:
        with np.errstate(over="ignore"):
            return np.exp(self.sign * estimates) if self._logged else self.sign * estimates

    @property
    def support(self) -> Support:
        return super().support._replace(may_end_at_zero=not self._logged)

    def means(self, values: Floats, arm: Integers, arms: int) -> dict[str, Floats]:
        means = super().means(values, arm, arms)
        if self._logged:
            means["geometric_mean"] = np.exp(super().means(np.log(values), arm, arms)["mean"])
        return means

    def caution(self, stages: Sequence[Stage[Any]]) -> str | None:
        caution = super().caution(stages)
        positive = all(np.array_equal(stage.cells.n, self._above_zero(stage.cells)) for stage in stages)
        return caution + _USE_LOGS if caution and positive and not self._logged else caution

    def _above_zero(self, cells: MeasuredCells) -> Floats:
        return cells.positives if self.sign > 0 else cells.negatives

    def model_defaults(self, model: OutcomeModel, arms: int) -> Json:
        sd, usual = model.sd or (1.0,), "lognormal" if self._logged else "normal"
        return {"sd": sd * arms if len(sd) == 1 else sd, "distribution": model.distribution or usual}

    def model_problems(self, model: OutcomeModel, arms: int) -> Problems:
        if model.sd and len(model.sd) != arms:
            yield "sd", f"Give one for all arms, or one for each of the {arms}."
        if self._logged and model.distribution == "normal":
            yield "distribution", "Normal outcomes can be negative, and so have no log. Use lognormal."
        if self._logged and model.data and model.drift:
            yield "drift", "Real outcomes that are compared on the log scale cannot be shifted. Leave it out."

    def data_problem(self, values: Floats) -> str | None:
        not_positive = self._logged and values.min() <= 0
        return super().data_problem(values) or (
            "On the log scale every outcome must be above 0." if not_positive else None
        )

    def like_one_arm(self, model: OutcomeModel, arm: int) -> Json:
        # On the log scale a different spread would make a different arm.
        sd = model.sd[arm : arm + 1] * len(model.truth) if self._logged else model.sd
        return super().like_one_arm(model, arm) | {"sd": sd}

    def true_means(self, model: OutcomeModel) -> Floats:
        if model.data or not self._logged:
            return super().true_means(model)
        centre, _ = log_moments(np.array(model.truth) + model.drift / 2, np.array(model.sd) ** 2)
        return np.asarray(self.sign * centre)

    def draw_values(self, random: Generator, model: OutcomeModel, means: Floats, arm: Integers) -> Floats:
        return self._from_noise(model, random.standard_normal(means.shape), means, arm)

    def values_at(self, model: OutcomeModel, luck: Floats, arm: Integers, progress: Floats) -> Floats:
        means, moved = np.array(model.truth)[arm], model.drift * progress
        if self._logged:
            return self._from_noise(model, self.sign * ndtri(luck), means + moved, arm)
        return self._from_noise(model, self.sign * ndtri(luck), means, arm) + moved

    def _from_noise(self, model: OutcomeModel, noise: Floats, means: Floats, arm: Integers) -> Floats:
        sd = np.array(model.sd)[arm]
        if model.distribution == "normal":
            return np.asarray(means + sd * noise)
        centre, spread = log_moments(means, sd**2)
        return np.asarray(np.exp(centre + spread * noise))

    def draw_cells(
        self, random: Generator, model: OutcomeModel, n: Floats, shift: float, width: float
    ) -> Cells:
        truth = np.array(model.truth)
        origin = self.origin(self.compared(truth))
        if self._normal_when_compared(model):
            # Drift inside the stretch adds the variance of a uniform shift.
            means, variance = truth + shift, np.array(model.sd) ** 2 + width**2 / 12
            centre, spread = log_moments(means, variance) if self._logged else (means, np.sqrt(variance))
            return normal_cells(random, n, self.sign * centre, spread, origin)

        def values(arm: int, count: int) -> Floats:
            """Drift moves the whole distribution, and leaves its shape alone."""
            moved = self.sign * (shift + width * (random.random(count) - 0.5)) if model.drift else 0.0
            if model.data:
                return self.compared(random.choice(model.data[arm], count)) + moved
            centre, spread = log_moments(truth[arm], model.sd[arm] ** 2)
            return np.asarray(self.sign * np.exp(random.normal(centre, spread, count)) + moved)

        return one_by_one(MeasuredCells, n, values, origin)

    def _normal_when_compared(self, model: OutcomeModel) -> bool:
        return not model.data and (self._logged or model.distribution == "normal")

    def simulation_cost(self, model: OutcomeModel) -> tuple[int, bool]:
        return 3, not self._normal_when_compared(model)
