"""Dunnett's test of the largest of several comparisons that share a control."""

import math

import numpy as np
from numpy.typing import NDArray
from scipy.special import ndtr, ndtri

from armwise.inference.crossing import Floats

_LOWEST, _HIGHEST = -5.0, 12.0
_REACH = 5.0
# Understating a correlation is safe, and keeps the integrand smooth.
_LARGEST_LOADING = 0.96


def dunnett_z(largest: Floats, loading: Floats, member: NDArray[np.bool_]) -> Floats:
    """−Φ⁻¹ of the p-value of each test, given its largest z.

    The other arrays are by arm and test. Two members' correlation is the product of their loadings on the
    control's error, so given that error they are independent, and one integral over it suffices.
    """
    count = member.sum(axis=0)
    z = largest.copy()
    if (several := (count > 1) & np.isfinite(largest)).any():
        within = np.clip(largest[several], _LOWEST, _HIGHEST)
        beyond = largest[several] - within
        loadings = np.minimum(loading[:, several], _LARGEST_LOADING) * member[:, several]
        slope = np.where(beyond < 0, np.sqrt(count[several]), 1)
        z[several] = _integrated(within, loadings, member[:, several]) + slope * beyond
    return z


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
    z: Floats = ndtri(np.clip(np.minimum(upper, lower), 1e-300, 0.5)) * np.where(upper < lower, -1, 1)
    return z
