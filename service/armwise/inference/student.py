"""Student's t on the normal scale."""

import numpy as np
from numpy.typing import NDArray


def normal_equivalent(t: NDArray[np.float64], freedom: NDArray[np.float64]) -> NDArray[np.float64]:
    """The z with the same tail area as t, by Hill's series.

    Going through the tail area itself is ten times slower, and gives infinity for a large t.
    """
    a = freedom - 0.5
    b = 48 * a * a
    y = a * np.log1p(t * t / freedom)
    correction = (((0.4 * y + 3.3) * y + 24) * y + 85.5) / (0.8 * y * y + 100 + b)
    z: NDArray[np.float64] = np.copysign((1 + (y + 3 - correction) / b) * np.sqrt(y), t)
    return z
