"""From a design's weights to whole participants."""

import numpy as np
from numpy.typing import NDArray

from armwise.methods.numerics.arrays import Floats

_ROUNDING_ERROR = 1e-4


def rounded_up(weights: Floats, participants: int) -> Floats:
    """⌈(n − support)·w⌉ along the last axis: one at least on each support point, and at most n in all."""
    in_use = weights > 0
    spare = participants - in_use.sum(axis=-1, keepdims=True)
    return np.asarray(np.maximum(np.ceil(spare * weights - _ROUNDING_ERROR), in_use))


def whole_counts(weights: Floats, participants: int) -> NDArray[np.int64]:
    """Each place that rounding up leaves over goes to the point that is furthest short of its weight."""
    counts, support = rounded_up(weights, participants).astype(np.int64), np.flatnonzero(weights)
    for _ in range(participants - int(counts.sum())):
        counts[support[np.argmin(counts[support] / weights[support])]] += 1
    return counts
