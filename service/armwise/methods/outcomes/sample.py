"""Outcomes participant by participant, for what cannot be worked out from an arm's sums."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from armwise.methods.numerics.arrays import Flags, Floats, Integers
from armwise.protocol.adjustment import Term


@dataclass(frozen=True)
class Baseline:
    """A sparse design matrix. By term, replicate and participant: the one column that it fills, and how."""

    column: Integers
    value: Floats
    width: int
    asked_for: bool = True  # by name. What is only the default is left out where it would cost power.

    @classmethod
    def of(cls, terms: Sequence[Term], known: Floats, asked_for: bool) -> "Baseline":
        """`known` holds a level's place or a number. NaN gets a column of its own, as a missing indicator."""
        unknown = np.isnan(known)
        filled = np.where(unknown, 0, known)
        column, value, width = np.empty(known.shape, np.int64), np.ones(known.shape), 0
        for index, term in enumerate(terms):
            own, lacking = filled[index], unknown[index]
            columns = int(own.max(initial=0)) + 1 if term.levels else 1
            column[index] = width + np.where(lacking, columns, own if term.levels else 0)
            if not term.levels:
                value[index] = np.where(lacking, 1, own - own.sum() / max(np.count_nonzero(~lacking), 1))
            width += columns + bool(lacking.any())
        return cls(column, value, width, asked_for)

    def scaled(self, factor: Floats) -> "Baseline":
        return replace(self, value=self.value * factor)


@dataclass(frozen=True, eq=False)
class Sample:
    """Arrays are by replicate and participant. Arms are compared only inside a stratum."""

    arms: int
    strata: int
    arm: NDArray[Any]
    stratum: NDArray[Any]  # a plan period or, in the analysis, the part of one that is in one stage
    counted: Flags
    value: NDArray[Any]  # on the scale of comparison. Of a timed outcome, whether the event was seen.
    baseline: Baseline | None = None
    # Of a timed outcome. Whoever is not counted has no days and no event.
    days: NDArray[Any] | None = None  # at risk
    elapsed: NDArray[Any] | None = None  # since assignment
    may_lag: bool = False  # whether events can be known sooner than their absence
    uneven: bool = False  # whether strata differ in the arms that they offer, as in a platform
    # What a kind has worked out, since a look and its stage of the analysis often need the same.
    memo: dict[str, Any] = field(default_factory=dict, init=False, repr=False)

    @property
    def shape(self) -> tuple[int, int, int]:
        """Of whatever is by cell: stratum, arm and replicate."""
        return self.strata, self.arms, len(self.arm)

    @cached_property
    def cell(self) -> Integers:
        """Each participant's, in C order. Those who are not counted share one more."""
        strata, arms, replicates = self.shape
        cell = (self.stratum.astype(np.int64) * arms + self.arm) * replicates + np.arange(replicates)[:, None]
        return np.where(self.counted, cell, strata * arms * replicates)

    def by_cell(self, values: NDArray[Any] | None = None) -> Floats:
        """Their sum, or the number of participants."""
        size, weights = int(np.prod(self.shape)), None if values is None else values.ravel()
        return np.bincount(self.cell.ravel(), weights, size + 1)[:size].reshape(self.shape).astype(float)

    def of_own_cell(self, by_cell: Floats) -> Floats:
        return np.append(by_cell.ravel(), 0)[self.cell]

    def tally(self, category: Integers, categories: int, weights: NDArray[Any] | None = None) -> Floats:
        """Like `by_cell`, with a last axis for the category that each participant is in."""
        size = int(np.prod(self.shape)) * categories
        place = (self.cell * categories + category).ravel()
        found = np.bincount(place, None if weights is None else weights.ravel(), size + categories)
        return found[:size].reshape(*self.shape, categories).astype(float)

    @cached_property
    def n(self) -> Floats:
        return self.by_cell()

    def only(self, kept: Flags) -> "Sample":
        """With nobody else counted."""
        if self.days is None:
            return replace(self, counted=self.counted & kept)
        return replace(self, counted=self.counted & kept, value=self.value & kept, days=self.days * kept)

    def pooled(self) -> "Sample":
        """With all strata as one."""
        return replace(self, strata=1, stratum=np.zeros_like(self.stratum))

    def staged(self, stage: Integers, last: int) -> tuple["Sample", int]:
        """With each period divided by the stages up to `last`, and the first stratum of that stage."""
        counted = self.counted & (stage <= last)
        place = np.where(counted, stage * self.strata + self.stratum, last * self.strata)
        used = np.bincount(place[counted], minlength=(last + 1) * self.strata).reshape(-1, self.strata) > 0
        used[:, 0] |= ~used.any(axis=1)  # a stage without outcomes has one empty stratum
        renumbered = np.maximum(used.ravel().cumsum() - 1, 0)
        divided = replace(self, strata=int(used.sum()), stratum=renumbered[place], counted=counted)
        return divided, int(used[:-1].sum())
