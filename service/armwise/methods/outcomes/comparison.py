"""How a policy compares every pair of arms."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, Self

from armwise.methods.numerics.arrays import Floats, Sums
from armwise.methods.numerics.pairs import Pairs
from armwise.methods.outcomes.tails import Support
from armwise.methods.versions import Method
from armwise.protocol import Protocol


@dataclass(frozen=True)
class PairComparison(Sums, ABC):
    """A score and its variance for each pair, inside plan periods. `Pairs` explains the arrays' shapes.

    One is made from each period's cells, and they are added up before anything is asked of them.
    """

    @classmethod
    @abstractmethod
    def of(cls, cells: Any, pairs: Pairs) -> Self: ...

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

    @staticmethod
    @abstractmethod
    def enough_outcomes(protocol: Protocol, method: Method) -> float:
        """A look on fewer outcomes than this holds risk back."""
