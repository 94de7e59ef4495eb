"""Student's t on the normal scale."""

import numpy as np
from numpy.typing import NDArray
from scipy.special import ndtri, stdtr

_LEAST_DF_FOR_THE_SERIES = 4


def normal_equivalent(t: NDArray[np.float64], df: NDArray[np.float64]) -> NDArray[np.float64]:
    """The z with the same tail area as t, by Hill's series where that is accurate.

    Going through the tail area itself is much slower, and underflows for a large t.
    """
    a = df - 0.5
    b = 48 * a * a
    y = a * np.log1p(t * t / df)
    correction = (((0.4 * y + 3.3) * y + 24) * y + 85.5) / (0.8 * y * y + 100 + b)
    size = (1 + (y + 3 - correction) / b) * np.sqrt(y)
    if (few := df < _LEAST_DF_FOR_THE_SERIES).any():
        few, df = np.broadcast_to(few, t.shape), np.broadcast_to(df, t.shape)
        size[few] = -ndtri(stdtr(df[few], -np.abs(t[few])) + 1e-300)
    z: NDArray[np.float64] = np.copysign(size, t)
    return z
