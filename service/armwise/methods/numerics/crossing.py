"""The chance that one standardised Brownian motion, seen at a few looks, crosses a bound."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from scipy.special import ndtr

from armwise.methods.numerics.arrays import Floats

FLOOR, CEILING = -6.0, 9.0
# Looks closer than this in log information count as this far apart. That overstates the chance of
# crossing, and keeps each step wider than the spacing of the nodes.
_SHORTEST_STEP = 0.01
_NODES = 160


def correlation(earlier: float, later: float) -> float:
    """Between the statistics at two looks, given their information. A correction may make it shrink."""
    if earlier == 0:
        return 0.0
    return math.exp(-max(abs(math.log(later / earlier)), _SHORTEST_STEP) / 2)


@cache
def _quadrature() -> tuple[Floats, Floats]:
    nodes, weights = np.polynomial.legendre.leggauss(_NODES)
    return (nodes + 1) / 2, weights / 2


@dataclass(frozen=True)
class ContinuationDensity:
    """The paths that have crossed no bound yet: their probability `mass` at each value `z`."""

    information: float
    z: Floats
    mass: Floats

    @classmethod
    def at_start(cls) -> "ContinuationDensity":
        return cls(0.0, np.zeros(1), np.ones(1))

    def crossing(self, information: float, bound: float) -> float:
        """The chance of crossing for the first time at the next look."""
        centre, spread = self._step(information)
        return float(self.mass @ ndtr((centre - bound) / spread))

    def bound_spending(self, information: float, chance: float) -> float:
        """The bound that is first crossed at the next look with this chance, by bisection.

        Every simulation and every look comes here, and importing SciPy's solvers would double a short one.
        """
        low, high = 0.0, CEILING
        while high - low > 1e-10:
            middle = (low + high) / 2
            low, high = (middle, high) if self.crossing(information, middle) > chance else (low, middle)
        return high

    def after(self, information: float, bound: float, floor: float = FLOOR) -> "ContinuationDensity":
        centre, spread = self._step(information)
        nodes, weights = _quadrature()
        z = floor + (bound - floor) * nodes
        density = np.exp(-0.5 * ((z[:, None] - centre) / spread) ** 2) @ self.mass
        scale = (bound - floor) / (spread * math.sqrt(2 * math.pi))
        return ContinuationDensity(information, z, density * weights * scale)

    def _step(self, information: float) -> tuple[Floats, float]:
        kept = correlation(self.information, information)
        return kept * self.z, math.sqrt(1 - kept * kept)


def crossed_by_look(informations: Sequence[float], bound: float) -> list[float]:
    """The cumulative chance of having crossed a constant bound."""
    paths, total, totals = ContinuationDensity.at_start(), 0.0, []
    for information in informations:
        total += paths.crossing(information, bound)
        totals.append(total)
        paths = paths.after(information, bound)
    return totals
