"""A p-value for bounds that a protocol lists, and that so come with no family of levels."""

from functools import lru_cache

import numpy as np
from scipy.special import ndtr, ndtri

from armwise.methods.numerics.arrays import Floats
from armwise.methods.numerics.crossing import CEILING, FLOOR, ContinuationDensity

_SHIFTS = np.arange(-8, 6.01, 0.25)


def probits_by_shifting(design: tuple[tuple[float, float], ...], bounds: Floats, z: Floats) -> Floats:
    """By stage: −Φ⁻¹ of the chance of crossing the design's bounds, all moved until z just reaches its own.

    Those of looks that never came count too. Otherwise an early end would lower the p-value.
    """
    table, tested = _probits(design), np.isfinite(bounds)[:, None, None]
    return np.interp(z - np.where(tested, bounds[:, None, None], 0), _SHIFTS, table) * tested


def level_of(design: tuple[tuple[float, float], ...]) -> float:
    """The chance that an arm which is no better crosses these bounds, each given with its information."""
    return float(ndtr(-np.interp(0, _SHIFTS, _probits(design))))


@lru_cache(maxsize=64)
def _probits(design: tuple[tuple[float, float], ...]) -> Floats:
    chances = []
    for shift in _SHIFTS:
        paths, chance = ContinuationDensity.at_start(), 1e-300
        for fraction, bound in design:
            chance += paths.crossing(fraction, bound + shift)
            paths = paths.after(fraction, min(max(bound + shift, FLOOR + 1), CEILING))
        chances.append(min(chance, 0.5))
    return np.asarray(-ndtri(chances))
