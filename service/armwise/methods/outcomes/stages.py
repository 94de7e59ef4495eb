"""A stage's outcomes, and what they say on their own about each arm.

A stage holds the outcomes that first counted at one look, so no decision taken before it has seen any of
them. Arrays end in the axes arm and replicate, and higher is better.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from operator import add
from typing import Any, Generic, NamedTuple, Self, TypeVar

import numpy as np

from armwise.methods.numerics.arrays import TINY, Flags, Floats, ratio
from armwise.methods.outcomes.adjustment import Adjustment, Fit
from armwise.methods.outcomes.arm_effects import ArmEffects
from armwise.methods.outcomes.cells import Cells, Means
from armwise.methods.outcomes.tails import Support
from armwise.methods.versions import Method

C = TypeVar("C", bound=Cells)
Rescaling = Callable[[Floats], Floats]


class Measure(ABC):
    """One stage's evidence on a quantity, by arm and replicate."""

    present: Flags  # whether the stage can test it at all
    weight: Floats
    score: Floats  # the stage's estimate, times its weight

    @abstractmethod
    def z_at(self, value: Floats) -> Floats:
        """The evidence that the quantity is above this value."""

    @classmethod
    def to_combine(
        cls,
        z: Sequence[Floats],
        measures: Sequence[Self],
        information: Sequence[float],
        value: Floats | None = None,
    ) -> Floats:
        """The stages' own z, for a value or for no difference, as they are to be combined.

        A kind may correct a stage by what came before it, but never by what came after.
        """
        return np.array(z)


class Score(ABC):
    """Each other arm less the reference, over the stages so far, each scaled to its frozen weight.

    A stage's own score is divided by the root of its `Contrast.weight`, which only counts decide, and
    multiplied by the root of the information that it stands for. However earlier results set those counts,
    the sum is then a Brownian motion under the arm's null.
    """

    present: Flags  # whether the latest stage added to it, and it can be tested
    scale: Floats  # by which the latest stage's score was multiplied
    adjustment: Adjustment | None = None  # set once, before `z` is asked

    def _rescaled(self, score: Floats) -> Floats:
        return self.adjustment.rescaled(score) if self.adjustment else score

    def _studentised(self, z: Floats) -> Floats:
        return self.adjustment.studentised(z) if self.adjustment else z

    def tested_at(self, null: Floats) -> None:  # noqa: B027
        """Called once, before `z` is asked, if the test is of a margin."""

    @abstractmethod
    def z(self, value: Floats | None = None) -> Floats:
        """The evidence that the difference is above this value, or above zero."""


class Linear(NamedTuple):
    """A stage's part in an estimate, which is the sum of the scores over the sum of the weights."""

    score: Floats
    weight: Floats
    reference_load: Floats


class Contrast(Measure):
    """Each other arm less the reference arm, compared only inside a plan period."""

    def __init__(self, cells: Cells, reference: int, fit: Fit | None = None) -> None:
        self.fit, self.reference = fit, np.array([reference])
        self.others = np.delete(np.arange(cells.n.shape[1]), reference)
        self.n, self.reference_n = cells.n[:, self.others], cells.n[:, [reference]]
        self.mean, self.reference_mean = cells.mean[:, self.others], cells.mean[:, [reference]]
        self.part = self.n / (self.n + self.reference_n + TINY)
        self.weights = self.part * self.reference_n
        self.weight = self.weights.sum(axis=0)
        self.score = (self.weights * (self.mean - self.reference_mean)).sum(axis=0)
        # The score's variance is each side's load times the variance of one of its outcomes.
        self.reference_load = (self.weights * self.part).sum(axis=0)
        self.load = self.weight - self.reference_load

    @abstractmethod
    def test(self) -> tuple[Floats, Floats]:
        """The z of no difference, and its loading on the error that all arms' comparisons share."""

    @abstractmethod
    def added_to(self, earlier: Any, information: Floats) -> Score:
        """The `Score` of the earlier stages, or None, with this one at the weight of so much information."""

    def scale(self, information: Floats) -> Floats:
        return np.sqrt(ratio(information * (self.weight > 0), self.weight))

    def rescaled_z_at(self, value: Floats, rescaled: Rescaling) -> Floats:
        """`z_at`, with the score passed through an adjustment first."""
        raise NotImplementedError

    def adjustment(self, weights: Floats) -> Adjustment | None:
        """By the fit to all outcomes so far, for weights by stratum that end with this stage's."""
        return self.fit.adjustment(weights, self.others, self.reference) if self.fit else None


