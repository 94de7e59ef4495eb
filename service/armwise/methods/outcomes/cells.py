"""Sufficient statistics of outcomes, on the scale of comparison, where higher is better."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from typing import Self

import numpy as np

from armwise.methods.numerics.arrays import Flags, Floats, Integers, Sums, ratio


@dataclass(frozen=True)
class Cells(ABC):
    """A cell is one arm in one plan period. Arrays are by replicate and arm. An empty cell's mean is zero.

    Values may be measured from any origin that all periods share.
    """

    n: Floats
    mean: Floats

    @classmethod
    def of(cls, values: Floats, cell: Integers, shape: tuple[int, int], origin: float = 0) -> Self:
        """From single values, each with the index of its cell in C order."""
        size, values = shape[0] * shape[1], values - origin
        n = np.bincount(cell, minlength=size).astype(float)
        # Measuring from a member of the cell makes the spread of equal values exactly zero.
        member = np.zeros(size)
        member[cell] = values
        distance = values - member[cell]
        shift = ratio(np.bincount(cell, distance, size).astype(float), n)
        parts = n, member + shift, *cls._further_sums(distance - shift[cell], cell, size)
        return cls(*(part.astype(float).reshape(shape) for part in parts))

    @staticmethod
    def _further_sums(distance: Floats, cell: Integers, size: int) -> Sequence[Floats]:
        """The fields after `mean`, given each value's distance from its cell's mean."""
        return ()

    @classmethod
    def empty(cls, zeros: Floats) -> Self:
        return cls(*[zeros] * len(fields(cls)))

    @classmethod
    def stacked(cls, periods: Sequence[Self]) -> Self:
        """By period, arm and replicate, as a stage holds them."""
        return cls(*(np.array([getattr(each, part.name).T for each in periods]) for part in fields(cls)))

    def snapshot(self) -> dict[str, Floats]:
        """What a look records of them."""
        return vars(self)

    def row(self, index: int) -> Self:
        return type(self)(*(part[[index]] for part in vars(self).values()))

    def only(self, kept: Flags) -> Self:
        """With every other cell emptied."""
        return replace(self, **{name: part * kept for name, part in vars(self).items() if name != "mean"})

    def merged(self, other: Self) -> Self:
        """With more outcomes of the same period."""
        n = self.n + other.n
        return replace(self, n=n, mean=self.mean + (other.mean - self.mean) * ratio(other.n, n))

    @abstractmethod
    def central_sums(self) -> tuple[Floats, Floats]:
        """Of the squared and of the cubed distances from the cell's mean."""


@dataclass(frozen=True)
class Means(Cells):
    """For what needs no spread."""

    def central_sums(self) -> tuple[Floats, Floats]:
        raise NotImplementedError


@dataclass(frozen=True)
class MomentCells(Cells):
    """For values whose mean does not tell their spread."""

    squares: Floats
    cubes: Floats

    @staticmethod
    def _further_sums(distance: Floats, cell: Integers, size: int) -> Sequence[Floats]:
        squared = distance * distance
        return [np.asarray(np.bincount(cell, power, size), float) for power in (squared, squared * distance)]

    def merged(self, other: Self) -> Self:
        gap, theirs = other.mean - self.mean, ratio(other.n, self.n + other.n)
        between = gap * gap * self.n * theirs
        skew_term = between * (1 - 2 * theirs) + 3 * ((1 - theirs) * other.squares - theirs * self.squares)
        return replace(
            super().merged(other),
            squares=self.squares + other.squares + between,
            cubes=self.cubes + other.cubes + gap * skew_term,
        )

    def central_sums(self) -> tuple[Floats, Floats]:
        return self.squares, self.cubes

    @property
    def sd(self) -> Floats:
        return np.sqrt(self.squares / np.maximum(self.n - 1, 1))


@dataclass(frozen=True)
class MeasuredCells(MomentCells):
    """Also where the values lie against zero, which `mean` does not tell when it has another origin."""

    total: Floats
    positives: Floats
    negatives: Floats

    @classmethod
    def of(cls, values: Floats, cell: Integers, shape: tuple[int, int], origin: float = 0) -> Self:
        moments = MomentCells.of(values, cell, shape, origin)
        signs = (np.bincount(cell[side], minlength=moments.n.size) for side in (values > 0, values < 0))
        positives, negatives = (count.reshape(shape).astype(float) for count in signs)
        return cls(
            **vars(moments),
            total=moments.n * (moments.mean + origin),
            positives=positives,
            negatives=negatives,
        )

    def merged(self, other: Self) -> Self:
        return replace(
            super().merged(other),
            total=self.total + other.total,
            positives=self.positives + other.positives,
            negatives=self.negatives + other.negatives,
        )

    def snapshot(self) -> dict[str, Floats]:
        return {part.name: getattr(self, part.name) for part in fields(MomentCells)}


@dataclass(frozen=True)
class Totals(Sums):
    """Each arm's outcomes, pooled over periods."""

    n: Floats
    total: Floats

    @classmethod
    def of(cls, cells: Cells) -> "Totals":
        return cls(cells.n, cells.n * cells.mean)

    @property
    def mean(self) -> Floats:
        return ratio(self.total, self.n)
