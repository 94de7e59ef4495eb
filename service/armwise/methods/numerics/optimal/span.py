"""Coordinates in which a design is well conditioned. No design changes under a linear map of its points."""

import numpy as np

from armwise.methods.numerics.arrays import Floats

_WELL_CONDITIONED = 1e-6
# A direction this much thinner than the widest is put down to rounding.
_THINNEST = 1e-12


def in_their_span(points: Floats) -> Floats:
    """The points with orthonormal columns, as many as their rank."""
    size = np.abs(points).max(axis=0)
    scaled = points / size if size.all() else points[:, size > 0] / size[size > 0]
    if not scaled.size:
        return np.asarray(scaled)
    if len(scaled) >= scaled.shape[1]:
        # Far quicker than decomposing the points themselves, but it squares their condition number.
        squares, axes = np.linalg.eigh(scaled.T @ scaled)
        if squares[0] > _WELL_CONDITIONED * squares[-1]:
            return np.asarray(scaled @ (axes / np.sqrt(squares)))
    _, spread, axes = np.linalg.svd(scaled, full_matrices=False)
    kept = spread > _THINNEST * spread[0]
    return np.asarray(scaled @ (axes[kept].T / spread[kept]))


def variances(points: Floats, support: Floats, weights: Floats) -> Floats:
    """xᵀV⁻¹x of each point, where V is the information of these weights on the support."""
    root = np.linalg.cholesky((support.T * weights) @ support)
    standardised = points @ np.linalg.inv(root).T
    return np.asarray(np.einsum("ij,ij->i", standardised, standardised))
