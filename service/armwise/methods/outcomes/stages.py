"""A stage's outcomes, and what they say on their own about each arm.

A stage holds the outcomes that first counted at one look, so no decision taken before it has seen any of
them. Arrays end in the axes arm and replicate, and higher is better.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, Self, TypeVar

import numpy as np

from armwise.methods.numerics.arrays import TINY, Flags, Floats, ratio
from armwise.methods.outcomes.cells import Cells
from armwise.methods.outcomes.tails import Support
from armwise.methods.versions import Method

C = TypeVar("C", bound=Cells)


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

    @abstractmethod
    def z(self, value: Floats | None = None) -> Floats:
        """The evidence that the difference is above this value, or above zero."""


class Contrast(Measure):
    """Each other arm less the reference arm, compared only inside a plan period."""

    def __init__(self, cells: Cells, reference: int) -> None:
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


@dataclass(frozen=True)
class Stage(ABC, Generic[C]):
    """The class methods take the stages so far, in order."""

    cells: C  # by plan period, arm and replicate
    method: Method
    support: Support = Support()  # noqa: RUF009

    def of_arms(self, kept: Flags) -> Self:
        return replace(self, cells=self.cells.only(kept))

    @classmethod
    def joined(cls, stages: Sequence[Self]) -> Self:
        """As one stage, whose periods stay apart."""
        parts = zip(*(vars(stage.cells).values() for stage in stages), strict=True)
        return replace(stages[0], cells=type(stages[0].cells)(*map(np.concatenate, parts)))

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
    def caution(cls, stages: Sequence[Self]) -> str | None:
        """Why the stated error rate may not hold for these outcomes."""
        return None


class ArmMeanTest(Measure):
    """Each arm's own mean, pooled over the stage's periods."""

    def __init__(self, cells: Cells) -> None:
        self.weight, self.score = cells.n.sum(axis=0), (cells.n * cells.mean).sum(axis=0)
        self.present = self.weight > 0
