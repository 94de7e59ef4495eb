"""Lan-DeMets spending: the bound that each stage's combined statistic must reach."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from scipy.special import log_ndtr, ndtri, ndtri_exp

from armwise.methods.numerics.arrays import Floats
from armwise.methods.numerics.crossing import CEILING, ContinuationDensity

_HIGHEST_NODE = 12.0


@dataclass(frozen=True)
class Spending:
    shape: str  # obrien_fleming, pocock or none
    alpha: float
    even_part: float = 0  # of alpha, spent in proportion to the information whatever the shape
    latest_interim: float = 1  # no look spends as if it had more information than this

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
        is_final = last_is_final and fraction == information[-1]
        spent = spending.log_spent(1 if is_final else min(fraction, spending.latest_interim))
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
def stopping_bias(
    efficacy: tuple[float, ...], information: tuple[float, ...], futility: tuple[float, ...]
) -> tuple[Floats, Floats]:
    """True effects, and the bias that stopping at the bounds gives their estimates. The bounds are by look.

    Both are in standard errors of the whole trial. The bias is the slope of E[1 / information at the stop].
    The paths are followed once, under the null, and weighted by each effect's likelihood ratio.
    """
    effects = np.arange(-12, 16.1, 0.25)
    paths, going_on, expected = ContinuationDensity.at_start(), np.ones_like(effects), np.ones_like(effects)
    for fraction, bound, floor in zip(information[:-1], efficacy, futility, strict=False):
        # Without a bound, the paths are cut so far out that the effects in question do not reach it.
        ceiling = min(bound, 16 * math.sqrt(fraction) + 6)
        paths = paths.after(fraction, ceiling, min(max(floor, -12 * math.sqrt(fraction) - 5), ceiling))
        drift = effects[:, None] * math.sqrt(fraction)
        before, going_on = going_on, np.exp(drift * paths.z - drift * drift / 2) @ paths.mass
        expected += (before - going_on) * (1 / fraction - 1)
    return effects, np.gradient(expected, effects)
