"""What a kind of outcome is. Policies, the analysis and the simulator all reach it through this class."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from operator import add
from typing import Any, ClassVar, cast

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from armwise.methods.numerics.arrays import Flags, Floats, Integers, Json
from armwise.methods.numerics.pairs import pairs_of
from armwise.methods.outcomes.adjustment import Fit
from armwise.methods.outcomes.cells import Cells, MeasuredCells, MomentCells
from armwise.methods.outcomes.comparison import AdjustedComparison, PairComparison
from armwise.methods.outcomes.means.comparison import StratifiedT
from armwise.methods.outcomes.means.stages import MeanStage
from armwise.methods.outcomes.model import OutcomeModel
from armwise.methods.outcomes.sample import Baseline, Sample
from armwise.methods.outcomes.stages import C, Contrast, Stage
from armwise.methods.outcomes.tails import Support
from armwise.methods.outcomes.wording import Wording
from armwise.methods.versions import Method
from armwise.protocol import Outcome, Protocol
from armwise.protocol.fields import LARGEST_NUMBER, Problems

_VALUES_AT_ONCE = 2**16
_ROUNDING = 1e-9


@dataclass(frozen=True)
class OutcomeKind(Outcome):
    """A kind of outcome is a subclass of this, and a line in `builtin`.

    `Outcome` says which values are taken, and when. At a look, the values that count go through `compared`
    and are summed into `cells_type`, one for each plan period. The policy makes a `comparison_type` of each,
    and the analysis a `stage_type` of those that first counted at that look. A simulation starts from
    `draw_cells` instead, with a replicate for each virtual trial, and goes on in the same way.

    Where comparisons are adjusted, or the kind `needs_participants`, `compare` and `stage_from` take a
    `Sample` instead of cells, and a simulation draws each participant by `values_at`.

    To be simulated it defines `draw_values`. Unless it names other types, its means are compared by t tests.
    """

    cells_type: ClassVar[type[Cells]] = MeasuredCells
    comparison_type: ClassVar[type[PairComparison]] = StratifiedT
    stage_type: ClassVar[type[Stage[Any]]] = MeanStage
    # Whether the mean decides the variance, so that equal arms have equal spreads.
    fixed_dispersion: ClassVar[bool] = False
    # Whether only ratios between arms are estimated, so that without a control they are to the first arm.
    only_ratios: ClassVar[bool] = False
    # Its part of the analysis pack's scripts, if it has one.
    pack_script: ClassVar[str | None] = None
    model_settings: ClassVar[
        tuple[str, ...]
    ] = ()  # those of an `OutcomeModel` that describe it, beside `truth`
    what_drifts: ClassVar[str] = "Every mean drifts"
    # How far a clearly worse arm trails, in standard deviations, and how many of those span the limits.
    clear_gap: ClassVar[float] = 0.5
    sds_between_limits: ClassVar[float] = 4

    def __init_subclass__(cls) -> None:
        """Otherwise its estimates would be reported, and simulated, on the wrong scale."""
        if "compared" in vars(cls) and (lacking := {"recorded", "true_means", "wording"} - vars(cls).keys()):
            raise TypeError(
                f"{cls.__name__} changes the scale, so it must define {', '.join(sorted(lacking))}."
            )

    @property
    def wording(self) -> Wording:
        return Wording(self)

    def observed(self, value: Floats, days: Floats, elapsed: Floats) -> tuple[Floats, Flags]:
        """Of a timed kind: the days at risk, and whether they ended in the event.

        The arguments are as a roster has them, with the days from assignment until the date of the analysis.
        """
        raise NotImplementedError

    def carried_forward(
        self, days: Floats, event: Flags, followed: Flags, elapsed: Floats, most_days: float | None = None
    ) -> Floats:
        """Of a timed kind: the days at risk, where `days` end at each participant's latest report.

        The participant is the last axis. `followed` are those whose latest was a contact, or who have none.
        `most_days` replaces the protocol's limit on how far a contact is carried.
        """
        raise NotImplementedError

    def compared(self, values: Floats) -> Floats:
        """Recorded values on the scale of comparison, where higher is better.

        A kind that overrides this also overrides `recorded`, `true_means` and `wording`.
        """
        return self.sign * values

    def recorded(self, estimates: Floats, differences: bool) -> Floats:
        """Arms' means, or their differences from the control, back from the scale of comparison."""
        return self.sign * estimates

    def margin_problem(self, margin: float) -> str | None:
        if not self.wording.log_scale:
            return super().margin_problem(margin)
        return (
            None
            if margin > 1
            else "Give a ratio above 1, such as 1.3. It is inverted where higher is better."
        )

    def compared_margin(self, margin: float | None) -> float:
        """How much worse an arm may be, on the scale of comparison. It is 0 in a test of superiority."""
        return math.log(margin) if margin and self.wording.log_scale else margin or 0.0

    def possible(self, differences: bool) -> tuple[float, float]:
        """Where such an estimate can lie, on the scale of comparison."""
        return -np.inf, np.inf

    @property
    def span(self) -> float:
        """Between the limits, on the scale of comparison."""
        return float(np.ptp(self.compared(np.array(self.limits))))

    @property
    def support(self) -> Support:
        """On the scale of comparison."""
        if self.limits is None:
            return Support()
        return Support(*sorted(self.compared(np.array(self.limits)).tolist()))

    def origin(self, compared: Floats) -> float:
        """What to measure these from. A large offset would otherwise swamp the differences between means."""
        return float(compared[0]) if len(compared) else 0.0

    def stage(self, periods: Sequence[Cells], method: Method) -> Stage[Any]:
        return self.stage_type(self.cells_type.stacked(periods), method, self.support)

    def compare(self, sample: Sample, method: Method) -> PairComparison | AdjustedComparison:
        """Every pair of arms, adjusted if the sample has a baseline."""
        pairs, plain = pairs_of(sample.arms), self._compare_plainly(sample, method)
        return AdjustedComparison(plain, fit, pairs) if (fit := self.fit(sample, method)) else plain

    def _compare_plainly(self, sample: Sample, method: Method) -> PairComparison:
        cells, pairs = self._cells(sample), pairs_of(sample.arms)
        periods = (
            type(cells)(*(part.T for part in each)) for each in zip(*vars(cells).values(), strict=True)
        )
        whole: PairComparison = reduce(add, (self.comparison_type.of(period, pairs) for period in periods))
        return whole.in_shared_strata(cells, pairs) if sample.uneven else whole

    def stage_from(self, sample: Sample, first: int, method: Method) -> Stage[Any]:
        """`sample` holds the stages so far, and the latest starts at the stratum `first`."""
        cells = self._cells(sample)
        own = type(cells)(*(part[first:] for part in vars(cells).values()))
        return self.stage_type(own, method, self.support, self.fit(sample, method), uneven=sample.uneven)

    def _cells(self, sample: Sample) -> Cells:
        values, shape = sample.value[sample.counted], sample.shape
        cells = self.cells_type.of(values, sample.cell[sample.counted], (1, int(np.prod(shape))))
        return type(cells)(*(part.reshape(shape) for part in vars(cells).values()))

    def fit(self, sample: Sample, method: Method) -> Fit | None:
        if sample.baseline is None:
            return None
        if "fit" not in sample.memo:
            fit = Fit.of(sample, *self._regression(sample, sample.baseline), method)
            # All arms' ranks or residuals are not quite a pair's own, which tells when little else is left.
            sample.memo["fit"] = (
                replace(fit, least_variance=method.least_ratio_variance) if self.only_ratios else fit
            )
        return cast(Fit, sample.memo["fit"])

    def _regression(self, sample: Sample, baseline: Baseline) -> tuple[Floats, Baseline, Floats]:
        """As `Fit.of` asks: each participant's score, what it is regressed on, and the rarer outcomes."""
        return np.where(sample.counted, sample.value, 0), baseline, np.array([np.inf])

    def means(self, values: Floats, arm: Integers, arms: int) -> dict[str, Floats]:
        """What a look reports of each arm's recorded values, by name."""
        return {"mean": MomentCells.of(values, arm, (1, arms)).mean[0]}

    def imputed(self, compared: Floats, arm: Integers, direction: Floats) -> Floats:
        """By arm: what stands for a missing outcome that is taken as poor (−1) or as good (1)."""
        seen = MomentCells.of(compared, arm, (1, len(direction)))
        middle = np.where(seen.n > 0, seen.mean, compared.mean())[0]
        return np.asarray(middle + direction * np.where(seen.n > 1, seen.sd, compared.std())[0])

    def ratios(self, contrast: Contrast) -> dict[str, tuple[Floats, Floats]]:
        """Further measures of each arm against the reference, by name: the log, and its standard error."""
        return {}

    def caution(self, stages: Sequence[Stage[Any]]) -> str | None:
        return stages[0].caution(stages) if stages else None

    # The rest is for simulations.

    @property
    def usual_truth(self) -> float:
        """For a practice trial in which nobody has said what is true."""
        return 1.0 if self.only_ratios or self.limits is None else sum(self.limits) / 2

    def model_defaults(self, model: OutcomeModel, arms: int) -> Json:
        """The fields to fill in where outcomes are generated, and not resampled."""
        return {}

    def model_problems(self, model: OutcomeModel, arms: int) -> Problems:
        for name in ("sd", "distribution"):
            if getattr(model, name):
                yield name, f"A {self.type} outcome's {self.wording.mean} decides this. Leave it out."

    def data_problem(self, values: Floats) -> str | None:
        """Of one arm's real outcomes."""
        low, high = self.limits or (-LARGEST_NUMBER, LARGEST_NUMBER)
        if not ((low <= values) & (values <= high)).all():
            return f"Every outcome must be a number from {low:g} to {high:g}."
        return None

    def like_one_arm(self, model: OutcomeModel, arm: int) -> Json:
        """The fields that make every arm as good as this one."""
        arms = len(model.truth)
        return {"truth": (model.truth[arm],) * arms, "data": model.data[arm : arm + 1] * arms}

    def true_means(self, model: OutcomeModel) -> Floats:
        """By arm, on the scale of comparison, halfway through any drift."""
        if model.data:
            origin = self.origin(self.compared(np.array(model.truth)))
            return np.array([(self.compared(values) - origin).mean() for values in model.data])
        return self.compared(np.array(model.truth) + model.drift / 2)

    def merits(self, model: OutcomeModel) -> Floats:
        """By arm, in the units of regret. Higher is better."""
        return np.asarray(self.sign * np.array(model.truth))

    def truth_of(self, model: OutcomeModel) -> tuple[float, ...]:
        """What stands for `truth` where real outcomes are resampled."""
        return tuple(float(values.mean()) for values in model.data)

    def truth_problems(self, model: OutcomeModel) -> Problems:
        low, high = self.limits or (-np.inf, np.inf)
        for name, shift in (("truth", 0.0), ("drift", model.drift)):
            least, most = min(model.truth) + shift, max(model.truth) + shift
            if least < low - _ROUNDING or most > high + _ROUNDING:
                reach = least if least < low else most
                yield name, f"Means must stay from {low:g} to {high:g}, but reach {reach:g}."
                break
            if model.distribution == "lognormal" and least <= 0:
                yield name, f"Lognormal means must stay above 0, but reach {least:g}."
                break

    def values_at(self, model: OutcomeModel, luck: Floats, arm: Integers, progress: Floats) -> NDArray[Any]:
        """Recorded values or, of a timed kind, the days to the event.

        `luck` is each participant's quantile, where higher is better, and `progress` the part of the drift.
        """
        raise NotImplementedError

    def drifted(self, random: Generator, values: Floats, shift: Floats, means: Floats) -> Floats:
        """Real values, each moved by its part of the drift, on the scale of comparison."""
        return self.compared(values + shift)

    def draw_values(self, random: Generator, model: OutcomeModel, means: Floats, arm: Integers) -> Floats:
        """A recorded value for each of `means`. `arm` has the same shape."""
        raise NotImplementedError

    def draw_cells(
        self, random: Generator, model: OutcomeModel, n: Floats, shift: float, width: float
    ) -> Cells:
        """For `n` outcomes, by replicate and arm, whose means drift over `width` around `shift`.

        This draws every value. Override it to draw the sufficient statistics themselves.
        """
        origin = self.origin(self.compared(np.array(model.truth)))

        def values(arm: int, count: int) -> Floats:
            moved = shift + width * (random.random(count) - 0.5) if model.drift else np.zeros(count)
            if model.data:
                return self.compared(random.choice(model.data[arm], count) + moved)
            drawn = self.draw_values(random, model, model.truth[arm] + moved, np.full(count, arm))
            return self.compared(drawn)

        return one_by_one(self.cells_type, n, values, origin)

    def simulation_cost(self, model: OutcomeModel) -> tuple[int, bool]:
        """The work of a look as a multiple of the least, and whether `draw_cells` draws every value."""
        return 3, True