def stage_shifts(contrasts: Sequence[Contrast]) -> tuple[list[Floats], Floats]:
    """What the last stage's fit takes off each stage's score, and the multiple of their sum's variance."""
    weights, last = np.concatenate([each.weights for each in contrasts]), contrasts[-1]
    if (whole := last.adjustment(weights)) is None:
        return [np.zeros(1)] * len(contrasts), np.ones(1)
    assert last.fit
    gaps = (predicted := last.fit.predicted)[:, last.others] - predicted[:, last.reference]
    starts = np.cumsum([0, *(len(each.weights) for each in contrasts[:-1])])
    return list(np.add.reduceat(weights * gaps, starts) * (whole.shift != 0)), whole.variance


@dataclass(frozen=True)
class Stage(ABC, Generic[C]):
    """The class methods take the stages so far, in order."""

    cells: C  # by plan period, arm and replicate
    method: Method
    support: Support = Support()  # noqa: RUF009
    fit: Fit | None = None  # to this stage's outcomes and the earlier ones
    uneven: bool = field(default=False, kw_only=True)  # see `Sample`

    def of_arms(self, kept: Flags) -> Self:
        return replace(self, cells=self.cells.only(kept))

    @classmethod
    def joined(cls, stages: Sequence[Self]) -> Self:
        """As one stage, whose periods stay apart."""
        parts = zip(*(vars(stage.cells).values() for stage in stages), strict=True)
        return replace(stages[-1], cells=type(stages[0].cells)(*map(np.concatenate, parts)))

    def weighed_by_the_control(self) -> Self:
        """Its information counts only the control's outcomes. That matters if their number is a result."""
        return self

    @abstractmethod
    def against(self, reference: int, earlier: Sequence[Contrast] = ()) -> Contrast:
        """`earlier` are the contrasts of the stages before this one, with the same reference."""

    @classmethod
    @abstractmethod
    def arm_means(cls, stages: Sequence[Self]) -> Sequence[Measure]:
        """Each stage's evidence on each arm's own mean, for a trial without a control."""

    @classmethod
    @abstractmethod
    def spreads(cls, stages: Sequence[Self]) -> tuple[Floats, Floats]:
        """By arm and replicate: a sum of squares, and what divides it to give the variance of one outcome."""

    @classmethod
    def contrasts(cls, stages: Sequence[Self], reference: int) -> list[Contrast]:
        contrasts: list[Contrast] = []
        for stage in stages:
            contrasts.append(stage.against(reference, contrasts))
        return contrasts

    @classmethod
    def pooled(cls, stages: Sequence[Self], reference: int) -> Measure:
        """All stages as one, each weighted by its size, as a plain analysis has them."""
        contrast = cls.joined(stages).against(reference)
        adjustment = contrast.adjustment(contrast.weights)
        return AdjustedContrast(contrast, adjustment) if adjustment else contrast

    @classmethod
    def linearised(cls, stages: Sequence[Self], contrasts: Sequence[Contrast]) -> tuple[list[Linear], Floats]:
        """With the variance of one outcome, pooled over each arm and the reference."""
        arms, reference = contrasts[0].others, contrasts[0].reference
        squares, df = (part[arms] + part[reference] for part in cls.spreads(stages))
        shifts, multiple = stage_shifts(contrasts)
        parts = [
            Linear(each.score - shift, each.weight, each.reference_load)
            for each, shift in zip(contrasts, shifts, strict=True)
        ]
        return parts, ratio(squares, df) * multiple

    @classmethod
    def effects(cls, stages: Sequence[Self]) -> ArmEffects:
        """By which arms are ranked."""
        whole = cls.joined(stages)
        means = whole.cells.mean - (whole.fit.predicted if whole.fit else 0)
        periods = (Means(n.T, mean.T) for n, mean in zip(whole.cells.n, means, strict=True))
        return reduce(add, map(ArmEffects.of, periods))

    @classmethod
    def caution(cls, stages: Sequence[Self]) -> str | None:
        """Why the stated error rate may not hold for these outcomes."""
        return None


class ArmMeanTest(Measure):
    """Each arm's own mean, pooled over the stage's periods."""

    def __init__(self, cells: Cells) -> None:
        self.weight, self.score = cells.n.sum(axis=0), (cells.n * cells.mean).sum(axis=0)
        self.present = self.weight > 0


class AdjustedContrast(Measure):
    """One stage's comparison, adjusted by its fit."""

    def __init__(self, contrast: Contrast, adjustment: Adjustment) -> None:
        self._contrast, self._adjustment = contrast, adjustment
        self.present, self.weight, self.score = contrast.present, contrast.weight, contrast.score

    def z_at(self, value: Floats) -> Floats:
        return self._adjustment.studentised(self._contrast.rescaled_z_at(value, self._adjustment.rescaled))
