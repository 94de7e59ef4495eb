"""Arrays whose first axis is the replicate: one for a live trial, thousands in a simulation.

Simulations keep them in Fortran order, where a sum over a few arms is a few passes over long columns.
"""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]
Flags = NDArray[np.bool_]
Json = dict[str, Any]

_TINY = 1e-300


def ratio(top: Floats, bottom: Floats) -> Floats:
    """For a top that is zero wherever the bottom is. The ratio there is zero."""
    return top / (bottom + _TINY)


def proportions(amounts: Floats) -> Floats:
    return ratio(amounts, amounts.sum(axis=1, keepdims=True))


@dataclass(frozen=True)
class Sums:
    """Statistics that add up, field by field, over plan periods."""

    def __add__(self, other: Self) -> Self:
        return type(self)(**{name: mine + getattr(other, name) for name, mine in vars(self).items()})
