"""How a policy compares every pair of arms."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from armwise.methods.numerics.arrays import Floats, Sums, ratio
from armwise.methods.numerics.pairs import Pairs
from armwise.methods.outcomes.adjustment import Adjustment, Fit
from armwise.methods.outcomes.tails import Support
from armwise.methods.versions import Method
from armwise.protocol import Protocol


@dataclass(frozen=True)
class PairComparison(Sums, ABC):
    """A score and its variance for each pair, inside plan periods. `Pairs` explains the arrays' shapes.

    One is made from each period's cells, and they are added up before anything is asked of them.
    """

    score: Floats

    @classmethod
    def of(cls, cells: Any, pairs: Pairs) -> Self:
        """A kind that needs participants has no cells, and makes its own in `OutcomeKind.compare`."""
        raise NotImplementedError

    def in_shared_strata(self, cells: Any, pairs: Pairs) -> "PairComparison":
        """With whatever it pools by arm taken only from the strata that have both arms of a pair.

        `cells` are those that it was summed from, by stratum, arm and replicate.
        """
        return self

    @abstractmethod
    def z(self, pairs: Pairs) -> Floats:
        """By pair: how far the first arm leads. NaN while the two cannot be compared."""

    @abstractmethod
    def allowance(self, bound: float, pairs: Pairs, method: Method) -> Floats:
        """By rival: how much of its lead is put down to z not being normal as far out as this bound."""

    def net_leads(self, bound: float, pairs: Pairs, method: Method, support: Support) -> Floats:
        """By rival: its lead, less the allowance. This is what a policy decides by."""
        return self.leads(pairs) - self.allowance(bound, pairs, method)

    def leads(self, pairs: Pairs) -> Floats:
        """By rival."""
        z = self.z(pairs)
        return pairs.by_rival(z, -z)

    @staticmethod
    def bound_for(arms: int, outcomes: list[int], bounds: list[float], method: Method) -> float:
        """The latest look's bound, given each look's outcomes and its bound for a normal statistic."""
        return bounds[-1]

    @abstractmethod
    def beliefs(self) -> tuple[Floats, Floats]:
        """By replicate and arm: its mean, and the variance of that, for setting shares."""

    @abstractmethod
    def slope(self, pairs: Pairs) -> Floats:
        """By pair: how fast the score rises with the true difference."""

    def less(self, difference: float, pairs: Pairs) -> Self:
        """As if each pair's first arm were worse by so much."""
        return replace(self, score=self.score - difference * self.slope(pairs))

    def adjusted_beliefs(self, fit: Fit, adjustment: Adjustment) -> tuple[Floats, Floats]:
        mean, variance = self.beliefs()
        total, n = (fit.n * fit.predicted).sum(axis=0), fit.n.sum(axis=0)
        luck = ratio(total, n) - (n > 0) * ratio(total.sum(axis=0), n.sum(axis=0))
        return mean - luck.T, variance * fit.unexplained[:, None]

    @staticmethod
    @abstractmethod
    def enough_outcomes(protocol: Protocol, method: Method) -> float:
        """A look on fewer outcomes than this holds risk back."""


class AdjustedComparison:
    """A kind's own comparison, with each pair's score adjusted. It answers what a policy asks of one."""

    def __init__(self, plain: PairComparison, fit: Fit, pairs: Pairs) -> None:
        sides = pairs.first, pairs.second
        self._plain, self._fit = plain, fit
        self._adjustment = Adjustment(*(part.T for part in fit.adjustment(fit.pair_weights(*sides), *sides)))
        self._rescaled = replace(plain, score=self._adjustment.rescaled(plain.score))

    def less(self, difference: float, pairs: Pairs) -> "AdjustedComparison":
        return AdjustedComparison(self._plain.less(difference, pairs), self._fit, pairs)

    def _studentised(self, leads: Floats) -> Floats:
        return self._adjustment._replace(lost_df=self._fit.lost_df[:, None, None]).studentised(leads)

    def leads(self, pairs: Pairs) -> Floats:
        return self._studentised(self._rescaled.leads(pairs))

    def net_leads(self, bound: float, pairs: Pairs, method: Method, support: Support) -> Floats:
        return self._studentised(self._rescaled.net_leads(bound, pairs, method, support))

    def beliefs(self) -> tuple[Floats, Floats]:
        return self._plain.adjusted_beliefs(self._fit, self._adjustment)


def beyond_margin(
    summary: PairComparison, margin: float, leads: Callable[[PairComparison], Floats], pairs: Pairs
) -> Floats:
    """By rival: `leads`, counting only what a lead has over the margin."""
    if not margin:
        return leads(summary)
    return np.minimum(leads(summary.less(margin, pairs)), leads(summary.less(-margin, pairs)))
