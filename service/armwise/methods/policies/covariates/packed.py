"""Symmetric matrices kept as their upper triangles, row by row, along the last axis."""

import math
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from armwise.methods.numerics.arrays import Floats, Integers


@cache
def _layout(size: int) -> tuple[Integers, Integers, Integers, Floats]:
    rows, columns = np.triu_indices(size)
    place = np.zeros((size, size), dtype=np.int64)
    place[rows, columns] = place[columns, rows] = np.arange(len(rows))
    return rows, columns, place, np.where(rows == columns, 1.0, 2.0)


def _size(packed: Floats) -> int:
    return math.isqrt(2 * packed.shape[-1])


def pack(matrices: NDArray[Any]) -> Floats:
    rows, columns, *_ = _layout(matrices.shape[-1])
    return matrices[..., rows, columns]


def unpack(packed: Floats) -> Floats:
    return np.take(packed, _layout(_size(packed))[2], axis=-1)


def products(contexts: Floats) -> Floats:
    """xxᵀ of each."""
    rows, columns, *_ = _layout(contexts.shape[-1])
    return np.take(contexts, rows, axis=-1) * np.take(contexts, columns, axis=-1)


def quadratic(outer: Floats, matrices: Floats) -> Floats:
    """xᵀAx. `outer` has xxᵀ by replicate and participant, and `matrices` any axes after the replicate."""
    flat = matrices.reshape(len(matrices), -1, matrices.shape[-1]) * _layout(_size(matrices))[3]
    return np.maximum(outer @ flat.mT, 0).reshape(*outer.shape[:2], *matrices.shape[1:-1])
