"""The optimal design on a few points, by a primal-dual interior-point method, for many problems at once.

It maximises ln det V(w) − Σw + μ·Σ ln w. That has one solution even where many designs are optimal, so the
answer is smooth in the points, does not depend on their order, and treats like points alike.
"""

import numpy as np

from armwise.methods.numerics.arrays import Floats

_MOST_STEPS = 100
_SETTLED = 1e-5  # a Newton step this small, relatively, leaves an error of about its square
_TO_THE_EDGE = 0.995
_THINNEST = 1e-9


def central_weights(points: Floats, gap: float) -> Floats:
    """By problem and point. `points` has the axes problem, point and coordinate, and may have any rank.

    The weights are all positive, and their efficiency is at least 1 − gap.
    """
    basis, spread, _ = np.linalg.svd(points, full_matrices=False)
    spanned = spread > _THINNEST * spread[:, :1]
    basis = basis * spanned[:, None]
    # Ones in the directions that the points lack keep V invertible, and change no variance.
    padding = np.eye(spanned.shape[1]) * ~spanned[:, None]
    even = spanned.sum(axis=1, keepdims=True) / points.shape[1]
    weight, slack = even * np.ones(points.shape[:2]), np.ones(points.shape[:2])
    shrink, diagonal = np.full_like(even, 0.3), np.arange(points.shape[1])
    for _ in range(_MOST_STEPS):
        barrier = np.maximum(shrink * (weight * slack).mean(axis=1, keepdims=True), gap * even)
        cross = basis @ np.linalg.inv((basis.mT * weight[:, None]) @ basis + padding) @ basis.mT
        gradient = cross[:, diagonal, diagonal] - 1 + barrier / weight
        cross *= cross
        cross[:, diagonal, diagonal] += slack / weight
        move = np.linalg.solve(cross, gradient[..., None])[..., 0]
        slack_move = (barrier - slack * move) / weight - slack
        step = _longest_step(np.minimum(move / weight, slack_move / slack))
        weight, slack = weight + step * move, slack + step * slack_move
        shrink = np.clip((1 - step) ** 2, 0.05, 0.5)
        if (barrier <= gap * even).all() and (np.abs(move) <= _SETTLED * weight).all():
            break
    return np.asarray(weight / weight.sum(axis=1, keepdims=True))


def _longest_step(relative_moves: Floats) -> Floats:
    return np.asarray(_TO_THE_EDGE / np.maximum(-relative_moves.min(axis=1, keepdims=True), _TO_THE_EDGE))
