"""Raising a look's bound until few binary outcomes spend no more risk than normal ones would.

Each look's chance of dropping an arm is summed from the binomial distribution at a grid of rates, as in
Suissa and Shuster's exact unconditional test. The looks are joined by Pocock's significance level approach:
each counts as the normal bound that has the same chance.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
from scipy.special import gammaln, log_ndtr

from armwise.methods.numerics.arrays import Floats
from armwise.methods.numerics.crossing import CEILING, FLOOR, correlation

_RATE_COUNT = 25  # odd, because the score's steps matter most at a rate of ½
_RISE = 0.005  # a bound goes up in whole steps, so that every machine finds the same one
_SPACING = 0.1
_WIDTH = 7  # standard deviations of a count, past which its chance is left out

# Even on the arcsine scale, where a rate's standard error is constant.
_RATES = np.sin(np.linspace(0, math.pi / 2, _RATE_COUNT + 2)[1:-1, None]) ** 2
_Z = np.arange(FLOOR, CEILING, _SPACING)


def exact_bound(arms: int, outcomes: Sequence[int], bounds: Sequence[float]) -> float:
    """For the latest look, given each look's outcomes and normal bound. It is never below the normal one."""
    paths = _START
    for counted, bound in zip(outcomes, bounds, strict=True):
        paths = _after_look(paths, arms, counted, bound)
    return paths.bound


@dataclass(frozen=True, eq=False)
class _Paths:
    """Those that have not crossed: a row of mass on `_Z` for each rate, and a last for normal outcomes."""

    outcomes: int
    bound: float
    mass: Floats


_START = _Paths(0, math.inf, np.full((_RATE_COUNT + 1, len(_Z)), 1 / len(_Z)))


@lru_cache(maxsize=1024)
def _after_look(paths: _Paths, arms: int, outcomes: int, bound: float) -> _Paths:
    kept = correlation(paths.outcomes, outcomes)
    moves = np.exp(-0.5 * (_Z - kept * _Z[:, None]) ** 2 / (1 - kept**2))
    mass = paths.mass @ (moves / moves.sum(axis=1, keepdims=True))
    by_total = [[Split(own, rival, arms - 1) for own, rival in sizes] for sizes in _sizes(arms, outcomes)]

    @cache
    def left(rises: int) -> Floats:
        raised = bound + rises * _RISE
        worst = [
            np.max([split.chance_of_being_led(raised) for split in splits], axis=0) for splits in by_total
        ]
        chance = np.mean(worst, axis=0)
        limits = np.append(_normal_bound_with(chance, arms - 1), bound)
        return np.asarray(mass * np.clip((limits[:, None] - _Z) / _SPACING + 0.5, 0, 1))

    def holds(rises: int) -> bool:
        uncrossed = left(rises).sum(axis=1)
        return bool(uncrossed.min() >= uncrossed[-1] - 1e-13) or bound + rises * _RISE > CEILING

    rises = _first(holds)
    return _Paths(outcomes, bound + rises * _RISE, left(rises))


def _first(holds: Callable[[int], bool]) -> int:
    """The least whole number for which it holds. That is usually 0, so the search starts there."""
    low, high = -1, 0
    while not holds(high):
        low, high = high, 4 * high + 7
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (low, middle) if holds(middle) else (middle, high)
    return high


def _sizes(arms: int, outcomes: int) -> list[list[tuple[int, int]]]:
    """For each total that a pair may have, its divisions in which the arms differ by at most two.

    The score's steps fall differently for odd and even totals, and among more than two arms both occur.
    """
    pair = 2 * outcomes // arms
    totals = [pair] if arms == 2 else [pair, pair + 1]
    return [[(own, n - own) for own in range((n - 1) // 2, n // 2 + 2) if 0 < own < n] for n in totals]


class Split:
    """An arm with `own` outcomes and its equal rivals with `rival` each. Arrays have a row for each rate."""

    def __init__(self, own: int, rival: int, rivals: int, rates: Floats = _RATES) -> None:
        self.own, self.rival, self.rivals = own, rival, rivals
        self.successes, self.chance = _binomial(own, rates)
        theirs, chance = _binomial(rival, rates)
        self.fewest = theirs[:, :1]
        self.at_least = np.zeros((len(rates), chance.shape[1] + 1))
        self.at_least[:, :-1] = np.minimum(chance[:, ::-1].cumsum(axis=1)[:, ::-1], 1)

    def chance_of_being_led(self, bound: float) -> Floats:
        """By any rival. Given the arm's own successes, the rivals are independent."""
        n, x, both = self.own, self.successes, self.own + self.rival
        # z = bound is a quadratic in the pair's successes, and the rival leads past its larger root.
        c = bound**2 * n * self.rival / (both - 1)
        root = both * (2 * n * x + c + np.sqrt(c * (c + 4 * x * (n - x)))) / (2 * (n * n + c))
        # An arm without a failure has a whole root, which rounding error must not lower.
        needed = np.clip(np.floor(root + 1e-7) + 1 - x - self.fewest, 0, self.at_least.shape[1] - 1)
        one = np.take_along_axis(self.at_least, needed.astype(np.int64), axis=1)
        return np.asarray((self.chance * (1 - (1 - one) ** self.rivals)).sum(axis=1))


def _binomial(n: int, rates: Floats) -> tuple[Floats, Floats]:
    """By rate: the numbers of successes that are at all likely, and their chances."""
    width = min(math.ceil(_WIDTH * math.sqrt(n)) + 10, n)
    k = np.clip(np.floor(n * rates) - width // 2, 0, n - width) + np.arange(width + 1)
    ways = gammaln(n + 1) - gammaln(k + 1) - gammaln(n - k + 1)
    return k, np.exp(ways + k * np.log(rates) + (n - k) * np.log1p(-rates))


def _normal_bound_with(chance: Floats, rivals: int) -> Floats:
    bounds, log_chances = _dunnett_tail(rivals)
    return np.asarray(np.interp(-np.log(chance + 1e-300), -log_chances, bounds))


@cache
def _dunnett_tail(rivals: int) -> tuple[Floats, Floats]:
    """The log of the chance that any normal rival leads by each of a grid of bounds."""
    bounds, own = np.linspace(-1, CEILING, 401), np.linspace(-12, 8, 101)
    led = -np.expm1(rivals * log_ndtr(own + math.sqrt(2) * bounds[:, None]))
    density = np.exp(-0.5 * own**2)
    return bounds, np.log(led @ density / density.sum())
