"""The constant bound by which any of an arm's equal rivals ever leads it with a given chance."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np
from scipy.special import ndtri

from armwise.methods.numerics.arrays import Floats
from armwise.methods.numerics.crossing import correlation, crossed_by_look

_PATHS = 2048
_PRIMES = [n for n in range(2, 600) if all(n % d for d in range(2, math.isqrt(n) + 1))]


@lru_cache(maxsize=1024)
def constant_bound(informations: tuple[float, ...], rivals: int, risk: float) -> float:
    """Solved by the secant method on the probit scale, where the risk is nearly linear in the bound.

    It is not SciPy's, for the reason given in `ContinuationDensity.bound_spending`.
    """

    def excess(bound: float) -> float:
        chance = crossed_by_look(informations, bound)[-1] * _effective_rivals(informations, rivals, bound)
        return float(ndtri(chance) - ndtri(risk))

    previous = float(-ndtri(risk / math.sqrt(rivals * len(informations))))
    previous_excess = excess(previous)
    bound = previous + previous_excess
    while abs(bound - previous) > 1e-8:
        now = excess(bound)
        previous, previous_excess, bound = (
            bound,
            now,
            bound - now * (bound - previous) / (now - previous_excess),
        )
    return bound


def _effective_rivals(informations: Sequence[float], rivals: int, bound: float) -> float:
    """The chance that any rival ever leads by the bound, over the chance that a given one does.

    Given the arm's own path the rivals are independent, so one rival's chance gives that of any. Both
    chances come from the same paths and grid, so most of their error cancels in the ratio.
    """
    if rivals == 1:
        return 1.0
    kept = [correlation(earlier, later) for earlier, later in pairwise((0.0, *informations))]
    paths, weights = _own_paths(kept, bound)
    one = _chance_of_being_led(paths, kept, bound)
    return float(weights @ (1 - (1 - one) ** rivals) / (weights @ one))


def _own_paths(kept: Sequence[float], bound: float) -> tuple[Floats, Floats]:
    """Standardised paths, a row for each look, from a fixed lattice, with their importance weights.

    Each is pulled down at one look, to where a lead of the bound is likeliest, so small risks are resolved.
    """
    looks = len(kept)
    lattice = np.outer(np.sqrt(_PRIMES[: looks + 1]), np.arange(1, _PATHS + 1)) % 1
    paths = ndtri(lattice[1:])
    for look in range(1, looks):
        paths[look] = kept[look] * paths[look - 1] + math.sqrt(1 - kept[look] ** 2) * paths[look]
    age = np.cumsum(np.log([1.0, *kept[1:]]))
    pull = bound / math.sqrt(2)
    paths -= pull * np.exp(-np.abs(age[:, None] - age[(lattice[0] * looks).astype(int)]))
    return paths, 1 / np.exp(-pull * paths).mean(axis=0)


def _chance_of_being_led(paths: Floats, kept: Sequence[float], bound: float) -> Floats:
    """For each of the arm's paths, by carrying one rival's distribution along a grid."""
    spacing = min(0.2, math.sqrt(1 - max(kept) ** 2))
    grid = np.arange(-5.0, 7.5, spacing)
    mass = np.full((_PATHS, len(grid)), 1 / len(grid))
    for own, carried in zip(paths, kept, strict=True):
        moves = np.exp(-0.5 * (grid - carried * grid[:, None]) ** 2 / (1 - carried**2))
        mass = mass @ (moves / moves.sum(axis=1, keepdims=True))
        limit = (own + bound * math.sqrt(2)) / spacing + 0.5
        mass *= np.clip(limit[:, None] - grid / spacing, 0, 1)
    chance: Floats = 1 - mass.sum(axis=1)
    return chance
