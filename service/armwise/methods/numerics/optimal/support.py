"""Thinning a design's support without losing information."""

import numpy as np

from armwise.methods.numerics.arrays import Floats

_DEPENDENT = 1e-11


def thinned(points: Floats, weights: Floats) -> Floats:
    """The same information, or a multiple above 1, from points whose xxᵀ are linearly independent.

    This is Carathéodory's construction, so at most rank·(rank+1)/2 weights stay above zero.
    """
    first, second = np.triu_indices(points.shape[1])
    weights, kept = weights.copy(), np.zeros(0, dtype=np.int64)
    for start in range(0, len(points), 2 * len(first)):
        group = np.concatenate([kept, np.arange(start, min(start + 2 * len(first), len(points)))])
        weights[group] = _without_dependence(
            points[group][:, first] * points[group][:, second], weights[group]
        )
        kept = group[weights[group] > 0]
    return np.asarray(weights / weights.sum())


def _without_dependence(moments: Floats, weights: Floats) -> Floats:
    axes, spread, _ = np.linalg.svd(moments, full_matrices=len(moments) > moments.shape[1])
    idle = axes[:, np.count_nonzero(spread > _DEPENDENT * spread[0]) :].T
    while len(idle):
        # Moving this way changes no moment, and does not add to the total weight.
        direction = idle[0] if idle[0].sum() >= 0 else -idle[0]
        falling = np.flatnonzero(direction > _DEPENDENT)
        emptied = falling[np.argmin(weights[falling] / direction[falling])]
        weights = np.maximum(weights - direction * (weights[emptied] / direction[emptied]), 0)
        weights[emptied] = 0
        pivot = np.argmax(np.abs(idle[:, emptied]))
        idle = np.delete(idle - np.outer(idle[:, emptied] / idle[pivot, emptied], idle[pivot]), pivot, axis=0)
        idle[:, emptied] = 0
    return weights
