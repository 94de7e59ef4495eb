"""The binary kind of outcome. On the scale of comparison, 1 is the better result."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from armwise.methods.numerics.arrays import Floats, Integers, ratio
from armwise.methods.outcomes.binary.comparison import MantelHaenszel
from armwise.methods.outcomes.binary.ratios import odds_ratio, risk_ratio
from armwise.methods.outcomes.binary.stages import RateCells, RateStage
from armwise.methods.outcomes.cells import Cells
from armwise.methods.outcomes.model import OutcomeModel
from armwise.methods.outcomes.ranged import Ranged
from armwise.methods.outcomes.sample import Baseline, Sample
from armwise.methods.outcomes.stages import Contrast
from armwise.methods.outcomes.wording import Format, Wording
from armwise.protocol.fields import Problems
from armwise.protocol.outcome import AnswerOption, Parsed, TextColumn


class RateWording(Wording):
    mean = "rate"
    measure_names = ("rate", "rate_difference")
    measure_words = ("rate (%)", "difference in percentage points")
    stagewise_test = "exact hypergeometric mid-p tests"
    cumulative_test = (
        "the Cochran-Mantel-Haenszel score, standardised by its exact variance "
        "and corrected for its exact skewness (Wilson and Hilferty)"
    )
    plain_tests = ("the exact binomial mid-p test", "the score test of Miettinen and Nurminen")
    imputation = ""
    summary_heading = "Events (rate)"
    stage_heading = "events/outcomes (rate)"
    clear_gap = "15 percentage points"
    regret_note = ": the number of bad outcomes that it would have avoided"
    regret_against = "failures beyond"
    error_unit = ", in points"
    factor = 100
    places = 1

    @property
    def description(self) -> str:
        return f"“{self.outcome.name}” (yes or no)"

    @property
    def direction(self) -> str:
        return f"A {self.outcome.better} rate is better."

    def difference(self, size: float, sign: str = "") -> str:
        return f"{100 * size:{sign}g} percentage points"

    @property
    def regret(self) -> str:
        return "avoidable failures"

    def gain(self, amount: str, better: bool) -> str:
        return f"{amount} failures avoided" if better else f"{amount} more failures"

    def true_mean(self, mean: float) -> str:
        return f"{100 * mean:.3g}%"

    def observed_mean(self, mean: float) -> str:
        return f"{mean:.1%}"

    def mean_at_a_look(self, mean: float, number: Format) -> str:
        return self.observed_mean(mean)

    def summary(self, n: int, mean: float, sd: float | None, number: Format) -> str:
        return f"{round(n * mean):,} ({mean:.1%})"

    def stage_summary(self, n: int, mean: float, sd: float | None, number: Format) -> str:
        return f"{round(n * mean):,}/{n:,} ({mean:.0%})"


@dataclass(frozen=True)
class Binary(Ranged):
    pack_script = "binary"
    cells_type = RateCells
    comparison_type = MantelHaenszel
    stage_type = RateStage
    fixed_dispersion = True
    clear_gap = 0.3
    sds_between_limits = 2

    @property
    def answers(self) -> Mapping[int, AnswerOption]:
        return {
            1: AnswerOption("Yes, it happened (1)", "Yes (1)"),
            0: AnswerOption("No, it did not (0)", "No (0)"),
        }

    def problems(self) -> Problems:
        yield from super().problems()
        if self.range not in (None, (0, 1)):
            yield "range", "A binary outcome is 0 or 1. Remove the range, or make the type continuous."
        if self.scale == "log":
            yield "scale", "Only a continuous outcome can be compared on the log scale."
        yield from self.range_problems()

    @property
    def limits(self) -> tuple[float, float]:
        return 0.0, 1.0

    def read_column(self, column: TextColumn[Parsed], decimal_mark: str | None) -> Parsed:
        return column.yes_or_no()

    def value_problem(self, value: float) -> str | None:
        return (
            None if value in (0, 1) else f"Must be 1 if {self.name} happened and 0 if not, but is {value:g}."
        )

    def written(self, value: float) -> int:
        return int(value)

    @property
    def events_come_early(self) -> bool:
        return self.follow_up_days > self.window_days

    def must_wait(self, value: float) -> str | None:
        """An event can happen on any day. Its absence is known only when follow-up ends."""
        return None if value == 1 else "A non-event"

    @property
    def wording(self) -> Wording:
        return RateWording(self)

    def compared(self, values: Floats) -> Floats:
        return values if self.sign > 0 else 1 - values

    def recorded(self, estimates: Floats, differences: bool) -> Floats:
        return self.sign * estimates if differences else self.compared(estimates)

    def possible(self, differences: bool) -> tuple[float, float]:
        return -1.0 if differences else 0.0, 1.0

    def origin(self, compared: Floats) -> float:
        return 0.0

    def means(self, values: Floats, arm: Integers, arms: int) -> dict[str, Floats]:
        return {"mean": np.bincount(arm, values, arms) / np.maximum(np.bincount(arm, minlength=arms), 1)}

    def imputed(self, compared: Floats, arm: Integers, direction: Floats) -> Floats:
        return (1 + direction) / 2

    def ratios(self, contrast: Contrast) -> dict[str, tuple[Floats, Floats]]:
        """Of the event that is recorded as 1, whether that is good or bad."""
        n, other_n = contrast.n, contrast.reference_n
        events, other_events = (
            n * self.compared(contrast.mean),
            other_n * self.compared(contrast.reference_mean),
        )
        table = np.rint(events), n, np.rint(other_events), other_n
        return {"risk_ratio": risk_ratio(*table), "odds_ratio": odds_ratio(*table)}

    def _regression(self, sample: Sample, baseline: Baseline) -> tuple[Floats, Baseline, Floats]:
        scores = np.where(sample.counted, sample.value, 0)
        successes = scores.sum(axis=1)
        return scores, baseline, np.minimum(successes, sample.counted.sum(axis=1) - successes)

    def values_at(self, model: OutcomeModel, luck: Floats, arm: Integers, progress: Floats) -> Floats:
        good = luck > 1 - self.compared(np.array(model.truth)[arm] + model.drift * progress)
        return self.compared(good.astype(float))

    def drifted(self, random: Generator, values: Floats, shift: Floats, means: Floats) -> Floats:
        """Just enough of them are turned over to move the rate."""
        turned = random.random(values.shape) * np.where(shift > 0, 1 - means, means) < np.abs(shift)
        return self.compared(np.where(turned, (shift > 0).astype(float), values))

    def data_problem(self, values: Floats) -> str | None:
        return None if np.isin(values, (0, 1)).all() else "A binary outcome is 0 or 1."

    def true_means(self, model: OutcomeModel) -> Floats:
        """Its change of scale is linear, so it carries over to the means."""
        return super().true_means(model)

    def draw_values(self, random: Generator, model: OutcomeModel, means: Floats, arm: Integers) -> Floats:
        return (random.random(means.shape) < means).astype(float)

    def draw_cells(
        self, random: Generator, model: OutcomeModel, n: Floats, shift: float, width: float
    ) -> Cells:
        rates = self.compared(np.clip(np.array(model.truth) + shift, 0, 1))
        successes = random.binomial(n.T.astype(np.int64), rates[:, None]).T
        return RateCells(n, ratio(successes.astype(float), n))

    def simulation_cost(self, model: OutcomeModel) -> tuple[int, bool]:
        return 1, False
