"""Arrays whose first axis is the replicate: one for a live trial, thousands in a simulation.

Simulations keep them in Fortran order, where a sum over a few arms is a few passes over long columns.
"""

import math
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]
Flags = NDArray[np.bool_]
Json = dict[str, Any]

TINY = 1e-300


def ratio(top: Floats, bottom: Floats) -> Floats:
    """For a top that is zero wherever the bottom is. The ratio there is zero."""
    return top / (bottom + TINY)


def proportions(amounts: Floats) -> Floats:
    return ratio(amounts, amounts.sum(axis=1, keepdims=True))


@dataclass(frozen=True)
class Sums:
    """Statistics that add up, field by field, over plan periods."""

    def __add__(self, other: Self) -> Self:
        return type(self)(**{name: mine + getattr(other, name) for name, mine in vars(self).items()})


def finite(number: float) -> float | None:
    return float(number) + 0.0 if math.isfinite(number) else None
