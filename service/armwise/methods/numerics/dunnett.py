"""Dunnett's test of the largest of several comparisons that share a control."""

import math
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray
from scipy.special import log_ndtr, ndtr, ndtri

from armwise.methods.numerics.arrays import Floats

_LOWEST, _HIGHEST = -5.0, 12.0
_REACH = 5.0
# Understating a correlation is safe, and keeps the integrand smooth.
_LARGEST_LOADING = 0.96
# Past either of these a test is integrated by itself, and not looked up.
_LARGEST_MARGIN, _LARGEST_SPREAD = 0.02, 0.08
# With more, integrating takes minutes, and all are given the least loading among them.
_MOST_ARMS_INTEGRATED = 64
_CORRELATIONS = np.linspace(0, 0.8, 41)
_LARGEST = np.linspace(_LOWEST, _HIGHEST, 69)
_ERRORS = np.arange(-11, 15, 0.25)


def dunnett_z(largest: Floats, loading: Floats, member: NDArray[np.bool_]) -> Floats:
    """−Φ⁻¹ of the p-value of each test, given its largest z.

    The other arrays are by arm and test. Two members' correlation is the product of their loadings on the
    control's error, so given that error they are independent, and one integral over it suffices.
    """
    count, loading = member.sum(axis=0), np.minimum(loading, _LARGEST_LOADING) * member
    total, squares = loading.sum(axis=0), np.einsum("ij,ij->j", loading, loading)
    correlation = (total * total - squares) / np.maximum(count * (count - 1), 1)
    within = np.clip(largest, _LOWEST, _HIGHEST)
    # Taking unequal loadings as equal can overstate z by up to about this, which is therefore taken off.
    variance = (squares - total * total / np.maximum(count, 1)) / np.maximum(count, 1)
    margin = variance * np.maximum(count - 3, 0)
    z = _tabulated(within, count, np.clip(correlation, 0, _CORRELATIONS[-1])) - margin
    unlike = (count > 2) & ((margin > _LARGEST_MARGIN) | (variance > _LARGEST_SPREAD**2))
    unlike = (unlike | (correlation > _CORRELATIONS[-1])) & (largest > -np.inf)
    if len(loading) > _MOST_ARMS_INTEGRATED:
        least = np.where(member, loading, 1).min(axis=0)
        z = np.where(unlike, _tabulated(within, count, np.minimum(least**2, _CORRELATIONS[-1])), z)
    elif (own := np.flatnonzero(unlike)).size:
        z[own] = _integrated(within[own], loading[:, own], member[:, own])
    beyond = largest - within
    return np.where(count > 1, z + beyond * np.where(beyond < 0, np.sqrt(np.maximum(count, 1)), 1), largest)


def chance_of_any(z: Floats, count: int, correlation: float) -> Floats:
    """That any of so many standard normals, each pair with this correlation, is above z."""
    density = np.exp(-0.5 * _ERRORS**2)
    log_below = log_ndtr((z[..., None] - math.sqrt(correlation) * _ERRORS) / math.sqrt(1 - correlation))
    return np.asarray(-np.expm1(count * log_below) @ density / density.sum())


@lru_cache(maxsize=1024)
def level_for_each(alpha: float, count: int, correlation: float) -> float:
    """At which so many such tests together have the level alpha. Each round cuts the error tenfold or so."""
    level = alpha / count
    for _ in range(20 if count > 1 else 0):
        level *= alpha / float(chance_of_any(np.asarray(-ndtri(level)), count, correlation))
    return level


def _tabulated(largest: Floats, count: NDArray[np.int64], correlation: Floats) -> Floats:
    """As if every pair had the mean correlation, by linear interpolation."""
    table = _tables(int(count.max(initial=1)))
    row, up = _place(correlation, _CORRELATIONS)
    column, along = _place(largest, _LARGEST)
    corner = (count * len(_CORRELATIONS) + row) * len(_LARGEST) + column

    def on_row(first: NDArray[np.int64]) -> Floats:
        left = table.take(first)
        return np.asarray(left + along * (table.take(first + 1) - left))

    below = on_row(corner)
    return below + up * (on_row(corner + len(_LARGEST)) - below)


def _place(value: Floats, grid: Floats) -> tuple[NDArray[np.int64], Floats]:
    steps = (value - grid[0]) / (grid[1] - grid[0])
    index = np.minimum(steps.astype(np.int64), len(grid) - 2)
    return index, steps - index


@lru_cache(maxsize=32)
def _tables(most: int) -> Floats:
    """By number of members, correlation and largest z."""
    return np.array([_table(max(count, 1)) for count in range(most + 1)])


@cache
def _table(count: int) -> Floats:
    if count == 1:
        return np.broadcast_to(_LARGEST, (len(_CORRELATIONS), len(_LARGEST)))
    log_below, density = _log_below(), np.exp(-0.5 * _ERRORS**2)
    upper, lower = -np.expm1(count * log_below) @ density, np.exp(count * log_below) @ density
    return _from_tails(upper / density.sum(), lower / density.sum())


@cache
def _log_below() -> Floats:
    """One member's chance of staying below, by correlation, largest z and the control's error."""
    correlation = _CORRELATIONS[:, None, None]
    return np.asarray(
        log_ndtr((_LARGEST[:, None] - np.sqrt(correlation) * _ERRORS) / np.sqrt(1 - correlation))
    )


def _from_tails(upper: Floats, lower: Floats) -> Floats:
    return np.asarray(ndtri(np.clip(np.minimum(upper, lower), 1e-300, 0.5)) * np.where(upper < lower, -1, 1))


def _integrated(largest: Floats, loading: Floats, member: NDArray[np.bool_]) -> Floats:
    """By the trapezoid rule, centred where the smaller tail has its mass."""
    rest = np.sqrt(1 - loading**2)
    pull = (loading / rest**2).sum(axis=0) / (1 + ((loading / rest) ** 2).sum(axis=0))
    centre = largest * np.where(largest > 0, loading.max(axis=0), pull)
    spacing = min(0.7, 1.15 * float(rest.min())) / (1 + 0.1 * math.log(len(loading) / 2))
    steps = math.ceil(_REACH / spacing)
    error = centre[:, None] + spacing * np.arange(-steps, steps + 1)
    none_above, some_above = np.ones_like(error), np.zeros_like(error)
    for arm, tests in enumerate(member):
        rows = slice(None) if tests.all() else np.flatnonzero(tests)
        above = ndtr((loading[arm, rows, None] * error[rows] - largest[rows, None]) / rest[arm, rows, None])
        above *= none_above[rows]
        some_above[rows] += above
        none_above[rows] -= above
    density = np.exp(-0.5 * error * error) * (spacing / math.sqrt(2 * math.pi))
    upper, lower = np.einsum("ij,ij->i", some_above, density), np.einsum("ij,ij->i", none_above, density)
    return _from_tails(upper, lower)