def kind_of(protocol: Protocol, index: int = 0) -> OutcomeKind:
    """Of the main outcome, or of another among the protocol's `outcomes`."""
    return cast(OutcomeKind, protocol.outcomes[index])


def one_by_one(cells_type: type[C], n: Floats, values: Callable[[int, int], Floats], origin: float = 0) -> C:
    """Cells from single values, which are asked for by arm and number, a block at a time."""

    def statistics(arm: int) -> Floats:
        counts: Integers = n[:, arm].astype(np.int64)
        rows, blocks = max(_VALUES_AT_ONCE // max(int(counts.max()), 1), 1), []
        for first in range(0, len(counts), rows):
            block = counts[first : first + rows]
            cell = np.repeat(np.arange(len(block)), block)
            cells = cells_type.of(values(arm, len(cell)), cell, (1, len(block)), origin)
            blocks.append(np.vstack(list(vars(cells).values())))
        return np.hstack(blocks)

    by_arm = np.stack([statistics(arm) for arm in range(n.shape[1])], axis=1)
    return cells_type(*(statistic.T for statistic in by_arm))


def steering_kind(protocol: Protocol) -> OutcomeKind:
    """Of the outcome by which looks drop arms and set shares."""
    return kind_of(protocol, protocol.steering_index)


def null_difference(protocol: Protocol) -> float:
    """What the test rules out, with anything worse, on the scale of comparison."""
    return -kind_of(protocol).compared_margin(protocol.analysis.margin) + 0.0
