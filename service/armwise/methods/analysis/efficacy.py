"""Lan-DeMets spending: the bound that each stage's combined statistic must reach."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from scipy.special import log_ndtr, ndtri, ndtri_exp

from armwise.methods.numerics.arrays import Floats
from armwise.methods.numerics.crossing import CEILING, FLOOR, ContinuationDensity

_HIGHEST_NODE = 12.0


@dataclass(frozen=True)
class Spending:
    shape: str  # obrien_fleming, pocock or none
    alpha: float
    even_part: float = 0  # of alpha, spent in proportion to the information whatever the shape

    def log_spent(self, information: float) -> float:
        """As a logarithm, since an early O'Brien-Fleming look spends less than a float can hold."""
        if information >= 1:
            return math.log(self.alpha)
        shaped = -math.inf
        if self.shape == "obrien_fleming":
            shaped = math.log(2) + log_ndtr(ndtri(self.alpha / 2) / math.sqrt(information))
        elif self.shape == "pocock":
            shaped = math.log(self.alpha * math.log1p((math.e - 1) * information))
        if not self.even_part:
            return shaped
        return math.log((1 - self.even_part) * math.exp(shaped) + self.even_part * self.alpha * information)


@lru_cache(maxsize=2048)
def spending_bounds(
    spending: Spending, information: tuple[float, ...], last_is_final: bool = False
) -> tuple[float, ...]:
    """For increasing fractions of the whole trial. A stage that spends nothing has an infinite bound."""
    paths, before, bounds = ContinuationDensity.at_start(), -math.inf, list[float]()
    for fraction in information:
        spent = spending.log_spent(1 if last_is_final and fraction == information[-1] else fraction)
        if spent <= before:
            bounds.append(math.inf)
            continue
        log_chance = spent + math.log(-math.expm1(before - spent))
        # Ignoring the paths that crossed earlier errs on the safe side, and far out by next to nothing.
        bound = -float(ndtri_exp(log_chance))
        if bound < CEILING - 1 and before > -math.inf:
            bound = paths.bound_spending(fraction, math.exp(log_chance))
        bounds.append(bound)
        paths, before = paths.after(fraction, min(bound, _HIGHEST_NODE)), spent
    return tuple(bounds)


@lru_cache(maxsize=64)
def stopping_bias(spending: Spending, information: tuple[float, ...]) -> tuple[Floats, Floats]:
    """True effects, and the bias that stopping at the bounds gives their estimates.

    Both are in standard errors of the whole trial. The bias is the slope of E[1 / information at the stop].
    """
    bounds = spending_bounds(spending, information)
    effects = np.arange(0, 16.1, 0.5)
    expected = []
    for effect in effects:
        paths, total = ContinuationDensity.at_start(), 1.0
        for fraction, bound in zip(information, bounds, strict=True):
            if fraction < 1 and (nearer := max(bound - effect * math.sqrt(fraction), FLOOR + 0.1)) < -FLOOR:
                total += paths.crossing(fraction, nearer) * (1 / fraction - 1)
                paths = paths.after(fraction, nearer)
        expected.append(total)
    return effects, np.gradient(expected, effects)
