"""From an outcome's sums, and the protocol's priors, to each arm's posterior on the scale of comparison."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Self, cast

import numpy as np

from armwise.methods.numerics.arrays import Flags, Floats, Sums, ratio
from armwise.methods.numerics.posteriors import Betas, Normals, Posteriors
from armwise.methods.outcomes.cells import Cells, MeasuredCells
from armwise.methods.outcomes.interface import steering_kind
from armwise.protocol import Protocol
from armwise.protocol.fields import Problems

_LEAST_COUNT, _MOST_COUNT = 0.5, 1e6
_LEAST_SD = 1e-12


@dataclass(frozen=True)
class Pooled(Sums):
    """Each arm's outcomes, whatever their period."""

    cells: Cells

    def __add__(self, other: Self) -> Self:
        return type(self)(self.cells.merged(other.cells))


class Beliefs(ABC):
    family: ClassVar[type[Posteriors]]
    prior_names: ClassVar[tuple[str, str]]
    in_words: ClassVar[str]

    def __init__(self, protocol: Protocol) -> None:
        self.protocol, self.outcome = protocol, steering_kind(protocol)
        self.priors: Mapping[str, Mapping[str, float]] = protocol.policy.own.get("priors", {})

    @abstractmethod
    def posteriors(self, cells: Cells) -> tuple[Posteriors, Flags]:
        """And which arms have one. The others' figures only stand in."""

    @abstractmethod
    def _prior_problem(self, first: float, second: float) -> str | None: ...

    def difference(self, rule: str) -> float:
        """The least that matters for `equivalence` or `futility`. On the log scale it is given as a ratio."""
        given = self.protocol.policy.own[f"{rule}_difference"]
        return float(np.log(given) if self.outcome.wording.log_scale else given)

    def problems(self) -> Problems:
        """Paths start at the protocol."""
        for id, prior in self.priors.items():
            if prior.keys() != set(self.prior_names):
                yield "policy.priors", "For {!r}, give `{}` and `{}`.".format(id, *self.prior_names)
            elif problem := self._prior_problem(*(prior[name] for name in self.prior_names)):
                yield "policy.priors", f"For {id!r}, {problem}"
        for rule in ("equivalence", "futility"):
            if (given := self.protocol.policy.own.get(name := f"{rule}_difference")) is None:
                continue
            if self.outcome.wording.log_scale:
                if given <= 1:
                    yield f"policy.{name}", "On the log scale this is a ratio. Give one above 1."
            elif problem := self.outcome.margin_problem(given):
                yield f"policy.{name}", problem

    def _prior(self, name: str, flat: float) -> Floats:
        return np.array([self.priors.get(id, {}).get(name, flat) for id in self.protocol.arm_ids], float)


class OfRates(Beliefs):
    family = Betas
    prior_names = ("events", "non_events")
    in_words = "a beta posterior for its rate"

    def posteriors(self, cells: Cells) -> tuple[Posteriors, Flags]:
        good = np.rint(cells.n * cells.mean)
        prior_good, prior_bad = (self._prior(name, 1) for name in self.prior_names[:: self.outcome.sign])
        return Betas(good + prior_good, cells.n - good + prior_bad), np.ones_like(good, dtype=bool)

    def _prior_problem(self, first: float, second: float) -> str | None:
        if min(first, second) >= _LEAST_COUNT and max(first, second) <= _MOST_COUNT:
            return None
        return f"both counts must be from {_LEAST_COUNT} to {_MOST_COUNT:,.0f}. A flat prior has 1 of each."


class OfMeans(Beliefs):
    family = Normals
    prior_names = ("mean", "sd")
    in_words = "a normal posterior for its mean"

    def posteriors(self, cells: Cells) -> tuple[Posteriors, Flags]:
        """Dividing by n − 1 allows roughly for the variance being estimated."""
        n, squares = cells.n, cells.central_sums()[0]
        freedom = np.maximum(n - 1, 0)
        pooled = ratio(squares.sum(axis=1, keepdims=True), freedom.sum(axis=1, keepdims=True))
        # Outcomes that happen to be all alike do not make an arm's mean certain.
        variance = np.where(squares > 1e-12 * pooled, ratio(squares, freedom), pooled)
        known = (n > 1) & (variance > 0)
        precision = np.where(known, freedom, 1) / np.where(known, variance, 1)
        mean = ratio(cast(MeasuredCells, cells).total, n)
        prior_precision = self._prior("sd", np.inf) ** -2.0
        precision = precision + prior_precision
        mean = mean + (self.outcome.compared(self._prior("mean", 1)) - mean) * (prior_precision / precision)
        return Normals(mean, precision**-0.5), known

    def _prior_problem(self, first: float, second: float) -> str | None:
        if second < _LEAST_SD:
            return "`sd` must be above 0."
        problem = self.outcome.value_problem(first)
        return problem and f"`mean` is not a value that the outcome can have. {problem}"


def beliefs_for(protocol: Protocol) -> Beliefs | None:
    """None if the outcome is neither a yes or no nor a measurement."""
    outcome = steering_kind(protocol)
    if outcome.needs_participants:
        return None
    if outcome.answered_yes_or_no:
        return OfRates(protocol)
    return OfMeans(protocol) if issubclass(outcome.cells_type, MeasuredCells) else None
